#include "CompareDialog.h"

#include "Banner.h"
#include "ButtonBox.h"
#include "CodeEditor.h"
#include "Explanation.h"
#include "FileChooser.h"
#include "PreviewSections.h"
#include "Result.h"
#include "RouteTable.h"
#include "SavedConnections.h"
#include "SidePane.h"
#include "Status.h"
#include "Wording.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

#include <optional>

namespace gatehouse {

QString snapshotFilters()
{
    return Tr::tr("Snapshots and manifests (*.json *.yaml *.yml);;All files (*)");
}

CompareDialog::CompareDialog(const Session &session, const QList<const Session *> &open, QWidget *parent)
    : QDialog(parent), m_session(session), m_old(new QLineEdit(this)), m_new(new QLineEdit(this)),
      m_domains(new QLineEdit(this)), m_effect(new SidePane(this)), m_diff(codeEditor(u"diff"_s, this)),
      m_message(new Banner(Banner::Shape::Wrapping, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Compare"));
    for (const Session *other : open) {
        if (other != &session && !other->isOffline())
            m_open.insert(u"context:"_s + other->sourceName(), other->optionsForSameSource());
    }
    m_old->setText(m_open.isEmpty() ? QString() : m_open.firstKey());
    m_domains->setObjectName(u"domains"_s);
    m_domains->setAccessibleName(Tr::tr("Domains"));
    m_domains->setPlaceholderText(Tr::tr("Optional, as OLD=NEW: staging.example.com=example.com"));
    resize(1080, 640);
    m_old->setObjectName(u"old"_s);
    m_old->setAccessibleName(Tr::tr("The old state"));
    m_old->setPlaceholderText(Tr::tr("context:NAME, a snapshot, or a file or folder of manifests"));
    m_new->setObjectName(u"new"_s);
    m_new->setAccessibleName(Tr::tr("The new state"));
    m_new->setPlaceholderText(Tr::tr("Empty: %1 as it is now").arg(printable(session.sourceName())));
    m_effect->setObjectName(u"effect"_s);
    m_effect->setAccessibleName(Tr::tr("Effect on traffic"));
    m_diff->setAccessibleName(Tr::tr("Diff"));
    m_diff->setReadOnly(true);
    highlightDiff(m_diff);
    m_message->setObjectName(u"message"_s);

    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Old"), withChoices(m_old));
    form->addRow(Tr::tr("New"), withChoices(m_new));
    form->addRow(Tr::tr("Domains"), m_domains);
    auto *halves = new QSplitter(this);
    halves->addWidget(m_effect);
    halves->addWidget(m_diff);
    halves->setSizes({560, 500});
    auto *buttons = new ButtonBox(QDialogButtonBox::Close, this);
    QPushButton *go = buttons->addMainButton(Tr::tr("C&ompare"), QDialogButtonBox::ActionRole);
    go->setObjectName(u"go"_s);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(halves, 1);
    layout->addWidget(m_message);
    layout->addWidget(buttons);

    connect(go, &QPushButton::clicked, this, &CompareDialog::compare);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QLineEdit *field : {m_old, m_new, m_domains})
        connect(field, &QLineEdit::textChanged, this, &CompareDialog::clear);
    clear();
}

SessionOptions CompareDialog::sourceNamedIn(const QLineEdit &field) const
{
    if (field.text().isEmpty())
        return m_session.optionsForSameSource();
    const QString name = field.text().trimmed();
    if (m_open.contains(name))
        return m_open.value(name);
    return sideNamed(name == u'-' ? QFileInfo(name).absoluteFilePath() : name, m_session.optionsForAnotherSource());
}

QLayout *CompareDialog::withChoices(QLineEdit *field)
{
    const SessionOptions &options = m_session.options();
    QStringList names = m_open.keys();
    for (const ContextEntry &entry :
         allContexts(options.preferences, options.cluster.kubeconfig).value_or(QList<ContextEntry>()))
        names.append(u"context:"_s + entry.name);
    names.removeDuplicates();
    auto *menu = new QMenu(this);
    for (const QString &name : std::as_const(names))
        menu->addAction(printable(name.section(u':', 1)).replace(u'&', "&&"_L1), field,
                        [field, name] { field->setText(name); });
    QPushButton *clusters = menuButton(Tr::tr("Cluster"), menu, this);
    clusters->setEnabled(!names.isEmpty());
    QLayout *row = withBrowseButton(field, snapshotFilters());
    row->addWidget(clusters);
    return row;
}

void CompareDialog::clear()
{
    m_pending = std::make_unique<QObject>();
    m_effect->explain(
        Explanation().say(Tr::tr("Compare shows the effect on traffic here, and the objects beside it.")));
    m_diff->clear();
    m_message->say(Status::Note, {});
}

void CompareDialog::compare()
{
    clear();
    if (m_old->text().isEmpty() || sourceNamedIn(*m_new).files.paths.contains(u"-"_s)) {
        m_message->say(Status::Error, m_old->text().isEmpty()
                                          ? Tr::tr("Name the old state.")
                                          : Tr::tr("Standard input cannot be read twice; name the new state."));
        return;
    }
    const auto domains = DomainMap::parse({m_domains->text()});
    if (!domains) {
        m_message->say(Status::Error, domains.error().message);
        return;
    }
    m_message->say(Status::Pending, Tr::tr("Reading both…"));
    compareSources(sourceNamedIn(*m_old), sourceNamedIn(*m_new), *domains, m_pending.get(),
                   [this](const Result<Comparison> &outcome) {
                       outcome ? present(*outcome) : m_message->say(Status::Error, outcome.error().message);
                   });
}

void CompareDialog::present(const Comparison &comparison)
{
    Explanation effect = explanationOf(comparison.difference);
    if (judgementOf(comparison.difference) == Judgement::Harmless && comparison.difference.impact.isEmpty()
        && comparison.difference.objects.isEmpty())
        effect.paragraphs.first() = {Tr::tr("No differences"), {}, Status::Ok};
    m_effect->explain(effect);
    m_diff->setPlainText(printable(diffText(comparison.difference)));
    m_message->say(Status::Note, comparison.describeSources().join(u'\n'));
}

} // namespace gatehouse
