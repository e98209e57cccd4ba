#include "LabIngress.h"

#include "ChildProcess.h"
#include "Preferences.h"

#include <QFileInfo>
#include <QList>
#include <QRandomGenerator>

#include <tl/expected.hpp>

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

} // namespace

LabIngress::LabIngress(const QString &kubeconfig, NginxProgram nginx)
    : m_nginx(std::move(nginx)), m_main{Session(optionsFor(kubeconfig, u"nginx"_s))}, m_outer{Session(optionsFor(
                                                                                          kubeconfig, u"outer"_s))}
{}

void LabIngress::start(const Callback<QString> &done)
{
    start(m_main, {}, u"https://cafe.example.com/coffee"_s, [this, done](const Result<QString> &first) {
        if (!first) {
            done(first);
            return;
        }
        start(m_outer, {.address = someLoopbackAddress(), .announcing = {.reportsStatus = true}},
              u"http://market.example.com/"_s, [first, done](const Result<QString> &second) {
                  done(second.map([&first](const QString &line) { return QString(*first + u'\n' + line); }));
              });
    });
}

void LabIngress::start(Instance &instance, ServeOptions options, const QString &url, const Callback<QString> &done)
{
    Session &session = instance.session;
    const QList<int> ports = freePorts(2);
    options.httpPort = ports[0];
    options.httpsPort = ports[1];
    options.usesResponders = true;
    options.announcing.emitsEvents = true;
    connect(&session, &Session::freshnessChanged, this, [&instance, done] {
        if (instance.session.freshness().level == Freshness::Level::Failed && !instance.server)
            done(failure(Error::Unreachable, instance.session.freshness().reason));
    });
    connect(&session, &Session::analysed, this, [this, &instance, options, url, done] {
        if (instance.server || instance.session.analysis()->state.isLoading())
            return;
        instance.server = std::make_unique<Server>(instance.session, m_nginx, options);
        Server *server = instance.server.get();
        connect(server, &Server::told, this, &LabIngress::told);
        connect(server, &Server::failed, this, [done](const Error &error) { done(tl::unexpected(error)); });
        connect(server, &Server::ready, this, [server, url, done] { done(server->curlLine(url)); });
        server->start();
    });
    session.start();
}

} // namespace gatehouse
