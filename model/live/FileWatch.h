#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QStringList>
#include <QTimer>

namespace gatehouse {

/// Tells when any of some files and folders has changed, once for all that an editor or a checkout does in one go.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject *parent = nullptr);

    /// In place of the earlier ones. Returns false where the system cannot watch them all.
    bool follow(const QStringList &paths);

signals:
    void changed();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace gatehouse
