#pragma once

#include "Drift.h"
#include "Object.h"
#include "Report.h"
#include "Tenants.h"
#include "Vcluster.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QList>
#include <QString>

namespace gatehouse {

struct HostCopy {
    ObjectRef ref;
    Origin origin;
};

/// The Ingresses, Services and Secrets of a report that come from a vcluster.
QList<HostCopy> hostCopiesIn(const Report &report);
/// Adds the field "origin" if the object has one.
void addOrigin(QJsonObject &json, const Object *object);
QJsonArray originsJson(const Report &report);

/// "2 Ingresses have drifted".
QString driftSummary(const QList<IngressPair> &pairs);
QString driftText(const Vcluster &vcluster, Syncer syncer, const QList<IngressPair> &pairs);
/// Scripts rely on this shape, as on those of Json.h.
QJsonObject driftJson(const Vcluster &vcluster, Syncer syncer, const QList<IngressPair> &pairs);

} // namespace gatehouse
