#include "Phrase.h"

#include <QCoreApplication>

namespace gatehouse {

Phrase Phrase::tr(const char *source, const char *comment, qsizetype count)
{
    Phrase phrase;
    phrase.m_source = source;
    phrase.m_comment = comment;
    phrase.m_count = static_cast<int>(count);
    return phrase;
}

Phrase Phrase::list(const QStringList &items)
{
    constexpr qsizetype shown = 6;
    if (items.size() <= shown)
        return items.join(u", "_s);
    return Phrase::tr("%1 and %n more", nullptr, items.size() - shown).arg(items.first(shown).join(u", "_s));
}

Phrase Phrase::withArguments(std::vector<Phrase> arguments) const
{
    Phrase phrase = *this;
    phrase.m_arguments = std::move(arguments);
    return phrase;
}

QString Phrase::pattern(Language language) const
{
    QString text = language == Language::User
                       ? QCoreApplication::translate("gatehouse::Phrase", m_source, m_comment, m_count)
                       : QString::fromUtf8(m_source);
    if (m_count >= 0)
        text.replace("%n"_L1, QString::number(m_count)).replace("(s)"_L1, m_count == 1 ? ""_L1 : "s"_L1);
    return text;
}

QString Phrase::toString(Language language) const
{
    if (!m_source)
        return m_literal;
    const QString text = pattern(language);
    QString filled;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const int number = text[at] == u'%' && at + 1 < text.size() ? text[at + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(m_arguments)) {
            filled += text[at];
            continue;
        }
        filled += m_arguments[number - 1].toString(language);
        ++at;
    }
    return filled;
}

bool Phrase::operator==(const Phrase &other) const
{
    return qstrcmp(m_source, other.m_source) == 0 && m_count == other.m_count && m_literal == other.m_literal
           && m_arguments == other.m_arguments;
}

QString utcText(const QDateTime &moment)
{
    return moment.toUTC().toString(u"yyyy-MM-dd HH:mm 'UTC'");
}

} // namespace gatehouse
