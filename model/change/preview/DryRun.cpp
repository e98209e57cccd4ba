#include "DryRun.h"

#include "ApiCatalog.h"
#include "GuardedWrite.h"
#include "InTurn.h"
#include "KubectlApply.h"
#include "Masking.h"
#include "Object.h"
#include "ObjectDiff.h"
#include "Ownership.h"
#include "Phrase.h"
#include "Provenance.h"
#include "RolloutProposal.h"
#include "ThreeWayMerge.h"
#include "Writer.h"

#include <QJsonArray>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

/// The API server's word on one object of a preview.
struct Consultation {
    const Session &session;
    QObject *owner;
    std::shared_ptr<Preview> preview;
    qsizetype index;
    RolloutTimes times;
    Callback<void> next;

    [[nodiscard]] ObjectChange &change() const { return preview->objects[index]; }
    [[nodiscard]] Writer writer() const
    {
        return Writer(session.requests()->client(), owner).hearing([self = *this](const QString &warning) {
            self.change().warnings.append(withoutValuesOf(self.change().wanted, warning));
            self.change().warnings.removeDuplicates();
        });
    }

    void read() const
    {
        writer().read(change().ref, change().apiVersion, [self = *this](const Result<QJsonObject> &current) {
            takeStoredVersion(self.change(), current.value_or(QJsonObject()));
            if (current) {
                self.ask();
            } else if (current.error().code == Error::Forbidden) {
                self.preview->localBecause = Phrase::tr("%1 is not visible to you").arg(self.change().ref.toString());
                self.next({});
            } else {
                self.next(failure(current));
            }
        });
    }

    [[nodiscard]] bool isInNewNamespace() const
    {
        return std::ranges::any_of(preview->objects, [this](const ObjectChange &other) {
            return other.ref == ObjectRef{Kind::Namespace, {{}, change().ref.key.namespaceName}}
                   && other.current.isEmpty();
        });
    }

    void ask() const
    {
        if (const auto place = standInWithin(change().wanted)) {
            next(failure(Error::Refused,
                         Tr::tr("%1 holds a stand-in for a credential at %2. Write the real value there.")
                             .arg(change().ref.toString(), *place)));
            return;
        }
        if (isInNewNamespace())
            preview->notes.append(
                Phrase::tr("The API server cannot check %1 before its Namespace exists, and may yet refuse it.")
                    .arg(change().ref.toString()));
        const bool hasNothingToDelete = change().wanted.isEmpty() && change().current.isEmpty();
        if (!preview->localBecause.isEmpty() || isInNewNamespace() || hasNothingToDelete)
            next({});
        else if (change().wanted.isEmpty())
            tryDeleting();
        else
            tryWriting(Writer::Conflicts::Refuse);
    }

    void tryDeleting() const
    {
        writer().remove(pathOf(change().ref, change().apiVersion), {{u"dryRun"_s, QJsonArray{u"All"_s}}},
                        [self = *this](const Result<QJsonObject> &reply) {
                            self.take(reply.map([](const QJsonObject &) { return QJsonObject(); }));
                        });
    }

    void tryWriting(Writer::Conflicts conflicts) const
    {
        writer().write(change().ref, change().apiVersion, writeFor(change(), change().current), Writer::Run::Dry,
                       conflicts, [self = *this, conflicts](const Result<QJsonObject> &reply) {
                           const QStringList managers = reply ? QStringList() : conflictingManagers(reply.error());
                           if (managers.isEmpty() || conflicts == Writer::Conflicts::Force) {
                               self.takeWritten(reply);
                               return;
                           }
                           self.change().overruled = managers;
                           self.tryWriting(Writer::Conflicts::Force);
                       });
    }

    void takeWritten(const Result<QJsonObject> &reply) const
    {
        QStringList &overruled = change().overruled;
        overruled.removeAll(fieldManager::own);
        if (reply && !change().isWhole && overruled.isEmpty())
            overruled = managersOverruled(change().current, *reply);
        if (reply && change().ref.kind == Kind::ReplicationController && !change().current.isEmpty())
            propose(*reply);
        else
            take(reply);
    }

    /// A rollout leads to what the plain write would leave, and is then recorded as that write.
    void propose(const QJsonObject &written) const
    {
        if (!change().isWhole)
            change().provenance = Provenance::of(written);
        const RolloutRequest request{.workload = change().ref,
                                     .wanted = contentOf(written),
                                     .omitted = RolloutRequest::Omitted::Removed,
                                     .times = times};
        proposeRollout(session, request, owner, [self = *this, written](const Result<RolloutProposal> &proposal) {
            self.take(proposal.map([&](const RolloutProposal &made) {
                self.change().rollout = made;
                const QJsonObject rolled = made.changesNothing() ? self.change().current : made.wanted;
                return Provenance::of(written).putOn(withTiesOf(written, rolled));
            }));
        });
    }

    void take(const Result<QJsonObject> &reply) const
    {
        const QString subject = change().ref.toString();
        if (reply)
            change().result = *reply;
        else if (isLackOfRights(reply.error()))
            preview->localBecause = Phrase::tr("you may not write %1").arg(subject);
        if (reply || !preview->localBecause.isEmpty())
            next({});
        else if (reply.error().code == Error::Unreachable)
            next(failure(Error::Unreachable, withoutValuesOf(change().wanted, reply.error().message)));
        else
            next(failure(
                Error::Invalid,
                Tr::tr("%1 is refused. %2").arg(subject, withoutValuesOf(change().wanted, reply.error().message))));
    }
};

} // namespace

void takeStoredVersion(ObjectChange &change, const QJsonObject &stored)
{
    change.current = stored;
    if (change.wanted.isEmpty())
        return;
    if (!change.base.isEmpty() && !stored.isEmpty()) {
        const QJsonObject edit = mergePatchBetween(contentOf(change.base), withoutNulls(contentOf(change.wanted)));
        change.wanted = withMergePatch(contentOf(stored), edit);
    }
    // A manifest that stands for the cluster is itself what was applied last.
    const bool isFromCluster = !managedFieldsOf(stored).isEmpty() || !Provenance::of(stored).lastApplied.isEmpty();
    if (!change.isWhole && isFromCluster)
        change.result = contentOf(mergedLikeKubectl(change.wanted, stored));
    else
        change.result = withKubernetesNotesOf(stored, contentOf(withoutNulls(change.wanted)));
}

void consultServer(const Session &session, const std::shared_ptr<Preview> &preview, const RolloutTimes &times,
                   QObject *owner, const Callback<void> &done)
{
    inTurn(
        preview->objects.size(),
        [=, &session](qsizetype index, const Callback<void> &next) {
            Consultation{session, owner, preview, index, times, next}.read();
        },
        done);
}

} // namespace gatehouse
