#pragma once

#include "Ptr.h"
#include "Report.h"
#include "Status.h"

#include <QString>

namespace gatehouse {

/// What the window says of a report as a whole.
struct Totals {
    Ptr<Report> report;
    Status status = Status::Pending;

    QString caveat;  ///< For the overview, where something could not be seen.
    QString summary; ///< For the status bar.
};

/// It goes through all findings, so it is not for the GUI thread.
Totals totalsOf(const Ptr<Report> &report);

} // namespace gatehouse
