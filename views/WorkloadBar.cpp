#include "WorkloadBar.h"

#include "Banner.h"
#include "RolloutDialog.h"
#include "TreePage.h"

#include <QHBoxLayout>
#include <QMenu>

namespace gatehouse {

WorkloadBar::WorkloadBar(Session &session, QMenu *menu, TreePage *page)
    : QWidget(page), m_session(session), m_page(page), m_roll(new QAction(Tr::tr("&Roll to a new image…"), this))
{
    m_roll->setObjectName(u"roll"_s);
    m_roll->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_R));
    menu->addAction(m_roll);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(buttonFor(m_roll, this));
    row->addStretch();
    connect(m_roll, &QAction::triggered, this,
            [this] { (new RolloutDialog(m_session, selectedController(), window()))->show(); });
    connect(page, &TreePage::rowChosen, this, &WorkloadBar::updateActions);
    connect(page, &TreePage::presented, this, &WorkloadBar::updateActions);
    connect(&session, &Session::analysed, this, &WorkloadBar::updateActions);
    updateActions();
}

Ptr<Workload> WorkloadBar::selectedController() const
{
    const Row *row = m_page->currentRow();
    const bool isController = row && row->subject && row->subject->kind == Kind::ReplicationController;
    return isController ? m_session.analysis()->state.find<Workload>(row->subject->key, row->subject->kind) : nullptr;
}

void WorkloadBar::updateActions()
{
    m_roll->setEnabled(!m_session.isOffline() && selectedController());
    m_roll->setToolTip(m_session.isOffline() ? Tr::tr("A rollout needs a cluster.")
                                             : Tr::tr("Replace the pods of the selected ReplicationController."));
}

} // namespace gatehouse
