#include "LocationChoice.h"

#include "NginxPattern.h"

#include <QString>

namespace gatehouse {
namespace {

Phrase describeRoute(const Route &route)
{
    const QString source = route.source.toString();
    if (route.isRegex())
        return Phrase::tr("the regular expression %1 of %2").arg(route.location, source);
    if (route.match == Match::Exact)
        return Phrase::tr("the exact path %1 of %2").arg(route.location, source);
    return Phrase::tr("the prefix %1 of %2").arg(route.location, source);
}

struct Candidates {
    const Route *exact = nullptr;
    const Route *withSlash = nullptr;
    const Route *longestPrefix = nullptr;
    QList<const Route *> matching; ///< Every location that would take the request if it stood alone.
    QList<const Route *> close;    ///< Those that differ only in case or in a final slash.
};

Candidates literalCandidates(const QList<const Route *> &routes, const QByteArray &uri)
{
    Candidates found;
    for (const Route *each : routes) {
        const Route &route = *each;
        const QByteArray text = route.location.toUtf8();
        const bool matches = route.match == Match::Exact ? uri == text : uri.startsWith(text);
        if (route.isRegex())
            continue;
        if (matches)
            found.matching.append(&route);
        if (matches && route.match == Match::Exact)
            found.exact = &route;
        else if (matches && (!found.longestPrefix || route.location.size() > found.longestPrefix->location.size()))
            found.longestPrefix = &route;
        else if (text == uri + '/' && !route.dispatch && (!found.withSlash || route.match == Match::Exact))
            found.withSlash = &route;
        else if (!matches
                 && (route.match == Match::Exact ? uri.toLower() == text.toLower() || uri == text + '/'
                                                 : uri.toLower().startsWith(text.toLower())))
            found.close.append(&route);
    }
    if (found.longestPrefix && found.longestPrefix->location.toUtf8() == uri)
        found.withSlash = nullptr;
    return found;
}

Phrase ruleAgainst(const Route &loser, const LocationChoice &choice)
{
    if (choice.route->isRegex())
        return loser.isRegex() ? Phrase::tr("the first regular expression wins")
                               : Phrase::tr("regular expressions beat prefixes");
    if (choice.needsSlash || choice.route->match == Match::Exact)
        return Phrase::tr("an exact match comes first");
    return loser.isRegex() ? Phrase::tr("a prefix with ^~ beats regular expressions")
                           : Phrase::tr("the longest prefix wins");
}

} // namespace

LocationChoice chooseLocation(LocationIndex<Route> &locations, const QByteArray &uri)
{
    constexpr qsizetype mentioned = 5;
    const QList<const Route *> routes = locations.candidatesFor(uri);
    Candidates found = literalCandidates(routes, uri);
    LocationChoice choice{found.exact ? found.exact : found.withSlash, !found.exact && found.withSlash};
    if (!choice.route && found.longestPrefix && found.longestPrefix->match == Match::LongestPrefix)
        choice.route = found.longestPrefix;
    for (const Route *each : routes) {
        const Route &route = *each;
        if (choice.route && found.matching.size() > mentioned)
            break;
        if (!route.isRegex())
            continue;
        const auto outcome = locations.patternOf(route).match(uri).kind;
        if (outcome == NginxPattern::Outcome::GaveUp && !choice.route)
            return {.isUndecided = true,
                    .steps = {Phrase::tr("Matching %1 takes too long to work out.").arg(describeRoute(route))}};
        if (outcome == NginxPattern::Outcome::Matched) {
            found.matching.append(&route);
            choice.route = choice.route ? choice.route : &route;
        }
    }
    choice.route = choice.route ? choice.route : found.longestPrefix;

    if (choice.route && !choice.needsSlash)
        choice.steps.append(Phrase::tr("NGINX chooses %1.").arg(describeRoute(*choice.route)));
    found.matching.removeAll(choice.route);
    for (const Route *loser : found.matching.mid(0, mentioned))
        choice.steps.append(
            Phrase::tr("It also matches %1, but %2.").arg(describeRoute(*loser), ruleAgainst(*loser, choice)));
    for (const Route *near : found.close.mid(0, mentioned))
        choice.steps.append(Phrase::tr("It misses %1 only by case or a final slash.").arg(describeRoute(*near)));
    return choice;
}

} // namespace gatehouse
