#include "Announcements.h"

#include "ConfigFile.h"
#include "CustomResource.h"
#include "Finding.h"
#include "Host.h"
#include "Phrase.h"
#include "Pod.h"
#include "Release.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Service.h"
#include "Settings.h"
#include "State.h"
#include "Transport.h"
#include "Verdict.h"
#include "Writer.h"

#include <QHash>
#include <QHostAddress>
#include <QJsonArray>

#include <algorithm>

namespace gatehouse {
namespace {

QString eventReasonFor(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Accepted:
        return u"AddedOrUpdated"_s;
    case Verdict::Warning:
        return u"AddedOrUpdatedWithWarning"_s;
    case Verdict::Rejected:
        return u"Rejected"_s;
    case Verdict::Orphan:
        return u"NoIngressMasterFound"_s;
    case Verdict::Failed:
        return u"AddedOrUpdatedWithError"_s;
    case Verdict::Ignored:
        return {};
    }
    Q_UNREACHABLE();
}

size_t hashOf(const IngressBackend &backend, size_t seed)
{
    return qHashMulti(seed, backend.service, backend.port.toString());
}

/// Not its resource version, which moves with every write of its status.
size_t hashOf(const Ingress &ingress, size_t seed)
{
    seed = qHashMulti(seed, ingress.uid, ingress.className.value_or(QString()), ingress.annotations.keys(),
                      ingress.annotations.values());
    seed = hashOf(ingress.defaultBackend.value_or(IngressBackend()), seed);
    for (const IngressTls &tls : ingress.tls)
        seed = qHashMulti(seed, tls.hosts, tls.secretName);
    for (const IngressRule &rule : ingress.rules) {
        seed = qHash(rule.host, seed);
        for (const IngressPath &path : rule.paths)
            seed = hashOf(path.backend, qHashMulti(seed, path.path, static_cast<int>(path.type)));
    }
    return seed;
}

size_t hashOfSource(const Object &source, size_t seed)
{
    if (source.kind == Kind::Ingress)
        return hashOf(static_cast<const Ingress &>(source), seed);
    return qHashMulti(seed, source.uid, static_cast<const CustomResource &>(source).spec);
}

/// By source, of the Secrets and Policies that it relies on.
QHash<ObjectRef, size_t> dependencyHashes(const Analysis &analysis)
{
    QHash<ObjectRef, size_t> hashes;
    for (const SecretStatus &status : analysis.secrets) {
        QList<ObjectRef> users = status.otherUsers;
        for (const ObjectKey &key : status.usedBy)
            users.append({Kind::Ingress, key});
        for (const ObjectRef &user : std::as_const(users))
            hashes[user] = qHash(status.secret ? status.secret->resourceVersion : QString(), hashes[user]);
    }
    for (const ResourceStatus &status : analysis.resources) {
        for (const ObjectRef &user : analysis.referrers.members(status.ref()))
            hashes[user] = hashOfSource(*status.object, hashes[user]);
    }
    return hashes;
}

size_t hashOfBackends(const Route &route, size_t seed)
{
    for (const Route *end : route.proxyingEnds())
        seed = qHashMulti(seed, end->backend->service != nullptr,
                          end->backend->servicePort.value_or(ServicePort()).target.toString());
    return seed;
}

QHash<ObjectRef, size_t> fileHashes(const Analysis &analysis)
{
    const QHash<ObjectRef, size_t> ofDependencies = dependencyHashes(analysis);
    QHash<ObjectRef, size_t> hashes = ofDependencies;
    const size_t ofConfig =
        qHashMulti(0, analysis.globals.config->values.keys(), analysis.globals.config->values.values());
    for (const ConfigFile &file : analysis.filesInOrder()) {
        size_t hash = ofConfig;
        const QList<ObjectRef> members = analysis.sourcesOf(file);
        for (const ObjectRef &member : members)
            hash = hashOfSource(*analysis.state.find(member), qHashMulti(hash, ofDependencies.value(member)));
        for (const Host &host : analysis.serversOf(file)) {
            for (const Route &route : host.routes)
                hash = hashOfBackends(route, hash);
        }
        for (const ObjectRef &member : members)
            hashes.insert(member, hash);
    }
    for (const Transport &transport : analysis.transports)
        hashes.insert(transport.owner,
                      hashOfBackends(transport.route, qHashMulti(ofConfig, ofDependencies.value(transport.owner))));
    return hashes;
}

QString messageFor(const Analysis &analysis, const SourceStatus &status)
{
    if (status.verdict == Verdict::Accepted)
        return u"The configuration of %1 is in force."_s.arg(status.object->key.toString());
    static const QList<Code> told{
        Code::IngressInvalid,   Code::HostTaken,        Code::MasterMissing,     Code::PathTaken,
        Code::PathRepeated,     Code::ReloadBlocked,    Code::ConfigRefused,     Code::SecretMissing,
        Code::SecretWrongType,  Code::SecretInvalid,    Code::KeyMismatch,       Code::KeyEncrypted,
        Code::ChainOutOfOrder,  Code::TlsSecretUnnamed, Code::PolicyUnusable,    Code::AnnotationDeprecated,
        Code::AnnotationUnused, Code::ResourceInvalid,  Code::ListenerInvalid,   Code::ListenerMissing,
        Code::ListenerTaken,    Code::RouteMissing,     Code::RouteMisfit,       Code::RouteOrphan,
        Code::PolicyIgnored,    Code::FieldUnused,      Code::TransportPlainText};
    QStringList sentences;
    for (const Finding &finding : analysis.findingsAbout(status.ref())) {
        if (told.contains(finding.code))
            sentences.append(finding.message().toString(Language::English));
    }
    return sentences.join(u' ');
}

bool isAnnounced(const Analysis &analysis, const SourceStatus &status)
{
    return status.verdict != Verdict::Ignored
           && (status.verdict != Verdict::Orphan || analysis.settings.release.has(Behaviour::EmitsWarnings));
}

QJsonArray entriesFor(const QStringList &addresses)
{
    QJsonArray entries;
    for (const QString &address : addresses)
        entries.append(QJsonObject{{QHostAddress(address).isNull() ? u"hostname"_s : u"ip"_s, address}});
    return entries;
}

std::optional<StatusWrite> dueIngressStatus(const IngressStatus &status, const QStringList &addresses)
{
    const QStringList wanted = status.isServed() || status.verdict == Verdict::Failed ? addresses : QStringList();
    if (status.checked->source->addresses == wanted)
        return std::nullopt;
    return StatusWrite{status.object, withField({}, {u"loadBalancer"_s, u"ingress"_s}, entriesFor(wanted))};
}

std::optional<StatusWrite> dueResourceStatus(const ResourceStatus &status, const Announcement &told,
                                             const QStringList &addresses)
{
    const CustomResource &resource = *status.checked->source;
    const bool isRoute = resource.kind == Kind::VirtualServerRoute;
    const bool hasAddresses = isRoute || resource.kind == Kind::VirtualServer;
    const QString parent =
        isRoute && !status.groups.isEmpty() ? status.groups.first().server.owner.key.toString() : QString();
    const bool isCurrent = resource.state == told.state && resource.reason == told.reason
                           && resource.referencedBy == parent && (!hasAddresses || resource.addresses == addresses);
    if (told.state.isEmpty() || isCurrent)
        return std::nullopt;
    QJsonObject fields{{u"state"_s, told.state}, {u"reason"_s, told.reason}, {u"message"_s, told.message}};
    if (hasAddresses)
        fields["externalEndpoints"_L1] = entriesFor(addresses);
    if (isRoute)
        fields["referencedBy"_L1] = parent;
    return StatusWrite{status.object, fields};
}

bool isStandIn(const State &state, const Controller &controller)
{
    return state.find(controller.workload)->annotations.contains(u"gatehouse/stand-in"_s);
}

} // namespace

QJsonObject Announcement::toEvent(const QDateTime &now) const
{
    const QString time = now.toString(Qt::ISODate);
    return {{u"metadata"_s, QJsonObject{{u"generateName"_s, source->key.name.section(u'.', 0, 0).left(50) + u'-'}}},
            {u"involvedObject"_s, QJsonObject{{u"apiVersion"_s, infoOf(source->kind).apiVersions.first()},
                                              {u"kind"_s, nameOf(source->kind)},
                                              {u"namespace"_s, source->key.namespaceName},
                                              {u"name"_s, source->key.name},
                                              {u"uid"_s, source->uid},
                                              {u"resourceVersion"_s, source->resourceVersion}}},
            {u"type"_s, reason.endsWith("Updated"_L1) ? u"Normal"_s : u"Warning"_s},
            {u"reason"_s, reason},
            {u"message"_s, message.left(1000)},
            {u"source"_s, QJsonObject{{u"component"_s, u"nginx-ingress-controller"_s}}},
            {u"firstTimestamp"_s, time},
            {u"lastTimestamp"_s, time},
            {u"count"_s, 1}};
}

QList<Announcement> announcementsOf(const Analysis &analysis, const QList<NginxRefusal> &refusals,
                                    const QString &loadError)
{
    QHash<ObjectRef, QString> errors;
    for (const NginxRefusal &refusal : refusals) {
        const Shared<ConfigFile> &file = analysis.files.row(refusal.owner);
        for (const ObjectRef &member : file ? analysis.sourcesOf(*file) : QList{refusal.owner})
            errors.insert(member, refusal.describe().toString(Language::English));
    }
    const QHash<ObjectRef, size_t> hashes = fileHashes(analysis);
    QList<Announcement> all;
    const auto announce = [&](const SourceStatus &status, const QString &reason, const QString &state) {
        if (!isAnnounced(analysis, status))
            return;
        const bool isLoaded = status.isServed() && status.object->kind != Kind::Policy;
        const QString error = errors.value(status.ref(), isLoaded ? loadError : QString());
        Announcement next{status.object, reason, messageFor(analysis, status), state};
        if (!error.isEmpty())
            next = {status.object, eventReasonFor(Verdict::Failed), error, state.isEmpty() ? state : u"Invalid"_s};
        next.fingerprint =
            qHashMulti(hashOfSource(*status.object, hashes.value(status.ref())), next.reason, next.message);
        all.append(next);
    };
    for (const IngressStatus &status : analysis.ingresses)
        announce(status, eventReasonFor(status.verdict), {});
    for (const ResourceStatus &status : analysis.resources)
        announce(status, status.reason, status.state);
    return all;
}

QStringList statusAddresses(const Analysis &analysis, const std::optional<ObjectKey> &externalService)
{
    if (const QString fixed = analysis.globals.config->values.value(u"external-status-address"_s); !fixed.isEmpty())
        return {fixed};
    const Ptr<Service> service = externalService ? analysis.state.find<Service>(*externalService) : nullptr;
    return !service                ? QStringList()
           : service->externalName ? QStringList{*service->externalName}
                                   : service->externalAddresses;
}

QJsonObject StatusWrite::toPatch() const
{
    return {{u"metadata"_s, QJsonObject{{u"uid"_s, source->uid}}}, {u"status"_s, status}};
}

QList<StatusWrite> dueStatusWrites(const Analysis &analysis, const QList<Announcement> &announcements,
                                   const QStringList &addresses)
{
    QList<StatusWrite> due;
    for (const Announcement &told : announcements) {
        const ObjectRef ref = told.source->ref();
        const auto write = ref.kind == Kind::Ingress ? dueIngressStatus(*analysis.ingress(ref.key), addresses)
                                                     : dueResourceStatus(*analysis.resource(ref), told, addresses);
        if (write)
            due.append(*write);
    }
    return due;
}

bool hasStandInController(const Analysis &analysis)
{
    return std::ranges::any_of(analysis.settings.controllers,
                               [&](const Controller &each) { return isStandIn(analysis.state, each); });
}

Result<void> checkClassIsFree(const Analysis &analysis)
{
    const QString &name = analysis.settings.ingressClass;
    const auto refuse = [&](const QString &why) {
        return failure(Error::Refused,
                       Tr::tr("Gatehouse writes no Events or status for the class %1, because %2.").arg(name, why));
    };
    if (!analysis.foreignController.isEmpty())
        return refuse(Tr::tr("it belongs to %1").arg(analysis.foreignController));
    for (const Controller &controller : analysis.settings.controllers) {
        const auto workload = analysis.state.find<Workload>(controller.workload.key, controller.workload.kind);
        const bool runs = workload->kind == Kind::DaemonSet || workload->replicas > 0 || workload->currentReplicas > 0;
        const bool mayHoldIt = controller.ingressClass() == name || controller.unresolved.contains("ingress-class"_L1);
        if (runs && mayHoldIt && !isStandIn(analysis.state, controller))
            return refuse(Tr::tr("the controller %1 holds it").arg(controller.workload.toString()));
    }
    for (const Kind kind :
         {Kind::Deployment, Kind::DaemonSet, Kind::StatefulSet, Kind::ReplicationController, Kind::IngressClass}) {
        if (const Phrase hidden = hiddenBecause(analysis.state, kind); !hidden.isEmpty())
            return refuse(Tr::tr("a real controller may hold it: %1").arg(hidden.toString()));
    }
    return {};
}

} // namespace gatehouse
