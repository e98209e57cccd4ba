#pragma once

#include "Row.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QWidget>

class QMenu;

namespace gatehouse {

/// The field that narrows every page or holds a URL to trace, and the actions that go with it.
class FilterField : public QLineEdit
{
    Q_OBJECT

public:
    /// It adds its actions to the menu.
    FilterField(QMenu *menu, QWidget *parent);

    [[nodiscard]] QAction *problemsOnly() const { return m_problemsOnly; }
    void setFilter(const RowFilter &filter);

signals:
    void changed();
    /// The user wants to go on to the first row that matches.
    void matchWanted();
    /// The user has cleared it, and wants to go back to the page.
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QAction *m_problemsOnly;
};

} // namespace gatehouse
