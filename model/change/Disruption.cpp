#include "Impact.h"
#include "Samples.h"

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

bool isHarm(const Analysis &analysis, const Trace &before, Trace after)
{
    if (before.outcome != Outcome::Proxied && !(before.outcome == Outcome::Unauthorized && before.ingress))
        return false;
    // A client follows a redirect, such as the one that comes with new TLS.
    if (after.outcome == Outcome::Redirect)
        after = traceUrl(analysis, QString::fromUtf8(*after.redirect));
    return after.outcome != Outcome::Unknown && (after.outcome != before.outcome || after.ingress != before.ingress);
}

/// Harm that no sample may show: behind a pattern, a login, a Policy or a snippet.
std::optional<Phrase> structuralHarm(const Impact &impact, const RouteChange &change, bool wasReached)
{
    const Route *before = change.before;
    const Route *after = change.after;
    if (!before || (before->endpoints.isEmpty() && before->endpointsUnknownBecause.isEmpty()))
        return std::nullopt;
    if (!after)
        return wasReached ? std::nullopt : std::optional(Phrase::tr("is no longer served"));
    if (after->ingress() != before->ingress())
        return Phrase::tr("goes to Ingress %1").arg(after->ingress().toString());
    if (after->endpoints.isEmpty() && after->endpointsUnknownBecause.isEmpty() && !before->endpoints.isEmpty())
        return Phrase::tr("has no endpoints left");
    const Host &oldHost = *impact.before->host(change.host);
    const Host &newHost = *impact.after->host(change.host);
    if (oldHost.tls.state == TlsState::Serving
        && (newHost.tls.state == TlsState::None || newHost.tls.state == TlsState::HandshakeRejected))
        return Phrase::tr("loses its TLS");
    const PolicyEffect oldPolicy = std::max(oldHost.policy, before->policy);
    const PolicyEffect newPolicy = std::max(newHost.policy, after->policy);
    if (oldPolicy != newPolicy && oldPolicy != PolicyEffect::Broken)
        return Phrase::tr("lets other clients in, or keeps others out");
    return std::nullopt;
}

void addOnce(QList<Phrase> &phrases, const Phrase &phrase)
{
    if (!phrase.isEmpty() && !phrases.contains(phrase))
        phrases.append(phrase);
}

/// Kubernetes publishes endpoints for any numeric targetPort, whether or not something listens there.
Phrase doubtOfPort(const RouteChange &change)
{
    const auto isDeclared = [](const Backend &backend) {
        const auto declares = [&](const Container &container) {
            return std::ranges::find(container.ports, backend.targetPort, &ContainerPort::number)
                   != container.ports.end();
        };
        return std::ranges::any_of(backend.pods,
                                   [&](const Ptr<Pod> &pod) { return std::ranges::any_of(pod->containers, declares); });
    };
    if (!change.before || !change.after)
        return {};
    const Backend &now = *change.after->backend;
    if (now.targetPort == 0 || now.servers.isEmpty() || now.pods.isEmpty() || now.service->selector.isEmpty()
        || isDeclared(now) || !isDeclared(*change.before->backend))
        return {};
    return Phrase::tr(
               "No container behind Service %1 declares the port %2. Unless one listens there, requests get 502.")
        .arg(now.serviceKey.toString(), Phrase::number(now.targetPort));
}

void judgeRoute(Impact &impact, RouteChange &change)
{
    QStringList urls;
    if (change.before)
        urls += sampleUrls(*impact.before->host(change.host), *change.before);
    if (change.after)
        urls += sampleUrls(*impact.after->host(change.host), *change.after);
    urls.removeDuplicates();
    addOnce(impact.uncertainties, doubtOfPort(change));
    bool wasReached = false;
    for (const QString &url : std::as_const(urls)) {
        const Trace before = traceUrl(*impact.before, url);
        const Trace after = traceUrl(*impact.after, url);
        wasReached = wasReached || (change.before && !change.before->isRegex() && before.outcome == Outcome::Proxied);
        change.isHarmful = isHarm(*impact.after, before, after);
        if (change.isHarmful || change.sampleUrl.isEmpty()) {
            change.sampleUrl = url;
            change.answerBefore = before.summary();
            change.answerAfter = after.summary();
        }
        if (change.isHarmful) {
            impact.disruptions.append(
                Phrase::tr("%1 of Ingress %2 goes from \"%3\" to \"%4\".")
                    .arg(url, before.ingress->toString(), change.answerBefore, change.answerAfter));
            return;
        }
        if (after.outcome == Outcome::Unknown && before.outcome != Outcome::Unknown && before.ingress)
            addOnce(impact.uncertainties, after.steps.value(after.steps.size() - 1));
    }
    if (const auto harm = structuralHarm(impact, change, wasReached)) {
        change.isHarmful = true;
        impact.disruptions.append(Phrase::tr("%1 of Ingress %2 %3.")
                                      .arg(change.host + change.path, change.before->ingress().toString(), *harm));
    }
}

/// A change of a host's TLS touches routes that stay the same themselves.
void judgeUnchangedRoutes(Impact &impact, const HostChange &host)
{
    if (!host.before || !host.after)
        return;
    QSet<const Route *> judged;
    for (const RouteChange &change : std::as_const(impact.routes))
        judged.insert(change.before);
    for (const Route &route : host.before->routes) {
        const auto same = std::ranges::find_if(host.after->routes, [&](const Route &other) {
            return other.path == route.path && other.match == route.match;
        });
        if (RouteChange change{host.host, route.path, &route, same == host.after->routes.end() ? nullptr : &*same};
            !judged.contains(&route))
            judgeRoute(impact, change);
    }
}

void judgeFindings(Impact &impact)
{
    constexpr std::array stopsNginx{Code::ReloadBlocked, Code::ConfigRefused, Code::ClassMissing};
    constexpr std::array stopsClients{Code::CertExpired,   Code::CertNotYetValid, Code::CertHostMismatch,
                                      Code::SecretMissing, Code::SecretWrongType, Code::SecretInvalid};
    const auto isAmong = [](const auto &codes, const Finding &finding) {
        return std::ranges::find(codes, finding.code) != codes.end();
    };
    for (const Finding &finding : std::as_const(impact.addedFindings)) {
        const SecretStatus *secret =
            finding.subject.kind == Kind::Secret ? impact.after->secret(finding.subject.key) : nullptr;
        const QStringList hosts = finding.host ? QStringList{*finding.host} : secret ? secret->hosts : QStringList();
        const bool wasServed =
            std::ranges::any_of(hosts, [&](const QString &name) { return impact.before->host(name) != nullptr; });
        const bool isNewIngress = finding.subject.kind == Kind::Ingress && !impact.before->ingress(finding.subject.key);
        if (isAmong(stopsNginx, finding) || (isAmong(stopsClients, finding) && wasServed && !isNewIngress))
            addOnce(impact.disruptions, finding.message());

        const auto isUnborn = [&](const ObjectRef &ref) {
            return ref.kind == Kind::Ingress && !impact.before->ingress(ref.key);
        };
        const bool isRace = (finding.code == Code::HostTaken || finding.code == Code::PathTaken)
                            && isUnborn(finding.subject) && isUnborn(finding.related.first());
        if (isRace) {
            addOnce(impact.uncertainties,
                    Phrase::tr("%1 and %2 are both new and compete; within one second, chance decides.")
                        .arg(finding.related.first().toString(), finding.subject.toString()));
        }
    }
}

bool hasRunningController(const Analysis &analysis)
{
    return std::ranges::any_of(analysis.settings.controllers, [&](const Controller &controller) {
        const auto workload = analysis.state.find<Workload>(controller.workload.key, controller.workload.kind);
        return workload && controller.ingressClass() == analysis.settings.ingressClass
               && (workload->kind == Kind::DaemonSet || workload->replicas > 0);
    });
}

void judgeController(Impact &impact)
{
    if (!impact.before->hosts.isEmpty() && hasRunningController(*impact.before) && !hasRunningController(*impact.after))
        impact.disruptions.prepend(Phrase::tr("No controller of the class %1 is left running, so every host goes down.")
                                       .arg(impact.before->settings.ingressClass));
}

void judgeBlindSpots(Impact &impact)
{
    const auto add = [&](const Phrase &because) {
        if (!because.isEmpty())
            addOnce(impact.uncertainties, Phrase::tr("Part of the effect is hidden: %1.").arg(because));
    };
    add(hiddenBecause(impact.after->state, Kind::Ingress));
    for (const RouteChange &change : std::as_const(impact.routes))
        add(change.after ? change.after->endpointsUnknownBecause : Phrase());
    for (const IngressStatus &status : impact.after->ingresses) {
        const IngressStatus *old = impact.before->ingress(status.checked->key());
        if (!old || old->checked->source != status.checked->source)
            add(status.uncertainBecause);
    }
}

} // namespace

void judgeDisruption(Impact &impact)
{
    for (RouteChange &change : impact.routes)
        judgeRoute(impact, change);
    for (const HostChange &host : std::as_const(impact.hosts))
        judgeUnchangedRoutes(impact, host);
    judgeFindings(impact);
    judgeController(impact);
    judgeBlindSpots(impact);
}

} // namespace gatehouse
