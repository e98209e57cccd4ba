#pragma once

#include "Connection.h"
#include "Result.h"

#include <QList>
#include <QNetworkProxy>
#include <QProcessEnvironment>
#include <QSslCertificate>
#include <QSslConfiguration>
#include <QSslError>
#include <QUrl>

#include <memory>

class QNetworkAccessManager;

namespace gatehouse {

/// The TLS and proxy settings for one server and one set of credentials.
struct Channel {
    Connection connection;
    QSslConfiguration tls;
    QNetworkProxy proxy;

    /// Fails where the connection's certificates, key or proxy cannot be used.
    [[nodiscard]] static Result<std::shared_ptr<const Channel>> create(const Connection &connection);
    /// Go trusts every certificate that it is given as an authority, and Qt only a root. True where that is
    /// all that is wrong with the server's chain.
    [[nodiscard]] bool canIgnore(const QList<QSslError> &errors, const QList<QSslCertificate> &chain) const;
    /// A manager reuses connections whatever identity a request names, so no two channels may share one.
    [[nodiscard]] std::shared_ptr<QNetworkAccessManager> newManager() const;
};

/// The proxy that a Go program would take for this server from HTTPS_PROXY, HTTP_PROXY and NO_PROXY. Empty: none.
QUrl proxyFromEnvironment(const QUrl &server, const QProcessEnvironment &environment);

} // namespace gatehouse
