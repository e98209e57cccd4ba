#pragma once

#include "Phrase.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// Why today's controller refuses a path, of whatever pathType. It follows "the path P".
std::optional<Phrase> objectionToPath(const QString &path);

/// Whether regexp2, with which the controller tries a path, compiles it.
bool isValidPatternToController(const QString &pattern);

} // namespace gatehouse
