#include "Controllers.h"
#include "Guide.h"
#include "Manifests.h"
#include "Preview.h"
#include "RouteTable.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Together.h"
#include "Wording.h"

namespace gatehouse::test {

/// Each guide's change, judged by its preview on files.
class GuidesTest : public QObject
{
    Q_OBJECT

    static QString cluster()
    {
        const QString web =
            "upstreams: [{name: web, service: web, port: 80, read-timeout: 9s}], ingressClassName: nginx";
        return backend("a/web") + backend("a/api") + backend("b/web") + backend("b/new")
               + tlsSecret("a/tls", "new.test") + master({"a/master", "merged.test"})
               + minion({"a/two",
                         "merged.test",
                         {"/x web", "/y api"},
                         {{"rewrites", "serviceName=web rewrite=/z"}, {"proxy-read-timeout", "7s"}}})
               + minion({"a/one", "merged.test", {"/only web"}}) + minion({"a/first", "merged.test", {"/both web"}})
               + minion({"a/second", "merged.test", {"/both api"}})
               + ingress({"a/plain", "plain.test", {"/ web", "/api api"}})
               + custom("Policy", "a/office", "accessControl: {allow: [10.0.0.0/8]}")
               + custom(
                   "VirtualServer", "a/server",
                   "host: virtual.test, " + web
                       + ", routes: [{path: /, action: {pass: web}}, "
                         "{path: /admin, policies: [{name: office}], action: {pass: web}}, {path: /part, route: part}]")
               + custom("VirtualServerRoute", "a/part",
                        "host: virtual.test, " + web + ", subroutes: [{path: /part, action: {pass: web}}]");
    }

    Result<Preview> previewOf(const QString &id, const StringMap &given)
    {
        const QList<Guide> guides{exposeGuide(), addPathGuide(), movePathGuide(), canaryGuide(), settingsGuide()};
        const Guide guide = *std::ranges::find(guides, id, &Guide::id);
        Session session({.files = {{scratchFile("guided.yaml", withKeys(cluster()))}}});
        return load(session)
            .and_then([&] {
                Interview interview(given);
                guide.interview(*session.analysis(), interview);
                return await<Change>(
                    [&](const auto &done) { guidedChange(session, guide, interview.answers())(this, done); });
            })
            .and_then([&](const Change &change) {
                return await<Preview>([&](const auto &done) { previewChange(session, change, this, done); });
            });
    }

    static StringMap answers(const QString &text)
    {
        StringMap all;
        for (const QString &pair : text.split(", "))
            all.insert(pair.section('=', 0, 0), pair.section('=', 1));
        return all;
    }

private slots:
    void aGuideMakesItsChange_data()
    {
        QTest::addColumn<QString>("guide");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("writes");
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("inFile");
        const auto row = [](const char *name, const QString &guide, const QString &given, const QString &writes,
                            const QString &route, const QString &inFile) {
            QTest::newRow(name) << guide << given << writes << route << inFile;
        };
        row("a new host", "expose", "service=a/api, host=New.test, tls=tls", "create Ingress a/api",
            "new.test/ Ingress a/api api:80", "secretName: tls");
        row("a new VirtualServer", "expose", "service=a/api, host=new.test, kind=VirtualServer, tls=tls",
            "create VirtualServer a/api", "new.test/ VirtualServer a/api api:80", "enable: true");
        row("under a master", "expose", "service=b/new, host=merged.test, newPath=/new", "create Ingress b/new",
            "merged.test/new Ingress b/new new:80", "minion");
        row("on one's own host", "expose", "service=a/api, host=plain.test, newPath=/v2", "update Ingress a/plain",
            "plain.test/v2 Ingress a/plain api:80", "/v2");
        row("on another team's host", "expose", "service=b/new, host=plain.test, newPath=/new",
            "create Ingress a/plain-test-master, create Ingress b/new, update Ingress a/plain",
            "plain.test/new Ingress b/new new:80", "master");
        row("under a VirtualServer", "expose", "service=b/new, host=virtual.test, newPath=/new",
            "create VirtualServerRoute b/new, update VirtualServer a/server",
            "virtual.test/new VirtualServerRoute b/new new:80", "route: b/new");
        row("an exact path", "addPath", "source=Ingress a/one, newPath=/more, match=Exact, service=a/api",
            "update Ingress a/one", "merged.test/more Ingress a/one api:80", "pathType: Exact");
        row("a subroute", "addPath", "source=VirtualServerRoute a/part, newPath=/part/2, service=a/api",
            "update VirtualServerRoute a/part", "virtual.test/part/2 VirtualServerRoute a/part api:80", "pass: api");
        row("one of two paths moves", "movePath", "host=merged.test, path=/x, service=b/new",
            "create Ingress b/new, update Ingress a/two", "merged.test/x Ingress b/new new:80",
            "serviceName=new rewrite=/z");
        row("the only path moves", "movePath", "host=merged.test, path=/only, service=b/new",
            "create Ingress b/new, delete Ingress a/one", "merged.test/only Ingress b/new new:80", "minion");
        row("a regular Ingress's path moves", "movePath", "host=plain.test, path=/api, service=b/new",
            "create Ingress a/plain-test-master, create Ingress b/new, update Ingress a/plain",
            "plain.test/api Ingress b/new new:80", "minion");
        row("a route moves with its Policy", "movePath", "host=virtual.test, path=/admin, service=b/new",
            "create VirtualServerRoute b/new, update VirtualServer a/server",
            "virtual.test/admin VirtualServerRoute b/new new:80", "namespace: a\n");
        row("a subroute moves", "movePath", "host=virtual.test, path=/part, service=b/new",
            "create VirtualServerRoute b/new, delete VirtualServerRoute a/part, update VirtualServer a/server",
            "virtual.test/part VirtualServerRoute b/new new:80", "read-timeout: 9s");
        row("a canary", "canary", "host=virtual.test, path=/, service=a/api, share=25%",
            "update VirtualServer a/server", "virtual.test/ VirtualServer a/server 75% web:80, 25% api:80",
            "weight: 25");
        row("an annotation", "commonSettings", "source=Ingress a/one, client-max-body-size=8m", "update Ingress a/one",
            "merged.test/only Ingress a/one web:80", "nginx.org/client-max-body-size: 8m");
        row("an upstream's field", "commonSettings", "source=VirtualServerRoute a/part, proxy-read-timeout=90s",
            "update VirtualServerRoute a/part", "virtual.test/part VirtualServerRoute a/part web:80",
            "read-timeout: 90s");
    }
    void aGuideMakesItsChange()
    {
        QFETCH(const QString, guide);
        QFETCH(const QString, given);
        QFETCH(const QString, route);
        QFETCH(const QString, inFile);
        const auto preview = previewOf(guide, answers(given));
        VERIFY_OK(preview);
        QStringList writes;
        for (const ObjectChange &change : preview->objects)
            writes.append(change.describe().toString());
        writes.sort();
        QTEST(writes.join(", "), "writes");
        QStringList routes;
        for (const RouteChange &change : preview->impact.routes)
            routes.append(change.after ? QStringList{change.host + change.path, change.after->source.toString(),
                                                     actionLabel(*change.after)}
                                             .join(' ')
                                       : "lost");
        QVERIFY2(routes.contains(route) && !routes.contains("lost"), qPrintable(routes.join('\n')));
        QCOMPARE(preview->impact.addedFindings.size(), 0);
        VERIFY_HAS(preview->asFile(Access::ReadWrite), inFile);
    }

    void aMovedRouteKeepsItsProtection()
    {
        const auto preview = previewOf("movePath", answers("host=virtual.test, path=/admin, service=b/new"));
        VERIFY_OK(preview);
        QVERIFY(firstStepOfKind<AllowDeny>(preview->impact.routes.first().after->steps));
    }

    void aBadAnswerIsNamed_data()
    {
        QTest::addColumn<QString>("guide");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString &guide, const QString &given, const char *message) {
            QTest::newRow(message) << guide << given << message;
        };
        row("expose", "host=a.test", "Choose a Service");
        row("movePath", "host=merged.test, path=/both, service=b/new", "Ingress a/second also wants /both");
        row("expose", "service=a/web, host=https://a.test", "must be a DNS name");
        row("expose", "service=a/web, host=a.test, newPath=tea", "must begin with /");
        row("expose", "service=a/web, host=a.test, name=plain", "Ingress a/plain exists already");
        row("expose", "service=b/new, host=merged.test, newPath=/x", "Ingress a/two has the path /x already");
        row("addPath", "source=Ingress a/one, newPath=/b, service=b/new", "must be in the namespace a");
        row("addPath", "source=Ingress a/gone, newPath=/b, service=a/web", "is not available");
        row("movePath", "host=none.test, service=b/new", "Choose a host and a path");
        row("canary", "host=plain.test, path=/", "cannot split the traffic of an Ingress");
        row("canary", "host=virtual.test, path=/, service=a/api, share=101", "from 0 to 100");
        row("commonSettings", "source=Ingress a/one, proxy-read-timeout=soon", "Read timeout: it must be a time");
    }
    void aBadAnswerIsNamed()
    {
        QFETCH(const QString, guide);
        QFETCH(const QString, given);
        QFETCH(const QString, message);
        VERIFY_HAS(errorOf(previewOf(guide, answers(given))), message);
    }
};

GATEHOUSE_SUITE(GuidesTest)

} // namespace gatehouse::test

#include "GuidesTest.moc"
