#include "WorkloadProposal.h"

#include "Analysis.h"
#include "Impact.h"
#include "KeptContent.h"
#include "Object.h"
#include "Phrase.h"
#include "Preview.h"
#include "Settings.h"

#include <QList>

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

bool isIngressController(const Analysis &analysis, const ObjectRef &workload)
{
    const QList<Controller> &controllers = analysis.settings.controllers;
    return std::ranges::find(controllers, workload, &Controller::workload) != controllers.end();
}

RolloutProposal withConcernsOf(const Impact &impact, RolloutProposal proposal)
{
    for (const Phrase &text : impact.disruptions + impact.uncertainties)
        proposal.concerns.append({Concern::Weight::Disruptive, u"controller"_s, text});
    for (const UpgradeCause &cause : impact.causes) {
        if (cause.effect == UpgradeCause::Effect::Differs)
            proposal.concerns.append({Concern::Weight::Warning, u"controller"_s, cause.message});
        if (!cause.fix.isEmpty())
            proposal.concerns.append(
                {Concern::Weight::Note, u"controller"_s, Phrase::tr("%1: %2").arg(cause.release, cause.fix)});
    }
    for (const Phrase &text : impact.checkFirst)
        proposal.concerns.append({Concern::Weight::Warning, u"controller"_s, Phrase::tr("Check first: %1").arg(text)});
    for (const Phrase &text : impact.notes)
        proposal.concerns.append({Concern::Weight::Note, u"controller"_s, text});
    std::ranges::stable_sort(proposal.concerns, std::greater(), &Concern::weight);
    return proposal;
}

} // namespace

ObjectChange changeOf(const RolloutProposal &proposal)
{
    return {.ref = proposal.controller->ref(),
            .apiVersion = proposal.current["apiVersion"_L1].toString(),
            .action = ObjectChange::Action::Update,
            .wanted = recordedContentOf(proposal.wanted),
            .current = proposal.current,
            .result = proposal.wanted,
            .isWhole = true};
}

void proposeUpdate(const Session &session, const RolloutRequest &request, QObject *owner,
                   const Callback<RolloutProposal> &done)
{
    proposeRollout(session, request, owner, [=, &session](const Result<RolloutProposal> &proposal) {
        if (!proposal || proposal->changesNothing() || !isIngressController(*session.analysis(), request.workload)) {
            done(proposal);
            return;
        }
        const auto judge = [made = *proposal, base = session.analysis(), overrides = session.overrides()] {
            return impactOf({changeOf(made)}, base, overrides).map([&](const Impact &impact) {
                return withConcernsOf(impact, made);
            });
        };
        runInBackground(owner, judge, done);
    });
}

} // namespace gatehouse
