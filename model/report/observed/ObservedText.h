#pragma once

#include "Preview.h"
#include "Probing.h"
#include "Traffic.h"
#include "Verification.h"

#include <QDateTime>
#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

// What was observed, for people. The window shares the parts.

QString toText(const ProbeRun &run);
QString toText(const Verification &verification);
/// With hosts, only their routes.
QString toText(const Traffic &traffic, const QStringList &hosts);

/// "20:31:05 UTC".
QString clockText(const QDateTime &moment);
QString labelOf(const ProbeResult &result);
/// "passed", "failed" or "not observed", and why.
QString describe(const ProbeResult &result);
QString describe(const PeerHealth &peer);
QString labelOf(const PodCheck &pod);
/// Its last reload, its certificates, and what could not be seen: a sentence each.
QStringList describeFindings(const PodCheck &pod);
QString describe(const RequestCheck &request);
QString labelOf(const RouteKey &key);
/// "12.5%".
QString errorRateText(const StatusCounts &counts);
/// "120 requests, 3 with a 5xx".
QString describe(const StatusCounts &counts);
/// The cause, and below it NGINX's words with their time and place.
QStringList describe(const LoggedErrors &errors);
/// "From … to …, in the logs of 2 controller pods".
QString describePeriod(const Traffic &traffic);
/// How many requests each route that the change harms has had. Empty where traffic is not known.
QStringList describeRecentRequests(const Preview &preview);

} // namespace gatehouse
