#include "TlsClient.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <array>

namespace gatehouse {
namespace {

QByteArray drained(BIO *memory)
{
    QByteArray bytes(static_cast<qsizetype>(BIO_ctrl_pending(memory)), Qt::Uninitialized);
    BIO_read(memory, bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

SSL_CTX *contextForAnyServer()
{
    static const std::shared_ptr<SSL_CTX> context = [] {
        std::shared_ptr<SSL_CTX> made(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
        SSL_CTX_set_security_level(made.get(), 0);
        SSL_CTX_set_min_proto_version(made.get(), TLS1_VERSION);
        return made;
    }();
    return context.get();
}

} // namespace

TlsClient::TlsClient(const QString &serverName) : m_ssl(SSL_new(contextForAnyServer()), SSL_free)
{
    SSL_set_bio(m_ssl.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_set_connect_state(m_ssl.get());
    if (QByteArray name = serverName.toUtf8(); !name.isEmpty())
        SSL_ctrl(m_ssl.get(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data());
    decrypt({});
}

QByteArray TlsClient::decrypt(const QByteArray &bytes)
{
    ERR_clear_error();
    BIO_write(SSL_get_rbio(m_ssl.get()), bytes.constData(), static_cast<int>(bytes.size()));
    if (m_state == State::Handshaking) {
        if (const int result = SSL_do_handshake(m_ssl.get()); result == 1)
            m_state = State::Open;
        else
            takeFailure(result);
    }
    QByteArray plain;
    std::array<char, 16384> buffer{};
    while (m_state == State::Open) {
        const int size = SSL_read(m_ssl.get(), buffer.data(), static_cast<int>(buffer.size()));
        if (size <= 0) {
            takeFailure(size);
            break;
        }
        plain.append(buffer.data(), size);
    }
    return plain;
}

void TlsClient::takeFailure(int result)
{
    const int kind = SSL_get_error(m_ssl.get(), result);
    if (kind == SSL_ERROR_WANT_READ)
        return;
    const unsigned long error = ERR_peek_last_error();
    m_fault = QString::fromLatin1(ERR_reason_error_string(error));
    if (kind == SSL_ERROR_ZERO_RETURN)
        m_state = State::Closed;
    else
        m_state = ERR_GET_REASON(error) == SSL_R_TLSV1_UNRECOGNIZED_NAME ? State::NameRejected : State::Failed;
    ERR_clear_error();
}

void TlsClient::encrypt(const QByteArray &plain)
{
    SSL_write(m_ssl.get(), plain.constData(), static_cast<int>(plain.size()));
}

QByteArray TlsClient::takeOutput()
{
    return drained(SSL_get_wbio(m_ssl.get()));
}

std::optional<Certificate> TlsClient::certificate() const
{
    X509 *peer = SSL_get0_peer_certificate(m_ssl.get());
    const std::unique_ptr<BIO, decltype(&BIO_free)> pem(BIO_new(BIO_s_mem()), BIO_free);
    if (!peer || PEM_write_bio_X509(pem.get(), peer) != 1)
        return std::nullopt;
    return inspectAuthority(drained(pem.get()));
}

} // namespace gatehouse
