#include "ChangeFlow.h"
#include "ChangePrompt.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Drift.h"
#include "DriftRepair.h"
#include "Invocation.h"
#include "Json.h"
#include "Kubeconfig.h"
#include "Phrase.h"
#include "PreviewSections.h"
#include "Report.h"
#include "Result.h"
#include "Session.h"
#include "State.h"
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

    [[nodiscard]] bool has(Difference::Kind kind) const
    {
        return std::ranges::any_of(pairs, [kind](const IngressPair &pair) { return pair.has(kind); });
    }
};

QString repairText(const Compared &found, const DriftRepair &repair)
{
    const auto heading = [](const Session &session) {
        return u'\n' + Tr::tr("In %1").arg(describeSource(ReportSource::of(session))) + u"\n\n"_s;
    };
    QString text;
    if (repair.onHost())
        text += heading(found.invocation.session()) + toText(repair.onHost()->preview());
    if (repair.virtualSession())
        text += heading(*repair.virtualSession());
    if (repair.inVirtual())
        text += diffText(repair.inVirtual()->preview());
    if (found.has(Difference::Kind::Status)) {
        text += Tr::tr("The status of the host's copies is written to the virtual Ingresses. That is not in the "
                       "history, and is not undone.");
        text += u'\n';
    }
    return text;
}

void printDrift(const Compared &found, const DriftRepair *repair = nullptr)
{
    const State &host = found.invocation.session().analysis()->state;
    const Syncer syncer = tenantAt(host, {found.vcluster.hostNamespace, found.vcluster.name}).syncer;
    if (found.invocation.wantsJson()) {
        QJsonObject json = driftJson(found.vcluster, syncer, found.pairs);
        if (repair && repair->onHost())
            json["hostPreview"_L1] = toJson(repair->onHost()->preview());
        print(json);
        return;
    }
    print(driftText(found.vcluster, syncer, found.pairs));
    if (repair)
        print(repairText(found, *repair));
}

void reportRepaired(const Compared &found)
{
    if (found.has(Difference::Kind::NameTaken)) {
        tell(Tr::tr("An Ingress whose name on the host is taken still has no copy; rename one of the two."));
        Invocation::finish(ExitStatus::No);
    } else {
        tell(Tr::tr("The two clusters are in step."));
        Invocation::finish();
    }
}

void confirmRepair(const Compared &found, DriftRepair &repair)
{
    if (found.has(Difference::Kind::LeftOver)) {
        tell(Tr::tr("Warning: this deletes Ingresses on the host. Today's vcluster then deletes the tenant's own too, "
                    "if it has one of that name."));
    }
    for (const ChangeFlow *flow : {repair.onHost(), repair.inVirtual()}) {
        if (flow && !flow->undoWarning().isEmpty())
            tell(flow->undoWarning());
    }
    if (Invocation::failed(repair.checkReady()))
        return;
    const QString where = describeSource(ReportSource::of(found.invocation.session()));
    found.invocation.confirm(Tr::tr("Repair this in %1?").arg(where), [found, &repair] {
        found.invocation.onInterrupt([&repair] { repair.stop(); });
        repair.apply([found](const Result<void> &applied) {
            if (!Invocation::failed(applied))
                reportRepaired(found);
        });
    });
}

void repairDrift(const Compared &found)
{
    Invocation &invocation = found.invocation;
    const CommandLine &line = invocation.line();
    const DriftRepair::Options options{.consent = {.toDisruption = line.has(u"allow-disruptive")},
                                       .apply = {.waits = line.has(u"wait")},
                                       .ignoresSyncer = line.has(u"even-if-running")};
    DriftRepair &repair = invocation.keep(
        std::make_unique<DriftRepair>(invocation.session(), found.inside, found.vcluster, found.pairs, options));
    QObject::connect(&repair, &DriftRepair::progressed, &repair, tell);
    mentionInterrupted(invocation.session());
    if (!repair.writesAnything()) {
        printDrift(found);
        reportRepaired(found);
        return;
    }
    repair.preview([found, &repair](const Result<void> &previewed) {
        printDrift(found, previewed ? &repair : nullptr);
        if (!Invocation::failed(previewed))
            confirmRepair(found, repair);
    });
}

void compareClusters(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    const auto vcluster = vclusterOf(line, &invocation.session().analysis()->state);
    if (Invocation::failed(vcluster))
        return;
    const QString kubeconfig = line.value(line.has(u"virtual-kubeconfig") ? u"virtual-kubeconfig" : u"kubeconfig");
    const KubeconfigChoice choice{.kubeconfig = kubeconfig, .context = line.value(u"virtual-context")};
    VirtualCluster &inside = invocation.keep(std::make_unique<VirtualCluster>(invocation.session(), choice));
    inside.compare(*vcluster, [&invocation, &inside, vcluster](const Result<QList<IngressPair>> &pairs) {
        if (Invocation::failed(pairs))
            return;
        const Compared found{.invocation = invocation, .inside = inside, .vcluster = *vcluster, .pairs = *pairs};
        if (invocation.line().has(u"sync")) {
            repairDrift(found);
            return;
        }
        printDrift(found);
        Invocation::finish(std::ranges::any_of(*pairs, &IngressPair::hasDrift) ? ExitStatus::No : ExitStatus::Done);
    });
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
    const auto mode = line.has(u"sync") ? ClusterWatch::Mode::Follow : ClusterWatch::Mode::ReadOnce;
    invocation.whenLoaded(mode, [&invocation] { compareClusters(invocation); });
}

Command driftCommand()
{
    const QList<Flag> reading{
        {{u"virtual-context"_s}, u"NAME"_s, Phrase::tr("The context of the virtual cluster.")},
        {{u"virtual-kubeconfig"_s}, u"FILE"_s, Phrase::tr("Where that context is, if not beside the host's.")}};
    const QList<Flag> repairing{
        {{u"sync"_s}, {}, Phrase::tr("Preview, ask, and repair it in both directions.")},
        {{u"even-if-running"_s, u"force"_s},
         {},
         Phrase::tr("Repair it although the vcluster's own syncer may be running.")},
        {{u"allow-disruptive"_s}, {}, Phrase::tr("Repair it even if that is disruptive, or may be.")},
        {{u"wait"_s},
         {},
         Phrase::tr("After each stage wait for the controller, and roll back if it rejects what should work.")},
        yesFlag(),
        outputFlag()};
    return {u"drift"_s,
            {},
            Phrase::tr("Show where the host's copies differ from a virtual cluster's Ingresses."),
            u"gatehouse drift --virtual-context gatehouse-lab-dev --vcluster dev --host-namespace team-a"_s,
            reading + vclusterFlags() + repairing,
            runDrift};
}

} // namespace

QList<Command> vclusterCommands()
{
    return {translateCommand(), driftCommand()};
}

} // namespace gatehouse
