#include "Analysis.h"
#include "AnnotationHelp.h"
#include "Controllers.h"
#include "ExplainedTrace.h"
#include "Json.h"
#include "Manifests.h"
#include "Release.h"
#include "Render.h"
#include "Suite.h"
#include "Upgrade.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>
#include <QStringList>

namespace gatehouse::test {

/// Each behaviour of the release history, on both sides of the release that brought or ended it.
class ReleasesTest : public QObject
{
    Q_OBJECT

    QSet<QString> m_covered;

    static QString shop(const QString &path = "/", const StringMap &annotations = {},
                        const QString &type = "ImplementationSpecific")
    {
        return ingress({"it", "a.test", {path + " web " + type}, annotations});
    }

    static QString site(const QString &routes, const QString &more = {}, const QString &upstream = "service: web")
    {
        return custom("VirtualServer", "it",
                      QString("host: a.test, upstreams: [{name: web, port: 80, %1}], routes: [%2], %3")
                          .arg(upstream, routes, more));
    }

    static QString passing(const QString &path, const QString &more = {})
    {
        return "{path: '" + path + "', action: {pass: web}, " + more + '}';
    }

    static QString part(const QString &subroutes)
    {
        return custom("VirtualServerRoute", "part",
                      "host: a.test, upstreams: [{name: web, service: web, port: 80}], subroutes: [" + subroutes + ']');
    }

    static QString listeners(const QString &items = "{name: db, port: 5432, protocol: TCP}")
    {
        return custom("GlobalConfiguration", "it", "listeners: [" + items + ']');
    }

    static QString stream(const QString &more, const QString &upstream = {})
    {
        return listeners()
               + custom(
                   "TransportServer", "it",
                   "listener: {name: db, protocol: TCP}, action: {pass: web}, upstreams: [{name: web, service: web, port: 80, "
                       + upstream + "}], " + more);
    }

    static QString policy(const QString &spec) { return custom("Policy", "it", spec); }

    static QString oidc(const QString &more = {})
    {
        return policy(
                   "oidc: {authEndpoint: 'https://id.test/a', tokenEndpoint: 'https://id.test/t', jwksURI: 'https://id.test/k', clientID: a, clientSecret: id, "
                   + more + '}')
               + manifest("v1", "Secret", "id", "type: nginx.org/oidc\nstringData: {client-secret: a}");
    }

    static QString authority()
    {
        return manifest("v1", "Secret", "ca", "type: nginx.org/ca\nstringData: {ca.crt: \"@cert ca.test@\"}");
    }

    static Ptr<Analysis> under(const QString &release, const QString &yaml, StringMap flags = {})
    {
        flags.insert({{"rules", release}, {"global-configuration", "default/it"}});
        State state = stateOf(backend("web") + yaml);
        state.setKubernetesVersion("v1.34.0");
        return analysed(state, flags);
    }

    static QString releaseBefore(const QString &release)
    {
        const QStringList names = Release::names();
        return names.value(names.indexOf(release) + 1, "legacy");
    }

    /// A probe is a kind, for the verdict of "it"; a URL; "[code]"; "> text of NGINX"; or "! word of an upgrade's
    /// cause".
    static QString observe(const Ptr<Analysis> &analysis, const QString &probe)
    {
        const auto yesOrNo = [](bool holds) { return holds ? "yes" : "no"; };
        if (probe.startsWith("http"))
            return nameOf(trace(*analysis, HttpRequest::fromUrl(probe).value()).outcome);
        if (probe.startsWith('['))
            return yesOrNo(!findingsOf(*analysis).filter(probe.mid(1).chopped(1) + ' ').isEmpty());
        if (probe.startsWith('>')) {
            QByteArray text;
            for (const Configuration::File &file : render(*analysis, RenderOptions::likeController(*analysis)).files)
                text += configText(file.lines);
            return yesOrNo(text.contains(probe.mid(2).toUtf8()));
        }
        if (probe.startsWith('!')) {
            const auto saysIt = [&](const UpgradeCause &cause) {
                return cause.message.toString().contains(probe.mid(2));
            };
            return yesOrNo(std::ranges::any_of(causesInController(*analysis, *Release::named("3.0.2")), saysIt));
        }
        const ObjectKey key{"default", probe == "VirtualServerRoute" ? "part" : "it"};
        return nameOf(analysis->status({*kindCalled(probe), key})->verdict);
    }

    /// `change` is "before > after".
    void row(Behaviour behaviour, const char *release, const QString &yaml, const QString &probe, const QString &change,
             const StringMap &flags = {})
    {
        const QString name = QString("%1 at %2").arg(featureOf(behaviour)).arg(release);
        m_covered.insert(name);
        QTest::newRow(qPrintable(name + ": " + probe)) << release << yaml << probe << change << flags;
    }

    static void addColumns()
    {
        for (const char *column : {"release", "yaml", "probe", "change"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<StringMap>("flags");
    }

    static void checkRow()
    {
        QFETCH(const QString, release);
        QFETCH(const QString, yaml);
        QFETCH(const QString, probe);
        QFETCH(const QString, change);
        QFETCH(const StringMap, flags);
        QCOMPARE(observe(under(releaseBefore(release), yaml, flags), probe) + " > "
                     + observe(under(release, yaml, flags), probe),
                 change);
    }

    static constexpr auto starts = "rejected > accepted";
    static constexpr auto ends = "accepted > rejected";

private slots:
    void theController_data()
    {
        using enum Behaviour;
        addColumns();
        const QString unready = shop() + backend("web").replace("ready: true", "ready: false");
        const QString untold = shop() + backend("web").replace("ready: true", "serving: true");
        const QString mutual = authority() + tlsSecret("tls", "a.test") + policy("ingressMTLS: {clientCertSecret: ca}")
                               + site(passing("/"), "tls: {secret: tls}, policies: [{name: it}]");
        row(NeedsIngressClass, "3.0.0", shop().replace("ingressClassName: nginx", "ingressClassName: other"), "Ingress",
            "accepted > ignored");
        row(UsesUnreadyEndpoints, "3.0.0", unready, "http://a.test/", "no-endpoints > proxied");
        row(UsesUnreadyEndpoints, "3.0.2", unready, "http://a.test/", "proxied > no-endpoints");
        row(CrashesWithoutReadiness, "3.0.2", untold, "[controller-crash]", "no > yes");
        row(CrashesWithoutReadiness, "3.3.0", untold, "[controller-crash]", "yes > no");
        row(LoadsCertificatesAtHandshake, "3.4.0", mutual, "[ca-not-reloaded]", "no > yes");
        row(ReloadsForAuthorities, "5.6.0", mutual, "[ca-not-reloaded]", "yes > no");
        row(KeepsClientsLonger, "3.5.0", {}, "> keepalive_timeout 75s", "no > yes");
        row(NeedsLicence, "4.0.0", ControllerText{.flags = {"-nginx-plus"}}.yaml(), "! -mgmt-configmap", "no > yes");
        row(LacksOpenTracing, "5.0.0", shop("/", {{"server-snippets", "opentracing on;"}}), "! Ingress default/it",
            "no > yes", {{"enable-snippets", "true"}});
        row(HealthPathIsExact, "5.5.0", {}, "http://a.test/nginx-health/x", "error > not-found",
            {{"health-status", "true"}});
    }
    void theController() { checkRow(); }

    void ingresses_data()
    {
        using enum Behaviour;
        addColumns();
        const StringMap plus{{"nginx-plus", "true"}, {"enable-app-protect", "true"}};
        const QString solver = shop().replace(
            "metadata:\n",
            "metadata:\n  labels: {acme.cert-manager.io/http01-solver: 'true'}\n  annotations: {kubernetes.io/ingress.class: nginx}\n");
        row(DropsLoneSolvers, "3.0.0", solver, "http://a.test/", "no-endpoints > not-found",
            {{"enable-cert-manager", "true"}});
        row(DropsLoneSolvers, "3.0.1", solver, "http://a.test/", "not-found > proxied",
            {{"enable-cert-manager", "true"}});
        row(TakesEmptyPaths, "3.1.0", shop(""), "Ingress", starts);
        row(SpoilsPercentInPaths, "3.3.0", shop("/a%20b"), "http://a.test/a%2520b", "proxied > not-found");
        row(TakesLookArounds, "3.4.0", shop("/(?!a)"), "Ingress", starts);
        const QString byClusterIp = shop("/", {{"use-cluster-ip", "true"}});
        row(NamesServiceForClusterIp, "3.5.0", byClusterIp, "> web.default.svc.cluster.local:80", "no > yes");
        row(NamesServiceForClusterIp, "3.5.1", byClusterIp, "> web.default.svc.cluster.local:80", "yes > no");
        row(RestrictsRewriteTarget, "5.3.1", shop("/", {{"rewrite-target", "/a,b"}}), "Ingress", ends);
        row(WarnsOfOldSslRedirect, "5.4.0", shop("/", {{"ingress.kubernetes.io/ssl-redirect", "false"}}), "Ingress",
            "accepted > warning");
        const QString policed = shop("/", {{"policies", "it"}});
        row(FailsWithoutPolicy, "5.4.1", policed, "http://a.test/", "proxied > error");
        row(FailsOnUnsupportedPolicy, "5.4.2", policed + policy("basicAuth: {secret: users}"), "http://a.test/",
            "proxied > error");
        const auto limitedBy = [](const QString &key) {
            return shop("/", {{"limit-req-rate", "1r/s"}, {"limit-req-key", key}});
        };
        row(RateKeyIsTextAndVariables, "5.4.3", limitedBy("$uri"), "Ingress", ends);
        row(RateKeyIsTextAndVariables, "5.5.0", limitedBy("$uri"), "Ingress", starts);
        row(RateKeyIsVariables, "5.5.0", limitedBy("a${uri}"), "Ingress", ends);
        row(RejectsDotDotInPaths, "5.5.0", shop("//a"), "Ingress", ends);
        row(RejectsDotDotInPaths, "5.5.0", site(passing("/a/../b")), "VirtualServer", ends);
        row(ChecksHeaderValues, "5.5.0", shop("/", {{"proxy-set-headers", R"(A: "b")"}}), "Ingress", ends);
        row(KnowsLoginPolicies, "5.5.0", policed + policy("egressMTLS: {verifyDepth: 2}"), "http://a.test/",
            "error > proxied");
        row(ChecksLoginUrl, "5.5.2", shop("/", {{"nginx.com/jwt-login-url", "https://id.test/#a"}}), "Ingress", ends,
            plus);
        row(ChecksWholeLogDestination, "5.5.2",
            shop("/", {{"appprotect.f5.com/app-protect-security-log-destination", "to-stderr"}}), "Ingress", ends,
            plus);
        row(SharesExternalAuth, "5.5.2", policed + policy("externalAuth: {authURI: /c, authServiceName: absent}"),
            "http://a.test/", "unknown > error");
        row(BansOnlyFirstSegment, "5.6.0", shop("/variants"), "Ingress", starts);
        row(QuotesLocations, "5.6.0", shop("/a{2}"), "Ingress", "failed > accepted");
        row(QuotesExactModifier, "5.6.0", shop("/a", {}, "Exact"), "http://a.test/a", "proxied > not-found");
        row(QuotesExactModifier, "5.6.1", shop("/a", {}, "Exact"), "http://a.test/a", "not-found > proxied");
    }
    void ingresses() { checkRow(); }

    void virtualServers_data()
    {
        using enum Behaviour;
        addColumns();
        const QString root = passing("/");
        row(TakesWholeWeights, "3.4.0",
            site("{path: /, splits: [{weight: 0, action: {pass: web}}, {weight: 100, action: {pass: web}}]}"),
            "VirtualServer", starts);
        row(ConfinesSubroutes, "3.4.3", site("{path: /a, route: part}") + part(passing("=/b")), "VirtualServerRoute",
            "accepted > orphan");
        const QString far = site(root, {}, "service: shop/web") + backend("shop/web");
        row(TakesServicesOfOtherNamespaces, "5.3.0", far, "VirtualServer", starts);
        row(FollowsServicesOfOtherNamespaces, "5.6.0", far, "[service-not-followed]", "yes > no");
        row(TakesSessionCookieWithoutPlus, "5.4.0",
            site(root, {}, "service: web, sessionCookie: {enable: true, name: a}"), "VirtualServer", starts);
        row(DropsRepeatedRoutes, "5.4.0",
            site("{path: /a, route: part}, {path: /a/b, route: part}") + part(passing("/a/b")), "VirtualServer",
            "failed > warning");
        row(NormalisesModifiers, "5.5.0", site(passing("^~ /a")), "VirtualServer", starts);
        row(TakesSeveralPatternsPerRoute, "5.5.0",
            site("{path: ~/a, route: part}, {path: ~/b, route: part}") + part(passing("~/a") + ", " + passing("~/b")),
            "VirtualServerRoute", "orphan > accepted");
        row(RejectsMixedCategories, "5.5.0", part(passing("/a") + ", " + passing("=/a/b")), "VirtualServerRoute",
            "orphan > rejected");
        row(KeepsBackslashesInHeaders, "5.5.0",
            site(R"({path: /, action: {proxy: {upstream: web, requestHeaders: {set: [{name: A, value: 'b\"c'}]}}}})"),
            R"(> b\\\"c)", "no > yes");
        row(ChecksReturnHeaders, "5.5.2",
            site("{path: /, action: {return: {body: a, headers: [{name: A, value: $uri}]}}}"), "VirtualServer", ends);
    }
    void virtualServers() { checkRow(); }

    void policies_data()
    {
        using enum Behaviour;
        addColumns();
        const StringMap plus{{"nginx-plus", "true"}, {"enable-oidc", "true"}};
        const auto limitedBy = [](const QString &key) {
            return policy("rateLimit: {rate: 1r/s, zoneSize: 1m, key: '${" + key + "}'}");
        };
        row(TakesAnyScope, "3.2.0", oidc("scope: openid+groups"), "Policy", starts, plus);
        row(RequiresKeyCache, "3.3.0", policy("jwt: {realm: a, jwksURI: 'https://id.test/k'}"), "Policy", ends, plus);
        row(DropsV1Alpha1, "4.0.0", limitedBy("uri").replace("/v1", "/v1alpha1"), "Policy", ends);
        row(LimitsByClaim, "5.0.0", limitedBy("jwt_claim_sub"), "Policy", starts, plus);
        row(LimitsByMethodAndKey, "5.1.0", limitedBy("request_method"), "Policy", starts);
        row(ConfinesOpenId, "5.4.2", oidc() + site(passing("/a", "policies: [{name: it}]") + ", " + passing("/b")),
            "http://a.test/b", "redirect > proxied", plus);
        row(TakesCorsWildcards, "5.5.0", policy("cors: {allowOrigin: ['*'], allowHeaders: ['*']}"), "Policy", starts);
        row(SignInKeepsItsStatus, "5.6.0",
            policy("externalAuth: {authURI: /c, authServiceName: web, authSigninURI: /in}")
                + site(passing("/"), "policies: [{name: it}]"),
            "> error_page 401 = /in", "no > yes");
    }
    void policies() { checkRow(); }

    void listenersAndTransports_data()
    {
        using enum Behaviour;
        addColumns();
        const QString http = "{name: web, port: 8083, protocol: HTTP}";
        row(KnowsHttpListeners, "3.3.0", listeners(http), "GlobalConfiguration", starts);
        row(ServesTransportsAsV1, "3.4.0", listeners().replace("/v1", "/v1alpha1"), "! CRDs are too old", "no > yes");
        row(DropsBadListenersAlone, "3.6.0", listeners(http + ", {name: bad, port: 80, protocol: TCP}"),
            "GlobalConfiguration", "rejected > warning");
        row(SharesHttpPortWithUdp, "3.7.0", listeners(http + ", {name: quic, port: 8083, protocol: UDP}"),
            "GlobalConfiguration", "warning > accepted");
        row(TakesHostsOnListeners, "4.0.0", stream("host: a.test, tls: {secret: tls}") + tlsSecret("tls", "a.test"),
            "TransportServer", starts);
        row(TakesEmptyTls, "4.0.0", stream("tls: {}"), "[resource-invalid]", "yes > no");
        row(CrashesOnEmptyTls, "4.0.0", stream("tls: {}"), "[controller-crash]", "no > yes");
        row(CrashesOnEmptyTls, "5.5.2", stream("tls: {}"), "[controller-crash]", "yes > no");
        row(ChecksTransportLimits, "5.4.3", stream({}, "maxConns: -1"), "TransportServer", "failed > rejected");
    }
    void listenersAndTransports() { checkRow(); }

    void thoseRowsCoverEveryBoundary()
    {
        QStringList missing;
        for (qsizetype at = 0; at < releaseFeatures().size(); ++at) {
            const Feature &feature = releaseFeatures()[at];
            for (const QString &release : {feature.since, feature.until}) {
                if (feature.type == Feature::Type::Behaviours && !release.isEmpty()
                    && !m_covered.contains(QString("%1 at %2").arg(at).arg(release)))
                    missing.append(release + ": " + feature.what.toString());
            }
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join('\n')));
    }

    void whatAReleaseLacksIsIgnoredAndNamed_data()
    {
        addColumns();
        const QString config = manifest("v1", "ConfigMap", "conf", "data: {%1}");
        const StringMap configured{{"nginx-configmaps", "default/conf"}};
        const auto named = [](const char *release, const QString &yaml, const QString &probe, const QString &change,
                              const StringMap &flags = {}) {
            QTest::addRow("%s %s", release, qPrintable(probe)) << release << yaml << probe << change << flags;
        };
        named("3.6.0", shop("/", {{"limit-req-scale", "true"}}), "[controller-older]", "yes > no");
        named("3.2.0", site(passing("/"), "gunzip: true"), "[controller-older]", "yes > no");
        named("5.6.0", shop("/", {{"nsm.nginx.com/internal-route", "true"}}), "Ingress", starts);
        named("5.6.0", shop("/", {{"upstream-vhost", "b.test"}}), "> proxy_set_header Host b.test", "no > yes");
        named("5.6.0", policy("hsts: {maxAge: 60, behindProxy: true}") + site(passing("/"), "policies: [{name: it}]"),
              "> max-age=60", "no > yes");
        named("5.6.0", shop() + config.arg("disable-forwarded-headers: 'true'"), "> X-Forwarded-Host", "yes > no",
              configured);
        named(
            "3.6.0",
            site(
                "{path: /, splits: [{weight: 50, action: {pass: web}}, {weight: 50, action: {return: {body: a, headers: [{name: X-A, value: b}]}}}]}"),
            "> X-A", "no > yes");
        named("5.0.0", config.arg("opentracing: 'true'"), "[configmap-key-unused]", "no > yes", configured);
        named("5.5.0", ingress({"it", "", {"/ web"}}), "Ingress", starts, {{"allow-empty-ingress-host", "true"}});
    }
    void whatAReleaseLacksIsIgnoredAndNamed() { checkRow(); }

    void everyNameInTheHistoryExists()
    {
        for (const Feature &feature : releaseFeatures()) {
            for (const QString &name : feature.type == Feature::Type::Annotations ? feature.names : QStringList())
                QVERIFY2(findAnnotation(name.contains('/') ? name : "nginx.org/" + name), qPrintable(name));
            QVERIFY(!feature.what.isEmpty() || !feature.names.isEmpty());
        }
    }

    void theLongTermLineHasLaterChecksAndNothingOf550()
    {
        const QString text = shop("/", {{"limit-req-rate", "1r/s"}, {"limit-req-key", "a${uri}"}});
        const QString variable = site("{path: /, action: {return: {body: a, headers: [{name: A, value: $uri}]}}}");
        QCOMPARE(observe(under("2026-lts-r4", text), "Ingress"), "accepted");
        QCOMPARE(observe(under("2026-lts-r1", QString(text).replace("a${uri}", "$uri")), "Ingress"), "rejected");
        QCOMPARE(observe(under("2026-lts-r2", variable), "VirtualServer"), "accepted");
        QCOMPARE(observe(under("2026-lts-r3", variable), "VirtualServer"), "rejected");
    }

    void aVersionIsReadOrRefusedWithItsNeighbours_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("result");
        const StringMap rows{{"3.7", "3.7.2"},
                             {"v4.0.1", "4.0.1"},
                             {"5.4.3-alpine", "5.4.3"},
                             {"2026-lts", "2026-lts-r4"},
                             {"2026-lts-r2", "2026-lts-r2"},
                             {"4.1", ": 4.0.1, 5.0.0."},
                             {"5.3.9", ": 5.3.4, 5.4.0."},
                             {"9.9.9", ": 5.6.3."},
                             {"2026-lts-r9", ": 2026-lts-r4."},
                             {"latest", "2026-lts-r4."}};
        for (const auto &[version, result] : rows.asKeyValueRange())
            QTest::newRow(qPrintable(version)) << version << result;
    }

    void aVersionIsReadOrRefusedWithItsNeighbours()
    {
        QFETCH(const QString, version);
        QFETCH(const QString, result);
        const auto release = Release::named(version);
        QCOMPARE(release.has_value(), !result.endsWith('.'));
        QVERIFY2((release ? release->name() : release.error().message).endsWith(result), errorOf(release));
    }

    void aReleaseThatIsNotKnownIsJudgedByTheNearestAndSaidSo()
    {
        const StringMap nearest{{"latest", "5.5.4"}, {"6.1.0", "5.6.3"}, {"2.4.2", "3.0.2"}, {"3.7.9", "3.7.2"}};
        for (const auto &[tag, release] : nearest.asKeyValueRange()) {
            const QJsonValue rules =
                reportOf(analysed(ControllerText{.image = "nginx/nginx-ingress:" + tag}.yaml())).value("rules");
            QCOMPARE(rules["release"], release);
            QVERIFY(!rules["assumedBecause"].toString().isEmpty());
        }
        QVERIFY(analysed(ControllerText{.image = "nginx/nginx-ingress:3.7"}.yaml())
                    ->settings.releaseAssumedBecause.isEmpty());
    }

    void theHelpOnAnAnnotationFollowsTheRelease()
    {
        const auto helpUnder = [](const QString &release) {
            return *helpOnLine("nginx.org/limit-req-key: $uri", under(release, {})->settings);
        };
        VERIFY_HAS(helpUnder("3.4").text, "is ignored before 3.5.0");
        QVERIFY(helpUnder("3.4").isFaulty && !helpUnder("5.3").isFaulty && helpUnder("5.4").isFaulty
                && !helpUnder("5.5").isFaulty);
    }
};

GATEHOUSE_SUITE(ReleasesTest)

} // namespace gatehouse::test

#include "ReleasesTest.moc"
