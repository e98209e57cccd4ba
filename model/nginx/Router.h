#pragma once

#include "Host.h"
#include "HttpRequest.h"
#include "LocationIndex.h"
#include "Phrase.h"
#include "Route.h"
#include "Routing.h"
#include "Trace.h"

#include <QByteArray>
#include <QList>
#include <QString>

#include <functional>
#include <map>

namespace gatehouse {

/// What only the sources can tell: which of them asked for a host or path, and did not get it.
struct Absences {
    std::function<QList<Phrase>(const QString &name)> ofHost;
    std::function<QList<Phrase>(const Host &server, const QByteArray &uri)> ofPath;
};

/// What the requests get that choose these branches.
struct Way {
    QList<AssumedBranch> branches;
    QList<Trace> draws; ///< One for each arm of a split, with its share.
};

/// Traces requests through a routing model, which it borrows. It sends nothing.
class Router
{
public:
    explicit Router(const Routing &routing) : m_routing(routing) {}

    Trace answer(const HttpRequest &request, const Absences *absences = nullptr);
    /// Where the request gets if it has the right credentials, and all that is hidden or not modelled lets it pass.
    /// It tries every branch, whatever the request holds.
    QList<Way> reach(const HttpRequest &request);

    /// With its arms and helpers.
    LocationIndex<Route> &locationsOf(const Host &server);

private:
    const Routing &m_routing;
    std::map<const Host *, LocationIndex<Route>> m_locations;
};

/// Why none of its answers can be relied on. Empty where they can.
Phrase doubtOfAllAnswers(const Routing &routing);

} // namespace gatehouse
