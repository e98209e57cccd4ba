#include "Traffic.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace gatehouse {

void StatusCounts::add(int status)
{
    ++byClass.at(status >= 100 && status < 600 ? status / 100 : 0);
    notHttp += status == 9 ? 1 : 0;
}

StatusCounts &StatusCounts::operator+=(const StatusCounts &other)
{
    notHttp += other.notHttp;
    std::ranges::transform(byClass, other.byClass, byClass.begin(), std::plus());
    return *this;
}

qint64 StatusCounts::total() const
{
    return std::accumulate(byClass.begin(), byClass.end(), qint64(0));
}

StatusCounts RequestCounts::sum() const
{
    StatusCounts all;
    for (const StatusCounts &minute : byMinute)
        all += minute;
    return all;
}

bool Traffic::hasAnySource() const
{
    return std::ranges::any_of(sources,
                               [](const Source &source) { return source.isSettled && source.trouble.isEmpty(); });
}

QString Traffic::whyUnread() const
{
    const auto troubled = std::ranges::find_if(sources, [](const Source &source) { return !source.trouble.isEmpty(); });
    if (troubled != sources.end())
        return troubled->trouble;
    return sources.isEmpty() && !gaps.isEmpty() ? gaps.first().toString() : Tr::tr("No log has been read yet.");
}

QList<Phrase> Traffic::caveats() const
{
    QList<Phrase> all = gaps;
    for (const Source &source : sources) {
        if (!source.trouble.isEmpty())
            all.append(Phrase::tr("The log of %1 is missing. %2").arg(source.pod.toString(), source.trouble));
        else if (!source.isSettled)
            all.append(Phrase::tr("The log of %1 has not been read to its end.").arg(source.pod.toString()));
        else if (source.lateStart.isValid() && from.secsTo(source.lateStart) > 60)
            all.append(
                Phrase::tr("The log of %1 begins only at %2.").arg(source.pod.toString(), utcText(source.lateStart)));
    }
    if (unreadLines > 0)
        all.append(Phrase::tr("%n line(s) fit no known format, and may be requests.", nullptr, unreadLines));
    return all;
}

RequestCounts Traffic::all() const
{
    RequestCounts sum = unrouted;
    const auto add = [&sum](const RequestCounts &more) {
        for (const auto &[minute, counts] : more.byMinute.asKeyValueRange())
            sum.byMinute[minute] += counts;
    };
    add(ambiguous);
    for (const RouteTraffic &route : routes)
        add(route.requests);
    return sum;
}

QList<RouteKey> Traffic::routesInOrder() const
{
    QList<std::pair<std::tuple<qint64, qint64, QString, QString>, RouteKey>> ranked;
    for (const auto &[key, route] : routes.asKeyValueRange()) {
        const StatusCounts sum = route.requests.sum();
        ranked.append({{-sum.serverErrors(), -sum.total(), key.host, key.path}, key});
    }
    std::ranges::sort(
        ranked, std::less(), [](const auto &each) -> const auto & { return each.first; });
    QList<RouteKey> keys;
    for (const auto &each : std::as_const(ranked))
        keys.append(each.second);
    return keys;
}

} // namespace gatehouse
