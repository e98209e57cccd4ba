#include "ServiceAccount.h"

#include "Manifest.h"
#include "Tr.h"

#include <QDir>
#include <QFileInfo>

namespace gatehouse {

std::optional<Connection> serviceAccountIn(const QString &folder)
{
    const QString host = qEnvironmentVariable("KUBERNETES_SERVICE_HOST");
    const int port = qEnvironmentVariableIntValue("KUBERNETES_SERVICE_PORT");
    const QDir files(folder);
    if (host.isEmpty() || port <= 0 || !QFileInfo(files.filePath(u"token"_s)).isFile())
        return std::nullopt;
    const auto contentOf = [&](const QString &name) {
        return TextFile::read(files.filePath(name)).value_or(TextFile()).text.trimmed();
    };
    Connection connection{.context = u"in-cluster"_s,
                          .user = u"service-account"_s,
                          .defaultNamespace = qEnvironmentVariable("POD_NAMESPACE"),
                          .authorities = contentOf(u"ca.crt"_s),
                          .tokenFile = files.filePath(u"token"_s)};
    connection.server.setScheme(u"https"_s);
    connection.server.setHost(host);
    connection.server.setPort(port);
    if (connection.defaultNamespace.isEmpty())
        connection.defaultNamespace = QString::fromUtf8(contentOf(u"namespace"_s));
    if (connection.defaultNamespace.isEmpty())
        connection.defaultNamespace = u"default"_s;
    return connection;
}

} // namespace gatehouse
