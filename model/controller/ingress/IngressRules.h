#pragma once

#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "SourceTables.h"
#include "Verdict.h"

#include <QList>
#include <QString>

#include <optional>

// The rules for Ingresses, in the order that they apply. Each gives nothing for a row that should not exist.
namespace gatehouse {

std::optional<CheckedIngress> checkIngress(const ObjectKey &key, Reader &read);
std::optional<HostContest> contestHost(const QString &host, Reader &read);
std::optional<HostClaims> claimHosts(const ObjectKey &key, Reader &read);
std::optional<PathClaims> claimPaths(const ObjectKey &key, Reader &read);
std::optional<LocationGroup> translateLocations(const GroupId &id, Reader &read);
std::optional<TranslatedServer> translateServer(const ServerId &id, Reader &read);

/// Its verdict once it has met its rivals, before NGINX has seen it.
Verdict verdictAfterContests(const CheckedIngress &checked, Reader &read);
/// The blind spot that its verdict rests on, whatever it names.
Phrase doubtOfVerdict(const CheckedIngress &checked, Reader &read);
Finding lossOfHost(const Object &loser, const QString &host, Reader &read);
/// How cert-manager's HTTP-01 solver gets its requests on a host that this holds.
Phrase wayOutForSolver(const ObjectRef &holder, Reader &read);
/// Why the winner of a contest beats the loser, to follow "holds it and".
Phrase whySenior(const Object &winner, const Object &loser);
/// Of one Ingress's backends, in the order that the controller resolves them.
Namesakes namesakesAmong(const QString &namespaceName, const QList<IngressBackend> &targets);

} // namespace gatehouse
