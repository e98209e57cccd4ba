#include "ExpiryTimeline.h"

#include "Phrase.h"
#include "Reader.h"
#include "SecretRows.h"
#include "SecretStatus.h"
#include "Shared.h"
#include "Wording.h"

#include <QDateTime>
#include <QHelpEvent>
#include <QPainter>
#include <QPalette>
#include <QRect>
#include <QToolTip>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

constexpr double horizonDays = 365;
constexpr int markSize = 16;

} // namespace

ExpiryTimeline::ExpiryTimeline(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(Tr::tr("When certificates expire"));
    hide();
}

void ExpiryTimeline::setReport(const Report &report)
{
    const Clock &clock = report.analysis->clock;
    m_marks.clear();
    for (const Shared<SecretStatus> &secret : report.secrets.pointers()) {
        const QDateTime end = secret->notAfter();
        const qint64 seconds = clock.now.secsTo(end);
        if (!end.isValid() || !secret->isInUse())
            continue;
        const Status status = seconds < 0 ? Status::Error : statusOf(*report.analysis, *secret);
        m_marks.append({secret->key, static_cast<double>(seconds) / 86400, status,
                        u"%1 (%2)"_s.arg(relativeTime(end, clock.now), utcText(end))});
    }
    std::ranges::sort(m_marks, std::less(), &Mark::days);
    setAccessibleDescription(
        m_marks.isEmpty()
            ? QString()
            : Tr::tr("The first is %1, %2.").arg(m_marks.first().secret.toString(), m_marks.first().ends));
    setVisible(!m_marks.isEmpty());
    update();
}

QSize ExpiryTimeline::sizeHint() const
{
    return {400, fontMetrics().height() * 2 + markSize + 20};
}

// The scale is a square root, because the coming weeks matter more than next autumn.
int ExpiryTimeline::xOf(double days) const
{
    const int left = fontMetrics().horizontalAdvance(Tr::tr("expired")) + 30;
    const int span = width() - left - 40;
    return days < 0 ? left / 2 - 8
                    : left + static_cast<int>(span * std::sqrt(std::min(days, horizonDays) / horizonDays));
}

void ExpiryTimeline::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int axis = line + markSize + 10;
    const auto caption = [&](int x, int top, const QString &text) {
        const int wide = fontMetrics().horizontalAdvance(text);
        const int left = std::clamp(x - wide / 2, 2, std::max(2, width() - wide - 2));
        painter.drawText(QRect(left, top, wide + 2, line), Qt::AlignLeft, text);
        return left + wide;
    };
    painter.setPen(colourFor(Status::Inactive));
    painter.drawLine(xOf(0), axis, xOf(horizonDays), axis);
    caption(xOf(-1), axis + 5, Tr::tr("expired"));
    for (const int days : {0, 7, 30, 90, 180, 365}) {
        painter.drawLine(xOf(days), axis - 2, xOf(days), axis + 4);
        caption(xOf(days), axis + 5,
                days == 0     ? Tr::tr("now")
                : days == 365 ? Tr::tr("a year +")
                              : Phrase::tr("+%n day(s)", nullptr, days).toString());
    }
    painter.setPen(palette().color(QPalette::WindowText));
    for (const Mark &mark : std::as_const(m_marks))
        painter.fillRect(xOf(mark.days), axis - 4, 1, 4, colourFor(mark.status));
    int lastText = -markSize;
    // Marks too close to tell apart share an icon, which is that of the gravest.
    for (auto first = m_marks.cbegin(), end = first; first != m_marks.cend(); first = end) {
        const int x = xOf(first->days);
        end = std::find_if(first, m_marks.cend(), [&](const Mark &mark) { return xOf(mark.days) - x >= markSize; });
        const Mark &gravest = *std::ranges::max_element(first, end, {}, &Mark::status);
        QString name = printable(gravest.secret.toString());
        if (end - first > 1)
            name += u", "_s + Phrase::tr("%n more", nullptr, end - first - 1).toString();
        iconFor(gravest.status).paint(&painter, x - markSize / 2, axis - markSize - 5, markSize, markSize);
        if (x - fontMetrics().horizontalAdvance(name) / 2 > lastText + 6 || lastText < 0)
            lastText = caption(x, 3, name);
    }
}

const ExpiryTimeline::Mark *ExpiryTimeline::markNear(int x) const
{
    const auto distance = [&](const Mark &mark) { return std::abs(xOf(mark.days) - x); };
    const auto nearest = std::ranges::min_element(m_marks, {}, distance);
    return nearest != m_marks.end() && distance(*nearest) <= markSize ? &*nearest : nullptr;
}

bool ExpiryTimeline::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Mark *mark = markNear(help->x());
    QToolTip::showText(
        help->globalPos(),
        mark ? u"<nobr>%1: %2</nobr>"_s.arg(mark->secret.toString().toHtmlEscaped(), mark->ends) : QString(), this);
    return true;
}

void ExpiryTimeline::mousePressEvent(QMouseEvent *event)
{
    if (const Mark *mark = markNear(event->position().toPoint().x()))
        emit secretChosen({Kind::Secret, mark->secret});
}

} // namespace gatehouse
