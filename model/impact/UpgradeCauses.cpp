#include "Annotations.h"
#include "Certificates.h"
#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "FindingSet.h"
#include "LackedFields.h"
#include "Tr.h"
#include "Upgrade.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

// The cause of a difference is found by trying: the steps between two releases are halved until one is left. So it
// comes from the rules themselves, and no second description of them can be out of step.
namespace gatehouse {
namespace {

using Effect = UpgradeCause::Effect;

QSet<ObjectRef> sourcesChangedIn(const Impact &impact)
{
    QSet<ObjectRef> sources;
    for (const VerdictChange &change : impact.verdicts)
        sources.insert(change.source);
    for (const RouteChange &change : impact.routes) {
        for (const Route *route : {change.before, change.after}) {
            if (route)
                sources.insert(route->source);
        }
    }
    for (const HostChange &change : impact.hosts)
        sources.insert((change.before ? change.before : change.after)->owner);
    for (const TransportChange &change : impact.transports)
        sources.insert(change.owner());
    for (const Finding &finding : impact.addedFindings + impact.resolvedFindings) {
        if (finding.code == Code::ControllerCrash)
            sources.insert(finding.subject);
    }
    return sources;
}

QStringList hostsOf(const Object &source)
{
    if (source.kind != Kind::Ingress)
        return {static_cast<const CustomResource &>(source).host};
    QStringList hosts;
    for (const IngressRule &rule : static_cast<const Ingress &>(source).rules)
        hosts.append(rule.host);
    return hosts;
}

/// Copies some sources into a State of their own, with all that decides what becomes of them.
class Excerpt
{
public:
    explicit Excerpt(const Impact &impact)
        : m_sides{impact.before.get(), impact.after.get()}, m_whole(impact.after->state)
    {}

    State of(const QSet<ObjectRef> &sources)
    {
        for (const BlindSpot &spot : m_whole.blindSpots())
            m_part.setBlindSpot(spot);
        m_part.setIntended(m_whole.isIntended());
        m_part.setUnread(m_whole.unread());
        for (const Kind kind :
             {Kind::Namespace, Kind::IngressClass, Kind::ConfigMap, Kind::GlobalConfiguration, Kind::TransportServer}) {
            for (const Ptr<Object> &object : m_whole.all<Object>(kind))
                m_due.append(object->ref());
        }
        const ControllerSettings &settings = m_sides.front()->settings;
        for (const Controller &controller : settings.controllers)
            m_due.append(controller.workload);
        for (const QStringView setting : {defaultCertificateSetting, wildcardCertificateSetting}) {
            if (const auto key = settings.objectKey(setting))
                m_due.append({Kind::Secret, *key});
        }
        m_due += sources.values();
        while (!m_due.isEmpty())
            take(m_due.takeLast());
        takePods();
        return m_part;
    }

private:
    void take(const ObjectRef &ref)
    {
        const Ptr<Object> object = m_whole.find(ref);
        if (!object || m_part.find(ref))
            return;
        m_part.insert(object);
        if (ref.kind == Kind::Service) {
            m_due.append({Kind::Endpoints, ref.key});
            for (const Ptr<EndpointSlice> &slice : m_sides.front()->slicesByService.members(ref.key))
                m_part.insert(slice);
        } else if (isSourceKind(ref.kind)) {
            m_due += ref.kind == Kind::Ingress ? objectsNamedBy(static_cast<const Ingress &>(*object))
                                               : objectsNamedBy(static_cast<const CustomResource &>(*object));
            for (const QString &host : hostsOf(*object))
                takeRivalsFor(host);
        }
    }

    void takeRivalsFor(const QString &host)
    {
        if (m_hosts.contains(host))
            return;
        m_hosts.insert(host);
        if (m_ingressesByHost.isEmpty()) {
            for (const Ptr<Ingress> &ingress : m_whole.all<Ingress>()) {
                for (const IngressRule &rule : ingress->rules)
                    m_ingressesByHost[rule.host].append(ingress->ref());
            }
        }
        m_due += m_ingressesByHost.value(host);
        for (const Ptr<CustomResource> &resource : m_sides.front()->resourcesByHost.members(host))
            m_due.append(resource->ref());
    }

    void takePods()
    {
        for (const Analysis *side : m_sides) {
            side->backends.forEach([this](const Backend &backend) {
                if (!m_part.find({Kind::Service, backend.serviceKey}))
                    return;
                for (const ObjectRef &workload : backend.expectedFrom)
                    m_part.insert(m_whole.find(workload));
                for (const Ptr<Pod> &pod : backend.expectedFrom.isEmpty() ? backend.pods : QList<Ptr<Pod>>())
                    m_part.insert(pod);
            });
        }
    }

    std::array<const Analysis *, 2> m_sides;
    const State &m_whole;
    State m_part;
    QList<ObjectRef> m_due;
    QSet<QString> m_hosts;
    QHash<QString, QList<ObjectRef>> m_ingressesByHost;
};

bool isServed(const Analysis &analysis, const ObjectRef &source)
{
    const SourceStatus *status = analysis.status(source);
    return status && status->isServed();
}

/// The step's annotations or fields that this source has.
QStringList namesUsedBy(const Object &source, const ReleaseStep &step, const Release &without)
{
    QStringList used;
    if (step.what().type == Feature::Type::Annotations && source.kind == Kind::Ingress) {
        for (const QString &name : step.what().names) {
            if (const QString written = annotationNamed(name).fullName(); source.annotations.contains(written))
                used.append(written);
        }
    } else if (step.what().type == Feature::Type::Fields && isCustomKind(source.kind)) {
        for (const ReadSpec::Dropped &field : readSpec(static_cast<const CustomResource &>(source), without).dropped) {
            if (field.feature == step.feature)
                used.append(QString(field.path).remove(QRegularExpression(uR"(^spec\.|\[\d+\])"_s)));
        }
    }
    return used;
}

Phrase fixFor(const ReleaseStep &step, const Phrase &names)
{
    const Feature &feature = step.what();
    // A fault that ends needs none.
    if (feature.type == Feature::Type::Behaviours && !step.isGained && !step.isBackwards)
        return {};
    if (!feature.fix.isEmpty() || feature.type == Feature::Type::Behaviours)
        return feature.fix;
    return step.isGained
               ? Phrase::tr("Remove %1 now, which changes nothing, and add it again when you have checked it.")
                     .arg(names)
               : Phrase();
}

class CauseFinder
{
public:
    explicit CauseFinder(const Impact &whole) : m_whole(whole), m_changed(sourcesChangedIn(whole)) {}

    QList<UpgradeCause> run()
    {
        const Release &from = m_whole.before->settings.release;
        QList<ReleaseStep> steps = from.stepsTo(m_whole.after->settings.release);
        steps.removeIf([this](const ReleaseStep &step) { return !mayChangeRouting(step); });
        search(m_whole, steps);
        return m_causes;
    }

private:
    [[nodiscard]] bool mayChangeRouting(const ReleaseStep &step) const
    {
        const Feature &feature = step.what();
        const Analysis &after = *m_whole.after;
        switch (feature.type) {
        case Feature::Type::Behaviours:
            return true;
        case Feature::Type::Annotations:
            return std::ranges::any_of(after.ingresses, [&](const IngressStatus &status) {
                return !namesUsedBy(*status.object, step, {}).isEmpty();
            });
        case Feature::Type::Fields:
            return !after.resources.isEmpty();
        case Feature::Type::Flags:
            return std::ranges::any_of(after.settings.values, [&](const Setting &setting) {
                return setting.origin != Setting::Origin::Default && feature.names.contains(setting.name);
            });
        case Feature::Type::ConfigKeys:
            return !keysInUse(step).isEmpty();
        default:
            return false;
        }
    }

    [[nodiscard]] QStringList keysInUse(const ReleaseStep &step) const
    {
        const StringMap &values = (step.isGained ? m_whole.after : m_whole.before)->globals.config->values;
        QStringList keys = step.what().names;
        keys.removeIf([&](const QString &key) { return !values.contains(key); });
        return keys;
    }

    void search(const Impact &impact, const QList<ReleaseStep> &steps)
    {
        QSet<ObjectRef> sources = sourcesChangedIn(impact);
        if (steps.isEmpty() || sources.intersect(m_changed).isEmpty())
            return;
        if (steps.size() == 1) {
            explain(steps.first(), judgedDifference(impact.before, impact.after), sources);
            return;
        }
        Ptr<Analysis> first = impact.before;
        Ptr<Analysis> last = impact.after;
        const State part = Excerpt(impact).of(sources);
        const auto countIn = [](const State &state) {
            return state.all<Object>(Kind::Ingress).size() + state.all<Object>(Kind::VirtualServer).size();
        };
        if (3 * countIn(part) < countIn(last->state)) {
            first = analysedAs(*last, part, first->settings.release);
            last = analysedAs(*last, part, last->settings.release);
        }
        const QList<ReleaseStep> earlier = steps.first(steps.size() / 2);
        const Ptr<Analysis> middle = analysedAs(*last, last->state, first->settings.release.after(earlier));
        search(differenceBetween(first, middle), earlier);
        search(differenceBetween(middle, last), steps.sliced(earlier.size()));
    }

    /// The gravest effect of one step, with a sentence that shows it.
    [[nodiscard]] std::pair<Effect, Phrase> effectOf(const Impact &step, const QSet<ObjectRef> &sources) const
    {
        for (const Finding &finding : step.addedFindings) {
            if (finding.code == Code::ControllerCrash || finding.code == Code::ReloadBlocked)
                return {Effect::Stops, finding.message()};
        }
        for (const RouteChange &change : step.routes) {
            if (change.before && change.after
                && losesProtection({*step.before->host(change.host), *change.before},
                                   {*step.after->host(change.host), *change.after}))
                return {Effect::Opens, Phrase::tr("%1 of %2 loses a protection.")
                                           .arg(change.host + change.path, change.after->source.toString())};
        }
        std::optional<ObjectRef> started;
        std::optional<ObjectRef> ended;
        for (const VerdictChange &change : step.verdicts) {
            const bool endsServed = isServed(*m_whole.after, change.source);
            if (sources.contains(change.source) && isServed(*m_whole.before, change.source) != endsServed
                && isServed(*step.after, change.source) == endsServed
                && step.before->status(change.source)->isServed() != endsServed) {
                std::optional<ObjectRef> &first = endsServed ? started : ended;
                first = first.value_or(change.source);
            }
        }
        if (started && started->kind != Kind::Policy && started->kind != Kind::GlobalConfiguration)
            return {Effect::Opens, Phrase::tr("%1 starts to be served.").arg(started->toString())};
        // What a step does on the way may be undone by a later one, so only what stays is told.
        if (!step.disruptions.isEmpty() && !m_whole.disruptions.isEmpty())
            return {Effect::Lost,
                    m_whole.disruptions.contains(step.disruptions.first()) ? step.disruptions.first() : Phrase()};
        if (ended && step.before->status(*ended)->isInForce && ended->kind != Kind::Policy)
            return {Effect::Lost, Phrase::tr("%1 is no longer served.").arg(ended->toString())};
        return {Effect::Differs, {}};
    }

    void explain(const ReleaseStep &step, const Impact &impact, const QSet<ObjectRef> &sources)
    {
        UpgradeCause cause{.release = step.release(), .objects = sources.values()};
        std::sort(cause.objects.begin(), cause.objects.end());
        const Feature &feature = step.what();
        QStringList names = feature.type == Feature::Type::ConfigKeys ? keysInUse(step) : QStringList();
        const Release &without = (step.isGained ? impact.before : impact.after)->settings.release;
        for (const IngressStatus &status : impact.after->ingresses)
            names += namesUsedBy(*status.object, step, without);
        for (const ResourceStatus &status : impact.after->resources) {
            const QStringList used = namesUsedBy(*status.object, step, without);
            names += used;
            if (!used.isEmpty() && !sources.contains(status.ref()))
                cause.objects.append(status.ref());
        }
        names.removeDuplicates();
        for (const Setting &setting : impact.after->settings.values) {
            if (feature.type == Feature::Type::Flags && setting.origin != Setting::Origin::Default
                && feature.names.contains(setting.name))
                names.append(u'-' + setting.name);
        }
        if (names.isEmpty())
            names = feature.names;

        const auto [effect, example] = effectOf(impact, sources);
        cause.effect = effect;
        cause.message = example.isEmpty() ? Phrase::tr("%1.").arg(describeStep(step, names))
                                          : Phrase::tr("%1. %2").arg(describeStep(step, names), example);
        cause.fix = fixFor(step, Phrase::list(names));
        m_causes.append(cause);
    }

    const Impact &m_whole;
    const QSet<ObjectRef> m_changed;
    QList<UpgradeCause> m_causes;
};

} // namespace

QList<UpgradeCause> causesInRouting(const Impact &impact)
{
    return CauseFinder(impact).run();
}

} // namespace gatehouse
