#pragma once

#include "Confirmation.h"
#include "ControllerPods.h"
#include "Errands.h"
#include "Impact.h"
#include "Phrase.h"
#include "Session.h"
#include "Verification.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QList>
#include <QObject>
#include <QSet>
#include <QStringList>

#include <chrono>
#include <memory>

namespace gatehouse {

/// After the controller has confirmed a change, looks whether each of its pods has it: in their logs, and by a
/// handshake where a certificate has changed. What cannot be observed is left out. It lives on the main thread, and the
/// session must outlive it.
class PodConfirmation : public QObject
{
    Q_OBJECT

public:
    PodConfirmation(const Session &session, const Impact &impact, const QList<WrittenStage> &stages,
                    std::chrono::milliseconds timeout, QObject *parent);

    void start();
    void stop() { m_deadline.setRemainingTime(0); }

signals:
    /// Some pod does not have it yet, and it looks again.
    void lagging();
    /// Once. `seen` is a sentence on what was observed, if anything; `differences` name the pods that lag behind.
    void finished(const QString &seen, const QStringList &differences);

private:
    /// What one pod's log says of the sources.
    struct Word {
        QHash<ObjectRef, bool> succeeded;
        bool isRead = false;
    };

    void look();
    [[nodiscard]] Errand readingOf(const ControllerPod &pod, const std::shared_ptr<QHash<ObjectKey, Word>> &words);
    void takeWords(const ObjectRef &source, const QList<ObjectKey> &pods, const QHash<ObjectKey, Word> &words);
    void readLogs(const std::function<void()> &then);
    void takeVerification(const Verification &verification);
    void conclude();

    const Session &m_session;
    QStringList m_hosts;         ///< Those whose certificate has changed.
    QList<WriteRecord> m_writes; ///< Of the sources that the controller logs an Event for.
    QElapsedTimer m_age;
    QDeadlineTimer m_deadline;
    // Of the last look.
    QStringList m_differences;
    QSet<ObjectKey> m_unobserved;
    QSet<ObjectKey> m_concerned;
};

} // namespace gatehouse
