#include "NginxProcess.h"

#include <QByteArray>
#include <QFile>
#include <QLocalSocket>
#include <QProcess>
#include <QRegularExpression>

#include <chrono>
#include <utility>

namespace gatehouse {

using namespace std::chrono_literals;

NginxProcess::NginxProcess(NginxProgram program, QString folder, QObject *parent)
    : QObject(parent), m_program(std::move(program)), m_folder(std::move(folder)), m_process(SIGTERM)
{
    openToWorkers(m_folder);
    m_process.setWorkingDirectory(m_folder);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_poll.setSingleShot(true);
    m_restart.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &NginxProcess::poll);
    connect(&m_restart, &QTimer::timeout, this, &NginxProcess::start);
    connect(&m_process, &QProcess::readyRead, this, &NginxProcess::readLog);
    connect(&m_process, &QProcess::started, this, [this] { m_group = m_process.processId(); });
    connect(&m_process, &QProcess::finished, this, &NginxProcess::noteExit);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            endLoad(
                failure(Error::BadInput, Tr::tr("Cannot run %1: %2.").arg(m_program.path, m_process.errorString())));
    });
}

NginxProcess::~NginxProcess()
{
    m_process.stop();
}

Directive NginxProcess::versionServer(int version)
{
    Directive server = Directive::block({u"server"_s});
    server.add({u"listen"_s, u"unix:version.sock"_s});
    server.add({u"access_log"_s, u"off"_s});
    server.add({u"return"_s, u"200"_s, u"version-%1."_s.arg(version)});
    return server;
}

void NginxProcess::start()
{
    m_restart.stop();
    QFile::remove(m_folder + u"/version.sock"_s);
    m_process.start(m_program.path,
                    {u"-e"_s, u"stderr"_s, u"-p"_s, m_folder, u"-c"_s, u"nginx.conf"_s, u"-g"_s, u"daemon off;"_s});
}

void NginxProcess::load(int version, const std::function<void(const Result<void> &)> &done)
{
    m_version = version;
    m_loaded = done;
    m_complaint.clear();
    m_deadline.setRemainingTime(60s);
    // One that has only just been started again has not yet set its handlers, and would die of a signal.
    if (m_process.state() != QProcess::NotRunning && !QFile::exists(m_folder + u"/version.sock"_s)) {
        QTimer::singleShot(50ms, this, [this, version, done] { load(version, done); });
        m_loaded = nullptr;
        return;
    }
    m_process.state() == QProcess::NotRunning ? start() : m_process.signal(SIGHUP);
    m_poll.start(5ms);
}

void NginxProcess::readLog()
{
    while (m_process.canReadLine()) {
        const QByteArray bytes = m_process.readLine().chopped(1);
        emit logged(bytes);
        const QString line = QString::fromUtf8(bytes).trimmed();
        // An access line may hold anything.
        if (!line.startsWith("nginx: [emerg]"_L1) && line.section(u' ', 2, 2) != "[emerg]"_L1)
            continue;
        const QString message = line.section(u"[emerg] "_s, 1).remove(QRegularExpression(uR"(^\d+#\d+: )"_s));
        m_complaint = m_complaint.isEmpty() ? message : m_complaint;
        // It tries a busy port several times before it gives up.
        if (!message.startsWith("bind()"_L1) || !message.contains("(98:"_L1))
            endLoad(failure(Error::Invalid, Tr::tr("NGINX did not take the configuration: %1").arg(m_complaint)));
    }
}

void NginxProcess::poll()
{
    if (!m_loaded)
        return;
    if (m_deadline.hasExpired()) {
        endLoad(failure(Error::Unreachable, Tr::tr("NGINX did not take the configuration within a minute.")));
        return;
    }
    auto *socket = new QLocalSocket(this);
    QTimer::singleShot(2s, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::connected, socket, [socket] { socket->write("GET / HTTP/1.0\r\n\r\n"); });
    connect(socket, &QLocalSocket::errorOccurred, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::readChannelFinished, this, [this, socket] {
        if (socket->isOpen() && socket->readAll().endsWith("version-" + QByteArray::number(m_version) + '.'))
            endLoad({});
        socket->deleteLater();
    });
    socket->connectToServer(m_folder + u"/version.sock"_s);
    m_poll.start(20ms);
}

void NginxProcess::endLoad(const Result<void> &outcome)
{
    m_poll.stop();
    if (const auto done = std::exchange(m_loaded, nullptr))
        done(outcome);
}

void NginxProcess::noteExit()
{
    readLog();
    // The workers of a master that was killed would keep its ports.
    if (m_process.exitStatus() == QProcess::CrashExit)
        killProcessGroup(m_group);
    if (m_stopped) {
        m_stopped();
        return;
    }
    m_restart.start(m_process.exitStatus() == QProcess::CrashExit ? 300ms : 2s);
    emit died();
    endLoad(failure(Error::Unreachable, Tr::tr("NGINX has stopped. %1").arg(m_complaint).trimmed()));
}

void NginxProcess::stop(const std::function<void()> &done)
{
    m_restart.stop();
    m_loaded = nullptr;
    if (m_process.state() == QProcess::NotRunning) {
        done();
        return;
    }
    m_stopped = done;
    m_process.signal(SIGQUIT);
    QTimer::singleShot(10s, this, [this] { m_process.signal(SIGTERM); });
}

} // namespace gatehouse
