#pragma once

#include "CheckedResource.h"
#include "Host.h"
#include "Reader.h"
#include "Remarks.h"
#include "Route.h"
#include "SourceTables.h"
#include "SpecNode.h"
#include "Step.h"

#include <QHash>
#include <QList>
#include <QMap>
#include <QSet>
#include <QString>
#include <QStringList>

namespace gatehouse {

/// A route or subroute, with what it inherits.
struct RouteSource {
    SpecNode route;
    SpecNode errorPages;
    SpecNode snippet;
    SpecNode headerInheritance;
    QList<Step> policies;
};

/// Translates the routes of one VirtualServer and of its VirtualServerRoutes, in the order of the configuration.
class RouteTranslator
{
public:
    /// `specs` are those of all the sources.
    RouteTranslator(const ServerBlock &server, const QList<SpecNode> &specs, Reader &read);

    /// The routes that follow are this source's. `checked` is null for a solver.
    void start(LocationGroup &group, const SpecNode &spec, const CheckedResource *checked);
    void add(const RouteSource &source);
    /// For the source's upstreams that no route has used, and that NGINX may refuse all the same.
    [[nodiscard]] QList<Location> spareUpstreams();

private:
    void addArms(Dispatch &dispatch, const Location &parent, const RouteSource &source, const SpecNode &branch,
                 const QString &name);
    void placeDispatch(Location &location, const RouteSource &source);
    void placeAction(Location &location, const RouteSource &source, const SpecNode &action);
    void placeUpstream(Location &location, const SpecNode &upstream, const SpecNode &proxy);
    void placeRewrite(Location &location, const RouteSource &source, const SpecNode &rewritePath);
    void addErrorPages(Location &location, const RouteSource &source);
    void addDoubt(Location &location, const QStringList &paths) const;
    [[nodiscard]] Option snippetOf(const SpecNode &own) const;

    const ServerBlock &m_server;
    Reader &m_read;
    QHash<BackendKey, bool> m_usesClusterIp; ///< The last upstream of a backend decides for all.
    int m_dispatchers = 0;
    int m_routesWithMatches = 0;
    int m_splits = 0;

    LocationGroup *m_group = nullptr;
    const CheckedResource *m_checked = nullptr;
    QMap<QString, SpecNode> m_upstreams;
    QSet<QString> m_usedUpstreams;
    QHash<QString, int> m_mentions;
};

} // namespace gatehouse
