#include "Announcer.h"

#include "ApiCatalog.h"

#include <QDateTime>

#include <utility>

namespace gatehouse {

Announcer::Announcer(ApiClient &client, AnnouncerOptions options, const QString &home, const QString &ingressClass,
                     QObject *parent)
    : QObject(parent), m_writer(client, this), m_options(std::move(options))
{
    if (!m_options.externalService.isEmpty())
        m_externalService = ObjectKey::parse(m_options.externalService, home);
    if (!m_options.electsLeader)
        return;
    const ObjectKey lease{home, m_options.leaseName.isEmpty() ? u"gatehouse-%1-leader"_s.arg(ingressClass)
                                                              : m_options.leaseName};
    m_election = new LeaderElection(client, lease, m_options.leaseDuration, this);
    connect(m_election, &LeaderElection::troubled, this, &Announcer::reportProblem);
    connect(m_election, &LeaderElection::leadershipChanged, this, [this, lease](bool isLeader) {
        emit told((isLeader ? Tr::tr("Now the leader, by Lease %1.") : Tr::tr("No longer the leader of Lease %1."))
                      .arg(lease.toString()));
        writeNext();
    });
}

void Announcer::update(const Ptr<Analysis> &analysis, const QList<Announcement> &announcements)
{
    m_dueEvents.clear();
    m_dueStatus.clear();
    if (const auto free = checkClassIsFree(*analysis); !free) {
        reportProblem(free.error().message);
        return;
    }
    QHash<ObjectRef, size_t> stillCurrent;
    if (m_options.emitsEvents) {
        for (const Announcement &each : announcements) {
            if (m_sentEvents.value(each.source->ref()) == each.fingerprint)
                stillCurrent.insert(each.source->ref(), each.fingerprint);
            else
                m_dueEvents.append(each);
        }
    }
    m_sentEvents = stillCurrent;
    if (m_options.reportsStatus)
        m_dueStatus = dueStatusWrites(*analysis, announcements, statusAddresses(*analysis, m_externalService));
    m_dueStatus.removeIf([this](const StatusWrite &write) {
        return m_statusWrittenOver.value(write.source->ref()) == write.source->resourceVersion;
    });
    m_statusWrittenOver.removeIf([&](const std::pair<const ObjectRef &, QString &> &entry) {
        const Ptr<Object> now = analysis->state.find(entry.first);
        return !now || now->resourceVersion != entry.second;
    });
    writeNext();
}

void Announcer::writeNext()
{
    if (m_isWriting)
        return;
    if (!m_dueEvents.isEmpty()) {
        const Announcement next = m_dueEvents.takeFirst();
        const ObjectRef ref = next.source->ref();
        m_isWriting = true;
        m_sentEvents.insert(ref, next.fingerprint);
        m_writer.create(pathOf({Kind::Event, {ref.key.namespaceName, {}}}),
                        next.toEvent(QDateTime::currentDateTimeUtc()), [this, ref](const Result<QJsonObject> &reply) {
                            if (!reply)
                                m_sentEvents.remove(ref);
                            afterWrite(reply, ref);
                        });
    } else if (!m_dueStatus.isEmpty() && (!m_election || m_election->isLeader())) {
        const StatusWrite next = m_dueStatus.takeFirst();
        const ObjectRef ref = next.source->ref();
        m_isWriting = true;
        m_statusWrittenOver.insert(ref, next.source->resourceVersion);
        m_writer.mergePatch(pathOf(next.source->ref(), ref.kind == Kind::Ingress ? m_options.ingressVersion : QString())
                                + u"/status"_s,
                            next.toPatch(), [this, ref](const Result<QJsonObject> &reply) {
                                if (!reply)
                                    m_statusWrittenOver.remove(ref);
                                afterWrite(reply, ref);
                            });
    }
}

// What has failed is due again with the next analysis, which comes within a minute.
void Announcer::afterWrite(const Result<QJsonObject> &reply, const ObjectRef &subject)
{
    m_isWriting = false;
    if (!reply && reply.error().code != Error::NotFound)
        reportProblem(Tr::tr("Could not report on %1. %2").arg(subject.toString(), reply.error().message));
    writeNext();
}

void Announcer::reportProblem(const QString &line)
{
    if (line == m_lastProblem)
        return;
    m_lastProblem = line;
    emit told(line);
}

void Announcer::stop(const std::function<void()> &done)
{
    m_dueEvents.clear();
    m_dueStatus.clear();
    if (m_election)
        m_election->resign(done);
    else
        done();
}

} // namespace gatehouse
