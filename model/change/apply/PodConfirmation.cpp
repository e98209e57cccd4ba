#include "PodConfirmation.h"

#include "ControllerLog.h"
#include "ControllerPods.h"
#include "Errands.h"
#include "LogReading.h"
#include "Together.h"

#include <QTimer>

#include <algorithm>
#include <memory>

namespace gatehouse {
namespace {

QString certificateServedFor(const Analysis &selected, const QString &name)
{
    const Analysis &analysis = answererOf(selected, name);
    const Host *host = analysis.host(name);
    const SecretStatus *secret = host && host->tls.secret ? analysis.secret(*host->tls.secret) : nullptr;
    return secret && secret->certificate() && host->tls.state == TlsState::Serving ? secret->certificate()->fingerprint
                                                                                   : QString();
}

/// Every pod logs the Events that it would write, each with the version of the source that it has seen.
bool tellsOfWrite(const Event &event, const WriteRecord &write)
{
    return subjectOf(event) == write.ref && event.resourceVersion.toULongLong() >= write.newVersion.toULongLong();
}

} // namespace

PodConfirmation::PodConfirmation(const Session &session, const Impact &impact, const QList<WrittenStage> &stages,
                                 std::chrono::milliseconds timeout, QObject *parent)
    : QObject(parent), m_session(session), m_age(stages.first().age), m_deadline(timeout)
{
    for (const Host *host : hostsTogether(*impact.after)) {
        if (certificateServedFor(*impact.after, host->name) != certificateServedFor(*impact.before, host->name))
            m_hosts.append(host->name);
    }
    for (const WrittenStage &stage : stages) {
        for (const WriteRecord &write : stage.writes) {
            const SourceStatus *status = takerOf(*impact.after, write.ref).status(write.ref);
            if (status && status->isServed() && !write.newVersion.isEmpty() && write.newVersion != write.oldVersion)
                m_writes.append(write);
        }
    }
}

void PodConfirmation::start()
{
    if (m_hosts.isEmpty() && m_writes.isEmpty())
        conclude();
    else
        look();
}

void PodConfirmation::look()
{
    m_differences.clear();
    m_unobserved.clear();
    m_concerned.clear();
    readLogs([this] {
        if (m_hosts.isEmpty()) {
            conclude();
            return;
        }
        verifyPods(m_session, {.hosts = m_hosts}, this, [this](const Result<Verification> &verification) {
            if (verification)
                takeVerification(*verification);
            conclude();
        });
    });
}

void PodConfirmation::readLogs(const std::function<void()> &then)
{
    const Ptr<Analysis> analysis = m_session.analysis();
    const auto words = std::make_shared<QHash<ObjectKey, Word>>();
    QHash<ObjectRef, QList<ObjectKey>> podsBySource;
    QList<Errand> errands;
    for (const WriteRecord &write : std::as_const(m_writes)) {
        for (const ControllerPod &pod : podsOfController(takerOf(*analysis, write.ref))) {
            if (!pod.pod->ready || pod.pod->terminating)
                continue;
            podsBySource[write.ref].append(pod.pod->key);
            if (!words->contains(pod.pod->key))
                errands.append(readingOf(pod, words));
            words->insert(pod.pod->key, {});
        }
    }
    runErrands(errands, this, [=, this] {
        for (const auto &[source, pods] : podsBySource.asKeyValueRange())
            takeWords(source, pods, *words);
        then();
    });
}

Errand PodConfirmation::readingOf(const ControllerPod &pod, const std::shared_ptr<QHash<ObjectKey, Word>> &words)
{
    const ObjectKey key = pod.pod->key;
    const auto takeLine = [this, words, key](const LogLine &line) {
        const Ptr<Event> event = isControllersOwnLine(line.text) ? eventLoggedIn(line.text) : nullptr;
        for (const WriteRecord &write : event ? m_writes : QList<WriteRecord>()) {
            if (tellsOfWrite(*event, write))
                (*words)[key].succeeded[write.ref] = !event->reason.endsWith("WithError"_L1);
        }
    };
    const LogQuery query{
        .pod = key, .container = pod.container, .age = std::chrono::seconds(m_age.elapsed() / 1000 + 2)};
    return [=, this](const std::function<void()> &over) {
        readLog(m_session.requests()->client(), query, this, {.line = takeLine, .ended = [=](const Result<void> &read) {
                                                                  (*words)[key].isRead = read.has_value();
                                                                  over();
                                                              }});
    };
}

void PodConfirmation::takeWords(const ObjectRef &source, const QList<ObjectKey> &pods,
                                const QHash<ObjectKey, Word> &words)
{
    // Where none has logged it, the log level is too high, or the change needed no reload.
    const bool isLogged =
        std::ranges::any_of(pods, [&](const ObjectKey &pod) { return words[pod].succeeded.contains(source); });
    for (const ObjectKey &pod : pods) {
        const Word word = words[pod];
        m_concerned.insert(pod);
        if (!isLogged || (!word.isRead && !word.succeeded.contains(source)))
            m_unobserved.insert(pod);
        else if (!word.succeeded.contains(source))
            m_differences.append(Tr::tr("%1 has not logged the change of %2.").arg(pod.toString(), source.toString()));
        else if (!word.succeeded[source])
            m_differences.append(Tr::tr("%1 has logged an error for %2.").arg(pod.toString(), source.toString()));
    }
}

void PodConfirmation::takeVerification(const Verification &verification)
{
    for (const PodCheck &pod : verification.pods) {
        for (const PodCheck::Handshake &handshake : pod.handshakes) {
            m_concerned.insert(pod.pod);
            if (!handshake.agrees)
                m_unobserved.insert(pod.pod);
            else if (!*handshake.agrees)
                m_differences.append(
                    Tr::tr("%1, for %2: %3.").arg(pod.pod.toString(), handshake.host, handshake.remark.toString()));
        }
    }
}

void PodConfirmation::conclude()
{
    if (!m_differences.isEmpty() && !m_deadline.hasExpired()) {
        emit lagging();
        QTimer::singleShot(std::chrono::seconds(1), this, &PodConfirmation::look);
        return;
    }
    const qsizetype confirmed = (m_concerned - m_unobserved).size();
    m_differences.sort();
    emit finished(confirmed == 0 ? QString()
                                 : Phrase::tr("It was seen in %1 of %n controller pod(s).", nullptr, m_concerned.size())
                                       .arg(Phrase::number(confirmed))
                                       .toString(),
                  m_differences);
}

} // namespace gatehouse
