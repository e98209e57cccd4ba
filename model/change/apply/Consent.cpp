#include "Consent.h"

#include "Kind.h"
#include "ObjectChange.h"

#include <QString>

namespace gatehouse {
namespace {

Result<void> checkObjectApplicable(const ObjectChange &change)
{
    if (change.ref.kind == Kind::Namespace && change.action == ObjectChange::Action::Delete) {
        return failure(Error::Refused, Tr::tr("Gatehouse does not delete a Namespace, because it could bring back "
                                              "only part of what goes with it."));
    }
    // A rollout's disruptions are among the preview's, and need consent there.
    if (change.rollout && change.action != ObjectChange::Action::None)
        return change.rollout->checkStartable(/*allowsDisruption=*/true);
    return {};
}

QString refusalTextFor(Objection objection, const Preview &preview)
{
    switch (objection) {
    case Objection::SkippedKinds:
        return Tr::tr("Gatehouse does not apply %1. Take that out, or skip it with --skip-other-kinds.")
            .arg(preview.skipped.join(u", "_s));
    case Objection::OverruledManagers:
        return Tr::tr("%1 Nothing was written. To take them anyway, add --force-conflicts.")
            .arg(preview.overrulings().join(u' '));
    case Objection::Disruption:
        return Tr::tr("The change is disruptive or its effect is uncertain, so it needs --allow-disruptive. "
                      "Nothing was written.");
    case Objection::LostSecrets:
        return Tr::tr("The change destroys values of a Secret with no way back, so it needs --allow-disruptive. "
                      "Nothing was written.");
    }
    return {};
}

} // namespace

Result<void> checkApplicable(const Session &session, const Preview &preview)
{
    if (auto writable = session.checkWritable(); !writable)
        return writable;
    if (!preview.localBecause.isEmpty()) {
        return failure(Error::Refused,
                       Tr::tr("The change cannot be applied, because %1.").arg(preview.localBecause.toString()));
    }
    for (const ObjectChange &change : preview.objects) {
        if (auto applicable = checkObjectApplicable(change); !applicable)
            return applicable;
    }
    return {};
}

std::optional<Objection> firstObjection(const Preview &preview, const Undoability &undoability, const Consent &consent)
{
    if (!preview.skipped.isEmpty() && !consent.toSkippingKinds)
        return Objection::SkippedKinds;
    if (!preview.overrulings().isEmpty() && !consent.toOverruling)
        return Objection::OverruledManagers;
    if (preview.isRisky() && preview.writesAnything() && !consent.toDisruption)
        return Objection::Disruption;
    if (undoability.losesSecrets && !consent.toDisruption)
        return Objection::LostSecrets;
    return std::nullopt;
}

Error refusalFor(Objection objection, const Preview &preview)
{
    return {Error::Refused, refusalTextFor(objection, preview)};
}

} // namespace gatehouse
