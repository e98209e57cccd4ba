#include "Directive.h"
#include "Globals.h"
#include "Grammar.h"
#include "Host.h"
#include "NginxSyntax.h"
#include "Option.h"
#include "Phrase.h"
#include "Render.h"
#include "Rendering.h"
#include "Route.h"
#include "Steps.h"
#include "Tuning.h"

#include <QSet>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse {
namespace {

void addListeners(Directive &server, const Rendering &rendering, const QList<int> &ports, QStringList parameters,
                  const Option &origin, const ServerBlock *host)
{
    const bool isTls = parameters.contains("ssl"_L1);
    const bool comesBySocket = isTls && rendering.passesTlsThrough;
    if (comesBySocket || rendering.config().isOn(u"proxy-protocol"_s))
        parameters.append(u"proxy_protocol"_s);
    if (comesBySocket) {
        server.add(QStringList{u"listen"_s, passthroughSocket} + parameters);
        server.add({u"set_real_ip_from"_s, u"unix:"_s});
        server.add({u"real_ip_header"_s, u"proxy_protocol"_s});
        return;
    }
    for (const int port : ports) {
        for (const QString &address :
             listenAddresses(rendering, port, host ? host->boundTo.value({port, isTls}) : ListenAddresses()))
            server.add(QStringList{u"listen"_s, address} + parameters, origin);
    }
}

void addTls(Directive &server, Rendering &rendering, const Tls &tls, const QList<int> &ports, QStringList parameters,
            const Option &origin, const ServerBlock *host)
{
    const bool hasHttp2 = rendering.config().isOn(u"http2"_s);
    parameters.append(u"ssl"_s);
    if (hasHttp2 && !rendering.isAtLeast(25, 1))
        parameters.append(u"http2"_s);
    addListeners(server, rendering, ports, parameters, origin, host);
    if (hasHttp2 && rendering.isAtLeast(25, 1))
        server.add({u"http2"_s, u"on"_s}, rendering.config().get(u"http2"_s));
    if (tls.state == TlsState::HandshakeRejected) {
        server.comment(Phrase::tr("There is no usable certificate."));
        server.add({u"ssl_reject_handshake"_s, u"on"_s});
        return;
    }
    if (tls.state == TlsState::Unknown)
        server.comment(Phrase::tr("It is not known whether the controller has a usable certificate; this assumes so."));
    const QString path = rendering.keyFile(KeyFile::Type::Tls, tls.secret);
    server.add({u"ssl_certificate"_s, path});
    server.add({u"ssl_certificate_key"_s, path});
}

/// On a moved port, NGINX's own redirects should still read as they do on the usual one.
void addPortInRedirects(Directive &server, const Rendering &rendering, const QList<int> &ports)
{
    const auto isMoved = [&](int port) {
        return (port == 80 || port == 443) && !rendering.options.listenerFor(port).endsWith(u":%1"_s.arg(port));
    };
    if (rendering.options.listenerFor && std::ranges::all_of(ports, isMoved))
        server.add({u"port_in_redirect"_s, u"off"_s});
}

void addServerTokens(Directive &server, const Rendering &rendering, const Option &tokens)
{
    const bool isText = rendering.options.isPlus && !parseBool(tokens.value);
    server.add({u"server_tokens"_s, isText ? asNginxReads(tokens.value) : onOrOff(tokens.value)}, tokens);
}

void addForEachItem(Directive &server, const QString &directive, const Option &list)
{
    for (const QString &item : listItems(list.value))
        server.add({directive, item}, list);
}

void addFallback(Directive &server, const Rendering &rendering, bool returnsForTheRest)
{
    if (rendering.globals().answersHealthCheck) {
        const QStringList modifier = rendering.globals().hasExactHealthPath ? QStringList{u"="_s} : QStringList();
        Directive &health =
            server.add(Directive::block(QStringList{u"location"_s} + modifier + QStringList{u"/nginx-health"_s}));
        health.add({u"default_type"_s, u"text/plain"_s});
        health.add({u"return"_s, u"200"_s, u"healthy\n"_s});
    }
    if (!returnsForTheRest)
        return;
    const Option &answer = rendering.globals().defaultAnswer;
    const auto parsed = parseSnippet(u"return %1;"_s.arg(answer.value));
    const bool isOneDirective = parsed && parsed->size() == 1;
    Directive &rest = server.add(Directive::block({u"location"_s, u"/"_s}));
    rest.add(isOneDirective ? parsed->first().words : QStringList{u"return"_s, answer.value}, answer);
}

void addLocations(Directive &server, Rendering &rendering, const Host &host)
{
    QList<const Route *> routes = host.routes.pointers();
    for (const Route &helper : host.helperRoutes) {
        if (helper.use != Location::Use::Spare)
            routes.append(&helper);
    }
    for (const Route *route : std::as_const(routes))
        std::ranges::move(locationBlocks(rendering, host, *route), std::back_inserter(server.children));

    QSet<QString> checked;
    for (const Route *route : std::as_const(routes)) {
        for (const Route *end : route->proxyingEnds()) {
            if (auto check = healthCheckBlock(rendering, *end); check && !checked.contains(end->upstream))
                server.add(std::move(*check));
            checked.insert(end->upstream);
        }
    }
    for (const Directive &extra : std::as_const(rendering.serverExtras))
        server.add(extra);
    rendering.serverExtras.clear();
}

} // namespace

Directive serverBlock(Rendering &rendering, const Host &host)
{
    const QStringList parameters = host.name.isEmpty() ? QStringList{u"default_server"_s} : QStringList();
    Directive server = Directive::block({u"server"_s});
    server.source = host.owner;
    server.add({u"server_name"_s, host.name.isEmpty() ? u"_"_s : host.name});
    addListeners(server, rendering, host.plainPorts, parameters, host.get(Knob::PlainPorts), &host);
    if (!host.tlsPorts.isEmpty()) {
        addTls(server, rendering, host.tls, host.tlsPorts, parameters, host.get(Knob::TlsPorts), &host);
        if (host.tls.state != TlsState::HandshakeRejected)
            addValue(server, Knob::Ciphers, host.get(Knob::Ciphers));
        if (const Option prefers = host.get(Knob::PreferServerCiphers); prefers.isOn())
            addValue(server, Knob::PreferServerCiphers, prefers);
    }
    addPortInRedirects(server, rendering, host.plainPorts + host.tlsPorts);
    addServerTokens(server, rendering, host.get(Knob::ServerTokens));
    addForEachItem(server, u"proxy_hide_header"_s, host.get(Knob::HiddenHeaders));
    addForEachItem(server, u"proxy_pass_header"_s, host.get(Knob::PassedHeaders));
    if (const Option gunzip = host.get(Knob::Gunzip); gunzip.setBy)
        server.add({u"gunzip"_s, u"on"_s}, gunzip);
    printSteps(host.steps, server, rendering);
    if (const auto *key = firstStepOfKind<ApiKey>(host.steps))
        addKeyValue(server, *key, false);
    addLocations(server, rendering, host);
    if (host.name.isEmpty())
        addFallback(server, rendering, host.hasFallbackReturn);
    return server;
}

Directive defaultServerBlock(Rendering &rendering)
{
    const Globals &globals = rendering.globals();
    const QStringList parameters{u"default_server"_s};
    Directive server = Directive::block({u"server"_s});
    server.add({u"server_name"_s, u"_"_s});
    addListeners(server, rendering, {globals.httpPort}, parameters, {}, nullptr);
    addTls(server, rendering, rendering.routing.defaultTls, {globals.httpsPort}, parameters, {}, nullptr);
    addPortInRedirects(server, rendering, {80, 443});
    addServerTokens(server, rendering, globals.serverTokens);
    if (rendering.config().isOn(u"default-server-access-log-off"_s))
        server.add({u"access_log"_s, u"off"_s}, rendering.config().get(u"default-server-access-log-off"_s));
    addFallback(server, rendering, true);
    return server;
}

} // namespace gatehouse
