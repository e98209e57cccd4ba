#include "Analysis.h"
#include "CheckedIngress.h"
#include "CheckedResource.h"
#include "CustomResource.h"
#include "Delegation.h"
#include "Discovery.h"
#include "Impact.h"
#include "Ingress.h"
#include "KeyPair.h"
#include "Object.h"
#include "ObjectEdit.h"
#include "Phrase.h"
#include "PodForecast.h"
#include "Release.h"
#include "Risks.h"
#include "Secret.h"
#include "Service.h"
#include "Settings.h"
#include "SpecNode.h"
#include "State.h"
#include "Verdict.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

/// Whether a controller that no analysis covers may serve an Ingress that ours ignore.
bool mayBeServedElsewhere(const Analysis &analysis, const IngressStatus *status)
{
    if (!status || status->verdict != Verdict::Ignored || status->checked->otherController)
        return false;
    const CheckedIngress &checked = *status->checked;
    const QList<Ptr<IngressClass>> classes = analysis.state.all<IngressClass>();
    if (checked.className.isEmpty())
        return std::ranges::any_of(classes, [](const auto &each) { return each->controller != nginxIncController; });
    const QList<Controller> &controllers = analysis.settings.controllers;
    if (checked.hasOurClass
        || std::ranges::find(controllers, checked.className, &Controller::ingressClass) != controllers.end())
        return false;
    const bool needsNoClassObject = classes.isEmpty() || checked.source->className != checked.className;
    return needsNoClassObject || analysis.state.find<IngressClass>({{}, checked.className});
}

bool hasUnseenController(const Analysis &analysis, const CustomResource &resource)
{
    const QList<Controller> &controllers = analysis.settings.controllers;
    return !resource.className.isEmpty() && resource.className != analysis.settings.ingressClass
           && std::ranges::find(controllers, resource.className, &Controller::ingressClass) == controllers.end();
}

class UnmodelledJudge
{
public:
    UnmodelledJudge(const Impact &impact, Risks &risks)
        : m_before(*impact.before), m_after(*impact.after), m_risks(risks)
    {}

    void judge(const ObjectEdit &edit)
    {
        const ObjectRef &ref = edit.ref;
        if (ref.kind == Kind::Ingress)
            judgeIngress(edit);
        else if (isCustomKind(ref.kind))
            judgeResource(edit);
        else if (ref.kind == Kind::Namespace && edit.isDeletion())
            judgeNamespace(ref.key.name);

        const bool isKnown = m_before.state.find(ref) != nullptr;
        const bool isJudgedByItsUsers = ref.kind == Kind::Secret || ref.kind == Kind::Service
                                        || ref.kind == Kind::ConfigMap || ref.kind == Kind::Policy
                                        || ref.kind == Kind::Event;
        if (!isKnown && !isJudgedByItsUsers)
            m_risks.doubtHidden(hiddenBecause(m_before.state, ref.kind, ref.key.namespaceName));
        for (const ObjectRef &weakened : weakenedBy(edit))
            judgeUnseenUsersOf(weakened);
        judgeNewController(ref);
    }

private:
    /// It goes through every Ingress, so it is left until an edit asks for it.
    void collectUsers()
    {
        if (std::exchange(m_knowsUsers, true))
            return;
        for (const IngressStatus &status : m_after.ingresses) {
            const CheckedIngress &checked = *status.checked;
            m_namesPolicies = m_namesPolicies || checked.values.contains(u"policies"_s);
            if (!mayBeServedElsewhere(m_after, &status))
                continue;
            m_users.insert({Kind::IngressClass, {{}, checked.className}}, checked.ref());
            for (const ObjectRef &named : objectsNamedBy(*checked.source))
                m_users.insert(named, checked.ref());
        }
        for (const ResourceStatus &status : m_after.resources)
            collectUser(*status.checked->source);
    }

    void collectUser(const CustomResource &resource)
    {
        if (resource.isOutline)
            m_outlines.insert(resource.key.namespaceName, resource.ref());
        const bool isUnjudged = resource.isOutline || hasUnseenController(m_after, resource);
        m_delegatesRoutes = m_delegatesRoutes || std::ranges::any_of(SpecNode(resource)[u"routes"].items(), delegates);
        for (const ObjectRef &named : objectsNamedBy(resource)) {
            m_namesPolicies = m_namesPolicies || named.kind == Kind::Policy;
            if (isUnjudged)
                m_users.insert(named, resource.ref());
        }
    }

    void doubtController(const ObjectRef &ref)
    {
        m_risks.doubt(Phrase::tr("%1 may be served by a controller that is not judged here.").arg(ref.toString()));
    }

    void judgeIngress(const ObjectEdit &edit)
    {
        const bool isElsewhere = mayBeServedElsewhere(m_before, m_before.ingress(edit.ref.key))
                                 || mayBeServedElsewhere(m_after, m_after.ingress(edit.ref.key));
        if (isElsewhere && (edit.isDeletion() || edit.changes({u"spec"_s, u"metadata.annotations"_s})))
            doubtController(edit.ref);
    }

    void judgeResource(const ObjectEdit &edit)
    {
        if (!edit.isDeletion() && !edit.changes({u"spec"_s, u"metadata.labels"_s}))
            return;
        for (const Analysis *side : {&m_before, &m_after}) {
            const auto resource = side->state.find<CustomResource>(edit.ref.key, edit.ref.kind);
            if (resource && hasUnseenController(*side, *resource))
                doubtController(edit.ref);
        }
        if (edit.ref.kind != Kind::Policy && edit.ref.kind != Kind::GlobalConfiguration)
            return;
        // Objects of any namespace may use it.
        if (m_before.state.find(edit.ref)) {
            for (const Kind kind : {Kind::VirtualServer, Kind::VirtualServerRoute, Kind::TransportServer})
                m_risks.doubtHidden(hiddenBecause(m_before.state, kind));
        }
    }

    void judgeNamespace(const QString &name)
    {
        for (const Kind kind : {Kind::VirtualServer, Kind::TransportServer, Kind::Deployment})
            m_risks.doubtHidden(hiddenBecause(m_before.state, kind, name));
        for (const auto &ingress : m_before.state.in<Ingress>(name)) {
            if (mayBeServedElsewhere(m_before, m_before.ingress(ingress->key)))
                doubtController(ingress->ref());
        }
    }

    /// A second controller of a class takes the same Ingresses, and writes its own address into them.
    void judgeNewController(const ObjectRef &ref)
    {
        const QList<Controller> &before = m_before.settings.controllers;
        const QList<Controller> &after = m_after.settings.controllers;
        const auto added = std::ranges::find(after, ref, &Controller::workload);
        if (added == after.end() || std::ranges::find(before, ref, &Controller::workload) != before.end())
            return;
        if (std::ranges::find(before, added->ingressClass(), &Controller::ingressClass) != before.end())
            m_risks.doubt(Phrase::tr("%1 becomes another controller of the class %2.")
                              .arg(ref.toString(), added->ingressClass()));
    }

    /// The objects that may serve their users less well after the edit.
    [[nodiscard]] QList<ObjectRef> weakenedBy(const ObjectEdit &edit) const
    {
        const ObjectRef &ref = edit.ref;
        const Ptr<Object> before = m_before.state.find(ref);
        if (!before && hiddenBecause(m_before.state, ref.kind, ref.key.namespaceName).isEmpty())
            return {};
        QList<ObjectRef> weakened;
        if (isWorkloadKind(ref.kind)) {
            for (const Ptr<Service> &service : servicesLeftBy(ref, m_before.state, m_after.state))
                weakened.append(service->ref());
        } else if (ref.kind == Kind::EndpointSlice && before) {
            weakened.append(
                {Kind::Service, {ref.key.namespaceName, static_cast<const EndpointSlice &>(*before).serviceName}});
        } else if (edit.isDeletion() || (edit.changes({u"spec"_s, u"data"_s, u"stringData"_s}) && !isRenewal(ref))) {
            weakened.append(ref);
        }
        return weakened;
    }

    [[nodiscard]] bool isRenewal(const ObjectRef &ref) const
    {
        if (ref.kind != Kind::Secret)
            return false;
        const auto leafIn = [&](const Analysis &analysis) -> std::optional<Certificate> {
            const auto secret = analysis.state.find<Secret>(ref.key);
            const bool isSound = secret && secret->pair && secret->pair->fault == KeyPair::Fault::None;
            return isSound ? std::optional(*secret->pair->leaf()) : std::nullopt;
        };
        const std::optional<Certificate> after = leafIn(m_after);
        const QStringList names = leafIn(m_before).value_or(Certificate()).dnsNames;
        return after && after->notAfter > m_after.clock.now
               && std::ranges::all_of(names, [&](const QString &name) { return after->covers(name); });
    }

    void judgeUnseenUsersOf(const ObjectRef &ref)
    {
        if (ref.kind == Kind::Ingress)
            return;
        collectUsers();
        const State &state = m_after.state;
        const QString &namespaceName = ref.key.namespaceName;
        if (m_users.contains(ref))
            m_risks.doubt(Phrase::tr("%1 is needed by %2, which is not judged here.")
                              .arg(ref.toString(), m_users[ref].toString()));
        if (ref.kind != Kind::Service && ref.kind != Kind::Secret && ref.kind != Kind::ConfigMap
            && ref.kind != Kind::Policy)
            return;
        // It may be a part of a controller that cannot be seen.
        m_risks.doubtHidden(hiddenBecause(state, Kind::Deployment, namespaceName));
        if (ref.kind == Kind::ConfigMap || !m_after.settings.release.has(Behaviour::KnowsCustomResources))
            return;
        if (m_outlines.contains(namespaceName))
            m_risks.doubt(Phrase::tr("%1 may need %2; the snapshot does not say.")
                              .arg(m_outlines[namespaceName].toString(), ref.toString()));
        m_risks.doubtHidden(hiddenBecause(state, Kind::VirtualServer, namespaceName));
        m_risks.doubtHidden(hiddenBecause(state, Kind::TransportServer, namespaceName));
        if (m_delegatesRoutes && ref.kind != Kind::Secret)
            m_risks.doubtHidden(hiddenBecause(state, Kind::VirtualServerRoute, namespaceName));
        if (m_namesPolicies && ref.kind != Kind::Policy)
            m_risks.doubtHidden(hiddenBecause(state, Kind::Policy, namespaceName));
    }

    const Analysis &m_before;
    const Analysis &m_after;
    Risks &m_risks;
    QHash<ObjectRef, ObjectRef> m_users;  ///< For each object, one that needs it and that no analysis covers.
    QHash<QString, ObjectRef> m_outlines; ///< By namespace.
    bool m_knowsUsers = false;
    bool m_delegatesRoutes = false;
    bool m_namesPolicies = false;
};

} // namespace

void judgeUnmodelled(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks)
{
    UnmodelledJudge judge(impact, risks);
    for (const ObjectEdit &edit : edits)
        judge.judge(edit);
}

} // namespace gatehouse
