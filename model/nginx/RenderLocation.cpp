#include "Directive.h"
#include "NginxSyntax.h"
#include "Option.h"
#include "Rendering.h"
#include "Route.h"
#include "Steps.h"
#include "Tr.h"
#include "Tuning.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace gatehouse {
namespace {

QStringList modifierOf(Match match)
{
    switch (match) {
    case Match::Prefix:
        return {};
    case Match::Exact:
        return {u"="_s};
    case Match::Regex:
        return {u"~"_s};
    case Match::CaselessRegex:
        return {u"~*"_s};
    }
    Q_UNREACHABLE();
}

QStringList locationWords(const Route &route)
{
    QStringList words = QStringList{u"location"_s} + modifierOf(route.match);
    if (!route.isQuoted)
        return words + unquotedWords(route.location, route.path);
    words.append(route.location);
    if (swallowsClosingQuote(route.path))
        words.append(u"\""_s);
    return words;
}

void addKnob(Directive &location, const Route &route, Knob knob, const QString &directive = {})
{
    addValue(location, knob, route.get(knob), directive);
}

/// Sizes that do not fit together are moved to the nearest that do.
void addAdjustedBuffers(Directive &location, const Route &route)
{
    const QStringList buffers = route.get(Knob::Buffers).value.simplified().split(u' ', Qt::SkipEmptyParts);
    const qint64 count = std::clamp<qint64>(buffers.value(0, u"8"_s).toLongLong(), 2, 1024);
    const qint64 first = nginxSize(route.get(Knob::BufferSize).value).value_or(4096);
    qint64 each = std::max<qint64>(nginxSize(buffers.value(1)).value_or(4096), 1);
    each = each * (count - 1) < first ? first : each;
    const qint64 largest = std::max(each, first);
    const qint64 busy = std::clamp(nginxSize(route.get(Knob::BusyBuffersSize).value).value_or(2 * largest), largest,
                                   each * (count - 1));
    location.add({u"proxy_buffers"_s, QString::number(count), QString::number(each)}, route.get(Knob::Buffers));
    location.add({u"proxy_buffer_size"_s, QString::number(first)}, route.get(Knob::BufferSize));
    location.add({u"proxy_busy_buffers_size"_s, QString::number(busy)}, route.get(Knob::BusyBuffersSize));
}

void addBuffers(Directive &location, const Rendering &rendering, const Route &route)
{
    constexpr std::array sizes{Knob::Buffers, Knob::BufferSize, Knob::BusyBuffersSize};
    addKnob(location, route, Knob::Buffering);
    const bool hasSizes = std::ranges::any_of(sizes, [&](Knob size) { return !route.get(size).value.isEmpty(); });
    if (hasSizes && rendering.globals().adjustsBuffers) {
        addAdjustedBuffers(location, route);
    } else {
        for (const Knob size : sizes)
            addKnob(location, route, size);
    }
    addKnob(location, route, Knob::MaxTempFileSize);
}

void addConnectionHeaders(Directive &location, const Route &route)
{
    const QString directive = u"proxy_set_header"_s;
    if (const Option webSockets = route.get(Knob::WebSockets); webSockets.setBy) {
        location.add({directive, u"Upgrade"_s, u"$http_upgrade"_s}, webSockets);
        location.add({directive, u"Connection"_s, u"$connection_upgrade"_s}, webSockets);
    } else if (const Option keepalive = route.get(Knob::Keepalive); keepalive.value.toLongLong() > 0) {
        location.add({directive, u"Connection"_s, QString()}, keepalive);
    }
}

void addForwardingHeaders(Directive &location, const Route &route)
{
    const QString directive = route.isGrpc ? u"grpc_set_header"_s : u"proxy_set_header"_s;
    location.add({directive, u"Host"_s, u"$host"_s});
    location.add({directive, u"X-Real-IP"_s, u"$remote_addr"_s});
    location.add({directive, u"X-Forwarded-For"_s, u"$proxy_add_x_forwarded_for"_s});
    location.add({directive, u"X-Forwarded-Host"_s, u"$host"_s});
    location.add({directive, u"X-Forwarded-Port"_s, u"$server_port"_s});
    if (const Option asHttps = route.get(Knob::ForwardsAsHttps); asHttps.isOn() && !route.isGrpc)
        location.add({directive, u"X-Forwarded-Proto"_s, u"https"_s}, asHttps);
    else
        location.add({directive, u"X-Forwarded-Proto"_s, u"$scheme"_s});
}

void addOwnHeaders(Directive &location, const Route &route)
{
    QStringList taken;
    for (const Knob knob : {Knob::RequestHeaders, Knob::ServerRequestHeaders}) {
        const Option headers = route.get(knob);
        const QStringList earlier = taken;
        for (const QString &item : listItems(headers.value)) {
            const QString name = item.section(u':', 0, 0).trimmed();
            const QString value = item.contains(u':') ? asNginxReads(item.section(u':', 1).trimmed())
                                                      : u"$http_"_s + name.toLower().replace(u'-', u'_');
            if (!earlier.contains(name, Qt::CaseInsensitive))
                location.add({u"proxy_set_header"_s, name, value}, headers);
            taken.append(name);
        }
    }
}

void addRetries(Directive &location, const Rendering &rendering, const Route &route)
{
    if (const Option cases = route.get(Knob::NextUpstream); cases.setBy) {
        QStringList words = cases.value.simplified().split(u' ');
        if (!rendering.options.isPlus)
            words.removeAll("denied"_L1);
        if (!words.isEmpty())
            location.add(QStringList{u"proxy_next_upstream"_s} + words, cases);
    }
    addKnob(location, route, Knob::NextUpstreamTimeout);
    addKnob(location, route, Knob::NextUpstreamTries);
}

void addPass(Directive &location, const Rendering &rendering, const Route &route)
{
    const Option tls = rendering.options.standInFor ? Option() : route.get(Knob::UpstreamTls);
    const QString protocol = route.isGrpc ? u"grpc"_s : u"http"_s;
    QString target = protocol + (tls.setBy ? u"s://"_s : u"://"_s) + plainName(route.upstream);
    Option origin = route.isGrpc ? route.get(Knob::Grpc) : tls;
    if (route.rewritePrefix && !(route.isGrpc && rendering.globals().isPlus)) {
        target += *route.rewritePrefix;
        origin = route.get(Knob::PassedPrefix);
    }
    location.add({route.isGrpc ? u"grpc_pass"_s : u"proxy_pass"_s, target}, origin);
}

} // namespace

Directive locationBlock(Rendering &rendering, const Route &route)
{
    Directive location = Directive::block(locationWords(route));
    location.origin = route.get(Knob::Pattern);
    location.ingress = route.source.key;
    printSteps(route.steps, location, rendering);

    const QString module = route.isGrpc ? u"grpc"_s : u"proxy"_s;
    addKnob(location, route, Knob::ConnectTimeout, module + u"_connect_timeout"_s);
    addKnob(location, route, Knob::ReadTimeout, module + u"_read_timeout"_s);
    addKnob(location, route, Knob::SendTimeout, module + u"_send_timeout"_s);
    addKnob(location, route, Knob::MaxBodySize);
    addKnob(location, route, Knob::BodyBufferSize);
    if (route.isGrpc) {
        addKnob(location, route, Knob::BufferSize, u"grpc_buffer_size"_s);
        addForwardingHeaders(location, route);
    } else {
        location.add({u"proxy_http_version"_s, u"1.1"_s});
        addBuffers(location, rendering, route);
        addRetries(location, rendering, route);
        addConnectionHeaders(location, route);
        addForwardingHeaders(location, route);
        addOwnHeaders(location, route);
    }
    addPass(location, rendering, route);
    return location;
}

} // namespace gatehouse
