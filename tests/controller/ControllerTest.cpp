#include "Analysis.h"
#include "CommunityTranslation.h"
#include "Controllers.h"
#include "Documents.h"
#include "EndpointRows.h"
#include "ExplainedTrace.h"
#include "Finding.h"
#include "Fixes.h"
#include "HttpRequest.h"
#include "Json.h"
#include "Manifests.h"
#include "Object.h"
#include "Report.h"
#include "Settings.h"
#include "State.h"
#include "Status.h"
#include "Suite.h"
#include "Text.h"
#include "TraceExplanation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <utility>

namespace gatehouse::test {

/// Which controller is found, and what is and is not claimed about it.
class ControllerTest : public QObject
{
    Q_OBJECT

    static QString site(const StringMap &annotations = {}, const QString &secret = {})
    {
        return backend("web") + ingress({"shop", "a.test", {"/ web"}, annotations, secret});
    }

    static QString release(const QString &version)
    {
        return ControllerText{.image = "nginx/nginx-ingress:" + version}.yaml();
    }

    static QString controllerPod(const QString &labels, const QString &ready)
    {
        return "apiVersion: v1\nkind: Pod\nmetadata: {name: nginx-1, namespace: edge, labels: {app: nginx, " + labels
               + "}}\nstatus: {phase: Running, conditions: [{type: Ready, status: '" + ready + "'}]}\n---\n";
    }

    static QJsonObject traced(const QString &yaml, const QString &url)
    {
        return toJson(trace(*analysed(yaml), HttpRequest::fromUrl(url).value()));
    }

    static QString textOf(const QString &yaml) { return toText(Report(analysed(yaml), {})); }

private slots:
    void gatewayFabricAndRetiredWorkloadsAreNotTheController()
    {
        const ControllerText fabric{
            .flags = {"--nginx-plus", "--gatewayclass=nginx"}, .image = "mirror.test/edge:2.1.0", .name = "a-fabric"};
        const ControllerText retired{.image = "nginx/nginx-ingress:3.7.2", .replicas = 0, .name = "a-retired"};
        const auto analysis = analysed(fabric.yaml() + retired.yaml() + ControllerText().yaml());
        QCOMPARE(analysis->settings.controllers.size(), 1);
        QCOMPARE(analysis->settings.selected->workload.key.name, "nginx");
        QCOMPARE(analysed(retired.yaml() + ControllerText{"public"}.yaml())->settings.ingressClass, "public");
    }

    void findsTheRelease_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("version");
        const auto labelled = [](const QString &image) {
            return ControllerText{.flags = {"-nginx-configmaps="}, .image = image}.yaml().replace(
                "namespace: edge}", "namespace: edge, labels: {app.kubernetes.io/version: 5.5.4}}");
        };
        QTest::newRow("a private tag") << labelled("corp.test/nginx-ingress:1.2.0") << "5.5.4";
        QTest::newRow("a private image") << labelled("corp.test/edge:3.1.0") << "5.5.4";
        QTest::newRow("a digest") << labelled("nginx/nginx-ingress@sha256:00") << "5.5.4";
        QTest::newRow("a tag that overrides the chart's") << labelled("nginx/nginx-ingress:3.7.2-alpine") << "3.7.2";
        QTest::newRow("2019") << release("1.4.3") << "1.4.3";
        QTest::newRow("the long-term line")
            << release("latest")
                   + controllerPod("app.kubernetes.io/version: 2026-lts-r4, app.nginx.org/version: nginx-plus", "True")
            << "2026-lts-r4";
    }
    void findsTheRelease()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, version);
        const ControllerSettings settings = analysed(yaml)->settings;
        QCOMPARE(settings.selected->version, version);
        QCOMPARE(settings.release.isOf2019(), version == "1.4.3");
    }

    void aControllerWithoutAReadyPodIsAnError()
    {
        const QString manifestOnly = ControllerText().yaml() + site();
        const auto withStatus = [&](const QString &ready) {
            return manifestOnly + ControllerText().deployment()
                   + "status: {observedGeneration: 1, replicas: 1, readyReplicas: " + ready + "}\n---\n";
        };
        for (const QString &yaml : {manifestOnly, withStatus("1"), manifestOnly + controllerPod("a: b", "True")})
            QCOMPARE(findingsOf(*analysed(yaml)), QStringList());
        for (const QString &yaml : {withStatus("0"), manifestOnly + controllerPod("a: b", "False")}) {
            QCOMPARE(findingsOf(*analysed(yaml)), QStringList{"controller-down edge/nginx"});
            QVERIFY(!textOf(yaml).contains(u'✓'));
            QCOMPARE(traced(yaml, "http://a.test/")["outcome"], "unknown");
        }
    }

    void anOlderReleaseIgnoresLaterAnnotations()
    {
        const QString secret = tlsSecret("tls", "a.test");
        for (const auto &[version, knows] : {std::pair("5.2.1", false), std::pair("5.4.0", true)}) {
            QCOMPARE(traced(release(version) + site({{"app-root", "/x"}}), "http://a.test/")["outcome"],
                     knows ? "redirect" : "proxied");
            QCOMPARE(traced(release(version) + site({{"app-root", "/bad/"}}), "http://a.test/x")["outcome"],
                     knows ? "not-found" : "proxied");
            QCOMPARE(traced(release(version) + site({{"rewrite-target", "/x"}}), "http://a.test/")["upstreamUri"],
                     knows ? "/x" : "/");
            QCOMPARE(traced(release(version) + secret + site({{"ssl-redirect", "false"}}, "tls"),
                            "http://a.test/")["outcome"],
                     knows ? "proxied" : "redirect");
        }
    }

    void noFixAdvisesAnAnnotationThatTheReleaseLacks()
    {
        const QString community = "nginx.ingress.kubernetes.io/ssl-redirect";
        const StringMap annotations{{"ingress.kubernetes.io/ssl-redirect", "false"},
                                    {community, "false"},
                                    {"ssl-redirekt", "false"},
                                    {"nginx.ingress.kubernetes.io/app-root", "/x"}};
        for (const auto &[version, knows] : {std::pair("5.2.1", false), std::pair("5.5.4", true)}) {
            const auto analysis = analysed(release(version) + site(annotations));
            QString fixes;
            for (const Finding &finding : analysis->allFindings())
                fixes += finding.fix().toString();
            QCOMPARE(fixes.contains("nginx.org/ssl-redirect"), knows);
            QCOMPARE(fixes.contains("nginx.org/app-root"), knows);
            const auto misspelt = analysis->firstFinding(Code::AnnotationUnknown);
            QCOMPARE(hasMechanicalFix(*analysis, *misspelt), knows);
            const auto translation =
                translateAnnotation(*analysis->ingresses.first().checked->source, community, analysis->settings);
            QCOMPARE(translation->annotations.firstKey(),
                     knows ? "nginx.org/ssl-redirect" : "ingress.kubernetes.io/ssl-redirect");
        }
    }

    void aVirtualServersHostDependsOnItsSpecAndNotOnItsStatus()
    {
        const auto ownerWith = [](const QString &spec) {
            return analysed(custom("VirtualServer", "lido", spec, "state: Invalid, reason: Rejected") + site())
                ->host("a.test")
                ->owner.toString();
        };
        QCOMPARE(ownerWith("host: a.test"), "VirtualServer default/lido");
        QCOMPARE(ownerWith("host: a.test, routes: [{path: /}]"), "Ingress default/shop");
    }

    void aControllerThatIsLeftOutIsANamedBlindSpot()
    {
        const QString inner = site({}, "inner-tls").replace("ingressClassName: nginx", "ingressClassName: inner");
        const QString yaml =
            ControllerText().yaml() + ControllerText{"inner"}.yaml() + inner + tlsSecret("inner-tls", "a.test");
        const Ptr<Analysis> narrowed = analysed(yaml, {{"ingress-class", "nginx"}});
        const QJsonObject report = reportOf(narrowed);
        QStringList spots;
        for (const QJsonValue spot : report["blindSpots"].toArray())
            spots.append(spot["reason"].toString() + ' ' + spot["names"].toVariant().toStringList().join(' '));
        QCOMPARE(spots, QStringList{"not-modelled edge/inner"});
        QCOMPARE(findingsOf(*analysed(yaml)), QStringList());
        const QString text = toText(Report(narrowed, {}));
        for (const char *claim : {"✓", "not in use", "Not served"})
            QVERIFY2(!text.contains(claim), qPrintable(text));
        for (const char *url : {"https://a.test/", "http://a.test/"})
            QCOMPARE(nameOf(trace(*narrowed, HttpRequest::fromUrl(url).value()).outcome), "unknown");
    }

    void aRouteWhoseHandshakeFailsIsNotOk()
    {
        for (const QString &secret : {QString(), tlsSecret("tls", "a.test", "expired")}) {
            const Report report(analysed(site({}, "tls") + secret), {});
            QVERIFY(!toText(report).contains(u'✓'));
            QVERIFY(!toHtml(report).contains(">ok<"));
            QCOMPARE(endpointRows(report).first().status, Status::Error);
        }
        const Report sound(analysed(site({}, "tls") + tlsSecret("tls", "a.test")), {});
        QVERIFY(toText(sound).contains(u'✓') && toHtml(sound).contains(">ok<"));
    }

    void aTraceToAnExpiredCertificateIsNotGreen()
    {
        const QString yaml = site({}, "tls") + tlsSecret("tls", "a.test", "expired");
        QCOMPARE(traced(yaml, "https://a.test/")["outcome"], "proxied");
        QCOMPARE(explainRequest(*analysed(yaml), "https://a.test/").paragraphs.first().status, Status::Error);
    }

    void aTraceShowsNoTokenOfARedirect()
    {
        const QString url = "https://login.test/?token=s3cr3t-t0k3n";
        const QString controller = ControllerText{.flags = {"-enable-snippets", "-nginx-plus"}}.yaml();
        for (const StringMap &annotations :
             {StringMap{{"location-snippets", "return 302 " + url + ';'}},
              StringMap{{"nginx.com/jwt-key", "key"}, {"nginx.com/jwt-login-url", url}}}) {
            const QJsonObject answer = traced(controller + site(annotations), "http://a.test/");
            QCOMPARE(answer["redirect"], "https://login.test/?token=(hidden)");
            QVERIFY(!QJsonDocument(answer).toJson().contains("s3cr3t"));
        }
    }

    void aMinionWhoseMasterMayBeHiddenDrawsNoError()
    {
        State state = stateOf(backend("web") + minion({"swim", "a.test", {"/swim web"}}));
        QVERIFY(Report(analysed(state), {}).reaches(Severity::Error));
        state.setBlindSpot({Kind::Ingress, BlindSpot::Reason::Forbidden, {"default"}});
        const Report report(analysed(state), {});
        QVERIFY(!report.reaches(Severity::Error));
        QCOMPARE(findingsOf(*report.analysis), QStringList{"master-not-visible default/swim"});
        QVERIFY(reportOf(report.analysis)["ingresses"][0]["uncertain"].toBool());
    }
};

GATEHOUSE_SUITE(ControllerTest)

} // namespace gatehouse::test

#include "ControllerTest.moc"
