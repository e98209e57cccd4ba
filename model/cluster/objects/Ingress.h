#pragma once

#include "Object.h"

#include <QStringList>

#include <optional>
#include <tuple>

namespace gatehouse {

/// A port given by number or by name. Unset, it has neither.
struct PortRef {
    int number = 0;
    QString name;

    [[nodiscard]] bool isNamed() const { return !name.isEmpty(); }
    [[nodiscard]] QString toString() const { return isNamed() ? name : QString::number(number); }
    bool operator==(const PortRef &) const = default;
};

struct IngressBackend {
    QString service; ///< Empty for a `resource` backend.
    PortRef port;

    bool operator==(const IngressBackend &) const = default;
};

enum class PathType { ImplementationSpecific, Prefix, Exact };

struct IngressPath {
    QString path;
    PathType type = PathType::ImplementationSpecific;
    IngressBackend backend;

    bool operator==(const IngressPath &) const = default;
};

struct IngressRule {
    QString host;
    bool hasHttp = false;
    QList<IngressPath> paths;
};

struct IngressTls {
    QStringList hosts;
    QString secretName;
};

struct Ingress : Object {
    static constexpr Kind staticKind = Kind::Ingress;
    static constexpr QLatin1StringView classAnnotation{"kubernetes.io/ingress.class"};

    std::optional<QString> className;
    std::optional<IngressBackend> defaultBackend;
    QList<IngressRule> rules;
    QList<IngressTls> tls;
    QStringList addresses; ///< Those in its status.
    LastChange lastChange;
};

struct IngressClass : Object {
    static constexpr Kind staticKind = Kind::IngressClass;

    QString controller;
    bool isDefault = false;
};

/// An object that another one names, as "name" or "namespace/name".
struct Reference {
    Kind kind = Kind::Secret;
    QString name;

    [[nodiscard]] ObjectRef from(const Object &user) const
    {
        return {kind, ObjectKey::parse(name, user.key.namespaceName)};
    }
};

struct ConfigMap : Object {
    static constexpr Kind staticKind = Kind::ConfigMap;

    StringMap data;
    LastChange lastChange;
};

struct Event : Object {
    static constexpr Kind staticKind = Kind::Event;

    QString subjectKind;
    ObjectKey subject;
    QString subjectUid;
    QString component;
    QString type;
    QString reason;
    QString message;
    qint64 lastSeen = 0;

    bool operator==(const Event &other) const
    {
        return std::tie(key, resourceVersion, type, reason, message, lastSeen)
               == std::tie(other.key, other.resourceVersion, other.type, other.reason, other.message, other.lastSeen);
    }
};

} // namespace gatehouse
