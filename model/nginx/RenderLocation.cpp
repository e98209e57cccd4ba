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
    case Match::LongestPrefix:
        return {u"^~"_s};
    }
    Q_UNREACHABLE();
}

QStringList locationWords(const Route &route)
{
    const bool hasOwnModifier = !route.isRegex() && route.location.startsWith(u'^');
    QStringList words = QStringList{u"location"_s} + modifierOf(hasOwnModifier ? Match::Prefix : route.match);
    if (!route.isQuoted)
        return words + unquotedWords(route.location, route.path);
    words.append(route.location);
    if (route.losesClosingQuote)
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

void addForwardingHeaders(Directive &location, const Rendering &rendering, const Route &route)
{
    const QString module = route.isGrpc ? u"grpc_"_s : u"proxy_"_s;
    const ProxyHeaders *given = firstStepOfKind<ProxyHeaders>(route.steps);
    const ProxyHeaders own = given ? *given : ProxyHeaders();
    const auto addUnlessSet = [&](const QString &name, const QString &value, const Option &origin = {}) {
        const auto replacesIt = [&](const HttpHeader &header) {
            return header.name.compare(name, Qt::CaseInsensitive) == 0;
        };
        const bool isDisabled =
            name.startsWith("X-Forwarded-"_L1) && rendering.config().isOn(u"disable-forwarded-headers"_s);
        if (!isDisabled && std::ranges::none_of(own.set, replacesIt))
            location.add({module + u"set_header"_s, name, value}, origin);
    };
    addUnlessSet(u"Host"_s, u"$host"_s);
    addUnlessSet(u"X-Real-IP"_s, u"$remote_addr"_s);
    addUnlessSet(u"X-Forwarded-For"_s, u"$proxy_add_x_forwarded_for"_s);
    addUnlessSet(u"X-Forwarded-Host"_s, u"$host"_s);
    addUnlessSet(u"X-Forwarded-Port"_s, u"$server_port"_s);
    if (const Option asHttps = route.get(Knob::ForwardsAsHttps); asHttps.isOn() && !route.isGrpc)
        addUnlessSet(u"X-Forwarded-Proto"_s, u"https"_s, asHttps);
    else
        addUnlessSet(u"X-Forwarded-Proto"_s, u"$scheme"_s);

    for (const HttpHeader &header : own.set)
        location.add({module + u"set_header"_s, header.name, rendering.withKnownVariables(header.value)}, own.origin);
    for (const QString &name : own.hidden)
        location.add({module + u"hide_header"_s, name}, own.origin);
    for (const QString &name : own.passed)
        location.add({module + u"pass_header"_s, name}, own.origin);
    if (!own.ignored.isEmpty())
        location.add(QStringList{module + u"ignore_headers"_s} + own.ignored, own.origin);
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
        QStringList words = cases.value.simplified().split(u' ', Qt::SkipEmptyParts);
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
    } else if (route.use == Location::Use::Arm && !firstStepOfKind<Rewrite>(route.steps)) {
        if (route.isGrpc)
            location.add({u"rewrite"_s, u"^"_s, u"$request_uri"_s, u"break"_s});
        else
            target += u"$request_uri"_s;
    }
    location.add({route.isGrpc ? u"grpc_pass"_s : u"proxy_pass"_s, target}, origin);
}

void addProxy(Directive &location, Rendering &rendering, const Route &route)
{
    const QString module = route.isGrpc ? u"grpc"_s : u"proxy"_s;
    addKnob(location, route, Knob::ConnectTimeout, module + u"_connect_timeout"_s);
    addKnob(location, route, Knob::ReadTimeout, module + u"_read_timeout"_s);
    addKnob(location, route, Knob::SendTimeout, module + u"_send_timeout"_s);
    addKnob(location, route, Knob::MaxBodySize);
    addKnob(location, route, Knob::BodyBufferSize);
    if (route.isGrpc) {
        addKnob(location, route, Knob::BufferSize, u"grpc_buffer_size"_s);
        addForwardingHeaders(location, rendering, route);
    } else {
        location.add({u"proxy_http_version"_s, u"1.1"_s});
        addBuffers(location, rendering, route);
        addRetries(location, rendering, route);
        addConnectionHeaders(location, route);
        addForwardingHeaders(location, rendering, route);
        addOwnHeaders(location, route);
    }
    const auto *external = firstStepOfKind<ExternalAuth>(route.steps);
    if (std::ranges::any_of(stepsOfKind<ErrorPage>(route.steps), &ErrorPage::catchesUpstream)
        || (external && !external->signInUri.isEmpty()))
        location.add({module + u"_intercept_errors"_s, u"on"_s});
    addPass(location, rendering, route);
}

/// Access is checked only on the way to an upstream, so the answer is given as the page for an error there.
void addOwnAnswer(Directive &location, Rendering &rendering, const Answer &answer)
{
    addErrorAnswer(location, {502}, answer, rendering);
    location.add({u"error_log"_s, u"stderr"_s, u"crit"_s});
    location.add({u"proxy_pass"_s, u"http://"_s + emptyUpstream});
}

void addUse(Directive &location, const Route &route)
{
    if (route.use == Location::Use::SignIn)
        location.add({u"auth_request"_s, u"off"_s});
    else if (route.use != Location::Use::Public && route.proxies())
        location.add({u"internal"_s});
    if (route.use != Location::Use::AuthCheck)
        return;
    location.add({u"proxy_pass_request_body"_s, u"off"_s});
    location.add({u"proxy_set_header"_s, u"Content-Length"_s, u"0"_s});
}

Directive locationBlock(Rendering &rendering, const ServerBlock &server, const Route &route)
{
    Directive location = Directive::block(locationWords(route));
    location.origin = route.get(Knob::Pattern);
    location.source = route.source;
    addUse(location, route);
    if (const ApiKey *key =
            route.dispatch || route.use == Location::Use::AuthCheck ? nullptr : authRequestOf(server, &route).apiKey)
        addKeyValue(location, *key, true);
    // Addresses that a location lets in must not undo the server's stand-in for a login that cannot be checked here.
    for (const auto scheme : {Authenticate::Scheme::Token, Authenticate::Scheme::Session}) {
        const Authenticate *login = loginOf(scheme, server, &route);
        if (login && firstStepOfKind<AllowDeny>(route.steps)
            && (!rendering.options.isPlus || scheme == Authenticate::Scheme::Session))
            location.add({u"deny"_s, u"all"_s}, login->origin);
    }
    printSteps(route.steps, location, rendering);

    if (route.dispatch) {
        location.add({u"rewrite"_s, u"^"_s, defineDispatch(rendering, *route.dispatch), u"last"_s});
    } else if (route.answer) {
        addOwnAnswer(location, rendering, *route.answer);
    } else {
        const bool isHelper = route.use == Location::Use::AuthCheck || route.use == Location::Use::SignIn;
        if (const auto *cors = isHelper ? nullptr : stepInForce<Preflight>(server, &route))
            addPreflight(location, *cors, rendering);
        addProxy(location, rendering, route);
    }
    return location;
}

} // namespace

std::vector<Directive> locationBlocks(Rendering &rendering, const ServerBlock &server, const Route &route)
{
    std::vector<Directive> blocks{locationBlock(rendering, server, route)};
    for (const Route &arm : route.arms)
        blocks.push_back(locationBlock(rendering, server, arm));
    return blocks;
}

} // namespace gatehouse
