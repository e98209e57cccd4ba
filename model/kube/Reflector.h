#pragma once

#include "ApiClient.h"
#include "Decoder.h"
#include "Object.h"
#include "Result.h"
#include "Snapshot.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QDateTime>
#include <QHash>
#include <QObject>
#include <QSet>
#include <QString>
#include <QTimer>

#include <chrono>
#include <memory>

namespace gatehouse {

/// The objects that one reflector follows.
struct Feed {
    Kind kind = Kind::Ingress;
    QString apiVersion;    ///< Empty: the kind's preferred one.
    QString namespaceName; ///< Empty: all.
    QString fieldSelector;
    QString labelSelector;
    /// For Secrets that are never downloaded: only their metadata is, and this is their type.
    QString secretType;

    bool operator==(const Feed &) const = default;
};

/// Keeps a copy of some objects in step with the server: it lists them page by page, watches from the
/// list's version, resumes where a watch ended, lists again when that version is gone, and backs off
/// after a failure. It never gives up. It lives on its client's thread.
class Reflector : public QObject
{
    Q_OBJECT

public:
    struct Tuning {
        bool watches = true;
        /// Whether the first list may come from the server's cache, which is much cheaper and may lag.
        bool startsFromCache = true;
        int pageSize = 500;
        std::chrono::milliseconds firstBackoff{250};
        std::chrono::milliseconds longestBackoff{15'000};
        /// The server is told to end each watch within seven eighths of this, so a longer silence means trouble.
        std::chrono::milliseconds longestSilence{80'000};
        ObjectTap tap; ///< For what is listed.
    };

    Reflector(ApiClient &client, Feed feed, const Tuning &tuning, QObject *parent);

    [[nodiscard]] const Feed &feed() const { return m_feed; }
    [[nodiscard]] const QHash<ObjectKey, Ptr<Object>> &objects() const { return m_objects; }
    [[nodiscard]] const QSet<ObjectKey> &unreadableKeys() const { return m_unreadable; }
    /// Whether the copy is believed to be current.
    [[nodiscard]] bool isSynced() const { return m_isSynced; }
    /// Empties the copy, which has been stale for too long to be shown. The next try is a new list.
    void clear();
    /// Ends a back-off early.
    void retryNow();
    /// Stops trusting the connection that it has, and makes another.
    void reconnect(const Error &why);

signals:
    void changed(const gatehouse::Ptr<gatehouse::Object> &object);
    /// The object exists, and cannot be decoded. It is not among objects(), and changed() or removed() ends that.
    void unreadable(const gatehouse::ObjectRef &ref, const QString &problem);
    void removed(const gatehouse::ObjectRef &ref);
    void synced();
    /// The copy is stale until synced(). After Forbidden or NotFound it is empty.
    void failed(const gatehouse::Error &error);
    /// Just before failed(), where that is because nothing has been heard since then.
    void fellSilent(const QDateTime &since, const gatehouse::Error &error);
    /// Something that the user should hear of even when all is well again.
    void noticed(const QString &message);

private:
    struct Listing;

    [[nodiscard]] Request request(const QByteArray &metadataKind) const;
    QObject *newExchange();
    void listPage(const QString &continueToken);
    void finishPage(Listing &page);
    void watch();
    void endWatch(const Result<void> &outcome, qint64 ageMs);
    void takeWatchData(const QByteArray &chunk);
    bool takeEvent(QByteArrayView line);
    [[nodiscard]] Ptr<Object> completed(const std::shared_ptr<Object> &object) const;
    bool takeUnreadableEvent(QByteArrayView line);
    void replaceAll(const QHash<ObjectKey, Ptr<Object>> &fresh, const QHash<ObjectKey, QString> &problems = {});
    void markSynced();
    void fail(const Error &error);
    void failAndRelist(const QString &problem);

    ApiClient &m_client;
    Feed m_feed;
    Tuning m_tuning;
    Decoder m_decoder;
    QHash<ObjectKey, Ptr<Object>> m_objects;
    QHash<ObjectKey, Ptr<Object>> m_listed;
    QSet<ObjectKey> m_unreadable;
    QHash<ObjectKey, QString> m_listedProblems;
    QString m_version; ///< Where a watch would resume. Empty: a list is due.
    QByteArray m_partialLine;
    std::unique_ptr<QObject> m_exchange; ///< Owns the request under way.
    QTimer m_retry{this};
    QDateTime m_lastHeard;
    int m_failures = 0;
    bool m_hasWatched = false; ///< Since the last list.
    bool m_isSynced = false;
    bool m_hasListed = false;
};

} // namespace gatehouse
