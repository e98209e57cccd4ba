#pragma once

#include "ApiClient.h"
#include "ControlPlane.h"
#include "Kind.h"
#include "Lab.h"
#include "Program.h"
#include "Result.h"
#include "Session.h"

#include <QByteArray>
#include <QJsonObject>
#include <QObject>
#include <QStringList>

#include <memory>

namespace gatehouse::test {

/// An administrator's hands on a control plane, past the code under test but for the HTTP client.
class Admin : public QObject
{
public:
    explicit Admin(ControlPlane &plane);

    [[nodiscard]] ApiClient &client() const { return *m_client; }
    Result<QJsonObject> send(const QByteArray &method, const QString &path, const QJsonObject &body = {},
                             const QByteArray &type = "application/json");
    /// Empty if there is no such object.
    QJsonObject get(Kind kind, const QString &name);
    Result<QJsonObject> patch(Kind kind, const QString &name, const QByteArray &mergePatch);
    Result<QJsonObject> remove(Kind kind, const QString &name);
    /// Applies each object, of any kind with a regular plural, under this field manager.
    Result<void> apply(const QString &yaml, const QString &manager = "kubectl");

    /// "verb resource name" of each request of this user that was no read or self-review, dry runs included.
    [[nodiscard]] QStringList writesBy(const QString &user) const;
    [[nodiscard]] qsizetype requestsBy(const QString &user) const { return entriesOf(user).size(); }

private:
    [[nodiscard]] QList<QJsonObject> entriesOf(const QString &user) const;

    ControlPlane &m_plane;
    std::unique_ptr<ApiClient> m_client;
};

/// Starts a Lab or a ControlPlane, and waits until it is ready.
template <typename Cluster>
Result<void> bringUp(Cluster &cluster);

/// Starts a session, and waits until it has read everything.
Result<void> load(Session &session);

/// The lab with its estate, for a whole suite.
struct TestLab {
    Lab lab;
    std::unique_ptr<Admin> admin;

    Result<void> start();
    /// Runs the built program on it, as its administrator.
    Ran gatehouse(const QStringList &arguments);
    [[nodiscard]] SessionOptions options() const { return {.cluster = {lab.kubeconfig()}}; }
};

} // namespace gatehouse::test
