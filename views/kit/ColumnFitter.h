#pragma once

#include "Row.h"

#include <QEvent>
#include <QHash>
#include <QList>
#include <QObject>
#include <QString>
#include <QTimer>

class QTreeView;

namespace gatehouse {

/// Shares a tree's width among its columns by what they hold, until the user sets a width.
class ColumnFitter : public QObject
{
    Q_OBJECT

public:
    /// `characters` is what each column keeps when room is short.
    ColumnFitter(QTreeView *tree, const QList<int> &characters);

    /// Looks at the first rows only, so it takes as long for any size of cluster.
    void fitTo(const QList<Row> &rows);
    /// Once typing has paused.
    void fitSoonTo(const QList<Row> &rows);
    /// Makes room for texts that have grown, but narrows nothing, so that columns seldom move under the reader.
    void widenFor(const QList<Row> &rows);
    /// Of every column but the last. Empty unless the user has set one.
    [[nodiscard]] QList<int> chosenWidths() const;
    void setChosenWidths(const QList<int> &widths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Column {
        int share = 0;
        int brief = 0; ///< For its cells without their remarks.
        int whole = 0;
    };

    void measure(const QList<Row> &rows);
    void measure(const Row &row, int depth, qsizetype &rowsLeft);
    [[nodiscard]] int widthOf(const QString &text);
    void fit();

    QTreeView *m_tree;
    QList<Column> m_columns;
    QHash<QString, int> m_textWidths; ///< Live updates bring mostly the same texts again.
    QTimer m_delay;
    QList<Row> m_awaiting;
    bool m_mayNarrow = false;
    bool m_isFitting = false;
    bool m_areChosen = false;
};

} // namespace gatehouse
