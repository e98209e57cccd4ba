#pragma once

#include "Finding.h"
#include "Health.h"
#include "Host.h"
#include "Object.h"
#include "Route.h"
#include "Step.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// A server of NGINX's `stream` block: a TCP or UDP port, or one name on the port that passes TLS through.
struct StreamServer {
    enum class Protocol { Tcp, Udp, TlsPassthrough };

    ObjectRef owner;
    Protocol protocol = Protocol::Tcp;
    int port = 0;
    ListenAddresses addresses;
    QString host;
    Tls tls; ///< None, too, where the Secret cannot be used: the server then forwards plain TCP.
    Location proxy;
    QList<QStringList> settings; ///< Each is the end of a directive's name after "proxy_", and its arguments.
    Option serverSnippet;
    Option streamSnippet;

    [[nodiscard]] QString fileName() const;
    /// "TCP :5432", "TLS db.example.com:443".
    [[nodiscard]] QString label() const;
    bool operator==(const StreamServer &) const = default;
};

/// The name used in JSON.
QString nameOf(StreamServer::Protocol protocol);

/// A StreamServer, with what stands behind it now.
struct Transport : StreamServer {
    Route route;
    std::optional<Phrase> refusal; ///< Why NGINX would not load it.
    std::optional<ObjectRef> controller;
    Health health;
    QList<Finding> findings;

    bool operator==(const Transport &) const = default;
};

} // namespace gatehouse
