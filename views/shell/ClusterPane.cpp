#include "ClusterPane.h"

#include "Analysis.h"
#include "Appearance.h"
#include "Banner.h"
#include "ChangeActions.h"
#include "Chip.h"
#include "ClusterMenu.h"
#include "ContextBar.h"
#include "CopyActions.h"
#include "DetailPane.h"
#include "FilterField.h"
#include "HostPicture.h"
#include "Jumps.h"
#include "ObserveActions.h"
#include "ObservedPages.h"
#include "PageHost.h"
#include "Pages.h"
#include "Report.h"
#include "Selection.h"
#include "SourceBanners.h"
#include "SummaryPages.h"
#include "Text.h"
#include "Totals.h"
#include "TreePage.h"
#include "VclusterBar.h"
#include "ViewOptions.h"
#include "Wording.h"
#include "WorkloadBar.h"
#include "WriteDialog.h"
#include "YamlEditor.h"

#include <QByteArray>
#include <QDir>
#include <QHBoxLayout>
#include <QIcon>
#include <QJsonObject>
#include <QJsonValue>
#include <QKeySequence>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QSizePolicy>
#include <QSplitter>
#include <QStatusBar>
#include <QStringList>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <utility>

namespace gatehouse {

ClusterPane::ClusterPane(Clusters &clusters, Session &session, const QString &remark, QWidget *parent)
    : QMainWindow(parent), m_session(session), m_timeline(new Timeline(session, this)), m_body(new QSplitter(this)),
      m_sidebar(new QWidget(m_body)), m_clusterList(new SidebarList(Tr::tr("Clusters"), m_sidebar)),
      m_banners(new SourceBanners(session, this)), m_caveat(new Banner(Banner::Shape::Wrapping, this)),
      m_summary(plainLabel({}, this)), m_told(plainLabel({}, this)), m_picture(new HostPicture(this)),
      m_cluster(new ClusterMenu(clusters, session, this))
{
    setWindowFlags(Qt::Widget);
    // A desktop's global menu would show that of one pane for all.
    menuBar()->setNativeMenuBar(false);
    setAcceptDrops(true);
    makeParts();
    furnishPages();
    layOut(remark);

    connect(m_filter, &FilterField::matchWanted, this, [this] { m_pages->shown()->selectFirstMatch(); });
    connect(m_filter, &FilterField::dismissed, this, [this] { m_pages->shown()->setFocus(); });
    connect(m_banners, &SourceBanners::changeChosen, this, [this](const QString &id) {
        m_pages->show(u"changes");
        m_pages->page(u"changes")->select(QStringList{id});
    });
    connect(m_copying, &CopyActions::told, this, &ClusterPane::tell);
    connect(m_changes, &ChangeActions::historyChanged, this, &ClusterPane::showAnalysis);
    connect(m_changes, &ChangeActions::historyChanged, m_banners, &SourceBanners::showInterrupted);
    connect(m_observing, &ObserveActions::formatChangeWanted, m_changes, &ChangeActions::completeLogFormat);
    connect(m_observing, &ObserveActions::told, this, [this](const QString &page, Status, const QString &text) {
        if (page.isEmpty())
            tell(text);
    });
    connect(&session, &Session::analysed, this, &ClusterPane::showAnalysis);
    connect(&session, &Session::freshnessChanged, this, &ClusterPane::showFreshness);
    connect(&session, &Session::termsChanged, this, &ClusterPane::healthChanged);
    connect(m_pages->page(u"overview"), &TreePage::attentionChanged, this, &ClusterPane::healthChanged);
    showFreshness();
    showAnalysis();
}

/// Each adds its actions to a menu, so they are made in the order of the menus.
void ClusterPane::makeParts()
{
    menuBar()->addMenu(m_cluster);
    connect(m_cluster, &ClusterMenu::closingWanted, this, &ClusterPane::closingWanted);
    connect(m_cluster, &ClusterMenu::turnWanted, this, &ClusterPane::turnWanted);
    m_changes = new ChangeActions(m_session, menuBar()->addMenu(Tr::tr("Ch&ange")), this);
    m_observing = new ObserveActions(m_session, menuBar()->addMenu(Tr::tr("O&bserve")), this);
    QMenu *copying = menuBar()->addMenu(Tr::tr("C&opy"));
    m_copying = new CopyActions(m_session, copying, this);

    QMenu *view = menuBar()->addMenu(Tr::tr("&View"));
    auto *sidebar = new QVBoxLayout(m_sidebar);
    sidebar->setContentsMargins({});
    sidebar->setSpacing(space::small);
    m_pages = new PageHost(sidebar, m_body, view);
    QLabel *clusters = headingLabel(Tr::tr("Clusters"), TextStyle::Caption, m_sidebar);
    clusters->setIndent(space::medium);
    sidebar->addWidget(clusters);
    sidebar->addWidget(m_clusterList);
    m_clusterList->setObjectName(u"clusters"_s);
    QAction *onset = view->addAction(Tr::tr("Show the change that be&gan it"), QKeySequence(Qt::CTRL | Qt::Key_T));
    onset->setObjectName(u"onset"_s);
    auto *details = new DetailPane(m_session, m_body);
    m_filter = new FilterField(view, this);
    offerGroupingOn(*m_pages, view);
    connect(new ViewOptions(m_session, view, m_picture), &ViewOptions::told, this, &ClusterPane::tell);

    TreePage *vclusters = m_pages->page(u"vclusters");
    vclusters->addAboveTree(new VclusterBar(m_session, vclusters));
    TreePage *workloads = m_pages->page(u"workloads");
    m_workloads = new WorkloadBar(m_session, menuBar()->addMenu(Tr::tr("&Workload")), workloads);
    connect(m_workloads, &WorkloadBar::historyChanged, this, &ClusterPane::showAnalysis);
    connect(m_workloads, &WorkloadBar::historyChanged, m_banners, &SourceBanners::showInterrupted);
    workloads->addAboveTree(m_workloads);

    m_selection = new Selection(m_session,
                                {.timeline = m_timeline,
                                 .pages = m_pages,
                                 .filter = m_filter,
                                 .details = details,
                                 .picture = m_picture,
                                 .changes = m_changes,
                                 .copying = m_copying,
                                 .copyMenu = copying,
                                 .observing = m_observing,
                                 .workloads = m_workloads,
                                 .onset = onset},
                                this);
    addHelpMenu(menuBar(), std::bind_front(&ClusterPane::commandsFor, this));
}

QList<PaletteCommand> ClusterPane::commandsFor(const QStringList &words)
{
    const Ptr<Report> report = m_pages->shown()->report();
    if (!report)
        return {};
    return jumpsFor(words, *report, std::bind_front(&Selection::goToHost, m_selection),
                    std::bind_front(&Selection::follow, m_selection))
           + m_workloads->commandsFor(words);
}

void ClusterPane::furnishPages()
{
    showSummariesOn(*m_pages, *m_timeline, *m_observing);
    m_caveat->setObjectName(u"totals"_s);
    m_pages->page(u"overview")->addAboveTree(m_caveat);
    m_pages->page(u"routes")->addBelowTree(m_picture);
    m_pages->page(u"controller")
        ->addToHeading(buttonRow(m_cluster->forController() << m_observing->verifyPods(), this));
    showObservationsOn(*m_pages, *m_observing);

    for (TreePage *each : m_pages->all())
        connect(each, &TreePage::filterWanted, m_filter, &FilterField::setFilter);
}

QLayout *ClusterPane::makeHeader()
{
    auto *header = new QHBoxLayout;
    header->setSpacing(space::medium);
    auto *changes = new QMenu(this);
    changes->addActions(m_changes->newChanges());
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_cluster->contextBar(), m_filter, buttonFor(m_filter->problemsOnly(), this),
                                          menuButton(Tr::tr("New change"), changes, this), m_banners->badge()})
        header->addWidget(widget, widget == m_filter ? 1 : 0);
    return header;
}

void ClusterPane::layOut(const QString &remark)
{
    setCentralWidget(new QWidget(this));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(space::medium, space::small, space::medium, 0);
    layout->setSpacing(space::medium);
    layout->addLayout(makeHeader());
    layout->addWidget(m_cluster->contextBar()->notice());
    m_banners->addTo(layout);
    layout->addWidget(m_body, 1);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setIndent(6);
    m_told->setObjectName(u"told"_s);
    statusBar()->addPermanentWidget(m_summary, 1);
    statusBar()->addPermanentWidget(m_told);
    statusBar()->addPermanentWidget(plainLabel(remark, this));

    const QJsonValue saved = Appearance().value(u"window"_s);
    m_body->setChildrenCollapsible(false);
    m_body->setStretchFactor(1, 1);
    m_body->setStretchFactor(2, 1);
    m_body->setSizes({170, 775, 305});
    statusBar()->setSizeGripEnabled(false);
    m_body->restoreState(QByteArray::fromBase64(saved["panes"_L1].toString().toLatin1()));
    m_body->setHandleWidth(space::medium);
    for (TreePage *each : m_pages->all())
        each->restoreColumns(saved["columns"_L1][each->spec().id].toObject());
}

SidebarList::Entry ClusterPane::health() const
{
    const ContextProfile &profile = m_session.profile();
    const Freshness &freshness = m_session.freshness();
    const bool isCurrent = freshness.level == Freshness::Level::Live || freshness.level == Freshness::Level::Files;
    const Status otherwise = freshness.level == Freshness::Level::Loading ? Status::Pending : Status::Unknown;
    return {.name = m_session.isOffline() ? QDir(m_session.options().files.paths.first()).dirName()
                                          : m_session.sourceName(),
            .status = isCurrent ? m_status : otherwise,
            .problems = isCurrent ? m_pages->page(u"overview")->attentionCount() : 0,
            .stripe = profile.word.isEmpty() ? std::nullopt : std::optional(colourRoleOf(profile)),
            .isAudited = m_session.options().access == Access::Audit,
            .tip = describeSource(ReportSource::of(m_session)) + u'\n'
                   + (isCurrent ? wordFor(m_status) : m_banners->badge()->text())};
}

void ClusterPane::focusPage()
{
    m_pages->shown()->setFocus();
}

void ClusterPane::showAnalysis()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    m_selection->explain();
    if (!analysis)
        return;
    m_isReportOutdated = m_isMakingReport;
    if (std::exchange(m_isMakingReport, true))
        return;
    const auto make = [analysis, source = ReportSource::of(m_session),
                       scope = ReportScope{m_session.options().namespaces}] {
        return totalsOf(std::make_shared<const Report>(analysis, source, scope));
    };
    runInBackground(this, make, [this](const Totals &totals) {
        m_isMakingReport = false;
        for (TreePage *each : m_pages->all())
            each->setReport(totals.report);
        m_caveat->say(Status::Unknown, totals.caveat);
        if (std::exchange(m_status, totals.status) != totals.status)
            emit healthChanged();
        m_summary->setText(printable(totals.summary));
        if (m_isReportOutdated)
            showAnalysis();
    });
}

void ClusterPane::showFreshness()
{
    const QString source = m_session.sourceName();
    setWindowTitle(source.isEmpty() ? u"Gatehouse"_s : u"%1 — Gatehouse"_s.arg(printable(source)));
    for (TreePage *each : m_pages->all())
        each->setWaitingText(m_session.freshness().level == Freshness::Level::Failed
                                 ? Tr::tr("Nothing could be read. Fix the error above and try again.")
                                 : Tr::tr("Loading…"));
}

void ClusterPane::tell(const QString &line)
{
    m_told->setText(printable(line));
    QTimer::singleShot(std::chrono::seconds(6), m_told, &QLabel::clear);
}

void ClusterPane::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_selection)
        QTimer::singleShot(0, m_selection, &Selection::explain);
}

void ClusterPane::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(m_session.analysis() && !filesIn(event->mimeData()).isEmpty());
}

void ClusterPane::dropEvent(QDropEvent *event)
{
    m_changes->openFiles(filesIn(event->mimeData()));
}

bool ClusterPane::finish()
{
    bool isFinished = true;
    for (WriteDialog *dialog : findChildren<WriteDialog *>()) {
        if (!dialog->close()) {
            dialog->raise();
            isFinished = false;
        }
    }
    QJsonObject columns;
    for (const TreePage *each : m_pages->all())
        columns[each->spec().id] = each->saveColumns();
    std::ignore = Appearance().setValue(u"window"_s,
                                        QJsonObject{{u"width"_s, window()->width()},
                                                    {u"height"_s, window()->height()},
                                                    {u"panes"_s, QString::fromLatin1(m_body->saveState().toBase64())},
                                                    {u"columns"_s, columns}});
    return isFinished;
}

} // namespace gatehouse
