#include "SidebarList.h"

#include "Chip.h"
#include "Tokens.h"
#include "Tr.h"
#include "Wording.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace gatehouse {
namespace {

enum SidebarRole { IconRole = Qt::UserRole, GravestRole, ProblemsRole, StripeRole, AuditRole };

class SidebarDelegate : public QStyledItemDelegate
{
public:
    explicit SidebarDelegate(SidebarList *list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, m_list->rowHeight()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const auto status = static_cast<Status>(index.data(GravestRole).toInt());
        const QRect box = option.rect.adjusted(0, 1, 0, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colours().accent) : Qt::NoPen);
        painter->setBrush(isSelected                                       ? colours().selection
                          : option.state.testFlag(QStyle::State_MouseOver) ? colours().hover
                                                                           : Qt::transparent);
        painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), space::radius, space::radius);
        if (const QVariant stripe = index.data(StripeRole); stripe.isValid())
            painter->fillRect(box.left(), box.top() + 2, space::small - 1, box.height() - 4,
                              colourFor(static_cast<Status>(stripe.toInt())));

        QRect room = box.adjusted(space::medium, 0, -space::small, 0);
        const auto paintIcon = [&](const QIcon &icon, int left) {
            icon.paint(painter, left, room.center().y() - space::icon / 2 + 1, space::icon, space::icon);
        };
        const QString icon = index.data(IconRole).toString();
        paintIcon(icon.isEmpty() ? iconFor(status) : tintedIcon(icon, isSelected ? colours().accent : colours().muted),
                  room.left());
        room.setLeft(room.left() + space::icon + space::medium);

        if (const qlonglong problems = index.data(ProblemsRole).toLongLong(); problems > 0) {
            const QString count = problems > 999 ? u"999+"_s : QString::number(problems);
            painter->setFont(fontFor(TextStyle::Caption));
            const int wide = painter->fontMetrics().horizontalAdvance(count) + chipPadding;
            paintChip(*painter, {room.right() - wide, room.top(), wide, room.height()}, count, status,
                      status == Status::Error ? ChipFill::Solid : ChipFill::Washed);
            room.setRight(room.right() - wide - space::small);
        }
        if (index.data(AuditRole).toBool()) {
            paintIcon(tintedIcon(u"shield-check"_s, colours().accent), room.right() - space::icon);
            room.setRight(room.right() - space::icon - 2);
        }
        painter->setFont(option.font);
        painter->setPen(colours().text);
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
        painter->restore();
    }

private:
    SidebarList *m_list;
};

} // namespace

SidebarList::SidebarList(const QString &title, QWidget *parent) : QListWidget(parent)
{
    setProperty("isSidebar", true);
    setAccessibleName(title);
    setItemDelegate(new SidebarDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

int SidebarList::rowHeight() const
{
    return fontMetrics().height() + space::wide + 2;
}

void SidebarList::setEntry(int row, const Entry &entry)
{
    while (count() <= row)
        addItem(QString());
    const QString problems =
        entry.problems > 0 ? Phrase::tr("%n problem(s)", nullptr, entry.problems).toString() : QString();
    QListWidgetItem *line = item(row);
    line->setText(printable(entry.name));
    line->setData(IconRole, entry.icon);
    line->setData(GravestRole, static_cast<int>(entry.status));
    line->setData(ProblemsRole, entry.problems);
    line->setData(StripeRole, entry.stripe ? QVariant(static_cast<int>(*entry.stripe)) : QVariant());
    line->setData(AuditRole, entry.isAudited);
    const QString description = (entry.tip + u'\n' + problems).trimmed();
    line->setData(Qt::AccessibleDescriptionRole, description);
    line->setToolTip(description.isEmpty()
                         ? QString()
                         : u"<p style='white-space:pre'>%1</p>"_s.arg(printable(description).toHtmlEscaped()));
}

} // namespace gatehouse
