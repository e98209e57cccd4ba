#pragma once

#include "Clusters.h"

#include <QWidget>

class QStackedLayout;

namespace gatehouse {

class ClusterPane;
class SidebarList;
class WelcomePage;

/// The options, with what a window wants of its sessions.
SessionOptions forWindow(SessionOptions options);

/// The one window. Each open source has a session and a pane of its own, which end together, and one of the panes is
/// on show. With none, it welcomes.
class MainWindow : public QWidget, public Clusters
{
    Q_OBJECT

public:
    /// `options` are those of the command line, of which whatever is opened from here inherits the kubeconfig and
    /// audit mode.
    explicit MainWindow(const SessionOptions &options);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// It begins to read at once, and is on show.
    ClusterPane &addSource(const SessionOptions &options, const QString &remark = {});
    /// Opens those that are pinned, behind the one that is on show.
    void addPinnedContexts();

    void openSource(const SessionOptions &options, const QString &remark) override;
    [[nodiscard]] QList<const Session *> sessions() const override;

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    [[nodiscard]] ClusterPane *paneOn(const SessionOptions &options) const;
    void turnTo(QWidget *page);
    void turnBy(int steps);
    void closePane(ClusterPane *pane);
    void listPanes();
    void startLab();

    SessionOptions m_inherited;
    QStackedLayout *m_stack;
    WelcomePage *m_welcome;
    QList<ClusterPane *> m_panes;
};

} // namespace gatehouse
