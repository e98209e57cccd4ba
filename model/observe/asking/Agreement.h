#pragma once

#include "Analysis.h"
#include "PodRequest.h"
#include "Result.h"
#include "Verification.h"

namespace gatehouse {

// Whether what a controller pod has done is what was predicted. All of this is pure.

PodCheck::Handshake judgeHandshake(const Analysis &analysis, const Host &host, const Result<PodAnswer> &answer);
/// Fills in the rest of a check that has its prediction.
void judgeRequest(RequestCheck &check, const Result<PodAnswer> &answer);

} // namespace gatehouse
