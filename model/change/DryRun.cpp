#include "DryRun.h"

#include "InTurn.h"
#include "ObjectDiff.h"
#include "Ownership.h"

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
    [[nodiscard]] Writer writer() const { return {session.requests()->client(), owner}; }

    void read() const
    {
        writer().read(change().ref, change().apiVersion, [self = *this](const Result<QJsonObject> &current) {
            self.change().current = current.value_or(QJsonObject());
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
        if (isInNewNamespace())
            preview->notes.append(
                Phrase::tr("The API server cannot check %1 before its Namespace exists, and may yet refuse it.")
                    .arg(change().ref.toString()));
        const auto onReply = [self = *this](const Result<QJsonObject> &reply) { self.take(reply); };
        if (!preview->localBecause.isEmpty() || isInNewNamespace()
            || (change().wanted.isEmpty() && change().current.isEmpty()))
            next({});
        else if (change().wanted.isEmpty())
            writer().remove(pathOf(change().ref, change().apiVersion), {{u"dryRun"_s, QJsonArray{u"All"_s}}},
                            [onReply](const Result<QJsonObject> &reply) {
                                onReply(reply.map([](const QJsonObject &) { return QJsonObject(); }));
                            });
        else if (change().ref.kind == Kind::ReplicationController && !change().current.isEmpty())
            propose();
        else if (change().isWhole && !change().current.isEmpty())
            writer().replace(change().ref, change().wanted, Writer::Run::Dry, onReply);
        else
            writer().apply(change().ref, change().wanted, Writer::Run::Dry, preview->conflicts,
                           [self = *this](const Result<QJsonObject> &reply) { self.dropKubectlsFields(reply); });
    }

    void propose() const
    {
        const auto omitted =
            preview->lineage.undoes.isEmpty() ? RolloutRequest::Omitted::Kept : RolloutRequest::Omitted::Removed;
        proposeRollout(session,
                       {.workload = change().ref, .wanted = change().wanted, .omitted = omitted, .times = times}, owner,
                       [self = *this](const Result<RolloutProposal> &proposal) {
                           self.take(proposal.map([&](const RolloutProposal &made) {
                               self.change().rollout = made;
                               return made.changesNothing() ? self.change().current : made.wanted;
                           }));
                       });
    }

    // A dry run cannot follow another, so what the takeover removes is removed here, and a second dry run puts
    // the defaults back.
    void dropKubectlsFields(const Result<QJsonObject> &applied) const
    {
        const QJsonObject rest =
            applied && managedFieldsTakenOver(change().current) ? withoutKubectlsFields(*applied) : QJsonObject();
        if (rest.isEmpty() || contentOf(rest) == contentOf(*applied)) {
            take(applied);
            return;
        }
        writer().replace(change().ref, withField(rest, {u"metadata"_s, u"resourceVersion"_s}, QJsonValue::Undefined),
                         Writer::Run::Dry, [self = *this, rest, applied](const Result<QJsonObject> &reply) {
                             self.noteRemovals(*applied, reply.value_or(rest));
                             self.take(reply || reply.error().code == Error::Unreachable ? reply : rest);
                         });
    }

    void noteRemovals(const QJsonObject &with, const QJsonObject &without) const
    {
        QStringList paths;
        std::ranges::transform(fieldChanges(contentOf(with), contentOf(without)), std::back_inserter(paths),
                               &FieldChange::path);
        if (!paths.isEmpty())
            preview->notes.append(Phrase::tr("%1 loses what kubectl had set and the file leaves out: %2.")
                                      .arg(change().ref.toString(), Phrase::list(paths)));
    }

    void take(const Result<QJsonObject> &reply) const
    {
        const QString subject = change().ref.toString();
        if (reply)
            change().result = *reply;
        else if (reply.error().code == Error::Forbidden && reply.error().message.contains("cannot "_L1))
            preview->localBecause = Phrase::tr("you may not write %1").arg(subject);
        if (reply || !preview->localBecause.isEmpty())
            next({});
        else if (const QStringList managers = conflictingManagers(reply.error()); !managers.isEmpty())
            next(failure(Error::Conflict,
                         Tr::tr("The change would take fields of %1 away from %2, which may put them back. %3")
                             .arg(subject, managers.join(u", "_s), reply.error().message)));
        else if (reply.error().code == Error::Unreachable)
            next(failure(Error::Unreachable, withoutValuesOf(change().wanted, reply.error().message)));
        else
            next(failure(
                Error::Invalid,
                Tr::tr("%1 is refused. %2").arg(subject, withoutValuesOf(change().wanted, reply.error().message))));
    }
};

} // namespace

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
