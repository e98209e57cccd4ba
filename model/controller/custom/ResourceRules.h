#pragma once

#include "CheckedResource.h"
#include "Host.h"
#include "Object.h"
#include "Reader.h"
#include "SourceTables.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

// The rules for custom resources, in the order that they apply. Each gives nothing for a row that should not exist.

std::optional<CheckedResource> checkResource(const ObjectRef &ref, Reader &read);
/// Of one that holds its host.
std::optional<VirtualHost> translateVirtualServer(const ObjectKey &key, Reader &read);
/// Of one that holds its host or its listener.
std::optional<TranslatedStream> translateTransportServer(const ObjectKey &key, Reader &read);
std::optional<LocationGroup> locationsOfResource(const GroupId &id, Reader &read);
std::optional<TranslatedServer> serverOfResource(const ServerId &id, Reader &read);

/// The listeners that the controller has.
struct KnownListeners {
    Phrase hiddenBecause;
    Phrase absentBecause; ///< Set where there is no GlobalConfiguration.
    QList<DeclaredListener> all;

    /// Null where there is none.
    [[nodiscard]] const DeclaredListener *named(const QString &name) const;
};
KnownListeners listenersOfController(Reader &read);

std::optional<ObjectRef> holderOf(const QString &host, Reader &read);
/// Why a valid TransportServer has no listener. Nothing where it has one, or where that cannot be seen.
std::optional<Finding> lossOfListener(const CustomResource &server, Reader &read);

} // namespace gatehouse
