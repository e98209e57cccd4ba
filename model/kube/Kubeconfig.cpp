#include "Kubeconfig.h"

#include "Manifest.h"
#include "ServiceAccount.h"
#include "YamlNode.h"
#include "YamlReader.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QUrl>

#include <tl/expected.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace gatehouse {
namespace {

/// A named cluster, user or context, and the file that defines it.
struct Entry {
    std::shared_ptr<const TextFile> file;
    YamlNode::Child node;

    [[nodiscard]] bool has(QByteArrayView key) const
    {
        return node.value && node.value->find(key) && !node.value->find(key)->value->isNull();
    }
    [[nodiscard]] QString text(QByteArrayView key) const
    {
        return has(key) ? QString::fromUtf8(node.value->find(key)->value->text) : QString();
    }
    [[nodiscard]] Entry child(QByteArrayView key) const
    {
        return {file, has(key) ? *node.value->find(key) : YamlNode::Child{{}, node.line}};
    }
    [[nodiscard]] tl::unexpected<Error> errorAt(QByteArrayView key, const QString &problem) const
    {
        return file->errorAt(child(key).node.line, problem);
    }

    [[nodiscard]] QList<Entry> items() const
    {
        if (!node.value)
            return {};
        QList<Entry> entries;
        for (const YamlNode::Child &item : node.value->children)
            entries.append({file, item});
        return entries;
    }

    [[nodiscard]] QStringList texts() const
    {
        QStringList all;
        for (const Entry &item : items())
            all.append(QString::fromUtf8(item.node.value->text));
        return all;
    }

    [[nodiscard]] QString path(QByteArrayView key) const
    {
        return has(key) && !text(key).isEmpty() ? QFileInfo(file->name).dir().absoluteFilePath(text(key)) : QString();
    }

    /// The value of `KEY-data`, or else the content of the file at `KEY`.
    [[nodiscard]] Result<QByteArray> material(const QByteArray &key) const
    {
        const QByteArray dataKey = key + "-data";
        if (const QString encoded = text(dataKey).simplified().remove(u' '); !encoded.isEmpty()) {
            const auto decoded =
                QByteArray::fromBase64Encoding(encoded.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
            if (!decoded)
                return errorAt(dataKey, Tr::tr("%1 is not base64").arg(QString::fromLatin1(dataKey)));
            return *decoded;
        }
        if (path(key).isEmpty())
            return QByteArray();
        QFile source(path(key));
        if (!source.open(QIODevice::ReadOnly))
            return errorAt(key, Tr::tr("cannot read %1: %2").arg(source.fileName(), source.errorString()));
        constexpr qint64 largest = qint64(8) << 20;
        QByteArray content = source.read(largest + 1);
        content.squeeze();
        if (content.size() > largest)
            return errorAt(key,
                           Tr::tr("%1 is larger than %2 MiB").arg(source.fileName(), QString::number(largest >> 20)));
        return content;
    }
};

struct MergedConfig {
    QStringList files;
    QString currentContext;
    QMap<QString, Entry> clusters;
    QMap<QString, Entry> users;
    QMap<QString, Entry> contexts;
};

/// The first file to define a name wins.
void addEntries(QMap<QString, Entry> &entries, const Entry &root, const QByteArray &singular)
{
    for (const Entry &item : root.child(singular + 's').items()) {
        if (!entries.contains(item.text("name")))
            entries.insert(item.text("name"), item.child(singular));
    }
}

QStringList kubeconfigPaths(const QString &chosenFile)
{
    if (!chosenFile.isEmpty())
        return {chosenFile};
    const QStringList listed = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (!listed.isEmpty())
        return listed;
    return {QDir::home().filePath(u".kube/config"_s)};
}

Result<MergedConfig> mergeFiles(const QString &chosenFile)
{
    const QStringList paths = kubeconfigPaths(chosenFile);
    MergedConfig config;
    for (const QString &path : paths) {
        if (chosenFile.isEmpty() && !QFile::exists(path))
            continue;
        const auto file = TextFile::read(path);
        if (!file)
            return failure(file);
        const auto tree = readYaml(file->text);
        if (!tree)
            return file->errorAt(tree.error().line, tree.error().problem);
        if (tree->value->type != YamlNode::Type::Map && !tree->value->isNull())
            return file->errorAt(tree->line, Tr::tr("this is not a kubeconfig"));
        const Entry root{std::make_shared<const TextFile>(*file), *tree};
        config.files.append(path);
        if (config.currentContext.isEmpty())
            config.currentContext = root.text("current-context");
        addEntries(config.clusters, root, "cluster");
        addEntries(config.users, root, "user");
        addEntries(config.contexts, root, "context");
    }
    if (config.files.isEmpty()) {
        return failure(
            Error::NotFound,
            Tr::tr(
                "There is no kubeconfig at %1; name one with --kubeconfig, read files with --from, or try \"gatehouse lab\".")
                .arg(paths.join(u", "_s)));
    }
    return config;
}

Result<void> readCluster(const Entry &cluster, Connection &connection)
{
    const QString server = cluster.text("server");
    connection.server = QUrl(server.contains("://"_L1) ? server : u"https://"_s + server, QUrl::StrictMode);
    if (connection.server.host().isEmpty()
        || (connection.server.scheme() != "https"_L1 && connection.server.scheme() != "http"_L1))
        return cluster.errorAt("server", Tr::tr("the server must be an address such as https://example.com:6443"));
    connection.tlsServerName = cluster.text("tls-server-name");
    connection.skipsVerification = cluster.text("insecure-skip-tls-verify") == "true"_L1;
    connection.compresses = cluster.text("disable-compression") != "true"_L1;
    connection.proxy = QUrl(cluster.text("proxy-url"));
    static const QStringList proxySchemes{u"http"_s, u"socks5"_s, u"socks5h"_s};
    if (!cluster.text("proxy-url").isEmpty() && !proxySchemes.contains(connection.proxy.scheme()))
        return cluster.errorAt("proxy-url", Tr::tr("the proxy must be an http or socks5 address"));
    return cluster.material("certificate-authority").map([&](const QByteArray &pem) { connection.authorities = pem; });
}

std::optional<ExecPlugin::Terminal> terminalFor(const QString &interactiveMode)
{
    if (interactiveMode.isEmpty() || interactiveMode == "IfAvailable"_L1)
        return ExecPlugin::Terminal::IfAvailable;
    if (interactiveMode == "Never"_L1)
        return ExecPlugin::Terminal::Never;
    if (interactiveMode == "Always"_L1)
        return ExecPlugin::Terminal::Always;
    return std::nullopt;
}

Result<void> readPlugin(const Entry &exec, const Entry &cluster, Connection &connection)
{
    static const QStringList versions{u"client.authentication.k8s.io/v1"_s, u"client.authentication.k8s.io/v1beta1"_s};
    const auto terminal = terminalFor(exec.text("interactiveMode"));
    if (exec.text("command").isEmpty())
        return exec.errorAt("command", Tr::tr("a plugin needs a command"));
    if (!versions.contains(exec.text("apiVersion")))
        return exec.errorAt("apiVersion",
                            Tr::tr("a plugin's apiVersion must be %1 or %2").arg(versions[0], versions[1]));
    if (!terminal)
        return exec.errorAt("interactiveMode", Tr::tr("interactiveMode must be Never, IfAvailable or Always"));
    ExecPlugin plugin{.apiVersion = exec.text("apiVersion"),
                      .command = exec.text("command").contains(u'/') ? exec.path("command") : exec.text("command"),
                      .arguments = exec.child("args").texts(),
                      .installHint = exec.text("installHint"),
                      .terminal = *terminal,
                      .wantsClusterInfo = exec.text("provideClusterInfo") == "true"_L1};
    for (const Entry &variable : exec.child("env").items())
        plugin.environment.insert(variable.text("name"), variable.text("value"));
    for (const Entry &extension : cluster.child("extensions").items()) {
        if (extension.text("name") == "client.authentication.k8s.io/exec"_L1 && extension.has("extension"))
            plugin.clusterConfig = QJsonDocument::fromJson(extension.child("extension").node.value->toJson()).object();
    }
    connection.plugin = plugin;
    return {};
}

void readImpersonation(const Entry &user, Connection &connection)
{
    connection.impersonatedUser = user.text("as");
    if (!user.text("as-uid").isEmpty())
        connection.impersonatedTraits.append({"Impersonate-Uid", user.text("as-uid")});
    for (const QString &group : user.child("as-groups").texts())
        connection.impersonatedTraits.append({"Impersonate-Group", group});
    for (const Entry &extra : user.child("as-user-extra").items()) {
        for (const QString &value : extra.texts())
            connection.impersonatedTraits.append({"Impersonate-Extra-" + extra.node.key.toPercentEncoding(), value});
    }
}

Result<void> readUser(const Entry &user, const Entry &cluster, Connection &connection)
{
    const auto certificates = user.material("client-certificate");
    if (!certificates)
        return failure(certificates);
    const auto key = user.material("client-key");
    if (!key)
        return failure(key);
    Credentials &credentials = connection.credentials;
    credentials = {.certificates = *certificates,
                   .key = Credential(*key),
                   .token = Credential(user.text("token").trimmed().toUtf8())};
    if (!user.text("username").isEmpty())
        credentials.basic = Credential((user.text("username") + u':' + user.text("password")).toUtf8());
    connection.tokenFile = user.path("tokenFile");
    if (!connection.tokenFile.isEmpty() && credentials.token.isEmpty() && !QFileInfo(connection.tokenFile).isReadable())
        return user.errorAt("tokenFile", Tr::tr("cannot read %1").arg(connection.tokenFile));
    readImpersonation(user, connection);

    if (credentials != Credentials() || !connection.tokenFile.isEmpty())
        return {};
    if (user.has("exec"))
        return readPlugin(user.child("exec"), cluster, connection);
    // We never refresh this token, because that means writing the kubeconfig. Any kubectl call refreshes it.
    credentials.token = Credential(user.child("auth-provider").child("config").text("id-token").toUtf8());
    if (user.has("auth-provider") && credentials.token.isEmpty())
        return user.errorAt(
            "auth-provider",
            Tr::tr("the auth-provider of the user %1 holds no id-token; run kubectl once, or use an exec plugin")
                .arg(connection.user));
    return {};
}

bool wantsServiceAccount(const Result<MergedConfig> &config, const QString &chosen, const QString &accountContext)
{
    if (!config)
        return config.error().code == Error::NotFound && (chosen.isEmpty() || chosen == accountContext);
    if (chosen.isEmpty())
        return config->currentContext.isEmpty();
    return chosen == accountContext && !config->contexts.contains(chosen);
}

} // namespace

Result<Connection> readConnection(const KubeconfigChoice &choice)
{
    const auto config = mergeFiles(choice.kubeconfig);
    const auto account = serviceAccountIn(choice.serviceAccountFolder);
    if (account && wantsServiceAccount(config, choice.context, account->context))
        return impersonating(*account, choice);
    if (!config)
        return failure(config);
    Connection connection{choice.context.isEmpty() ? config->currentContext : choice.context};
    const QString files = config->files.join(u", "_s);
    const QString known =
        config->contexts.isEmpty() ? Tr::tr("it has none") : QStringList(config->contexts.keys()).join(u", "_s);
    if (connection.context.isEmpty())
        return failure(Error::NotFound,
                       Tr::tr("%1 has no current context; choose one with --context (%2).").arg(files, known));
    if (!config->contexts.contains(connection.context))
        return failure(
            Error::BadInput,
            Tr::tr("%1 has no context \"%2\"; choose one with --context (%3).").arg(files, connection.context, known));

    const Entry context = config->contexts[connection.context];
    connection.user = context.text("user");
    connection.defaultNamespace = context.text("namespace");
    // kubectl takes the pod's namespace even where the context leads to another cluster.
    if (connection.defaultNamespace.isEmpty())
        connection.defaultNamespace = account ? account->defaultNamespace : u"default"_s;
    if (!config->clusters.contains(context.text("cluster")))
        return context.errorAt("cluster", Tr::tr("there is no cluster \"%1\"").arg(context.text("cluster")));
    if (!connection.user.isEmpty() && !config->users.contains(connection.user))
        return context.errorAt("user", Tr::tr("there is no user \"%1\"").arg(connection.user));
    const Entry cluster = config->clusters[context.text("cluster")];
    return readCluster(cluster, connection)
        .and_then([&] { return readUser(config->users.value(connection.user, {context.file}), cluster, connection); })
        .and_then([&] { return impersonating(connection, choice); });
}

Result<QList<ContextEntry>> readContexts(const QString &kubeconfig)
{
    return mergeFiles(kubeconfig).map([](const MergedConfig &config) {
        QList<ContextEntry> entries;
        for (const auto &[name, context] : config.contexts.asKeyValueRange()) {
            const QUrl server(config.clusters.value(context.text("cluster")).text("server"));
            entries.append({.name = name,
                            .server = server.toString(QUrl::RemoveUserInfo),
                            .user = context.text("user"),
                            .isCurrent = name == config.currentContext});
        }
        return entries;
    });
}

Result<Connection> impersonating(Connection connection, const KubeconfigChoice &choice)
{
    const auto replace = [&](const QByteArray &header, const QStringList &values) {
        if (!values.isEmpty())
            connection.impersonatedTraits.removeIf([&](const auto &trait) { return trait.first == header; });
        for (const QString &value : values)
            connection.impersonatedTraits.append({header, value});
    };
    if (!choice.as.isEmpty())
        connection.impersonatedUser = choice.as;
    replace("Impersonate-Group", choice.asGroups);
    replace("Impersonate-Uid", choice.asUid.isEmpty() ? QStringList() : QStringList{choice.asUid});
    if (connection.impersonatedUser.isEmpty() && !connection.impersonatedTraits.isEmpty())
        return failure(Error::BadInput, Tr::tr("To impersonate a group or a uid, name a user too, with --as."));
    return connection;
}

} // namespace gatehouse
