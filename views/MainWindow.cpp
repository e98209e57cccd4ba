#include "MainWindow.h"

#include "Appearance.h"
#include "ChangeActions.h"
#include "ContextBar.h"
#include "CopyActions.h"
#include "DetailPane.h"
#include "ExpiryTimeline.h"
#include "HelpDialogs.h"
#include "HostPicture.h"
#include "PageHost.h"
#include "Pages.h"
#include "SettingsDialog.h"
#include "Text.h"
#include "Theme.h"
#include "TraceExplanation.h"
#include "VclusterBar.h"
#include "ViewOptions.h"
#include "Wording.h"
#include "WorkloadBar.h"
#include "YamlEditor.h"

namespace gatehouse {
namespace {

Banner *namedBanner(const QString &name, QWidget *parent, Banner::Shape shape = Banner::Shape::Wrapping)
{
    auto *banner = new Banner(shape, parent);
    banner->setObjectName(name);
    return banner;
}

QString summaryOf(const Report &report)
{
    QStringList parts{Phrase::tr("%n host(s)", nullptr, report.hosts.size()).toString(),
                      Phrase::tr("%n finding(s)", nullptr, report.findings.size()).toString()};
    if (!report.scope.namespaces.isEmpty())
        parts.append(Tr::tr("showing only %1").arg(report.scope.namespaces.join(u", "_s)));
    parts << describeBlindSpots(report.analysis->state);
    if (!report.analysis->settings.selected)
        parts.append(Tr::tr("no controller found, settings assumed"));
    return parts.join(u" · "_s);
}

} // namespace

MainWindow::MainWindow(Session &session, const QString &remark)
    : m_session(session), m_body(new QSplitter(this)), m_filter(new QLineEdit(this)),
      m_freshness(namedBanner(u"freshness"_s, this, Banner::Shape::OneLine)),
      m_trouble(namedBanner(u"trouble"_s, this)), m_caveat(namedBanner(u"caveat"_s, this)),
      m_interrupted(namedBanner(u"interrupted"_s, this)), m_totals(namedBanner(u"totals"_s, this)),
      m_summary(plainLabel({}, this)), m_told(plainLabel({}, this)), m_picture(new HostPicture(this))
{
    applyTheme(Appearance().value(u"theme"_s).toString());
    setWindowIcon(QIcon(u":/icons/gatehouse.svg"_s));
    setAcceptDrops(true);
    addMenus();
    furnishPages();
    layOut(remark);

    connect(m_filter, &QLineEdit::textChanged, this, &MainWindow::applyFilter);
    connect(m_details, &DetailPane::linkFollowed, this, &MainWindow::follow);
    connect(m_picture, &HostPicture::objectChosen, this, &MainWindow::follow);
    connect(m_copying, &CopyActions::told, this, &MainWindow::tell);
    connect(m_changes, &ChangeActions::historyChanged, this, &MainWindow::showAnalysis);
    connect(m_changes, &ChangeActions::historyChanged, this, &MainWindow::showInterrupted);
    connect(&session, &Session::analysed, this, &MainWindow::showAnalysis);
    connect(&session, &Session::freshnessChanged, this, &MainWindow::showFreshness);
    showFreshness();
    showAnalysis();
}

void MainWindow::addMenus()
{
    QMenu *cluster = menuBar()->addMenu(Tr::tr("&Cluster"));
    m_context = new ContextBar(m_session, cluster, this);
    cluster->addSeparator();
    m_settings =
        cluster->addAction(Tr::tr("Edit &settings…"), this, [this] { (new SettingsDialog(m_session, this))->open(); });
    m_settings->setObjectName(u"settings"_s);
    cluster->addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    m_changes = new ChangeActions(m_session, menuBar()->addMenu(Tr::tr("Ch&ange")), this);
    QMenu *copying = menuBar()->addMenu(Tr::tr("C&opy"));
    m_copying = new CopyActions(m_session, copying, this);

    QMenu *view = menuBar()->addMenu(Tr::tr("&View"));
    m_pages = new PageHost(m_body, view);
    m_details = new DetailPane(m_session, m_changes->forSelection(), m_body);
    addFilterActions(view);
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
    workloads->addAboveTree(new WorkloadBar(m_session, menuBar()->addMenu(Tr::tr("&Workload")), workloads));

    QMenu *help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Find a command…"), QKeySequence(Qt::CTRL | Qt::Key_P), this,
                    [this] { showCommandPalette(menuBar()); })
        ->setObjectName(u"palette"_s);
    help->addAction(Tr::tr("&Keyboard shortcuts"), QKeySequence(Qt::Key_F1), this, [this] { showShortcuts(menuBar()); })
        ->setObjectName(u"sheet"_s);
    help->addAction(Tr::tr("&About Gatehouse"), this, [this] { showAbout(menuBar()); })->setObjectName(u"about"_s);
}

void MainWindow::addFilterActions(QMenu *menu)
{
    menu->addSeparator();
    QAction *find = menu->addAction(Tr::tr("&Filter"), this, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
    find->setShortcuts({QKeySequence(Qt::Key_Slash), QKeySequence(Qt::CTRL | Qt::Key_F)});
    menu->addAction(Tr::tr("Clea&r the filter"), QKeySequence(Qt::Key_Escape), m_filter, &QLineEdit::clear);
    m_problemsOnly =
        menu->addAction(Tr::tr("&Problems only"), QKeySequence(Qt::Key_F2), this, &MainWindow::applyFilter);
    m_problemsOnly->setObjectName(u"problemsOnly"_s);
    m_problemsOnly->setCheckable(true);
    menu->addSeparator();
}

void MainWindow::furnishPages()
{
    TreePage *overview = m_pages->page(u"overview");
    overview->addAboveTree(m_totals);
    for (TreePage *each : {overview, m_pages->page(u"secrets")}) {
        each->addAboveTree(m_timelines.emplace_back(new ExpiryTimeline(this)));
        connect(m_timelines.last(), &ExpiryTimeline::secretChosen, this, &MainWindow::follow);
    }
    auto *recent = new TreePage(recentChangesSpec(), overview);
    recent->setFixedHeight(std::max(fontMetrics().height(), 20) * 7);
    overview->addBelowTree(recent);
    m_pages->adopt(recent);
    m_pages->page(u"routes")->addBelowTree(m_picture);
    m_pages->page(u"controller")->addAboveTree(buttonFor(m_settings, this));

    connect(m_pages, &PageHost::presented, this, &MainWindow::explainCurrent);
    connect(m_pages, &PageHost::rowChosen, this, [this] {
        m_showsTrace = false;
        explainCurrent();
    });
    connect(m_pages, &PageHost::rowActivated, this, [this] {
        if (const Row *row = m_pages->currentRow(); row && row->children.isEmpty() && !row->explain().links.isEmpty())
            follow(row->explain().links.first());
    });
}

QLayout *MainWindow::makeHeader()
{
    m_filter->setObjectName(u"filter"_s);
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Filter, or paste a URL to trace it"));
    m_filter->setClearButtonEnabled(true);
    auto *header = new QHBoxLayout;
    header->setSpacing(10);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_context, m_filter, buttonFor(m_problemsOnly, this),
                                                            buttonFor(m_changes->newChange(), this), m_freshness})
        header->addWidget(widget, widget == m_filter ? 1 : 0);
    return header;
}

void MainWindow::layOut(const QString &remark)
{
    const auto addButton = [this](Banner *banner, const QString &label, const std::function<void()> &deed) {
        auto *button = new QPushButton(label, banner);
        banner->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, deed);
    };
    addButton(m_trouble, Tr::tr("Try again"), [this] { m_session.start(); });
    addButton(m_interrupted, Tr::tr("Show"), [this] {
        m_pages->show(u"changes");
        m_pages->page(u"changes")->select(QStringList{m_interrupted->property("id").toString()});
    });
    setCentralWidget(new QWidget(this));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 6, 8, 0);
    layout->addLayout(makeHeader());
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_context->notice(), m_trouble, m_caveat, m_interrupted, m_body})
        layout->addWidget(widget, widget == m_body ? 1 : 0);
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

void MainWindow::showAnalysis()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    m_settings->setEnabled(analysis != nullptr);
    explainCurrent();
    if (!analysis)
        return;
    const auto report = std::make_shared<const Report>(analysis, ReportSource::of(m_session),
                                                       ReportScope{m_session.options().namespaces});
    for (TreePage *each : m_pages->all())
        each->setReport(report);
    for (ExpiryTimeline *timeline : std::as_const(m_timelines))
        timeline->setReport(*report);
    m_caveat->say(Status::Error, caveatOf(*analysis));
    const QStringList hidden = describeBlindSpots(analysis->state);
    const Status status = report->reaches(Severity::Error)     ? Status::Error
                          : report->reaches(Severity::Warning) ? Status::Warning
                          : hidden.isEmpty()                   ? Status::Ok
                                                               : Status::Unknown;
    m_totals->say(status, describeTotals(*report)
                              + (hidden.isEmpty()
                                     ? QString()
                                     : u' ' + Tr::tr("That may not be all: %1.").arg(Phrase::list(hidden).toString())));
    m_summary->setText(printable(summaryOf(*report)));
}

void MainWindow::showFreshness()
{
    using enum Freshness::Level;
    const Freshness &freshness = m_session.freshness();
    const QString source = m_session.sourceName();
    setWindowTitle(source.isEmpty() ? u"Gatehouse"_s : u"%1 — Gatehouse"_s.arg(printable(source)));
    const QString since = freshness.since.toUTC().toString(u"HH:mm:ss 'UTC'");
    const QMap<Freshness::Level, std::pair<Status, QString>> badges{
        {Loading, {Status::Pending, Tr::tr("loading")}},
        {Live, {Status::Ok, Tr::tr("live")}},
        {Files, {Status::Note, Tr::tr("from files, not live")}},
        {Stale, {Status::Error, Tr::tr("stale since %1").arg(since)}},
        {Failed, {Status::Error, Tr::tr("not connected")}}};
    m_freshness->say(badges[freshness.level].first, freshness.level == Failed && m_session.isOffline()
                                                        ? Tr::tr("not read")
                                                        : badges[freshness.level].second);
    m_trouble->say(Status::Error, freshness.level == Stale
                                      ? Tr::tr("%1 What you see may be out of date.").arg(freshness.reason)
                                      : freshness.reason);
    for (TreePage *each : m_pages->all())
        each->setWaitingText(freshness.level == Failed
                                 ? Tr::tr("Nothing could be read. Mend what is named above, and try again.")
                                 : Tr::tr("Loading…"));
    showInterrupted();
}

void MainWindow::showInterrupted()
{
    const bool isLive = m_session.freshness().level == Freshness::Level::Live;
    const QList<JournalEntry> entries =
        isLive ? History().list(m_session.connection().address()).entries : QList<JournalEntry>();
    const auto found = std::ranges::find(entries, true, &JournalEntry::isInterrupted);
    m_interrupted->setProperty("id", found == entries.end() ? QString() : found->id);
    m_interrupted->say(
        Status::Warning,
        found == entries.end()
            ? QString()
            : Tr::tr("A change was interrupted, and can be finished or undone: %1.").arg(summaryOf(*found)));
}

void MainWindow::applyFilter()
{
    const auto request = requestIn(m_filter->text());
    m_showsTrace = request.has_value();
    // The host that answers may be a wildcard or the default server, and then the tree is not narrowed.
    const QString host = request && m_session.analysis() && m_session.analysis()->host(request->hostName())
                             ? request->hostName()
                             : QString();
    for (TreePage *each : m_pages->all())
        each->setFilter({request ? host : m_filter->text().trimmed(), m_problemsOnly->isChecked()});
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
        why = row->explain();
        why.object = why.object ? why.object : row->subject;
        why.links.removeIf([&](const ObjectRef &link) { return link == row->subject || pageFor(link.kind).isEmpty(); });
    }
    m_details->explain(why);
    m_changes->setSelection(why);
    m_copying->setSelection(why);
    m_picture->setHost(analysis.get(),
                       analysis && why.host && m_picture->isVisible() ? analysis->host(*why.host) : nullptr);
}

void MainWindow::follow(const ObjectRef &ref)
{
    // The link goes when the side pane changes.
    const ObjectRef target = ref; // NOLINT(performance-unnecessary-copy-initialization)
    m_problemsOnly->setChecked(false);
    m_filter->clear();
    applyFilter();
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
