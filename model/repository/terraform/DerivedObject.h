#pragma once

#include "Object.h"
#include "UnreadPart.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// One version of a resource as Terraform's JSON has it. The masks have its shape, and are true where they apply.
struct TerraformResource {
    QString address;
    QString type;
    QJsonValue values;
    QJsonValue sensitive;
    QJsonValue unknown;
    QJsonValue expressions; ///< Of its configuration.
};

/// What Gatehouse can make of one.
struct DerivedObject {
    QJsonObject object; ///< Empty where it is no Kubernetes object.
    std::optional<ObjectRef> ref;
    bool hasUnknownContent = false;   ///< A Secret.
    std::optional<UnreadPart> unread; ///< Then the object is no good.
    QStringList sensitiveTexts;
};

DerivedObject deriveObject(const TerraformResource &resource);

} // namespace gatehouse
