#pragma once

#include <QByteArray>
#include <QStringList>
#include <QUrl>

namespace gatehouse {

/// A token or key. It converts to nothing, so it cannot end up in a message by accident.
class Credential
{
public:
    Credential() = default;
    explicit Credential(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    [[nodiscard]] bool isEmpty() const { return m_bytes.isEmpty(); }
    [[nodiscard]] const QByteArray &reveal() const { return m_bytes; }

private:
    QByteArray m_bytes;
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
    QUrl proxy;

    QByteArray clientCertificates;
    Credential clientKey;
    Credential token;
    QString tokenFile; ///< Read for every request, because others rotate it.
    QString impersonatedUser;
    QString impersonatedGroup;

    /// The server's address, without any password in it.
    [[nodiscard]] QString address() const { return server.toString(QUrl::RemoveUserInfo); }
};

} // namespace gatehouse
