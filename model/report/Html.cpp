#include "Access.h"
#include "Analysis.h"
#include "Documents.h"
#include "Finding.h"
#include "Health.h"
#include "Host.h"
#include "KeyPair.h"
#include "Phrase.h"
#include "Report.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Settings.h"
#include "Shared.h"
#include "TenantReport.h"
#include "Text.h"
#include "Together.h"
#include "Transport.h"
#include "Verdict.h"
#include "Wording.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace gatehouse {
namespace {

constexpr QLatin1StringView pageStyle{R"(
body { font: 14px/1.45 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.6rem; margin: 0 0 .6rem }
h2 { font-size: 1.15rem; margin: 1.8rem 0 .4rem; break-after: avoid }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #d8dee4 }
td { white-space: pre-wrap; overflow-wrap: break-word; max-width: 30rem }
th { color: #57606a; font-weight: 600 }
tr { break-inside: avoid }
.facts td { max-width: none; overflow-wrap: anywhere }
.facts td:first-child { color: #57606a; width: 12rem }
.error td:first-child, p.error { color: #c62828; font-weight: 600 }
.warning td:first-child, .facts .warning td { color: #8a5700; font-weight: 600 }
@page { size: landscape; margin: 14mm }
@media print { body { font-size: 9pt; margin: 0; max-width: none } }
)"};

struct HtmlRow {
    QStringList cells;
    std::optional<Severity> severity;
};

/// All text that goes into the page goes through here.
QString htmlElement(QLatin1StringView tag, const QString &text)
{
    return u"<%1>%2</%1>"_s.arg(tag, printable(text).toHtmlEscaped());
}

QString htmlRows(const QList<HtmlRow> &rows)
{
    QString html;
    for (const HtmlRow &row : rows) {
        html += row.severity ? u"<tr class=\"%1\">"_s.arg(nameOf(*row.severity)) : u"<tr>"_s;
        for (const QString &cell : row.cells)
            html += htmlElement("td"_L1, cell);
        html += u"</tr>\n"_s;
    }
    return html;
}

QString htmlSection(const QString &title, const QStringList &columns, const QList<HtmlRow> &rows)
{
    QString html = htmlElement("h2"_L1, title) + u'\n';
    if (rows.isEmpty())
        return html + htmlElement("p"_L1, Tr::tr("None.")) + u'\n';
    html += u"<table>\n<thead><tr>"_s;
    for (const QString &column : columns)
        html += htmlElement("th"_L1, column);
    return html + u"</tr></thead>\n"_s + htmlRows(rows) + u"</table>\n"_s;
}

QList<HtmlRow> htmlFacts(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    const ReportSource &from = report.source;
    QStringList controllers;
    QStringList settings;
    const QList<const Analysis *> shown = shownAnalyses(analysis);
    for (const Analysis *each : shown) {
        controllers.append(describeController(each->settings));
        for (const QString &line : describeHealthOfController(*each))
            controllers.append(u"  "_s + line);
        for (const Setting &setting : each->settings.values) {
            if (setting.origin != Setting::Origin::Default)
                settings.append(u"%1=%2 (%3)"_s.arg(setting.name, setting.value,
                                                    each->settings.describeOrigin(setting).toString()));
        }
    }
    const QStringList spots = describeBlindSpots(analysis);
    const QStringList scope = report.scope.namespaces + QStringList{report.scope.host.value_or(QString())};
    QList<HtmlRow> rows{
        {{Tr::tr("Time"), utcText(analysis.clock.now)}},
        {{Tr::tr("Context"), (from.context + u' ' + from.word).trimmed()}},
        {{Tr::tr("Server"), from.server}},
        {{Tr::tr("Verification"),
          from.skipsVerification ? Tr::tr("The server's certificate was NOT verified.") : QString()},
         Severity::Warning},
        {{Tr::tr("User"), describeUser(from)}},
        {{Tr::tr("Files"), from.files.join(u'\n')}},
        {{Tr::tr("Snapshot"), from.snapshotFile.isEmpty()
                                  ? QString()
                                  : Tr::tr("%1, taken %2").arg(from.snapshotFile, utcText(from.snapshotTime))}},
        {{Tr::tr("Its SHA-256"), from.snapshotSha256}},
        {{Tr::tr("Shows only"), scope.join(u' ').trimmed()}, Severity::Warning},
        {{Tr::tr("Controller"), controllers.join(u'\n')}},
        {{Tr::tr("Settings"), settings.isEmpty() ? Tr::tr("All are the defaults.") : settings.join(u'\n')}},
        {{Tr::tr("Blind spots"), spots.isEmpty() ? Tr::tr("None.") : spots.join(u'\n')},
         spots.isEmpty() ? std::nullopt : std::optional(Severity::Warning)},
        {{Tr::tr("Attention"), caveatOf(analysis)}, Severity::Error},
        {{Tr::tr("In sum"), describeTotals(report)}}};
    rows.removeIf([](const HtmlRow &row) { return row.cells.last().isEmpty(); });
    return rows;
}

QList<HtmlRow> htmlFindings(const Report &report)
{
    QList<HtmlRow> rows;
    for (const auto &[finding, accepted] : report.findings)
        rows.append({{labelOf(finding->severity), entryOf(finding->code).name, finding->message().toString(),
                      accepted.isEmpty() ? finding->fix().toString() : Tr::tr("Accepted: %1").arg(accepted)},
                     accepted.isEmpty() ? std::optional(finding->severity) : std::nullopt});
    return rows;
}

HtmlRow htmlHealthRow(const Health &health, const QStringList &cells)
{
    std::optional<Severity> severity;
    if (health.level >= Health::Level::Warning)
        severity = health.level == Health::Level::Error ? Severity::Error : Severity::Warning;
    QString status = health.level == Health::Level::Ok ? Tr::tr("ok") : Tr::tr("not known");
    if (severity)
        status = labelOf(*severity);
    if (!health.reason.isEmpty())
        status += u'\n' + health.reason.toString();
    return {QStringList{status} + cells, severity};
}

QList<HtmlRow> htmlRoutes(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    QList<HtmlRow> rows;
    const auto add = [&rows](const Route &route, const QString &host, const QString &path, const QString &source,
                             const Phrase &access = {}) {
        rows.append(htmlHealthRow(route.health, {host, path, source, route.dispatch ? QString() : actionLabel(route),
                                                 readyLabel(route), access.toString()}));
    };
    for (const Host *host : report.hosts) {
        rows.append(htmlHealthRow(host->health, {hostLabel(host->name).toString(),
                                                 controllerLabel(analysis, *host),
                                                 sourceLabel(host->owner),
                                                 tlsLabel(analysis, *host),
                                                 {},
                                                 {}}));
        for (const Route &route : host->routes) {
            add(route, {}, pathLabel(route), sourceLabel(route.source), describeAccess(*host, route));
            for (qsizetype at = 0; at < std::ssize(route.arms); ++at)
                add(route.arms[at], {}, u"  "_s + armLabel(*route.dispatch, at), {});
        }
    }
    for (const Transport *transport : report.transports)
        add(transport->route, transport->label(), {}, sourceLabel(transport->owner));
    return rows;
}

HtmlRow htmlVerdict(const SourceStatus &status, const QString &role)
{
    const QString doubt = status.uncertainBecause.isEmpty()
                              ? QString()
                              : Tr::tr("Uncertain: %1.").arg(status.uncertainBecause.toString());
    HtmlRow row{{labelOf(status.verdict).toString(), status.object->key.toString(), role,
                 (status.note.toString() + u' ' + doubt).trimmed()}};
    if (status.verdict != Verdict::Accepted && status.verdict != Verdict::Ignored)
        row.severity = status.isServed() ? Severity::Warning : Severity::Error;
    return row;
}

QString htmlVerdicts(const Report &report)
{
    QList<HtmlRow> ingresses;
    for (const IngressStatus *status : report.ingresses)
        ingresses.append(htmlVerdict(*status, labelOf(status->checked->role)));
    QList<HtmlRow> resources;
    for (const ResourceStatus *status : report.resources)
        resources.append(htmlVerdict(*status, nameOf(status->object->kind)));
    QString html = htmlSection(Tr::tr("Ingresses"),
                               {Tr::tr("Verdict"), Tr::tr("Ingress"), Tr::tr("Role"), Tr::tr("Note")}, ingresses);
    if (!resources.isEmpty())
        html += htmlSection(Tr::tr("The controller's own resources"),
                            {Tr::tr("Verdict"), Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Note")}, resources);
    return html;
}

QList<HtmlRow> htmlSecrets(const Report &report)
{
    QList<HtmlRow> rows;
    for (const Shared<SecretStatus> &status : report.secrets.pointers()) {
        const QStringList users = userNamesOf(*status);
        const Certificate *leaf = status->certificate();
        const QString issuance =
            (leaf ? leaf->issuer : QString()) + u'\n' + renewalLabel(*status, report.analysis->clock.now);
        rows.append({{validityLabel(*status), status->key.toString(), leaf ? utcText(status->notAfter()) : QString(),
                      leaf ? leaf->dnsNames.join(u'\n') : QString(), issuance.trimmed(), users.join(u'\n')},
                     status->valid == false ? std::optional(Severity::Error) : std::nullopt});
    }
    return rows;
}

} // namespace

QByteArray toHtml(const Report &report)
{
    const ReportSource &from = report.source;
    const QString title =
        Tr::tr("Gatehouse report of %1").arg(from.context.isEmpty() ? from.files.join(u", "_s) : from.context);
    QString html = uR"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<meta name="generator" content="Gatehouse )" GATEHOUSE_VERSION "\">\n"_s;
    html += htmlElement("title"_L1, title) + u"\n<style>"_s + pageStyle + u"</style>\n</head>\n<body>\n"_s;
    html +=
        htmlElement("h1"_L1, title) + u"\n<table class=\"facts\">\n"_s + htmlRows(htmlFacts(report)) + u"</table>\n"_s;
    html += htmlSection(Tr::tr("Findings"), {Tr::tr("Severity"), Tr::tr("Code"), Tr::tr("Finding"), Tr::tr("Fix")},
                        htmlFindings(report));
    html += htmlSection(Tr::tr("Routes"),
                        {Tr::tr("Status"), Tr::tr("Host"), Tr::tr("Path"), Tr::tr("Source"), Tr::tr("TLS / backend"),
                         Tr::tr("Ready"), Tr::tr("Access")},
                        htmlRoutes(report));
    html += htmlVerdicts(report);
    html += htmlSection(
        Tr::tr("Secrets"),
        {Tr::tr("Validity"), Tr::tr("Secret"), Tr::tr("Expires"), Tr::tr("Names"), Tr::tr("Issuer"), Tr::tr("Used by")},
        htmlSecrets(report));
    QList<HtmlRow> origins;
    for (const HostCopy &copy : hostCopiesIn(report))
        origins.append({{copy.ref.toString(), copy.origin.toString()}});
    if (!origins.isEmpty())
        html += htmlSection(Tr::tr("From vclusters"), {Tr::tr("On the host"), Tr::tr("Origin")}, origins);
    return (html + u"</body>\n</html>\n"_s).toUtf8();
}

} // namespace gatehouse
