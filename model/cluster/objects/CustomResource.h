#pragma once

#include "Object.h"

#include <QJsonObject>
#include <QString>
#include <QStringList>

namespace gatehouse {

/// A VirtualServer, VirtualServerRoute, TransportServer, Policy or GlobalConfiguration. Which fields its spec may have
/// depends on the controller's release, so the controller's rules read that and the decoder does not.
struct CustomResource : Object {
    QJsonObject spec;
    QString className;
    QString host;
    bool isAlpha = false;   ///< Its apiVersion is v1alpha1.
    bool isOutline = false; ///< It comes from a snapshot that kept only a few of its fields.
    LastChange lastChange;

    // From its status.
    QString state;
    QString reason;
    QString referencedBy;
    QStringList addresses;

    /// After a reload that failed the state is Invalid too, but the controller has taken the object.
    [[nodiscard]] bool isMarkedRejected() const { return state == u"Invalid" && !reason.endsWith(u"WithError"); }
};

} // namespace gatehouse
