#pragma once

#include "CustomResource.h"
#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Settings.h"
#include "SpecNode.h"
#include "Step.h"
#include "Verdict.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// A listener of the GlobalConfiguration that the controller has kept.
struct DeclaredListener {
    QString name;
    QString protocol;
    int port = 0;
    bool isTls = false;
    ListenAddresses addresses;

    bool operator==(const DeclaredListener &) const = default;
};

/// What follows from one custom resource and the controller's settings, before it meets any other object.
struct CheckedResource {
    Ptr<CustomResource> source;
    QJsonObject spec; ///< Without the fields that the release lacks.
    Verdict verdict = Verdict::Ignored;
    Phrase note;                              ///< Why it is ignored.
    std::optional<ObjectRef> otherController; ///< The one that takes it, where this one does not.
    Phrase uncertainBecause;                  ///< Set where nothing about it can be relied on.
    QStringList unknownFields;
    QList<DeclaredListener> listeners; ///< Of a GlobalConfiguration.
    QList<Finding> findings;

    [[nodiscard]] ObjectRef ref() const { return source->ref(); }
    [[nodiscard]] SpecNode specNode() const { return {ref(), spec}; }
    [[nodiscard]] bool isValid() const { return isServed(verdict); }
    /// A step for what the first unknown field at or below one of these paths may do.
    [[nodiscard]] std::optional<Doubt> doubtWithin(const QStringList &paths) const;
    bool operator==(const CheckedResource &) const = default;
};

/// As a controller that takes it judges it.
CheckedResource validated(const Ptr<CustomResource> &resource, const ControllerSettings &settings);

/// Whether it is a TransportServer that asks for a name on the HTTPS port.
bool isPassthrough(const CustomResource &resource);
/// The Secrets, Policies, routes and Services that it names, whoever takes it.
QList<ObjectRef> objectsNamedBy(const CustomResource &resource);

} // namespace gatehouse
