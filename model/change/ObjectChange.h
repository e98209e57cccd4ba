#pragma once

#include "Change.h"
#include "RolloutProposal.h"

namespace gatehouse {

struct ObjectChange {
    enum class Action { Create, Update, Delete, None };

    ObjectRef ref;
    QString apiVersion;
    Action action = Action::None;
    QJsonObject wanted;  ///< What is sent; empty for a deletion. It holds a Secret's values, like the next two.
    QJsonObject current; ///< Empty if the object does not exist.
    QJsonObject result;
    QString diff;  ///< Safe to show.
    QString owner; ///< The tool that would put it back as it was: Helm, Argo CD, Flux or a vcluster.
    Cascade cascade = Cascade::Background;
    std::optional<RolloutProposal> rollout; ///< How a ReplicationController that exists is updated.
    bool isWhole = false;                   ///< As Change::writesWhole.

    /// "update Ingress cafe/tea".
    [[nodiscard]] Phrase describe() const;
};

} // namespace gatehouse
