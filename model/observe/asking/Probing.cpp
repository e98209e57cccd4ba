#include "Probing.h"

#include "ControllerPods.h"
#include "Errands.h"
#include "ExplainedTrace.h"
#include "LabelSelector.h"
#include "LocationChoice.h"
#include "LocationIndex.h"
#include "PlusHealth.h"
#include "ProbeSending.h"
#include "Together.h"

#include <QSet>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

constexpr qsizetype mostProbedPods = 50;

void addEndsOf(const Trace &answer, QList<const Route *> &routes)
{
    if (answer.route)
        routes += answer.route->proxyingEnds();
    for (const Trace &alternative : answer.alternatives)
        addEndsOf(alternative, routes);
}

/// Plans a run: a result for each probe that is to be sent, and the errand that fills it in.
class ProbePlanner
{
public:
    ProbePlanner(ApiClient &client, QObject *owner) : m_client(client), m_owner(owner) {}

    void addBackend(const Backend &backend, const QList<const Route *> &routes)
    {
        const QList<Ptr<Pod>> pods = boundedPods(backend.pods, backend.name(), backend.unknownBecause);
        for (const Ptr<Pod> &pod : pods) {
            addKubeletProbes(*pod, backend.probedContainer, backend.name());
            addPlusChecks(*pod, backend, routes);
        }
    }

    void addService(const State &state, const Service &service)
    {
        QList<Ptr<Pod>> selected = state.in<Pod>(service.key.namespaceName);
        selected.removeIf(
            [&](const Ptr<Pod> &pod) { return service.selector.isEmpty() || !selects(service.selector, pod->labels); });
        const QString name = service.key.toString();
        for (const Ptr<Pod> &pod :
             boundedPods(selected, name, hiddenBecause(state, Kind::Pod, service.key.namespaceName)))
            addKubeletProbes(*pod, {}, name);
    }

    const std::shared_ptr<ProbeRun> run = std::make_shared<ProbeRun>();
    QList<Errand> errands;

private:
    QList<Ptr<Pod>> boundedPods(QList<Ptr<Pod>> pods, const QString &name, const Phrase &hidden)
    {
        pods.removeIf([](const Ptr<Pod> &pod) { return pod->finished; });
        if (pods.isEmpty() && !hidden.isEmpty())
            run->notes.append(Phrase::tr("The pods of %1 are not known, because %2.").arg(name, hidden));
        else if (pods.isEmpty())
            run->notes.append(Phrase::tr("%1 has no pod to probe.").arg(name));
        else if (pods.size() > mostProbedPods)
            run->notes.append(Phrase::tr("Only %1 of the %2 pods of %3 were probed, first those that are not Ready.")
                                  .arg(Phrase::number(mostProbedPods), Phrase::number(pods.size()), name));
        std::ranges::stable_sort(pods, std::less(), &Pod::ready);
        return pods.mid(0, mostProbedPods);
    }

    /// That of the container that takes the traffic, or where that is not known all that the pod has.
    void addKubeletProbes(const Pod &pod, const QString &containerName, const QString &backend)
    {
        const ProbeResult blank{.pod = pod.key, .backend = backend};
        const qsizetype before = run->results.size();
        for (const Container &container : pod.containers) {
            if (container.readiness && (containerName.isEmpty() || container.name == containerName))
                add(blank, pod,
                    std::bind_front(sendKubeletProbe, std::ref(m_client), pod, *container.readiness, m_owner));
        }
        if (run->results.size() == before)
            addUnobserved(blank, Phrase::tr("it has no readiness probe"));
    }

    void addPlusChecks(const Pod &pod, const Backend &backend, const QList<const Route *> &routes)
    {
        QList<const Route *> checked = routes;
        checked.removeIf([](const Route *route) { return !route->healthCheck; });
        const ProbeResult blank{.pod = pod.key,
                                .form = ProbeResult::Form::NginxPlus,
                                .backend = backend.name(),
                                .isInForce = !checked.isEmpty()};
        const auto addCheck = [&](const Route &route, const Probe &probe) {
            const int port =
                route.declared && route.healthCheck && probe.port.number != 0 ? probe.port.number : backend.targetPort;
            const PlusCheck check{probe, route.upstream, port,
                                  route.declared ? route.declared->healthyStatuses : QString()};
            add(blank, pod, std::bind_front(sendPlusCheck, std::ref(m_client), pod.key, check, m_owner));
        };
        // Routes differ only in the name of their upstream, unless they declare a check of their own.
        QList<Probe> sent;
        for (const Route *route : std::as_const(checked)) {
            if (!sent.contains(*route->healthCheck))
                addCheck(*route, sent.emplace_back(*route->healthCheck));
        }
        if (checked.isEmpty() && backend.probe && backend.probeUnusableBecause.isEmpty() && backend.targetPort != 0)
            addCheck(*routes.first(), *backend.probe);
    }

    void addUnobserved(ProbeResult result, const Phrase &because)
    {
        result.time = QDateTime::currentDateTimeUtc();
        result.reason = because;
        run->results.append(result);
    }

    void add(const ProbeResult &blank, const Pod &pod, const std::function<void(const ProbeCallback &)> &send)
    {
        if (pod.ip.isEmpty()) {
            addUnobserved(blank, Phrase::tr("the pod has not started"));
            return;
        }
        errands.append([shared = run, at = run->results.size(), send](const std::function<void()> &over) {
            send([shared, at, over](const ProbeVerdict &verdict) {
                ProbeResult &result = shared->results[at];
                result.passed = verdict.passed;
                result.reason = verdict.reason;
                result.time = QDateTime::currentDateTimeUtc();
                if (verdict.answer && verdict.answer->status != 0)
                    result.status = verdict.answer->status;
                if (verdict.answer && verdict.answer->took.count() > 0)
                    result.took = verdict.answer->took;
                over();
            });
        });
        run->results.append(blank);
    }

    ApiClient &m_client;
    QObject *m_owner;
};

} // namespace

bool PeerHealth::isDown() const
{
    return state == "unhealthy"_L1 || state == "unavail"_L1 || state == "down"_L1;
}

bool ProbeRun::hasFailure() const
{
    return std::ranges::any_of(results, [](const ProbeResult &each) { return each.isInForce && each.passed == false; })
           || std::ranges::any_of(peers, &PeerHealth::isDown);
}

bool ProbeRun::hasObserved() const
{
    return std::ranges::any_of(results, [](const ProbeResult &each) { return each.passed.has_value(); });
}

Result<ProbeTargets> ProbeTargets::ofRequest(const Ptr<Analysis> &analysis, const HttpRequest &request)
{
    ProbeTargets targets{analysis};
    const Trace answer = trace(*analysis, request);
    addEndsOf(answer, targets.routes);
    // A redirect to HTTPS or a login comes before the location, and does not change which one it is.
    if (const Host *host = answer.server; targets.routes.isEmpty() && host && request.uri()) {
        LocationIndex<Route> locations(host->routes.pointers());
        if (const Route *route = chooseLocation(locations, *request.uri()).route)
            targets.routes = route->proxyingEnds();
    }
    if (targets.routes.isEmpty())
        return failure(Error::NotFound,
                       Tr::tr("This URL leads to no backend. Its answer is: %1.").arg(answer.summary().toString()));
    return targets;
}

Result<ProbeTargets> ProbeTargets::ofService(const Ptr<Analysis> &analysis, const ObjectKey &service)
{
    if (!analysis->state.find<Service>(service)) {
        const Phrase hidden = hiddenBecause(analysis->state, Kind::Service, service.namespaceName);
        return failure(Error::NotFound,
                       hidden.isEmpty()
                           ? Tr::tr("There is no Service %1.").arg(service.toString())
                           : Tr::tr("Service %1 is not known, because %2.").arg(service.toString(), hidden.toString()));
    }
    ProbeTargets targets{analysis};
    for (const Analysis *each : shownAnalyses(*analysis)) {
        for (const auto &[host, route] : each->routesTo(service))
            targets.routes.append(route);
    }
    if (targets.routes.isEmpty())
        targets.unroutedService = service;
    return targets;
}

void runProbes(const Session &session, const ProbeTargets &targets, QObject *owner, const Callback<ProbeRun> &done)
{
    if (const auto allowed = checkMayAskPods(session); !allowed) {
        done(failure(allowed));
        return;
    }
    ApiClient &client = session.requests()->client();
    ProbePlanner planner(client, owner);
    QMap<QString, QList<const Route *>> byBackend;
    for (const Route *route : targets.routes)
        byBackend[route->backend->name()].append(route);
    for (const QList<const Route *> &routes : std::as_const(byBackend))
        planner.addBackend(*routes.first()->backend, routes);
    if (const State &state = targets.analysis->state; targets.unroutedService)
        planner.addService(state, *state.find<Service>(*targets.unroutedService));

    const std::shared_ptr<ProbeRun> run = planner.run;
    planner.errands.append([&client, targets, owner, run](const std::function<void()> &over) {
        askPlusHealth(client, targets, owner, [run, over](const QList<PeerHealth> &peers) {
            run->peers = peers;
            over();
        });
    });
    runErrands(planner.errands, owner, [run, done] { done(*run); });
}

} // namespace gatehouse
