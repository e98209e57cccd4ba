#include "TestKeyring.h"

#include "Suite.h"

#include <QFile>
#include <QProcess>
#include <QProcessEnvironment>
#include <QStandardPaths>
#include <QStringList>
#include <QUuid>

namespace gatehouse::test {
namespace {

QByteArray outputOfTool(const QString &program, const QStringList &arguments)
{
    QProcess tool;
    tool.setProcessChannelMode(QProcess::MergedChannels);
    tool.start(program, arguments);
    tool.waitForFinished();
    return tool.readAll();
}

} // namespace

Result<void> TestKeyring::checkPrograms()
{
    for (const QString program : {"dbus-daemon", "dbus-send", "gnome-keyring-daemon", "secret-tool"}) {
        if (QStandardPaths::findExecutable(program).isEmpty())
            return failure(Error::NotFound, program + " is not on PATH.");
    }
    return {};
}

QString TestKeyring::withoutKeychain()
{
    return "DBUS_SESSION_BUS_ADDRESS=unix:path=" + scratchPath("no-bus");
}

Result<void> TestKeyring::start()
{
    // The bus knows no service files, so it starts nothing by itself.
    const QByteArray address = "unix:path=" + m_folder.filePath("bus").toUtf8();
    const auto configuration =
        m_folder.write("bus.conf", "<busconfig><type>session</type><listen>" + address + R"(</listen>
        <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
        </busconfig>)");
    const auto password = m_folder.write("password", QUuid::createUuid().toByteArray());
    if (!configuration || !password)
        return failure(configuration ? password : configuration);
    m_bus.start("dbus-daemon", {"--nofork", "--config-file=" + *configuration});
    if (!eventually([this] { return QFile::exists(m_folder.filePath("bus")); }))
        return failure(Error::Unreachable, "The bus did not start: " + m_bus.readAllStandardError());
    qputenv("DBUS_SESSION_BUS_ADDRESS", address);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *variable : {"HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(variable, m_folder.path());
    environment.remove("GNOME_KEYRING_CONTROL");
    m_keyring.setProcessEnvironment(environment);
    m_keyring.setStandardInputFile(*password);
    m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
    const auto isUnlocked = [] {
        return outputOfTool("dbus-send",
                            {"--session", "--print-reply", "--dest=org.freedesktop.secrets",
                             "/org/freedesktop/secrets/aliases/default", "org.freedesktop.DBus.Properties.Get",
                             "string:org.freedesktop.Secret.Collection", "string:Locked"})
            .contains("boolean false");
    };
    if (!eventually(isUnlocked))
        return failure(Error::Unreachable, "The keyring did not start: " + m_keyring.readAllStandardError());
    return {};
}

QByteArray TestKeyring::dump() const
{
    return outputOfTool("secret-tool", {"search", "--all", "server", "Gatehouse"});
}

} // namespace gatehouse::test
