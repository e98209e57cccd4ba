#pragma once

#include "Backend.h"
#include "Object.h"
#include "Option.h"
#include "Pod.h"

#include <QByteArrayList>
#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

// The steps that only Policies become. Of each kind, a location's take the place of its server's.

struct AllowDeny {
    bool allows = true; ///< These clients and no others. Otherwise all others.
    QStringList ranges;
    Option origin;

    bool operator==(const AllowDeny &) const = default;
};

/// The values of these headers and arguments, joined, must be one of the keys.
struct ApiKey {
    ObjectKey secret;
    QStringList headers;
    QStringList arguments;
    std::optional<QByteArrayList> digests; ///< Nothing where the keys are not known.
    Option origin;

    bool operator==(const ApiKey &) const = default;
};

/// A Service decides. It is asked through the server's helper location for this URI.
struct ExternalAuth {
    BackendKey backend;
    bool isResolved = true; ///< Otherwise the controller looks for its endpoints in the wrong namespace.
    bool usesTls = false;
    bool signInKeepsItsStatus = false; ///< Otherwise its page comes as 401.
    QString uri;
    QString signInUri;
    QString signInPrefix; ///< The open location that leads to the Service, where there is a sign-in.
    Option snippet;
    Option origin;

    [[nodiscard]] QString location() const { return QStringLiteral("/_external_auth") + uri; }
    bool operator==(const ExternalAuth &) const = default;
};

struct ClientCertificate {
    ObjectKey authority;
    QString mode; ///< As ssl_verify_client takes it.
    qint64 depth = 1;
    Option origin;

    [[nodiscard]] bool isRequired() const { return mode == u"on"; }
    bool operator==(const ClientCertificate &) const = default;
};

/// CORS. A location that proxies answers every OPTIONS itself, before anybody's access is checked.
struct Preflight {
    QStringList origins;
    QList<HttpHeader> headers; ///< But for the one that names the origin.
    Option origin;

    bool operator==(const Preflight &) const = default;
};

struct Cache {
    QString zone;
    QString zoneSize;
    QList<QStringList> settings; ///< Each is the end of a directive's name after "proxy_", and its arguments.
    Option origin;

    bool operator==(const Cache &) const = default;
};

/// How NGINX speaks TLS to an upstream that asks for TLS.
struct UpstreamCertificate {
    std::optional<ObjectKey> identity;
    std::optional<ObjectKey> authority;
    QList<QStringList> settings; ///< Each is the end of a directive's name after "proxy_ssl_", and its arguments.
    Option origin;

    bool operator==(const UpstreamCertificate &) const = default;
};

} // namespace gatehouse
