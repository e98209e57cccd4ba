#include "CustomUses.h"

#include "Analysis.h"
#include "Host.h"
#include "Ingress.h"
#include "RuleSet.h"
#include "Secret.h"
#include "Settings.h"

#include <QSet>
#include <QString>

#include <utility>

namespace gatehouse {
namespace {

class CustomUseFinder
{
public:
    CustomUseFinder(Work &work, BackendResolver &resolver) : m_work(work), m_resolver(resolver) {}

    void run()
    {
        for (const Host &host : std::as_const(m_work.result.hosts))
            use(host.owner);
        for (const auto &server : m_work.state.all<CustomServer>(Kind::TransportServer)) {
            if (!server->isPassthrough)
                use(server->ref());
        }
        for (const auto &route : m_work.state.all<CustomServer>(Kind::VirtualServerRoute)) {
            if (m_selectingHosts.contains(route->host))
                use(route->ref());
        }
        if (m_work.state.hasAny(Kind::Policy))
            usePoliciesOfIngresses();
    }

private:
    void usePoliciesOfIngresses()
    {
        for (const IngressStatus &status : std::as_const(m_work.result.ingresses)) {
            const StringMap &values = status.checked->values;
            if (!status.isServed() || !(values.contains(u"policies"_s) || values.contains(u"nginx.com/policies"_s)))
                continue;
            for (const ObjectRef &named : objectsNamedBy(*status.checked->source))
                use(named);
        }
    }

    [[nodiscard]] bool isTaken(const CustomResource &resource) const
    {
        const bool hasOurClass = resource.className.isEmpty() || resource.className == m_work.settings.ingressClass;
        return hasOurClass && !resource.isInvalid && m_work.watches(resource.key.namespaceName);
    }

    void use(const ObjectRef &ref)
    {
        if (!isCustomKind(ref.kind) || m_work.result.customUses.contains(ref))
            return;
        const auto resource = m_work.state.find<CustomResource>(ref.key, ref.kind);
        if (!resource || !isTaken(*resource))
            return;
        CustomUse found{resource};
        for (const IngressBackend &upstream : resource->upstreams) {
            const ObjectKey service = ObjectKey::parse(upstream.service, ref.key.namespaceName);
            found.backends.append(m_resolver.resolve(service.namespaceName, {service.name, upstream.port}));
        }
        m_work.result.customUses.insert(ref, found);
        if (ref.kind == Kind::VirtualServer) {
            const auto &server = static_cast<const CustomServer &>(*resource);
            if (server.selectsRoutes)
                m_selectingHosts.insert(server.host);
        }
        for (const Reference &reference : resource->references)
            use(reference.from(*resource));
    }

    Work &m_work;
    BackendResolver &m_resolver;
    QSet<QString> m_selectingHosts;
};

} // namespace

void findCustomUses(Work &work, BackendResolver &resolver)
{
    if (work.rules.contestsHosts && work.settings.isOn(u"enable-custom-resources"))
        CustomUseFinder(work, resolver).run();
}

QList<ObjectRef> objectsNamedBy(const Ingress &ingress)
{
    QList<ObjectRef> named;
    const auto add = [&](Kind kind, const QString &name) {
        if (!name.isEmpty())
            named.append(Reference{kind, name}.from(ingress));
    };
    for (const IngressTls &tls : ingress.tls)
        add(Kind::Secret, tls.secretName);
    for (const QString &annotation :
         {u"nginx.org/basic-auth-secret"_s, u"nginx.com/jwt-key"_s, u"nginx.ingress.kubernetes.io/auth-secret"_s,
          u"nginx.ingress.kubernetes.io/auth-tls-secret"_s})
        add(Kind::Secret, ingress.annotations.value(annotation));
    for (const QString &annotation : {u"nginx.org/policies"_s, u"nginx.com/policies"_s}) {
        for (const QString &name : ingress.annotations.value(annotation).split(u','))
            add(Kind::Policy, name.trimmed());
    }
    for (const QString &service : servicesOf(ingress))
        add(Kind::Service, service);
    return named;
}

QHash<ObjectKey, QList<ObjectRef>> otherUsersOfSecrets(const Work &work)
{
    QHash<ObjectKey, QList<ObjectRef>> users;
    const auto add = [&users](const ObjectRef &named, const Object &user) {
        if (named.kind != Kind::Secret)
            return;
        QList<ObjectRef> &known = users[named.key];
        if (known.isEmpty() || known.last() != user.ref())
            known.append(user.ref());
    };
    for (const IngressStatus &status : std::as_const(work.result.ingresses)) {
        if (status.verdict != Verdict::Ignored)
            continue;
        for (const ObjectRef &named : objectsNamedBy(*status.checked->source))
            add(named, *status.checked->source);
    }
    for (const Kind kind : {Kind::VirtualServer, Kind::TransportServer, Kind::Policy}) {
        for (const auto &resource : work.state.all<CustomResource>(kind)) {
            for (const Reference &reference : resource->references)
                add(reference.from(*resource), *resource);
        }
    }
    for (const Controller &controller : work.settings.controllers) {
        const auto workload = work.state.find(controller.workload);
        if (!workload)
            continue;
        for (const ObjectRef &need : controller.needs)
            add(need, *workload);
        for (const auto &secret : work.state.in<Secret>(controller.workload.key.namespaceName)) {
            if (secret->type == "nginx.com/license"_L1)
                add(secret->ref(), *workload);
        }
        if (work.settings.selected == controller)
            continue;
        for (const QString &setting : {u"default-server-tls-secret"_s, u"wildcard-tls-secret"_s})
            add({Kind::Secret, ObjectKey::parse(controller.settings.value(setting))}, *workload);
    }
    return users;
}

} // namespace gatehouse
