#include "Analysis.h"
#include "Annotations.h"
#include "Directive.h"
#include "Grammar.h"
#include "Host.h"
#include "NginxSyntax.h"
#include "Options.h"
#include "Phrase.h"
#include "Render.h"
#include "Rendering.h"

#include <QSet>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

void addListeners(Directive &server, const Rendering &rendering, const QList<int> &ports, QStringList parameters,
                  const Option &origin)
{
    if (rendering.analysis.config->isOn(u"proxy-protocol"_s))
        parameters.append(u"proxy_protocol"_s);
    for (const int port : ports) {
        const QString number = QString::number(port);
        QStringList addresses{number};
        if (rendering.options.listenerFor && port <= 65535)
            addresses = {rendering.options.listenerFor(port)};
        else if (!rendering.isLegacy() && !rendering.analysis.settings.isOn(u"disable-ipv6"))
            addresses.append(u"[::]:"_s + number);
        for (const QString &address : std::as_const(addresses))
            server.add(QStringList{u"listen"_s, address} + parameters, origin);
    }
}

void addTls(Directive &server, Rendering &rendering, const Tls &tls, const QList<int> &ports, QStringList parameters,
            const Option &origin)
{
    const bool hasHttp2 = rendering.analysis.config->isOn(u"http2"_s);
    parameters.append(u"ssl"_s);
    if (hasHttp2 && !rendering.isAtLeast(25, 1))
        parameters.append(u"http2"_s);
    addListeners(server, rendering, ports, parameters, origin);
    if (hasHttp2 && rendering.isAtLeast(25, 1))
        server.add({u"http2"_s, u"on"_s}, rendering.configKey(u"http2"_s));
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

void addServerTokens(Directive &server, const Rendering &rendering, const Options &options)
{
    const Option tokens = options.get(u"server-tokens");
    const bool isText = rendering.options.isPlus && !parseBool(tokens.value);
    server.add({u"server_tokens"_s, isText ? asNginxReads(tokens.value) : onOrOff(tokens.value)}, tokens);
}

void addIf(Directive &server, const QString &variable, const QString &value, const QStringList &action,
           const Option &origin)
{
    Directive test = Directive::block({u"if"_s, u'(' + variable, u"="_s, value + u')'});
    test.origin = origin;
    test.add(action);
    server.add(std::move(test));
}

void addHsts(Directive &server, const Rendering &rendering, const Host &host)
{
    const Options &options = host.options;
    const Option hsts = options.get(u"hsts");
    const bool isBehindProxy = options.isOn(u"hsts-behind-proxy");
    if (!options.isOn(u"hsts") || (host.tlsPorts.isEmpty() && (!isBehindProxy || rendering.isLegacy())))
        return;
    const QString header = u"Strict-Transport-Security"_s;
    const QString value = u"max-age=%1; "_s.arg(options.text(u"hsts-max-age").toLongLong())
                          + (options.isOn(u"hsts-include-subdomains") ? u"includeSubDomains; preload"_s : u"preload"_s);
    server.add({u"proxy_hide_header"_s, header}, hsts);
    server.add({u"set"_s, u"$hsts"_s, QString()});
    addIf(server, isBehindProxy ? u"$http_x_forwarded_proto"_s : u"$scheme"_s, u"https"_s,
          {u"set"_s, u"$hsts"_s, value}, hsts);
    server.add({u"add_header"_s, header, u"$hsts"_s, u"always"_s}, hsts);
}

void addRedirects(Directive &server, const Host &host)
{
    const Options &options = host.options;
    const QString status = options.text(u"http-redirect-code");
    const Option toTls = options.sslRedirect();
    if (!host.tlsPorts.isEmpty() && !host.plainPorts.isEmpty() && parseBool(toTls.value) == true)
        addIf(server, u"$scheme"_s, u"http"_s,
              {u"return"_s, status, u"https://$host:%1$request_uri"_s.arg(host.tlsPorts.first())}, toTls);
    if (options.isOn(u"redirect-to-https"))
        addIf(server, u"$http_x_forwarded_proto"_s, u"http"_s, {u"return"_s, status, u"https://$host$request_uri"_s},
              options.get(u"redirect-to-https"));
}

void addAppProtect(Directive &server, Rendering &rendering, const Options &options)
{
    for (const AnnotationSpec &spec : annotationTable()) {
        const bool isOutOfReach = spec.name.startsWith("appprotect"_L1) || spec.name.startsWith("nsm."_L1);
        const Option option = isOutOfReach ? options.get(spec) : Option();
        if (option.setBy && spec.grammar == Grammar::Bool && spec.name.startsWith("appprotect"_L1)
            && rendering.options.isPlus)
            addValue(server, options, spec.name);
        else if (option.setBy)
            server.comment(Phrase::tr("Gatehouse does not render %1.").arg(spec.directive), option);
        const bool isOn =
            spec.grammar == Grammar::Bool ? parseBool(option.value) == true : spec.name.contains("dos"_L1);
        if (option.setBy && isOn && !spec.name.contains("-log"_L1) && !rendering.options.isPlus)
            rendering.failClosed(
                server,
                Phrase::tr("%1 of %2 cannot be applied here and may keep clients out, so its hosts get 403.")
                    .arg(option.key, option.setBy->toString()),
                option);
    }
}

void addFallback(Directive &server, const Rendering &rendering, bool returnsForTheRest)
{
    if (rendering.analysis.settings.isOn(u"health-status")) {
        Directive &health = server.add(Directive::block({u"location"_s, u"="_s, u"/nginx-health"_s}));
        health.add({u"default_type"_s, u"text/plain"_s});
        health.add({u"return"_s, u"200"_s, u"healthy\n"_s});
    }
    if (!returnsForTheRest)
        return;
    const Option answer = rendering.isLegacy() ? Option() : rendering.configKey(u"default-server-return"_s);
    const auto parsed = parseSnippet(u"return %1;"_s.arg(answer.value.isEmpty() ? u"404"_s : answer.value));
    server.add(Directive::block({u"location"_s, u"/"_s}))
        .add(parsed && parsed->size() == 1 ? parsed->first().words : QStringList{u"return"_s, answer.value}, answer);
}

} // namespace

Directive serverBlock(Rendering &rendering, const Host &host)
{
    const Options &options = host.options;
    const QStringList parameters = host.name.isEmpty() ? QStringList{u"default_server"_s} : QStringList();
    Directive server = Directive::block({u"server"_s});
    server.ingress = host.owner.key;
    server.add({u"server_name"_s, host.name.isEmpty() ? u"_"_s : host.name});
    addListeners(server, rendering, host.plainPorts, parameters, options.get(u"listen-ports"));
    if (!host.tlsPorts.isEmpty()) {
        addTls(server, rendering, host.tls, host.tlsPorts, parameters, options.get(u"listen-ports-ssl"));
        if (host.tls.state != TlsState::HandshakeRejected)
            addValue(server, options, u"ssl-ciphers");
        if (options.isOn(u"ssl-prefer-server-ciphers"))
            addValue(server, options, u"ssl-prefer-server-ciphers");
    }
    addPortInRedirects(server, rendering, host.plainPorts + host.tlsPorts);
    addServerTokens(server, rendering, options);
    for (const QStringView name : {QStringView(u"proxy-hide-headers"), QStringView(u"proxy-pass-headers")}) {
        for (const QString &header : listItems(options.text(name)))
            server.add({annotationNamed(name).directive, header}, options.get(name));
    }
    addAppProtect(server, rendering, options);
    rendering.addOwnDirectives(server, options);
    addHsts(server, rendering, host);
    addPolicy(server, host.policy, options);
    addRedirects(server, host);
    rendering.addSnippet(server, options.get(u"server-snippets"));
    if (const Option root = options.get(u"app-root"); root.setBy)
        addIf(server, u"$uri"_s, u"/"_s, {u"return"_s, u"302"_s, u"$scheme://$http_host"_s + root.value}, root);

    QSet<QString> checked;
    for (const Route &route : host.routes)
        server.add(locationBlock(rendering, host, route));
    for (const Route &route : host.routes) {
        if (auto check = healthCheckBlock(rendering, route); check && !checked.contains(route.upstream))
            server.add(std::move(*check));
        checked.insert(route.upstream);
    }
    if (host.name.isEmpty())
        addFallback(server, rendering, host.hasFallbackReturn);
    return server;
}

Directive defaultServerBlock(Rendering &rendering)
{
    const Analysis &analysis = rendering.analysis;
    const QStringList parameters{u"default_server"_s};
    Directive server = Directive::block({u"server"_s});
    server.add({u"server_name"_s, u"_"_s});
    addListeners(server, rendering, {analysis.settings.text(u"default-http-listener-port").toInt()}, parameters, {});
    addTls(server, rendering, analysis.defaultTls, {analysis.settings.text(u"default-https-listener-port").toInt()},
           parameters, {});
    addPortInRedirects(server, rendering, {80, 443});
    addServerTokens(server, rendering, {.config = analysis.config});
    if (analysis.config->isOn(u"default-server-access-log-off"_s))
        server.add({u"access_log"_s, u"off"_s}, rendering.configKey(u"default-server-access-log-off"_s));
    addFallback(server, rendering, true);
    return server;
}

} // namespace gatehouse
