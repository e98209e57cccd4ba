#include "ChildProcess.h"

#include "WriteFile.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

#include <csignal>
#include <grp.h>
#include <netinet/in.h>
#include <optional>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gatehouse {
namespace {

struct Worker {
    uid_t user;
    gid_t group;
    QString groupName;
};

std::optional<Worker> findWorker()
{
    static const std::optional<Worker> worker = []() -> std::optional<Worker> {
        const passwd *user = geteuid() == 0 ? getpwnam("nobody") : nullptr;
        const group *itsGroup = user ? getgrgid(user->pw_gid) : nullptr;
        if (!itsGroup)
            return std::nullopt;
        return Worker{user->pw_uid, user->pw_gid, QString::fromLocal8Bit(itsGroup->gr_name)};
    }();
    return worker;
}

// The socket is bound, never listens and is never closed. Linux then gives its port to no program that asks for any
// free port, but a server that names the port and sets SO_REUSEADDR, as NGINX, Go and Qt do, can still use it.
int reservePort()
{
    const int holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (holder < 0)
        return 0;
    const int on = 1;
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    if (setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 && bind(holder, generic, size) == 0
        && getsockname(holder, generic, &size) == 0)
        return ntohs(address.sin_port);
    close(holder);
    return 0;
}

} // namespace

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

void ChildProcess::signal(int number) const
{
    if (const auto id = static_cast<pid_t>(processId()); id > 0)
        ::kill(id, number);
}

void killProcessGroup(qint64 id)
{
    if (id > 1)
        ::killpg(static_cast<pid_t>(id), SIGKILL);
}

QString findInstalled(const QString &name, const QString &firstFolder)
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/gatehouse/"_s;
    QStringList folders{firstFolder};
    folders += qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders << u"/usr/sbin"_s << cache + u"kubernetes-1.34/bin"_s << cache + u"debian/bin"_s
            << cache + u"repository-tools/bin"_s;
    return QStandardPaths::findExecutable(name, folders.filter(u"/"_s));
}

bool replaceFile(const QString &from, const QString &to)
{
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

void openToWorkers(const QString &folder)
{
    if (geteuid() == 0)
        QFile::setPermissions(folder, QFile::permissions(folder) | QFile::ExeGroup | QFile::ExeOther);
}

void shareWithWorkers(const QString &file)
{
    if (const auto worker = findWorker())
        std::ignore = chown(QFile::encodeName(file).constData(), worker->user, worker->group);
}

QStringList workerAccount()
{
    const auto worker = findWorker();
    return worker ? QStringList{u"nobody"_s, worker->groupName} : QStringList();
}

ScratchFolder::ScratchFolder(const QString &purpose)
    : m_folder(QDir::temp().filePath(u"gatehouse-%1-XXXXXX"_s.arg(purpose)))
{
    if (!m_folder.isValid())
        return;
    // The cleaner's standard input closes when we end. Dying servers may still be writing, hence the second try.
    m_cleaner.setChildProcessModifier([] { setsid(); });
    m_cleaner.start(u"/bin/sh"_s, {u"-c"_s, uR"(read -r _; rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; })"_s,
                                   u"cleaner"_s, m_folder.path()});
}

ScratchFolder::~ScratchFolder()
{
    m_cleaner.closeWriteChannel();
    m_cleaner.waitForFinished();
}

Result<QString> ScratchFolder::write(const QString &name, const QByteArray &content) const
{
    if (!m_folder.isValid())
        return cannotWrite(QDir::tempPath(), m_folder.errorString());
    const QString path = filePath(name);
    return writeFile(path, content, {.isDurable = false}).map([&] { return path; });
}

QList<int> freePorts(int count)
{
    QList<int> ports;
    while (ports.size() < count)
        ports.append(reservePort());
    return ports;
}

} // namespace gatehouse
