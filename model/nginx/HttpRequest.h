#pragma once

#include "Phrase.h"
#include "Result.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

#include <tl/expected.hpp>

namespace gatehouse {

/// A request without a body as it goes over the wire: nothing in it has been tidied up.
struct HttpRequest {
    bool isTls = false;
    int port = 80;
    QString serverName;                   ///< The URL's host, which is what TLS is asked for.
    QByteArray target;                    ///< Path and query.
    QMap<QByteArray, QByteArray> headers; ///< By name in lower case. It always has "host".
    QByteArray method = "GET";
    QString client; ///< The address that it comes from. Empty: not known.

    /// Takes "http://" for granted. Each header is "Name: value".
    [[nodiscard]] static Result<HttpRequest> fromUrl(const QString &url, const QStringList &headerLines = {});

    /// The same with that method and client, where they are given.
    [[nodiscard]] Result<HttpRequest> sentAs(const QString &methodName, const QString &address) const;

    [[nodiscard]] QByteArray scheme() const { return isTls ? "https" : "http"; }
    [[nodiscard]] QByteArray path() const
    {
        return target.left(target.indexOf('?') < 0 ? target.size() : target.indexOf('?'));
    }
    [[nodiscard]] QByteArray query() const { return target.mid(path().size() + 1); }
    /// NGINX's $host: the Host header in lower case, without its port and one final dot.
    [[nodiscard]] QString hostName() const;
    /// NGINX's $uri: decoded once, with slashes merged and dot segments resolved. Or why the answer is 400.
    [[nodiscard]] tl::expected<QByteArray, Phrase> uri() const;
};

enum class UriPart { Path, Argument };

/// Percent-encodes what NGINX does.
QByteArray escapeUri(const QByteArray &text, UriPart part = UriPart::Path);

} // namespace gatehouse
