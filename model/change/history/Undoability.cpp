#include "Undoability.h"

#include "Callback.h"
#include "InTurn.h"
#include "KeptContent.h"
#include "Keychain.h"
#include "ObjectDiff.h"
#include "Rights.h"

#include <QJsonObject>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <optional>

namespace gatehouse {
namespace {

bool becomesImmutable(const ObjectChange &change)
{
    return change.action == ObjectChange::Action::Update && change.result["immutable"_L1].toBool()
           && !change.current["immutable"_L1].toBool();
}

bool removesSecretKeys(const ObjectChange &change)
{
    if (change.ref.kind != Kind::Secret)
        return false;
    if (change.action == ObjectChange::Action::Delete)
        return true;
    const QJsonObject after = contentOf(change.result).value("data"_L1).toObject();
    const QStringList keys = change.current["data"_L1].toObject().keys();
    return std::ranges::any_of(keys, [&](const QString &key) { return !after.contains(key); });
}

/// The permission that the undo takes, where the write itself does not prove it.
std::optional<Permission> permissionToUndo(const ObjectChange &change)
{
    const ObjectRef anyOfItsKind{change.ref.kind, {change.ref.key.namespaceName, {}}};
    if (change.action == ObjectChange::Action::Delete)
        return Permission{.verb = u"create"_s, .object = anyOfItsKind};
    if (change.action == ObjectChange::Action::Create && change.ref.kind != Kind::Namespace)
        return Permission{.verb = u"delete"_s, .object = anyOfItsKind};
    return std::nullopt;
}

/// A locked keyring answers a read as an empty one does. Only a write tells them apart.
void tryKeychain(QObject *owner, const std::function<void(bool isUsable)> &done)
{
    const QString name = u"history"_s;
    keychainWrite(name, "test", owner, [=](const Result<void> &written) {
        if (written)
            keychainForget(name, owner, [done](const Result<void> &) { done(true); });
        else
            done(false);
    });
}

Undoability judgeUndoability(const QList<ObjectChange> &objects, const Obstacles &obstacles, bool hasKeychain)
{
    Undoability undoability{.hasKeychain = hasKeychain};
    QStringList sentences;
    QStringList notKept;
    QStringList notAllowed;
    for (const ObjectChange &change : objects) {
        if (change.action == ObjectChange::Action::None)
            continue;
        const JournalStep::Obstacle obstacle = obstacles.value(change.ref);
        if (obstacle == JournalStep::Obstacle::Immutable)
            sentences.append(oneWayNote(change).toString());
        else if (obstacle == JournalStep::Obstacle::NotAllowed)
            notAllowed.append(change.ref.toString());
        else if (!hasKeychain && !KeptContent::of(change).before)
            notKept.append(change.ref.toString());
        else
            continue;
        undoability.losesSecrets = undoability.losesSecrets || removesSecretKeys(change);
    }
    if (!notKept.isEmpty()) {
        sentences.append(Tr::tr("The change of %1 cannot be undone: secret values are kept only in the system "
                                "keychain, and there is none, or it is locked.")
                             .arg(notKept.join(u", "_s)));
    }
    if (!notAllowed.isEmpty()) {
        sentences.append(
            Tr::tr("The change of %1 cannot be undone with your permissions.").arg(notAllowed.join(u", "_s)));
    }
    undoability.warning = sentences.join(u' ');
    return undoability;
}

} // namespace

Phrase oneWayNote(const ObjectChange &change)
{
    if (!becomesImmutable(change))
        return {};
    return Phrase::tr("%1 becomes immutable, which cannot be undone.").arg(change.ref.toString());
}

void findObstacles(const Session &session, const QList<ObjectChange> &objects, QObject *owner,
                   const std::function<void(const Obstacles &)> &done)
{
    const auto obstacles = std::make_shared<Obstacles>();
    QList<Permission> needed;
    for (const ObjectChange &change : objects) {
        if (becomesImmutable(change))
            obstacles->insert(change.ref, JournalStep::Obstacle::Immutable);
        if (const auto permission = permissionToUndo(change); permission && !needed.contains(*permission))
            needed.append(*permission);
    }
    const auto ask = [=, &session](qsizetype at, const Callback<void> &next) {
        askPermissions(session.requests()->client(), {needed[at]}, owner, [=](const Result<void> &allowed) {
            if (!allowed) {
                for (const ObjectChange &change : objects) {
                    if (permissionToUndo(change) == needed[at])
                        obstacles->insert(change.ref, JournalStep::Obstacle::NotAllowed);
                }
            }
            next({});
        });
    };
    inTurn(needed.size(), ask, [obstacles, done](const Result<void> &) { done(*obstacles); });
}

void checkUndoability(const Session &session, const QList<ObjectChange> &objects, QObject *owner,
                      const std::function<void(const Undoability &)> &done)
{
    const bool needsKeychain = std::ranges::any_of(objects, [](const ObjectChange &change) {
        return change.action != ObjectChange::Action::None && !KeptContent::of(change).isWhole();
    });
    findObstacles(session, objects, owner, [=](const Obstacles &obstacles) {
        const auto conclude = [=](bool hasKeychain) { done(judgeUndoability(objects, obstacles, hasKeychain)); };
        if (needsKeychain)
            tryKeychain(owner, conclude);
        else
            conclude(false);
    });
}

Phrase whyNotUndoable(const JournalStep &step)
{
    const QString subject = step.ref.toString();
    switch (step.obstacle) {
    case JournalStep::Obstacle::Immutable:
        return Phrase::tr("%1 cannot be put back, because the change made it immutable.").arg(subject);
    case JournalStep::Obstacle::NotAllowed:
        return Phrase::tr("To put %1 back takes a permission that the user who changed it did not have.").arg(subject);
    case JournalStep::Obstacle::EditedMeanwhile:
        return Phrase::tr("%1 cannot be put back, because somebody else edited it during the rollout.").arg(subject);
    case JournalStep::Obstacle::BegunElsewhere:
        return Phrase::tr("%1 cannot be put back, because its rollout is not in this history.").arg(subject);
    case JournalStep::Obstacle::None:
        break;
    }
    if (step.createsNamespace())
        return Phrase::tr("%1 stays, because others may have begun to use it.").arg(subject);
    if (step.lacksOldContent())
        return Phrase::tr("%1 cannot be put back, because no keychain holds its old content.").arg(subject);
    if (step.isOvertaken)
        return Phrase::tr("A later change of %1 has to be undone first.").arg(subject);
    return {};
}

} // namespace gatehouse
