#include "TrafficReader.h"

#include "Together.h"

#include <QSet>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace gatehouse {

void TrafficReader::start(const Ptr<Analysis> &analysis)
{
    m_wantedFrom = QDateTime::currentDateTimeUtc().addSecs(-m_options.age.count());
    m_newest = analysis;
    adoptNewest();
    publish();
    auto *tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, [this] {
        adoptNewest();
        if (m_options.follows)
            forgetBefore(QDateTime::currentDateTimeUtc().addSecs(-m_options.memory.count()));
        publish();
    });
    tick->start(std::chrono::seconds(1));
}

// The routes are taken over at most once a second, because their indexes must then be made anew.
void TrafficReader::takeAnalysis(const Ptr<Analysis> &analysis)
{
    m_newest = analysis;
    for (auto &[workload, counter] : m_counters)
        counter.learnFormat(*analysisOf(*analysis, workload).globals.config);
}

void TrafficReader::adoptNewest()
{
    const Ptr<Analysis> selected = std::exchange(m_newest, nullptr);
    if (!selected)
        return;
    m_traffic.gaps.clear();
    if (const auto pods = controllerPodsIn(*selected); !pods)
        m_traffic.gaps.append(pods.error().message);
    QSet<QString> running;
    for (const Analysis *each : shownAnalyses(*selected)) {
        const std::optional<ObjectRef> workload = each->settings.workload();
        if (!workload)
            continue;
        const Ptr<Analysis> analysis(selected, each);
        const auto [counter, isNew] = m_counters.try_emplace(*workload, analysis);
        if (!isNew)
            counter->second.setAnalysis(analysis);
        if (const Phrase unlogged = whyRequestsGoUnlogged(*each); !unlogged.isEmpty())
            m_traffic.gaps.append(unlogged);
        followPods(*each, counter->second, running);
    }
    for (auto followed = m_followed.begin(); followed != m_followed.end(); ++followed) {
        if (running.contains(followed.key()))
            followed->goneSince = {};
        else if (!followed->goneSince.isValid())
            followed->goneSince = QDateTime::currentDateTimeUtc();
    }
}

void TrafficReader::followPods(const Analysis &analysis, LineCounter &counter, QSet<QString> &running)
{
    const QList<ControllerPod> pods = podsOfController(analysis);
    if (pods.isEmpty() && !analysis.hosts.isEmpty())
        m_traffic.gaps.append(Phrase::tr("No running pod of %1 was found.")
                                  .arg(analysis.settings.workload().value_or(ObjectRef()).toString()));
    for (const ControllerPod &pod : pods) {
        const QString id = pod.pod->key.toString() + u' ' + pod.pod->uid;
        running.insert(id);
        if (m_followed.contains(id))
            continue;
        const std::chrono::seconds age(m_wantedFrom.secsTo(QDateTime::currentDateTimeUtc()));
        const auto take = [this, &counter, key = pod.pod->key](const LogLine &line) {
            counter.count(key, line, m_traffic);
        };
        auto *follower = new LogFollower(m_client, pod, {age, m_options.follows}, take, this);
        connect(follower, &LogFollower::changed, this, &TrafficReader::publish);
        m_followed.insert(id, {pod.pod->key, follower});
    }
}

void TrafficReader::forgetBefore(const QDateTime &moment)
{
    m_followed.removeIf([now = QDateTime::currentDateTimeUtc()](const QMap<QString, Followed>::iterator &each) {
        const bool isOver = each->goneSince.isValid() && each->goneSince.secsTo(now) > 10;
        if (isOver)
            delete each->follower;
        return isOver;
    });
    const qint64 firstMinute = moment.toSecsSinceEpoch() / 60;
    if (firstMinute <= m_wantedFrom.toSecsSinceEpoch() / 60)
        return;
    m_wantedFrom = LogLine{firstMinute * 60}.time();
    const auto trim = [firstMinute](RequestCounts &counts) {
        counts.byMinute.erase(counts.byMinute.cbegin(), std::as_const(counts.byMinute).lowerBound(firstMinute));
    };
    trim(m_traffic.unrouted);
    trim(m_traffic.ambiguous);
    m_traffic.routes.removeIf([&](const QHash<RouteKey, RouteTraffic>::iterator &route) {
        trim(route->requests);
        route->errors.removeIf([this](const LoggedErrors &errors) { return errors.time < m_wantedFrom; });
        return route->requests.byMinute.isEmpty() && route->errors.isEmpty();
    });
}

void TrafficReader::publish()
{
    m_traffic.to = QDateTime::currentDateTimeUtc();
    m_traffic.from = m_traffic.to;
    m_traffic.sources.clear();
    for (const Followed &followed : std::as_const(m_followed)) {
        const std::optional<qint64> start = followed.follower->lateStart();
        const QDateTime lateStart = start ? LogLine{*start}.time() : QDateTime();
        if (followed.follower->trouble().isEmpty())
            m_traffic.from = std::min(m_traffic.from, start ? std::max(lateStart, m_wantedFrom) : m_wantedFrom);
        if (!followed.goneSince.isValid())
            m_traffic.sources.append(
                {followed.pod, lateStart, followed.follower->trouble(), followed.follower->isSettled()});
    }
    // What a pod that has gone, or whose log has failed, has counted stays counted.
    if (m_earliest.isValid() && m_options.follows)
        m_traffic.from = std::max(std::min(m_traffic.from, m_earliest), m_wantedFrom);
    if (std::ranges::all_of(m_traffic.sources, &Traffic::Source::isSettled))
        m_earliest = m_traffic.from;
    emit counted(std::make_shared<const Traffic>(m_traffic));
}

} // namespace gatehouse
