#include "ProbeSending.h"

#include "Backend.h"

#include <QStringList>
#include <QUrl>

#include <algorithm>
#include <chrono>

namespace gatehouse {
namespace {

/// The last of a name wins.
void setHeader(PodRequest &request, const QByteArray &name, const QByteArray &value)
{
    request.headers.removeIf([&](const auto &header) { return header.first.compare(name, Qt::CaseInsensitive) == 0; });
    if (!value.isEmpty())
        request.headers.append({name, value});
}

QByteArray targetOf(const QUrl &url)
{
    const QByteArray target = url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    return target.startsWith('/') ? target : '/' + target;
}

PodRequest requestFor(const ObjectKey &pod, int port, const Probe &probe)
{
    constexpr int longestSeconds = 30;
    // The way through the API server takes time that the real probe does not need.
    constexpr std::chrono::milliseconds allowance(300);
    return {.pod = pod,
            .port = port,
            .isTls = probe.scheme == "https"_L1,
            .target = targetOf(QUrl(u"http://pod"_s + (probe.path.startsWith(u'/') ? probe.path : u'/' + probe.path))),
            .timeout = std::chrono::seconds(std::clamp(probe.timeout, 1, longestSeconds)) + allowance};
}

ProbeVerdict verdictOn(const Result<PodAnswer> &answer, const QString &healthyStatuses = {})
{
    if (!answer)
        return {.reason = answer.error().message};
    const bool isAnswered = answer->end == PodAnswer::End::Answered;
    return {isAnswered && (answer->status == 0 || isHealthyStatus(answer->status, healthyStatuses)), answer->describe(),
            *answer};
}

/// The kubelet follows a redirect that stays with the pod's address, and takes any other for a success.
void askLikeKubelet(ApiClient &client, const PodRequest &request, const QUrl &url, int redirects, QObject *owner,
                    const ProbeCallback &done)
{
    askPod(client, request, owner, [=, &client](const Result<PodAnswer> &answer) {
        const bool redirectsIt =
            answer && QList{301, 302, 303, 307, 308}.contains(answer->status) && !answer->location.isEmpty();
        const QUrl next = redirectsIt ? url.resolved(QUrl::fromEncoded(answer->location)) : QUrl();
        if (!redirectsIt || next.host() != url.host()) {
            done(verdictOn(answer));
        } else if (redirects + 1 >= 10) {
            done({false, Phrase::tr("it redirected ten times"), *answer});
        } else {
            PodRequest further = request;
            further.isTls = next.scheme() == "https"_L1;
            further.port = next.port(further.isTls ? 443 : 80);
            further.target = targetOf(next);
            askLikeKubelet(client, further, next, redirects + 1, owner, done);
        }
    });
}

Phrase whyKubeletProbeCannotBeSent(const Probe &probe, int port)
{
    if (probe.type == Probe::Type::Exec)
        return Phrase::tr("its probe runs a command, which Gatehouse never does");
    if (probe.type == Probe::Type::Grpc)
        return Phrase::tr("its probe is a gRPC call, and Gatehouse sends only GET");
    if (!probe.host.isEmpty() && probe.host != "localhost"_L1 && probe.host != "127.0.0.1"_L1)
        return Phrase::tr("its probe goes to %1, and not to the pod").arg(probe.host);
    return port == 0 ? Phrase::tr("no container declares the probe's port %1").arg(probe.port.toString()) : Phrase();
}

} // namespace

bool isHealthyStatus(int status, const QString &healthyStatuses)
{
    QStringList ranges =
        (healthyStatuses.trimmed().isEmpty() ? u"200-399"_s : healthyStatuses).simplified().split(u' ');
    const bool isNegated = ranges.removeAll(u"!"_s) > 0;
    return isNegated != std::ranges::any_of(ranges, [status](const QString &range) {
               return range.section(u'-', 0, 0).toInt() <= status && status <= range.section(u'-', -1).toInt();
           });
}

void sendKubeletProbe(ApiClient &client, const Pod &pod, const Probe &probe, QObject *owner, const ProbeCallback &done)
{
    const int port = pod.portNumber(probe.port, u"TCP"_s);
    if (const Phrase because = whyKubeletProbeCannotBeSent(probe, port); !because.isEmpty()) {
        done({.reason = because});
        return;
    }
    if (probe.type == Probe::Type::Tcp) {
        askPod(client, {.pod = pod.key, .port = port, .aim = PodRequest::Aim::Connection}, owner,
               [done](const Result<PodAnswer> &answer) { done(verdictOn(answer)); });
        return;
    }
    const QString address = joinHostPort(probe.host.isEmpty() ? pod.ip : probe.host, port);
    PodRequest request = requestFor(pod.key, port, probe);
    request.readsAsKubelet = true;
    request.headers = {{"Host", address.toUtf8()}, {"User-Agent", "kube-probe/1.34"}, {"Accept", "*/*"}};
    for (const HttpHeader &header : probe.headers)
        setHeader(request, header.name.toUtf8(), {});
    for (const HttpHeader &header : probe.headers) {
        if (!header.value.isEmpty())
            request.headers.append({header.name.toUtf8(), header.value.toUtf8()});
    }
    const QUrl url(probe.scheme + u"://"_s + address + QString::fromUtf8(request.target));
    askLikeKubelet(client, request, url, 0, owner, done);
}

void sendPlusCheck(ApiClient &client, const ObjectKey &pod, const PlusCheck &check, QObject *owner,
                   const ProbeCallback &done)
{
    const auto hasVariable = [](const HttpHeader &header) { return header.value.contains(u'$'); };
    if (check.probe.type != Probe::Type::Http || std::ranges::any_of(check.probe.headers, hasVariable)) {
        done({.reason = check.probe.type == Probe::Type::Http
                            ? Phrase::tr("a header holds a variable that only NGINX can fill in")
                            : Phrase::tr("its probe is a gRPC call, and Gatehouse sends only GET")});
        return;
    }
    PodRequest request = requestFor(pod, check.port, check.probe);
    request.version = "1.0";
    request.headers = {{"Host", check.upstream.toUtf8()}};
    for (const HttpHeader &header : check.probe.headers)
        setHeader(request, header.name.toUtf8(), header.value.toUtf8());

    askPod(client, request, owner, [=, &client](const Result<PodAnswer> &answer) {
        const ProbeVerdict verdict = verdictOn(answer, check.healthyStatuses);
        if (verdict.passed != false || !answer || (answer->status != 426 && answer->status != 505)) {
            done(verdict);
            return;
        }
        // Older releases of NGINX check with HTTP/1.0, and newer ones with 1.1.
        PodRequest newer = request;
        newer.version = "1.1";
        askPod(client, newer, owner, [=](const Result<PodAnswer> &second) {
            if (verdictOn(second, check.healthyStatuses).passed == true)
                done({.reason = Phrase::tr(
                          "it passes over HTTP/1.1 and fails over 1.0, which older releases of NGINX Plus send"),
                      .answer = verdict.answer});
            else
                done(verdict);
        });
    });
}

} // namespace gatehouse
