#include "TreePage.h"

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
        m_tree->setColumnWidth(column, m_spec.columns[column].characters * fontMetrics().horizontalAdvance(u'x'));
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
    m_layout->insertWidget(m_layout->count() - 1, widget);
}

void TreePage::setReport(const Ptr<Report> &report)
{
    m_nextReport = report;
    makeRows();
}

void TreePage::makeRows()
{
    if (m_isMakingRows || !m_nextReport)
        return;
    m_isMakingRows = true;
    runInBackground(
        this, [rows = m_spec.rows, report = std::exchange(m_nextReport, nullptr)] { return rows(*report); },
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

void TreePage::setFilter(const QString &filter)
{
    m_filter = filter.trimmed();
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
    const QList<Row> rows = filtered(*m_rows, m_filter);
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
    const QModelIndex index = m_model->indexOf(subject);
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
    m_tree->setFocus();
}

} // namespace gatehouse
