#include "Cases.h"
#include "Evidence.h"
#include "Json.h"
#include "Manifests.h"
#include "Program.h"
#include "Ptr.h"
#include "Report.h"
#include "Result.h"
#include "Session.h"
#include "Snapshot.h"
#include "Suite.h"
#include "Widgets.h"

#include <QByteArray>
#include <QDateTime>
#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStringList>
#include <QTextBrowser>
#include <QToolButton>

namespace gatehouse::test {

class EvidenceTest : public QObject
{
    Q_OBJECT

    const QString m_shop = backend("shop/web") + tlsSecret("shop/tls", "shop.example.com")
                           + ingress({"shop/front", "shop.example.com", {"/ web", "/cart web"}, {}, "tls", 1});

    Result<Ptr<Evidence>> gather(const SessionOptions &options)
    {
        return await<Ptr<Evidence>>([&](const auto &done) { gatherEvidence(options, this, done); });
    }
    static QString snapshotOf(const QString &name, const QString &yaml)
    {
        gatehouse(
            {"snapshot", "--from", scratchFile(name + ".yaml", withKeys(yaml)), "--out", scratchPath(name + ".json")});
        return scratchPath(name + ".json");
    }

private slots:
    void aSnapshotGivesTheReportOfItsSource_data() { addCaseRows({"controller", "legacy", "resources", "releases"}); }
    void aSnapshotGivesTheReportOfItsSource()
    {
        QFETCH(const QString, name);
        const Case each = Case::load(name);
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const auto original =
            gather({.files = {{scratchFile("case.yaml", withKeys(each.yaml))}}, .flags = each.flags, .fixedNow = now});
        VERIFY_OK(original);
        const QByteArray text = (*original)->toSnapshot();
        const auto reopened = gather({.files = {{scratchFile("case.json", text)}}, .fixedNow = now});
        VERIFY_OK(reopened);
        QCOMPARE(QJsonDocument(reportOf((*reopened)->analysis)).toJson(),
                 QJsonDocument(reportOf((*original)->analysis)).toJson());
        QVERIFY(!text.contains("PRIVATE KEY") && !text.contains("LS0tLS1") && !text.contains("{PLAIN}"));
    }

    void onlyWhatDecidesAnAnswerGoesIn()
    {
        const QByteArray text = readFile(snapshotOf("hush", R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: ingress, annotations: {example.com/note: hush}}
spec:
  template:
    spec:
      containers:
      - {name: main, image: nginx/nginx-ingress:5.5.0, args: [-unknown-key=hush, -nginx-plus, -ingress-class, inner]}
      - name: helper
        command: [sh, -c, hush]
        lifecycle: {preStop: {exec: {command: [hush]}}}
        readinessProbe: {httpGet: {port: 80, httpHeaders: [{name: Authorization, value: hush}]}}
---
apiVersion: v1
kind: ReplicationController
metadata:
  name: db
  annotations:
    gatehouse/previous-template: '{"version":1,"template":{"metadata":{"annotations":{"a":"hush"}},"spec":{"containers":[{"env":[{"name":"A","value":"hush"}]}]}}}'
spec: {template: {spec: {containers: [{name: db, args: [-phush], env: [{name: PASSWORD, value: hush}]}]}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: other}, data: {password: hush}}
---
{apiVersion: v1, kind: Secret, metadata: {name: plain}, stringData: {password: hush}, data: {other: aHVzaA==}}
)"));
        QVERIFY2(!text.contains("hush") || text.count("hush") == text.count("hush.yaml"), text);
        QVERIFY(!text.contains("aHVzaA"));
        VERIFY_HAS(gatehouse({"report", "--from", scratchPath("hush.json")}).out, "NGINX Plus, class inner");
    }

    void aSnapshotHasTheConfigMapOfEveryController()
    {
        QString yaml = m_shop;
        for (const QString name : {"nginx", "inner"}) {
            yaml += QString(R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: %1}
spec: {template: {spec: {containers: [{name: nginx-ingress, args: [-ingress-class=%1, -nginx-configmaps=default/%1]}]}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: %1}, data: {real-ip-header: for-%1, otel-exporter-header-value: hush}}
---
)")
                        .arg(name);
        }
        const QByteArray text = readFile(snapshotOf("two", yaml));
        QVERIFY2(text.contains("for-nginx") && text.contains("for-inner") && !text.contains("hush"), text);
    }

    void aCutOrAlteredSnapshotIsRefusedByName()
    {
        const QByteArray intact = readFile(snapshotOf("whole", m_shop));
        const auto errorFor = [](const QByteArray &text) {
            return errorOf(readState({{scratchFile("damaged.json", text)}}));
        };
        QCOMPARE(errorFor(intact), "");
        QCOMPARE(errorFor("\xEF\xBB\xBF" + QByteArray(intact).replace("\n", "\r\n")), "");
        for (qsizetype at = 1; at < intact.size(); at += at < 130 || at > intact.size() - 20 ? 1 : 13) {
            QByteArray altered = intact;
            altered[at] = static_cast<char>(altered[at] ^ 1);
            VERIFY_HAS(errorFor(intact.left(at)), "damaged.json");
            VERIFY_HAS(errorFor(altered), "damaged.json");
        }
        VERIFY_HAS(errorFor(QJsonDocument::fromJson(intact).toJson()), "altered");
        VERIFY_HAS(errorFor(QByteArray(intact).replace("\"version\":2,\"sha", "\"version\":3,\"sha")), "later version");
        const Ran ran = gatehouse({"report", "--from", scratchFile("cut.json", intact.chopped(40))});
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, "cut.json is a snapshot that has been cut short or altered");
    }

    void jsonThatIsWrittenInPiecesIsTheSame()
    {
        const auto wide = [](const QString &name, int count) {
            QStringList addresses;
            for (int last = 1; last <= count; ++last)
                addresses << QString("10.244.%1.%2").arg(count).arg(last);
            return backend("shop/" + name, addresses);
        };
        const QString longLists = m_shop + wide("big", 150) + wide("huge", 200)
                                  + ingress({"shop/a", "a.example.com", {"/a big", "/b web", "/c huge", "/d big"}})
                                  + ingress({"shop/b", "b.example.com", {"/ huge"}});
        VERIFY_HAS(QString(QJsonDocument(toJson(Report(analysed(longLists), {}))).toJson()), "10.244.200.200");
        for (const QString &yaml :
             {QString(), m_shop + ingress({"shop/more", "more.example.com", {"/ web"}}), longLists}) {
            const Report report(analysed(yaml), {});
            QByteArray text;
            writeJson(report, [&](const QByteArray &piece) { text += piece; });
            QCOMPARE(text, QJsonDocument(toJson(report)).toJson());
        }
    }

    void aFailedSnapshotLeavesTheOldFile()
    {
        const QString path = scratchFile("kept.json", "old");
        VERIFY_STATUS(gatehouse({"snapshot", "--from", scratchFile("bad.yaml", "a: ["), "--out", path}), 2);
        QCOMPARE(readFile(path), "old");
        VERIFY_HAS(
            gatehouse({"snapshot", "--from", snapshotOf("fine", m_shop), "--out", scratchPath("absent/a.json")}).err,
            "Cannot write");
    }

    void theStoredSampleOpensAsOfItsOwnTime_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *name : {"snapshot-1.json", "snapshot-2.json"})
            QTest::newRow(name) << sourcePath(QString("tests/formats/") + name);
    }

    void theStoredSampleOpensAsOfItsOwnTime()
    {
        QFETCH(const QString, path);
        const QJsonObject report = gatehouse({"report", "--from", path, "-o", "json"}).json();
        QCOMPARE(report["source"]["time"], QJsonDocument::fromJson(readFile(path))["header"]["time"]);
        QCOMPARE(report["source"]["context"], "gatehouse-lab");
        const QString text = gatehouse({"report", "--from", path}).out;
        VERIFY_HAS(text, "[key-mismatch]");
        VERIFY_HAS(text, "cafe.example.com");
        VERIFY_HAS(gatehouse({"report", "--from", path, "-o", "html"}).out, sha256Of(readFile(path)));
    }

    void twoSnapshotsAreComparedByCommandAndWindow()
    {
        const QString before = snapshotOf("before", m_shop);
        const QString after =
            snapshotOf("after", m_shop + tlsSecret("shop/tls", "shop.example.com", "soon")
                                    + ingress({"shop/front", "shop.example.com", {"/cart web"}, {}, "tls", 1}));
        const Ran same = gatehouse({"diff", before, before, "-o", "json", "--fail-on", "disruptive"});
        VERIFY_STATUS(same, 0);
        QCOMPARE(same.json()["objects"], QJsonArray());
        const Ran ran = gatehouse({"diff", before, after, "-o", "json", "--fail-on", "disruptive"});
        VERIFY_STATUS(ran, 1);
        const QJsonDocument wanted = QJsonDocument::fromJson(R"({"disruptive": true,
            "routes": [{"host": "shop.example.com", "path": "/", "change": "removed"}],
            "objects": [{"kind": "Ingress", "name": "shop/front", "action": "update"},
                        {"kind": "Secret", "name": "shop/tls", "action": "update"}],
            "findings": {"added": [{"kind": "Secret", "name": "shop/tls", "code": "cert-expiring"}]}})");
        QCOMPARE(mismatches("diff", wanted.object(), ran.json()), QStringList());

        TestWindow shown({.files = {{after}}});
        QVERIFY(shown.select("routes", {"/cart"}));
        QDialog *dialog = shown.open("compare");
        child<QLineEdit>(*dialog, "old")->setText(before);
        QVERIFY(press(*dialog, "go"));
        QTRY_VERIFY(child<QTextBrowser>(*dialog, "effect")->toPlainText().contains("shop/front: removed"));
        VERIFY_HAS(child<QPlainTextEdit>(*dialog, "diff")->toPlainText(), "notAfter");
        child<QLineEdit>(*dialog, "new")->setText(scratchFile("torn.json", readFile(after).chopped(9)));
        QVERIFY(press(*dialog, "go"));
        QTRY_VERIFY(bannerText(*dialog, "message").contains("torn.json is a snapshot that has been cut short"));
    }

    void customResourcesAreComparedWhole()
    {
        const auto estate = [this](const QString &allowed) {
            return m_shop
                   + QString(R"(apiVersion: k8s.nginx.org/v1
kind: VirtualServer
metadata: {name: desk, namespace: shop}
spec:
  host: desk.example.com
  policies: [{name: office}]
  upstreams: [{name: web, service: web, port: 80}]
  routes: [{path: /, action: {proxy: {upstream: web, requestHeaders: {set: [{name: X-Key, value: hush}]}}}}]
---
{apiVersion: k8s.nginx.org/v1, kind: Policy, metadata: {name: office, namespace: shop}, spec: {accessControl: {allow: [%1]}}}
)")
                         .arg(allowed);
        };
        const QString closed = scratchFile("closed.yaml", withKeys(estate("10.0.0.0/8")));
        const QString open = scratchFile("open.yaml", readFile(closed).replace("10.0.0.0/8", "0.0.0.0/0"));
        VERIFY_STATUS(gatehouse({"diff", closed, closed, "--fail-on", "disruptive"}), 0);
        const Ran opened = gatehouse({"diff", closed, open, "--fail-on", "disruptive"});
        VERIFY_STATUS(opened, 1);
        VERIFY_HAS(opened.out, "0.0.0.0/0");
        QVERIFY2(!opened.out.contains("wholeSpec"), opened.all());
        for (const QString format : {"text", "html", "csv"})
            VERIFY_HAS(gatehouse({"report", "--from", closed, "-o", format}).out, "only from 10.0.0.0/8");
        VERIFY_HAS(gatehouse({"report", "--from", open}).out, "open to every IPv4 address");
        const Ran removed = gatehouse({"diff", closed, scratchFile("without.yaml", withKeys(m_shop))});
        VERIFY_HAS(removed.out, "value: (hidden)");

        const QString snapshot = snapshotOf("desk", estate("10.0.0.0/8"));
        QVERIFY(!readFile(snapshot).contains("hush"));
        VERIFY_STATUS(gatehouse({"diff", snapshot, snapshot, "--fail-on", "disruptive"}), 0);
        VERIFY_HAS(gatehouse({"diff", snapshot, open}).out, "lets in clients that it kept out before");
    }

    void markupAndFormulasStayText()
    {
        const QString markup = "<script>alert(1)</script><img src=x>";
        const QString yaml = backend("shop/web")
                             + ingress({"shop/=cmd|'calc'!A1",
                                        "shop.example.com",
                                        {"/" + markup + " web ImplementationSpecific"},
                                        {{"hsts", markup + "\",=1+1;+2\r\n@SUM(A1)"}},
                                        {},
                                        1})
                             + ingress({"-2+3/<b>x", "<i>.example.com", {"/ =HYPERLINK(0)"}, {}, {}, 1});
        const QString path = scratchFile("<u>.yaml", yaml.toUtf8());

        const QString html = gatehouse({"report", "--from", path, "-o", "html"}).out;
        VERIFY_HAS(html, markup.toHtmlEscaped());
        const QStringList ours = QString("html head meta title style body h1 h2 p table thead tr th td").split(' ');
        for (const QRegularExpressionMatch &tag : QRegularExpression("</?(\\w+)").globalMatch(html))
            QVERIFY2(ours.contains(tag.captured(1)), qPrintable(tag.captured()));

        const QString csv = gatehouse({"report", "--from", path, "-o", "csv"}).out;
        VERIFY_HAS(csv, "\"'=HYPERLINK(0):80\"");
        VERIFY_HAS(csv, "\"'-2+3/<b>x\"");
        static const QRegularExpression safeLine(
            "^(?:(?:\"(?![-=+@])(?:[^\"\\r\\n]|\"\")*\")?,){10}(?:\"(?![-=+@])(?:[^\"\\r\\n]|\"\")*\")?$");
        for (const QString &line : csv.chopped(2).split("\r\n").mid(1))
            QVERIFY2(safeLine.match(line).hasMatch() && !line.contains(QRegularExpression(";[-=+@]")),
                     qPrintable(line));

        TestWindow shown({.files = {{path}}});
        QVERIFY(shown.select("routes", {"<i>.example.com"}));
        VERIFY_HAS(shown.why(), "-2+3/<b>x");
        VERIFY_HAS(child<QToolButton>(shown.window, "source")->toolTip(), "&lt;u&gt;.yaml");
        for (const QLabel *label : shown.window.findChildren<QLabel *>())
            QVERIFY2(label->textFormat() == Qt::PlainText || label->text().isEmpty(), qPrintable(label->text()));
    }
};

GATEHOUSE_SUITE(EvidenceTest)

} // namespace gatehouse::test

#include "EvidenceTest.moc"
