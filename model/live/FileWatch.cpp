#include "FileWatch.h"

#include <QFileInfo>
#include <QSet>

#include <chrono>

namespace gatehouse {

FileWatch::FileWatch(QObject *parent) : QObject(parent)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(200));
    connect(&m_quiet, &QTimer::timeout, this, &FileWatch::changed);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
}

// Many editors save by renaming another file over the old one. That ends its watch, so each reading asks again.
bool FileWatch::follow(const QStringList &paths)
{
    QSet<QString> wanted;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        wanted.insert(info.exists() ? info.canonicalFilePath() : QFileInfo(info.path()).canonicalFilePath());
    }
    wanted.remove({});
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    return wanted.isEmpty() || m_watcher.addPaths(wanted.values()).isEmpty();
}

} // namespace gatehouse
