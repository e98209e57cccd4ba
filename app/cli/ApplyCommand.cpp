#include "Change.h"
#include "ChangeFlow.h"
#include "ChangePrompt.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Gate.h"
#include "Inputs.h"
#include "Invocation.h"
#include "Manifest.h"
#include "Object.h"
#include "Phrase.h"
#include "Preview.h"
#include "PreviewOutput.h"
#include "Result.h"
#include "RolloutPlan.h"
#include "VclusterFlags.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace gatehouse {
namespace {

Result<Inputs> readChangeFiles(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    if (!line.has(u"filename") && !line.has(u"delete"))
        return failure(Error::BadInput, Tr::tr("Name the change with -f or --delete."));
    if (line.values(u"filename").contains(u"-"_s) && line.values(u"from").contains(u"-"_s))
        return failure(Error::BadInput, Tr::tr("Standard input can hold the state or the change, but not both."));
    return readInputs(line.values(u"filename"),
                      {.purpose = InputOptions::Purpose::Change,
                       .subfolders = line.has(u"recursive") ? Subfolders::Read : Subfolders::Skip,
                       .defaultNamespace = invocation.options().namespaces.value(0, u"default"_s),
                       .build = invocation.options().files.build});
}

QStringList namedNamespaces(const CommandLine &line)
{
    return line.values(u"namespace").join(u',').split(u',', Qt::SkipEmptyParts);
}

Result<void> checkGateHasJudged(const CommandLine &line, const Preview &preview)
{
    // With a vcluster, -n names one of its namespaces, and the state is the host's.
    const QStringList namespaces = namesVcluster(line) ? QStringList() : namedNamespaces(line);
    return preview.checkJudged().and_then([&] { return checkHasBasis(preview, namespaces); });
}

void withChange(Invocation &invocation, ClusterWatch::Mode mode, std::optional<Cascade> cascade,
                const std::function<void(const Change &, const QList<TextFile> &)> &then)
{
    const CommandLine &line = invocation.line();
    const auto files = readChangeFiles(invocation);
    const auto chosen = line.choice(u"cascade", {u"background"_s, u"orphan"_s});
    const auto settle = line.duration(u"settle", RolloutTimes().settle);
    const auto timeout = line.duration(u"timeout", RolloutTimes().timeout);
    if (Invocation::failed(files) || Invocation::failed(chosen) || Invocation::failed(settle)
        || Invocation::failed(timeout))
        return;
    if (!chosen->isEmpty())
        cascade = *chosen == "orphan"_L1 ? Cascade::Orphan : Cascade::Background;
    invocation.options().files.takesStateBeforePlan = true;
    if (const QStringList &others = files->intake.passedOver; !others.isEmpty())
        tell(Phrase::tr("Skipped %n file(s) that hold no manifest or that no kustomization uses: %1", nullptr,
                        others.size())
                 .arg(Phrase::list(others))
                 .toString());
    invocation.whenLoaded(mode, [=, &invocation, &line] {
        const bool isForVcluster = namesVcluster(line);
        const QString defaultNamespace =
            isForVcluster ? virtualNamespaceOf(line) : invocation.session().defaultNamespace();
        auto change = readChange(*files, line.values(u"delete"), defaultNamespace, cascade);
        if (Invocation::failed(change) || Invocation::failed(checkNamespaces(*change, namedNamespaces(line))))
            return;
        change->times = {.settle = *settle, .timeout = *timeout};
        mentionInterrupted(invocation.session());
        const auto goOn = [then, texts = files->files](const Change &whole) { then(whole, texts); };
        isForVcluster ? onTheHost(invocation, *change, goOn) : goOn(*change);
    });
}

void runPreview(Invocation &invocation)
{
    const auto level = invocation.line().choice(u"fail-on", {u"disruptive"_s});
    if (Invocation::failed(level))
        return;
    const auto conclude = [&invocation, isGate = !level->isEmpty()](const Preview &preview) {
        if (!isGate)
            Invocation::finish();
        else if (!Invocation::failed(checkGateHasJudged(invocation.line(), preview)))
            Invocation::finish(preview.isRisky() ? ExitStatus::No : ExitStatus::Done);
    };
    withChange(invocation, ClusterWatch::Mode::ReadOnce, Cascade::Background,
               [&invocation, conclude](const Change &change, const QList<TextFile> &texts) {
                   showPreview(invocation, fixedSource(change), conclude, texts);
               });
}

void runApply(Invocation &invocation)
{
    // The watch stays open, so that the effect can be checked once more at the moment of writing.
    withChange(invocation, ClusterWatch::Mode::Follow, std::nullopt,
               [&invocation](const Change &change, const QList<TextFile> &) {
                   if (const Phrase &because = change.origin.previewOnlyBecause; !because.isEmpty())
                       Invocation::fail(
                           {Error::BadInput,
                            Tr::tr("Nothing was written, because %1. \"gatehouse preview\" shows what it would do.")
                                .arg(because.toString())});
                   else
                       applyChange(invocation, fixedSource(change));
               });
}

QList<Flag> changeFlags(const Flag &output)
{
    return {
        output,
        {{u"filename"_s, u"f"_s},
         u"PATH"_s,
         Phrase::tr(
             "The change: a file, a folder, a kustomization or -. For a preview also a chart, or a Terraform plan's JSON. Repeatable.")},
        {{u"recursive"_s, u"R"_s}, {}, Phrase::tr("Also read the subfolders of a folder given with -f.")},
        {{u"delete"_s}, u"KIND/NAME"_s, Phrase::tr("An object to delete. Repeatable.")},
        {{u"cascade"_s}, u"background|orphan"_s, Phrase::tr("Whether a deleted workload's pods go with it, or stay.")},
        {{u"save"_s},
         u"FILE"_s,
         Phrase::tr("Also write the change to a new file, for a repository. Secrets are left out.")}};
}

Command previewCommand()
{
    return {
        u"preview"_s,
        {},
        Phrase::tr("Show what a change would do. It writes nothing."),
        u"gatehouse preview -f tea.yaml --fail-on disruptive"_s,
        changeFlags(pipelineOutputFlag())
            << vclusterFlags() << Flag{{u"force-conflicts"_s}, {}, Phrase::tr("Take fields away from another manager.")}
            << Flag{{u"fail-on"_s}, u"disruptive"_s, Phrase::tr("Exit with 1 if the change is disruptive, or may be.")},
        runPreview};
}

Command applyCommand()
{
    return {u"apply"_s,
            {},
            Phrase::tr("Preview a change, ask, and apply it in stages."),
            u"gatehouse apply -f tea.yaml --wait"_s,
            changeFlags(outputFlag()) << applyFlags()
                                      << Flag{{u"skip-other-kinds"_s},
                                              {},
                                              Phrase::tr("Leave out the kinds that Gatehouse does not handle.")},
            runApply};
}

} // namespace

QList<Command> changeCommands()
{
    return QList{previewCommand(), applyCommand()} << historyCommands() << mergeCommand();
}

} // namespace gatehouse
