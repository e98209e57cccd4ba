#include "FileLock.h"

#include <QFile>

#include <sys/file.h>

namespace gatehouse {

bool tryLock(const QFile &open, Lock lock)
{
    return flock(open.handle(), (lock == Lock::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0;
}

} // namespace gatehouse
