#pragma once

#include "Settings.h"

#include <QString>

#include <optional>

namespace gatehouse {

struct AnnotationHelp {
    QString name;
    QString text; ///< Whole sentences, from the annotation table.
    bool isFaulty = false;
};

/// About the annotation that a line of YAML sets, if it sets one of this controller's or of ingress-nginx.
std::optional<AnnotationHelp> helpOnLine(const QString &line, const ControllerSettings &settings);

} // namespace gatehouse
