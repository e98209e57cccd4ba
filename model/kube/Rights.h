#pragma once

#include "ApiClient.h"
#include "Callback.h"
#include "Object.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QList>
#include <QObject>
#include <QString>

#include <functional>

namespace gatehouse {

/// One thing that RBAC may allow, as in {"patch", {Kind::Ingress, {"cafe", "tea"}}}. An empty name stands for
/// every object of the kind in the namespace.
struct Permission {
    QString verb;
    ObjectRef object;
    QString subresource;

    bool operator==(const Permission &) const = default;
};

/// Asks the server. The error is Forbidden, and names the first permission that the user lacks. Where the
/// server will not say, there is none, and the write itself will tell.
void askPermissions(ApiClient &client, const QList<Permission> &needed, QObject *owner, const Callback<void> &done);

/// The name under which the server knows the user. Empty where it is too old to say.
void askIdentity(ApiClient &client, QObject *owner, const std::function<void(const QString &)> &done);

/// Caches the server's answer for each permission that has been checked.
class Rights : public QObject
{
    Q_OBJECT

public:
    Rights(ApiClient &client, QObject *parent) : QObject(parent), m_client(client) {}

    /// A permission without an answer yet counts as allowed. The server is asked about those, and about answers
    /// that are older than half a minute.
    [[nodiscard]] Result<void> check(const QList<Permission> &needed);

signals:
    void changed();

private:
    struct Answer {
        Result<void> verdict;
        QDeadlineTimer fresh{0};
    };

    ApiClient &m_client;
    QHash<QString, Answer> m_answers;
};

} // namespace gatehouse
