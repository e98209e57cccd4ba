#include "Controllers.h"
#include "Folders.h"
#include "Manifests.h"
#include "Suite.h"

#include <QJsonArray>

namespace gatehouse::test {

/// Causes that people have reported, each beside a case in which it is none.
class CausesTest : public QObject
{
    Q_OBJECT

    static QString front(const StringMap &annotations = {}, const QString &path = "/", const QString &secret = {})
    {
        return ingress({"default/front", "a.test", {path + " web ImplementationSpecific"}, annotations, secret});
    }
    static QString site(const QString &upstream, const QString &route)
    {
        return custom("VirtualServer", "site",
                      "host: a.test, upstreams: [{name: web, service: web, port: 80" + upstream + "}], routes: [{"
                          + route + "}]");
    }

private slots:
    void findings_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QString &yaml, const QString &found = {},
                            const QString &words = {}) {
            QTest::newRow(name) << (yaml.contains("kind: Service") ? yaml : yaml + backend("web")) << found << words;
        };
        const QString foreign = "nginx.ingress.kubernetes.io/";
        row("the old prefix", front({{"ingress.kubernetes.io/auth-type", "basic"}}), "error foreign-annotation");
        row("another's use of it", front({{"ingress.kubernetes.io/backends", "{}"}}));
        row("their name, our prefix", front({{"proxy-body-size", "8m"}}), "warning annotation-unknown",
            "client-max-body-size");
        row("everyone, in halves", front({{foreign + "allowlist-source-range", "0.0.0.0/1, 128.0.0.0/1"}}),
            "warning foreign-annotation");
        row("denying everyone", front({{foreign + "denylist-source-range", "0.0.0.0/0"}}), "error foreign-annotation");
        row("no limit", front({{foreign + "limit-rps", "0"}}), "warning foreign-annotation");
        row("a redirect that stays",
            front({{foreign + "force-ssl-redirect", "true"}}, "/", "tls") + tlsSecret("tls", "a.test"),
            "warning foreign-annotation");
        row("a redirect that goes", front({{foreign + "force-ssl-redirect", "true"}}), "error foreign-annotation");

        row("a star", front({}, "/api/*"), "warning path-is-literal", "Write /api/;");
        row("a pattern", front({}, "/api(/|$)(.*)"), "warning path-is-literal", "path-regex");
        row("a pattern with path-regex", front({{"path-regex", "case_sensitive"}}, "/api(/|$)(.*)"));
        row("OData", front({}, "/odata/$metadata"));
        row("a VirtualServer's star", site({}, "path: /a/.*, action: {pass: web}"), "warning path-is-literal",
            "Write /a/;");

        const QString secure = serviceFor("web", "8443") + deploymentFor("web");
        row("port 8443", front() + secure, "warning backend-speaks-tls", "ssl-services");
        row("with ssl-services", front({{"ssl-services", "web"}}) + secure);
        row("said to be plain", front() + QString(secure).replace("8443", "8443, appProtocol: http"));
        row("a VirtualServer's", site({}, "path: /, action: {pass: web}") + secure, "warning backend-speaks-tls",
            "tls.enable");
        row("with tls.enable", site(", tls: {enable: true}", "path: /, action: {pass: web}") + secure);

        const auto running = [](const QStringList &flags) { return ControllerText{.flags = flags}.yaml(); };
        row("a stray word", front() + running({"-enable-oidc", "false", "-enable-snippets"}), "warning flags-ignored",
            "flags -enable-snippets, because the word after -enable-oidc");
        row("a flag's own word", front() + running({"-log-level", "debug", "-enable-snippets"}));
        row("another image's module",
            front({{"location-snippets", "more_set_headers 'A: b';"}}) + running({"-enable-snippets"}),
            "warning snippet-needs-module");

        const auto issuer = [](const QString &solver) {
            return manifest("cert-manager.io/v1", "Issuer", "default/acme",
                            "spec: {acme: {solvers: [" + solver + "]}}");
        };
        const QString http = "{http01: {ingress: {class: nginx}}}";
        const QString secret = tlsSecret("tls", "a.test");
        const StringMap issued{{"cert-manager.io/issuer", "acme"}};
        row("a solver to come", front(issued, "/", "tls") + secret + issuer(http), "warning challenge-blocked",
            "edit-in-place");
        row("of a Certificate",
            front({}, "/", "tls") + secret + issuer(http)
                + manifest("cert-manager.io/v1", "Certificate", "default/a",
                           "spec: {secretName: tls, issuerRef: {name: acme}}"),
            "warning challenge-blocked");
        row("edited in place",
            front({{"cert-manager.io/issuer", "acme"}, {"acme.cert-manager.io/http01-edit-in-place", "true"}}, "/",
                  "tls")
                + secret + issuer(http));
        row("DNS may solve it", front(issued, "/", "tls") + secret + issuer(http + ", {dns01: {}}"));
        row("another class solves it",
            front(issued, "/", "tls") + secret + issuer(QString(http).replace("nginx", "other")));
    }
    void findings()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, found);
        QFETCH(const QString, words);
        QStringList actual;
        QString text;
        for (const QJsonValue finding :
             reportFrom(scratchFile("state.yaml", withKeys(yaml))).json()["findings"].toArray()) {
            if (finding["severity"] != "note")
                actual.append(finding["severity"].toString() + ' ' + finding["code"].toString());
            text += finding["message"].toString() + finding["fix"].toString();
        }
        QCOMPARE(actual.join(", "), found);
        VERIFY_HAS(text, words);
    }

    void traces_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("words");
        const QString upgrade = "Upgrade: WebSocket";
        QTest::newRow("no WebSocket") << front() << upgrade << "no WebSocket opens";
        QTest::newRow("a WebSocket") << front({{"websocket-services", "web"}, {"proxy-read-timeout", "1h"}}) << upgrade
                                     << "silent for 1h";
        QTest::newRow("a VirtualServer's")
            << site({}, "path: /, action: {pass: web}") << upgrade << "Upgrade is passed on";
        QTest::newRow("the path stays") << front({}, "/api") << "A: b"
                                        << "gets the whole path, /api/x.";
        QTest::newRow("whose limit") << front({{"client-max-body-size", "2k"}}) << "Content-Length: 2049"
                                     << "(nginx.org/client-max-body-size of Ingress default/front)";
    }
    void traces()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, header);
        QFETCH(const QString, words);
        VERIFY_HAS(gatehouse({"trace", "http://a.test/api/x?q=1", "-H", header, "--from",
                              scratchFile("state.yaml", (yaml + backend("web")).toUtf8())})
                       .out,
                   words);
    }
};

GATEHOUSE_SUITE(CausesTest)

} // namespace gatehouse::test

#include "CausesTest.moc"
