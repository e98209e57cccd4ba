#pragma once

#include "Preview.h"
#include "Report.h"
#include "Trace.h"

#include <QStringList>

// For people, in their language. No script should read these.
namespace gatehouse {

QString toText(const Report &report);
QString toText(const Preview &preview);
/// Numbered, and below them those of each share or case.
QStringList describeSteps(const Trace &trace);
QString toText(const Trace &trace);

/// "context prod (https://…) as admin", for every confirmation.
QString describeSource(const ReportSource &source);

/// The kubeconfig's name for the user, and the server's where that is known and differs.
QString describeUser(const ReportSource &source);
/// "3 hosts served; 1 error, 0 warnings."
QString describeTotals(const Report &report);

/// Lines of cells, each column as wide as its widest cell. A line of one cell stands outside the columns.
QString alignedText(const QList<QStringList> &lines);

} // namespace gatehouse
