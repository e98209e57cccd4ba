#pragma once

#include "Explanation.h"
#include "Object.h"
#include "Status.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

#include <functional>
#include <optional>

namespace gatehouse {

/// One line of a tree, and those below it. A page's rows are a pure function of a report, and keep its analysis alive
/// for their explanations.
struct Row {
    QString key; ///< Stays the same across analyses. A repeated one among siblings is numbered.
    Status status = Status::Ok;
    QStringList cells;
    std::function<Explanation()> explain;
    QList<Row> children;
    std::optional<ObjectRef> subject; ///< Links to this object lead here.
    QString keywords;                 ///< Found by the filter, but not shown.
    QStringList addresses;            ///< Likewise. A list, so that it shares its memory with the analysis.
    QMap<int, QDateTime> times;       ///< By column, where a cell says "in 12 days": for sorting, and on hover.
    bool isFolded = false;            ///< It sums up those below it, so among many it stays closed until it is opened.

    /// Whether the two are copies of one row that was remembered whole, as only those share their cells.
    [[nodiscard]] bool isSharedWith(const Row &other) const
    {
        return cells.isSharedWith(other.cells) && !cells.isEmpty() && status == other.status
               && children.isSharedWith(other.children);
    }
    /// Whether the two agree in all but their explanations, here and below.
    [[nodiscard]] bool looksLike(const Row &other) const;
};

/// Gives it and each row below it the gravest status below them.
Row rolledUp(Row row);
/// Top rows stand in falling order of this.
Status urgencyOf(const Row &row);
/// Rolls them up, and puts the top rows that need attention first.
QList<Row> problemsFirst(QList<Row> rows);

struct RowFilter {
    QString words;
    bool problemsOnly = false;

    [[nodiscard]] bool isEmpty() const { return words.isEmpty() && !problemsOnly; }
    bool operator==(const RowFilter &) const = default;
};

/// The rows that have every word of the filter, in themselves or above them, with their parents. A word after "!"
/// takes the rows that have it out, with all below them.
QList<Row> filtered(const QList<Row> &rows, const RowFilter &filter);
/// Only the top rows move, because the order below them means something. A negative column leaves them as they are.
QList<Row> sortedBy(QList<Row> rows, int column, Qt::SortOrder order);

} // namespace gatehouse
