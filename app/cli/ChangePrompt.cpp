#include "ChangePrompt.h"

#include "ApplyRun.h"
#include "Commands.h"
#include "Phrase.h"
#include "PreviewOutput.h"
#include "Recovery.h"
#include "Report.h"
#include "Result.h"
#include "Terraform.h"
#include "Text.h"
#include "WriteFile.h"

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

ChangeFlow &makeFlow(Invocation &invocation, ChangeFlow::Purpose purpose)
{
    const CommandLine &line = invocation.line();
    ChangeFlow &flow = invocation.keep(std::make_unique<ChangeFlow>(invocation.session(), purpose));
    flow.setConsent({.toDisruption = line.has(u"allow-disruptive"),
                     .toSkippingKinds = line.has(u"skip-other-kinds"),
                     .toOverruling = line.has(u"force-conflicts")});
    QObject::connect(&flow, &ChangeFlow::progressed, &flow, tell);
    QObject::connect(&flow, &ChangeFlow::failed, &flow, &Invocation::fail);
    return flow;
}

Result<void> printAndSave(Invocation &invocation, const Preview &preview, const QList<TextFile> &changeTexts = {})
{
    QList<TextFile> texts = invocation.session().fileTexts();
    for (const TextFile &file : changeTexts)
        texts.append(isTerraformJson(file) ? readTerraformPlan(file).value_or(TerraformPlan()).manifests : file);
    printPreview(invocation, preview, {Tr::tr("In %1").arg(whereIs(invocation))}, texts);
    if (!invocation.line().has(u"save"))
        return {};
    const QString text = preview.asFile(invocation.session().options().access);
    return writeFile(invocation.line().value(u"save"), text.toUtf8(), {.mustBeNew = true});
}

void askAndApply(Invocation &invocation, ChangeFlow &flow, const ApplyOptions &options)
{
    if (!flow.undoWarning().isEmpty())
        tell(flow.undoWarning());
    if (Invocation::failed(flow.checkReady()))
        return;
    if (flow.preview().writesAnything()) {
        invocation.confirm(Tr::tr("Apply this in %1?").arg(whereIs(invocation)), [&invocation, &flow, options] {
            invocation.onInterrupt([&flow] { flow.stop(); });
            flow.apply(options);
        });
        return;
    }
    tell(Tr::tr("Nothing to change."));
    if (flow.hasAnythingToApply())
        invocation.confirm(Tr::tr("Record that in the history?"), [&flow] { flow.apply(); });
    else
        Invocation::finish();
}

void reportOutdated(Invocation &invocation, ChangeFlow &flow, const QString &reason)
{
    tell(reason);
    if (!invocation.wantsJson()) {
        tell(Tr::tr("This is a new preview."));
        return;
    }
    // Standard output has its one JSON document already.
    flow.dropPreview();
    Invocation::finish(ExitStatus::No);
}

void reportOutcome(Invocation &invocation, const ApplyOutcome &outcome)
{
    tell(outcome.message);
    std::ranges::for_each(nextStepsAfter(invocation.session(), outcome.id), tell);
    const bool isAsAsked = outcome.kind == ApplyOutcome::Kind::Applied || outcome.kind == ApplyOutcome::Kind::Paused;
    Invocation::finish(isAsAsked ? ExitStatus::Done : ExitStatus::No);
}

} // namespace

void showPreview(Invocation &invocation, const ChangeSource &source, const std::function<void(const Preview &)> &then,
                 const QList<TextFile> &changeTexts)
{
    ChangeFlow &flow = makeFlow(invocation, ChangeFlow::Purpose::PreviewOnly);
    QObject::connect(&flow, &ChangeFlow::previewed, &flow, [&invocation, &flow, then, changeTexts] {
        if (!Invocation::failed(printAndSave(invocation, flow.preview(), changeTexts)))
            then(flow.preview());
    });
    flow.startPreview(source);
}

void applyChange(Invocation &invocation, const ChangeSource &source)
{
    const CommandLine &line = invocation.line();
    const auto timeout = line.duration(u"timeout", ApplyOptions().timeout);
    if (Invocation::failed(timeout))
        return;
    const ApplyOptions options{
        .waits = line.has(u"wait"), .timeout = *timeout, .pausesAfterFirstHost = line.has(u"pause-after-first")};

    ChangeFlow &flow = makeFlow(invocation, ChangeFlow::Purpose::Apply);
    QObject::connect(&flow, &ChangeFlow::previewed, &flow, [&invocation, &flow, options] {
        if (!flow.outdatedBecause().isEmpty()) {
            // The yes, or --yes, was for the first preview.
            print(toText(flow.preview()));
            Invocation::finish(ExitStatus::No);
        } else if (!Invocation::failed(printAndSave(invocation, flow.preview()))) {
            askAndApply(invocation, flow, options);
        }
    });
    QObject::connect(&flow, &ChangeFlow::outdated, &flow,
                     [&invocation, &flow](const QString &reason) { reportOutdated(invocation, flow, reason); });
    QObject::connect(&flow, &ChangeFlow::finished, &flow,
                     [&invocation](const ApplyOutcome &outcome) { reportOutcome(invocation, outcome); });
    flow.startPreview(source);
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
        {{u"pause-after-first"_s}, {}, Phrase::tr("Stop after the first host; \"gatehouse finish\" goes on.")},
        {{u"settle"_s},
         u"TIME"_s,
         Phrase::tr("How long a new pod must stay Ready before an old one goes. The default is 30s.")}};
}

void mentionInterrupted(const Session &session)
{
    std::ranges::for_each(interruptedNotices(session), tell);
}

} // namespace gatehouse
