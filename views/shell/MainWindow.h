#pragma once

#include "Object.h"
#include "Session.h"

#include <QAction>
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
class ContextBar;
class CopyActions;
class DetailPane;
class FilterField;
class HostPicture;
class ObserveActions;
class PageHost;
class SourceBanners;
class TreePage;

/// Hosts the pages of one session, which must outlive it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `remark` stays in sight for as long as the window is open.
    explicit MainWindow(Session &session, const QString &remark = {});

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMenus();
    void furnishPages();
    [[nodiscard]] QLayout *makeHeader();
    void layOut(const QString &remark);

    [[nodiscard]] TreePage *shownPage() const;
    void showAnalysis();
    void showFreshness();
    void applyFilter();
    void explainCurrent();
    void follow(const ObjectRef &ref);
    void tell(const QString &line);

    Session &m_session;
    QSplitter *m_body;
    SourceBanners *m_banners;
    Banner *m_totals;
    QLabel *m_summary;
    QLabel *m_told;
    HostPicture *m_picture;
    ContextBar *m_context = nullptr;
    FilterField *m_filter = nullptr;
    PageHost *m_pages = nullptr;
    DetailPane *m_details = nullptr;
    ChangeActions *m_changes = nullptr;
    CopyActions *m_copying = nullptr;
    ObserveActions *m_observing = nullptr;
    QAction *m_settings = nullptr;
    QAction *m_upgrade = nullptr;
    bool m_showsTrace = false;
    bool m_isMakingReport = false;
    bool m_isReportOutdated = false;
};

} // namespace gatehouse
