#pragma once

#include "Analysis.h"
#include "ApiClient.h"
#include "Ingress.h"
#include "Pod.h"
#include "Ptr.h"
#include "Session.h"

#include <QList>
#include <QObject>
#include <QString>

#include <chrono>

namespace gatehouse {

/// The Event about a source that a line of the controller's log tells of, in any of its formats. Null for any other
/// line. Its resourceVersion is that of the source.
Ptr<Event> eventLoggedIn(const QString &line);

/// Follows the log of one ready pod of each controller. The controller logs every Event, those that its recorder drops
/// included. It lives on the main thread.
class ControllerLog : public QObject
{
    Q_OBJECT

public:
    /// It reads from `since` ago, until it is destroyed.
    ControllerLog(const Session &session, std::chrono::seconds since, QObject *parent);

    /// False once no log is open or being opened.
    [[nodiscard]] bool isReadable() const { return m_streams > 0; }

signals:
    void told(const gatehouse::Ptr<gatehouse::Event> &event);

private:
    void follow(ApiClient &client, const Pod &pod, std::chrono::seconds since);

    int m_streams = 0;
};

/// The ready pods of each controller that is visible.
QList<QList<Ptr<Pod>>> readyControllerPods(const Analysis &analysis);

} // namespace gatehouse
