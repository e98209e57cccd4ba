#include "TreePage.h"

#include "OriginRows.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace gatehouse {
namespace {

/// Opening rows by itself, a tree stops many screens below the top.
constexpr int mostExpansions = 500;

bool isLarge(const Report &report)
{
    return report.ingresses.size() > 500;
}

} // namespace

TreePage::TreePage(PageSpec spec, QWidget *parent)
    : QWidget(parent), m_spec(std::move(spec)), m_tree(new QTreeView(this)),
      m_placeholder(new QLabel(m_tree->viewport())), m_layout(new QVBoxLayout(this)), m_rest(new QTimer(this))
{
    m_rest->setSingleShot(true);
    connect(m_rest, &QTimer::timeout, this, &TreePage::makeRows);
    QStringList titles;
    std::ranges::transform(m_spec.columns, std::back_inserter(titles), &PageSpec::Column::title);
    m_model = new RowModel(titles, this);
    m_tree->setObjectName(m_spec.id);
    m_tree->setAccessibleName(m_spec.title);
    m_tree->setModel(m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setIndentation(16);
    m_tree->setIconSize({16, 20});
    for (int column = 0; column < titles.size(); ++column)
        m_tree->setColumnWidth(column,
                               std::max(m_spec.columns[column].characters * fontMetrics().horizontalAdvance(u'x'),
                                        fontMetrics().horizontalAdvance(titles[column]) + 24));
    m_placeholder->setTextFormat(Qt::PlainText);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setWordWrap(true);
    (new QVBoxLayout(m_tree->viewport()))->addWidget(m_placeholder);
    m_layout->setContentsMargins({});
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
    connect(m_model, &RowModel::rowsInserted, this, &TreePage::expandAsRemembered);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (!m_isPresenting)
            emit rowChosen();
    });
    connect(m_tree, &QTreeView::clicked, this, &TreePage::rowChosen);
    connect(m_tree, &QTreeView::activated, this, &TreePage::rowActivated);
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
    for (int column = 0; column + 1 < header->count(); ++column)
        widths.append(header->sectionSize(column));
    return {{u"widths"_s, widths},
            {u"sortedBy"_s, header->sortIndicatorSection()},
            {u"descending"_s, header->sortIndicatorOrder() == Qt::DescendingOrder}};
}

void TreePage::restoreColumns(const QJsonObject &saved)
{
    const QJsonArray widths = saved["widths"_L1].toArray();
    if (widths.size() + 1 != m_spec.columns.size())
        return;
    for (int column = 0; column < widths.size(); ++column)
        m_tree->setColumnWidth(column, std::max(widths[column].toInt(), 20));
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
    m_rowMaker = maker;
    if (m_report)
        setReport(m_report);
}

void TreePage::setReport(const Ptr<Report> &report)
{
    m_report = report;
    m_isOutdated = true;
    // The page that is on show goes first.
    if (!isVisible() && isLarge(*report) && !m_rest->isActive() && !m_isMakingRows)
        m_rest->start(1500);
    makeRows();
}

void TreePage::makeRows()
{
    if (m_isMakingRows || m_rest->isActive() || !std::exchange(m_isOutdated, false))
        return;
    m_isMakingRows = true;
    Report report = *m_report;
    report.isForCounting = !isVisible() && isLarge(report);
    const auto make = [rowsOf = m_spec.rows, maker = m_rowMaker, report] {
        QElapsedTimer time;
        time.start();
        QList<Row> rows = maker ? maker(report) : withOrigins(rowsOf(report), report.analysis->state);
        if (report.isForCounting)
            std::ranges::for_each(rows, [](Row &row) { row = {.status = row.status}; });
        return std::pair(rows, time.elapsed());
    };
    runInBackground(
        this, make, [this, areForCounting = report.isForCounting](const std::pair<QList<Row>, qint64> &made) {
            m_isMakingRows = false;
            takeRows(made.first, areForCounting);
            // A page that is not on show only feeds its count, which can wait.
            m_rest->start(isVisible() ? 0 : static_cast<int>(std::clamp<qint64>(100 * made.second, 1000, 10'000)));
        });
}

void TreePage::takeRows(const QList<Row> &rows, bool areForCounting)
{
    const qsizetype attention = std::ranges::count_if(rows, needsAttention, &Row::status);
    const Status worst = rows.isEmpty() ? Status::Inactive : std::ranges::max_element(rows, {}, &Row::status)->status;
    if (!areForCounting) {
        m_rows = rows;
        present();
    } else if (isVisible()) {
        m_isOutdated = true;
    } else if (std::exchange(m_rows, std::nullopt)) {
        const QScopedValueRollback presenting(m_isPresenting, true);
        m_lastPlace = m_model->pathOf(m_tree->currentIndex());
        m_shownFilter.reset();
        m_model->resetRows({});
        m_placeholder->setText(Tr::tr("Loading…"));
        m_placeholder->show();
    }
    if (std::pair(std::exchange(m_attention, attention), std::exchange(m_worst, worst)) != std::pair(attention, worst))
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

void TreePage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    present();
    m_isOutdated = m_isOutdated || (m_report && !m_rows && !m_isMakingRows);
    m_rest->start(0);
}

void TreePage::present()
{
    if (!isVisible() || !m_rows)
        return;
    const QScopedValueRollback presenting(m_isPresenting, true);
    const QList<Row> rows = sortedBy(filtered(*m_rows, m_filter), m_tree->header()->sortIndicatorSection(),
                                     m_tree->header()->sortIndicatorOrder());
    m_expansionsLeft = mostExpansions;
    if (std::exchange(m_shownFilter, m_filter) == m_filter) {
        m_model->setRows(rows);
    } else {
        const QStringList current =
            m_lastPlace.isEmpty() ? m_model->pathOf(m_tree->currentIndex()) : std::exchange(m_lastPlace, {});
        m_model->resetRows(rows);
        expandAsRemembered({}, 0, m_model->rowCount() - 1);
        m_tree->setCurrentIndex(m_model->indexOf(current));
    }
    m_placeholder->setText(m_rows->isEmpty() ? m_spec.whenEmpty : Tr::tr("Nothing on this page matches the filter."));
    m_placeholder->setVisible(rows.isEmpty());
    if (const auto awaited = std::exchange(m_awaited, std::nullopt))
        select(*awaited);
    emit presented();
}

void TreePage::expandAsRemembered(const QModelIndex &parent, int first, int last)
{
    constexpr int fewRows = 30;
    for (int row = first; row <= last; ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        const int children = m_model->rowCount(index);
        if (children == 0)
            continue;
        const bool byDefault = needsAttention(m_model->rowAt(index)->status)
                               || (children <= fewRows && (parent.isValid() || m_model->rowCount() <= fewRows));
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
    select(m_model->pathOf(m_model->indexOf(subject)));
}

void TreePage::select(const QStringList &path)
{
    if (!m_rows)
        m_lastPlace = path;
    const QModelIndex index = m_model->indexOf(path);
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
    m_tree->setFocus();
}

} // namespace gatehouse
