#include "ChildProcess.h"
#include "CommandLine.h"
#include "Commands.h"
#include "ControlPlane.h"
#include "Estate.h"
#include "Invocation.h"
#include "Lab.h"
#include "LabIngress.h"
#include "LabProcess.h"
#include "NginxCheck.h"
#include "Phrase.h"
#include "Result.h"
#include "TenantCluster.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>

namespace gatehouse {
namespace {

void present(Invocation &invocation, const QString &path, const QString &remark)
{
    if (invocation.line().has(u"report")) {
        printReport(invocation);
    } else if (invocation.line().has(u"headless")) {
        print(path + u'\n');
        tell(Tr::tr("The lab is ready. Ctrl-C ends it and removes it."));
    } else {
        openWindow(invocation, remark);
    }
}

void showOffline(Invocation &invocation)
{
    const ScratchFolder &folder = invocation.keep(std::make_unique<ScratchFolder>(u"lab"_s));
    const auto path = Estate::make().and_then(
        [&](const Estate &estate) { return folder.write(u"estate.json"_s, estate.asOfflineList()); });
    if (Invocation::failed(path))
        return;
    invocation.options().files.paths = {*path};
    present(invocation, *path, Tr::tr("The lab's objects, offline: there is no cluster to change."));
}

void serveThen(Invocation &invocation, Lab &lab, const std::function<void()> &then)
{
    if (invocation.line().has(u"report") || invocation.line().has(u"no-nginx")) {
        then();
        return;
    }
    const auto goOn = [then](const Result<QString> &curl) {
        tell(curl ? Tr::tr("NGINX serves the lab, and responders on loopback answer for its pods. Try:")
                        + QString(u'\n' + *curl).replace(u'\n', "\n  "_L1)
                  : Tr::tr("The lab runs without NGINX. %1").arg(curl.error().message));
        then();
    };
    const auto nginx = NginxProgram::find();
    const auto kubeconfig = lab.plane().kubeconfigFor(u"lab-ingress"_s);
    if (!nginx || !kubeconfig) {
        goOn(nginx ? failure(kubeconfig) : failure(nginx));
        return;
    }
    LabIngress &ingress = invocation.keep(std::make_unique<LabIngress>(*kubeconfig, *nginx));
    QObject::connect(&ingress, &LabIngress::told, &ingress, tell);
    ingress.start([&ingress, goOn](const Result<QString> &curl) {
        if (curl)
            ingress.startTrickle();
        goOn(curl);
    });
}

void addTenantThen(Invocation &invocation, const Lab &lab, const std::function<void()> &then)
{
    if (!invocation.line().has(u"vcluster")) {
        then();
        return;
    }
    TenantCluster &tenant = invocation.keep(std::make_unique<TenantCluster>(lab.kubeconfig()));
    QObject::connect(&tenant, &TenantCluster::failed, &tenant, [](const Error &error) {
        Invocation::fail({Error::Unreachable, error.message});
    });
    QObject::connect(&tenant, &TenantCluster::ready, &tenant, [then] {
        tell(Tr::tr("The context %1 is the virtual cluster of the tenant dev, in the namespace team-a.")
                 .arg(TenantCluster::context));
        then();
    });
    tenant.start();
}

void runLab(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    if (line.has(u"from") || line.has(u"kubeconfig") || line.has(u"context")) {
        Invocation::fail(
            {Error::BadInput,
             Tr::tr("The lab is a cluster of its own, so it takes no --from, --kubeconfig or --context.")});
        return;
    }
    if (line.has(u"offline") && line.has(u"vcluster")) {
        Invocation::fail(
            {Error::BadInput, Tr::tr("--vcluster starts an API server, so it does not go with --offline.")});
        return;
    }
    invocation.onInterrupt([] { Invocation::finish(); });
    if (line.has(u"offline")) {
        showOffline(invocation);
        return;
    }
    if (Invocation::failed(ControlPlane::checkPrograms({})))
        return;
    if (line.has(u"check")) {
        Invocation::finish();
        return;
    }
    tell(Tr::tr("Starting the lab: a real control plane on loopback, in which no container runs…"));
    Lab &lab = invocation.keep(std::make_unique<Lab>());
    QObject::connect(&lab, &Lab::failed, &lab, [](const Error &error) {
        Invocation::fail({Error::Unreachable, error.message});
    });
    QObject::connect(&lab, &Lab::ready, &lab, [&invocation, &lab] {
        invocation.options().cluster.kubeconfig = lab.kubeconfig();
        if (invocation.line().opensWindow())
            tell(Tr::tr("For kubectl or other Gatehouse commands: export KUBECONFIG=%1").arg(lab.kubeconfig()));
        const auto show = [&invocation, &lab] { present(invocation, lab.kubeconfig(), labRemark(lab.kubeconfig())); };
        addTenantThen(invocation, lab, [&invocation, &lab, show] { serveThen(invocation, lab, show); });
    });
    lab.start();
}

} // namespace

Command labCommand()
{
    return {u"lab"_s,
            {},
            Phrase::tr("Start a practice cluster on this machine, and open the window on it."),
            u"gatehouse lab --headless"_s,
            {{{u"headless"_s}, {}, Phrase::tr("Print the path of its kubeconfig and wait.")},
             {{u"report"_s}, {}, Phrase::tr("Print its report and end.")},
             {{u"check"_s}, {}, Phrase::tr("Only check that its programs are installed.")},
             {{u"no-nginx"_s}, {}, Phrase::tr("Do not serve it, to run a \"gatehouse serve\" of your own.")},
             {{u"vcluster"_s}, {}, Phrase::tr("Add a second API server, as the virtual cluster of one tenant.")},
             {{u"offline"_s}, {}, Phrase::tr("Use its objects as a file, without a cluster.")}},
            runLab};
}

} // namespace gatehouse
