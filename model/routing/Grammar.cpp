#include "Grammar.h"

#include "Names.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <map>

namespace gatehouse {
namespace {

template <typename Predicate>
bool everyItem(const QString &value, QChar separator, Predicate isGood)
{
    return std::ranges::all_of(value.split(separator), isGood);
}

/// The grammars that one pattern describes.
const WholePattern *patternOf(Grammar grammar)
{
    using enum Grammar;
    static const std::map<Grammar, WholePattern> patterns{
        {Time,
         WholePattern(uR"((?=.*\S)(\d+y)?\s*(\d+M)?\s*(\d+w)?\s*(\d+d)?\s*(\d+h)?\s*(\d+m)?\s*(\d+s?)?\s*(\d+ms)?)"_s)},
        {Size, WholePattern(uR"(\s*\d+[kKmM]?\s*)"_s)},
        {Offset, WholePattern(uR"(\s*\d+[kKmMgG]?\s*)"_s)},
        {Buffers, WholePattern(uR"(\s*\d+ \d+[kKmM]?\s*)"_s)},
        {Text, WholePattern(uR"(([^"$\\]|\\[^$])*+)"_s)},
        {Role, WholePattern(u"master|minion"_s)},
        {PathRegex, WholePattern(u"case_sensitive|case_insensitive|exact"_s)},
        {RedirectCode, WholePattern(uR"(\+?0*30[1278])"_s)},
        {HeaderNames, WholePattern(uR"(\s*[-A-Za-z0-9]+\s*(,\s*[-A-Za-z0-9]+\s*)*)"_s)},
        {HeaderInherit, WholePattern(uR"((?i)\s*(on|off|merge)\s*)"_s)},
        {RedirectTo, WholePattern(uR"([^\s`;{}#]+)"_s)},
        {JwtToken, WholePattern(uR"(\$([^"$\\]|\\[^$])*+)"_s)},
        {Rate, WholePattern(uR"(\s*0*[1-9]\d*r/[sm]\s*)"_s)},
        {RateKey, WholePattern(uR"((\$\{\w+\}|\$\w+)+)"_s)},
        {TextRateKey, WholePattern(uR"((\$\{[A-Za-z_]\w*\}|[^;{}\\"$\s])++)"_s)},
        {AnyRewriteTarget, WholePattern(uR"((?s)/(?!/)(?!.*\.\.[/\\]).*)"_s)},
        {PlainRewriteTarget, WholePattern(uR"(/(?!/)(?!.*\.\.[/\\])[^\x00-\x20\x7f`|[\]<>,^~;{}]*)"_s)},
        {UnescapedHeaders, WholePattern(uR"((\s*[-A-Za-z0-9]+\s*(:[^,$]*)?(,(?!$)|$))++)"_s)},
        {AnyUrl, WholePattern(uR"((?s)[A-Za-z][-+.A-Za-z0-9]*://[^/?].*)"_s)},
        {StatusCodes, WholePattern(uR"((?i)[\s,]*(([45]xx|(?!499)[345]\d\d)\s*(,[\s,]*|$))++)"_s)},
        {LogLevel, WholePattern(u"info|notice|warn|error"_s)},
    };
    const auto found = patterns.find(grammar);
    return found == patterns.end() ? nullptr : &found->second;
}

std::optional<qint64> parseInteger(const QString &text)
{
    static const WholePattern decimal(uR"([-+]?\d+)"_s);
    bool fits = false;
    const qint64 value = text.toLongLong(&fits);
    return fits && decimal.matches(text) ? std::optional(value) : std::nullopt;
}

bool isUnsigned(const QString &text)
{
    static const WholePattern digits(uR"(\d+)"_s);
    bool fits = false;
    text.toULongLong(&fits);
    return fits && digits.matches(text);
}

bool isPortNumber(const QString &text)
{
    const qint64 port = parseInteger(text).value_or(0);
    return port > 0 && std::in_range<qint32>(port);
}

bool isRewriteTarget(const QString &text)
{
    static const WholePattern allowed(uR"([^\x00-\x1f\x7f`|[\]<>,^~]*)"_s);
    return isUrlPath(text) && allowed.matches(text);
}

bool isAppRoot(const QString &text)
{
    static const WholePattern allowed(uR"([-A-Za-z0-9/_.!*'():@&=+,?%]*(?<!/))"_s);
    return isUrlPath(text) && allowed.matches(text);
}

QRegularExpressionMatch matchRewrite(const QString &item)
{
    static const WholePattern rewrite(uR"([^ =]*=([^ =]*) [^ =]*=(/[^\s{};$=]*))"_s);
    return rewrite.match(item.trimmed());
}

QRegularExpressionMatch matchSticky(const QString &item)
{
    static const WholePattern sticky(uR"([^ =]*=([^ =]*) ((?:[^"$\\]|\\[^$])*+))"_s);
    return sticky.match(item);
}

StringMap parsePairs(const QString &value, QRegularExpressionMatch (*matchItem)(const QString &))
{
    StringMap pairs;
    for (const QString &item : value.split(u';', Qt::SkipEmptyParts)) {
        if (const auto match = matchItem(item); match.hasMatch())
            pairs.insert(match.captured(1), match.captured(2));
    }
    return pairs;
}

bool isRewrite(const QString &item, const QStringList &services)
{
    const auto match = matchRewrite(item);
    return match.hasMatch() && item.trimmed().startsWith("serviceName="_L1) && item.contains(" rewrite="_L1)
           && services.contains(match.captured(1));
}

bool isHeader(const QString &name, const QString &value)
{
    return !name.contains(u',') && patternOf(Grammar::HeaderNames)->matches(name) && isEscapedText(value.trimmed())
           && std::ranges::none_of(value.trimmed(),
                                   [](QChar letter) { return letter == u'$' || letter == u'\r' || letter == u'\n'; });
}

bool isSetHeader(const QString &item)
{
    return isHeader(item.section(u':', 0, 0), item.section(u':', 1));
}

bool isAddHeader(const QString &item)
{
    const QString flag = item.section(u':', 2).trimmed();
    return isHeader(item.section(u':', 0, 0), item.section(u':', 1, 1))
           && (flag.isEmpty() || flag.compare("always"_L1, Qt::CaseInsensitive) == 0);
}

bool isRedirectFrom(const QString &text)
{
    if (!patternOf(Grammar::RedirectTo)->matches(text))
        return false;
    const QString pattern = text.mid(text.startsWith("~*"_L1) ? 2 : 1);
    return !text.startsWith(u'~') || isValidRe2(pattern);
}

bool isNextUpstream(const QString &text, bool plus)
{
    static const WholePattern known(u"error|timeout|invalid_header|http_(50[0234]|40[34]|429)|non_idempotent|off"_s);
    QStringList words = text.simplified().split(u' ');
    return words.removeDuplicates() == 0 && std::ranges::all_of(words, [&](const QString &word) {
               return known.matches(word) || (plus && word == "denied"_L1);
           });
}

bool isLbMethod(const QString &text, bool plus)
{
    static const WholePattern free(
        u"round_robin|least_conn|ip_hash|random( two( least_conn)?)?|hash [^ ]+( consistent)?"_s);
    static const WholePattern paid(
        u"random two least_time=(header|last_byte)|least_time (header|last_byte)( inflight)?"_s);
    return free.matches(text.trimmed()) || (plus && paid.matches(text.trimmed()));
}

bool isLoginUrl(const QString &text)
{
    static const WholePattern url(uR"([A-Za-z][-+.A-Za-z0-9]*://[^/?][^ \t\r\n`;{}$"\\#]*)"_s);
    return url.matches(text) && !QUrl(text).host().isEmpty();
}

bool isPolicyName(const QString &item)
{
    return item.count(u'/') <= 1 && everyItem(item.trimmed(), u'/', isDnsSubdomain);
}

bool isLogDestination(const QString &item)
{
    static const WholePattern destination(uR"(stderr|(/\S+)+|syslog:server=[-\w.]+:\d{1,5})"_s);
    return destination.matches(item);
}

bool hasLogDestination(const QString &item)
{
    static const QRegularExpression destination(uR"(stderr|/\S|syslog:server=[-\w.]+:\d)"_s);
    return item.contains(destination);
}

} // namespace

bool accepts(Grammar grammar, const QString &value, const GrammarContext &context)
{
    using enum Grammar;
    switch (grammar) {
    case Anything:
        return true;
    case Bool:
        return parseBool(value).has_value();
    case Int:
        return parseInteger(value).has_value();
    case Uint:
        return isUnsigned(value);
    case Name:
    case HostName:
        return isDnsSubdomain(value);
    case QualifiedName:
        return isQualifiedName(value);
    case QualifiedNames:
        return everyItem(value, u',', isQualifiedName);
    case Services:
        return everyItem(value, u',', [&](const QString &name) { return context.services.contains(name); });
    case Ports:
        return everyItem(value, u',', isPortNumber);
    case Rewrites:
        return everyItem(value, u';', [&](const QString &item) { return isRewrite(item, context.services); });
    case RewriteTarget:
        return isRewriteTarget(value);
    case AppRoot:
        return isAppRoot(value);
    case ServerTokens:
        return accepts(context.plus ? Text : Bool, value, context);
    case SetHeaders:
        return everyItem(value, u',', isSetHeader);
    case AddHeaders:
        return everyItem(value, u',', isAddHeader);
    case RedirectFrom:
        return isRedirectFrom(value);
    case NextUpstream:
        return isNextUpstream(value, context.plus);
    case LbMethod:
        return isLbMethod(value, context.plus);
    case Sticky:
        return everyItem(value, u';', [](const QString &item) { return matchSticky(item).hasMatch(); });
    case LoginUrl:
        return isLoginUrl(value);
    case Policies:
        return everyItem(value, u',', isPolicyName);
    case LogDestinations:
        return everyItem(value, u',', isLogDestination);
    case PartialLogDestinations:
        return everyItem(value, u',', hasLogDestination);
    default:
        return patternOf(grammar)->matches(value);
    }
}

Phrase describe(Grammar grammar)
{
    using enum Grammar;
    static const Phrase destinations =
        Phrase::tr("stderr, an absolute path or syslog:server=HOST:PORT, separated by commas");
    static const std::map<Grammar, Phrase> descriptions{
        {Anything, Phrase::tr("any text")},
        {Bool, Phrase::tr("true or false")},
        {Int, Phrase::tr("a whole number")},
        {Uint, Phrase::tr("a whole number without a sign")},
        {Time, Phrase::tr("a time such as 30s or 1m30s")},
        {Size, Phrase::tr("a size such as 512, 16k or 8m")},
        {Offset, Phrase::tr("a size such as 512k, 8m or 1g")},
        {Buffers, Phrase::tr("a number and a size, such as 8 4k")},
        {Text, Phrase::tr("text without $ and with every quote escaped")},
        {Name, Phrase::tr("the name of a Secret in the same namespace")},
        {QualifiedName, Phrase::tr("NAME or NAMESPACE/NAME")},
        {QualifiedNames, Phrase::tr("NAME or NAMESPACE/NAME, separated by commas")},
        {Services, Phrase::tr("Services that this Ingress has a backend for, separated by commas without spaces")},
        {Ports, Phrase::tr("port numbers separated by commas without spaces")},
        {Role, Phrase::tr("master or minion")},
        {PathRegex, Phrase::tr("case_sensitive, case_insensitive or exact")},
        {Rewrites,
         Phrase::tr("serviceName=SERVICE rewrite=/PATH for Services of this Ingress, separated by semicolons")},
        {RewriteTarget, Phrase::tr("a path with one leading slash and no spaces, .. or special characters")},
        {AppRoot, Phrase::tr("a plain path that starts with a slash and does not end with one")},
        {RedirectCode, Phrase::tr("301, 302, 307 or 308")},
        {ServerTokens, Phrase::tr("true or false, or on NGINX Plus any text without $")},
        {HeaderNames, Phrase::tr("header names separated by commas")},
        {SetHeaders, Phrase::tr("NAME or NAME: VALUE without $, separated by commas")},
        {AddHeaders, Phrase::tr("NAME:VALUE or NAME:VALUE:always without $, separated by commas")},
        {HeaderInherit, Phrase::tr("on, off or merge")},
        {RedirectFrom, Phrase::tr("off, default, a URL, or ~ and a regular expression")},
        {RedirectTo, Phrase::tr("a URL without spaces or special characters")},
        {NextUpstream, Phrase::tr("distinct conditions such as error timeout http_502")},
        {LbMethod, Phrase::tr("a method such as round_robin, least_conn, ip_hash, random two or hash KEY")},
        {Sticky, Phrase::tr("serviceName=SERVICE PARAMETERS, separated by semicolons")},
        {JwtToken, Phrase::tr("one variable, such as $cookie_token")},
        {LoginUrl, Phrase::tr("a URL with scheme and host and no special characters")},
        {Rate, Phrase::tr("a rate such as 10r/s or 30r/m")},
        {RateKey, Phrase::tr("nothing but variables, such as ${binary_remote_addr}")},
        {LogLevel, Phrase::tr("info, notice, warn or error")},
        {Policies, Phrase::tr("Policies as NAME or NAMESPACE/NAME, separated by commas")},
        {LogDestinations, destinations},
        {StatusCodes, Phrase::tr("status codes from 300 to 599 but 499, or 4xx or 5xx, separated by commas")},
        {HostName, Phrase::tr("a domain name")},
        {AnyRewriteTarget, Phrase::tr("a path with one leading slash and no ../")},
        {PlainRewriteTarget, Phrase::tr("a path with one leading slash and no spaces, .. or special characters")},
        {TextRateKey, Phrase::tr("text and variables in braces, such as ${binary_remote_addr}")},
        {UnescapedHeaders, Phrase::tr("NAME or NAME: VALUE without $, separated by commas")},
        {AnyUrl, Phrase::tr("a URL with scheme and host")},
        {PartialLogDestinations, destinations},
    };
    return descriptions.at(grammar);
}

bool isCopiedUnchecked(Grammar grammar)
{
    return grammar == Grammar::Time || grammar == Grammar::Size || grammar == Grammar::Offset
           || grammar == Grammar::Buffers;
}

std::optional<bool> parseBool(QStringView text)
{
    static const QStringList yes = u"true 1 t T TRUE True"_s.split(u' ');
    static const QStringList no = u"false 0 f F FALSE False"_s.split(u' ');
    if (yes.contains(text))
        return true;
    return no.contains(text) ? std::optional(false) : std::nullopt;
}

StringMap parseRewrites(const QString &value)
{
    return parsePairs(value, matchRewrite);
}

StringMap parseStickyCookies(const QString &value)
{
    return parsePairs(value, matchSticky);
}

bool hasDotDotSegment(const QString &path)
{
    return path.contains(".."_L1) && QString(path).replace(u'\\', u'/').split(u'/').contains(".."_L1);
}

bool isUrlPath(const QString &text)
{
    return isLooseUrlPath(text) && !text.startsWith("//"_L1) && !hasDotDotSegment(text);
}

bool isLooseUrlPath(const QString &text)
{
    static const WholePattern path(uR"(/[^\s{};\\]*)"_s);
    return path.matches(text);
}

bool isEscapedText(const QString &text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == u'"' || (text[at] == u'\\' && ++at == text.size()))
            return false;
    }
    return true;
}

bool isValidRe2(const QString &pattern)
{
    // RE2 has no look-arounds, back-references or possessive quantifiers.
    static const QRegularExpression beyondRe2(uR"(\(\?(<?[=!]|>)|\\[1-9]|[*+?]\+)"_s);
    return QRegularExpression(pattern).isValid() && !pattern.contains(beyondRe2);
}

} // namespace gatehouse
