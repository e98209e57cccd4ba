#include "Manifest.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"
#include "YamlReader.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QStringList>

#include <sys/resource.h>

namespace gatehouse::test {

/// Each limit on input, just within it and beyond it, in a program whose memory and processor time are capped.
class LimitsTest : public QObject
{
    Q_OBJECT

    static Ran capped(const QStringList &arguments, [[maybe_unused]] rlim_t megabytes = 600)
    {
        QProcess program;
        program.setChildProcessModifier([=] {
            const rlimit seconds{60, 60};
            setrlimit(RLIMIT_CPU, &seconds);
#ifndef __SANITIZE_ADDRESS__ // Its shadow memory would count.
            const rlimit bytes{megabytes << 20, megabytes << 20};
            setrlimit(RLIMIT_DATA, &bytes);
#endif
        });
        program.start(QCoreApplication::applicationDirPath() + "/gatehouse", arguments);
        const bool hasEnded = program.waitForFinished(240'000) && program.exitStatus() == QProcess::NormalExit;
        return {hasEnded ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
    }
    static Ran reportOn(const QByteArray &text)
    {
        return capped({"report", "--from", scratchFile("limit", text)});
    }
    static QByteArray objectWith(const QByteArray &value)
    {
        return R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "x": )" + value + '}';
    }

private slots:
    void aFile()
    {
        QFile sparse(scratchFile("sparse.yaml", ""));
        QVERIFY(sparse.resize(maxFileBytes + 1));
        VERIFY_HAS(capped({"report", "--from", sparse.fileName()}).err, "sparse.yaml: it is larger than 1 GiB");
        VERIFY_HAS(capped({"report", "--from", "/dev/zero"}, 3500).err, "/dev/zero: it is larger than 1 GiB");
    }

    void anObject()
    {
        VERIFY_STATUS(reportOn(objectWith('"' + QByteArray(maxObjectBytes - 100, 'x') + '"')), 0);
        VERIFY_HAS(
            reportOn(R"({"kind": "List", "items": [)" + objectWith('"' + QByteArray(maxObjectBytes, 'x') + '"') + "]}")
                .err,
            "32 MiB");
    }

    void anObjectOfSmallValues_data()
    {
        const QByteArray head = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n";
        const QByteArray many = QByteArray("1,").repeated(2 * maxValues) + '1';
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &text, const QString &words = "values") {
            QTest::newRow(name) << text << words;
        };
        row("40 MiB", head + "x: [" + QByteArray("1,").repeated(20 << 20) + "1]\n", "larger than 32 MiB");
        row("in brackets", head + "x: [" + many + "]\n");
        row("in brackets that might be a key", head + "x:\n- [" + many.repeated(5) + "]\n");
        row("in an item", "kind: List\nitems:\n- x: [" + many.repeated(10) + "]\n");
        row("JSON", objectWith('[' + many + ']'));
        row("JSON items", R"({"kind": "List", "items": [)" + QByteArray("{},").repeated(maxValues) + "{}]}");
    }
    void anObjectOfSmallValues()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        const Ran ran = reportOn(text);
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, words);
    }

    void aListIsLimitedItemByItem()
    {
        const QByteArray item = objectWith('[' + QByteArray("a,").repeated(maxValues / 4) + "a]") + ',';
        VERIFY_STATUS(reportOn("# YAML\n{kind: List, items: [" + item.repeated(5) + "]}"), 0);
    }

    void aKubeconfig()
    {
        const auto errorFor = [](const QByteArray &text) {
            return capped({"report", "--kubeconfig", scratchFile("config", text)}).err;
        };
        VERIFY_HAS(errorFor("users: [" + QByteArray("1,").repeated(20 << 20) + "1]"), "larger than 32 MiB");
        VERIFY_HAS(errorFor("{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, "
                            "cluster: {server: 'https://127.0.0.1:1', certificate-authority: /dev/zero}}]}"),
                   "/dev/zero is larger than 8 MiB");
    }

    void aliasesOfManyDocumentsAndFiles()
    {
        const auto expandingTo = [](int kilobytes) {
            return "---\n" + objectWith("[&a " + QByteArray(1024, 'x') + QByteArray(", *a").repeated(kilobytes) + "]")
                   + '\n';
        };
        VERIFY_HAS(reportOn(expandingTo(1024).repeated(300)).err, "the aliases of all documents together");
        for (int number = 0; number < 30; ++number)
            scratchFile(QString("many/%1.yaml").arg(number), expandingTo(1024));
        VERIFY_HAS(capped({"report", "--from", scratchPath("many")}).err, "the aliases of all documents together");
        VERIFY_STATUS(reportOn(expandingTo(4).repeated(4500)), 0);
    }

    void aDiffOfTwoLongTextsWithNothingInCommon()
    {
        const auto configMap = [](const QByteArray &word) {
            QByteArray yaml = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  a: |\n";
            for (int line = 0; line < 100'000; ++line)
                yaml += "    " + word + QByteArray::number(line) + '\n';
            return scratchFile(word + ".yaml", yaml);
        };
        const Ran ran = capped({"preview", "--from", configMap("old"), "-f", configMap("new"), "-o", "json"});
        QVERIFY2(ran.status == 0 && ran.out.contains("new99999"), ran.err.toUtf8());
    }

    void nesting()
    {
        const auto nested = [](int depth) { return objectWith(QByteArray(depth, '[') + QByteArray(depth, ']')); };
        VERIFY_STATUS(reportOn("# YAML\n" + nested(maxYamlDepth - 2)), 0);
        for (const QByteArray &text :
             {"# YAML\n" + nested(maxYamlDepth + 1), "# YAML\n" + nested(100'000), nested(100'000)}) {
            const Ran ran = reportOn(text);
            VERIFY_STATUS(ran, 2);
            VERIFY_HAS(ran.err, "limit:");
        }
    }

    void aliases()
    {
        const auto expandingTo = [](int megabytes) {
            return "# YAML\n"
                   + objectWith("[&a " + QByteArray(1 << 20, 'x') + QByteArray(", *a").repeated(megabytes) + ']');
        };
        VERIFY_STATUS(reportOn(expandingTo(15)), 0);
        VERIFY_HAS(reportOn(expandingTo(100'000)).err, "aliases expand to more than 16 MiB");
    }

    void aPatternThatWouldBacktrackForYears()
    {
        const QString yaml =
            backend("a/web")
            + ingress(
                {"a/b", "a.example.com", {"/(a+)+$ web ImplementationSpecific"}, {{"path-regex", "case_sensitive"}}});
        const Ran ran = capped({"trace", "http://a.example.com/" + QString(200, 'a') + '!', "-o", "json", "--from",
                                scratchFile("pattern", yaml.toUtf8())});
        VERIFY_STATUS(ran, 0);
        QVERIFY2(ran.json()["outcome"] == "unknown" || ran.json()["outcome"] == "error", ran.all());
    }
};

GATEHOUSE_SUITE(LimitsTest)

} // namespace gatehouse::test

#include "LimitsTest.moc"
