#include "CheckedIngress.h"

#include <algorithm>

namespace gatehouse {

QString nameOf(Role role)
{
    switch (role) {
    case Role::Regular:
        return u"regular"_s;
    case Role::Master:
        return u"master"_s;
    case Role::Minion:
        return u"minion"_s;
    }
    Q_UNREACHABLE();
}

bool isDroppedFrom(Role role, const AnnotationSpec &spec)
{
    return (role == Role::Master && spec.merge == AnnotationSpec::Merge::MinionOnly)
           || (role == Role::Minion && spec.merge == AnnotationSpec::Merge::MasterOnly);
}

QStringList servicesOf(const Ingress &ingress)
{
    QStringList services;
    if (ingress.defaultBackend)
        services.append(ingress.defaultBackend->service);
    for (const IngressRule &rule : ingress.rules) {
        for (const IngressPath &path : rule.paths)
            services.append(path.backend.service);
    }
    services.removeAll(QString());
    return services;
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

bool isSolver(const Ingress &ingress)
{
    return ingress.labels.value(u"acme.cert-manager.io/http01-solver"_s) == "true"_L1;
}

const IngressTls *tlsEntryFor(const Ingress &ingress, const QString &host)
{
    const auto last = std::find_if(ingress.tls.rbegin(), ingress.tls.rend(),
                                   [&](const IngressTls &tls) { return tls.hosts.contains(host); });
    return last == ingress.tls.rend() ? nullptr : &*last;
}

QString spellingOf(const IngressPath &path)
{
    return path.path.isEmpty() ? u"/"_s : path.path;
}

} // namespace gatehouse
