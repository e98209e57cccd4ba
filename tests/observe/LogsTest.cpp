#include "ErrorLine.h"
#include "ErrorWatch.h"
#include "LineCounter.h"
#include "Manifests.h"
#include "ObservedJson.h"
#include "PodStory.h"
#include "ProbeSending.h"
#include "Suite.h"

#include <QJsonDocument>

namespace gatehouse::test {

/// From the bytes of a log to counts by route.
class LogsTest : public QObject
{
    Q_OBJECT

    static Ptr<Analysis> estate(const StringMap &config = {})
    {
        QJsonObject data;
        for (const auto &[key, value] : config.asKeyValueRange())
            data[key] = value;
        const QJsonObject configMap{
            {"apiVersion", "v1"}, {"kind", "ConfigMap"}, {"metadata", QJsonObject{{"name", "config"}}}, {"data", data}};
        return analysed(ingress({"default/a", "a.test", {"/tea web", "/both web", "/tea/green web"}})
                            + ingress({"default/b", "*.b.test", {"/both web", "/cake web"}}) + backend("default/web")
                            + document(configMap),
                        {{"nginx-configmaps", "default/config"}});
    }

    static QString usualLine(const QString &target, int status)
    {
        return QString(
                   "192.0.2.7 - alice [31/Dec/2026:20:00:00 +0000] \"GET %1 HTTP/1.1\" %2 5 \"https://x.test/?q=1\" \"curl/8\" \"-\"")
            .arg(target, QString::number(status));
    }

    static Traffic counted(const Ptr<Analysis> &analysis, const QStringList &lines)
    {
        Traffic traffic;
        LineCounter counter(analysis);
        for (const QString &line : lines)
            counter.count({"edge", "one"}, {60, {}, line}, traffic);
        return traffic;
    }

    static QString destinationOf(const Traffic &traffic)
    {
        if (!traffic.routes.isEmpty())
            return traffic.routes.begin().key().host + traffic.routes.begin().key().path;
        if (traffic.all().sum().total() == 0)
            return traffic.unreadLines > 0 ? "unread" : "no request";
        return traffic.unrouted.sum().total() > 0 ? "no route" : "ambiguous";
    }

private slots:
    void aLineGoesToItsRoute_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("escaping");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("destination");
        const auto row = [](const char *name, const QString &format, const QString &line, const QString &destination,
                            const QString &escaping = {}) {
            QTest::newRow(name) << format << escaping << line << destination;
        };
        row("a path of one host", "", usualLine("/tea/x?y=/cake", 200), "a.test/tea");
        row("the longest prefix", "", usualLine("/tea//green/../green/x", 502), "a.test/tea/green");
        row("an encoded path", "", usualLine("/%63ake", 200), "*.b.test/cake");
        row("an absolute target", "", usualLine("http://a.test/tea", 200), "a.test/tea");
        row("a path of two hosts", "", usualLine("/both", 200), "ambiguous");
        row("a 404 that any host gives", "", usualLine("/tea", 404), "ambiguous");
        row("a path of no host", "", usualLine("/none", 404), "no route");
        row("no request line", "", "192.0.2.7 - - [31/Dec/2026:20:00:00 +0000] \"\\x16\\x03\" 400 0 \"-\" \"-\" \"-\"",
            "no route");
        row("the status page", "", usualLine("/stub_status", 200), "no request");
        row("a TCP session", "", R"(192.0.2.7 [31/Dec/2026:20:00:00 +0000] TCP 200 5 5 0.1 "")", "no request");
        row("the controller", "", "I20261231 20:00:00.000000 1 main.go:1] hello", "no request");
        row("the controller in JSON", "", R"({"time":"2026-12-31T20:00:00Z","level":"INFO","msg":"hello"})",
            "no request");
        row("something else", "", "GET /tea 200", "unread");
        row("the server's name", "$server_name $status $request_uri", "*.b.test 404 /both?x", "*.b.test/both");
        row("the default server", "$server_name $status $request_uri", "_ 404 /tea", "no route");
        row("a server that has gone", "$server_name $status $request_uri", "c.test 200 /tea", "ambiguous");
        row("the client's host", "${http_host}|$request|$status", "X.B.test:443|GET /both HTTP/2.0|200",
            "*.b.test/both");
        row("the upstream", "$status $upstream_addr $proxy_host \"$request\"",
            R"(502 10.0.0.1:80, 10.0.0.2:80 default-a-a.test-web-80 "GET /both HTTP/1.1")", "a.test/both");
        row("the source", "$resource_namespace/$resource_name $request_uri $status", "default/b /both 200",
            "*.b.test/both");
        row("several lines", "$host\n\n$status\n$request_uri\n", "a.test 200 /both", "a.test/both");
        row("quotes that join", "$host' ' $status $uri", "a.test 200 /both", "a.test/both");
        row("JSON", R"({"agent":"$http_user_agent","host":"$host","s":$status,"r":"$request"})",
            "{\"agent\":\"x\\\",\\\"host\\\":\\\"y.b.test\",\"host\":\"a.test\",\"s\":200,\"r\":\"GET /both HTTP/1.1\"}",
            "a.test/both", "json");
        row("a line from before the format", "$host $status $uri", usualLine("/tea", 200), "a.test/tea");
        row("a whole URL", "\"$request_method $scheme://$host$request_uri\" $status",
            "\"GET https://a.test/both?x=/cake\" 502", "a.test/both");
        row("a path and its query", R"($host "$uri$is_args$args" $status)", R"(a.test "/tea/green?x=1" 502)",
            "a.test/tea/green");
        row("a path without a query", "$host $uri$is_args$args $status", "a.test /tea/green- 502", "a.test/tea/green");
        row("names that run together", "$remote_addr$host $status $request_uri", "192.0.2.7a.test 200 /both",
            "ambiguous");
        row("a format like the controller's", "time=$time_iso8601 level=info $host $request_uri $status",
            "time=2026-12-31T20:00:00Z level=info a.test /both 502", "a.test/both");
        row("a host's own status page", "$host $status $request_uri", "a.test 404 /stub_status", "no route");
        row("no path", "$host $status", "a.test 200", "ambiguous");
    }
    void aLineGoesToItsRoute()
    {
        QFETCH(const QString, format);
        QFETCH(const QString, escaping);
        QFETCH(const QString, line);
        StringMap config;
        if (!format.isEmpty())
            config = {{"log-format", format}, {"log-format-escaping", escaping}};
        QTEST(destinationOf(counted(estate(config), {line})), "destination");
    }

    void theFinalStatusCountsAndSoDoesAnAnswerThatIsNoHttp()
    {
        const StringMap config{
            {"log-format", "$host $request_uri $upstream_addr $upstream_status $status $upstream_response_time"}};
        const auto errorsIn = [&](const QString &line) {
            return counted(estate(config), {line}).all().sum().serverErrors();
        };
        QCOMPARE(errorsIn("a.test /tea 10.0.0.1:80, 10.0.0.2:80 502, 502 200 0.1, 0.2"), 0);
        QCOMPARE(errorsIn("a.test /tea 10.0.0.1:80 009 009 0.1"), 1);
    }

    void anErrorLineKeepsNothingOfItsClient()
    {
        const QString rest = R"(, client: 192.0.2.7, server: a.test, request: "GET /tea/private?token=t0p HTTP/1.1")";
        const Traffic traffic = counted(
            estate(),
            {"2026/12/31 20:00:00 [error] 7#7: *1 user \"alice\": password mismatch" + rest,
             "2026/12/31 20:00:00 [warn] 7#7: *1 a client request body is buffered to a temporary file" + rest,
             "2026/12/31 20:00:00 [error] 7#7: *1 connect() failed (113: No route to host) while connecting to upstream"
                 + rest + ", upstream: \"http://10.244.0.7:8080/tea/private?token=t0p\"",
             usualLine("/tea/private?token=t0p", 502)});
        QCOMPARE(traffic.routes.size(), 1);
        const QList<LoggedErrors> errors = traffic.routes.begin()->errors;
        QCOMPARE(errors.size(), 2);
        QCOMPARE(errors[0].message, "user \"…\": password mismatch");
        QCOMPARE(errors[1].cause, ErrorCause::NoRouteToHost);
        QCOMPARE(errors[1].backend, "10.244.0.7:8080");
        QCOMPARE(traffic.all().sum().total(), 1);
        const QString freeText =
            "2026/12/31 20:00:00 [error] 7#7: *1 js: no session for 192.0.2.7 at /cb?code=t0p" + rest;
        QCOMPARE(ErrorLine::parse(freeText)->message, "js: no session for … at /cb?…");
        const QByteArray json = QJsonDocument(toJson(traffic, {})).toJson();
        for (const char *secret : {"alice", "192.0.2.7", "t0p", "private"})
            QVERIFY2(!json.contains(secret), json);
    }

    void linesAreTheSameHoweverTheyArrive()
    {
        const QByteArray log = "2026-12-31T20:00:00.5Z one\r\n2026-12-31T21:00:01+01:00 " + QByteArray(40000, 'x')
                               + "\n2026-12-31T20:00:02Z three\n";
        for (const int size : {1, 7, 100000}) {
            LogSplitter splitter;
            QStringList seen;
            for (qsizetype at = 0; at < log.size(); at += size)
                splitter.take(log.mid(at, size), [&](const LogLine &line) {
                    QVERIFY(line.text.size() < LogSplitter::longestLine);
                    seen.append(line.time().toString("ss ") + line.text.left(5));
                });
            QCOMPARE(seen, (QStringList{"00 one", "01 xxxxx", "02 three"}));
        }
    }

    void aFormatIsCompletedInItsOwnStyle()
    {
        QCOMPARE(completedLogFormat({}), LogFormat::usual() + " \"$server_name\"");
        QCOMPARE(completedLogFormat({.values = {{"log-format", "{\"s\": $status}\n"}}}),
                 R"({"s": $status, "server_name": "$server_name", "request_uri": "$request_uri"})");
    }

    void aLogThatIsOffIsNotNoTraffic()
    {
        QVERIFY(whyRequestsGoUnlogged(*estate()).isEmpty());
        VERIFY_HAS(whyRequestsGoUnlogged(*estate({{"access-log-off", "true"}})).toString(), "turns the access log off");
        VERIFY_HAS(whyRequestsGoUnlogged(*estate({{"access-log", "syslog:server=localhost:514"}})).toString(),
                   "syslog");
    }

    void aWorkloadsLineIsScrubbed()
    {
        QCOMPARE(scrubbed("12:00:01 GET /a?b=c from 192.0.2.7 and 2001:db8::1 in std::sort, v1.2.3"),
                 "12:00:01 GET /a?… from … and … in std::sort, v1.2.3");
        for (const char *line : {"Authorization: Bearer s3cr3tvalue", "password=s3cr3tvalue",
                                 "postgres://me:s3cr3tvalue@db/x", R"({"api_token": "s3cr3tvalue"})"})
            QVERIFY2(!scrubbed(line).contains("s3cr3t"), line);
    }

    void ratesAndStatusesAreReadAsPeopleWriteThem()
    {
        for (const char *text : {"5%", "5 %", "0.05", ".05"})
            QCOMPARE(parseErrorRate(text).value(), 0.05);
        QCOMPARE(parseErrorRate("0.5%").value(), 0.005);
        for (const char *text : {"", "1", "1.5", "100%", "-1", "five"})
            QVERIFY2(!parseErrorRate(text), text);
        QVERIFY(isHealthyStatus(399) && !isHealthyStatus(400));
        QVERIFY(isHealthyStatus(404, "! 500 502-504") && !isHealthyStatus(503, "! 500 502-504"));
    }
};

GATEHOUSE_SUITE(LogsTest)

} // namespace gatehouse::test

#include "LogsTest.moc"
