#include "Login.h"

#include <algorithm>
#include <utility>

namespace gatehouse {

Login::Login(Connection connection, Reread reread)
    : m_connection(std::move(connection)), m_reread(std::move(reread)), m_latest(m_connection.credentials),
      m_isValid(!m_connection.plugin)
{
    moveToThread(nullptr); // Whichever client goes last deletes it.
}

Login::~Login()
{
    m_isCancelled = true;
    if (m_worker)
        m_worker->wait();
}

void Login::obtain(QObject *owner, const Callback<Credentials> &done)
{
    const auto latest = [this] {
        const QMutexLocker lock(&m_mutex);
        return m_latest;
    };
    {
        const QMutexLocker lock(&m_mutex);
        const QDateTime now = QDateTime::currentDateTimeUtc();
        if (m_expires.isValid() && now >= m_expires)
            m_isValid = false;
        const bool isDue = !m_isValid || (m_renewFrom.isValid() && now >= m_renewFrom);
        if (isDue && !m_isRenewing && m_pause.hasExpired())
            beginRenewal();
        if (!m_isValid && m_isRenewing) {
            connect(
                this, &Login::settled, owner, [latest, done] { done(latest()); },
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
            return;
        }
    }
    done(latest());
}

void Login::beginRenewal()
{
    if (m_worker)
        m_worker->wait();
    m_isRenewing = true;
    m_worker.reset(QThread::create([this] { settle(renew()); }));
    m_worker->moveToThread(nullptr);
    m_worker->start();
}

Result<IssuedCredentials> Login::renew()
{
    if (m_connection.plugin)
        return runPlugin(m_connection, m_isCancelled,
                         [this](const QString &errorOutput) { emit progressed(errorOutput); });
    // Credentials that are now meant for another server or user are not ours to use.
    const Connection now = m_reread ? m_reread().value_or(m_connection) : m_connection;
    const bool isSame = now.server == m_connection.server && now.user == m_connection.user && !now.plugin;
    return IssuedCredentials{isSame ? now.credentials : m_connection.credentials};
}

void Login::settle(const Result<IssuedCredentials> &issued)
{
    const QMutexLocker lock(&m_mutex);
    m_isRenewing = false;
    if (issued) {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const qint64 lifetimeMs = now.msecsTo(issued->expires);
        m_latest = issued->credentials;
        m_isValid = true;
        if (lifetimeMs > 0) {
            m_expires = issued->expires;
            m_renewFrom = m_expires.addMSecs(-std::min<qint64>(lifetimeMs / 4, 60'000));
        } else {
            // Credentials that arrive expired mean that a clock is wrong, so only the server can judge them.
            m_expires = {};
            m_renewFrom = {};
        }
    } else {
        m_renewFrom = {};
        if (!m_isValid)
            m_latest = failure(issued);
        noteFailure();
    }
    emit settled();
}

void Login::noteFailure()
{
    constexpr int firstPauseMs = 5000;
    constexpr int longestPauseMs = 300'000;
    ++m_failures;
    if (!m_connection.plugin || m_failures < 2)
        return;
    const int doublings = std::min(m_failures - 2, 6);
    m_pause.setRemainingTime(std::min(longestPauseMs, firstPauseMs << doublings));
}

void Login::noteAccepted()
{
    const QMutexLocker lock(&m_mutex);
    m_failures = 0;
}

void Login::noteRejected(const Credentials &credentials)
{
    const QMutexLocker lock(&m_mutex);
    const bool areCurrent = m_latest && *m_latest == credentials;
    if (!areCurrent || !m_isValid)
        return;
    m_isValid = false;
    noteFailure();
}

void Login::retryNow()
{
    const QMutexLocker lock(&m_mutex);
    m_failures = 0;
    m_pause.setRemainingTime(0);
}

} // namespace gatehouse
