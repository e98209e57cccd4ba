#include "VclusterBar.h"

#include "Banner.h"
#include "CodeEditor.h"
#include "Drift.h"
#include "Kubeconfig.h"
#include "Masking.h"
#include "ObjectDiff.h"
#include "Report.h"
#include "SavedConnections.h"
#include "Status.h"
#include "TreePage.h"
#include "VclusterRows.h"
#include "Wording.h"
#include "YamlWriter.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QJsonObject>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

void showIngressIn(QPlainTextEdit *view, const QJsonObject &ingress)
{
    QJsonObject shown = masked(contentOf(ingress));
    shown.insert("status"_L1, ingress["status"_L1]);
    const QString text = ingress.isEmpty() ? QString() : printable(toYaml(shown));
    if (text == view->toPlainText())
        return;
    const int place = view->verticalScrollBar()->value();
    view->setPlainText(text);
    view->verticalScrollBar()->setValue(place);
}

} // namespace

VclusterBar::VclusterBar(const Session &session, TreePage *page)
    : QWidget(page), m_session(session), m_page(page), m_pairings(new Pairings(session, this)),
      m_label(plainLabel({}, this)), m_contexts(new QComboBox(this)),
      m_message(new Banner(Banner::Shape::OneLine, this))
{
    m_contexts->setObjectName(u"pairing"_s);
    m_contexts->setAccessibleName(Tr::tr("The context of the selected vcluster"));
    m_contexts->view()->setAccessibleName(m_contexts->accessibleName());
    m_contexts->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{m_label, m_contexts, m_message})
        row->addWidget(widget);
    row->addStretch();
    page->addBelowTree(makeSideBySide());

    const auto remakeRows = [this] {
        m_page->setRowMaker(
            [pairings = m_pairings->all()](const Report &report) { return pairedVclusterRows(report, pairings); });
    };
    connect(m_pairings, &Pairings::changed, this, remakeRows);
    connect(m_contexts, &QComboBox::activated, this, [this] {
        if (const auto vcluster = selectedVcluster()) {
            const auto paired = m_pairings->pair(*vcluster, m_contexts->currentData().toString());
            m_message->say(Status::Error, paired ? QString() : paired.error().message);
        }
    });
    connect(page, &TreePage::rowChosen, this, &VclusterBar::listContexts);
    connect(page, &TreePage::rowChosen, this, &VclusterBar::showSelection);
    connect(page, &TreePage::presented, this, &VclusterBar::showSelection);
    remakeRows();
    showSelection();
}

QWidget *VclusterBar::makeSideBySide()
{
    m_sideBySide = new QWidget(m_page);
    auto *grid = new QGridLayout(m_sideBySide);
    grid->setContentsMargins({});
    const std::array titles{Tr::tr("In the virtual cluster"), Tr::tr("On the host")};
    for (const int side : {0, 1}) {
        m_sides[side] = codeEditor(side == 0 ? u"inside"_s : u"onHost"_s, m_sideBySide);
        m_sides[side]->setReadOnly(true);
        highlightYaml(m_sides[side]);
        m_sides[side]->setAccessibleName(titles[side]);
        m_sides[side]->setPlaceholderText(Tr::tr("There is none."));
        m_sides[side]->setMinimumHeight(fontMetrics().height() * 16);
        grid->addWidget(plainLabel(titles[side], m_sideBySide), 0, side);
        grid->addWidget(m_sides[side], 1, side);
    }
    return m_sideBySide;
}

std::optional<ObjectKey> VclusterBar::selectedVcluster() const
{
    const QStringList path = m_page->currentPath();
    return path.isEmpty() ? std::nullopt : std::optional(ObjectKey::parse(path.first()));
}

// Only contexts that the user has set up are offered. A vcluster's own admin kubeconfig is never looked for.
void VclusterBar::listContexts()
{
    const auto contexts = allContexts(m_session.options().preferences, m_session.options().cluster.kubeconfig);
    m_contexts->clear();
    m_contexts->addItem(Tr::tr("no context"), QString());
    for (const ContextEntry &context : contexts.value_or(QList<ContextEntry>())) {
        if (context.name != m_session.connection().context)
            m_contexts->addItem(printable(context.name), context.name);
    }
}

void VclusterBar::showSelection()
{
    const auto vcluster = selectedVcluster();
    const Pairing pairing = m_pairings->all().value(vcluster.value_or(ObjectKey()));
    if (m_session.isOffline())
        m_label->setText(Tr::tr("Pairing a vcluster with a context needs a live host."));
    else if (vcluster)
        m_label->setText(printable(Tr::tr("Pair %1 with").arg(vcluster->name)));
    else
        m_label->setText(Tr::tr("Select a vcluster to pair it with a context."));
    m_contexts->setEnabled(vcluster && !m_session.isOffline());
    if (m_contexts->findData(pairing.context) < 0)
        m_contexts->addItem(pairing.context.isEmpty() ? Tr::tr("no context") : printable(pairing.context),
                            pairing.context);
    m_contexts->setCurrentIndex(m_contexts->findData(pairing.context));

    const QList<IngressPair> pairs = pairing.pairs && *pairing.pairs ? **pairing.pairs : QList<IngressPair>();
    const auto pair =
        std::ranges::find(pairs, ObjectKey::parse(m_page->currentPath().value(1)), &IngressPair::virtualKey);
    m_sideBySide->setVisible(pair != pairs.end());
    if (pair != pairs.end()) {
        showIngressIn(m_sides[0], pair->virtualIngress);
        showIngressIn(m_sides[1], pair->hostIngress);
    }
}

} // namespace gatehouse
