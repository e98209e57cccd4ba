#include "PlusHealth.h"

#include "ControllerPods.h"
#include "Errands.h"
#include "PodRequest.h"
#include "Together.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

constexpr qsizetype mostAskedUpstreams = 10;

void askPlusApi(ApiClient &client, const ControllerPod &pod, const QByteArray &path, QObject *owner,
                const Callback<QJsonDocument> &done)
{
    const ControllerSettings &settings = pod.analysis->settings;
    if (!settings.isOn(u"nginx-status")) {
        done(failure(Error::NotFound, Tr::tr("The controller runs with -nginx-status=false.")));
        return;
    }
    const PodRequest request{.pod = pod.pod->key,
                             .port = settings.text(u"nginx-status-port").toInt(),
                             .aim = PodRequest::Aim::Body,
                             .target = path,
                             .version = "1.0",
                             .headers = {{"Host", "localhost"}}};
    askPod(client, request, owner, [done](const Result<PodAnswer> &answer) {
        done(answer.and_then([](const PodAnswer &told) -> Result<QJsonDocument> {
            QJsonDocument json = QJsonDocument::fromJson(told.body);
            if (told.end == PodAnswer::End::Answered && told.status == 200 && !json.isNull())
                return json;
            return failure(Error::Unreachable, Tr::tr("Its API gave no JSON: %1.").arg(told.describe().toString()));
        }));
    });
}

QList<PeerHealth> peersIn(const Result<QJsonDocument> &upstream, const ObjectKey &controllerPod, const Route &route)
{
    PeerHealth health{.controllerPod = controllerPod,
                      .backend = route.backend->name(),
                      .upstream = route.upstream,
                      .time = QDateTime::currentDateTimeUtc()};
    if (!upstream) {
        health.unknownBecause = upstream.error().message;
        return {health};
    }
    QList<PeerHealth> peers;
    for (const auto &peer : (*upstream)["peers"_L1].toArray()) {
        health.server = peer.toObject().value("server"_L1).toString().left(100);
        health.state = peer.toObject().value("state"_L1).toString().left(20);
        for (const Endpoint &member : route.backend->members) {
            if (!member.podName.isEmpty() && joinHostPort(member.address, route.backend->targetPort) == health.server)
                health.server = member.podName;
        }
        peers.append(health);
    }
    return peers;
}

void askUpstream(ApiClient &client, const ControllerPod &pod, const Route &route, QObject *owner,
                 const Callback<QJsonDocument> &done)
{
    askPlusApi(client, pod, "/api/", owner, [=, &client, &route](const Result<QJsonDocument> &versions) {
        if (!versions) {
            done(versions);
            return;
        }
        int newest = 1;
        for (const auto &version : versions->array())
            newest = std::max(newest, version.toInt());
        askPlusApi(client, pod,
                   "/api/" + QByteArray::number(newest) + "/http/upstreams/" + QUrl::toPercentEncoding(route.upstream),
                   owner, done);
    });
}

} // namespace

void askPlusHealth(ApiClient &client, const ProbeTargets &targets, QObject *owner,
                   const std::function<void(const QList<PeerHealth> &)> &done)
{
    const auto found = std::make_shared<QList<QList<PeerHealth>>>();
    QList<Errand> errands;
    QStringList upstreams;
    for (const Route *route : targets.routes) {
        const Analysis &taker = takerOf(*targets.analysis, route->source);
        if (!taker.settings.plus || upstreams.contains(route->upstream) || upstreams.size() == mostAskedUpstreams)
            continue;
        upstreams.append(route->upstream);
        for (const ControllerPod &pod : podsOfController(taker)) {
            errands.append([=, &client, at = errands.size()](const std::function<void()> &over) {
                askUpstream(client, pod, *route, owner, [=](const Result<QJsonDocument> &upstream) {
                    (*found)[at] = peersIn(upstream, pod.pod->key, *route);
                    over();
                });
            });
        }
    }
    found->resize(errands.size());
    runErrands(errands, owner, [found, done, analysis = targets.analysis] {
        QList<PeerHealth> all;
        for (const QList<PeerHealth> &peers : std::as_const(*found))
            all += peers;
        done(all);
    });
}

} // namespace gatehouse
