#pragma once

#include "Analysis.h"
#include "Kind.h"
#include "Phrase.h"

#include <QStringList>

namespace gatehouse {

/// Objects that can be seen and are in force, but whose effect on requests is not judged.
struct UnmodelledPart {
    Kind kind = Kind::VirtualServer;
    QStringList names;
    Phrase description; ///< A clause.
};

inline constexpr QLatin1StringView notModelledReason{"not-modelled"};

QList<UnmodelledPart> unmodelledPartsOf(const Analysis &analysis);

} // namespace gatehouse
