#pragma once

#include "Host.h"
#include "NginxPattern.h"

#include <QByteArray>
#include <QList>
#include <QMultiMap>

#include <map>
#include <set>

namespace gatehouse {

/// The text, in lower case, that every path matching the route starts with. It may be empty.
QByteArray literalStartOf(const Route &route);

/// Finds the few locations of a server that a path may match, without trying them all. It borrows the server.
class LocationIndex
{
public:
    explicit LocationIndex(const Host &server);

    /// Those that may match the path in any case, or with a final slash. In the server's order.
    [[nodiscard]] QList<const Route *> candidatesFor(const QByteArray &uri) const;
    /// Those that may match some path which starts with this text, given in lower case. In the server's order.
    [[nodiscard]] QList<const Route *> overlapping(const QByteArray &start) const;
    /// Of a route that is a regular expression. It is compiled once.
    const NginxPattern &patternOf(const Route &route);

private:
    struct TextIndex {
        QMultiMap<QByteArray, const Route *> routes;
        std::set<qsizetype> lengths;

        void insert(const QByteArray &text, const Route *route);
        /// Those whose text this one starts with.
        [[nodiscard]] QList<const Route *> leadingTo(const QByteArray &text) const;
    };

    TextIndex m_literals;
    TextIndex m_patternsByStart;
    TextIndex m_patternsByText;           ///< By the rarest text that each requires.
    QList<const Route *> m_otherPatterns; ///< Those that require none.
    std::map<const Route *, NginxPattern> m_patterns;
};

} // namespace gatehouse
