#include "Analysis.h"
#include "Finding.h"
#include "Host.h"
#include "Manifests.h"
#include "Object.h"
#include "Settings.h"
#include "State.h"
#include "Suite.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

namespace gatehouse::test {

class FindingsTest : public QObject
{
    Q_OBJECT

    static QString front(const StringMap &annotations = {}, const QStringList &paths = {"/ web"})
    {
        return ingress({"shop/front", "shop.example.com", paths, annotations, {}, 1}) + backend("shop/web");
    }

    static QString controller(const QString &image, const QString &arguments, const QString &name = "nic")
    {
        return QString(R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: %3, namespace: edge}
spec:
  selector: {matchLabels: {app: %3}}
  template: {spec: {containers: [{name: main, image: "%1", args: [%2]}]}}
---
)")
            .arg(image, arguments, name);
    }

    static QString ingressClass(const QString &owner = "nginx.org/ingress-controller")
    {
        return "apiVersion: networking.k8s.io/v1\nkind: IngressClass\nmetadata: {name: nginx}\nspec: {controller: "
               + owner + "}\n---\n";
    }

    static QString teaWith(const QString &containerPort, const QString &label = "tea")
    {
        return ingress({"shop/front", "shop.example.com", {"/ tea"}, {}, {}, 1}) + backend("shop/other")
               + R"(apiVersion: v1
kind: Service
metadata: {name: tea, namespace: shop}
spec: {selector: {app: tea}, ports: [{port: 80, targetPort: http}]}
---
apiVersion: v1
kind: Pod
metadata: {name: tea-1, namespace: shop, labels: {app: )"
               + label + R"(}}
spec: {containers: [{name: tea, image: tea, ports: [{name: )"
               + containerPort + R"(, containerPort: 8080}]}]}
status: {phase: Pending}
---
)";
    }

    static QString event(const QString &reason)
    {
        return "apiVersion: v1\nkind: Event\nmetadata: {name: e, namespace: shop}\ninvolvedObject: {kind: Ingress, namespace: shop, name: front}\n"
               "source: {component: nginx-ingress-controller}\nlastTimestamp: \"2026-02-01T00:00:00Z\"\nreason: "
               + reason + "\n---\n";
    }

private slots:
    void namesTheCause_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QString &yaml, const QString &code, const QString &words) {
            QTest::newRow(name) << yaml << code << words;
        };
        const QString secured =
            ingress({"shop/front", "shop.example.com", {"/ web"}, {}, "tls", 1}) + backend("shop/web");
        row("port name", teaWith("web"), "target-port-unknown",
            R"(Service shop/tea wants the port "http" and its pods have "web")");
        row("no pod", teaWith("http", "coffee"), "no-ready-endpoints", "no pod matches its selector app=tea");
        row("none ready", teaWith("http"), "no-ready-endpoints", "1 pod and none is ready");
        row("no service", front({}, {"/ wbe"}), "service-missing", "there is no Service shop/wbe");
        row("misspelt", front({{"proxy-read-timout", "5s"}}), "annotation-unknown",
            "Write nginx.org/proxy-read-timeout");
        row("lost protection", front({{"nginx.ingress.kubernetes.io/whitelist-source-range", "10.0.0.0/8"}}),
            "foreign-annotation", "protection it gave is gone");
        row("dropped",
            master({"shop/main", "shop.example.com", {}, {}, {}, 1})
                + front({{"mergeable-ingress-type", "minion"}, {"hsts", "true"}}),
            "annotation-dropped", "nginx.org/hsts has no effect on the minion shop/front");
        row("blocked", front({{"proxy-buffer-size", "16k"}}), "reload-blocked", "blocks every later reload");
        row("shadowed", front({{"path-regex", "case_sensitive"}}, {"/t web", "/tea web"}), "path-shadowed",
            "regular expression /t of");
        row("file clash",
            ingress({"a-b/c", "x.example.com", {}, {}, {}, 1}) + ingress({"a/b-c", "y.example.com", {}, {}, {}, 2}),
            "file-name-clash", "a-b-c.conf");
        row("expiring", secured + tlsSecret("shop/tls", "shop.example.com", "soon"), "cert-expiring",
            "Secret shop/tls expires on");
        row("other host", secured + tlsSecret("shop/tls", "www.example.com"), "cert-host-mismatch",
            "is for www.example.com");
        row("community", front() + ingressClass("k8s.io/ingress-nginx"), "class-foreign",
            "what would happen after moving");
        row("older", front({{"app-root", "/x"}}) + ingressClass() + controller("nginx/nginx-ingress:5.2.1-alpine", ""),
            "controller-older", "it is ignored before 5.4.0");
        row("event", front() + event("Rejected"), "event-disagrees", "is Rejected at 2026-02-01 00:00 UTC");
    }

    void namesTheCause()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, code);
        QFETCH(const QString, words);
        const Ptr<Analysis> analysis = analysed(yaml);
        QVERIFY2(analysis->allFindings().size() == 1, qPrintable(findingsOf(*analysis).join(", ")));
        const Finding &finding = analysis->allFindings().first();
        QCOMPARE(entryOf(finding.code).name, code);
        VERIFY_HAS(finding.message().toString() + ' ' + finding.fix().toString(), words);
    }

    void aHealthyEstateHasNone()
    {
        const QString estate = ingressClass() + controller("nginx/nginx-ingress:5.5.4", "")
                               + master({"shop/main", "shop.example.com", {}, {{"hsts", "true"}}, "tls", 1})
                               + front({{"mergeable-ingress-type", "minion"}, {"example.com/team", "shop"}})
                               + tlsSecret("shop/tls", "shop.example.com", "chain") + event("AddedOrUpdated");
        QCOMPARE(findingsOf(*analysed(estate)), QStringList());
    }

    void whatCannotBeSeenIsNotMissing()
    {
        State state = stateOf(ingress({"shop/front", "shop.example.com", {"/ web"}, {}, "tls", 1}));
        QCOMPARE(findingsOf(*analysed(state)),
                 QStringList({"kinds-absent ", "secret-missing shop/front", "service-missing shop/front"}));
        for (const Kind kind : {Kind::Secret, Kind::Service})
            state.setBlindSpot({kind, BlindSpot::Reason::Forbidden});
        const Ptr<Analysis> analysis = analysed(state);
        QCOMPARE(findingsOf(*analysis), QStringList());
        QCOMPARE(analysis->hosts.first().tls.state, TlsState::Unknown);
        QVERIFY(!analysis->secrets.first().valid.has_value());
        QVERIFY(!analysis->ingresses.first().uncertainBecause.isEmpty());
    }

    void settingsComeFromTheChosenControllerUnlessGiven()
    {
        const State state = stateOf(
            controller("nginx/nginx-ingress:5.5.4",
                       R"x(-nginx-plus=false, --enable-snippets, -nginx-configmaps, "$(POD_NAMESPACE)/conf")x")
            + controller("example.com/nginx-plus-ingress:5.4.1", "-nginx-plus, -ingress-class=inner", "inner")
            + controller("example.com/ingress-nginx/controller:v1.11.0", "/nginx-ingress-controller", "community"));
        const ControllerSettings usual = resolveSettings(state, {{{"enable-snippets", "false"}}});
        QCOMPARE(usual.controllers.size(), 2);
        QCOMPARE(usual.text(u"nginx-configmaps"), "edge/conf");
        QVERIFY(!usual.plus && !usual.isOn(u"enable-snippets"));
        const ControllerSettings inner = resolveSettings(state, {{}, {{"ingress-class", "inner"}}});
        QVERIFY(inner.plus);
        QCOMPARE(inner.selected->version, "5.4.1");
        VERIFY_HAS(analysed(front() + controller("nginx/nginx-ingress:5.5.4", "")
                                + controller("nginx/nginx-ingress:5.5.4", "-ingress-class=inner", "inner"),
                            {{"ingress-class", "inner"}})
                       ->ingresses.first()
                       .note.toString(),
                   "taken by Deployment edge/nic");
    }

    void theCatalogueIsInTheOrderOfItsCodes()
    {
        QSet<QString> names;
        for (int at = 0; at < findingCatalogue().size(); ++at) {
            QCOMPARE(static_cast<int>(findingCatalogue()[at].code), at);
            names.insert(findingCatalogue()[at].name);
        }
        QCOMPARE(names.size(), findingCatalogue().size());
    }

    void theDocsListEveryCodeWithItsSeverity()
    {
        QStringList documented;
        const QRegularExpression row(R"(^\| `([a-z-]+)` \| (error|warning|note) \|)",
                                     QRegularExpression::MultilineOption);
        for (const auto &match : row.globalMatch(QString::fromUtf8(readFile(sourcePath("docs/findings.md")))))
            documented.append(match.captured(1) + ' ' + match.captured(2));
        QStringList catalogued;
        for (const CatalogueEntry &entry : findingCatalogue())
            catalogued.append(entry.name + ' ' + nameOf(entry.severity));
        QCOMPARE(documented, catalogued);
    }
};

GATEHOUSE_SUITE(FindingsTest)

} // namespace gatehouse::test

#include "FindingsTest.moc"
