#include "Access.h"
#include "Analysis.h"
#include "Finding.h"
#include "Health.h"
#include "Host.h"
#include "Impact.h"
#include "Object.h"
#include "Phrase.h"
#include "Report.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Settings.h"
#include "Shared.h"
#include "TenantReport.h"
#include "Text.h"
#include "Together.h"
#include "Trace.h"
#include "Wording.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

using Lines = QList<QStringList>;

QString markOf(const Health &health)
{
    switch (health.level) {
    case Health::Level::Ok:
        return u"✓ "_s;
    case Health::Level::Unknown:
        return u"? "_s;
    case Health::Level::Warning:
        return u"! "_s;
    case Health::Level::Error:
        break;
    }
    return u"✕ "_s;
}

void addController(Lines &lines, const Analysis &analysis)
{
    const ControllerSettings &settings = analysis.settings;
    lines.append({Tr::tr("Controller: %1").arg(describeController(settings))});
    for (const Setting &setting : settings.values) {
        if (setting.origin != Setting::Origin::Default)
            lines.append(
                {u"  %1=%2 (%3)"_s.arg(setting.name, setting.value, settings.describeOrigin(setting).toString())});
    }
    for (const QString &line : describeHealthOfController(analysis))
        lines.append({u"  "_s + line});
}

void addHeader(Lines &lines, const Report &report)
{
    const Analysis &analysis = *report.analysis;
    lines.append(
        {Tr::tr("Gatehouse report of %1, %2").arg(describeSource(report.source), utcText(analysis.clock.now))});
    for (const QString &build : report.source.builds)
        lines.append({Tr::tr("Built with: %1").arg(build)});
    if (const QStringList &others = report.source.passedOver; !others.isEmpty())
        lines.append({Phrase::tr("Skipped %n file(s) that hold no manifest or that no kustomization uses: %1", nullptr,
                                 others.size())
                          .arg(Phrase::list(others))
                          .toString()});
    const QList<const Analysis *> shown = shownAnalyses(analysis);
    for (const Analysis *each : shown)
        addController(lines, *each);
    for (const Controller &other : analysis.settings.controllers) {
        if (analysis.settings.isNarrowed && other.ingressClass() != analysis.settings.ingressClass)
            lines.append({Tr::tr("Also here: %1; see it with --ingress-class %2")
                              .arg(other.workload.toString(), other.ingressClass())});
    }
    for (const QString &clause : describeBlindSpots(analysis))
        lines.append({Tr::tr("Blind spot: %1").arg(clause)});
    if (const QString caveat = caveatOf(analysis); !caveat.isEmpty())
        lines << QStringList{{}} << QStringList{Tr::tr("ATTENTION: %1").arg(caveat)};
}

QStringList routeLine(const Route &route, const QString &label, const QString &source)
{
    const Health &health = route.health;
    const QString check =
        route.healthCheck ? Tr::tr("checks %1").arg(describeHealthCheck(*route.healthCheck)) : QString();
    return {markOf(health) + label, source, route.dispatch ? QString() : actionLabel(route), readyLabel(route),
            health.reason.isEmpty() ? check : health.reason.toString()};
}

Lines transportLines(const Report &report)
{
    Lines lines;
    for (const Transport *transport : report.transports) {
        QStringList &line =
            lines.emplace_back(routeLine(transport->route, transport->label(), transport->owner.key.toString()));
        if (transport->tls.state != TlsState::None)
            line.append(describeTls(transport->tls).toString());
    }
    return lines;
}

void addHost(Lines &lines, const Analysis &analysis, const Host &host)
{
    const QString owner = host.isMaster ? Tr::tr("master %1").arg(host.owner.key.toString()) : host.owner.toString();
    QStringList facts{owner, tlsLabel(analysis, host), controllerLabel(analysis, host)};
    facts.removeAll(QString());
    lines.append({markOf(host.health) + u"%1  (%2)"_s.arg(hostLabel(host.name).toString(), facts.join(u"; "_s))});
    const qsizetype firstBranch = lines.size();
    if (!host.isModelled)
        lines.append({u"? "_s + host.health.reason.toString()});
    for (const Route &route : host.routes) {
        QStringList &line = lines.emplace_back(routeLine(route, pathLabel(route), sourceLabel(route.source)));
        if (const Phrase access = describeAccess(host, route); !access.isEmpty())
            line.last() += (line.last().isEmpty() ? QString() : u"; "_s) + Tr::tr("access: %1").arg(access.toString());
        for (qsizetype at = 0; at < std::ssize(route.arms); ++at)
            lines.append(routeLine(route.arms[at], u"  "_s + armLabel(*route.dispatch, at), {}));
    }
    for (const RouteGroup &minion : host.minions()) {
        for (const LostPath &lost : minion.lost)
            lines.append({u"! "_s + lost.path.path, minion.id.source.key.toString(), backendLabel(lost.path.backend),
                          u"-"_s, Tr::tr("lost to %1").arg(lost.winner.toString())});
    }
    for (const ObjectRef &loser : host.losers)
        lines.append({u"! "_s + Tr::tr("(the host)"),
                      sourceLabel(loser),
                      {},
                      u"-"_s,
                      Tr::tr("lost to %1").arg(host.owner.key.toString())});
    for (qsizetype at = firstBranch; at < lines.size(); ++at)
        lines[at].first().prepend(at + 1 < lines.size() ? u"  ├─ "_s : u"  └─ "_s);
}

Lines unservedLines(const Report &report)
{
    Lines lines;
    for (const SourceStatus *status : report.sources()) {
        if (!status->isInForce && !status->otherController) {
            const bool isIngress = status->object->kind == Kind::Ingress;
            const QString role = isIngress ? labelOf(static_cast<const IngressStatus *>(status)->checked->role)
                                           : nameOf(status->object->kind);
            const QString doubt = status->uncertainBecause.isEmpty()
                                      ? QString()
                                      : Tr::tr("Uncertain: %1.").arg(status->uncertainBecause.toString());
            lines.append({u"  "_s + status->object->key.toString(), role, labelOf(status->verdict).toString(),
                          status->note.toString() + doubt});
        }
    }
    return lines;
}

Lines otherControllerLines(const Report &report)
{
    Lines lines;
    for (const SourceStatus *status : report.sources()) {
        if (status->otherController)
            lines.append({u"  ? "_s + sourceLabel(status->ref()), status->otherController->toString()});
    }
    return lines;
}

Lines uncertainLines(const Report &report)
{
    QMap<QString, QStringList> namesByReason;
    for (const SourceStatus *status : report.sources()) {
        if (!status->uncertainBecause.isEmpty())
            namesByReason[status->uncertainBecause.toString()].append(sourceLabel(status->ref()));
    }
    Lines lines;
    for (const auto &[reason, names] : namesByReason.asKeyValueRange())
        lines.append({u"  "_s + Tr::tr("%1, because %2").arg(Phrase::list(names).toString(), reason)});
    return lines;
}

Lines originLines(const Report &report)
{
    Lines lines;
    for (const HostCopy &copy : hostCopiesIn(report))
        lines.append({u"  "_s + copy.ref.toString(), copy.origin.toString()});
    return lines;
}

Lines secretLines(const Report &report)
{
    Lines lines;
    for (const Shared<SecretStatus> &status : report.secrets.pointers()) {
        const QStringList users = userNamesOf(*status);
        const QDateTime end = status->notAfter();
        lines.append({u"  "_s + status->key.toString(), validityLabel(*status),
                      end.isValid() ? Tr::tr("ends %1").arg(relativeTime(end, report.analysis->clock.now)) : QString(),
                      users.isEmpty() ? unusedLabel(*report.analysis, *status)
                                      : Tr::tr("used by %1").arg(Phrase::list(users).toString())});
        if (const QString renewal = renewalLabel(*status, report.analysis->clock.now); !renewal.isEmpty())
            lines.last().append(renewal);
    }
    return lines;
}

Lines findingLines(const Report &report)
{
    Lines lines;
    for (const auto &[finding, accepted] : report.findings) {
        lines.append({u"  %1 [%2] %3"_s.arg(labelOf(finding->severity), entryOf(finding->code).name,
                                            finding->message().toString())});
        lines.append({u"      "_s
                      + (accepted.isEmpty() ? Tr::tr("Fix: %1").arg(finding->fix().toString())
                                            : Tr::tr("Accepted: %1").arg(accepted))});
    }
    return lines;
}

/// On a terminal, a Chinese letter or stop takes two cells.
qsizetype widthOf(const QString &text)
{
    const auto isWide = [](QChar letter) {
        return letter.script() == QChar::Script_Han || letter.row() == 0x30
               || (letter.row() == 0xff && letter.cell() <= 0x60);
    };
    return text.size()
           + std::ranges::count_if(text, [&](QChar letter) { return letter.row() >= 0x2e && isWide(letter); });
}

QString section(const QString &title, const Lines &lines)
{
    return lines.isEmpty() ? QString() : u'\n' + title + u'\n' + alignedText(lines);
}

} // namespace

QString alignedText(const QList<QStringList> &lines)
{
    constexpr qsizetype widestColumn = 48;
    QList<qsizetype> widths;
    for (const QStringList &cells : lines) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (qsizetype at = 0; at + 1 < cells.size(); ++at)
            widths[at] = std::max(widths[at], std::min(widthOf(cells[at]), widestColumn));
    }
    QString text;
    for (const QStringList &cells : lines) {
        QString line;
        for (qsizetype at = 0; at < cells.size(); ++at)
            line += QString(cells[at])
                        .replace(u'\n', "\\n"_L1)
                        .leftJustified(cells.size() > 1 ? widths[at] - widthOf(cells[at]) + cells[at].size() : 0)
                    + u"  "_s;
        while (line.endsWith(u' '))
            line.chop(1);
        text += line + u'\n';
    }
    return text;
}

QString describeUser(const ReportSource &source)
{
    if (source.user.isEmpty() || source.identity.isEmpty() || source.identity == source.user)
        return source.user.isEmpty() ? source.identity : source.user;
    return u"%1 (%2)"_s.arg(source.user, source.identity);
}

QString describeSource(const ReportSource &source)
{
    const QString context = source.word.isEmpty() ? source.context : u"%1 [%2]"_s.arg(source.context, source.word);
    const QString server =
        source.skipsVerification ? Tr::tr("%1, certificate NOT verified").arg(source.server) : source.server;
    const QString origin = source.files.isEmpty()
                               ? Tr::tr("context %1 (%2) as %3").arg(context, server, describeUser(source))
                               : source.files.join(u", "_s);
    return source.snapshotFile.isEmpty() ? origin
                                         : Tr::tr("the snapshot %1, taken %2 of %3")
                                               .arg(source.snapshotFile, utcText(source.snapshotTime), origin);
}

QString describeTotals(const Report &report)
{
    const auto count = [&](Severity severity) {
        return std::ranges::count_if(report.findings, [&](const ReportedFinding &each) {
            return each.finding->severity == severity && each.acceptedBecause.isEmpty();
        });
    };
    return Phrase::tr("%1 served; %2, %3.")
        .arg(Phrase::tr("%n host(s)", nullptr, report.hosts.size()),
             Phrase::tr("%n error(s)", nullptr, count(Severity::Error)),
             Phrase::tr("%n warning(s)", nullptr, count(Severity::Warning)))
        .toString();
}

QString toText(const Report &report)
{
    Lines header;
    addHeader(header, report);
    Lines hosts;
    for (const Host *host : report.hosts)
        addHost(hosts, *report.analysis, *host);
    return alignedText(header) + section(Tr::tr("Routes"), hosts)
           + section(Tr::tr("TCP, UDP and passthrough"), transportLines(report))
           + section(Tr::tr("Not served"), unservedLines(report))
           + section(Tr::tr("Taken by other controllers, and not judged here"), otherControllerLines(report))
           + section(Tr::tr("Uncertain verdicts"), uncertainLines(report))
           + section(Tr::tr("Secrets"), secretLines(report)) + section(Tr::tr("From vclusters"), originLines(report))
           + section(Tr::tr("Findings"), findingLines(report)) + u'\n' + describeTotals(report) + u'\n';
}

QStringList describeSteps(const Trace &trace)
{
    QStringList lines;
    for (const Phrase &step : trace.steps)
        lines.append(u"%1. %2"_s.arg(QString::number(lines.size() + 1), step.toString()));
    for (const Trace &each : trace.alternatives) {
        const QString summary = each.summary().toString();
        lines.append(each.premise.isEmpty() ? Tr::tr("%1% get: %2").arg(QString::number(each.share), summary)
                                            : Tr::tr("If %1: %2").arg(each.premise.toString(), summary));
        for (const QString &line : describeSteps(each))
            lines.append(u"    "_s + line);
    }
    return lines;
}

QString toText(const Trace &trace)
{
    Lines lines;
    for (const QString &line : describeSteps(trace))
        lines.append({line});
    return alignedText(lines) + u'\n' + Tr::tr("Answer: %1").arg(trace.summary().toString()) + u'\n';
}

} // namespace gatehouse
