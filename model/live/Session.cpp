#include "Session.h"

namespace gatehouse {

Session::Session(SessionOptions options, QObject *parent)
    : QObject(parent), m_options(std::move(options)), m_overrides{m_options.flags}
{
    m_options.files.defaultNamespace = defaultNamespace();
    // Certificates expire while nothing changes.
    connect(&m_clockTick, &QTimer::timeout, this, &Session::scheduleAnalysis);
    m_clockTick.start(std::chrono::minutes(1));
}

Session::~Session() = default;

void Session::start()
{
    if (m_watch) {
        QMetaObject::invokeMethod(m_watch, &ClusterWatch::retryNow);
        return;
    }
    setFreshness({});
    if (isOffline())
        readFiles();
    else if (const auto connected = connectToCluster(); !connected)
        setFreshness({Freshness::Level::Failed, connected.error().message});
}

void Session::readFiles()
{
    runInBackground(
        this, [files = m_options.files] { return readState(files); },
        [this](const Result<State> &state) {
            takeView(state ? ClusterView{.state = *state, .isUsable = true}
                           : ClusterView{.state = m_view.state, .trouble = state.error()});
        });
}

Result<void> Session::connectToCluster()
{
    const auto connection = readConnection(m_options.cluster);
    if (!connection)
        return failure(connection);
    m_connection = *connection;
    const auto saved = m_options.preferences.controllerSettings(m_connection.context);
    if (!saved)
        return failure(saved);
    m_overrides.saved = *saved;
    auto forRequests = ApiClient::create(m_connection, m_options.access);
    // Watching never needs to write, whatever the user may do.
    auto forWatching = ApiClient::create(m_connection, Access::Audit);
    if (!forRequests || !forWatching)
        return failure(forRequests ? forWatching : forRequests);
    m_requests = std::make_unique<ClientThread>(std::move(*forRequests));
    m_watching = std::make_unique<ClientThread>(std::move(*forWatching));

    const QStringList fallback =
        m_options.namespaces.isEmpty() ? QStringList{m_connection.defaultNamespace} : m_options.namespaces;
    m_watch = new ClusterWatch(m_watching->client(), m_options.mode, fallback, m_overrides);
    connect(m_watch, &ClusterWatch::updated, this, &Session::takeView);
    m_watching->adopt(m_watch, [watch = m_watch] { watch->start(); });
    return {};
}

void Session::takeView(const ClusterView &view)
{
    m_view = view;
    if (view.trouble && !m_analysis)
        setFreshness({Freshness::Level::Failed, view.trouble->message});
    else if (view.trouble)
        setFreshness({Freshness::Level::Stale, view.trouble->message,
                      m_freshness.since.isValid() ? m_freshness.since : QDateTime::currentDateTimeUtc()});
    scheduleAnalysis();
}

void Session::scheduleAnalysis()
{
    m_isOutdated = m_view.isUsable;
    if (m_isAnalysing || !std::exchange(m_isOutdated, false))
        return;
    m_isAnalysing = true;
    const Clock clock{m_options.fixedNow.value_or(QDateTime::currentDateTimeUtc()), m_options.expiringWithinSeconds};
    const auto work = [state = m_view.state, overrides = m_overrides, clock, previous = m_analysis] {
        return std::make_shared<const Analysis>(
            analyse(state, resolveSettings(state, overrides), clock, previous.get()));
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

Result<void> Session::saveSettings(const StringMap &settings)
{
    if (!isOffline()) {
        if (auto saved = m_options.preferences.saveControllerSettings(m_connection.context, settings); !saved)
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
