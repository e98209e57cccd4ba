#pragma once

#include "Annotations.h"
#include "CheckedIngress.h"
#include "Ingress.h"
#include "Phrase.h"
#include "Service.h"
#include "Settings.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// Everything in which the two generations of the controller differ. The stages are the same for both.
struct RuleSet {
    /// The class that the controller sees on an Ingress, and whether it takes that class.
    QString (*classOf)(const Ingress &);
    bool (*takesClass)(const QString &className, const ControllerSettings &);
    /// Why it rejects an Ingress, each reason to follow "because".
    QList<Phrase> (*objections)(const Ingress &, Role, const ControllerSettings &);
    /// What it makes of an annotation's value, or nothing where it passes over the value or the annotation.
    std::optional<QString> (*readAnnotation)(const AnnotationSpec &, const QString &value, const ControllerSettings &);
    bool (*knowsAnnotation)(const AnnotationSpec &);
    bool (*matchesServicePort)(const ServicePort &, const PortRef &);

    bool emitsWarnings;
    bool contestsHosts; ///< Else every claimant is written, and NGINX picks.
    bool servesRulesWithoutHttp;
    bool knowsPathTypes;
    bool spoilsPercentInPaths;
    bool ordersMinionsByName;       ///< Else by age.
    bool repeatedPathLosesToItself; ///< Else the first one stays.
    bool dropsMinionsWithTls;
    bool checksSecretContent; ///< Else a Secret of any type does if it has the keys.
    bool readsEndpointSlices; ///< Else the first subset of the Endpoints object that has the port.
};

const RuleSet &currentRules();
const RuleSet &legacyRules();
const RuleSet &rulesOf(const ControllerSettings &settings);

/// Whether the controller's release has the annotation. One that it lacks is ignored without a word.
bool isKnownTo(const ControllerSettings &settings, const AnnotationSpec &spec);

/// The Services of all its backends.
QStringList servicesOf(const Ingress &ingress);
/// Whether cert-manager made it to answer an HTTP challenge.
bool isSolver(const Ingress &ingress);
/// The last entry that spells the host out, if any.
const IngressTls *tlsEntryFor(const Ingress &ingress, const QString &host);
bool isDroppedFrom(Role role, const AnnotationSpec &spec);

} // namespace gatehouse
