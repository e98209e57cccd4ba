#pragma once

#include "Preview.h"
#include "Result.h"
#include "Session.h"
#include "Undoability.h"

#include <optional>

// Whether a previewed change may be applied: what rules it out, and what the operator must agree to first.
namespace gatehouse {

/// What the operator has agreed to, beyond the change itself.
struct Consent {
    bool toDisruption = false; ///< Also to losing a Secret's values.
    bool toSkippingKinds = false;
    bool toOverruling = false; ///< To taking fields away from another manager.
};

/// What a change needs consent for.
enum class Objection { SkippedKinds, OverruledManagers, Disruption, LostSecrets };

/// Why this preview may not be applied, whatever the operator agrees to.
[[nodiscard]] Result<void> checkApplicable(const Session &session, const Preview &preview);

/// The first objection that this consent does not answer.
std::optional<Objection> firstObjection(const Preview &preview, const Undoability &undoability, const Consent &consent);

/// The refusal, which names the flag that gives the consent.
Error refusalFor(Objection objection, const Preview &preview);

} // namespace gatehouse
