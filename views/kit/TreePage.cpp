#include "TreePage.h"

#include "Banner.h"
#include "CellDelegate.h"
#include "ColumnFitter.h"
#include "Tokens.h"

#include <QFocusEvent>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QJsonArray>
#include <QKeyEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTreeView>
#include <QVBoxLayout>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

/// Opening rows by itself, a tree stops many screens below the top.
constexpr int mostExpansions = 500;
/// More top rows than this get one line each, to be skimmed.
constexpr qsizetype mostRowsThatWrap = 200;

} // namespace

TreePage::TreePage(PageSpec spec, QWidget *parent)
    : QWidget(parent), m_spec(std::move(spec)), m_tree(new QTreeView(this)),
      m_placeholder(new QLabel(m_tree->viewport())), m_layout(new QVBoxLayout(this)), m_heading(new QHBoxLayout),
      m_feed(new RowFeed(m_spec.rows, this))
{
    connect(m_feed, &RowFeed::made, this, &TreePage::takeRows);
    QStringList titles;
    std::ranges::transform(m_spec.columns, std::back_inserter(titles), &PageSpec::Column::title);
    m_model = new RowModel(titles, this);
    m_tree->setObjectName(m_spec.id);
    m_tree->setAccessibleName(m_spec.title);
    m_tree->setModel(m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setItemDelegate(new CellDelegate(m_tree, m_spec.chipColumn));
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setIndentation(16);
    m_tree->setIconSize({16, 20});
    QList<int> characters;
    std::ranges::transform(m_spec.columns, std::back_inserter(characters), &PageSpec::Column::characters);
    m_fitter = new ColumnFitter(m_tree, characters);
    m_placeholder->setTextFormat(Qt::PlainText);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setWordWrap(true);
    (new QVBoxLayout(m_tree->viewport()))->addWidget(m_placeholder);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(space::medium);
    QLabel *title = headingLabel(m_spec.title, TextStyle::Title, this);
    title->setMinimumHeight(fontMetrics().height() + space::wide);
    m_heading->addWidget(title, 1);
    m_layout->addLayout(m_heading);
    m_layout->addWidget(m_tree, 1);

    const auto remember = [this](bool isExpanded) {
        return [this, isExpanded](const QModelIndex &index) {
            if (m_isPresenting)
                return;
            if (m_filter.isEmpty())
                m_expansion.insert(m_model->pathOf(index), isExpanded);
            const QScopedValueRollback presenting(m_isPresenting, true);
            m_expansionsLeft = mostExpansions;
            if (isExpanded)
                expandAsRemembered(index, 0, m_model->rowCount(index) - 1);
        };
    };
    connect(m_tree, &QTreeView::expanded, this, remember(true));
    connect(m_tree, &QTreeView::collapsed, this, remember(false));
    connect(m_model, &RowModel::rowsInserted, this, [this](const QModelIndex &above, int first, int last) {
        // A row that had no children could not be opened until now.
        if (above.isValid() && last - first + 1 == m_model->rowCount(above) && !m_tree->isExpanded(above))
            expandAsRemembered(above.parent(), above.row(), above.row());
        else
            expandAsRemembered(above, first, last);
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (!m_isPresenting)
            emit rowChosen();
    });
    connect(m_tree, &QTreeView::clicked, this, &TreePage::rowChosen);
    // A double click on a parent opens or closes it.
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (m_model->rowAt(index)->children.isEmpty())
            emit rowActivated();
    });
    m_tree->installEventFilter(this);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { emit menuWanted(m_tree->viewport()->mapToGlobal(point)); });
    setFocusProxy(m_tree);
    makeSortable();
}

// A third click on a column brings back the order of urgency.
void TreePage::makeSortable()
{
    QHeaderView *header = m_tree->header();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &TreePage::present);
}

QJsonObject TreePage::saveColumns() const
{
    const QHeaderView *header = m_tree->header();
    QJsonArray widths;
    for (const int width : m_fitter->chosenWidths())
        widths.append(width);
    return {{u"widths"_s, widths},
            {u"sortedBy"_s, header->sortIndicatorSection()},
            {u"descending"_s, header->sortIndicatorOrder() == Qt::DescendingOrder}};
}

void TreePage::restoreColumns(const QJsonObject &saved)
{
    QList<int> widths;
    for (const auto &width : saved["widths"_L1].toArray())
        widths.append(width.toInt());
    if (!widths.isEmpty() && widths.size() + 1 != m_spec.columns.size())
        return;
    m_fitter->setChosenWidths(widths);
    m_tree->header()->setSortIndicator(saved["sortedBy"_L1].toInt(-1),
                                       saved["descending"_L1].toBool() ? Qt::DescendingOrder : Qt::AscendingOrder);
}

QStringList TreePage::currentPath() const
{
    return m_model->pathOf(m_tree->currentIndex());
}

const Row *TreePage::currentRow() const
{
    return m_model->rowAt(m_tree->currentIndex());
}

void TreePage::addToHeading(QWidget *widget)
{
    m_heading->addWidget(widget);
}

void TreePage::addAboveTree(QWidget *widget)
{
    m_layout->insertWidget(m_layout->indexOf(m_tree), widget);
}

void TreePage::addBelowTree(QWidget *widget)
{
    m_layout->addWidget(widget);
}

void TreePage::setRowMaker(const std::function<QList<Row>(const Report &)> &maker)
{
    m_feed->setMaker(maker);
}

void TreePage::setArranger(const std::function<QList<Row>()> &arranger)
{
    m_feed->setArranger(arranger);
}

void TreePage::setReport(const Ptr<Report> &report)
{
    m_feed->setReport(report);
}

void TreePage::takeRows(const RowFeed::Batch &made)
{
    const qsizetype attention = m_spec.countsProblems ? made.attention : 0;
    if (!made.areForCounting) {
        const std::optional<ObjectRef> carried =
            made.isRearranged && currentRow() ? currentRow()->subject : std::nullopt;
        m_rows = made.rows;
        present();
        if (carried && isVisible())
            m_tree->setCurrentIndex(m_model->indexOf(*carried));
    } else if (!isVisible() && std::exchange(m_rows, std::nullopt)) {
        const QScopedValueRollback presenting(m_isPresenting, true);
        m_lastPlace = m_model->pathOf(m_tree->currentIndex());
        m_shownFilter.reset();
        m_model->resetRows({});
        m_placeholder->setText(Tr::tr("Loading…"));
        m_placeholder->show();
    }
    if (attention == m_attention && made.worst == m_worst)
        return;
    m_attention = attention;
    m_worst = made.worst;
    emit attentionChanged();
}

void TreePage::setFilter(const RowFilter &filter)
{
    if (std::exchange(m_filter, filter) != filter)
        present();
}

void TreePage::setWaitingText(const QString &text)
{
    if (!m_rows)
        m_placeholder->setText(text);
}

bool TreePage::eventFilter(QObject *, QEvent *event)
{
    // A tree that gets the focus makes a row current, which the side pane explains, but does not mark it.
    if (event->type() == QEvent::FocusIn && !m_tree->selectionModel()->hasSelection()
        && static_cast<QFocusEvent *>(event)->reason() != Qt::MouseFocusReason
        && static_cast<QFocusEvent *>(event)->reason() != Qt::ActiveWindowFocusReason)
        m_tree->setCurrentIndex(m_tree->currentIndex().isValid() ? m_tree->currentIndex() : firstMatch());
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    emit rowActivated();
    return true;
}

void TreePage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    m_areColumnsFitted = false;
    present();
    m_feed->hurry();
}

void TreePage::present()
{
    if (!isVisible() || !m_rows)
        return;
    const QScopedValueRollback presenting(m_isPresenting, true);
    const QList<Row> rows = sortedBy(filtered(*m_rows, m_filter), m_tree->header()->sortIndicatorSection(),
                                     m_tree->header()->sortIndicatorOrder());
    m_expansionsLeft = mostExpansions;
    if (const bool areMany = rows.size() > mostRowsThatWrap || m_spec.chipColumn >= 0;
        areMany != m_tree->uniformRowHeights()) {
        m_tree->setUniformRowHeights(areMany);
        m_tree->doItemsLayout();
    }
    if (std::exchange(m_shownFilter, m_filter) == m_filter) {
        m_model->setRows(rows);
        m_fitter->widenFor(rows);
    } else {
        const QStringList current =
            m_lastPlace.isEmpty() ? m_model->pathOf(m_tree->currentIndex()) : std::exchange(m_lastPlace, {});
        m_model->resetRows(rows);
        m_fitter->fitSoonTo(rows);
        expandAsRemembered({}, 0, m_model->rowCount() - 1);
        m_tree->setCurrentIndex(m_model->indexOf(current));
    }
    if (!m_tree->currentIndex().isValid() && window()->focusWidget() == m_tree)
        m_tree->setCurrentIndex(firstMatch());
    if (!rows.isEmpty() && !std::exchange(m_areColumnsFitted, true))
        m_fitter->fitTo(rows);
    m_placeholder->setText(m_rows->isEmpty() ? m_spec.whenEmpty : Tr::tr("Nothing on this page matches the filter."));
    m_placeholder->setVisible(rows.isEmpty());
    if (const auto awaited = std::exchange(m_awaited, std::nullopt))
        select(*awaited);
    if (!m_awaitedPath.isEmpty() && m_model->indexOf(m_awaitedPath).isValid())
        goTo(m_model->indexOf(std::exchange(m_awaitedPath, {})));
    emit presented();
}

void TreePage::expandAsRemembered(const QModelIndex &parent, int first, int last)
{
    constexpr int fewRows = 30;
    constexpr int fewFoldedRows = 4;
    for (int row = first; row <= last; ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        const int children = m_model->rowCount(index);
        if (children == 0)
            continue;
        const Row &shown = *m_model->rowAt(index);
        const bool isShort = children <= fewRows && (parent.isValid() || m_model->rowCount() <= fewRows);
        const bool staysFolded = shown.isFolded && (parent.isValid() || m_model->rowCount() > fewFoldedRows);
        const bool byDefault = !staysFolded && (needsAttention(shown.status) || isShort);
        const bool isOpenUnlessTold = (byDefault || !m_filter.isEmpty()) && m_expansionsLeft > 0;
        const bool isTold = m_filter.isEmpty() && !m_expansion.isEmpty();
        if (!(isTold ? m_expansion.value(m_model->pathOf(index), isOpenUnlessTold) : isOpenUnlessTold))
            continue;
        --m_expansionsLeft;
        m_tree->expand(index);
        expandAsRemembered(index, 0, children - 1);
    }
}

void TreePage::select(const ObjectRef &subject)
{
    if (!m_rows)
        m_awaited = subject;
    goTo(m_model->indexOf(subject));
}

void TreePage::select(const QStringList &path)
{
    if (!path.isEmpty() && path == m_departure.path)
        emit filterWanted(std::exchange(m_departure, {}).filter);
    else if (!path.isEmpty() && !m_model->indexOf(path).isValid())
        emit filterWanted({});
    if (!m_rows)
        m_lastPlace = path;
    goTo(m_model->indexOf(path));
}

void TreePage::selectSoon(const QStringList &path)
{
    emit filterWanted({});
    m_awaitedPath = path;
    present();
}

void TreePage::unfold(const QStringList &path)
{
    m_expansion.insert(path, true);
    m_tree->expand(m_model->indexOf(path));
}

void TreePage::goTo(const QModelIndex &index)
{
    const bool isInSight = m_tree->viewport()->rect().contains(m_tree->visualRect(index).bottomLeft());
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index, isInSight ? QTreeView::EnsureVisible : QTreeView::PositionAtCenter);
    // As with a click, nothing else is selected in place of a row that is not there.
    m_tree->setFocus(Qt::MouseFocusReason);
}

QModelIndex TreePage::firstMatch() const
{
    QModelIndex index = m_model->index(0, 0, {});
    Row line;
    while (const Row *row = m_model->rowAt(index)) {
        line.cells << row->cells << row->keywords << row->addresses;
        if (row->children.isEmpty() || !filtered({line}, {m_filter.words}).isEmpty())
            break;
        index = m_model->index(0, 0, index);
    }
    return index;
}

void TreePage::selectFirstMatch()
{
    if (const QModelIndex index = firstMatch(); index.isValid()) {
        goTo(index);
        emit rowChosen();
    }
}

} // namespace gatehouse
