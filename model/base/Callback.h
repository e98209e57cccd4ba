#pragma once

#include "Result.h"

#include <functional>

namespace gatehouse {

/// How an asynchronous call answers. The call also takes an owner, whose death cancels it.
template <typename T>
using Callback = std::function<void(const Result<T> &)>;

} // namespace gatehouse
