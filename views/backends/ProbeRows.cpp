#include "ProbeRows.h"

#include "Analysis.h"
#include "Backend.h"
#include "Explanation.h"
#include "Finding.h"
#include "Host.h"
#include "Kind.h"
#include "Masking.h"
#include "Pod.h"
#include "Ptr.h"
#include "Route.h"
#include "Row.h"
#include "Shared.h"
#include "Status.h"
#include "Together.h"
#include "Tr.h"
#include "Wording.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

QList<Finding> healthFindings(const Analysis &analysis, const Host &host, const Route &route)
{
    QList<Finding> findings = analysisOf(analysis, host).findingsOn(host, route);
    findings.removeIf([](const Finding &finding) {
        return finding.code != Code::HealthCheckMissing && finding.code != Code::HealthCheckPort;
    });
    return findings;
}

void addProbeFacts(Explanation &why, const Probe &probe)
{
    why.fact(Tr::tr("Interval"), Tr::tr("%1 s").arg(probe.period))
        .fact(Tr::tr("Timeout"), Tr::tr("%1 s").arg(probe.timeout));
    why.fact(Tr::tr("Fails after"), QString::number(probe.failures))
        .fact(Tr::tr("Passes after"), QString::number(probe.successes));
    QStringList names;
    std::ranges::transform(probe.headers, std::back_inserter(names), &HttpHeader::name);
    why.fact(Tr::tr("Headers"), names.join(u", "_s));
}

Row backendRow(const Shared<Backend> &backend)
{
    const QString name = backend->name();
    const auto explain = [backend, name] {
        Explanation why{name};
        why.say(
            backend->probeUnusableBecause.isEmpty() ? Tr::tr(
                "NGINX Plus can make a health check of this readiness probe, for each Ingress that asks for one.")
                                                    : Tr::tr("NGINX Plus can make no health check here, because %1.")
                                                          .arg(backend->probeUnusableBecause.toString()));
        why.fact(Tr::tr("Pod"), backend->probedPod ? backend->probedPod->key.name : QString())
            .fact(Tr::tr("Container"), backend->probedContainer);
        if (backend->probe)
            addProbeFacts(why.fact(Tr::tr("Probe"), describeProbe(*backend->probe)), *backend->probe);
        return why.link({Kind::Service, backend->serviceKey});
    };
    if (backend->isProbeHidden)
        return {name, Status::Unknown, {name, backend->probeUnusableBecause.toString()}, explain};
    if (!backend->probedPod)
        return {name, Status::Inactive, {name, backend->probeUnusableBecause.toString()}, explain};
    return {name,
            backend->probe ? Status::Ok : Status::Inactive,
            {name, backend->probe ? describeProbe(*backend->probe) : Tr::tr("no readiness probe")},
            explain};
}

QString describeCheck(const Route &route)
{
    if (route.healthCheck && route.declared)
        return Tr::tr("NGINX Plus runs the health check of the upstream %1: %2.")
            .arg(route.declared->name, describeHealthCheck(*route.healthCheck));
    if (route.healthCheck)
        return Tr::tr("NGINX Plus asks each endpoint for %1 over %2, on the port that takes the traffic.")
            .arg(maskedUrl(route.healthCheck->path), route.healthCheck->scheme.toUpper());
    const bool isHidden = route.backend->isProbeHidden && route.asksForHealthCheck;
    return (isHidden ? Tr::tr("not known: %1") : Tr::tr("There is no health check, because %1."))
        .arg(route.noHealthCheckBecause.toString());
}

Row checkRow(const Ptr<Analysis> &analysis, const Host &host, const Route &route)
{
    const QString name = hostLabel(host.name).toString() + u' ' + pathLabel(route);
    const auto explain = [analysis, &host, &route, name] {
        Explanation why{.title = name,
                        .object = route.source,
                        .host = host.name,
                        .controller = host.controller,
                        .route = route.id()};
        why.say(describeCheck(route));
        if (route.healthCheck)
            addProbeFacts(why, *route.healthCheck);
        return why.add(healthFindings(*analysis, host, route)).link(route.source);
    };
    const QList<Finding> findings = healthFindings(*analysis, host, route);
    const bool isHidden = route.backend->isProbeHidden && route.asksForHealthCheck;
    const Status status = isHidden                                   ? Status::Unknown
                          : findings.isEmpty() && !route.healthCheck ? Status::Inactive
                                                                     : statusOf(findings);
    const QString check =
        route.healthCheck
            ? describeHealthCheck(*route.healthCheck)
            : (isHidden ? Tr::tr("not known: %1") : Tr::tr("none: %1")).arg(route.noHealthCheckBecause.toString());
    return {.key = name,
            .status = status,
            .cells = {name, check},
            .explain = explain,
            .keywords = host.name + route.path + u' ' + route.source.key.toString()};
}

} // namespace

QList<Row> probeRows(const Report &report)
{
    QHash<const Backend *, Row> byBackend;
    for (const Host *host : report.hosts) {
        for (const Route &route : host->routes) {
            QSet<const Backend *> listed;
            for (const Route *end : route.proxyingEnds()) {
                const Backend *backend = end->backend.get();
                if (!byBackend.contains(backend))
                    byBackend.insert(backend, backendRow(end->backend));
                if ((end->asksForHealthCheck || !report.isForCounting) && !listed.contains(backend))
                    byBackend[backend].children.append(checkRow(report.analysis, *host, *end));
                if (route.dispatch)
                    listed.insert(backend);
            }
        }
    }
    QList<Row> rows = byBackend.values();
    std::ranges::sort(rows, std::less(), &Row::key);
    return problemsFirst(std::move(rows));
}

} // namespace gatehouse
