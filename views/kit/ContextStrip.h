#pragma once

#include "Session.h"

#include <QWidget>

namespace gatehouse {

/// Which cluster a dialog writes to, in that context's colour.
class ContextStrip : public QWidget
{
public:
    ContextStrip(const Session &session, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Session &m_session;
};

} // namespace gatehouse
