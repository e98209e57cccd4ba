#pragma once

#include "RolloutPlan.h"
#include "Writer.h"

namespace gatehouse {

struct RolloutRequest {
    ObjectKey controller;
    StringMap images; ///< By container. With none, the previous template is wanted back.
    RolloutTimes times;
};

/// A rollout that the API server has validated and that nobody has agreed to yet.
struct RolloutProposal {
    Ptr<Workload> controller;
    RolloutPlan plan;

    [[nodiscard]] bool changesNothing() const { return plan.oldTemplate == plan.newTemplate; }
    /// What will happen, a sentence each.
    [[nodiscard]] QStringList describe() const;
};

/// Writes nothing. Where the client allows it, a dry run validates the template and fills in its defaults.
void proposeRollout(ApiClient &client, const RolloutRequest &request, QObject *owner,
                    const Callback<RolloutProposal> &done);

/// The slim form of what Writer::read() gave for a ReplicationController.
[[nodiscard]] Result<Ptr<Workload>> decodeController(const ObjectKey &key, const Result<QJsonObject> &reply);

} // namespace gatehouse
