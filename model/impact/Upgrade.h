#pragma once

#include "Analysis.h"
#include "Impact.h"
#include "Release.h"
#include "Risks.h"

namespace gatehouse {

/// What another release of the selected controller would do with the same objects.
Impact impactOfUpgrade(const Ptr<Analysis> &before, const Release &target);

/// Where the impact's two analyses are of different releases, it fills in the causes and what to check first.
void judgeUpgrade(Impact &impact, Risks &risks);

/// The same objects and flags under another release.
Ptr<Analysis> analysedAs(const Analysis &model, const State &state, const Release &release);

/// The steps between the releases of two analyses of one State that change a route or a verdict.
QList<UpgradeCause> causesInRouting(const Impact &impact);

/// What no route shows: all that stops the new pods, and settings that begin or cease to act.
QList<UpgradeCause> causesInController(const Analysis &after, const Release &from);

/// What an upgrade needs that no State shows, and the releases to pass through or to avoid.
QList<Phrase> checksBeforeUpgrade(const Analysis &after, const ControllerSettings &before);

/// "From 5.5.0 on: …", without its full stop. The names are those of the step's annotations, fields, flags or keys
/// that are in use.
Phrase describeStep(const ReleaseStep &step, const QStringList &names = {});

/// Where the release is only assumed: the edits that rely on something that not every release since 3.0 takes.
void judgeAssumedRelease(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks);

} // namespace gatehouse
