#include "Gate.h"

#include "Analysis.h"
#include "Kind.h"
#include "Phrase.h"
#include "Settings.h"
#include "State.h"
#include "Verdict.h"

#include <tl/expected.hpp>

#include <algorithm>

namespace gatehouse {
namespace {

tl::unexpected<Error> nothingJudged(const QString &cause)
{
    return failure(Error::BadInput, Tr::tr("Nothing was judged. %1").arg(cause));
}

bool matchesAnything(const Report &report, const ReportScope &scope)
{
    const Report within(report.analysis, {}, scope);
    return !within.sources().isEmpty() || !within.hosts.isEmpty() || !within.secrets.isEmpty();
}

bool hasNamespace(const State &state, const QString &name)
{
    return state.find({Kind::Namespace, {{}, name}}) || std::ranges::any_of(allKinds(), [&](const KindInfo &info) {
               return !state.shard(info.kind, name).isEmpty();
           });
}

/// A class that was asked for by name must be known to something in the State.
bool isClassMistyped(const Analysis &analysis)
{
    const ControllerSettings &settings = analysis.settings;
    const auto setting = std::ranges::find(settings.values, u"ingress-class"_s, &Setting::name);
    if (setting->origin != Setting::Origin::Flag && setting->origin != Setting::Origin::Saved)
        return false;
    const auto hasClass = [](const IngressStatus &status) { return status.checked->hasOurClass; };
    const auto namesClass = [&](const ResourceStatus &status) {
        return status.checked->source->className == settings.ingressClass;
    };
    return std::ranges::none_of(analysis.ingresses, hasClass) && std::ranges::none_of(analysis.resources, namesClass)
           && !analysis.state.find({Kind::IngressClass, {{}, settings.ingressClass}})
           && std::ranges::find(settings.controllers, settings.ingressClass, &Controller::ingressClass)
                  == settings.controllers.end();
}

} // namespace

Result<void> checkScopeMatches(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    QStringList causes;
    for (const QString &name : report.scope.namespaces) {
        if (!matchesAnything(report, {{name}}))
            causes.append(Tr::tr("No visible Ingress or Secret matches the namespace \"%1\".").arg(name));
    }
    if (const auto &host = report.scope.host; host && !matchesAnything(report, report.scope)) {
        const QString cause = matchesAnything(report, {{}, host})
                                  ? Tr::tr("Only Ingresses of other namespaces match the host \"%1\".")
                                  : Tr::tr("No visible Ingress matches the host \"%1\".");
        causes.append(cause.arg(*host));
    }
    if (isClassMistyped(analysis))
        causes.append(
            Tr::tr("No controller, IngressClass or Ingress has the class \"%1\".").arg(analysis.settings.ingressClass));
    if (!causes.isEmpty())
        return failure(Error::BadInput, causes.join(u' '));
    return {};
}

Result<void> checkJudgesIngresses(const Report &report)
{
    const Analysis &analysis = *report.analysis;
    const auto isTaken = [](const SourceStatus *status) {
        const Kind kind = status->object->kind;
        return status->verdict != Verdict::Ignored && kind != Kind::Policy && kind != Kind::GlobalConfiguration;
    };
    const QList<const SourceStatus *> sources = report.sources();
    if (std::ranges::any_of(sources, isTaken))
        return {};
    if (!sources.isEmpty())
        return nothingJudged(Tr::tr("The controller of the class \"%1\" takes none of the Ingresses.")
                                 .arg(analysis.settings.ingressClass));
    if (const Phrase hidden = hiddenBecause(analysis.state, Kind::Ingress); !hidden.isEmpty())
        return nothingJudged(Tr::tr("No Ingress could be read: %1.").arg(hidden.toString()));
    if (!analysis.ingresses.isEmpty() || !analysis.resources.isEmpty())
        return nothingJudged(Tr::tr("None of the Ingresses is among what is shown."));
    return nothingJudged(Tr::tr("There is no Ingress in what was read."));
}

Result<void> checkHasBasis(const Preview &preview, const QStringList &namespaces)
{
    const State &before = preview.impact.before->state;
    const Analysis &after = *preview.impact.after;
    const auto hidesAllIngresses = [](const BlindSpot &spot) {
        return spot.kind == Kind::Ingress && spot.reason == BlindSpot::Reason::Forbidden && spot.visibleIn.isEmpty();
    };
    if (std::ranges::any_of(before.blindSpots(), hidesAllIngresses))
        return nothingJudged(
            Tr::tr("No Ingress could be read: %1.").arg(hiddenBecause(before, Kind::Ingress).toString()));
    if (std::ranges::none_of(allKinds(), [&](const KindInfo &info) { return before.hasAny(info.kind); }))
        return nothingJudged(Tr::tr("The state to compare with is empty."));
    if (isClassMistyped(*preview.impact.before) && isClassMistyped(after))
        return nothingJudged(
            Tr::tr("No controller, IngressClass or Ingress has the class \"%1\".").arg(after.settings.ingressClass));
    for (const QString &name : namespaces) {
        // An API server has refused a namespace that does not exist; files only show those with something in them.
        const bool isCreated = after.state.find({Kind::Namespace, {{}, name}}) != nullptr;
        const bool isAdmitted = preview.localBecause.isEmpty() && hasNamespace(after.state, name);
        if (!hasNamespace(before, name) && !isCreated && !isAdmitted)
            return nothingJudged(Tr::tr("Nothing in the state is in the namespace \"%1\".").arg(name));
    }
    return {};
}

} // namespace gatehouse
