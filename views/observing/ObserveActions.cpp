#include "ObserveActions.h"

#include "ControllerPods.h"
#include "LogFormatFix.h"
#include "ObservedText.h"

#include <QAction>
#include <QMenu>

#include <algorithm>

namespace gatehouse {
namespace {

std::optional<ObjectKey> serviceOf(const Explanation &selection)
{
    QList<ObjectRef> candidates = selection.links;
    if (selection.object)
        candidates.prepend(*selection.object);
    const auto service = std::ranges::find(candidates, Kind::Service, &ObjectRef::kind);
    return service == candidates.end() ? std::nullopt : std::optional(service->key);
}

QMap<QString, ProbeRun> byBackend(const ProbeRun &run)
{
    QMap<QString, ProbeRun> parts;
    for (const ProbeResult &result : run.results)
        parts[result.backend].results.append(result);
    for (const PeerHealth &peer : run.peers)
        parts[peer.backend].peers.append(peer);
    return parts;
}

QString sentencesOf(const QString &first, const QList<Phrase> &more)
{
    QStringList all{first};
    for (const Phrase &sentence : more.mid(0, 3))
        all.append(sentence.toString());
    return all.join(u'\n');
}

} // namespace

ObserveActions::ObserveActions(Session &session, QMenu *menu, QObject *parent) : QObject(parent), m_session(session)
{
    const auto add = [&](const QString &name, const QString &label, const std::function<void()> &trigger) {
        QAction *action = menu->addAction(label, this, trigger);
        action->setObjectName(name);
        return action;
    };
    m_follow = add(u"followTraffic"_s, Tr::tr("Follow the &traffic"), [this] { follow(m_follow->isChecked()); });
    m_follow->setCheckable(true);
    m_format = add(u"completeFormat"_s, Tr::tr("Preview a log &format that names the host…"),
                   [this] { emit formatChangeWanted(); });
    m_verify = add(u"verifyPods"_s, Tr::tr("&Verify the controller's pods"), [this] { verify(); });
    menu->addSeparator();
    m_probe = add(u"runProbe"_s, Tr::tr("&Run the probe"), [this] { probe(); });
    m_send = add(u"sendRequest"_s, Tr::tr("&Send it to every controller pod"), [this] { send(); });
    m_explainErrors = add(u"readErrors"_s, Tr::tr("Read the controller's &logs"), [this] { m_follow->trigger(); });
    m_podLogs =
        add(u"readPodLogs"_s, Tr::tr("Read its &pods' logs"), [this] { readStories(StoryDepth::EventsAndLog); });
    connect(&session, &Session::termsChanged, this, &ObserveActions::updateActions);
    updateActions();
}

const Route *ObserveActions::routeNow() const
{
    const Host *host = m_session.analysis() ? m_selection.hostIn(*m_session.analysis()) : nullptr;
    return host && m_selection.route ? host->route(*m_selection.route) : nullptr;
}

void ObserveActions::setSelection(const Explanation &selection)
{
    m_selection = selection;
    const Route *route = routeNow();
    const std::optional<RouteKey> key =
        route ? std::optional(RouteKey{selection.host.value_or(QString()), route->path, route->source}) : std::nullopt;
    if (std::exchange(m_route, key) != key) {
        m_reading.reset();
        m_observations.storiesOf.reset();
    }
    const bool hasErrors =
        key && m_observations.traffic && !m_observations.traffic->routes.value(*key).errors.isEmpty();
    if (route && (route->health.level == Health::Level::Error || hasErrors) && !m_reading && checkObservable(m_session))
        readStories(StoryDepth::Events);
    updateActions();
}

void ObserveActions::updateActions()
{
    const Result<void> mayAsk = checkMayAskPods(m_session);
    const bool mayRead = checkObservable(m_session).has_value();
    const Route *route = routeNow();
    const bool proxies = route && !route->proxyingEnds().isEmpty();
    m_follow->setEnabled(mayRead);
    m_format->setEnabled(m_watch && !configMapsWithShortLogFormat(*m_session.analysis()).isEmpty());
    m_verify->setEnabled(mayRead);
    m_probe->setEnabled(mayAsk && (proxies || serviceOf(m_selection)));
    m_probe->setToolTip(mayAsk ? Tr::tr("Select a backend or a route, and this sends its probe to each of its pods.")
                               : mayAsk.error().message);
    m_send->setEnabled(mayAsk && !m_selection.url.isEmpty());
    m_explainErrors->setEnabled(mayRead && route && !m_watch);
    m_podLogs->setEnabled(mayAsk && proxies);
}

void ObserveActions::follow(bool isOn)
{
    m_observations.traffic.reset();
    m_watch = isOn ? std::make_unique<TrafficWatch>(m_session, TrafficOptions{.follows = true}, nullptr) : nullptr;
    updateActions();
    emit told(u"traffic"_s, Status::Pending, isOn ? Tr::tr("Reading the logs…") : QString());
    emit trafficChanged();
    if (!m_watch)
        return;
    connect(m_watch.get(), &TrafficWatch::changed, this, [this] {
        if (!m_watch->isSettled() && !m_observations.traffic)
            return;
        m_observations.traffic = m_watch->traffic();
        const Traffic &traffic = *m_observations.traffic;
        if (traffic.hasAnySource())
            emit told(u"traffic"_s, traffic.caveats().isEmpty() ? Status::Note : Status::Warning,
                      sentencesOf(describePeriod(traffic), traffic.caveats()));
        else
            emit told(u"traffic"_s, Status::Error, traffic.whyUnread());
        emit trafficChanged();
    });
}

void ObserveActions::probe()
{
    const Route *route = routeNow();
    const auto targets =
        route && !route->proxyingEnds().isEmpty()
            ? ProbeTargets{m_session.analysis(), route->proxyingEnds()}
            : ProbeTargets::ofService(m_session.analysis(), serviceOf(m_selection).value_or(ObjectKey()));
    const auto take = [this](const Result<ProbeRun> &run) {
        if (!run) {
            emit told(u"probes"_s, Status::Error, run.error().message);
            return;
        }
        m_observations.probes.insert(byBackend(*run));
        if (run->hasFailure())
            emit told(u"probes"_s, Status::Error, sentencesOf(Tr::tr("A probe has failed."), run->notes));
        else if (run->hasObserved())
            emit told(u"probes"_s, Status::Ok,
                      sentencesOf(Tr::tr("No probe that is in force has failed."), run->notes));
        else
            emit told(u"probes"_s, Status::Unknown, sentencesOf(Tr::tr("Nothing could be observed."), run->notes));
        const QString backend = run->results.isEmpty() ? QString() : run->results.first().backend;
        emit probed(backend);
    };
    m_probing = std::make_unique<QObject>();
    emit told(u"probes"_s, Status::Pending, Tr::tr("Probing…"));
    if (targets)
        runProbes(m_session, *targets, m_probing.get(), take);
    else
        take(failure(targets));
}

void ObserveActions::verify()
{
    m_verifying = std::make_unique<QObject>();
    emit told(u"controller"_s, Status::Pending, Tr::tr("Asking each controller pod…"));
    gatehouse::verifyPods(m_session, {}, m_verifying.get(), [this](const Result<Verification> &verification) {
        m_observations.pods = verification ? std::optional(*verification) : std::nullopt;
        emit told(u"controller"_s, Status::Error, verification ? QString() : verification.error().message);
        emit verified();
    });
}

void ObserveActions::send()
{
    m_sending = std::make_unique<QObject>();
    const VerificationOrder order{.urls = {m_selection.url}, .hosts = QStringList()};
    gatehouse::verifyPods(m_session, order, m_sending.get(),
                          [this, url = m_selection.url](const Result<Verification> &verification) {
                              if (!verification) {
                                  emit told({}, Status::Error, verification.error().message);
                                  return;
                              }
                              m_observations.url = url;
                              m_observations.answers = *verification;
                              emit selectionObserved();
                          });
}

void ObserveActions::readStories(StoryDepth depth)
{
    const Route *route = routeNow();
    if (!route)
        return;
    m_reading = std::make_unique<QObject>();
    readPodStories(m_session, *route, depth, m_reading.get(), [this, key = m_route](const QList<PodStory> &stories) {
        m_observations.storiesOf = key;
        m_observations.stories = stories;
        m_observations.storiesTime = QDateTime::currentDateTimeUtc();
        emit selectionObserved();
    });
}

} // namespace gatehouse
