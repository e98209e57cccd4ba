#include "Options.h"

namespace gatehouse {

bool NginxConfig::hasCustomTemplate() const
{
    return values.contains(u"main-template"_s) || values.contains(u"ingress-template"_s);
}

Option Options::get(const AnnotationSpec &spec) const
{
    const bool inherits =
        spec.merge == AnnotationSpec::Merge::Inherited || spec.merge == AnnotationSpec::Merge::MasterOnly;
    for (const CheckedIngress *ingress : {own.get(), inherits ? master.get() : nullptr}) {
        if (!ingress)
            continue;
        if (const auto found = ingress->values.constFind(spec.name); found != ingress->values.cend())
            return {*found, ingress->ref(), spec.fullName()};
    }
    if (spec.has(AnnotationSpec::ConfigDefault) && config->values.contains(spec.name))
        return {config->values[spec.name], ObjectRef{Kind::ConfigMap, *config->source}, spec.name};
    return {spec.fallback};
}

QList<int> Options::ports(QStringView name) const
{
    QList<int> numbers;
    for (const QString &item : text(name).split(u','))
        numbers.append(item.toInt());
    return numbers;
}

Option Options::sslRedirect() const
{
    const Option modern = get(u"ssl-redirect");
    const Option old = get(u"ingress.kubernetes.io/ssl-redirect");
    return old.setBy && !(modern.setBy && modern.setBy->kind == Kind::Ingress) ? old : modern;
}

} // namespace gatehouse
