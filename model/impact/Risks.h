#pragma once

#include "Differences.h"
#include "Host.h"
#include "Impact.h"
#include "Object.h"
#include "ObjectEdit.h"
#include "Phrase.h"
#include "Route.h"
#include "Router.h"

#include <QSet>
#include <QStringList>

// A change is harmless only if none of the judges below finds a disruption or a doubt in it.
namespace gatehouse {

/// What speaks against a change, each sentence once.
class Risks
{
public:
    void disrupt(const Phrase &sentence) { add(m_disruptions, sentence); }
    void doubt(const Phrase &sentence) { add(m_uncertainties, sentence); }
    /// With the reason that something cannot be seen. An empty one is passed over.
    void doubtHidden(const Phrase &because);
    /// Those fields of the object change, and are not modelled. None is passed over.
    void doubtFields(const ObjectRef &ref, QStringList fields);

    [[nodiscard]] const QList<Phrase> &disruptions() const { return m_disruptions; }
    [[nodiscard]] const QList<Phrase> &uncertainties() const { return m_uncertainties; }

private:
    void add(QList<Phrase> &sentences, const Phrase &sentence);

    QList<Phrase> m_disruptions;
    QList<Phrase> m_uncertainties;
    QSet<QString> m_known;
};

/// Those of an impact's two analyses. They keep what they have compiled, so the judges share them.
struct Routers {
    Router before;
    Router after;
};

/// All that follows for the one controller of the impact's two analyses. It fills in the routes' samples.
void judgeForController(Impact &impact, const QList<ObjectEdit> &edits, Risks &risks);
/// What may be served by something that no analysis covers.
void judgeUnmodelled(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks);

/// Traces requests through both analyses.
void judgeRequests(Impact &impact, Routers &routers, Risks &risks);
/// New ways to a backend that go round the protection of another route.
void judgeDetours(const Impact &impact, Routers &routers, Risks &risks);
/// The controller's own workload, Services, ConfigMap and Secrets.
void judgeControllerItself(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks);
/// TransportServers, and what no trace shows of the other custom resources.
void judgeResources(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks);
/// The Services, workloads, Secrets and Policies that its routes rely on.
void judgeDependencies(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks);

/// For requests that go to the first route today and will go to the second. Returns how they are harmed, to follow
/// the route's name, or an empty phrase.
Phrase judgeOptions(const PlacedRoute &before, const PlacedRoute &after, Risks &risks);
/// Likewise, for all that decides who gets in.
Phrase judgeGuards(const PlacedRoute &before, const PlacedRoute &after, Risks &risks);
/// A match on the client's address is a guard that no trace can judge.
void judgeAddressMatches(const RouteChange &change, Risks &risks);
/// Whether its action is to answer with a 4xx.
bool refuses(const Route &route);
/// Whether a login or a list of addresses stops fewer requests.
bool letsMoreIn(const PlacedRoute &before, const PlacedRoute &after);
/// By those, by a firewall, or by a directive of a snippet.
bool isLessProtected(const PlacedRoute &one, const PlacedRoute &than);
/// The names of its directives that keep clients out.
QSet<QString> protectionsIn(const QString &snippet);
/// A list of Policies that fails keeps everybody out. Deleting from it is a way to fix that, and may open the route.
void judgeDroppedPolicies(const PlacedRoute &before, const PlacedRoute &after, Risks &risks);
/// Either of those, or a rate limit that goes.
bool losesProtection(const PlacedRoute &before, const PlacedRoute &after);
/// Returns the harm, as those do.
Phrase judgeFields(const QList<FieldVersions> &changes, const Route &before, const Route &after, Risks &risks);
void judgeSnippet(const QString &name, const ObjectRef &owner, const QString &before, const QString &after,
                  Risks &risks);

/// That of the selected controller, or null.
Ptr<Workload> workloadOf(const Analysis &analysis);
/// Whether a workload's edit takes all its pods away before the first new one starts.
bool recreatesPods(const ObjectEdit &edit);

/// Kubernetes publishes endpoints for any numeric targetPort, whether or not something listens there.
Phrase doubtOfPort(const Backend &before, const Backend &after);

} // namespace gatehouse
