#include "RandomObjects.h"

#include <QJsonDocument>

namespace gatehouse::test {
namespace {

QJsonObject parsedObject(const QString &json)
{
    return QJsonDocument::fromJson(QString(json).replace('\'', '"').toUtf8()).object();
}

} // namespace

QJsonArray RandomObjects::someOf(const QJsonArray &items)
{
    QJsonArray chosen;
    for (const QJsonValue item : items) {
        if (below(3) > 0)
            chosen.insert(below(static_cast<int>(chosen.size()) + 1), item);
    }
    return chosen;
}

QJsonObject RandomObjects::someOf(QJsonObject fields)
{
    for (const QString &name : fields.keys()) {
        if (below(3) == 0)
            fields.remove(name);
    }
    return fields;
}

QJsonObject RandomObjects::textMap()
{
    return someOf(QJsonObject{{"a", oneOf({"1", "2"})}, {"b", oneOf({"1", "2"})}, {"c", oneOf({"1", "2"})}});
}

QJsonObject RandomObjects::container(const QString &name)
{
    QJsonArray variables;
    for (const QString variable : {"A", "B", "C", "D"}) {
        if (below(6) == 0)
            variables.append(parsedObject("{'name': '" + variable
                                          + "', 'valueFrom': {'secretKeyRef': {'name': 'db', 'key': 'pw'}}}"));
        else
            variables.append(QJsonObject{{"name", variable}, {"value", oneOf({"1", "<2> & é"})}});
    }
    const QJsonArray ports{QJsonObject{{"name", name + "-http"}, {"containerPort", oneOf({8080, 9090})}},
                           QJsonObject{{"name", name + "-admin"}, {"containerPort", 7070}}};
    QJsonObject made = someOf(QJsonObject{
        {"env", someOf(variables)},
        {"ports", someOf(ports)},
        {"args", someOf(QJsonArray{"-x", "-y"})},
        {"resources", QJsonObject{{"requests", someOf(QJsonObject{{"cpu", "0.5"}, {"memory", "64Mi"}})}}},
        {"readinessProbe", QJsonObject{{oneOf({"httpGet", "tcpSocket"}).toString(), QJsonObject{{"port", 8080}}}}}});
    made["name"] = name;
    made["image"] = oneOf({"app:1", "app:2"});
    return made;
}

QJsonObject RandomObjects::podTemplate()
{
    const QJsonArray volumes{oneOf({parsedObject("{'name': 'data', 'emptyDir': {}}"),
                                    parsedObject("{'name': 'data', 'configMap': {'name': 'data'}}")}),
                             parsedObject("{'name': 'keys', 'secret': {'secretName': 'keys'}}")};
    QJsonObject spec = someOf(QJsonObject{
        {"volumes", someOf(volumes)},
        {"nodeSelector", textMap()},
        {"tolerations", someOf(QJsonArray{parsedObject("{'key': 'a', 'operator': 'Exists'}")})},
        {"imagePullSecrets", someOf(QJsonArray{QJsonObject{{"name", "one"}}, QJsonObject{{"name", "two"}}})}});
    spec["containers"] = QJsonArray{container("app")};
    if (below(3) == 0)
        spec["containers"] = QJsonArray{container("side"), container("app")};
    return {{"metadata", parsedObject("{'labels': {'app': 'twin'}}")}, {"spec", spec}};
}

QJsonObject RandomObjects::workloadSpec(Kind kind)
{
    QJsonObject spec{{"template", podTemplate()}, {"selector", parsedObject("{'matchLabels': {'app': 'twin'}}")}};
    if (kind == Kind::ReplicationController) {
        spec["selector"] = parsedObject("{'app': 'twin'}");
        spec["replicas"] = 0;
    } else if (kind != Kind::DaemonSet && below(2) == 0) {
        spec["replicas"] = 1 + below(3);
    }
    if (kind == Kind::Deployment && below(2) == 0)
        spec["strategy"] =
            oneOf({parsedObject("{'type': 'Recreate'}"), parsedObject("{'rollingUpdate': {'maxSurge': 2}}")});
    return spec;
}

QJsonObject RandomObjects::ingressSpec()
{
    QJsonArray rules;
    for (const QString host : {"a.test", "b.test"})
        rules.append(QJsonObject{{"host", host}});
    QJsonObject spec =
        someOf(QJsonObject{{"ingressClassName", oneOf({"nginx", "other"})},
                           {"rules", someOf(rules)},
                           {"tls", QJsonArray{parsedObject("{'hosts': ['a.test'], 'secretName': 'tls'}")}}});
    const QJsonValue port = oneOf({QJsonObject{{"number", 80}}, QJsonObject{{"name", "http"}}});
    spec["defaultBackend"] = QJsonObject{{"service", QJsonObject{{"name", "web"}, {"port", port}}}};
    return spec;
}

QJsonObject RandomObjects::secret()
{
    const QJsonObject data = someOf(QJsonObject{{"a", oneOf({"MQ==", "Mg=="})}, {"d", "Mw=="}});
    return someOf(QJsonObject{{"data", data}, {"stringData", textMap()}});
}

QJsonObject RandomObjects::body(Kind kind)
{
    const QJsonArray ports{QJsonObject{{"name", "http"}, {"port", oneOf({80, 81})}},
                           QJsonObject{{"name", "admin"}, {"port", 90}}};
    const QJsonValue address = oneOf({"192.0.2.1", "192.0.2.2"});
    switch (kind) {
    case Kind::Ingress:
        return {{"spec", ingressSpec()}};
    case Kind::IngressClass:
        return {{"spec", QJsonObject{{"controller", "example.org/other"}}}};
    case Kind::Service: {
        QJsonObject spec = someOf(QJsonObject{{"selector", textMap()}, {"publishNotReadyAddresses", true}});
        spec["ports"] = someOf(ports);
        spec["clusterIP"] = "None";
        return {{"spec", spec}};
    }
    case Kind::EndpointSlice:
        return {{"addressType", "IPv4"},
                {"ports", someOf(ports)},
                {"endpoints", QJsonArray{QJsonObject{{"addresses", QJsonArray{address}}}}}};
    case Kind::Endpoints: {
        const QJsonObject subset{{"addresses", QJsonArray{QJsonObject{{"ip", address}}}}, {"ports", ports}};
        return someOf(QJsonObject{{"subsets", QJsonArray{subset}}});
    }
    case Kind::Pod:
        return {{"spec", QJsonObject{{"containers", QJsonArray{QJsonObject{{"name", "app"},
                                                                           {"image", oneOf({"app:1", "app:2"})}}}}}}};
    case Kind::Secret:
        return secret();
    case Kind::ConfigMap:
        return someOf(QJsonObject{{"data", textMap()}});
    case Kind::Event:
        return {{"involvedObject", QJsonObject{{"kind", "Pod"}, {"name", "app"}}}, {"message", oneOf({"one", "two"})}};
    case Kind::ReplicationController:
    case Kind::Deployment:
    case Kind::DaemonSet:
    case Kind::StatefulSet:
        return {{"spec", workloadSpec(kind)}};
    case Kind::Namespace:
        return {};
    default: // The controller's own kinds. Their `ports` must not be merged like a Service's.
        return {{"spec", someOf(QJsonObject{
                             {"host", oneOf({"c.test", "d.test"})}, {"ports", someOf(ports)}, {"more", textMap()}})}};
    }
}

QJsonObject RandomObjects::manifest(Kind kind)
{
    QJsonObject made = body(kind);
    made["apiVersion"] = infoOf(kind).apiVersions.first();
    made["kind"] = nameOf(kind);
    made["metadata"] = someOf(QJsonObject{{"labels", textMap()},
                                          {"annotations", textMap()},
                                          {"finalizers", someOf(QJsonArray{"example.org/a", "example.org/b"})}});
    return made;
}

QJsonObject RandomObjects::patch(Kind kind)
{
    const QString key = oneOf({"a", "by-hand"}).toString();
    QString json = "{'metadata': {'labels': {'" + key + "': 'patched'}, 'finalizers': ['example.org/by-hand']}}";
    if (kind == Kind::Secret)
        json = "{'stringData': {'" + key + "': 'patched'}}";
    else if (kind == Kind::ConfigMap)
        json = "{'data': {'" + key + "': 'patched'}}";
    else if (kind == Kind::Service)
        json = "{'spec': {'ports': [{'name': 'by-hand', 'port': 99}]}}";
    else if (kind >= Kind::ReplicationController && kind <= Kind::StatefulSet)
        json = "{'spec': {'template': {'spec': {'volumes': [{'name': 'by-hand', 'emptyDir': {}}]}}}}";
    else if (infoOf(kind).apiVersions.first().startsWith("k8s.nginx.org"))
        json = "{'spec': {'more': {'" + key + "': 'patched'}}}";
    return parsedObject(json);
}

} // namespace gatehouse::test
