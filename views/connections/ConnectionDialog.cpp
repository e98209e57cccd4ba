#include "ConnectionDialog.h"

#include "Banner.h"
#include "ButtonBox.h"
#include "FileChooser.h"
#include "Kubeconfig.h"
#include "Manifest.h"
#include "Preferences.h"
#include "SavedConnections.h"
#include "Status.h"

#include <QByteArray>
#include <QByteArrayList>
#include <QFileInfo>
#include <QFormLayout>
#include <QHash>
#include <QLabel>
#include <QLineEdit>
#include <QList>
#include <QPushButton>
#include <QVBoxLayout>

#include <utility>

namespace gatehouse {

ConnectionDialog::ConnectionDialog(SessionOptions options, QWidget *parent)
    : QDialog(parent), m_options(std::move(options)), m_form(new QFormLayout),
      m_message(new Banner(Banner::Shape::Wrapping, this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Add a connection"));
    resize(640, 360);
    m_message->setObjectName(u"message"_s);
    m_form->addRow(Tr::tr("&Name"), addField(u"name"_s, Tr::tr("Name"), Tr::tr("As for --context")));
    m_form->addRow(Tr::tr("&Server"), addField(u"server"_s, Tr::tr("Server"), u"https://example.com:6443"_s));
    addFileField(u"authority"_s, Tr::tr("Certificate authority"),
                 Tr::tr("A PEM file; empty if the system trusts the server"));
    QLineEdit *token = addField(u"token"_s, Tr::tr("Token"), Tr::tr("Not needed with a client certificate and key"));
    token->setEchoMode(QLineEdit::Password);
    m_form->addRow(Tr::tr("&Token"), token);
    addFileField(u"certificate"_s, Tr::tr("Client certificate"), Tr::tr("A PEM file"));
    addFileField(u"key"_s, Tr::tr("Client key"), Tr::tr("A PEM file, which is not needed afterwards"));

    QLabel *meaning = plainLabel(
        Tr::tr("The token or key goes to the system keychain and nowhere else. Your kubeconfig stays as it is."), this);
    meaning->setWordWrap(true);
    auto *buttons = new ButtonBox(QDialogButtonBox::Cancel, this);
    m_add = buttons->addMainButton(Tr::tr("&Add and open"));
    m_add->setObjectName(u"add"_s);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(meaning);
    layout->addLayout(m_form);
    layout->addWidget(m_message);
    layout->addStretch();
    layout->addWidget(buttons);
}

QLineEdit *ConnectionDialog::addField(const QString &name, const QString &label, const QString &hint)
{
    auto *field = new QLineEdit(this);
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPlaceholderText(hint);
    return field;
}

void ConnectionDialog::addFileField(const QString &name, const QString &label, const QString &hint)
{
    m_form->addRow(label, withBrowseButton(addField(name, label, hint), Tr::tr("All files (*)")));
}

QString ConnectionDialog::textOf(const QString &name) const
{
    return findChild<QLineEdit *>(name)->text().trimmed();
}

Result<Connection> ConnectionDialog::entered() const
{
    QHash<QString, QByteArray> contents;
    for (const QString &name : {u"authority"_s, u"certificate"_s, u"key"_s}) {
        // The message about a file that cannot be read would quote a key that was pasted here.
        if (textOf(name).contains("-----"_L1) || textOf(name).startsWith("LS0t"_L1))
            return failure(Error::BadInput, Tr::tr("Give the name of a file, not its content."));
        const auto file =
            textOf(name).isEmpty() ? TextFile() : TextFile::read(QFileInfo(textOf(name)).absoluteFilePath());
        if (!file)
            return failure(file);
        contents.insert(name, file->text);
    }
    return allContexts(m_options.preferences, m_options.cluster.kubeconfig)
        .and_then([&](const QList<ContextEntry> &known) {
            const SavedConnection facts{.name = textOf(u"name"_s),
                                        .server = textOf(u"server"_s),
                                        .authorities = contents.value(u"authority"_s),
                                        .certificates = contents.value(u"certificate"_s)};
            return newConnection(facts, Credential(textOf(u"token"_s).toUtf8()), Credential(contents.value(u"key"_s)),
                                 known);
        });
}

void ConnectionDialog::accept()
{
    const auto connection = entered();
    if (!connection) {
        m_message->say(Status::Error, connection.error().message);
        return;
    }
    if (m_keepsInMemory) {
        conclude(*connection, Tr::tr("Not saved: this connection lasts until you close it."));
        return;
    }
    m_add->setEnabled(false);
    m_message->say(Status::Pending, Tr::tr("Asking the keychain…"));
    saveConnection(m_options.preferences, *connection, this, [this, connection](const Result<void> &saved) {
        m_add->setEnabled(true);
        if (saved) {
            conclude(*connection, {});
            return;
        }
        m_keepsInMemory = true;
        m_add->setText(Tr::tr("&Open without saving"));
        m_message->say(Status::Warning,
                       Tr::tr("%1 Nothing was saved. The connection can be kept in memory until you close it.")
                           .arg(saved.error().message));
    });
}

void ConnectionDialog::conclude(const Connection &connection, const QString &remark)
{
    m_options.cluster.context = connection.context;
    m_options.connection = impersonating(connection, m_options.cluster).value_or(connection);
    QDialog::accept();
    emit added(m_options, remark);
}

} // namespace gatehouse
