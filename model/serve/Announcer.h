#pragma once

#include "Analysis.h"
#include "Announcements.h"
#include "ApiClient.h"
#include "LeaderElection.h"
#include "Object.h"
#include "Result.h"
#include "Writer.h"

#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QObject>
#include <QString>

#include <chrono>
#include <functional>
#include <optional>

namespace gatehouse {

struct AnnouncerOptions {
    bool emitsEvents = false;
    bool reportsStatus = false;
    QString externalService; ///< NAME in the controller's namespace, or NAMESPACE/NAME.
    bool electsLeader = false;
    QString leaseName; ///< Empty: one of Gatehouse's own for the class, never the real controller's.
    std::chrono::milliseconds leaseDuration = std::chrono::seconds(15);
    QString ingressVersion; ///< The API version of the cluster's Ingresses.

    [[nodiscard]] bool writes() const { return emitsEvents || reportsStatus || electsLeader; }
};

/// Writes Events and status, one request at a time. Every replica writes Events; only the leader writes status.
class Announcer : public QObject
{
    Q_OBJECT

public:
    /// `home` is the namespace of the Lease and the external Service.
    Announcer(ApiClient &client, AnnouncerOptions options, const QString &home, const QString &ingressClass,
              QObject *parent);

    /// What NGINX now runs.
    void update(const Ptr<Analysis> &analysis, const QList<Announcement> &announcements);
    void stop(const std::function<void()> &done);

signals:
    void told(const QString &line);

private:
    void writeNext();
    void afterWrite(const Result<QJsonObject> &reply, const ObjectRef &subject);
    void reportProblem(const QString &line);

    Writer m_writer;
    AnnouncerOptions m_options;
    std::optional<ObjectKey> m_externalService;
    LeaderElection *m_election = nullptr;
    QList<Announcement> m_dueEvents;
    QList<StatusWrite> m_dueStatus;
    QHash<ObjectRef, size_t> m_sentEvents;
    QHash<ObjectRef, QString> m_statusWrittenOver; ///< The version that the watch may still show.
    QString m_lastProblem;
    bool m_isWriting = false;
};

} // namespace gatehouse
