#pragma once

#include "Session.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace gatehouse {

class Banner;

/// Says which cluster a window is on, and on what terms.
class ContextBar : public QWidget
{
    Q_OBJECT
public:
    /// It adds its actions to the menu.
    ContextBar(Session &session, QMenu *menu, QWidget *parent);

private:
    void showSource();

    Session &m_session;
    QLabel *m_source;
    Banner *m_unverified;
};

} // namespace gatehouse
