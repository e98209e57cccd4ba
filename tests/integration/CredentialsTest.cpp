#include "ApiCatalog.h"
#include "ControlPlane.h"
#include "Draft.h"
#include "History.h"
#include "Kind.h"
#include "Manifest.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"
#include "TokenPlane.h"
#include "Widgets.h"

#include <QByteArray>
#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>
#include <QTabWidget>
#include <QTextBrowser>

namespace gatehouse::test {

/// Every credential here holds the same mark, which no output may hold unless it is meant to be applied or run.
class CredentialsTest : public QObject
{
    Q_OBJECT

    static inline const QString s_mark = "Zx81Qw77";
    TokenPlane m_plane;

    static QString front(const QStringList &paths, const QString &mark = s_mark)
    {
        return ingress({"shop/till",
                        "till.example.com",
                        paths,
                        {{"proxy-set-headers", "Authorization: Bearer " + mark},
                         {"add-header", "X-Key:" + mark},
                         {"location-snippets", "proxy_set_header X-Key \"" + mark + "\";"}}});
    }
    static QString app(const QString &image, const QString &mark = s_mark)
    {
        return QString(R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
      - name: till
        image: %1
        args: [--db-password=%2, --token, %2]
        readinessProbe: {httpGet: {port: 80, httpHeaders: [{name: Authorization, value: %2}]}}
---
)")
            .arg(image, mark);
    }
    static QString settings(const QString &header, const QString &mark = s_mark)
    {
        return QString(R"(apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {otel-exporter-header-name: %1, otel-exporter-header-value: %2, server-snippets: 'add_header X-Key %2;'}
---
)")
            .arg(header, mark);
    }
    static QString rejected()
    {
        return ingress({"shop/bad", "bad.example.com", {"/ till"}, {{"proxy-set-headers", "A: " + s_mark + ", B: $b"}}})
               + R"(apiVersion: v1
kind: Event
metadata: {name: bad.1, namespace: shop}
involvedObject: {kind: Ingress, name: bad, namespace: shop}
source: {component: nginx-ingress-controller}
type: Warning
reason: Rejected
message: it dislikes )"
               + s_mark + "\n---\n";
    }
    static QString file(const QString &name, const QString &yaml) { return scratchFile(name, yaml.toUtf8()); }

    Ran run(const QStringList &arguments) const
    {
        const QString kubeconfig = scratchJson("config", kubeconfigOf(m_plane.cluster(), {{"token", "alice-token"}}));
        return gatehouse(arguments + QStringList{"--enable-snippets", "--nginx-configmaps", "shop/settings"},
                         {"KUBECONFIG=" + kubeconfig});
    }
    QByteArray stored(Kind kind, const QString &name) const
    {
        return QJsonDocument(m_plane.admin->get(kind, name)).toJson();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_plane.start());
        VERIFY_OK(m_plane.admin->apply(backend("shop/till") + front({"/ till"}) + app("till:1") + settings("a")
                                       + rejected()));
    }

    void noReportOrSnapshotHasThem()
    {
        for (const char *format : {"text", "json", "html", "csv"}) {
            const Ran ran = run({"report", "-o", format});
            VERIFY_HAS(ran.out, "A: (hidden), B: $b");
            QVERIFY2(!ran.all().contains(s_mark.toUtf8()), ran.all());
        }
        const QString snapshot = scratchPath("snapshot.json");
        VERIFY_STATUS(run({"snapshot", "--out", snapshot}), 0);
        QVERIFY2(!readFile(snapshot).contains(s_mark.toUtf8()), readFile(snapshot));
        const QJsonObject live = run({"report", "-o", "json"}).json();
        const QJsonObject kept = run({"report", "-o", "json", "--from", snapshot}).json();
        for (const char *part : {"ingresses", "hosts", "findings"})
            QCOMPARE(kept[part], live[part]);

        const Ran compared = run({"diff", snapshot, "-o", "json"});
        QCOMPARE(compared.json()["routes"], QJsonArray());
        QCOMPARE(compared.json()["objects"], QJsonArray());
        VERIFY_HAS(compared.out, "were not compared");
    }

    void noPreviewHasThem()
    {
        const QString other = "new" + s_mark;
        const QString change =
            file("change.yaml", front({"/ till"}, other) + app("till:1", other) + settings("a", other));
        for (const QStringList &flags : {QStringList(), {"-o", "json"}, {"--audit"}}) {
            const Ran changed = run(QStringList{"preview", "-f", change} + flags);
            VERIFY_HAS(changed.out, "--db-password=(hidden, changed)");
            VERIFY_HAS(changed.out, "Authorization: (hidden, changed)");
            const Ran deleted = run(QStringList{"preview", "--delete", "deploy/shop/till", "--delete", "ing/shop/till",
                                                "--delete", "cm/shop/settings"}
                                    + flags);
            VERIFY_HAS(deleted.out, "otel-exporter-header-value: (hidden)");
            QVERIFY2(!(changed.all() + deleted.all()).contains(s_mark.toUtf8()), changed.all() + deleted.all());
        }
    }

    void aRefusalDoesNotEchoWhatOnlyTheClusterHas()
    {
        const TextFile patch{
            "patch", "spec: {template: {spec: {containers: [{name: till, env: [{name: A, value: only-there}]}]}}}"};
        VERIFY_OK(m_plane.admin->send("PATCH", pathOf({Kind::Deployment, {"shop", "till"}}), patch.toObject().value(),
                                      "application/strategic-merge-patch+json"));
        const QString slip = app("till:1").replace("image:", "imagePullPolcy: Always\n        image:");
        const Ran ran = run({"preview", "-f", file("slip.yaml", slip)});
        VERIFY_HAS(ran.err, "imagePullPolcy");
        QVERIFY2(!ran.all().contains("only-there") && !ran.all().contains(s_mark.toUtf8()), ran.all());
    }

    void noTraceHasThem()
    {
        const QString state =
            file("rewrite.yaml",
                 backend("shop/web")
                     + ingress({"shop/a", "a.example.com", {"/ web"}, {{"rewrite-target", "/api?apikey=" + s_mark}}}));
        const Ran ran = gatehouse({"trace", "http://a.example.com/?token=mine", "--from", state, "-o", "json"});
        QCOMPARE(ran.json()["upstreamUri"], "/api?apikey=(hidden)&token=mine");
        QVERIFY2(!ran.all().contains(s_mark.toUtf8()), ran.all());
    }

    void noWindowOrDraftHasThem()
    {
        TestWindow shown({.files = {{file("state.yaml", backend("shop/till") + front({"/pay till"}) + rejected())}},
                          .flags = {{"enable-snippets", "true"}}});
        QVERIFY(shown.select("routes", {"/pay"}));
        auto *configuration = child<QTextBrowser>(shown.window, "nginx");
        for (QTabWidget *tabs : shown.window.findChildren<QTabWidget *>()) {
            if (tabs->indexOf(configuration) >= 0)
                tabs->setCurrentWidget(configuration);
        }
        const auto texts = [&] {
            QString all;
            for (const QTextBrowser *view : shown.window.findChildren<QTextBrowser *>())
                all += view->toPlainText();
            return all;
        };
        QTRY_VERIFY2(texts().contains("proxy_set_header X-Key \"(hidden)\";"), qPrintable(texts()));
        QVERIFY2(!texts().contains(s_mark), qPrintable(texts()));

        for (const QString &text : {front({"/ till"}), front({"/ till"}) + "half: [", app("till:1"), settings("a")})
            QVERIFY2(Draft::mayHoldSecrets(text), qPrintable(text));
        QVERIFY(
            !Draft::mayHoldSecrets(ingress({"a/b", "a.example.com", {"/ web"}, {{"server-snippets", "deny all;"}}})));
    }

    void theHistoryHasNoneAndUndoesWithoutAKeychain()
    {
        const QString change = file("change.yaml", front({"/ till", "/new till"}) + app("till:2") + settings("b"));
        VERIFY_STATUS(run({"apply", "-f", change, "--yes", "--allow-disruptive"}), 0);
        QByteArray kept;
        for (QDirIterator files(History::stateFolder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            kept += readFile(files.next());
        VERIFY_HAS(kept, "till:1");
        QVERIFY2(!kept.contains(s_mark.toUtf8()), kept);

        VERIFY_STATUS(run({"undo", "--yes", "--allow-disruptive"}), 0);
        const QByteArray now = stored(Kind::Deployment, "shop/till") + stored(Kind::Ingress, "shop/till")
                               + stored(Kind::ConfigMap, "shop/settings");
        VERIFY_HAS(now, "--db-password=" + s_mark);
        VERIFY_HAS(now, "Authorization: Bearer " + s_mark);
        QVERIFY2(!now.contains("hidden") && !now.contains("till:2") && !now.contains("/new"), now);
    }

    void whatIsMeantToBeAppliedOrRunKeepsThem()
    {
        const QString change = file("change.yaml", front({"/more till"}) + app("till:3"));
        VERIFY_STATUS(run({"preview", "-f", change, "--save", scratchPath("saved.yaml")}), 0);
        QCOMPARE(readFile(scratchPath("saved.yaml")).count(s_mark.toUtf8()), 6);
        const Ran translated = gatehouse({"translate", "-f", change, "--vcluster", "dev", "--host-namespace", "host"});
        QCOMPARE(translated.out.count(s_mark), 3);
        VERIFY_STATUS(run({"render", "--out", scratchPath("rendered")}), 0);
        const QString rendered = readFile(scratchPath("rendered/conf.d/shop-till.conf"));
        VERIFY_HAS(rendered, "Bearer " + s_mark);
        QVERIFY2(!rendered.contains("hidden"), qPrintable(rendered));
        const QString rival = ingress({"shop/rival", "till.example.com", {"/rival till"}});
        VERIFY_HAS(run({"merge", "till.example.com", "--from", file("two.yaml", front({"/ till"}) + rival)}).out,
                   "Bearer " + s_mark);
    }

    void aStandInIsNeverWritten()
    {
        const QByteArray before = stored(Kind::Ingress, "shop/till") + stored(Kind::Deployment, "shop/till");
        for (const QString &yaml : {front({"/ till"}, "hidden-by-gatehouse"), app("till:1", "(hidden)")}) {
            const Ran ran = run({"apply", "-f", file("copied.yaml", yaml), "--yes", "--allow-disruptive"});
            QVERIFY2(ran.status > 0 && ran.err.contains("stand-in"), ran.all());
        }
        QCOMPARE(stored(Kind::Ingress, "shop/till") + stored(Kind::Deployment, "shop/till"), before);
    }
};

GATEHOUSE_SUITE(CredentialsTest)

} // namespace gatehouse::test

#include "CredentialsTest.moc"
