#pragma once

#include "Ptr.h"
#include "Report.h"
#include "Row.h"
#include "Status.h"

#include <QList>
#include <QObject>

#include <functional>

class QTimer;
class QWidget;

namespace gatehouse {

/// Makes the rows of a page off the GUI thread, one batch at a time. While the page of a large cluster is out of sight,
/// they are only counted, and seldom.
class RowFeed : public QObject
{
    Q_OBJECT

public:
    using Maker = std::function<QList<Row>(const Report &)>;

    struct Batch {
        QList<Row> rows; ///< None where they were only counted.
        bool areForCounting = false;
        bool isRearranged = false; ///< It is the first by another arranger.
        qsizetype attention = 0;
        Status worst = Status::Inactive;
        qint64 milliseconds = 0;
    };

    RowFeed(Maker maker, QWidget *page);

    void setMaker(const Maker &maker);
    void setArranger(const std::function<QList<Row>()> &arranger);
    void setReport(const Ptr<Report> &report);
    [[nodiscard]] const Ptr<Report> &report() const { return m_report; }
    /// The page has come into sight.
    void hurry();

signals:
    void made(const gatehouse::RowFeed::Batch &batch);

private:
    void makeRows();
    void finish(const Batch &batch);

    QWidget *m_page;
    Maker m_maker;
    std::function<QList<Row>()> m_arranger;
    Ptr<Report> m_report;
    QTimer *m_rest; ///< Runs between two batches.
    bool m_isOutdated = false;
    bool m_isRearranged = false;
    bool m_wereOnlyCounted = false; ///< Those of the batch that was begun last.
    bool m_isMakingRows = false;
};

} // namespace gatehouse
