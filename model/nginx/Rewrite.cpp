#include "Rewrite.h"

#include "Masking.h"
#include "NginxPattern.h"

#include <QByteArrayList>
#include <QHash>
#include <QRegularExpression>
#include <QString>

#include <functional>

namespace gatehouse {
namespace {

using Lookup = std::function<std::optional<QByteArray>(const QByteArray &name)>;

std::optional<QByteArray> requestVariable(const QByteArray &name, const HttpRequest &request, const QByteArray &uri)
{
    const QHash<QByteArray, QByteArray> known{{"host", request.hostName().toUtf8()},
                                              {"scheme", request.scheme()},
                                              {"request_uri", request.target},
                                              {"uri", uri},
                                              {"args", request.query()},
                                              {"query_string", request.query()},
                                              {"is_args", request.query().isEmpty() ? "" : "?"},
                                              {"server_port", QByteArray::number(request.port)}};
    if (name.startsWith("http_"))
        return request.headers.value(name.mid(5).replace('_', '-'));
    return known.contains(name) ? std::optional(known[name]) : std::nullopt;
}

std::optional<QByteArray> expandWith(const QByteArray &text, const Lookup &lookUp)
{
    static const QRegularExpression variable(uR"(\$(?|([1-9])|\{(\w+)\}|(\w+)))"_s);
    QByteArray expanded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : variable.globalMatch(QString::fromLatin1(text))) {
        const auto value = lookUp(match.captured(1).toLatin1());
        if (!value)
            return std::nullopt;
        expanded += text.sliced(done, match.capturedStart() - done) + *value;
        done = match.capturedEnd();
    }
    return expanded + text.mid(done);
}

QByteArray withQuery(const QByteArray &path, const QByteArray &query)
{
    return query.isEmpty() ? path : path + '?' + query;
}

std::optional<QByteArray> applyTarget(QByteArray target, const NginxPattern &pattern, const QByteArrayList &captures,
                                      const HttpRequest &request, const QByteArray &uri)
{
    const bool keepsQuery = !target.endsWith('?');
    target.chop(keepsQuery ? 0 : 1);
    const qsizetype mark = target.indexOf('?');
    const auto fill = [&](const QByteArray &text, bool escapesCaptures) {
        return expandWith(text, [&](const QByteArray &name) -> std::optional<QByteArray> {
            if (const int group = name.toInt(); group > 0)
                return escapesCaptures ? escapeUri(captures.value(group), UriPart::Argument) : captures.value(group);
            const int named = pattern.groupNamed(name);
            return named > 0 ? captures.value(named) : requestVariable(name, request, uri);
        });
    };
    const auto path = fill(mark < 0 ? target : target.left(mark), false);
    const auto query = fill(mark < 0 ? QByteArray() : target.mid(mark + 1),
                            request.path().contains('%') || request.path().contains('+'));
    if (!path || !query)
        return std::nullopt;
    const QByteArray old = keepsQuery ? request.query() : QByteArray();
    return withQuery(escapeUri(*path), mark < 0 ? old : old.isEmpty() ? *query : *query + '&' + old);
}

} // namespace

Rewrite rewriteFor(const Route &route, const HttpRequest &request, const QByteArray &uri)
{
    if (route.rewritePrefix) {
        const QString prefix = maskedValue(u"rewrites"_s, *route.rewritePrefix);
        const QByteArray rest = uri.mid(route.location.toUtf8().size());
        const QByteArray sent =
            withQuery(prefix.toUtf8() + (request.path().contains('%') ? escapeUri(rest) : rest), request.query());
        return {sent, false,
                Phrase::tr("nginx.org/rewrites replaces %1 with %2 as text, which gives %3.")
                    .arg(route.location, prefix, QString::fromUtf8(sent))};
    }
    if (route.rewritePattern.isEmpty())
        return {request.target};
    const NginxPattern pattern(route.rewritePattern);
    const NginxPattern::Outcome outcome = pattern.match(uri);
    if (outcome.kind == NginxPattern::Outcome::Missed)
        return {request.target, false,
                Phrase::tr("The pattern %1 of nginx.org/rewrite-target does not match, so the path stays.")
                    .arg(route.rewritePattern)};
    const QString target = maskedValue(u"rewrite-target"_s, route.options.text(u"rewrite-target"));
    const auto sent = outcome.kind == NginxPattern::Outcome::Matched
                          ? applyTarget(target.toUtf8(), pattern, outcome.captures, request, uri)
                          : std::nullopt;
    return {sent, true,
            sent ? Phrase::tr("nginx.org/rewrite-target replaces the whole path, which gives %1.")
                       .arg(QString::fromUtf8(*sent))
                 : Phrase::tr(
                     "nginx.org/rewrite-target replaces the whole path with something that only NGINX can work out.")};
}

std::optional<QByteArray> expandVariables(const QByteArray &text, const HttpRequest &request, const QByteArray &uri)
{
    return expandWith(text, [&](const QByteArray &name) { return requestVariable(name, request, uri); });
}

} // namespace gatehouse
