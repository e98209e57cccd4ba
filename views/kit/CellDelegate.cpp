#include "CellDelegate.h"

#include "Chip.h"
#include "RowModel.h"
#include "Tokens.h"
#include "Tr.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QTreeView>

#include <algorithm>

namespace gatehouse {
namespace {

/// Teams and their objects often differ only at the end of their names, so each part keeps both of its ends.
QString elidedName(const QFontMetrics &metrics, const QString &text, int room)
{
    const QString owner = text.left(text.indexOf(u'/') + 1);
    const QString name = metrics.elidedText(text.mid(owner.size()), Qt::ElideMiddle,
                                            std::max(room / 2, room - metrics.horizontalAdvance(owner)));
    return metrics.elidedText(owner, Qt::ElideMiddle, room - metrics.horizontalAdvance(name)) + name;
}

} // namespace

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
    option->features.setFlag(QStyleOptionViewItem::WrapText, wraps(index));
    static const QRegularExpression objectName(uR"(^(?:\w+ )?[\w-]+/\S+$)"_s);
    const bool isName = objectName.match(option->text).hasMatch();
    const QString brief = withoutRemark(option->text);
    const int room = option->rect.width() - margins / 2 - (option->icon.isNull() ? 0 : iconRoom);
    const bool hasShorterForm = isName || brief != option->text;
    if (hasShorterForm && !wraps(index) && option->fontMetrics.horizontalAdvance(option->text) > room)
        option->text = isName ? elidedName(option->fontMetrics, option->text, room) : brief;
}

} // namespace gatehouse
