#pragma once

#include "Callback.h"
#include "DomainMap.h"
#include "Preview.h"
#include "Report.h"
#include "Session.h"

#include <QObject>
#include <QStringList>

#include <functional>

namespace gatehouse {

/// Two states, and what it would do to go from the one to the other. Both are judged by the clock of the later.
struct Comparison {
    ReportSource before;
    ReportSource after;
    Preview difference;
    QList<TextFile> laterTexts;

    /// "Old: …" and "New: …".
    [[nodiscard]] QStringList describeSources() const;
};

/// The options for one side: "context:NAME", or a path.
SessionOptions sideNamed(const QString &name, SessionOptions common);

/// Reads both sources, one after the other, and compares them. The first one's domains are mapped beforehand. With a
/// map, or between two servers, what each cluster makes for itself is left out.
/// Commands pass `prepare` as to gatherEvidence().
void compareSources(const SessionOptions &before, const SessionOptions &after, const DomainMap &domains, QObject *owner,
                    const Callback<Comparison> &done, const std::function<void(Session &)> &prepare = {});

} // namespace gatehouse
