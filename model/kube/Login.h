#pragma once

#include "Callback.h"
#include "Connection.h"
#include "ExecPlugin.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QMutex>
#include <QObject>
#include <QString>
#include <QThread>

#include <atomic>
#include <functional>
#include <memory>

namespace gatehouse {

/// The current credentials of one connection, shared by all of its clients on any thread, so that a plugin runs only
/// once. They are renewed before they expire and when the server rejects them. A login that keeps failing is retried
/// with a growing delay, because each try may open a browser.
class Login : public QObject
{
    Q_OBJECT

public:
    /// Reads the connection again, to see whether the user has logged in anew elsewhere.
    using Reread = std::function<Result<Connection>()>;

    explicit Login(Connection connection, Reread reread = {});
    ~Login() override;
    Q_DISABLE_COPY_MOVE(Login)

    /// `done` runs at once, or later on the owner's thread.
    void obtain(QObject *owner, const Callback<Credentials> &done);
    void noteAccepted();
    void noteRejected(const Credentials &credentials);
    /// Ends the pause after a failure.
    void retryNow();

signals:
    /// A plugin is slow. This is its standard error so far.
    void progressed(const QString &errorOutput);
    void settled();

private:
    void beginRenewal();
    [[nodiscard]] Result<IssuedCredentials> renew();
    void settle(const Result<IssuedCredentials> &issued);
    void noteFailure();

    const Connection m_connection;
    const Reread m_reread;
    std::atomic<bool> m_isCancelled = false;

    QMutex m_mutex; ///< Guards all that follows.
    Result<Credentials> m_latest;
    bool m_isValid = false;
    QDateTime m_expires;
    QDateTime m_renewFrom;
    int m_failures = 0;
    QDeadlineTimer m_pause{0};
    bool m_isRenewing = false;
    std::unique_ptr<QThread> m_worker;
};

} // namespace gatehouse
