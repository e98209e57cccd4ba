#include "Validation.h"

#include "Annotations.h"
#include "CheckedIngress.h"
#include "Grammar.h"
#include "Host.h"
#include "Ingress.h"
#include "Masking.h"
#include "PathSyntax.h"
#include "Phrase.h"
#include "Release.h"
#include "Settings.h"

#include <QList>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

/// What the controller objects to in an Ingress.
class IngressCheck
{
public:
    IngressCheck(const Ingress &ingress, const ControllerSettings &settings)
        : m_ingress(ingress), m_settings(settings), m_context{settings.plus, servicesOf(ingress)}
    {}

    QList<Phrase> run(Role role)
    {
        for (const auto &[name, value] : m_ingress.annotations.asKeyValueRange()) {
            const AnnotationSpec *spec = findAnnotation(name);
            if (!spec || !m_settings.release.knows(*spec))
                continue;
            if (const auto problem = objectionTo(*spec, value))
                m_objections.append(Phrase::tr("its annotation %1 %2").arg(name, *problem));
        }
        checkHosts();
        checkBackends();
        checkRole(role);
        return m_objections;
    }

private:
    void objectIf(bool condition, const Phrase &reason)
    {
        if (condition && !m_objections.contains(reason))
            m_objections.append(reason);
    }

    [[nodiscard]] bool has(QStringView name) const
    {
        const AnnotationSpec &spec = annotationNamed(name);
        return m_settings.release.knows(spec) && m_ingress.annotations.contains(spec.fullName());
    }

    [[nodiscard]] std::optional<Phrase> missingCompanion(const AnnotationSpec &spec, const QString &value) const
    {
        if (spec.grammar == Grammar::RedirectFrom) {
            const bool standsAlone = value == "off"_L1 || value == "default"_L1;
            if (standsAlone == has(u"proxy-redirect-to"))
                return standsAlone ? Phrase::tr("is %1, which forbids nginx.org/proxy-redirect-to").arg(value)
                                   : Phrase::tr("needs the annotation %1").arg(u"nginx.org/proxy-redirect-to"_s);
        }
        if (spec.needsOther.isEmpty())
            return std::nullopt;
        const AnnotationSpec &other = annotationNamed(spec.needsOther);
        const QString otherValue = m_ingress.annotations.value(other.fullName());
        if (!has(other.name) || (other.grammar == Grammar::Bool && !parseBool(otherValue)))
            return Phrase::tr("needs the annotation %1").arg(other.fullName());
        // A health check must be on to be tuned. HSTS may be tuned while it is off.
        if (other.has(AnnotationSpec::NeedsPlus) && parseBool(otherValue) == false)
            return Phrase::tr("needs %1 to be true").arg(other.fullName());
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Phrase> objectionTo(const AnnotationSpec &spec, const QString &value) const
    {
        const Grammar grammar = m_settings.release.grammarOf(spec);
        const bool isUnchecked = spec.grammar == Grammar::RateKey && grammar == Grammar::Anything;
        if (spec.has(AnnotationSpec::Soft) || isUnchecked)
            return std::nullopt;
        if (spec.has(AnnotationSpec::NeedsPlus) && !m_settings.plus)
            return Phrase::tr("needs NGINX Plus");
        if (!spec.needsFlag.isEmpty() && !m_settings.isOn(spec.needsFlag))
            return Phrase::tr("needs the controller's flag -%1").arg(spec.needsFlag);
        if (auto missing = missingCompanion(spec, value))
            return missing;
        const bool mayBeEmpty =
            spec.has(AnnotationSpec::MayBeEmpty) && (spec.grammar != Grammar::ServerTokens || m_settings.plus);
        if (value.isEmpty())
            return mayBeEmpty ? std::nullopt : std::optional(Phrase::tr("is empty"));
        if (grammar == Grammar::Rewrites && value.contains(u'$') && !accepts(grammar, value, m_context))
            return Phrase::tr("holds a capture or variable, which only nginx.org/rewrite-target can use");
        if (!accepts(grammar, value, m_context))
            return Phrase::tr("is \"%1\" and must be %2").arg(maskedValue(spec.fullName(), value), describe(grammar));
        return std::nullopt;
    }

    void checkHosts()
    {
        objectIf(m_ingress.rules.isEmpty(), Phrase::tr("it has no rule"));
        QSet<QString> seen;
        for (const IngressRule &rule : m_ingress.rules) {
            objectIf(seen.contains(rule.host),
                     Phrase::tr("it has two rules for the host %1").arg(hostLabel(rule.host)));
            seen.insert(rule.host);
        }
        if (!seen.contains(QString()))
            return;
        objectIf(!m_settings.isOn(u"allow-empty-ingress-host"), Phrase::tr("a rule has no host"));
        objectIf(has(u"listen-ports") || has(u"listen-ports-ssl"),
                 Phrase::tr("a rule without a host cannot have listen-ports"));
        for (const IngressTls &tls : m_ingress.tls)
            objectIf(tls.hosts.contains(QString()), Phrase::tr("tls.hosts has an empty host"));
    }

    void checkBackends()
    {
        const Phrase notAService = Phrase::tr("a backend is not a Service");
        objectIf(m_ingress.defaultBackend && m_ingress.defaultBackend->service.isEmpty(), notAService);
        for (const IngressRule &rule : m_ingress.rules) {
            for (const IngressPath &path : rule.paths) {
                objectIf(path.backend.service.isEmpty(), notAService);
                if (path.path.isEmpty() && !m_settings.release.has(Behaviour::TakesEmptyPaths))
                    objectIf(true, Phrase::tr("a path is empty"));
                else if (path.path.isEmpty())
                    objectIf(path.type != PathType::ImplementationSpecific,
                             Phrase::tr("an empty path needs the pathType ImplementationSpecific"));
                else if (const auto problem = objectionToPath(path.path, m_settings.release))
                    objectIf(true, Phrase::tr("its path %1 %2").arg(path.path, *problem));
            }
        }
    }

    void checkRole(Role role)
    {
        const QList<IngressPath> paths = m_ingress.rules.value(0).paths;
        const bool hasOneRule = m_ingress.rules.size() == 1;
        if (role != Role::Regular)
            objectIf(m_ingress.rules.size() > 1, Phrase::tr("a master or minion must have exactly one rule"));
        if (role == Role::Master)
            objectIf(hasOneRule && !paths.isEmpty(), Phrase::tr("a master must have no paths; they belong in minions"));
        if (role == Role::Minion) {
            objectIf(hasOneRule && paths.isEmpty(), Phrase::tr("a minion must have a path"));
            objectIf(!m_ingress.tls.isEmpty(),
                     Phrase::tr("a minion must have no tls section; it belongs in the master"));
        }
        if (isSolver(m_ingress))
            objectIf(!hasOneRule || paths.size() != 1 || paths.first().backend.port.isNamed(),
                     Phrase::tr("a cert-manager solver must have one rule with one path and a port number"));
    }

    const Ingress &m_ingress;
    const ControllerSettings &m_settings;
    GrammarContext m_context;
    QList<Phrase> m_objections;
};

/// A release that does not validate gives up only where it has nothing to write.
QList<Phrase> lenientObjections(const Ingress &ingress, Role role)
{
    const IngressRule first = ingress.rules.value(0);
    if (role != Role::Regular && ingress.rules.size() != 1)
        return {Phrase::tr("a master or minion must have exactly one rule")};
    if (role == Role::Master && !first.paths.isEmpty())
        return {Phrase::tr("a master must have no paths; they belong in minions")};
    if (role == Role::Master)
        return first.host.isEmpty() ? QList{Phrase::tr("a rule has no host")} : QList<Phrase>();
    if (std::ranges::any_of(ingress.rules, [](const IngressRule &rule) { return rule.hasHttp && rule.host.isEmpty(); }))
        return {Phrase::tr("a rule has no host")};
    if (std::ranges::none_of(ingress.rules, &IngressRule::hasHttp))
        return {Phrase::tr("it has no rule with an http section")};
    return {};
}

std::optional<QString> goodPortsOf(const QString &value)
{
    QStringList ports = value.split(u',');
    ports.removeIf([](const QString &port) { return !accepts(Grammar::Ports, port, {}) || port.toInt() > 32767; });
    return ports.isEmpty() ? std::nullopt : std::optional(ports.join(u','));
}

std::optional<QString> readLeniently(const AnnotationSpec &spec, const QString &value,
                                     const ControllerSettings &settings)
{
    if (spec.has(AnnotationSpec::NeedsPlus) && !settings.plus)
        return std::nullopt;
    switch (spec.grammar) {
    case Grammar::Ports:
        return goodPortsOf(value);
    case Grammar::Bool:
    case Grammar::Int:
    case Grammar::Uint:
    case Grammar::LbMethod:
    case Grammar::ServerTokens:
    case Grammar::Role:
        return accepts(spec.grammar, value, {settings.plus}) ? std::optional(value) : std::nullopt;
    default:
        return value;
    }
}

/// Nothing where the controller passes over the value.
std::optional<QString> readAnnotation(const AnnotationSpec &spec, const QString &value,
                                      const ControllerSettings &settings)
{
    if (!settings.release.has(Behaviour::ValidatesIngresses))
        return readLeniently(spec, value, settings);
    if (spec.has(AnnotationSpec::Soft) && !accepts(spec.grammar, value, {settings.plus}))
        return std::nullopt;
    return value;
}

} // namespace

QList<Phrase> objectionsTo(const Ingress &ingress, Role role, const ControllerSettings &settings)
{
    if (!settings.release.has(Behaviour::ValidatesIngresses))
        return lenientObjections(ingress, role);
    return IngressCheck(ingress, settings).run(role);
}

StringMap actingAnnotations(const Ingress &ingress, Role role, const ControllerSettings &settings)
{
    StringMap values;
    for (const auto &[name, written] : ingress.annotations.asKeyValueRange()) {
        const AnnotationSpec *spec = findAnnotation(name);
        if (!spec || !settings.release.knows(*spec) || isDroppedFrom(role, *spec))
            continue;
        if (const auto value = readAnnotation(*spec, written, settings))
            values.insert(spec->name, *value);
    }
    return values;
}

} // namespace gatehouse
