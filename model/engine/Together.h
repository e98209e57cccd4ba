#pragma once

#include "Analysis.h"
#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "SecretStatus.h"
#include "Shared.h"

#include <QStringList>

#include <optional>

// What a cluster's controllers do between them. Each function takes the selected controller's analysis, and what it
// returns leads into that or into one of its others.
namespace gatehouse {

/// The selected one first.
QList<const Analysis *> allAnalyses(const Analysis &selected);
/// Without those that are scaled to 0 and would serve nothing. Where the settings narrow what is shown, the selected
/// one is the only one.
QList<const Analysis *> shownAnalyses(const Analysis &selected);

/// That of the controller with this workload, or else the selected one's.
const Analysis &analysisOf(const Analysis &selected, const std::optional<ObjectRef> &workload);
inline const Analysis &analysisOf(const Analysis &selected, const Host &host)
{
    return analysisOf(selected, host.controller);
}
/// That of the controller that takes an Ingress or a custom resource. If several do, that of the worst verdict.
const Analysis &takerOf(const Analysis &selected, const ObjectRef &source);
/// That of the controller that answers for a host: by name, by a wildcard, or that has been asked for it.
const Analysis &answererOf(const Analysis &selected, const QString &host);

/// By name. One that two controllers serve is there twice.
QList<const Host *> hostsTogether(const Analysis &selected);
/// By key, each as its taker judges it.
QList<const IngressStatus *> ingressesTogether(const Analysis &selected);
QList<const ResourceStatus *> resourcesTogether(const Analysis &selected);
QList<const Transport *> transportsTogether(const Analysis &selected);
/// With the uses of all controllers. Null where none has a status for it.
Shared<SecretStatus> secretTogether(const Analysis &selected, const ObjectKey &key);
QList<Shared<SecretStatus>> secretsTogether(const Analysis &selected);
/// The gravest first. What a controller says of an Ingress that it leaves to another is left out.
QList<const Finding *> findingsTogether(const Analysis &selected);
QList<Finding> findingsTogether(const Analysis &selected, const ObjectRef &subject);

} // namespace gatehouse
