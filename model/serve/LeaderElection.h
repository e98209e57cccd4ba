#pragma once

#include "ApiClient.h"
#include "Object.h"
#include "Result.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QObject>
#include <QString>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace gatehouse {

/// Competes for a Lease. A holder counts as gone once the Lease has not changed for its duration by our own
/// clock, so no two clocks are ever compared.
class LeaderElection : public QObject
{
    Q_OBJECT

public:
    LeaderElection(ApiClient &client, ObjectKey lease, std::chrono::milliseconds duration, QObject *parent = nullptr);

    /// It ends well before anybody else may take over.
    [[nodiscard]] bool isLeader() const
    {
        return m_renewed.isValid() && m_renewed.elapsed() < m_duration.count() * 2 / 3;
    }
    /// Gives the Lease up, so that nobody has to wait for it to lapse, and stops competing.
    void resign(const std::function<void()> &done);

signals:
    void leadershipChanged(bool isLeader);
    void troubled(const QString &message);

private:
    [[nodiscard]] QString collection() const;
    void readLease();
    void claim(QJsonObject lease);
    void endRound(const std::optional<Error> &error);

    ApiClient &m_client;
    ObjectKey m_key;
    std::chrono::milliseconds m_duration;
    QString m_identity;
    std::unique_ptr<QObject> m_round; ///< Owns the request under way.
    QTimer m_next;
    QString m_seenVersion;
    QElapsedTimer m_unchanged;
    QElapsedTimer m_renewed;
    bool m_wasLeader = false;
};

} // namespace gatehouse
