#include "UntranslatedNames.h"

#include "Annotations.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Grammar.h"
#include "Ingress.h"
#include "Names.h"
#include "Object.h"
#include "Phrase.h"
#include "Release.h"
#include "Remarks.h"
#include "Vcluster.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

/// The value with each match's first group replaced.
QString withNamesReplaced(QString value, const QRegularExpression &pattern,
                          const std::function<QString(const QString &)> &replace)
{
    qsizetype shift = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(QString(value))) {
        const QString name = replace(match.captured(1));
        value.replace(match.capturedStart(1) + shift, match.capturedLength(1), name);
        shift += name.size() - match.capturedLength(1);
    }
    return value;
}

/// An annotation of a vcluster's Ingress that still names something as the virtual cluster does.
struct UntranslatedName {
    QString annotation;
    Kind names = Kind::Service;
    QString fixedValue;
};

struct HostNames {
    const Ingress &ingress;
    Reader &read;
    Origin origin;
    Vcluster vcluster{origin.vcluster, ingress.key.namespaceName};

    [[nodiscard]] QString service(const QString &name) const
    {
        const QString onHost = vcluster.hostKeyOf({origin.key.namespaceName, name}).name;
        const QStringList backends = servicesOf(ingress);
        return backends.contains(onHost) && !backends.contains(name) ? onHost : name;
    }

    /// "name" or "namespace/name". A name that has been cut and hashed can only be known by its shape.
    [[nodiscard]] QString object(Kind kind, const QString &name) const
    {
        static const WholePattern hashed(u".{51,52}-[0-9a-f]{10}"_s);
        const ObjectKey key = ObjectKey::parse(name, origin.key.namespaceName);
        const bool isHostsOwn = name.contains(u'/') && read.exists({kind, key});
        if (key.name.endsWith(u"-x-"_s + origin.vcluster) || hashed.matches(key.name) || isHostsOwn)
            return name;
        return vcluster.hostKeyOf(key).name;
    }
};

Phrase effectOnHost(const Ingress &ingress, const UntranslatedName &found, bool isRejecting, Reader &read)
{
    const QString value = ingress.annotations[found.annotation];
    if (found.names == Kind::Service)
        return isRejecting ? Phrase::tr("it names no backend, and the controller rejects the whole Ingress")
                           : Phrase::tr("it names no backend, and has no effect");
    if (read.exists({found.names, {ingress.key.namespaceName, value}}))
        return Phrase::tr("the controller takes the %1 %2 of the host's namespace, and not the tenant's")
            .arg(nameOf(found.names), value);
    if (found.names == Kind::Policy)
        return Phrase::tr("the tenant's Policy is not found, and requests get 500");
    return found.annotation.endsWith("jwt-key"_L1)
               ? Phrase::tr("the tenant's Secret is not found, and NGINX Plus answers 500")
               : Phrase::tr("the tenant's Secret is not found, and everyone gets 401 or 403");
}

/// None for an Ingress that no vcluster has renamed.
QList<UntranslatedName> untranslatedNames(const Ingress &ingress, Reader &read)
{
    static const QRegularExpression listed(uR"(([^,\s]+))"_s);
    static const QRegularExpression assigned(uR"((?:^|;)\s*serviceName=([^\s;]+))"_s);
    const auto origin = originOf(ingress);
    if (!origin || origin->key.name == ingress.key.name)
        return {};
    const HostNames onHost{ingress, read, *origin};
    QList<UntranslatedName> found;
    for (const auto &[name, value] : ingress.annotations.asKeyValueRange()) {
        const AnnotationSpec *spec = findAnnotation(name);
        const Grammar grammar = spec ? spec->grammar : Grammar::Anything;
        UntranslatedName each{name, Kind::Service, value};
        if (grammar == Grammar::Services || grammar == Grammar::Rewrites || grammar == Grammar::Sticky) {
            each.fixedValue = withNamesReplaced(value, grammar == Grammar::Services ? listed : assigned,
                                                [&](const QString &old) { return onHost.service(old); });
        } else if (grammar == Grammar::Name || grammar == Grammar::Policies) {
            each.names = grammar == Grammar::Name ? Kind::Secret : Kind::Policy;
            each.fixedValue =
                withNamesReplaced(value, listed, [&](const QString &old) { return onHost.object(each.names, old); });
        }
        if (each.fixedValue != value)
            found.append(each);
    }
    return found;
}

Phrase fixFor(Kind named)
{
    if (named == Kind::Service)
        return Phrase::tr("In Ingress %1 of the vcluster %2, write %3: \"%4\".");
    if (named == Kind::Secret)
        return Phrase::tr(
            "In Ingress %1 of the vcluster %2, write %3: \"%4\", and annotate the Secret vcluster.loft.sh/force-sync: \"true\", or it never reaches the host.");
    return Phrase::tr(
        "In Ingress %1 of the vcluster %2, write %3: \"%4\", and have vcluster sync Policies to the host.");
}

} // namespace

QList<Finding> adviseOnUntranslatedNames(const CheckedIngress &checked, Reader &read)
{
    Remarks remarks;
    for (const UntranslatedName &found : untranslatedNames(*checked.source, read)) {
        const AnnotationSpec &spec = *findAnnotation(found.annotation);
        const bool isRejecting = found.names == Kind::Service && spec.grammar != Grammar::Sticky
                                 && read.release.has(Behaviour::ValidatesIngresses) && !checked.isValid;
        const bool acts = read.release.knows(spec) && !isDroppedFrom(checked.role, spec);
        if (!acts && !isRejecting)
            continue;
        const Origin origin = originOf(*checked.source).value_or(Origin());
        const Phrase fix =
            fixFor(found.names).arg(origin.key.toString(), origin.vcluster, found.annotation, found.fixedValue);
        remarks
            .report(Code::NameUntranslated, checked.ref(),
                    {found.annotation, effectOnHost(*checked.source, found, isRejecting, read), fix})
            .as(found.names == Kind::Service && !isRejecting ? Severity::Warning : Severity::Error);
    }
    return remarks.findings;
}

} // namespace gatehouse
