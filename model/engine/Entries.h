#pragma once

#include "Analysis.h"
#include "CertManager.h"
#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "ConfigFile.h"
#include "CustomResource.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Pod.h"
#include "Remarks.h"
#include "Service.h"
#include "Shared.h"
#include "SourceTables.h"
#include "Transport.h"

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
Entries<size_t, Ptr<Workload>> workloadByLabel(const Ptr<Object> &object);
Entries<ObjectKey, Ptr<Pod>> podByOwner(const Ptr<Object> &object);
Entries<ObjectRef, Ptr<Event>> eventBySubject(const Ptr<Object> &object);
Entries<QString, Ptr<CustomResource>> resourceByHost(const Ptr<Object> &object);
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
Entries<ObjectKey, BackendUse> servicesOfStream(const Shared<TranslatedStream> &stream);
Entries<ObjectKey, SecretUse> secretsUsedIn(const Remarks &remarks);
Entries<QString, ObjectRef> variablesOfGroup(const Shared<LocationGroup> &group);
Entries<QString, ObjectRef> variablesOfServer(const Shared<TranslatedServer> &server);
Entries<QString, Shared<LocationGroup>> groupByUpstream(const Shared<LocationGroup> &group);
Entries<ServerId, ObjectRef> sourceWithPatterns(const Shared<LocationGroup> &group);
Entries<ServerId, ObjectRef> faultySource(const Shared<GroupFaults> &faults);

Entries<QString, ServerPlace> loadedServers(const Shared<ConfigFile> &file);
Entries<QString, ServerPlace> serverWithoutFile(const Shared<TranslatedServer> &server);
Entries<Listener, ServerPlace> listenersOfHost(const Shared<Host> &host);
Entries<int, ListenAddresses> boundAddressesOfHost(const Shared<Host> &host);
Entries<std::pair<QString, ObjectRef>, Shadow> shadowBySource(const Shared<QList<Finding>> &findings);
Entries<int, ObjectRef> subjectByCode(const QList<Finding> &findings);

Entries<ObjectKey, Ptr<ManagedCertificate>> certificateBySecret(const Ptr<Object> &object);

Entries<size_t, Ptr<CustomResource>> routeByLabel(const Shared<CheckedResource> &checked);

Entries<QString, Ptr<CustomResource>> transportByListener(const Shared<CheckedResource> &checked);

Entries<ServerId, Shared<LocationGroup>> groupWithExternalAuth(const Shared<LocationGroup> &group);

Entries<ObjectKey, BackendUse> servicesOfServer(const Shared<TranslatedServer> &server);

Entries<ObjectKey, ServerId> serverByHelperService(const Shared<TranslatedServer> &server);

Entries<int, ObjectKey> transportByPort(const Shared<Transport> &transport);

} // namespace entries

} // namespace gatehouse
