#pragma once

#include "ApiCatalog.h"
#include "ApiClient.h"
#include "Object.h"
#include "Reflector.h"
#include "Result.h"
#include "Settings.h"
#include "State.h"

#include <QDateTime>
#include <QMap>
#include <QObject>
#include <QStringList>
#include <QTimer>

#include <chrono>
#include <functional>
#include <optional>

namespace gatehouse {

/// What a ClusterWatch knows at one moment.
struct ClusterView {
    State state;
    ApiCatalog apis;
    /// Whether enough has been read for true verdicts. Pods and Events may still be loading.
    bool isUsable = false;
    std::optional<Error> trouble; ///< Why it is stale, or why nothing can be read.
    QDateTime staleSince;         ///< With trouble: when all was last known to be current.
    QString identity;             ///< The user, as the server knows them, if that was asked.
};

struct WatchTuning {
    Reflector::Tuning reflector;
    /// Custom resources may be installed at any time.
    std::chrono::milliseconds rediscovery{20'000};
    bool asksIdentity = false;
    /// The time of day in milliseconds. When it jumps, the machine has slept, and its connections are dead.
    std::function<qint64()> wallClock = QDateTime::currentMSecsSinceEpoch;
};

/// Builds a State from an API server and keeps it current. It lives on its client's thread.
class ClusterWatch : public QObject
{
    Q_OBJECT

public:
    enum class Mode { ReadOnce, Follow };

    /// `fallbackNamespaces` are read where the whole cluster may not be.
    ClusterWatch(ApiClient &client, Mode mode, QStringList fallbackNamespaces, Overrides overrides,
                 WatchTuning tuning = {});

    void start();
    void retryNow();
    /// The settings decide which ConfigMap is read, and whether Endpoints and Namespaces are.
    void setOverrides(const Overrides &overrides);
    void setFallbackNamespaces(const QStringList &namespaces);

signals:
    void updated(const gatehouse::ClusterView &view);
    void noticed(const QString &message);
    /// No connection that is open now is to be trusted.
    void lostTouch();

private:
    struct Source {
        Reflector *reflector = nullptr;
        bool isFallback = false;
        bool hasAnswered = false;
        std::optional<Error> error;
        int failures = 0;
        bool isUnavailable = false; ///< Its API group keeps failing while the rest of the server answers.

        [[nodiscard]] bool isForbidden() const { return error && error->code == Error::Forbidden; }
    };

    [[nodiscard]] QList<Feed> wantedFeeds(Kind kind, const std::optional<ControllerSettings> &settings) const;
    [[nodiscard]] std::optional<BlindSpot> blindSpotOf(Kind kind) const;
    [[nodiscard]] bool podsMustWait() const;
    [[nodiscard]] bool isLoading(std::initializer_list<Kind> kinds) const;
    void discover();
    void askVersion();
    void checkClock();
    void reconnectAll(const QDateTime &since, const Error &why);
    [[nodiscard]] std::optional<Error> trouble() const;
    void reconcile(Kind kind, const QList<Feed> &clusterWide);
    void add(const Feed &feed, bool isFallback);
    void noteAnswer(const Reflector *reflector, const std::optional<Error> &error);
    [[nodiscard]] bool isServerInTrouble() const;
    void forget(const ObjectRef &ref, const Reflector *teller);
    void schedule();
    void publish();

    ApiClient &m_client;
    Mode m_mode;
    QStringList m_fallbackNamespaces;
    Overrides m_overrides;
    WatchTuning m_tuning;
    ClusterView m_view;
    int m_discoveryTries = 0;
    bool m_awaitsIdentity = false;
    bool m_awaitsVersion = false;
    bool m_wantsPods = false;
    qint64 m_lastTick = 0;
    std::optional<Error> m_discoveryError;
    QMap<Kind, QList<Source>> m_sources;
    QTimer m_publish{this};
    QTimer m_rediscover{this};
    QTimer m_tick{this};
};

} // namespace gatehouse
