#include "Manifest.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"
#include "YamlReader.h"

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
