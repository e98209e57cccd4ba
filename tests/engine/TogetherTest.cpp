#include "Controllers.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>

namespace gatehouse::test {

/// Every controller of a cluster is judged, and one may be asked for alone.
class TogetherTest : public QObject
{
    Q_OBJECT

    static QString inner(QString ingress)
    {
        return ingress.replace("ingressClassName: nginx", "ingressClassName: inner");
    }

    static QString estate()
    {
        return ControllerText().yaml() + ControllerText{"inner", {"-enable-snippets"}}.yaml() + backend("web")
               + backend("staff") + tlsSecret("tls", "*.test") + ingress({"shop", "a.test", {"/ web"}, {}, "tls"})
               + inner(ingress({"shop-staff", "a.test", {"/ staff"}, {}, "tls"}))
               + inner(ingress({"wiki", "wiki.test", {"/ staff"}, {{"location-snippets", "gzip on;"}}}))
               + inner(ingress({"broken", "broken.test", {"/ absent"}}));
    }

    static Ran run(const QString &command, const QString &yaml = estate())
    {
        return gatehouse(command.split(' ') << "--from" << scratchFile("state.yaml", withKeys(yaml)));
    }

    static QStringList fieldsOf(const QJsonValue &list, const QString &first, const QString &second)
    {
        QStringList lines;
        for (const QJsonValue item : list.toArray())
            lines.append(item[first].toString() + ' ' + item[second].toString());
        return lines;
    }

private slots:
    void eachIsJudgedByItsOwnSettings()
    {
        const QJsonObject report = run("report -o json").json();
        QCOMPARE(
            fieldsOf(report["hosts"], "host", "controller"),
            QStringList({"a.test edge/nginx", "a.test edge/inner", "broken.test edge/inner", "wiki.test edge/inner"}));
        QCOMPARE(fieldsOf(report["ingresses"], "name", "verdict").filter(" accepted").size(), 4);
        QCOMPARE(fieldsOf(report["findings"], "code", "name"), QStringList{"service-missing default/broken"});
        QCOMPARE(report["secrets"][0]["usedBy"], QJsonArray({"default/shop", "default/shop-staff"}));
        QCOMPARE(report["secrets"][0]["otherUsers"], QJsonArray());
        QCOMPARE(report["blindSpots"], QJsonArray());
        VERIFY_STATUS(run("report --fail-on error"), 1);
        VERIFY_STATUS(run("report --fail-on error --host wiki.test"), 0);
        VERIFY_HAS(run("report").out, "controller edge/inner");
    }

    void anObjectThatTwoTakeHasTheWorseVerdict()
    {
        const QString yaml = ControllerText{.flags = {"-enable-snippets"}}.yaml()
                             + ControllerText{.name = "strict"}.deployment() + "---\n" + backend("web")
                             + ingress({"shop", "a.test", {"/ web"}, {{"location-snippets", "gzip on;"}}});
        const QJsonObject report = run("report -o json", yaml).json();
        QCOMPARE(fieldsOf(report["ingresses"], "name", "verdict"), QStringList{"default/shop rejected"});
        QCOMPARE(fieldsOf(report["hosts"], "host", "controller"), QStringList{"a.test edge/nginx"});
    }

    void aTraceAsksTheControllerThatServesTheHost()
    {
        QCOMPARE(run("trace -o json http://wiki.test/").json()["service"], "staff");
        QCOMPARE(run("trace -o json http://broken.test/").json()["outcome"], "no-endpoints");
        QCOMPARE(run("trace -o json https://a.test/").json()["service"], "web");
        QCOMPARE(run("trace -o json https://a.test/ --controller edge/inner").json()["service"], "staff");
    }

    void aClassOrANameNarrowsWhatIsShown()
    {
        for (const QString flag : {"--ingress-class nginx", "--controller edge/nginx"}) {
            const QJsonObject report = run("report -o json " + flag).json();
            QCOMPARE(fieldsOf(report["hosts"], "host", "controller"), QStringList{"a.test edge/nginx"});
            QCOMPARE(report["blindSpots"][0]["names"], QJsonArray{"edge/inner"});
            QCOMPARE(run("trace -o json http://wiki.test/ " + flag).json()["outcome"], "unknown");
            VERIFY_STATUS(run("preview --fail-on disruptive --delete ingress/wiki " + flag), 1);
        }
        const QJsonObject strict = run("report -o json --controller edge/inner --enable-snippets=false").json();
        VERIFY_HAS(fieldsOf(strict["ingresses"], "name", "verdict").join(','), "default/wiki rejected");
        const Ran mistyped = run("report --controller edge/inenr");
        VERIFY_STATUS(mistyped, 2);
        VERIFY_HAS(mistyped.err, "edge/inner");
    }

    void aSecretThatOnlyALoserNamesIsStillNamed()
    {
        const QString yaml = estate() + tlsSecret("spare", "*.test")
                             + inner(ingress({"old", "b.test", {"/ web"}, {}, {}, 1}))
                             + inner(ingress({"young", "b.test", {"/ staff"}, {}, "spare", 2}));
        const QJsonValue spare = run("report -o json", yaml).json()["secrets"][0];
        QCOMPARE(spare["name"], "default/spare");
        QCOMPARE(spare["otherUsers"][0]["name"], "default/young");
    }

    void aRetiredControllerFailsNoGate()
    {
        const QString served = ControllerText().yaml() + backend("web") + ingress({"shop", "a.test", {"/ web"}});
        const QString retired = ControllerText{.ingressClass = "inner", .replicas = 0}.deployment()
                                + "status: {replicas: 0, observedGeneration: 1}\n---\n"
                                + manifest("networking.k8s.io/v1", "IngressClass", "inner",
                                           "spec: {controller: nginx.org/ingress-controller}");
        VERIFY_STATUS(run("report --fail-on error", served + retired), 0);
        VERIFY_STATUS(run("report --fail-on error", served + retired + inner(ingress({"wiki", "b.test", {"/ web"}}))),
                      1);
    }

    void aControllerThatAChangeBringsIsJudged()
    {
        const QString yaml = ControllerText().yaml() + backend("web") + inner(ingress({"wiki", "b.test", {"/ web"}}));
        const QString change = " -f " + scratchFile("inner.yaml", ControllerText{"inner"}.yaml().toUtf8());
        const Ran ran = run("preview" + change, yaml);
        VERIFY_HAS(ran.out, "b.test/ is added");
        VERIFY_HAS(ran.out, "default/wiki: ignored → accepted");
        const QString entrance =
            manifest("v1", "Service", "edge/door", "spec: {selector: {app: inner}, ports: [{port: 80}]}");
        const Ran shared = run("preview --fail-on disruptive" + change, yaml + entrance);
        VERIFY_STATUS(shared, 1);
        VERIFY_HAS(shared.out, "would get requests from Service edge/door");
    }

    void aPreviewNamesWhatAnotherControllerLeavesUnprotected()
    {
        const QString guarded = inner(ingress(
            {"hr", "hr.test", {"/ staff"}, {{"nginx.ingress.kubernetes.io/auth-url", "https://sso.test/check"}}}));
        VERIFY_HAS(run("preview -f " + scratchFile("hr.yaml", guarded.toUtf8())).out, "Served without its protection");
    }

    void aPreviewSaysWhoseRouteChangesWhereTwoServeTheHost()
    {
        const QString command = "preview --delete ingress/shop-staff --delete ingress/wiki";
        VERIFY_HAS(run(command).out, "a.test/ (controller edge/inner) of Ingress default/shop-staff is removed");
        VERIFY_HAS(run(command).out, "wiki.test/ of Ingress default/wiki is removed");
        QCOMPARE(fieldsOf(run(command + " -o json").json()["routes"], "host", "controller"),
                 QStringList({"a.test edge/inner", "wiki.test edge/inner"}));
    }

    void aMergeGoesToTheControllerWhereTheHostIsContested()
    {
        const QString yaml = estate() + inner(ingress({"api", "a.test", {"/api staff"}, {}, {}, 1}));
        const Ran ran = run("merge a.test", yaml);
        VERIFY_STATUS(ran, 0);
        VERIFY_HAS(ran.out, "name: shop-staff");
        VERIFY_HAS(ran.out, "name: api");
    }

    void aTraceNamesTheOtherControllerOfItsHost()
    {
        VERIFY_HAS(run("trace https://a.test/").out, "Deployment edge/inner serves this host too");
        QVERIFY(!run("trace http://wiki.test/").out.contains("serves this host too"));
    }

    void withoutAControllerAHostHasNone()
    {
        const QJsonValue host =
            run("report -o json", backend("web") + ingress({"shop", "a.test", {"/ web"}})).json()["hosts"][0];
        QVERIFY(host["controller"].isNull());
    }
};

GATEHOUSE_SUITE(TogetherTest)

} // namespace gatehouse::test

#include "TogetherTest.moc"
