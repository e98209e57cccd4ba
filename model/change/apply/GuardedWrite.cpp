#include "GuardedWrite.h"

#include "ApiCatalog.h"
#include "KubectlApply.h"
#include "Object.h"
#include "ObjectDiff.h"
#include "Ownership.h"
#include "Provenance.h"
#include "ThreeWayMerge.h"

#include <QJsonValue>
#include <QString>

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

QJsonValue metadataOf(const QJsonObject &object, QLatin1StringView field)
{
    return object["metadata"_L1][field];
}

QJsonObject ownContentOf(const QJsonObject &object)
{
    return withoutKubernetesNotes(contentOf(object));
}

ObjectWrite exactWrite(const ObjectChange &change, const QJsonObject &stored)
{
    const Provenance provenance = change.provenance.value_or(Provenance::of(stored));
    const QJsonObject wanted =
        writablePartOf(provenance.putOn(withKubernetesNotesOf(stored, contentOf(withoutNulls(change.wanted)))));
    if (stored.isEmpty())
        return {ObjectWrite::Verb::Create, fieldManager::own, wanted};
    return {ObjectWrite::Verb::Patch, fieldManager::own, mergePatchBetween(writablePartOf(stored), wanted)};
}

bool isAsPreviewed(const ObjectChange &change, const QJsonObject &now)
{
    if (ownContentOf(now) != ownContentOf(change.current)
        || metadataOf(now, "uid"_L1) != metadataOf(change.current, "uid"_L1))
        return false;
    if (change.isWhole || change.wanted.isEmpty())
        return true;
    // Somebody's apply may have changed no content, and yet what ours removes.
    return ownContentOf(mergedLikeKubectl(change.wanted, now))
           == ownContentOf(mergedLikeKubectl(change.wanted, change.current));
}

struct WriteAttempt {
    Writer writer;
    ObjectChange change;
    Callback<QJsonObject> done;
    int triesLeft = 8;

    void begin() const
    {
        readUnchanged(writer, change, [self = *this](const Result<QJsonObject> &now) {
            if (now)
                self.send(*now);
            else
                self.done(failure(Error::Refused, now.error().message));
        });
    }

    void again(const Error &error) const
    {
        if (triesLeft == 0) {
            fail(error);
            return;
        }
        WriteAttempt next = *this;
        --next.triesLeft;
        next.begin();
    }

    void send(const QJsonObject &now) const
    {
        const auto afterWrite = [self = *this, now](const Result<QJsonObject> &reply) {
            if (reply)
                self.putRecordRight(now, *reply);
            else if (reply.error().code == Error::Unreachable)
                self.readBack(now, reply.error());
            else if (reply.error().code == Error::Conflict)
                self.again(reply.error()); // Perhaps only its status moved.
            else
                self.fail(reply.error());
        };
        // No object has the version 1, so with it an apply creates an absent object and refuses a present one.
        const QString version = metadataOf(now, "resourceVersion"_L1).toString(u"1"_s);
        if (change.action == Action::Delete) {
            writer.remove(pathOf(change.ref, change.apiVersion),
                          {{u"preconditions"_s, QJsonObject{{u"resourceVersion"_s, version}}},
                           {u"propagationPolicy"_s, change.cascade == Cascade::Orphan ? u"Orphan"_s : u"Background"_s}},
                          afterWrite);
            return;
        }
        ObjectWrite request = writeFor(change, now);
        if (request.verb != ObjectWrite::Verb::Create)
            request.body = withField(request.body, {u"metadata"_s, u"resourceVersion"_s}, version);
        // The preview has found the conflicts, and they have been consented to.
        writer.write(change.ref, change.apiVersion, request, Writer::Run::Real, Writer::Conflicts::Force, afterWrite);
    }

    void fail(const Error &error) const
    {
        done(failure(
            error.code,
            Tr::tr("%1 is refused. %2").arg(change.ref.toString(), withoutValuesOf(change.wanted, error.message))));
    }

    /// The content is written by now, so a failure here fails nothing.
    void putRecordRight(const QJsonObject &before, const QJsonObject &written) const
    {
        if (change.action == Action::Delete) {
            done(QJsonObject());
            return;
        }
        const auto finish = [then = done, written](const Result<QJsonObject> &reply) {
            then(reply && ownContentOf(*reply) == ownContentOf(written) ? *reply : written);
        };
        const ObjectWrite request = writeFor(change, before);
        if (change.provenance) {
            writeProvenance(writer, change.ref, written, *change.provenance, finish);
        } else if (request.verb == ObjectWrite::Verb::Apply && !Provenance::of(written).lastApplied.isEmpty()) {
            // The server has copied our resourceVersion into kubectl's annotation, where it would fail a later apply.
            writer.write(change.ref, change.apiVersion, request, Writer::Run::Real, Writer::Conflicts::Refuse, finish);
        } else {
            done(written);
        }
    }

    void readBack(const QJsonObject &before, const Error &lost) const
    {
        writer.read(change.ref, change.apiVersion, [self = *this, before, lost](const Result<QJsonObject> &now) {
            const ObjectChange &sent = self.change;
            const QString subject = sent.ref.toString();
            const QString cause = withoutValuesOf(sent.wanted, lost.message);
            const bool isCreated = now && sent.action == Action::Create && !now->isEmpty();
            if (isCreated || (now && livingContentOf(*now) == ownContentOf(sent.result)))
                self.putRecordRight(before, *now);
            else if (now && livingContentOf(*now) == ownContentOf(before))
                self.done(failure(Error::Refused, Tr::tr("%1 was not written. %2").arg(subject, cause)));
            else
                self.done(failure(Error::Unreachable,
                                  Tr::tr("It is not known whether %1 was written. %2").arg(subject, cause)));
        });
    }
};

} // namespace

QJsonObject livingContentOf(const QJsonObject &object)
{
    return metadataOf(object, "deletionTimestamp"_L1).isString() ? QJsonObject() : ownContentOf(object);
}

ObjectWrite writeFor(const ObjectChange &change, const QJsonObject &stored)
{
    return change.isWhole ? exactWrite(change, stored) : kubectlApply(change.wanted, stored);
}

void readUnchanged(const Writer &writer, const ObjectChange &change, const Callback<QJsonObject> &done)
{
    writer.read(change.ref, change.apiVersion, [change, done](const Result<QJsonObject> &now) {
        if (now && !isAsPreviewed(change, *now))
            done(failure(Error::Conflict, Tr::tr("%1 has changed since the preview.").arg(change.ref.toString())));
        else
            done(now);
    });
}

void writeGuarded(const Writer &writer, const ObjectChange &change, const Callback<QJsonObject> &done)
{
    WriteAttempt{.writer = writer, .change = change, .done = done}.begin();
}

} // namespace gatehouse
