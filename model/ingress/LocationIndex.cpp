#include "LocationIndex.h"

namespace gatehouse {
namespace {

/// Whether a "|" may stand outside all groups, where what follows it escapes the anchor.
bool mayBranchAtTop(const QByteArray &pattern)
{
    if (!pattern.contains('|'))
        return false;
    static const QRegularExpression hidesBrackets(uR"(\\[Qc]|\(\?[#C]|\(\*|\[\^?\]|\[:|#)"_s);
    if (QString::fromUtf8(pattern).contains(hidesBrackets))
        return true;
    int depth = 0;
    bool isInClass = false;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const char letter = pattern[at];
        if (letter == '\\')
            ++at;
        else if (isInClass || letter == '[')
            isInClass = letter != ']';
        else if (letter == '(')
            ++depth;
        else if (letter == ')')
            --depth;
        else if (letter == '|' && depth == 0)
            return true;
    }
    return false;
}

QByteArray literalStartOfPattern(const QByteArray &pattern)
{
    constexpr QByteArrayView special = R"(\^$.[]|()?*+{})";
    constexpr QByteArrayView mayRepeatNever = "?*{";
    if (!pattern.startsWith('^') || mayBranchAtTop(pattern))
        return {};
    QByteArray start;
    for (qsizetype at = 1; at < pattern.size(); ++at) {
        const bool isEscaped = pattern[at] == '\\' && at + 1 < pattern.size() && std::ispunct(uchar(pattern[at + 1]));
        if (isEscaped) {
            ++at;
        } else if (special.contains(pattern[at])) {
            if (mayRepeatNever.contains(pattern[at]))
                start.chop(1);
            break;
        }
        start += pattern[at];
    }
    return start;
}

} // namespace

QByteArray literalStartOf(const Route &route)
{
    const QByteArray location = route.location.toUtf8();
    return (route.isRegex() ? literalStartOfPattern(location) : location).toLower();
}

LocationIndex::LocationIndex(const Host &server)
{
    for (const Route &route : server.routes) {
        const QByteArray start = literalStartOf(route);
        m_byStart.insert(start, &route);
        m_lengths.insert(start.size());
    }
}

QList<const Route *> LocationIndex::leadingTo(const QByteArray &text) const
{
    QList<const Route *> routes;
    for (const qsizetype length : m_lengths) {
        if (length > text.size())
            break;
        routes += m_byStart.values(text.first(length));
    }
    return routes;
}

QList<const Route *> LocationIndex::candidatesFor(const QByteArray &uri) const
{
    QList<const Route *> routes = leadingTo(uri.toLower() + '/');
    std::ranges::sort(routes);
    return routes;
}

QList<const Route *> LocationIndex::overlapping(const QByteArray &start) const
{
    QList<const Route *> routes = leadingTo(start);
    for (auto each = m_byStart.upperBound(start); each != m_byStart.end() && each.key().startsWith(start); ++each)
        routes.append(*each);
    std::ranges::sort(routes);
    return routes;
}

const NginxPattern &LocationIndex::patternOf(const Route &route)
{
    return m_patterns.try_emplace(&route, route.location, route.caseSensitivity()).first->second;
}

} // namespace gatehouse
