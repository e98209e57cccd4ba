#pragma once

#include "Phrase.h"
#include "Reader.h"

namespace gatehouse {

/// Why the controller's ConfigMap may hold keys that are not known. Empty where it is seen, or known to be absent.
Phrase configHiddenBecause(Reader &read);

/// Whoever asks for gRPC is not told that http2 is off, unless that can be seen.
bool maySpeakHttp2(Reader &read);

} // namespace gatehouse
