#include "ColumnFitter.h"

#include "CellDelegate.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>

#include <algorithm>
#include <chrono>
#include <utility>

namespace gatehouse {
namespace {

constexpr qsizetype mostMeasured = 120;

} // namespace

ColumnFitter::ColumnFitter(QTreeView *tree, const QList<int> &characters) : QObject(tree), m_tree(tree)
{
    for (const int count : characters)
        m_columns.append(Column{.share = count * tree->fontMetrics().horizontalAdvance(u'x')});

    tree->viewport()->installEventFilter(this);
    connect(tree->header(), &QHeaderView::sectionResized, this,
            [this](int column) { m_areChosen = m_areChosen || (!m_isFitting && column + 1 < m_columns.size()); });
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        const QList<Row> rows = std::exchange(m_awaiting, {});
        m_mayNarrow && !rows.isEmpty() ? fitTo(rows) : measure(rows);
    });
    fitTo({});
}

void ColumnFitter::fitTo(const QList<Row> &rows)
{
    m_awaiting.clear();
    m_mayNarrow = false;
    m_delay.stop();
    for (int column = 0; column < m_columns.size(); ++column) {
        const QString title = m_tree->model()->headerData(column, Qt::Horizontal).toString();
        const int least = m_tree->fontMetrics().horizontalAdvance(title) + CellDelegate::margins + 4;
        m_columns[column] = {std::max(m_columns[column].share, least), least, least};
    }
    measure(rows);
}

void ColumnFitter::fitSoonTo(const QList<Row> &rows)
{
    m_awaiting = rows;
    m_mayNarrow = true;
    m_delay.start(std::chrono::milliseconds(400));
}

void ColumnFitter::widenFor(const QList<Row> &rows)
{
    m_awaiting = rows;
    if (!m_delay.isActive())
        m_delay.start(std::chrono::milliseconds(200));
}

void ColumnFitter::measure(const QList<Row> &rows)
{
    qsizetype rowsLeft = m_areChosen ? 0 : mostMeasured;
    for (qsizetype at = 0; at < rows.size() && rowsLeft > 0; ++at)
        measure(rows[at], 1, rowsLeft);
    fit();
}

void ColumnFitter::measure(const Row &row, int depth, qsizetype &rowsLeft)
{
    constexpr qsizetype mostChildren = 12;
    constexpr qsizetype mostCharacters = 120;
    --rowsLeft;
    for (qsizetype at = 0; at < std::min(row.cells.size(), m_columns.size()); ++at) {
        const QString cell = row.cells[at].left(mostCharacters);
        const int around =
            CellDelegate::margins + (at == 0 ? depth * m_tree->indentation() + CellDelegate::iconRoom : 0);
        Column &column = m_columns[at];
        column.whole = std::max(column.whole, around + widthOf(cell));
        column.brief = std::max(column.brief, around + widthOf(CellDelegate::withoutRemark(cell)));
    }
    for (qsizetype at = 0; at < std::min(row.children.size(), mostChildren) && rowsLeft > 0; ++at)
        measure(row.children[at], depth + 1, rowsLeft);
}

int ColumnFitter::widthOf(const QString &text)
{
    if (m_textWidths.size() > mostMeasured * 20)
        m_textWidths.clear();
    int &width = m_textWidths[text];
    if (width == 0)
        width = m_tree->fontMetrics().horizontalAdvance(text);
    return width;
}

// Every column gets its share if it needs it. What is left goes to the first ones, which say what a row is.
void ColumnFitter::fit()
{
    if (m_areChosen)
        return;
    // As if there were a scroll bar, so that its coming and going moves no column.
    int left = m_tree->maximumViewportSize().width() - m_tree->verticalScrollBar()->sizeHint().width();
    const int most = left * 2 / 5;
    QList<int> widths;
    for (const Column &column : std::as_const(m_columns))
        left -= widths.emplace_back(std::min(column.share, column.brief));
    for (const auto need : {&Column::brief, &Column::whole}) {
        for (qsizetype at = 0; at < widths.size() && left > 0; ++at) {
            const bool isCapped = need == &Column::brief && at + 1 < widths.size();
            const int wanted = isCapped ? std::min(m_columns[at].*need, most) : m_columns[at].*need;
            const int more = std::clamp(wanted - widths[at], 0, left);
            widths[at] += more;
            left -= more;
        }
    }
    const QScopedValueRollback fitting(m_isFitting, true);
    for (int column = 0; column + 1 < widths.size(); ++column)
        m_tree->setColumnWidth(column, widths[column]);
}

QList<int> ColumnFitter::chosenWidths() const
{
    QList<int> widths;
    for (int column = 0; m_areChosen && column + 1 < m_columns.size(); ++column)
        widths.append(m_tree->columnWidth(column));
    return widths;
}

void ColumnFitter::setChosenWidths(const QList<int> &widths)
{
    m_areChosen = widths.size() + 1 == m_columns.size();
    for (int column = 0; m_areChosen && column < widths.size(); ++column)
        m_tree->setColumnWidth(column, std::max(widths[column], 20));
    fit();
}

bool ColumnFitter::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fit();
    return false;
}

} // namespace gatehouse
