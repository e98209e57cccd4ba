#include "Cases.h"
#include "Ingress.h"
#include "Inputs.h"
#include "Manifest.h"
#include "Manifests.h"
#include "Program.h"
#include "Result.h"
#include "State.h"
#include "Suite.h"
#include "YamlWriter.h"

#include <QByteArray>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringConverter>
#include <QStringEncoder>
#include <QStringList>

namespace gatehouse::test {

class ManifestTest : public QObject
{
    Q_OBJECT

    static Result<State> read(const QByteArray &bytes) { return readState({{scratchFile("state.yaml", bytes)}}); }

private slots:
    void theSameFileSavedInOtherWaysGivesTheSameReport_data()
    {
        const QByteArray plain = withKeys(Case::load("controller/merge-basic").yaml);
        QJsonArray items;
        QByteArray sorted;
        QByteArray stream;
        std::ignore = readManifests({"case", plain}, "default", [&](const Manifest &manifest) {
            const QJsonDocument object = QJsonDocument::fromJson(manifest.json);
            items.append(object.object());
            sorted += "--- # a comment\n" + toYaml(object.object()).toUtf8();
            stream += object.toJson(QJsonDocument::Compact) + '\n';
        });
        const QJsonObject list{{"apiVersion", "v1"}, {"kind", "List"}, {"items", items}};
        const auto utf16 = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)
                .encode(QString::fromUtf8(plain).replace("\n", "\r\n"));
        };
        QTest::addColumn<QByteArray>("plain");
        QTest::addColumn<QByteArray>("variant");
        const auto row = [&](const char *name, const QByteArray &variant) { QTest::newRow(name) << plain << variant; };
        row("CRLF", QByteArray(plain).replace("\n", "\r\n"));
        row("byte order mark", "\xEF\xBB\xBF" + plain);
        row("UTF-16LE", utf16(QStringConverter::Utf16LE));
        row("UTF-16BE", utf16(QStringConverter::Utf16BE));
        row("no last line end", plain.trimmed());
        row("trailing blanks and empty lines", QByteArray(plain).replace("\n", "  \n\n"));
        row("empty documents", "---\n# Source: chart\n---\n" + plain + "\n---\n...\n");
        row("sorted keys in block style", sorted);
        row("YAML list", toYaml(list).toUtf8());
        row("JSON list", QJsonDocument(list).toJson());
        row("JSON with tabs", QJsonDocument(list).toJson().replace("    ", "\t"));
        row("JSON stream", stream);
    }

    void theSameFileSavedInOtherWaysGivesTheSameReport()
    {
        QFETCH(const QByteArray, plain);
        QFETCH(const QByteArray, variant);
        const auto state = read(variant);
        VERIFY_OK(state);
        QCOMPARE(state->all<Ingress>().size(), 3);
        QCOMPARE(reportOf(analysed(*state)), reportOf(analysed(*read(plain))));
    }

    void badInputNamesTheLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &text, const QString &words) {
            QTest::newRow(name) << text << words;
        };
        const QByteArray head = "# one\n---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n";
        QByteArray bomb = head + "x0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level)
            bomb += QString("x%1: &a%1 [%2]\n").arg(level).arg(QString("*a%1,").arg(level - 1).repeated(9)).toUtf8();
        row("a boolean for a string", head + "data:\n  on-call: yes\n", "state.yaml:8: data.on-call");
        row("an unclosed quote", head + "data: {a: \"b}\n", "state.yaml:7:");
        row("no kind", "a: b\n", "state.yaml:1: a Kubernetes object needs");
        row("cut JSON", "{\"kind\": \"List\",\n\"items\": [{\"a\":", "state.yaml:2:");
        row("aliases", bomb, "alias");
        row("nesting", head + "x: " + QByteArray(30000, '['), "state.yaml:7:");
        row("an item of a List",
            "items:\n- {apiVersion: v1, kind: Pod, metadata: {name: a}}\n- apiVersion: v1\n  kind: Pod\n  metadata:\n"
            "    name: 7\nkind: List\n",
            "state.yaml:6: metadata.name");
        row("not text", QByteArray("a\n\0b", 4), "state.yaml:2: this is not text");
    }

    void badInputNamesTheLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        VERIFY_HAS(errorOf(read(text)), words);
    }

    void aMisspeltTypeIsRefusedAndAForeignOneIsNot_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("line");
        for (const char *type : {"networking.k8s.io/v1 Ingres", "networking.k8s.io/v1 ingress", "v1 Services",
                                 "v1 Secert", "v1 Configmap", "apps/v1 Deploy", "k8s.nginx.org/v1 VirtualSever",
                                 "v1 Lsit", "network.k8s.io/v1 Ingres", "batch/v1 Cronjob"})
            QTest::newRow(type) << QString(type) << 3;
        for (const char *type : {"network.k8s.io/v1 Ingress", "networking.io/v1 Ingress", "networking.k8s.io Ingress",
                                 "networking.k8s.io/v2 Ingress", "v1 Ingress", "V1 Service", "core/v1 Service",
                                 "app/v1 Deployment", "v1 Deployment", "nginx.org/v1 VirtualServer", "bach/v1 CronJob",
                                 "networking.k8s.com/v1 IngressClass", "networking.k8s.io/v1 EndpointSlice"})
            QTest::newRow(type) << QString(type) << 2;
        for (const char *type : {"serving.knative.dev/v1 Service",
                                 "kyverno.io/v1 Policy",
                                 "config.openshift.io/v1 Ingress",
                                 "batch/v1 Job",
                                 "networking.internal.knative.dev/v1alpha1 Ingress",
                                 "cis.f5.com/v1 VirtualServer",
                                 "v1 Node",
                                 "v1 PodList",
                                 "events.k8s.io/v1 Event",
                                 "rbac.authorization.k8s.io/v1 Role",
                                 "networking.k8s.io/v1 NetworkPolicy",
                                 "gateway.networking.k8s.io/v1 HTTPRoute",
                                 "networking.gke.io/v1 ManagedCertificate",
                                 "v1 ServiceAccount",
                                 "apiregistration.k8s.io/v1 APIService",
                                 "apps.kruise.io/v1beta1 StatefulSet",
                                 "apps/v1 ReplicaSet",
                                 "networking.istio.io/v1 VirtualService",
                                 "policy/v1 PodDisruptionBudget",
                                 "storage.k8s.io/v1 StorageClass"})
            QTest::newRow(type) << QString(type) << 0;
    }
    void aMisspeltTypeIsRefusedAndAForeignOneIsNot()
    {
        QFETCH(const QString, type);
        QFETCH(const int, line);
        const QString yaml = "---\napiVersion: " + QString(type).replace(" ", "\nkind: ") + "\nmetadata: {name: a}\n";
        const Ran ran = gatehouse({"report", "--from", scratchFile("type.yaml", yaml.toUtf8())});
        VERIFY_STATUS(ran, line == 0 ? 0 : 2);
        if (line != 0)
            VERIFY_HAS(ran.err, QString("type.yaml:%1: %2:").arg(line).arg(line == 2 ? "apiVersion" : "kind"));
    }

    void everyEscapeIsReadAsKubectlReadsIt()
    {
        const QByteArray yaml = "a: \"\\_é\\N\\L\\P\\e\\0\\a\\b\\t\\n\\v\\f\\r\\ \\\"\\\\\\xA0\\u20AC\\U0001F600 …\"";
        const QJsonObject read = TextFile{"escapes", yaml}.toObject().value();
        const std::u16string_view wanted = u"\u00A0é\x85\u2028\u2029\x1B"
                                           "0\a\b\t\n\v\f\r \"\\\u00A0€\U0001F600 …";
        QCOMPARE(read["a"].toString(), QStringView(wanted).toString().replace(u'0', QChar::Null));
        VERIFY_HAS(toYaml(read), "\\u0085\\u2028\\u2029");
        QCOMPARE(TextFile({"again", toYaml(read).toUtf8()}).toObject().value(), read);
    }

    void aFolderMayNotHoldDifferingCopies()
    {
        const IngressText front{"default/front", "a.example.com", {"/ web"}};
        const QString first = scratchFile("envs/prod/a.yaml", front.yaml().toUtf8());
        scratchFile("envs/same.json", QJsonDocument(front.json()).toJson());
        VERIFY_OK(readState({{scratchPath("envs")}}));
        QFile::remove(scratchPath("envs/same.json"));
        const QString second = scratchFile("envs/staging/a.yaml", ingress({"default/front", "b.example.com"}).toUtf8());
        VERIFY_HAS(errorOf(readState({{scratchPath("envs")}})),
                   first + " and " + second + " hold different copies of Ingress default/front");
        const auto inTurn = readState({{scratchPath("envs/prod"), scratchPath("envs/staging")}});
        VERIFY_OK(inTurn);
        QCOMPARE(inTurn->all<Ingress>().first()->rules.first().host, "b.example.com");
    }

    void subfoldersAreReadOnlyIfAskedFor()
    {
        const auto filesIn = [](Subfolders subfolders) {
            return readInputs({scratchPath("tree")}, {.subfolders = subfolders});
        };
        const QString inner = scratchFile("tree/old/a.yaml", namespaceNamed("old").toUtf8());
        VERIFY_HAS(errorOf(filesIn(Subfolders::Skip)), "-R reads its subfolders");
        const QString outer = scratchFile("tree/a.yml", namespaceNamed("new").toUtf8());
        scratchFile("tree/README.md", "");
        QCOMPARE(filesIn(Subfolders::Skip)->files.size(), 1);
        const QList<TextFile> all = filesIn(Subfolders::Read)->files;
        QCOMPARE(QStringList({all.value(0).name, all.value(1).name}), QStringList({outer, inner}));
    }

    void undatedManifestsAreYoungestInTheOrderGiven()
    {
        const QString first = ingress({"z/first", "a.example.com"});
        const QString second = ingress({"a/second", "a.example.com"});
        QCOMPARE(analysed(first + second)->hosts.first().owner.key.name, "first");
        QCOMPARE(analysed(second + first)->hosts.first().owner.key.name, "second");
        QCOMPARE(analysed(first + ingress({"m/dated", "a.example.com", {}, {}, {}, 300}))->hosts.first().owner.key.name,
                 "dated");
    }
};

GATEHOUSE_SUITE(ManifestTest)

} // namespace gatehouse::test

#include "ManifestTest.moc"
