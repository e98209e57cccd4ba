#pragma once

#include "ChangeLog.h"
#include "OwnWrites.h"
#include "Session.h"

#include <QObject>

namespace gatehouse {

/// Keeps the ChangeLog of a session, which must outlive it. It lives on the main thread.
class Timeline : public QObject
{
    Q_OBJECT

public:
    Timeline(const Session &session, QObject *parent);

    [[nodiscard]] const ChangeLog &log() const { return m_log; }

signals:
    void changed();

private:
    void noteAnalysis();
    void compareNext();

    const Session &m_session;
    ChangeLog m_log;
    OwnWrites m_ownWrites;
    QList<Ptr<Analysis>> m_pending; ///< The first is the last one that the log covers.
    bool m_isComparing = false;
};

} // namespace gatehouse
