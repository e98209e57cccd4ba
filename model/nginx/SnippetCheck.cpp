#include "LoadCheck.h"
#include "Names.h"
#include "NginxSyntax.h"
#include "Option.h"
#include "Tuning.h"

#include <QSet>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

/// NGINX takes each of these once in a block.
bool isSingleDirective(const QString &name)
{
    static const WholePattern names(
        u"(proxy|grpc)_((connect|read|send)_timeout|buffer_size|pass|next_upstream_(timeout|tries)|intercept_errors)|"
        "proxy_(http_version|buffering|request_buffering|buffers|busy_buffers_size|max_temp_file_size|pass_request_headers)|"
        "client_(max_body_size|body_buffer_size|body_timeout)|send_timeout|server_tokens|gzip|expires|root|default_type"_s);
    return names.matches(name);
}

bool belongsToHttpBlock(const QString &name)
{
    static const WholePattern names(
        u"map|geo|split_clients|upstream|server|log_format|limit_(req|conn)_zone|proxy_cache_path"_s);
    return names.matches(name);
}

std::optional<Phrase> checkDirectives(const QList<Step> &steps, QSet<QString> written, bool isServer)
{
    const QSet<QString> ofController = written;
    for (const Snippet *snippet : stepsOfKind<Snippet>(steps)) {
        const QString field = snippet->text.key.section(u'/', -1);
        for (const SnippetDirective &directive :
             parseSnippet(snippet->text.value).value_or(QList<SnippetDirective>())) {
            const QString &name = directive.words.first();
            if (belongsToHttpBlock(name) || (isServer && name == "proxy_pass"_L1))
                return Phrase::tr("%1 has the directive %2, which is not allowed there").arg(field, name);
            if (ofController.contains(name))
                return Phrase::tr("%1 repeats the directive %2, which the controller writes itself").arg(field, name);
            if (written.contains(name))
                return Phrase::tr("%1 has the directive %2 twice").arg(field, name);
            if (isSingleDirective(name))
                written.insert(name);
        }
    }
    return std::nullopt;
}

/// Those of the single directives that the controller writes into it.
QSet<QString> directivesWrittenIn(const Location &location)
{
    if (!location.proxies())
        return {};
    const QString module = location.isGrpc ? u"grpc_"_s : u"proxy_"_s;
    QSet<QString> written{module + u"pass"_s, module + u"connect_timeout"_s, module + u"read_timeout"_s,
                          module + u"send_timeout"_s};
    if (location.declared)
        written << module + u"next_upstream_timeout"_s << module + u"next_upstream_tries"_s
                << u"client_max_body_size"_s;
    if (location.isGrpc)
        return written;
    written << u"proxy_http_version"_s << u"proxy_buffering"_s << u"client_max_body_size"_s;
    for (const Knob knob : {Knob::BodyBufferSize, Knob::Buffers, Knob::BufferSize, Knob::BusyBuffersSize,
                            Knob::MaxTempFileSize, Knob::NextUpstreamTimeout, Knob::NextUpstreamTries}) {
        if (!location.get(knob).value.isEmpty())
            written.insert(specOf(knob).directive);
    }
    return written;
}

} // namespace

std::optional<Phrase> checkSnippetsOf(const ServerBlock &server, const Globals &globals)
{
    if (!firstStepOfKind<Snippet>(server.steps) || globals.hasCustomTemplate || globals.hasCustomResourceTemplate)
        return std::nullopt;
    return checkDirectives(server.steps, {u"server_tokens"_s}, true);
}

std::optional<Phrase> checkSnippetsOf(const Location &location, const Globals &globals)
{
    if (!firstStepOfKind<Snippet>(location.steps) || globals.hasCustomTemplate || globals.hasCustomResourceTemplate)
        return std::nullopt;
    return checkDirectives(location.steps, directivesWrittenIn(location), false);
}

} // namespace gatehouse
