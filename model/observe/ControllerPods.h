#pragma once

#include "Analysis.h"
#include "Pod.h"
#include "Result.h"
#include "Session.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// A pod that runs a controller.
struct ControllerPod {
    Ptr<Pod> pod;
    QString container;                  ///< A pod with a sidecar has no default log.
    const Analysis *analysis = nullptr; ///< That of its controller.
};

/// The running pods of one controller, by name.
QList<ControllerPod> podsOfController(const Analysis &analysis);
/// Those of every controller that is shown. An error says why there is none.
[[nodiscard]] Result<QList<ControllerPod>> controllerPodsIn(const Analysis &selected);

/// Why nothing can be observed in this session.
[[nodiscard]] Result<void> checkObservable(const Session &session);
/// Why no pod can be sent anything.
[[nodiscard]] Result<void> checkMayAskPods(const Session &session);

} // namespace gatehouse
