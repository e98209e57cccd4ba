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

QList<Row> rowsWith(const QList<Row> &rows, const QStringList &words)
{
    QList<Row> kept;
    for (const Row &row : rows) {
        QStringList missing = words;
        missing.removeIf([&](const QString &word) {
            const auto has = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
            return has(row.keywords) || std::ranges::any_of(row.cells, has);
        });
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

QList<Row> filtered(const QList<Row> &rows, const QString &filter)
{
    const QStringList words = filter.simplified().split(u' ', Qt::SkipEmptyParts);
    return words.isEmpty() ? rows : rowsWith(rows, words);
}

} // namespace gatehouse
