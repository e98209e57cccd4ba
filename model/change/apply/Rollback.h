#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "Journal.h"
#include "ObjectChange.h"
#include "Ptr.h"
#include "RollingWrite.h"
#include "Session.h"

#include <QList>
#include <QObject>
#include <QStringList>

#include <functional>

namespace gatehouse {

/// Takes back the writes of a change that has failed, the last one first. It goes on past one that it cannot take
/// back. It lives on the main thread, and the session and the journal must outlive it.
class Rollback : public QObject
{
    Q_OBJECT

public:
    /// Each of `written` has what its write gave as its result.
    Rollback(const Session &session, Journal &journal, QList<ObjectChange> written);

    void start(const std::function<void()> &done);
    /// Leaves a rollout that is under way where it is. The other writes are still taken back.
    void detach() { m_rolling.detach(); }

    [[nodiscard]] bool isComplete() const { return m_notReverted.isEmpty(); }
    /// How things stand afterwards, a sentence each. `before` is the analysis from before the change.
    [[nodiscard]] QStringList summary(const Ptr<Analysis> &before) const;

signals:
    void progressed(const QString &line);

private:
    void revert(const ObjectChange &change, const Callback<void> &next);

    const Session &m_session;
    Journal &m_journal;
    QList<ObjectChange> m_written;
    QStringList m_notReverted;
    RollingWrite m_rolling;
};

} // namespace gatehouse
