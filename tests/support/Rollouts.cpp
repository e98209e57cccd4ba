#include "Rollouts.h"

#include "ApiCatalog.h"
#include "Manifest.h"
#include "PodTemplate.h"
#include "Suite.h"

#include <QJsonValue>

#include <chrono>

namespace gatehouse::test {

QJsonObject workloadNamed(const QString &name, int replicas, Kind kind)
{
    const QString text =
        QString(R"(
apiVersion: %1
kind: %2
metadata: {name: %3, namespace: default, labels: {team: cafe}, annotations: {example.com/owner: baristas}}
spec:
  replicas: %4
  selector: %5
  template:
    metadata: {labels: {app: %3, track: one}}
    spec:
      containers:
      - name: web
        image: web:1
        ports: [{name: http, containerPort: 8080}]
        env: [{name: PASSWORD, value: hunter2}]
        readinessProbe: {httpGet: {path: /healthz, port: 8080}}
)")
            .arg(infoOf(kind).apiVersions.first(), nameOf(kind), name, QString::number(replicas),
                 QString(kind == Kind::Deployment ? "{matchLabels: {app: %1}}" : "{app: %1, track: one}").arg(name));
    return TextFile{name, text.toUtf8()}.toObject().value();
}

QJsonObject withImage(const QJsonObject &workload, const QString &image)
{
    return withValueAt(workload, "/spec/template/spec/containers/0/image", image);
}

Subject::Subject(Admin &administrator, const QJsonObject &workload)
    : admin(administrator), ref{kindCalled(workload["kind"].toString()).value_or(Kind::Pod),
                                {workload["metadata"]["namespace"].toString(),
                                 workload["metadata"]["name"].toString()}},
      replicas(workload["spec"]["replicas"].toInt())
{
    const auto created = admin.send("POST", pathOf({ref.kind, {ref.key.namespaceName, {}}}), workload);
    if (!created)
        qFatal("%s", errorOf(created).constData());
    original = *created;
    pods = std::make_unique<PodWatch>(admin.client(), ref.key.namespaceName, "app=" + ref.key.name,
                                      ref.kind == Kind::Deployment ? QString()
                                                                   : valueAt(original, "/metadata/uid").toString());
}

bool Subject::settle(std::optional<int> ready)
{
    const bool hasSettled =
        eventually([&] { return pods->names().size() == replicas && pods->ready() == ready.value_or(replicas); },
                   std::chrono::minutes(2));
    pods->startOver();
    originalPods = pods->names();
    return hasSettled;
}

QString Subject::faults(const QString &image)
{
    QStringList found;
    if (!eventually([&] { return pods->images() == QStringList(replicas, image) && pods->ready() == replicas; }))
        found.append("the pods run " + pods->images().join(' '));
    if (pods->fewestReady < replicas)
        found.append(QString("only %1 were Ready").arg(pods->fewestReady));
    if (pods->mostPods > replicas + 1)
        found.append(QString("there were %1 pods").arg(pods->mostPods));
    QJsonObject now = stored();
    for (const char *record : {"gatehouse/previous-template", "kubectl.kubernetes.io/last-applied-configuration"})
        now = withValueAt(now, memberPointer("/metadata/annotations", record), QJsonValue::Undefined);
    for (const char *pointer : {"/metadata/uid", "/metadata/labels", "/metadata/annotations", "/spec/replicas"}) {
        if (valueAt(now, pointer) != valueAt(original, pointer))
            found.append(pointer + QString(" has changed"));
    }
    return found.isEmpty() ? QString() : ref.key.name + ": " + found.join("; ") + '\n';
}

} // namespace gatehouse::test
