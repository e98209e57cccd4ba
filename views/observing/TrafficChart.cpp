#include "TrafficChart.h"

#include "ObservedText.h"
#include "Status.h"
#include "Wording.h"

#include <QPainter>

#include <algorithm>

namespace gatehouse {

TrafficChart::TrafficChart(QWidget *parent) : QWidget(parent)
{
    setObjectName(u"trafficChart"_s);
    setAccessibleName(Tr::tr("Requests in each minute"));
    setFixedHeight(fontMetrics().height() * 7);
}

void TrafficChart::setCounts(const QString &title, const RequestCounts &counts, const QDateTime &from,
                             const QDateTime &to)
{
    m_title = printable(title + u": "_s + describe(counts.sum()));
    m_counts = counts;
    m_from = from;
    m_to = to;
    setAccessibleDescription(m_title);
    update();
}

void TrafficChart::paintEvent(QPaintEvent * /*event*/)
{
    constexpr qint64 fewestMinutes = 15;
    const qint64 last = m_to.toSecsSinceEpoch() / 60;
    const qint64 first = std::min(m_from.toSecsSinceEpoch() / 60, last - fewestMinutes + 1);
    qint64 peak = 1;
    for (const StatusCounts &counts : std::as_const(m_counts.byMinute))
        peak = std::max(peak, counts.total());

    QPainter painter(this);
    const QRect text = rect().adjusted(4, 0, -4, 0);
    const QRectF plot = text.adjusted(0, fontMetrics().height() + 4, 0, -fontMetrics().height() - 2);
    const QString scale = Tr::tr("up to %1 a minute").arg(peak);
    painter.drawText(
        text, Qt::AlignTop | Qt::AlignLeft,
        fontMetrics().elidedText(m_title, Qt::ElideMiddle, text.width() - fontMetrics().horizontalAdvance(scale) - 16));
    painter.setPen(colourFor(Status::Inactive));
    painter.drawText(text, Qt::AlignTop | Qt::AlignRight, scale);
    painter.drawText(text, Qt::AlignBottom | Qt::AlignLeft,
                     QDateTime::fromSecsSinceEpoch(first * 60).toUTC().toString(u"HH:mm"_s));
    painter.drawText(text, Qt::AlignBottom | Qt::AlignRight, clockText(m_to));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());

    const double width = plot.width() / static_cast<double>(last - first + 1);
    const auto drawBar = [&](qint64 minute, qint64 count, const QColor &colour) {
        const double height =
            count == 0 ? 0 : std::max(2.0, plot.height() * static_cast<double>(count) / static_cast<double>(peak));
        painter.fillRect(QRectF(plot.left() + width * static_cast<double>(minute - first) + 1, plot.bottom() - height,
                                width - 2, height),
                         colour);
    };
    for (qint64 minute = first; minute <= last; ++minute) {
        const StatusCounts counts = m_counts.byMinute.value(minute);
        drawBar(minute, counts.total(), colourFor(Status::Inactive));
        drawBar(minute, counts.serverErrors(), colourFor(Status::Error));
    }
}

} // namespace gatehouse
