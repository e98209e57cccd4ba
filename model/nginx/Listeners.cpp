#include "Listeners.h"

namespace gatehouse {

Listeners::Listeners(const Analysis &analysis, int port)
{
    m_isTls = port == analysis.settings.text(u"default-https-listener-port").toInt();
    m_isDefaultPort = m_isTls || port == analysis.settings.text(u"default-http-listener-port").toInt();
    for (const ConfigFile &file : analysis.files) {
        for (const Host &server : file.servers) {
            const bool speaksTls = server.tlsPorts.contains(port);
            if (file.fate != ConfigFile::Fate::Loaded || (!speaksTls && !server.plainPorts.contains(port)))
                continue;
            m_servers.append(&server);
            m_isTls = m_isTls || speaksTls;
        }
    }
    for (const Host &host : analysis.hosts) {
        if (!host.options.own && (port == 443 || (port == 80 && host.owner.kind == Kind::VirtualServer)))
            m_servers.append(&host);
    }
}

const Host *Listeners::serverFor(const QString &name) const
{
    const Host *wildcard = nullptr;
    const Host *fallback = m_isDefaultPort ? nullptr : m_servers.value(0);
    for (const Host *server : m_servers) {
        if (server->name.isEmpty())
            fallback = server;
        else if (server->name == name)
            return server;
        else if (server->name.startsWith(u'*') && name.endsWith(QStringView(server->name).mid(1))
                 && (!wildcard || server->name.size() > wildcard->name.size()))
            wildcard = server;
    }
    return wildcard ? wildcard : fallback;
}

} // namespace gatehouse
