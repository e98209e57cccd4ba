#pragma once

#include "Analysis.h"
#include "Host.h"
#include "Phrase.h"
#include "Result.h"

namespace gatehouse {

/// Whether requests get through, for every output alike.
struct Health {
    /// From the least to the most urgent.
    enum class Level { Ok, Unknown, Warning, Error };

    Level level = Level::Ok;
    Phrase reason; ///< A few words, where no finding on the route itself tells.
};

Health healthOf(const Analysis &analysis, const Host &host);
Health healthOf(const Analysis &analysis, const Host &host, const Route &route);

} // namespace gatehouse
