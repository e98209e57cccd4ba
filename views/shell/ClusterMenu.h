#pragma once

#include "Clusters.h"
#include "Session.h"

#include <QAction>
#include <QList>
#include <QMenu>

namespace gatehouse {

class ContextBar;

/// What can be done with a cluster as a whole.
class ClusterMenu : public QMenu
{
    Q_OBJECT

public:
    /// Its dialogs and its context bar belong to the pane.
    ClusterMenu(Clusters &clusters, Session &session, QWidget *pane);

    [[nodiscard]] ContextBar *contextBar() const { return m_context; }
    [[nodiscard]] QList<QAction *> forController() const { return {m_settings, m_upgrade}; }

signals:
    void closingWanted();
    void turnWanted(int steps);

private:
    void updateActions();

    Session &m_session;
    ContextBar *m_context;
    QAction *m_settings = nullptr;
    QAction *m_upgrade = nullptr;
};

} // namespace gatehouse
