#pragma once

#include <QModelIndex>
#include <QSize>
#include <QString>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

class QTreeView;

namespace gatehouse {

/// Draws a cell that is too narrow for its text. It gives up a long remark in brackets before the rest, as the host's
/// name after a vcluster's. In the last column it wraps, unless the tree's rows are all of one height.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    static constexpr int margins = 16;
    static constexpr int iconRoom = 22;

    /// The cells of `chipColumn`, if there is one, are chips in their row's colour.
    CellDelegate(QTreeView *tree, int chipColumn);

    [[nodiscard]] static QString withoutRemark(const QString &cell);
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    [[nodiscard]] bool wraps(const QModelIndex &index) const;

    [[nodiscard]] bool isChip(const QModelIndex &index) const;

    QTreeView *m_tree;
    int m_chipColumn;
};

} // namespace gatehouse
