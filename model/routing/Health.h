#pragma once

#include "Phrase.h"

namespace gatehouse {

/// Whether requests get through. The engine decides it, and every output shows that value.
struct Health {
    /// From the least to the most urgent.
    enum class Level { Ok, Unknown, Warning, Error };

    Level level = Level::Ok;
    Phrase reason; ///< A few words, where no finding on the route itself tells.

    bool operator==(const Health &) const = default;
};

} // namespace gatehouse
