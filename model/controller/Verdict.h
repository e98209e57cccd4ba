#pragma once

#include "Ingress.h"
#include "Phrase.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// The controller's verdict, never our own opinion.
enum class Verdict { Accepted, Warning, Rejected, Orphan, Ignored, Failed };

inline bool isServed(Verdict verdict)
{
    return verdict == Verdict::Accepted || verdict == Verdict::Warning;
}

/// The name used in JSON, and the word for people.
QString nameOf(Verdict verdict);
Phrase labelOf(Verdict verdict);
/// The verdict that an event of the controller stands for. Nothing for anybody else's event.
std::optional<Verdict> verdictToldBy(const Event &event);

/// Nothing unless it is of a kind that gets a verdict.
std::optional<ObjectRef> subjectOf(const Event &event);

} // namespace gatehouse
