#pragma once

#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "State.h"
#include "Vcluster.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// Whether a vcluster's own syncer would be writing the host's copies.
enum class Syncer { Running, Paused, Absent, NotVisible };

/// The name used in JSON, and the words for people.
QString nameOf(Syncer syncer);
Phrase labelOf(Syncer syncer);

/// A vcluster as the host alone shows it.
struct Tenant {
    Vcluster vcluster; ///< Its version is that of its chart, or else today's.
    QString version;   ///< Empty where the host does not tell.
    Syncer syncer = Syncer::Absent;
    QList<Ptr<Ingress>> ingresses; ///< The host's copies.

    [[nodiscard]] ObjectKey key() const { return {vcluster.hostNamespace, vcluster.name}; }
};

/// Those that have a workload on the host, or an Ingress. By namespace and name. No Secret is looked at.
QList<Tenant> findTenants(const State &state);
/// One of them, or one of which there is no trace.
Tenant tenantAt(const State &state, const ObjectKey &key);

} // namespace gatehouse
