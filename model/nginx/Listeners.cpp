#include "Listeners.h"

#include "Kind.h"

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
            add(server);
            m_isTls = m_isTls || speaksTls;
        }
    }
    for (const Host &host : analysis.hosts) {
        if (!host.options.own && (port == 443 || (port == 80 && host.owner.kind == Kind::VirtualServer)))
            add(host);
    }
}

void Listeners::add(const Host &server)
{
    if (!m_first)
        m_first = &server;
    if (!m_servers.contains(server.name))
        m_servers.insert(server.name, &server);
}

const Host *Listeners::serverFor(const QString &name) const
{
    if (const Host *named = m_servers.value(name))
        return named;
    for (qsizetype dot = name.indexOf(u'.'); dot >= 0; dot = name.indexOf(u'.', dot + 1)) {
        if (const Host *wildcard = m_servers.value(u'*' + name.mid(dot)))
            return wildcard;
    }
    return m_servers.value(QString(), m_isDefaultPort ? nullptr : m_first);
}

} // namespace gatehouse
