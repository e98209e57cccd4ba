#pragma once

#include "Object.h"
#include "Report.h"
#include "Row.h"
#include "RowFeed.h"
#include "RowModel.h"
#include "Status.h"

#include <QEvent>
#include <QHash>
#include <QJsonObject>
#include <QModelIndex>
#include <QObject>
#include <QPoint>
#include <QShowEvent>
#include <QStringList>
#include <QWidget>

#include <functional>
#include <memory>
#include <optional>

class QHBoxLayout;
class QLabel;
class QTreeView;
class QVBoxLayout;

namespace gatehouse {

class ColumnFitter;

struct PageSpec {
    struct Column {
        QString title;
        int characters; ///< What it keeps when room is short.
    };

    QString id;
    QString title;
    QList<Column> columns;
    std::function<QList<Row>(const Report &)> rows; ///< Until the page is given another row maker.
    QString whenEmpty;
    int chipColumn = -1; ///< The one that says a row's status in words. With one, every row keeps to a line.
    bool countsProblems = true;
};

/// A live tree. The rows of its feed reach the view only while the page is on show.
class TreePage : public QWidget
{
    Q_OBJECT

public:
    explicit TreePage(PageSpec spec, QWidget *parent = nullptr);

    [[nodiscard]] const PageSpec &spec() const { return m_spec; }
    [[nodiscard]] const Row *currentRow() const;
    /// The top rows that need attention, whatever the filter.
    [[nodiscard]] qsizetype attentionCount() const { return m_attention; }
    [[nodiscard]] Status worstStatus() const { return m_worst; }

    void addToHeading(QWidget *widget);
    void addAboveTree(QWidget *widget);
    void addBelowTree(QWidget *widget);
    /// In place of the spec's function, for rows that need more than the report. It runs on another thread.
    void setRowMaker(const std::function<QList<Row>(const Report &)> &maker);
    /// Gives the rows that are shown in place of those just made, which are still the ones that count. It runs right
    /// after the row maker. The selected object stays selected.
    void setArranger(const std::function<QList<Row>()> &arranger);
    void setReport(const Ptr<Report> &report);
    [[nodiscard]] const Ptr<Report> &report() const { return m_feed->report(); }
    void setFilter(const RowFilter &filter);
    /// What stands in place of the tree until there is a report.
    void setWaitingText(const QString &text);
    void select(const ObjectRef &subject);
    /// It asks for the filter that this row was left under, or for none if the present one hides it.
    void select(const QStringList &path);
    /// The same for a row that may still be on its way.
    void selectSoon(const QStringList &path);
    /// Opens a row, now and when the rows are made anew.
    void unfold(const QStringList &path);
    /// Before a link is followed from the current row.
    void noteDeparture() { m_departure = {currentPath(), m_filter}; }
    /// The first row that has the filter's words, and not merely a child that has them.
    void selectFirstMatch();
    [[nodiscard]] QStringList currentPath() const;

    /// The widths that the user has set, and which one sorts.
    [[nodiscard]] QJsonObject saveColumns() const;
    void restoreColumns(const QJsonObject &saved);

signals:
    void rowChosen();
    void rowActivated();
    void menuWanted(const QPoint &where);
    /// The rows have been made anew.
    void presented();
    void attentionChanged();
    void filterWanted(const gatehouse::RowFilter &filter);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct Departure {
        QStringList path;
        RowFilter filter;
    };

    void makeSortable();
    void takeRows(const RowFeed::Batch &made);
    void present();
    void goTo(const QModelIndex &index);
    [[nodiscard]] QModelIndex firstMatch() const;
    void expandAsRemembered(const QModelIndex &parent, int first, int last);

    PageSpec m_spec;
    RowModel *m_model;
    QTreeView *m_tree;
    ColumnFitter *m_fitter;
    QLabel *m_placeholder;
    QVBoxLayout *m_layout;
    QHBoxLayout *m_heading;
    RowFeed *m_feed;
    qsizetype m_attention = 0;
    Status m_worst = Status::Pending;
    QStringList m_lastPlace;            ///< Of a tree that was emptied while it was out of sight.
    std::optional<ObjectRef> m_awaited; ///< To be selected once there are rows.
    QStringList m_awaitedPath;          ///< Likewise, once there is such a row.
    int m_expansionsLeft = 0;
    std::optional<QList<Row>> m_rows;
    RowFilter m_filter;
    std::optional<RowFilter> m_shownFilter;
    QHash<QStringList, bool> m_expansion; ///< What the user has opened or closed.
    Departure m_departure;
    bool m_areColumnsFitted = false; ///< Since the page was last shown.
    bool m_isPresenting = false;
};

} // namespace gatehouse
