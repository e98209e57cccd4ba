#pragma once

#include "Globals.h"
#include "Host.h"
#include "Route.h"
#include "Shared.h"
#include "SpecNode.h"
#include "Step.h"
#include "Tuning.h"

#include <QList>
#include <QString>

#include <utility>

namespace gatehouse {

/// The settings in force for a server or location of a custom resource: its upstream's own, then the ConfigMap's where
/// those reach it, then the defaults.
class ResourceTuning : public Tuning
{
public:
    struct Parts {
        SpecNode upstream; ///< Absent for a server, and for a location that does not proxy.
        SpecNode proxy;    ///< The action, where it is more than `pass`.
        Option tls;        ///< Set where NGINX speaks TLS to the upstream.
        Option gunzip;

        bool operator==(const Parts &) const = default;
    };

    ResourceTuning(Parts parts, Shared<NginxConfig> config) : m_parts(std::move(parts)), m_config(std::move(config)) {}

    static Shared<Tuning> of(Parts parts, const Shared<NginxConfig> &config);
    static Shared<Tuning> ofExternalAuth(const ExternalAuth &check, const Shared<NginxConfig> &config);

    [[nodiscard]] Option get(Knob knob, const QString &service) const override;
    [[nodiscard]] bool isDefault() const override;
    [[nodiscard]] QList<Field> fields(const ServerBlock &server, const Location &location) const override;
    [[nodiscard]] bool hasSameValuesAs(const Tuning &other) const override;
    [[nodiscard]] bool isEqualTo(const Tuning &other) const override;

private:
    [[nodiscard]] Option ofUpstream(Knob knob) const;
    [[nodiscard]] Option stickyCookie() const;
    [[nodiscard]] bool isOfStream() const { return m_parts.upstream.owner().kind == Kind::TransportServer; }

    Parts m_parts;
    Shared<NginxConfig> m_config;
};

/// Whether NGINX takes neither a backup nor a slow start with this method.
bool isHashOrRandom(const QString &method);

} // namespace gatehouse
