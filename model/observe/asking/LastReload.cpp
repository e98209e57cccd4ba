#include "LastReload.h"

#include "LogReading.h"
#include "PodRequest.h"

#include <QRegularExpression>

#include <memory>

namespace gatehouse {
namespace {

using Reload = PodCheck::Reload;

/// Only the start of a line counts, because NGINX's error lines quote what clients have sent.
std::optional<Reload> reloadToldBy(const QString &line)
{
    static const QRegularExpression byNginx(
        uR"(^\d{4}/\d\d/\d\d [\d:]{8} \[(?:notice\] \d+#\d+: (start worker processes)$|emerg\] \d+#\d+: (?!\*)))"_s);
    if (const QRegularExpressionMatch match = byNginx.match(line); match.hasMatch())
        return match.hasCaptured(1) ? Reload::Ok : Reload::Failed;
    if (!isControllersOwnLine(line))
        return std::nullopt;
    if (line.contains("nginx reload failed"_L1))
        return Reload::Failed;
    return std::nullopt;
}

void readFromLog(ApiClient &client, const ControllerPod &pod, QObject *owner,
                 const std::function<void(const LastReload &)> &done)
{
    constexpr int lines = 20000;
    const auto last = std::make_shared<LastReload>(LastReload{
        .evidence = Phrase::tr("the end of its log shows no reload; -enable-prometheus-metrics would report it")});
    const auto takeLine = [last](const LogLine &line) {
        if (const std::optional<Reload> told = reloadToldBy(line.text)) {
            *last = {*told, Phrase::tr("its log says so at %1").arg(utcText(line.time()))};
        } else if (last->outcome == Reload::Failed && line.text.contains("reason: 'AddedOrUpdated'"_L1)
                   && isControllersOwnLine(line.text)) {
            // NGINX tells of a good reload only at the log level "notice".
            *last = {Reload::Unknown, Phrase::tr("one failed, and the controller has taken changes since")};
        }
    };
    readLog(client, {.pod = pod.pod->key, .container = pod.container, .tailLines = lines}, owner,
            {.line = takeLine, .ended = [last, done](const Result<void> &read) {
                 done(read ? *last : LastReload{.evidence = read.error().message});
             }});
}

} // namespace

void readLastReload(ApiClient &client, const ControllerPod &pod, bool mayAsk, QObject *owner,
                    const std::function<void(const LastReload &)> &done)
{
    const ControllerSettings &settings = pod.analysis->settings;
    if (!mayAsk || !settings.selected || !settings.isOn(u"enable-prometheus-metrics")) {
        readFromLog(client, pod, owner, done);
        return;
    }
    const PodRequest request{.pod = pod.pod->key,
                             .port = settings.text(u"prometheus-metrics-listen-port").toInt(),
                             .aim = PodRequest::Aim::Body,
                             .isTls = settings.selected->hasTlsForMetrics,
                             .target = "/metrics",
                             .version = "1.0",
                             .headers = {{"Host", "localhost"}}};
    askPod(client, request, owner, [=, &client](const Result<PodAnswer> &answer) {
        static const QRegularExpression metric(
            uR"((?m)^nginx_ingress_controller_nginx_last_reload_status(?:\{.*\})? ([01])\b)"_s);
        const QRegularExpressionMatch match = metric.match(answer ? QString::fromLatin1(answer->body) : QString());
        if (match.hasMatch())
            done({match.captured(1) == u'1' ? Reload::Ok : Reload::Failed, Phrase::tr("its metrics say so")});
        else
            readFromLog(client, pod, owner, done);
    });
}

QList<Phrase> differencesOf(const LastReload &reload, const Analysis &analysis)
{
    const std::optional<Finding> blocker = analysis.firstFinding(Code::ReloadBlocked);
    if (reload.outcome == Reload::Failed && blocker)
        return {
            Phrase::tr("Its last reload failed, so it serves an earlier configuration. %1").arg(blocker->message())};
    if (reload.outcome == Reload::Failed)
        return {
            Phrase::tr("Its last reload failed, so it serves an earlier configuration. Its log has NGINX's reason.")};
    if (reload.outcome == Reload::Ok && blocker)
        return {Phrase::tr("Its last reload succeeded, although NGINX should refuse the file of %1.")
                    .arg(blocker->subject.toString())};
    return {};
}

} // namespace gatehouse
