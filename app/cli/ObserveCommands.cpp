#include "Commands.h"
#include "ControllerPods.h"
#include "Invocation.h"
#include "LogFormatFix.h"
#include "Names.h"
#include "ObservedJson.h"
#include "ObservedText.h"
#include "Probing.h"
#include "Terminal.h"
#include "Together.h"
#include "TrafficWatch.h"
#include "Verification.h"

#include <QPointer>
#include <QTimer>

#include <memory>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

/// Prints what was observed. Where nothing could be, the answer is neither yes nor no.
template <typename Observed>
void concludeObserving(Invocation &invocation, const Observed &observed, bool isBad)
{
    invocation.wantsJson() ? print(toJson(observed)) : print(toText(observed));
    if (isBad)
        Invocation::finish(ExitStatus::No);
    else if (observed.hasObserved())
        Invocation::finish();
    else
        Invocation::fail({Error::Unreachable, Tr::tr("Nothing could be observed.")});
}

Result<ProbeTargets> probeTargetsOf(const Session &session, const QString &operand)
{
    if (kindCalled(operand.section(u'/', 0, 0)) != Kind::Service || !operand.contains(u'/'))
        return HttpRequest::fromUrl(operand).and_then(std::bind_front(&ProbeTargets::ofRequest, session.analysis()));
    return ProbeTargets::ofService(session.analysis(),
                                   ObjectKey::parse(operand.section(u'/', 1), session.defaultNamespace()));
}

void runProbe(Invocation &invocation)
{
    if (invocation.line().operands().size() != 1) {
        Invocation::fail({Error::BadInput, Tr::tr("\"gatehouse probe\" needs one URL, or service/NAMESPACE/NAME.")});
        return;
    }
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation] {
        Session &session = invocation.session();
        const auto targets = checkMayAskPods(session).and_then(
            [&] { return probeTargetsOf(session, invocation.line().operands().first()); });
        if (Invocation::failed(targets))
            return;
        runProbes(session, *targets, &session, [&invocation](const Result<ProbeRun> &run) {
            if (!Invocation::failed(run))
                concludeObserving(invocation, *run, run->hasFailure());
        });
    });
}

Result<void> checkHostsServed(const Analysis &analysis, const QStringList &hosts)
{
    for (const QString &host : hosts) {
        if (!answererOf(analysis, host).host(host))
            return failure(Error::NotFound, Tr::tr("No host %1 is served.").arg(host));
    }
    return {};
}

QStringList hostsNamedIn(const CommandLine &line)
{
    return line.values(u"host").join(u',').toLower().split(u',', Qt::SkipEmptyParts);
}

void runVerify(Invocation &invocation)
{
    VerificationOrder order{invocation.line().operands()};
    if (invocation.line().has(u"host"))
        order.hosts = hostsNamedIn(invocation.line());
    if (Invocation::failed(checkOrder(order)))
        return;
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation, order] {
        Session &session = invocation.session();
        if (Invocation::failed(checkHostsServed(*session.analysis(), hostsNamedIn(invocation.line()))))
            return;
        verifyPods(session, order, &session, [&invocation](const Result<Verification> &verification) {
            if (!Invocation::failed(verification))
                concludeObserving(invocation, *verification, verification->hasDifference());
        });
    });
}

void printTraffic(Invocation &invocation, const Traffic &traffic)
{
    const Session &session = invocation.session();
    const QStringList hosts = hostsNamedIn(invocation.line());
    if (!traffic.hasAnySource() && traffic.all().byMinute.isEmpty()) {
        Invocation::fail({Error::Unreachable, traffic.whyUnread()});
        return;
    }
    invocation.wantsJson() ? print(toJson(traffic, hosts)) : print(toText(traffic, hosts));
    if (!traffic.ambiguous.byMinute.isEmpty() && !configMapsWithShortLogFormat(*session.analysis()).isEmpty())
        tell(Tr::tr("A log-format with $server_name would tell each request's route. To preview that change:")
             + u"\n  "_s + session.command(u"traffic --print-format-change"_s) + u" | "_s
             + session.command(u"preview -f -"_s));
    Invocation::finish();
}

void followTraffic(Invocation &invocation, std::chrono::seconds age)
{
    Session &session = invocation.session();
    if (Invocation::failed(checkObservable(session).and_then([&] { return controllerPodsIn(*session.analysis()); })))
        return;
    const TrafficOptions options{.age = age, .follows = true, .memory = std::max<std::chrono::seconds>(age, 1h)};
    TrafficWatch &watch = invocation.keep(std::make_unique<TrafficWatch>(session, options, nullptr));
    QObject::connect(&watch, &TrafficWatch::changed, &watch, [&watch, told = QString()]() mutable {
        if (!watch.isSettled())
            return;
        const Traffic &traffic = *watch.traffic();
        const QString line = traffic.hasAnySource() ? describe(traffic.all().sum()) : traffic.whyUnread();
        if (std::exchange(told, line) != line)
            tell(clockText(traffic.to) + u"  "_s + line);
    });
    invocation.onInterrupt(
        [&invocation, &watch] { printTraffic(invocation, watch.traffic() ? *watch.traffic() : Traffic()); });
}

void printFormatChange(Invocation &invocation)
{
    logFormatFix(invocation.session(), &invocation.session(), [](const Result<EditableText> &fix) {
        if (Invocation::failed(fix))
            return;
        print(fix->text);
        Invocation::finish();
    });
}

void runTraffic(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    const auto since = line.duration(u"since", TrafficOptions().age);
    if (Invocation::failed(since))
        return;
    const auto age = std::chrono::ceil<std::chrono::seconds>(*since);
    const bool follows = line.has(u"follow");
    invocation.whenLoaded(
        follows ? ClusterWatch::Mode::Follow : ClusterWatch::Mode::ReadOnce, [&invocation, &line, age, follows] {
            Session &session = invocation.session();
            if (Invocation::failed(checkHostsServed(*session.analysis(), hostsNamedIn(line))))
                return;
            if (line.has(u"print-format-change")) {
                printFormatChange(invocation);
            } else if (follows) {
                followTraffic(invocation, age);
            } else {
                const QPointer progress = showProgress(Tr::tr("Reading the logs…"), &session);
                readTraffic(session, age, 2min, &session, [&invocation, progress](const Result<Ptr<Traffic>> &traffic) {
                    delete progress;
                    if (!Invocation::failed(traffic))
                        printTraffic(invocation, **traffic);
                });
            }
        });
}

} // namespace

QList<Command> observeCommands()
{
    return {{u"probe"_s,
             u"URL|service/NAMESPACE/NAME"_s,
             Phrase::tr(
                 "Send a backend's readiness probe to each of its pods, as the kubelet does and as NGINX Plus would."),
             u"gatehouse probe https://cafe.example.com/coffee"_s,
             {outputFlag()},
             runProbe},
            {u"verify"_s,
             u"[URL…]"_s,
             Phrase::tr(
                 "Compare each controller pod with the prediction. Only a URL that you give reaches an application."),
             u"gatehouse verify https://cafe.example.com/coffee"_s,
             {outputFlag(), {{u"host"_s}, u"HOST"_s, Phrase::tr("Compare only this host's certificate. Repeatable.")}},
             runVerify},
            {u"traffic"_s,
             {},
             Phrase::tr("Count requests and errors by route, from the logs of all controller pods."),
             u"gatehouse traffic --host cafe.example.com --since 5m"_s,
             {outputFlag(),
              {{u"host"_s}, u"HOST"_s, Phrase::tr("Show only this host's routes. Repeatable.")},
              {{u"since"_s}, u"TIME"_s, Phrase::tr("How far to go back. The default is 15m.")},
              {{u"follow"_s}, {}, Phrase::tr("Go on counting, and print the result at Ctrl-C.")},
              {{u"print-format-change"_s},
               {},
               Phrase::tr("Only print the ConfigMap with a log-format that tells each request's route.")}},
             runTraffic}};
}

} // namespace gatehouse
