#include "Directive.h"
#include "Grammar.h"
#include "NginxSyntax.h"
#include "Option.h"
#include "Phrase.h"
#include "Pod.h"
#include "Rendering.h"
#include "Route.h"
#include "Tuning.h"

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
    else if (method.value.trimmed() == "random least_conn"_L1)
        upstream.add({u"random"_s, u"two"_s, u"least_conn"_s}, method);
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
    QStringList parameters;
    Option origin = route.usesClusterIp ? route.get(Knob::ClusterIp) : Option();
    for (const Knob knob : {Knob::MaxFails, Knob::FailTimeout, Knob::MaxConnections, Knob::SlowStart}) {
        const Option option = route.get(knob);
        if (option.value.isEmpty() || (knob == Knob::SlowStart && !rendering.options.isPlus))
            continue;
        parameters.append(specOf(knob).directive + u'=' + wordsOf(knob, option.value).join(u' '));
        if (!origin.setBy)
            origin = option;
    }
    if (rendering.options.isPlus && route.backend->isExternal && !rendering.options.standInFor)
        parameters.append(u"resolve"_s);
    for (const QString &server : route.endpoints)
        upstream.add(QStringList{u"server"_s, addressOf(rendering, route, server)} + parameters, origin);
    for (const QString &server : route.backups)
        upstream.add({u"server"_s, addressOf(rendering, route, server), u"backup"_s});
    if (!route.endpoints.isEmpty())
        return;
    upstream.comment(route.unlistedBecause().isEmpty()
                         ? Phrase::tr("There is no endpoint, so the answer is 502.")
                         : Phrase::tr("Its endpoints are not known, because %1.").arg(route.unlistedBecause()));
    // Marked down, so that nothing that happens to listen there gets a request.
    if (!rendering.options.isPlus)
        upstream.add({u"server"_s, u"127.0.0.1:8181"_s, u"down"_s});
}

void addStickyCookie(Directive &upstream, const Rendering &rendering, const Route &route)
{
    const Option cookies = route.get(Knob::StickyCookie);
    if (cookies.value.isEmpty())
        return;
    if (rendering.options.isPlus || rendering.isAtLeast(29, 6))
        upstream.add(QStringList{u"sticky"_s, u"cookie"_s} + cookies.value.simplified().split(u' '), cookies);
    else
        upstream.comment(Phrase::tr("%1 needs NGINX %2.").arg(u"sticky"_s, u"1.29.6"_s), cookies);
}

void addZone(Directive &upstream, const Rendering &rendering, const Route &route)
{
    const Option zone = route.get(Knob::ZoneSize);
    const bool isZero = nginxSize(zone.value) == 0;
    const bool isPlus = rendering.options.isPlus;
    const QString &usual = isPlus ? rendering.globals().plusZoneSize : rendering.globals().zoneSize;
    // NGINX Plus cannot do without one.
    if (usual.isEmpty() || (isZero && !isPlus))
        return;
    const QString size = zone.value.isEmpty() || isZero ? usual : zone.value.trimmed();
    upstream.add({u"zone"_s, upstream.words.last(), size}, zone);
}

} // namespace

Directive upstreamBlock(const Rendering &rendering, const Route &route)
{
    Directive upstream = Directive::block({u"upstream"_s, plainName(route.upstream)});
    upstream.source = route.source;
    addZone(upstream, rendering, route);
    addMethod(upstream, rendering, route.get(Knob::Method));
    addServers(upstream, rendering, route);
    addStickyCookie(upstream, rendering, route);
    if (const Option ntlm = route.get(Knob::Ntlm); rendering.options.isPlus && ntlm.isOn())
        upstream.add({u"ntlm"_s}, ntlm);
    if (const Option keepalive = route.get(Knob::Keepalive); keepalive.value.toLongLong() > 0)
        upstream.add({u"keepalive"_s, QString::number(keepalive.value.toLongLong())}, keepalive);
    if (const Option timeout = route.get(Knob::QueueTimeout); rendering.options.isPlus && !timeout.value.isEmpty()) {
        upstream.add({u"queue"_s, route.get(Knob::Queue).value, u"timeout="_s + timeout.value}, route.get(Knob::Queue));
        return upstream;
    }
    const bool waitsForCheck =
        rendering.options.isPlus && route.healthCheck && route.get(Knob::MandatoryHealthCheck).isOn();
    if (const Option queue = route.get(Knob::Queue); waitsForCheck && queue.value.toLongLong() > 0)
        upstream.add({u"queue"_s, queue.value, u"timeout=%1s"_s.arg(route.healthCheck->timeout)}, queue);
    return upstream;
}

std::optional<Directive> healthCheckBlock(Rendering &rendering, const Route &route)
{
    if (!route.healthCheck || !rendering.options.isPlus)
        return std::nullopt;
    const Probe &probe = *route.healthCheck;
    const QString upstream = plainName(route.upstream);
    Directive location = Directive::block({u"location"_s, u"@hc-"_s + upstream});
    location.source = route.source;
    for (const HttpHeader &header : probe.headers)
        location.add({u"proxy_set_header"_s, header.name, header.value});
    for (const QString &phase : {u"connect"_s, u"read"_s, u"send"_s})
        location.add({u"proxy_%1_timeout"_s.arg(phase), u"%1s"_s.arg(probe.timeout)});
    location.add({u"proxy_pass"_s, (probe.scheme == "https"_L1 ? u"https://"_s : u"http://"_s) + upstream});
    QStringList check{u"health_check"_s, u"uri="_s + probe.path, u"interval=%1s"_s.arg(probe.period),
                      u"fails=%1"_s.arg(probe.failures), u"passes=%1"_s.arg(probe.successes)};
    if (route.declared && probe.port.number != 0)
        check.append(u"port=%1"_s.arg(probe.port.number));
    if (probe.type == Probe::Type::Grpc)
        check[1] = u"type=grpc"_s;
    if (route.declared && !route.declared->healthyStatuses.isEmpty()) {
        Directive match = Directive::block({u"match"_s, upstream + u"_match"_s});
        match.add(QStringList{u"status"_s} + route.declared->healthyStatuses.split(u' '));
        rendering.definitions.insert(match.words.last(), match);
        check.append(u"match="_s + match.words.last());
    }
    if (route.get(Knob::MandatoryHealthCheck).isOn())
        check.append(u"mandatory"_s);
    location.add(check, route.get(Knob::HealthCheck));
    return location;
}

} // namespace gatehouse
