#pragma once

#include "NginxPattern.h"
#include "Route.h"

#include <QByteArray>
#include <QList>
#include <QMultiMap>

#include <map>
#include <set>

namespace gatehouse {

/// The text, in lower case, that every path matching the location starts with. It may be empty.
QByteArray literalStartOf(const Location &location);

/// The texts that a server's locations require of a path. It answers with places in their list, in order.
class LocationTexts
{
public:
    explicit LocationTexts(const QList<const Location *> &locations);

    [[nodiscard]] QList<qsizetype> candidatesFor(const QByteArray &uri) const;
    [[nodiscard]] QList<qsizetype> overlapping(const QByteArray &start) const;

private:
    struct TextIndex {
        QMultiMap<QByteArray, qsizetype> places;
        std::set<qsizetype> lengths;

        void insert(const QByteArray &text, qsizetype place);
        /// Those whose text this one starts with.
        [[nodiscard]] QList<qsizetype> leadingTo(const QByteArray &text) const;
    };

    TextIndex m_literals;
    TextIndex m_patternsByStart;
    TextIndex m_patternsByText;       ///< By the rarest text that each requires.
    QList<qsizetype> m_otherPatterns; ///< Those that require none.
};

/// Finds the few Locations or Routes of a server that a path may match, without trying them all. It borrows them.
template <typename T>
class LocationIndex
{
public:
    explicit LocationIndex(const QList<const T *> &inOrder)
        : m_all(inOrder), m_texts(QList<const Location *>(inOrder.begin(), inOrder.end()))
    {}

    /// Those that may match the path in any case, or with a final slash. In the server's order.
    [[nodiscard]] QList<const T *> candidatesFor(const QByteArray &uri) const { return at(m_texts.candidatesFor(uri)); }
    /// Those that may match some path which starts with this text, given in lower case. In the server's order.
    [[nodiscard]] QList<const T *> overlapping(const QByteArray &start) const { return at(m_texts.overlapping(start)); }
    /// Of one that is a regular expression. It is compiled once.
    const NginxPattern &patternOf(const T &regex)
    {
        return m_patterns.try_emplace(&regex, regex.location, regex.caseSensitivity()).first->second;
    }

private:
    [[nodiscard]] QList<const T *> at(const QList<qsizetype> &places) const
    {
        QList<const T *> found;
        for (const qsizetype place : places)
            found.append(m_all[place]);
        return found;
    }

    QList<const T *> m_all;
    LocationTexts m_texts;
    std::map<const T *, NginxPattern> m_patterns;
};

} // namespace gatehouse
