#include "ControllerLog.h"

#include "ApiCatalog.h"
#include "Kind.h"
#include "Result.h"
#include "Settings.h"
#include "Verdict.h"
#include "Workloads.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QRegularExpression>

#include <algorithm>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

/// A pod with a sidecar has no default log.
QString controllerContainerOf(const Pod &pod)
{
    const auto found = std::ranges::find_if(pod.containers, [](const Container &container) {
        return container.name.contains("ingress"_L1) || container.image.contains("ingress"_L1);
    });
    return found == pod.containers.end() ? pod.containers.value(0).name : found->name;
}

} // namespace

Ptr<Event> eventLoggedIn(const QString &line)
{
    static const QRegularExpression logged(
        uR"re(Event\(v1\.ObjectReference\{Kind:"(\w+)", Namespace:"([^"]*)", Name:"([^"]*)", UID:"([^"]*)", )re"
        uR"re(APIVersion:"[^"]*", ResourceVersion:"(\d*)", FieldPath:""\}\): type: '(\w+)' reason: '(\w+)' (.*))re"_s);
    if (!line.contains("ObjectReference"_L1))
        return nullptr;
    // The formats "json" and "text" quote the message.
    const QRegularExpressionMatch match = logged.match(QString(line).replace("\\\""_L1, "\""_L1));
    if (!match.hasMatch())
        return nullptr;
    const auto event = std::make_shared<Event>();
    event->kind = Kind::Event;
    event->subjectKind = match.captured(1);
    event->subject = {match.captured(2), match.captured(3)};
    event->subjectUid = match.captured(4);
    event->resourceVersion = match.captured(5);
    event->component = u"nginx-ingress-controller"_s;
    event->type = match.captured(6);
    event->reason = match.captured(7);
    event->message = match.captured(8);
    return subjectOf(*event) ? event : nullptr;
}

QList<QList<Ptr<Pod>>> readyControllerPods(const Analysis &analysis)
{
    WorkloadPods podsByWorkload(analysis.state);
    QList<QList<Ptr<Pod>>> all;
    for (const Controller &controller : analysis.settings.controllers) {
        const auto workload = analysis.state.find<Workload>(controller.workload.key, controller.workload.kind);
        if (!workload || analysis.state.hidden(Kind::Pod, workload->key.namespaceName))
            continue;
        QList<Ptr<Pod>> pods = podsByWorkload.of(*workload);
        pods.removeIf([](const Ptr<Pod> &pod) { return !pod->ready || pod->terminating; });
        all.append(pods);
    }
    return all;
}

ControllerLog::ControllerLog(const Session &session, std::chrono::seconds since, QObject *parent) : QObject(parent)
{
    for (const QList<Ptr<Pod>> &pods : readyControllerPods(*session.analysis())) {
        if (!pods.isEmpty())
            follow(session.requests()->client(), *pods.first(), since);
    }
}

void ControllerLog::follow(ApiClient &client, const Pod &pod, std::chrono::seconds since)
{
    const Request request{.path = pathOf(pod.ref()) + u"/log"_s,
                          .query = {{u"container"_s, controllerContainerOf(pod)},
                                    {u"follow"_s, u"true"_s},
                                    {u"sinceSeconds"_s, QString::number(since.count())}},
                          .accept = "*/*",
                          .patience = std::chrono::minutes(10)};
    const auto takeLines = [this, unfinished = std::make_shared<QByteArray>()](const QByteArray &chunk) {
        constexpr qsizetype longestLine = 65536;
        QByteArrayList lines = (*unfinished + chunk).split('\n');
        *unfinished = lines.takeLast().left(longestLine);
        for (const QByteArray &line : std::as_const(lines)) {
            if (const Ptr<Event> event = eventLoggedIn(QString::fromUtf8(line)); event && verdictToldBy(*event))
                emit told(event);
        }
    };
    ++m_streams;
    client.stream(request, this, {.received = takeLines, .ended = [this](const Result<void> &) { --m_streams; }});
}

} // namespace gatehouse
