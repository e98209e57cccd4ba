#include "ExecPlugin.h"

#include "Console.h"

#include <QByteArray>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QProcessEnvironment>
#include <QStandardPaths>
#include <QStringList>

#include <tl/expected.hpp>

#include <utility>

namespace gatehouse {
namespace {

constexpr qint64 longestLoginMs = qint64(5) * 60 * 1000;
constexpr qsizetype longestPluginAnswer = qsizetype(1) << 20;
constexpr qsizetype longestPluginErrorOutput = 8000;

/// Where installers put such programs. A desktop launcher's PATH has few of these.
QStringList usualPluginFolders()
{
    QStringList folders = u".local/bin bin .krew/bin go/bin google-cloud-sdk/bin .asdf/shims .local/share/mise/shims "
                          ".nix-profile/bin"_s.split(u' ');
    for (QString &folder : folders)
        folder = QDir::home().filePath(folder);
    return folders << u"/usr/local/bin"_s << u"/snap/bin"_s << u"/home/linuxbrew/.linuxbrew/bin"_s;
}

/// The PATH that the user has in a terminal.
QStringList foldersOfLoginShell()
{
    QProcess shell;
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.setStandardErrorFile(QProcess::nullDevice());
    shell.setChildProcessModifier([] { setsid(); }); // An interactive shell would take our terminal.
    shell.start(qEnvironmentVariable("SHELL", u"/bin/sh"_s),
                {u"-l"_s, u"-i"_s, u"-c"_s, u"echo; exec printenv PATH"_s});
    if (!shell.waitForFinished(5000)) {
        shell.kill();
        shell.waitForFinished();
    }
    return QString::fromLocal8Bit(shell.readAllStandardOutput()).trimmed().section(u'\n', -1).split(u':');
}

QString findPlugin(const QString &command, QStringList &folders)
{
    const auto search = [&] {
        folders.removeIf([](const QString &folder) { return !folder.startsWith(u'/'); });
        folders.removeDuplicates();
        return QStandardPaths::findExecutable(command, folders);
    };
    folders = qEnvironmentVariable("PATH").split(u':') + usualPluginFolders();
    if (search().isEmpty() && !command.contains(u'/'))
        folders += foldersOfLoginShell();
    return search();
}

QString execInfoOf(const Connection &connection, bool isInteractive)
{
    QJsonObject spec{{u"interactive"_s, isInteractive}};
    if (connection.plugin->wantsClusterInfo) {
        QJsonObject cluster{{u"server"_s, connection.server.toString()},
                            {u"config"_s, connection.plugin->clusterConfig}};
        const auto add = [&](const QString &name, const QString &value) {
            if (!value.isEmpty())
                cluster[name] = value;
        };
        add(u"tls-server-name"_s, connection.tlsServerName);
        add(u"certificate-authority-data"_s, QString::fromLatin1(connection.authorities.toBase64()));
        add(u"proxy-url"_s, connection.proxy.toString());
        if (connection.skipsVerification)
            cluster["insecure-skip-tls-verify"_L1] = true;
        spec["cluster"_L1] = cluster;
    }
    const QJsonObject info{
        {u"apiVersion"_s, connection.plugin->apiVersion}, {u"kind"_s, u"ExecCredential"_s}, {u"spec"_s, spec}};
    return QString::fromUtf8(QJsonDocument(info).toJson(QJsonDocument::Compact));
}

tl::expected<IssuedCredentials, QString> readPluginAnswer(const ExecPlugin &plugin, const QByteArray &output)
{
    const QJsonDocument answer = QJsonDocument::fromJson(output);
    if (answer["kind"_L1] != "ExecCredential"_L1 || answer["apiVersion"_L1] != plugin.apiVersion)
        return tl::unexpected(Tr::tr("it did not print an ExecCredential of %1").arg(plugin.apiVersion));
    const auto field = [&](QLatin1StringView name) { return answer["status"_L1][name].toString(); };
    const Credentials credentials{.certificates = field("clientCertificateData"_L1).toUtf8(),
                                  .key = Credential(field("clientKeyData"_L1).toUtf8()),
                                  .token = Credential(field("token"_L1).trimmed().toUtf8())};
    if (credentials.certificates.isEmpty() != credentials.key.isEmpty() || credentials == Credentials())
        return tl::unexpected(Tr::tr("its answer holds neither a token nor a certificate with its key"));
    return IssuedCredentials{credentials, QDateTime::fromString(field("expirationTimestamp"_L1), Qt::ISODate)};
}

/// Waits for the plugin to end. Returns why it had to be killed, or an empty string.
QString followPlugin(QProcess &process, QByteArray &errorOutput, const std::atomic<bool> &isCancelled,
                     const std::function<void(const QString &)> &progressed)
{
    QElapsedTimer age;
    age.start();
    qsizetype reportedSize = -1;
    while (process.state() != QProcess::NotRunning) {
        const bool hasEnded = process.waitForFinished(50);
        errorOutput = (errorOutput + process.readAllStandardError()).left(longestPluginErrorOutput);
        if (!hasEnded && age.elapsed() > 1000 && errorOutput.size() != reportedSize) {
            reportedSize = errorOutput.size();
            progressed(QString::fromLocal8Bit(errorOutput));
        }
        const bool isTooLong = process.bytesAvailable() > longestPluginAnswer;
        if (isCancelled || isTooLong || age.elapsed() > longestLoginMs) {
            process.kill();
            process.waitForFinished();
            return isTooLong ? Tr::tr("it printed more than 1 MiB") : Tr::tr("it did not end within five minutes");
        }
    }
    return {};
}

} // namespace

Result<IssuedCredentials> runPlugin(const Connection &connection, const std::atomic<bool> &isCancelled,
                                    const std::function<void(const QString &)> &progressed)
{
    const ExecPlugin &plugin = *connection.plugin;
    const auto failed = [&](const QString &problem, const QString &more = {}) {
        const QString sentence =
            Tr::tr("The user \"%1\" cannot log in through %2: %3.").arg(connection.user, plugin.command, problem);
        return failure(Error::Unauthorized, (sentence + u'\n' + more.trimmed()).trimmed());
    };
    QStringList folders;
    const QString program = findPlugin(plugin.command, folders);
    if (program.isEmpty())
        return failed(Tr::tr("that program is not installed, or not on PATH"), plugin.installHint);
    // A job in the background has a terminal that it may not read.
    const bool isInteractive = plugin.terminal != ExecPlugin::Terminal::Never && isInForeground();
    if (plugin.terminal == ExecPlugin::Terminal::Always && !isInteractive)
        return failed(Tr::tr("it needs a terminal; start Gatehouse from one"));

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"PATH"_s, folders.join(u':'));
    for (const auto &[name, value] : plugin.environment.asKeyValueRange())
        environment.insert(name, value);
    environment.insert(u"KUBERNETES_EXEC_INFO"_s, execInfoOf(connection, isInteractive));
    QProcess process;
    process.setProcessEnvironment(environment);
    if (isInteractive)
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, plugin.arguments);
    if (!process.waitForStarted())
        return failed(Tr::tr("it cannot be started"), process.errorString());

    QByteArray errorOutput;
    const QString killedBecause = followPlugin(process, errorOutput, isCancelled, progressed);
    const QString details = QString::fromLocal8Bit(errorOutput);
    if (!killedBecause.isEmpty())
        return failed(killedBecause, details);
    if (process.exitStatus() == QProcess::CrashExit)
        return failed(Tr::tr("it crashed"), details);
    if (process.exitCode() != 0)
        return failed(Tr::tr("it ended with status %1").arg(process.exitCode()), details);
    const auto issued = readPluginAnswer(plugin, process.readAllStandardOutput());
    if (!issued)
        return failed(issued.error(), details);
    return *issued;
}

} // namespace gatehouse
