#include "Directive.h"
#include "HttpRequest.h"
#include "LoadCheck.h"
#include "Masking.h"
#include "NginxPattern.h"
#include "Passage.h"
#include "Phrase.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"
#include "Variables.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QStringList>

#include <optional>

namespace gatehouse {
namespace {

/// Nothing where it depends on a variable that only NGINX knows.
std::optional<QByteArray> rewrittenUri(QByteArray target, const NginxPattern &pattern, const QByteArrayList &captures,
                                       const Passage &passage)
{
    const HttpRequest &request = passage.request;
    const bool keepsQuery = !target.endsWith('?');
    if (!keepsQuery)
        target.chop(1);
    const auto fill = [&](const QByteArray &text, bool escapesCaptures) {
        return expandWith(text, [&](const QByteArray &name) -> std::optional<QByteArray> {
            if (const int group = name.toInt(); group > 0)
                return escapesCaptures ? escapeUri(captures.value(group), UriPart::Argument) : captures.value(group);
            const int named = pattern.groupNamed(name);
            return named > 0 ? captures.value(named) : passage.variable(name);
        });
    };
    const qsizetype mark = target.indexOf('?');
    const QByteArray oldQuery = keepsQuery ? request.query() : QByteArray();
    const auto path = fill(mark < 0 ? target : target.left(mark), false);
    if (!path)
        return std::nullopt;
    if (mark < 0)
        return withQuery(escapeUri(*path), oldQuery);
    const bool wasEscaped = request.path().contains('%') || request.path().contains('+');
    const auto query = fill(target.mid(mark + 1), wasEscaped);
    if (!query)
        return std::nullopt;
    return withQuery(escapeUri(*path), oldQuery.isEmpty() ? *query : *query + '&' + oldQuery);
}

} // namespace

void print(const Rewrite &rewrite, Directive &parent, Rendering &)
{
    if (rewrite.startsFromRawPath)
        parent.add({u"rewrite"_s, u"^"_s, u"$request_uri_no_args"_s}, rewrite.target);
    QStringList words{u"rewrite"_s};
    if (rewrite.hasStrayEquals)
        words.append(u"="_s);
    words += unquotedWords(rewrite.pattern, rewrite.writtenPath);
    words << rewrite.target.value << u"break"_s;
    parent.add(words, rewrite.target);
}

std::optional<Phrase> check(const Rewrite &rewrite, const LoadContext &context)
{
    if (auto reason = checkUnquoted(rewrite.writtenPath))
        return reason;
    if (auto reason =
            checkPattern(rewrite.pattern, rewrite.writtenPath.isEmpty() ? rewrite.pattern : rewrite.writtenPath))
        return reason;
    if (rewrite.hasStrayEquals)
        return Phrase::tr("nginx.org/rewrite-target cannot be used on %1, an Exact path").arg(rewrite.writtenPath);
    return checkVariables(rewrite.target.key.section(u'/', -1), rewrite.target.value, context);
}

bool run(const Rewrite &rewrite, Passage &passage)
{
    const QString &field = rewrite.target.key;
    if (rewrite.startsFromRawPath)
        passage.uri = passage.request.path();
    const NginxPattern pattern(rewrite.pattern);
    const NginxPattern::Outcome outcome = pattern.match(passage.uri);
    if (outcome.kind == NginxPattern::Outcome::Missed) {
        const Phrase missed =
            Phrase::tr("The pattern %1 of %2 does not match, so the path stays.").arg(rewrite.pattern, field);
        passage.needsNewLocation = rewrite.startsFromRawPath;
        if (!passage.needsNewLocation)
            passage.rewriting = missed;
        else if (!passage.trace.steps.contains(missed))
            passage.say(missed);
        return false;
    }

    passage.hasStoppedRewriting = true;
    passage.upstreamUri.reset();
    const QString target = maskedValue(field, rewrite.target.value);
    if (target.startsWith("http://"_L1) || target.startsWith("https://"_L1))
        return passage.doubt(Phrase::tr("%1 is a URL, so NGINX redirects there.").arg(field));
    if (outcome.kind == NginxPattern::Outcome::Matched)
        passage.upstreamUri = rewrittenUri(target.toUtf8(), pattern, outcome.captures, passage);
    if (!passage.upstreamUri)
        passage.rewriting =
            Phrase::tr("%1 replaces the whole path with something that only NGINX can work out.").arg(field);
    else if (passage.upstreamUri->isEmpty() || passage.upstreamUri->startsWith('?'))
        return passage.answer(Trace::Outcome::Error, 500,
                              Phrase::tr("%1 leaves no path at all, so the answer is 500.").arg(field));
    else
        passage.rewriting = Phrase::tr("%1 replaces the whole path, which gives %2.")
                                .arg(field, QString::fromUtf8(*passage.upstreamUri));
    return false;
}

} // namespace gatehouse
