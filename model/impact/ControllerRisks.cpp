#include "Analysis.h"
#include "Annotations.h"
#include "Discovery.h"
#include "Globals.h"
#include "Grammar.h"
#include "Host.h"
#include "Impact.h"
#include "IngressTuning.h"
#include "LabelSelector.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "ObjectEdit.h"
#include "Phrase.h"
#include "Pod.h"
#include "Release.h"
#include "Risks.h"
#include "Secret.h"
#include "Service.h"
#include "Settings.h"
#include "State.h"

#include <QRegularExpression>
#include <QStringList>
#include <QVersionNumber>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// A port of a Service through which clients reach the controller.
struct Entrance {
    ObjectKey service;
    int port = 0;
    QString protocol;
    int targetPort = 0;
    bool isExposed = false;
};

bool isRunning(const Analysis &analysis)
{
    return analysis.settings.selected && !analysis.settings.selected->isScaledToZero;
}

bool hasReadyPod(const State &state, const Workload &workload)
{
    return std::ranges::any_of(state.in<Pod>(workload.key.namespaceName), [&](const Ptr<Pod> &pod) {
        return pod->ready && selects(workload.selector, pod->labels);
    });
}

/// The status, readiness, metrics and insight ports carry no requests for hosts.
bool isForOperators(const Analysis &analysis, int port)
{
    const auto listensThere = [port](const Host &host) {
        return host.plainPorts.contains(port) || host.tlsPorts.contains(port);
    };
    return QList{8080, 8081, 9113, 9114}.contains(port) && std::ranges::none_of(analysis.hosts, listensThere)
           && port != analysis.settings.text(u"default-http-listener-port").toInt();
}

QList<Entrance> entrancesOf(const Analysis &analysis)
{
    const Ptr<Workload> workload = workloadOf(analysis);
    if (!workload)
        return {};
    Pod pod;
    pod.containers = workload->containers;
    QList<Entrance> entrances;
    for (const auto &service : analysis.state.in<Service>(workload->key.namespaceName)) {
        if (service->selector.isEmpty() || service->externalName || !selects(service->selector, workload->podLabels))
            continue;
        for (const ServicePort &port : service->ports) {
            const int target = pod.portNumber(port.target, port.protocol);
            if (target != 0 && !isForOperators(analysis, target))
                entrances.append({service->key, port.port, port.protocol, target, service->isExposed});
        }
    }
    return entrances;
}

/// Cloud providers and service meshes take their orders from annotations. These are known not to.
bool isInertAnnotation(const EditedField &change)
{
    static const QStringList domains =
        u"kubectl.kubernetes.io app.kubernetes.io deployment.kubernetes.io meta.helm.sh helm.sh argocd.argoproj.io "
        "kustomize.toolkit.fluxcd.io prometheus.io checksum gatehouse"_s.split(u' ');
    const QString name = change.path.section(u"metadata.annotations."_s, 1);
    return !name.isEmpty() && (!name.contains(u'/') || domains.contains(name.section(u'/', 0, 0)));
}

QStringList fieldsBeyond(const ObjectEdit &edit, const QStringList &judged)
{
    QStringList fields;
    for (const EditedField &change : edit.changedFields()) {
        if (!change.isWithin(judged) && !isInertAnnotation(change))
            fields.append(change.path);
    }
    return fields;
}

QStringList judgedFieldsOfWorkload(Kind kind)
{
    QStringList fields = u"metadata spec.replicas spec.selector spec.strategy spec.updateStrategy spec.paused "
                         "spec.minReadySeconds spec.revisionHistoryLimit spec.progressDeadlineSeconds "
                         "spec.template.metadata.labels spec.template.metadata.creationTimestamp"_s.split(u' ');
    QStringList ofPod = u"containers.image containers.imagePullPolicy containers.args containers.resources "
                        "containers.ports.name containers.ports.containerPort initContainers.resources "
                        "terminationGracePeriodSeconds priorityClassName"_s.split(u' ');
    // A Deployment keeps its old pods where the new ones find no node.
    if (kind == Kind::Deployment)
        ofPod << u"affinity"_s << u"tolerations"_s << u"nodeSelector"_s << u"topologySpreadConstraints"_s;
    for (const QString &field : std::as_const(ofPod))
        fields.append(u"spec.template.spec."_s + field);
    return fields;
}

QStringList changedKeys(const StringMap &before, const StringMap &after)
{
    QStringList keys = before.keys() + after.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString &key) {
        return before.contains(key) == after.contains(key) && before.value(key) == after.value(key);
    });
    return keys;
}

/// Whether the key stops no request, and NGINX is sure to accept its value. The controller copies most unchecked.
bool isInertConfig(const QString &key, const QString &value)
{
    static const QRegularExpression inert(
        uR"(^((access-log-off|default-server-access-log-off|otel-[-\w]+|opentracing[-\w]*)=.*)"
        uR"(|(stream-)?log-format=[^']*|(stream-)?log-format-escaping=(default|json|none)?)"
        uR"(|error-log-level=(debug|info|notice|warn|error|crit|alert|emerg)?|access-log=(off|/dev/stdout( main)?)?)"
        uR"(|default-server-return=([2-5]\d\d( [-\w:/.]+)?)?|worker-processes=(auto|\d+)?|keepalive-requests=\d*)"
        uR"(|(worker-shutdown-timeout|keepalive-timeout|resolver-valid|resolver-timeout)=(\d+(ms|[smh])?)?)\z)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    return QString(key + u'=' + value).contains(inert) && std::ranges::all_of(variablesIn(value), isBuiltInVariable);
}

/// Whether the flag stops no request, and the controller starts with it. One that is absent has no value.
bool isInertFlag(const QString &name, const QString &value, const ControllerSettings &settings)
{
    static const QRegularExpression inert(
        uR"(^(log-level=(trace|debug|info|warning|error|fatal)?|log-format=(glog|json|text)(-unix(-ms)?)?|log-format=|v=\d*)"
        uR"(|(nginx-debug|health-status|enable-(prometheus-metrics|latency-metrics|telemetry-reporting|leader-election))"
        uR"(|weight-changes-dynamic-reload)=(true|false)?|health-status-uri=(/[-\w/]*)?)"
        uR"(|leader-election-lock-name=[-.a-z\d]*|nginx-reload-timeout=\d*)\z)"_s);
    // An unknown flag stops the controller.
    return QString(name + u'=' + value).contains(inert)
           && (value.isEmpty() || settings.release.has(Feature::Type::Flags, name));
}

class ControllerJudge
{
public:
    ControllerJudge(const Impact &impact, Risks &risks)
        : m_before(*impact.before), m_after(*impact.after), m_risks(risks), m_entrances(entrancesOf(m_before))
    {}

    void run(const QList<ObjectEdit> &edits)
    {
        if (m_before.settings.selected && !isRunning(m_before))
            return;
        if (isLeftWithoutPods()) {
            m_risks.disrupt(Phrase::tr("No controller of the class %1 is left running, so every host goes down.")
                                .arg(m_before.settings.ingressClass));
            return;
        }
        judgeConfig();
        if (!m_before.settings.selected)
            return;
        judgeEntrances();
        judgeHandOver();
        judgeFlags();
        judgeRelease();
        for (const ObjectEdit &edit : edits)
            judgeEdit(edit);
    }

private:
    [[nodiscard]] bool isLeftWithoutPods() const
    {
        const Ptr<Workload> before = workloadOf(m_before);
        const Ptr<Workload> after = workloadOf(m_after);
        if (!before)
            return false;
        return !isRunning(m_after)
               || (before == after && hasReadyPod(m_before.state, *before) && !hasReadyPod(m_after.state, *after));
    }

    void judgeEntrances()
    {
        const QList<Entrance> remaining = entrancesOf(m_after);
        for (const Entrance &old : std::as_const(m_entrances)) {
            const auto isAsGood = [&](const Entrance &now) {
                return now.service == old.service && now.port == old.port && now.protocol == old.protocol
                       && now.targetPort == old.targetPort && (now.isExposed || !old.isExposed);
            };
            if (std::ranges::none_of(remaining, isAsGood))
                m_risks.disrupt(Phrase::tr("Clients no longer reach the controller through port %1 of Service %2.")
                                    .arg(Phrase::number(old.port), old.service.toString()));
        }
    }

    /// A controller that ran beside this one has addresses of its own, unless a Service joins the two.
    void judgeHandOver()
    {
        const ObjectRef &gone = m_before.settings.selected->workload;
        const ObjectRef &left = m_after.settings.selected->workload;
        if (gone != left && m_before.state.find(left) && m_entrances.isEmpty())
            m_risks.doubt(Phrase::tr("The controller %1 goes, and no Service shows that its clients reach %2.")
                              .arg(gone.toString(), left.toString()));
    }

    void judgeFlags()
    {
        static const QStringList traced =
            u"ingress-class nginx-configmaps default-server-tls-secret wildcard-tls-secret watch-namespace "
            "watch-namespace-label watch-secret-namespace allow-empty-ingress-host use-ingress-class-only "
            "enable-config-safety enable-directive-autoadjust ssl-dynamic-reload enable-snippets global-configuration"_s
                .split(u' ');
        const StringMap after = controllerFlagsOf(*workloadOf(m_after));
        QStringList flags;
        for (const QString &name : changedKeys(controllerFlagsOf(*workloadOf(m_before)), after)) {
            const bool isResolved = !m_after.settings.selected->unresolved.contains(name);
            const bool keepsValue = findSetting(name) && m_before.settings.text(name) == m_after.settings.text(name);
            const bool isTraced =
                traced.contains(name)
                && (!after.contains(name) || m_after.settings.release.has(Feature::Type::Flags, name));
            // A flag goes with the release that has dropped it, and comes with the one that needs it.
            const bool followsRelease = m_before.settings.release.has(Feature::Type::Flags, name)
                                            != m_after.settings.release.has(Feature::Type::Flags, name)
                                        && (!after.contains(name) || name == "mgmt-configmap"_L1);
            const bool isDefault = keepsValue && m_after.settings.text(name) == findSetting(name)->fallback;
            const ControllerSettings &next = m_after.settings;
            if (after.contains(name) && !next.release.has(Feature::Type::Flags, name)
                && next.releaseAssumedBecause.isEmpty())
                m_risks.disrupt(Phrase::tr("Release %1 has no flag -%2, which stops the new pods at their start.")
                                    .arg(next.release.name(), name));
            else if (!isInertFlag(name, after.value(name), m_after.settings) && !followsRelease
                     && !(isResolved && (isTraced || isDefault)))
                flags.append(u'-' + name);
        }
        m_risks.doubtFields(m_after.settings.selected->workload, flags);
    }

    void judgeRelease()
    {
        const auto imageOf = [](const Analysis &analysis) {
            const Ptr<Workload> workload = workloadOf(analysis);
            return workload->containers.value(controllerContainerOf(*workload)).image;
        };
        const QString oldImage = imageOf(m_before);
        const QString newImage = imageOf(m_after);
        const auto programOf = [](const QString &image) { return image.section(u'/', -1).section(u':', 0, 0); };
        const bool isSameTag =
            imageTagOf(oldImage) == imageTagOf(newImage) && !releaseNamedBy(imageTagOf(oldImage)).isEmpty();
        const bool isUpgrade = m_before.settings.release != m_after.settings.release
                               && m_before.settings.releaseAssumedBecause.isEmpty()
                               && m_after.settings.releaseAssumedBecause.isEmpty();
        if (oldImage != newImage && !((isSameTag || isUpgrade) && programOf(oldImage) == programOf(newImage)))
            m_risks.doubt(
                Phrase::tr(
                    "The controller goes from the image %1 to %2, and Gatehouse cannot tell all that differs between them.")
                    .arg(oldImage, newImage));
    }

    void judgeConfig()
    {
        const NginxConfig &before = *m_before.globals.config;
        const NginxConfig &after = *m_after.globals.config;
        if (!before.source && !after.source)
            return;
        const ObjectRef ref{Kind::ConfigMap, after.source ? *after.source : *before.source};
        if (before.source != after.source && after.source && !m_after.state.find(ref))
            m_risks.doubtFields(ref, {u"data"_s});
        QStringList keys;
        for (const QString &key : changedKeys(before.values, after.values)) {
            const AnnotationSpec *twin = findAnnotation(u"nginx.org/"_s + key);
            if (key == "proxy-protocol"_L1)
                judgeProxyProtocol(ref);
            else if (key.endsWith("-snippets"_L1))
                judgeSnippet(key, ref, before.values.value(key), after.values.value(key), m_risks);
            else if (key == "http2"_L1 ? before.isOn(key) && !after.isOn(key) : !isJudgedElsewhere(key, twin))
                keys.append(key);
        }
        m_risks.doubtFields(ref, keys);
    }

    /// A key that is the default of an annotation is judged on each route.
    [[nodiscard]] bool isJudgedElsewhere(const QString &key, const AnnotationSpec *twin) const
    {
        if (!twin)
            return isInertConfig(key, m_after.globals.config->values.value(key));
        return isModelledOrInert(*twin) || twin->has(AnnotationSpec::ConfigDefault);
    }

    void judgeProxyProtocol(const ObjectRef &configMap)
    {
        const QString key = u"proxy-protocol"_s;
        if (m_before.globals.config->isOn(key) != m_after.globals.config->isOn(key))
            m_risks.disrupt(
                Phrase::tr(
                    "%1 switches proxy-protocol, so every connection fails until the load balancer does the same.")
                    .arg(configMap.toString()));
    }

    [[nodiscard]] bool isEntrance(const ObjectKey &service) const
    {
        const Controller &controller = *m_before.settings.selected;
        return service == ObjectKey{controller.workload.key.namespaceName, controller.externalService}
               || std::ranges::find(m_entrances, service, &Entrance::service) != m_entrances.end();
    }

    [[nodiscard]] bool isLicence(const ObjectRef &ref) const
    {
        if (!m_before.settings.plus || ref.kind != Kind::Secret
            || ref.key.namespaceName != m_before.settings.selected->workload.key.namespaceName)
            return false;
        const auto secret = m_before.state.find<Secret>(ref.key);
        return secret && secret->type == "nginx.com/license"_L1;
    }

    void judgeEdit(const ObjectEdit &edit)
    {
        const Controller &controller = *m_before.settings.selected;
        const ObjectRef &ref = edit.ref;
        const bool isKnown = m_before.state.find(ref) != nullptr;
        const Phrase hidden = isKnown ? Phrase() : hiddenBecause(m_before.state, ref.kind, ref.key.namespaceName);
        if (!isKnown && hidden.isEmpty())
            return;
        if (ref == controller.workload && !edit.isDeletion())
            judgeWorkload(edit);
        else if (ref.kind == Kind::Service && isEntrance(ref.key))
            judgeEntrance(edit);
        else if (controller.needs.contains(ref) || isLicence(ref)
                 || (ref.kind == Kind::ConfigMap && !isKnown && ref.key == m_before.globals.config->source))
            judgeNeed(edit);
        else if (ref.kind == Kind::ConfigMap && controller.unresolved.contains(u"nginx-configmaps"_s))
            m_risks.doubtFields(ref, fieldsBeyond(edit, {u"metadata"_s}));
        else if (ref.key.namespaceName == controller.workload.key.namespaceName && mayBeUnseenPart(edit))
            m_risks.doubtHidden(hidden);
    }

    /// What cannot be seen in the controller's namespace may be its Service or its licence.
    [[nodiscard]] bool mayBeUnseenPart(const ObjectEdit &edit) const
    {
        return edit.ref.kind == Kind::Service || (edit.ref.kind == Kind::Secret && m_before.settings.plus);
    }

    void judgeWorkload(const ObjectEdit &edit)
    {
        if (recreatesPods(edit))
            m_risks.disrupt(
                Phrase::tr("%1 stops all its pods before a new one starts, so every host goes down meanwhile.")
                    .arg(edit.ref.toString()));
        m_risks.doubtFields(edit.ref, fieldsBeyond(edit, judgedFieldsOfWorkload(edit.ref.kind)));
    }

    void judgeEntrance(const ObjectEdit &edit)
    {
        const bool isSeen = std::ranges::find(m_entrances, edit.ref.key, &Entrance::service) != m_entrances.end();
        if (edit.isDeletion()) {
            if (!isSeen)
                m_risks.disrupt(Phrase::tr("The controller needs %1, which is deleted.").arg(edit.ref.toString()));
            return;
        }
        QStringList judged{u"metadata.labels"_s};
        if (isSeen)
            judged += u"spec.ports.name spec.ports.port spec.ports.targetPort spec.ports.protocol"_s.split(u' ');
        m_risks.doubtFields(edit.ref, fieldsBeyond(edit, judged));
    }

    void judgeNeed(const ObjectEdit &edit)
    {
        const bool isStillNeeded = isLicence(edit.ref) || m_after.settings.selected->needs.contains(edit.ref)
                                   || edit.ref.key == m_after.globals.config->source;
        if (edit.isDeletion() && isStillNeeded)
            m_risks.disrupt(Phrase::tr("The controller needs %1, which is deleted.").arg(edit.ref.toString()));
        else if (!edit.isDeletion() && (edit.before.isEmpty() || !fieldsBeyond(edit, {u"metadata"_s}).isEmpty()))
            m_risks.doubtFields(edit.ref, {u"data"_s});
    }

    const Analysis &m_before;
    const Analysis &m_after;
    Risks &m_risks;
    QList<Entrance> m_entrances;
};

} // namespace

Ptr<Workload> workloadOf(const Analysis &analysis)
{
    const std::optional<Controller> &controller = analysis.settings.selected;
    return controller ? analysis.state.find<Workload>(controller->workload.key, controller->workload.kind) : nullptr;
}

void judgeControllerItself(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks)
{
    ControllerJudge(impact, risks).run(edits);
}

} // namespace gatehouse
