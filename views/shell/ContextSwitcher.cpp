#include "ContextSwitcher.h"

#include "Banner.h"
#include "ButtonBox.h"
#include "Chip.h"
#include "Result.h"
#include "SavedConnections.h"
#include "SourceChoosers.h"
#include "Status.h"
#include "Wording.h"

#include <QApplication>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStringList>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace gatehouse {

ContextSwitcher::ContextSwitcher(Clusters &clusters, const Session &session, QWidget *parent)
    : QDialog(parent), m_clusters(clusters), m_options(session.optionsForAnotherSource()),
      m_search(new QLineEdit(this)), m_list(new QTreeWidget(this)),
      m_message(new Banner(Banner::Shape::Wrapping, this)),
      m_audit(new QCheckBox(Tr::tr("Open it in a&udit mode, read-only"), this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Open a context"));
    resize(960, 420);
    m_search->setObjectName(u"search"_s);
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setPlaceholderText(Tr::tr("Search by name, word, server or user"));
    m_search->installEventFilter(this);
    m_list->setAccessibleName(Tr::tr("Contexts"));
    m_list->setHeaderLabels({Tr::tr("Context"), Tr::tr("Marked"), Tr::tr("Server"), Tr::tr("User")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_message->setObjectName(u"message"_s);

    auto *buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
    m_open = buttons->addMainButton(Tr::tr("&Open"));
    QPushButton *add = buttons->addButton(Tr::tr("&Add connection…"), QDialogButtonBox::ResetRole);
    m_forget = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    m_open->setObjectName(u"open"_s);
    m_audit->setObjectName(u"asAudit"_s);
    m_audit->setChecked(m_options.access == Access::Audit);
    m_audit->setEnabled(!m_audit->isChecked());
    m_forget->setObjectName(u"forget"_s);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_search, m_list, m_audit, m_message, buttons})
        layout->addWidget(widget);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_forget, &QPushButton::clicked, this, &ContextSwitcher::forget);
    connect(add, &QPushButton::clicked, this, [this] {
        reject();
        chooseConnection(m_clusters, m_options, parentWidget());
    });
    connect(m_search, &QLineEdit::textChanged, this, &ContextSwitcher::showMatches);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ContextSwitcher::updateButtons);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    load();
}

void ContextSwitcher::load()
{
    const auto entries = allContexts(m_options.preferences, m_options.cluster.kubeconfig);
    m_list->clear();
    m_entries = entries.value_or(QList<ContextEntry>());
    m_profiles = m_options.preferences.profiles().value_or(QMap<QString, ContextProfile>());
    if (!entries)
        m_message->say(Status::Error, entries.error().message);
    else if (m_entries.isEmpty())
        m_message->say(Status::Note, Tr::tr("No kubeconfig has a context, and no connection has been added."));
    showMatches();
    for (int column = 0; column + 1 < m_list->columnCount(); ++column) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, std::min(m_list->columnWidth(column) + 12, width() * 2 / 5));
    }
}

void ContextSwitcher::showMatches()
{
    m_list->clear();
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < m_entries.size(); ++at) {
        const ContextEntry &entry = m_entries[at];
        const ContextProfile profile = m_profiles.value(entry.name);
        const QString marks =
            profile.alwaysAudit ? (profile.word + u' ' + Tr::tr("(always audit)")).trimmed() : profile.word;
        const QStringList cells{printable(entry.name), printable(marks), printable(entry.server),
                                printable(entry.user)};
        const auto isFound = [&](const QString &word) { return cells.join(u' ').contains(word, Qt::CaseInsensitive); };
        if (!std::ranges::all_of(words, isFound))
            continue;
        auto *item = new QTreeWidgetItem(m_list, cells);
        item->setData(0, Qt::UserRole, at);
        if (!profile.word.isEmpty())
            item->setData(1, Qt::DecorationRole, colourFor(colourRoleOf(profile)));
        if (!m_list->currentItem() || entry.name == m_search->text().trimmed())
            m_list->setCurrentItem(item);
    }
    updateButtons();
}

const ContextEntry *ContextSwitcher::chosen() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    return item ? &m_entries[item->data(0, Qt::UserRole).toInt()] : nullptr;
}

void ContextSwitcher::updateButtons()
{
    if (std::exchange(m_isAboutToForget, false))
        m_message->say(Status::Note, {});
    m_open->setEnabled(chosen() != nullptr);
    m_forget->setEnabled(chosen() && chosen()->isSaved);
    m_forget->setText(Tr::tr("&Forget…"));
    m_forget->setToolTip(
        Tr::tr("Only a connection that was added here can be forgotten. Gatehouse never writes a kubeconfig."));
}

void ContextSwitcher::forget()
{
    const QString name = chosen()->name;
    if (!std::exchange(m_isAboutToForget, true)) {
        m_message->say(Status::Warning,
                       Tr::tr("This permanently removes %1 and its secret from the keychain.").arg(name));
        m_forget->setText(Tr::tr("&Forget it"));
        return;
    }
    m_forget->setEnabled(false);
    forgetConnection(m_options.preferences, name, this, [this, name](const Result<void> &outcome) {
        load();
        m_message->say(outcome ? Status::Ok : Status::Error,
                       outcome ? Tr::tr("Forgot %1 and its secret.").arg(name) : outcome.error().message);
    });
}

void ContextSwitcher::accept()
{
    if (!chosen())
        return;
    m_options.cluster.context = chosen()->name;
    if (m_audit->isChecked())
        m_options.access = Access::Audit;
    QDialog::accept();
    m_clusters.openSource(m_options, {});
}

bool ContextSwitcher::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    return watched == m_search && (key == Qt::Key_Up || key == Qt::Key_Down) ? QApplication::sendEvent(m_list, event)
                                                                             : QDialog::eventFilter(watched, event);
}

} // namespace gatehouse
