#pragma once

#include "Callback.h"
#include "ObjectChange.h"
#include "RolloutPlan.h"
#include "RolloutProposal.h"
#include "Session.h"
#include "Writer.h"

#include <QJsonObject>
#include <QObject>
#include <QString>

namespace gatehouse {

class RolloutRun;

/// Writes a ReplicationController by replacing its pods one at a time, and answers as writeGuarded() does. It runs one
/// rollout at a time. It lives on the main thread, and the session must outlive it.
class RollingWrite : public QObject
{
    Q_OBJECT

public:
    explicit RollingWrite(const Session &session) : m_session(session) {}

    /// Carries out a rollout that was previewed.
    void roll(const ObjectChange &change, const RolloutProposal &proposal, const Callback<QJsonObject> &done);
    /// The same for a change that has no proposal yet, such as the reverse of one.
    void proposeAndRoll(const ObjectChange &change, const RolloutTimes &times, const Callback<QJsonObject> &done);
    /// Leaves the rollout where it is, to be resumed or aborted.
    void detach();

signals:
    void progressed(const QString &line);

private:
    [[nodiscard]] Writer writer() { return {m_session.requests()->client(), this}; }
    void writeTheRest(const ObjectChange &change, const Callback<QJsonObject> &done);

    const Session &m_session;
    RolloutRun *m_run = nullptr;
};

} // namespace gatehouse
