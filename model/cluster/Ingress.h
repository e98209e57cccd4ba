#pragma once

#include "Object.h"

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

/// A VirtualServer or TransportServer, as far as it competes with Ingresses for a host.
struct CustomServer : Object {
    QString className;
    QString host;
    bool isPassthrough = false;
    bool isInvalid = false; ///< By the controller's own word in its status.
};

struct Policy : Object {
    static constexpr Kind staticKind = Kind::Policy;

    QString className;
    QStringList types; ///< The policy fields of its spec. A valid Policy has exactly one.
    QString caSecret;  ///< The `nginx.org/ca` Secret that it needs, if any.
    QString tlsSecret;
    bool isInvalid = false; ///< By the controller's own word in its status.
};

struct ConfigMap : Object {
    static constexpr Kind staticKind = Kind::ConfigMap;

    StringMap data;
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
};

} // namespace gatehouse
