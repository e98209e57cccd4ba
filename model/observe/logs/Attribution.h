#pragma once

#include "Analysis.h"
#include "LocationIndex.h"
#include "LogFormat.h"

#include <QByteArray>
#include <QHash>
#include <QList>
#include <QString>

#include <map>
#include <optional>
#include <set>

namespace gatehouse {

/// Names a route of a host, in this analysis and in later ones.
struct RouteKey {
    QString host;
    QString path;
    ObjectRef source;

    [[nodiscard]] static RouteKey of(const Host &host, const Route &route)
    {
        return {host.name, route.path, route.source};
    }
    bool operator==(const RouteKey &) const = default;
};

inline size_t qHash(const RouteKey &key, size_t seed = 0)
{
    return qHashMulti(seed, key.host, key.path, key.source);
}

/// Where a logged request went.
struct Destination {
    enum class Kind {
        Route,
        NoRoute,   ///< Its host or its path has none.
        Ambiguous, ///< The line does not tell.
    };

    Kind kind = Kind::Ambiguous;
    const Host *host = nullptr;
    const Route *route = nullptr;
};

/// Gives logged requests to the routes of one controller, and never guesses. It borrows the analysis.
class Attribution
{
public:
    explicit Attribution(const Analysis &analysis) : m_analysis(analysis) {}

    [[nodiscard]] Destination of(const LoggedRequest &request);

private:
    [[nodiscard]] const Host *namedHost(const LoggedRequest &request) const;
    [[nodiscard]] Destination within(const Host &host, const LoggedRequest &request, const QByteArray &uri);
    [[nodiscard]] Destination amongAllHosts(const LoggedRequest &request, const QByteArray &uri);
    [[nodiscard]] bool mayBeAnotherHostsAnswer(int status, const Host &host) const;
    void indexAllHosts();

    const Analysis &m_analysis;
    std::map<const Host *, LocationIndex<Route>> m_locations;
    // For lines that name no host.
    bool m_isIndexed = false;
    QHash<QByteArray, QList<const Host *>> m_hostsByStart; ///< By what the paths of a location start with.
    std::set<qsizetype> m_startLengths;
    QHash<QString, QList<const Host *>> m_hostsByName; ///< By the name of an upstream or of a source.
    QList<const Host *> m_hostsWithSteps;              ///< They may answer before a location is chosen.
};

} // namespace gatehouse
