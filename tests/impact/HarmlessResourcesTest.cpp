#include "Controllers.h"
#include "Manifests.h"
#include "PreviewRows.h"
#include "Suite.h"

#include <QStringList>

namespace gatehouse::test {

using namespace previews;

/// Which changes to the controller's own resources a preview calls harmless, uncertain and disruptive.
class HarmlessResourcesTest : public QObject
{
    Q_OBJECT

    static QString users()
    {
        return manifest("v1", "Secret", "users", "type: nginx.org/htpasswd\nstringData: {htpasswd: 'ann:1'}");
    }

    static QString backends()
    {
        return ControllerText().yaml() + backend("v1") + backend("v2", {"10.244.0.8"}) + backend("down", {});
    }

    static QString site(const QString &route, const QString &more = {})
    {
        return custom("VirtualServer", "site",
                      "host: a.test, upstreams: [{name: v1, service: v1, port: 80}, {name: v2, service: v2, port: 80}, "
                      "{name: down, service: down, port: 80}], routes: [{path: /, "
                          + route + "}], " + more);
    }

    static QString split(int share, const QString &second = "v2")
    {
        return QString("splits: [{weight: %1, action: {pass: v1}}, {weight: %2, action: {pass: %3}}]")
            .arg(100 - share)
            .arg(share)
            .arg(second);
    }

private slots:
    void whatTheyNeed_data()
    {
        addColumns();
        const QString spec =
            "host: b.test, tls: {secret: tls}, policies: [{name: login}], upstreams: [{name: web, service: web, port: 80}], "
            "routes: [{path: /, action: {pass: web}}, {path: /eat, route: kiosk/eat}]";
        const QString eat =
            "host: b.test, upstreams: [{name: eat, service: eat, port: 80}], subroutes: [{path: /eat, action: {pass: eat}}]";
        const QString rest =
            ControllerText{.flags = {"-global-configuration=default/listeners"}}.yaml()
            + custom("GlobalConfiguration", "listeners", "listeners: [{name: db, port: 5432, protocol: TCP}]")
            + backend("web") + backend("kiosk/eat") + backend("db") + backend("spare") + users()
            + tlsSecret("tls", "b.test") + custom("Policy", "login", "basicAuth: {secret: users}")
            + custom("VirtualServerRoute", "kiosk/eat", eat)
            + custom(
                "TransportServer", "db",
                "listener: {name: db, protocol: TCP}, upstreams: [{name: db, service: db, port: 80}], action: {pass: db}");
        const QString state = rest + custom("VirtualServer", "lido", spec);
        for (const char *name : {"vs/lido", "vsr/kiosk/eat", "ts/db", "policy/login", "secret/tls", "secret/users",
                                 "svc/web", "svc/kiosk/eat", "svc/db", "gc/listeners"})
            row(name, state, QString("--delete ") + name, "disruptive");
        row("its host goes to an Ingress", state + ingress({"heir", "b.test", {"/ web"}, {}, "tls"}),
            "--delete vs/lido", "disruptive", "b.test");
        row("an unused Service", state, "--delete svc/spare", "harmless");
        row("a renewal", state, tlsSecret("tls", "b.test", "other"), "harmless");
        row("another host's certificate", state, tlsSecret("tls", "c.test"), "disruptive",
            "VirtualServer default/lido");
        row("a slip", state, custom("VirtualServer", "lido", QString(spec).replace("pass: web", "pass: wbe")),
            "disruptive", "VirtualServer default/lido");
        row("a slip in a route", state,
            custom("VirtualServerRoute", "kiosk/eat", QString(eat).replace("pass: eat", "pass: tea")), "disruptive",
            "VirtualServerRoute");
        row("another host", state, custom("VirtualServer", "lido", QString(spec).replace("b.test", "c.test")),
            "disruptive", "b.test");
        row("a label", state,
            custom("VirtualServer", "lido", spec).replace("name: lido,", "name: lido, labels: {team: pool},"),
            "harmless");
        row("turned off", state, ControllerText{.flags = {"-enable-custom-resources=false"}}.yaml(), "disruptive",
            "b.test");
        row("a rejected one", rest + custom("VirtualServer", "lido", QString(spec).replace("pass: web", "pass: wbe")),
            "--delete vs/lido", "harmless");
        row("hidden ones", ControllerText().yaml() + backend("web"), "--delete svc/web --not-included VirtualServer",
            "uncertain", "VirtualServer");
    }
    void whatTheyNeed() { checkRow(); }

    void splitsAndMatches_data()
    {
        addColumns();
        const QString plain = "action: {pass: v1}";
        const QString state = backends() + site(split(0));
        row("a tenth moves", state, site(split(10)), "harmless");
        row("all moves", state, site(split(100)), "harmless");
        row("a split begins", backends() + site(plain), site(split(10)), "harmless");
        row("a tenth goes to no pod", state, site(split(10, "down")), "disruptive", "502");
        row("less goes to no pod", backends() + site(split(20, "down")), site(split(10, "down")), "harmless");
        row("the idle arm's Service goes", state, "--delete svc/v2", "harmless");
        row("a used arm's Service goes", backends() + site(split(10)), "--delete svc/v2", "disruptive", "502");
        const QString match = plain + ", matches: [{conditions: [{header: X-Beta, value: 'yes'}], action: {pass: %1}}]";
        row("a match to working pods", state, site(match.arg("v2")), "harmless");
        row("a match to no pod", state, site(match.arg("down")), "disruptive", "502");
        row("a fixed answer", state, site("action: {return: {code: 503, body: closed}}"), "disruptive", "503");
        const QString setting = "action: {proxy: {upstream: v1, requestHeaders: {set: [{name: %1, value: a}]}}}";
        row("a header of its own", state, site(setting.arg("X-Team")), "harmless");
        row("another Authorization", state, site(setting.arg("Authorization")), "uncertain", "requestHeaders.set");
        const QString emptied = setting.arg("X-Internal").replace("value: a", "value: ''");
        row("a header is no longer emptied", backends() + site(emptied), site(plain), "uncertain", "X-Internal");
        row("the user is no longer named", backends() + site(setting.arg("X-User")), site(plain), "uncertain",
            "X-User");
        const QString moved = "action: {redirect: {url: 'http://a.test/closed'}}";
        row("a redirect to a path that works", state, site(moved + "}, {path: /closed, " + plain), "disruptive", "301");
        const QString closed = "}, {path: /closed, " + plain;
        row("a redirect starts to loop", backends() + site(moved + closed),
            site(QString(moved).replace("/closed", "/shut") + closed), "disruptive", "without end");
        row("a timeout of 0", backends() + site(plain),
            site(plain).replace("service: v1,", "service: v1, read-timeout: 0s,"), "uncertain", "at once");
        row("TLS to the pods goes with the move",
            backends() + site(plain).replace("service: v1,", "service: v1, tls: {enable: true},"),
            site("action: {pass: v2}"), "uncertain", "tls.enable");
        row("the client names its own address", state,
            site(setting.arg("X-Real-IP").replace("value: a", "value: '${http_x_real_ip}'")), "uncertain", "X-Real-IP");
        row("NGINX names it", state, site(setting.arg("X-Real-IP").replace("value: a", "value: '${remote_addr}'")),
            "harmless");
        row("a redirect goes", backends() + site(moved), site(plain), "uncertain", "redirects today");
        row("a refused method gets through",
            backends()
                + site(
                    plain
                    + ", matches: [{conditions: [{variable: $request_method, value: '!GET'}], action: {return: {code: 405, body: 'no'}}}]"),
            site(plain), "disruptive", "405");
        row("a hidden cookie", state, site("action: {proxy: {upstream: v1, responseHeaders: {hide: [Set-Cookie]}}}"),
            "uncertain", "responseHeaders.hide");
        row("a split loses the added slash", backends() + site(plain).replace("path: /", "path: /a/"),
            site(split(10)).replace("path: /", "path: /a/"), "uncertain", "a.test/a is no longer redirected");
        row("DNS stays off", state, site(split(0), "externalDNS: {enable: false}"), "harmless");
        row("an unknown field", state, site(split(10), "novelty: true"), "uncertain", "novelty");
    }
    void splitsAndMatches() { checkRow(); }

    void protections_data()
    {
        addColumns();
        const auto allow = [](const QString &ranges) {
            return custom("Policy", "office", "accessControl: {allow: [" + ranges + "]}");
        };
        const auto limit = [](const QString &rate) {
            return custom("Policy", "limit", "rateLimit: {key: '${uri}', zoneSize: 1m, rate: " + rate + '}');
        };
        const auto guardedBy = [](const QString &names) {
            return site("action: {pass: v1}, policies: [" + names + ']');
        };
        const QString rest = backends() + users() + allow("192.0.2.0/24") + limit("10r/s")
                             + custom("Policy", "login", "basicAuth: {secret: users}");
        const QString state = rest + guardedBy("{name: office}, {name: login}, {name: limit}");
        row("a wider range", state, allow("192.0.0.0/16"), "disruptive", "lets in clients");
        row("a narrower range", state, allow("192.0.2.0/25"), "disruptive", "keeps out clients");
        row("the same range in halves", state, allow("192.0.2.0/25, 192.0.2.128/25"), "harmless");
        row("the login goes", state, guardedBy("{name: office}, {name: limit}"), "disruptive",
            "loses its authentication");
        row("the limit goes", state, guardedBy("{name: office}, {name: login}"), "disruptive", "loses its rate limit");
        row("a looser limit", state, limit("100r/s"), "disruptive", "looser");
        row("a tighter limit", state, limit("1r/s"), "uncertain", "Policy default/limit");
        row("they move to the host", rest + guardedBy("{name: office}"),
            site("action: {pass: v1}", "policies: [{name: office}]"), "harmless");

        row("a limit is no longer divided", state + limit("10r/s, scale: true"), limit("10r/s"), "disruptive",
            "looser");
        const QString open = site("action: {pass: v1}");
        for (const QString idle : {"action: {pass: down}", "action: {return: {body: soon}}"})
            row(qPrintable("the login goes from " + idle), rest + site(idle + ", policies: [{name: login}]"), open,
                "disruptive", "loses a protection");
        row("a list that fails is deleted", rest + guardedBy("{name: login}, {name: absent}"), open, "uncertain",
            "without Policy default/login");
        row("its Policy comes", rest + guardedBy("{name: absent}"), allow("192.0.2.0/24").replace("office", "absent"),
            "harmless");
        const auto withTls = [](const QString &more) {
            return site("action: {pass: v1}, policies: [{name: login}]", "tls: {secret: tls, " + more + '}');
        };
        row("passwords over plain HTTP", rest + tlsSecret("tls", "a.test") + withTls("redirect: {enable: true}"),
            withTls({}), "uncertain", "plain text");
        const QString byScheme = withTls("redirect: {enable: true}");
        const QString byHeader = withTls("redirect: {enable: true, basedOn: x-forwarded-proto}");
        row("only a load balancer's HTTP is redirected", rest + tlsSecret("tls", "a.test") + byScheme, byHeader,
            "uncertain", "plain text");
        row("a load balancer's HTTPS is redirected too", rest + tlsSecret("tls", "a.test") + byHeader, byScheme,
            "uncertain", "never ends");

        const QString admin = "}, {path: /admin, policies: [{name: login}], action: {pass: %1}";
        row("an open route moves to a guarded Service", rest + site("action: {pass: v1}" + admin.arg("v2")),
            site("action: {pass: v2}" + admin.arg("v2")), "uncertain", "without the protection that a.test/admin has");
        const QString rewriting =
            "action: {pass: v1}" + admin.arg("v1") + "}, {path: /pub, action: {proxy: {upstream: v1, rewritePath: %1}}";
        const QString shared = rest + site("action: {pass: v1}" + admin.arg("v1"));
        row("a rewrite into a guarded path", shared, site(rewriting.arg("/admin")), "uncertain", "a.test/pub");
        row("a rewrite beside it", shared, site(rewriting.arg("/files")), "harmless");
        row("a second host for a guarded Service", state, ingress({"twin", "b.test", {"/ v1"}}), "uncertain",
            "b.test/");
        row("a second host with the same guard", rest + guardedBy("{name: office}"),
            ingress({"twin", "b.test", {"/ v1"}, {{"policies", "office"}}}), "harmless");
        row("an open path is no excuse",
            rest + site("action: {pass: v1}, policies: [{name: login}]}, {path: /healthz, action: {pass: v1}"),
            ingress({"twin", "b.test", {"/ v1"}}), "uncertain", "that a.test/ has");
        row("a second host has the guarded path too", shared, ingress({"twin", "b.test", {"/ v1"}}), "uncertain",
            "a.test/admin");
        row("a second host has only an open path", shared, ingress({"twin", "b.test", {"/files v1"}}), "harmless");
        row("it is as open elsewhere", shared + ingress({"old", "c.test", {"/ v1"}}),
            ingress({"twin", "b.test", {"/ v1"}}), "harmless");
        row("a second host has a refused path",
            rest + site("action: {pass: v1}}, {path: /metrics, action: {return: {code: 403, body: no way}}"),
            ingress({"twin", "b.test", {"/ v1"}}), "uncertain", "a.test/metrics");
        const QString byAddress =
            "action: {pass: v1}, matches: [{conditions: [{variable: $remote_addr, value: '%1'}], action: {pass: v2}}]";
        row("a match on the address is turned round", rest + site(byAddress.arg("192.0.2.7")),
            site(byAddress.arg("!192.0.2.7")), "uncertain", "client's address");

        const auto part = [](const QString &policies) {
            return custom(
                "VirtualServerRoute", "part",
                "host: a.test, upstreams: [{name: v1, service: v1, port: 80}], subroutes: [{path: /, action: {pass: v1}, policies: ["
                    + policies + "]}]");
        };
        row("a path moves into a route", rest + guardedBy("{name: login}"),
            site("route: part, policies: [{name: login}]") + part({}), "harmless");
        row("a subroute gets a Policy of its own", rest + site("route: part, policies: [{name: login}]") + part({}),
            part("{name: limit}"), "disruptive", "loses its authentication");
    }
    void protections() { checkRow(); }

    void backupsInManifests_data()
    {
        addColumns();
        const QString spare =
            manifest("v1", "Service", "spare", "spec: {selector: {app: spare}, ports: [{port: 80}]}")
            + manifest("apps/v1", "Deployment", "spare",
                       "spec: {selector: {matchLabels: {app: spare}}, template: {metadata: {labels: {app: spare}}, "
                       "spec: {containers: [{name: web, image: web}]}}}");
        const QString plain = site("action: {pass: v1}");
        const QString state = backends() + ControllerText{.flags = {"-nginx-plus"}}.yaml() + spare + plain;
        const QString backup = "service: v1, backup: spare, backupPort: 80,";
        row("under the default method", state, QString(plain).replace("service: v1,", backup), "disruptive",
            "has a backup");
        row("under one that allows it", state,
            QString(plain).replace("service: v1,", backup + " lb-method: least_conn,"), "harmless");
    }
    void backupsInManifests() { checkRow(); }

    void ports_data()
    {
        addColumns();
        const auto stream = [](const QString &listener, const QString &protocol, int port, const QString &more = {}) {
            return custom(
                "TransportServer", listener,
                QString(
                    "listener: {name: %1, protocol: %2}, upstreams: [{name: u, service: dns, port: %3}], action: {pass: u}, %4")
                    .arg(listener, protocol, QString::number(port), more));
        };
        const QString rest =
            backends() + ControllerText{.flags = {"-global-configuration=default/listeners"}}.yaml() + users()
            + custom("Policy", "login", "basicAuth: {secret: users}")
            + custom("GlobalConfiguration", "listeners",
                     "listeners: [{name: web, port: 9000, protocol: HTTP, ipv4: 127.0.0.2, ipv6: '::2'}, "
                     "{name: raw, port: 9000, protocol: TCP, ipv4: 127.0.0.3, ipv6: '::3'}, "
                     "{name: late, port: 8000, protocol: TCP}, {name: dns, port: 53, protocol: UDP}]")
            + manifest("v1", "Service", "dns",
                       "spec: {ports: [{name: udp, port: 53, protocol: UDP}, {name: tcp, port: 80}]}")
            + manifest("discovery.k8s.io/v1", "EndpointSlice", "dns",
                       "addressType: IPv4\nports: [{name: udp, port: 53, protocol: UDP}, {name: tcp, port: 80}]\n"
                       "endpoints: [{addresses: [10.244.0.9], conditions: {ready: true}}]")
                  .replace("name: dns,", "name: dns, labels: {kubernetes.io/service-name: dns},");
        const QString guarded = site("action: {pass: v1}", "listener: {http: web}, policies: [{name: login}]");
        const QString state = rest + guarded + stream("raw", "TCP", 80);
        row("beside a stream, the login goes", state, site("action: {pass: v1}", "listener: {http: web}"), "disruptive",
            "loses its authentication");
        row("beside a stream, the host goes", state, "--delete vs/site", "disruptive", "a.test:9000");
        row("a stream comes on an address of its own", rest + guarded, stream("raw", "TCP", 80), "harmless");
        row("a host falls to a stream's port", rest + stream("late", "TCP", 80),
            site("action: {pass: v1}", "listener: {http: misspelt}"), "uncertain", "Port 8000");
        row("a stream leads to a guarded Service", rest + guarded,
            stream("raw", "TCP", 80).replace("service: dns", "service: v1"), "uncertain", "without the protection");
        row("UDP goes to a TCP port", rest + stream("dns", "UDP", 53), stream("dns", "UDP", 80), "uncertain",
            "another protocol");
        row("UDP waits for no reply", rest + stream("dns", "UDP", 53),
            stream("dns", "UDP", 53, "upstreamParameters: {udpResponses: 0}"), "uncertain", "proxy_responses");
    }
    void ports() { checkRow(); }
};

GATEHOUSE_SUITE(HarmlessResourcesTest)

} // namespace gatehouse::test

#include "HarmlessResourcesTest.moc"
