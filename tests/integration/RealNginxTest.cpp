#include "Analysis.h"
#include "Cases.h"
#include "ChildProcess.h"
#include "ConfigFile.h"
#include "Controllers.h"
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
#include "RandomResources.h"
#include "Render.h"
#include "Suite.h"
#include "TestNginx.h"
#include "Text.h"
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

    static QStringList refusedFiles(const NginxProgram &nginx, const Analysis &analysis)
    {
        QStringList owners;
        for (const ConfigFile &file : analysis.filesInOrder()) {
            if (file.fate == ConfigFile::Fate::Refused)
                owners.append(file.owner.toString());
        }
        analysis.transportRows.forEach([&](const Transport &each) {
            if (each.refusal && nginx.stream.isAvailable)
                owners.append(each.owner.toString());
        });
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

    void givesTheRecordedAnswers_data() { addCaseRows({"controller", "legacy", "resources", "releases"}); }
    void givesTheRecordedAnswers()
    {
        QFETCH(const QString, name);
        const Case recorded = Case::load(name);
        // They were recorded with rate limits that ran dry.
        const QString yaml =
            QString(recorded.yaml)
                .replace(QRegularExpression(R"(rateLimit: \{(?![^}]*dryRun))"), "rateLimit: {dryRun: true, ");
        const Ptr<Analysis> analysis = analysed(yaml, recorded.flags);
        for (const NginxProgram &program : {m_newest, m_installed}) {
            QString words;
            const QStringList refused = refusedBy(program, *analysis, &words);
            QVERIFY2(refused.isEmpty() == refusedFiles(program, *analysis).isEmpty()
                         && refused.size() == refusedFiles(program, *analysis).size(),
                     qPrintable(refused.join(' ') + '\n' + words));
            if (recorded.expected["requests"].toArray().isEmpty())
                continue;
            TestNginx nginx(program);
            QByteArrayList texts;
            for (const QString &word : recorded.yaml.split(QRegularExpression("[^-\\w]+")))
                texts.append(word.toUtf8());
            VERIFY_OK(nginx.serve(*analysis, texts));
            QStringList wrong;
            for (const QJsonValue request : recorded.expected["requests"].toArray()) {
                if (request["outcome"] == "passthrough")
                    continue; // The stand-ins speak no TLS.
                for (const QString &line : nginx.send(requestOf(request)).mismatchesWith(request.toObject()))
                    wrong.append(request["url"].toString() + ' ' + line);
            }
            QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        }
    }

    void snippetsAndHostNamesBlockTheReloadAsWeSay_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<bool>("isRefused");
        const auto snippet = [](const QString &where, const char *text, bool isRefused, StringMap more = {}) {
            more.insert(where + "-snippets", text);
            QTest::newRow(qPrintable(where + ' ' + more.keys().join(' ') + ' ' + text))
                << ingress({"front", "a.test", {"/ web"}, more}) << isRefused;
        };
        for (const char *text : {"proxy_http_version 1.1;", "proxy_read_timeout 5s;", "client_max_body_size 0;",
                                 "proxy_buffering off;", "gzip on; gzip off;", "log_format a b;"})
            snippet("location", text, true);
        snippet("location", "proxy_buffer_size 4k; add_header A b; add_header A c;", false);
        snippet("location", "proxy_buffer_size 4k;", true, {{"proxy-buffer-size", "4k"}});
        snippet("server", "client_max_body_size 0; proxy_read_timeout 5s;", false);
        snippet("server", "server_tokens off;", true);
        snippet("server", "map $uri $a { default 1; }", true);
        const QString config =
            manifest("v1", "ConfigMap", "edge/config", "data: {server-names-hash-bucket-size: '64'}");
        const auto host = [&](const QString &name, bool isRefused) {
            QTest::newRow(qPrintable(name)) << config + ingress({"front", name, {"/ web"}}) << isRefused;
        };
        host(QString(41, 'a') + ".test", false);
        host(QString(42, 'a') + ".test", true);
        host("*." + QString(46, 'a') + ".test", false);
        host("*." + QString(47, 'a') + ".test", true);
    }
    void snippetsAndHostNamesBlockTheReloadAsWeSay()
    {
        QFETCH(const QString, yaml);
        QFETCH(const bool, isRefused);
        const Ptr<Analysis> analysis =
            analysed(yaml + backend("web"), {{"enable-snippets", "true"}, {"nginx-configmaps", "edge/config"}});
        QString words;
        QVERIFY2(refusedBy(m_newest, *analysis, &words).isEmpty() != isRefused, qPrintable(words));
        QCOMPARE(analysis->ingresses.first().verdict == Verdict::Failed, isRefused);
    }

    void aBodyIsTooLargeWhereWeSay()
    {
        const QString upstreams =
            "upstreams: [{name: a, service: web, port: 80, client-max-body-size: 0m}, {name: b, service: web, port: 80}]";
        const Ptr<Analysis> analysis = analysed(
            backend("web") + ingress({"front", "a.test", {"/a/ web"}, {{"client-max-body-size", "2m"}}})
            + custom("VirtualServer", "site",
                     "host: b.test, " + upstreams
                         + ", routes: [{path: /a/, action: {pass: a}}, {path: /b, action: {pass: b}}, "
                           "{path: /c, splits: [{weight: 100, action: {pass: a}}, {weight: 0, action: {pass: a}}]}]"));
        TestNginx nginx(m_newest);
        VERIFY_OK(nginx.serve(*analysis));
        // NGINX would wait for a body that it takes, so only what it refuses is sent.
        const auto ask = [&](const QString &url, int length) {
            return HttpRequest::fromUrl(url, {"Content-Length: " + QString::number(length)}).value();
        };
        constexpr int mebibyte = 1 << 20;
        for (const auto &[url, limit] : {std::pair("a.test/a/", 2 * mebibyte),
                                         {"a.test/a", 2 * mebibyte},
                                         {"a.test/none", mebibyte},
                                         {"b.test/b", mebibyte},
                                         {"b.test/c", mebibyte}}) {
            QCOMPARE(nginx.send(ask(url, limit + 1)).status, 413);
            QCOMPARE(trace(*analysis, ask(url, limit + 1)).status, 413);
            QVERIFY(trace(*analysis, ask(url, limit)).status != 413);
        }
        QCOMPARE(trace(*analysis, ask("b.test/a/", 9 * mebibyte)).outcome, Trace::Outcome::Proxied);
    }

    void aServersApiKeyMayComeInTheQuery()
    {
        const QString yaml =
            backend("web") + manifest("v1", "Secret", "default/keys", "type: nginx.org/apikey\nstringData: {a: right}")
            + custom("Policy", "keyed", "apiKey: {clientSecret: keys, suppliedIn: {header: [X-Key], query: [key]}}")
            + custom("VirtualServer", "site",
                     "host: a.test, policies: [{name: keyed}], upstreams: [{name: web, service: web, port: 80}], "
                     "routes: [{path: /, action: {pass: web}}]");
        TestNginx nginx(m_newest);
        VERIFY_OK(nginx.serve(*analysed(yaml), {"right"}));
        QCOMPARE(nginx.get("http://a.test/?key=right").status, 200);
        QCOMPARE(nginx.get("http://a.test/", {"X-Key: right"}).status, 200);
        QCOMPARE(nginx.get("http://a.test/?key=right", {"X-Key: right"}).status, 403);
    }

    void traceAgreesWithNginx()
    {
        constexpr int requestsPerEstate = 25;
        const int estates =
            std::max(qEnvironmentVariableIntValue("GATEHOUSE_TRACE_REQUESTS"), 1500) / requestsPerEstate;
        TestNginx nginx(m_newest);
        QMap<QString, int> outcomes;
        const auto disagreement = [&](quint32 seed) -> QString {
            RandomEstate random(seed);
            RandomResources resources(random);
            QString yaml = random.pieces().join("");
            yaml += resources.pieces().join("");
            const Ptr<Analysis> analysis = analysed(yaml, RandomResources::flags());
            if (const QStringList refused = refusedBy(m_newest, *analysis);
                refused != refusedFiles(m_newest, *analysis))
                return "NGINX refuses [" + refused.join(' ') + "], and we say ["
                       + refusedFiles(m_newest, *analysis).join(' ') + "]\n" + yaml;
            if (const auto served = nginx.serve(*analysis, RandomResources::apiKeys()); !served)
                return served.error().message + yaml;
            for (int count = 0; count < requestsPerEstate; ++count) {
                const QString url = random.someUrlOf(*analysis);
                const HttpRequest request = resources.someRequest(url);
                Trace traced = trace(*analysis, request);
                // The Service that an external check asks is a stand-in, which says yes.
                if (traced.outcome == Trace::Outcome::Unknown && !traced.alternatives.empty())
                    traced = Trace(traced.alternatives.front());
                ++outcomes[nameOf(traced.outcome)];
                if (const QStringList wrong = nginx.send(request).mismatchesWith(toJson(traced)); !wrong.isEmpty())
                    return QStringList{request.method,
                                       url,
                                       request.client,
                                       request.headers.values().join(", "),
                                       wrong.join('\n'),
                                       toText(traced),
                                       traced.server ? configText(renderPart(*analysis, *traced.server)) : QByteArray(),
                                       yaml}
                        .join('\n');
            }
            return {};
        };
        QVERIFY(holdsForSeeds(disagreement, estates));
        qInfo() << estates * requestsPerEstate << "requests to" << estates << "estates agree:" << outcomes;
        for (const char *outcome : {"proxied", "redirect", "no-endpoints", "not-found", "handshake-rejected", "error",
                                    "returned", "forbidden", "unauthorized", "split"})
            QVERIFY2(outcomes[outcome] > 0, outcome);
    }

    void aSplitGivesEachArmItsShare()
    {
        const Ptr<Analysis> analysis = analysed(
            backend("tea") + backend("coffee")
            + custom(
                "VirtualServer", "site",
                QString(
                    "host: a.test, %1, routes: [{path: /, splits: [{weight: 90, action: {pass: tea}}, {weight: 10, action: {pass: coffee}}]}]")
                    .arg(RandomResources::upstreams)));
        const Trace traced = trace(*analysis, HttpRequest::fromUrl("a.test").value());
        TestNginx nginx(m_newest);
        VERIFY_OK(nginx.serve(*analysis));
        QHash<QString, int> counts;
        for (int draw = 0; draw < 1000; ++draw)
            ++counts[nginx.get("a.test", {"X-Draw: " + QString::number(draw)}).fact("service")];

        QCOMPARE(traced.alternatives.size(), 2U);
        for (const Trace &arm : traced.alternatives)
            QVERIFY2(std::abs(counts[arm.service] - 10 * arm.share) < 30, qPrintable(arm.service));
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
        QCOMPARE(refusedBy(m_newest, *analysis), refusedFiles(m_newest, *analysis));
        QCOMPARE(refusedBy(m_installed, *analysis), refusedFiles(m_newest, *analysis));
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

#include "RealNginxTest.moc"
