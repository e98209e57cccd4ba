#include "SeenChange.h"

#include "Impact.h"
#include "KnownFields.h"
#include "LabelSelector.h"
#include "ObjectDiff.h"
#include "Problems.h"
#include "Risks.h"
#include "RouteTable.h"
#include "Together.h"
#include "Tr.h"
#include "Wording.h"
#include "Workloads.h"

#include <algorithm>

namespace gatehouse {
namespace {

constexpr std::array writtenKinds{Kind::IngressClass,
                                  Kind::ConfigMap,
                                  Kind::Secret,
                                  Kind::Deployment,
                                  Kind::DaemonSet,
                                  Kind::StatefulSet,
                                  Kind::ReplicationController,
                                  Kind::Service,
                                  Kind::GlobalConfiguration,
                                  Kind::Policy,
                                  Kind::VirtualServerRoute,
                                  Kind::VirtualServer,
                                  Kind::TransportServer,
                                  Kind::Ingress};

bool isOutOfSight(const State &state, const ObjectRef &ref)
{
    return state.hidden(ref.kind, ref.key.namespaceName) || state.unreadable().contains(ref);
}

/// Whether the object was made or deleted, and did not merely come into view or leave it.
bool isRealArrivalOrEnd(const ObjectVersions &versions, const Analysis &before, const Analysis &after,
                        const QDateTime &since)
{
    constexpr qint64 clockSkewSeconds = 300;
    const ObjectRef ref = versions.ref();
    if (isOutOfSight(before.state, ref) || isOutOfSight(after.state, ref))
        return false;
    // Only the ConfigMaps that controllers name are read.
    if (ref.kind == Kind::ConfigMap && before.settings.values != after.settings.values)
        return false;
    const std::optional<qint64> created = versions.after ? versions.after->created : std::nullopt;
    return !created || after.state.isIntended() || *created >= since.toSecsSinceEpoch() - clockSkewSeconds;
}

/// A write that only removes fields moves no manager's time, and must not be blamed on the last writer.
QString managerOf(const ObjectVersions &versions)
{
    if (!versions.after)
        return {};
    const LastChange now = lastChangeOf(*versions.after);
    const LastChange earlier = versions.before ? lastChangeOf(*versions.before) : LastChange();
    const bool isNew = now.time > earlier.time || (now.time == earlier.time && now.manager != earlier.manager);
    return isNew ? now.manager : QString();
}

/// For two versions whose known fields are equal. A new status, or a rollout's heartbeat, is no change.
bool hasUnknownFieldChanged(const Object &before, const Object &after)
{
    if (isWorkloadKind(after.kind))
        return static_cast<const Workload &>(before).generation != static_cast<const Workload &>(after).generation;
    if (after.kind == Kind::Secret)
        return before.resourceVersion != after.resourceVersion;
    return before.uid != after.uid || lastChangeOf(before).time < lastChangeOf(after).time;
}

QList<ObjectKey> servicesFedBy(const Object &object, const State &state)
{
    if (object.kind == Kind::Service)
        return {object.key};
    QList<ObjectKey> services;
    if (!isWorkloadKind(object.kind))
        return services;
    for (const Ptr<Service> &service : state.in<Service>(object.key.namespaceName)) {
        if (!service->selector.isEmpty() && selects(service->selector, static_cast<const Workload &>(object).podLabels))
            services.append(service->key);
    }
    return services;
}

std::optional<int> replicasBeforeScaling(const ObjectVersions &versions)
{
    const Kind kind = versions.ref().kind;
    if (!versions.before || !versions.after || (kind != Kind::Deployment && kind != Kind::ReplicationController))
        return std::nullopt;
    const auto &before = static_cast<const Workload &>(*versions.before);
    const auto &after = static_cast<const Workload &>(*versions.after);
    const bool isRolling = before.annotations.contains(mark::plan) || after.annotations.contains(mark::plan);
    return isRolling || before.replicas == after.replicas ? std::nullopt : std::optional(before.replicas);
}

void addLine(QStringList &lines, qsizetype &count, const std::function<QString()> &line)
{
    constexpr qsizetype mostLines = 12;
    constexpr qsizetype longestLine = 500;
    if (++count <= mostLines) {
        lines.append(line().left(longestLine));
        return;
    }
    lines.resize(mostLines);
    lines.append(Phrase::tr("%n more", nullptr, count - mostLines).toString());
}

/// All arms of a route have the same guards.
PlacedRoute placed(const Analysis &analysis, const QString &host, const Route &route)
{
    return {*analysis.host(host), route.arms.empty() ? route : route.arms.front()};
}

/// Gives each effect to the write that it concerns.
class Ledger
{
public:
    Ledger(const Ptr<Analysis> &before, const Ptr<Analysis> &after) : m_before(before), m_after(after) {}

    void addWrite(const ObjectVersions &versions, const QDateTime &since)
    {
        constexpr qsizetype longestDiff = 6000;
        if ((!versions.before || !versions.after) && !isRealArrivalOrEnd(versions, *m_before, *m_after, since))
            return;
        const QJsonObject was = knownFieldsOf(versions.before.get());
        const QJsonObject is = knownFieldsOf(versions.after.get());
        if (was == is && !hasUnknownFieldChanged(*versions.before, *versions.after))
            return;
        SeenChange change{.time = m_after->clock.now, .object = versions.ref(), .manager = managerOf(versions)};
        if (!versions.before)
            change.action = SeenChange::Action::Created;
        else if (!versions.after)
            change.action = SeenChange::Action::Deleted;
        if (was != is)
            change.diff = objectDiff(was, is);
        if (change.diff.size() > longestDiff)
            change.diff = change.diff.left(change.diff.lastIndexOf(u'\n', longestDiff) + 1) + u"  …\n"_s;
        change.feeds = servicesFedBy(*(versions.after ? versions.after : versions.before), m_after->state);
        change.replicasBefore = replicasBeforeScaling(versions);
        add(change);
        ++m_writes;
    }

    void addRoutes(const Ptr<Analysis> &before, const Ptr<Analysis> &after)
    {
        if (m_writes == 0)
            return;
        Impact impact = differenceBetween(before, after);
        impact.routes.removeIf(
            [](const RouteChange &each) { return each.before && each.after && each.details.isEmpty(); });
        const QList<RouteLine> lines = routeLinesOf(impact);
        for (qsizetype at = 0; at < lines.size(); ++at) {
            const RouteChange &route = impact.routes[at];
            const RouteLine &line = lines[at];
            QList<ObjectRef> concerned;
            for (const auto &[side, analysis] : {std::pair(route.after, after), std::pair(route.before, before)}) {
                if (side)
                    concerned << side->source << analysis->host(route.host)->owner;
            }
            const bool opens = route.before && route.after
                               && losesProtection(placed(*before, route.host, *route.before),
                                                  placed(*after, route.host, *route.after));
            addRoute(concerned, line.name, line.what, !route.after, opens);
        }
        for (const TransportChange &each : std::as_const(impact.transports)) {
            if (!each.before || !each.after)
                addRoute({each.owner()}, (each.after ? each.after : each.before)->label(),
                         each.after ? Tr::tr("added") : Tr::tr("removed"), !each.after, false);
        }
    }

    void addFindings(const Analysis &before, const Analysis &after)
    {
        const QList<ObjectRef> subjects = after.findingsBySubject.changedKeys(before.findingsBySubject);
        for (const ObjectRef &subject : subjects) {
            if (m_judged.contains(subject))
                continue;
            m_judged.insert(subject);
            const QList<Finding> earlier = findingsTogether(*m_before, subject);
            const QList<Finding> later = findingsTogether(*m_after, subject);
            for (const Finding &finding : onlyIn(later, earlier))
                addBegun(finding);
            for (const Finding &finding : onlyIn(earlier, later))
                addEnded(finding);
        }
    }

    Interval finish()
    {
        for (qsizetype at = 0; at < m_interval.changes.size(); ++at) {
            SeenChange &change = m_interval.changes[at];
            const Tally &tally = m_tallies[at];
            change.effectBesideProblems = change.losesProtection ? Tr::tr("Less protected") : describe(tally);
            change.effect = tally.gravest ? titleOf(*tally.gravest) : change.effectBesideProblems;
        }
        return m_interval;
    }

private:
    struct Tally {
        qsizetype routes = 0;
        qsizetype removed = 0;
        qsizetype begun = 0;
        qsizetype ended = 0;
        QString firstRoute;
        std::optional<Code> gravest;
        std::optional<Code> firstEnded;
    };

    static QList<Finding> onlyIn(QList<Finding> these, const QList<Finding> &others)
    {
        QSet<QString> known;
        for (const Finding &finding : others)
            known.insert(identityOf(finding));
        these.removeIf([&known](const Finding &finding) { return known.contains(identityOf(finding)); });
        return these;
    }

    static QString describe(const Tally &tally)
    {
        if (tally.removed > 0)
            return Phrase::tr("%n route(s) removed", nullptr, tally.removed).toString();
        if (tally.firstEnded)
            return Tr::tr("Resolved: %1").arg(titleOf(*tally.firstEnded));
        return tally.routes > 1 ? Phrase::tr("%n route(s) changed", nullptr, tally.routes).toString()
                                : tally.firstRoute;
    }

    qsizetype add(const SeenChange &change)
    {
        m_places.insert(change.object, m_interval.changes.size());
        m_interval.changes.append(change);
        m_tallies.append(Tally());
        return m_tallies.size() - 1;
    }

    /// The first of these that was written. What concerns none of them is due to the only write, if there is one.
    [[nodiscard]] qsizetype placeOf(const QList<ObjectRef> &concerned, bool mayHaveNoWriter) const
    {
        for (const ObjectRef &ref : concerned) {
            if (m_places.contains(ref))
                return m_places.value(ref);
        }
        return m_writes == 1 && !mayHaveNoWriter ? 0 : -1;
    }

    qsizetype placeOf(const Finding &finding)
    {
        using enum Code;
        // Events and statuses lag behind every write for a moment, and the last is about no object.
        if (finding.code == EventDisagrees || finding.code == StatusDisagrees || finding.code == KindsAbsent)
            return -1;
        constexpr std::array fromPodsOrTime{NoReadyEndpoints, TargetPortUnknown,  TargetPortAmbiguous, ControllerDown,
                                            AuthServiceDown,  CertExpired,        CertExpiring,        CertNotYetValid,
                                            RenewalStuck,     HealthCheckMissing, HealthCheckPort,     PodsOutdated,
                                            RolloutStopped};
        const bool mayHaveNoWriter = std::ranges::find(fromPodsOrTime, finding.code) != fromPodsOrTime.end();
        const ObjectRef cause = causeOf(finding);
        const qsizetype place = placeOf(QList{cause, finding.subject} + finding.related, mayHaveNoWriter);

        if (place >= 0 || m_before->state.blindSpots() != m_after->state.blindSpots())
            return place;
        return add({.time = m_after->clock.now, .object = cause, .action = SeenChange::Action::Consequence});
    }

    void addRoute(const QList<ObjectRef> &concerned, const QString &name, const QString &what, bool isRemoved,
                  bool opens)
    {
        const qsizetype place = placeOf(concerned, false);
        if (place < 0)
            return;
        Tally &tally = m_tallies[place];
        addLine(m_interval.changes[place].routes, tally.routes, [&] { return u"%1: %2"_s.arg(name, what); });
        tally.firstRoute = m_interval.changes[place].routes.first();
        tally.removed += isRemoved ? 1 : 0;
        m_interval.changes[place].losesProtection |= opens;
    }

    void addBegun(const Finding &finding)
    {
        const qsizetype place = placeOf(finding);
        m_interval.begun.insert(identityOf(finding), place);
        if (place < 0)
            return;
        SeenChange &change = m_interval.changes[place];
        addLine(change.begun, m_tallies[place].begun, [&] { return finding.message().toString(); });
        if (!change.severity || finding.severity > *change.severity) {
            change.severity = finding.severity;
            m_tallies[place].gravest = finding.code;
        }
    }

    void addEnded(const Finding &finding)
    {
        m_interval.ended.append(identityOf(finding));
        if (const qsizetype place = placeOf(finding); place >= 0) {
            Tally &tally = m_tallies[place];
            addLine(m_interval.changes[place].ended, tally.ended, [&] { return finding.message().toString(); });
            tally.firstEnded = tally.firstEnded.value_or(finding.code);
        }
    }

    Ptr<Analysis> m_before;
    Ptr<Analysis> m_after;
    Interval m_interval;
    QList<Tally> m_tallies; ///< One for each change.
    QHash<ObjectRef, qsizetype> m_places;
    QSet<ObjectRef> m_judged;
    qsizetype m_writes = 0;
};

} // namespace

QString identityOf(const Finding &finding)
{
    return QStringList{entryOf(finding.code).name, finding.subject.toString(), finding.host.value_or(QString()),
                       finding.path.value_or(QString()), causeOf(finding).toString()}
        .join(u'\n');
}

qsizetype SeenChange::bytes() const
{
    qsizetype letters =
        object.toString().size() + manager.size() + diff.size() + effect.size() + effectBesideProblems.size();
    for (const QString &line : routes + begun + ended)
        letters += line.size();
    return static_cast<qsizetype>(sizeof(SeenChange) + feeds.size() * sizeof(ObjectKey) + letters * sizeof(QChar));
}

Interval intervalBetween(const Ptr<Analysis> &before, const Ptr<Analysis> &after, const QDateTime &since)
{
    Ledger ledger(before, after);
    for (const Kind kind : writtenKinds) {
        const QList<ObjectVersions> changed = after->state.changesSince(before->state, kind);
        for (const ObjectVersions &versions : changed)
            ledger.addWrite(versions, since);
    }
    QList<std::pair<Ptr<Analysis>, Ptr<Analysis>>> controllers{{before, after}};
    for (const Ptr<Analysis> &other : after->others) {
        if (const Ptr<Analysis> earlier = before->ofOther(other->settings.selected->workload))
            controllers.append({earlier, other});
    }
    for (const auto &[earlier, later] : std::as_const(controllers)) {
        ledger.addRoutes(earlier, later);
        ledger.addFindings(*earlier, *later);
    }
    return ledger.finish();
}

} // namespace gatehouse
