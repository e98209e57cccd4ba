#include "WelcomePage.h"

#include "Banner.h"
#include "SavedConnections.h"
#include "SourceChoosers.h"
#include "Theme.h"
#include "Tokens.h"
#include "Tr.h"
#include "Wording.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace gatehouse {

WelcomePage::WelcomePage(Clusters &clusters, SessionOptions options, QWidget *parent)
    : QWidget(parent), m_clusters(clusters), m_options(std::move(options)), m_contexts(new QTreeWidget(this)),
      m_open(new QPushButton(Tr::tr("Open the context"), this)), m_message(new Banner(Banner::Shape::Wrapping, this))
{
    constexpr int logoSize = 56;
    constexpr int widest = 640;
    setObjectName(u"welcome"_s);
    setWindowTitle(u"Gatehouse"_s);
    m_message->setObjectName(u"welcomeMessage"_s);
    m_contexts->setObjectName(u"contexts"_s);
    m_contexts->setAccessibleName(Tr::tr("Contexts"));
    m_contexts->setHeaderLabels({Tr::tr("Context"), Tr::tr("Server")});
    m_contexts->header()->setDefaultSectionSize(widest / 2);
    m_contexts->setRootIsDecorated(false);
    m_contexts->setTextElideMode(Qt::ElideMiddle);
    m_open->setObjectName(u"welcomeOpen"_s);
    setEmphasis(m_open, Emphasis::Primary);
    connect(m_contexts, &QTreeWidget::itemActivated, this, &WelcomePage::openContext);
    connect(m_open, &QPushButton::clicked, this, [this] { openContext(m_contexts->currentItem()); });

    auto *logo = new QLabel(this);
    logo->setPixmap(QIcon(u":/icons/gatehouse.svg"_s).pixmap(logoSize));
    QLabel *purpose = plainLabel(
        Tr::tr("See what the NGINX Ingress Controller does with your cluster, and preview every change."), this);
    purpose->setWordWrap(true);

    auto *content = new QWidget(this);
    content->setFixedWidth(widest);
    auto *column = new QVBoxLayout(content);
    column->setSpacing(space::medium);
    column->addStretch(2);
    column->addWidget(logo);
    column->addWidget(headingLabel(Tr::tr("Welcome to Gatehouse"), TextStyle::Figure, this));
    column->addWidget(purpose);
    column->addSpacing(space::wide);
    column->addWidget(m_contexts);
    column->addWidget(m_open, 0, Qt::AlignRight);
    column->addWidget(m_message);
    column->addSpacing(space::wide);
    column->addLayout(makeChoices());
    column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(content, 0, Qt::AlignHCenter);
}

QLayout *WelcomePage::makeChoices()
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::wide);
    grid->setColumnStretch(1, 1);
    const auto add = [&](const QString &name, const QString &label, const QString &meaning,
                         const std::function<void()> &action) {
        auto *button = new QPushButton(label, this);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action);
        QLabel *remark = plainLabel(meaning, this);
        remark->setWordWrap(true);
        const int row = grid->count() / 2;
        grid->addWidget(button, row, 0);
        grid->addWidget(remark, row, 1);
        return button;
    };
    m_lab = add(u"startLab"_s, Tr::tr("Start the &lab"),
                Tr::tr("A practice cluster on this machine, with faults to find."), [this] { emit labWanted(); });
    add(u"welcomeFiles"_s, Tr::tr("Open &files…"), Tr::tr("Manifests, or a snapshot."),
        [this] { chooseFiles(m_clusters, m_options, this); });
    add(u"welcomeFolder"_s, Tr::tr("Open a f&older…"), Tr::tr("A repository, a kustomization or a chart."),
        [this] { chooseRepository(m_clusters, m_options, this); });
    add(u"welcomeConnection"_s, Tr::tr("&Add connection…"), Tr::tr("A cluster that is in no kubeconfig."),
        [this] { chooseConnection(m_clusters, m_options, this); });
    return grid;
}

void WelcomePage::openContext(const QTreeWidgetItem *item)
{
    SessionOptions chosen = m_options;
    chosen.cluster.context = item->data(0, Qt::UserRole).toString();
    m_clusters.openSource(chosen, {});
}

void WelcomePage::say(Status status, const QString &text)
{
    m_message->say(status, text);
    m_lab->setEnabled(status != Status::Pending);
}

void WelcomePage::showEvent(QShowEvent *)
{
    const auto entries = allContexts(m_options.preferences, m_options.cluster.kubeconfig);
    m_contexts->clear();
    for (const ContextEntry &entry : entries.value_or(QList<ContextEntry>())) {
        auto *item = new QTreeWidgetItem(m_contexts, {printable(entry.name), printable(entry.server)});
        item->setData(0, Qt::UserRole, entry.name);
        item->setSizeHint(0, {0, fontMetrics().height() + space::wide});
    }
    const bool hasContexts = m_contexts->topLevelItemCount() > 0;
    m_contexts->setVisible(hasContexts);
    m_open->setVisible(hasContexts);
    m_contexts->setCurrentItem(m_contexts->topLevelItem(0));
    setEmphasis(m_lab, hasContexts ? Emphasis::Plain : Emphasis::Primary);
    if (!entries)
        m_message->say(Status::Warning, entries.error().message);
    else
        m_message->say(Status::Note, hasContexts
                                         ? QString()
                                         : Tr::tr("No kubeconfig was found, so there is no cluster to open yet."));
    hasContexts ? m_contexts->setFocus() : m_lab->setFocus();
}

} // namespace gatehouse
