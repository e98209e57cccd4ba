#pragma once

#include "DomainMap.h"
#include "Evidence.h"
#include "Impact.h"

namespace gatehouse {

// Two clusters that are set up alike still differ in much that nobody chose. These take that out of a comparison.

/// The source as it would be under the other domains.
Evidence withDomainsMapped(const Evidence &side, const DomainMap &domains);

/// Whether the object has a part in either side's routing.
bool bearsOnRouting(const ObjectRef &ref, const Analysis &one, const Analysis &other);

/// An object without what each cluster makes for itself: addresses, certificates and the marks of deployment tools.
QJsonObject withoutOwnFields(QJsonObject item, Kind kind);

/// Drops routes that differ only in their pods, and findings that both sides have.
void dropCommonEffects(Impact &impact);

} // namespace gatehouse
