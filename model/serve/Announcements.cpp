#include "Announcements.h"

#include "ConfigFile.h"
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

QHash<ObjectKey, size_t> fileHashes(const Analysis &analysis)
{
    QHash<ObjectKey, size_t> ofSecrets;
    for (const SecretStatus &status : analysis.secrets) {
        for (const ObjectKey &user : status.usedBy)
            ofSecrets[user] = qHash(status.secret ? status.secret->resourceVersion : QString(), ofSecrets[user]);
    }
    QHash<ObjectKey, size_t> hashes;
    const size_t ofConfig =
        qHashMulti(0, analysis.globals.config->values.keys(), analysis.globals.config->values.values());
    for (const ConfigFile &file : analysis.filesInOrder()) {
        size_t hash = ofConfig;
        const QList<ObjectRef> members = analysis.sourcesOf(file);
        for (const ObjectRef &member : members)
            hash = hashOf(*analysis.state.find<Ingress>(member.key), qHashMulti(hash, ofSecrets.value(member.key)));
        for (const Host &host : analysis.serversOf(file)) {
            for (const Route &route : host.routes)
                hash = qHashMulti(hash, route.backend->service != nullptr,
                                  route.backend->servicePort.value_or(ServicePort()).target.toString());
        }
        for (const ObjectRef &member : members)
            hashes.insert(member.key, hash);
    }
    return hashes;
}

QString messageFor(const Analysis &analysis, const IngressStatus &status)
{
    if (status.verdict == Verdict::Accepted)
        return u"The configuration of %1 is in force."_s.arg(status.checked->key().toString());
    static const QList<Code> told{
        Code::IngressInvalid,  Code::HostTaken,        Code::MasterMissing,  Code::PathTaken,
        Code::PathRepeated,    Code::ReloadBlocked,    Code::ConfigRefused,  Code::SecretMissing,
        Code::SecretWrongType, Code::SecretInvalid,    Code::KeyMismatch,    Code::KeyEncrypted,
        Code::ChainOutOfOrder, Code::TlsSecretUnnamed, Code::PolicyUnusable, Code::AnnotationDeprecated,
        Code::AnnotationUnused};
    QStringList sentences;
    for (const Finding &finding : analysis.findingsAbout(status.checked->ref())) {
        if (told.contains(finding.code))
            sentences.append(finding.message().toString(Language::English));
    }
    return sentences.join(u' ');
}

bool isStandIn(const State &state, const Controller &controller)
{
    return state.find(controller.workload)->annotations.contains(u"gatehouse/stand-in"_s);
}

} // namespace

QJsonObject Announcement::toEvent(const QDateTime &now) const
{
    const QString time = now.toString(Qt::ISODate);
    return {{u"metadata"_s, QJsonObject{{u"generateName"_s, ingress->key.name.section(u'.', 0, 0).left(50) + u'-'}}},
            {u"involvedObject"_s, QJsonObject{{u"apiVersion"_s, infoOf(Kind::Ingress).apiVersions.first()},
                                              {u"kind"_s, nameOf(Kind::Ingress)},
                                              {u"namespace"_s, ingress->key.namespaceName},
                                              {u"name"_s, ingress->key.name},
                                              {u"uid"_s, ingress->uid},
                                              {u"resourceVersion"_s, ingress->resourceVersion}}},
            {u"type"_s, reason == "AddedOrUpdated"_L1 ? u"Normal"_s : u"Warning"_s},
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
    QHash<ObjectKey, QString> errors;
    for (const NginxRefusal &refusal : refusals) {
        const QList<ObjectRef> members = analysis.sourcesOf(*analysis.files.row({Kind::Ingress, refusal.owner}));
        for (const ObjectRef &member : members)
            errors.insert(member.key, refusal.describe().toString(Language::English));
    }
    const QHash<ObjectKey, size_t> hashes = fileHashes(analysis);
    QList<Announcement> all;
    for (const IngressStatus &status : analysis.ingresses) {
        if (status.verdict == Verdict::Ignored
            || (status.verdict == Verdict::Orphan && !analysis.settings.release.has(Behaviour::EmitsWarnings)))
            continue;
        const Ptr<Ingress> &ingress = status.checked->source;
        const QString error = errors.value(ingress->key, status.isServed() ? loadError : QString());
        Announcement &next = all.emplace_back(
            error.isEmpty() ? Announcement{ingress, eventReasonFor(status.verdict), messageFor(analysis, status)}
                            : Announcement{ingress, eventReasonFor(Verdict::Failed), error});
        next.fingerprint = qHashMulti(hashOf(*ingress, hashes.value(ingress->key)), next.reason, next.message);
    }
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
    QJsonArray entries;
    for (const QString &address : addresses)
        entries.append(QJsonObject{{QHostAddress(address).isNull() ? u"hostname"_s : u"ip"_s, address}});
    return withField({{u"metadata"_s, QJsonObject{{u"uid"_s, ingress->uid}}}},
                     {u"status"_s, u"loadBalancer"_s, u"ingress"_s}, entries);
}

QList<StatusWrite> dueStatusWrites(const Analysis &analysis, const QStringList &addresses)
{
    QList<StatusWrite> due;
    for (const IngressStatus &status : analysis.ingresses) {
        if (status.verdict == Verdict::Ignored
            || (status.verdict == Verdict::Orphan && !analysis.settings.release.has(Behaviour::EmitsWarnings)))
            continue;
        const QStringList wanted = status.isServed() || status.verdict == Verdict::Failed ? addresses : QStringList();
        if (status.checked->source->addresses != wanted)
            due.append({status.checked->source, wanted});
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
