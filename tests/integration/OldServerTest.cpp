#include "Cases.h"
#include "ControlPlane.h"
#include "Manifests.h"
#include "Program.h"
#include "Result.h"
#include "Suite.h"
#include "TestCluster.h"

#include <QFile>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QStringList>

namespace gatehouse::test {

class OldServerTest : public QObject
{
    Q_OBJECT

    const QString m_folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gatehouse/kubernetes-1.18/bin";
    ControlPlane m_plane{{.programFolder = m_folder, .apiServerFlags = {"--insecure-port=0"}, .hasControllers = false}};

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(QFile::exists(m_folder + "/kube-apiserver")
                             ? ControlPlane::checkPrograms({m_folder})
                             : failure(Error::NotFound, "Kubernetes 1.18 is not in " + m_folder));
        VERIFY_OK(bringUp(m_plane));
    }

    void legacyRulesReadOldIngressesAndEndpoints()
    {
        Admin admin(m_plane);
        QCOMPARE(admin.send("GET", "/version")->value("minor").toString().left(2), "18");
        VERIFY_OK(admin.apply(namespaceNamed("cafe") + R"(apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: cafe, namespace: cafe}
spec:
  rules: [{host: cafe.example.com, http: {paths: [{path: /tea, backend: {serviceName: tea, servicePort: http}}]}}]
---
apiVersion: v1
kind: Service
metadata: {name: tea, namespace: cafe}
spec: {ports: [{name: http, port: 80, targetPort: 8080, protocol: TCP}]}
---
apiVersion: v1
kind: Endpoints
metadata: {name: tea, namespace: cafe}
subsets: [{addresses: [{ip: 10.244.0.7}], notReadyAddresses: [{ip: 10.244.0.8}], ports: [{name: http, port: 8080}]}]
)"));
        const QString kubeconfig = m_plane.kubeconfigFor("admin").value();
        const Ran ran = gatehouse({"report", "--kubeconfig", kubeconfig, "--rules", "legacy", "-o", "json"});
        const QJsonDocument wanted = QJsonDocument::fromJson(R"([{"host": "cafe.example.com", "routes": [
            {"path": "/tea", "match": "prefix", "service": "tea", "port": "http", "endpoints": ["10.244.0.7:8080"]}]}])");
        VERIFY_STATUS(ran, 0);
        QCOMPARE(mismatches("hosts", wanted.array(), ran.json()["hosts"]), QStringList());
        VERIFY_HAS(gatehouse({"report", "--kubeconfig", kubeconfig}).out, "use --rules legacy");
    }
};

GATEHOUSE_SUITE(OldServerTest)

} // namespace gatehouse::test

#include "OldServerTest.moc"
