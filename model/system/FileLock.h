#pragma once

class QFile;

namespace gatehouse {

enum class Lock { Shared, Exclusive };

/// It does not wait. The lock lasts until the file is closed or the process ends, however that happens.
[[nodiscard]] bool tryLock(const QFile &open, Lock lock);

} // namespace gatehouse
