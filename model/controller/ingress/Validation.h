#pragma once

#include "CheckedIngress.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Settings.h"

#include <QList>

namespace gatehouse {

/// Why the controller rejects an Ingress, each reason to follow "because".
QList<Phrase> objectionsTo(const Ingress &ingress, Role role, const ControllerSettings &settings);
/// The annotations that act in this role, as the controller reads them, by their name in the table.
StringMap actingAnnotations(const Ingress &ingress, Role role, const ControllerSettings &settings);
/// Adds the findings about annotations that are misspelt, dropped, unused or another controller's. Returns whether the
/// controller warns of one.
bool adviseOnAnnotations(CheckedIngress &checked, const ControllerSettings &settings);
/// Adds the findings about what the controller's release does differently, and the doubt that follows.
void adviseOnRelease(CheckedIngress &checked, const ControllerSettings &settings);

} // namespace gatehouse
