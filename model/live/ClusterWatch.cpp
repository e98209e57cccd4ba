#include "ClusterWatch.h"

#include "Release.h"
#include "Rights.h"

#include <QElapsedTimer>

#include <algorithm>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

/// How often a first read is tried before its failure is told.
constexpr int triesBeforeTelling = 4;

/// Helm's releases and service-account tokens are large or sensitive, and no Ingress can use them. Their
/// names are still needed, because "wrong type" is not "missing".
QList<Feed> secretFeeds(const Feed &base)
{
    QList<Feed> feeds;
    QStringList exclusions;
    for (const QString &type : {u"helm.sh/release.v1"_s, u"kubernetes.io/service-account-token"_s}) {
        Feed &names = feeds.emplace_back(base);
        names.fieldSelector = u"type="_s + type;
        names.secretType = type;
        exclusions.append(u"type!="_s + type);
    }
    feeds.emplace_back(base).fieldSelector = exclusions.join(u',');
    return feeds;
}

/// A field selector cannot name several kinds, so of the custom resources it takes only what the controller says.
QList<Feed> eventFeeds(const Feed &base, const ApiCatalog &apis)
{
    QList<Feed> feeds;
    feeds.emplace_back(base).fieldSelector = u"involvedObject.kind=Ingress"_s;
    if (std::ranges::any_of(customKinds, [&apis](Kind kind) { return apis.contains(kind); }))
        feeds.emplace_back(base).fieldSelector = u"involvedObject.kind!=Ingress,source=nginx-ingress-controller"_s;
    return feeds;
}

bool mayBeUninstalled(Kind kind)
{
    return isCustomKind(kind) || isCertManagerKind(kind);
}

/// Those of every controller, since a preview covers them all.
QList<ControllerSettings> allSettingsBeside(const std::optional<ControllerSettings> &settings)
{
    if (!settings)
        return {};
    QList<ControllerSettings> all{*settings};
    for (const Controller &other : settings->others())
        all.append(settingsOf(settings->controllers, other));
    return all;
}

/// For the one object that each controller names in a setting.
QList<Feed> namedFeeds(const Feed &base, const QList<ControllerSettings> &controllers, QStringView setting)
{
    QList<Feed> feeds;
    for (const ControllerSettings &each : controllers) {
        const auto key = each.objectKey(setting);
        if (!key)
            continue;
        const Feed named{base.kind, base.apiVersion, key->namespaceName, u"metadata.name="_s + key->name};
        if (!feeds.contains(named))
            feeds.append(named);
    }
    return feeds;
}

/// Without Ingresses or the core group, there is nothing to go on with.
bool isInOptionalGroup(const Feed &feed)
{
    return feed.kind != Kind::Ingress && feed.apiVersion.contains(u'/');
}

} // namespace

ClusterWatch::ClusterWatch(ApiClient &client, Mode mode, QStringList fallbackNamespaces, Overrides overrides,
                           WatchTuning tuning)
    : m_client(client), m_mode(mode), m_fallbackNamespaces(std::move(fallbackNamespaces)),
      m_overrides(std::move(overrides)), m_tuning(std::move(tuning))
{
    m_tuning.reflector.watches = m_mode == Mode::Follow;
    m_publish.setSingleShot(true);
    m_publish.setInterval(m_mode == Mode::Follow ? 5ms : 0ms);
    connect(&m_publish, &QTimer::timeout, this, &ClusterWatch::publish);
    m_rediscover.setSingleShot(true);
    connect(&m_rediscover, &QTimer::timeout, this, &ClusterWatch::discover);
    connect(&m_tick, &QTimer::timeout, this, &ClusterWatch::checkClock);
}

void ClusterWatch::start()
{
    m_lastTick = m_tuning.wallClock();
    if (m_mode == Mode::Follow)
        m_tick.start(500ms);
    discover();
}

void ClusterWatch::discover()
{
    QElapsedTimer age;
    age.start();
    discoverApis(m_client, this, [this, age](const Result<ApiCatalog> &apis) {
        const bool isFirst = m_view.apis.isEmpty();
        if (!apis && isFirst && apis.error().code == Error::Unreachable && age.elapsed() < 3000
            && ++m_discoveryTries < triesBeforeTelling) {
            m_rediscover.start(150ms);
            return;
        }
        if (!apis || m_mode == Mode::Follow)
            m_rediscover.start(apis ? m_tuning.rediscovery
                                    : std::min<std::chrono::milliseconds>(5s, m_tuning.rediscovery));
        if (apis && *apis == m_view.apis)
            return;
        m_discoveryError = apis || !isFirst ? std::nullopt : std::optional(apis.error());
        m_view.apis = apis.value_or(m_view.apis);
        if (apis && isFirst)
            askVersion();
        if (apis && isFirst && (m_awaitsIdentity = m_tuning.asksIdentity)) {
            askIdentity(m_client, this, [this](const QString &name) {
                m_view.identity = name;
                m_awaitsIdentity = false;
                schedule();
            });
        }
        publish();
    });
}

void ClusterWatch::askVersion()
{
    m_awaitsVersion = true;
    m_client.send({.path = u"/version"_s, .patience = 5s}, this, [this](const Result<QJsonObject> &reply) {
        m_view.state.setKubernetesVersion(reply.value_or(QJsonObject()).value("gitVersion"_L1).toString());
        m_awaitsVersion = false;
        schedule();
    });
}

void ClusterWatch::checkClock()
{
    constexpr qint64 longestTickMs = 10'000;
    const qint64 before = std::exchange(m_lastTick, m_tuning.wallClock());
    if (std::abs(m_lastTick - before) > longestTickMs)
        reconnectAll(QDateTime::fromMSecsSinceEpoch(std::min(before, m_lastTick)).toUTC(),
                     {Error::Unreachable,
                      Tr::tr("This machine has slept or its clock has jumped, so Gatehouse is reconnecting.")});
}

void ClusterWatch::reconnectAll(const QDateTime &since, const Error &why)
{
    if (!m_view.staleSince.isValid() || since < m_view.staleSince)
        m_view.staleSince = since;
    m_client.dropConnections();
    emit lostTouch();
    for (const QList<Source> &sources : QMap(m_sources)) {
        for (const Source &source : sources)
            source.reflector->reconnect(why);
    }
    schedule();
}

void ClusterWatch::setFallbackNamespaces(const QStringList &namespaces)
{
    m_fallbackNamespaces = namespaces;
    publish();
}

void ClusterWatch::retryNow()
{
    if (m_rediscover.isActive())
        m_rediscover.start(0);
    for (const QList<Source> &sources : std::as_const(m_sources)) {
        for (const Source &source : sources)
            source.reflector->retryNow();
    }
}

void ClusterWatch::setOverrides(const Overrides &overrides)
{
    m_overrides = overrides;
    publish();
}

// Pods are nine tenths of the bytes, and a window can show its routes without them.
bool ClusterWatch::podsMustWait() const
{
    return m_mode == Mode::Follow && !m_wantsPods;
}

QList<Feed> ClusterWatch::wantedFeeds(Kind kind, const std::optional<ControllerSettings> &settings) const
{
    Feed feed{kind, m_view.apis.value(kind)};
    if (feed.apiVersion.isEmpty())
        return {};
    switch (kind) {
    case Kind::Pod:
        return podsMustWait() ? QList<Feed>() : QList{feed};
    case Kind::Secret:
        return secretFeeds(feed);
    case Kind::Event:
        return eventFeeds(feed, m_view.apis);
    case Kind::Endpoints: {
        const auto readsThem = [](const ControllerSettings &each) {
            return !each.release.has(Behaviour::ReadsEndpointSlices);
        };
        return std::ranges::any_of(allSettingsBeside(settings), readsThem) ? QList{feed} : QList<Feed>();
    }
    case Kind::Namespace: {
        const auto watchesByLabel = [](const ControllerSettings &each) {
            return !each.text(u"watch-namespace-label").isEmpty();
        };
        return std::ranges::any_of(allSettingsBeside(settings), watchesByLabel) ? QList{feed} : QList<Feed>();
    }
    case Kind::ConfigMap:
        return namedFeeds(feed, allSettingsBeside(settings), u"nginx-configmaps");
    case Kind::GlobalConfiguration:
        return namedFeeds(feed, allSettingsBeside(settings), u"global-configuration");
    default:
        return {feed};
    }
}

void ClusterWatch::reconcile(Kind kind, const QList<Feed> &clusterWide)
{
    QList<Source> &sources = m_sources[kind];
    QList<Feed> wanted = clusterWide;
    for (const Source &source : std::as_const(sources)) {
        const Feed &refused = source.reflector->feed();
        if (!source.isForbidden() || !refused.namespaceName.isEmpty() || !clusterWide.contains(refused)
            || infoOf(kind).scope == Scope::Cluster)
            continue;
        for (const QString &namespaceName : std::as_const(m_fallbackNamespaces))
            wanted.emplace_back(refused).namespaceName = namespaceName;
    }
    for (qsizetype at = sources.size() - 1; at >= 0; --at) {
        if (wanted.removeAll(sources[at].reflector->feed()) > 0)
            continue;
        const std::unique_ptr<Reflector> unwanted(sources.takeAt(at).reflector);
        for (const Ptr<Object> &object : unwanted->objects())
            forget(object->ref(), unwanted.get());
        for (const ObjectKey &key : unwanted->unreadableKeys())
            forget({kind, key}, unwanted.get());
    }
    for (const Feed &feed : std::as_const(wanted))
        add(feed, !clusterWide.contains(feed));
}

void ClusterWatch::add(const Feed &feed, bool isFallback)
{
    auto *reflector = new Reflector(m_client, feed, m_tuning.reflector, this);
    m_sources[feed.kind].append({reflector, isFallback});
    connect(reflector, &Reflector::changed, this, [this](const Ptr<Object> &object) {
        m_view.state.insert(object);
        schedule();
    });
    connect(reflector, &Reflector::removed, this, [this, reflector](const ObjectRef &ref) {
        forget(ref, reflector);
        schedule();
    });
    connect(reflector, &Reflector::unreadable, this, [this](const ObjectRef &ref, const QString &problem) {
        m_view.state.setUnreadable(ref, problem);
        schedule();
    });
    connect(reflector, &Reflector::noticed, this, &ClusterWatch::noticed);
    connect(reflector, &Reflector::fellSilent, this, &ClusterWatch::reconnectAll);
    connect(reflector, &Reflector::synced, this, [this, reflector] { noteAnswer(reflector, std::nullopt); });
    connect(reflector, &Reflector::failed, this,
            [this, reflector](const Error &error) { noteAnswer(reflector, error); });
}

// An object may have moved to another feed of its kind: a Secret made again with another type, say.
void ClusterWatch::forget(const ObjectRef &ref, const Reflector *teller)
{
    m_view.state.remove(ref);
    for (const Source &source : m_sources.value(ref.kind)) {
        if (const Ptr<Object> other = source.reflector == teller ? nullptr : source.reflector->objects().value(ref.key))
            m_view.state.insert(other);
    }
}

void ClusterWatch::noteAnswer(const Reflector *reflector, const std::optional<Error> &error)
{
    QList<Source> &sources = m_sources[reflector->feed().kind];
    Source &source = *std::ranges::find(sources, reflector, &Source::reflector);
    const bool isGone = error && error->code == Error::NotFound && mayBeUninstalled(reflector->feed().kind);
    // What was forbidden stays out of sight until it has been read, whatever fails in between.
    if (source.isForbidden() && error)
        return;
    const bool mayPass = error && (error->code == Error::Unreachable || error->code == Error::Expired);
    const Feed &feed = reflector->feed();
    const bool mayBeGivenUp = isInOptionalGroup(feed) && (!source.hasAnswered || mayBeUninstalled(feed.kind));
    if (!mayPass || (mayBeGivenUp && source.hasAnswered && isServerInTrouble()))
        source.failures = 0;
    const bool hasLasted = mayPass && ++source.failures >= triesBeforeTelling;
    if (mayPass && (source.isUnavailable || (!source.hasAnswered && !hasLasted)))
        return;
    source.isUnavailable = hasLasted && mayBeGivenUp && !isServerInTrouble();
    source.error = isGone || source.isUnavailable ? std::nullopt : error;
    source.hasAnswered = source.hasAnswered || !source.error || source.isForbidden() || isCertManagerKind(feed.kind);
    if (source.isUnavailable)
        source.reflector->clear();
    schedule();
}

bool ClusterWatch::isServerInTrouble() const
{
    const auto isFailing = [](const Source &source) { return source.error && !source.isForbidden(); };
    return std::ranges::any_of(m_sources.value(Kind::Ingress) + m_sources.value(Kind::Service), isFailing);
}

std::optional<BlindSpot> ClusterWatch::blindSpotOf(Kind kind) const
{
    if (!m_view.apis.contains(kind))
        return mayBeUninstalled(kind) || kind == Kind::IngressClass
                   ? std::nullopt
                   : std::optional(BlindSpot{kind, BlindSpot::Reason::NotServed});
    const QList<Source> sources = m_sources.value(kind);
    if (!std::ranges::all_of(sources, &Source::hasAnswered) || (kind == Kind::Pod && sources.isEmpty()))
        return BlindSpot{kind, BlindSpot::Reason::Loading};
    if (isCertManagerKind(kind))
        return std::nullopt;
    if (std::ranges::any_of(sources, &Source::isUnavailable))
        return BlindSpot{kind, BlindSpot::Reason::Unavailable};
    if (std::ranges::none_of(sources, &Source::isForbidden))
        return std::nullopt;
    BlindSpot spot{kind, BlindSpot::Reason::Forbidden};
    for (const Source &source : sources) {
        if (source.isFallback && !source.isForbidden())
            spot.visibleIn.insert(source.reflector->feed().namespaceName);
    }
    return spot;
}

bool ClusterWatch::isLoading(std::initializer_list<Kind> kinds) const
{
    return std::ranges::any_of(kinds,
                               [this](Kind kind) { return m_view.state.hidden(kind) == BlindSpot::Reason::Loading; });
}

void ClusterWatch::schedule()
{
    if (!m_publish.isActive())
        m_publish.start();
}

std::optional<Error> ClusterWatch::trouble() const
{
    for (const QList<Source> &sources : m_sources) {
        for (const Source &source : sources) {
            if (source.error && !source.isForbidden() && !isCertManagerKind(source.reflector->feed().kind))
                return source.error;
        }
    }
    return m_discoveryError;
}

void ClusterWatch::publish()
{
    const bool wasUsable = m_view.isUsable;
    const auto reconcileAll = [this](const std::optional<ControllerSettings> &settings, bool thoseThatNeedSettings) {
        for (const KindInfo &info : allKinds()) {
            const bool needsSettings =
                QList{Kind::ConfigMap, Kind::Endpoints, Kind::Namespace, Kind::GlobalConfiguration}.contains(info.kind);
            if (needsSettings != thoseThatNeedSettings)
                continue;
            reconcile(info.kind, wantedFeeds(info.kind, settings));
            const auto spot = blindSpotOf(info.kind);
            spot ? m_view.state.setBlindSpot(*spot) : m_view.state.clearBlindSpot(info.kind);
        }
    };
    if (!m_view.apis.isEmpty()) {
        reconcileAll(std::nullopt, false);
        const bool knowsSettings =
            !isLoading({Kind::Deployment, Kind::DaemonSet, Kind::StatefulSet, Kind::ReplicationController});
        if (knowsSettings) {
            const ControllerSettings settings = resolveSettings(m_view.state, m_overrides);
            reconcileAll(settings, true);
            if (!settings.release.has(Behaviour::ReadsEndpointSlices))
                m_view.state.clearBlindSpot(Kind::EndpointSlice);
        }
        m_view.isUsable = knowsSettings && !m_awaitsIdentity && !m_awaitsVersion
                          && std::ranges::none_of(m_view.state.blindSpots(), [this](const BlindSpot &spot) {
                                 const bool canWait =
                                     m_mode == Mode::Follow && (spot.kind == Kind::Pod || spot.kind == Kind::Event);
                                 return spot.reason == BlindSpot::Reason::Loading && !canWait;
                             });
    }
    if (m_view.isUsable && !wasUsable && podsMustWait()) {
        // About the time that the first analysis and its rows take.
        const auto headStart = std::chrono::milliseconds(m_view.state.all<Object>(Kind::Ingress).size() / 10);
        QTimer::singleShot(std::min<std::chrono::milliseconds>(headStart, 1s), this, [this] {
            m_wantsPods = true;
            publish();
        });
    }
    m_view.trouble = trouble();
    if (!m_view.trouble || !m_view.staleSince.isValid())
        m_view.staleSince = m_view.trouble ? QDateTime::currentDateTimeUtc() : QDateTime();
    if (m_view.isUsable || m_view.trouble)
        emit updated(m_view);
}

} // namespace gatehouse
