#include "CommandLine.h"
#include "Commands.h"
#include "Comparison.h"
#include "Evidence.h"
#include "Invocation.h"
#include "Phrase.h"
#include "PreviewOutput.h"
#include "Ptr.h"
#include "Report.h"
#include "Result.h"
#include "Session.h"
#include "Snapshot.h"
#include "Text.h"
#include "Wording.h"
#include "WriteFile.h"

#include <QByteArray>
#include <QStringList>

namespace gatehouse {
namespace {

void runSnapshot(Invocation &invocation)
{
    const QString path = invocation.line().value(u"out");
    if (path.isEmpty()) {
        Invocation::fail({Error::BadInput, Tr::tr("Name the snapshot's file with --out, or - for standard output.")});
        return;
    }
    const auto write = [path, &invocation](const Result<Ptr<Evidence>> &evidence) {
        if (Invocation::failed(evidence))
            return;
        const QByteArray text = (*evidence)->toSnapshot();
        if (path == u'-')
            printVerbatim(text);
        else if (Invocation::failed(writeFile(path, text)))
            return;
        tell(Tr::tr("Took a snapshot of %1.")
                 .arg(describeSource(ReportSource::of((*evidence)->header, invocation.options().files.paths))));
        tell(Tr::tr("SHA-256: %1").arg(sha256Of(text)));
        for (const QString &clause : describeBlindSpots((*evidence)->analysis->state))
            tell(Tr::tr("Blind spot: %1").arg(clause));
        if (!invocation.options().namespaces.isEmpty())
            tell(Tr::tr("It holds every namespace that you may read, whatever -n says."));
        Invocation::finish();
    };
    gatherEvidence(invocation.options(), &invocation, write, narrate);
}

void runDiff(Invocation &invocation)
{
    const QStringList &paths = invocation.line().operands();
    const auto level = invocation.line().choice(u"fail-on", {u"disruptive"_s});
    if (Invocation::failed(level))
        return;
    if (paths.isEmpty() || paths.size() > 2 || (paths + invocation.options().files.paths).count(u"-"_s) > 1) {
        Invocation::fail(
            {Error::BadInput, Tr::tr("\"gatehouse diff\" needs the old state and the new one, each a "
                                     "snapshot, a file or a folder. Without the new one, that is the cluster.")});
        return;
    }
    const QString revision = invocation.line().value(u"git");
    if (invocation.line().has(u"git") && (revision.isEmpty() || paths.size() != 1 || paths.first() == u'-')) {
        Invocation::fail(
            {Error::BadInput,
             Tr::tr("With --git, name one revision and one folder or file, as in: gatehouse diff --git main deploy/")});
        return;
    }
    const auto domains = DomainMap::parse(invocation.line().values(u"map-domain"));
    if (Invocation::failed(domains))
        return;
    SessionOptions before = sideNamed(paths.first(), invocation.options());
    before.files.revision = revision;
    const bool namesNew = paths.size() == 2 || !revision.isEmpty();
    const SessionOptions after = namesNew ? sideNamed(paths.last(), invocation.options()) : invocation.options();
    const auto show = [&invocation, level](const Result<Comparison> &comparison) {
        if (Invocation::failed(comparison))
            return;
        printPreview(invocation, comparison->difference, comparison->describeSources(), comparison->laterTexts);
        Invocation::finish(!level->isEmpty() && comparison->difference.impact.isRisky() ? ExitStatus::No
                                                                                        : ExitStatus::Done);
    };
    compareSources(before, after, *domains, &invocation, show, narrate);
}

} // namespace

QList<Command> evidenceCommands()
{
    return {{u"snapshot"_s,
             {},
             Phrase::tr("Save the state and certificate facts, without any secret, for --from and diff."),
             u"gatehouse snapshot --out prod.json"_s,
             {{{u"out"_s}, u"FILE"_s, Phrase::tr("Where to write it, or - for standard output.")}},
             runSnapshot},
            {u"diff"_s,
             u"OLD [NEW]"_s,
             Phrase::tr(
                 "Compare two snapshots, files, folders or clusters (context:NAME), or a folder with a Git revision."),
             u"gatehouse diff monday.json friday.json"_s,
             {pipelineOutputFlag(),
              {{u"git"_s}, u"REV"_s, Phrase::tr("Compare the one path with that revision of it.")},
              {{u"map-domain"_s},
               u"OLD=NEW"_s,
               Phrase::tr("Compare as if this domain of the old side were that of the new. Repeatable.")},
              {{u"fail-on"_s}, u"disruptive"_s, Phrase::tr("Exit with 1 if the difference is disruptive, or may be.")}},
             runDiff}};
}

} // namespace gatehouse
