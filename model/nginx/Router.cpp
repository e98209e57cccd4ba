#include "Router.h"

#include "Kind.h"
#include "Passage.h"
#include "State.h"
#include "Tracer.h"

#include <QList>

#include <algorithm>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

using Outcome = Trace::Outcome;

bool isSameAnswer(const Trace &one, const Trace &other)
{
    const auto answerOf = [](const Trace &trace) {
        return std::tie(trace.outcome, trace.status, trace.redirect, trace.body);
    };
    const auto targetOf = [](const Trace &trace) { return std::tie(trace.owner, trace.service, trace.upstreamUri); };
    const bool hasTarget = one.outcome == Outcome::Proxied || one.outcome == Outcome::NoEndpoints;
    const auto isSamePart = [](const Trace &left, const Trace &right) {
        return left.share == right.share && isSameAnswer(left, right);
    };
    return answerOf(one) == answerOf(other) && (!hasTarget || targetOf(one) == targetOf(other))
           && std::ranges::equal(one.alternatives, other.alternatives, isSamePart);
}

/// What several traces have in common, with themselves as its alternatives.
Trace joined(std::vector<Trace> traces, Outcome outcome)
{
    Trace all{.outcome = outcome,
              .steps = traces.front().steps,
              .hasBadCertificate = traces.front().hasBadCertificate,
              .server = traces.front().server};
    all.owner = traces.front().owner;
    for (const Trace &each : traces) {
        all.steps.resize(std::ranges::mismatch(std::as_const(all.steps), each.steps).in1 - all.steps.cbegin());
        if (each.owner != all.owner)
            all.owner.reset();
    }
    for (Trace &each : traces)
        each.steps.remove(0, all.steps.size());
    all.alternatives = std::move(traces);
    return all;
}

/// Runs a request for each answer to each question that it meets, and for each draw.
class Explorer
{
public:
    Explorer(Router &router, const Routing &routing, const HttpRequest &request, const Absences *absences)
        : m_router(router), m_routing(routing), m_request(request), m_absences(absences)
    {}

    Trace answer(const QList<Question> &settled)
    {
        const QList<Run> runs = runsFor({.settled = settled});
        const auto open = std::ranges::find_if(runs, [](const Run &run) { return run.firstOpen.has_value(); });
        if (open == runs.end())
            return splitOf(runs);
        if (m_runs > mostRuns || settled.size() > mostQuestions) {
            Trace unknown = runs.first().trace;
            unknown.doubt(Phrase::tr("The answer depends on more than Gatehouse can list."));
            return unknown;
        }
        std::vector<Trace> cases;
        Question question = *open->firstOpen;
        for (; question.answer < question.cases.size(); ++question.answer)
            cases.emplace_back(answer(settled + QList{question})).premise = question.cases.at(question.answer);
        return question.isOfCredentials ? withCredentials(cases) : oneOf(cases);
    }

    QList<Way> ways(const QList<Question> &settled)
    {
        const QList<Run> runs = runsFor({.isAtBest = true, .settled = settled});
        const auto open = std::ranges::find_if(runs, [](const Run &run) { return run.firstOpen.has_value(); });
        if (open == runs.end() || m_runs > mostRuns) {
            Way way{runs.first().branches};
            std::ranges::transform(runs, std::back_inserter(way.draws), &Run::trace);
            if (open != runs.end())
                way.draws.first().doubt(Phrase::tr("The answer depends on more than Gatehouse can list."));
            return {way};
        }
        QList<Way> all;
        Question question = *open->firstOpen;
        for (; question.answer < question.cases.size(); ++question.answer)
            all += ways(settled + QList{question});
        return all;
    }

private:
    static constexpr int mostRuns = 2000;
    /// Nobody reads cases that are nested deeper.
    static constexpr qsizetype mostQuestions = 6;

    struct Run {
        Trace trace;
        std::optional<Question> firstOpen;
        QList<AssumedBranch> branches;
    };

    QList<Run> runsFor(Assumptions assumed)
    {
        QList<Run> runs;
        while (assumed.draw < 100) {
            Passage passage(m_routing, m_request, assumed);
            follow(passage, m_router, m_absences);
            passage.trace.share = passage.endOfDraw - assumed.draw;
            runs.append({passage.trace, passage.firstOpenQuestion, passage.assumedBranches});
            assumed.draw = passage.endOfDraw;
            ++m_runs;
        }
        return runs;
    }

    static Trace splitOf(const QList<Run> &runs)
    {
        std::vector<Trace> distinct;
        for (const Run &run : runs) {
            const auto same =
                std::ranges::find_if(distinct, [&](const Trace &each) { return isSameAnswer(each, run.trace); });
            if (same == distinct.end())
                distinct.push_back(run.trace);
            else
                same->share += run.trace.share;
        }
        if (distinct.size() > 1)
            return joined(distinct, Outcome::Split);
        if (runs.size() > 1)
            distinct.front().steps.prepend(
                Phrase::tr("Every arm of the split gives the same answer. This is the first."));
        return distinct.front();
    }

    /// The request has no credentials, and that is its answer.
    static Trace withCredentials(std::vector<Trace> cases)
    {
        Trace without = cases.front();
        without.premise = {};
        Trace &with = cases.back();
        if (without.outcome == Outcome::Split || without.outcome == Outcome::Unknown)
            return without;
        with.steps.remove(0, std::ranges::mismatch(std::as_const(with.steps), std::as_const(without.steps)).in1
                                 - with.steps.cbegin());
        without.alternatives.push_back(with);
        return without;
    }

    static Trace oneOf(std::vector<Trace> cases)
    {
        if (std::ranges::all_of(cases, [&](const Trace &each) { return isSameAnswer(each, cases.front()); })) {
            Trace same = cases.front();
            same.steps.prepend(Phrase::tr("The answer is the same whether or not %1.").arg(same.premise));
            same.premise = {};
            return same;
        }
        Trace all = joined(std::move(cases), Outcome::Unknown);
        all.steps.append(Phrase::tr("The answer depends on whether %1.").arg(all.alternatives.front().premise));
        return all;
    }

    Router &m_router;
    const Routing &m_routing;
    const HttpRequest &m_request;
    const Absences *m_absences;
    int m_runs = 0;
};

} // namespace

Trace Router::answer(const HttpRequest &request, const Absences *absences)
{
    Trace trace = Explorer(*this, m_routing, request, absences).answer({});
    if (const Phrase doubt = doubtOfAllAnswers(m_routing); !doubt.isEmpty())
        trace.doubt(doubt);
    return trace;
}

QList<Way> Router::reach(const HttpRequest &request)
{
    return Explorer(*this, m_routing, request, nullptr).ways({});
}

LocationIndex<Route> &Router::locationsOf(const Host &server)
{
    if (const auto known = m_locations.find(&server); known != m_locations.end())
        return known->second;
    QList<const Route *> all = server.routes.pointers();
    for (const Route &route : server.routes) {
        for (const Route &arm : route.arms)
            all.append(&arm);
    }
    for (const Route &helper : server.helperRoutes) {
        if (helper.use != Location::Use::Spare)
            all.append(&helper);
    }
    return m_locations.try_emplace(&server, all).first->second;
}

Phrase doubtOfAllAnswers(const Routing &routing)
{
    if (routing.globals.hasCustomTemplate)
        return Phrase::tr("That is what the standard templates would do, but this controller has a custom one.");
    const Phrase hidden = hiddenBecause(routing.state, Kind::Ingress);
    return hidden.isEmpty() ? hidden : Phrase::tr("That may not be all: %1.").arg(hidden);
}

} // namespace gatehouse
