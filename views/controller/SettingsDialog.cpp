#include "SettingsDialog.h"

#include "ButtonBox.h"
#include "Object.h"
#include "Status.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSizePolicy>
#include <QStringList>
#include <QVBoxLayout>

#include <algorithm>
#include <iterator>

namespace gatehouse {

SettingsDialog::SettingsDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session), m_message(new Banner(Banner::Shape::Wrapping, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Controller settings — %1").arg(session.sourceName()));
    resize(720, 600);
    m_message->setObjectName(u"message"_s);
    const ControllerSettings unsaved = resolveSettings(session.analysis()->state, {session.overrides().flags});
    auto *page = new QWidget(this);
    auto *form = new QFormLayout(page);
    for (const SettingSpec &spec : settingSpecs())
        form->addRow(spec.name, makeField(spec, unsaved));
    auto *scroller = new QScrollArea(this);
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);

    QLabel *meaning = plainLabel(
        session.isOffline()
            ? Tr::tr(
                "These tell Gatehouse how the controller runs. An empty field keeps what is shown in grey. They last until the window closes.")
            : Tr::tr(
                "These tell Gatehouse how the controller runs; the controller itself is not changed. An empty field keeps what is shown in grey. They are saved for this context, and commands use them too."),
        this);
    meaning->setWordWrap(true);
    auto *buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addMainButton(QDialogButtonBox::Save);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : std::initializer_list<QWidget *>{meaning, scroller, m_message, buttons})
        layout->addWidget(widget);
}

QComboBox *SettingsDialog::makeField(const SettingSpec &spec, const ControllerSettings &unsaved)
{
    const Setting &otherwise = *std::ranges::find(unsaved.values, spec.name, &Setting::name);
    QStringList choices{QString()};
    if (spec.type == SettingSpec::Type::Bool)
        choices << u"true"_s << u"false"_s;
    else if (spec.type == SettingSpec::Type::Rules)
        choices << u"current"_s << u"legacy"_s << Release::names();
    else if (spec.name == "ingress-class"_L1)
        std::ranges::transform(unsaved.controllers, std::back_inserter(choices), &Controller::ingressClass);

    auto *field = new QComboBox(this);
    field->setObjectName(spec.name);
    field->setEditable(true);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    field->addItems(choices);
    field->setToolTip(spec.help.toString());
    field->setEditText(m_session.overrides().saved.value(spec.name));
    field->lineEdit()->setPlaceholderText(
        u"%1 (%2)"_s.arg(otherwise.value, unsaved.describeOrigin(otherwise).toString()).trimmed());
    field->setEnabled(otherwise.origin != Setting::Origin::Flag);
    m_fields.insert(spec.name, field);
    return field;
}

void SettingsDialog::accept()
{
    StringMap settings = m_session.overrides().saved;
    for (const auto &[name, field] : m_fields.asKeyValueRange()) {
        const QString typed = field->currentText().trimmed();
        settings.remove(name);
        if (typed.isEmpty())
            continue;
        const auto value = findSetting(name)->normalise(typed);
        if (!value) {
            m_message->say(Status::Error, value.error().message);
            field->setFocus();
            return;
        }
        settings.insert(name, *value);
    }
    if (const auto saved = m_session.saveSettings(settings); !saved)
        m_message->say(Status::Error, saved.error().message);
    else
        QDialog::accept();
}

} // namespace gatehouse
