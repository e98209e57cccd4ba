#include "RolloutPicture.h"

#include "Phrase.h"
#include "RolloutChecks.h"
#include "RolloutPlan.h"
#include "RolloutProgress.h"
#include "RolloutReport.h"
#include "Route.h"
#include "Service.h"
#include "State.h"
#include "Wording.h"
#include "Workloads.h"

#include <QDateTime>
#include <QPainter>
#include <QPalette>
#include <QPoint>
#include <QSizePolicy>
#include <QStringList>
#include <QTimer>

#include <algorithm>
#include <chrono>
#include <utility>

namespace gatehouse {
namespace {

constexpr int pictureMargin = 8;
constexpr int podPadding = 5;

QString endpointsOfRoute(const ServedRoute &served, const std::optional<RolloutProgress> &progress)
{
    const Route &route = *served.route;
    if (!route.endpointsUnknownBecause.isEmpty())
        return Tr::tr("%1: endpoints not known").arg(served.name);
    if (!progress)
        return Phrase::tr("%1: %n ready endpoint(s)", nullptr, route.endpoints.size()).arg(served.name).toString();
    const qsizetype newEndpoints = std::ranges::count_if(route.backend->members, [&](const Endpoint &member) {
        return member.ready && progress->newPodNames.contains(member.podName);
    });
    return Phrase::tr("%1: %n ready endpoint(s), %2 of them new", nullptr, route.endpoints.size())
        .arg(served.name, Phrase::number(newEndpoints))
        .toString();
}

QString endpointsOfRoutes(const Analysis &analysis, const Workload &workload,
                          const std::optional<RolloutProgress> &progress)
{
    QStringList parts;
    for (const ServedRoute &each : servedRoutes(analysis, workload))
        parts.append(endpointsOfRoute(each, progress));
    return parts.isEmpty() ? Tr::tr("No visible route leads to these pods.") : parts.join(u" · "_s);
}

} // namespace

Status statusOf(const Pod &pod)
{
    if (pod.terminating)
        return Status::Inactive;
    if (pod.ready)
        return Status::Ok;
    const bool isStarting = pod.restarts == 0
                            && (pod.trouble.isEmpty() || pod.trouble.startsWith("ContainerCreating"_L1)
                                || pod.trouble.startsWith("PodInitializing"_L1));
    return isStarting && !pod.running ? Status::Pending : Status::Warning;
}

QString imagesLabel(const QList<Container> &containers)
{
    QStringList images;
    for (const Container &container : containers)
        images.append(container.image.section(u'/', -1));
    return images.join(u", "_s);
}

RolloutPicture::RolloutPicture(const Session &session, QWidget *parent) : QWidget(parent), m_session(session)
{
    setObjectName(u"picture"_s);
    setAccessibleName(Tr::tr("Pods and routes of the workload"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &RolloutPicture::refresh);
    connect(&session, &Session::analysed, this, &RolloutPicture::refresh);
    clock->start(std::chrono::seconds(1));
}

void RolloutPicture::setWorkload(const std::optional<ObjectRef> &workload)
{
    if (workload == m_workload)
        return;
    m_workload = workload;
    refresh();
}

QSize RolloutPicture::sizeHint() const
{
    return {400, fontMetrics().height() * 4 + podPadding * 5 + pictureMargin * 2};
}

void RolloutPicture::showEvent(QShowEvent *)
{
    refresh();
}

void RolloutPicture::refresh()
{
    if (!isVisible())
        return;
    const Ptr<Analysis> analysis = m_session.analysis();
    m_lanes = {};
    m_routes.clear();
    m_headline = Tr::tr("Select a workload to see its pods and routes here.");
    if (analysis && m_workload) {
        if (const auto workload = analysis->state.find<Workload>(m_workload->key, m_workload->kind))
            describe(*analysis, *workload);
    }
    setAccessibleDescription(m_headline + u' ' + m_routes);
    setToolTip(u"<p>%1</p><p>%2</p>"_s.arg(printable(m_headline).toHtmlEscaped(), printable(m_routes).toHtmlEscaped()));
    update();
}

void RolloutPicture::describe(const Analysis &analysis, const Workload &workload)
{
    // A view that is not live stands still, and so does its clock.
    const QDateTime now =
        m_session.freshness().level == Freshness::Level::Live ? QDateTime::currentDateTimeUtc() : analysis.clock.now;
    const QList<Ptr<Pod>> pods = WorkloadPods(analysis.state).of(workload);
    const auto found = progressOf(workload, pods, now);
    const std::optional<RolloutProgress> progress = found.value_or(std::nullopt);
    const auto plan = RolloutPlan::storedOn(workload).value_or(std::nullopt);
    const double settle =
        plan && plan->isForward() ? static_cast<double>(plan->times.settleFor(workload).count()) / 1000 : 0;
    const Phrase hidden = hiddenBecause(analysis.state, Kind::Pod, workload.key.namespaceName);
    if (!hidden.isEmpty())
        m_headline = Tr::tr("Its pods are not listed: %1.").arg(hidden.toString());
    else if (!found)
        m_headline = found.error().message;
    else
        m_headline = statusText(workload, progress);
    m_routes = endpointsOfRoutes(analysis, workload, progress);
    if (progress)
        m_lanes = {Lane{Tr::tr("Old")}, Lane{Tr::tr("New")}};
    for (const Ptr<Pod> &pod : pods) {
        const bool isNew = progress && progress->newPodNames.contains(pod->key.name);
        Lane &lane = m_lanes[isNew ? 1 : 0];
        Chip chip{pod->key.name.right(5), statusOf(*pod)};
        if (isNew && chip.status == Status::Ok && settle > 0)
            chip.settled = std::clamp(static_cast<double>(now.toSecsSinceEpoch() - pod->readySince) / settle, 0.0, 1.0);
        if (chip.settled < 1)
            chip.status = Status::Pending;
        if (lane.chips.isEmpty()) {
            const QString images = imagesLabel(pod->containers);
            if (!progress)
                lane.title = Tr::tr("Pods: %1").arg(images);
            else if (isNew)
                lane.title = Tr::tr("New: %1").arg(images);
            else
                lane.title = Tr::tr("Old: %1").arg(images);
        }
        lane.chips.append(chip);
    }
}

void RolloutPicture::paintLane(QPainter &painter, const Lane &lane, const QRect &area) const
{
    const int line = fontMetrics().height();
    const QSize size(line + fontMetrics().horizontalAdvance(u"wwwxx"_s) + podPadding * 2, line + podPadding * 2);
    painter.setPen(colourFor(Status::Inactive));
    painter.drawText(area, Qt::AlignTop,
                     fontMetrics().elidedText(printable(lane.title), Qt::ElideMiddle, area.width()));
    const qsizetype room = std::max(1, (area.width() + podPadding) / (size.width() + podPadding));
    QList<Chip> chips = lane.chips;
    // If they do not all fit, the pods that are starting, settling or stopping come first.
    if (chips.size() > room)
        std::stable_partition(chips.begin(), chips.end(), [](const Chip &chip) { return chip.status != Status::Ok; });
    for (qsizetype at = 0; at < std::min(room, chips.size()); ++at) {
        const Chip &chip = chips[at];
        const QRect box(area.topLeft() + QPoint(static_cast<int>(at) * (size.width() + podPadding), line + podPadding),
                        size);
        painter.setPen(palette().color(QPalette::Text));
        if (at == room - 1 && chips.size() > room) {
            painter.drawText(box, Qt::AlignCenter, u"+ %1"_s.arg(chips.size() - at));
            break;
        }
        painter.fillRect(box.adjusted(1, 1, -static_cast<int>(box.width() * (1 - chip.settled)), 0),
                         washFor(chip.status));
        painter.drawText(box.adjusted(line + podPadding, 0, 0, 0), Qt::AlignCenter, printable(chip.label));
        iconFor(chip.status).paint(&painter, box.left() + podPadding, box.top() + podPadding, line, line);
        painter.setPen(colourFor(chip.status));
        painter.drawRoundedRect(QRectF(box).translated(0.5, 0.5), 3, 3);
    }
}

void RolloutPicture::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect inner = rect().marginsRemoved({pictureMargin, pictureMargin, pictureMargin, pictureMargin});
    const auto write = [&](Qt::Alignment where, const QString &text) {
        painter.drawText(inner, static_cast<int>(where),
                         fontMetrics().elidedText(printable(text), Qt::ElideRight, inner.width()));
    };
    painter.setPen(palette().color(QPalette::Text));
    write(m_routes.isEmpty() ? Qt::AlignCenter : Qt::AlignTop, m_headline);
    write(Qt::AlignBottom, m_routes);
    const QRect lanes = inner.adjusted(0, fontMetrics().height() + podPadding, 0, 0);
    const int half = m_lanes[1].title.isEmpty() ? lanes.width() : lanes.width() / 2;
    paintLane(painter, m_lanes[0], {lanes.left(), lanes.top(), half - pictureMargin, lanes.height()});
    paintLane(painter, m_lanes[1], lanes.adjusted(half, 0, 0, 0));
}

} // namespace gatehouse
