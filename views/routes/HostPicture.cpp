#include "HostPicture.h"

#include "Phrase.h"
#include "Route.h"
#include "RouteExplanation.h"
#include "Tokens.h"
#include "Wording.h"

#include <QColor>
#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QSizePolicy>
#include <QStringList>
#include <QToolTip>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

constexpr qsizetype mostBoxes = 4;
constexpr int boxGap = 4;

} // namespace

HostPicture::HostPicture(QWidget *parent) : QWidget(parent)
{
    setObjectName(u"hostPicture"_s);
    setAccessibleName(Tr::tr("Picture of the selected host"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

qsizetype HostPicture::Column::add(const Box &box, qsizetype source)
{
    qsizetype at = std::ranges::find_if(
                       boxes, [&](const Box &other) { return other.text == box.text && other.object == box.object; })
                   - boxes.begin();
    if (at == boxes.size() && at < mostBoxes) {
        boxes.append(box);
    } else if (at == boxes.size()) {
        Box &last = boxes[--at];
        if (overflow.isEmpty())
            overflow.insert(last.text + last.object.value_or(ObjectRef()).toString());
        overflow.insert(box.text + box.object.value_or(ObjectRef()).toString());
        last.text = Phrase::tr("%n more", nullptr, overflow.size()).toString();
        last.object.reset();
    }
    boxes[at].status = std::max(boxes[at].status, box.status);
    boxes[at].sources.insert(source);
    return at;
}

QList<HostPicture::Column> HostPicture::columnsOf(const Analysis &analysis, const Host &host,
                                                  const std::optional<ObjectRef> &selected)
{
    Column owner{host.isMaster ? Tr::tr("Master") : nameOf(host.owner.kind),
                 {{host.owner.key.toString(), statusOf(analysis, host), host.owner}}};
    Column middle{host.isMaster ? Tr::tr("Minions") : Tr::tr("Paths")};
    Column services{Tr::tr("Services")};
    Column pods{Tr::tr("Pods")};
    // The selected and then the troubled come first, so that they are never among those that do not fit.
    QList<std::pair<Status, const Route *>> routes;
    for (const Route &route : host.routes)
        routes.append({statusOf(analysis, host, route), &route});
    std::ranges::stable_sort(routes, std::greater(), &std::pair<Status, const Route *>::first);
    std::stable_partition(routes.begin(), routes.end(),
                          [&](const auto &each) { return each.second->source == selected; });
    for (const RouteGroup &minion : host.minions()) {
        if (minion.id.source == selected && minion.routes.isEmpty())
            middle.add({minion.id.source.key.toString(), Status::Warning, minion.id.source}, 0);
    }
    for (const auto &[status, route] : std::as_const(routes)) {
        const qsizetype from =
            middle.add({host.isMaster ? route->source.key.toString() : pathLabel(*route), status, route->source}, 0);
        for (const Route *end : route->reachableEnds()) {
            if (!end->proxies()) {
                services.add({actionLabel(*end), Status::Ok}, from);
                continue;
            }
            const ObjectRef service{Kind::Service, end->backend->serviceKey};
            const qsizetype via = services.add({backendLabel(end->target), statusOfEndpoints(*end), service}, from);
            pods.add({Tr::tr("%1 in use").arg(readyLabel(*end)), statusOfEndpoints(*end), service}, via);
        }
    }
    for (const RouteGroup &minion : host.minions()) {
        if (!minion.lost.isEmpty())
            middle.add({minion.id.source.key.toString(), Status::Warning, minion.id.source}, 0);
    }
    return {owner, middle, services, pods};
}

void HostPicture::setHost(const Analysis *analysis, const Host *host, const std::optional<ObjectRef> &selected)
{
    const QList<Column> columns = host ? columnsOf(*analysis, *host, selected) : QList<Column>();
    if (columns == m_columns)
        return;
    m_columns = columns;
    update();
    QStringList parts;
    for (const Column &column : std::as_const(m_columns)) {
        for (const Box &box : column.boxes)
            parts.append(u"%1: %2, %3"_s.arg(column.title, box.text, wordFor(box.status)));
    }
    setAccessibleDescription(parts.join(u"; "_s));
}

QSize HostPicture::sizeHint() const
{
    return {400, static_cast<int>((fontMetrics().height() + 6 + boxGap) * (mostBoxes + 1))};
}

QRect HostPicture::rectOf(qsizetype column, qsizetype row) const
{
    const int high = fontMetrics().height() + 6;
    const int step = (width() + 24) / 4;
    return {static_cast<int>(column) * step + 4, static_cast<int>(row + 1) * (high + boxGap), step - 34, high};
}

void HostPicture::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor muted = colourFor(Status::Inactive);
    painter.setPen(muted);
    if (m_columns.isEmpty())
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("Select a host or a path that is served to see its Services and pods."));
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        painter.setPen(muted);
        painter.drawText(rectOf(column, -1), Qt::AlignBottom, m_columns[column].title);
        for (qsizetype row = 0; row < m_columns[column].boxes.size(); ++row) {
            const Box &box = m_columns[column].boxes[row];
            const QRect place = rectOf(column, row);
            painter.setPen(muted);
            painter.setBrush(Qt::NoBrush);
            for (const qsizetype source : box.sources) {
                const QPointF from(rectOf(column - 1, source).right() + 1,
                                   rectOf(column - 1, source).center().y() + 0.5);
                const QPointF to(place.left(), place.center().y() + 0.5);
                QPainterPath line(from);
                line.cubicTo(from + QPointF(18, 0), to - QPointF(18, 0), to);
                painter.drawPath(line);
            }
            painter.setPen(needsAttention(box.status) ? colourFor(box.status) : colours().outline);
            painter.setBrush(needsAttention(box.status) ? washFor(box.status) : colours().surface);
            painter.drawRoundedRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            iconFor(box.status).paint(&painter, place.left() + 4, place.center().y() - 7, 16, 16);
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(place.adjusted(24, 0, -2, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                             fontMetrics().elidedText(printable(box.text), Qt::ElideMiddle, place.width() - 28));
        }
    }
}

const HostPicture::Box *HostPicture::boxAt(QPoint point) const
{
    for (qsizetype column = 0; column < m_columns.size(); ++column) {
        for (qsizetype row = 0; row < m_columns[column].boxes.size(); ++row) {
            if (rectOf(column, row).contains(point))
                return &m_columns[column].boxes[row];
        }
    }
    return nullptr;
}

bool HostPicture::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Box *box = boxAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       box ? u"<nobr>%1: %2</nobr>"_s.arg(wordFor(box->status), printable(box->text).toHtmlEscaped())
                           : QString(),
                       this);
    return true;
}

void HostPicture::mousePressEvent(QMouseEvent *event)
{
    if (const Box *box = boxAt(event->position().toPoint()); box && box->object)
        emit objectChosen(ObjectRef(*box->object));
}

} // namespace gatehouse
