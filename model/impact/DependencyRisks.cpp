#include "Analysis.h"
#include "Backend.h"
#include "Impact.h"
#include "Ingress.h"
#include "KeyPair.h"
#include "LabelIndex.h"
#include "LabelSelector.h"
#include "Object.h"
#include "ObjectEdit.h"
#include "Phrase.h"
#include "Pod.h"
#include "PodForecast.h"
#include "Release.h"
#include "Risks.h"
#include "Secret.h"
#include "SecretStatus.h"
#include "Service.h"
#include "Settings.h"
#include "Shared.h"
#include "SourceTables.h"
#include "State.h"
#include "Workloads.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QHash>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <map>
#include <optional>

namespace gatehouse {
namespace {

QMap<QString, QByteArray> secretValuesOf(const QJsonObject &secret)
{
    QMap<QString, QByteArray> values;
    const QJsonObject encoded = secret["data"_L1].toObject();
    for (const QString &key : encoded.keys())
        values[key] = QByteArray::fromBase64(encoded[key].toString().toLatin1());
    const QJsonObject plain = secret["stringData"_L1].toObject();
    for (const QString &key : plain.keys())
        values[key] = plain[key].toString().toUtf8();
    return values;
}

/// Whether every password, key and authority of the Secret stays. A new revocation list shuts clients out too.
bool onlyAddsCredentials(const ObjectEdit &edit)
{
    const QMap<QString, QByteArray> before = secretValuesOf(edit.before);
    const QMap<QString, QByteArray> after = secretValuesOf(edit.after);
    if (before.isEmpty() || before.value(u"ca.crl"_s) != after.value(u"ca.crl"_s))
        return false;
    return std::ranges::all_of(before.keys(), [&](const QString &key) {
        const QByteArrayList lines = after.value(key).split('\n');
        const QSet<QByteArray> kept(lines.begin(), lines.end());
        return std::ranges::all_of(before[key].split('\n'),
                                   [&](const QByteArray &line) { return line.isEmpty() || kept.contains(line); });
    });
}

bool isSelfSigned(const Certificate &certificate)
{
    return certificate.subject == certificate.issuer;
}

/// How what is served relies on one Service.
struct ServiceNeed {
    std::optional<ObjectRef> user; ///< One of them.
    QList<Shared<Backend>> backends;
    bool isByClusterIp = false;
    bool isSelectedInPart = false; ///< An upstream takes only some of its pods.
};

ServiceNeed findNeed(const Analysis &analysis, const ObjectKey &service)
{
    ServiceNeed need;
    QList<const Route *> routes = analysis.otherRoutesTo(service);
    const auto ofHosts = analysis.routesTo(service);
    for (const auto &[host, route] : ofHosts)
        routes.append(route);
    for (const Route *route : std::as_const(routes)) {
        need.user = route->source;
        if (!need.backends.contains(route->backend))
            need.backends.append(route->backend);
        need.isByClusterIp = need.isByClusterIp || route->usesClusterIp;
        need.isSelectedInPart = need.isSelectedInPart || !route->backend->subselector.isEmpty();
    }
    return need;
}

class DependencyJudge
{
public:
    DependencyJudge(const Impact &impact, Risks &risks)
        : m_before(*impact.before), m_after(*impact.after), m_risks(risks)
    {}

    void judge(const ObjectEdit &edit)
    {
        const ObjectRef &ref = edit.ref;
        if (isWorkloadKind(ref.kind)) {
            judgeWorkload(edit);
        } else if (ref.kind == Kind::Endpoints) {
            // Kubernetes mirrors them into the slices that the controller reads.
            if (!needOf(ref.key).backends.isEmpty() && m_after.settings.release.has(Behaviour::ReadsEndpointSlices)
                && edit.changes({u"subsets"_s}))
                m_risks.doubtFields(ref, {u"subsets"_s});
        } else if (!userOf(ref)) {
            return;
        } else if (edit.isDeletion()) {
            // What could not be seen before is not missing afterwards, so no analysis shows this.
            if (m_after.state.hidden(ref.kind, ref.key.namespaceName)
                || (!m_after.state.find(ref)
                    && !hiddenBecause(m_after.state, ref.kind, ref.key.namespaceName).isEmpty()))
                m_risks.disrupt(
                    Phrase::tr("%1 needs %2, and can no longer use it.").arg(userOf(ref)->toString(), ref.toString()));
        } else if (ref.kind == Kind::Service) {
            judgeService(edit);
        } else if (ref.kind == Kind::Secret) {
            judgeSecret(edit);
        }
    }

private:
    const LabelIndex<ServiceSelector> &selectorsIn(const QString &namespaceName)
    {
        if (m_selectors.contains(namespaceName))
            return m_selectors[namespaceName];
        QList<ServiceSelector> selectors;
        for (const Ptr<Service> &service : m_after.state.in<Service>(namespaceName)) {
            if (!service->selector.isEmpty())
                selectors.append({service->selector, service->key});
        }
        return *m_selectors.insert(namespaceName, LabelIndex(selectors));
    }

    const ServiceNeed &needOf(const ObjectKey &service)
    {
        if (!m_needs.contains(service))
            m_needs.emplace(service, findNeed(m_after, service));
        return m_needs.at(service);
    }

    /// One object that needs this one after the change.
    std::optional<ObjectRef> userOf(const ObjectRef &ref)
    {
        if (ref.kind == Kind::Service)
            return needOf(ref.key).user;
        std::optional<ObjectRef> user;
        for (const ObjectRef &referrer : m_after.referrers.members(ref)) {
            const SourceStatus &status = *m_after.status(referrer);
            const auto isItsUse = [&](const SecretUse &use) { return use.user == referrer; };
            const bool isIdlePolicy =
                referrer.kind == Kind::Policy && std::ranges::none_of(m_after.usesBySecret.members(ref.key), isItsUse);
            if (referrer.kind == Kind::Ingress ? status.isServed() : status.isInForce && !isIdlePolicy)
                user = referrer;
        }
        const SecretStatus *secret = ref.kind == Kind::Secret ? m_after.secret(ref.key) : nullptr;
        if (user || !secret)
            return user;
        if (!secret->usedBy.isEmpty())
            return ObjectRef{Kind::Ingress, secret->usedBy.first()};
        if (secret->specialRoles.isEmpty())
            return std::nullopt;
        const ControllerSettings &settings = m_after.settings;
        return settings.selected ? settings.selected->workload
                                 : ObjectRef{Kind::IngressClass, {{}, settings.ingressClass}};
    }

    void judgeService(const ObjectEdit &edit)
    {
        const ObjectKey &key = edit.ref.key;
        const auto before = m_before.state.find<Service>(key);
        const auto after = m_after.state.find<Service>(key);
        if (!before) {
            m_risks.doubtHidden(hiddenBecause(m_before.state, Kind::Service, key.namespaceName));
            return;
        }
        if (!after)
            return;
        // NGINX goes straight to the pods, so how others reach the Service is nothing to it.
        QStringList judged = u"metadata spec.type spec.ports spec.sessionAffinity spec.sessionAffinityConfig "
                             "spec.externalTrafficPolicy spec.externalIPs spec.healthCheckNodePort spec.loadBalancerIP "
                             "spec.loadBalancerClass spec.loadBalancerSourceRanges spec.trafficDistribution "
                             "spec.allocateLoadBalancerNodePorts"_s.split(u' ');
        if (!needOf(key).isByClusterIp)
            judged << u"spec.internalTrafficPolicy"_s << u"spec.clusterIP"_s << u"spec.clusterIPs"_s;
        const bool knowsPods =
            !std::ranges::all_of(m_after.state.in<Pod>(key.namespaceName), &QString::isEmpty, &Pod::ip)
            || std::ranges::any_of(needOf(key).backends,
                                   [](const Shared<Backend> &backend) { return !backend->expectedFrom.isEmpty(); });
        if (before->selector == after->selector || (knowsPods && !after->selector.isEmpty()))
            judged << u"spec.selector"_s;
        QStringList fields;
        for (const EditedField &change : edit.changedFields()) {
            if (!change.isWithin(judged))
                fields.append(change.path);
        }
        m_risks.doubtFields(edit.ref, fields);
        if (before->ports != after->ports || before->selector != after->selector) {
            for (const Shared<Backend> &backend : needOf(key).backends)
                m_risks.doubtHidden(backend->unknownBecause);
        }
    }

    void judgeSecret(const ObjectEdit &edit)
    {
        const auto before = m_before.state.find<Secret>(edit.ref.key);
        const auto after = m_after.state.find<Secret>(edit.ref.key);
        const SecretStatus *status = m_before.secret(edit.ref.key);
        const bool wasMissing =
            !before && hiddenBecause(m_before.state, Kind::Secret, edit.ref.key.namespaceName).isEmpty();
        if (!after || wasMissing || (status && status->valid == false))
            return;
        if (after->content != Secret::Content::Seen) {
            m_risks.doubtHidden(after->unknownBecause());
            return;
        }
        if (after->type != "kubernetes.io/tls"_L1) {
            if (!onlyAddsCredentials(edit))
                m_risks.doubt(Phrase::tr("%1 decides who gets in at %2, and may no longer let in all who do today.")
                                  .arg(edit.ref.toString(), userOf(edit.ref)->toString()));
            return;
        }
        const Certificate *oldLeaf = before && before->pair ? before->pair->leaf() : nullptr;
        const Certificate *newLeaf = after->pair ? after->pair->leaf() : nullptr;
        if (oldLeaf && newLeaf && isSelfSigned(*newLeaf) && !isSelfSigned(*oldLeaf))
            m_risks.doubt(Phrase::tr("The new certificate in %1 is self-signed, and clients may refuse it.")
                              .arg(edit.ref.toString()));
    }

    void judgeWorkload(const ObjectEdit &edit)
    {
        const auto before = m_before.state.find<Workload>(edit.ref.key, edit.ref.kind);
        const auto after = m_after.state.find<Workload>(edit.ref.key, edit.ref.kind);
        if (!before)
            return;
        for (const Ptr<Service> &service : servicesLeftBy(edit.ref, m_before.state, m_after.state)) {
            for (const Shared<Backend> &backend : needOf(service->key).backends)
                m_risks.doubtHidden(backend->unknownBecause);
        }
        if (after && edit.ref.kind != Kind::ReplicationController && before->selector != after->selector)
            m_risks.doubt(
                Phrase::tr("The selector of %1 changes, which the API server refuses unless it is deleted first.")
                    .arg(edit.ref.toString()));
        if (!after || before->replicas == 0)
            return;
        for (const ServiceSelector &selector : selectorsIn(edit.ref.key.namespaceName).within(before->podLabels)) {
            for (const Shared<Backend> &backend : needOf(selector.service).backends) {
                if (backend->mayServe() || !backend->unknownBecause.isEmpty())
                    judgeNewPods(edit, *before, *after, *backend);
            }
        }
    }

    void judgeNewPods(const ObjectEdit &edit, const Workload &before, const Workload &after, const Backend &backend)
    {
        const auto declaresTarget = [&](const Workload &workload) {
            return std::ranges::any_of(workload.containers, [&](const Container &container) {
                return std::ranges::find(container.ports, backend.targetPort, &ContainerPort::number)
                       != container.ports.end();
            });
        };
        const QString service = backend.serviceKey.toString();
        if (needOf(backend.serviceKey).isSelectedInPart && !selects(before.podLabels, after.podLabels))
            m_risks.doubtFields(edit.ref, {u"spec.template.metadata.labels"_s});
        const bool isNumbered = backend.servicePort && !backend.servicePort->target.isNamed();
        if (isNumbered && declaresTarget(before) && !declaresTarget(after))
            m_risks.doubt(
                Phrase::tr(
                    "No container behind Service %1 declares the port %2. Unless one listens there, requests get 502.")
                    .arg(service, Phrase::number(backend.targetPort)));
        const auto isOfAnother = [&](const Ptr<Pod> &pod) {
            return pod->ready && !selects(before.selector, pod->labels);
        };
        if (recreatesPods(edit) && std::ranges::none_of(backend.pods, isOfAnother))
            m_risks.disrupt(
                Phrase::tr("%1 stops all its pods before a new one starts, so Service %2 has none meanwhile.")
                    .arg(edit.ref.toString(), service));
    }

    const Analysis &m_before;
    const Analysis &m_after;
    Risks &m_risks;
    std::map<ObjectKey, ServiceNeed> m_needs;
    QHash<QString, LabelIndex<ServiceSelector>> m_selectors; ///< After the change, by namespace.
};

} // namespace

bool recreatesPods(const ObjectEdit &edit)
{
    const QJsonValue spec = edit.after["spec"_L1];
    const QJsonValue strategy = spec["strategy"_L1];
    const QJsonValue unavailable = strategy["rollingUpdate"_L1]["maxUnavailable"_L1];
    const bool allowsNone =
        unavailable == "100%"_L1 || unavailable.toInt() >= std::max(spec["replicas"_L1].toInt(1), 1);
    return (strategy["type"_L1] == "Recreate"_L1 || allowsNone) && edit.changes({u"spec.template"_s});
}

void judgeDependencies(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks)
{
    if (std::ranges::all_of(edits, [](const ObjectEdit &edit) { return edit.ref.kind == Kind::Ingress; }))
        return;
    DependencyJudge judge(impact, risks);
    for (const ObjectEdit &edit : edits)
        judge.judge(edit);
}

Phrase doubtOfPort(const Backend &before, const Backend &after)
{
    const auto isDeclared = [](const Backend &backend) {
        const auto declares = [&](const Container &container) {
            return std::ranges::find(container.ports, backend.targetPort, &ContainerPort::number)
                   != container.ports.end();
        };
        return std::ranges::any_of(backend.pods,
                                   [&](const Ptr<Pod> &pod) { return std::ranges::any_of(pod->containers, declares); });
    };
    if (after.targetPort == 0 || !after.mayServe() || after.pods.isEmpty() || after.service->selector.isEmpty())
        return {};
    const bool isOtherPort = before.serviceKey == after.serviceKey && before.targetPort != after.targetPort;
    if (isDeclared(after) || !(isDeclared(before) || isOtherPort))
        return {};
    return Phrase::tr(
               "No container behind Service %1 declares the port %2. Unless one listens there, requests get 502.")
        .arg(after.serviceKey.toString(), Phrase::number(after.targetPort));
}

} // namespace gatehouse
