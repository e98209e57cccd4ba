#include "Cases.h"
#include "Controllers.h"
#include "Manifests.h"
#include "PreviewRows.h"
#include "Program.h"
#include "Suite.h"
#include "Upgrade.h"
#include "Widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QTextBrowser>

namespace gatehouse::test {

using namespace previews;

class UpgradeTest : public QObject
{
    Q_OBJECT

    static QString running(const QString &release, const QStringList &flags = {})
    {
        return ControllerText{.flags = flags, .image = "nginx/nginx-ingress:" + release}.yaml() + backend("web");
    }

    static QString shop(const StringMap &annotations = {}, const QString &path = "/ web", const QString &name = "shop",
                        int day = 5)
    {
        return ingress({name, "a.test", {path}, annotations, {}, day});
    }

    static QString textKey() { return shop({{"limit-req-rate", "9r/s"}, {"limit-req-key", "a${uri}"}}); }

    static QString fileOf(const QString &yaml, const QString &name = "state.yaml")
    {
        return scratchFile(name, withKeys(yaml));
    }

    static Ran upgrade(const QString &file, const QString &release, const QStringList &more = {})
    {
        return gatehouse(
            QStringList{"upgrade", "--from", file, "--to", release, "-o", "json", "--fail-on", "disruptive"} + more);
    }

    /// "release effect objects" of each.
    static QString causesIn(const QJsonObject &json)
    {
        QStringList causes;
        for (const QJsonValue cause : json["causes"].toArray())
            causes.append(cause["release"].toString() + ' ' + cause["effect"].toString() + ' '
                          + cause["objects"].toVariant().toStringList().join(", "));
        return causes.join("; ");
    }

private slots:
    void namesEachCause_data()
    {
        for (const char *column : {"yaml", "to", "causes", "words"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<int>("status");
        const auto cause = [](const char *name, const QString &yaml, const QString &to, int status,
                              const QString &causes, const QString &words = {}) {
            QTest::newRow(name) << yaml << to << causes << words << status;
        };
        cause("nothing", running("5.4.3") + shop(), "5.5.4", 0, "", "Helm does not upgrade");
        cause("the same", running("5.5.4") + shop(), "5.5", 0, "", "already");
        cause("a stricter check", running("5.3.4") + textKey(), "5.5.4", 1, "5.5.0 lost Ingress default/shop",
              "${binary_remote_addr}");
        cause("a check that came and went", running("5.3.4") + textKey().replace("a${uri}", "$uri"), "5.5.4", 0, "");
        cause("a master takes its minions along",
              running("5.4.3") + master({"front", "a.test", {}, {{"proxy-set-headers", R"(A: "b")"}}})
                  + minion({"tea", "a.test", {"/tea web"}}) + ingress({"other", "b.test", {"/ web"}}),
              "5.5.4", 1, "5.5.0 lost Ingress default/front, Ingress default/tea", "backslash");
        cause("two causes", running("5.4.3") + textKey() + ingress({"exact", "b.test", {"/a web Exact"}}), "5.6.0", 1,
              "5.5.0 lost Ingress default/shop; 5.6.0 lost Ingress default/exact", "Avoid 5.6.0");
        cause("a flaw that is passed", running("5.5.4") + shop({}, "/a web Exact"), "5.6.1", 0, "");
        cause("a dormant annotation", running("5.2.1") + shop({{"rewrite-target", "/x"}}), "5.3.4", 0,
              "5.3.0 differs Ingress default/shop", "Remove nginx.org/rewrite-target now");
        cause("one that then rejects", running("5.3.4") + shop({{"app-root", "/x/"}}), "5.4.3", 1,
              "5.4.0 lost Ingress default/shop", "nginx.org/app-root");
        cause("an older Ingress takes the host", running("5.5.4") + shop() + shop({}, "/variants web", "old", 1),
              "5.6.1", 1, "5.6.0 opens Ingress default/old, Ingress default/shop", "starts to be served");
        cause("a downgrade drops a Policy",
              running("5.4.3") + shop({{"policies", "office"}})
                  + custom("Policy", "office", "accessControl: {allow: [192.0.2.0/24]}"),
              "5.3.4", 1, "5.4.0 opens Ingress default/shop", "Only from 5.4.0 on");
        cause("a removed flag", running("3.7.2", {"-v=3"}) + shop(), "4.0.1", 1, "4.0.0 stops Deployment edge/nginx",
              "flag -v");
        cause("a flag that is too new", running("5.5.4", {"-enable-config-safety"}) + shop(), "5.3.4", 1,
              "5.4.0 stops Deployment edge/nginx", "Remove -enable-config-safety");
        cause("no licence", running("3.7.2", {"-nginx-plus"}) + shop(), "4.0.1", 1, "4.0.0 stops Deployment edge/nginx",
              "nginx.com/license");
        cause("a dormant key",
              running("5.4.3", {"-nginx-configmaps=edge/conf"}) + shop()
                  + manifest("v1", "ConfigMap", "edge/conf", "data: {add-header: 'A:b'}"),
              "5.5.4", 0, "5.5.0 differs ConfigMap edge/conf");
        cause("a release to pass through", running("3.3.2") + shop(), "4.0.1", 0, "3.5.0 differs Deployment edge/nginx",
              "Go to 3.7.2 first");
        cause("an old spelling", running("5.3.4") + shop({{"ingress.kubernetes.io/ssl-redirect", "false"}}), "5.5.4", 0,
              "5.4.0 differs Ingress default/shop", "draws a warning");
        cause("a percent sign", running("3.2.1") + shop({}, "/a%20b web ImplementationSpecific"), "3.3.2", 1,
              "3.3.0 lost Ingress default/shop", "percent-encoding");
        cause("a flag under an assumed release", running("latest", {"-v=1"}) + shop(), "5.5.4", 1,
              "4.0.0 stops Deployment edge/nginx");
        cause("tracing without an argument",
              running("4.0.1", {"-enable-snippets"}) + shop({{"location-snippets", "opentracing_propagate_context;"}}),
              "5.0.0", 1, "5.0.0 stops Ingress default/shop");
        cause("back before v1", running("4.0.1") + shop(), "3.3.2", 1,
              "3.4.0 stops Deployment edge/nginx; 3.5.0 differs Deployment edge/nginx", "v1alpha1");
        cause("no management ConfigMap", running("3.7.2", {"-nginx-plus", "-mgmt-configmap=edge/m"}) + shop(), "4.0.1",
              1, "4.0.0 stops Deployment edge/nginx", "no ConfigMap edge/m");
        cause(
            "a backslash",
            running("5.4.3")
                + custom(
                    "VirtualServer", "site",
                    R"(host: b.test, routes: [{path: /, action: {return: {body: a, headers: [{name: A, value: 'b\"c'}]}}}])"),
            "5.5.4", 0, "5.5.0 differs VirtualServer default/site");
        cause("no controller in the files", backend("web") + shop(), "5.6.1", 0, "", "its flags were not seen");
    }

    void namesEachCause()
    {
        QFETCH(const QString, yaml);
        QFETCH(const QString, to);
        QFETCH(const QString, causes);
        QFETCH(const QString, words);
        QFETCH(const int, status);
        const Ran ran = upgrade(fileOf(yaml), to);
        QCOMPARE(causesIn(ran.json()), causes);
        VERIFY_HAS(ran.out, words);
        VERIFY_STATUS(ran, status);
    }

    void everyChangedVerdictAndRouteOfTheRecordedStatesHasACause_data() { addCaseRows({"releases"}); }
    void everyChangedVerdictAndRouteOfTheRecordedStatesHasACause()
    {
        QFETCH(const QString, name);
        const Case recorded = Case::load(name);
        const Ptr<Analysis> analysis = analysed(recorded.yaml, recorded.flags);
        for (const char *target : {"3.0.2", "5.6.0"}) {
            const Impact impact = impactOfUpgrade(analysis, *Release::named(target));
            QList<ObjectRef> explained;
            for (const UpgradeCause &cause : impact.causes)
                explained += cause.objects;
            for (const VerdictChange &change : impact.verdicts)
                QVERIFY2(explained.contains(change.source), qPrintable(change.source.toString()));
            for (const RouteChange &change : impact.routes)
                QVERIFY2(explained.contains((change.after ? change.after : change.before)->source),
                         qPrintable(change.host + change.path));
        }
    }

    void aKubernetesThatIsTooOldStopsIt()
    {
        State state = stateOf(running("4.0.1") + shop());
        const Release target = *Release::named("5.1");
        VERIFY_HAS(impactOfUpgrade(analysed(state), target).checkFirst.last().toString(), "Kubernetes must be 1.25");
        state.setKubernetesVersion("v1.24.17-eks-1");
        VERIFY_HAS(impactOfUpgrade(analysed(state), target).disruptions.value(0).toString(),
                   "the cluster runs v1.24.17");
        state.setKubernetesVersion("v1.25.0");
        QVERIFY(!impactOfUpgrade(analysed(state), target).isRisky());
    }

    void itWorksFromASnapshotInAuditMode()
    {
        const QString snapshot = scratchPath("state.json");
        const QString file = fileOf(running("3.7.2", {"-v=3"}) + textKey());
        VERIFY_STATUS(gatehouse({"snapshot", "--from", file, "--out", snapshot}), 0);
        QCOMPARE(causesIn(upgrade(snapshot, "5.5", {"--audit"}).json()),
                 "4.0.0 stops Deployment edge/nginx; 5.5.0 lost Ingress default/shop");
    }

    void aVersionThatNeverExistedIsRefused()
    {
        const Ran ran = upgrade(fileOf(shop()), "4.2");
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, "4.0.1, 5.0.0");
        VERIFY_STATUS(gatehouse({"report", "--from", fileOf(shop()), "--rules", "4.2"}), 2);
    }

    void aNewImageIsPreviewedAsThatUpgrade_data()
    {
        addColumns();
        const QString pod =
            manifest(
                "v1", "Pod", "edge/a",
                "spec: {containers: [{name: main, image: 'nginx/nginx-ingress:5.3.4'}]}\nstatus: {conditions: [{type: Ready, status: 'True'}]}")
                .replace(
                    "metadata: {",
                    "metadata: {labels: {app: nginx, app.kubernetes.io/version: 5.3.4, app.nginx.org/version: 1.29.0}, ");
        row("nothing in the way", running("5.3.4") + shop(), running("5.5.4"), "harmless");
        row("a stricter check", running("5.3.4") + pod + textKey(), running("5.5.4"), "disruptive", "From 5.5.0 on");
        row("under --rules", running("5.3.4") + textKey(), running("5.5.4") + "|\n--rules 5.3", "disruptive",
            "From 5.5.0 on");
        row("with its fix", running("5.3.4") + textKey(), running("5.5.4") + textKey().replace("a${uri}", "${uri}"),
            "uncertain", "limit-req-key");
        row("a flag stays", running("3.7.2", {"-v=3"}) + shop(), running("4.0.1", {"-v=3"}), "disruptive", "flag -v");
        row("the flag goes too", running("3.6.2", {"-include-year", "-v=3"}) + shop(), running("4.0.1"), "harmless");
        row("a release that is not known", running("5.5.4") + shop(), running("6.0.0"), "uncertain", "6.0.0");
    }
    void aNewImageIsPreviewedAsThatUpgrade() { checkRow(); }

    void anAssumedReleaseMattersOnlyToWhatReleasesDifferOn_data()
    {
        addColumns();
        const QString rest = running("latest");
        const StringMap later{{"proxy-next-upstream-tries", "2"}};
        const auto site = [](const QString &more) { return custom("VirtualServer", "site", "host: b.test, " + more); };
        row("an old annotation", rest + shop(), shop({{"proxy-read-timeout", "5s"}}), "harmless");
        row("a later one", rest + shop(), shop(later), "uncertain", "is ignored before 5.4.0");
        row("a later one altered", rest + shop(later), shop({{"proxy-next-upstream-tries", "3"}}), "uncertain",
            "only assumed");
        row("a later one kept", rest + shop(later), shop({{"proxy-next-upstream-tries", "2"}, {"keepalive", "8"}}),
            "harmless");
        row("a path that some reject", rest, shop({}, "/(?!a) web ImplementationSpecific"), "uncertain",
            "3.0.0 rejects it");
        row("a later field", rest + site({}), site("gunzip: true"), "uncertain", "spec.gunzip");
        row("the release is named", rest + shop(), shop(later) + "|\n--rules 5.5", "harmless");
    }
    void anAssumedReleaseMattersOnlyToWhatReleasesDifferOn() { checkRow(); }

    void aDiffShowsADifferenceOfRelease()
    {
        const Ran ran = gatehouse({"diff", fileOf(running("5.3.4") + textKey(), "old.yaml"),
                                   fileOf(running("5.5.4") + textKey(), "new.yaml")});
        VERIFY_HAS(ran.out, "The controller goes from release 5.3.4 to 5.5.4.");
        VERIFY_HAS(ran.out, "From 5.5.0 on: nginx.org/limit-req-key");
    }

    void theControllerPageShowsIt()
    {
        TestWindow shown({.files = {{fileOf(running("5.3.4") + textKey())}}});
        QDialog *dialog = shown.open("upgrade");
        QVERIFY(dialog);
        QTRY_COMPARE(bannerText(*dialog, "message"), "This upgrade is disruptive.");
        VERIFY_HAS(child<QTextBrowser>(*dialog, "effect")->toPlainText(), "Fix: Write it as variables in braces only");
        child<QComboBox>(*dialog, "target")->setCurrentText("5.4.3");
        QTRY_VERIFY(bannerText(*dialog, "message").startsWith("No route is harmed"));
    }
};

GATEHOUSE_SUITE(UpgradeTest)

} // namespace gatehouse::test

#include "UpgradeTest.moc"
