#include "Chip.h"

#include "Tokens.h"
#include "Wording.h"

#include <QPainter>

namespace gatehouse {

void paintChip(QPainter &painter, const QRect &room, const QString &text, Status status, ChipFill fill)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, room.width() - chipPadding + 1);
    const int height = std::min(room.height(), metrics.height() + space::small);
    const QRect box(room.left(), room.top() + (room.height() - height) / 2,
                    metrics.horizontalAdvance(shown) + chipPadding, height);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill == ChipFill::Solid ? colourFor(status) : washFor(status));
    painter.drawRoundedRect(box, space::radius, space::radius);
    painter.setPen(fill == ChipFill::Solid ? colours().onAccent : colourFor(status));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.restore();
}

Status colourRoleOf(const ContextProfile &profile)
{
    static const QHash<QString, Status> roles{{u"red"_s, Status::Error},
                                              {u"amber"_s, Status::Warning},
                                              {u"green"_s, Status::Ok},
                                              {u"blue"_s, Status::Note},
                                              {u"grey"_s, Status::Inactive}};
    return roles.value(profile.colour, Status::Error);
}

ContextWord::ContextWord(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setFont(fontFor(TextStyle::Strong));
    setContentsMargins(chipPadding / 2 + 1, space::small / 2, chipPadding / 2 + 1, space::small / 2);
}

void ContextWord::setWord(const QString &word, const ContextProfile &profile)
{
    constexpr int widest = 180;
    m_role = colourRoleOf(profile);
    setText(fontMetrics().elidedText(printable(word), Qt::ElideRight, widest));
    setHidden(word.isEmpty());
    update();
}

void ContextWord::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintChip(painter, rect(), text(), m_role, ChipFill::Solid);
}

} // namespace gatehouse
