#pragma once

#include "DetailPane.h"
#include "Object.h"
#include "Session.h"

#include <QObject>
#include <QPoint>
#include <QString>

class QAction;
class QMenu;

namespace gatehouse {

class ChangeActions;
class CopyActions;
class FilterField;
class HostPicture;
class ObserveActions;
class PageHost;
class Timeline;
class WorkloadBar;

/// What a cluster's pane is about: the current row, or the request in the filter. It keeps the side pane, the picture
/// and the actions in step with that.
class Selection : public QObject
{
    Q_OBJECT

public:
    /// It borrows them.
    struct Parts {
        Timeline *timeline = nullptr;
        PageHost *pages = nullptr;
        FilterField *filter = nullptr;
        DetailPane *details = nullptr;
        HostPicture *picture = nullptr;
        ChangeActions *changes = nullptr;
        CopyActions *copying = nullptr;
        QMenu *copyMenu = nullptr;
        ObserveActions *observing = nullptr;
        WorkloadBar *workloads = nullptr;
        QAction *onset = nullptr; ///< Leads to the change that began a problem.
    };

    Selection(Session &session, const Parts &parts, QObject *parent);

    void explain();
    void follow(const ObjectRef &ref);
    void goToHost(const QString &host);

private:
    void applyFilter();
    void followFirstLink();
    void showOnset();
    void showMenu(const QPoint &where);
    [[nodiscard]] DetailPane::Offer actions() const;

    Session &m_session;
    Parts m_parts;
    qint64 m_seenChange = 0; ///< The one that led to the selection.
    bool m_showsTrace = false;
};

} // namespace gatehouse
