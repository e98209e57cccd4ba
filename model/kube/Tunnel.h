#pragma once

#include "Result.h"

#include <QByteArray>
#include <QObject>

namespace gatehouse {

/// One TCP connection to a port of a pod, through the API server. ApiClient::open() connects it, and deleting it closes
/// it. The container runtime dials localhost inside the pod.
class Tunnel : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Only after opened().
    void send(const QByteArray &bytes);

signals:
    /// The runtime is dialling. A port that is closed shows only afterwards.
    void opened();
    void received(const QByteArray &bytes);
    /// An error means that the way to the pod has failed. Otherwise the pod's side has ended, and the text is what the
    /// runtime says about that, if anything.
    void ended(const gatehouse::Result<QString> &outcome);
    void sent(const QByteArray &bytes);
};

} // namespace gatehouse
