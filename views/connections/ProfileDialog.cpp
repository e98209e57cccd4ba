#include "ProfileDialog.h"

#include "Banner.h"
#include "ButtonBox.h"
#include "Chip.h"
#include "CommandText.h"
#include "ContextStrip.h"
#include "Report.h"
#include "Status.h"
#include "Text.h"
#include "Tr.h"
#include "WidgetNames.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHash>
#include <QLabel>
#include <QLineEdit>
#include <QStringList>
#include <QVBoxLayout>

#include <algorithm>

namespace gatehouse {

ProfileDialog::ProfileDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session),
      m_namespaces(new QLineEdit(session.profile().namespaces.join(u", "_s), this)),
      m_word(new QLineEdit(session.profile().word, this)), m_colour(new QComboBox(this)),
      m_audit(new QCheckBox(Tr::tr("&Always audit: never write to this context, from a window or a command"), this)),
      m_message(new Banner(Banner::Shape::Wrapping, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("This context — %1").arg(session.sourceName()));
    resize(620, 300);
    nameWidgets({{m_namespaces, u"namespaces"}, {m_word, u"word"}, {m_audit, u"alwaysAudit"}, {m_message, u"message"}});
    m_namespaces->setPlaceholderText(Tr::tr("Separated by commas; empty for all"));
    m_word->setPlaceholderText(Tr::tr("For example PRODUCTION; shown in every confirmation"));
    m_word->setMaxLength(24);
    const QHash<QString, QString> labels{{u"red"_s, Tr::tr("Red")},
                                         {u"amber"_s, Tr::tr("Amber")},
                                         {u"green"_s, Tr::tr("Green")},
                                         {u"blue"_s, Tr::tr("Blue")},
                                         {u"grey"_s, Tr::tr("Grey")}};
    for (const QString &colour : ContextProfile::colours()) {
        m_colour->addItem(labels.value(colour), colour);
        m_colour->setItemData(m_colour->count() - 1, colourFor(colourRoleOf({.colour = colour})), Qt::DecorationRole);
    }
    m_colour->setCurrentIndex(std::max(m_colour->findData(session.profile().colour), 0));
    m_audit->setChecked(session.profile().alwaysAudit);
    m_audit->setEnabled(!session.profile().alwaysAudit);

    auto *where = new ContextStrip(session, this);
    const QString command = commandText(u"context set %1 --always-audit off"_s.arg(shellWord(session.sourceName())),
                                        {.kubeconfig = session.options().cluster.kubeconfig});
    QLabel *oneWay = plainLabel(Tr::tr("This can only be turned off on the command line:") + u'\n' + command, this);
    oneWay->setTextInteractionFlags(Qt::TextSelectableByMouse);
    oneWay->setWordWrap(true);
    auto *buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addMainButton(QDialogButtonBox::Save);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("&Namespaces shown"), m_namespaces);
    form->addRow(Tr::tr("&Word"), m_word);
    form->addRow(Tr::tr("Word c&olour"), m_colour);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(where);
    layout->addLayout(form);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_audit, oneWay, m_message})
        layout->addWidget(widget);
    layout->addStretch();
    layout->addWidget(buttons);
}

void ProfileDialog::accept()
{
    const ContextProfile profile{.namespaces = m_namespaces->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts),
                                 .word = m_word->text().trimmed(),
                                 .colour = m_colour->currentData().toString(),
                                 .alwaysAudit = m_audit->isChecked(),
                                 .isPinned = m_session.profile().isPinned};
    if (const auto saved = m_session.saveProfile(profile); !saved)
        m_message->say(Status::Error, saved.error().message);
    else
        QDialog::accept();
}

} // namespace gatehouse
