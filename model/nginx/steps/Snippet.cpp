#include "CredentialFinder.h"
#include "Directive.h"
#include "LoadCheck.h"
#include "Names.h"
#include "NginxSyntax.h"
#include "Option.h"
#include "Passage.h"
#include "Phrase.h"
#include "Render.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

/// Such a directive may keep a forged header from the pods, or a private one from the client. It reads no file and
/// looks up no name, so it is safe to write.
bool guardsHeader(const SnippetDirective &directive)
{
    static const WholePattern name(u"(proxy|grpc)_(set|hide)_header"_s);
    return !directive.hasBlock && name.matches(directive.words.first());
}

/// Whether a directive is known to keep no request from the pods.
bool letsEverybodyIn(const SnippetDirective &directive)
{
    static const WholePattern tuning(
        u"add_header|add_trailer|more_set_headers|expires|etag|charset|gzip\\w*|access_log|error_log|log_format|"
        "log_not_found|server_tokens|keepalive_\\w+|tcp_no\\w+|sendfile|\\w+_hash_(bucket|max)_size|limit_(req|conn)_zone|"
        "proxy_cache_path|(proxy|grpc)_(pass_header|\\w+_timeout|buffering|request_buffering|buffers|buffer_size|"
        "busy_buffers_size)"_s);
    // These only define what other directives may use.
    static const WholePattern definition(u"map|geo|split_clients|upstream"_s);
    return guardsHeader(directive) || (directive.hasBlock ? definition : tuning).matches(directive.words.first());
}

} // namespace

void print(const Snippet &snippet, Directive &parent, Rendering &rendering)
{
    const Option &text = snippet.text;
    const RenderOptions &options = rendering.options;
    if (text.value.trimmed().isEmpty())
        return;
    // Where a snippet checks a password, a snapshot's stand-in would let in whoever knows that word.
    const bool lacksValues = options.failsClosed && isStandIn(text.value);
    if (options.includesSnippets && !lacksValues) {
        parent.snippet(text);
        return;
    }
    parent.comment(Phrase::tr("A snippet is left out here."), text);
    const auto directives = parseSnippet(text.value);
    if (!directives || !std::ranges::all_of(*directives, letsEverybodyIn)) {
        rendering.failClosed(
            parent,
            Phrase::tr(
                "The snippet %1 of %2 is not run and may keep clients out, so all that it covers gets 403. --run-snippets runs a snippet whose values are known.")
                .arg(text.key, text.setBy->toString()),
            text);
        return;
    }
    for (const SnippetDirective &directive : *directives) {
        if (options.failsClosed && guardsHeader(directive))
            parent.add(directive.words, text);
    }
}

std::optional<Phrase> check(const Snippet &snippet, const LoadContext &)
{
    if (parseSnippet(snippet.text.value))
        return std::nullopt;
    return Phrase::tr("%1 has a quote or brace that is not closed, or lacks a semicolon")
        .arg(snippet.text.key.section(u'/', -1));
}

bool run(const Snippet &snippet, Passage &passage)
{
    const Option &text = snippet.text;
    return passage.runDirectives(text.value, Phrase::tr("The snippet %1 of %2").arg(text.key, text.setBy->toString()));
}

} // namespace gatehouse
