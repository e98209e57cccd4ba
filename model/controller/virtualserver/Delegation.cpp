#include "Delegation.h"

#include "LabelSelector.h"
#include "RoutePath.h"
#include "Upstreams.h"

#include <QHash>
#include <QList>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

QStringList pathsOf(const QList<SpecNode> &routes, const Release &release)
{
    QStringList paths;
    for (const SpecNode &route : routes)
        paths.append(comparedPathOf(route, release));
    return paths;
}

/// A reason and its fix.
using Misfit = std::pair<Phrase, Phrase>;

/// `parents` are several only where they are regular expressions.
std::optional<Misfit> misfitOf(const CheckedResource &route, const QString &host, const QList<SpecNode> &parents,
                               const Release &release)
{
    if (route.source->host != host)
        return Misfit(Phrase::tr("its host is %1, not %2").arg(route.source->host, host),
                      Phrase::tr("Give it the host %1, or do not name or select it here.").arg(host));
    const QStringList wanted = pathsOf(parents, release);
    const QStringList paths = pathsOf(route.specNode()[u"subroutes"].items(), release);
    const RoutePath first(wanted.first());
    if (first.isRegex() || first.match == Match::Exact) {
        if (QSet(wanted.begin(), wanted.end()) == QSet(paths.begin(), paths.end()))
            return std::nullopt;
        return Misfit(Phrase::tr("its subroutes are not exactly %1").arg(Phrase::list(wanted)),
                      Phrase::tr("Give it one subroute for each of those paths, and no other."));
    }
    const auto outside = std::ranges::find_if(paths, [&](const QString &path) {
        return !path.startsWith(wanted.first())
               && (RoutePath(path).modifier.isEmpty() || release.has(Behaviour::ConfinesSubroutes));
    });
    if (outside == paths.end())
        return std::nullopt;
    return Misfit(Phrase::tr("its subroute %1 does not start with that path").arg(*outside),
                  Phrase::tr("Start every subroute with %1, modifier included.").arg(wanted.first()));
}

class Delegator
{
public:
    Delegator(const CheckedResource &server, Remarks &remarks, Reader &read)
        : m_server(*server.source), m_spec(server.specNode()), m_remarks(remarks), m_read(read)
    {}

    Delegation run()
    {
        for (const SpecNode &route : m_spec[u"routes"].items()) {
            if (route[u"route"].isSet())
                takeNamed(route);
            else if (route[u"routeSelector"])
                takeSelected(route);
            if (delegates(route))
                adviseOnUnusedFields(route);
        }
        for (const ObjectKey &key : std::as_const(m_namedByPatterns))
            tryToAttach(key, m_patterns[key]);
        if (m_read.release.has(Behaviour::DropsRepeatedRoutes))
            dropConflicts();
        for (AttachedRoute &each : m_result.attached)
            each.parents = m_parents.value(each.route->source->key);
        return m_result;
    }

private:
    const Shared<CheckedResource> &checked(const ObjectKey &key)
    {
        return m_read.row(m_read.tables.checkedResources, {Kind::VirtualServerRoute, key});
    }

    void adviseOnUnusedFields(const SpecNode &route)
    {
        for (const SpecNode &field : {route[u"matches"], route[u"dos"]}) {
            if (field.isSet())
                reportUnused(field, Phrase::tr("a route that hands its path on has no location of its own"), m_remarks);
        }
        if (const SpecNode field = route[u"routeSelector"][u"matchExpressions"]; field.isSet())
            reportUnused(field, Phrase::tr("the controller selects by matchLabels alone"), m_remarks);
    }

    void takeNamed(const SpecNode &route)
    {
        const ObjectKey key = ObjectKey::parse(route[u"route"].text(), m_server.key.namespaceName);
        m_parents[key].append(route);
        if (!checked(key) || !checked(key)->isValid()) {
            reportMissing(route, key);
        } else if (!RoutePath(route[u"path"].text()).isRegex()
                   || !m_read.release.has(Behaviour::TakesSeveralPatternsPerRoute)) {
            tryToAttach(key, {route});
        } else {
            if (!m_patterns.contains(key))
                m_namedByPatterns.append(key);
            m_patterns[key].append(route);
        }
    }

    void reportMissing(const SpecNode &route, const ObjectKey &key)
    {
        const Shared<CheckedResource> &found = checked(key);
        const Phrase hidden = m_read.hiddenBecause(Kind::VirtualServerRoute, key.namespaceName);
        if (!found && !hidden.isEmpty()) {
            m_remarks.uncertainBecause = hidden;
            return;
        }
        const Phrase how = !found                               ? Phrase::tr("does not exist")
                           : found->verdict == Verdict::Ignored ? Phrase::tr("this controller does not take")
                                                                : Phrase::tr("is invalid");
        m_remarks.drawsWarning = true;
        m_remarks.report(Code::RouteMissing, m_server.ref(), {route[u"path"].text(), key.toString(), how})
            .at(m_server.host)
            .with({Kind::VirtualServerRoute, key});
    }

    void takeSelected(const SpecNode &route)
    {
        const StringMap selector = route[u"routeSelector"][u"matchLabels"].labels();
        QList<Ptr<CustomResource>> found =
            m_read.members(m_read.tables.routesByLabel, labelKey({}, selector.firstKey(), selector.first()));
        found.removeIf([&](const Ptr<CustomResource> &each) { return !selects(selector, each->labels); });
        if (const Phrase hidden = m_read.hiddenBecause(Kind::VirtualServerRoute); !hidden.isEmpty())
            m_remarks.uncertainBecause = hidden;
        else if (found.isEmpty())
            m_remarks.report(Code::SelectorEmpty, m_server.ref(), {route[u"path"].text(), selectorText(selector)})
                .at(m_server.host);

        for (const Ptr<CustomResource> &each : std::as_const(found)) {
            if (!tryToAttach(each->key, {route}))
                continue;
            m_parents[each->key].append(route);
            m_selectors.insert(each->key, route.path());
        }
    }

    Finding &reportMisfit(const ObjectKey &key, const QString &path, const Misfit &misfit)
    {
        m_remarks.drawsWarning = true;
        Finding &finding =
            m_remarks.report(Code::RouteMisfit, m_server.ref(), {key.toString(), path, misfit.first, misfit.second})
                .at(m_server.host)
                .with({Kind::VirtualServerRoute, key});
        m_result.misfits.insert(key, finding);
        return finding;
    }

    /// Whether it fits.
    bool tryToAttach(const ObjectKey &key, const QList<SpecNode> &parents)
    {
        const Shared<CheckedResource> &route = checked(key);
        const QString path = parents.first()[u"path"].text();
        if (route->source->isOutline) {
            m_remarks.uncertainBecause = route->uncertainBecause;
            return false;
        }
        if (const auto misfit = misfitOf(*route, m_server.host, parents, m_read.release)) {
            reportMisfit(key, path, *misfit);
            return false;
        }
        if (m_takenFor.contains(key) && !m_read.release.has(Behaviour::DropsRepeatedRoutes)) {
            ++std::ranges::find(m_result.attached, route.get(), [](const AttachedRoute &each) {
                  return each.route.get();
              })->times;
            return true;
        }
        if (m_takenFor.contains(key)) {
            reportMisfit(key, path,
                         {Phrase::tr("the route %1 has it already").arg(m_takenFor[key]),
                          Phrase::tr("Hand it only one of the two paths.")})
                .as(Severity::Warning);
            return true;
        }
        m_takenFor.insert(key, path);
        m_result.attached.append({route});
        return true;
    }

    /// One that has a path of an earlier one is dropped whole, and its other paths still stand in the way of later
    /// ones.
    void dropConflicts()
    {
        QHash<QString, ObjectKey> holders;
        m_result.attached.removeIf([&](const AttachedRoute &each) {
            const ObjectKey &key = each.route->source->key;
            bool isDropped = false;
            for (const QString &path : pathsOf(each.route->specNode()[u"subroutes"].items(), m_read.release)) {
                const ObjectKey holder = holders.value(path, key);
                holders.insert(path, holder);
                if (holder != key && !std::exchange(isDropped, true))
                    reportConflict(key, holder, path);
            }
            return isDropped;
        });
    }

    void reportConflict(const ObjectKey &loser, const ObjectKey &holder, const QString &path)
    {
        reportMisfit(loser, m_takenFor[loser],
                     {Phrase::tr("VirtualServerRoute %1 has the subroute %2 too").arg(holder.toString(), path),
                      Phrase::tr("Remove %1 from one of the two.").arg(path)})
            .with({Kind::VirtualServerRoute, holder});
        if (m_selectors.contains(loser) && m_selectors[loser] == m_selectors.value(holder))
            m_remarks.uncertainBecause = Phrase::tr("chance decides on every reload whether %1 or %2 gets %3")
                                             .arg(holder.toString(), loser.toString(), path);
    }

    const CustomResource &m_server;
    const SpecNode m_spec;
    Remarks &m_remarks;
    Reader &m_read;
    Delegation m_result;
    QHash<ObjectKey, QList<SpecNode>> m_parents;
    QHash<ObjectKey, QString> m_takenFor;
    QHash<ObjectKey, QString> m_selectors; ///< The route whose selector has found it.
    QList<ObjectKey> m_namedByPatterns;
    QHash<ObjectKey, QList<SpecNode>> m_patterns;
};

} // namespace

SpecNode AttachedRoute::inherited(QStringView field) const
{
    SpecNode last;
    for (const SpecNode &parent : parents) {
        if (parent[field].isSet())
            last = parent[field];
    }
    return last;
}

Delegation delegationOf(const CheckedResource &server, Remarks &remarks, Reader &read)
{
    return Delegator(server, remarks, read).run();
}

} // namespace gatehouse
