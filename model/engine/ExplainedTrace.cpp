#include "ExplainedTrace.h"

#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Release.h"
#include "Router.h"
#include "Settings.h"
#include "SourceTables.h"
#include "State.h"
#include "Vcluster.h"
#include "Verdict.h"

#include <QByteArray>
#include <QStringList>

#include "Together.h"
#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

/// Whoever takes them, and whatever has become of them. By key.
QList<const IngressStatus *> ingressesNaming(const Analysis &analysis, const QStringList &hosts)
{
    QList<ObjectKey> keys;
    for (const QString &host : hosts)
        keys << analysis.claimantsByHost.members(host) << analysis.minionsByHost.members(host);
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    QList<const IngressStatus *> found;
    for (const ObjectKey &key : std::as_const(keys)) {
        if (const IngressStatus *status = analysis.ingress(key); !status->checked->source->rules.isEmpty())
            found.append(status);
    }
    return found;
}

QList<Phrase> explainAbsentHost(const Analysis &analysis, const QString &name)
{
    QList<Phrase> steps;
    for (const IngressStatus *status : ingressesNaming(analysis, {name})) {
        if (!status->note.isEmpty())
            steps.append(Phrase::tr("Ingress %1 names it. %2").arg(status->checked->key().toString(), status->note));
        steps += messagesOf(
            analysis.findingsAbout(status->checked->ref()),
            {Code::IngressInvalid, Code::MasterMissing, Code::ReloadBlocked, Code::ConfigRefused, Code::FileNameClash});
    }
    return steps;
}

QList<Phrase> explainAbsentPath(const Analysis &analysis, const Host &server, const QByteArray &uri)
{
    const auto wouldMatch = [&uri](const IngressPath &path) { return uri.startsWith(path.path.toUtf8()); };
    QList<Phrase> steps;
    for (const IngressStatus *status : ingressesNaming(analysis, {server.name})) {
        for (const IngressRule &rule : status->checked->source->rules) {
            if (rule.host == server.name && std::ranges::any_of(rule.paths, wouldMatch))
                steps += messagesOf(analysis.findingsAbout(status->checked->ref()),
                                    {Code::IngressInvalid, Code::HostTaken, Code::HostShadowed, Code::MasterMissing,
                                     Code::PathRepeated, Code::PathNeverMatches});
        }
    }
    return steps;
}

Phrase leftToController(const ObjectRef &controller, const ObjectRef &holder)
{
    return Phrase::tr("That is this controller's answer. The host is named by %1, which the controller %2 takes.")
        .arg(holder.toString(), controller.toString());
}

Phrase doubtForIngresses(const Analysis &analysis, const QString &name, const Trace &answer)
{
    const bool isServedByName = analysis.host(name) != nullptr;
    for (const IngressStatus *status :
         ingressesNaming(analysis, isServedByName ? QStringList{name} : hostPatternsFor(name))) {
        const CheckedIngress &checked = *status->checked;
        if (checked.otherController && (!isServedByName || answer.outcome == Trace::Outcome::NotFound))
            return leftToController(*checked.otherController, checked.ref());
        if (status->verdict != Verdict::Ignored && !checked.uncertainBecause.isEmpty())
            return Phrase::tr("This release of the controller may treat Ingress %1 differently: %2.")
                .arg(checked.key().toString(), checked.uncertainBecause);
    }
    return {};
}

/// It also says which of them were rejected.
Phrase doubtForVirtualServers(const Analysis &analysis, const QString &name, Trace &answer)
{
    if (analysis.host(name) || !analysis.settings.release.has(Behaviour::KnowsCustomResources))
        return {};
    QList<Ptr<CustomServer>> servers;
    for (const QString &pattern : hostPatternsFor(name))
        servers += analysis.customServersByHost.members(pattern);
    std::sort(servers.begin(), servers.end(), ByRef());
    const QList<Controller> others = analysis.settings.others();
    for (const Ptr<CustomServer> &server : std::as_const(servers)) {
        if (server->isInvalid)
            answer.steps.append(
                Phrase::tr("%1 names the host, but its status says that the controller has rejected it.")
                    .arg(server->ref().toString()));
        const auto other = std::ranges::find_if(others, [&](const Controller &controller) {
            return server->className.isEmpty() || server->className == controller.ingressClass();
        });
        if (other != others.end() && !answer.server)
            return leftToController(other->workload, server->ref());
    }
    const Phrase hidden = hiddenBecause(analysis.state, Kind::VirtualServer);
    if (hidden.isEmpty() || !analysis.settings.takesCustomResources())
        return {};
    return Phrase::tr("That may not be all: %1.").arg(hidden);
}

QList<Phrase> explainChoiceOfController(const Analysis &selected, const Analysis &answerer, const QString &name)
{
    const QList<const Analysis *> shown = shownAnalyses(selected);
    if (!answerer.settings.selected || shown.size() == 1)
        return {};
    QList<Phrase> steps{Phrase::tr("The request is taken to go to the controller %1.")
                            .arg(answerer.settings.selected->workload.toString())};
    for (const Analysis *other : shown) {
        if (other != &answerer && other->settings.selected && other->host(name))
            steps.append(Phrase::tr("The controller %1 serves this host too, and may answer differently.")
                             .arg(other->settings.selected->workload.toString()));
    }
    return steps;
}

} // namespace

Trace trace(const Analysis &selected, const HttpRequest &request)
{
    const Analysis &analysis = answererOf(selected, request.hostName());
    const Absences absences{std::bind_front(explainAbsentHost, std::cref(analysis)),
                            std::bind_front(explainAbsentPath, std::cref(analysis))};
    Trace answer = Router(analysis).answer(request, &absences);
    answer.steps = explainChoiceOfController(selected, analysis, request.hostName()) + answer.steps;
    if (!doubtOfAllAnswers(analysis).isEmpty())
        return answer;
    Phrase doubt = doubtForIngresses(analysis, request.hostName(), answer);
    if (doubt.isEmpty())
        doubt = doubtForVirtualServers(analysis, request.hostName(), answer);
    if (doubt.isEmpty() && analysis.settings.isDown())
        doubt = Phrase::tr("That is what its configuration says, but no pod of the controller is ready.");
    if (!doubt.isEmpty())
        answer.doubt(doubt);
    return answer;
}

} // namespace gatehouse
