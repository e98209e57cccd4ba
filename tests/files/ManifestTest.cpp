#include "Cases.h"
#include "Manifests.h"
#include "Program.h"
#include "StateFiles.h"
#include "Suite.h"
#include "YamlWriter.h"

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
        row("not text", QByteArray("a\n\0b", 4), "state.yaml:2: this is not text");
    }

    void badInputNamesTheLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        VERIFY_HAS(errorOf(read(text)), words);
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
