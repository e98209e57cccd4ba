#include "Analysis.h"
#include "Drift.h"
#include "Finding.h"
#include "Manifests.h"
#include "Object.h"
#include "PodTemplate.h"
#include "Preferences.h"
#include "Program.h"
#include "RandomEstate.h"
#include "State.h"
#include "Suite.h"
#include "Tenants.h"
#include "Translation.h"
#include "Vcluster.h"
#include "Verdict.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <array>
#include <optional>

namespace gatehouse::test {

class TranslationTest : public QObject
{
    Q_OBJECT

    const Vcluster m_dev{"dev", "team-a"};
    const Vcluster m_old{"dev", "team-a", 19};

    static QJsonObject web(const StringMap &annotations = {}, const QString &name = "shop/web")
    {
        return IngressText{name, "web.example.com", {"/ tea"}, annotations}.json();
    }
    static QJsonObject annotationsOf(const QJsonObject &object) { return object["metadata"]["annotations"].toObject(); }
    static std::optional<Origin> originIn(const QJsonObject &object) { return originOf(*manifestFrom(object)->object); }

    /// Null in `expected` stands for an absent field, and ALB actions are compared as JSON.
    static QStringList differences(const QString &where, const QJsonValue &expected, const QJsonValue &actual)
    {
        QStringList found;
        const auto parsed = [](const QJsonValue &text) { return QJsonDocument::fromJson(text.toString().toUtf8()); };
        for (const QString &key : expected.toObject().keys()) {
            if (!isAlbAction(key) || parsed(expected[key]).isNull() || parsed(expected[key]) != parsed(actual[key]))
                found += differences(where + '.' + key, expected[key], actual[key]);
        }
        for (qsizetype at = 0;
             at < std::max(expected.toArray().size(), expected.isArray() ? actual.toArray().size() : 0); ++at)
            found += differences(where + '.' + QString::number(at), expected[at], actual[at]);
        if (!expected.isObject() && !expected.isArray()
            && (expected.isNull() ? !actual.isUndefined() : expected != actual))
            found.append(where + " is " + actual.toVariant().toString());
        return found;
    }

    static QStringList driftOf(const Vcluster &vcluster, const QList<QJsonObject> &inside,
                               const QList<QJsonObject> &onHost)
    {
        QStringList found;
        for (const IngressPair &pair : pairIngresses(vcluster, inside, onHost)) {
            for (const Difference &each : pair.differences)
                found.append(
                    QStringList{pair.virtualKey.toString(), nameOf(each.kind), each.field}.join(' ').trimmed());
        }
        return found;
    }

private slots:
    void recordedCases_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(sourcePath("tests/cases/vcluster")).entryInfoList({"*.yaml"});
        QVERIFY(files.size() >= 12);
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void recordedCases()
    {
        QFETCH(const QString, path);
        const QJsonDocument recorded = QJsonDocument::fromJson(readFile(path.chopped(4) + "json"));
        const Ran ran =
            gatehouse(QStringList{"translate", "-f", path, "-o", "json"} + recorded["args"].toVariant().toStringList());
        VERIFY_STATUS(ran, 0);
        const auto byName = [](const QJsonValue &list) {
            QJsonObject named;
            for (const QJsonValue item : list.toArray())
                named.insert(item["metadata"]["name"].toString(), item);
            return named;
        };
        QCOMPARE(byName(ran.json().value("items")).keys(), byName(recorded["expect"]).keys());
        QCOMPARE(differences({}, byName(recorded["expect"]), byName(ran.json().value("items"))), QStringList());
    }

    void recordedNames()
    {
        int rows = 0;
        for (const QString &line :
             QString::fromUtf8(readFile(sourcePath("tests/cases/vcluster/names.tsv"))).split('\n')) {
            const QStringList cell = line.split('\t');
            if (line.startsWith('#') || cell.size() != 5)
                continue;
            const Vcluster vcluster{cell[3], cell[2], 19, cell[0] == "namespace"};
            QCOMPARE(cell[0] == "name"    ? vcluster.hostKeyOf({cell[2], cell[1]}).name
                     : cell[0] == "label" ? vcluster.hashedLabel(cell[1])
                                          : vcluster.hostKeyOf({cell[1], "any"}).namespaceName,
                     cell[4]);
            ++rows;
        }
        QCOMPARE(rows, 21);
    }

    void theOldVersionHashesEveryLabelAndHasFewerMarks()
    {
        const QJsonObject labelled =
            withValueAt(web({{"alb.ingress.kubernetes.io/actions.go", R"({"type": "redirect", "other": 1})"}}),
                        "/metadata/labels/app", "web");
        const QJsonObject copy = translated(labelled, m_old);
        QCOMPARE(copy["metadata"]["labels"], QJsonObject({{"vcluster.loft.sh/label-dev-x-a172cedcae", "web"},
                                                          {vmark::managedBy, "dev"},
                                                          {vmark::namespaceLabel, "shop"}}));
        const QString action = "alb.ingress.kubernetes.io/actions.go-x-shop-x-dev";
        QCOMPARE(annotationsOf(copy), QJsonObject({{action, R"({"forwardConfig":{},"type":"redirect"})"},
                                                   {vmark::copiedAnnotations, action},
                                                   {vmark::name, "web"},
                                                   {vmark::namespaceName, "shop"},
                                                   {vmark::uid, ""}}));
        QCOMPARE(translated(labelled, {"dev", "team-a", 19, false, {"app"}}).value("metadata")["labels"]["app"], "web");
        QCOMPARE(hostAnnotationName("alb.ingress.kubernetes.io/actions.alb", "shop", m_dev),
                 "alb-x-shop-x-dev.ingress.kubernetes.io/actions.alb");
    }

    void multiNamespaceModeKeepsNamesAndLabels()
    {
        const QString secret = "nginx.ingress.kubernetes.io/auth-secret";
        const QJsonObject inside = withValueAt(web({{secret, "default/staff"}}), "/metadata/labels/release", "r");
        const QStringList command{"translate", "-o",
                                  "json",      "--vcluster",
                                  "dev",       "--host-namespace",
                                  "team-a",    "--multi-namespace",
                                  "-f",        scratchFile("web.yaml", document(inside).toUtf8())};
        VERIFY_STATUS(gatehouse(command), 2);
        const QJsonValue copy =
            gatehouse(command + QStringList{"--vcluster-version", "v0.19.10"}).json().value("items")[0];
        QCOMPARE(copy["metadata"]["namespace"], "vcluster-8d9001d3-99050ace");
        QCOMPARE(copy["metadata"]["name"], "web");
        QCOMPARE(copy["metadata"]["labels"], QJsonObject({{"release", "r"}, {vmark::managedBy, "dev"}}));
        QCOMPARE(copy["metadata"]["annotations"][secret], "vcluster-37a8eec1-99050ace/staff");
        QCOMPARE(copy["spec"], inside["spec"]);
    }

    void theOriginOfAnyTranslatedObjectIsItsSource()
    {
        int hashed = 0;
        const auto counterexample = [&](quint32 seed) {
            RandomEstate random(seed);
            const auto name = [&](int longest, const QStringList &joints) {
                QString text = "a";
                for (const int wanted = 1 + random.below(random.below(2) == 0 ? 12 : longest);
                     text.size() + 4 <= wanted;)
                    text += random.oneOf(joints) + random.oneOf({"a", "x", "7"});
                return text;
            };
            const int minor = std::array{15, 19, 21, 25, 36}[random.below(5)];
            const Vcluster vcluster{name(52, {"", "-", "-x-"}), name(63, {"", "-"}), minor,
                                    minor <= 25 && random.below(4) == 0};
            const ObjectKey key{name(63, {"", "-", "-x-"}), name(253, {"", "-", "-x-", "."})};
            QJsonObject object = web({}, key.toString());
            if (const QString kind = random.oneOf({"Ingress", "Service", "Secret", "Pod"}); kind != "Ingress")
                object = {{"apiVersion", "v1"}, {"kind", kind}, {"metadata", object.value("metadata")}};
            // One in four is itself the copy of a vcluster inside this one.
            if (random.below(4) == 0) {
                object = withValueAt(object, "/metadata/labels", QJsonObject{{vmark::managedBy, "inner"}});
                object = withValueAt(object, "/metadata/annotations",
                                     QJsonObject{{vmark::name, "deep"}, {vmark::namespaceName, "down"}});
            }
            const QJsonObject copy = translated(object, vcluster);
            const QString hostName = copy["metadata"]["name"].toString();
            hashed += !vcluster.isMultiNamespace
                              && !hostName.startsWith(key.name + "-x-" + key.namespaceName + "-x-" + vcluster.name)
                          ? 1
                          : 0;
            const bool holds = originIn(copy) == Origin{vcluster.name, key}
                               && !originIn(withValueAt(copy, "/metadata/name", hostName + "0"));
            return holds ? QString() : document(copy);
        };
        QVERIFY(holdsForSeeds(counterexample, 1000));
        QVERIFY2(hashed > 200, qPrintable(QString::number(hashed)));
    }

    void marksThatDoNotFitAreNotBelieved()
    {
        const QJsonObject copy = translated(web(), m_dev);
        QVERIFY(originIn(copy));
        QVERIFY(!originIn(withValueAt(copy, "/metadata/namespace", "team-b")));
        QVERIFY(!originIn(withValueAt(copy, "/metadata/name", "web")));
        QVERIFY(!originIn(withValueAt(translated(web(), m_old), "/metadata/name", "web")));
        QVERIFY(!originIn(withValueAt(copy, memberPointer("/metadata/labels", vmark::managedBy), "staging")));
        QVERIFY(!originIn({{"apiVersion", "v1"}, {"kind", "Secret"}, {"metadata", copy["metadata"]}}));
    }

    void tenantsAreFoundByTheirWorkloadOrTheirCopies()
    {
        const QString plane =
            "apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {name: dev, namespace: team-a, labels: {app: vcluster, release: dev, chart: vcluster-k8s-0.19.10}}\n---\n";
        State state = stateOf(plane + document(translated(web(), {"dev", "team-a", 19, true}))
                              + document(translated(web(), {"dev", "team-b"})));
        const QList<Tenant> tenants = findTenants(state);
        QCOMPARE(tenants.size(), 2);
        QCOMPARE(tenants[0].syncer, Syncer::Running);
        QVERIFY(tenants[0].vcluster.isMultiNamespace && tenants[0].vcluster.minor == 19
                && tenants[0].ingresses.size() == 1);
        QCOMPARE(tenants[1].syncer, Syncer::Absent);
        state.setBlindSpot({Kind::StatefulSet, BlindSpot::Reason::Forbidden});
        QCOMPARE(tenantAt(state, {"team-b", "dev"}).syncer, Syncer::NotVisible);
    }

    void driftDependsOnTheVersionAndNeverClaimsAnothersObject()
    {
        const auto labelled = [](const QJsonObject &copy) { return withValueAt(copy, "/metadata/labels/extra", "x"); };
        QCOMPARE(driftOf(m_dev, {web()}, {labelled(translated(web(), m_dev))}), QStringList());
        QCOMPARE(driftOf(m_old, {web()}, {labelled(translated(web(), m_old))}), QStringList{"shop/web label extra"});
        QCOMPARE(
            driftOf(m_dev, {}, {translated(web(), {"staging", "team-a"}), translated(web(), {"dev", "team-b"}), web()}),
            QStringList());
        QCOMPARE(driftOf(m_dev, {web()}, {web({}, "team-a/web-x-shop-x-dev")}), QStringList{"shop/web name-taken"});
        QCOMPARE(driftOf(m_dev, {web({}, "c/a-x-b"), web({}, "b-x-c/a")}, {}),
                 QStringList({"b-x-c/a name-taken", "c/a-x-b missing"}));
        const QString action = "alb.ingress.kubernetes.io/actions.go";
        const QJsonObject inside = web({{action, R"({"type": "forward"})"}});
        const QJsonObject reordered =
            withValueAt(translated(inside, m_dev), memberPointer("/metadata/annotations", action + "-x-shop-x-dev"),
                        R"({"type":"forward","forwardConfig":{}})");
        QCOMPARE(driftOf(m_dev, {inside}, {reordered}), QStringList());
        QCOMPARE(driftOf(m_dev, {web()}, {reordered}), QStringList{"shop/web annotation " + action + "-x-shop-x-dev"});
    }

    void storedPairingsOpen()
    {
        const auto pairings = Preferences(sourcePath("tests/formats/settings-1-vclusters.json")).pairings("prod");
        QCOMPARE(pairings->value({"team-a", "dev"}), "vcluster_dev");
    }

    void anUntranslatedNameIsFoundAndItsFixWorks_data()
    {
        QTest::addColumn<QString>("annotation");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("mended");
        QTest::addColumn<QString>("effect");
        const auto row = [](const QString &annotation, const QString &value, const QString &effect) {
            QTest::newRow(qPrintable(annotation))
                << annotation << value.arg("") << value.arg("-x-shop-x-dev") << effect;
        };
        row("nginx.org/rewrites", "serviceName=tea%1 rewrite=/tea", "rejects the whole Ingress");
        for (const char *name : {"nginx.org/ssl-services", "nginx.org/websocket-services", "nginx.org/grpc-services"})
            row(name, "tea%1", "rejects the whole Ingress");
        for (const char *name : {"nginx.org/sticky-cookie-services", "nginx.com/sticky-cookie-services"})
            row(name, "serviceName=tea%1 tea expires=1h", "has no effect");
        row("nginx.org/basic-auth-secret", "staff%1", "401 or 403");
        row("nginx.com/jwt-key", "jwk%1", "NGINX Plus answers 500");
        row("nginx.org/policies", "cors%1,limit%1", "requests get 500");
    }

    void anUntranslatedNameIsFoundAndItsFixWorks()
    {
        QFETCH(const QString, annotation);
        QFETCH(const QString, value);
        QFETCH(const QString, mended);
        QFETCH(const QString, effect);
        const auto onHost = [&](const QString &text, const Vcluster &vcluster) {
            return analysed(document(translated(web({{annotation, text}}), vcluster)), {{"nginx-plus", "true"}});
        };
        const auto found = [](const Ptr<Analysis> &analysis) {
            const auto at = analysis->firstFinding(Code::NameUntranslated);
            return !at ? QString() : at->message().toString() + at->fix().toString();
        };
        VERIFY_HAS(found(onHost(value, m_dev)), effect);
        VERIFY_HAS(found(onHost(value, m_dev)),
                   "In Ingress shop/web of the vcluster dev, write " + annotation + ": \"" + mended + '"');
        QCOMPARE(onHost(value, m_dev)->ingresses.first().verdict == Verdict::Rejected, effect.contains("rejects"));
        QCOMPARE(found(onHost(mended, m_dev)), QString());
        QVERIFY(onHost(mended, m_dev)->ingresses.first().isServed());
        QCOMPARE(found(onHost(value, {"dev", "team-a", 19, true})), QString());
    }
};

GATEHOUSE_SUITE(TranslationTest)

} // namespace gatehouse::test

#include "TranslationTest.moc"
