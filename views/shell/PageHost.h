#pragma once

#include "Object.h"
#include "Row.h"
#include "TreePage.h"

#include <QAction>
#include <QObject>
#include <QPoint>
#include <QSplitter>
#include <QStringList>

class QListWidget;
class QMenu;
class QStackedWidget;

class QBoxLayout;

namespace gatehouse {

class SidebarList;

/// The pages beside their list, and the way back through the links that were followed.
class PageHost : public QObject
{
    Q_OBJECT

public:
    /// It adds its list to the sidebar, its pages to the splitter, and its actions to the menu.
    PageHost(QBoxLayout *sidebar, QSplitter *body, QMenu *menu);

    [[nodiscard]] TreePage *page(QStringView id) const;

    [[nodiscard]] QList<TreePage *> all() const;
    [[nodiscard]] TreePage *shown() const;

    void show(QStringView id);
    void follow(const ObjectRef &ref);

signals:
    void rowChosen();
    /// The current row may be another, or say something else.
    void presented();
    void rowActivated();
    void menuWanted(const QPoint &where);

private:
    struct Place {
        int page = 0;
        QStringList row;
    };

    void showCounts();
    void leave(int page);
    void travel(QList<Place> &from, QList<Place> &to);

    SidebarList *m_navigation;
    QStackedWidget *m_pages;

    QList<Place> m_behind;
    QList<Place> m_ahead;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    bool m_isTravelling = false;
};

} // namespace gatehouse
