#include "CellDelegate.h"

#include "Chip.h"
#include "RowModel.h"
#include "Tokens.h"
#include "Tr.h"

#include <QHeaderView>
#include <QTreeView>

#include <QRegularExpression>
#include <algorithm>

namespace gatehouse {

CellDelegate::CellDelegate(QTreeView *tree, int chipColumn)
    : QStyledItemDelegate(tree), m_tree(tree), m_chipColumn(chipColumn)
{
    connect(tree->header(), &QHeaderView::sectionResized, this, [this](int column) {
        if (wraps(m_tree->model()->index(0, column)))
            emit sizeHintChanged(m_tree->model()->index(0, column));
    });
}

// A short remark, as "(lost)", is part of what the cell says.
QString CellDelegate::withoutRemark(const QString &cell)
{
    constexpr qsizetype shortest = 14;
    const qsizetype start = cell.endsWith(u')') ? cell.lastIndexOf(" ("_L1) : -1;
    return start > 0 && cell.size() - start >= shortest ? cell.left(start) + u" …"_s : cell;
}

bool CellDelegate::wraps(const QModelIndex &index) const
{
    return !m_tree->uniformRowHeights() && index.column() + 1 == m_tree->header()->count();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    constexpr int mostLines = 6;
    const int line = option.fontMetrics.lineSpacing();
    const int plain = std::max(option.decorationSize.height(), line + space::medium + 1);
    const int room = m_tree->columnWidth(index.column());
    if (!wraps(index))
        return {room, plain};
    QStyleOptionViewItem within = option;
    within.rect = {0, 0, room, line};
    const int wrapped = QStyledItemDelegate::sizeHint(within, index).height();
    return {room, wrapped < 2 * line ? plain : std::min(wrapped, mostLines * line) + 6};
}

bool CellDelegate::isChip(const QModelIndex &index) const
{
    return index.column() == m_chipColumn && !wraps(index)
           && needsAttention(static_cast<Status>(index.data(RowModel::StatusRole).toInt()));
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (!isChip(index))
        return;
    const auto status = static_cast<Status>(index.data(RowModel::StatusRole).toInt());
    if (const QString text = index.data().toString(); !text.isEmpty())
        paintChip(*painter, option.rect.adjusted(1, 0, -1, 0), text, status, ChipFill::Washed);
}

void CellDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (isChip(index))
        option->text.clear();
    // In "namespace/name" both ends matter, and in a host's name only the start.
    static const QRegularExpression objectName(uR"(^(?:\w+ )?[\w-]+/\S+$)"_s);
    if (objectName.match(option->text).hasMatch())
        option->textElideMode = Qt::ElideMiddle;
    option->features.setFlag(QStyleOptionViewItem::WrapText, wraps(index));
    const int room = option->rect.width() - margins / 2 - (option->icon.isNull() ? 0 : iconRoom);
    if (const QString brief = withoutRemark(option->text);
        brief != option->text && !wraps(index) && option->fontMetrics.horizontalAdvance(option->text) > room)
        option->text = brief;
}

} // namespace gatehouse
