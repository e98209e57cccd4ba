#include "GuardedWrite.h"

#include "ApiCatalog.h"
#include "ObjectDiff.h"
#include "Ownership.h"

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

QJsonValue metadataOf(const QJsonObject &object, QLatin1StringView field)
{
    return object["metadata"_L1][field];
}

/// kubectl's note is not content, so `wanted` does not have it.
QJsonObject inPlaceOf(const QJsonObject &stored, const QJsonObject &wanted)
{
    const QString note = u"kubectl.kubernetes.io/last-applied-configuration"_s;
    return withField(
        withField(wanted, {u"metadata"_s, u"annotations"_s, note}, metadataOf(stored, "annotations"_L1)[note]),
        {u"metadata"_s, u"resourceVersion"_s}, metadataOf(stored, "resourceVersion"_L1));
}

struct WriteAttempt {
    Writer writer;
    ObjectChange change;
    Writer::Conflicts conflicts;
    Callback<QJsonObject> done;
    int triesLeft = 8;

    void begin() const
    {
        readUnchanged(writer, change, [self = *this](const Result<QJsonObject> &now) {
            const auto takenOver =
                now && self.change.action == Action::Update ? managedFieldsTakenOver(*now) : std::nullopt;
            if (!now)
                self.done(now);
            else if (takenOver)
                self.takeOver(*now, *takenOver);
            else
                self.send(*now);
        });
    }

    void again(const Error &error) const
    {
        WriteAttempt next = *this;
        --next.triesLeft;
        triesLeft > 0 ? next.begin() : done(tl::unexpected(error));
    }

    // This changes no content, so it does no harm if nothing follows it.
    void takeOver(const QJsonObject &now, const QJsonArray &managedFields) const
    {
        const QJsonObject metadata{{u"resourceVersion"_s, metadataOf(now, "resourceVersion"_L1)},
                                   {u"managedFields"_s, managedFields}};
        writer.mergePatch(pathOf(change.ref, change.apiVersion), {{u"metadata"_s, metadata}},
                          [self = *this](const Result<QJsonObject> &reply) {
                              if (reply)
                                  self.send(*reply);
                              else
                                  reply.error().code == Error::Conflict ? self.again(reply.error()) : self.done(reply);
                          });
    }

    void send(const QJsonObject &now) const
    {
        const auto afterWrite = [self = *this](const Result<QJsonObject> &reply) {
            if (reply)
                self.done(self.change.action == Action::Delete ? QJsonObject() : *reply);
            else if (reply.error().code == Error::Unreachable)
                self.readBack(reply.error());
            else if (reply.error().code == Error::Conflict && conflictingManagers(reply.error()).isEmpty())
                self.again(reply.error()); // Perhaps only its status moved.
            else
                self.done(failure(reply.error().code, withoutValuesOf(self.change.wanted, reply.error().message)));
        };
        // No object has the version 1, so with it the server creates an absent object and refuses a present one.
        const QString version = metadataOf(now, "resourceVersion"_L1).toString(u"1"_s);
        if (change.action == Action::Delete)
            writer.remove(pathOf(change.ref, change.apiVersion),
                          {{u"preconditions"_s, QJsonObject{{u"resourceVersion"_s, version}}},
                           {u"propagationPolicy"_s, change.cascade == Cascade::Orphan ? u"Orphan"_s : u"Background"_s}},
                          afterWrite);
        else if (change.isWhole && change.action == Action::Update)
            writer.replace(change.ref, inPlaceOf(now, change.wanted), Writer::Run::Real, afterWrite);
        else
            writer.apply(change.ref, withField(change.wanted, {u"metadata"_s, u"resourceVersion"_s}, version),
                         Writer::Run::Real, conflicts, afterWrite);
    }

    void readBack(const Error &lost) const
    {
        writer.read(change.ref, change.apiVersion, [self = *this, lost](const Result<QJsonObject> &now) {
            const ObjectChange &sent = self.change;
            if (now
                && (livingContentOf(*now) == contentOf(sent.result)
                    || (sent.action == Action::Create && !now->isEmpty())))
                self.done(sent.action == Action::Delete ? QJsonObject() : *now);
            else
                self.done(failure(Error::Unreachable, (now ? Tr::tr("%1 was not written. %2")
                                                           : Tr::tr("It is not known whether %1 was written. %2"))
                                                          .arg(sent.ref.toString(), lost.message)));
        });
    }
};

} // namespace

QJsonObject livingContentOf(const QJsonObject &object)
{
    return metadataOf(object, "deletionTimestamp"_L1).isString() ? QJsonObject() : contentOf(object);
}

void readUnchanged(const Writer &writer, const ObjectChange &change, const Callback<QJsonObject> &done)
{
    writer.read(change.ref, change.apiVersion, [change, done](const Result<QJsonObject> &now) {
        if (now
            && (contentOf(*now) != contentOf(change.current)
                || metadataOf(*now, "uid"_L1) != metadataOf(change.current, "uid"_L1)))
            done(failure(Error::Conflict, Tr::tr("%1 has changed since the preview.").arg(change.ref.toString())));
        else
            done(now);
    });
}

void writeGuarded(const Writer &writer, const ObjectChange &change, Writer::Conflicts conflicts,
                  const Callback<QJsonObject> &done)
{
    WriteAttempt{writer, change, conflicts, done}.begin();
}

} // namespace gatehouse
