#pragma once

#include "Analysis.h"
#include "CheckedIngress.h"
#include "ConfigFile.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Pod.h"
#include "Remarks.h"
#include "Service.h"
#include "Shared.h"
#include "SourceTables.h"

#include <QList>
#include <QString>

#include <utility>

// What each kind of object and row files in the indexes.
namespace gatehouse {

template <typename Key, typename Member>
using Entries = QList<std::pair<Key, Member>>;

namespace entries {

Entries<ObjectKey, Ptr<EndpointSlice>> sliceByService(const Ptr<Object> &slice);
Entries<size_t, Ptr<Pod>> podByLabel(const Ptr<Object> &pod);
Entries<ObjectKey, Ptr<Pod>> podByOwner(const Ptr<Object> &object);
Entries<ObjectKey, Ptr<Event>> eventBySubject(const Ptr<Object> &object);
Entries<QString, Ptr<CustomServer>> customServerByHost(const Ptr<Object> &object);
Entries<ObjectRef, ObjectRef> namedByCustomResource(const Ptr<Object> &object);
Entries<QString, ObjectRef> tenantObject(const Ptr<Object> &object);

Entries<ObjectRef, ObjectRef> namedByIngress(const Shared<CheckedIngress> &checked);
Entries<QString, ObjectKey> minionByHost(const Shared<CheckedIngress> &checked);
Entries<QString, ObjectKey> claimantByHost(const Shared<CheckedIngress> &checked);
Entries<std::pair<QString, QString>, Ptr<Ingress>> minionByPath(const Shared<CheckedIngress> &checked);
Entries<ObjectRef, ObjectKey> ingressByOtherController(const Shared<CheckedIngress> &checked);
Entries<QString, ServerId> masterByHost(const Shared<HostClaims> &claims);
Entries<QString, ObjectKey> ownerByFileName(const Shared<HostClaims> &claims);

Entries<ObjectKey, BackendUse> servicesOfGroup(const Shared<LocationGroup> &group);
Entries<ObjectKey, BackendUse> servicesOfCustomResource(const Shared<CustomUse> &use);
Entries<ObjectKey, SecretUse> secretsUsedIn(const Remarks &remarks);
Entries<QString, ObjectRef> variablesOfGroup(const Shared<LocationGroup> &group);
Entries<QString, ObjectRef> variablesOfServer(const Shared<TranslatedServer> &server);
Entries<QString, Shared<LocationGroup>> groupByUpstream(const Shared<LocationGroup> &group);
Entries<ServerId, ObjectRef> sourceWithPatterns(const Shared<LocationGroup> &group);
Entries<ServerId, ObjectRef> faultySource(const Shared<GroupFaults> &faults);

Entries<QString, ServerPlace> loadedServers(const Shared<ConfigFile> &file);
Entries<QString, ServerPlace> outlinedServer(const Shared<TranslatedServer> &server);
Entries<Listener, ServerPlace> listenersOfHost(const Shared<Host> &host);
Entries<std::pair<QString, ObjectRef>, Shadow> shadowBySource(const Shared<QList<Finding>> &findings);
Entries<int, ObjectRef> subjectByCode(const QList<Finding> &findings);

} // namespace entries

} // namespace gatehouse
