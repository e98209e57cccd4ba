#include "LabIngress.h"

#include "ChildProcess.h"
#include "ControllerPods.h"
#include "InTurn.h"
#include "Pki.h"
#include "PodMocks.h"
#include "Preferences.h"

#include <QFileInfo>
#include <QList>
#include <QRandomGenerator>
#include <QTimer>

#include <tl/expected.hpp>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

/// What the user has saved about the context is a belief about the controller, and must not change the controller.
SessionOptions optionsFor(const QString &kubeconfig, const QString &ingressClass)
{
    return {.cluster = {kubeconfig},
            .flags = {{u"ingress-class"_s, ingressClass}},
            .preferences = Preferences(QFileInfo(kubeconfig).dir().filePath(u"settings.json"_s))};
}

/// A TransportServer's port stays as it is, so it needs an address that no other program or lab is likely to use.
QString someLoopbackAddress()
{
    QRandomGenerator *random = QRandomGenerator::global();
    return u"127.1.%1.%2"_s.arg(random->bounded(1, 255)).arg(random->bounded(1, 255));
}

ServeOptions optionsOfLaggingPod()
{
    const QString host = u"shop.example.com"_s;
    const Identity old =
        Identity::issue({.commonName = host, .alternativeNames = {u"DNS:"_s + host}, .firstDay = -88, .lastDay = 2});
    return {.address = someLoopbackAddress(),
            .stuckKeys = {{{u"shop"_s, u"shop-tls"_s}, old.certificate + old.key.pem()}}};
}

} // namespace

LabIngress::LabIngress(const QString &kubeconfig, NginxProgram nginx)
    : m_nginx(std::move(nginx)), m_main{Session(optionsFor(kubeconfig, u"nginx"_s))}, m_outer{Session(optionsFor(
                                                                                          kubeconfig, u"outer"_s))}
{
    m_kubelet.targetOf = std::bind_front(&LabIngress::targetOf, this);
}

void LabIngress::start(const Callback<QString> &done)
{
    const ServeOptions outer{.address = someLoopbackAddress(),
                             .announcing = {.emitsEvents = true, .reportsStatus = true}};
    const QList<std::function<void(const Callback<void> &)>> steps{
        [this](const auto &next) { load(m_main, next); },
        [this](const auto &next) { m_kubelet.announce(m_main.session.requests()->client(), next); },
        [this](const auto &next) { addPod(m_main, {.announcing = {.emitsEvents = true}}, next); },
        [this](const auto &next) { addPod(m_main, optionsOfLaggingPod(), next); },
        [this](const auto &next) { load(m_outer, next); },
        [this, outer](const auto &next) { addPod(m_outer, outer, next); }};
    inTurn(
        steps.size(), [steps](qsizetype at, const Callback<void> &next) { steps[at](next); },
        [this, done](const Result<void> &started) {
            done(started.map([this] {
                return QString(m_main.pods.front()->server().curlLine(u"https://cafe.example.com/coffee"_s) + u'\n'
                               + m_outer.pods.front()->server().curlLine(u"http://market.example.com/"_s));
            }));
        });
}

void LabIngress::load(Instance &instance, const Callback<void> &done)
{
    connect(&instance.session, &Session::analysed, this, [this, &instance] { namePods(instance); });
    instance.session.whenLoaded(this, done);
}

void LabIngress::addPod(Instance &instance, ServeOptions options, const Callback<void> &done)
{
    const QList<int> ports = freePorts(2);
    options.httpPort = ports[0];
    options.httpsPort = ports[1];
    options.usesRealKeys = true;
    options.usesResponders = true;
    options.logsLikeController = true;
    Server &server =
        instance.pods.emplace_back(std::make_unique<LabPod>(instance.session, m_nginx, options, m_kubelet))->server();
    namePods(instance);
    if (instance.pods.size() == 1)
        connect(&server, &Server::told, this, &LabIngress::told);
    connect(&server, &Server::failed, this, [done](const Error &error) { done(tl::unexpected(error)); });
    connect(&server, &Server::ready, this, [done] { done({}); });
    server.start();
}

// A pod that takes the place of another starts afresh, and so reads every Secret anew.
void LabIngress::namePods(Instance &instance)
{
    QList<ObjectKey> spare;
    for (const ControllerPod &each : podsOfController(*instance.session.analysis())) {
        if (!each.pod->terminating)
            spare.append(each.pod->key);
    }
    for (const std::unique_ptr<LabPod> &pod : instance.pods) {
        if (pod->name() && !spare.removeOne(*pod->name())) {
            pod->setName(std::nullopt);
            pod->server().dropStuckKeys();
        }
    }
    for (const std::unique_ptr<LabPod> &pod : instance.pods) {
        if (!pod->name() && !spare.isEmpty())
            pod->setName(spare.takeFirst());
    }
}

QList<LabPod *> LabIngress::pods() const
{
    QList<LabPod *> all;
    for (const Instance *instance : {&m_main, &m_outer})
        std::ranges::transform(instance->pods, std::back_inserter(all), [](const auto &pod) { return pod.get(); });
    return all;
}

std::optional<PortTarget> LabIngress::targetOf(const ObjectKey &pod, int port) const
{
    for (const LabPod *each : pods()) {
        if (each->name() == pod)
            return each->targetOf(port);
    }
    // Further replicas share the first one's NGINX.
    for (const Instance *instance : {&m_main, &m_outer}) {
        const auto isIt = [&pod](const ControllerPod &each) { return each.pod->key == pod; };
        if (!instance->pods.empty() && std::ranges::any_of(podsOfController(*instance->session.analysis()), isIt))
            return instance->pods.front()->targetOf(port);
    }
    const Ptr<Pod> workloads = m_main.session.analysis()->state.find<Pod>(pod);
    return workloads ? mockOfWorkloadPort(workloads, port) : std::nullopt;
}

void LabIngress::startTrickle()
{
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] { std::ranges::for_each(pods(), &LabPod::sendSomeRequest); });
    timer->start(std::chrono::milliseconds(400));
}

} // namespace gatehouse
