#include "PathSyntax.h"

#include "Grammar.h"
#include "Names.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

/// The controller compiles every path with regexp2, which has .NET's syntax. That differs from PCRE in
/// both directions (no possessive quantifiers, but look-behinds of any length), so PCRE cannot stand in.
class DotNetSyntax
{
public:
    explicit DotNetSyntax(const QString &pattern) : m_text(pattern) {}

    bool isValid()
    {
        while (m_at < m_text.size()) {
            if (!step())
                return false;
        }
        return m_depth == 0 && m_highestReference <= m_groups;
    }

private:
    QRegularExpressionMatch take(const QRegularExpression &pattern)
    {
        auto match =
            pattern.match(m_text, m_at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (match.hasMatch())
            m_at = match.capturedEnd();
        return match;
    }

    bool step()
    {
        static const QRegularExpression quantifier(uR"((?:[*+?]|\{(\d+)(?:,(\d*))?\})\??)"_s);
        if (const auto repeat = take(quantifier); repeat.hasMatch()) {
            const bool isOrdered =
                repeat.captured(2).isEmpty() || repeat.captured(1).toInt() <= repeat.captured(2).toInt();
            return std::exchange(m_canRepeat, false) && isOrdered;
        }
        const QChar letter = m_text[m_at++];
        m_canRepeat = letter != u'(' && letter != u'|';
        if (letter == u'(')
            return openGroup();
        if (letter == u')')
            return --m_depth >= 0;
        if (letter == u'[')
            return characterClass();
        return letter != u'\\' || escape();
    }

    bool openGroup()
    {
        static const QRegularExpression closed(uR"(\?([-+imnsx]+|#[^)]*)\))"_s);
        static const QRegularExpression named(uR"(\?(<\w+(-\w+)?>|'\w+'))"_s);
        static const QRegularExpression special(uR"(\?([-+imnsx]*:|[=!>]|<[=!]|(?=\()))"_s);
        if (take(closed).hasMatch())
            return true;
        ++m_depth;
        if (take(special).hasMatch())
            return true;
        ++m_groups;
        return take(named).hasMatch() || !QStringView(m_text).mid(m_at).startsWith(u'?');
    }

    bool escape()
    {
        static const QRegularExpression reference(uR"([1-9](?!\d))"_s);
        static const QRegularExpression known(
            uR"([bBAGZzwWsSdDaefnrtv0-7]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|c[A-Za-z]|[pP][A-Z]|k<\w+>|\W)"_s);
        const auto number = take(reference);
        m_highestReference = std::max(m_highestReference, number.captured().toInt());
        return number.hasMatch() || take(known).hasMatch();
    }

    bool characterClass()
    {
        static const QRegularExpression start(uR"(\^?\]?)"_s);
        static const QRegularExpression posixName(uR"(\[:\w+:\])"_s);
        static const QRegularExpression range(uR"(([^\\\]])-([^\\[\]]))"_s);
        take(start);
        while (m_at < m_text.size()) {
            if (take(posixName).hasMatch())
                continue;
            if (const auto ends = take(range); ends.hasMatch()) {
                if (ends.captured(1) > ends.captured(2))
                    return false;
                continue;
            }
            const QChar letter = m_text[m_at++];
            if (letter == u']')
                return true;
            if (letter == u'\\' && !escape())
                return false;
        }
        return false;
    }

    const QString &m_text;
    qsizetype m_at = 0;
    int m_depth = 0;
    int m_groups = 0;
    int m_highestReference = 0;
    bool m_canRepeat = false;
};

std::optional<Phrase> forbiddenWordIn(const QString &path, const Release &release)
{
    if (path.startsWith("/etc/"_L1))
        return Phrase::tr("starts with /etc/");
    for (const QString &word : {u"/root"_s, u"/var"_s, u"\\n"_s}) {
        if (word.startsWith(u'/') && release.has(Behaviour::BansOnlyFirstSegment)) {
            if (path == word || path.startsWith(word + u'/'))
                return Phrase::tr("starts with %1").arg(word);
        } else if (path.contains(word)) {
            return Phrase::tr("contains %1, which the controller forbids even inside a longer word").arg(word);
        }
    }
    return path.endsWith("\\r"_L1) ? std::optional(Phrase::tr("ends with \\r")) : std::nullopt;
}

} // namespace

std::optional<Phrase> objectionToPath(const QString &path, const Release &release)
{
    static const WholePattern ordinary(uR"((/[-\w]+)*/?)"_s);
    static const WholePattern shape(uR"(/[^\s;]*)"_s);
    static const QRegularExpression wordInBraces(uR"(\{[^}]*[A-Za-z][^}]*\})"_s);
    if (ordinary.matches(path))
        return forbiddenWordIn(path, release);
    if (!shape.matches(path))
        return Phrase::tr("does not start with a slash, or has a space or a semicolon");
    const bool isStrict = release.has(Behaviour::RejectsDotDotInPaths);
    if (isStrict && path.startsWith("//"_L1))
        return Phrase::tr("starts with two slashes");
    if (isStrict && hasDotDotSegment(path))
        return Phrase::tr("has a segment ..");
    if (!isValidPatternToController(path, release))
        return Phrase::tr("is not a valid regular expression, which every path must be");
    if (!isEscapedText(path))
        return Phrase::tr("has a quote that is not escaped");
    if (path.contains(wordInBraces))
        return Phrase::tr("has a letter between braces");
    return forbiddenWordIn(path, release);
}

bool isValidPatternToController(const QString &pattern, const Release &release)
{
    return release.has(Behaviour::TakesLookArounds) ? DotNetSyntax(pattern).isValid() : isValidRe2(pattern);
}

} // namespace gatehouse
