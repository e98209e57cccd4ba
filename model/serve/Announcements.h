#pragma once

#include "Analysis.h"
#include "Ingress.h"
#include "NginxCheck.h"
#include "Object.h"
#include "Result.h"

#include <QDateTime>
#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// What the controller tells the cluster about an Ingress or a custom resource. All of this is pure.
struct Announcement {
    Ptr<Object> source;
    QString reason;
    QString message;
    QString state; ///< For the status of a custom resource.
    /// Differs whenever the controller would tell it again: the source, its file, or a Secret, Policy or setting has
    /// changed.
    size_t fingerprint = 0;

    [[nodiscard]] QJsonObject toEvent(const QDateTime &now) const;
};

/// One for each source that is not ignored. `loadError` is set where NGINX has not taken the configuration.
QList<Announcement> announcementsOf(const Analysis &analysis, const QList<NginxRefusal> &refusals,
                                    const QString &loadError = {});

/// The ConfigMap's `external-status-address`, else the addresses of the Service.
QStringList statusAddresses(const Analysis &analysis, const std::optional<ObjectKey> &externalService);

struct StatusWrite {
    Ptr<Object> source;
    QJsonObject status;

    [[nodiscard]] QJsonObject toPatch() const;
};

/// The sources whose status is not what it should be.
QList<StatusWrite> dueStatusWrites(const Analysis &analysis, const QList<Announcement> &announcements,
                                   const QStringList &addresses);

/// Whether the controller is only a record of settings, as the lab's is, and does not run.
bool hasStandInController(const Analysis &analysis);
/// An error unless it is certain that no real controller writes Events and status for this class.
[[nodiscard]] Result<void> checkClassIsFree(const Analysis &analysis);

} // namespace gatehouse
