#pragma once

#include <QByteArray>
#include <QJsonValue>
#include <QMap>
#include <QStringList>
#include <QUrl>

#include <optional>
#include <utility>

namespace gatehouse {

/// A token or key. It converts to nothing, so it cannot end up in a message by accident.
class Credential
{
public:
    Credential() = default;
    explicit Credential(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    [[nodiscard]] bool isEmpty() const { return m_bytes.isEmpty(); }
    [[nodiscard]] const QByteArray &reveal() const { return m_bytes; }
    bool operator==(const Credential &) const = default;

private:
    QByteArray m_bytes;
};

/// What a user authenticates with.
struct Credentials {
    QByteArray certificates; ///< PEM, the user's own first.
    Credential key;
    Credential token;
    Credential basic; ///< "name:password".

    bool operator==(const Credentials &) const = default;
};

/// The program that a kubeconfig names under `exec`.
struct ExecPlugin {
    enum class Terminal { Never, IfAvailable, Always };

    QString apiVersion;
    QString command;
    QStringList arguments;
    QMap<QString, QString> environment;
    QString installHint;
    Terminal terminal = Terminal::IfAvailable;
    bool wantsClusterInfo = false;
    QJsonValue clusterConfig;
};

/// One context of a kubeconfig, with the files that it names read in.
struct Connection {
    QString context;
    QString user;
    QString defaultNamespace;

    QUrl server;
    QByteArray authorities; ///< PEM. Empty: those of the system.
    QString tlsServerName;
    bool skipsVerification = false;
    bool compresses = true;
    QUrl proxy;

    Credentials credentials;
    QString tokenFile; ///< Read for every request, because others rotate it.
    std::optional<ExecPlugin> plugin;
    QString impersonatedUser;
    QList<std::pair<QByteArray, QString>> impersonatedTraits; ///< Uid, groups and extras, each under its header.

    /// The server's address, without any password in it.
    [[nodiscard]] QString address() const { return server.toString(QUrl::RemoveUserInfo); }
};

} // namespace gatehouse
