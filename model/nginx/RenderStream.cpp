#include "Directive.h"
#include "Rendering.h"
#include "Steps.h"
#include "Transport.h"

#include <QList>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

using Protocol = StreamServer::Protocol;

QString socketOf(const Transport &transport)
{
    return u"unix:%1.sock"_s.arg(Rendering::digestOf(transport.fileName()));
}

void addListeners(Directive &server, Rendering &rendering, const Transport &transport)
{
    if (transport.protocol == Protocol::TlsPassthrough) {
        server.add({u"listen"_s, socketOf(transport), u"proxy_protocol"_s});
        return;
    }
    const bool endsTls = transport.tls.state != TlsState::None;
    for (const QString &address : listenAddresses(rendering, transport.port, transport.addresses)) {
        Directive &listen = server.add({u"listen"_s, address});
        if (endsTls)
            listen.words.append(u"ssl"_s);
        if (transport.protocol == Protocol::Udp)
            listen.words.append(u"udp"_s);
    }
    if (!transport.host.isEmpty() && rendering.isAtLeast(25, 5))
        server.add({u"server_name"_s, transport.host});
    if (!endsTls)
        return;
    const QString path = rendering.keyFile(KeyFile::Type::Tls, transport.tls.secret);
    server.add({u"ssl_certificate"_s, path});
    server.add({u"ssl_certificate_key"_s, path});
}

/// Why this NGINX cannot serve it. `ports` are those that earlier ones have taken.
Phrase whyLeftOut(const Rendering &rendering, const Transport &transport, QSet<int> &ports)
{
    const RenderOptions::Stream &stream = rendering.options.stream;
    if (!stream.isAvailable)
        return Phrase::tr("this NGINX has no stream module");
    const bool hasSnippet = transport.serverSnippet.setBy || transport.streamSnippet.setBy;
    if (rendering.options.failsClosed
        && ((hasSnippet && !rendering.options.includesSnippets) || firstStepOfKind<Doubt>(transport.route.steps)))
        return Phrase::tr("something that is not rendered may keep clients out");
    if (transport.protocol == Protocol::TlsPassthrough)
        return stream.readsServerName ? Phrase() : Phrase::tr("this NGINX has no ssl_preread module");
    if (transport.tls.state != TlsState::None && !stream.endsTls)
        return Phrase::tr("this NGINX cannot end TLS in a stream");
    const int port = transport.protocol == Protocol::Udp ? -transport.port : transport.port;
    if (ports.contains(port) && !rendering.isAtLeast(25, 5))
        return Phrase::tr("only NGINX 1.25.5 and later tell servers on one port apart");
    ports.insert(port);
    return {};
}

void addPassthrough(Directive &stream, const Rendering &rendering, const QList<const Transport *> &transports)
{
    Directive &targets =
        stream.add(Directive::block({u"map"_s, u"$ssl_preread_server_name"_s, u"$passthrough_target"_s}));
    targets.add({u"default"_s, passthroughSocket});
    for (const Transport *transport : transports)
        targets.add({mapKey(transport->host), socketOf(*transport)});

    Directive &server = stream.add(Directive::block({u"server"_s}));
    const QStringList parameters =
        rendering.config().isOn(u"proxy-protocol"_s) ? QStringList{u"proxy_protocol"_s} : QStringList();
    for (const QString &address : listenAddresses(rendering, rendering.globals().httpsPort))
        server.add(QStringList{u"listen"_s, address} + parameters);
    server.add({u"ssl_preread"_s, u"on"_s});
    server.add({u"proxy_protocol"_s, u"on"_s});
    server.add({u"proxy_pass"_s, u"$passthrough_target"_s});
}

} // namespace

Directive streamFile(Rendering &rendering, const Transport &transport)
{
    Directive file;
    file.comment(transport.owner.toString());
    file.add(upstreamBlock(rendering, transport.route));
    if (rendering.options.includesSnippets)
        print(Snippet{transport.streamSnippet}, file, rendering);

    Directive server = Directive::block({u"server"_s});
    server.source = transport.owner;
    addListeners(server, rendering, transport);
    if (rendering.options.includesSnippets)
        print(Snippet{transport.serverSnippet}, server, rendering);
    for (QStringList words : transport.settings) {
        words.first().prepend("proxy_"_L1);
        server.add(words);
    }
    server.add({u"proxy_pass"_s, plainName(transport.route.upstream)});
    if (const Shared<Probe> &probe = transport.route.healthCheck; probe && rendering.options.isPlus)
        server.add({u"health_check"_s, u"interval=%1s"_s.arg(probe->period), u"fails=%1"_s.arg(probe->failures),
                    u"passes=%1"_s.arg(probe->successes)});
    file.add(std::move(server));
    return file;
}

std::optional<Directive> streamBlock(Rendering &rendering)
{
    QList<const Transport *> transports;
    rendering.routing.transportRows.forEach([&](const Transport &transport) {
        if ((!transport.refusal || rendering.options.includesFailed)
            && !rendering.options.setAside.contains(transport.owner))
            transports.append(&transport);
    });
    std::ranges::sort(transports, std::less(), &Transport::fileName);

    Directive stream = Directive::block({u"stream"_s});
    QList<const Transport *> passedThrough;
    QSet<int> ports;
    for (const Transport *transport : std::as_const(transports)) {
        if (const Phrase why = whyLeftOut(rendering, *transport, ports); !why.isEmpty()) {
            rendering.omissions.append(Phrase::tr("%1 is left out, because %2.").arg(transport->owner.toString(), why));
            continue;
        }
        std::ranges::move(streamFile(rendering, *transport).children, std::back_inserter(stream.children));
        if (transport->protocol == Protocol::TlsPassthrough)
            passedThrough.append(transport);
    }
    rendering.passesTlsThrough = !passedThrough.isEmpty();
    if (rendering.passesTlsThrough)
        addPassthrough(stream, rendering, passedThrough);
    return stream.children.empty() ? std::nullopt : std::optional(stream);
}

} // namespace gatehouse
