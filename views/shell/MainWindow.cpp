#include "MainWindow.h"

#include "Appearance.h"
#include "Chip.h"
#include "ClusterPane.h"
#include "LabProcess.h"
#include "SavedConnections.h"
#include "SidebarList.h"
#include "Theme.h"
#include "Tr.h"
#include "WelcomePage.h"

#include <QCloseEvent>
#include <QStackedLayout>

namespace gatehouse {

SessionOptions forWindow(SessionOptions options)
{
    options.showsRememberedNamespaces = true;
    options.followsFiles = true;
    options.tuning.asksIdentity = true;
    return options;
}

MainWindow::MainWindow(const SessionOptions &options)
    : m_inherited(withoutSource(options)), m_stack(new QStackedLayout(this)),
      m_welcome(new WelcomePage(*this, m_inherited, this))
{
    applyTheme(Appearance().value(u"theme"_s).toString());
    setWindowIcon(QIcon(u":/icons/gatehouse.svg"_s));
    const QJsonValue saved = Appearance().value(u"window"_s);
    resize(std::max(saved["width"_L1].toInt(1280), 640), std::max(saved["height"_L1].toInt(720), 400));
    m_stack->addWidget(m_welcome);
    connect(m_welcome, &WelcomePage::labWanted, this, &MainWindow::startLab);
    turnTo(m_welcome);
}

// The sessions are children too, and must outlive their panes.
MainWindow::~MainWindow()
{
    qDeleteAll(std::exchange(m_panes, {}));
}

ClusterPane &MainWindow::addSource(const SessionOptions &options, const QString &remark)
{
    auto *session = new Session(options, this);
    auto *pane = new ClusterPane(*this, *session, remark, this);
    m_panes.append(pane);
    m_stack->addWidget(pane);
    connect(pane, &ClusterPane::healthChanged, this, &MainWindow::listPanes);
    connect(pane, &ClusterPane::closingWanted, this, [this, pane] { closePane(pane); });
    connect(pane, &ClusterPane::turnWanted, this, &MainWindow::turnBy);
    connect(pane, &QWidget::windowTitleChanged, this,
            [this] { setWindowTitle(m_stack->currentWidget()->windowTitle()); });
    connect(
        pane->clusterList(), &QListWidget::currentRowChanged, this,
        [this, pane](int row) {
            const bool hadFocus = pane->clusterList()->hasFocus();
            turnTo(m_panes.value(row, pane));
            if (hadFocus)
                m_panes.value(row, pane)->clusterList()->setFocus();
        },
        Qt::QueuedConnection);
    turnTo(pane);
    session->start();
    return *pane;
}

void MainWindow::addPinnedContexts()
{
    QWidget *shown = m_stack->currentWidget();
    const auto profiles = m_inherited.preferences.profiles().value_or(QMap<QString, ContextProfile>());
    const auto entries =
        allContexts(m_inherited.preferences, m_inherited.cluster.kubeconfig).value_or(QList<ContextEntry>());
    for (const ContextEntry &entry : entries) {
        SessionOptions options = m_inherited;
        options.cluster.context = entry.name;
        if (profiles.value(entry.name).isPinned && !paneOn(options))
            addSource(forWindow(options));
    }
    turnTo(shown == m_welcome && !m_panes.isEmpty() ? m_panes.first() : shown);
}

ClusterPane *MainWindow::paneOn(const SessionOptions &options) const
{
    const auto found = std::ranges::find_if(m_panes, [&options](const ClusterPane *pane) {
        const SessionOptions &own = pane->session().options();
        // Who asks for audit mode must not get a pane that can write.
        if (own.files.paths != options.files.paths || (options.access == Access::Audit && own.access != Access::Audit))
            return false;
        return !own.files.paths.isEmpty()
               || (own.cluster.context == options.cluster.context
                   && own.cluster.kubeconfig == options.cluster.kubeconfig);
    });
    return found == m_panes.end() ? nullptr : *found;
}

void MainWindow::openSource(const SessionOptions &options, const QString &remark)
{
    if (ClusterPane *open = paneOn(options))
        turnTo(open);
    else
        addSource(forWindow(options), remark);
}

QList<const Session *> MainWindow::sessions() const
{
    QList<const Session *> all;
    for (const ClusterPane *pane : m_panes)
        all.append(&pane->session());
    return all;
}

void MainWindow::turnTo(QWidget *page)
{
    const bool isAnother = page != m_stack->currentWidget();
    m_stack->setCurrentWidget(page);
    setWindowTitle(page->windowTitle());
    listPanes();
    if (auto *pane = qobject_cast<ClusterPane *>(page); pane && isAnother)
        pane->focusPage();
}

void MainWindow::turnBy(int steps)
{
    const qsizetype now = m_panes.indexOf(m_stack->currentWidget());
    turnTo(m_panes.at((now + steps + m_panes.size()) % m_panes.size()));
}

void MainWindow::closePane(ClusterPane *pane)
{
    if (!pane->finish())
        return;
    m_panes.removeOne(pane);
    pane->disconnect(this);
    pane->clusterList()->disconnect(this);
    m_stack->removeWidget(pane);
    connect(pane, &QObject::destroyed, &pane->session(), &QObject::deleteLater);
    pane->deleteLater();
    turnTo(m_panes.isEmpty() ? static_cast<QWidget *>(m_welcome) : m_panes.last());
}

// Only the list that is on show is kept up to date.
void MainWindow::listPanes()
{
    constexpr int mostRows = 6;
    auto *shown = qobject_cast<ClusterPane *>(m_stack->currentWidget());
    if (!shown)
        return;
    SidebarList *list = shown->clusterList();
    const QSignalBlocker quiet(list);
    while (list->count() > m_panes.size())
        delete list->takeItem(list->count() - 1);
    for (int row = 0; row < m_panes.size(); ++row)
        list->setEntry(row, m_panes.at(row)->health());
    list->setCurrentRow(static_cast<int>(m_panes.indexOf(shown)));
    list->setFixedHeight(std::min(list->count(), mostRows) * list->rowHeight() + 2);
}

void MainWindow::startLab()
{
    m_welcome->say(Status::Pending, Tr::tr("Starting the lab. This takes about half a minute…"));
    auto *lab = new LabProcess(this);
    lab->start([this, lab](const Result<QString> &kubeconfig) {
        m_welcome->say(Status::Error, kubeconfig ? QString() : kubeconfig.error().message);
        if (!kubeconfig) {
            lab->deleteLater();
            return;
        }
        const SessionOptions options{
            .cluster = {*kubeconfig}, .access = m_inherited.access, .preferences = m_inherited.preferences};
        lab->setParent(&addSource(forWindow(options), labRemark(*kubeconfig)).session());
    });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // The layout that is saved last, and so remembered, is the one on show.
    QList<ClusterPane *> panes = m_panes;
    std::stable_partition(panes.begin(), panes.end(), [](const ClusterPane *pane) { return !pane->isVisible(); });
    for (ClusterPane *pane : std::as_const(panes)) {
        if (!pane->finish())
            event->ignore();
    }
}

} // namespace gatehouse
