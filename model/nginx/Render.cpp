#include "Render.h"

#include "Grammar.h"
#include "Masking.h"
#include "Names.h"
#include "Options.h"
#include "Rendering.h"

#include <QHash>

#include <algorithm>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

/// The upstreams and rate zones of some routes, each once for each Ingress.
void addUpstreams(Directive &file, const Rendering &rendering, QList<const Route *> routes)
{
    const auto identity = [](const Route *route) { return std::tie(route->upstream, route->ingress()); };
    std::ranges::stable_sort(routes,
                             [&](const Route *one, const Route *other) { return identity(one) < identity(other); });
    QMap<ObjectKey, Directive> zones;
    for (qsizetype at = 0; at < routes.size(); ++at) {
        if (at == 0 || identity(routes[at]) != identity(routes[at - 1]))
            file.add(upstreamBlock(rendering, *routes[at]));
        if (const auto zone = rateZone(rendering, routes[at]->options))
            zones.insert(routes[at]->ingress(), *zone);
    }
    for (const Directive &zone : std::as_const(zones))
        file.add(zone);
}

Directive fileOf(Rendering &rendering, const QList<Host> &servers)
{
    Directive file{.ingress = servers.first().owner.key};
    file.comment(servers.first().owner.toString());
    QList<const Route *> routes;
    for (const Host &host : servers) {
        for (const Route &route : host.routes)
            routes.append(&route);
    }
    addUpstreams(file, rendering, routes);
    for (const Host &host : servers) {
        if (host.plainPorts.isEmpty() && host.tlsPorts.isEmpty())
            file.comment(Phrase::tr("%1 has only gRPC paths and no TLS, so it has no listener.").arg(host.name));
        else
            file.add(serverBlock(rendering, host));
    }
    return file;
}

void addClientAddresses(Directive &http, const Rendering &rendering)
{
    static const WholePattern numeric(uR"([\d./]+|[\da-fA-F.]*:[\da-fA-F:./]*)"_s);
    const Option trusted = rendering.configKey(u"set-real-ip-from"_s);
    for (const QString &range : listItems(trusted.value)) {
        const bool isAddress = numeric.matches(range) && (range.contains(u':') || range.count(u'.') == 3);
        if (isAddress || !rendering.options.standInFor)
            http.add({u"set_real_ip_from"_s, range}, trusted);
    }
    if (const Option header = rendering.configKey(u"real-ip-header"_s); !header.value.isEmpty())
        http.add({u"real_ip_header"_s, header.value}, header);
    if (const Option recursive = rendering.configKey(u"real-ip-recursive"_s); recursive.setBy)
        http.add({u"real_ip_recursive"_s, onOrOff(recursive.value)}, recursive);
}

void addResolver(Directive &http, const Rendering &rendering)
{
    const Option addresses = rendering.configKey(u"resolver-addresses"_s);
    if (!addresses.setBy || !rendering.options.isPlus || rendering.options.standInFor)
        return;
    QStringList words = QStringList{u"resolver"_s} + listItems(addresses.value);
    if (const QString valid = rendering.configKey(u"resolver-valid"_s).value; !valid.isEmpty())
        words.append(u"valid="_s + valid);
    if (parseBool(rendering.configKey(u"resolver-ipv6"_s).value) == false)
        words.append(u"ipv6=off"_s);
    http.add(words, addresses);
    if (const Option timeout = rendering.configKey(u"resolver-timeout"_s); timeout.setBy)
        http.add({u"resolver_timeout"_s, timeout.value}, timeout);
}

void addTuning(Directive &http, const Rendering &rendering)
{
    static const QList<std::pair<QString, QString>> keys{{u"server-names-hash-bucket-size"_s, u"256"_s},
                                                         {u"server-names-hash-max-size"_s, u"1024"_s},
                                                         {u"keepalive-timeout"_s, u"75s"_s},
                                                         {u"keepalive-requests"_s, u"1000"_s},
                                                         {u"client-body-buffer-size"_s, {}},
                                                         {u"ssl-protocols"_s, {}},
                                                         {u"ssl-ciphers"_s, {}}};
    for (const auto &[key, fallback] : keys) {
        if (const Option option = rendering.configKey(key, fallback); !option.value.trimmed().isEmpty())
            http.add(QStringList{QString(key).replace(u'-', u'_')} + option.value.simplified().split(u' '), option);
    }
    if (const Option prefer = rendering.configKey(u"ssl-prefer-server-ciphers"_s); prefer.setBy)
        http.add({u"ssl_prefer_server_ciphers"_s, onOrOff(prefer.value)}, prefer);
    addResponseHeaders(http, rendering.configKey(u"add-header"_s));
}

Directive httpBlock(Rendering &rendering)
{
    Directive http = Directive::block({u"http"_s});
    for (const QString &module : u"client_body proxy fastcgi uwsgi scgi"_s.split(u' '))
        http.add({module + u"_temp_path"_s, u"temp-"_s + module});
    http.add({u"access_log"_s, u"off"_s});
    http.comment(Phrase::tr("No file is ever served, so what no location takes gets 404."));
    http.add({u"root"_s, u"/dev/null"_s});
    http.add({u"log_not_found"_s, u"off"_s});
    addTuning(http, rendering);
    addClientAddresses(http, rendering);
    addResolver(http, rendering);
    Directive &upgrade = http.add(Directive::block({u"map"_s, u"$http_upgrade"_s, u"$connection_upgrade"_s}));
    upgrade.add({u"default"_s, u"upgrade"_s});
    upgrade.add({QString(), u"close"_s});
    // The controller defines these for its log, and annotations and snippets may use them.
    for (const QString &name : u"resource_name resource_namespace resource_type service"_s.split(u' '))
        http.add(Directive::block({u"map"_s, u"$host"_s, u'$' + name})).add({u"default"_s, QString()});
    rendering.addSnippet(http, rendering.configKey(u"http-snippets"_s));
    const auto &controller = rendering.analysis.settings.selected;
    if (rendering.analysis.config->hasCustomTemplate() || (controller && controller->hasCustomTemplate))
        rendering.failClosed(
            http,
            Phrase::tr("The controller has a custom template, which may keep clients out, so every request gets 403."),
            {});
    for (const Directive &extra : rendering.options.extras)
        http.add(extra);
    return http;
}

Directive mainContext(Rendering &rendering)
{
    Directive main;
    main.comment(Phrase::tr("Written by Gatehouse: what the NGINX Ingress Controller makes of this cluster."));
    if (rendering.analysis.config->hasCustomTemplate())
        main.comment(Phrase::tr("That is what the standard templates would do, but this controller has a custom one."));
    for (const Host &host : rendering.analysis.hosts) {
        if (!host.options.own)
            main.comment(Phrase::tr("The host %1 is held by %2, whose routes Gatehouse does not model.")
                             .arg(host.name, host.owner.toString()));
    }
    if (!rendering.options.workerAccount.isEmpty())
        main.add(QStringList{u"user"_s} + rendering.options.workerAccount);
    main.add({u"worker_processes"_s, u"auto"_s});
    main.add({u"pid"_s, u"nginx.pid"_s});
    main.add({u"error_log"_s, u"stderr"_s});
    // This context decides nothing about a request, so nothing needs closing where its snippet is not run.
    if (const Option snippet = rendering.configKey(u"main-snippets"_s); rendering.options.includesSnippets)
        rendering.addSnippet(main, snippet);
    main.add(Directive::block({u"events"_s})).add({u"worker_connections"_s, u"1024"_s});
    return main;
}

void maskCredentials(Directive &node)
{
    static const QStringList takingUrls = u"rewrite proxy_pass proxy_redirect error_page return"_s.split(u' ');
    const QString name = node.words.value(0);
    if (node.form == Directive::Form::Snippet)
        node.words = {maskedValue(node.origin.key, name)};
    else if (node.words.size() > 2 && (name.endsWith("_set_header"_L1) || name == "add_header"_L1))
        node.words[2] = maskedHeader(node.words[1], node.words[2]);
    else if (name == "health_check"_L1)
        node.words[1] = maskedUrl(node.words[1]);
    else if (takingUrls.contains(name))
        std::ranges::transform(node.words, node.words.begin(), maskedUrl);
    node.origin.value.clear();
    for (Directive &child : node.children)
        maskCredentials(child);
}

} // namespace

void RenderOptions::listenOn(const QString &address, const ControllerSettings &settings, int httpPort, int httpsPort)
{
    const QHash<int, int> moved{{settings.text(u"default-http-listener-port").toInt(), httpPort},
                                {settings.text(u"default-https-listener-port").toInt(), httpsPort}};
    listenerFor = [=](int port) { return joinHostPort(address, moved.value(port) > 0 ? moved[port] : port); };
}

bool isRendered(const ConfigFile &file, const RenderOptions &options)
{
    const bool isWanted =
        file.fate == ConfigFile::Fate::Loaded || (file.fate == ConfigFile::Fate::Refused && options.includesFailed);
    return isWanted && !options.setAside.contains(file.owner->key());
}

Configuration render(const Analysis &analysis, const RenderOptions &options)
{
    Rendering rendering{analysis, options};
    Directive main = mainContext(rendering);
    Directive http = httpBlock(rendering);
    const auto takesDefault = [&](const ConfigFile &file) {
        return isRendered(file, options) && std::ranges::any_of(file.servers, &QString::isEmpty, &Host::name);
    };
    if (std::ranges::none_of(analysis.files, takesDefault))
        http.add(defaultServerBlock(rendering));

    Configuration configuration{{{u"nginx.conf"_s}}};
    QList<ConfigLine> inlined;
    for (const ConfigFile &file : analysis.files) {
        if (!isRendered(file, options))
            continue;
        const QList<ConfigLine> lines = printLines(fileOf(rendering, file.servers));
        if (options.layout == RenderOptions::Layout::OneFile) {
            inlined += lines;
        } else {
            // Named one by one: the order decides between servers, and a pattern would sort by the locale.
            configuration.files.append({u"conf.d/"_s + fileNameFor(file.name), lines});
            http.add({u"include"_s, configuration.files.last().path});
        }
    }
    main.add(std::move(http));
    QList<ConfigLine> &lines = configuration.files.first().lines = printLines(main);
    const ConfigLine closing = lines.takeLast();
    lines << inlined << closing;
    configuration.keys = rendering.keys;
    configuration.closures = rendering.closures;
    return configuration;
}

QList<ConfigLine> renderPart(const Analysis &analysis, const Host &host, const Route *route)
{
    const RenderOptions options = RenderOptions::likeController(analysis);
    Rendering rendering{analysis, options};
    Directive part;
    if (route) {
        addUpstreams(part, rendering, {route});
        part.add(locationBlock(rendering, host, *route));
        if (auto check = healthCheckBlock(rendering, *route))
            part.add(std::move(*check));
    } else if (host.options.own) {
        part = fileOf(rendering, {host});
    }
    maskCredentials(part);
    return printLines(part);
}

} // namespace gatehouse
