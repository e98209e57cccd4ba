#pragma once

#include "Phrase.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// Why today's controller refuses a path, of whatever pathType. It follows "the path P".
std::optional<Phrase> objectionToPath(const QString &path);

} // namespace gatehouse
