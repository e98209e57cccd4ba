#include "Analysis.h"
#include "Cases.h"
#include "ChildProcess.h"
#include "ConfigFile.h"
#include "Directive.h"
#include "ExplainedTrace.h"
#include "Host.h"
#include "HttpRequest.h"
#include "Json.h"
#include "KeyFiles.h"
#include "Manifests.h"
#include "NginxCheck.h"
#include "NginxProcess.h"
#include "Object.h"
#include "Program.h"
#include "RandomEstate.h"
#include "Render.h"
#include "Suite.h"
#include "TestNginx.h"
#include "Trace.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <algorithm>

namespace gatehouse::test {

class RealNginxTest : public QObject
{
    Q_OBJECT

    NginxProgram m_newest;
    NginxProgram m_installed;

    /// Without what no client can see: which location gave an answer that no pod gave.
    static QJsonObject seenByClient(QJsonObject trace)
    {
        trace.remove("steps");
        trace.remove("badCertificate"); // This client checks no certificate.
        if (trace["outcome"] != "proxied") {
            trace.remove("ingress");
            trace.remove("service");
        }
        return trace;
    }

    static QStringList refusedFiles(const Analysis &analysis)
    {
        QStringList owners;
        for (const ConfigFile &file : analysis.filesInOrder()) {
            if (file.fate == ConfigFile::Fate::Refused)
                owners.append(file.owner.key.toString());
        }
        owners.sort();
        return owners;
    }

    static QStringList refusedBy(const NginxProgram &nginx, const Analysis &analysis, QString *words = nullptr)
    {
        const auto refusals = checkWithNginx(nginx, analysis, Snippets::Include);
        QStringList owners{refusals ? QStringList() : QStringList{refusals.error().message}};
        for (const NginxRefusal &refusal : refusals.value_or(QList<NginxRefusal>())) {
            owners.append(refusal.owner.toString());
            if (words)
                *words += refusal.describe().toString() + '\n';
        }
        owners.sort();
        return owners;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(newestNginx());
        REQUIRE_PROGRAMS(NginxProgram::find());
        m_newest = *newestNginx();
        m_installed = *NginxProgram::find();
    }

    void givesTheRecordedAnswers_data() { addCaseRows({"controller", "legacy"}); }
    void givesTheRecordedAnswers()
    {
        QFETCH(const QString, name);
        const Case recorded = Case::load(name);
        const Ptr<Analysis> analysis = analysed(recorded.yaml, recorded.flags);
        for (const NginxProgram &program : {m_newest, m_installed}) {
            QString words;
            const QStringList refused = refusedBy(program, *analysis, &words);
            QVERIFY2(refused.isEmpty() == refusedFiles(*analysis).isEmpty()
                         && refused.size() == refusedFiles(*analysis).size(),
                     qPrintable(refused.join(' ') + '\n' + words));
            if (recorded.expected["requests"].toArray().isEmpty())
                continue;
            TestNginx nginx(program);
            VERIFY_OK(nginx.serve(*analysis));
            QStringList wrong;
            for (const QJsonValue request : recorded.expected["requests"].toArray())
                wrong += mismatches(request["url"].toString(), seenByClient(request.toObject()),
                                    nginx.get(request["url"].toString()).asTrace());
            QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        }
    }

    void traceAgreesWithNginx()
    {
        constexpr int requestsPerEstate = 25;
        const int estates = std::max(qEnvironmentVariableIntValue("GATEHOUSE_TRACE_REQUESTS"), 750) / requestsPerEstate;
        TestNginx nginx(m_newest);
        QMap<QString, int> outcomes;
        const auto disagreement = [&](quint32 seed) -> QString {
            RandomEstate random(seed);
            const QString yaml = random.pieces().join("");
            const Ptr<Analysis> analysis = analysed(yaml);
            if (const QStringList refused = refusedBy(m_newest, *analysis); refused != refusedFiles(*analysis))
                return "NGINX refuses [" + refused.join(' ') + "], and we say [" + refusedFiles(*analysis).join(' ')
                       + "]\n" + yaml;
            if (const auto served = nginx.serve(*analysis); !served)
                return served.error().message + yaml;
            for (int count = 0; count < requestsPerEstate; ++count) {
                const QString url = random.someUrlOf(*analysis);
                const QJsonObject traced = seenByClient(toJson(trace(*analysis, HttpRequest::fromUrl(url).value())));
                ++outcomes[traced["outcome"].toString()];
                if (const QStringList wrong = mismatches(url, traced, nginx.get(url).asTrace()); !wrong.isEmpty())
                    return wrong.join('\n') + '\n'
                           + configText(
                               renderPart(*analysis, analysis->hosts.isEmpty() ? Host() : analysis->hosts.first()))
                           + yaml;
            }
            return {};
        };
        QVERIFY(holdsForSeeds(disagreement, estates));
        qInfo() << estates * requestsPerEstate << "requests to" << estates << "estates agree:" << outcomes;
        for (const char *outcome : {"proxied", "redirect", "no-endpoints", "not-found", "handshake-rejected", "error"})
            QVERIFY2(outcomes[outcome] > 0, outcome);
    }

    void refusesWhatWeCallFailed_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<StringMap>("annotations");
        QTest::addColumn<bool>("fails");
        const auto row = [](const QString &path, const StringMap &annotations, bool fails) {
            QTest::addRow("%s %s", qPrintable(path), qPrintable((annotations.keys() + annotations.values()).join(' ')))
                << path << annotations << fails;
        };
        const QString plain = "/tea tea";
        row("/a{2} tea ImplementationSpecific", {}, true);
        row("/a{2} tea ImplementationSpecific", {{"path-regex", "case_sensitive"}}, false);
        row("/a{2} tea ImplementationSpecific", {{"path-regex", "case_sensitive"}, {"rewrite-target", "/b"}}, true);
        row("/a%20 tea ImplementationSpecific", {{"path-regex", "exact"}}, true);
        row("/tea tea Exact", {{"rewrite-target", "/b"}}, true);
        row(plain, {{"rewrite-target", "/$nothing"}}, true);
        row(plain, {{"rewrite-target", "/$service"}}, false);
        row(plain, {{"proxy-buffer-size", "16k"}}, true);
        row(plain, {{"proxy-buffer-size", "16k"}, {"proxy-buffers", "4 16k"}}, false);
        row(plain, {{"proxy-max-temp-file-size", "1k"}}, true);
        row(plain, {{"proxy-read-timeout", "1y"}}, true);
        row(plain, {{"proxy-read-timeout", "1h 30m 5"}, {"fail-timeout", "1M"}}, false);
        row(plain, {{"upstream-zone-size", "16k"}}, true);
        row(plain, {{"upstream-zone-size", "0"}, {"lb-method", "hash $request_uri consistent"}, {"keepalive", "8"}},
            false);
        row(plain, {{"listen-ports", "70000"}}, true);
        row(plain, {{"limit-req-rate", "5r/s"}, {"limit-req-reject-code", "200"}}, true);
        row(plain,
            {{"limit-req-rate", "5r/s"},
             {"limit-req-burst", "9"},
             {"limit-req-delay", "2"},
             {"limit-req-dry-run", "true"}},
            false);
        row(plain, {{"ssl-ciphers", "nonsense"}}, true);
        row(plain,
            {{"sticky-cookie-services", "serviceName=tea id expires=1h path=/"}, {"add-header-inherit", "Merge"}},
            false);
        row(plain,
            {{"proxy-redirect-from", "~^http://(.*)"},
             {"proxy-redirect-to", "https://$1"},
             {"proxy-next-upstream", "error timeout"}},
            false);
    }
    void refusesWhatWeCallFailed()
    {
        QFETCH(const QString, path);
        QFETCH(const StringMap, annotations);
        QFETCH(const bool, fails);
        const Ptr<Analysis> analysis = analysed(
            backend("tea") + tlsSecret("tls", "a.test") + ingress({"a", "b.test", {"/ tea"}, {}, {}, 1})
            + ingress({"b", "a.test", {path}, annotations, "tls", 2}) + ingress({"c", "c.test", {"/ tea"}, {}, {}, 3}));
        QCOMPARE(nameOf(analysis->ingress({"default", "b"})->verdict), fails ? "failed" : "accepted");
        QCOMPARE(refusedBy(m_newest, *analysis), refusedFiles(*analysis));
        QCOMPARE(refusedBy(m_installed, *analysis), refusedFiles(*analysis));
    }

    void headersAndLimitsTakeEffect()
    {
        const StringMap ofMaster{
            {"hsts", "true"}, {"hsts-max-age", "60"}, {"server-tokens", "false"}, {"redirect-to-https", "true"}};
        const StringMap ofMinion{{"add-header", "X-Team:tea and cake:always"}, {"limit-req-rate", "1r/m"}};
        TestNginx nginx(m_newest);
        VERIFY_OK(nginx.serve(
            *analysed(backend("tea") + tlsSecret("tls", "a.test") + master({"m", "a.test", {}, ofMaster, "tls"})
                      + minion({"one", "a.test", {"/one tea"}}) + minion({"two", "a.test", {"/two tea"}, ofMinion}))));
        const HttpAnswer plain = nginx.get("https://a.test/one");
        QCOMPARE(plain.headers["strict-transport-security"], "max-age=60; preload");
        QCOMPARE(plain.headers["server"], "nginx");
        QCOMPARE(plain.certificate, "Gatehouse stand-in");
        QCOMPARE(nginx.get("https://a.test/one", {"X-Forwarded-Proto: http"}).headers["location"],
                 "https://a.test/one");
        QCOMPARE(nginx.get("https://a.test/two").headers["x-team"], "tea and cake");
        QCOMPARE(nginx.get("https://a.test/two").status, 429);
    }

    void anyWordComesBackAsItWentIn()
    {
        const ScratchFolder folder("test");
        const int port = freePorts(1).first();
        RandomEstate random(7);
        QStringList words;
        Directive server = Directive::block({"server"});
        server.add({"listen", "127.0.0.1:" + QString::number(port)});
        for (int at = 0; at < 200; ++at) {
            words.append(random.hostileText().remove('$'));
            server.add(Directive::block({"location", "=", '/' + QString::number(at)}))
                .add({"return", "200", words.last()});
        }
        RenderOptions options{.workerAccount = workerAccount(),
                              .listenerFor = [](int each) { return "unix:port-" + QString::number(each); },
                              .extras = {server, NginxProcess::versionServer(1)}};
        VERIFY_OK(exportConfiguration(folder.path(), render(*analysed(QString()), options)));
        NginxProcess nginx(m_newest, folder.path());
        VERIFY_OK(await<void>([&](const auto &done) { nginx.load(1, done); }));
        for (int at = 0; at < words.size(); ++at)
            QCOMPARE(QString::fromUtf8(fetch(HttpRequest::fromUrl("a.test/" + QString::number(at)).value(), port).body),
                     words[at]);
    }

    void theCheckNamesTheMinionAndRunsSnippetsOnlyWhenAsked()
    {
        const QString state = scratchFile(
            "snippet.yaml",
            withKeys(backend("tea") + master({"m", "a.test"}) + minion({"good", "a.test", {"/good tea"}})
                     + minion({"bad", "a.test", {"/bad tea"}, {{"location-snippets", "no_such_thing on;"}}})));
        const QStringList command{"render", "--from", state, "--enable-snippets"};
        VERIFY_STATUS(gatehouse(command + QStringList{"--check"}), 0);
        const Ran checked = gatehouse(command + QStringList{"--check-snippets"});
        VERIFY_STATUS(checked, 1);
        VERIFY_HAS(checked.out, "NGINX refuses Ingress default/bad: unknown directive \"no_such_thing\"");
        const Ran audited = gatehouse(command + QStringList{"--check-snippets", "--audit"});
        VERIFY_STATUS(audited, 1);
        VERIFY_HAS(audited.err, "audit mode never");
    }
};

GATEHOUSE_SUITE(RealNginxTest)

} // namespace gatehouse::test

#include "ExplainedTrace.h"
#include "RealNginxTest.moc"
