#pragma once

#include "Finding.h"
#include "Preview.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// One route that a change touches, as a row of a before-and-after table.
struct RouteLine {
    QString name;
    ObjectRef source;
    const Analysis *analysis = nullptr; ///< One of the impact's that has the source.
    QString what;                       ///< "added", "removed", or what differs.
    QString before;
    QString after;
    bool isHarmful = false;
};

/// The harmful ones first.
QList<RouteLine> routeLinesOf(const Impact &impact);

enum class Judgement { Harmless, NotJudged, Uncertain, Disruptive };

Judgement judgementOf(const Preview &preview);
QString labelOf(Judgement judgement);

} // namespace gatehouse
