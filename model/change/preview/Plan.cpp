#include "Plan.h"

#include "CustomResource.h"
#include "Differences.h"
#include "Ingress.h"
#include "ObjectDiff.h"
#include "Route.h"
#include "Samples.h"
#include "SecretStatus.h"
#include "Together.h"
#include "Trace.h"
#include "Undoability.h"
#include "Verdict.h"
#include "WriteOrder.h"

#include <QJsonObject>
#include <QSet>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

/// Each state in between costs an analysis. Beyond this many writes, the WriteOrder stands and only the ends of
/// the stages are worked out; beyond this many stages, not even those.
constexpr qsizetype mostWritesSimulated = 40;

bool hasHosts(Kind kind)
{
    return isSourceKind(kind) && kind != Kind::Policy && kind != Kind::GlobalConfiguration;
}

QStringList hostsOf(const Ptr<Object> &object)
{
    QStringList hosts;
    if (object && object->kind == Kind::Ingress)
        std::ranges::transform(static_cast<const Ingress &>(*object).rules, std::back_inserter(hosts),
                               &IngressRule::host);
    else if (object && hasHosts(object->kind) && !static_cast<const CustomResource &>(*object).host.isEmpty())
        hosts.append(static_cast<const CustomResource &>(*object).host);
    return hosts;
}

bool changesRole(const ObjectChange &change)
{
    const auto roleOf = [](const QJsonObject &ingress) {
        return ingress["metadata"_L1]["annotations"_L1]["nginx.org/mergeable-ingress-type"_L1];
    };
    return change.action == Action::Update && roleOf(change.current) != roleOf(change.result);
}

/// A rollback cannot give a deleted Ingress its age back, so deletions follow every host's writes. They stay where
/// another Ingress of the host changes its role, because that one may not be served until they are done.
QList<Stage> withDeletionsLast(const QList<Stage> &byHost, const QList<ObjectChange> &objects)
{
    QList<Stage> writing;
    QList<Stage> deleting;
    for (const Stage &stage : byHost) {
        const bool mayWait =
            std::ranges::none_of(stage.objects, [&](qsizetype index) { return changesRole(objects[index]); });
        Stage writes{stage.hosts};
        Stage deletions{stage.hosts};
        for (const qsizetype index : stage.objects)
            (mayWait && objects[index].action == Action::Delete ? deletions : writes).objects.append(index);
        if (!writes.objects.isEmpty())
            writing.append(writes);
        if (!deletions.objects.isEmpty())
            deleting.append(deletions);
    }
    if (!writing.isEmpty() && !deleting.isEmpty() && writing.last().hosts == deleting.first().hosts)
        writing.last().objects += deleting.takeFirst().objects;
    return writing + deleting;
}

QList<Stage> groupIntoStages(const QList<ObjectChange> &objects, const Forecast &forecast, const Impact &impact)
{
    Stage first;
    Stage last;
    Stage oneWay; // No rollback can take these back.
    QList<Stage> byHost;
    for (qsizetype index = 0; index < objects.size(); ++index) {
        const ObjectChange &change = objects[index];
        if (change.action == Action::None)
            continue;
        if (change.action == Action::Update && !oneWayNote(change).isEmpty()) {
            oneWay.objects.append(index);
            continue;
        }
        Stage joined{hostsOf(forecast.before()->state.find(change.ref)) + hostsOf(forecast.resultOf(index)), {index}};
        if (change.ref.kind != Kind::Ingress && joined.hosts.isEmpty()) {
            (change.action == Action::Delete ? last : first).objects.append(index);
            continue;
        }
        byHost.removeIf([&joined, own = joined.hosts](const Stage &other) {
            if (std::ranges::find_first_of(other.hosts, own) == other.hosts.end())
                return false;
            joined.hosts += other.hosts;
            joined.objects += other.objects;
            return true;
        });
        joined.hosts.sort();
        joined.hosts.removeDuplicates();
        std::ranges::sort(joined.objects);
        byHost.append(joined);
    }
    std::ranges::sort(byHost, std::less(), &Stage::hosts);
    const WriteOrder order(impact);
    for (Stage &stage : byHost)
        stage.objects = order.sorted(stage.objects, objects);
    QList<Stage> stages = QList{first} + withDeletionsLast(byHost, objects) + QList{last, oneWay};
    stages.removeIf([](const Stage &stage) { return stage.objects.isEmpty(); });
    return stages;
}

/// A few of the sources that one controller writes again because of an object that they rely on.
QList<ObjectRef> rewrittenBy(const Analysis &analysis, const ObjectChange &change)
{
    constexpr qsizetype enough = 5;
    const SecretStatus *secret = change.ref.kind == Kind::Secret ? analysis.secret(change.ref.key) : nullptr;
    QList<ObjectRef> users;
    if (change.ref.kind == Kind::Policy || (secret && secret->specialRoles.isEmpty()))
        users = analysis.referrers.members(change.ref);
    users.removeIf([&](const ObjectRef &user) { return !analysis.status(user)->isInForce; });
    if (secret && secret->specialRoles.isEmpty()) {
        for (const ObjectKey &key : secret->usedBy.mid(0, enough))
            users.append({Kind::Ingress, key});
    }
    const auto served = std::ranges::find_if(analysis.hosts, [](const Host &host) { return host.isModelled; });
    if (change.ref.kind == Kind::ConfigMap && analysis.globals.config->source == change.ref.key
        && served != analysis.hosts.end() && change.current["data"_L1] != change.result["data"_L1])
        users.append(served->owner);
    return users.mid(0, enough);
}

/// The sources about which a controller will speak once the object is written.
QList<ObjectRef> witnessesOf(const Analysis &selected, const ObjectChange &change)
{
    QList<ObjectRef> witnesses;
    if (isSourceKind(change.ref.kind)) {
        // The controller is silent about labels, and about the annotations of its own kinds.
        const auto annotationsOf = [](const QJsonObject &object) {
            return contentOf(object).value("metadata"_L1)["annotations"_L1].toObject();
        };
        const bool hasSameAnnotations =
            change.ref.kind != Kind::Ingress || annotationsOf(change.current) == annotationsOf(change.result);
        if (change.action == Action::Update && change.current["spec"_L1] == change.result["spec"_L1]
            && hasSameAnnotations)
            return {};
        witnesses.append(change.ref);
    }
    witnesses += rewrittenBy(selected, change);
    for (const Ptr<Analysis> &other : selected.others) {
        if (!other->settings.selected->isScaledToZero)
            witnesses += rewrittenBy(*other, change);
    }
    return witnesses;
}

/// Whether a client gets what the route's owner means it to get.
bool isAnswer(Trace::Outcome outcome)
{
    using enum Trace::Outcome;
    return outcome == Proxied || outcome == Unauthorized || outcome == Returned || outcome == Split;
}

class Planner
{
public:
    Planner(const QList<ObjectChange> &objects, const Forecast &forecast, const Impact &impact)
        : m_objects(objects), m_forecast(forecast),
          m_after(impact.after), m_plan{groupIntoStages(objects, forecast, impact)}
    {
        for (const Stage &stage : std::as_const(m_plan.stages))
            m_writes += stage.objects.size();
    }

    Plan run()
    {
        if (m_writes > 1)
            chooseRequests();
        for (Stage &stage : m_plan.stages)
            order(stage);
        if (m_writes > mostWritesSimulated)
            m_plan.gaps.append(
                Phrase::tr("With this many writes, Gatehouse has not looked for gaps between each two of them."));
        return m_plan;
    }

private:
    struct Request {
        QString url;
        Trace::Outcome outcome;
    };

    struct Candidate {
        qsizetype index = 0;
        Ptr<Analysis> analysis;
        QMap<QString, Phrase> gaps; ///< The answer meanwhile, by URL.
    };

    [[nodiscard]] bool concerns(const Host &host, const Route &route) const
    {
        return std::ranges::any_of(m_plan.stages, [&](const Stage &stage) { return stage.hosts.contains(host.name); })
               || std::ranges::any_of(m_objects, [&](const ObjectChange &change) {
                      const auto isItsService = [&](const Route *end) {
                          return change.ref == ObjectRef{Kind::Service, end->backend->serviceKey};
                      };
                      return change.ref.kind == Kind::Policy || change.ref.kind == Kind::GlobalConfiguration
                             || std::ranges::any_of(route.proxyingEnds(), isItsService)
                             || (change.ref.kind == Kind::Secret && change.ref.key == host.tls.secret);
                  });
    }

    void chooseRequests()
    {
        constexpr qsizetype mostRequests = 400;
        const QList<const Host *> hosts = hostsTogether(*m_forecast.before());
        for (const Host *host : hosts) {
            for (const Route &route : host->routes) {
                if (m_requests.size() >= mostRequests || !concerns(*host, route))
                    continue;
                const QString url = sampleUrls(*host, route).value(0);
                const Trace::Outcome outcome = traceFollowing(*m_forecast.before(), url).outcome;
                if (isAnswer(outcome) && outcome == traceFollowing(*m_after, url).outcome)
                    m_requests.append({url, outcome});
            }
        }
    }

    [[nodiscard]] Candidate tryWriting(const QList<qsizetype> &next) const
    {
        const bool isFinal = m_written.size() + next.size() == m_writes || m_plan.stages.size() > mostWritesSimulated;
        Candidate candidate{next.last(), isFinal ? m_after : m_forecast.after(m_written + next)};
        if (isFinal)
            return candidate;
        for (const Request &request : m_requests) {
            if (const Trace meanwhile = traceFollowing(*candidate.analysis, request.url);
                meanwhile.outcome != request.outcome)
                candidate.gaps.insert(request.url, meanwhile.summary());
        }
        return candidate;
    }

    [[nodiscard]] Candidate bestOf(const QList<qsizetype> &left, bool mayReorder) const
    {
        constexpr qsizetype mostTries = 8;
        Candidate best = tryWriting({left.first()});
        if (!mayReorder)
            return best;
        for (const qsizetype index : left.mid(1, mostTries)) {
            if (best.gaps.isEmpty())
                break;
            if (Candidate other = tryWriting({index}); other.gaps.size() < best.gaps.size())
                best = std::move(other);
        }
        return best;
    }

    void order(Stage &stage)
    {
        QList<Ptr<Analysis>> states;
        for (QList<qsizetype> left = std::exchange(stage.objects, {}); !left.isEmpty();) {
            const bool isWhole = m_writes > mostWritesSimulated;
            const Candidate next = isWhole ? tryWriting(left) : bestOf(left, !stage.hosts.isEmpty());
            const QList<qsizetype> taken = isWhole ? left : QList{next.index};
            left.removeIf([&](qsizetype index) { return taken.contains(index); });
            stage.objects += taken;
            m_written += taken;
            states.append(next.analysis);
            for (const auto &[url, answer] : next.gaps.asKeyValueRange()) {
                if (!m_gapUrls.contains(url))
                    m_plan.gaps.append(Phrase::tr("From the step \"%1\" until a later one, %2 gets: %3.")
                                           .arg(m_objects[next.index].describe(), url, answer));
                m_gapUrls.insert(url);
            }
        }
        predict(stage, states);
        m_previous = states.last();
    }

    void predict(Stage &stage, const QList<Ptr<Analysis>> &states) const
    {
        const Analysis &end = *states.last();
        for (const qsizetype index : std::as_const(stage.objects)) {
            const ObjectChange &change = m_objects[index];
            for (const ObjectRef &ref : witnessesOf(end, change)) {
                const SourceStatus *final = statusAtItsController(end, ref);
                const SourceStatus *earlier = statusAtItsController(*m_previous, ref);
                // The controller does not repeat a problem that stays as it was.
                const bool isSilent = !final || final->verdict == Verdict::Ignored
                                      || (earlier && earlier->verdict == final->verdict && !final->isServed()
                                          && final->verdict != Verdict::Failed);
                if (isSilent)
                    continue;
                for (const Ptr<Analysis> &state : states) {
                    if (const SourceStatus *status = statusAtItsController(*state, ref))
                        stage.verdicts[ref].append(status->verdict);
                }
            }
        }
        for (const QString &name : std::as_const(stage.hosts))
            stage.outlines.insert(name, outlineOf(answererOf(end, name).host(name)));
    }

    const QList<ObjectChange> &m_objects;
    const Forecast &m_forecast;
    Ptr<Analysis> m_after;
    Ptr<Analysis> m_previous = m_forecast.before();
    Plan m_plan;
    qsizetype m_writes = 0;
    QList<qsizetype> m_written;
    QList<Request> m_requests;
    QSet<QString> m_gapUrls;
};

} // namespace

QString outlineOf(const Host *host)
{
    if (!host)
        return {};
    QStringList parts{host->owner.toString(), nameOf(host->tls.state)};
    for (const Route &route : host->routes)
        parts << route.path << route.source.toString() << describeAction(route).toString(Language::English);
    return parts.join(u' ');
}

Plan planOf(const QList<ObjectChange> &objects, const Forecast &forecast, const Impact &impact)
{
    return Planner(objects, forecast, impact).run();
}

const SourceStatus *statusAtItsController(const Analysis &selected, const ObjectRef &source)
{
    for (const Analysis *analysis : allAnalyses(selected)) {
        const SourceStatus *status = analysis->status(source);
        if (status && status->verdict != Verdict::Ignored)
            return status;
    }
    return selected.status(source);
}

} // namespace gatehouse
