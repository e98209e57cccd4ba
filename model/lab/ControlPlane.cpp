#include "ControlPlane.h"

#include "Connection.h"
#include "Kubeconfig.h"

#include <QByteArray>
#include <QFile>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

#include <chrono>
#include <csignal>
#include <utility>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

enum Port { EtcdClients, EtcdPeers, Api };

QString lastLineOf(const QString &path)
{
    QFile log(path);
    return log.open(QIODevice::ReadOnly) ? QString::fromUtf8(log.readAll().trimmed()).section(u'\n', -1) : QString();
}

QJsonArray namedEntry(const QString &name, const QString &kind, const QJsonObject &content)
{
    return {QJsonObject{{u"name"_s, name}, {kind, content}}};
}

} // namespace

ControlPlane::ControlPlane(Options options, QObject *parent)
    : QObject(parent), m_options(std::move(options)),
      m_authority(Identity::issue({.commonName = u"gatehouse-lab"_s, .isAuthority = true})), m_etcd(SIGKILL),
      m_apiServer(SIGKILL), m_controllers(SIGKILL)
{}

Result<void> ControlPlane::checkPrograms(const Options &options)
{
    QStringList missing{u"etcd"_s, u"kube-apiserver"_s, u"kube-controller-manager"_s};
    missing.removeIf([&](const QString &name) { return !findInstalled(name, options.programFolder).isEmpty(); });
    if (missing.isEmpty())
        return {};
    return failure(
        Error::NotFound,
        Tr::tr(
            "The lab needs %1 on PATH: etcd is in Debian's etcd-server, the others in conda-forge's kubernetes-server. "
            "\"gatehouse lab --offline\" shows the same objects without them.")
            .arg(missing.join(u", "_s)));
}

Result<void> ControlPlane::prepare()
{
    const Identity server = Identity::issue(
        {.commonName = u"kube-apiserver"_s, .alternativeNames = {u"IP:127.0.0.1"_s, u"DNS:localhost"_s}}, &m_authority);
    const QMap<QString, QByteArray> files{
        {u"ca.crt"_s, m_authority.certificate},
        {u"server.crt"_s, server.certificate},
        {u"server.key"_s, server.key.pem()},
        {u"tokens.key"_s, PrivateKey().pem(PrivateKey::Form::Traditional)},
        {u"audit.yaml"_s, "apiVersion: audit.k8s.io/v1\nkind: Policy\nomitStages: [RequestReceived]\n"
                          "rules: [{level: None, users: [system:apiserver, lab-controllers]}, {level: Metadata}]\n"},
    };
    for (const auto &[name, content] : files.asKeyValueRange()) {
        if (const auto written = m_folder.write(name, content); !written)
            return failure(written);
    }
    return clientFor(u"lab-probe"_s).map([this](std::unique_ptr<ApiClient> client) { m_probe = std::move(client); });
}

void ControlPlane::start()
{
    if (const auto prepared = checkPrograms(m_options).and_then([this] { return prepare(); }); !prepared) {
        QTimer::singleShot(0, this, [this, prepared] { emit failed(prepared.error()); });
        return;
    }
    const QString clients = u"http://127.0.0.1:%1"_s.arg(m_ports[EtcdClients]);
    launch(m_etcd, u"etcd"_s,
           {u"--data-dir=etcd"_s, u"--unsafe-no-fsync"_s, u"--election-timeout=100"_s, u"--heartbeat-interval=20"_s,
            u"--listen-client-urls="_s + clients, u"--advertise-client-urls="_s + clients,
            u"--listen-peer-urls=http://127.0.0.1:%1"_s.arg(m_ports[EtcdPeers])});
    startApiServer();
}

void ControlPlane::startApiServer()
{
    const QStringList flags =
        u"--etcd-servers=http://127.0.0.1:%1 --secure-port=%2 --bind-address=127.0.0.1 --advertise-address=127.0.0.1 "
        "--endpoint-reconciler-type=none --tls-cert-file=server.crt --tls-private-key-file=server.key --client-ca-file=ca.crt "
        "--service-account-key-file=tokens.key --service-account-signing-key-file=tokens.key "
        "--service-account-issuer=https://localhost --service-cluster-ip-range=10.96.0.0/16 --authorization-mode=RBAC "
        "--disable-admission-plugins=ServiceAccount --audit-policy-file=audit.yaml --audit-log-path=audit.log"_s
            .arg(m_ports[EtcdClients])
            .arg(m_ports[Api])
            .split(u' ');
    launch(m_apiServer, u"kube-apiserver"_s, flags + m_options.apiServerFlags);
    awaitApiServer(QDeadlineTimer(2min));
}

void ControlPlane::launch(ChildProcess &process, const QString &name, const QStringList &arguments)
{
    const QString log = m_folder.filePath(name + u".log"_s);
    process.disconnect(this);
    connect(&process, &QProcess::stateChanged, this, [this, name, log](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            emit failed({Error::Unreachable, Tr::tr("The lab's %1 has stopped: %2").arg(name, lastLineOf(log))});
    });
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(log, QIODevice::Append);
    process.start(findInstalled(name, m_options.programFolder), arguments);
}

void ControlPlane::awaitApiServer(const QDeadlineTimer &deadline)
{
    const auto ended = [this, deadline](const Result<void> &outcome) {
        if (outcome) {
            startControllers();
            emit ready();
        } else if (deadline.hasExpired()) {
            emit failed(outcome.error());
        } else {
            QTimer::singleShot(150ms, this, [this, deadline] { awaitApiServer(deadline); });
        }
    };
    m_probe->stream({.path = u"/readyz"_s, .patience = 5s}, this,
                    {.received = [](const QByteArray &) {}, .ended = ended});
}

void ControlPlane::startControllers()
{
    if (!m_options.hasControllers || m_controllers.state() != QProcess::NotRunning)
        return;
    launch(
        m_controllers, u"kube-controller-manager"_s,
        {u"--kubeconfig="_s + kubeconfigFor(u"lab-controllers"_s).value_or(QString()), u"--leader-elect=false"_s,
         u"--secure-port=0"_s, u"--kube-api-qps=200"_s, u"--kube-api-burst=400"_s, u"--controller-start-interval=0"_s,
         u"--controllers=replicationcontroller,replicaset,deployment,endpoint,endpointslice,garbagecollector,namespace,clusterrole-aggregation,resourcequota"_s});
}

Result<QString> ControlPlane::kubeconfigFor(const QString &user, const QString &group) const
{
    const auto base64 = [](const QByteArray &bytes) { return QString::fromLatin1(bytes.toBase64()); };
    const Identity identity = Identity::issue({.commonName = user, .organisation = group}, &m_authority);
    const QString &name = m_options.context;
    const QJsonObject config{
        {u"apiVersion"_s, u"v1"_s},
        {u"kind"_s, u"Config"_s},
        {u"current-context"_s, name},
        {u"clusters"_s, namedEntry(name, u"cluster"_s,
                                   {{u"server"_s, u"https://127.0.0.1:%1"_s.arg(m_ports[Api])},
                                    {u"certificate-authority-data"_s, base64(m_authority.certificate)}})},
        {u"users"_s, namedEntry(user, u"user"_s,
                                {{u"client-certificate-data"_s, base64(identity.certificate)},
                                 {u"client-key-data"_s, base64(identity.key.pem())}})},
        {u"contexts"_s, namedEntry(name, u"context"_s, {{u"cluster"_s, name}, {u"user"_s, user}})},
    };
    return m_folder.write(user + u".kubeconfig"_s, QJsonDocument(config).toJson());
}

Result<std::unique_ptr<ApiClient>> ControlPlane::clientFor(const QString &user) const
{
    return kubeconfigFor(user)
        .and_then([](const QString &path) { return readConnection({path}); })
        .and_then([](const Connection &connection) { return ApiClient::create(connection, Access::ReadWrite); });
}

} // namespace gatehouse
