#include "ChangeFlow.h"

#include "ApiClient.h"
#include "Apply.h"
#include "Commands.h"
#include "Journal.h"
#include "Json.h"
#include "Phrase.h"
#include "Recovery.h"
#include "Report.h"
#include "Result.h"
#include "Text.h"
#include "Undoability.h"
#include "WriteFile.h"
#include "Writer.h"

#include <QObject>
#include <QString>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

QString whereIs(Invocation &invocation)
{
    return describeSource(ReportSource::of(invocation.session()));
}

void previewThen(Invocation &invocation, const Change &change, const std::function<void(const Preview &)> &then)
{
    const auto conflicts =
        invocation.line().has(u"force-conflicts") ? Writer::Conflicts::Force : Writer::Conflicts::Refuse;
    previewChange(invocation.session(), change, conflicts, &invocation.session(),
                  [then](const Result<Preview> &preview) {
                      if (!Invocation::failed(preview))
                          then(*preview);
                  });
}

Result<void> saveIfAsked(const CommandLine &line, const Preview &preview, Access access)
{
    if (!line.has(u"save"))
        return {};
    return writeFile(line.value(u"save"), preview.asFile(access).toUtf8(), {.mustBeNew = true});
}

void conclude(Invocation &invocation, const Change &change, const ApplyOutcome &outcome)
{
    using enum ApplyOutcome::Kind;
    tell(outcome.message);
    std::ranges::for_each(nextStepsAfter(invocation.session(), outcome.id), tell);
    if (outcome.kind != Outdated || invocation.wantsJson()) {
        Invocation::finish(outcome.kind == Applied || outcome.kind == Paused ? ExitStatus::Done : ExitStatus::No);
        return;
    }
    tell(Tr::tr("This is a new preview."));
    previewThen(invocation, change, [](const Preview &preview) {
        print(toText(preview));
        Invocation::finish(ExitStatus::No);
    });
}

void endWithoutWrites(Invocation &invocation, const Lineage &lineage)
{
    if (lineage.undoes.isEmpty() && lineage.finishes.isEmpty()) {
        Invocation::finish();
        return;
    }
    invocation.confirm(Tr::tr("Record that in the history?"), [&invocation, lineage] {
        Journal::closeWithoutWrites(lineage, &invocation, [](const Result<void> &closed) {
            closed ? Invocation::finish() : Invocation::fail(closed.error());
        });
    });
}

void begin(Invocation &invocation, const Change &change, const Preview &preview, const ApplyOptions &options)
{
    ApplyRun &run = invocation.keep(std::make_unique<ApplyRun>(invocation.session(), preview, options));
    invocation.onInterrupt([&run] { run.stop(); });
    QObject::connect(&run, &ApplyRun::progressed, &run, tell);
    QObject::connect(&run, &ApplyRun::finished, &run,
                     [&invocation, change](const ApplyOutcome &outcome) { conclude(invocation, change, outcome); });
    run.start();
}

} // namespace

void showPreview(Invocation &invocation, const Change &change, const std::function<void(const Preview &)> &then)
{
    previewThen(invocation, change, [&invocation, then](const Preview &preview) {
        if (invocation.wantsJson())
            print(toJson(preview));
        else
            print(Tr::tr("In %1").arg(whereIs(invocation)) + u"\n\n"_s + toText(preview));
        if (!Invocation::failed(saveIfAsked(invocation.line(), preview, invocation.session().options().access)))
            then(preview);
    });
}

void applyChange(Invocation &invocation, const Change &change)
{
    const CommandLine &line = invocation.line();
    ApplyOptions options{.consent = {line.has(u"allow-disruptive"), line.has(u"skip-other-kinds")},
                         .waits = line.has(u"wait"),
                         .pausesAfterFirstHost = line.has(u"pause-after-first")};
    const auto timeout = line.duration(u"timeout", options.timeout);
    if (Invocation::failed(timeout))
        return;
    options.timeout = *timeout;
    showPreview(invocation, change, [&invocation, change, options](const Preview &preview) {
        if (Invocation::failed(checkApplicable(invocation.session(), preview, options.consent)))
            return;
        if (!preview.writesAnything()) {
            tell(Tr::tr("Everything is already so; there is nothing to write."));
            endWithoutWrites(invocation, preview.lineage);
            return;
        }
        checkUndoability(invocation.session(), preview.objects, &invocation.session(),
                         [=, &invocation](const Undoability &undoability) {
                             if (!undoability.warning.isEmpty())
                                 tell(undoability.warning);
                             if (Invocation::failed(undoability.check(options.consent.toDisruption)))
                                 return;
                             ApplyOptions chosen = options;
                             chosen.usesKeychain = undoability.hasKeychain;
                             invocation.confirm(Tr::tr("Apply this in %1?").arg(whereIs(invocation)),
                                                [=, &invocation] { begin(invocation, change, preview, chosen); });
                         });
    });
}

QList<Flag> applyFlags()
{
    return {
        yesFlag(),
        {{u"allow-disruptive"_s}, {}, Phrase::tr("Apply it even if it is disruptive, or may be.")},
        {{u"force-conflicts"_s}, {}, Phrase::tr("Take fields away from another manager.")},
        {{u"wait"_s},
         {},
         Phrase::tr("After each stage wait for the controller, and roll back if it rejects what should work.")},
        {{u"timeout"_s}, u"TIME"_s, Phrase::tr("How long to wait for a stage (default 1m), or for a new pod (2m).")},
        {{u"pause-after-first"_s}, {}, Phrase::tr("Stop after the first host; \"gatehouse finish\" goes on.")}};
}

void mentionInterrupted(const Session &session)
{
    std::ranges::for_each(interruptedNotices(session), tell);
}

} // namespace gatehouse
