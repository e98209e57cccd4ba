#include "Transport.h"

#include "Tr.h"

#include <QString>

namespace gatehouse {

QString StreamServer::fileName() const
{
    return u"ts_%1_%2.conf"_s.arg(owner.key.namespaceName, owner.key.name);
}

QString StreamServer::label() const
{
    const QString transport = protocol == Protocol::TlsPassthrough ? u"TLS"_s : nameOf(protocol);
    return u"%1 %2:%3"_s.arg(transport, host, QString::number(port));
}

QString nameOf(StreamServer::Protocol protocol)
{
    switch (protocol) {
    case StreamServer::Protocol::Tcp:
        return u"TCP"_s;
    case StreamServer::Protocol::Udp:
        return u"UDP"_s;
    case StreamServer::Protocol::TlsPassthrough:
        return u"TLS_PASSTHROUGH"_s;
    }
    Q_UNREACHABLE();
}

} // namespace gatehouse
