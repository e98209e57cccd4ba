#include "Session.h"

#include "AskCluster.h"
#include "CommandText.h"
#include "Heap.h"
#include "Login.h"
#include "Reader.h"
#include "Release.h"
#include "SavedConnections.h"
#include "State.h"

#include <QFileInfo>

#include <algorithm>
#include <chrono>

namespace gatehouse {
namespace {

/// A cluster is asked only for what its settings need, so a snapshot cannot answer for all other settings.
State withKindsNotTaken(State state, const SnapshotHeader &snapshot, const ControllerSettings &settings)
{
    const bool isOfCluster = snapshot.files.isEmpty();
    const auto differs = [&](const QString &name) { return snapshot.settings.value(name) != settings.text(name); };
    const auto hideIf = [&](bool isMissing, Kind kind) {
        if (isMissing)
            state.setBlindSpot({kind, BlindSpot::Reason::NotIncluded});
    };
    const std::optional<ObjectKey> configMap = settings.objectKey(u"nginx-configmaps");
    const bool hasConfigMap = !configMap || state.find({Kind::ConfigMap, *configMap});
    hideIf(differs(u"nginx-configmaps"_s) && !hasConfigMap, Kind::ConfigMap);
    hideIf(isOfCluster && differs(u"rules"_s) && !settings.release.has(Behaviour::ReadsEndpointSlices),
           Kind::Endpoints);
    hideIf(isOfCluster && differs(u"watch-namespace-label"_s) && !state.hasAny(Kind::Namespace), Kind::Namespace);
    return state;
}

} // namespace

Session::Session(SessionOptions options, QObject *parent)
    : QObject(parent), m_options(std::move(options)), m_overrides{m_options.flags}, m_given(m_options)
{
    if (m_options.mode == ClusterWatch::Mode::Follow)
        shareOneHeap();
    m_options.files.defaultNamespace = defaultNamespace();
    // Certificates expire while nothing changes.
    connect(&m_clockTick, &QTimer::timeout, this, &Session::scheduleAnalysis);
    connect(&m_clockTick, &QTimer::timeout, this, returnFreedMemory);
    m_clockTick.start(std::chrono::minutes(1));
    connect(this, &Session::freshnessChanged, this, &Session::termsChanged);
}

Session::~Session() = default;

void Session::start()
{
    if (m_watch) {
        m_login->retryNow();
        QMetaObject::invokeMethod(m_watch, &ClusterWatch::retryNow);
        return;
    }
    setFreshness({});
    const auto take = [this](const Result<Connection> &connection) {
        m_isConnecting = false;
        if (const auto connected = connection ? connectTo(*connection) : failure(connection); !connected)
            setFreshness({Freshness::Level::Failed, connected.error().message});
    };
    if (isOffline())
        readFiles();
    else if (m_options.connection)
        take(*m_options.connection);
    else if (!std::exchange(m_isConnecting, true))
        openConnection(m_options.preferences, m_options.cluster, this, take);
}

bool Session::hasFailed() const
{
    return m_freshness.level == Freshness::Level::Failed || m_freshness.level == Freshness::Level::Stale;
}

bool Session::isStillReading() const
{
    return !hasFailed() && (!m_analysis || m_analysis->state.isLoading());
}

void Session::awaitReading(QObject *owner, const std::function<void()> &then) const
{
    auto *waiting = new QObject(owner);
    const auto check = [this, waiting, then] {
        if (isStillReading())
            return;
        disconnect(waiting);
        waiting->deleteLater();
        then();
    };
    connect(this, &Session::analysed, waiting, check);
    connect(this, &Session::freshnessChanged, waiting, check);
}

void Session::whenLoaded(QObject *owner, const Callback<void> &done)
{
    awaitReading(
        owner, [this, done] { done(hasFailed() ? failure(Error::Unreachable, m_freshness.reason) : Result<void>()); });
    start();
}

void Session::afterReading(QObject *owner, const std::function<void()> &then) const
{
    isStillReading() ? awaitReading(owner, then) : then();
}

void Session::readFiles()
{
    m_haveFilesChanged = std::exchange(m_isReadingFiles, true);
    if (m_haveFilesChanged)
        return;
    const auto work = [files = m_options.files, tap = m_options.tuning.reflector.tap] {
        std::pair<Result<FileState>, Intake> read;
        read.first = readFileSource(files, read.second, tap);
        return read;
    };
    runInBackground(this, work, [this](const std::pair<Result<FileState>, Intake> &read) {
        m_isReadingFiles = false;
        m_intake = read.second;
        followFiles();
        m_haveFilesChanged ? readFiles() : takeFiles(read.first);
    });
}

void Session::takeFiles(const Result<FileState> &read)
{
    if (!read) {
        takeView({.state = m_view.state, .trouble = read.error(), .staleSince = QDateTime::currentDateTimeUtc()});
        return;
    }
    m_snapshot = read->snapshot;
    if (m_snapshot) {
        m_overrides = {m_snapshot->flags, m_overrides.saved.isEmpty() ? m_snapshot->saved : m_overrides.saved};
        m_overrides.flags.insert(m_options.flags);
    }
    m_fileTexts = read->texts;
    m_hashOfFiles = read->hash;
    takeView({.state = read->state, .isUsable = true});
}

void Session::followFiles()
{
    // A pipe cannot be read again.
    const auto canBeReadAgain = [](const QString &path) {
        return path != u'-' && (QFileInfo(path).isFile() || QFileInfo(path).isDir() || !QFileInfo::exists(path));
    };
    if (!m_options.followsFiles || !std::ranges::all_of(std::as_const(m_options.files.paths), canBeReadAgain))
        return;
    if (!m_fileWatch) {
        m_fileWatch = new FileWatch(this);
        connect(m_fileWatch, &FileWatch::changed, this, &Session::readFiles);
    }
    if (!m_fileWatch->follow(m_intake.watched + m_options.files.paths))
        emit noticed(Tr::tr("The system cannot watch all of these files, so a change to some will not show."));
}

Result<void> Session::connectTo(const Connection &connection)
{
    m_connection = connection;
    m_cluster = identityOf(connection);
    // From here on, the kubeconfig's current context is none of our business.
    m_options.cluster.context = connection.context;
    const auto saved = m_options.preferences.controllerSettings(connection.context);
    const auto profile = m_options.preferences.profile(connection.context);
    if (!saved || !profile)
        return saved ? failure(profile) : failure(saved);
    m_overrides.saved = *saved;
    adoptProfile(*profile);
    m_login = m_options.login ? m_options.login : std::make_shared<Login>(connection, [choice = m_options.cluster] {
        return readConnection(choice);
    });
    auto forRequests = ApiClient::create(connection, m_options.access, m_login);
    // Watching never needs to write, whatever the user may do.
    auto forWatching = ApiClient::create(connection, Access::Audit, m_login);
    if (!forRequests || !forWatching)
        return failure(forRequests ? forWatching : forRequests);
    m_requests = std::make_unique<ClientThread>(std::move(*forRequests));
    m_watching = std::make_unique<ClientThread>(std::move(*forWatching));
    m_rights = std::make_unique<Rights>(m_requests->client(), nullptr);
    connect(m_rights.get(), &Rights::changed, this, &Session::termsChanged);
    connect(m_login.get(), &Login::progressed, this,
            [this](const QString &talk) { emit loginProgressed(talk.isNull() ? u""_s : talk); });
    connect(m_login.get(), &Login::settled, this, [this] { emit loginProgressed({}); });

    m_watch =
        new ClusterWatch(m_watching->client(), m_options.mode, fallbackNamespaces(), m_overrides, m_options.tuning);
    connect(m_watch, &ClusterWatch::updated, this, &Session::takeView);
    connect(m_watch, &ClusterWatch::noticed, this, &Session::noticed);
    connect(m_watch, &ClusterWatch::lostTouch, &m_requests->client(), &ApiClient::dropConnections);
    m_watching->adopt(m_watch, [watch = m_watch] { watch->start(); });
    emit termsChanged();
    return {};
}

void Session::adoptProfile(const ContextProfile &profile)
{
    const bool choosesAnew = m_watch && profile.namespaces != m_profile.namespaces;
    m_profile = profile;
    if (m_options.showsRememberedNamespaces && (choosesAnew || m_given.namespaces.isEmpty()))
        m_options.namespaces = profile.namespaces;
    if (!profile.alwaysAudit)
        return;
    m_options.access = Access::Audit;
    if (m_requests)
        m_requests->client().enterAuditMode();
}

QStringList Session::fallbackNamespaces() const
{
    QStringList namespaces = m_options.namespaces.isEmpty()
                                 ? m_profile.namespaces + QStringList{m_connection.defaultNamespace}
                                 : m_options.namespaces;
    namespaces.removeDuplicates();
    return namespaces;
}

void Session::identifyCluster()
{
    m_needsIdentity = false;
    m_isIdentifying = true;
    askWhichCluster(m_requests->client(), m_connection, this, [this](const Result<ClusterIdentity> &identity) {
        m_isIdentifying = false;
        m_cluster = identity.value_or(identityOf(m_connection));
        scheduleAnalysis();
    });
}

void Session::takeView(const ClusterView &view)
{
    m_view = view;
    // After an outage, the same address may lead to another cluster.
    if (view.trouble)
        m_needsIdentity = true;
    else if (m_needsIdentity && m_requests && !m_isIdentifying)
        identifyCluster();
    if (view.trouble && !m_analysis)
        setFreshness({Freshness::Level::Failed, view.trouble->message});
    else if (view.trouble)
        setFreshness({Freshness::Level::Stale, view.trouble->message,
                      m_freshness.since.isValid() ? std::min(m_freshness.since, view.staleSince) : view.staleSince});
    scheduleAnalysis();
}

void Session::scheduleAnalysis()
{
    m_isOutdated = m_view.isUsable;
    if (m_isAnalysing || m_isIdentifying || !std::exchange(m_isOutdated, false))
        return;
    m_isAnalysing = true;
    // A snapshot is judged as of the moment that it shows.
    const Clock clock{m_options.fixedNow.value_or(m_snapshot ? m_snapshot->time : QDateTime::currentDateTimeUtc()),
                      m_options.expiringWithinSeconds};
    const auto work = [state = m_view.state, overrides = m_overrides, clock, previous = m_analysis,
                       snapshot = m_snapshot, reuse = m_options.reuse] {
        const ControllerSettings settings = resolveSettings(state, overrides);
        return std::make_shared<const Analysis>(analyse(
            snapshot ? withKindsNotTaken(state, *snapshot, settings) : state, settings, clock, previous.get(), reuse));
    };
    runInBackground(this, work, [this, wasCurrent = !m_view.trouble](const Ptr<Analysis> &analysis) {
        m_isAnalysing = false;
        m_analysis = analysis;
        // "Live" is said only of what is on show.
        if (wasCurrent && !m_view.trouble)
            setFreshness({isOffline() ? Freshness::Level::Files : Freshness::Level::Live});
        if (m_isOutdated)
            scheduleAnalysis();
        emit analysed();
    });
}

void Session::setFreshness(const Freshness &freshness)
{
    if (std::exchange(m_freshness, freshness) != freshness)
        emit freshnessChanged();
}

QString Session::sourceName() const
{
    if (isOffline())
        return m_options.files.paths.join(u", "_s);
    return m_connection.context.isEmpty() ? m_options.cluster.context : m_connection.context;
}

QString Session::command(const QString &arguments) const
{
    return commandText(arguments, m_options.cluster);
}

SnapshotHeader Session::origin() const
{
    if (m_snapshot)
        return *m_snapshot;
    return {.context = m_connection.context,
            .word = m_profile.word,
            .server = m_connection.address(),
            .user = m_connection.impersonatedUser.isEmpty() ? m_connection.user : m_connection.impersonatedUser,
            .identity = m_view.identity,
            .skipsVerification = m_connection.skipsVerification,
            .files = m_options.files.revision.isEmpty()
                         ? m_options.files.paths
                         : QStringList{m_options.files.revision + u':' + m_options.files.paths.first()}};
}

SessionOptions Session::optionsForSameSource() const
{
    SessionOptions options = m_options;
    options.followsFiles = false;
    if (m_login) {
        options.connection = m_connection;
        options.login = m_login;
    } else {
        options.flags = m_overrides.saved;
        options.flags.insert(m_options.flags);
    }
    return options;
}

SessionOptions Session::optionsForAnotherSource() const
{
    return withoutSource(m_given);
}

SessionOptions withoutSource(const SessionOptions &options)
{
    SessionOptions inherited{.cluster = options.cluster, .access = options.access, .preferences = options.preferences};
    inherited.cluster.context.clear();
    return inherited;
}

QString Session::defaultNamespace() const
{
    if (!m_options.namespaces.isEmpty())
        return m_options.namespaces.first();
    return m_connection.defaultNamespace.isEmpty() ? u"default"_s : m_connection.defaultNamespace;
}

Result<void> Session::checkWritable() const
{
    if (m_options.access == Access::Audit)
        return failure(Error::Refused, Tr::tr("Gatehouse is in audit mode and writes nothing."));
    if (isOffline())
        return failure(Error::BadInput, Tr::tr("The state comes from files, so there is no cluster to write to."));
    if (m_freshness.level != Freshness::Level::Live)
        return failure(Error::Unreachable, Tr::tr("Nothing is written while the view of the cluster is not live."));
    return {};
}

Result<void> Session::checkAllowed(const QList<Permission> &needed) const
{
    return checkWritable().and_then([&] { return m_rights->check(needed); });
}

void Session::askAllowed(const QList<Permission> &needed, QObject *owner, const Callback<void> &done) const
{
    if (const auto writable = checkWritable(); !writable)
        done(writable);
    else
        askPermissions(m_requests->client(), needed, owner, done);
}

Result<void> Session::saveProfile(const ContextProfile &profile)
{
    if (m_connection.context.isEmpty())
        return failure(Error::BadInput, Tr::tr("There is no context to remember this for."));
    if (m_options.access == Access::Audit && m_profile.alwaysAudit && !profile.alwaysAudit)
        return failure(Error::Refused, Tr::tr("Audit mode cannot be switched off from within audit mode."));
    const auto saved = m_options.preferences.editProfile(m_connection.context, [&](ContextProfile &stored) {
        if (profile.namespaces != m_profile.namespaces)
            stored.namespaces = profile.namespaces;
        if (profile.word != m_profile.word)
            stored.word = profile.word;
        if (profile.colour != m_profile.colour)
            stored.colour = profile.colour;
        if (profile.alwaysAudit != m_profile.alwaysAudit)
            stored.alwaysAudit = profile.alwaysAudit;
        if (profile.isPinned != m_profile.isPinned)
            stored.isPinned = profile.isPinned;
    });
    if (!saved)
        return failure(saved);
    adoptProfile(*saved);
    if (m_watch)
        QMetaObject::invokeMethod(m_watch, [watch = m_watch, namespaces = fallbackNamespaces()] {
            watch->setFallbackNamespaces(namespaces);
        });
    emit termsChanged();
    return {};
}

Result<void> Session::saveSettings(const StringMap &settings)
{
    if (!isOffline()) {
        auto saved = m_options.preferences.saveControllerSettings(m_connection.context, settings, m_overrides.saved);
        if (!saved)
            return saved;
    }
    m_overrides.saved = settings;
    if (m_watch)
        QMetaObject::invokeMethod(m_watch,
                                  [watch = m_watch, overrides = m_overrides] { watch->setOverrides(overrides); });
    else
        scheduleAnalysis();
    return {};
}

} // namespace gatehouse
