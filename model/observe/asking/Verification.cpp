#include "Verification.h"

#include "Agreement.h"
#include "ControllerPods.h"
#include "Errands.h"
#include "ExplainedTrace.h"
#include "LastReload.h"
#include "Masking.h"
#include "Together.h"

#include <QSet>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

constexpr qsizetype mostVerifiedUrls = 20;
constexpr qsizetype mostVerifiedHosts = 200;

/// Those that were asked for come first, and then one of each certificate.
QList<const Host *> hostsToShakeHandsWith(const Analysis &analysis, const VerificationOrder &order,
                                          const QList<HttpRequest> &requests)
{
    QSet<QString> asked;
    for (const HttpRequest &request : requests)
        asked.insert(request.hostName());
    QList<const Host *> first;
    QList<const Host *> second;
    QList<const Host *> rest;
    QSet<ObjectKey> secrets;
    for (const Host &host : analysis.hosts) {
        if (host.isPassthrough || host.tlsPorts.isEmpty() || host.name.isEmpty()
            || (order.hosts && !order.hosts->contains(host.name)))
            continue;
        const ObjectKey secret = host.tls.secret.value_or(ObjectKey());
        if (asked.contains(host.name))
            first.append(&host);
        else
            (secrets.contains(secret) ? rest : second).append(&host);
        secrets.insert(secret);
    }
    return first + second + rest;
}

PodRequest requestToListener(const ControllerPod &pod, int port, bool isTls, const QString &serverName)
{
    const Globals &globals = pod.analysis->globals;
    const bool goesThroughStream = globals.passesTlsThrough && isTls && port == globals.httpsPort;
    return {.pod = pod.pod->key,
            .port = goesThroughStream ? pod.analysis->settings.text(u"tls-passthrough-port").toInt() : port,
            .isTls = isTls,
            .serverName = serverName,
            .speaksProxyProtocol = globals.config->isOn(u"proxy-protocol"_s)};
}

/// Plans a verification: its rows, and the errands that fill them in.
class Verifier
{
public:
    Verifier(const Session &session, QObject *owner)
        : m_client(session.requests()->client()), m_mayAsk(checkMayAskPods(session)), m_owner(owner)
    {
        result->analysis = session.analysis();
    }

    void addPod(const ControllerPod &pod, const QList<const Host *> &hosts)
    {
        const qsizetype at = result->pods.size();
        result->pods.append({.pod = pod.pod->key, .time = QDateTime::currentDateTimeUtc()});
        errands.append([=, shared = result, client = &m_client, mayAsk = m_mayAsk.has_value(),
                        owner = m_owner](const std::function<void()> &over) {
            readLastReload(*client, pod, mayAsk, owner, [=](const LastReload &reload) {
                shared->pods[at].lastReload = reload.outcome;
                shared->pods[at].reloadEvidence = reload.evidence;
                shared->pods[at].differences += differencesOf(reload, *pod.analysis);
                over();
            });
        });
        for (const Host *host : hosts)
            addHandshake(pod, at, *host);
    }

    void addRequest(const ControllerPod &pod, const QString &url, HttpRequest request)
    {
        // That is where NGINX sees it come from.
        request.client = u"127.0.0.1"_s;
        const qsizetype at = result->requests.size();
        result->requests.append(
            {.url = maskedUrl(url), .pod = pod.pod->key, .predicted = trace(*result->analysis, request)});
        PodRequest sent = requestToListener(pod, request.port, request.isTls, request.serverName);
        sent.target = request.target;
        sent.headers = {{"Host", request.headers.value("host")}};
        ask(sent,
            [shared = result, at](const Result<PodAnswer> &answer) { judgeRequest(shared->requests[at], answer); });
    }

    const std::shared_ptr<Verification> result = std::make_shared<Verification>();
    QList<Errand> errands;

private:
    void addHandshake(const ControllerPod &pod, qsizetype podAt, const Host &host)
    {
        const qsizetype at = result->pods[podAt].handshakes.size();
        result->pods[podAt].handshakes.append({host.name});
        PodRequest request = requestToListener(pod, host.tlsPorts.first(), /*isTls=*/true,
                                               QString(host.name).replace(u'*', "gatehouse-verify"_L1));
        request.aim = PodRequest::Aim::Handshake;
        ask(request, [=, &host, shared = result](const Result<PodAnswer> &answer) {
            shared->pods[podAt].handshakes[at] = judgeHandshake(*pod.analysis, host, answer);
        });
    }

    /// A pod that could not be reached, or that was silent, is not tried again and again.
    void ask(const PodRequest &request, const Callback<PodAnswer> &take)
    {
        errands.append([=, client = &m_client, mayAsk = m_mayAsk, givenUp = m_givenUp,
                        owner = m_owner](const std::function<void()> &over) {
            if (!mayAsk || givenUp->contains(request.pod)) {
                take(mayAsk ? tl::unexpected(givenUp->value(request.pod)) : failure(mayAsk));
                over();
                return;
            }
            askPod(*client, request, owner, [=](const Result<PodAnswer> &answer) {
                if (!answer && answer.error().code != Error::BadInput)
                    givenUp->insert(request.pod, answer.error());
                else if (answer && answer->end == PodAnswer::End::TimedOut && request.aim == PodRequest::Aim::Handshake)
                    givenUp->insert(request.pod,
                                    {Error::Unreachable, Tr::tr("Skipped, because an earlier handshake timed out.")});
                take(answer);
                over();
            });
        });
    }

    ApiClient &m_client;
    Result<void> m_mayAsk;
    QObject *m_owner;
    std::shared_ptr<QHash<ObjectKey, Error>> m_givenUp = std::make_shared<QHash<ObjectKey, Error>>();
};

void sumUp(PodCheck &pod, const Verification &all)
{
    pod.isReloadEnough = !all.isOfNamedTargets && pod.handshakes.isEmpty();
    for (const PodCheck::Handshake &handshake : std::as_const(pod.handshakes)) {
        if (handshake.agrees == false)
            pod.differences.append(Phrase::tr("%1: %2").arg(handshake.host, handshake.remark));
        else if (!handshake.agrees && !pod.unobserved.contains(handshake.remark))
            pod.unobserved.append(handshake.remark);
    }
    for (const RequestCheck &request : all.requests) {
        if (request.pod != pod.pod)
            continue;
        if (request.agrees == false)
            pod.differences.append(Phrase::tr("%1: %2").arg(request.url, request.remark));
        pod.hasAgreeingRequest = pod.hasAgreeingRequest || request.agrees == true;
    }
}

} // namespace

std::optional<bool> PodCheck::isInStep() const
{
    if (!differences.isEmpty())
        return false;
    const bool hasAgreed = hasAgreeingRequest || std::ranges::any_of(handshakes, [](const Handshake &each) {
                               return each.agrees == true;
                           });
    // A good reload alone is no tick for a pod that should have been asked more.
    return hasAgreed || (isReloadEnough && lastReload == Reload::Ok) ? std::optional(true) : std::nullopt;
}

bool Verification::hasDifference() const
{
    return std::ranges::any_of(pods, [](const PodCheck &pod) { return pod.isInStep() == false; });
}

bool Verification::hasObserved() const
{
    return std::ranges::any_of(pods, [this](const PodCheck &pod) {
        return pod.isInStep() || (!isOfNamedTargets && pod.lastReload == PodCheck::Reload::Ok);
    });
}

Result<void> checkOrder(const VerificationOrder &order)
{
    if (order.urls.size() > mostVerifiedUrls)
        return failure(Error::BadInput, Tr::tr("At most %1 URLs can be sent at once.").arg(mostVerifiedUrls));
    for (const QString &url : order.urls) {
        if (const auto request = HttpRequest::fromUrl(url); !request)
            return failure(request);
    }
    return {};
}

void verifyPods(const Session &session, const VerificationOrder &order, QObject *owner,
                const Callback<Verification> &done)
{
    const auto pods = checkOrder(order).and_then([&] { return checkObservable(session); }).and_then([&] {
        return controllerPodsIn(*session.analysis());
    });
    if (!pods) {
        done(failure(pods));
        return;
    }
    QList<HttpRequest> requests;
    for (const QString &url : order.urls)
        requests.append(*HttpRequest::fromUrl(url));

    Verifier verifier(session, owner);
    verifier.result->isOfNamedTargets = !order.urls.isEmpty() || order.hosts;
    const Analysis &selected = *verifier.result->analysis;
    QList<Phrase> &notes = verifier.result->notes;
    for (const Analysis *analysis : shownAnalyses(selected)) {
        const QList<ControllerPod> own = podsOfController(*analysis);
        const QList<const Host *> hosts = hostsToShakeHandsWith(*analysis, order, requests);
        const QString name = analysis->settings.workload().value_or(ObjectRef()).toString();
        if (own.isEmpty() && analysis->settings.selected)
            notes.append(Phrase::tr("No running pod of %1 was found.").arg(name));
        else if (hosts.size() > mostVerifiedHosts)
            notes.append(Phrase::tr("Only %1 of the %2 hosts with TLS of %3 were compared. Name others with --host.")
                             .arg(Phrase::number(mostVerifiedHosts), Phrase::number(hosts.size()), name));
        for (const ControllerPod &pod : own)
            verifier.addPod(pod, hosts.mid(0, mostVerifiedHosts));
    }
    for (qsizetype at = 0; at < requests.size(); ++at) {
        for (const ControllerPod &pod : podsOfController(answererOf(selected, requests[at].hostName())))
            verifier.addRequest(pod, order.urls[at], requests[at]);
    }
    runErrands(verifier.errands, owner, [result = verifier.result, done] {
        for (PodCheck &pod : result->pods)
            sumUp(pod, *result);
        done(*result);
    });
}

} // namespace gatehouse
