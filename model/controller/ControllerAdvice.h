#pragma once

#include "Finding.h"
#include "Globals.h"
#include "Host.h"
#include "Ingress.h"
#include "Object.h"
#include "Reader.h"
#include "Settings.h"
#include "State.h"

#include <QList>
#include <QString>

#include <functional>

namespace gatehouse {

/// The ConfigMap as the controller takes it, and what is wrong with it.
struct TakenConfig {
    NginxConfig config;
    QList<Finding> findings;
};

/// `configMap` is the one that the settings name, or null.
TakenConfig takeConfig(const ConfigMap *configMap, const ControllerSettings &settings);
Globals globalsOf(const State &state, const ControllerSettings &settings);

/// What is said of the controller as a whole.
struct ControllerStatus {
    Tls defaultTls;
    QString foreignController; ///< Who really owns the class, where that is not this controller.
    QList<Finding> findings;
    Phrase listenersUnknownBecause;

    bool operator==(const ControllerStatus &) const = default;
};

/// What the other rules have found.
struct ControllerFacts {
    std::function<bool(Code)> isFound;
    std::function<bool(const ObjectRef &otherController)> hasIngresses;
    std::function<bool()> takesAnything;
};

ControllerStatus adviseOnController(const ControllerFacts &facts, Reader &read);

} // namespace gatehouse
