#include "TreePage.h"

#include "OriginRows.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

namespace gatehouse {

TreePage::TreePage(PageSpec spec, QWidget *parent)
    : QWidget(parent), m_spec(std::move(spec)), m_tree(new QTreeView(this)),
      m_placeholder(new QLabel(m_tree->viewport())), m_layout(new QVBoxLayout(this))
{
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
            if (!m_isPresenting && m_filter.isEmpty())
                m_expansion.insert(m_model->pathOf(index), isExpanded);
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

qsizetype TreePage::attentionCount() const
{
    return m_rows ? std::ranges::count_if(*m_rows, needsAttention, &Row::status) : 0;
}

Status TreePage::worstStatus() const
{
    if (!m_rows || m_rows->isEmpty())
        return m_rows ? Status::Inactive : Status::Pending;
    return std::ranges::max_element(*m_rows, {}, &Row::status)->status;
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
    setReport(m_report);
}

void TreePage::setReport(const Ptr<Report> &report)
{
    m_report = m_nextReport = report;
    makeRows();
}

void TreePage::makeRows()
{
    if (m_isMakingRows || !m_nextReport)
        return;
    m_isMakingRows = true;
    runInBackground(
        this,
        [rows = m_spec.rows, maker = m_rowMaker, report = std::exchange(m_nextReport, nullptr)] {
            return maker ? maker(*report) : withOrigins(rows(*report), report->analysis->state);
        },
        [this](const QList<Row> &rows) {
            m_rows = rows;
            present();
            emit attentionChanged();
            // A page that is not on show only feeds its count, which can wait.
            QTimer::singleShot(isVisible() ? 0 : 1000, this, [this] {
                m_isMakingRows = false;
                makeRows();
            });
        });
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
}

void TreePage::present()
{
    if (!isVisible() || !m_rows)
        return;
    const QScopedValueRollback presenting(m_isPresenting, true);
    const QList<Row> rows = sortedBy(filtered(*m_rows, m_filter), m_tree->header()->sortIndicatorSection(),
                                     m_tree->header()->sortIndicatorOrder());
    if (std::exchange(m_shownFilter, m_filter) == m_filter) {
        m_model->setRows(rows);
    } else {
        const QStringList current = m_model->pathOf(m_tree->currentIndex());
        m_model->resetRows(rows);
        expandAsRemembered({}, 0, m_model->rowCount() - 1);
        m_tree->setCurrentIndex(m_model->indexOf(current));
    }
    m_placeholder->setText(m_rows->isEmpty() ? m_spec.whenEmpty : Tr::tr("Nothing on this page matches the filter."));
    m_placeholder->setVisible(rows.isEmpty());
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
        if (!m_filter.isEmpty() || m_expansion.value(m_model->pathOf(index), byDefault))
            m_tree->expand(index);
        expandAsRemembered(index, 0, children - 1);
    }
}

void TreePage::select(const ObjectRef &subject)
{
    select(m_model->pathOf(m_model->indexOf(subject)));
}

void TreePage::select(const QStringList &path)
{
    const QModelIndex index = m_model->indexOf(path);
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
    m_tree->setFocus();
}

} // namespace gatehouse
