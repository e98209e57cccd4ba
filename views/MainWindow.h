#pragma once

#include "Session.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace gatehouse {

class Banner;
class ContextBar;
class ExpiryTimeline;
class SidePane;
class TreePage;

/// Hosts the pages of one session, which must outlive it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// `remark` stays in sight for as long as the window is open.
    explicit MainWindow(Session &session, const QString &remark = {});

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    [[nodiscard]] QLayout *makeHeader();
    void addPages();
    void addActions();
    [[nodiscard]] TreePage *page(QStringView id) const;
    [[nodiscard]] TreePage *currentPage() const;
    void showAnalysis();
    void showFreshness();
    void showCounts();
    void applyFilter();
    void explainCurrent();
    void follow(const ObjectRef &ref);

    Session &m_session;
    ContextBar *m_context = nullptr;
    QLineEdit *m_filter = nullptr;
    Banner *m_freshness = nullptr;
    Banner *m_trouble;
    Banner *m_caveat;
    QListWidget *m_navigation;
    QStackedWidget *m_pages;
    SidePane *m_side;
    ExpiryTimeline *m_timeline;
    QLabel *m_summary;
    QAction *m_change = nullptr;
    QAction *m_settings = nullptr;
    bool m_showsTrace = false;
};

} // namespace gatehouse
