#include "Controllers.h"

#include "Object.h"

namespace gatehouse::test {

QString ControllerText::deployment() const
{
    return QString(R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: %1, namespace: edge}
spec:
  replicas: %2
  selector: {matchLabels: {app: %1}}
  template:
    metadata: {labels: {app: %1}}
    spec:
      containers:
      - name: main
        image: "%3"
        args: ["%4"]
        ports: [{name: http, containerPort: 80}, {name: https, containerPort: 443}]
)")
        .arg(name, QString::number(replicas), image,
             (QStringList{"-ingress-class=" + ingressClass} + flags).join("\", \""));
}

QString ControllerText::yaml() const
{
    return deployment() + "---\n"
           + manifest("networking.k8s.io/v1", "IngressClass", ingressClass,
                      "spec: {controller: nginx.org/ingress-controller}");
}

QString manifest(const QString &apiVersion, const QString &kind, const QString &name, const QString &rest)
{
    const ObjectKey key = ObjectKey::parse(name, "default");
    return QString("apiVersion: %1\nkind: %2\nmetadata: {name: %3, namespace: %4}\n%5\n---\n")
        .arg(apiVersion, kind, key.name, key.namespaceName, rest);
}

QString custom(const QString &kind, const QString &name, const QString &spec, const QString &status)
{
    return manifest("k8s.nginx.org/v1", kind, name, "spec: {" + spec + "}\nstatus: {" + status + '}');
}

} // namespace gatehouse::test
