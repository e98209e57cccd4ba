#include "Phrase.h"

#include <QCoreApplication>

namespace gatehouse {

struct Phrase::Details {
    const char *comment = nullptr;
    int count = -1;
    QString literal;
    std::vector<Phrase> arguments;
};

Phrase::Phrase(QString literal)
{
    if (!literal.isEmpty())
        m_details = std::make_shared<const Details>(Details{.literal = std::move(literal)});
}

Phrase Phrase::tr(const char *source, const char *comment, qsizetype count)
{
    Phrase phrase;
    phrase.m_source = source;
    if (comment || count >= 0)
        phrase.m_details = std::make_shared<const Details>(Details{comment, static_cast<int>(count)});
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
    if (!m_source)
        return *this;
    Details filled = details();
    filled.arguments = std::move(arguments);
    Phrase phrase = *this;
    phrase.m_details = std::make_shared<const Details>(std::move(filled));
    return phrase;
}

const Phrase::Details &Phrase::details() const
{
    static const Details none;
    return m_details ? *m_details : none;
}

QString Phrase::pattern(Language language) const
{
    const int count = details().count;
    QString text = language == Language::User
                       ? QCoreApplication::translate("gatehouse::Phrase", m_source, details().comment, count)
                       : QString::fromUtf8(m_source);
    if (count >= 0)
        text.replace("%n"_L1, QString::number(count)).replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1);
    return text;
}

QString Phrase::toString(Language language) const
{
    if (!m_source)
        return details().literal;
    const std::vector<Phrase> &arguments = details().arguments;
    const QString text = pattern(language);
    QString filled;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const int number = text[at] == u'%' && at + 1 < text.size() ? text[at + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(arguments)) {
            filled += text[at];
            continue;
        }
        filled += arguments[number - 1].toString(language);
        ++at;
    }
    return filled;
}

bool Phrase::operator==(const Phrase &other) const
{
    const Details &ours = details();
    const Details &theirs = other.details();
    return qstrcmp(m_source, other.m_source) == 0 && ours.count == theirs.count && ours.literal == theirs.literal
           && ours.arguments == theirs.arguments;
}

QString utcText(const QDateTime &moment)
{
    return moment.toUTC().toString(u"yyyy-MM-dd HH:mm 'UTC'");
}

} // namespace gatehouse
