#pragma once

#include "Phrase.h"
#include "Release.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// Why a release refuses a path, of whatever pathType. It follows "the path P".
std::optional<Phrase> objectionToPath(const QString &path, const Release &release);

/// Whether the library with which a release tries a path compiles it.
bool isValidPatternToController(const QString &pattern, const Release &release);

} // namespace gatehouse
