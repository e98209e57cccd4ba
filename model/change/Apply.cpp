#include "Apply.h"

#include "InTurn.h"
#include "ObjectDiff.h"

namespace gatehouse {
namespace {

using Action = ObjectChange::Action;

QJsonValue metadataOf(const QJsonObject &object, QLatin1StringView field)
{
    return object["metadata"_L1][field];
}

/// Reads an object again, and hands it on only if its content is the one that was previewed.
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

void readBack(const Writer &writer, const ObjectChange &change, const Error &lost, const Callback<void> &done)
{
    writer.read(change.ref, change.apiVersion, [=](const Result<QJsonObject> &now) {
        const QString subject = change.ref.toString();
        if (!now)
            done(failure(Error::Unreachable,
                         Tr::tr("It is not known whether %1 was written. %2").arg(subject, lost.message)));
        else if (contentOf(*now) == contentOf(change.result) || (change.action == Action::Create && !now->isEmpty()))
            done({});
        else
            done(failure(Error::Unreachable, Tr::tr("%1 was not written. %2").arg(subject, lost.message)));
    });
}

void write(const Writer &writer, const ObjectChange &change, Writer::Conflicts conflicts, int triesLeft,
           const Callback<void> &done)
{
    const auto afterWrite = [=](const Result<QJsonObject> &reply) {
        if (reply)
            done({});
        else if (reply.error().code == Error::Unreachable)
            readBack(writer, change, reply.error(), done);
        else if (reply.error().code == Error::Conflict && triesLeft > 0) // Perhaps only its status moved.
            write(writer, change, conflicts, triesLeft - 1, done);
        else
            done(failure(reply));
    };
    readUnchanged(writer, change, [=](const Result<QJsonObject> &now) {
        if (!now) {
            done(failure(now));
            return;
        }
        // No object has the version 1, so with it the server creates an absent object and refuses a present one.
        const QString version = metadataOf(*now, "resourceVersion"_L1).toString(u"1"_s);
        if (change.action == Action::Delete)
            writer.remove(pathOf(change.ref, change.apiVersion),
                          {{u"preconditions"_s, QJsonObject{{u"resourceVersion"_s, version}}}}, afterWrite);
        else
            writer.apply(change.ref, withField(change.wanted, {u"metadata"_s, u"resourceVersion"_s}, version),
                         Writer::Run::Real, conflicts, afterWrite);
    });
}

void writeAll(const Writer &writer, const QList<ObjectChange> &changes, Writer::Conflicts conflicts,
              const Callback<void> &done)
{
    const auto written = std::make_shared<QStringList>();
    const auto check = [=](qsizetype at, const Callback<void> &next) {
        readUnchanged(writer, changes[at],
                      [next](const Result<QJsonObject> &now) { next(now.map([](const QJsonObject &) {})); });
    };
    const auto writeOne = [=](qsizetype at, const Callback<void> &next) {
        write(writer, changes[at], conflicts, 5, [=](const Result<void> &outcome) {
            if (outcome)
                written->append(changes[at].ref.toString());
            next(outcome);
        });
    };
    const auto report = [=](const Result<void> &outcome) {
        if (outcome)
            done({});
        else if (written->isEmpty())
            done(failure(outcome.error().code, outcome.error().code == Error::Unreachable
                                                   ? outcome.error().message
                                                   : Tr::tr("Nothing was written. %1").arg(outcome.error().message)));
        else
            done(failure(outcome.error().code, Tr::tr("The change stopped after writing %1. %2")
                                                   .arg(written->join(u", "_s), outcome.error().message)));
    };
    inTurn(changes.size(), check,
           [=](const Result<void> &checked) { checked ? inTurn(changes.size(), writeOne, report) : report(checked); });
}

} // namespace

Result<void> checkApplicable(const Session &session, const Preview &preview, const Consent &consent)
{
    if (auto writable = session.checkWritable(); !writable)
        return writable;
    if (!preview.localBecause.isEmpty())
        return failure(Error::Refused,
                       Tr::tr("The change cannot be applied, because %1.").arg(preview.localBecause.toString()));
    if (!preview.skipped.isEmpty() && !consent.toSkippingKinds)
        return failure(Error::Refused,
                       Tr::tr("Gatehouse does not apply %1. Take that out, or skip it with --skip-other-kinds.")
                           .arg(preview.skipped.join(u", "_s)));
    if (preview.impact.isRisky() && !consent.toDisruption)
        return failure(
            Error::Refused,
            Tr::tr(
                "The change is disruptive or its effect is uncertain, so it needs --allow-disruptive. Nothing was written."));
    return {};
}

void applyPreview(const Session &session, const Preview &preview, const Consent &consent, QObject *owner,
                  const Callback<void> &done)
{
    const auto impactNow = [objects = preview.objects, base = session.analysis(), overrides = session.overrides()] {
        return impactOf(objects, base, overrides);
    };
    runInBackground(owner, impactNow, [=, &session](const Result<Impact> &impact) {
        QList<ObjectChange> changes = preview.objects;
        changes.removeIf([](const ObjectChange &change) { return change.action == Action::None; });
        if (const auto applicable = checkApplicable(session, preview, consent); !applicable)
            done(applicable);
        else if (!impact || impact->gist() != preview.impact.gist())
            done(failure(
                Error::Conflict,
                Tr::tr(
                    "Nothing was written. The cluster has changed since the preview, and with it the effect of this change.")));
        else
            writeAll(Writer(session.requests()->client(), owner), changes, preview.conflicts, done);
    });
}

QString undoWarning()
{
    return Tr::tr("Gatehouse keeps no copy of what this replaces, so it cannot undo it.");
}

} // namespace gatehouse
