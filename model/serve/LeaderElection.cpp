#include "LeaderElection.h"

#include "Writer.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSysInfo>
#include <QUuid>

#include <utility>

namespace gatehouse {

LeaderElection::LeaderElection(ApiClient &client, ObjectKey lease, std::chrono::milliseconds duration, QObject *parent)
    : QObject(parent), m_client(client), m_key(std::move(lease)), m_duration(duration),
      m_identity(QSysInfo::machineHostName() + u'_' + QUuid::createUuid().toString(QUuid::Id128).left(10))
{
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &LeaderElection::readLease);
    m_next.start(0);
}

QString LeaderElection::collection() const
{
    return u"/apis/coordination.k8s.io/v1/namespaces/%1/leases"_s.arg(m_key.namespaceName);
}

void LeaderElection::readLease()
{
    m_round = std::make_unique<QObject>();
    m_client.send({.path = collection() + u'/' + m_key.name}, m_round.get(), [this](const Result<QJsonObject> &reply) {
        if (!reply && reply.error().code != Error::NotFound) {
            endRound(reply.error());
            return;
        }
        const QJsonObject lease = reply.value_or(QJsonObject());
        const QString version = lease["metadata"_L1]["resourceVersion"_L1].toString();
        if (version != m_seenVersion || !m_unchanged.isValid())
            m_unchanged.start();
        m_seenVersion = version;
        const QString holder = lease["spec"_L1]["holderIdentity"_L1].toString();
        const bool hasLapsed = m_unchanged.elapsed() > lease["spec"_L1]["leaseDurationSeconds"_L1].toInteger() * 1000;
        if (holder != m_identity)
            m_renewed.invalidate();
        if (holder.isEmpty() || holder == m_identity || hasLapsed)
            claim(lease);
        else
            endRound(std::nullopt);
    });
}

void LeaderElection::claim(QJsonObject lease)
{
    const bool isNew = lease.isEmpty();
    const QString now = QDateTime::currentDateTimeUtc().toString(u"yyyy-MM-ddTHH:mm:ss.zzz'000Z'");
    QJsonObject spec = lease.value("spec"_L1).toObject();
    if (spec.value("holderIdentity"_L1) != m_identity) {
        spec["acquireTime"_L1] = now;
        spec["leaseTransitions"_L1] = spec.value("leaseTransitions"_L1).toInt(-1) + 1;
    }
    spec["holderIdentity"_L1] = m_identity;
    spec["renewTime"_L1] = now;
    spec["leaseDurationSeconds"_L1] = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(m_duration).count());
    lease["spec"_L1] = spec;
    QElapsedTimer sent;
    sent.start();
    // The resource version that was read goes back with it, so of two claims one fails.
    const Request request{.method = isNew ? "POST" : "PUT",
                          .path = isNew ? collection() : collection() + u'/' + m_key.name,
                          .body = QJsonDocument(withField(lease, {u"metadata"_s, u"name"_s}, m_key.name)).toJson()};
    m_client.send(request, m_round.get(), [this, sent](const Result<QJsonObject> &reply) {
        if (reply)
            m_renewed = sent;
        endRound(reply || reply.error().code == Error::Conflict ? std::nullopt : std::optional(reply.error()));
    });
}

void LeaderElection::endRound(const std::optional<Error> &error)
{
    m_next.start(m_duration / 6);
    if (error)
        emit troubled(Tr::tr("The Lease %1 cannot be used. %2").arg(m_key.toString(), error->message));
    const bool leads = isLeader();
    if (leads == m_wasLeader)
        return;
    m_wasLeader = leads;
    emit leadershipChanged(leads);
}

void LeaderElection::resign(const std::function<void()> &done)
{
    const bool wasLeader = isLeader();
    m_next.stop();
    m_renewed.invalidate();
    m_round = std::make_unique<QObject>();
    if (!wasLeader) {
        done();
        return;
    }
    const QString holder = u"/spec/holderIdentity"_s;
    const QJsonArray operations{QJsonObject{{u"op"_s, u"test"_s}, {u"path"_s, holder}, {u"value"_s, m_identity}},
                                QJsonObject{{u"op"_s, u"remove"_s}, {u"path"_s, holder}}};
    m_client.send({.method = "PATCH",
                   .path = collection() + u'/' + m_key.name,
                   .body = QJsonDocument(operations).toJson(),
                   .contentType = "application/json-patch+json",
                   .patience = std::chrono::seconds(3)},
                  m_round.get(), [done](const Result<QJsonObject> &) { done(); });
}

} // namespace gatehouse
