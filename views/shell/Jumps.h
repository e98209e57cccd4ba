#pragma once

#include "Analysis.h"
#include "HelpDialogs.h"
#include "Report.h"

namespace gatehouse {

/// Commands that go to the hosts, sources, Services and Secrets which have all of these words in their names.
QList<PaletteCommand> jumpsFor(const QStringList &words, const Report &report,
                               const std::function<void(const QString &host)> &toHost,
                               const std::function<void(const ObjectRef &)> &toObject);

} // namespace gatehouse
