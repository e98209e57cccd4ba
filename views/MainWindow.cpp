#include "MainWindow.h"

#include "ChangeDialog.h"
#include "ContextBar.h"
#include "ExpiryTimeline.h"
#include "SettingsDialog.h"
#include "Trace.h"
#include "TreePage.h"
#include "Wording.h"
#include "WorkloadBar.h"

#include <QCloseEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace gatehouse {
namespace {

QList<PageSpec> pageSpecs()
{
    return {
        {u"routes"_s,
         Tr::tr("Routes"),
         {{Tr::tr("Host / path"), 28},
          {Tr::tr("Ingress"), 20},
          {Tr::tr("Backend"), 15},
          {Tr::tr("Ready"), 8},
          {Tr::tr("Detail"), 10}},
         routeRows,
         Tr::tr("There is no Ingress here.")},
        {u"secrets"_s,
         Tr::tr("Secrets"),
         {{Tr::tr("Secret / user"), 30},
          {Tr::tr("Validity"), 10},
          {Tr::tr("Expires"), 14},
          {Tr::tr("Names"), 23},
          {Tr::tr("Detail"), 10}},
         secretRows,
         Tr::tr("No Ingress uses a Secret, and there is none that one could use.")},
        {u"endpoints"_s,
         Tr::tr("Endpoints"),
         {{Tr::tr("Route / Service / pod"), 37},
          {Tr::tr("Address"), 23},
          {Tr::tr("Ready"), 11},
          {Tr::tr("Detail"), 10}},
         endpointRows,
         Tr::tr("No route is served, so there are no endpoints to show.")},
        {u"probes"_s,
         Tr::tr("Probes"),
         {{Tr::tr("Backend / route"), 35}, {Tr::tr("Readiness probe / NGINX Plus health check"), 10}},
         probeRows,
         Tr::tr("No route is served, so there are no probes to show.")},
        {u"workloads"_s,
         Tr::tr("Workloads"),
         {{Tr::tr("Workload / pod"), 36}, {Tr::tr("Ready"), 11}, {Tr::tr("Image"), 24}, {Tr::tr("Detail"), 10}},
         workloadRows,
         Tr::tr("There is no ReplicationController or Deployment here.")},
        {u"controller"_s,
         Tr::tr("Controller"),
         {{Tr::tr("Name"), 42}, {Tr::tr("Value"), 28}, {Tr::tr("From"), 10}},
         controllerRows,
         {}},
    };
}

std::optional<HttpRequest> requestIn(const QString &filter)
{
    const auto request = HttpRequest::fromUrl(filter.trimmed());
    return request && filter.contains("://"_L1) ? std::optional(*request) : std::nullopt;
}

Explanation explainTrace(const QString &url, const Trace &trace)
{
    Explanation why{url};
    QStringList steps;
    for (const Phrase &step : trace.steps)
        steps.append(u"%1. %2"_s.arg(QString::number(steps.size() + 1), step.toString()));
    const bool works = trace.outcome == Trace::Outcome::Proxied || trace.outcome == Trace::Outcome::Redirect;
    why.paragraphs.append({Tr::tr("Answer: %1").arg(trace.summary().toString()), steps,
                           works                                      ? Status::Ok
                           : trace.outcome == Trace::Outcome::Unknown ? Status::Unknown
                                                                      : Status::Error});
    why.say(Tr::tr("This was worked out; no request was sent."));
    return trace.ingress ? why.link({Kind::Ingress, *trace.ingress})
                               .link({Kind::Service, {trace.ingress->namespaceName, trace.service}})
                         : why;
}

} // namespace

MainWindow::MainWindow(Session &session, const QString &remark)
    : m_session(session), m_trouble(new Banner(Banner::Shape::Wrapping, this)),
      m_caveat(new Banner(Banner::Shape::Wrapping, this)), m_navigation(new QListWidget(this)),
      m_pages(new QStackedWidget(this)), m_side(new SidePane(this)), m_timeline(new ExpiryTimeline(this)),
      m_summary(plainLabel({}, this))
{
    setWindowIcon(tintedIcon(u"castle"_s, colourFor(Status::Note, palette())));
    resize(1280, 720);
    for (const auto &[widget, name] : {std::pair<QWidget *, QString>(m_trouble, u"trouble"_s),
                                       {m_caveat, u"caveat"_s},
                                       {m_navigation, u"navigation"_s},
                                       {m_side, u"why"_s}})
        widget->setObjectName(name);
    m_side->setAccessibleName(Tr::tr("Why"));
    addActions();

    auto *retry = new QPushButton(Tr::tr("Try again"), m_trouble);
    m_trouble->layout()->addWidget(retry);
    auto *body = new QSplitter(this);
    body->setChildrenCollapsible(false);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_navigation, m_pages, m_side})
        body->addWidget(widget);
    body->setStretchFactor(1, 1);
    body->setSizes({145, 770, 340});
    setCentralWidget(new QWidget(this));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 6, 8, 0);
    layout->addLayout(makeHeader());
    layout->addWidget(m_context->notice());
    layout->addWidget(m_trouble);
    layout->addWidget(m_caveat);
    layout->addWidget(body, 1);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setIndent(6);
    statusBar()->addPermanentWidget(m_summary, 1);
    statusBar()->addPermanentWidget(plainLabel(remark, this));
    addPages();

    connect(retry, &QPushButton::clicked, &session, &Session::start);
    connect(m_side, &SidePane::linkFollowed, this, &MainWindow::follow);
    connect(m_timeline, &ExpiryTimeline::secretChosen, this, &MainWindow::follow);
    connect(&session, &Session::analysed, this, &MainWindow::showAnalysis);
    connect(&session, &Session::freshnessChanged, this, &MainWindow::showFreshness);
    showFreshness();
    showAnalysis();
}

QLayout *MainWindow::makeHeader()
{
    m_filter = new QLineEdit(this);
    m_filter->setObjectName(u"filter"_s);
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setPlaceholderText(Tr::tr("Filter, or paste a URL to trace it"));
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, this, &MainWindow::applyFilter);
    m_freshness = new Banner(Banner::Shape::OneLine, this);
    m_freshness->setObjectName(u"freshness"_s);
    auto *header = new QHBoxLayout;
    header->setSpacing(10);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_context, m_filter, buttonFor(m_change, this), m_freshness})
        header->addWidget(widget, widget == m_filter ? 1 : 0);
    return header;
}

void MainWindow::addPages()
{
    m_navigation->setAccessibleName(Tr::tr("Pages"));
    m_navigation->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QMenu *menu = menuBar()->addMenu(Tr::tr("&View"));
    for (const PageSpec &spec : pageSpecs()) {
        auto *tree = new TreePage(spec, this);
        const int index = m_pages->addWidget(tree);
        m_navigation->addItem(spec.title);
        m_navigation->item(index)->setSizeHint({0, fontMetrics().height() * 2});
        menu->addAction(spec.title, QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)), this,
                        [this, index] { m_navigation->setCurrentRow(index); });
        connect(tree, &TreePage::presented, this, &MainWindow::explainCurrent);
        connect(tree, &TreePage::rowChosen, this, [this] {
            m_showsTrace = false;
            explainCurrent();
        });
        connect(tree, &TreePage::attentionChanged, this, &MainWindow::showCounts);
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("&Filter"), QKeySequence::Find, this, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
    page(u"secrets")->addAboveTree(m_timeline);
    page(u"workloads")
        ->addAboveTree(new WorkloadBar(m_session, menuBar()->addMenu(Tr::tr("&Workload")), page(u"workloads")));
    page(u"controller")->addAboveTree(buttonFor(m_settings, this));
    connect(m_navigation, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_pages, &QStackedWidget::currentChanged, this, &MainWindow::explainCurrent);
    m_navigation->setCurrentRow(0);
}

void MainWindow::addActions()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Cluster"));
    m_change = menu->addAction(Tr::tr("New &change…"), QKeySequence::New, this,
                               [this] { (new ChangeDialog(m_session, this))->show(); });
    m_settings =
        menu->addAction(Tr::tr("Edit &settings…"), this, [this] { (new SettingsDialog(m_session, this))->open(); });
    menu->addSeparator();
    m_context = new ContextBar(m_session, menu, this);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
    m_change->setObjectName(u"change"_s);
    m_settings->setObjectName(u"settings"_s);
}

TreePage *MainWindow::page(QStringView id) const
{
    const QList<TreePage *> pages = m_pages->findChildren<TreePage *>();
    return *std::ranges::find_if(pages, [&](const TreePage *each) { return each->spec().id == id; });
}

TreePage *MainWindow::currentPage() const
{
    return static_cast<TreePage *>(m_pages->currentWidget());
}

void MainWindow::showAnalysis()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    m_change->setEnabled(analysis != nullptr);
    m_settings->setEnabled(analysis != nullptr);
    explainCurrent();
    if (!analysis)
        return;
    const auto report = std::make_shared<const Report>(analysis, ReportSource::of(m_session),
                                                       ReportScope{m_session.options().namespaces});
    for (TreePage *each : m_pages->findChildren<TreePage *>())
        each->setReport(report);
    m_timeline->setReport(*report);
    m_caveat->say(Status::Error, caveatOf(*analysis));

    QStringList parts{Phrase::tr("%n host(s)", nullptr, report->hosts.size()).toString(),
                      Phrase::tr("%n finding(s)", nullptr, report->findings.size()).toString()};
    if (!m_session.options().namespaces.isEmpty())
        parts.append(Tr::tr("showing only %1").arg(m_session.options().namespaces.join(u", "_s)));
    parts << describeBlindSpots(analysis->state);
    if (!analysis->settings.selected)
        parts.append(Tr::tr("no controller found, settings assumed"));
    m_summary->setText(printable(parts.join(u" · "_s)));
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
    for (TreePage *each : m_pages->findChildren<TreePage *>())
        each->setWaitingText(freshness.level == Failed
                                 ? Tr::tr("Nothing could be read. Mend what is named above, and try again.")
                                 : Tr::tr("Loading…"));
}

void MainWindow::showCounts()
{
    for (int index = 0; index < m_pages->count(); ++index) {
        const auto *each = static_cast<TreePage *>(m_pages->widget(index));
        const qsizetype count = each->attentionCount();
        QListWidgetItem *item = m_navigation->item(index);
        item->setText(count > 0 ? u"%1 (%2)"_s.arg(each->spec().title, QString::number(count)) : each->spec().title);
        item->setToolTip(count > 0 ? Phrase::tr("%n row(s) to attend to", nullptr, count).toString() : QString());
        item->setIcon(iconFor(each->worstStatus(), palette()));
    }
}

void MainWindow::applyFilter()
{
    const auto request = requestIn(m_filter->text());
    m_showsTrace = request.has_value();
    // The host that answers may be a wildcard or the default server, and then the tree is not narrowed.
    const QString host = request && m_session.analysis() && m_session.analysis()->host(request->hostName())
                             ? request->hostName()
                             : QString();
    for (TreePage *each : m_pages->findChildren<TreePage *>())
        each->setFilter(request ? host : m_filter->text());
    explainCurrent();
}

void MainWindow::explainCurrent()
{
    const Row *row = currentPage()->currentRow();
    if (m_showsTrace && m_session.analysis())
        m_side->explain(
            explainTrace(m_filter->text().trimmed(), trace(*m_session.analysis(), *requestIn(m_filter->text()))));
    else
        m_side->explain(
            row ? row->explain()
                : Explanation().say(m_session.analysis() ? Tr::tr("Select a row to see why it is so.") : QString()));
}

void MainWindow::follow(const ObjectRef &ref)
{
    const ObjectRef target = ref; // The link goes when the side pane changes.
    TreePage *destination = page(target.kind == Kind::Secret    ? u"secrets"
                                 : target.kind == Kind::Service ? u"endpoints"
                                                                : u"routes");
    m_filter->clear();
    m_navigation->setCurrentRow(m_pages->indexOf(destination));
    destination->select(target);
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
}

} // namespace gatehouse
