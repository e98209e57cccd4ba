#include "Grammar.h"
#include "Manifest.h"
#include "Masking.h"
#include "NginxSyntax.h"
#include "Suite.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringList>

#include <utility>

namespace gatehouse::test {

class MaskingTest : public QObject
{
    Q_OBJECT

    static QJsonObject parsed(const QString &yaml) { return TextFile{"test", yaml.toUtf8()}.toObject().value(); }
    static QJsonObject annotated(const QString &name, const QString &value)
    {
        return {{"kind", "Ingress"}, {"metadata", QJsonObject{{"annotations", QJsonObject{{name, value}}}}}};
    }
    static QString annotationOf(const QJsonObject &object)
    {
        return object["metadata"]["annotations"].toObject().constBegin()->toString();
    }
    static QJsonObject running(const QStringList &arguments)
    {
        return {{"args", QJsonArray::fromStringList(arguments)}};
    }
    /// What stands between two of these marks in a row is expected to be hidden.
    static QString real(QString text) { return text.remove("§"); }
    static QString shown(QString text) { return text.replace(QRegularExpression("§[^§]*§"), "(hidden)"); }

    static QString randomText(QRandomGenerator &random, const QStringList &pieces)
    {
        QString text;
        for (int count = random.bounded(1, 12); count > 0; --count)
            text += pieces[random.bounded(pieces.size())];
        return text;
    }

private slots:
    void aValueLosesItsCredentialsAndNothingElse_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        const auto row = [](const QString &name, const QString &value) {
            QTest::newRow(qPrintable(name + ' ' + value)) << name << value;
        };
        row("nginx.org/proxy-set-headers", "Authorization: §Bearer abc§, X-Trace, Host: shop.example.com");
        row("nginx.org/proxy-set-headers", "Cookie: §a=1§,§Zx81Qw77§");
        row("nginx.org/proxy-set-header", "X-Key: §abc§");
        row("nginx.org/add-header", "X-Key:§abc§:always, X-Frame-Options:DENY");
        row("nginx.org/basic-auth-secret", "users");
        row("limit-req-key", "${binary_remote_addr}");
        row("nginx.ingress.kubernetes.io/auth-secret", "users");
        row("nginx.ingress.kubernetes.io/auth-url", "https://§me:a/b§@auth.example.com/check?api_key=§abc§&rd=/");
        row("nginx.ingress.kubernetes.io/configuration-snippet", "more_set_input_headers 'X-Key: §abc§';");
        row("example.com/source", "https://§abc§@git.example.com/shop/commit/0f3a0f3a0f3a0f3a0f3a");
        row("nginx.com/jwt-login-url", "https://§me:abc§@login.example.com/?client_secret=§abc§");
        row("nginx.org/rewrite-target", "/api/$1?apikey=§abc§&to=$2");
        row("nginx.org/rewrites", "serviceName=tea rewrite=/?token=§abc§;serviceName=coffee-of-2026-x rewrite=/");
        row("SECRET_KEY_BASE", "§abc§");
        row("PASSWORD_ADMIN", "§abc§");
        row("license-token-secret-name", "license");
        row("redis.conf", "port 1\nrequirepass §abc§\nsecret_key_base: §abc§\npassword_file: /etc/a\n");
        row("app.xml", "<password>§abc</password>§\n");
        row("example.com/api-token", "§abc§");
        row("example.com/hook", "https://hooks.example.com/services/§T0aB1cD2eF3gH4iJ5§");
        row("example.com/copy", "§{\"containers\":[{\"args\":[\"--password=abc\"]}]}§");
        row("example.com/owner", "the baristas");
        row("checksum/secret", "0f3a");
        row("otel-exporter-header-value", "§abc§");
        row("server-tokens", "false");
        row("DB_PASSWORD", "§abc§");
        row("app.yaml", "port: 80\ndbPassword: §a b§\nurl: postgres://§me:abc§@db/shop\nauth: true\n");
        row("ingress-template", "proxy_set_header X-Key \"§abc§\";\nproxy_set_header X-Real-IP $remote_addr;");
        row("tls.pem", "-----BEGIN PRIVATE KEY-----\n§abc\ndef§\n-----END PRIVATE KEY-----\n");
        for (const char *snippet :
             {"deny all; allow 10.0.0.0/8; auth_request /check; client_max_body_size 8m; return 301 https://$host/;",
              "proxy_set_header X-Key \"§a;b§\"; proxy_set_header X-User $remote_user; add_header Vary Origin always;",
              "set $key §abc§; if ($http_x_key != §abc§) { return 403; } if ($request_method = POST) { return 405; }",
              "map $http_x_key $known { default 0; '§abc§' 1; §def§ 1; }", "secure_link_secret §abc§;",
              "proxy_pass http://§me:abc§@origin/?token=§abc§;", "return 200 '§abc§';", "some_module §Zx81Qw77§ on;",
              "# For the shop only\n# §proxy_set_header X-Key abc;§\n", "access_by_lua_block { §check(abc)§ }",
              "deny all\nproxy_set_header X-Key §abc§;", "proxy_set_header X-Key \"§abc; deny all;§"})
            row("nginx.org/location-snippets", snippet);
    }
    void aValueLosesItsCredentialsAndNothingElse()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, value);
        QCOMPARE(maskedValue(name, real(value)), shown(value));
        const QJsonObject object = annotated(name, real(value));
        QCOMPARE(holdsCredentials(object), value.contains("§"));
        QCOMPARE(standInWithin(withStandIns(object)).has_value(), value.contains("§"));
        QCOMPARE(standInWithin(masked(object)).has_value(), value.contains("§"));
        QVERIFY(!standInWithin(object));
        QCOMPARE(masked(withStandIns(object)), masked(object));
        QCOMPARE(restoredFrom(object, withStandIns(object)), object);
        QCOMPARE(restoredFrom(object, masked(object)), object);
    }

    void argumentsKeepOnlyNamesAndSettings_data()
    {
        QTest::addColumn<QString>("words");
        for (const char *words :
             {"--db-password=§abc§|--token|§abc§|--apiKey=§abc§|-Dspring.datasource.password=§abc§",
              "§-pabc§|-p|§abc§|-p|8080|§abc§|-c|§curl -u me:abc host§|--user=§me:abc§|--seed=§Zx81Qw77§",
              "--database-url=postgres://§me:abc§@db:5432/shop|--password=$(PASSWORD)|--password-file=/etc/pw",
              "serve|--secret-key-base=§abc§|--password|§-no-flag§",
              "--log-level=debug|--timeout|30s|--mode=read-only|--verbose|/etc/app.conf",
              "-nginx-plus|-enable-snippets=false|-nginx-configmaps=$(POD_NAMESPACE)/nginx-config|-v=3",
              "-default-server-tls-secret=edge/tls2|-watch-namespace=team1,team2|-ingress-class|inner2"})
            QTest::newRow(words) << QString(words);
    }
    void argumentsKeepOnlyNamesAndSettings()
    {
        QFETCH(const QString, words);
        const QJsonObject object = running(real(words).split('|'));
        QCOMPARE(masked(object), running(shown(words).split('|')));
        QCOMPARE(restoredFrom(object, withStandIns(object)), object);
    }

    void everyKindHasItsPlaces()
    {
        for (
            const char *yaml :
            {"{kind: Secret, data: {a: §YQ==§}, stringData: {b: §b§}, stringdata: §c§}",
             "{kind: ConfigMap, data: {mode: fast, password: §a§}, binaryData: {store: §YQ==§}}",
             "{kind: Pod, spec: {initContainers: [{name: a, env: [{name: A, value: §a§}], command: [sh, -c, §a§],"
             " lifecycle: {preStop: {exec: {command: [/bin/stop, now, §a§]}}}, livenessProbe: {httpGet: {path: '/?token=§a§',"
             " httpHeaders: [{name: Host, value: a}, {name: X-Key, value: §a§}]}}}]}}",
             "{kind: VirtualServer, spec: {server-snippets: 'set $a §a§;', routes: [{matches: [{conditions: ["
             "{header: x-api-key, value: §a§}, {cookie: version, value: v2}]}],"
             " action: {proxy: {requestHeaders: {set: [{name: X-Key, value: §a§}]}}}}]}}",
             "{kind: Pod, spec: {volumes: [{csi: {volumeAttributes: {accountKey: §a§, share: b}}}]}}",
             "{kind: VirtualServer, spec: {upstreams: [{healthCheck: {path: '/?token=§a§'}}],"
             " routes: [{action: {redirect: {url: 'https://§a:b§@example.com/'}}}]}}",
             "{kind: Policy, spec: {oidc: {clientSecret: name, authExtraArgs: ['client_secret=§a§']}}}",
             "{kind: TransportServer, spec: {streamSnippets: 'set $a §a§;'}}"})
            QCOMPARE(masked(parsed(real(yaml))), parsed(shown(yaml)));
    }

    void aChangeIsToldWithoutItsValue()
    {
        const QString name = "proxy-set-headers";
        QCOMPARE(maskedValue(name, "N: 0, A: 1, B: 3", "A: 1, B: 2"), "N: (hidden), A: (hidden), B: (hidden, changed)");
        QCOMPARE(maskedValue(name, "A: 1", "A: hidden-by-gatehouse"), "A: (hidden, not compared)");
    }

    void aValueIsRestoredOnlyFromItsOwnPlace()
    {
        const QJsonObject kept = withStandIns(running({"--password=old", "--mode=fast"}));
        QCOMPARE(restoredFrom(running({"--token=other", "--mode=slow", "--password=old"}), kept),
                 running({"--password=old", "--mode=fast"}));
        QCOMPARE(standInWithin(restoredFrom(running({"--token=other"}), kept)), "args --password");
        QVERIFY(standInWithin(restoredFrom(running({"First", "Second"}), running({"(hidden)"}))));
    }

    void otherProgramsMessagesLoseWhatTheyQuote()
    {
        for (
            const char *message :
            {"annotations.nginx.org/proxy-set-headers: Invalid value: \"§X-Key: a\\\"b$§\": invalid character in value: $",
             "annotations.nginx.org/hsts: Invalid value: \"yes\": must be a boolean",
             "[emerg] 7#7: conflicting parameter \"§Zx81Qw77§\" in /etc/nginx/nginx.conf:9",
             "[emerg] 7#7: unknown directive \"no_such_thing\" in /etc/nginx/nginx.conf:9",
             "[emerg] 7#7: unexpected \"}\" in /etc/nginx/nginx.conf:9"})
            QCOMPARE(maskedMessage(real(message)), shown(message));
        for (const char *message :
             {"patch: Invalid value: §\"{\\\"env\\\":\\\"a}\\\"}\"§: unknown field \"b\"",
              "patch: Invalid value: §\"map[env:a]\"§: cannot unmarshal",
              "[a: Invalid value: §[]core.EnvVar{core.EnvVar{Value:\"}\"}}§: no, b: Invalid value: 7]",
              "a: Invalid value: §{\"env\":[\"a\"]}§: immutable, b: Duplicate value: §[\"a\"]§"})
            QCOMPARE(maskedMessage(real(message)), shown(message));
        QCOMPARE(without({"this&that"}, "not this\\u0026that"), "not (hidden)");
        QCOMPARE(without(credentialsIn(annotated("proxy-set-headers", "A: Bearer Zx81Qw77")), "not Zx81Qw77"),
                 "not (hidden)");
    }

    void aStandInKeepsWhatValidationReads()
    {
        const QString secret = "Zx81Qw77";
        QRandomGenerator random(14);
        QMap<bool, int> outcomes;
        for (int round = 0; round < 3000; ++round) {
            const QString headers = randomText(random, {"X-Key:", "X-Key:", "X_Bad:", ",", ":", " ", secret, secret,
                                                        "$", "\"", "\\", "\n", ":always"});
            for (const auto &[name, grammar] :
                 {std::pair("proxy-set-headers", Grammar::SetHeaders), {"add-header", Grammar::AddHeaders}}) {
                const QString kept = annotationOf(withStandIns(annotated(name, headers)));
                QVERIFY2(accepts(grammar, kept, {}) == accepts(grammar, headers, {}), qPrintable(headers + "|" + kept));
                QVERIFY2(!kept.contains(secret), qPrintable(kept));
                ++outcomes[accepts(grammar, headers, {})];
            }
            const QString target =
                "/a?token=" + randomText(random, {secret, secret, "$1", "^", " ", "{", "\\", "&b=c"});
            const QString keptTarget = annotationOf(withStandIns(annotated("rewrite-target", target)));
            QVERIFY2(accepts(Grammar::RewriteTarget, keptTarget, {}) == accepts(Grammar::RewriteTarget, target, {}),
                     qPrintable(target + "|" + keptTarget));
            const QString snippet = randomText(random, {"set $a ", "if ($a = ", ") ", "other ", secret, secret, " ",
                                                        ";", ";", "{", "}", "\"", "'", "\\", "#", "\n"});
            const QString kept = annotationOf(withStandIns(annotated("server-snippets", snippet)));
            QVERIFY2(parseSnippet(kept).has_value() == parseSnippet(snippet).has_value(),
                     qPrintable(snippet + "|" + kept));
            QVERIFY2(!kept.contains(secret), qPrintable(kept));
        }
        QVERIFY(outcomes[true] > 100 && outcomes[false] > 100);
    }
};

GATEHOUSE_SUITE(MaskingTest)

} // namespace gatehouse::test

#include "MaskingTest.moc"
