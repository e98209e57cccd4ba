#pragma once

#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Settings.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// What takes the place of one annotation of ingress-nginx on this Ingress.
struct AnnotationTranslation {
    StringMap annotations; ///< By full name. None where nothing needs saying, as for a switch that is off.
    Phrase caveat;         ///< How it differs, if it does.
};

/// Nothing where this controller has no annotation that does the same, or would reject the value.
std::optional<AnnotationTranslation> translateAnnotation(const Ingress &ingress, const QString &fullName,
                                                         const ControllerSettings &settings);

/// Replaces the annotation. One of this controller's that is already there stays as it is.
void applyTranslation(Ingress &ingress, const QString &fullName, const AnnotationTranslation &translation);

} // namespace gatehouse
