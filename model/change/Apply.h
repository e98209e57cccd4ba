#pragma once

#include "Preview.h"

namespace gatehouse {

/// What the operator has agreed to, beyond the change itself.
struct Consent {
    bool toDisruption = false;
    bool toSkippingKinds = false;
};

/// Why this preview may not be applied with this consent.
[[nodiscard]] Result<void> checkApplicable(const Session &session, const Preview &preview, const Consent &consent);

/// Writes what was previewed, unless an object's content or the impact has changed since: the error is
/// then a Conflict, and a new preview is due. An error says what had been written before it.
void applyPreview(const Session &session, const Preview &preview, const Consent &consent, QObject *owner,
                  const Callback<void> &done);

/// What an operator must know before saying yes to any change.
QString undoWarning();

} // namespace gatehouse
