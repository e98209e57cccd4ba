#include "Channel.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QFileInfoList>
#include <QHostAddress>
#include <QIODevice>
#include <QNetworkAccessManager>
#include <QScopeGuard>
#include <QSsl>
#include <QSslKey>
#include <QSslSocket>
#include <QStringList>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <tl/expected.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> readClientKey(const Credential &pem)
{
    const std::unique_ptr<BIO, decltype(&BIO_free)> in(
        BIO_new_mem_buf(pem.reveal().constData(), static_cast<int>(pem.reveal().size())), BIO_free);
    const auto noPassword = [](char *, int, int, void *) { return -1; };
    return {PEM_read_bio_PrivateKey(in.get(), nullptr, noPassword, nullptr), EVP_PKEY_free};
}

/// Go's two variables. One replaces the system's bundle and the other its folders, and those hold the same
/// certificates, so the system's are gone only if both are set. Nothing where neither is.
std::optional<QList<QSslCertificate>> authoritiesFromEnvironment()
{
    const QString file = qEnvironmentVariable("SSL_CERT_FILE");
    const QStringList folders = qEnvironmentVariable("SSL_CERT_DIR").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (file.isEmpty() && folders.isEmpty())
        return std::nullopt;
    QFileInfoList files{QFileInfo(file)};
    for (const QString &folder : folders)
        files += QDir(folder).entryInfoList(QDir::Files);
    QList<QSslCertificate> authorities;
    if (file.isEmpty() || folders.isEmpty())
        authorities = QSslConfiguration::systemCaCertificates();
    for (const QFileInfo &each : std::as_const(files)) {
        if (QFile pem(each.filePath()); each.isFile() && pem.open(QIODevice::ReadOnly))
            authorities += QSslCertificate::fromDevice(&pem);
    }
    return authorities;
}

tl::expected<QSslConfiguration, QString> tlsOf(const Connection &connection)
{
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (connection.skipsVerification)
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    if (!connection.authorities.isEmpty()) {
        tls.setCaCertificates(QSslCertificate::fromData(connection.authorities));
        if (tls.caCertificates().isEmpty())
            return tl::unexpected(Tr::tr("its certificate authority is not a PEM certificate"));
    } else if (const auto authorities = authoritiesFromEnvironment()) {
        tls.setCaCertificates(*authorities);
    }
    if (connection.credentials.certificates.isEmpty())
        return tls;
    const auto clearErrors = qScopeGuard(ERR_clear_error);
    tls.setLocalCertificateChain(QSslCertificate::fromData(connection.credentials.certificates));
    auto key = readClientKey(connection.credentials.key);
    if (tls.localCertificate().isNull())
        return tl::unexpected(Tr::tr("its client certificate is not a PEM certificate"));
    if (!key)
        return tl::unexpected(Tr::tr("its client key is not an unencrypted PEM key"));
    if (X509_check_private_key(static_cast<X509 *>(tls.localCertificate().handle()), key.get()) != 1)
        return tl::unexpected(Tr::tr("its client key does not belong to its client certificate"));
    // Qt reads a key only if told its algorithm, and knows no Ed25519, but it takes any that OpenSSL has read.
    tls.setPrivateKey(QSslKey(static_cast<Qt::HANDLE>(key.release()), QSsl::PrivateKey));
    return tls;
}

bool isExemptFromProxy(const QUrl &server, const QString &entry)
{
    const QHostAddress address(server.host());
    if (entry == u'*' || (!address.isNull() && QHostAddress(entry) == address))
        return true;
    if (entry.contains(u'/'))
        return address.isInSubnet(QHostAddress::parseSubnet(entry));
    const bool wantsSubdomain = entry.startsWith(u'.') || entry.startsWith("*."_L1);
    const QUrl named(u"//"_s + (wantsSubdomain ? entry.section(u'.', 1) : entry));
    const int port = server.port(server.scheme() == "https"_L1 ? 443 : 80);
    if (named.host().isEmpty() || named.port(port) != port)
        return false;
    return server.host().endsWith(u'.' + named.host()) || (!wantsSubdomain && server.host() == named.host());
}

tl::expected<QNetworkProxy, QString> proxyOf(const Connection &connection)
{
    const QUrl url = connection.proxy.isEmpty()
                         ? proxyFromEnvironment(connection.server, QProcessEnvironment::systemEnvironment())
                         : connection.proxy;
    if (url.isEmpty())
        return QNetworkProxy(QNetworkProxy::NoProxy);
    const bool isSocks = url.scheme() == "socks5"_L1 || url.scheme() == "socks5h"_L1;
    if (!isSocks && url.scheme() != "http"_L1)
        return tl::unexpected(
            Tr::tr("its proxy %1 is not an http or socks5 address").arg(url.toString(QUrl::RemoveUserInfo)));
    return QNetworkProxy(isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                         static_cast<quint16>(url.port(isSocks ? 1080 : 80)), url.userName(), url.password());
}

} // namespace

QUrl proxyFromEnvironment(const QUrl &server, const QProcessEnvironment &environment)
{
    const auto variable = [&](const QString &name) {
        return environment.value(name).isEmpty() ? environment.value(name.toLower()) : environment.value(name);
    };
    const QString proxy = variable(server.scheme().toUpper() + u"_PROXY"_s);
    const auto exempts = [&](const QString &entry) { return isExemptFromProxy(server, entry.trimmed().toLower()); };
    if (proxy.isEmpty() || server.host() == "localhost"_L1 || QHostAddress(server.host()).isLoopback()
        || std::ranges::any_of(variable(u"NO_PROXY"_s).split(u','), exempts))
        return {};
    return QUrl(proxy.contains("://"_L1) ? proxy : u"http://"_s + proxy);
}

Result<std::shared_ptr<const Channel>> Channel::create(const Connection &connection)
{
    const auto tls = tlsOf(connection);
    const auto proxy = proxyOf(connection);
    if (!tls || !proxy)
        return failure(
            Error::BadInput,
            Tr::tr("The context %1 cannot be used: %2.").arg(connection.context, tls ? proxy.error() : tls.error()));
    return std::make_shared<const Channel>(Channel{connection, *tls, *proxy});
}

bool Channel::canIgnore(const QList<QSslError> &errors, const QList<QSslCertificate> &chain) const
{
    static const QList<QSslError::SslError> aboutTheRoot{
        QSslError::UnableToGetIssuerCertificate, QSslError::UnableToGetLocalIssuerCertificate,
        QSslError::UnableToVerifyFirstCertificate, QSslError::SelfSignedCertificateInChain,
        QSslError::CertificateUntrusted};
    const auto isAboutTheRoot = [](const QSslError &error) { return aboutTheRoot.contains(error.error()); };
    if (chain.isEmpty() || !std::ranges::all_of(errors, isAboutTheRoot))
        return false;
    const auto x509 = [](const QSslCertificate &certificate) { return static_cast<X509 *>(certificate.handle()); };
    const std::unique_ptr<X509_STORE, decltype(&X509_STORE_free)> trusted(X509_STORE_new(), X509_STORE_free);
    for (const QSslCertificate &authority : tls.caCertificates())
        X509_STORE_add_cert(trusted.get(), x509(authority));
    X509_STORE_set_flags(trusted.get(), X509_V_FLAG_PARTIAL_CHAIN);
    X509_STORE_set_purpose(trusted.get(), X509_PURPOSE_SSL_SERVER);
    STACK_OF(X509) *offered = sk_X509_new_null();
    for (const QSslCertificate &certificate : chain)
        sk_X509_push(offered, x509(certificate));
    const std::unique_ptr<X509_STORE_CTX, decltype(&X509_STORE_CTX_free)> check(X509_STORE_CTX_new(),
                                                                                X509_STORE_CTX_free);
    const bool isTrusted = X509_STORE_CTX_init(check.get(), trusted.get(), x509(chain.first()), offered) == 1
                           && X509_verify_cert(check.get()) == 1;
    sk_X509_free(offered);
    ERR_clear_error();
    return isTrusted;
}

std::shared_ptr<QNetworkAccessManager> Channel::newManager() const
{
    auto manager = std::make_shared<QNetworkAccessManager>();
    manager->setProxy(proxy);
    return manager;
}

} // namespace gatehouse
