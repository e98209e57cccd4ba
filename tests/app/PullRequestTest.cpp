#include "Controllers.h"
#include "Folders.h"
#include "Manifests.h"
#include "MarkdownPage.h"
#include "Program.h"
#include "Suite.h"

#include <QJsonArray>
#include <QTextBlock>
#include <QTextDocument>

namespace gatehouse::test {

class PullRequestTest : public QObject
{
    Q_OBJECT

    static QString web() { return serviceFor("web") + deploymentFor("web"); }

    static QString faulty()
    {
        return R"(apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: front
  annotations:
    meta.helm.sh/release-name: shop
    nginx.org/proxy-read-timeout: 5s
    nginx.ingress.kubernetes.io/auth-url: http://login
spec:
  ingressClassName: nginx
  tls:
  - hosts: [a.test]
    secretName: absent
  rules:
  - host: a.test
    http:
      paths:
      - path: /*
        pathType: ImplementationSpecific
        backend: {service: {name: web, port: {number: 80}}}
      - path: /b
        pathType: Prefix
        backend:
          service:
            name: nowhere
            port: {number: 80}
      - path: /c
        pathType: Prefix
        backend:
          service:
            name: web
            port: {number: 81}
---
apiVersion: k8s.nginx.org/v1
kind: VirtualServer
metadata: {name: site}
spec:
  host: b.test
  routes:
  - path: /
    action:
      pass: undeclared
---
)";
    }

    /// "rule file:line", sorted.
    static QStringList placesIn(const Ran &ran)
    {
        QStringList places;
        for (const QJsonValue result : ran.json()["runs"][0]["results"].toArray()) {
            const QJsonValue place = result["locations"][0]["physicalLocation"];
            if (result["level"] != "note")
                places.append(QString("%1 %2:%3")
                                  .arg(result["ruleId"].toString(), place["artifactLocation"]["uri"].toString())
                                  .arg(place["region"]["startLine"].toInt()));
        }
        places.sort();
        return places;
    }

private slots:
    void initTestCase() { REQUIRE_PROGRAMS(checkInstalled({"kustomize", "helm"})); }

    void sarifHasTheLineOfTheFieldAtFault()
    {
        const QString folder = folderWith(
            {{".git/HEAD", ""}, {"my app/all.yaml", faulty() + web().replace("port: 80", "name: http, port: 80")}});
        const QStringList wanted{"foreign-annotation my%20app/all.yaml:8", "path-is-literal my%20app/all.yaml:18",
                                 "resource-invalid my%20app/all.yaml:42",  "secret-missing my%20app/all.yaml:13",
                                 "service-missing my%20app/all.yaml:25",   "service-port-missing my%20app/all.yaml:32"};
        QCOMPARE(placesIn(gatehouse({"report", "--from", folder, "-o", "sarif"})), wanted);
    }

    void sarifLeadsFromWhatIsBuiltToItsSource()
    {
        const QString front = ingress({"default/front", "a.test", {"/ web"}}) + web();
        const QString folder = folderWith(
            {{".git/HEAD", ""},
             {"base/kustomization.yaml", "resources: [all.yaml]\n"},
             {"base/all.yaml", front},
             {"prod/kustomization.yaml", "resources: [../base]\nnamePrefix: prod-\npatches: [{path: patch.yaml}]\n"},
             {"prod/patch.yaml",
              "apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata:\n  name: front\n  namespace: default\n  annotations:\n    nginx.org/lb-method: best\n"},
             {"chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n"},
             {"chart/values.yaml", "secret: absent\n"},
             {"chart/templates/web.yaml", web()},
             {"chart/templates/front.yaml",
              "{{/* The front. */}}\n" + faulty().section("---", 0, 0).replace("absent", "{{ .Values.secret }}")}});
        QCOMPARE(placesIn(gatehouse({"report", "--from", folder + "/prod", "-o", "sarif"})),
                 QStringList{"ingress-invalid prod/patch.yaml:7"});
        const QStringList ofChart = placesIn(gatehouse({"report", "--from", folder + "/chart", "-o", "sarif"}));
        VERIFY_HAS(ofChart.join(' '),
                   "secret-missing chart/values.yaml:1 service-missing chart/templates/front.yaml:26");
    }

    void aPreviewsSarifIsInTheChangedFile()
    {
        const QString front = ingress({"default/front", "a.test", {"/ web"}});
        const QString folder = folderWith({{".git/HEAD", ""}, {"old.yaml", front + web()}, {"new.yaml", faulty()}});
        const QString places =
            placesIn(gatehouse({"preview", "--from", folder + "/old.yaml", "-f", folder + "/new.yaml", "-o", "sarif"}))
                .join(' ');
        VERIFY_HAS(places, "disruptive new.yaml:4");
        VERIFY_HAS(places, "service-missing new.yaml:25");
    }

    void markdownBeginsWithTheVerdict()
    {
        const QString folder = folderWith({{"old.yaml", faulty() + web()},
                                           {"new.yaml", faulty().replace("5s", "9s")},
                                           {"empty.yaml", ""},
                                           {"web.yaml", web()}});
        const auto markdown = [&](const QString &arguments) {
            return gatehouse(QString(arguments + " -o markdown").replace("@", folder + '/').split(' ')).out;
        };
        const QString report = markdown("report --from @old.yaml");
        QVERIFY2(report.startsWith("## 1 host served; 4 errors"), qPrintable(report));
        VERIFY_HAS(report, "| a.test/b | default/front (Helm release shop) | nowhere:80 | error: answers 502 |");
        const QString preview = markdown("preview --from @old.yaml -f @new.yaml");
        QVERIFY2(preview.startsWith("## Harmless: 3 routes affected"), qPrintable(preview));
        VERIFY_HAS(preview, "belongs to Helm release shop");
        VERIFY_HAS(preview, "<details><summary>Diff</summary>");
        const QString sound =
            scratchFile("sound.yaml", (ingress({"default/front", "a.test", {"/ web"}}) + web()).toUtf8());
        QVERIFY(markdown("diff " + sound + " @web.yaml").startsWith("## Disruptive: 1 route affected"));
        QVERIFY(markdown("upgrade --to 5.5.3 --from " + sound).startsWith("## Harmless"));
        QVERIFY(markdown("report --from @empty.yaml").startsWith("## Nothing was judged"));
        QVERIFY(markdown("upgrade --to 5.5.3 --from @empty.yaml").startsWith("## Nothing was judged"));
    }

    void textStaysTextInMarkdown_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"<img src=x> &amp; </details>", "[a](http://b.test) ![c](d)", "**a** _b_ ~~c~~ `d` $e$", "a | b \\| c",
              "@team #12 :tada: www.a.test a@b.test", "`@a` \\", "# a", "- a", "1. a", "===", "```", "<!-- a"})
            QTest::newRow(text) << text;
    }
    void textStaysTextInMarkdown()
    {
        QFETCH(const QString, text);
        MarkdownPage page;
        page.paragraph(text);
        page.list("list", {text});
        page.table({"a", "b"}, {{text, "end"}});
        page.foldedDiff("diff", text + "\n```\n# after");
        QTextDocument document;
        document.setMarkdown(QString(page.text()).remove(QRegularExpression("(?m)^</?details>.*$")));
        QCOMPARE(document.toPlainText().count(text + '\n'), text == "```" ? 5 : 4);
        QVERIFY2(!document.toHtml().contains("href=\"") && !document.toHtml().contains("<h1"), qPrintable(page.text()));
    }

    void aLongPageFitsIntoAComment()
    {
        MarkdownPage page;
        const QStringList lines(1000, QString(5000, '<'));
        for (int count = 0; count < 20; ++count)
            page.foldedList("list", lines);
        page.foldedDiff("diff", lines.join('\n'));
        QVERIFY(page.text().size() < MarkdownPage::longest);
        VERIFY_HAS(page.text(), "1000 more lines");
    }
};

GATEHOUSE_SUITE(PullRequestTest)

} // namespace gatehouse::test

#include "PullRequestTest.moc"
