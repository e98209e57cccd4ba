#include "Controllers.h"
#include "Manifests.h"
#include "PreviewRows.h"
#include "Suite.h"

#include <QStringList>

namespace gatehouse::test {

using namespace previews;

/// A way round a login is found though it names another Service than the guarded route does.
class DetourTest : public QObject
{
    Q_OBJECT

    static constexpr const char *found = "without the protection";

    static QString service(const QString &name, const QString &selector, int target = 8080)
    {
        return manifest(
            "v1", "Service", name,
            QString("spec: {selector: {%1}, ports: [{port: 80, targetPort: %2}]}").arg(selector).arg(target));
    }

    static QString deployment(const QString &name, const QString &labels)
    {
        return manifest(
            "apps/v1", "Deployment", name,
            QString("spec: {selector: {matchLabels: {run: %1}}, template: {metadata: {labels: {run: %1, %2}}, "
                    "spec: {containers: [{name: web, image: web, ports: [{containerPort: 8080}, "
                    "{containerPort: 9090}]}]}}}")
                .arg(name, labels));
    }

    /// The shop's pods, of which those of the back office are only to be reached with a password.
    static QString shop(const ControllerText &controller = {})
    {
        return controller.yaml()
               + manifest("v1", "Secret", "users", "type: nginx.org/htpasswd\nstringData: {htpasswd: 'ann:1'}")
               + custom("Policy", "login", "basicAuth: {secret: users}") + deployment("front", "app: shop, tier: front")
               + deployment("office", "app: shop, tier: office, team: red") + service("front", "app: shop, tier: front")
               + service("office", "app: shop, tier: office");
    }

    static QString guarded(const QString &upstream = "service: office")
    {
        return custom("VirtualServer", "office",
                      "host: office.test, policies: [{name: login}], upstreams: [{name: web, port: 80, " + upstream
                          + "}], routes: [{path: /, action: {pass: web}}]");
    }

    static QString open(const QString &upstream)
    {
        return custom("VirtualServer", "open",
                      "host: open.test, upstreams: [{name: web, port: 80, " + upstream
                          + "}], routes: [{path: /, action: {pass: web}}]");
    }

private slots:
    void selectors_data()
    {
        addColumns();
        const QString state = shop() + guarded();
        const auto through = [](const QString &selector, int target = 8080) {
            return service("other", selector, target) + open("service: other");
        };
        row("the same", state, through("app: shop, tier: office"), "uncertain", found);
        row("a wider one", state, through("app: shop"), "uncertain", found);
        row("a narrower one", state, through("app: shop, tier: office, team: red"), "uncertain", found);
        row("other labels of the same pods", state, through("team: red"), "uncertain", found);
        row("other pods", state, through("tier: front"), "harmless");
        row("another port", state, through("app: shop", 9090), "harmless");
        row("they are as open elsewhere", state + service("all", "app: shop") + ingress({"old", "old.test", {"/ all"}}),
            through("team: red"), "harmless");
        row("only other pods are open elsewhere", state + ingress({"old", "old.test", {"/ front"}}),
            through("app: shop"), "uncertain", found);

        const QString served = state + open("service: front");
        row("a selector loses a label", served, service("front", "app: shop"), "uncertain", found);
        row("a selector gains one", served, service("front", "app: shop, tier: front, run: front"), "harmless");
        const auto withClusterIp = [](const QString &selector) {
            return service("front", selector).replace("spec: {", "spec: {clusterIP: 127.0.0.9, ");
        };
        row("behind a cluster IP", state + withClusterIp("tier: front") + open("service: front, use-cluster-ip: true"),
            withClusterIp("tier: office"), "uncertain", found);
        row("it loses a label that all pods have",
            state + service("other", "team: red, run: office") + open("service: other"), service("other", "team: red"),
            "harmless");
    }
    void selectors() { checkRow(); }

    void subselectors_data()
    {
        addColumns();
        const QString rest = shop() + service("all", "app: shop") + deployment("next", "app: shop, tier: next")
                             + guarded("service: all, subselector: {tier: office}");
        const QString state = rest + open("service: all, subselector: {tier: front}");
        row("it is dropped", state, open("service: all"), "uncertain", found);
        row("it takes the guarded pods", state, open("service: all, subselector: {team: red}"), "uncertain", found);
        row("it takes other pods", state, open("service: all, subselector: {tier: next}"), "harmless");
        row("it is added", rest + open("service: all"), open("service: all, subselector: {tier: front}"), "harmless");
    }
    void subselectors() { checkRow(); }

    void labelsOfPods_data()
    {
        addColumns();
        const QString state = shop() + deployment("front", "app: shop, tier: front, public: sure")
                              + service("public", "public: sure") + guarded() + open("service: public");
        row("they join an open Service", state, deployment("office", "app: shop, tier: office, public: sure"),
            "uncertain", found);
        row("they join none", state, deployment("office", "app: shop, tier: office, team: blue"), "harmless");
        row("their Service follows them, and an open one comes", shop() + guarded(),
            deployment("office", "app: shop, tier: back, team: red") + service("office", "tier: back")
                + service("other", "team: red") + open("service: other"),
            "uncertain", found);
        const auto release = [](const QString &version) {
            return deployment("office", "app: shop, tier: office, version: " + version)
                   + service("live", "version: " + version);
        };
        row("an open Service follows them", shop() + guarded() + release("one") + open("service: live"), release("two"),
            "harmless");
    }
    void labelsOfPods() { checkRow(); }

    void labelsCountInADiffToo()
    {
        const auto estate = [](const QString &labels) {
            const QString pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: single, labels: {tier: office, app: shop, "
                                + labels + "}}\nspec: {containers: [{name: web, image: web}]}\n---\n";
            return withKeys(shop() + pod + service("public", "tier: office, public: sure") + guarded()
                            + open("service: public"));
        };
        const Ran ran = gatehouse({"diff", "-o", "json", scratchFile("old.yaml", estate("public: never")),
                                   scratchFile("new.yaml", estate("public: sure"))});
        VERIFY_HAS(ran.json()["uncertainties"].toVariant().toStringList().join('\n'), found);
    }

    void namedPorts_data()
    {
        addColumns();
        const auto office = [](int replicas, const QString &ports) {
            return deployment("office", "app: shop, tier: office")
                .replace("spec: {selector", QString("spec: {replicas: %1, selector").arg(replicas))
                .replace("{containerPort: 8080}, {containerPort: 9090}", ports);
        };
        const auto byName = [](const QString &name) { return service(name, "tier: office").replace("8080", "web"); };
        const QString web = "{name: web, containerPort: 8080}";
        row("no pod tells the number yet", shop() + office(0, web) + byName("office") + guarded(),
            office(1, web) + open("service: office"), "uncertain", found);
        const QString state = shop() + office(1, "{containerPort: 8080}, {name: web, containerPort: 9090}")
                              + byName("other") + guarded() + open("service: other");
        row("the name moves to the guarded port", state, office(1, web), "uncertain", found);
    }
    void namedPorts() { checkRow(); }

    void externalNames_data()
    {
        addColumns();
        const auto alias = [](const QString &name, const QString &own = "alias") {
            return manifest("v1", "Service", own,
                            "spec: {type: ExternalName, externalName: " + name + ".default.svc.cluster.local}");
        };
        const QString rest = shop({.flags = {"-nginx-plus", "-nginx-configmaps=default/config"}})
                             + manifest("v1", "ConfigMap", "config", "data: {resolver-addresses: 127.0.0.1}");
        row("the open route has it", rest + guarded(), alias("office") + open("service: alias"), "uncertain", found);
        row("the guarded route has it", rest + alias("office") + guarded("service: alias"), open("service: office"),
            "uncertain", found);
        row("it names other pods", rest + guarded(), alias("front") + open("service: alias"), "harmless");
        row("one names another", rest + guarded(), alias("office", "inner") + alias("inner") + open("service: alias"),
            "uncertain", found);
        row("the named Service takes more pods", rest + guarded() + alias("front") + open("service: alias"),
            service("front", "app: shop"), "uncertain", found);
        const QString withBackup = "service: front, backup: alias, backupPort: 80, lb-method: least_conn";
        row("an open backup names them", rest + guarded() + alias("front") + open(withBackup), alias("office"),
            "uncertain", found);
        row("only a guarded backup led there", rest + alias("office") + guarded(withBackup), open("service: office"),
            "uncertain", found);
    }
    void externalNames() { checkRow(); }

    void tooManyPairsAreUncertain()
    {
        const auto paths = [](const QString &start) {
            QStringList all;
            for (int number = 0; number < 460; ++number)
                all.append(QString("/%1%2/ office").arg(start).arg(number));
            return all;
        };
        const QString state =
            shop() + ingress({"guarded", "office.test", paths("old"), {{"basic-auth-secret", "users"}}});
        const Ran ran = preview(state, ingress({"more", "more.test", paths("new"), {{"basic-auth-secret", "users"}}}));
        QCOMPARE(
            ran.json()["uncertainties"].toVariant().toStringList(),
            QStringList{"Service default/office gets too many new routes to compare them with its protected ones."});
    }
};

GATEHOUSE_SUITE(DetourTest)

} // namespace gatehouse::test

#include "DetourTest.moc"
