#include "Directive.h"
#include "Grammar.h"
#include "Host.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "Pod.h"
#include "Rendering.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

void addMethod(Directive &upstream, const Rendering &rendering, const Option &method)
{
    if (method.value.contains("least_time"_L1) && !rendering.options.isPlus)
        upstream.comment(Phrase::tr("%1 needs NGINX Plus.").arg(u"least_time"_s), method);
    // Here the value names the directive, so it must be a method whatever has let it through.
    else if (method.value.trimmed() != "round_robin"_L1 && accepts(Grammar::LbMethod, method.value, {.plus = true}))
        upstream.add(method.value.simplified().split(u' '), method);
}

QString addressOf(const Rendering &rendering, const Route &route, const QString &server)
{
    // "None" is a headless Service's cluster IP. NGINX refuses it either way, but this way without a lookup.
    if (server.startsWith("None:"_L1) || server.startsWith(u':'))
        return server.mid(server.indexOf(u':'));
    if (!rendering.options.standInFor)
        return server;
    return server.endsWith(":0"_L1) ? u"127.0.0.1:0"_s : rendering.options.standInFor(route, server);
}

void addServers(Directive &upstream, const Rendering &rendering, const Route &route)
{
    const Options &options = route.options;
    QStringList parameters;
    Option origin = route.usesClusterIp ? options.get(u"use-cluster-ip") : Option();
    const auto addParameter = [&](const QString &name, QStringView annotation) {
        Directive holder;
        addValue(holder, options, annotation);
        for (const Directive &value : holder.children) {
            parameters.append(name + u'=' + value.words.mid(1).join(u' '));
            origin = origin.setBy ? origin : value.origin;
        }
    };
    addParameter(u"max_fails"_s, u"max-fails");
    addParameter(u"fail_timeout"_s, u"fail-timeout");
    if (!rendering.isLegacy())
        addParameter(u"max_conns"_s, u"max-conns");
    if (rendering.options.isPlus)
        addParameter(u"slow_start"_s, u"nginx.com/slow-start");
    if (rendering.options.isPlus && route.backend->isExternal && !rendering.options.standInFor)
        parameters.append(u"resolve"_s);
    for (const QString &server : route.endpoints)
        upstream.add(QStringList{u"server"_s, addressOf(rendering, route, server)} + parameters, origin);
    if (!route.endpoints.isEmpty())
        return;
    upstream.comment(route.endpointsUnknownBecause.isEmpty()
                         ? Phrase::tr("There is no endpoint, so the answer is 502.")
                         : Phrase::tr("Its endpoints are not known, because %1.").arg(route.endpointsUnknownBecause));
    // Marked down, so that nothing that happens to listen there gets a request.
    if (!rendering.options.isPlus)
        upstream.add({u"server"_s, u"127.0.0.1:8181"_s, u"down"_s});
}

void addStickyCookie(Directive &upstream, const Rendering &rendering, const Route &route)
{
    const Option open = route.options.get(u"sticky-cookie-services");
    const Option cookies = open.setBy ? open : route.options.get(u"nginx.com/sticky-cookie-services");
    const QString parameters = parseStickyCookies(cookies.value).value(route.target.service);
    if (parameters.isEmpty())
        return;
    if (rendering.options.isPlus || rendering.isAtLeast(29, 6))
        upstream.add(QStringList{u"sticky"_s, u"cookie"_s} + parameters.simplified().split(u' '), cookies);
    else
        upstream.comment(Phrase::tr("%1 needs NGINX %2.").arg(u"sticky"_s, u"1.29.6"_s), cookies);
}

QString scaledRate(const QString &rate, int replicas)
{
    qint64 count = rate.section(u'r', 0, 0).toLongLong();
    QString unit = rate.right(3);
    if (count < replicas && unit == "r/s"_L1) {
        count *= 60;
        unit = u"r/m"_s;
    }
    return QString::number(std::max<qint64>(count / replicas, 1)) + unit;
}

} // namespace

Directive upstreamBlock(const Rendering &rendering, const Route &route)
{
    const Options &options = route.options;
    const bool isPlus = rendering.options.isPlus;
    Directive upstream = Directive::block({u"upstream"_s, plainName(route.upstream)});
    upstream.ingress = route.ingress();
    const Option zone = options.get(u"upstream-zone-size");
    const bool isZero = nginxSize(zone.value) == 0;
    if (isPlus || (!isZero && !rendering.isLegacy())) {
        const QString usual = isPlus && !rendering.isLegacy() ? u"512k"_s : u"256k"_s;
        upstream.add({u"zone"_s, upstream.words.last(), zone.value.isEmpty() || isZero ? usual : zone.value.trimmed()},
                     zone);
    }
    addMethod(upstream, rendering, options.get(u"lb-method"));
    addServers(upstream, rendering, route);
    addStickyCookie(upstream, rendering, route);
    if (options.text(u"keepalive").toLongLong() > 0)
        upstream.add({u"keepalive"_s, QString::number(options.text(u"keepalive").toLongLong())},
                     options.get(u"keepalive"));
    const Option queue = options.get(u"nginx.com/health-checks-mandatory-queue");
    if (isPlus && route.healthCheck && options.isOn(u"nginx.com/health-checks-mandatory")
        && queue.value.toLongLong() > 0)
        upstream.add({u"queue"_s, queue.value, u"timeout=%1s"_s.arg(route.healthCheck->timeout)}, queue);
    return upstream;
}

std::optional<Directive> rateZone(const Rendering &rendering, const Options &options)
{
    const Option rate = options.get(u"limit-req-rate");
    if (rate.value.isEmpty())
        return std::nullopt;
    const auto &controller = rendering.analysis.settings.selected;
    const int replicas = controller && options.isOn(u"limit-req-scale") ? controller->replicas : 1;
    const ObjectKey &key = options.own->key();
    const QString zone = u"zone=%1/%2:%3"_s.arg(plainName(key.namespaceName), plainName(key.name),
                                                options.text(u"limit-req-zone-size").trimmed());
    return Directive{.words = {u"limit_req_zone"_s, options.text(u"limit-req-key"), zone,
                               u"rate="_s + scaledRate(rate.value, replicas)},
                     .origin = rate,
                     .ingress = key};
}

std::optional<Directive> healthCheckBlock(const Rendering &rendering, const Route &route)
{
    if (!route.healthCheck || !rendering.options.isPlus)
        return std::nullopt;
    const Probe &probe = *route.healthCheck;
    const QString upstream = plainName(route.upstream);
    Directive location = Directive::block({u"location"_s, u"@hc-"_s + upstream});
    location.ingress = route.ingress();
    for (const HttpHeader &header : probe.headers)
        location.add({u"proxy_set_header"_s, header.name, header.value});
    for (const QString &phase : {u"connect"_s, u"read"_s, u"send"_s})
        location.add({u"proxy_%1_timeout"_s.arg(phase), u"%1s"_s.arg(probe.timeout)});
    location.add({u"proxy_pass"_s, (probe.scheme == "https"_L1 ? u"https://"_s : u"http://"_s) + upstream});
    QStringList check{u"health_check"_s, u"uri="_s + probe.path, u"interval=%1s"_s.arg(probe.period),
                      u"fails=%1"_s.arg(probe.failures), u"passes=%1"_s.arg(probe.successes)};
    if (route.options.isOn(u"nginx.com/health-checks-mandatory"))
        check.append(u"mandatory"_s);
    location.add(check, route.options.get(u"nginx.com/health-checks"));
    return location;
}

} // namespace gatehouse
