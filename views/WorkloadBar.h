#pragma once

#include "Pod.h"
#include "Session.h"

#include <QWidget>

class QMenu;

namespace gatehouse {

class TreePage;

/// What can be done to the workload that is selected on a page.
class WorkloadBar : public QWidget
{
    Q_OBJECT
public:
    /// It adds its actions to the menu.
    WorkloadBar(Session &session, QMenu *menu, TreePage *page);

private:
    [[nodiscard]] Ptr<Workload> selectedController() const;
    void updateActions();

    Session &m_session;
    TreePage *m_page;
    QAction *m_roll;
};

} // namespace gatehouse
