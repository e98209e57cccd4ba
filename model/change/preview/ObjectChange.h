#pragma once

#include "Grammar.h"
#include "Object.h"
#include "Phrase.h"
#include "Provenance.h"
#include "RolloutProposal.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace gatehouse {

struct ObjectChange {
    enum class Action { Create, Update, Delete, None };

    ObjectRef ref;
    QString apiVersion;
    Action action = Action::None;
    QJsonObject wanted;  ///< As the file has it; empty for a deletion. It holds a Secret's values, like the next two.
    QJsonObject current; ///< Empty if the object does not exist.
    QJsonObject result;
    QString diff;            ///< Safe to show.
    QString owner;           ///< The tool that would put it back as it was: Helm, Argo CD, Flux or a vcluster.
    QString ownerName;       ///< With its application or release, where that is known.
    bool isReplaced = false; ///< Terraform deletes it, and creates it anew.
    Cascade cascade = Cascade::Background;
    std::optional<RolloutProposal> rollout; ///< How a ReplicationController that exists is updated.
    /// It becomes exactly `wanted`, whoever set its fields. Otherwise `wanted` is applied as kubectl would.
    bool isWhole = false;
    QJsonObject base;                     ///< As Change::bases. Empty if it is no edit.
    std::optional<Provenance> provenance; ///< What it must record afterwards, where the write itself does not.
    QStringList overruled;                ///< The managers that the write takes fields from, which needs consent.
    QStringList warnings;                 ///< The API server's. Safe to show.

    /// "update Ingress cafe/tea".
    [[nodiscard]] Phrase describe() const;
};

} // namespace gatehouse
