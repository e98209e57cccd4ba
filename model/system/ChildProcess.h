#pragma once

#include "Result.h"

#include <QByteArray>
#include <QObject>
#include <QProcess>
#include <QStringList>
#include <QTemporaryDir>

#include <csignal>

namespace gatehouse {

/// A process that cannot outlive this one, however this one ends, and that Ctrl-C does not reach first.
/// Start it from the main thread, or wait for it: Linux ties it to the thread that started it.
class ChildProcess : public QProcess
{
public:
    explicit ChildProcess(int signalOnOurDeath, QObject *parent = nullptr);
    ~ChildProcess() override;
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// Ends it with that signal, and waits.
    void stop();
    void signal(int number) const;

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
    QProcess m_cleaner;
};

/// Ends what is left of a ChildProcess's own children, by the id that it had.
void killProcessGroup(qint64 id);

/// A program on PATH, in /usr/sbin, or where `./run` puts what it installs. Empty if there is none.
QString findInstalled(const QString &name, const QString &firstFolder = {});

/// An NGINX started by root runs its workers as "nobody". These let them through a private folder, and read
/// one private file. For anybody but root they do nothing.
void openToWorkers(const QString &folder);
void shareWithWorkers(const QString &file);
/// That user and its group, because some builds of NGINX assume a group that does not exist. Empty but for root.
QStringList workerAccount();

/// Renames a file over another in one step.
bool replaceFile(const QString &from, const QString &to);

/// Loopback ports on which nothing listens, kept for servers that name them until this process ends.
QList<int> freePorts(int count);

} // namespace gatehouse
