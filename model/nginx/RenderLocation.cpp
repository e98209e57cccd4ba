#include "Directive.h"
#include "Host.h"
#include "Ingress.h"
#include "NginxSyntax.h"
#include "Options.h"
#include "Rendering.h"
#include "Tr.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace gatehouse {
namespace {

/// The controller writes some paths without quotes, and NGINX then trips over them. Ours falls apart into words
/// at the same place, so NGINX refuses it too, but no part of it becomes a directive.
QStringList asUnquoted(const QString &text)
{
    const qsizetype at = indexOfWordBreak(text);
    return at < 0 ? QStringList{text} : QStringList{text.left(at), text.mid(at)};
}

QStringList locationWords(const Route &route)
{
    static const QList<QStringList> modifiers{{}, {u"="_s}, {u"~"_s}, {u"~*"_s}};
    const QStringList head = QStringList{u"location"_s} + modifiers[static_cast<int>(route.match)];
    if (!route.options.get(u"path-regex").setBy)
        return head + (indexOfWordBreak(route.path) < 0 ? QStringList{route.location} : asUnquoted(route.path));
    return head
           + (swallowsClosingQuote(route.path) ? QStringList{route.location, u"\""_s} : QStringList{route.location});
}

void addRewrite(Directive &location, const Route &route)
{
    if (route.rewritePattern.isEmpty())
        return;
    const Option target = route.options.get(u"rewrite-target");
    QStringList words{u"rewrite"_s};
    if (route.pathType == PathType::Exact)
        words.append(u"="_s);
    words += indexOfWordBreak(route.path) < 0 ? QStringList{route.rewritePattern} : asUnquoted(route.path);
    location.add(words << target.value << u"break"_s, target);
}

void addRateLimit(Directive &location, const Route &route)
{
    const Options &options = route.options;
    const Option rate = options.get(u"limit-req-rate");
    if (rate.value.isEmpty() || route.isDefaultBackend)
        return;
    QStringList words{u"limit_req"_s,
                      u"zone=%1/%2"_s.arg(plainName(route.ingress().namespaceName), plainName(route.ingress().name))};
    if (const qint64 burst = options.text(u"limit-req-burst").toLongLong(); burst != 0)
        words.append(u"burst=%1"_s.arg(burst));
    if (options.isOn(u"limit-req-no-delay"))
        words.append(u"nodelay"_s);
    else if (const qint64 delay = options.text(u"limit-req-delay").toLongLong(); delay != 0)
        words.append(u"delay=%1"_s.arg(delay));
    location.add(words, rate);
    if (options.isOn(u"limit-req-dry-run"))
        addValue(location, options, u"limit-req-dry-run");
    addValue(location, options, u"limit-req-log-level");
    location.add({u"limit_req_status"_s, QString::number(options.text(u"limit-req-reject-code").toLongLong())},
                 options.get(u"limit-req-reject-code"));
}

/// With -enable-directive-autoadjust, sizes that do not fit together are moved to the nearest that do.
void addAdjustedBuffers(Directive &location, const Options &options)
{
    const QStringList buffers = options.text(u"proxy-buffers").simplified().split(u' ', Qt::SkipEmptyParts);
    const qint64 count = std::clamp<qint64>(buffers.value(0, u"8"_s).toLongLong(), 2, 1024);
    const qint64 first = nginxSize(options.text(u"proxy-buffer-size")).value_or(4096);
    qint64 each = std::max<qint64>(nginxSize(buffers.value(1)).value_or(4096), 1);
    each = each * (count - 1) < first ? first : each;
    const qint64 largest = std::max(each, first);
    const qint64 busy = std::clamp(nginxSize(options.text(u"proxy-busy-buffers-size")).value_or(2 * largest), largest,
                                   each * (count - 1));
    location.add({u"proxy_buffers"_s, QString::number(count), QString::number(each)}, options.get(u"proxy-buffers"));
    location.add({u"proxy_buffer_size"_s, QString::number(first)}, options.get(u"proxy-buffer-size"));
    location.add({u"proxy_busy_buffers_size"_s, QString::number(busy)}, options.get(u"proxy-busy-buffers-size"));
}

void addBuffers(Directive &location, const Rendering &rendering, const Options &options)
{
    constexpr std::array<QStringView, 3> sizes{u"proxy-buffers", u"proxy-buffer-size", u"proxy-busy-buffers-size"};
    addValue(location, options, u"proxy-buffering");
    const bool hasSizes = std::ranges::any_of(sizes, [&](QStringView name) { return !options.text(name).isEmpty(); });
    if (hasSizes && rendering.analysis.settings.isOn(u"enable-directive-autoadjust")) {
        addAdjustedBuffers(location, options);
    } else {
        for (const QStringView name : sizes)
            addValue(location, options, name);
    }
    addValue(location, options, u"proxy-max-temp-file-size");
}

void addRequestHeaders(Directive &location, const Host &host, const Route &route)
{
    const QString directive = route.isGrpc ? u"grpc_set_header"_s : u"proxy_set_header"_s;
    if (!route.isGrpc && route.options.lists(u"websocket-services", route.target.service)) {
        location.add({directive, u"Upgrade"_s, u"$http_upgrade"_s}, route.options.get(u"websocket-services"));
        location.add({directive, u"Connection"_s, u"$connection_upgrade"_s}, route.options.get(u"websocket-services"));
    } else if (!route.isGrpc && route.options.text(u"keepalive").toLongLong() > 0) {
        location.add({directive, u"Connection"_s, QString()}, route.options.get(u"keepalive"));
    }
    location.add({directive, u"Host"_s, u"$host"_s});
    location.add({directive, u"X-Real-IP"_s, u"$remote_addr"_s});
    location.add({directive, u"X-Forwarded-For"_s, u"$proxy_add_x_forwarded_for"_s});
    location.add({directive, u"X-Forwarded-Host"_s, u"$host"_s});
    location.add({directive, u"X-Forwarded-Port"_s, u"$server_port"_s});
    if (host.options.isOn(u"redirect-to-https") && !route.isGrpc)
        location.add({directive, u"X-Forwarded-Proto"_s, u"https"_s}, host.options.get(u"redirect-to-https"));
    else
        location.add({directive, u"X-Forwarded-Proto"_s, u"$scheme"_s});

    QStringList taken;
    const Option ofMaster = route.options.master ? host.options.get(u"proxy-set-headers") : Option();
    for (const Option &headers : {route.options.get(u"proxy-set-headers"), ofMaster}) {
        const QStringList earlier = taken;
        for (const QString &item : listItems(route.isGrpc ? QString() : headers.value)) {
            const QString name = item.section(u':', 0, 0).trimmed();
            const QString value = item.contains(u':') ? asNginxReads(item.section(u':', 1).trimmed())
                                                      : u"$http_"_s + name.toLower().replace(u'-', u'_');
            if (!earlier.contains(name, Qt::CaseInsensitive))
                location.add({directive, name, value}, headers);
            taken.append(name);
        }
    }
}

void addRetries(Directive &location, const Rendering &rendering, const Options &options)
{
    if (const Option cases = options.get(u"proxy-next-upstream"); cases.setBy) {
        QStringList words = cases.value.simplified().split(u' ');
        if (!rendering.options.isPlus)
            words.removeAll("denied"_L1);
        if (!words.isEmpty())
            location.add(QStringList{u"proxy_next_upstream"_s} + words, cases);
    }
    addValue(location, options, u"proxy-next-upstream-timeout");
    addValue(location, options, u"proxy-next-upstream-tries");
}

void addPass(Directive &location, const Rendering &rendering, const Route &route)
{
    const Options &options = route.options;
    const bool isSecure = options.lists(u"ssl-services", route.target.service) && !rendering.options.standInFor;
    const bool keepsPrefix = route.rewritePrefix && !(route.isGrpc && rendering.analysis.settings.plus);
    const QString target = (route.isGrpc ? u"grpc"_s : u"http"_s) + (isSecure ? u"s://"_s : u"://"_s)
                           + plainName(route.upstream) + (keepsPrefix ? *route.rewritePrefix : QString());
    const Option origin = keepsPrefix    ? options.get(u"rewrites")
                          : route.isGrpc ? options.get(u"grpc-services")
                          : isSecure     ? options.get(u"ssl-services")
                                         : Option();
    location.add({route.isGrpc ? u"grpc_pass"_s : u"proxy_pass"_s, target}, origin);
}

} // namespace

Directive locationBlock(Rendering &rendering, const Host &host, const Route &route)
{
    const Options &options = route.options;
    Directive location = Directive::block(locationWords(route));
    location.origin = options.get(u"path-regex");
    location.ingress = route.ingress();
    addPolicy(location, route.policy, options);
    addRewrite(location, route);
    rendering.addSnippet(location, options.get(u"location-snippets"));
    if (options.master)
        rendering.addOwnDirectives(location, options);
    addRateLimit(location, route);

    const QString module = route.isGrpc ? u"grpc"_s : u"proxy"_s;
    addValue(location, options, u"proxy-connect-timeout", module + u"_connect_timeout"_s);
    addValue(location, options, u"proxy-read-timeout", module + u"_read_timeout"_s);
    if (!rendering.isLegacy())
        addValue(location, options, u"proxy-send-timeout", module + u"_send_timeout"_s);
    addValue(location, options, u"client-max-body-size");
    addValue(location, options, u"client-body-buffer-size");
    if (route.isGrpc) {
        addValue(location, options, u"proxy-buffer-size", u"grpc_buffer_size"_s);
    } else {
        location.add({u"proxy_http_version"_s, u"1.1"_s});
        addBuffers(location, rendering, options);
        addRetries(location, rendering, options);
    }
    addRequestHeaders(location, host, route);
    addPass(location, rendering, route);
    return location;
}

} // namespace gatehouse
