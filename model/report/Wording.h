#pragma once

#include "Analysis.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Pod.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Settings.h"
#include "State.h"

#include <QDateTime>
#include <QStringList>

// Short descriptions that the window and the text reports share.
namespace gatehouse {

QString labelOf(Severity severity);
QString labelOf(Role role);
/// "/tea", "= /tea" or "~ /tea", as NGINX would write it.
QString pathLabel(const Route &route);
/// "tea:80".
QString backendLabel(const IngressBackend &target);
/// Its backend, its answer, or those of its arms.
QString actionLabel(const Route &route);
/// When a request goes that way: "if the header x is "2", 10%".
QString armLabel(const Dispatch &dispatch, qsizetype arm);
/// With its kind, unless it is an Ingress.
QString sourceLabel(const ObjectRef &source);
/// Empty unless cert-manager has made it.
QString renewalLabel(const SecretStatus &status, const QDateTime &now);
/// "2/3": the servers that NGINX uses, of all the endpoints. "?" where they are not known.
QString readyLabel(const Route &route);
/// "GET /healthz on port 8080, every 5 s".
QString describeProbe(const Probe &probe);
/// "/healthz every 5 s".
QString describeHealthCheck(const Probe &probe);
/// "in 12 days", "3 hours ago".
QString relativeTime(const QDateTime &moment, const QDateTime &now);
/// "TLS, expires in 12 days".
QString tlsLabel(const Analysis &analysis, const Host &host);
/// "controller edge/nginx" where several are shown, else nothing.
QString controllerLabel(const Analysis &selected, const Host &host);
/// "valid", "missing", "invalid" or "not visible to you".
QString validityLabel(const SecretStatus &status);
/// "Deployment ingress/nginx, release 5.5.4, NGINX Plus, class nginx".
QString describeController(const ControllerSettings &settings);
/// Its pods, its addresses, its reloads and its ConfigMap, a line each.
QStringList describeHealthOfController(const Analysis &analysis);
/// All that describeBlindSpots() says of an analysis.
QList<Phrase> blindSpotsOf(const Analysis &analysis);
/// One clause for each kind that cannot be seen, and for each part of a repository that is not read.
QStringList describeBlindSpots(const State &state);
/// Those, and one for each part that is not modelled.
QStringList describeBlindSpots(const Analysis &analysis);
/// The settings and objects that name the Secret.
QStringList userNamesOf(const SecretStatus &status);
bool mayHaveUnseenUsers(const Analysis &analysis, const SecretStatus &status);
/// What to say of a Secret without such a name: that it is not in use, if all its possible users can be seen.
QString unusedLabel(const Analysis &analysis, const SecretStatus &status);
/// What a reader must know before anything else, if anything.
QString caveatOf(const Analysis &analysis);

/// Text from a cluster, with whatever could steer a terminal or reorder a line spelt out.
QString printable(const QString &text);

} // namespace gatehouse
