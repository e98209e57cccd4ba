#include "LabIngress.h"

#include "ChildProcess.h"
#include "Preferences.h"

#include <QFileInfo>
#include <QList>

#include <tl/expected.hpp>

#include <utility>

namespace gatehouse {

LabIngress::LabIngress(const QString &kubeconfig, NginxProgram nginx)
    // What the user has saved about the context is a belief about the controller, and must not change the controller.
    : m_nginx(std::move(nginx)),
      m_session({.cluster = {kubeconfig},
                 .preferences = Preferences(QFileInfo(kubeconfig).dir().filePath(u"settings.json"_s))})
{}

void LabIngress::start(const Callback<QString> &done)
{
    connect(&m_session, &Session::freshnessChanged, this, [this, done] {
        if (m_session.freshness().level == Freshness::Level::Failed && !m_server)
            done(failure(Error::Unreachable, m_session.freshness().reason));
    });
    connect(&m_session, &Session::analysed, this, [this, done] {
        if (m_server || m_session.analysis()->state.isLoading())
            return;
        const QList<int> ports = freePorts(2);
        m_server = std::make_unique<Server>(m_session, m_nginx,
                                            ServeOptions{.httpPort = ports[0],
                                                         .httpsPort = ports[1],
                                                         .usesResponders = true,
                                                         .announcing = {.emitsEvents = true}});
        connect(m_server.get(), &Server::told, this, &LabIngress::told);
        connect(m_server.get(), &Server::failed, this, [done](const Error &error) { done(tl::unexpected(error)); });
        connect(m_server.get(), &Server::ready, this,
                [this, done] { done(m_server->curlLine(u"https://cafe.example.com/coffee"_s)); });
        m_server->start();
    });
    m_session.start();
}

} // namespace gatehouse
