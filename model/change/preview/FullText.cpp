#include "FullText.h"

#include "InTurn.h"
#include "Manifest.h"
#include "StateFiles.h"
#include "Writer.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QStringList>

#include <memory>

namespace gatehouse {
namespace {

QList<QJsonObject> findInFiles(const QList<TextFile> &texts, const QString &defaultNamespace,
                               const QList<ObjectRef> &refs)
{
    QList<QJsonObject> found(refs.size());
    const auto take = [&](const Manifest &manifest) {
        if (const qsizetype at = manifest.object ? refs.indexOf(manifest.object->ref()) : -1; at >= 0) {
            QJsonObject json = QJsonDocument::fromJson(manifest.json).object();
            json["kind"_L1] = manifest.type.kind;
            json["apiVersion"_L1] = manifest.type.apiVersion;
            const QString &space = refs[at].key.namespaceName;
            found[at] = withField(json, {u"metadata"_s, u"namespace"_s},
                                  space.isEmpty() ? QJsonValue::Undefined : QJsonValue(space));
        }
    };
    forEachManifestIn(texts, defaultNamespace, take);
    return found;
}

} // namespace

void readFullText(const Session &session, const QList<ObjectRef> &refs, QObject *owner,
                  const Callback<QList<QJsonObject>> &done)
{
    if (session.isOffline()) {
        runInBackground(
            owner,
            [texts = session.fileTexts(), home = session.defaultNamespace(), refs] {
                return findInFiles(texts, home, refs);
            },
            done);
        return;
    }
    const auto found = std::make_shared<QList<QJsonObject>>();
    const auto readOne = [=, &session](qsizetype at, const Callback<void> &next) {
        Writer(session.requests()->client(), owner)
            .read(refs[at], session.apiVersionOf(refs[at].kind), [=](const Result<QJsonObject> &reply) {
                next(reply.map([&](const QJsonObject &object) { found->append(object); }));
            });
    };
    inTurn(refs.size(), readOne, [=](const Result<void> &outcome) { done(outcome.map([&] { return *found; })); });
}

} // namespace gatehouse
