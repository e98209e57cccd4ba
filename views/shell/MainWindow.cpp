#include "MainWindow.h"

#include "Analysis.h"
#include "Appearance.h"
#include "Banner.h"
#include "ChangeActions.h"
#include "ContextBar.h"
#include "CopyActions.h"
#include "DetailPane.h"
#include "ExpiryTimeline.h"
#include "Explanation.h"
#include "FilterField.h"
#include "HelpDialogs.h"
#include "HostPicture.h"
#include "ObserveActions.h"
#include "ObservedPages.h"
#include "ObservedRows.h"
#include "PageHost.h"
#include "Pages.h"
#include "Report.h"
#include "Row.h"
#include "SettingsDialog.h"
#include "SourceBanners.h"
#include "Theme.h"
#include "Together.h"
#include "Totals.h"
#include "TraceExplanation.h"
#include "TreePage.h"
#include "UpgradeDialog.h"
#include "VclusterBar.h"
#include "ViewOptions.h"
#include "Wording.h"
#include "WorkloadBar.h"
#include "WriteDialog.h"
#include "YamlEditor.h"

#include <QByteArray>
#include <QHBoxLayout>
#include <QIcon>
#include <QJsonObject>
#include <QJsonValue>
#include <QKeySequence>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QPoint>
#include <QSizePolicy>
#include <QSplitter>
#include <QStatusBar>
#include <QStringList>
#include <QTimer>
#include <QVBoxLayout>
#include <QWidget>

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <utility>

namespace gatehouse {
namespace {

/// With only those links that lead to another row.
Explanation explanationOf(const Row &row)
{
    Explanation why = row.explain();
    why.object = why.object ? why.object : row.subject;
    why.links.removeIf([&](const ObjectRef &link) { return link == row.subject || pageFor(link.kind).isEmpty(); });
    return why;
}

} // namespace

MainWindow::MainWindow(Session &session, const QString &remark)
    : m_session(session), m_body(new QSplitter(this)), m_banners(new SourceBanners(session, this)),
      m_totals(new Banner(Banner::Shape::Wrapping, this)), m_summary(plainLabel({}, this)),
      m_told(plainLabel({}, this)), m_picture(new HostPicture(this))
{
    applyTheme(Appearance().value(u"theme"_s).toString());
    setWindowIcon(QIcon(u":/icons/gatehouse.svg"_s));
    setAcceptDrops(true);
    addMenus();
    furnishPages();
    layOut(remark);

    connect(m_filter, &FilterField::changed, this, &MainWindow::applyFilter);
    connect(m_filter, &FilterField::matchWanted, this, [this] { shownPage()->selectFirstMatch(); });
    connect(m_filter, &FilterField::dismissed, this, [this] { shownPage()->setFocus(); });
    connect(m_banners, &SourceBanners::changeChosen, this, [this](const QString &id) {
        m_pages->show(u"changes");
        m_pages->page(u"changes")->select(QStringList{id});
    });
    connect(m_details, &DetailPane::linkFollowed, this, &MainWindow::follow);
    connect(m_picture, &HostPicture::objectChosen, this, &MainWindow::follow);
    connect(m_copying, &CopyActions::told, this, &MainWindow::tell);
    connect(m_changes, &ChangeActions::historyChanged, this, &MainWindow::showAnalysis);
    connect(m_changes, &ChangeActions::historyChanged, m_banners, &SourceBanners::showInterrupted);
    connect(m_observing, &ObserveActions::selectionObserved, this, &MainWindow::explainCurrent);
    connect(m_observing, &ObserveActions::trafficChanged, this, &MainWindow::explainCurrent);
    connect(m_observing, &ObserveActions::formatChangeWanted, m_changes, &ChangeActions::completeLogFormat);
    connect(m_observing, &ObserveActions::told, this, [this](const QString &page, Status, const QString &text) {
        if (page.isEmpty())
            tell(text);
    });
    connect(&session, &Session::analysed, this, &MainWindow::showAnalysis);
    connect(&session, &Session::freshnessChanged, this, &MainWindow::showFreshness);
    showFreshness();
    showAnalysis();
    m_pages->page(u"overview")->setFocus();
}

void MainWindow::addMenus()
{
    QMenu *cluster = menuBar()->addMenu(Tr::tr("&Cluster"));
    m_context = new ContextBar(m_session, cluster, this);
    cluster->addSeparator();
    m_settings =
        cluster->addAction(Tr::tr("Edit &settings…"), this, [this] { (new SettingsDialog(m_session, this))->open(); });
    m_settings->setObjectName(u"settings"_s);
    m_upgrade = cluster->addAction(Tr::tr("Preview an &upgrade…"), this,
                                   [this] { (new UpgradeDialog(m_session.analysis(), this))->open(); });
    m_upgrade->setObjectName(u"upgrade"_s);
    cluster->addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    m_changes = new ChangeActions(m_session, menuBar()->addMenu(Tr::tr("Ch&ange")), this);
    m_observing = new ObserveActions(m_session, menuBar()->addMenu(Tr::tr("O&bserve")), this);
    QMenu *copying = menuBar()->addMenu(Tr::tr("C&opy"));
    m_copying = new CopyActions(m_session, copying, this);

    QMenu *view = menuBar()->addMenu(Tr::tr("&View"));
    m_pages = new PageHost(m_body, view);
    m_details = new DetailPane(m_session, m_observing->forSelection() + m_changes->forSelection(), m_body);
    m_filter = new FilterField(view, this);
    connect(new ViewOptions(m_session, view, m_picture), &ViewOptions::told, this, &MainWindow::tell);
    connect(m_pages, &PageHost::menuWanted, this, [this, copying](const QPoint &where) {
        QList<QAction *> actions = m_changes->forSelection() + copying->actions();
        actions.removeIf([](const QAction *action) { return !action->isEnabled(); });
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions);
        menu->popup(where);
    });

    TreePage *vclusters = m_pages->page(u"vclusters");
    vclusters->addAboveTree(new VclusterBar(m_session, vclusters));
    TreePage *workloads = m_pages->page(u"workloads");
    auto *workloadBar = new WorkloadBar(m_session, menuBar()->addMenu(Tr::tr("&Workload")), workloads);
    connect(workloadBar, &WorkloadBar::historyChanged, this, &MainWindow::showAnalysis);
    connect(workloadBar, &WorkloadBar::historyChanged, m_banners, &SourceBanners::showInterrupted);
    workloads->addAboveTree(workloadBar);

    QMenu *help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Find a command…"), QKeySequence(Qt::CTRL | Qt::Key_P), this,
                    [this, workloadBar] {
                        showCommandPalette(menuBar(), std::bind_front(&WorkloadBar::commandsFor, workloadBar));
                    })
        ->setObjectName(u"palette"_s);
    help->addAction(Tr::tr("&Keyboard shortcuts"), QKeySequence(Qt::Key_F1), this, [this] { showShortcuts(menuBar()); })
        ->setObjectName(u"sheet"_s);
    help->addAction(Tr::tr("&About Gatehouse"), this, [this] { showAbout(menuBar()); })->setObjectName(u"about"_s);
}

void MainWindow::furnishPages()
{
    TreePage *overview = m_pages->page(u"overview");
    m_totals->setObjectName(u"totals"_s);
    overview->addAboveTree(m_totals);
    for (TreePage *each : {overview, m_pages->page(u"secrets")}) {
        auto *timeline = new ExpiryTimeline(this);
        each->addAboveTree(timeline);
        connect(timeline, &ExpiryTimeline::secretChosen, this, &MainWindow::follow);
        connect(each, &TreePage::presented, timeline, [=] { timeline->setReport(*each->report()); });
    }
    auto *recent = new TreePage(recentChangesSpec(), overview);
    recent->setFixedHeight(std::max(fontMetrics().height(), 20) * 7);
    overview->addBelowTree(recent);
    m_pages->adopt(recent);
    m_pages->page(u"routes")->addBelowTree(m_picture);
    m_pages->page(u"controller")->addAboveTree(buttonRow({m_settings, m_upgrade, m_observing->verifyPods()}, this));
    showObservationsOn(*m_pages, *m_observing);

    for (TreePage *each : m_pages->all())
        connect(each, &TreePage::filterWanted, m_filter, &FilterField::setFilter);
    connect(m_pages, &PageHost::presented, this, &MainWindow::explainCurrent);
    connect(m_pages, &PageHost::rowChosen, this, [this] {
        m_showsTrace = false;
        explainCurrent();
    });
    connect(m_pages, &PageHost::rowActivated, this, [this] {
        if (const Row *row = m_pages->currentRow()) {
            if (const QList<ObjectRef> links = explanationOf(*row).links; !links.isEmpty())
                follow(links.first());
        }
    });
}

QLayout *MainWindow::makeHeader()
{
    auto *header = new QHBoxLayout;
    header->setSpacing(10);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_context, m_filter, buttonFor(m_filter->problemsOnly(), this),
                                          buttonFor(m_changes->newChange(), this), m_banners->badge()})
        header->addWidget(widget, widget == m_filter ? 1 : 0);
    return header;
}

void MainWindow::layOut(const QString &remark)
{
    setCentralWidget(new QWidget(this));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 6, 8, 0);
    layout->addLayout(makeHeader());
    layout->addWidget(m_context->notice());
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
    m_body->setSizes({145, 770, 340});
    m_body->restoreState(QByteArray::fromBase64(saved["panes"_L1].toString().toLatin1()));
    resize(std::max(saved["width"_L1].toInt(1280), 640), std::max(saved["height"_L1].toInt(720), 400));
    for (TreePage *each : m_pages->all())
        each->restoreColumns(saved["columns"_L1][each->spec().id].toObject());
}

TreePage *MainWindow::shownPage() const
{
    const QList<TreePage *> pages = m_pages->all();
    return *std::ranges::find_if(pages, [this](const TreePage *each) { return each->isVisibleTo(this); });
}

void MainWindow::showAnalysis()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    m_settings->setEnabled(analysis != nullptr);
    m_upgrade->setEnabled(analysis && !analysis->state.isLoading());
    explainCurrent();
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
        m_totals->say(totals.status, totals.sentence);
        m_summary->setText(printable(totals.summary));
        if (m_isReportOutdated)
            showAnalysis();
    });
}

void MainWindow::showFreshness()
{
    const QString source = m_session.sourceName();
    setWindowTitle(source.isEmpty() ? u"Gatehouse"_s : u"%1 — Gatehouse"_s.arg(printable(source)));
    for (TreePage *each : m_pages->all())
        each->setWaitingText(m_session.freshness().level == Freshness::Level::Failed
                                 ? Tr::tr("Nothing could be read. Fix the problem above, and try again.")
                                 : Tr::tr("Loading…"));
}

void MainWindow::applyFilter()
{
    const auto request = requestIn(m_filter->text());
    m_showsTrace = request.has_value();
    // The host that answers may be a wildcard or the default server, and then the tree is not narrowed.
    const QString host = request && m_session.analysis()
                                 && answererOf(*m_session.analysis(), request->hostName()).host(request->hostName())
                             ? request->hostName()
                             : QString();
    for (TreePage *each : m_pages->all())
        each->setFilter({request ? host : m_filter->text().trimmed(), m_filter->problemsOnly()->isChecked()});
    explainCurrent();
}

void MainWindow::explainCurrent()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    const Row *row = m_pages->currentRow();
    Explanation why = Explanation().say(analysis ? Tr::tr("Select a row to see why it is so.") : QString());
    if (m_showsTrace && analysis) {
        why = explainRequest(*analysis, m_filter->text().trimmed());
    } else if (row) {
        why = explanationOf(*row);
    }
    m_observing->setSelection(why);
    // What was observed is only shown, and never copied along.
    m_details->explain(withObservations(why, m_observing->observations(), m_observing->selectedRoute()));
    m_changes->setSelection(why);
    m_copying->setSelection(why);
    m_picture->setHost(analysis.get(), analysis && m_picture->isVisible() ? why.hostIn(*analysis) : nullptr);
}

void MainWindow::follow(const ObjectRef &ref)
{
    // The link goes when the side pane changes.
    const ObjectRef target = ref; // NOLINT(performance-unnecessary-copy-initialization)
    shownPage()->noteDeparture();
    m_filter->setFilter({});
    m_pages->follow(target);
}

void MainWindow::tell(const QString &line)
{
    m_told->setText(printable(line));
    QTimer::singleShot(std::chrono::seconds(6), m_told, &QLabel::clear);
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_details) {
        QTimer::singleShot(0, this, [this] {
            m_pages->showCounts();
            explainCurrent();
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(m_session.analysis() && !filesIn(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_changes->openFiles(filesIn(event->mimeData()));
}

// A dialog that is writing stays open to say where it has stopped.
void MainWindow::closeEvent(QCloseEvent *event)
{
    for (WriteDialog *dialog : findChildren<WriteDialog *>()) {
        if (!dialog->close()) {
            dialog->raise();
            event->ignore();
        }
    }
    QJsonObject columns;
    for (const TreePage *each : m_pages->all())
        columns[each->spec().id] = each->saveColumns();
    std::ignore = Appearance().setValue(u"window"_s,
                                        QJsonObject{{u"width"_s, width()},
                                                    {u"height"_s, height()},
                                                    {u"panes"_s, QString::fromLatin1(m_body->saveState().toBase64())},
                                                    {u"columns"_s, columns}});
}

} // namespace gatehouse
