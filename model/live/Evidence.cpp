#include "Evidence.h"

#include "ApiClient.h"
#include "ClusterWatch.h"
#include "EventMessage.h"
#include "Ingress.h"
#include "Redaction.h"
#include "Verdict.h"

#include <QByteArrayList>
#include <QByteArrayView>
#include <QDateTime>
#include <QJsonDocument>
#include <QList>
#include <QMutex>
#include <QString>

#include <algorithm>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

struct EssenceLocker {
    QMutex mutex;
    QHash<ObjectRef, QByteArray> keptFields;
};

SnapshotHeader headerOf(const Session &session)
{
    SnapshotHeader header = session.origin();
    if (!header.time.isValid())
        header.time = QDateTime::currentDateTimeUtc();
    header.flags = session.overrides().flags;
    header.saved = session.overrides().saved;
    for (const Setting &setting : session.analysis()->settings.values)
        header.settings[setting.name] = setting.value;
    header.blindSpots = session.analysis()->state.blindSpots();
    header.kubernetesVersion = session.analysis()->state.kubernetesVersion();
    header.unreadable = session.analysis()->state.unreadable();
    header.unread = session.analysis()->state.unread();
    return header;
}

bool configuresController(const ObjectKey &configMap, const ControllerSettings &settings)
{
    const auto isOwn = [&](const Controller &controller) {
        return settingsOf(settings.controllers, controller).objectKey(u"nginx-configmaps") == configMap;
    };
    return settings.objectKey(u"nginx-configmaps") == configMap || std::ranges::any_of(settings.controllers, isOwn);
}

} // namespace

QJsonObject Evidence::item(const ObjectRef &ref) const
{
    const Ptr<Object> object = analysis->state.find(ref);
    if (!object)
        return {};
    QJsonObject json = snapshotItem(*object, QJsonDocument::fromJson(keptFields.value(ref)).object());
    // Files may hold any ConfigMap, but only a controller's is ever read.
    if (ref.kind == Kind::ConfigMap && !configuresController(ref.key, analysis->settings))
        json.remove("data"_L1);
    if (ref.kind == Kind::Event)
        json["message"_L1] = shownMessageOf(static_cast<const Event &>(*object), analysis->state);
    return json;
}

QByteArray Evidence::toSnapshot() const
{
    Redaction redaction;
    QList<Ptr<Object>> objects;
    for (const KindInfo &info : allKinds())
        objects += analysis->state.all<Object>(info.kind);
    objects.removeIf([](const Ptr<Object> &object) {
        return object->kind == Kind::Event && !subjectOf(static_cast<const Event &>(*object));
    });
    // Objects that were never created have their age from their order.
    std::ranges::stable_sort(objects, {}, [](const Ptr<Object> &object) { return object->inputOrder; });
    for (const Kind kind : {Kind::Deployment, Kind::DaemonSet, Kind::StatefulSet, Kind::ReplicationController}) {
        for (const Ptr<Object> &workload : analysis->state.all<Object>(kind))
            redaction.spareControllerArguments(item(workload->ref()));
    }
    QByteArrayList items;
    for (const Ptr<Object> &object : std::as_const(objects))
        items.append(QJsonDocument(redaction.of(item(object->ref()))).toJson(QJsonDocument::Compact));
    return snapshotText(header, items);
}

void gatherEvidence(SessionOptions options, QObject *owner, const Callback<Ptr<Evidence>> &done,
                    const std::function<void(Session &)> &prepare)
{
    const auto locker = std::make_shared<EssenceLocker>();
    options.access = Access::Audit;
    options.mode = ClusterWatch::Mode::ReadOnce;
    options.tuning.reflector.startsFromCache = false;
    options.tuning.asksIdentity = true;
    options.tuning.reflector.tap = [locker](const Object &object, QByteArrayView json, const QString &apiVersion) {
        const QByteArray fields =
            QJsonDocument(snapshotFieldsOf(object, json, apiVersion)).toJson(QJsonDocument::Compact);
        const QMutexLocker lock(&locker->mutex);
        locker->keptFields.insert(object.ref(), fields);
    };
    auto *session = new Session(options, owner);
    if (prepare)
        prepare(*session);
    session->whenLoaded(session, [=](const Result<void> &loaded) {
        session->deleteLater();
        done(loaded.map([&] {
            const QMutexLocker lock(&locker->mutex);
            return std::make_shared<const Evidence>(Evidence{headerOf(*session), session->analysis(),
                                                             session->overrides(), locker->keptFields,
                                                             session->fileTexts(), session->hashOfFiles()});
        }));
    });
}

} // namespace gatehouse
