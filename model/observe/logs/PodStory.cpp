#include "PodStory.h"

#include "ApiCatalog.h"
#include "CredentialFinder.h"
#include "Errands.h"
#include "LogReading.h"
#include "Masking.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

constexpr qsizetype mostStoryPods = 3;
constexpr qsizetype mostStoryEvents = 5;
constexpr int mostStoryLines = 20;

QList<PodStory::Event> lastEventsIn(const QJsonObject &list)
{
    QList<PodStory::Event> events;
    for (const auto &item : list["items"_L1].toArray()) {
        const QJsonObject event = item.toObject();
        const QString time =
            event["lastTimestamp"_L1].toString(event["metadata"_L1]["creationTimestamp"_L1].toString());
        events.append({QDateTime::fromString(time, Qt::ISODate), event["type"_L1] == "Warning"_L1,
                       event["reason"_L1].toString().left(100), scrubbed(event["message"_L1].toString())});
    }
    std::ranges::stable_sort(events, std::greater(), &PodStory::Event::time);
    return events.mid(0, mostStoryEvents);
}

/// Each with the container that takes the traffic.
QList<std::pair<Ptr<Pod>, QString>> podsToTellOf(const Route &route)
{
    QList<std::pair<Ptr<Pod>, QString>> pods;
    for (const Route *end : route.proxyingEnds()) {
        for (const Ptr<Pod> &pod : end->backend->pods) {
            const QString &probed = end->backend->probedContainer;
            const std::pair entry(pod, probed.isEmpty() ? pod->containers.value(0).name : probed);
            if (!pods.contains(entry))
                pods.append(entry);
        }
    }
    std::ranges::stable_sort(pods, std::less(),
                             [](const auto &each) { return std::pair(each.first->ready, -each.first->restarts); });
    return pods.mid(0, mostStoryPods);
}

} // namespace

QString scrubbed(const QString &line)
{
    static const QRegularExpression query(uR"((?<=[\w/])\?[^\s"']+)"_s);
    static const QRegularExpression address(
        uR"((?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)|(?<![\w:])(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4})"
        uR"(|(?=[\da-fA-F:]*\d)[\da-fA-F:]{0,30}::[\da-fA-F:]{1,30})(?![\w:]))"_s);
    static const QRegularExpression authorization(uR"((?i)\b(?:bearer|basic) \K[\w.~+/=-]{8,})"_s);
    const QString bare =
        line.left(2000).replace(query, u"?…"_s).replace(address, u"…"_s).replace(authorization, hiddenMark);
    return CredentialFinder([](const SensitiveText &) { return QString(hiddenMark); }).inText(bare).left(400);
}

void readPodStories(const Session &session, const Route &route, StoryDepth depth, QObject *owner,
                    const std::function<void(const QList<PodStory> &)> &done)
{
    ApiClient *client = &session.requests()->client();
    const bool readsLogs = depth == StoryDepth::EventsAndLog && session.options().access != Access::Audit;
    const auto stories = std::make_shared<QList<PodStory>>();
    QList<Errand> errands;
    for (const auto &[pod, container] : podsToTellOf(route)) {
        const qsizetype at = stories->size();
        stories->append({pod->key});
        const Request events{
            .path = pathOf({Kind::Event, {pod->key.namespaceName, {}}}),
            .query = {{u"fieldSelector"_s, u"involvedObject.kind=Pod,involvedObject.name="_s + pod->key.name}}};
        errands.append([=](const std::function<void()> &over) {
            client->send(events, owner, [=](const Result<QJsonObject> &list) {
                if (list)
                    (*stories)[at].events = lastEventsIn(*list);
                else
                    (*stories)[at].troubles.append(list.error().message);
                over();
            });
        });
        if (!readsLogs)
            continue;
        const LogQuery query{
            .pod = pod->key, .container = container, .tailLines = mostStoryLines, .limitBytes = 1 << 20};
        errands.append([=](const std::function<void()> &over) {
            const auto takeLine = [=](const LogLine &line) {
                QStringList &lines = (*stories)[at].lines;
                lines.append(line.time().toString(u"HH:mm:ss "_s) + scrubbed(QString::fromUtf8(line.text.toLatin1())));
                lines = lines.mid(lines.size() > mostStoryLines ? 1 : 0);
            };
            readLog(*client, query, owner, {.line = takeLine, .ended = [=](const Result<void> &read) {
                                                if (!read)
                                                    (*stories)[at].troubles.append(read.error().message);
                                                over();
                                            }});
        });
    }
    runErrands(errands, owner, [stories, done] { done(*stories); });
}

} // namespace gatehouse
