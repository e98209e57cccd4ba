#include "Sarif.h"

#include "FaultyField.h"
#include "Places.h"
#include "Wording.h"

#include <QJsonArray>
#include <QMap>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

struct SarifResult {
    QString rule;
    Severity severity = Severity::Error;
    QString text;
    std::optional<WantedField> field;
    QString acceptedBecause;
};

/// In a plain message, square brackets make a link and braces an argument.
QJsonObject sarifMessage(const QString &text)
{
    static const QRegularExpression bracket(uR"(([\\\[\]]))"_s);
    QString plain = printable(text);
    if (plain.contains("]("_L1))
        plain.replace(bracket, uR"(\\1)"_s);
    return {{u"text"_s, plain.replace(u'{', "{{"_L1).replace(u'}', "}}"_L1)}};
}

SarifResult resultOfFinding(const Finding &finding)
{
    return {entryOf(finding.code).name, finding.severity,
            finding.message().toString(Language::English) + u' ' + finding.fix().toString(Language::English),
            faultyFieldOf(finding)};
}

QJsonObject sarifLocation(const std::optional<WantedField> &field, const std::optional<FilePlace> &place)
{
    QJsonObject location;
    if (field)
        location["logicalLocations"_L1] =
            QJsonArray{QJsonObject{{u"fullyQualifiedName"_s, field->object.toString()}, {u"kind"_s, u"resource"_s}}};
    if (!place)
        return location;
    const QString uri = (place->file.startsWith(u'/') ? u"file://"_s : QString())
                        + QString::fromLatin1(QUrl::toPercentEncoding(place->file, "/"));
    location["physicalLocation"_L1] = QJsonObject{{u"artifactLocation"_s, QJsonObject{{u"uri"_s, uri}}},
                                                  {u"region"_s, QJsonObject{{u"startLine"_s, place->line}}}};
    return location;
}

QJsonObject sarifLog(const QList<SarifResult> &results, const Analysis &analysis, const QList<TextFile> &files,
                     const QString &defaultNamespace)
{
    QList<WantedField> wanted;
    for (const SarifResult &result : results)
        wanted.append(result.field.value_or(WantedField()));
    const QList<std::optional<FilePlace>> places = findPlaces(files, defaultNamespace, wanted);
    QStringList ruleIds;
    QJsonArray rules;
    QJsonArray items;
    for (qsizetype at = 0; at < results.size(); ++at) {
        const SarifResult &result = results[at];
        if (!ruleIds.contains(result.rule)) {
            ruleIds.append(result.rule);
            rules.append(QJsonObject{{u"id"_s, result.rule}});
        }
        QJsonObject item{{u"ruleId"_s, result.rule},
                         {u"level"_s, nameOf(result.severity)},
                         {u"message"_s, sarifMessage(result.text)}};
        if (result.field || places[at])
            item["locations"_L1] = QJsonArray{sarifLocation(result.field, places[at])};
        if (!result.acceptedBecause.isEmpty())
            item["suppressions"_L1] =
                QJsonArray{QJsonObject{{u"kind"_s, u"external"_s}, {u"justification"_s, result.acceptedBecause}}};
        items.append(item);
    }
    QJsonArray notifications;
    for (const Phrase &clause : blindSpotsOf(analysis))
        notifications.append(
            QJsonObject{{u"level"_s, u"warning"_s}, {u"message"_s, sarifMessage(clause.toString(Language::English))}});
    const QJsonObject driver{
        {u"name"_s, u"Gatehouse"_s}, {u"version"_s, QLatin1StringView(GATEHOUSE_VERSION)}, {u"rules"_s, rules}};
    const QJsonObject invocation{{u"executionSuccessful"_s, true}, {u"toolExecutionNotifications"_s, notifications}};
    const QJsonObject run{{u"tool"_s, QJsonObject{{u"driver"_s, driver}}},
                          {u"invocations"_s, QJsonArray{invocation}},
                          {u"results"_s, items}};
    return {{u"$schema"_s, u"https://json.schemastore.org/sarif-2.1.0.json"_s},
            {u"version"_s, u"2.1.0"_s},
            {u"runs"_s, QJsonArray{run}}};
}

/// The object that a sentence is about, of those that still exist: one that changes, one whose route does, or the
/// first.
std::optional<WantedField> objectToBlame(const Preview &preview, const QString &sentence)
{
    QList<ObjectRef> written;
    for (const ObjectChange &change : preview.objects) {
        if (change.action == ObjectChange::Action::Create || change.action == ObjectChange::Action::Update)
            written.append(change.ref);
    }
    QList<ObjectRef> candidates = written;
    for (const RouteChange &change : preview.impact.routes) {
        if (change.after)
            candidates.append(change.after->source);
    }
    const auto named = std::ranges::find_if(
        candidates, [&](const ObjectRef &ref) { return sentence.contains(ref.toString() + u' '); });
    if (named != candidates.end())
        return WantedField{*named};
    if (!candidates.isEmpty())
        return WantedField{candidates.first()};
    return preview.objects.isEmpty() ? std::nullopt : std::optional(WantedField{preview.objects.first().ref});
}

} // namespace

QJsonObject toSarif(const Report &report, const QList<TextFile> &files, const QString &defaultNamespace)
{
    QList<SarifResult> results;
    for (const ReportedFinding &reported : report.findings)
        results.emplace_back(resultOfFinding(*reported.finding)).acceptedBecause = reported.acceptedBecause;
    return sarifLog(results, *report.analysis, files, defaultNamespace);
}

QJsonObject toSarif(const Preview &preview, const QList<TextFile> &files, const QString &defaultNamespace)
{
    QList<SarifResult> results;
    const auto addRisks = [&](const QString &rule, Severity severity, const QList<Phrase> &sentences) {
        for (const Phrase &sentence : sentences) {
            const QString text = sentence.toString(Language::English);
            results.append({rule, severity, text, objectToBlame(preview, text)});
        }
    };
    addRisks(u"disruptive"_s, Severity::Error, preview.impact.disruptions);
    addRisks(u"uncertain"_s, Severity::Warning, preview.impact.uncertainties);
    for (const Finding &finding : preview.impact.addedFindings)
        results.append(resultOfFinding(finding));
    return sarifLog(results, *preview.impact.after, files, defaultNamespace);
}

} // namespace gatehouse
