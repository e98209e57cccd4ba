#pragma once

#include "Clusters.h"
#include "HelpDialogs.h"
#include "Session.h"
#include "SidebarList.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QString>

class QLabel;
class QSplitter;

namespace gatehouse {

class Banner;
class ChangeActions;
class ClusterMenu;
class CopyActions;
class FilterField;
class HostPicture;
class ObserveActions;
class PageHost;
class Selection;
class SourceBanners;
class Timeline;
class WorkloadBar;

/// The menus and pages of one session, which must outlive it. Its dialogs end with it.
class ClusterPane : public QMainWindow
{
    Q_OBJECT

public:
    /// `remark` stays in sight for as long as it is open.
    ClusterPane(Clusters &clusters, Session &session, const QString &remark, QWidget *parent);

    [[nodiscard]] Session &session() const { return m_session; }
    /// The window fills it, with the health() of each of its panes.
    [[nodiscard]] SidebarList *clusterList() const { return m_clusterList; }
    [[nodiscard]] SidebarList::Entry health() const;

    void focusPage();
    /// Closes its dialogs and saves its layout. False if one is writing, which then stays open to say where it has
    /// stopped.
    [[nodiscard]] bool finish();

signals:
    void healthChanged();
    void closingWanted();
    void turnWanted(int steps);

protected:
    void changeEvent(QEvent *event) override;

    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeParts();
    void furnishPages();
    [[nodiscard]] QLayout *makeHeader();
    void layOut(const QString &remark);

    void showAnalysis();
    void showFreshness();
    [[nodiscard]] QList<PaletteCommand> commandsFor(const QStringList &words);
    void tell(const QString &line);

    Session &m_session;
    Timeline *m_timeline;
    QSplitter *m_body;
    QWidget *m_sidebar;
    SidebarList *m_clusterList;
    SourceBanners *m_banners;
    Banner *m_caveat;
    QLabel *m_summary;
    QLabel *m_told;
    HostPicture *m_picture;
    ClusterMenu *m_cluster;
    FilterField *m_filter = nullptr;
    PageHost *m_pages = nullptr;
    ChangeActions *m_changes = nullptr;
    CopyActions *m_copying = nullptr;
    ObserveActions *m_observing = nullptr;
    WorkloadBar *m_workloads = nullptr;
    Selection *m_selection = nullptr;
    Status m_status = Status::Pending;
    bool m_isMakingReport = false;
    bool m_isReportOutdated = false;
};

} // namespace gatehouse
