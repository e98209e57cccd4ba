#pragma once

#include "Phrase.h"
#include "Settings.h"

#include <QString>

namespace gatehouse {

inline constexpr QLatin1StringView communityPrefix{"nginx.ingress.kubernetes.io/"};

/// What takes the place of an annotation of ingress-nginx.
struct CommunityAnnotation {
    QString equivalent; ///< An annotation of this controller, by its name in the table.
    Phrase advice;
    bool protects = false; ///< Without it, requests get through that it kept out.
    bool isKnown = true;
};

/// By the name without its prefix.
CommunityAnnotation describeCommunityAnnotation(const QString &name);
/// Its advice names no annotation that the controller's release lacks.
CommunityAnnotation describeCommunityAnnotation(const QString &name, const ControllerSettings &settings);

} // namespace gatehouse
