#include "ClusterMenu.h"

#include "ContextBar.h"
#include "SettingsDialog.h"
#include "Tr.h"
#include "UpgradeDialog.h"

#include <QKeySequence>

namespace gatehouse {

ClusterMenu::ClusterMenu(Clusters &clusters, Session &session, QWidget *pane)
    : QMenu(Tr::tr("&Cluster"), pane), m_session(session), m_context(new ContextBar(clusters, session, this, pane))
{
    addSeparator();
    m_settings =
        addAction(Tr::tr("Edit &settings…"), this, [this, pane] { (new SettingsDialog(m_session, pane))->open(); });
    m_settings->setObjectName(u"settings"_s);
    m_upgrade = addAction(Tr::tr("Preview an &upgrade…"), this,
                          [this, pane] { (new UpgradeDialog(m_session.analysis(), pane))->open(); });
    m_upgrade->setObjectName(u"upgrade"_s);
    addSeparator();
    addAction(Tr::tr("Next cluster"), QKeySequence(Qt::CTRL | Qt::Key_PageDown), this, [this] { emit turnWanted(1); });
    addAction(Tr::tr("Previous cluster"), QKeySequence(Qt::CTRL | Qt::Key_PageUp), this,
              [this] { emit turnWanted(-1); });
    addAction(Tr::tr("&Close this cluster"), QKeySequence(Qt::CTRL | Qt::Key_W), this, &ClusterMenu::closingWanted)
        ->setObjectName(u"closeCluster"_s);
    addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, [pane] {
        pane->window()->close();
    })->setObjectName(u"quit"_s);
    connect(&session, &Session::analysed, this, &ClusterMenu::updateActions);
    updateActions();
}

void ClusterMenu::updateActions()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    m_settings->setEnabled(analysis != nullptr);
    m_upgrade->setEnabled(analysis && !analysis->state.isLoading());
}

} // namespace gatehouse
