#include "DetailPane.h"

#include "Analysis.h"
#include "Banner.h"
#include "CodeEditor.h"
#include "ConfigView.h"
#include "CopyActions.h"
#include "Directive.h"
#include "Host.h"
#include "Render.h"
#include "Result.h"
#include "Route.h"
#include "SidePane.h"
#include "Theme.h"
#include "Together.h"
#include "Transport.h"
#include "Wording.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSizePolicy>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace gatehouse {

DetailPane::DetailPane(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_tabs(new QTabWidget(this)), m_why(new SidePane(this)),
      m_yaml(codeEditor(u"objectYaml"_s, this)), m_nginx(new ConfigView(this)), m_primary(new QPushButton(this)),
      m_others(new QMenu(this)), m_more(menuButton(Tr::tr("More"), m_others, this))
{
    m_tabs->setObjectName(u"details"_s);
    m_why->setObjectName(u"why"_s);
    m_nginx->setObjectName(u"nginx"_s);
    m_yaml->setReadOnly(true);
    m_yaml->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    highlightYaml(m_yaml);
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(Tr::tr("Details"));
    for (const auto &[page, title] :
         {std::pair<QWidget *, QString>(m_why, Tr::tr("Why")), {m_yaml, u"YAML"_s}, {m_nginx, u"NGINX"_s}}) {
        page->setAccessibleName(title);
        m_tabs->addTab(page, title);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::medium);
    column->addWidget(m_tabs, 1);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_primary, 1);
    buttons->addWidget(m_more);
    column->addLayout(buttons);
    m_primary->setObjectName(u"primary"_s);
    m_primary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_primary->setAccessibleName(Tr::tr("Main action"));
    setEmphasis(m_primary, Emphasis::Primary);
    offer({});

    connect(m_primary, &QPushButton::clicked, this, [this] { m_offered.first()->trigger(); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &DetailPane::fillTab);
    connect(m_why, &SidePane::linkFollowed, this, &DetailPane::linkFollowed);
    connect(m_nginx, &ConfigView::originChosen, this, &DetailPane::showOrigin);
}

void DetailPane::explain(const Explanation &selection)
{
    if (selection.title != m_selection.title)
        m_origin.reset();
    m_selection = selection;
    m_why->explain(selection);
    fillTab();
}

void DetailPane::offer(const Offer &offer)
{
    QList<QAction *> actions = offer.likely + offer.unlikely;
    actions.removeIf([](const QAction *action) { return !action->isEnabled(); });
    const bool hasPrimary = std::ranges::any_of(offer.likely, &QAction::isEnabled);
    const QList<QAction *> others = actions.mid(hasPrimary ? 1 : 0);
    m_primary->setVisible(hasPrimary);
    m_more->setHidden(others.isEmpty());
    if (hasPrimary) {
        m_primary->setText(withoutMnemonic(actions.first()->text()));
        m_primary->setAccessibleName(m_primary->text());
    }
    if (std::ranges::equal(std::exchange(m_offered, actions), actions))
        return;
    m_others->clear();
    m_others->addActions(others);
}

void DetailPane::fillTab()
{
    if (m_tabs->currentWidget() == m_yaml)
        showYaml();
    else
        m_origin.reset();
    if (m_tabs->currentWidget() == m_nginx)
        showConfiguration();
}

void DetailPane::showYaml()
{
    const std::optional<ObjectRef> ref = m_origin ? m_origin : m_selection.object;
    const Ptr<Object> known = ref && m_session.analysis() ? m_session.analysis()->state.find(*ref) : nullptr;
    const QString identity =
        ref ? ref->toString() + u' ' + (known ? known->resourceVersion : QString()) + m_originKey : u"-"_s;
    const QString previous = std::exchange(m_shownYaml, identity);
    if (previous == identity)
        return;
    m_reading = std::make_unique<QObject>();
    if (!ref || !previous.startsWith(ref->toString() + u' '))
        m_yaml->setPlainText(u"# "_s + (ref ? Tr::tr("Loading…") : Tr::tr("This row is not one object.")));
    if (!ref)
        return;
    readMaskedYaml(m_session, *ref, m_reading.get(), [this](const Result<QString> &text) {
        const int place = m_yaml->verticalScrollBar()->value();
        m_yaml->setPlainText(printable(text ? *text : u"# "_s + text.error().message));
        m_yaml->verticalScrollBar()->setValue(place);
        if (m_origin)
            m_yaml->find(m_originKey + u':');
    });
}

void DetailPane::showConfiguration()
{
    const Ptr<Analysis> analysis = m_session.analysis();
    if (analysis && m_selection.object && m_selection.object->kind == Kind::TransportServer) {
        const Analysis &taker = takerOf(*analysis, *m_selection.object);
        if (const Transport *transport = taker.transport(m_selection.object->key)) {
            m_nginx->showLines(m_selection.title, renderPart(taker, *transport), {});
            return;
        }
    }
    const Host *host = analysis ? m_selection.hostIn(*analysis) : nullptr;
    const Route *route = host && m_selection.route ? host->route(*m_selection.route) : nullptr;
    // The host's other blocks are other teams'.
    const bool isOfAnother = host && !route && m_selection.object && isSourceKind(m_selection.object->kind)
                             && m_selection.object != host->owner;
    if (isOfAnother)
        m_nginx->showLines(m_selection.title, {},
                           Tr::tr("Select one of its paths that is served, or the host, to see that configuration."));
    else
        m_nginx->showLines(m_selection.title,
                           host ? renderPart(analysisOf(*analysis, *host), *host, route) : QList<ConfigLine>(),
                           Tr::tr("Select a host or a path that is served to see its configuration."));
}

void DetailPane::showOrigin(const ObjectRef &object, const QString &key)
{
    m_origin = object;
    m_originKey = key;
    m_tabs->setCurrentWidget(m_yaml);
}

} // namespace gatehouse
