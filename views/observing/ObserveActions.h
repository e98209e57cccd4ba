#pragma once

#include "Explanation.h"
#include "Observations.h"
#include "Session.h"
#include "TrafficWatch.h"

#include <QList>
#include <QObject>

#include <memory>
#include <optional>

class QAction;
class QMenu;

namespace gatehouse {

/// The ways to observe something, and what has come of them. Nothing is sent to a pod, and no log is read, until the
/// user asks.
class ObserveActions : public QObject
{
    Q_OBJECT

public:
    /// It adds its actions to the menu.
    ObserveActions(Session &session, QMenu *menu, QObject *parent);

    [[nodiscard]] const Observations &observations() const { return m_observations; }
    [[nodiscard]] const std::optional<RouteKey> &selectedRoute() const { return m_route; }
    /// Each is enabled only where it suits the selection.
    [[nodiscard]] QList<QAction *> forSelection() const { return {m_explainErrors, m_podLogs, m_probe}; }
    [[nodiscard]] QAction *sendRequest() const { return m_send; }
    [[nodiscard]] QAction *followTraffic() const { return m_follow; }
    [[nodiscard]] QAction *completeFormat() const { return m_format; }
    [[nodiscard]] QAction *runProbe() const { return m_probe; }
    [[nodiscard]] QAction *verifyPods() const { return m_verify; }

    void setSelection(const Explanation &selection);

signals:
    void trafficChanged();
    void probed(const QString &backend);
    void formatChangeWanted();
    void verified();
    /// Something is known of the selection that was not before.
    void selectionObserved();
    /// How the last thing that was asked for is going. `page` is where that belongs.
    void told(const QString &page, gatehouse::Status status, const QString &text);

private:
    [[nodiscard]] const Route *routeNow() const;
    void updateActions();
    void follow(bool isOn);
    void probe();
    void verify();
    void send();
    void readStories(StoryDepth depth);

    Session &m_session;
    Observations m_observations;
    Explanation m_selection;
    std::optional<RouteKey> m_route;
    std::unique_ptr<TrafficWatch> m_watch;
    // Each owns what is under way, if anything.
    std::unique_ptr<QObject> m_probing;
    std::unique_ptr<QObject> m_verifying;
    std::unique_ptr<QObject> m_sending;
    std::unique_ptr<QObject> m_reading;
    QAction *m_follow = nullptr;
    QAction *m_format = nullptr;
    QAction *m_probe = nullptr;
    QAction *m_verify = nullptr;
    QAction *m_send = nullptr;
    QAction *m_explainErrors = nullptr;
    QAction *m_podLogs = nullptr;
};

} // namespace gatehouse
