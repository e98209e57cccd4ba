#pragma once

#include "ApiClient.h"
#include "Phrase.h"
#include "Pod.h"
#include "PodRequest.h"

#include <QString>

#include <functional>
#include <optional>

namespace gatehouse {

// The two requests that one readiness probe becomes, and when each of them passes.

struct ProbeVerdict {
    std::optional<bool> passed; ///< Nothing where it could not be observed.
    Phrase reason;
    std::optional<PodAnswer> answer;
};

using ProbeCallback = std::function<void(const ProbeVerdict &)>;

struct PlusCheck {
    Probe probe;
    QString upstream; ///< It is the Host, unless the probe sets one.
    int port = 0;
    QString healthyStatuses; ///< As Upstream has them.
};

void sendKubeletProbe(ApiClient &client, const Pod &pod, const Probe &probe, QObject *owner, const ProbeCallback &done);
void sendPlusCheck(ApiClient &client, const ObjectKey &pod, const PlusCheck &check, QObject *owner,
                   const ProbeCallback &done);

/// By the `status` of NGINX's `match`, as in "! 500 502-504". Without one, 2xx and 3xx are.
bool isHealthyStatus(int status, const QString &healthyStatuses = {});

} // namespace gatehouse
