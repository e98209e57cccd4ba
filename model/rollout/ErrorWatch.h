#pragma once

#include "Attribution.h"
#include "Result.h"
#include "Session.h"
#include "Traffic.h"
#include "TrafficWatch.h"

#include <QElapsedTimer>
#include <QList>
#include <QObject>

#include <optional>
#include <utility>

namespace gatehouse {

/// "5%" or "0.05", as a fraction.
[[nodiscard]] Result<double> parseErrorRate(const QString &text);

/// Watches the controller's logs for server errors on the routes that a workload serves. It lives on the main thread,
/// and the session must outlive it.
class ErrorWatch : public QObject
{
    Q_OBJECT

public:
    /// With a limit, as a fraction, it says when a route exceeds that.
    ErrorWatch(const Session &session, const Workload &workload, std::optional<double> limit, QObject *parent);

    /// Calls `done` once the logs are being followed. With a limit, an error says why errors would go unnoticed.
    void start(const Callback<void> &done);

signals:
    /// What the routes have had since the start, whenever there are more errors or less can be seen.
    void told(const QString &line);
    /// Once, with a whole sentence.
    void exceeded(const QString &why);

private:
    using Counts = QHash<RouteKey, StatusCounts>;

    [[nodiscard]] Result<void> checkRoutes();
    [[nodiscard]] Result<void> checkLogs(const Traffic &traffic) const;
    void takeTraffic(const Traffic &traffic);
    void tellOf(const Traffic &traffic, const Counts &counts);
    void judge(const Counts &counts);

    const Session &m_session;
    const Ptr<Analysis> m_analysis;
    QList<std::pair<const Host *, const Route *>> m_routes;
    std::optional<double> m_limit;
    TrafficWatch *m_watch = nullptr;
    QElapsedTimer m_clock;
    QList<std::pair<qint64, Counts>> m_earlier; ///< By the clock's time, for the last minute.
    Counts m_before;                            ///< As they were when that minute began.
    qint64 m_toldErrors = 0;
    bool m_hasToldOfTrouble = false;
    bool m_hasToldOfUnreadLines = false;
};

} // namespace gatehouse
