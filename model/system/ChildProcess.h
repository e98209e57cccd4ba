#pragma once

#include "Result.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gatehouse {

/// A process that cannot outlive this one, however this one ends, and that Ctrl-C does not reach first.
/// Start it from the main thread: Linux ties it to the thread that started it.
class ChildProcess : public QProcess
{
public:
    explicit ChildProcess(int signalOnOurDeath, QObject *parent = nullptr);
    ~ChildProcess() override;
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Ends it with that signal, and waits.
    void stop();

private:
    int m_signal;
};

/// A private folder that is removed when this process ends, even if it is killed.
class ScratchFolder
{
public:
    explicit ScratchFolder(const QString &purpose);
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] QString filePath(const QString &name) const { return m_folder.filePath(name); }
    /// The path of the new file.
    [[nodiscard]] Result<QString> write(const QString &name, const QByteArray &content) const;

private:
    QTemporaryDir m_folder;
    QProcess m_janitor;
};

/// Loopback ports that were free a moment ago.
QList<int> freePorts(int count);

} // namespace gatehouse
