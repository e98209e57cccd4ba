#pragma once

#include "Ingress.h"
#include "Object.h"

#include <QMap>
#include <QStringList>

#include <optional>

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
    QString host; ///< Where the kubelet sends it, if not to the pod.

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
    /// Only under a ReplicationController: a hash for each environment variable, good within this process.
    QMap<QString, size_t> environment;
    size_t command = 0; ///< Likewise, of the command and its arguments. 0 where there is none.
};

struct Pod : Object {
    static constexpr Kind staticKind = Kind::Pod;

    QList<Container> containers;
    QList<Container> initContainers; ///< Only under a ReplicationController.
    QString ownerUid;                ///< Of the owner that controls it.
    QString replicaSet;              ///< That owner's name, if it is a ReplicaSet.
    QString node;
    QString ip;
    bool hasStatus = false; ///< A manifest has none.
    bool ready = false;
    qint64 readySince = 0; ///< Seconds since the epoch, by its node's clock.
    bool running = false;  ///< Its phase is Running.
    bool finished = false; ///< Failed or Succeeded.
    int restarts = 0;
    QString trouble; ///< Why it waits or cannot be scheduled, in Kubernetes' own words.

    /// A number as it is, or the one that a container declares under that name. 0 if none does.
    [[nodiscard]] int portNumber(const PortRef &port, const QString &protocol) const;
};

/// A ReplicationController, Deployment, DaemonSet or StatefulSet.
struct Workload : Object {
    LastChange lastChange;
    int replicas = 0;
    int minReadySeconds = 0;
    StringMap selector;
    StringMap podLabels;
    StringMap podAnnotations; ///< Only Gatehouse's own.
    QList<Container> containers;
    QList<Container> initContainers; ///< Only of a ReplicationController.
    QList<QStringList> arguments;    ///< Command and arguments, one list for each container. Never shown.
    QList<Reference> needs;          ///< The Secrets and ConfigMaps without which no new pod starts.

    Ptr<Pod> standIn; ///< A pod as its template has it.

    bool hasStatus = false; ///< A manifest has none, and so says nothing of what is ready.
    qint64 generation = 0;
    qint64 observedGeneration = 0;
    int currentReplicas = 0;
    int readyReplicas = 0;
    int fullyLabeledReplicas = 0;
    QString failure; ///< The message of its ReplicaFailure condition.

    // Only a Deployment has the rest.
    bool paused = false;
    int updatedReplicas = 0;
    int availableReplicas = 0;
    bool isPastDeadline = false;
    QString newestReplicaSet; ///< Where its Progressing condition names one.
};

} // namespace gatehouse
