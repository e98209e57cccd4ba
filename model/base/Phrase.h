#pragma once

#include "Tr.h"

#include <QDateTime>
#include <QStringList>

#include <memory>
#include <utility>
#include <vector>

namespace gatehouse {

enum class Language { User, English };

/// A sentence and its arguments, worded only on display. Arguments are never scanned for placeholders.
class Phrase
{
public:
    Phrase() = default;
    /// Text that is the same in every language: a name, a path, a number.
    Phrase(QString literal); // NOLINT(google-explicit-constructor)

    /// As QObject::tr(). With a count, English resolves "(s)" by itself.
    static Phrase tr(const char *source, const char *comment = nullptr, qsizetype count = -1);
    static Phrase number(qint64 value) { return QString::number(value); }
    /// "a, b, c", cut short after a handful.
    static Phrase list(const QStringList &items);

    template <typename... Arguments>
    [[nodiscard]] Phrase arg(const Arguments &...arguments) const
    {
        return withArguments({Phrase(arguments)...});
    }
    [[nodiscard]] Phrase withArguments(std::vector<Phrase> arguments) const;

    [[nodiscard]] bool isEmpty() const { return !m_source && !m_details; }
    [[nodiscard]] QString toString(Language language = Language::User) const;

    bool operator==(const Phrase &other) const;

private:
    struct Details;

    [[nodiscard]] const Details &details() const;
    [[nodiscard]] QString pattern(Language language) const;

    const char *m_source = nullptr;
    /// Every row of an analysis holds several phrases, of which most are empty or a bare sentence. There this is null.
    std::shared_ptr<const Details> m_details;
};

/// "2026-12-25 09:00 UTC".
QString utcText(const QDateTime &moment);

} // namespace gatehouse
