#include "RowFeed.h"

#include "Session.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

bool isLarge(const Report &report)
{
    return report.ingresses.size() + report.resources.size() > 500;
}

/// One thread, so that the pages out of sight never hold up an analysis or the page on show.
QThreadPool *countingPool()
{
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(1);
        return made;
    }();
    return pool;
}

} // namespace

RowFeed::RowFeed(Maker maker, QWidget *page)
    : QObject(page), m_page(page), m_maker(std::move(maker)), m_rest(new QTimer(this))
{
    m_rest->setSingleShot(true);
    connect(m_rest, &QTimer::timeout, this, &RowFeed::makeRows);
}

void RowFeed::setMaker(const Maker &maker)
{
    m_maker = maker;
    if (m_report)
        setReport(m_report);
}

void RowFeed::setArranger(const std::function<QList<Row>()> &arranger)
{
    m_arranger = arranger;
    m_isRearranged = true;
    if (m_report)
        setReport(m_report);
}

void RowFeed::setReport(const Ptr<Report> &report)
{
    m_report = report;
    m_isOutdated = true;
    // The page that is on show goes first.
    if (!m_page->isVisible() && isLarge(*report) && !m_rest->isActive() && !m_isMakingRows)
        m_rest->start(1500);
    makeRows();
}

void RowFeed::hurry()
{
    m_isOutdated = m_isOutdated || m_wereOnlyCounted;
    m_rest->start(0);
}

void RowFeed::makeRows()
{
    if (m_isMakingRows || m_rest->isActive() || !std::exchange(m_isOutdated, false))
        return;
    m_isMakingRows = true;
    Report report = *m_report;
    report.isForCounting = !m_page->isVisible() && isLarge(report);
    m_wereOnlyCounted = report.isForCounting;
    const bool isRearranged = std::exchange(m_isRearranged, false);
    const auto make = [rowsOf = m_maker, arrange = m_arranger, report, isRearranged] {
        QElapsedTimer time;
        time.start();
        const QList<Row> rows = rowsOf(report);
        Batch batch{.areForCounting = report.isForCounting,
                    .isRearranged = isRearranged,
                    .attention = std::ranges::count_if(rows, needsAttention, &Row::status)};
        if (!rows.isEmpty())
            batch.worst = std::ranges::max_element(rows, {}, &Row::status)->status;
        if (!report.isForCounting)
            batch.rows = arrange ? arrange() : rows;
        batch.milliseconds = time.elapsed();
        return batch;
    };
    runInBackground(this, make, std::bind_front(&RowFeed::finish, this),
                    report.isForCounting ? countingPool() : QThreadPool::globalInstance());
}

void RowFeed::finish(const Batch &batch)
{
    m_isMakingRows = false;
    emit made(batch);
    // A page that is not on show only feeds its count, which can wait.
    const auto pause = static_cast<int>(std::clamp<qint64>(100 * batch.milliseconds, 1000, 10'000));
    m_rest->start(m_page->isVisible() ? 0 : pause);
}

} // namespace gatehouse
