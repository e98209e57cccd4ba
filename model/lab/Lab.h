#pragma once

#include "ApiClient.h"
#include "ControlPlane.h"
#include "Estate.h"
#include "Manifest.h"
#include "Result.h"

#include <QDeadlineTimer>
#include <QList>
#include <QObject>
#include <QString>

#include <functional>
#include <memory>

namespace gatehouse {

/// The practice cluster. No container runs in it. It lives on the main thread, and is gone with this object.
class Lab : public QObject
{
    Q_OBJECT

public:
    explicit Lab(QObject *parent = nullptr);

    void start();
    /// An administrator's, in the lab's own folder.
    [[nodiscard]] const QString &kubeconfig() const { return m_kubeconfig; }
    [[nodiscard]] ControlPlane &plane() { return m_plane; }

signals:
    /// The estate is there, and its pods have become endpoints.
    void ready();
    void failed(const gatehouse::Error &error);

private:
    [[nodiscard]] Result<void> populate();
    void defineKinds(const std::function<void()> &then);
    void awaitKinds(const QDeadlineTimer &deadline, const std::function<void()> &then);
    void createEstate();
    void create(const QList<Manifest> &manifests, const std::function<void()> &then);
    void awaitEndpoints(const QDeadlineTimer &deadline);

    ControlPlane m_plane{{}};
    Estate m_estate;
    QString m_kubeconfig;
    std::unique_ptr<ClientThread> m_node;
};

} // namespace gatehouse
