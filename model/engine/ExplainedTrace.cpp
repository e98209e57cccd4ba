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
#include "Together.h"
#include "Vcluster.h"
#include "Verdict.h"

#include <QByteArray>
#include <QStringList>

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
    for (const Ptr<CustomResource> &resource : analysis.resourcesByHost.members(name)) {
        if (const Phrase &note = analysis.resource(resource->ref())->note; !note.isEmpty())
            steps.append(Phrase::tr("%1 names it. %2").arg(resource->ref().toString(), note));
        steps += messagesOf(analysis.findingsAbout(resource->ref()),
                            {Code::ResourceInvalid, Code::ReloadBlocked, Code::ConfigRefused, Code::ListenerMissing,
                             Code::RouteOrphan});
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
    for (const Ptr<CustomResource> &resource : analysis.resourcesByHost.members(server.name))
        steps += messagesOf(
            analysis.findingsAbout(resource->ref()),
            {Code::RouteMissing, Code::SelectorEmpty, Code::RouteOrphan, Code::HostTaken, Code::ResourceInvalid});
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
    }
    return {};
}

Phrase doubtForResources(const Analysis &analysis, const QString &name, const Trace &answer)
{
    const bool isServedByName = analysis.host(name) != nullptr;
    for (const QString &pattern : isServedByName ? QStringList{name} : hostPatternsFor(name)) {
        for (const Ptr<CustomResource> &resource : analysis.resourcesByHost.members(pattern)) {
            const CheckedResource &checked = *analysis.resource(resource->ref())->checked;
            if (checked.otherController && !answer.server && !answer.owner)
                return leftToController(*checked.otherController, checked.ref());
            const bool isSettled =
                resource->isOutline && (!checked.isValid() || answer.outcome == Trace::Outcome::Unknown);
            if (!checked.uncertainBecause.isEmpty() && !isSettled)
                return Phrase::tr("That may not be all: %1.").arg(checked.uncertainBecause);
        }
    }
    if (isServedByName)
        return {};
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
    QList<Phrase> steps{Phrase::tr("Gatehouse assumes that the request reaches the controller %1.")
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
        doubt = doubtForResources(analysis, request.hostName(), answer);
    if (doubt.isEmpty() && analysis.settings.isDown())
        doubt = Phrase::tr("That is what its configuration says, but no pod of the controller is ready.");
    if (!doubt.isEmpty())
        answer.doubt(doubt);
    return answer;
}

} // namespace gatehouse
