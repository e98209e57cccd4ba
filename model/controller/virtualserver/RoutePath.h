#pragma once

#include "Release.h"
#include "Route.h"
#include "SpecNode.h"

#include <QString>

namespace gatehouse {

/// The `path` of a route, taken apart.
struct RoutePath {
    explicit RoutePath(const QString &written);

    /// With its modifier, and no blank after that.
    [[nodiscard]] QString normalised() const { return modifier + text; }
    [[nodiscard]] bool isRegex() const { return match == Match::Regex || match == Match::CaselessRegex; }
    /// All regular expressions are of one category.
    [[nodiscard]] Match category() const { return isRegex() ? Match::Regex : match; }

    Match match = Match::Prefix;
    QString modifier;
    QString text;
};

/// The text by which a release tells the paths of two routes apart.
QString comparedPathOf(const SpecNode &route, const Release &release);

} // namespace gatehouse
