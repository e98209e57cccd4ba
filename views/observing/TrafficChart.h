#pragma once

#include "Traffic.h"

#include <QString>
#include <QWidget>

namespace gatehouse {

/// Requests in each minute as bars, of which those with a 5xx are the red foot.
class TrafficChart : public QWidget
{
    Q_OBJECT

public:
    explicit TrafficChart(QWidget *parent);

    void setCounts(const QString &title, const RequestCounts &counts, const QDateTime &from, const QDateTime &to);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    RequestCounts m_counts;
    QDateTime m_from;
    QDateTime m_to;
};

} // namespace gatehouse
