#include "Kubeconfig.h"

#include "Manifest.h"
#include "YamlReader.h"

#include <QDir>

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
        QList<Entry> entries;
        for (const YamlNode::Child &item : node.value ? node.value->children : std::vector<YamlNode::Child>())
            entries.append({file, item});
        return entries;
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
            return decoded ? Result<QByteArray>(*decoded)
                           : errorAt(dataKey, Tr::tr("%1 is not base64").arg(QString::fromLatin1(dataKey)));
        }
        if (path(key).isEmpty())
            return QByteArray();
        QFile source(path(key));
        if (!source.open(QIODevice::ReadOnly))
            return errorAt(key, Tr::tr("cannot read %1: %2").arg(source.fileName(), source.errorString()));
        return source.readAll();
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

Result<MergedConfig> mergeFiles(const QString &chosenFile)
{
    QStringList paths = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (paths.isEmpty())
        paths = {QDir::home().filePath(u".kube/config"_s)};
    MergedConfig config;
    for (const QString &path : chosenFile.isEmpty() ? paths : QStringList{chosenFile}) {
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
    connection.proxy = QUrl(cluster.text("proxy-url"));
    if (!cluster.text("proxy-url").isEmpty() && connection.proxy.scheme() != "http"_L1
        && connection.proxy.scheme() != "socks5"_L1)
        return cluster.errorAt("proxy-url", Tr::tr("the proxy must be an http or socks5 address"));
    return cluster.material("certificate-authority").map([&](const QByteArray &pem) { connection.authorities = pem; });
}

Result<void> readUser(const Entry &user, Connection &connection)
{
    const auto certificates = user.material("client-certificate");
    const auto key = user.material("client-key");
    if (!certificates || !key)
        return failure(certificates ? key : certificates);
    connection.clientCertificates = *certificates;
    connection.clientKey = Credential(*key);
    connection.token = Credential(user.text("token").trimmed().toUtf8());
    connection.tokenFile = user.path("tokenFile");
    if (!connection.tokenFile.isEmpty() && connection.token.isEmpty() && !QFileInfo(connection.tokenFile).isReadable())
        return user.errorAt("tokenFile", Tr::tr("cannot read %1").arg(connection.tokenFile));
    connection.impersonatedUser = user.text("as");
    // Qt cannot repeat a header, and acting with only some of the groups would be acting as somebody else.
    const QList<Entry> groups = user.child("as-groups").items();
    if (groups.size() > 1)
        return user.errorAt("as-groups", Tr::tr("Gatehouse can impersonate only one group"));
    if (!groups.isEmpty())
        connection.impersonatedGroup = QString::fromUtf8(groups.first().node.value->text);

    const bool hasOwn = !certificates->isEmpty() || !connection.token.isEmpty() || !connection.tokenFile.isEmpty();
    for (const QByteArrayView plugin : {"exec", "auth-provider"}) {
        if (!hasOwn && user.has(plugin))
            return user.errorAt(
                plugin,
                Tr::tr(
                    "the user %1 logs in through a plugin, which Gatehouse cannot run; use a token, a tokenFile or a client certificate")
                    .arg(connection.user));
    }
    return {};
}

} // namespace

Result<Connection> readConnection(const KubeconfigChoice &choice)
{
    const auto config = mergeFiles(choice.kubeconfig);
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
    connection.defaultNamespace = context.text("namespace").isEmpty() ? u"default"_s : context.text("namespace");
    if (!config->clusters.contains(context.text("cluster")))
        return context.errorAt("cluster", Tr::tr("there is no cluster \"%1\"").arg(context.text("cluster")));
    if (!connection.user.isEmpty() && !config->users.contains(connection.user))
        return context.errorAt("user", Tr::tr("there is no user \"%1\"").arg(connection.user));
    const Result<void> done = readCluster(config->clusters[context.text("cluster")], connection).and_then([&] {
        return readUser(config->users.value(connection.user, {context.file}), connection);
    });
    if (!done)
        return failure(done);
    if (!choice.as.isEmpty())
        connection.impersonatedUser = choice.as;
    return connection;
}

} // namespace gatehouse
