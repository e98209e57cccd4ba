#include "ApiCatalog.h"
#include "ControlPlane.h"
#include "Manifests.h"
#include "Object.h"
#include "PodTemplate.h"
#include "Program.h"
#include "Result.h"
#include "Suite.h"
#include "TenantCluster.h"
#include "TestCluster.h"
#include "Translation.h"
#include "Vcluster.h"
#include "Widgets.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStringList>
#include <QTreeView>

#include <memory>

namespace gatehouse::test {

/// Two real API servers: the lab as the host, and its tenant's.
class VclusterTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    std::unique_ptr<TenantCluster> m_tenant;
    std::unique_ptr<Admin> m_inside;
    const QStringList m_dev{"--vcluster", "dev", "--host-namespace", "team-a"};

    static QString copyOf(const QString &name) { return "team-a/" + name + "-x-shop-x-dev"; }
    Ran drift(const QStringList &flags = {})
    {
        return m_lab.gatehouse(QStringList{"drift", "--virtual-context", TenantCluster::context} + m_dev + flags);
    }
    QStringList differences()
    {
        const Ran ran = drift({"-o", "json"});
        QStringList found = ran.json().isEmpty() ? QStringList{ran.all()} : QStringList();
        for (const QJsonValue each : ran.json().value("differences").toArray())
            found.append(QStringList{each["virtual"].toString(), each["kind"].toString(), each["field"].toString()}
                             .join(' ')
                             .trimmed());
        return found;
    }
    QJsonObject onHost(const QString &name) { return m_lab.admin->get(Kind::Ingress, copyOf(name)); }
    /// An Ingress inside, and its copy as the syncer would have made it.
    Result<void> synced(const QJsonObject &ingress)
    {
        return m_inside->apply(document(ingress)).and_then([&] {
            const QJsonObject stored = m_inside->get(Kind::Ingress, "shop/" + ingress["metadata"]["name"].toString());
            return m_lab.admin->apply(document(translated(stored, {"dev", "team-a"})), "syncer");
        });
    }
    Result<QJsonObject> changeCopy(const QString &name, const QString &pointer, const QJsonValue &value)
    {
        return m_lab.admin->send("PUT",
                                 pathOf({Kind::Ingress, ObjectKey::parse(copyOf(name))}) + "?fieldManager=stranger",
                                 withValueAt(onHost(name), pointer, value));
    }
    static QJsonObject site(const QString &name, const StringMap &annotations = {})
    {
        return IngressText{"shop/" + name, name + ".apps.example.com", {"/ web"}, annotations}.json();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
        m_tenant = std::make_unique<TenantCluster>(m_lab.lab.kubeconfig());
        VERIFY_OK(bringUp(*m_tenant));
        m_inside = std::make_unique<Admin>(m_tenant->plane());
    }

    void theHostAloneShowsWhereItsObjectsComeFrom()
    {
        const QJsonObject report = m_lab.gatehouse({"report", "-o", "json", "-n", "team-a"}).json();
        QCOMPARE(report["ingresses"][0]["name"], copyOf("chat"));
        QCOMPARE(report["ingresses"][0]["origin"],
                 QJsonObject({{"vcluster", "dev"}, {"namespace", "shop"}, {"name", "chat"}}));
        for (const char *format : {"text", "html", "csv"})
            VERIFY_HAS(m_lab.gatehouse({"report", "-o", format}).out, "shop/demo in staging");

        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("routes", {"dev.apps.example.com", "shop/web in dev (team-a/web-x-shop-x-dev)"}));
        VERIFY_HAS(shown.why(), "Virtual name");
        QVERIFY(shown.select("endpoints", {"shop/web-1 in staging (web-1-x-shop-x-staging)"}));
        QVERIFY(shown.select("vclusters", {"dev", "team-a", "paused", "not paired"}));
        QVERIFY(shown.select("vclusters", {"staging", "running"}));
        QVERIFY(shown.select("vclusters", {"lost", "loses dev.apps.example.com to shop/web in dev"}));
        QVERIFY(shown.select("vclusters", {"shop/chat", "rejected"}));
        VERIFY_HAS(shown.why(), R"(write nginx.org/websocket-services: "web-x-shop-x-dev")");
        QTreeView &routes = shown.page("routes");
        child<QLineEdit>(shown.window, "filter")->setText("shop/chat");
        QTRY_VERIFY(!textOf(routes).contains("cafe.example.com"));
        VERIFY_HAS(textOf(routes), "chat.apps.example.com");
    }

    void aPairedVclusterIsShownLiveAndRemembered()
    {
        {
            TestWindow shown(m_lab.options());
            QVERIFY(shown.select("vclusters", {"dev", "not paired"}));
            auto *contexts = child<QComboBox>(shown.window, "pairing");
            QCOMPARE(contexts->count(), 2);
            QTest::keyClick(contexts, Qt::Key_Down);
            QVERIFY(shown.select("vclusters", {"shop/help", "no copy"}));
        }
        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("vclusters", {"90s", "30s", "annotation", "nginx.org/proxy-read-timeout"}));
        VERIFY_HAS(child<QPlainTextEdit>(shown.window, "inside")->toPlainText(), "proxy-read-timeout: 90s");
        VERIFY_HAS(child<QPlainTextEdit>(shown.window, "onHost")->toPlainText(), "name: web-x-shop-x-dev");
        VERIFY_OK(m_inside->patch(Kind::Ingress, "shop/web",
                                  R"({"metadata": {"annotations": {"nginx.org/proxy-read-timeout": "91s"}}})"));
        QVERIFY(shown.select("vclusters", {"91s", "30s"}));
        VERIFY_OK(changeCopy("web", "/metadata/annotations/nginx.org~1proxy-read-timeout", "31s"));
        QVERIFY(shown.select("vclusters", {"91s", "31s"}));
    }

    void aTenantsChangeIsPreviewedOnTheHost()
    {
        const auto preview = [&](const QJsonObject &ingress, const QStringList &flags = {}) {
            return m_lab.gatehouse(QStringList{"preview", "-f", scratchFile("tenant.yaml", document(ingress).toUtf8())}
                                   + m_dev + flags);
        };
        const QJsonObject rival = IngressText{"shop/rival", "staging.apps.example.com", {"/ web"}}.json();
        VERIFY_HAS(preview(rival).out, "shop/rival in dev loses staging.apps.example.com to shop/web in staging");
        const QJsonValue verdict = preview(rival, {"-o", "json"}).json().value("verdicts")[0];
        QCOMPARE(verdict["name"], copyOf("rival"));
        QCOMPARE(verdict["after"], "rejected");
        const QJsonObject repaired =
            preview(site("chat", {{"websocket-services", "web-x-shop-x-dev"}}), {"-o", "json"}).json();
        QCOMPARE(repaired["verdicts"][0]["before"], "rejected");
        QCOMPARE(repaired["verdicts"][0]["after"], "accepted");
        QCOMPARE(repaired["routes"][0]["after"]["endpoints"].toArray().size(), 1);
        QCOMPARE(preview(site("chat"), {"-o", "json", "--audit"}).json().value("verdicts")[0]["after"], "accepted");
        QVERIFY(onHost("rival").isEmpty());
        VERIFY_HAS(m_lab.gatehouse({"preview", "--delete", "ingress/" + copyOf("web")}).out,
                   "deletes the tenant's own Ingress too");
    }

    void eachKindOfDriftIsFoundRepairedAndUndone()
    {
        for (const QJsonObject &each :
             {site("gone"), site("moved"), site("stale", {{"hsts", "true"}}),
              withValueAt(site("labelled"), "/metadata/labels/release", "r"),
              withValueAt(site("classless"), "/spec/ingressClassName", QJsonValue::Undefined)})
            VERIFY_OK(synced(each));
        VERIFY_OK(m_inside->remove(Kind::Ingress, "shop/gone"));
        VERIFY_OK(m_inside->patch(Kind::Ingress, "shop/stale", R"({"metadata": {"annotations": null}})"));
        VERIFY_OK(
            changeCopy("moved", "/spec/tls",
                       QJsonArray{QJsonObject{{"hosts", QJsonArray{"other.example.com"}}, {"secretName", "stray"}}}));
        VERIFY_OK(changeCopy("moved", "/spec/rules/0/http/paths/0/path", "/old"));
        VERIFY_OK(
            changeCopy("labelled", "/metadata/labels/vcluster.loft.sh~1label-dev-x-a4d451ec23", QJsonValue::Undefined));
        VERIFY_OK(changeCopy("classless", "/spec/ingressClassName", "nginx"));
        VERIFY_OK(changeCopy("web", "/metadata/annotations/example.com~1cost-centre", "42"));
        VERIFY_OK(changeCopy("web", "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration", "{}"));
        VERIFY_OK(m_lab.admin->send(
            "PATCH", pathOf({Kind::Ingress, ObjectKey::parse(copyOf("web"))}) + "/status",
            withValueAt({}, "/status/loadBalancer/ingress", QJsonArray{QJsonObject{{"ip", "127.0.0.1"}}}),
            "application/merge-patch+json"));
        const QStringList all{"shop/classless class spec.ingressClassName",
                              "shop/gone left-over",
                              "shop/help missing",
                              "shop/labelled label vcluster.loft.sh/label-dev-x-a4d451ec23",
                              "shop/moved spec spec.rules[0].http.paths[0].path",
                              "shop/moved spec spec.tls",
                              "shop/stale annotation nginx.org/hsts",
                              "shop/web annotation nginx.org/proxy-read-timeout",
                              "shop/web status status.loadBalancer.ingress"};
        QCOMPARE(differences(), all);
        VERIFY_STATUS(drift(), 1);

        VERIFY_STATUS(drift({"--sync", "--yes"}), 1);
        VERIFY_STATUS(drift({"--sync", "--yes", "--allow-disruptive", "--audit"}), 1);
        QCOMPARE(differences(), all);
        const Ran repaired = drift({"--sync", "--yes", "--allow-disruptive"});
        VERIFY_STATUS(repaired, 0);
        VERIFY_HAS(repaired.err, "vcluster then deletes the tenant's own too");
        QCOMPARE(differences(), QStringList());
        VERIFY_STATUS(drift(), 0);
        QCOMPARE(valueAt(onHost("web"), "/metadata/annotations/example.com~1cost-centre"), "42");
        QCOMPARE(valueAt(onHost("web"), "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration"),
                 "{}");
        QCOMPARE(valueAt(m_inside->get(Kind::Ingress, "shop/web"), "/status/loadBalancer/ingress/0/ip"), "127.0.0.1");
        QCOMPARE(valueAt(m_inside->get(Kind::Ingress, "shop/classless"), "/spec/ingressClassName"), "nginx");
        QVERIFY(!m_lab.admin->get(Kind::Ingress, "team-b/web-x-shop-x-staging").isEmpty());

        VERIFY_STATUS(m_lab.gatehouse({"undo", "--yes", "--allow-disruptive"}), 0);
        VERIFY_STATUS(m_lab.gatehouse({"undo", "--yes", "--allow-disruptive", "--context", TenantCluster::context}), 0);
        QCOMPARE(differences(), all.first(all.size() - 1));
    }

    void aRunningSyncerIsNotRacedUnlessTheUserInsists()
    {
        VERIFY_OK(m_lab.admin->patch(Kind::StatefulSet, "team-a/dev",
                                     R"({"metadata": {"annotations": null}, "spec": {"replicas": 1}})"));
        const Ran refused = drift({"--sync", "--yes", "--allow-disruptive"});
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "would race its syncer");
        QVERIFY(onHost("help").isEmpty());
        VERIFY_STATUS(drift({"--sync", "--yes", "--allow-disruptive", "--even-if-running"}), 0);
        QCOMPARE(differences(), QStringList());
    }

    void anOldVclusterWithManyNamespacesIsRepairedToo()
    {
        const QStringList old{"--vcluster", "old", "--vcluster-version", "0.19", "--multi-namespace"};
        const ObjectKey copy = Vcluster{"old", "team-a", 19, true}.hostKeyOf({"shop", "web"});
        VERIFY_OK(m_lab.admin->apply(namespaceNamed(copy.namespaceName)));
        const QJsonObject before = drift(old + QStringList{"-o", "json"}).json();
        QCOMPARE(before["syncer"], "absent");
        QCOMPARE(before["differences"].toArray().size(), before["compared"].toInt(-1));
        VERIFY_STATUS(drift(old + QStringList{"--sync", "--yes", "--allow-disruptive"}), 0);
        VERIFY_STATUS(drift(old), 0);
        QCOMPARE(valueAt(m_lab.admin->get(Kind::Ingress, copy.toString()), "/spec"),
                 valueAt(m_inside->get(Kind::Ingress, "shop/web"), "/spec"));
        const Ran otherLayout = drift({"--vcluster-version", "0.19", "--multi-namespace"});
        VERIFY_STATUS(otherLayout, 2);
        VERIFY_HAS(otherLayout.err, "maps its namespaces in another way");
    }

    void aVirtualClusterOutOfSightLeavesNothingOver()
    {
        const QStringList sync{"--sync", "--yes", "--allow-disruptive", "--even-if-running"};
        const Ran itself = drift(sync + QStringList{"--virtual-context", "gatehouse-lab"});
        VERIFY_STATUS(itself, 2);
        VERIFY_HAS(itself.err, "is the host itself");
        const Ran forbidden = drift(
            sync + QStringList{"--virtual-kubeconfig", m_tenant->plane().kubeconfigFor("nobody", "nobodies").value()});
        VERIFY_STATUS(forbidden, 2);
        VERIFY_HAS(forbidden.err, "is not visible");

        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("vclusters", {"dev", "No drift in 7 Ingress objects"}));
        m_tenant->plane().stopApiServer();
        const Ran unreachable = drift(sync);
        VERIFY_STATUS(unreachable, 2);
        VERIFY_HAS(unreachable.err, "is not visible");
        QVERIFY(!onHost("web").isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(shown.why().contains("is not visible"), 30000);
        QVERIFY(!textOf(shown.page("vclusters")).contains("left-over"));
    }
};

GATEHOUSE_SUITE(VclusterTest)

} // namespace gatehouse::test

#include "VclusterTest.moc"
