#include "Server.h"

#include "Announcements.h"
#include "ApiClient.h"
#include "Backend.h"
#include "ConfigFile.h"
#include "Directive.h"
#include "Host.h"
#include "LineCounter.h"
#include "LogFormat.h"
#include "Phrase.h"
#include "Round.h"
#include "SecretStatus.h"
#include "Transport.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFutureWatcher>
#include <QHostAddress>
#include <QTcpServer>
#include <QTimer>
#include <QUdpSocket>
#include <QtConcurrentRun>

#include <chrono>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// Empty if we can listen there.
QString whyBusy(const QString &address, int port, bool isUdp = false)
{
    if (isUdp) {
        QUdpSocket probe;
        return probe.bind(QHostAddress(address), static_cast<quint16>(port), QUdpSocket::DontShareAddress)
                   ? QString()
                   : probe.errorString();
    }
    QTcpServer probe;
    return probe.listen(QHostAddress(address), static_cast<quint16>(port)) ? QString() : probe.errorString();
}

QByteArray digestOf(const Configuration &configuration, const KeySupply &supply)
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    digest.addData(configText(configuration.files.first().lines));
    for (const KeyFile &key : configuration.keys)
        digest.addData(supply(key));
    return digest.result();
}

} // namespace

struct Server::Round {
    Ptr<Analysis> analysis;
    QList<NginxRefusal> refusals;
    QSet<int> ports;
    QByteArray digest;
    QList<Phrase> closures;
    std::optional<Result<CheckedConfiguration>> checked; ///< Nothing where NGINX already runs this configuration.
};

Server::Server(Session &session, NginxProgram nginx, ServeOptions options, QObject *parent)
    : QObject(parent), m_session(session), m_nginx(std::move(nginx)), m_options(std::move(options)),
      m_process(m_nginx, m_folder.path())
{
    connect(&m_process, &NginxProcess::logged, this, &Server::logged);
}

Server::~Server()
{
    m_preparing.waitForFinished();
}

Result<void> Server::checkOptions(const SessionOptions &session, const ServeOptions &options)
{
    if (session.access == Access::Audit
        && (options.usesRealKeys || options.runsSnippets || options.announcing.writes()))
        return failure(Error::Refused,
                       Tr::tr("Audit mode serves only with stand-in keys, without snippets, and writing nothing."));
    if (!session.files.paths.isEmpty() && (options.usesRealKeys || options.announcing.writes()))
        return failure(Error::BadInput,
                       Tr::tr("Real keys, Events, status and a Lease need a cluster, and the state comes from files."));
    if (QHostAddress(options.address).isNull())
        return failure(Error::BadInput, Tr::tr("\"%1\" is not an IP address to listen on.").arg(options.address));
    if (options.httpPort == options.httpsPort && options.httpPort != 0)
        return failure(Error::BadInput, Tr::tr("HTTP and HTTPS cannot share the port %1.").arg(options.httpPort));
    return {};
}

void Server::start()
{
    const Analysis &analysis = *m_session.analysis();
    const QList<int> spare = freePorts(2);
    if (m_options.httpPort == 0)
        m_options.httpPort =
            m_options.httpsPort != 8080 && whyBusy(m_options.address, 8080).isEmpty() ? 8080 : spare[0];
    if (m_options.httpsPort == 0)
        m_options.httpsPort =
            m_options.httpPort != 8443 && whyBusy(m_options.address, 8443).isEmpty() ? 8443 : spare[1];
    auto allowed = checkOptions(m_session.options(), m_options).and_then([&] {
        return m_options.announcing.writes() ? checkClassIsFree(analysis) : Result<void>();
    });
    for (const int port : {m_options.httpPort, m_options.httpsPort}) {
        if (const QString busy = whyBusy(m_options.address, port); allowed && !busy.isEmpty())
            allowed = failure(Error::BadInput,
                              Tr::tr("Cannot listen on %1: %2.").arg(joinHostPort(m_options.address, port), busy));
    }
    if (!allowed) {
        emit failed(allowed.error());
        return;
    }
    m_options.usesResponders = m_options.usesResponders || hasStandInController(analysis);
    if (m_options.announcing.writes()) {
        const auto &controller = analysis.settings.selected;
        m_options.announcing.ingressVersion = m_session.apiVersionOf(Kind::Ingress);
        m_announcer = new Announcer(m_session.requests()->client(), m_options.announcing,
                                    controller ? controller->workload.key.namespaceName : m_session.defaultNamespace(),
                                    analysis.settings.ingressClass, this);
        connect(m_announcer, &Announcer::told, this, &Server::told);
    }
    connect(&m_process, &NginxProcess::died, this, [this] {
        if (m_reloads >= 0)
            emit told(Tr::tr("NGINX has stopped, and is started again."));
    });
    connect(&m_session, &Session::analysed, this, &Server::sync);
    connect(&m_session, &Session::freshnessChanged, this, [this] {
        const Freshness &freshness = m_session.freshness();
        emit told(freshness.reason.isEmpty()
                      ? Tr::tr("The view of the cluster is live again.")
                      : Tr::tr("%1 The last configuration goes on serving.").arg(freshness.reason));
    });
    sync();
}

void Server::sync()
{
    m_isOutdated = true;
    if (m_isBusy || m_isStopping)
        return;
    m_isOutdated = false;
    m_isBusy = true;
    const Ptr<Analysis> latest = m_session.analysis();
    const State state = withSpecialSecretsKept(*latest);
    if (state.sharesKindWith(latest->state, Kind::Secret)) {
        fetchKeys(latest);
        return;
    }
    runInBackground(
        this,
        [=] { return std::make_shared<const Analysis>(analyse(state, latest->settings, latest->clock, latest.get())); },
        [this](const Ptr<Analysis> &analysis) { fetchKeys(analysis); });
}

State Server::withSpecialSecretsKept(const Analysis &analysis)
{
    State state = analysis.state;
    for (const SecretStatus &status : analysis.secrets) {
        if (!status.specialRoles.isEmpty() && status.valid == true)
            m_lastGood.insert(status.key, status.secret);
        else if (!status.specialRoles.isEmpty() && m_lastGood.contains(status.key))
            state.insert(m_lastGood[status.key]);
    }
    return state;
}

void Server::fetchKeys(const Ptr<Analysis> &analysis)
{
    if (!m_options.usesRealKeys) {
        prepare(analysis);
        return;
    }
    m_realKeys.fetch(m_session.requests()->client(), *analysis, this, [this, analysis](const Result<void> &fetched) {
        if (fetched) {
            prepare(analysis);
        } else if (fetched.error().code == Error::Conflict || m_reloads >= 0) {
            m_isBusy = false;
            QTimer::singleShot(std::chrono::seconds(1), this, &Server::sync);
        } else {
            emit failed(fetched.error());
        }
    });
}

// `nginx -t` overlooks a port that is taken, and the reload would then fail for everybody.
QList<NginxRefusal> Server::refuseBusyPorts(const Analysis &analysis, const RenderOptions &options, QSet<int> &ports)
{
    const QList<int> defaults{analysis.globals.httpPort, analysis.globals.httpsPort};
    QList<NginxRefusal> refusals;
    const auto claim = [&](const ObjectRef &owner, const QList<int> &wanted, bool isUdp) {
        QSet<int> own(wanted.begin(), wanted.end());
        own.subtract({defaults.begin(), defaults.end()});
        for (const int port : std::as_const(own)) {
            QString busy = m_ports.contains(port) ? QString() : whyBusy(m_options.address, port, isUdp);
            if (!isUdp && (port == m_options.httpPort || port == m_options.httpsPort))
                busy = Tr::tr("it stands in for a default port");
            if (!busy.isEmpty()) {
                refusals.append({owner, owner,
                                 Tr::tr("Cannot listen on %1: %2.").arg(joinHostPort(m_options.address, port), busy)});
                return;
            }
        }
        ports += own;
    };
    for (const ConfigFile &file : analysis.filesInOrder()) {
        QList<int> wanted;
        for (const Host &host : analysis.serversOf(file))
            wanted += host.plainPorts + host.tlsPorts;
        if (isRendered(file, options))
            claim(file.owner, wanted, /*isUdp=*/false);
    }
    for (const Transport &transport : analysis.transports) {
        if (options.stream.isAvailable && transport.protocol != StreamServer::Protocol::TlsPassthrough)
            claim(transport.owner, {transport.port}, transport.protocol == StreamServer::Protocol::Udp);
    }
    return refusals;
}

void Server::prepare(const Ptr<Analysis> &analysis)
{
    RenderOptions options{.version = m_nginx.version,
                          .layout = RenderOptions::Layout::OneFile,
                          .includesSnippets = m_options.runsSnippets,
                          .failsClosed = true,
                          .stream = m_nginx.stream};
    options.listenOn(m_options.address, analysis->globals, m_options.httpPort, m_options.httpsPort);
    if (m_options.logsLikeController && whyRequestsGoUnlogged(*analysis).isEmpty())
        options.logFormat = LogFormat::of(*analysis->globals.config).words();
    if (m_options.usesResponders)
        options.standInFor = m_responders.cover(*analysis);
    Round round{analysis};
    round.refusals = refuseBusyPorts(*analysis, options, round.ports);
    for (const NginxRefusal &refusal : std::as_const(round.refusals))
        options.setAside.insert(refusal.owner);
    const KeySupply supply = [real = m_realKeys, standIns = m_standIns,
                              stuck = m_options.stuckKeys](const KeyFile &file) {
        if (file.secret && stuck.contains(file.secret->key))
            return stuck[file.secret->key];
        const auto content = real.contentOf(file);
        return content ? *content : standIns->contentOf(file);
    };
    auto work = [round, options, supply, nginx = m_nginx, folder = m_folder.path(), running = m_digest,
                 version = m_version + 1]() mutable {
        const Configuration configuration = render(*round.analysis, options);
        round.digest = digestOf(configuration, supply);
        round.closures = configuration.closures;
        options.extras = {NginxProcess::versionServer(version)};
        if (round.digest != running)
            round.checked = writeAccepted(nginx, *round.analysis, options, folder, u"next.conf"_s, supply);
        return round;
    };
    auto *watcher = new QFutureWatcher<Round>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        load(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::function<Round()>(std::move(work))));
    m_preparing = QFuture<void>(watcher->future());
}

void Server::load(const Round &round)
{
    if (m_isStopping)
        return;
    if (!round.checked || !*round.checked) {
        endRound(round, round.checked ? failure(*round.checked) : Result<void>());
        return;
    }
    const QString current = m_folder.filePath(u"nginx.conf"_s);
    const QString previous = m_folder.filePath(u"previous.conf"_s);
    const bool isKept = !QFile::exists(current) || replaceFile(current, previous);
    if (!isKept || !replaceFile(m_folder.filePath(u"next.conf"_s), current)) {
        endRound(round, failure(Error::BadInput, Tr::tr("Cannot write to the folder %1.").arg(m_folder.path())));
        return;
    }
    m_process.load(++m_version, [=, this](const Result<void> &loaded) {
        if (loaded) {
            m_digest = round.digest;
            m_ports = round.ports;
            m_refusals = (*round.checked)->refusals;
            removeUnusedKeys(m_folder.path(), (*round.checked)->configuration);
        } else {
            replaceFile(previous, current);
        }
        endRound(round, loaded);
    });
}

// Each line is told when it begins to hold, and not again at every reload.
void Server::tellOnce(const Round &round, const Result<void> &outcome)
{
    QSet<QString> lines;
    if (!outcome)
        lines.insert(Tr::tr("%1 The last configuration goes on serving.").arg(outcome.error().message));
    for (const NginxRefusal &refusal : round.refusals + m_refusals)
        lines.insert(Tr::tr("Set aside: %1").arg(refusal.describe().toString()));
    for (const ConfigFile &file : round.analysis->filesInOrder()) {
        if (file.fate == ConfigFile::Fate::Refused)
            lines.insert(Tr::tr("Set aside: %1")
                             .arg(Tr::tr("NGINX would refuse the file of %1; \"%2\" says why.")
                                      .arg(file.owner.toString(), m_session.command(u"report"_s))));
    }
    for (const Ptr<Secret> &kept : std::as_const(m_lastGood)) {
        if (round.analysis->state.find(kept->ref()) == kept && m_session.analysis()->secret(kept->key)
            && m_session.analysis()->secret(kept->key)->valid != true)
            lines.insert(Tr::tr("Secret %1 is missing or invalid, so its last good content stays in use.")
                             .arg(kept->key.toString()));
    }
    for (const Phrase &closure : round.closures)
        lines.insert(closure.toString());
    for (const QString &line : lines - std::exchange(m_standingLines, lines))
        emit told(line);
}

void Server::endRound(const Round &round, const Result<void> &outcome)
{
    if (!outcome && m_reloads < 0) {
        m_process.stop([] {});
        emit failed({Error::BadInput, outcome.error().message});
        return;
    }
    tellOnce(round, outcome);
    if (outcome && round.checked && ++m_reloads == 0)
        emit ready();
    else if (outcome && round.checked)
        emit reloaded();
    if (m_announcer || m_options.logsLikeController) {
        const QList<Announcement> announcements = announcementsOf(*round.analysis, round.refusals + m_refusals,
                                                                  outcome ? QString() : outcome.error().message);
        emit announced(announcements);
        if (m_announcer)
            m_announcer->update(round.analysis, announcements);
    }
    m_isBusy = false;
    if (m_isOutdated)
        sync();
}

void Server::dropStuckKeys()
{
    m_options.stuckKeys.clear();
    sync();
}

void Server::stop(const std::function<void()> &done)
{
    m_isStopping = true;
    const auto stopNginx = [this, done] { m_process.stop(done); };
    m_announcer ? m_announcer->stop(stopNginx) : stopNginx();
}

QString Server::curlLine(const QString &url) const
{
    const bool isAny =
        QHostAddress(m_options.address).isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    const QString address = isAny ? u"127.0.0.1"_s : m_options.address;
    return u"curl -kL --connect-to :80:%1 --connect-to :443:%2 '%3'"_s.arg(joinHostPort(address, m_options.httpPort),
                                                                           joinHostPort(address, m_options.httpsPort),
                                                                           QString(url).replace(u'\'', "%27"_L1));
}

} // namespace gatehouse
