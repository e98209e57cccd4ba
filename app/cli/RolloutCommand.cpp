#include "Analysis.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "ErrorWatch.h"
#include "Finding.h"
#include "Invocation.h"
#include "Manifest.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "RecordedRollout.h"
#include "Result.h"
#include "RolloutProgress.h"
#include "RolloutProposal.h"
#include "RolloutReport.h"
#include "Session.h"
#include "State.h"
#include "WorkloadApi.h"
#include "WorkloadCheck.h"
#include "WorkloadUpdate.h"
#include "Workloads.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <utility>

namespace gatehouse {
namespace {

Result<RolloutRequest> requestOf(const CommandLine &line)
{
    static const QStringList verbs = u"start restart status pause resume abort undo"_s.split(u' ');
    const QString verb = line.operands().value(0);
    if (line.operands().size() != 2 || !verbs.contains(verb))
        return failure(
            Error::BadInput,
            Tr::tr("\"gatehouse rollout\" needs one of %1, and then rc/NAME or deploy/NAME.").arg(verbs.join(u", "_s)));
    const auto workload = workloadNamed(line.operands().last());
    if (!workload)
        return failure(workload);
    RolloutRequest request{*workload, verb == "undo"_L1      ? RolloutRequest::Aim::Undo
                                      : verb == "restart"_L1 ? RolloutRequest::Aim::Restart
                                                             : RolloutRequest::Aim::Edit};
    for (const QString &pair : line.values(u"image")) {
        if (pair.indexOf(u'=') < 1)
            return failure(Error::BadInput, Tr::tr("--image must be CONTAINER=IMAGE, not \"%1\".").arg(pair));
        request.images.insert(pair.section(u'=', 0, 0), pair.section(u'=', 1));
    }
    if ((line.has(u"image") || line.has(u"filename")) != (verb == "start"_L1) || line.values(u"filename").size() > 1)
        return failure(
            Error::BadInput,
            Tr::tr("--image CONTAINER=IMAGE and one -f PATH go with \"start\", and \"start\" needs one of them."));
    const auto settle = line.duration(u"settle", request.times.settle);
    const auto timeout = line.duration(u"timeout", request.times.timeout);
    if (!settle || !timeout)
        return failure(settle ? timeout : settle);
    if (timeout->count() == 0)
        return failure(Error::BadInput, Tr::tr("--timeout must be more than 0, or no pod could become Ready in time."));
    if (const auto rate = parseErrorRate(line.value(u"max-error-rate")); line.has(u"max-error-rate") && !rate)
        return failure(rate);
    request.times = {*settle, *timeout};
    return request;
}

QString adviceOn(const Session &session, const Finding &finding)
{
    if (finding.code == Code::RolloutStopped)
        return howToResumeOrAbort(finding.subject, session.options().cluster);
    if (finding.code == Code::PodsOutdated) {
        const QString restart = session.command(u"rollout restart "_s + commandLineName(finding.subject));
        return finding.message().toString() + u'\n' + Tr::tr("To replace the pods: %1").arg(restart);
    }
    return finding.message().toString() + u' ' + finding.fix().toString();
}

void printRolloutStatus(Invocation &invocation, const ObjectRef &ref)
{
    const Analysis &analysis = *invocation.session().analysis();
    const auto workload = analysis.state.find<Workload>(ref.key, ref.kind);
    const Phrase hidden = hiddenBecause(analysis.state, workload ? Kind::Pod : ref.kind, ref.key.namespaceName);
    const auto progress =
        !hidden.isEmpty() ? failure(Error::Forbidden, Tr::tr("The status is not known: %1.").arg(hidden.toString()))
        : workload        ? progressOf(*workload, WorkloadPods(analysis.state).of(*workload), analysis.clock.now)
                          : failure(Error::NotFound, Tr::tr("There is no %1.").arg(ref.toString()));
    if (Invocation::failed(progress))
        return;
    if (invocation.wantsJson()) {
        print(toJson(*workload, *progress));
    } else {
        print(statusText(*workload, *progress) + u'\n');
        for (const Finding &finding : analysis.findingsAbout(ref))
            print(adviceOn(invocation.session(), finding) + u'\n');
    }
    Invocation::finish();
}

void steerRollout(Invocation &invocation, const QString &verb, const ObjectRef &ref)
{
    const QMap<QString, std::pair<QString, void (RecordedRollout::*)()>> actions{
        {u"pause"_s, {Tr::tr("Pause the rollout of %1?"), &RecordedRollout::pause}},
        {u"resume"_s, {Tr::tr("Resume the rollout of %1?"), &RecordedRollout::resume}},
        {u"abort"_s, {Tr::tr("Abort the rollout of %1 and go back?"), &RecordedRollout::abort}}};
    confirmWrite(invocation, actions[verb].first.arg(ref.key.toString()),
                 [&invocation, ref, action = actions[verb].second] { (beginRun(invocation, ref).*action)(); });
}

void runRollout(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    const auto parsed = requestOf(line);
    if (Invocation::failed(parsed))
        return;
    const auto file = line.has(u"filename") ? TextFile::read(line.value(u"filename")) : TextFile();
    if (Invocation::failed(file))
        return;
    // The controller's pods, whose logs are read, may be replaced meanwhile.
    const auto mode = line.has(u"max-error-rate") ? ClusterWatch::Mode::Follow : ClusterWatch::Mode::ReadOnce;
    invocation.whenLoaded(mode, [&invocation, &line, file, request = *parsed]() mutable {
        const QString verb = line.operands().first();
        const bool steers = verb == "pause"_L1 || verb == "resume"_L1 || verb == "abort"_L1;
        request.workload.key.namespaceName = invocation.session().defaultNamespace();
        if (verb == "status"_L1 || (steers && line.has(u"dry-run"))) {
            printRolloutStatus(invocation, request.workload);
        } else if (steers) {
            steerRollout(invocation, verb, request.workload);
        } else if (const auto wanted = line.has(u"filename") ? readWorkload(*file, request.workload) : QJsonObject();
                   !Invocation::failed(wanted)) {
            request.wanted = *wanted;
            updateWorkload(invocation, request);
        }
    });
}

Command rolloutCommand()
{
    const QList<Flag> flags{
        {{u"image"_s}, u"CONTAINER=IMAGE"_s, Phrase::tr("The new image. Repeatable.")},
        {{u"filename"_s, u"f"_s}, u"PATH"_s, Phrase::tr("The workload, applied as kubectl would: a file or -.")},
        {{u"settle"_s},
         u"TIME"_s,
         Phrase::tr("How long a new pod must stay Ready before an old one goes. The default is 30s.")},
        {{u"timeout"_s}, u"TIME"_s, Phrase::tr("How long a new pod may take to become Ready. The default is 2m.")},
        {{u"max-error-rate"_s},
         u"RATE"_s,
         Phrase::tr("Roll back if a route answers more than this, such as 5%, with a 5xx.")}};
    return {u"rollout"_s,
            u"start|restart|status|pause|resume|abort|undo rc/NAME|deploy/NAME"_s,
            Phrase::tr("Replace the pods of a ReplicationController or a Deployment safely."),
            u"gatehouse rollout start rc/coffee -n coffee --image coffee=registry.example.com/coffee/coffee:1.5"_s,
            flags + updateFlags(),
            runRollout};
}

} // namespace

QList<Command> workloadCommands()
{
    return {rolloutCommand(), scaleCommand()};
}

} // namespace gatehouse
