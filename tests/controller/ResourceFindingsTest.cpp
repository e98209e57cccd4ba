#include "Analysis.h"
#include "Controllers.h"
#include "Finding.h"
#include "Manifests.h"
#include "ResourceFixes.h"
#include "Suite.h"

#include <QJsonDocument>
#include <QStringList>

namespace gatehouse::test {

/// Each trap of the controller's own resources is one finding, which names its cause.
class ResourceFindingsTest : public QObject
{
    Q_OBJECT

    static constexpr auto upstreams = "upstreams: [{name: web, service: web, port: 80}]";
    static constexpr auto root = "{path: /, action: {pass: web}}";

    static QString site(const QString &routes = root, const QString &more = {}, const QString &status = {})
    {
        return custom("VirtualServer", "site",
                      QString("host: a.test, %1, routes: [%2], %3").arg(upstreams, routes, more), status);
    }

    static QString siteWithUpstream(const QString &fields) { return site().replace("service: web, port: 80", fields); }

    static QString part(const QString &subroutes, const QString &host = "a.test")
    {
        return custom("VirtualServerRoute", "part",
                      QString("host: %1, %2, subroutes: [%3]").arg(host, upstreams, subroutes));
    }

    static QString stream(const QString &name, const QString &fields)
    {
        return custom("TransportServer", name, QString("%1, action: {pass: web}, %2").arg(upstreams, fields));
    }

    static QString listeners(const QString &items = "{name: db, port: 5432, protocol: TCP}")
    {
        return custom("GlobalConfiguration", "listeners", "listeners: [" + items + ']');
    }

    static QString office() { return custom("Policy", "office", "accessControl: {allow: [192.0.2.0/24]}"); }
    static QString limit() { return custom("Policy", "limit", "rateLimit: {rate: 1r/s, key: '${uri}', zoneSize: 1m}"); }

    static QString withLostPolicy()
    {
        return office() + limit() + site("{path: /a, route: part, policies: [{name: office}]}")
               + part("{path: /a, policies: [{name: limit}], action: {pass: web}}");
    }

    static QString solver()
    {
        return ingress({"cm-acme-http-solver-x",
                        "a.test",
                        {"/.well-known/acme-challenge/t web ImplementationSpecific"},
                        {},
                        {},
                        9})
            .replace("metadata:\n", "metadata:\n  labels: {acme.cert-manager.io/http01-solver: 'true'}\n");
    }

    static QString certificate(const QString &status)
    {
        return manifest(
            "cert-manager.io/v1", "Certificate", "shop",
            "spec: {secretName: tls, dnsNames: [a.test], issuerRef: {kind: ClusterIssuer, name: acme}}\nstatus: {"
                + status + '}');
    }

    static Ptr<Analysis> analysedWith(const QString &yaml, const StringMap &flags = {})
    {
        return analysed(backend("web") + tlsSecret("tls", "a.test", "chain") + yaml, flags);
    }

    static void row(const char *name, const QString &yaml, const QString &codes, const QString &words,
                    const StringMap &flags = {})
    {
        QTest::newRow(name) << yaml << codes << words << flags;
    }

    static void addColumns()
    {
        for (const char *column : {"yaml", "codes", "words"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<StringMap>("flags");
    }

    static void checkRow()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, codes);
        QFETCH(const QString, words);
        QFETCH(const StringMap, flags);
        const Ptr<Analysis> analysis = analysedWith(yaml, flags);
        QStringList found;
        QString said;
        for (const Finding &finding : analysis->allFindings()) {
            if (finding.code == Code::KindsAbsent)
                continue;
            found.append(entryOf(finding.code).name);
            said += finding.message().toString() + ' ' + finding.fix().toString() + '\n';
        }
        found.sort();
        QVERIFY2(found.join(' ') == codes, qPrintable(found.join(' ') + '\n' + said));
        VERIFY_HAS(said, words);
    }

private slots:
    void virtualServers_data()
    {
        addColumns();
        row("healthy", site(root, "tls: {secret: tls}", "state: Valid"), "", "");
        row("invalid", site("{path: /, action: {pass: wbe}}"), "resource-invalid", "spec.routes[0].action.pass");
        row("unknown field", site(root, "gunzipp: true"), "field-unknown", "spec.gunzipp");
        row("unused field", site(root, "internalRoute: true"), "field-unused", "-enable-internal-routes");
        row("no Service", siteWithUpstream("service: wbe, port: 80"), "service-missing", "502");
        row("dropped snippet", site("{path: /, location-snippets: 'deny all;', action: {pass: web}}"),
            "snippet-dropped", "spec.routes[0].location-snippets");
        row("status", site(root, {}, "state: Invalid, reason: Rejected"), "status-disagrees", "says Invalid");
        row("no TLS", site(root, "tls: {redirect: {enable: true}}"), "tls-off", "spec.tls.secret");
        row("gRPC", siteWithUpstream("service: web, port: 80, type: grpc"), "grpc-unusable", "upstream web");
        row("another namespace", siteWithUpstream("service: shop/web, port: 80") + backend("shop/web"),
            "service-not-followed", "use-cluster-ip");
        const QString split = "splits: [{weight: 50, action: {%1}}, {weight: 50, action: {pass: web}}]";
        row("hidden location",
            site("{path: /a, " + split.arg("pass: web") + "}, {path: '~ ^/[i-z]', action: {pass: web}}"),
            "branch-shadowed", "^/[i-z]");
        row("rewrite", site("{path: '=/a', " + split.arg("proxy: {upstream: web, rewritePath: /b}") + '}'),
            "rewrite-fails", "500");
        row("one prefix twice", site("{path: /a, action: {pass: web}}, {path: '^~ /a', action: {pass: web}}"),
            "reload-blocked", "/a");
    }
    void virtualServers() { checkRow(); }

    void delegation_data()
    {
        addColumns();
        const QString hands = site("{path: /a, route: part}");
        row("healthy", hands + part("{path: /a, action: {pass: web}}"), "", "");
        row("missing", hands, "route-missing", "default/part");
        row("outside", hands + part("{path: /b, action: {pass: web}}"), "route-misfit route-orphan", "/b");
        row("not named", site() + part("{path: /a, action: {pass: web}}"), "route-orphan",
            "VirtualServer default/site");
        row("empty selector", site("{path: /a, routeSelector: {matchLabels: {team: a}}}"), "selector-empty", "team");
        row("a gap",
            office() + site(QString(root) + ", {path: /a, route: part, policies: [{name: office}]}")
                + part("{path: /a/b, action: {pass: web}}"),
            "route-gap", "without the Policies of /a");
        row("its own Policy", withLostPolicy(), "policy-not-inherited", "Policy default/office");
        row("a Policy that keeps nobody out", withLostPolicy().replace("192.0.2.0/24", "0.0.0.0/0"), "", "");
        row("a selector in a subroute", hands + part("{path: /a, routeSelector: {matchLabels: {team: a}}}"),
            "controller-crash", "routeSelector");
    }
    void delegation() { checkRow(); }

    void policies_data()
    {
        addColumns();
        const auto guarded = [](const QString &spec, const QString &more = {}) {
            return custom("Policy", "guard", spec) + site(root, "policies: [{name: guard}], " + more);
        };
        row("missing", site(root, "policies: [{name: guard}]"), "policy-unusable", "500");
        row("both sorts",
            office()
                + guarded("accessControl: {deny: [192.0.2.7]}")
                      .replace("[{name: guard}]", "[{name: guard}, {name: office}]"),
            "policy-ignored", "allow");
        row("no Service to ask", guarded("externalAuth: {authURI: /check, authServiceName: absent}"),
            "auth-service-down", "absent");
        row("no resolver", guarded("jwt: {realm: a, jwksURI: 'https://keys.test/k', keyCache: 1h}"), "resolver-missing",
            "resolver-addresses", {{"nginx-plus", "true"}});
        const QString authority =
            manifest("v1", "Secret", "ca", "type: nginx.org/ca\nstringData: {ca.crt: \"@cert ca.test@\"}");
        const QString mutual = "ingressMTLS: {clientCertSecret: ca}";
        row("plain HTTP", authority + guarded(mutual, "tls: {secret: tls}"), "ca-not-reloaded policy-bypassed",
            "plain HTTP");
        row("redirected", authority + guarded(mutual, "tls: {secret: tls, redirect: {enable: true}}"), "", "",
            {{"ssl-dynamic-reload", "false"}});
    }
    void policies() { checkRow(); }

    void listenersAndTransports_data()
    {
        addColumns();
        const StringMap flags{{"global-configuration", "default/listeners"}, {"enable-tls-passthrough", "true"}};
        const QString tcp = "listener: {name: db, protocol: TCP}";
        row("healthy", listeners() + stream("db", tcp), "", "", flags);
        row("reserved port", listeners("{name: db, port: 80, protocol: TCP}"), "listener-invalid",
            "spec.listeners[0].port", flags);
        row("undefined", listeners() + site(root, "listener: {http: other}"), "listener-missing tls-off", "8000",
            flags);
        row("taken", listeners() + stream("db", tcp) + stream("late", tcp), "listener-taken", "listener db", flags);
        row("no Secret", listeners() + stream("db", tcp + ", tls: {secret: absent}"), "transport-plain-text",
            "plain TCP", flags);
        row("wildcard", stream("db", "host: '*.test', listener: {name: tls-passthrough, protocol: TLS_PASSTHROUGH}"),
            "host-never-matches", "*.test", flags);
    }
    void listenersAndTransports() { checkRow(); }

    void certificates_data()
    {
        addColumns();
        const QString secure = site(root, "tls: {secret: tls}");
        row("renewed in time", secure + certificate("renewalTime: '2100-01-01T00:00:00Z'"), "", "");
        row("overdue", secure + certificate("renewalTime: '2020-01-01T00:00:00Z'"), "cert-renewal-stuck",
            "ClusterIssuer acme");
        row("its challenge",
            secure + certificate("failedIssuanceAttempts: 2")
                + manifest("acme.cert-manager.io/v1", "Challenge", "c",
                           "spec: {dnsName: a.test}\nstatus: {state: pending, reason: wrong status code 404}"),
            "cert-renewal-stuck", "wrong status code 404");
        row("a solver beside an Ingress", ingress({"shop", "a.test", {"/ web"}, {}, {}, 1}) + solver(), "host-taken",
            "http01-edit-in-place");
        row("a solver behind a redirect", site(root, "tls: {secret: absent, redirect: {enable: true}}") + solver(),
            "challenge-blocked secret-missing", "issue-temp-cert", {{"enable-cert-manager", "true"}});
        row("a leaf alone", tlsSecret("leaf", "a.test", "issued") + site(root, "tls: {secret: leaf}"),
            "chain-incomplete", "Append");
    }
    void certificates() { checkRow(); }

    void aMechanicalFixRemovesItsFinding_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::newRow("a misspelt field") << site(root, "gunzipp: true");
        QTest::newRow("a lost Policy") << withLostPolicy();
    }

    void aMechanicalFixRemovesItsFinding()
    {
        QFETCH(const QString, yaml);
        const Ptr<Analysis> analysis = analysedWith(yaml);
        const Finding &finding = analysis->allFindings().first();
        const auto spec = fixedSpec(*analysis, finding);
        QVERIFY2(spec, qPrintable(finding.message().toString()));
        const QString fixed = manifest("k8s.nginx.org/v1", nameOf(finding.subject.kind), finding.subject.key.name,
                                       "spec: " + QJsonDocument(*spec).toJson(QJsonDocument::Compact));
        QCOMPARE(findingsOf(*analysedWith(yaml + fixed)), findingsOf(*analysedWith(site())));
    }
};

GATEHOUSE_SUITE(ResourceFindingsTest)

} // namespace gatehouse::test

#include "ResourceFindingsTest.moc"
