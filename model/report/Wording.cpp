#include "Wording.h"

#include "Backend.h"
#include "CertManager.h"
#include "ControllerHealth.h"
#include "CustomResource.h"
#include "Differences.h"
#include "Impact.h"
#include "Masking.h"
#include "Object.h"
#include "Phrase.h"
#include "Release.h"
#include "Together.h"
#include "Unmodelled.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <iterator>

namespace gatehouse {

QString labelOf(Severity severity)
{
    return severity == Severity::Error     ? Tr::tr("error")
           : severity == Severity::Warning ? Tr::tr("warning")
                                           : Tr::tr("note");
}

QString labelOf(Role role)
{
    switch (role) {
    case Role::Regular:
        return Tr::tr("regular");
    case Role::Master:
        return Tr::tr("master");
    case Role::Minion:
        return Tr::tr("minion");
    }
    Q_UNREACHABLE();
}

QString pathLabel(const Route &route)
{
    if (route.isDefaultBackend)
        return Tr::tr("/ (default backend)");
    switch (route.match) {
    case Match::Exact:
        return u"= "_s + route.path;
    case Match::Regex:
        return u"~ "_s + route.path;
    case Match::CaselessRegex:
        return u"~* "_s + route.path;
    case Match::LongestPrefix:
        return u"^~ "_s + route.path;
    case Match::Prefix:
        break;
    }
    return route.path;
}

QString backendLabel(const IngressBackend &target)
{
    return target.service + u':' + target.port.toString();
}

QString actionLabel(const Route &route)
{
    if (!route.dispatch || route.dispatch->branches.size() == 1)
        return describeAction(route).toString();
    QStringList actions;
    for (const Route *end : route.reachableEnds())
        actions.append(describeAction(*end).toString());
    actions.removeDuplicates();
    return Phrase::list(actions).toString();
}

QString armLabel(const Dispatch &dispatch, qsizetype arm)
{
    const Dispatch::Arm &one = dispatch.arms[arm];
    QStringList parts{dispatch.describeBranch(one.branch).toString()};
    if (dispatch.splits(one.branch))
        parts.append(QString::number(one.weight) + u'%');
    parts.removeAll(QString());
    return parts.join(u", "_s);
}

QString sourceLabel(const ObjectRef &source)
{
    return source.kind == Kind::Ingress ? source.key.toString() : source.toString();
}

QString readyLabel(const Route &route)
{
    if (!route.proxies())
        return {};
    const Backend &backend = *route.backend;
    if (!route.endpointsUnknownBecause.isEmpty())
        return u"?"_s;
    if (!route.expectedFrom.isEmpty())
        return Tr::tr("expected");
    if (route.usesClusterIp)
        return Tr::tr("cluster IP");
    const bool countsPods = backend.members.isEmpty() && backend.service && !backend.service->selector.isEmpty();
    return u"%1/%2"_s.arg(route.endpoints.size())
        .arg(std::max(route.endpoints.size(), countsPods ? backend.pods.size() : backend.members.size()));
}

QString describeProbe(const Probe &probe)
{
    const QString port = probe.port.toString();
    const QString period = QString::number(probe.period);
    switch (probe.type) {
    case Probe::Type::Http:
        return Tr::tr("%1 %2 on port %3, every %4 s").arg(probe.scheme.toUpper(), maskedUrl(probe.path), port, period);
    case Probe::Type::Tcp:
        return Tr::tr("TCP on port %1, every %2 s").arg(port, period);
    case Probe::Type::Grpc:
        return Tr::tr("gRPC on port %1, every %2 s").arg(port, period);
    case Probe::Type::Exec:
        break;
    }
    return Tr::tr("a command, every %1 s").arg(period);
}

QString describeHealthCheck(const Probe &probe)
{
    if (probe.type != Probe::Type::Http)
        return Tr::tr("%1 every %2 s")
            .arg(probe.type == Probe::Type::Tcp ? u"TCP"_s : u"gRPC"_s, QString::number(probe.period));
    return Tr::tr("%1 every %2 s").arg(maskedUrl(probe.path), QString::number(probe.period));
}

QString relativeTime(const QDateTime &moment, const QDateTime &now)
{
    const qint64 minutes = std::abs(now.secsTo(moment)) / 60;
    if (minutes == 0 && moment <= now)
        return Tr::tr("just now");
    const qint64 hours = minutes / 60;
    const Phrase span = hours >= 48  ? Phrase::tr("%n day(s)", nullptr, hours / 24)
                        : hours >= 2 ? Phrase::tr("%n hour(s)", nullptr, hours)
                                     : Phrase::tr("%n minute(s)", nullptr, minutes);
    return (moment > now ? Phrase::tr("in %1") : Phrase::tr("%1 ago")).arg(span).toString();
}

QString tlsLabel(const Analysis &analysis, const Host &host)
{
    if (host.isPassthrough)
        return Tr::tr("TLS passed through");
    const SecretStatus *secret = host.tls.state == TlsState::Serving && host.tls.secret
                                     ? analysisOf(analysis, host).secret(*host.tls.secret)
                                     : nullptr;
    if (!secret || !secret->notAfter().isValid())
        return describeTls(host.tls).toString();
    if (!host.name.isEmpty() && !secret->certificate()->covers(host.name))
        return Tr::tr("TLS, wrong certificate");
    const QDateTime end = secret->notAfter();
    if (const qint64 days = analysis.clock.now.secsTo(end) / std::chrono::seconds(std::chrono::days(1)).count();
        days > 1)
        return Phrase::tr("TLS, %n day(s) left", nullptr, days).toString();
    return (end > analysis.clock.now ? Tr::tr("TLS, expires %1") : Tr::tr("TLS, expired %1"))
        .arg(relativeTime(end, analysis.clock.now));
}

QString controllerLabel(const Analysis &selected, const Host &host)
{
    if (!host.controller || shownAnalyses(selected).size() == 1)
        return {};
    return Tr::tr("controller %1").arg(host.controller->key.toString());
}

QString validityLabel(const SecretStatus &status)
{
    if (!status.valid && status.secret && status.secret->content != Secret::Content::Seen)
        return status.secret->content == Secret::Content::Expected
                   ? Tr::tr("expected from %1").arg(status.secret->madeBy)
                   : Tr::tr("encrypted");
    if (!status.valid)
        return Tr::tr("not visible to you");
    return *status.valid ? Tr::tr("valid") : status.secret ? Tr::tr("invalid") : Tr::tr("missing");
}

QString renewalLabel(const SecretStatus &status, const QDateTime &now)
{
    if (const Ptr<ManagedCertificate> &certificate = status.managedBy) {
        const QString owner = Tr::tr("Certificate %1 of %2").arg(certificate->key.name, certificate->issuer);
        const std::optional<qint64> &time = certificate->renewalTime;
        return time ? Tr::tr("%1, renewal due %2")
                          .arg(owner, relativeTime(QDateTime::fromSecsSinceEpoch(*time).toUTC(), now))
                    : owner;
    }
    const QString name = status.secret ? status.secret->annotations.value(certificateNameAnnotation) : QString();
    return name.isEmpty() ? name : Tr::tr("made for Certificate %1, which is gone or not visible to you").arg(name);
}

QString describeController(const ControllerSettings &settings)
{
    QStringList parts{settings.selected ? settings.selected->workload.toString()
                                        : Tr::tr("none found, settings assumed")};
    if (settings.selected && !settings.selected->version.isEmpty())
        parts.append(Tr::tr("release %1").arg(settings.selected->version));
    parts << (settings.plus ? u"NGINX Plus"_s : Tr::tr("open source NGINX"))
          << Tr::tr("class %1").arg(settings.ingressClass);
    if (settings.release.isOf2019())
        parts.append(Tr::tr("rules of 2019"));
    else if (!settings.releaseAssumedBecause.isEmpty())
        parts.append(Tr::tr("judged as release %1, because %2")
                         .arg(settings.release.name(), settings.releaseAssumedBecause.toString()));
    else if (!settings.selected || settings.selected->version != settings.release.name())
        parts.append(Tr::tr("judged as release %1").arg(settings.release.name()));
    return parts.join(u", "_s);
}

QStringList describeHealthOfController(const Analysis &analysis)
{
    constexpr qsizetype longestValue = 60;
    const ControllerHealth health = healthOfController(analysis);
    QStringList lines;
    if (analysis.settings.selected) {
        lines.append(Tr::tr("Pods: %1").arg(health.describePods().toString()));
        if (!health.addresses.isEmpty())
            lines.append(Tr::tr("Reached at: %1").arg(health.addresses.join(u", "_s)));
        lines.append(Tr::tr("Reloads: %1").arg(health.describeReloads().toString()));
    }
    for (const ControllerHealth::ConfigKey &each : health.configKeys) {
        const QString value = each.value.size() > longestValue ? each.value.left(longestValue) + u'…' : each.value;
        const QString remark = each.describe().toString();
        lines.append(u"ConfigMap %1: %2"_s.arg(each.key, value) + (remark.isEmpty() ? remark : u" (%1)"_s.arg(remark)));
    }
    return lines;
}

namespace {

QList<Phrase> blindSpotsOfState(const State &state)
{
    QList<Phrase> clauses;
    for (const BlindSpot &spot : state.blindSpots()) {
        QStringList visibleIn = spot.visibleIn.values();
        visibleIn.sort();
        if (spot.reason != BlindSpot::Reason::Forbidden)
            clauses.append(hiddenBecause(state, spot.kind));
        else if (visibleIn.isEmpty())
            clauses.append(Phrase::tr("%1 objects are not visible to you").arg(nameOf(spot.kind)));
        else
            clauses.append(
                Phrase::tr("%1 objects are visible to you only in %2").arg(nameOf(spot.kind), visibleIn.join(u", "_s)));
    }
    for (const UnreadPart &part : state.unread())
        clauses.append(part.describe());
    return clauses;
}

QStringList worded(const QList<Phrase> &clauses)
{
    QStringList lines;
    for (const Phrase &clause : clauses)
        lines.append(clause.toString());
    return lines;
}

} // namespace

QList<Phrase> blindSpotsOf(const Analysis &analysis)
{
    QList<Phrase> clauses = blindSpotsOfState(analysis.state);
    for (const UnmodelledPart &part : unmodelledPartsOf(analysis))
        clauses.append(part.description);
    return clauses;
}

QStringList describeBlindSpots(const State &state)
{
    return worded(blindSpotsOfState(state));
}

QStringList describeBlindSpots(const Analysis &analysis)
{
    return worded(blindSpotsOf(analysis));
}

QStringList userNamesOf(const SecretStatus &status)
{
    QStringList names = status.specialRoles;
    std::ranges::transform(status.usedBy, std::back_inserter(names), &ObjectKey::toString);
    std::ranges::transform(status.otherUsers, std::back_inserter(names), &ObjectRef::toString);
    return names;
}

bool mayHaveUnseenUsers(const Analysis &analysis, const SecretStatus &status)
{
    const QString &namespaceName = status.key.namespaceName;
    const auto isHidden = [&](Kind kind) { return !hiddenBecause(analysis.state, kind, namespaceName).isEmpty(); };
    const auto hasOutline = [&](Kind kind) {
        return std::ranges::any_of(analysis.state.in<CustomResource>(namespaceName, kind), &CustomResource::isOutline);
    };
    return std::ranges::any_of(
               std::array{Kind::Ingress, Kind::VirtualServer, Kind::TransportServer, Kind::Policy, Kind::Deployment},
               isHidden)
           || hasOutline(Kind::VirtualServer) || hasOutline(Kind::TransportServer);
}

QString unusedLabel(const Analysis &analysis, const SecretStatus &status)
{
    return mayHaveUnseenUsers(analysis, status) ? Tr::tr("no user that can be seen") : Tr::tr("not in use");
}

QString caveatOf(const Analysis &analysis)
{
    const QList<const Analysis *> shown = shownAnalyses(analysis);
    for (const Code code : {Code::ClassForeign, Code::ControllerDown, Code::ReloadBlocked, Code::ClassMissing}) {
        for (const Analysis *each : shown) {
            if (const auto found = each->firstFinding(code))
                return found->message().toString();
        }
    }
    if (analysis.settings.release.has(Behaviour::ReadsEndpointSlices)
        && analysis.state.hidden(Kind::EndpointSlice) == BlindSpot::Reason::NotServed)
        return Tr::tr(
            "This API server is too old for today's controller; for the controller of 2019, use --rules legacy.");
    if (analysis.state.isIntended() && !analysis.settings.selected && analysis.firstFinding(Code::SecretMissing))
        return Tr::tr(
            "A Secret that these files lack counts as missing. If Secrets are made by hand, say --not-included secrets.");
    return {};
}

QString printable(const QString &text)
{
    const auto steers = [](QChar letter) {
        return (letter.category() == QChar::Other_Control && letter != u'\n')
               || letter.category() == QChar::Other_Format;
    };
    if (std::ranges::none_of(text, steers))
        return text;
    QString safe;
    for (const QChar letter : text)
        safe +=
            steers(letter) ? u"\\u%1"_s.arg(static_cast<uint>(letter.unicode()), 4, 16, QChar(u'0')) : QString(letter);
    return safe;
}

} // namespace gatehouse
