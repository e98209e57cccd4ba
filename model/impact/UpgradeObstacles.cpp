#include "Discovery.h"
#include "Masking.h"
#include "SpecNode.h"
#include "Tr.h"
#include "Upgrade.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QVersionNumber>

#include <algorithm>

namespace gatehouse {
namespace {

using Effect = UpgradeCause::Effect;

/// Null for the release of 2019.
const Feature *kubernetesDemandOf(const Release &release)
{
    const Feature *demand = nullptr;
    for (qsizetype at = 0; at < releaseFeatures().size(); ++at) {
        if (releaseFeatures()[at].type == Feature::Type::Kubernetes && release.hasFeature(at))
            demand = &releaseFeatures()[at];
    }
    return demand;
}

/// With the objects whose snippets or templates have such a directive.
QList<ObjectRef> usersOfOpenTracing(const Analysis &analysis)
{
    static const QRegularExpression directive(uR"((^|[;{}\n]|\\n|")\s*opentracing\w*(\s[^;]*)?;)"_s);
    const auto hasIt = [](const QString &text) { return text.contains(directive); };
    QList<ObjectRef> users;
    const NginxConfig &config = *analysis.globals.config;
    if (std::ranges::any_of(config.values, hasIt))
        users.append({Kind::ConfigMap, *config.source});
    if (!analysis.settings.isOn(u"enable-snippets"))
        return users;
    for (const IngressStatus &status : analysis.ingresses) {
        if (status.isServed() && std::ranges::any_of(status.checked->values, hasIt))
            users.append(status.ref());
    }
    for (const ResourceStatus &status : analysis.resources) {
        if (status.isInForce && hasIt(status.checked->specNode().text()))
            users.append(status.ref());
    }
    return users;
}

class ControllerCauses
{
public:
    ControllerCauses(const Analysis &after, const Release &from)
        : m_after(after), m_settings(after.settings), m_from(from), m_workload(workloadOf(after))
    {
        if (m_workload)
            m_flags = controllerFlagsOf(*m_workload);
        if (const auto source = after.globals.config->source)
            m_configMap = after.state.find<ConfigMap>(*source);
    }

    QList<UpgradeCause> run()
    {
        // Whatever runs now, and that may only be assumed, the new pods stop at each flag that they lack.
        for (qsizetype at = 0; at < releaseFeatures().size(); ++at) {
            const Feature &feature = releaseFeatures()[at];
            if (feature.type == Feature::Type::Flags && !m_settings.release.hasFeature(at))
                judgeFlags({.feature = at, .isGained = false, .isBackwards = feature.until.isEmpty()});
        }
        for (const ReleaseStep &step : m_from.stepsTo(m_settings.release)) {
            const Feature &feature = step.what();
            if (feature.type == Feature::Type::ConfigKeys)
                judgeKeys(step);
            for (const Behaviour behaviour : feature.behaviours)
                judgeBehaviour(step, behaviour);
        }
        judgeKubernetes();
        return m_causes;
    }

private:
    void add(const ReleaseStep &step, Effect effect, const Phrase &consequence, const QList<ObjectRef> &objects,
             const QStringList &names = {})
    {
        const Phrase rule = describeStep(step, names);
        m_causes.append(
            {step.release(), effect,
             consequence.isEmpty() ? Phrase::tr("%1.").arg(rule) : Phrase::tr("%1. %2").arg(rule, consequence),
             step.what().fix, objects});
    }

    [[nodiscard]] QList<ObjectRef> itself() const { return m_workload ? QList{m_workload->ref()} : QList<ObjectRef>(); }

    void judgeFlags(const ReleaseStep &step)
    {
        QStringList used;
        for (const QString &name : step.what().names) {
            if (m_flags.contains(name))
                used.append(u'-' + name);
        }
        if (used.isEmpty())
            return;
        add(step, Effect::Stops,
            Phrase::tr("An unknown flag stops the new pods of %1 at their start.").arg(m_workload->ref().toString()),
            itself(), used);
        if (m_causes.last().fix.isEmpty())
            m_causes.last().fix = Phrase::tr("Remove %1 first.").arg(Phrase::list(used));
    }

    void judgeKeys(const ReleaseStep &step)
    {
        QStringList used = step.what().names;
        used.removeIf([this](const QString &key) { return !m_configMap || !m_configMap->data.contains(key); });
        if (used.isEmpty())
            return;
        const bool syncsTwice = step.isGained && used.contains("zone-sync"_L1)
                                && m_configMap->data.value(u"stream-snippets"_s).contains("zone_sync"_L1);
        add(step, syncsTwice ? Effect::Lost : Effect::Differs,
            syncsTwice ? Phrase::tr("It clashes with the zone_sync in stream-snippets.") : Phrase(),
            {m_configMap->ref()}, used);
    }

    void judgeBehaviour(const ReleaseStep &step, Behaviour behaviour)
    {
        const StringMap &config = m_after.globals.config->values;
        const bool setsKeepalive = config.contains(u"keepalive-timeout"_s) && config.contains(u"keepalive-requests"_s);
        if ((behaviour == Behaviour::KeepsClientsLonger && !setsKeepalive)
            || (behaviour == Behaviour::HealthPathIsExact && m_settings.isOn(u"health-status")))
            add(step, Effect::Differs, {}, itself());
        else if (behaviour == Behaviour::LoadsCertificatesAtHandshake || behaviour == Behaviour::ReloadsForAuthorities)
            judgeAuthorities(step);
        else if (behaviour == Behaviour::KeepsBackslashesInHeaders)
            judgeBackslashes(step);
        else if (behaviour == Behaviour::ServesTransportsAsV1 && !step.isGained && m_from.has(Behaviour::DropsV1Alpha1))
            judgeLaterDefinitions(step);
        if (!step.isGained)
            return;
        if (behaviour == Behaviour::NeedsLicence && m_settings.plus && m_workload)
            judgeLicence(step);
        else if (behaviour == Behaviour::ServesTransportsAsV1)
            judgeDefinitions(step);
        const QList<ObjectRef> tracers =
            behaviour == Behaviour::LacksOpenTracing ? usersOfOpenTracing(m_after) : QList<ObjectRef>();
        if (!tracers.isEmpty())
            add(step, Effect::Stops, Phrase::tr("%1 has such a directive.").arg(tracers.first().toString()), tracers);
    }

    void judgeAuthorities(const ReleaseStep &step)
    {
        const auto waitsForReload = [](const Release &release) {
            return release.has(Behaviour::LoadsCertificatesAtHandshake)
                   && !release.has(Behaviour::ReloadsForAuthorities);
        };
        QList<ObjectRef> authorities;
        for (const SecretStatus &status : m_after.secrets) {
            if (status.secret && status.secret->type == "nginx.org/ca"_L1)
                authorities.append(status.secret->ref());
        }
        if (!authorities.isEmpty() && waitsForReload(m_from) != waitsForReload(m_settings.release))
            add(step, Effect::Differs, {}, authorities);
    }

    void judgeBackslashes(const ReleaseStep &step)
    {
        static const QRegularExpression header(uR"re("name":"[-\w]+","value":"[^"\\]*\\)re"_s);
        QList<ObjectRef> users;
        for (const ResourceStatus &status : m_after.resources) {
            if (status.isInForce && status.checked->specNode().text().contains(header))
                users.append(status.ref());
        }
        if (!users.isEmpty())
            add(step, Effect::Differs, {}, users);
    }

    void judgeLaterDefinitions(const ReleaseStep &step)
    {
        if (!m_settings.takesCustomResources())
            return;
        add(step, Effect::Stops, Phrase::tr("Earlier releases ask for v1alpha1, which today's CRDs no longer serve."),
            itself());
        m_causes.last().fix =
            Phrase::tr("Apply the CRDs of a release from 3.4 to 3.7 first; they serve both versions.");
    }

    void judgeLicence(const ReleaseStep &step)
    {
        const QString &home = m_workload->key.namespaceName;
        const auto isLicence = [](const Ptr<Secret> &secret) { return secret->type == "nginx.com/license"_L1; };
        if (m_flags.value(u"mgmt-configmap"_s).isEmpty())
            add(step, Effect::Stops,
                Phrase::tr("The new pods of %1 do not start without -mgmt-configmap.")
                    .arg(m_workload->ref().toString()),
                itself());
        // Of a cluster, that ConfigMap is not read.
        else if (const ObjectRef needed{
                     Kind::ConfigMap,
                     ObjectKey::parse(m_flags.value(u"mgmt-configmap"_s).replace("$(POD_NAMESPACE)"_L1, home), home)};
                 !m_workload->created && !m_after.state.hidden(Kind::ConfigMap) && !m_after.state.find(needed))
            add(step, Effect::Stops, Phrase::tr("There is no %1.").arg(needed.toString()), itself());
        else if (!m_after.state.hidden(Kind::Secret, home)
                 && std::ranges::none_of(m_after.state.in<Secret>(home), isLicence))
            add(step, Effect::Stops,
                Phrase::tr("The namespace %1 has no Secret of the type nginx.com/license.").arg(home), itself());
    }

    /// A cluster is read as v1 wherever its CRDs serve that.
    void judgeDefinitions(const ReleaseStep &step)
    {
        QList<ObjectRef> old;
        for (const ResourceStatus &status : m_after.resources) {
            const CustomResource &resource = *status.checked->source;
            if (resource.isAlpha && resource.kind != Kind::Policy && status.verdict != Verdict::Ignored)
                old.append(resource.ref());
        }
        if (old.isEmpty() || m_after.state.kubernetesVersion().isEmpty())
            return;
        add(step, Effect::Stops, Phrase::tr("The cluster's CRDs are too old: they serve only v1alpha1."), old);
        m_causes.last().fix =
            Phrase::tr("Apply the CRDs of a release from 3.4 to 3.7 first; they serve both versions.");
    }

    void judgeKubernetes()
    {
        const Feature *demand = kubernetesDemandOf(m_settings.release);
        const QString running = m_after.state.kubernetesVersion();
        const QVersionNumber number = QVersionNumber::fromString(running.mid(running.startsWith(u'v') ? 1 : 0));
        if (!demand || demand == kubernetesDemandOf(m_from) || number.isNull()
            || number >= QVersionNumber::fromString(demand->names.first()))
            return;
        m_causes.append({demand->since, Effect::Stops,
                         Phrase::tr("From %1 on, the controller demands Kubernetes %2, and the cluster runs %3.")
                             .arg(demand->since, demand->names.first(), running),
                         Phrase::tr("Upgrade Kubernetes first."), itself()});
    }

    const Analysis &m_after;
    const ControllerSettings &m_settings;
    const Release &m_from;
    Ptr<Workload> m_workload;
    Ptr<ConfigMap> m_configMap;
    StringMap m_flags;
    QList<UpgradeCause> m_causes;
};

bool isFor(Feature::Audience audience, const Analysis &analysis)
{
    const Ptr<Workload> workload = workloadOf(analysis);
    switch (audience) {
    case Feature::Audience::Everybody:
        return true;
    case Feature::Audience::Helm:
        return !workload || workload->labels.contains(u"helm.sh/chart"_s)
               || workload->labels.value(u"app.kubernetes.io/managed-by"_s) == "Helm"_L1;
    case Feature::Audience::Plus:
        return analysis.settings.plus;
    case Feature::Audience::CustomResources:
        return analysis.settings.takesCustomResources();
    }
    Q_UNREACHABLE();
}

/// Snapshots of version 1 have a stand-in for each flag after the last one that decides a verdict.
bool hasHiddenFlags(const Workload &workload)
{
    const QStringList words = workload.arguments.value(controllerContainerOf(workload));
    const QString previous = words.value(words.size() - 2);
    return !words.isEmpty() && words.last().startsWith(standIn)
           && (!previous.startsWith(u'-') || previous.contains(u'='));
}

QList<Phrase> adviceOnTheWay(const Analysis &after, const Release &from)
{
    const Release &target = after.settings.release;
    const QList<Release> all = Release::all();
    QList<Phrase> lines;
    if (!target.row().flaw.isEmpty()) {
        const auto isSound = [](const Release &each) { return each.row().flaw.isEmpty(); };
        const auto next = std::find_if(std::ranges::find(all, target), all.end(), isSound);
        lines.append(
            Phrase::tr("Avoid %1, where %2. Go to %3 or later.").arg(target.name(), target.row().flaw, next->name()));
    }
    const auto servesBoth = [](const Release &each) {
        return each.has(Behaviour::ServesTransportsAsV1) && !each.has(Behaviour::DropsV1Alpha1);
    };
    if (after.settings.takesCustomResources() && !from.has(Behaviour::ServesTransportsAsV1)
        && target.has(Behaviour::DropsV1Alpha1))
        lines.append(
            Phrase::tr("Go to %1 first, and there apply all Policies, TransportServers and GlobalConfigurations as v1.")
                .arg(std::find_if(all.rbegin(), all.rend(), servesBoth)->name()));
    if (target.row().isUnread || from.row().isUnread)
        lines.append(Phrase::tr("Read the release notes of %1: Gatehouse does not know what it changes.")
                         .arg((target.row().isUnread ? target : from).name()));
    return lines;
}

} // namespace

QList<UpgradeCause> causesInController(const Analysis &after, const Release &from)
{
    return ControllerCauses(after, from).run();
}

QList<Phrase> checksBeforeUpgrade(const Analysis &after, const ControllerSettings &before)
{
    const ControllerSettings &settings = after.settings;
    const Release &target = settings.release;
    QList<Phrase> lines = adviceOnTheWay(after, before.release);
    if (!before.releaseAssumedBecause.isEmpty())
        lines.append(before.describeAssumedRelease());
    const bool isBeforeSlices =
        before.selected && !before.releaseAssumedBecause.isEmpty() && before.release == Release::nearestTo(u"2.0"_s);
    if (isBeforeSlices)
        lines.append(Phrase::tr(
            "The controller needs the right to list and watch EndpointSlices, and hand-made Endpoints must be mirrored into them."));
    if (!target.row().takesAfter.isEmpty() && !settings.plus)
        lines.append(Phrase::tr("The long-term line exists only with NGINX Plus, which needs a licence."));
    if (!settings.selected)
        lines.append(
            Phrase::tr("No controller was found, so its flags were not seen. One that %1 lacks stops the new pods.")
                .arg(target.name()));
    else if (hasHiddenFlags(*workloadOf(after)))
        lines.append(
            Phrase::tr("The snapshot did not keep all flags of the controller. One that %1 lacks stops the new pods.")
                .arg(target.name()));
    if (settings.takesCustomResources())
        lines.append(
            Phrase::tr("The CRDs must be at least those of %1. Helm does not upgrade them.").arg(target.name()));
    const Feature *demand = kubernetesDemandOf(target);
    if (demand && demand != kubernetesDemandOf(before.release) && after.state.kubernetesVersion().isEmpty())
        lines.append(Phrase::tr("Kubernetes must be %1 or later.").arg(demand->names.first()));
    if (settings.plus && target.has(Behaviour::NeedsLicence) && !before.release.has(Behaviour::NeedsLicence))
        lines.append(Phrase::tr("NGINX Plus needs a valid licence, and must be able to report its usage."));
    if (after.globals.hasCustomTemplate || after.globals.hasCustomResourceTemplate)
        lines.append(Phrase::tr("A custom template is written for one release. Make it again from that of %1.")
                         .arg(target.name()));
    for (const ReleaseStep &step : before.release.stepsTo(target)) {
        const Feature &feature = step.what();
        if (feature.type == Feature::Type::Advice && isFor(feature.audience, after))
            lines.append((step.isGained ? Phrase::tr("%1: %2")
                                        : Phrase::tr("This downgrades past %1. The note for that release: %2"))
                             .arg(step.release(), feature.what));
    }
    return lines;
}

} // namespace gatehouse
