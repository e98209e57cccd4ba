#include "RolloutClaim.h"

#include "PodTemplate.h"
#include "Workloads.h"

#include <QDateTime>
#include <QJsonValue>
#include <QUuid>

#include <chrono>
#include <utility>

namespace gatehouse {
namespace {

QString annotationPointer(QLatin1StringView name)
{
    return memberPointer(u"/metadata/annotations"_s, name);
}

QString heartbeatNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

} // namespace

RolloutClaim::RolloutClaim(ApiClient &client, const ObjectRef &controller, QObject *parent)
    : QObject(parent), m_api(client, controller, this), m_id(QUuid::createUuid().toString(QUuid::Id128))
{
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        if (m_isSendingHeartbeat)
            return;
        m_isSendingHeartbeat = true;
        m_api.jsonPatch({fence(), annotate(mark::heartbeat, heartbeatNow())},
                        [this](const Result<StoredWorkload> &reply) {
                            m_isSendingHeartbeat = false;
                            if (reply)
                                emit heard(reply->slim);
                        });
    });
}

QJsonObject RolloutClaim::annotate(QLatin1StringView name, const QString &value)
{
    return patchOperation(u"add"_s, annotationPointer(name), value);
}

QJsonArray RolloutClaim::removal()
{
    QJsonArray operations;
    for (const QLatin1StringView name : {mark::plan, mark::driver, mark::heartbeat, mark::generation})
        operations.append(patchOperation(u"remove"_s, annotationPointer(name)));
    return operations;
}

QJsonObject RolloutClaim::fence() const
{
    return patchOperation(u"test"_s, annotationPointer(mark::driver), m_id);
}

void RolloutClaim::take(const Workload &controller, const RolloutPlan &plan, Pause pause,
                        const Callback<StoredWorkload> &done)
{
    const QJsonObject annotations{{mark::plan, plan.toText()},
                                  {mark::driver, m_id},
                                  {mark::heartbeat, heartbeatNow()},
                                  {mark::paused, pause == Pause::Yes ? QJsonValue(u"true"_s) : QJsonValue::Null},
                                  {mark::generation, QString::number(controller.generation)}};
    const QJsonObject metadata{{u"resourceVersion"_s, controller.resourceVersion}, {u"annotations"_s, annotations}};
    m_api.mergePatch({{u"metadata"_s, metadata}}, [this, done](const Result<StoredWorkload> &reply) {
        if (reply)
            m_heartbeat.start(std::chrono::seconds(1));
        done(reply);
    });
}

void RolloutClaim::write(const Workload &controller, const QJsonArray &operations,
                         const Callback<StoredWorkload> &done) const
{
    QJsonArray fenced{fence(), patchOperation(u"test"_s, u"/metadata/generation"_s, controller.generation)};
    for (const auto &each : operations)
        fenced.append(each);
    m_api.jsonPatch(fenced, done);
}

void RolloutClaim::release(Pause pause, const Callback<StoredWorkload> &done)
{
    m_heartbeat.stop();
    QJsonArray operations{fence(), patchOperation(u"remove"_s, annotationPointer(mark::driver))};
    if (pause == Pause::Yes)
        operations.append(annotate(mark::paused, u"true"_s));
    m_api.jsonPatch(operations, done);
}

} // namespace gatehouse
