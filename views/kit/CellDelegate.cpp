#include "CellDelegate.h"

#include "Tr.h"

#include <QHeaderView>
#include <QTreeView>

#include <algorithm>

namespace gatehouse {

CellDelegate::CellDelegate(QTreeView *tree) : QStyledItemDelegate(tree), m_tree(tree)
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
    const int plain = std::max(option.decorationSize.height(), line + 2);
    const int room = m_tree->columnWidth(index.column());
    if (!wraps(index))
        return {room, plain};
    QStyleOptionViewItem within = option;
    within.rect = {0, 0, room, line};
    const int wrapped = QStyledItemDelegate::sizeHint(within, index).height();
    return {room, wrapped < 2 * line ? plain : std::min(wrapped, mostLines * line) + 6};
}

void CellDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->features.setFlag(QStyleOptionViewItem::WrapText, wraps(index));
    const int room = option->rect.width() - margins / 2 - (option->icon.isNull() ? 0 : iconRoom);
    if (const QString brief = withoutRemark(option->text);
        brief != option->text && !wraps(index) && option->fontMetrics.horizontalAdvance(option->text) > room)
        option->text = brief;
}

} // namespace gatehouse
