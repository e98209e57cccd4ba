#pragma once

#include "Object.h"
#include "Phrase.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// The forms that the value of an annotation can take.
enum class Grammar {
    Anything,
    Bool,
    Int,
    Uint,
    Time,
    Size,
    Offset,
    Buffers,
    Text,
    Name,
    QualifiedName,
    QualifiedNames,
    Services,
    Ports,
    Role,
    PathRegex,
    Rewrites,
    RewriteTarget,
    AppRoot,
    RedirectCode,
    ServerTokens,
    HeaderNames,
    SetHeaders,
    AddHeaders,
    HeaderInherit,
    RedirectFrom,
    RedirectTo,
    NextUpstream,
    LbMethod,
    Sticky,
    JwtToken,
    LoginUrl,
    Rate,
    RateKey,
    LogLevel,
    Policies,
    LogDestinations,
    StatusCodes,
    HostName,
    // What earlier releases take in place of one of the above.
    AnyRewriteTarget,
    PlainRewriteTarget,
    TextRateKey,
    UnescapedHeaders,
    AnyUrl,
    PartialLogDestinations,
};

struct GrammarContext {
    bool plus = false;
    QStringList services; ///< Those that the Ingress has a backend for.
};

bool accepts(Grammar grammar, const QString &value, const GrammarContext &context);
/// What a value must be, to follow "it must be".
Phrase describe(Grammar grammar);
/// Whether the controller passes a bad value on to NGINX where it does not validate it first.
bool isCopiedUnchecked(Grammar grammar);

std::optional<bool> parseBool(QStringView text);
/// The good items of `nginx.org/rewrites` (path by Service) and of the sticky cookie lists (parameters by Service).
StringMap parseRewrites(const QString &value);
StringMap parseStickyCookies(const QString &value);
bool hasDotDotSegment(const QString &path);
/// Whether Go's regexp compiles it.
bool isValidRe2(const QString &pattern);
/// One slash first, and nothing that would end an unquoted word.
bool isUrlPath(const QString &text);
/// The same, but it may start with two slashes and have a segment "..".
bool isLooseUrlPath(const QString &text);
/// Every double quote is escaped, and no backslash dangles.
bool isEscapedText(const QString &text);

} // namespace gatehouse
