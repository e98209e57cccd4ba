#include "Annotations.h"
#include "CheckedIngress.h"
#include "Grammar.h"
#include "Ingress.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Service.h"
#include "Settings.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

QList<Phrase> legacyObjections(const Ingress &ingress, Role role, const ControllerSettings &)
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

std::optional<QString> readLegacyAnnotation(const AnnotationSpec &spec, const QString &value,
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

} // namespace

const RuleSet &legacyRules()
{
    static const RuleSet rules{
        .classOf = [](const Ingress &ingress) { return ingress.annotations.value(Ingress::classAnnotation); },
        .takesClass =
            [](const QString &name, const ControllerSettings &settings) {
                return name == settings.ingressClass || (name.isEmpty() && !settings.isOn(u"use-ingress-class-only"));
            },
        .objections = legacyObjections,
        .readAnnotation = readLegacyAnnotation,
        .knowsAnnotation = [](const AnnotationSpec &spec) { return spec.has(AnnotationSpec::Legacy); },
        .matchesServicePort =
            [](const ServicePort &port, const PortRef &wanted) {
                return wanted.isNamed() ? port.name == wanted.name : port.port == wanted.number;
            },
        .emitsWarnings = false,
        .contestsHosts = false,
        .servesRulesWithoutHttp = false,
        .knowsPathTypes = false,
        .spoilsPercentInPaths = false,
        .ordersMinionsByName = false,
        .repeatedPathLosesToItself = false,
        .dropsMinionsWithTls = true,
        .checksSecretContent = false,
        .readsEndpointSlices = false,
    };
    return rules;
}

} // namespace gatehouse
