#include "Render.h"

#include "Backend.h"
#include "CredentialFinder.h"
#include "Grammar.h"
#include "Masking.h"
#include "Names.h"
#include "Option.h"
#include "Pointees.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QHash>

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

/// The upstreams of some routes and their arms, each once for each source.
void addUpstreams(Directive &file, const Rendering &rendering, const QList<const Route *> &routes)
{
    QList<const Route *> ends;
    for (const Route *route : routes) {
        ends.append(route);
        for (const Route &arm : route->arms)
            ends.append(&arm);
    }
    ends.removeIf([](const Route *end) { return !end->proxies(); });
    const auto identity = [](const Route *route) { return std::tie(route->upstream, route->source); };
    std::ranges::stable_sort(ends,
                             [&](const Route *one, const Route *other) { return identity(one) < identity(other); });
    for (qsizetype at = 0; at < ends.size(); ++at) {
        if (at == 0 || identity(ends[at]) != identity(ends[at - 1]))
            file.add(upstreamBlock(rendering, *ends[at]));
    }
}

Directive fileOf(Rendering &rendering, const Pointees<const Host *> &servers)
{
    Directive file{.source = servers.first().owner};
    file.comment(servers.first().owner.toString());
    rendering.fileName = servers.first().owner.toString();
    QList<const Route *> routes;
    Directive blocks = Directive::block({u"http"_s});
    for (const Host &host : servers) {
        routes += host.routes.pointers();
        for (const Route &helper : host.helperRoutes)
            routes.append(&helper);

        print(Snippet{host.fileSnippet}, blocks, rendering);
        if (host.plainPorts.isEmpty() && host.tlsPorts.isEmpty())
            blocks.comment(Phrase::tr("%1 has only gRPC paths and no TLS, so it has no listener.").arg(host.name));
        else
            blocks.add(serverBlock(rendering, host));
    }
    addUpstreams(file, rendering, routes);
    rendering.addDefinitions(file);
    std::ranges::move(blocks.children, std::back_inserter(file.children));
    return file;
}

void addClientAddresses(Directive &http, const Rendering &rendering)
{
    static const WholePattern numeric(uR"([\d./]+|[\da-fA-F.]*:[\da-fA-F:./]*)"_s);
    const Option trusted = rendering.config().get(u"set-real-ip-from"_s);
    for (const QString &range : listItems(trusted.value)) {
        const bool isAddress = numeric.matches(range) && (range.contains(u':') || range.count(u'.') == 3);
        if (isAddress || !rendering.options.standInFor)
            http.add({u"set_real_ip_from"_s, range}, trusted);
    }
    if (const Option header = rendering.config().get(u"real-ip-header"_s); !header.value.isEmpty())
        http.add({u"real_ip_header"_s, header.value}, header);
    if (const Option recursive = rendering.config().get(u"real-ip-recursive"_s); recursive.setBy)
        http.add({u"real_ip_recursive"_s, onOrOff(recursive.value)}, recursive);
}

void addResolver(Directive &http, const Rendering &rendering)
{
    const Option addresses = rendering.config().get(u"resolver-addresses"_s);
    if (!addresses.setBy || !rendering.options.isPlus || rendering.options.standInFor)
        return;
    QStringList words = QStringList{u"resolver"_s} + listItems(addresses.value);
    if (const QString valid = rendering.config().get(u"resolver-valid"_s).value; !valid.isEmpty())
        words.append(u"valid="_s + valid);
    if (parseBool(rendering.config().get(u"resolver-ipv6"_s).value) == false)
        words.append(u"ipv6=off"_s);
    http.add(words, addresses);
    if (const Option timeout = rendering.config().get(u"resolver-timeout"_s); timeout.setBy)
        http.add({u"resolver_timeout"_s, timeout.value}, timeout);
}

void addTuning(Directive &http, const Rendering &rendering)
{
    const bool isLonger = rendering.globals().keepsClientsLonger;
    const QList<std::pair<QString, QString>> keys{{u"server-names-hash-bucket-size"_s, u"256"_s},
                                                  {u"server-names-hash-max-size"_s, u"1024"_s},
                                                  {u"map-hash-bucket-size"_s, u"256"_s},
                                                  {u"map-hash-max-size"_s, u"2048"_s},
                                                  {u"variables-hash-bucket-size"_s, u"256"_s},
                                                  {u"variables-hash-max-size"_s, u"1024"_s},
                                                  {u"keepalive-timeout"_s, isLonger ? u"75s"_s : u"65s"_s},
                                                  {u"keepalive-requests"_s, isLonger ? u"1000"_s : u"100"_s},
                                                  {u"client-body-buffer-size"_s, {}},
                                                  {u"ssl-protocols"_s, {}},
                                                  {u"ssl-ciphers"_s, {}}};
    for (const auto &[key, fallback] : keys) {
        if (const Option option = rendering.config().get(key, fallback); !option.value.trimmed().isEmpty())
            http.add(QStringList{QString(key).replace(u'-', u'_')} + option.value.simplified().split(u' '), option);
    }
    if (const Option prefer = rendering.config().get(u"ssl-prefer-server-ciphers"_s); prefer.setBy)
        http.add({u"ssl_prefer_server_ciphers"_s, onOrOff(prefer.value)}, prefer);
    addResponseHeaders(http, rendering.config().get(u"add-header"_s));
}

Directive httpBlock(Rendering &rendering)
{
    Directive http = Directive::block({u"http"_s});
    for (const QString &module : u"client_body proxy fastcgi uwsgi scgi"_s.split(u' '))
        http.add({module + u"_temp_path"_s, u"temp-"_s + module});
    if (const QStringList &format = rendering.options.logFormat; format.isEmpty()) {
        http.add({u"access_log"_s, u"off"_s});
    } else {
        http.add(QStringList{u"log_format"_s, u"main"_s} + format);
        http.add({u"access_log"_s, u"/dev/stdout"_s, u"main"_s});
    }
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
    for (const QString &name : u"resource_name resource_namespace resource_type service api_key"_s.split(u' '))
        http.add(Directive::block({u"map"_s, u"$host"_s, u'$' + name})).add({u"default"_s, QString()});
    http.add(Directive::block({u"map"_s, u"$request_uri"_s, u"$request_uri_no_args"_s}))
        .add({u"~^(?P<raw_path>[^?]*)"_s, u"$raw_path"_s});

    Directive &empty = http.add(Directive::block({u"upstream"_s, emptyUpstream}));
    empty.add({u"server"_s, u"127.0.0.1:8181"_s, u"down"_s});
    print(Snippet{rendering.config().get(u"http-snippets"_s)}, http, rendering);
    if (rendering.globals().hasCustomTemplate)
        rendering.failClosed(
            http,
            Phrase::tr("The controller has a custom template, which may keep clients out, so every request gets 403."),
            {});
    for (const Directive &extra : rendering.options.extras)
        http.add(extra);
    return http;
}

Directive mainContext(Rendering &rendering, const std::optional<Directive> &stream)
{
    Directive main;
    main.comment(Phrase::tr("Written by Gatehouse: what the NGINX Ingress Controller makes of this cluster."));
    if (rendering.config().hasCustomTemplate())
        main.comment(Phrase::tr("That is what the standard templates would do, but this controller has a custom one."));
    for (const Host &host : rendering.routing.hosts) {
        if (!host.isModelled)
            main.comment(Phrase::tr("The host %1 is held by %2, of which the snapshot kept no routes.")
                             .arg(host.name, host.owner.toString()));
    }
    for (const Phrase &omission : std::as_const(rendering.omissions))
        main.comment(omission);
    if (stream && !rendering.options.stream.moduleFile.isEmpty())
        main.add({u"load_module"_s, rendering.options.stream.moduleFile});
    if (!rendering.options.workerAccount.isEmpty())
        main.add(QStringList{u"user"_s} + rendering.options.workerAccount);
    main.add({u"worker_processes"_s, u"auto"_s});
    main.add({u"pid"_s, u"nginx.pid"_s});
    main.add(QStringList{u"error_log"_s, u"stderr"_s}
             + (rendering.options.logFormat.isEmpty() ? QStringList() : QStringList{u"notice"_s}));
    // This context decides nothing about a request, so nothing needs closing where its snippet is not run.
    if (const Option snippet = rendering.config().get(u"main-snippets"_s); rendering.options.includesSnippets)
        print(Snippet{snippet}, main, rendering);
    main.add(Directive::block({u"events"_s})).add({u"worker_connections"_s, u"1024"_s});
    if (stream)
        main.add(*stream);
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
    else if (name == "map"_L1 && namesCredential(node.words[1].section(u'_', 1)))
        node.children.front().words.first() = hiddenMark;
    else if (name == "health_check"_L1)
        node.words[1] = maskedUrl(node.words[1]);
    else if (takingUrls.contains(name))
        std::ranges::transform(node.words, node.words.begin(), maskedUrl);
    node.origin.value.clear();
    for (Directive &child : node.children)
        maskCredentials(child);
}

} // namespace

void RenderOptions::listenOn(const QString &address, const Globals &globals, int httpPort, int httpsPort)
{
    const QHash<int, int> moved{{globals.httpPort, httpPort}, {globals.httpsPort, httpsPort}};
    listenerFor = [=](int port) { return joinHostPort(address, moved.value(port) > 0 ? moved[port] : port); };
}

bool isRendered(const ConfigFile &file, const RenderOptions &options)
{
    const bool isWanted =
        file.fate == ConfigFile::Fate::Loaded || (file.fate == ConfigFile::Fate::Refused && options.includesFailed);
    return isWanted && !options.setAside.contains(file.owner);
}

Configuration render(const Routing &routing, const RenderOptions &options)
{
    Rendering rendering{routing, options};
    const std::optional<Directive> stream = streamBlock(rendering);
    Directive main = mainContext(rendering, stream);
    Directive http = httpBlock(rendering);
    const auto files = routing.filesInOrder();
    const auto takesDefault = [&](const ConfigFile &file) {
        return isRendered(file, options) && std::ranges::any_of(file.servers, &QString::isEmpty, &ServerId::name);
    };
    if (std::ranges::none_of(files, takesDefault))
        http.add(defaultServerBlock(rendering));

    Configuration configuration{{{u"nginx.conf"_s}}};
    QList<ConfigLine> inlined;
    for (const ConfigFile &file : files) {
        if (!isRendered(file, options))
            continue;
        const QList<ConfigLine> lines = printLines(fileOf(rendering, routing.serversOf(file)));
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
    configuration.closures = rendering.closures + rendering.omissions;
    return configuration;
}

QList<ConfigLine> renderPart(const Routing &routing, const Host &host, const Route *route)
{
    const RenderOptions options = RenderOptions::likeController(routing);
    Rendering rendering{routing, options};
    Directive part;
    if (route) {
        addUpstreams(part, rendering, {route});
        const std::vector<Directive> blocks = locationBlocks(rendering, host, *route);
        rendering.addDefinitions(part);
        std::ranges::copy(blocks, std::back_inserter(part.children));
        std::ranges::copy(std::as_const(rendering.serverExtras), std::back_inserter(part.children));
        if (auto check = healthCheckBlock(rendering, *route))
            part.add(std::move(*check));
    } else if (host.tuning) {
        part = fileOf(rendering, Pointees<const Host *>({&host}));
    }
    maskCredentials(part);
    return printLines(part);
}

QList<ConfigLine> renderPart(const Routing &routing, const Transport &transport)
{
    const RenderOptions options = RenderOptions::likeController(routing);
    Rendering rendering{routing, options};
    Directive part = streamFile(rendering, transport);
    maskCredentials(part);
    return printLines(part);
}

} // namespace gatehouse
