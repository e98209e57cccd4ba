#pragma once

#include "Report.h"

#include <QDateTime>

namespace gatehouse {

/// The few numbers that say how a cluster is doing.
struct Figures {
    qsizetype hosts = 0;
    qsizetype hostsWithErrors = 0;

    qsizetype routes = 0; ///< Transports count too.
    qsizetype failingRoutes = 0;
    qsizetype unjudgedRoutes = 0;
    qsizetype unservedSources = 0; ///< Those of ours that are rejected or orphaned.

    qsizetype certificates = 0; ///< In use.
    qsizetype badCertificates = 0;
    qsizetype unjudgedCertificates = 0;
    QDateTime nextExpiry;
    bool expiresSoon = false;

    qsizetype controllers = 0;
    qsizetype controllerPods = 0;
    qsizetype readyControllerPods = 0;
    bool areControllerPodsKnown = true;
    bool isAnyControllerDown = false;
    bool areReloadsBlocked = false;

    bool hasBlindSpots = false;
};

/// It goes through all routes, so it is not for the GUI thread.
Figures figuresOf(const Report &report);

} // namespace gatehouse
