#pragma once

#include "Analysis.h"
#include "Finding.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// How one controller itself is doing. Its pods come and go, so this is no part of its settings or its analysis.
struct ControllerHealth {
    struct ConfigKey {
        QString key;
        QString value; ///< With credentials masked.
        bool acts = true;
        Phrase remark; ///< Why it does not act, or what it does not reach.

        [[nodiscard]] Phrase describe() const;
    };

    QList<Ptr<Pod>> pods;
    Phrase podsUnknownBecause;
    QStringList addresses; ///< Where clients reach it.
    std::optional<ObjectKey> configMap;
    QList<ConfigKey> configKeys;
    Phrase configUnknownBecause;
    std::optional<Finding> reloadBlocker;

    [[nodiscard]] qsizetype readyPods() const;
    [[nodiscard]] qsizetype restarts() const;
    /// "2 of 3 pods ready, 4 restarts".
    [[nodiscard]] Phrase describePods() const;
    [[nodiscard]] Phrase describeReloads() const;
};

ControllerHealth healthOfController(const Analysis &analysis);

} // namespace gatehouse
