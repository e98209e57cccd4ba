#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "HttpRequest.h"
#include "Phrase.h"
#include "Session.h"

#include <QDateTime>
#include <QList>
#include <QString>

#include <chrono>
#include <optional>

namespace gatehouse {

/// One probe, sent to one pod in one form.
struct ProbeResult {
    enum class Form { Kubelet, NginxPlus };

    ObjectKey pod;
    Form form = Form::Kubelet;
    QString backend; ///< As Backend::name() has it.
    /// False for a health check that NGINX Plus could make, and that no route has.
    bool isInForce = true;
    std::optional<bool> passed; ///< Nothing where it could not be observed.
    std::optional<int> status;
    std::optional<std::chrono::milliseconds> took;
    QDateTime time;
    Phrase reason;
};

/// What the API of NGINX Plus, in one controller pod, says of one server of an upstream.
struct PeerHealth {
    ObjectKey controllerPod;
    QString backend;
    QString upstream;
    QString server; ///< The pod's name, where it is known. Empty where the API could not be asked.
    QString state;  ///< In Plus's own word: "up", "unhealthy".
    Phrase unknownBecause;
    QDateTime time;

    [[nodiscard]] bool isDown() const;
};

struct ProbeRun {
    QList<ProbeResult> results;
    QList<PeerHealth> peers;
    QList<Phrase> notes;

    [[nodiscard]] bool hasFailure() const;
    [[nodiscard]] bool hasObserved() const;
};

/// The routes that proxy, and what stands behind them. They lead into the analysis.
struct ProbeTargets {
    Ptr<Analysis> analysis;
    QList<const Route *> routes;
    std::optional<ObjectKey> unroutedService; ///< In their place, a Service that no route uses.

    [[nodiscard]] static Result<ProbeTargets> ofRequest(const Ptr<Analysis> &analysis, const HttpRequest &request);
    [[nodiscard]] static Result<ProbeTargets> ofService(const Ptr<Analysis> &analysis, const ObjectKey &service);
};

/// Sends each pod its readiness probe, as the kubelet does and as NGINX Plus would. The session must outlive the owner.
void runProbes(const Session &session, const ProbeTargets &targets, QObject *owner, const Callback<ProbeRun> &done);

} // namespace gatehouse
