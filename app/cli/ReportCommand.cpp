#include "Acceptances.h"
#include "Analysis.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Documents.h"
#include "Finding.h"
#include "Gate.h"
#include "Invocation.h"
#include "Json.h"
#include "Manifest.h"
#include "Markdown.h"
#include "Phrase.h"
#include "Ptr.h"
#include "Report.h"
#include "Sarif.h"
#include "Session.h"
#include "Text.h"

#include <QList>

#include <optional>

namespace gatehouse {
namespace {

void finishAsGate(const Report &report, Severity level)
{
    if (Invocation::failed(checkScopeMatches(report)))
        return;
    if (report.reaches(level))
        Invocation::finish(ExitStatus::No);
    else if (!Invocation::failed(checkJudgesIngresses(report)))
        Invocation::finish(ExitStatus::Done);
}

void printAs(const QString &output, const Report &report, const Session &session)
{
    if (output == "json"_L1)
        writeJson(report, printVerbatim);
    else if (output == "html"_L1)
        printVerbatim(toHtml(report));
    else if (output == "csv"_L1)
        printVerbatim(toCsv(report));
    else if (output == "markdown"_L1)
        printVerbatim(toMarkdown(report).toUtf8());
    else if (output == "sarif"_L1)
        print(toSarif(report, session.fileTexts(), session.defaultNamespace()));
    else
        print(toText(report));
}

/// Taking a large analysis apart would only delay the exit. What a static points to is no leak to a sanitizer.
void keepUntilExit(const Ptr<Analysis> &analysis)
{
    static auto *const kept = new QList<Ptr<Analysis>>;
    kept->append(analysis);
}

} // namespace

void printReport(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    const auto level = line.choice(u"fail-on", {u"error"_s, u"warning"_s});
    const auto acceptances =
        line.has(u"accept") ? TextFile::read(line.value(u"accept")).and_then(readAcceptances) : QList<Acceptance>();
    if (Invocation::failed(level) || Invocation::failed(acceptances))
        return;
    const bool isDocument = line.value(u"output") == "html"_L1 || line.value(u"output") == "csv"_L1;
    invocation.options().tuning.asksIdentity = isDocument;
    invocation.options().reuse = Reuse::Never;
    invocation.options().files.keepsTexts = line.value(u"output") == "sarif"_L1;
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation, &line, level, acceptances] {
        const Session &session = invocation.session();
        const ReportScope scope{session.options().namespaces,
                                line.has(u"host") ? std::optional(line.value(u"host").toLower()) : std::nullopt};
        const Report report(session.analysis(), ReportSource::of(session), scope, *acceptances);
        keepUntilExit(report.analysis);
        printAs(line.value(u"output"), report, session);
        for (const Acceptance &unused : report.unusedAcceptances)
            tell(Tr::tr("%1 accepts %2 on %3, which is no longer found.")
                     .arg(line.value(u"accept"), unused.code, unused.name));
        if (!level->isEmpty()) {
            finishAsGate(report, *level == "error"_L1 ? Severity::Error : Severity::Warning);
            return;
        }
        // An empty report looks like a clean one.
        if (const auto matches = checkScopeMatches(report); !matches)
            tell(matches.error().message);
        Invocation::finish(ExitStatus::Done);
    });
}

Command reportCommand()
{
    return {
        u"report"_s,
        {},
        Phrase::tr("Print verdicts, routes, Secrets and findings."),
        u"gatehouse report --from manifests/ --fail-on error"_s,
        {{{u"output"_s, u"o"_s},
          u"text|json|html|csv|markdown|sarif"_s,
          Phrase::tr("For people, scripts, a browser, a spreadsheet, a comment on a pull request, or code scanning.")},
         {{u"host"_s}, u"HOST"_s, Phrase::tr("Show only this host.")},
         {{u"expires-within"_s}, u"TIME"_s, Phrase::tr("When a certificate counts as expiring. The default is 30d.")},
         {{u"fail-on"_s},
          u"error|warning"_s,
          Phrase::tr("Exit with 1 if there is a finding of this severity or worse.")},
         {{u"accept"_s}, u"FILE"_s, Phrase::tr("Findings that --fail-on ignores, each with a reason.")}},
        printReport};
}

QList<Command> reportCommands()
{
    return {reportCommand()};
}

} // namespace gatehouse
