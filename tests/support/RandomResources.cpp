#include "RandomResources.h"

#include "Controllers.h"
#include "Manifests.h"

#include <QString>
#include <QStringList>

#include <utility>

namespace gatehouse::test {

StringMap RandomResources::flags()
{
    return {{"global-configuration", "red/listeners"}};
}

QString RandomResources::policies(const QString &space)
{
    const auto policy = [&](const QString &name, const QString &spec) {
        return custom("Policy", space + '/' + name, spec);
    };
    return policy("office", "accessControl: {allow: [127.0.1.0/24]}")
           + policy("banned", "accessControl: {deny: [127.0.2.0/24, 127.0.1.7]}")
           + policy("login", "basicAuth: {secret: staff, realm: staff}")
           + policy("keyed", "apiKey: {clientSecret: keys, suppliedIn: {header: [X-Key], query: [key]}}")
           + policy(
               "limit",
               "rateLimit: {rate: 1000r/s, burst: 1000, noDelay: true, key: '${binary_remote_addr}', zoneSize: 1m}")
           + policy("cors", "cors: {allowOrigin: ['https://app.example.com'], allowMethods: [GET, POST]}")
           + policy("asks", "externalAuth: {authURI: /check, authServiceName: coffee}")
           + policy("broken", "accessControl: {}")
           + manifest("v1", "Secret", space + "/staff", "type: nginx.org/htpasswd\nstringData: {htpasswd: 'a:b'}")
           + manifest("v1", "Secret", space + "/keys",
                      "type: nginx.org/apikey\nstringData: {a: " + apiKeys().join(", b: ") + '}');
}

QString RandomResources::somePolicies()
{
    QStringList names;
    for (int count = 1 + m_random.below(2); count > 0; --count)
        names.append(m_random.oneOf({"office", "office", "banned", "banned", "login", "keyed", "keyed", "limit", "cors",
                                     "cors", "asks", "broken", "absent"}));
    names.removeDuplicates();
    return "policies: [{name: " + names.join("}, {name: ") + "}]";
}

QString RandomResources::plainAction(bool isRegex)
{
    const QString upstream = m_random.oneOf({"tea", "tea", "coffee", "coffee", "empty"});
    switch (m_random.below(8)) {
    case 0:
        return "action: {redirect: {url: '"
               + m_random.oneOf({"https://other.example.com/", "${scheme}://${host}/moved${request_uri}"}) + "'"
               + m_random.oneOf({"", ", code: 307"}) + "}}";
    case 1:
        return "action: {return: {body: '" + m_random.oneOf({"closed", "${request_method} ${request_uri}"}) + "'"
               + m_random.oneOf({"", ", code: 201", ", code: 503"}) + "}}";
    case 2:
    case 3:
        return "action: {proxy: {upstream: " + upstream + ", rewritePath: '"
               + m_random.oneOf(isRegex ? QStringList{"/new/$1", "/fixed"} : QStringList{"/", "/new", "/new/"}) + "'}}";
    default:
        return "action: {pass: " + upstream + '}';
    }
}

QString RandomResources::actionOrSplit(bool isRegex)
{
    if (m_random.below(4) > 0)
        return plainAction(isRegex);
    const int weight = m_random.oneOf({"0", "10", "50", "90"}).toInt();
    const QString first = plainAction(isRegex);
    return QString("splits: [{weight: %1, %2}, {weight: %3, %4}]")
        .arg(QString::number(weight), first, QString::number(100 - weight), plainAction(isRegex));
}

QString RandomResources::someAction(bool isRegex)
{
    static const QStringList conditions{"{header: X-Version, value: v2}",
                                        "{header: X-Version, value: '!v2'}",
                                        "{header: X-Version, value: '~^v[0-9]'}",
                                        "{cookie: user, value: ann}",
                                        "{argument: q, value: '1'}",
                                        "{argument: q, value: ''}",
                                        "{variable: $request_method, value: POST}",
                                        "{variable: $scheme, value: https}"};
    QStringList matches;
    for (int count = m_random.below(6) - 3; count > 0; --count) {
        QString all = m_random.oneOf(conditions);
        if (m_random.below(3) == 0)
            all += ", " + m_random.oneOf(conditions);
        matches.append("{conditions: [" + all + "], " + actionOrSplit(isRegex) + '}');
    }
    return actionOrSplit(isRegex) + (matches.isEmpty() ? QString() : ", matches: [" + matches.join(", ") + ']');
}

QString RandomResources::route(const QString &path)
{
    QString fields = "path: '" + path + "', " + someAction(path.startsWith('~'));
    if (m_random.below(4) == 0)
        fields += ", " + somePolicies();
    if (m_random.below(6) == 0)
        fields += ", errorPages: [{codes: [403, 500, 502], "
                  + m_random.oneOf({"return: {body: sorry}", "return: {code: 200, body: sorry}",
                                    "redirect: {url: 'https://status.example.com/'}"})
                  + "}]";
    return '{' + fields + '}';
}

QString RandomResources::dated(const QString &yaml)
{
    return QString(yaml).replace("metadata: {", QString("metadata: {creationTimestamp: '2026-01-0%1T12:00:%2Z', ")
                                                    .arg(1 + m_random.below(3))
                                                    .arg(10 + m_random.below(50)));
}

QString RandomResources::virtualServer(const QString &name, const QString &host)
{
    QStringList paths;
    for (int count = 1 + m_random.below(4); count > 0; --count)
        paths.append(m_random.oneOf({"/", "/", "/tea", "/tea/", "/tea/green", "=/tea", "^~ /tea/green", "/t",
                                     "~ /tea/(.*)", "~* ^/(cof+ee)$", "/Coffee", "/a.b", "~ /(a){2}"}));
    paths.removeDuplicates();
    QStringList routes;
    for (const QString &path : std::as_const(paths))
        routes.append(route(path));
    if (m_random.below(2) == 0)
        routes.append("{path: /coffee, route: part" + (m_random.below(2) == 0 ? ", " + somePolicies() : QString())
                      + '}');
    QString spec = QString("host: '%1', %2, routes: [%3]").arg(host, upstreams, routes.join(", "));
    if (m_random.below(2) == 0)
        spec += ", tls: {secret: " + m_random.oneOf({"tls", "tls", "tls", "absent"})
                + m_random.oneOf({"", ", redirect: {enable: true}",
                                  ", redirect: {enable: true, basedOn: x-forwarded-proto, code: 308}"})
                + '}';
    if (m_random.below(5) == 0)
        spec += ", " + somePolicies();
    return dated(custom("VirtualServer", name, spec));
}

QString RandomResources::virtualServerRoute(const QString &name, const QString &host)
{
    const QString first = route("/coffee");
    const QString second = route(m_random.oneOf({"/coffee/green", "/coffee/green", "/coffee/", "/outside"}));
    return dated(custom("VirtualServerRoute", name,
                        QString("host: '%1', %2, subroutes: [%3, %4]").arg(host, upstreams, first, second)));
}

QString RandomResources::transportServer(const QString &name)
{
    const QString listener =
        m_random.oneOf({"{name: db, protocol: TCP}", "{name: dns, protocol: UDP}", "{name: absent, protocol: TCP}"});
    return dated(custom(
        "TransportServer", name,
        QString("listener: %1, %2, action: {pass: %3}").arg(listener, upstreams, m_random.oneOf({"tea", "empty"}))));
}

QStringList RandomResources::pieces()
{
    QStringList all{
        policies("red"), policies("blue"),
        custom("GlobalConfiguration", "red/listeners",
               "listeners: [{name: db, port: 15432, protocol: TCP}, {name: dns, port: 15353, protocol: UDP}]")};
    for (const QString space : {"red", "blue"}) {
        const QString host = m_random.oneOf(
            {"a.example.com", "b.example.com", "*.example.com", "c.example.org", "v.example.org", "v.example.org"});
        all.append(virtualServer(space + "/site", host));
        if (m_random.below(5) > 0)
            all.append(virtualServerRoute(space + "/part", host));
        if (m_random.below(3) == 0)
            all.append(transportServer(space + "/stream"));
    }
    return all;
}

HttpRequest RandomResources::someRequest(QString url)
{
    QStringList headers;
    for (const QStringList &choices : {QStringList{"X-Version: v2", "X-Version: V2", "X-Version: v1"},
                                       {"Cookie: user=ann", "Cookie: a=b; user=bob"},
                                       {"X-Key: first-key", "X-Key: second-key", "X-Key: wrong"},
                                       {"X-Forwarded-Proto: http", "Origin: https://app.example.com"}}) {
        if (m_random.below(3) == 0)
            headers.append(m_random.oneOf(choices));
    }
    if (!url.contains('?') && m_random.below(10) == 0)
        url += "?key=first-key";
    const QString method = m_random.oneOf({"GET", "GET", "GET", "POST", "OPTIONS"});
    return HttpRequest::fromUrl(url, headers)
        ->sentAs(method, m_random.oneOf({"127.0.1.7", "127.0.1.8", "127.0.2.9", "127.0.3.1"}))
        .value();
}

} // namespace gatehouse::test
