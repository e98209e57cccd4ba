#include "DecodeKinds.h"
#include "Ingress.h"
#include "JsonNode.h"
#include "Object.h"
#include "Pod.h"

#include <QStringList>

#include <memory>
#include <string_view>

namespace gatehouse::decode {
namespace {

Probe probe(const JsonNode &node)
{
    Probe result{.period = node["periodSeconds"].integer(10),
                 .timeout = node["timeoutSeconds"].integer(1),
                 .failures = node["failureThreshold"].integer(3),
                 .successes = node["successThreshold"].integer(1)};
    if (const JsonNode http = node["httpGet"]) {
        result.port = portRef(http["port"]);
        result.host = http["host"].string();
        result.path = http["path"].string(u"/"_s);
        result.scheme = http["scheme"].bytes() == "HTTPS" ? u"https"_s : u"http"_s;
        result.headers = http["httpHeaders"].map([](const JsonNode &header) {
            return HttpHeader{header["name"].string(), header["value"].string()};
        });
    } else if (const JsonNode tcp = node["tcpSocket"]) {
        result.type = Probe::Type::Tcp;
        result.port = portRef(tcp["port"]);
        result.host = tcp["host"].string();
    } else if (const JsonNode grpc = node["grpc"]) {
        result.type = Probe::Type::Grpc;
        result.port = portRef(grpc["port"]);
    } else {
        result.type = Probe::Type::Exec;
    }
    return result;
}

Container container(const JsonNode &node)
{
    Container result{.name = node["name"].string(), .image = node["image"].string()};
    result.ports = node["ports"].map([](const JsonNode &port) {
        return ContainerPort{port["name"].string(), port["containerPort"].integer(), port["protocol"].string(u"TCP"_s)};
    });
    if (const JsonNode readiness = node["readinessProbe"])
        result.readiness = probe(readiness);
    return result;
}

Container fingerprintedContainer(const JsonNode &node)
{
    Container result = container(node);
    for (const JsonNode &variable : node["env"].items()) {
        const JsonNode secret = variable["valueFrom"]["secretKeyRef"];
        const JsonNode source = secret ? secret : variable["valueFrom"]["configMapKeyRef"];
        result.environment.insert(
            variable["name"].string(),
            qHashMulti(0, variable["value"].string(), source["name"].string(), source["key"].string()));
    }
    if (const QStringList words = node["command"].strings() + node["args"].strings(); !words.isEmpty())
        result.command = qHash(words);
    return result;
}

/// Only a ReplicationController lets its pods fall behind its template, so only there are the two compared closely.
template <typename Holder>
void podSpec(const JsonNode &spec, bool isUnderReplicationController, Holder &object)
{
    object.containers = spec["containers"].map(isUnderReplicationController ? fingerprintedContainer : container);
    if (isUnderReplicationController)
        object.initContainers = spec["initContainers"].map(fingerprintedContainer);
}

QList<Reference> needsOf(const JsonNode &spec)
{
    QList<Reference> needs;
    const auto add = [&needs](Kind kind, const JsonNode &source, std::string_view nameField) {
        if (source && !source["optional"].boolean())
            needs.append({kind, source[nameField].string()});
    };
    for (const JsonNode &volume : spec["volumes"].items()) {
        add(Kind::Secret, volume["secret"], "secretName");
        add(Kind::ConfigMap, volume["configMap"], "name");
        for (const JsonNode &source : volume["projected"]["sources"].items()) {
            add(Kind::Secret, source["secret"], "name");
            add(Kind::ConfigMap, source["configMap"], "name");
        }
    }
    for (const JsonNode &secret : spec["imagePullSecrets"].items())
        add(Kind::Secret, secret, "name");
    return needs;
}

QString reasonAndMessage(const JsonNode &node)
{
    const QString message = node["message"].string();
    return message.isEmpty() ? node["reason"].string() : node["reason"].string() + u": "_s + message;
}

void podStatus(const JsonNode &status, Pod &object)
{
    const std::string_view phase = status["phase"].bytes();
    object.finished = phase == "Failed" || phase == "Succeeded";
    object.running = phase == "Running";
    object.ip = status["podIP"].string();
    object.hasStatus = !phase.empty() || !object.ip.isEmpty() || !status["conditions"].items().empty();
    for (const JsonNode &condition : status["conditions"].items()) {
        const std::string_view type = condition["type"].bytes();
        if (type == "Ready") {
            object.ready = condition["status"].bytes() == "True";
            object.readySince = object.ready ? condition["lastTransitionTime"].time().value_or(0) : 0;
        } else if (type == "PodScheduled" && condition["status"].bytes() == "False") {
            object.trouble = reasonAndMessage(condition);
        }
    }
    for (const JsonNode &each : status["containerStatuses"].items()) {
        object.restarts += each["restartCount"].integer();
        if (const JsonNode waiting = each["state"]["waiting"])
            object.trouble = reasonAndMessage(waiting);
    }
    // Behind an init container that is stuck, all the others only say PodInitializing.
    for (const JsonNode &each : status["initContainerStatuses"].items()) {
        if (const JsonNode waiting = each["state"]["waiting"];
            waiting && waiting["reason"].bytes() != "PodInitializing")
            object.trouble = reasonAndMessage(waiting);
    }
}

void workloadConditions(const JsonNode &status, Workload &object)
{
    for (const JsonNode &condition : status["conditions"].items()) {
        const std::string_view type = condition["type"].bytes();
        if (type == "ReplicaFailure" && condition["status"].bytes() == "True") {
            object.failure = condition["message"].string();
        } else if (type == "Progressing") {
            const QString quoted = condition["message"].string().section(u'"', 1, 1);
            object.isPastDeadline = condition["reason"].bytes() == "ProgressDeadlineExceeded";
            object.newestReplicaSet = quoted == object.key.name ? QString() : quoted;
        }
    }
}

} // namespace

void pod(const JsonNode &root, Pod &object)
{
    const JsonNode spec = root["spec"];
    bool isUnderReplicationController = false;
    object.node = spec["nodeName"].string();
    for (const JsonNode &owner : root["metadata"]["ownerReferences"].items()) {
        if (!owner["controller"].boolean())
            continue;
        object.ownerUid = owner["uid"].string();
        object.replicaSet = owner["kind"].bytes() == "ReplicaSet" ? owner["name"].string() : QString();
        isUnderReplicationController = owner["kind"].bytes() == "ReplicationController";
    }
    podSpec(spec, isUnderReplicationController, object);
    podStatus(root["status"], object);
}

void workload(const JsonNode &root, Workload &object)
{
    const JsonNode spec = root["spec"];
    const JsonNode status = root["status"];
    const JsonNode containers = spec["template"]["spec"]["containers"];
    const bool isDaemonSet = object.kind == Kind::DaemonSet;
    object.lastChange = lastChange(root);
    if (spec["replicas"])
        object.replicas = spec["replicas"].integer();
    else if (isDaemonSet)
        object.replicas = status["desiredNumberScheduled"].integer();
    else
        object.replicas = 1;
    object.minReadySeconds = spec["minReadySeconds"].integer();
    object.podLabels = spec["template"]["metadata"]["labels"].stringMap();
    for (const auto &[key, value] : spec["template"]["metadata"]["annotations"].members()) {
        if (key.starts_with("gatehouse/"))
            object.podAnnotations.insert(toQString(key), value.string());
    }
    const JsonNode selector = spec["selector"];
    object.selector = (object.kind == Kind::ReplicationController ? selector : selector["matchLabels"]).stringMap();
    if (object.selector.isEmpty())
        object.selector = object.podLabels;
    podSpec(spec["template"]["spec"], object.kind == Kind::ReplicationController, object);
    object.arguments =
        containers.map([](const JsonNode &node) { return node["command"].strings() + node["args"].strings(); });
    object.needs = needsOf(spec["template"]["spec"]);

    auto standIn = std::make_shared<Pod>();
    standIn->kind = Kind::Pod;
    standIn->key = object.key;
    standIn->labels = object.podLabels;
    standIn->containers = object.containers;
    object.standIn = standIn;

    object.generation = root["metadata"]["generation"].longInteger();
    object.observedGeneration = status["observedGeneration"].longInteger();
    object.currentReplicas = status[isDaemonSet ? "currentNumberScheduled" : "replicas"].integer();
    object.hasStatus = object.observedGeneration > 0 || object.currentReplicas > 0;
    object.readyReplicas = status[isDaemonSet ? "numberReady" : "readyReplicas"].integer();
    object.fullyLabeledReplicas = status["fullyLabeledReplicas"].integer();
    object.paused = spec["paused"].boolean();
    object.updatedReplicas = status["updatedReplicas"].integer();
    object.availableReplicas = status["availableReplicas"].integer();
    workloadConditions(status, object);
}

} // namespace gatehouse::decode
