#include "CredentialFinder.h"
#include "Masking.h"
#include "Names.h"
#include "Tr.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

bool setsHeader(const QString &directive)
{
    static const WholePattern name(u"[a-z]+_set_header|add_header|add_trailer|[a-z]+_param|header"_s);
    return name.matches(directive);
}

bool takesCredentials(const QString &directive)
{
    static const WholePattern name(uR"(set|env|js_var|secure_link\w*|more_set_\w+|\w+_by_lua\w*|proxy_set_body)"_s);
    return setsHeader(directive) || name.matches(directive);
}

/// Goes through a snippet word by word, as NGINX does. Quotes, braces, semicolons and the names of directives stay, so
/// the result is well formed exactly if the snippet is.
class SnippetSearch
{
public:
    SnippetSearch(const CredentialFinder &finder, const QString &text) : m_finder(finder), m_text(text) {}

    QString run()
    {
        while (m_at < m_text.size()) {
            const QChar letter = m_text[m_at];
            if (isBlank(letter))
                m_result += m_text[m_at++];
            else if (letter == u';' || letter == u'{' || letter == u'}')
                readPunctuation();
            else if (letter == u'#')
                readComment();
            else if (letter == u'"' || letter == u'\'')
                readQuotedWord();
            else
                readBareWord();
        }
        return m_result;
    }

private:
    /// What a block holds: directives, a table whose rows begin with a key, or a program in another language.
    enum class Block { Directives, Table, Program };

    static bool isBlank(QChar letter) { return letter.unicode() < 128 && letter.isSpace(); }

    [[nodiscard]] Block block() const { return m_blocks.isEmpty() ? Block::Directives : m_blocks.last(); }

    void readPunctuation()
    {
        const QChar mark = m_text[m_at++];
        const QString name = m_words.value(0);
        if (mark == u'{' && (block() == Block::Program || name.contains("_by_lua"_L1)))
            m_blocks.append(Block::Program);
        else if (mark == u'{')
            m_blocks.append(name == "map"_L1 ? Block::Table : Block::Directives);
        else if (mark == u'}' && !m_blocks.isEmpty())
            m_blocks.removeLast();
        m_words.clear();
        m_result += mark;
    }

    /// People comment out directives, credentials and all.
    void readComment()
    {
        static const WholePattern prose(
            uR"((?:[A-Za-z][a-z]{0,15}(?![A-Za-z\d])|[A-Z]{1,5}\b|\d{1,5}\b|[-\s#.,'/])*+)"_s);
        const qsizetype lineEnd = m_text.indexOf(u'\n', m_at);
        const qsizetype end = lineEnd < 0 ? m_text.size() : lineEnd;
        const QString comment = m_text.sliced(m_at + 1, end - m_at - 1);
        m_at = end;
        const bool isProse =
            prose.matches(comment) && !isStandIn(comment) && std::ranges::none_of(comment.split(u' '), namesCredential);
        m_result += u'#' + (isProse ? comment : m_finder.whole(u"comment"_s, comment));
    }

    void readQuotedWord()
    {
        const QChar quote = m_text[m_at++];
        const qsizetype start = m_at;
        while (m_at < m_text.size() && m_text[m_at] != quote)
            m_at += m_text[m_at] == u'\\' ? 2 : 1;
        if (m_at >= m_text.size()) {
            m_result += quote + m_finder.whole(u"open quote"_s, m_text.sliced(start));
            return;
        }
        const QString word = m_text.sliced(start, m_at - start);
        ++m_at;
        m_result += quote + searchWord(word) + quote;
    }

    void readBareWord()
    {
        const qsizetype start = m_at;
        while (m_at < m_text.size() && !isBlank(m_text[m_at]) && m_text[m_at] != u';' && m_text[m_at] != u'{') {
            const bool takesNext = m_text[m_at] == u'\\' || QStringView(m_text).sliced(m_at).startsWith(u"${");
            m_at = std::min(m_at + (takesNext ? 2 : 1), m_text.size());
        }
        const QString word = m_text.sliced(start, m_at - start);
        const bool endsCondition = m_words.value(0) == "if"_L1 && word.endsWith(u')') && !word.endsWith(hiddenMark);
        m_result += endsCondition ? searchWord(word.chopped(1)) + u')' : searchWord(word);
    }

    QString searchWord(const QString &word)
    {
        // After a forgotten semicolon, the next directive would pass for more arguments of this one.
        if (!takesCredentials(m_words.value(0)) && m_words.value(0) != "if"_L1 && takesCredentials(word))
            m_words.clear();
        const bool isOpen =
            m_words.isEmpty() ? isDirectiveName(word) : isOnlyVariables(word) || isHeaderName(word) || isTest(word);
        const QString shown = isOpen ? word : searchArgument(word);
        m_words.append(isOpen ? word : QString());
        return shown;
    }

    [[nodiscard]] bool isDirectiveName(const QString &word) const
    {
        static const WholePattern name(uR"([a-z]{1,20}\d?(_[a-z]{1,20}\d?)*)"_s);
        static const WholePattern inTable(u"default|hostnames|volatile|include"_s);
        switch (block()) {
        case Block::Directives:
            return name.matches(word);
        case Block::Table:
            return inTable.matches(word);
        case Block::Program:
            break;
        }
        return false;
    }

    [[nodiscard]] bool isHeaderName(const QString &word) const
    {
        static const WholePattern name(uR"([-_A-Za-z]++(\d{1,3}[-_A-Za-z]*+)?)"_s);
        return m_words.size() == 1 && setsHeader(m_words.first()) && name.matches(word) && !isStandIn(word);
    }

    /// The variable or the operator of an `if`.
    [[nodiscard]] bool isTest(const QString &word) const
    {
        static const WholePattern test(uR"(\(?(\$\w+|!?-[fdex]|!?[=~]\*?|))"_s);
        return m_words.value(0) == "if"_L1 && test.matches(word);
    }

    /// Whether the next word is an address, a path or a pattern, which only a login in a URL makes a credential.
    [[nodiscard]] bool expectsAddress(const QString &word) const
    {
        static const WholePattern directive(
            uR"(allow|deny|location|rewrite|[a-z]+_pass|auth_request|auth_basic(_user_file)?|error_page|include|root|alias)"
            uR"(|try_files|limit_except|server(_name)?|listen|proxy_redirect|[a-z]+_log|log_format|load_module|resolver)"
            uR"(|(proxy_|grpc_)?ssl_[a-z_]+|[a-z]+_(hide|pass|ignore)_headers?|more_clear_[a-z_]+|real_ip_header)"
            uR"(|set_real_ip_from|mirror|default_type|[a-z]+_types|charset|proxy_method|proxy_cache_[a-z_]+)"_s);
        static const WholePattern variable(
            uR"(\(?\$(request_method|scheme|https|host|http_host|uri|request_uri|remote_addr|server_\w+)"
            uR"(|http_(user_agent|origin|referer|x_forwarded_(for|proto|host))|ssl_client_verify))"_s);
        static const WholePattern redirect(uR"((/|\$|https?://)\S*)"_s);
        const QString name = m_words.value(0);
        if (name == "if"_L1)
            return variable.matches(m_words.value(1)) || variable.matches(m_words.value(2));
        return name == "return"_L1 ? redirect.matches(word) : directive.matches(name);
    }

    [[nodiscard]] QString searchArgument(const QString &word) const
    {
        static const WholePattern trivial(uR"(on|off|always|\d{1,4})"_s);
        static const WholePattern headerLine(uR"((?s)([-A-Za-z]+):(.*))"_s);
        if (!m_words.isEmpty() && trivial.matches(word))
            return word;
        const QString name = m_words.value(0);
        const CredentialFinder finder = m_finder.at(u' ' + name + u' ' + m_words.value(1));
        if (setsHeader(name) && m_words.size() == 2)
            return finder.inHeader(m_words[1], word);
        if (const auto line = headerLine.match(word); line.hasMatch() && name.startsWith("more_set_"_L1))
            return line.captured(1) + u':' + finder.inHeader(line.captured(1), line.captured(2));
        if (expectsAddress(word))
            return finder.inUrl(word);
        const bool holdsText = name.isEmpty() || name == "if"_L1 || name == "return"_L1 || name == "default"_L1
                               || takesCredentials(name) || namesCredential(name);
        return !holdsText && looksLikeSetting(word) ? word : finder.whole(u"word"_s, word, capturesIn(word));
    }

    /// Named captures define variables that annotations may use.
    static QString capturesIn(const QString &word)
    {
        static const QRegularExpression capture(uR"(\(\?P?[<'](\w+)[>'])"_s);
        QString captures;
        for (const QRegularExpressionMatch &match : capture.globalMatch(word))
            captures += u"(?<%1>)"_s.arg(match.captured(1));
        return captures;
    }

    const CredentialFinder &m_finder;
    const QString &m_text;
    qsizetype m_at = 0;
    QString m_result;
    QStringList m_words; ///< Of the directive so far. Those that may be credentials are empty.
    QList<Block> m_blocks;
};

} // namespace

QString CredentialFinder::inSnippet(const QString &snippet) const
{
    return SnippetSearch(*this, snippet).run();
}

} // namespace gatehouse
