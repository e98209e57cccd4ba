#pragma once

#include "Clusters.h"
#include "Session.h"

#include <QAction>
#include <QString>
#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace gatehouse {

class Banner;
class ContextWord;

/// Says which cluster a pane is on, and on what terms.
class ContextBar : public QWidget
{
    Q_OBJECT

public:
    /// It adds its actions to the menu.
    ContextBar(Clusters &clusters, Session &session, QMenu *menu, QWidget *parent);

    /// For what comes and goes: a login under way, a snapshot saved. The window gives it a place.
    [[nodiscard]] Banner *notice() const { return m_notice; }

private:
    void addActions(Clusters &clusters, QMenu *menu);
    void pin(bool isPinned);
    void showTerms();
    void showLogin(const QString &talk);

    Session &m_session;
    QToolButton *m_source;
    ContextWord *m_word;
    QToolButton *m_namespaces;
    Banner *m_audit;
    Banner *m_unverified;
    Banner *m_notice;
    QAction *m_profile = nullptr;
    QAction *m_pin = nullptr;
    bool m_showsLogin = false;
};

} // namespace gatehouse
