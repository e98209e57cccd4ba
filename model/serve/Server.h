#pragma once

#include "Analysis.h"
#include "Announcements.h"
#include "Announcer.h"
#include "ChildProcess.h"
#include "KeyFiles.h"
#include "NginxCheck.h"
#include "NginxProcess.h"
#include "Object.h"
#include "RealKeys.h"
#include "Render.h"
#include "Responders.h"
#include "Result.h"
#include "Secret.h"
#include "Session.h"
#include "State.h"

#include <QByteArray>
#include <QFuture>
#include <QHash>
#include <QList>
#include <QObject>
#include <QSet>
#include <QString>

#include <functional>
#include <memory>

namespace gatehouse {

/// By default it writes nothing, listens on loopback, holds no real key and runs no snippet.
struct ServeOptions {
    QString address = u"127.0.0.1"_s;
    int httpPort = 0;  ///< 0: 8080 if that is free, else any.
    int httpsPort = 0; ///< 0: 8443 if that is free, else any.
    bool usesRealKeys = false;
    bool runsSnippets = false;
    bool usesResponders = false; ///< In the lab it is so in any case.
    AnnouncerOptions announcing;
    // For the lab.
    bool logsLikeController = false;
    QHash<ObjectKey, QByteArray> stuckKeys; ///< What it serves in place of these Secrets, whatever they hold.
};

/// Keeps a real NGINX in step with a session, which must have an analysis and outlive it. One configuration is
/// made at a time, and changes that arrive meanwhile join the next. It lives on the main thread.
class Server : public QObject
{
    Q_OBJECT

public:
    Server(Session &session, NginxProgram nginx, ServeOptions options, QObject *parent = nullptr);
    ~Server() override;
    Q_DISABLE_COPY_MOVE(Server)

    /// Why these options cannot be used on this session. It needs no analysis.
    [[nodiscard]] static Result<void> checkOptions(const SessionOptions &session, const ServeOptions &options);

    void start();
    /// Lets requests under way end, gives up the Lease, and then calls `done`.
    void stop(const std::function<void()> &done);

    void dropStuckKeys();

    [[nodiscard]] const ServeOptions &options() const { return m_options; }
    [[nodiscard]] int reloads() const { return m_reloads; }
    [[nodiscard]] qint64 nginxProcessId() const { return m_process.processId(); }
    /// A command that requests this URL from it, wherever the URL's host really points.
    [[nodiscard]] QString curlLine(const QString &url) const;

signals:
    /// NGINX answers, for the first time.
    void ready();
    void reloaded();
    /// It could not begin. Later trouble is only told, and the last good configuration goes on serving.
    void failed(const gatehouse::Error &error);
    void told(const QString &line);
    /// A line that NGINX has written.
    void logged(const QByteArray &line);

    void announced(const QList<gatehouse::Announcement> &announcements);

private:
    struct Round;

    void sync();
    [[nodiscard]] State withSpecialSecretsKept(const Analysis &analysis);
    void fetchKeys(const Ptr<Analysis> &analysis);
    [[nodiscard]] QList<NginxRefusal> refuseBusyPorts(const Analysis &analysis, const RenderOptions &options,
                                                      QSet<int> &ports);
    void prepare(const Ptr<Analysis> &analysis);
    void load(const Round &round);
    void tellOnce(const Round &round, const Result<void> &outcome);
    void endRound(const Round &round, const Result<void> &outcome);

    Session &m_session;
    NginxProgram m_nginx;
    ServeOptions m_options;
    ScratchFolder m_folder{u"serve"_s};
    Responders m_responders;
    NginxProcess m_process;
    std::shared_ptr<StandInKeys> m_standIns = std::make_shared<StandInKeys>();
    RealKeys m_realKeys;
    Announcer *m_announcer = nullptr;
    QHash<ObjectKey, Ptr<Secret>> m_lastGood;
    QFuture<void> m_preparing;
    QSet<int> m_ports; ///< Those that our NGINX holds.
    QSet<QString> m_standingLines;
    QByteArray m_digest;
    QList<NginxRefusal> m_refusals;
    int m_version = 0;
    int m_reloads = -1;
    bool m_isBusy = false;
    bool m_isOutdated = false;
    bool m_isStopping = false;
};

} // namespace gatehouse
