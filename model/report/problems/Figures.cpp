#include "Figures.h"

#include "ControllerHealth.h"
#include "Problems.h"
#include "Together.h"
#include "Wording.h"

#include <QSet>

namespace gatehouse {
namespace {

void countRoutes(Figures &figures, const Report &report)
{
    // An error without a reason is a finding's, such as a lost protection, and stops no request.
    const auto count = [&figures](const Health &health) {
        const bool fails = health.level >= Health::Level::Warning && !health.reason.isEmpty();
        ++figures.routes;
        figures.failingRoutes += fails ? 1 : 0;
        figures.unjudgedRoutes += health.level == Health::Level::Unknown ? 1 : 0;
        return health.level == Health::Level::Error;
    };
    figures.hosts = report.hosts.size();
    for (const Host *host : report.hosts) {
        bool hasError = host->health.level == Health::Level::Error;
        for (const Route &route : host->routes)
            hasError = count(route.health) || hasError;
        figures.hostsWithErrors += hasError ? 1 : 0;
    }
    for (const Transport *transport : report.transports)
        count(transport->route.health);
    for (const SourceStatus *status : report.sources())
        figures.unservedSources += !status->isServed() && status->verdict != Verdict::Ignored ? 1 : 0;
}

void countCertificates(Figures &figures, const Report &report)
{
    QSet<ObjectKey> faulty;
    for (const ReportedFinding &each : report.findings) {
        const ObjectRef cause = causeOf(*each.finding);
        if (cause.kind == Kind::Secret && each.finding->severity == Severity::Error)
            faulty.insert(cause.key);
        figures.expiresSoon = figures.expiresSoon || each.finding->code == Code::CertExpiring;
    }
    for (const SecretStatus &secret : report.secrets) {
        const bool isForPort = std::ranges::any_of(
            secret.otherUsers, [](const ObjectRef &user) { return user.kind == Kind::TransportServer; });
        if (!secret.isInUse() || (secret.hosts.isEmpty() && !secret.certificate() && !isForPort))
            continue;
        ++figures.certificates;
        figures.badCertificates += faulty.contains(secret.key) || secret.valid == false ? 1 : 0;
        figures.unjudgedCertificates += secret.valid ? 0 : 1;
        const QDateTime end = secret.notAfter();
        if (end > report.analysis->clock.now && (!figures.nextExpiry.isValid() || end < figures.nextExpiry))
            figures.nextExpiry = end;
    }
}

void countControllers(Figures &figures, const Analysis &selected)
{
    for (const Analysis *analysis : shownAnalyses(selected)) {
        figures.areReloadsBlocked = figures.areReloadsBlocked || analysis->firstFinding(Code::ReloadBlocked);
        if (!analysis->settings.selected)
            continue;
        const ControllerHealth health = healthOfController(*analysis);
        ++figures.controllers;
        figures.controllerPods += health.pods.size();
        figures.readyControllerPods += health.readyPods();
        figures.isAnyControllerDown = figures.isAnyControllerDown || analysis->settings.isDown();
        if (!health.podsUnknownBecause.isEmpty() || health.pods.isEmpty())
            figures.areControllerPodsKnown = false;
    }
}

} // namespace

Figures figuresOf(const Report &report)
{
    Figures figures{.hasBlindSpots = !blindSpotsOf(*report.analysis).isEmpty()};
    countRoutes(figures, report);
    countCertificates(figures, report);
    countControllers(figures, *report.analysis);
    return figures;
}

} // namespace gatehouse
