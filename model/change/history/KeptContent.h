#pragma once

#include "History.h"
#include "ObjectChange.h"

#include <QJsonObject>
#include <QString>

#include <optional>

// What the history keeps of an object, and how it knows the object again. All of this is pure.
namespace gatehouse {

/// The content that a change is answerable for: without what Kubernetes and a rollout keep up to date by themselves.
/// Empty for an object that is absent or being deleted.
QJsonObject recordedContentOf(const QJsonObject &object);
/// `content` with the finalizer that Kubernetes puts on a load balancer, if and only if `stored` has it.
QJsonObject withKubernetesMarksOf(const QJsonObject &stored, const QJsonObject &content);

/// The digest of the recorded content. Empty for none.
QString digestOf(const JournalEntry &entry, const QJsonObject &object);
/// Whether the object is the one that this digest of the step was made from.
bool hasDigest(const JournalEntry &entry, const JournalStep &step, const QJsonObject &object, const QString &digest);

/// What a history file may hold of a change. A credential that the change leaves alone becomes a stand-in, because
/// the cluster will still have it. A side with any other credential is left out.
struct KeptContent {
    std::optional<QJsonObject> before;
    std::optional<QJsonObject> wanted;

    static KeptContent of(const ObjectChange &change);
    [[nodiscard]] bool isWhole() const { return before && wanted; }
};

/// Kept content with its credentials back from the object as it is now. Empty unless that gives exactly the content
/// of the digest.
QJsonObject withCredentialsBack(const JournalEntry &entry, const JournalStep &step, const QJsonObject &kept,
                                const QString &digest, const QJsonObject &now);

} // namespace gatehouse
