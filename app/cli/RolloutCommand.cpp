#include "Commands.h"
#include "Json.h"
#include "Names.h"
#include "RolloutRun.h"
#include "Text.h"

namespace gatehouse {
namespace {

Result<RolloutRequest> requestOf(const CommandLine &line)
{
    static const QStringList verbs{u"start"_s, u"status"_s, u"resume"_s, u"abort"_s, u"undo"_s};
    const QString verb = line.operands().value(0);
    const QString target = line.operands().value(1);
    if (line.operands().size() != 2 || !verbs.contains(verb)
        || kindCalled(target.section(u'/', 0, 0)) != Kind::ReplicationController
        || !isDnsSubdomain(target.section(u'/', 1)))
        return failure(Error::BadInput,
                       Tr::tr("\"gatehouse rollout\" needs one of %1, and then rc/NAME.").arg(verbs.join(u", "_s)));
    RolloutRequest request{{{}, target.section(u'/', 1)}};
    for (const QString &pair : line.values(u"image")) {
        if (pair.indexOf(u'=') < 1)
            return failure(Error::BadInput, Tr::tr("--image must be CONTAINER=IMAGE, not \"%1\".").arg(pair));
        request.images.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    }
    if (request.images.isEmpty() == (verb == "start"_L1))
        return failure(Error::BadInput, Tr::tr("--image CONTAINER=IMAGE goes with \"start\", and \"start\" needs it."));
    const auto settle = line.duration(u"settle", request.times.settle);
    const auto timeout = line.duration(u"timeout", request.times.timeout);
    if (!settle || !timeout)
        return failure(settle ? timeout : settle);
    request.times = {*settle, *timeout};
    return request;
}

RolloutRun &beginRun(Invocation &invocation, const ObjectKey &key)
{
    RolloutRun &run = invocation.keep(std::make_unique<RolloutRun>(*invocation.session().requests(), key, nullptr));
    invocation.onInterrupt([&run] { run.detach(); });
    QObject::connect(&run, &RolloutRun::progressed, &run,
                     [](const RolloutProgress &progress) { tell(progress.toString()); });
    QObject::connect(&run, &RolloutRun::finished, &run, [&invocation, key](const RolloutOutcome &outcome) {
        if (invocation.wantsJson())
            print(toJson(key, outcome));
        else
            outcome.isSuccess() ? print(outcome.message + u'\n') : tell(outcome.message);
        Invocation::finish(outcome.isSuccess()                            ? ExitStatus::Done
                           : outcome.kind == RolloutOutcome::Kind::Failed ? ExitStatus::CouldNotRun
                                                                          : ExitStatus::No);
    });
    return run;
}

void confirmAndRun(Invocation &invocation, const QString &question, const std::function<void()> &then)
{
    if (!Invocation::failed(invocation.session().checkWritable()))
        invocation.confirm(
            question + u' ' + Tr::tr("In %1").arg(describeSource(ReportSource::of(invocation.session()))) + u'.', then);
}

void startRollout(Invocation &invocation, const RolloutProposal &proposal)
{
    const ObjectKey key = proposal.controller->key;
    const bool isDry = invocation.line().has(u"dry-run");
    const QStringList routes = routesServedBy(*invocation.session().analysis(), *proposal.controller);
    QStringList lines = proposal.changesNothing()
                            ? QStringList{Tr::tr("The template is already so; there is nothing to roll.")}
                            : proposal.describe();
    if (!routes.isEmpty() && !proposal.changesNothing())
        lines.append(Tr::tr("These pods serve %1.").arg(Phrase::list(routes).toString()));
    if (!isDry && !proposal.changesNothing()) {
        tell(lines.join(u'\n'));
        confirmAndRun(invocation, Tr::tr("Roll %1?").arg(key.toString()),
                      [&invocation, key, proposal] { beginRun(invocation, key).start(proposal); });
        return;
    }
    invocation.wantsJson() ? print(toJson(key, {RolloutOutcome::Kind::NothingToDo, lines.join(u' ')}))
                           : print(lines.join(u'\n') + u'\n');
    Invocation::finish();
}

void printStatus(Invocation &invocation, const ObjectKey &key)
{
    const State &state = invocation.session().analysis()->state;
    const auto controller = state.find<Workload>(key, Kind::ReplicationController);
    const Phrase hidden = hiddenBecause(state, controller ? Kind::Pod : Kind::ReplicationController, key.namespaceName);
    const auto progress =
        !hidden.isEmpty() ? failure(Error::Forbidden, Tr::tr("The status is not known: %1.").arg(hidden.toString()))
        : controller      ? progressOf(state, *controller)
                     : failure(Error::NotFound, Tr::tr("There is no ReplicationController %1.").arg(key.toString()));
    if (Invocation::failed(progress))
        return;
    if (invocation.wantsJson())
        print(toJson(*controller, *progress));
    else
        print((*progress ? (*progress)->toString() : Tr::tr("No rollout of %1 is under way.").arg(key.toString()))
              + u'\n');
    Invocation::finish();
}

void runRollout(Invocation &invocation)
{
    const auto parsed = requestOf(invocation.line());
    if (Invocation::failed(parsed))
        return;
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation, request = *parsed]() mutable {
        Session &session = invocation.session();
        const QString verb = invocation.line().operands().first();
        request.controller.namespaceName = session.defaultNamespace();
        const ObjectKey key = request.controller;
        if (verb == "status"_L1 || ((verb == "resume"_L1 || verb == "abort"_L1) && invocation.line().has(u"dry-run"))) {
            printStatus(invocation, key);
        } else if (session.isOffline()) {
            Invocation::fail({Error::BadInput, Tr::tr("A rollout needs a cluster.")});
        } else if (verb == "resume"_L1) {
            confirmAndRun(invocation, Tr::tr("Resume the rollout of %1?").arg(key.toString()),
                          [&invocation, key] { beginRun(invocation, key).resume(); });
        } else if (verb == "abort"_L1) {
            confirmAndRun(invocation, Tr::tr("Abort the rollout of %1 and go back?").arg(key.toString()),
                          [&invocation, key] { beginRun(invocation, key).abort(); });
        } else {
            proposeRollout(session.requests()->client(), request, &session,
                           [&invocation](const Result<RolloutProposal> &proposal) {
                               if (!Invocation::failed(proposal))
                                   startRollout(invocation, *proposal);
                           });
        }
    });
}

} // namespace

Command rolloutCommand()
{
    return {u"rollout"_s,
            u"start|status|resume|abort|undo rc/NAME"_s,
            Phrase::tr("Replace the pods of a ReplicationController one at a time."),
            u"gatehouse rollout start rc/coffee -n coffee --image coffee=registry.example.com/coffee/coffee:1.5"_s,
            {outputFlag(),
             {{u"image"_s}, u"CONTAINER=IMAGE"_s, Phrase::tr("The new image. Repeatable.")},
             {{u"settle"_s},
              u"TIME"_s,
              Phrase::tr("How long a new pod must stay Ready before an old one goes. The default is 30s.")},
             {{u"timeout"_s}, u"TIME"_s, Phrase::tr("How long a new pod may take to become Ready. The default is 2m.")},
             {{u"dry-run"_s}, {}, Phrase::tr("Only say what would happen.")},
             yesFlag()},
            runRollout};
}

QList<Command> workloadCommands()
{
    return {rolloutCommand()};
}

} // namespace gatehouse
