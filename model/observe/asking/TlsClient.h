#pragma once

#include "KeyPair.h"

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>

struct ssl_st;

namespace gatehouse {

/// The client's side of TLS, over bytes that somebody else carries. It accepts any certificate, to be judged
/// afterwards.
class TlsClient
{
public:
    enum class State {
        Handshaking,
        Open,
        Closed,
        NameRejected, ///< The alert by which NGINX says that it has no certificate for the host.
        Failed,
    };

    /// With an empty name, none is sent.
    explicit TlsClient(const QString &serverName);

    /// Takes what has come from the server, and returns the plain text in it.
    QByteArray decrypt(const QByteArray &bytes);
    /// Only while it is open.
    void encrypt(const QByteArray &plain);
    /// What is to be sent to the server now.
    QByteArray takeOutput();

    [[nodiscard]] State state() const { return m_state; }
    /// OpenSSL's reason, where it has failed.
    [[nodiscard]] const QString &fault() const { return m_fault; }
    [[nodiscard]] std::optional<Certificate> certificate() const;

private:
    void takeFailure(int result);

    std::shared_ptr<ssl_st> m_ssl;
    State m_state = State::Handshaking;
    QString m_fault;
};

} // namespace gatehouse
