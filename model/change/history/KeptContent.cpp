#include "KeptContent.h"

#include "GuardedWrite.h"
#include "Kind.h"
#include "Masking.h"
#include "ObjectDiff.h"
#include "Tr.h"
#include "Workloads.h"
#include "Writer.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QPasswordDigestor>
#include <QStringList>
#include <QVariant>

#include <algorithm>

namespace gatehouse {
namespace {

// Slow where a password may be inside, so that the history does not help to guess it.
constexpr int slowRounds = 20'000;
constexpr QLatin1StringView slowPrefix{"slow:"};
constexpr QLatin1StringView fastPrefix{"fast:"};

QString saltedDigest(const JournalEntry &entry, const QJsonObject &content, int rounds)
{
    const QByteArray once =
        QCryptographicHash::hash(QJsonDocument(content).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256);
    return QString::fromLatin1(
        QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha256, once, entry.id.toUtf8(), rounds, 32).toHex());
}

QJsonObject withAnnotation(const QJsonObject &object, const QString &name, const QJsonValue &value)
{
    return contentOf(withField(object, {u"metadata"_s, u"annotations"_s, name}, value));
}

/// A digest of version 1 does not say how many rounds it took, and covers a Deployment's revision. That has risen by
/// one if the write changed the template, and was not there yet if the write created the Deployment.
bool hasVersion1Digest(const JournalEntry &entry, const JournalStep &step, const QJsonObject &object,
                       const QString &digest)
{
    const QString name = u"deployment.kubernetes.io/revision"_s;
    const QJsonValue revision = object["metadata"_L1]["annotations"_L1][name];
    QList<QJsonObject> candidates{contentOf(object)};
    if (revision.isString()) {
        candidates << withAnnotation(object, name, QString::number(revision.toString().toLongLong() - 1))
                   << withAnnotation(object, name, step.before["metadata"_L1]["annotations"_L1][name]);
    }
    return std::ranges::any_of(candidates, [&](const QJsonObject &content) {
        return saltedDigest(entry, content, 1) == digest || saltedDigest(entry, content, slowRounds) == digest;
    });
}

/// `source` is the object that the cluster will have when `content` is needed again.
std::optional<QJsonObject> fitForFile(const QJsonObject &content, const QJsonObject &source)
{
    const QJsonObject kept = withStandIns(content);
    if (restoredFrom(recordedContentOf(source), kept) != content)
        return std::nullopt;
    return kept;
}

} // namespace

QJsonObject recordedContentOf(const QJsonObject &object)
{
    QJsonObject content = withKubernetesMarksOf({}, livingContentOf(object));
    if (content.value("kind"_L1) != nameOf(Kind::ReplicationController))
        return content;
    for (const QLatin1StringView name : {mark::driver, mark::heartbeat, mark::previousTemplate})
        content = withAnnotation(content, name, QJsonValue::Undefined);
    return content;
}

QJsonObject withKubernetesMarksOf(const QJsonObject &stored, const QJsonObject &content)
{
    const QStringList path{u"metadata"_s, u"finalizers"_s};
    const QString cleanup = u"service.kubernetes.io/load-balancer-cleanup"_s;
    QStringList finalizers = content["metadata"_L1]["finalizers"_L1].toVariant().toStringList();
    finalizers.removeAll(cleanup);
    if (stored["metadata"_L1]["finalizers"_L1].toArray().contains(cleanup))
        finalizers.append(cleanup);
    return withField(content, path,
                     finalizers.isEmpty() ? QJsonValue::Undefined : QJsonValue(QJsonArray::fromStringList(finalizers)));
}

QString digestOf(const JournalEntry &entry, const QJsonObject &object)
{
    const QJsonObject content = recordedContentOf(object);
    if (content.isEmpty())
        return {};
    if (holdsCredentials(content))
        return slowPrefix + saltedDigest(entry, content, slowRounds);
    return fastPrefix + saltedDigest(entry, content, 1);
}

bool hasDigest(const JournalEntry &entry, const JournalStep &step, const QJsonObject &object, const QString &digest)
{
    const QJsonObject content = recordedContentOf(object);
    if (content.isEmpty() || digest.isEmpty())
        return content.isEmpty() && digest.isEmpty();
    if (digest.startsWith(slowPrefix))
        return digest == slowPrefix + saltedDigest(entry, content, slowRounds);
    if (digest.startsWith(fastPrefix))
        return digest == fastPrefix + saltedDigest(entry, content, 1);
    return hasVersion1Digest(entry, step, object, digest);
}

KeptContent KeptContent::of(const ObjectChange &change)
{
    return {.before = fitForFile(recordedContentOf(change.current), change.result),
            .wanted = fitForFile(change.wanted, change.current)};
}

QJsonObject withCredentialsBack(const JournalEntry &entry, const JournalStep &step, const QJsonObject &kept,
                                const QString &digest, const QJsonObject &now)
{
    if (!standInWithin(kept))
        return kept;
    const QJsonObject restored = restoredFrom(recordedContentOf(now), kept);
    return hasDigest(entry, step, restored, digest) ? restored : QJsonObject();
}

} // namespace gatehouse
