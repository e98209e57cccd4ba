#pragma once

#include "Explanation.h"
#include "Report.h"

namespace gatehouse {

/// One line of a tree, and those below it.
struct Row {
    QString key; ///< Stays the same across analyses. A repeated one among siblings is numbered.
    Status status = Status::Ok;
    QStringList cells;
    std::function<Explanation()> explain;
    QList<Row> children;
    std::optional<ObjectRef> subject; ///< Links to this object lead here.
    QString keywords;                 ///< Found by the filter, but not shown.
};

/// Gives each row the gravest status below it, and puts the top rows that need attention first.
QList<Row> problemsFirst(QList<Row> rows);

/// The rows that have every word of the filter, in themselves or above them, with their parents.
QList<Row> filtered(const QList<Row> &rows, const QString &filter);

// Each page's rows are a pure function of a report. They keep its analysis alive for their explanations.
QList<Row> routeRows(const Report &report);
QList<Row> secretRows(const Report &report);
QList<Row> endpointRows(const Report &report);
QList<Row> probeRows(const Report &report);
QList<Row> workloadRows(const Report &report);
QList<Row> controllerRows(const Report &report);

Status statusOf(const Analysis &analysis, const Host &host, const Route &route);
Status statusOf(const Analysis &analysis, const SecretStatus &secret);
Explanation explainRoute(const Analysis &analysis, const Host &host, const Route &route);
Explanation explainPod(const Pod &pod);

} // namespace gatehouse
