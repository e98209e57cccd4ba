#include "ChangeFlow.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Drift.h"
#include "DriftMending.h"
#include "Invocation.h"
#include "Json.h"
#include "Kubeconfig.h"
#include "Phrase.h"
#include "PreviewSections.h"
#include "Report.h"
#include "Result.h"
#include "Session.h"
#include "TenantReport.h"
#include "Tenants.h"
#include "Text.h"
#include "Vcluster.h"
#include "VclusterFlags.h"
#include "VirtualCluster.h"

#include <QJsonObject>
#include <QObject>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

/// What one run of the command has found.
struct Compared {
    Invocation &invocation;
    VirtualCluster &inside;
    Vcluster vcluster;
    QList<IngressPair> pairs;

    void show(const DriftMending *mending = nullptr) const
    {
        const Syncer syncer =
            tenantAt(invocation.session().analysis()->state, {vcluster.hostNamespace, vcluster.name}).syncer;
        QJsonObject json = driftJson(vcluster, syncer, pairs);
        QString text = driftText(vcluster, syncer, pairs);
        const auto heading = [](const Session &session) {
            return u'\n' + Tr::tr("In %1").arg(describeSource(ReportSource::of(session))) + u"\n\n"_s;
        };
        if (mending && mending->onHost()) {
            json["hostPreview"_L1] = toJson(*mending->onHost());
            text += heading(invocation.session()) + toText(*mending->onHost());
        }
        if (mending && mending->virtualSession())
            text += heading(*mending->virtualSession())
                    + (mending->inVirtual() ? diffText(*mending->inVirtual()) : QString());
        if (mending
            && std::ranges::any_of(pairs, [](const IngressPair &pair) { return pair.has(Difference::Kind::Status); }))
            text +=
                Tr::tr(
                    "The status of the host's copies is written to the virtual Ingresses. That is not in the history, and is not undone.")
                + u'\n';
        invocation.wantsJson() ? print(json) : print(text);
    }
};

void confirmMending(const Compared &found, DriftMending &mending)
{
    Invocation &invocation = found.invocation;
    const auto has = [&](Difference::Kind kind) {
        return std::ranges::any_of(found.pairs, [kind](const IngressPair &pair) { return pair.has(kind); });
    };
    const auto end = [isBlocked = has(Difference::Kind::NameTaken)](const Result<void> &outcome) {
        if (Invocation::failed(outcome))
            return;
        tell(isBlocked ? Tr::tr("An Ingress whose name on the host is taken still has no copy; rename one of the two.")
                       : Tr::tr("The two clusters are in step."));
        Invocation::finish(isBlocked ? ExitStatus::No : ExitStatus::Done);
    };
    if (has(Difference::Kind::LeftOver))
        tell(Tr::tr(
            "Warning: this deletes Ingresses on the host. Today's vcluster then deletes the tenant's own too, if it has one of that name."));
    if (Invocation::failed(mending.checkApplicable()))
        return;
    if (!mending.writesAnything()) {
        end({});
        return;
    }
    invocation.confirm(Tr::tr("Mend this in %1?").arg(describeSource(ReportSource::of(invocation.session()))),
                       [&invocation, &mending, end] {
                           invocation.onInterrupt([&mending] { mending.stop(); });
                           mending.apply(end);
                       });
}

void mendDrift(const Compared &found)
{
    const CommandLine &line = found.invocation.line();
    const DriftMending::Options options{
        {.consent = {.toDisruption = line.has(u"allow-disruptive")}, .waits = line.has(u"wait")},
        line.has(u"even-if-running")};
    DriftMending &mending = found.invocation.keep(
        std::make_unique<DriftMending>(found.invocation.session(), found.inside, found.vcluster, found.pairs, options));
    QObject::connect(&mending, &DriftMending::progressed, &mending, tell);
    mentionInterrupted(found.invocation.session());
    const auto present = [found, &mending](const Result<void> &previewed) {
        found.show(previewed ? &mending : nullptr);
        if (!Invocation::failed(previewed))
            confirmMending(found, mending);
    };
    mending.writesAnything() ? mending.preview(present) : present({});
}

void runDrift(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    if (line.value(u"virtual-context").isEmpty() || !line.has(u"vcluster") || !line.has(u"host-namespace")) {
        Invocation::fail(
            {Error::BadInput, Tr::tr("\"gatehouse drift\" needs --virtual-context, --vcluster and --host-namespace.")});
        return;
    }
    // Where the whole host may not be read, this is the namespace to read.
    invocation.options().namespaces =
        QStringList{line.value(u"host-namespace")}.filter(QRegularExpression(u"^[-a-z0-9]+$"_s));
    invocation.whenLoaded(line.has(u"sync") ? ClusterWatch::Mode::Follow : ClusterWatch::Mode::ReadOnce, [&invocation,
                                                                                                          &line] {
        const auto vcluster = vclusterOf(line, &invocation.session().analysis()->state);
        if (Invocation::failed(vcluster))
            return;
        const KubeconfigChoice choice{
            line.value(line.has(u"virtual-kubeconfig") ? u"virtual-kubeconfig" : u"kubeconfig"),
            line.value(u"virtual-context")};
        VirtualCluster &inside = invocation.keep(std::make_unique<VirtualCluster>(invocation.session(), choice));
        inside.compare(*vcluster, [&invocation, &inside, vcluster](const Result<QList<IngressPair>> &pairs) {
            if (Invocation::failed(pairs))
                return;
            const Compared found{invocation, inside, *vcluster, *pairs};
            if (invocation.line().has(u"sync")) {
                mendDrift(found);
                return;
            }
            found.show();
            Invocation::finish(std::ranges::any_of(*pairs, &IngressPair::hasDrift) ? ExitStatus::No : ExitStatus::Done);
        });
    });
}

Command driftCommand()
{
    const QList<Flag> reading{
        {{u"virtual-context"_s}, u"NAME"_s, Phrase::tr("The context that leads into the virtual cluster.")},
        {{u"virtual-kubeconfig"_s}, u"FILE"_s, Phrase::tr("Where that context is, if not beside the host's.")}};
    const QList<Flag> mending{
        {{u"sync"_s}, {}, Phrase::tr("Preview, ask, and mend it in both directions.")},
        {{u"even-if-running"_s, u"force"_s},
         {},
         Phrase::tr("Mend it although the vcluster's own syncer may be running.")},
        {{u"allow-disruptive"_s}, {}, Phrase::tr("Mend it even if that is disruptive, or may be.")},
        {{u"wait"_s},
         {},
         Phrase::tr("After each stage wait for the controller, and roll back if it rejects what should work.")},
        yesFlag(),
        outputFlag()};
    return {u"drift"_s,
            {},
            Phrase::tr("Show where the host's copies differ from a virtual cluster's Ingresses."),
            u"gatehouse drift --virtual-context gatehouse-lab-dev --vcluster dev --host-namespace team-a"_s,
            reading + vclusterFlags() + mending,
            runDrift};
}

} // namespace

QList<Command> vclusterCommands()
{
    return {translateCommand(), driftCommand()};
}

} // namespace gatehouse
