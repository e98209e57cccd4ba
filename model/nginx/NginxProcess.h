#pragma once

#include "ChildProcess.h"
#include "Directive.h"
#include "NginxCheck.h"
#include "Result.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QString>
#include <QTimer>

#include <functional>

namespace gatehouse {

/// A running NGINX on the nginx.conf of a folder. It is started again if it dies, and never outlives this object.
/// It lives on the main thread.
class NginxProcess : public QObject
{
    Q_OBJECT

public:
    NginxProcess(NginxProgram program, QString folder, QObject *parent = nullptr);
    ~NginxProcess() override;
    Q_DISABLE_COPY_MOVE(NginxProcess)

    /// The server that each configuration must have, by which NGINX tells which one it runs.
    static Directive versionServer(int version);

    /// Starts or reloads, and calls `done` once NGINX answers with this version. One load at a time.
    void load(int version, const std::function<void(const Result<void> &)> &done);
    /// Lets requests under way end, and then calls `done`.
    void stop(const std::function<void()> &done);

    [[nodiscard]] qint64 processId() const { return m_process.processId(); }

signals:
    /// It has died by itself, and will be started again.
    void died();
    void logged(const QByteArray &line);

private:
    void start();
    void readLog();
    void poll();
    void endLoad(const Result<void> &outcome);
    void noteExit();

    NginxProgram m_program;
    QString m_folder;
    ChildProcess m_process;
    qint64 m_group = 0;
    int m_version = 0;
    QString m_complaint;
    QDeadlineTimer m_deadline;
    QTimer m_poll;
    QTimer m_restart;
    std::function<void(const Result<void> &)> m_loaded;
    std::function<void()> m_stopped;
};

} // namespace gatehouse
