#pragma once

#include "Callback.h"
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

/// Reads both sources, one after the other, and compares them. Commands pass `prepare` as to gatherEvidence().
void compareSources(const SessionOptions &before, const SessionOptions &after, QObject *owner,
                    const Callback<Comparison> &done, const std::function<void(Session &)> &prepare = {});

} // namespace gatehouse
