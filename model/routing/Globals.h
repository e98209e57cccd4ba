#pragma once

#include "Object.h"
#include "Option.h"
#include "Shared.h"

#include <QString>

#include <optional>

namespace gatehouse {

/// The keys of the controller's ConfigMap that it takes, bad ones left out.
struct NginxConfig {
    std::optional<ObjectKey> source;
    StringMap values;

    [[nodiscard]] Option get(const QString &key, const QString &fallback = {}) const;
    [[nodiscard]] bool isOn(const QString &key) const { return get(key).isOn(); }
    [[nodiscard]] bool hasCustomTemplate() const;
    bool operator==(const NginxConfig &) const = default;
};

/// What holds for all of one controller's NGINX, with its flags and its release settled.
struct Globals {
    Shared<NginxConfig> config;
    int httpPort = 0; ///< Of the default server, like the next three.
    int httpsPort = 0;
    Option defaultAnswer; ///< The arguments of its `return`.
    Option serverTokens;
    bool answersHealthCheck = false;
    bool hasExactHealthPath = false;
    bool keepsClientsLonger = false; ///< It has the higher defaults for keepalive connections.
    bool isPlus = false;
    bool listensOnIpv6 = false;
    bool adjustsBuffers = false; ///< Sizes that do not fit together are corrected.
    bool hasCustomTemplate = false;
    bool hasCustomResourceTemplate = false; ///< For VirtualServers or TransportServers.
    bool passesTlsThrough = false;
    QString zoneSize;     ///< Of an upstream that sets none. Empty: it has no zone.
    QString plusZoneSize; ///< The same under NGINX Plus.

    bool operator==(const Globals &) const = default;
};

} // namespace gatehouse
