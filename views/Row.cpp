#include "Row.h"

namespace gatehouse {
namespace {

void rollUp(Row &row)
{
    for (Row &child : row.children) {
        rollUp(child);
        if (child.status >= Status::Unknown)
            row.status = std::max(row.status, child.status);
    }
}

bool mentions(const Row &row, const QString &word)
{
    const auto has = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
    return has(row.keywords) || std::ranges::any_of(row.cells, has);
}

QList<Row> rowsWithout(QList<Row> rows, const std::function<bool(const Row &)> &isUnwanted)
{
    rows.removeIf(isUnwanted);
    for (Row &row : rows)
        row.children = rowsWithout(row.children, isUnwanted);
    return rows;
}

QList<Row> rowsWith(const QList<Row> &rows, const QStringList &words)
{
    QList<Row> kept;
    for (const Row &row : rows) {
        QStringList missing = words;
        missing.removeIf([&](const QString &word) { return mentions(row, word); });
        if (missing.isEmpty()) {
            kept.append(row);
        } else if (QList<Row> children = rowsWith(row.children, missing); !children.isEmpty()) {
            kept.emplace_back(row).children = std::move(children);
        }
    }
    return kept;
}

} // namespace

QList<Row> problemsFirst(QList<Row> rows)
{
    std::ranges::for_each(rows, rollUp);
    const auto urgency = [](const Row &row) {
        return needsAttention(row.status) ? row.status : std::min(row.status, Status::Ok);
    };
    std::ranges::stable_sort(rows, std::greater(), urgency);
    return rows;
}

QList<Row> filtered(const QList<Row> &rows, const RowFilter &filter)
{
    QStringList wanted;
    QStringList unwanted;
    for (const QString &word : filter.words.simplified().split(u' ', Qt::SkipEmptyParts))
        word.startsWith(u'!') ? unwanted.append(word.mid(1)) : wanted.append(word);
    unwanted.removeAll(QString());
    const QList<Row> found = wanted.isEmpty() ? rows : rowsWith(rows, wanted);
    if (unwanted.isEmpty() && !filter.problemsOnly)
        return found;
    return rowsWithout(found, [&](const Row &row) {
        return (filter.problemsOnly && !needsAttention(row.status))
               || std::ranges::any_of(unwanted, [&](const QString &word) { return mentions(row, word); });
    });
}

QList<Row> sortedBy(QList<Row> rows, int column, Qt::SortOrder order)
{
    if (column < 0)
        return rows;
    const auto keyOf = [column](const Row &row) {
        const QString cell = row.cells.value(column);
        const qint64 time =
            row.times.contains(column) ? row.times[column].toSecsSinceEpoch() : std::numeric_limits<qint64>::max();
        return std::tuple(time, QStringView(cell).left(cell.indexOf(u'/')).toInt(), cell);
    };
    std::ranges::stable_sort(rows, [&](const Row &one, const Row &other) {
        return order == Qt::AscendingOrder ? keyOf(one) < keyOf(other) : keyOf(other) < keyOf(one);
    });
    return rows;
}

} // namespace gatehouse
