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

namespace gatehouse {

/// The pages beside their list, and the way back through the links that were followed.
class PageHost : public QObject
{
    Q_OBJECT

public:
    /// It adds its two widgets to the splitter, and its actions to the menu.
    PageHost(QSplitter *body, QMenu *menu);

    [[nodiscard]] TreePage *page(QStringView id) const;
    /// Those inside another too.
    [[nodiscard]] QList<TreePage *> all() const;
    /// Of the tree on show that was used last.
    [[nodiscard]] const Row *currentRow() const;

    /// For a page inside another.
    void adopt(TreePage *inner);
    void show(QStringView id);
    void follow(const ObjectRef &ref);
    void showCounts();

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

    [[nodiscard]] TreePage *shown() const;
    void leave(int page);
    void travel(QList<Place> &from, QList<Place> &to);

    QListWidget *m_navigation;
    QStackedWidget *m_pages;
    TreePage *m_used = nullptr;
    QList<Place> m_behind;
    QList<Place> m_ahead;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    bool m_isTravelling = false;
};

} // namespace gatehouse
