#pragma once

#include "Session.h"

#include <QAction>
#include <QString>
#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace gatehouse {

class Banner;

/// Says which cluster a window is on, and on what terms.
class ContextBar : public QWidget
{
    Q_OBJECT

public:
    /// It adds its actions to the menu.
    ContextBar(Session &session, QMenu *menu, QWidget *parent);

    [[nodiscard]] const Session &session() const { return m_session; }
    /// For what comes and goes: a login under way, a snapshot saved. The window gives it a place.
    [[nodiscard]] Banner *notice() const { return m_notice; }

private:
    void addActions(QMenu *menu);
    void showTerms();
    void showLogin(const QString &talk);

    Session &m_session;
    QToolButton *m_source;
    QLabel *m_word;
    QToolButton *m_namespaces;
    Banner *m_audit;
    Banner *m_unverified;
    Banner *m_notice;
    QAction *m_profile = nullptr;
    bool m_showsLogin = false;
};

} // namespace gatehouse
