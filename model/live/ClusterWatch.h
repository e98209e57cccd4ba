#pragma once

#include "ApiCatalog.h"
#include "Reflector.h"
#include "Settings.h"

namespace gatehouse {

/// What a ClusterWatch knows at one moment.
struct ClusterView {
    State state;
    ApiCatalog apis;
    /// Whether enough has been read for true verdicts. Pods and Events may still be loading.
    bool isUsable = false;
    std::optional<Error> trouble; ///< Why it is stale, or why nothing can be read.
};

/// Builds a State from an API server and keeps it current. It lives on its client's thread.
class ClusterWatch : public QObject
{
    Q_OBJECT

public:
    enum class Mode { ReadOnce, Follow };

    /// `fallbackNamespaces` are read where the whole cluster may not be.
    ClusterWatch(ApiClient &client, Mode mode, QStringList fallbackNamespaces, Overrides overrides);

    void start();
    void retryNow();
    /// The settings decide which ConfigMap is read, and whether Endpoints and Namespaces are.
    void setOverrides(const Overrides &overrides);

signals:
    void updated(const gatehouse::ClusterView &view);

private:
    struct Source {
        Reflector *reflector = nullptr;
        bool isFallback = false;
        bool hasAnswered = false;
        std::optional<Error> error;

        [[nodiscard]] bool isForbidden() const { return error && error->code == Error::Forbidden; }
    };

    [[nodiscard]] QList<Feed> wantedFeeds(Kind kind, const std::optional<ControllerSettings> &settings) const;
    [[nodiscard]] std::optional<BlindSpot> blindSpotOf(Kind kind) const;
    [[nodiscard]] bool isLoading(std::initializer_list<Kind> kinds) const;
    void reconcile(Kind kind, const QList<Feed> &clusterWide);
    void add(const Feed &feed, bool isFallback);
    void noteAnswer(const Reflector *reflector, const std::optional<Error> &error);
    void forget(const ObjectRef &ref, const Reflector *teller);
    void schedule();
    void publish();

    ApiClient &m_client;
    Mode m_mode;
    QStringList m_fallbackNamespaces;
    Overrides m_overrides;
    ClusterView m_view;
    std::optional<Error> m_discoveryError;
    QMap<Kind, QList<Source>> m_sources;
    QTimer m_publish{this};
    QTimer m_rediscover{this};
};

} // namespace gatehouse
