#pragma once

#include "Ingress.h"

namespace gatehouse {

struct HttpHeader {
    QString name;
    QString value;

    bool operator==(const HttpHeader &) const = default;
};

/// A readiness probe, with the API server's defaults filled in.
struct Probe {
    enum class Type { Http, Tcp, Exec, Grpc };

    Type type = Type::Http;
    PortRef port;
    QString path;
    QString scheme; ///< In lower case.
    QList<HttpHeader> headers;
    int period = 0;
    int timeout = 0;
    int failures = 0;
    int successes = 0;

    bool operator==(const Probe &) const = default;
};

struct ContainerPort {
    QString name;
    int number = 0;
    QString protocol;
};

/// A container without its environment, which may hold passwords.
struct Container {
    QString name;
    QString image;
    QList<ContainerPort> ports;
    std::optional<Probe> readiness;
};

struct Pod : Object {
    static constexpr Kind staticKind = Kind::Pod;

    QList<Container> containers;
    QString ownerUid; ///< Of the owner that controls it.
    QString node;
    QString ip;
    bool ready = false;
    bool finished = false; ///< Failed or Succeeded.
    int restarts = 0;
    QString trouble; ///< Why it waits or cannot be scheduled, in Kubernetes' own words.

    /// A number as it is, or the one that a container declares under that name. 0 if none does.
    [[nodiscard]] int portNumber(const PortRef &port, const QString &protocol) const;
};

/// A ReplicationController, Deployment, DaemonSet or StatefulSet.
struct Workload : Object {
    int replicas = 0;
    int minReadySeconds = 0;
    StringMap selector;
    StringMap podLabels;
    StringMap podAnnotations; ///< Only Gatehouse's own.
    QList<Container> containers;
    QList<QStringList> arguments; ///< Command and arguments, one list for each container. Never shown.

    qint64 generation = 0;
    qint64 observedGeneration = 0;
    int currentReplicas = 0;
    int readyReplicas = 0;
    QString failure; ///< The message of its ReplicaFailure condition.
};

} // namespace gatehouse
