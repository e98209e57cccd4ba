#include "ProblemRows.h"

#include "Problems.h"
#include "Tr.h"
#include "Wording.h"

namespace gatehouse {
namespace {

Explanation explainFindings(const QList<Finding> &findings, const ObjectRef &cause, bool causeExists)
{
    const Finding &first = findings.first();
    Explanation why{cause.toString()};
    why.object = causeExists ? cause : first.subject;
    why.host = first.host;
    if (first.host && first.path)
        why.route = RouteId{first.subject, *first.path};
    return why.link(first.subject).link(cause).add(findings);
}

/// The long kinds go by kubectl's short names, so that the name stays in sight.
QString briefly(const ObjectRef &ref)
{
    static const QMap<Kind, QString> names{{Kind::VirtualServer, u"vs"_s},
                                           {Kind::VirtualServerRoute, u"vsr"_s},
                                           {Kind::TransportServer, u"ts"_s},
                                           {Kind::ReplicationController, u"rc"_s}};
    return names.contains(ref.kind) ? names[ref.kind] + u' ' + ref.key.toString() : ref.toString();
}

QString placeOf(const Finding &finding)
{
    return finding.host ? hostLabel(*finding.host).toString() + finding.path.value_or(QString()) : QString();
}

/// Invalid where it began before the watch did, and nothing tells when.
QDateTime beginningOf(const Problem &problem, const Analysis &analysis, const ChangeLog &log)
{
    const SecretStatus *secret =
        problem.findings.first()->code == Code::CertExpired ? analysis.secret(problem.cause.key) : nullptr;
    if (secret)
        return secret->notAfter();
    QDateTime earliest;
    for (const Finding *finding : problem.findings) {
        const std::optional<ChangeLog::Onset> onset = log.onsetOf(*finding);
        if (!onset || onset->change == 0)
            return {};
        earliest = earliest.isValid() ? std::min(earliest, onset->time) : onset->time;
    }
    return earliest;
}

QString sinceCell(const Problem &problem, const Report &report, const ChangeLog &log, const QDateTime &beginning)
{
    if (beginning.isValid())
        return relativeTime(beginning, std::max(beginning, report.analysis->clock.now));
    const bool isLive = report.source.files.isEmpty() && report.source.snapshotFile.isEmpty();
    const bool wasThere =
        std::ranges::any_of(problem.findings, [&log](const Finding *each) { return !log.onsetOf(*each); });
    if (!isLive || !wasThere || !log.since().isValid())
        return {};
    const bool isToday = log.since().toUTC().date() == report.analysis->clock.now.toUTC().date();
    return Tr::tr("before %1").arg(isToday ? log.since().toUTC().toString(u"HH:mm 'UTC'") : utcText(log.since()));
}

Row problemRow(const Problem &problem, const Report &report, const ChangeLog &log)
{
    constexpr qsizetype mostExplained = 4;
    constexpr qsizetype mostChildren = 200;
    const Ptr<Analysis> &analysis = report.analysis;
    const Code code = problem.findings.first()->code;
    const bool causeExists = analysis->state.find(problem.cause) != nullptr;
    const QDateTime beginning = beginningOf(problem, *analysis, log);
    const auto explain = [analysis, problem, causeExists] {
        QList<Finding> findings;
        for (const Finding *finding : problem.findings.mid(0, mostExplained))
            findings.append(*finding);
        Explanation why = explainFindings(findings, problem.cause, causeExists);
        if (problem.findings.size() > mostExplained)
            why.say(
                Phrase::tr("Open the row to see %n more finding(s).", nullptr, problem.findings.size() - mostExplained)
                    .toString());
        return why.fact(problem.harm == Problem::Harm::Failing ? Tr::tr("Failing") : Tr::tr("Not served"),
                        Phrase::list(problem.routes).toString());
    };
    Row row{.key = entryOf(code).name + u' ' + problem.cause.toString(),
            .status = statusOf(problem.severity),
            .cells = {titleOf(code), problem.describeHarm(), briefly(problem.cause),
                      sinceCell(problem, report, log, beginning)},
            .explain = explain,
            .keywords = entryOf(code).name + u' ' + placeOf(*problem.findings.first()) + u' '
                        + problem.findings.first()->subject.toString() + u' ' + problem.cause.toString(),
            .addresses = problem.routes,
            .isFolded = true};
    if (beginning.isValid())
        row.times.insert(3, beginning);
    if (problem.findings.size() == 1 || report.isForCounting)
        return row;
    for (const Finding *finding : problem.findings.mid(0, mostChildren)) {
        row.children.append(
            {.key = entryOf(finding->code).name + finding->subject.toString() + placeOf(*finding),
             .status = statusOf(finding->severity),
             .cells = {placeOf(*finding).isEmpty() ? titleOf(finding->code) : placeOf(*finding),
                       {},
                       finding->subject.toString()},
             .explain = [analysis, finding] { return explainFindings({*finding}, finding->subject, true); },
             .keywords = entryOf(finding->code).name});
    }
    return row;
}

} // namespace

QList<Row> problemRows(const Report &report, const ChangeLog &log)
{
    QList<Row> rows;
    QList<Problem> problems = problemsOf(report);
    // Among those that do the same kind of harm, what has just begun is the likeliest reason to be looking.
    std::ranges::stable_sort(problems, std::greater(), [&log](const Problem &problem) {
        const std::optional<ChangeLog::Onset> onset = log.onsetOf(*problem.findings.first());
        return std::tuple(problem.severity, problem.harm, onset && onset->change != 0);
    });
    for (const Problem &problem : std::as_const(problems))
        rows.append(problemRow(problem, report, log));
    return rows;
}

} // namespace gatehouse
