#include "Access.h"
#include "Analysis.h"
#include "Differences.h"
#include "Documents.h"
#include "Finding.h"
#include "Host.h"
#include "Phrase.h"
#include "Report.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Settings.h"
#include "Shared.h"
#include "State.h"
#include "TenantReport.h"
#include "Together.h"
#include "Transport.h"
#include "Unmodelled.h"
#include "Vcluster.h"
#include "Wording.h"

#include <QByteArray>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

struct CsvRecord {
    QString record;
    QString name;
    QString status;
    QString host;
    QString path;
    QString backend;
    QString endpoints;
    QString expires;
    QString code;
    QString detail;
    QString fix;
};

/// Where a spreadsheet splits at semicolons, a formula could also begin after one of those.
QString csvCell(const QString &text)
{
    static const QRegularExpression formulaStart(uR"((^|;)(?=[\s"]*[-=+@\x{FF0B}\x{FF0D}\x{FF1D}\x{FF20}]))"_s,
                                                 QRegularExpression::UseUnicodePropertiesOption);
    QString cell = printable(text).replace(u'\n', "\\n"_L1);
    cell.replace(formulaStart, u"\\1'"_s);
    return cell.isEmpty() ? cell : u'"' + cell.replace(u'"', "\"\""_L1) + u'"';
}

QByteArray csvLine(const CsvRecord &row)
{
    QStringList cells{row.record,    row.name,    row.status, row.host,   row.path, row.backend,
                      row.endpoints, row.expires, row.code,   row.detail, row.fix};
    std::ranges::transform(cells, cells.begin(), csvCell);
    return cells.join(u',').toUtf8() + "\r\n";
}

QString inEnglish(const Phrase &phrase)
{
    return phrase.toString(Language::English);
}

QList<CsvRecord> csvHeaderRecords(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    const ReportSource &from = report.source;
    const QList<std::pair<QString, QString>> facts{
        {u"time"_s, analysis.clock.now.toUTC().toString(Qt::ISODate)},
        {u"context"_s, from.context},
        {u"word"_s, from.word},
        {u"server"_s, from.server},
        {u"server-verified"_s, from.skipsVerification ? u"false"_s : QString()},
        {u"user"_s, from.user},
        {u"identity"_s, from.identity},
        {u"files"_s, from.files.join(u' ')},
        {u"snapshot-sha256"_s, from.snapshotSha256},
        {u"only-namespaces"_s, report.scope.namespaces.join(u' ')},
        {u"only-host"_s, report.scope.host.value_or(QString())}};
    QList<CsvRecord> rows;
    for (const auto &[name, value] : facts) {
        if (!value.isEmpty())
            rows.append({.record = u"source"_s, .name = name, .detail = value});
    }
    for (const Setting &setting : analysis.settings.values) {
        if (setting.origin != Setting::Origin::Default)
            rows.append({.record = u"setting"_s, .name = setting.name, .detail = setting.value});
    }
    for (const BlindSpot &spot : analysis.state.blindSpots())
        rows.append({.record = u"blind-spot"_s,
                     .name = nameOf(spot.kind),
                     .status = nameOf(spot.reason),
                     .detail = inEnglish(hiddenBecause(analysis.state, spot.kind))});
    for (const UnreadPart &part : analysis.state.unread())
        rows.append({.record = u"blind-spot"_s,
                     .name = part.label(),
                     .status = nameOf(part.reason),
                     .detail = inEnglish(part.describe())});
    for (const UnmodelledPart &part : unmodelledPartsOf(analysis))
        rows.append({.record = u"blind-spot"_s,
                     .name = nameOf(part.kind),
                     .status = notModelledReason,
                     .detail = inEnglish(part.description)});
    return rows;
}

CsvRecord csvRoute(const QString &record, const QString &host, const Route &route)
{
    const QString endpoints =
        route.unlistedBecause().isEmpty() ? QString::number(route.endpoints.size()) : u"unknown"_s;
    return {.record = record,
            .name = route.source.key.toString(),
            .status = nameOf(route.match),
            .host = host,
            .path = route.path,
            .backend = inEnglish(describeAction(route)),
            .endpoints = route.proxies() ? endpoints : QString(),
            .detail = inEnglish(route.health.reason)};
}

CsvRecord csvSource(const SourceStatus &status)
{
    const bool isCertain = status.uncertainBecause.isEmpty();
    return {.record = nameOf(status.object->kind).toLower(),
            .name = status.object->key.toString(),
            .status = nameOf(status.verdict),
            .code = isCertain ? QString() : u"uncertain"_s,
            .detail = inEnglish(isCertain ? status.note : status.uncertainBecause)};
}

void addCsvHost(QList<CsvRecord> &rows, const Analysis &analysis, const Host &host)
{
    const bool namesController = host.controller && shownAnalyses(analysis).size() > 1;
    rows.append({.record = u"host"_s,
                 .name = host.owner.key.toString(),
                 .status = u"tls-"_s + nameOf(host.tls.state),
                 .host = host.name,
                 .code = namesController ? host.controller->key.toString() : QString(),
                 .detail = host.tls.secret ? host.tls.secret->toString() : QString()});
    for (const Route &route : host.routes) {
        rows.append(csvRoute(u"route"_s, host.name, route));
        for (const Route &arm : route.arms)
            rows.append(csvRoute(u"arm"_s, host.name, arm));
        if (const Phrase access = describeAccess(host, route); !access.isEmpty())
            rows.append({.record = u"access"_s,
                         .name = route.source.key.toString(),
                         .host = host.name,
                         .path = route.path,
                         .detail = inEnglish(access)});
    }
}

CsvRecord csvSecret(const SecretStatus &status)
{
    return {.record = u"secret"_s,
            .name = status.key.toString(),
            .status = !status.valid   ? u"unknown"_s
                      : *status.valid ? u"valid"_s
                      : status.secret ? u"invalid"_s
                                      : u"missing"_s,
            .host = status.hosts.join(u' '),
            .expires = status.notAfter().toUTC().toString(Qt::ISODate),
            .detail = inEnglish(status.invalidBecause)};
}

} // namespace

QByteArray toCsv(const Report &report)
{
    QList<CsvRecord> rows = csvHeaderRecords(report);
    for (const SourceStatus *status : report.sources())
        rows.append(csvSource(*status));
    for (const Host *host : report.hosts)
        addCsvHost(rows, *report.analysis, *host);
    for (const Transport *transport : report.transports) {
        CsvRecord &row = rows.emplace_back(csvRoute(u"transport"_s, transport->host, transport->route));
        row.status = nameOf(transport->protocol);
        row.path = QString::number(transport->port);
    }
    for (const Shared<SecretStatus> &status : report.secrets.pointers())
        rows.append(csvSecret(*status));
    for (const HostCopy &copy : hostCopiesIn(report))
        rows.append({.record = u"origin"_s,
                     .name = copy.ref.key.toString(),
                     .code = nameOf(copy.ref.kind),
                     .detail = u"%1 in %2"_s.arg(copy.origin.key.toString(), copy.origin.vcluster)});
    for (const auto &[finding, accepted] : report.findings)
        rows.append({.record = accepted.isEmpty() ? u"finding"_s : u"accepted-finding"_s,
                     .name = finding->subject.key.toString(),
                     .status = nameOf(finding->severity),
                     .host = finding->host.value_or(QString()),
                     .path = finding->path.value_or(QString()),
                     .code = entryOf(finding->code).name,
                     .detail = inEnglish(finding->message()),
                     .fix = accepted.isEmpty() ? inEnglish(finding->fix()) : accepted});

    QByteArray csv = "record,name,status,host,path,backend,endpoints,expires,code,detail,fix\r\n";
    for (const CsvRecord &row : std::as_const(rows))
        csv += csvLine(row);
    return csv;
}

} // namespace gatehouse
