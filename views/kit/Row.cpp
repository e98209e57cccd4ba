#include "Row.h"

#include <QHash>
#include <QVarLengthArray>

#include <algorithm>
#include <deque>
#include <iterator>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

namespace gatehouse {
namespace {

constexpr qsizetype longList = 50;

bool isRolledUp(const Row &row)
{
    return std::ranges::all_of(row.children, [&](const Row &child) {
        return (child.status < Status::Unknown || child.status <= row.status) && isRolledUp(child);
    });
}

// Rows that need no change stay shared with whoever else has them.
void rollUp(Row &row)
{
    if (isRolledUp(row))
        return;
    for (Row &child : row.children) {
        rollUp(child);
        if (child.status >= Status::Unknown)
            row.status = std::max(row.status, child.status);
    }
}

/// As QString::contains() without regard to case, and several times faster for a word that starts in ASCII.
bool hasWord(QStringView text, QStringView word)
{
    const char16_t first = word.front().unicode() | 0x20;
    if (first > 0x7f)
        return text.contains(word, Qt::CaseInsensitive);
    const char16_t second = word.size() > 1 && word[1].unicode() <= 0x7f ? word[1].unicode() | 0x20 : 0;
    for (qsizetype at = 0; at + word.size() <= text.size(); ++at) {
        if ((text[at].unicode() | 0x20) == first && (second == 0 || (text[at + 1].unicode() | 0x20) == second)
            && text.sliced(at).startsWith(word, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

/// One word of a filter, for one pass over the rows.
class Word
{
public:
    explicit Word(QString text) : m_text(std::move(text)) {}

    bool isIn(const Row &row)
    {
        return isInAny(row.cells) || hasWord(row.keywords, m_text) || isInShared(row.addresses);
    }

    /// A row's later cells may only sum up the rows below it.
    bool isAbout(const Row &row)
    {
        return isIn(row)
               && (hasWord(row.cells.value(0), m_text)
                   || std::ranges::none_of(row.children, [this](const Row &child) { return isIn(child); }));
    }

private:
    [[nodiscard]] bool isInAny(const QStringList &texts) const
    {
        return std::ranges::any_of(texts, [this](const QString &text) { return hasWord(text, m_text); });
    }

    /// Many rows may share one long list, which is searched once.
    bool isInShared(const QStringList &texts)
    {
        if (texts.size() < longList)
            return isInAny(texts);
        if (!m_answers.contains(texts.constData()))
            m_answers.insert(texts.constData(), isInAny(texts));
        return m_answers[texts.constData()];
    }

    QString m_text;
    QHash<const QString *, bool> m_answers;
};

using Words = QVarLengthArray<Word *, 4>;

QList<Row> rowsWithout(QList<Row> rows, const std::function<bool(const Row &)> &isUnwanted)
{
    rows.removeIf(isUnwanted);
    for (Row &row : rows)
        row.children = rowsWithout(row.children, isUnwanted);
    return rows;
}

QList<Row> rowsWith(const QList<Row> &rows, const Words &words)
{
    QList<Row> kept;
    for (const Row &row : rows) {
        Words missing;
        std::ranges::copy_if(words, std::back_inserter(missing), [&](Word *word) { return !word->isIn(row); });
        if (missing.isEmpty()) {
            kept.append(row);
        } else if (QList<Row> children = rowsWith(row.children, missing); !children.isEmpty()) {
            kept.emplace_back(row).children = std::move(children);
        }
    }
    return kept;
}

} // namespace

bool Row::looksLike(const Row &other) const
{
    if (isSharedWith(other))
        return true;
    // To compare a long list for each of the many rows that share it costs more than to show them again.
    const bool haveSameAddresses =
        addresses.size() < longList ? addresses == other.addresses : addresses.isSharedWith(other.addresses);
    return key == other.key && status == other.status && cells == other.cells && subject == other.subject
           && keywords == other.keywords && haveSameAddresses && times == other.times
           && std::ranges::equal(children, other.children, &Row::looksLike);
}

Row rolledUp(Row row)
{
    rollUp(row);
    return row;
}

QList<Row> problemsFirst(QList<Row> rows)
{
    std::ranges::for_each(rows, rollUp);
    std::ranges::stable_sort(rows, std::greater(), urgencyOf);
    return rows;
}

Status urgencyOf(const Row &row)
{
    return needsAttention(row.status) ? row.status : std::min(row.status, Status::Ok);
}

QList<Row> filtered(const QList<Row> &rows, const RowFilter &filter)
{
    std::deque<Word> words;
    Words wanted;
    Words unwanted;
    for (const QString &text : filter.words.simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (!text.startsWith(u'!'))
            wanted.append(&words.emplace_back(text));
        else if (text.size() > 1)
            unwanted.append(&words.emplace_back(text.mid(1)));
    }
    const QList<Row> found = wanted.isEmpty() ? rows : rowsWith(rows, wanted);
    if (unwanted.isEmpty() && !filter.problemsOnly)
        return found;
    return rowsWithout(found, [&](const Row &row) {
        return (filter.problemsOnly && !needsAttention(row.status))
               || std::ranges::any_of(unwanted, [&](Word *word) { return word->isAbout(row); });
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
