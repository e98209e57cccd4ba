#pragma once

#include "Callback.h"
#include "Object.h"
#include "Phrase.h"
#include "Pod.h"
#include "PodTemplate.h"
#include "Provenance.h"
#include "RolloutPlan.h"
#include "Session.h"
#include "Workloads.h"

#include <QJsonObject>
#include <QObject>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// What is wanted of a ReplicationController or a Deployment that exists.
struct RolloutRequest {
    enum class Aim {
        Edit,
        Restart, ///< Replace every pod, even if the template stays.
        Undo,    ///< Go back to the previous template.
    };
    /// What becomes of the fields that `wanted` leaves out.
    enum class Omitted {
        Kept,    ///< It is a user's file: as with kubectl apply, only what the previous apply set goes.
        Removed, ///< It is the whole object.
    };

    ObjectRef workload;
    Aim aim = Aim::Edit;
    /// Where it has no replica count, the count stays.
    QJsonObject wanted;
    /// The stored object from which an editor made `wanted`, if one did. What others have changed since is kept.
    QJsonObject editedFrom;
    Omitted omitted = Omitted::Kept;
    StringMap images; ///< By container. These and the count go on top of `wanted`, or of what is stored.
    std::optional<int> replicas;
    RolloutTimes times;
};

/// Something that an update would break, or that would break the update.
struct Concern {
    enum class Weight {
        Note,
        Warning,
        Disruptive, ///< It needs --allow-disruptive, or the same consent in the window.
        Blocking,
    };

    Weight weight = Weight::Note;
    QString code; ///< Stable: scripts rely on it.
    Phrase text;
};

/// An update that the API server has validated and that nobody has agreed to yet.
struct RolloutProposal {
    Ptr<Workload> controller; ///< As it is.
    Ptr<Workload> result;     ///< As it will be.
    QJsonObject current;      ///< The same two in full, with the values of their environments.
    QJsonObject wanted;
    RolloutPlan plan;
    bool replacesPods = false; ///< Otherwise it is one write in place.
    QStringList routes;        ///< "host/path" of each route that these pods serve.
    QList<Concern> concerns;   ///< The most serious first.
    QStringList owners;        ///< The tools that keep the workload, or a field that changes, and may put it back.
    QStringList warnings;      ///< The API server's. Safe to show.
    /// For a user's file: what the workload must record at the end, so that the next apply goes on from this one.
    std::optional<Provenance> provenance;

    [[nodiscard]] QList<FieldChange> changes() const { return fieldChanges(current, wanted); }
    [[nodiscard]] bool changesNothing() const { return !replacesPods && changes().isEmpty(); }
    [[nodiscard]] bool isDisruptive() const;
    /// What will happen, a sentence each.
    [[nodiscard]] QList<Phrase> steps() const;
    /// Why it may not start.
    [[nodiscard]] Result<void> checkStartable(bool allowsDisruption) const;
};

/// Writes nothing. Where the client allows it, a dry run validates the object and fills in its defaults. The session
/// must have a cluster and an analysis, and outlive the owner.
void proposeRollout(const Session &session, const RolloutRequest &request, QObject *owner,
                    const Callback<RolloutProposal> &done);

} // namespace gatehouse
