#pragma once

#include <memory>

namespace gatehouse {

/// A value that never changes again, and so may go to any thread.
template <typename T>
using Ptr = std::shared_ptr<const T>;

} // namespace gatehouse
