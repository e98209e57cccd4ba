#include "ChildProcess.h"

#include <QTcpServer>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace gatehouse {

ChildProcess::ChildProcess(int signalOnOurDeath, QObject *parent) : QProcess(parent), m_signal(signalOnOurDeath)
{
    setStandardInputFile(nullDevice());
    setChildProcessModifier([signalOnOurDeath, ours = getpid()] {
        setsid();
        prctl(PR_SET_PDEATHSIG, signalOnOurDeath);
        if (getppid() != ours)
            _exit(1);
    });
}

ChildProcess::~ChildProcess()
{
    stop();
}

void ChildProcess::stop()
{
    const QSignalBlocker quiet(this);
    if (const auto id = static_cast<pid_t>(processId()); id > 0) {
        ::kill(id, m_signal);
        waitForFinished();
    }
}

ScratchFolder::ScratchFolder(const QString &purpose)
    : m_folder(QDir::temp().filePath(u"gatehouse-%1-XXXXXX"_s.arg(purpose)))
{
    if (!m_folder.isValid())
        return;
    // The janitor's standard input closes when we end. Dying servers may still be writing, hence the second try.
    m_janitor.setChildProcessModifier([] { setsid(); });
    m_janitor.start(u"/bin/sh"_s, {u"-c"_s, uR"(read -r _; rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; })"_s,
                                   u"janitor"_s, m_folder.path()});
}

ScratchFolder::~ScratchFolder()
{
    m_janitor.closeWriteChannel();
    m_janitor.waitForFinished();
}

Result<QString> ScratchFolder::write(const QString &name, const QByteArray &content) const
{
    if (!m_folder.isValid())
        return failure(Error::BadInput, Tr::tr("Cannot write %1: %2.").arg(QDir::tempPath(), m_folder.errorString()));
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush())
        return failure(Error::BadInput, Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
    return file.fileName();
}

QList<int> freePorts(int count)
{
    std::vector<QTcpServer> holders(count);
    QList<int> ports;
    for (QTcpServer &holder : holders) {
        holder.listen(QHostAddress::LocalHost);
        ports.append(holder.serverPort());
    }
    return ports;
}

} // namespace gatehouse
