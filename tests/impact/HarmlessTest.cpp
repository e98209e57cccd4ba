#include "Controllers.h"
#include "Manifests.h"
#include "Object.h"
#include "PreviewRows.h"
#include "Program.h"
#include "Suite.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>
#include <QVariant>

namespace gatehouse::test {

using namespace previews;

/// Which changes a preview calls harmless, uncertain and disruptive.
class HarmlessTest : public QObject
{
    Q_OBJECT

    static QString shop(const StringMap &annotations = {}, const QString &secret = {})
    {
        return ingress({"shop", "a.test", {"/ web"}, annotations, secret});
    }

    static QString inClass(QString ingress, const QString &name)
    {
        return ingress.replace("ingressClassName: nginx", "ingressClassName: " + name);
    }

    static QString pattern(const QString &name, const QString &path, const QString &sensitivity = "case_sensitive")
    {
        return minion({name, "a.test", {path + " web ImplementationSpecific"}, {{"path-regex", sensitivity}}});
    }

    static QString users(const QString &lines)
    {
        return manifest("v1", "Secret", "users", "type: nginx.org/htpasswd\nstringData: {htpasswd: \"" + lines + "\"}");
    }

    static QString app(const QString &tier = "front", const QString &port = "name: http, containerPort: 8080",
                       const QString &more = {}, const QString &image = "web:1")
    {
        return manifest(
            "apps/v1", "Deployment", "web",
            QString(
                "spec: {%3selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web, tier: %1}}, "
                "spec: {containers: [{name: web, image: '%4', ports: [{%2}]}]}}}")
                .arg(tier, port, more, image));
    }

    static QString appService(const QString &targetPort, const QString &tier = "front")
    {
        return manifest("v1", "Service", "web",
                        "spec: {selector: {app: web, tier: " + tier
                            + "}, ports: [{name: http, port: 80, targetPort: " + targetPort + "}]}");
    }

    static QString appPod()
    {
        return R"(apiVersion: v1
kind: Pod
metadata: {name: web-1, labels: {app: web, tier: front}}
spec: {containers: [{name: web, image: web, ports: [{name: http, containerPort: 8080}]}]}
status: {phase: Running, podIP: 10.244.0.7, conditions: [{type: Ready, status: "True"}]}
---
)";
    }

private slots:
    void ordinaryChanges_data()
    {
        addColumns();
        const QString rest =
            ControllerText{.flags = {"-enable-snippets"}}.yaml() + backend("web") + backend("spare")
            + tlsSecret("tls", "a.test", "chain")
            + custom("VirtualServer", "other/lido", "host: b.test, upstreams: [{name: a, service: a, port: 80}]");
        const QString state = rest + shop({}, "tls");
        row("a new host", state, ingress({"new", "c.test", {"/ web"}}), "harmless");
        row("a timeout", state, shop({{"proxy-read-timeout", "5s"}}, "tls"), "harmless");
        row("a renewal", state, tlsSecret("tls", "a.test", "chain other"), "harmless");
        row("another working backend", state, ingress({"shop", "a.test", {"/ spare"}, {}, "tls"}), "harmless");
        row("an unused Service", state, "--delete service/spare", "harmless");
        row("a ConfigMap of an application", state, manifest("v1", "ConfigMap", "app", "data: {a: b}"), "harmless");
        row("larger bodies", state, shop({{"client-max-body-size", "1g"}}, "tls"), "harmless");
        row("a header by snippet", state, shop({{"location-snippets", "add_header X-A b;"}}, "tls"), "harmless");
        for (const char *snippet : {"add_header Cache-Control no-cache, no-store;", "expires 1 day;", "gzip yes;",
                                    "proxy_set_header Authorization '';"})
            row(snippet, state, shop({{"location-snippets", snippet}}, "tls"), "uncertain", "location-snippets");
        row("a directive twice", state, shop({{"location-snippets", "gzip on; gzip on;"}}, "tls"), "disruptive",
            "gzip twice");
        for (const char *snippet : {"proxy_set_header Upgrade $http_upgrade;", "proxy_set_header X-User '';"})
            row(snippet, rest + shop({{"location-snippets", snippet}}), shop(), "uncertain", "proxy_set_header");
        row("smaller bodies", state, shop({{"client-max-body-size", "1k"}}, "tls"), "uncertain",
            "client-max-body-size");
        row("a rate limit", state, shop({{"limit-req-rate", "1r/m"}}, "tls"), "uncertain", "limit-req-rate");
        row("TLS to the pods", state, shop({{"ssl-services", "web"}}, "tls"), "uncertain", "ssl-services");
        row("a self-signed certificate", state, tlsSecret("tls", "a.test"), "uncertain", "self-signed");
        row("an expired certificate", state, tlsSecret("tls", "a.test", "chain expired"), "disruptive", "expired");
        row("WebSockets", rest + shop({{"websocket-services", "web"}}), shop(), "disruptive", "WebSockets");
        row("TLS on the plain port of all", rest + shop(),
            ingress({"new", "c.test", {"/ web"}, {{"listen-ports", "81"}, {"listen-ports-ssl", "80"}}, "tls"}),
            "disruptive", "400");
        row("a host under a wildcard", rest + ingress({"all", "*.b.test", {"/x web"}}),
            ingress({"new", "c.b.test", {"/y web"}}), "disruptive", "http://c.b.test/x");
    }
    void ordinaryChanges() { checkRow(); }

    void protections_data()
    {
        addColumns();
        const QString rest = ControllerText{.flags = {"-enable-snippets"}}.yaml() + backend("web") + users("ann:1\\n");
        const QString guarded = rest + shop({{"location-snippets", "auth_request /login;"}});
        row("the snippet goes", guarded, shop(), "disruptive", "auth_request");
        row("the snippet changes", guarded, shop({{"location-snippets", "auth_request /other;"}}), "uncertain",
            "auth_request");
        row("a timeout beside it", guarded,
            shop({{"location-snippets", "auth_request /login;"}, {"proxy-read-timeout", "5s"}}), "harmless");
        row("its Service goes", guarded, "--delete service/web", "disruptive", "502");
        row("a new snippet", rest, ingress({"new", "c.test", {"/ web"}, {{"server-snippets", "no_such on;"}}}),
            "uncertain", "no_such");

        row("the user is no longer named", rest + shop({{"proxy-set-headers", "X-User: guest"}}), shop(), "uncertain",
            "proxy-set-headers");
        row("an ordinary header goes", rest + shop({{"proxy-set-headers", "X-Team: shop"}}), shop(), "harmless");

        const QString login = rest + shop({{"basic-auth-secret", "users"}});
        row("the login goes", login, shop(), "disruptive", "401");
        row("a user comes", login, users("ann:1\\nbob:2\\n"), "harmless");
        row("a user goes", login, users("bob:2\\n"), "uncertain", "Secret default/users");

        const auto office = [](const QString &rule) {
            return custom("Policy", "office", "accessControl: {" + rule + '}');
        };
        const QString policed = rest + shop({{"policies", "office"}}) + office("allow: [10.0.0.0/8]");
        row("the Policy denies all", policed, office("deny: [0.0.0.0/0]"), "disruptive", "default/shop");
        row("the Policy admits all", policed, office("allow: [0.0.0.0/0]"), "disruptive", "lets in clients");
        row("the Policy goes", policed, "--delete policy/office", "disruptive", "500");
        row("another Policy", policed,
            custom("Policy", "home", "accessControl: {allow: [0.0.0.0/0]}") + shop({{"policies", "home"}}),
            "disruptive", "lets in clients");
        row("a GlobalConfiguration that no controller names", policed,
            custom("GlobalConfiguration", "spare", "listeners: []"), "harmless");
        row("an unused Policy", policed, custom("Policy", "home", "accessControl: {allow: [0.0.0.0/0]}"), "harmless");
    }
    void protections() { checkRow(); }

    void regularExpressions_data()
    {
        addColumns();
        const QString state = ControllerText().yaml() + backend("web") + master({"front", "a.test"})
                              + minion({"swim", "a.test", {"/swim web"}}) + pattern("m", "/img/[0-9]+");
        row("by its ending", state, pattern("new", R"(/.*\.(js|css)$)"), "disruptive", "/swim");
        row("by a branch", state, pattern("new", "/eat|deep"), "disruptive", "/swim");
        row("in another case", state, pattern("new", "/SWIM/x", "case_insensitive"), "disruptive", "/swim");
        row("ahead of another", state, pattern("a", "/img/1.*"), "disruptive", "Ingress default/m");
        row("behind another", state, pattern("z", "/img/.*"), "harmless");
        row("beside them", state, pattern("new", "/eat(/|$)(.*)"), "harmless");
        row("that no path of theirs can start", state, pattern("new", "/(eat|drink)/.*"), "harmless");
    }
    void regularExpressions() { checkRow(); }

    void otherControllers_data()
    {
        addColumns();
        const QString rest = backend("web") + backend("spare") + tlsSecret("tls", "a.test");
        const QString byClass =
            rest + ControllerText().yaml() + ControllerText{"inner"}.yaml() + inClass(shop({}, "tls"), "inner");
        const QString byNamespace =
            rest + ControllerText{.flags = {"-watch-namespace=public"}}.yaml()
            + ControllerText{.flags = {"-watch-namespace=default"}, .name = "second"}.deployment() + "---\n"
            + shop({}, "tls");
        for (const char *name : {"ingress/shop", "secret/tls", "service/web"}) {
            row(QByteArray("another class: ") + name, byClass, QString("--delete ") + name, "disruptive", "a.test");
            row(QByteArray("other namespaces: ") + name, byNamespace, QString("--delete ") + name, "disruptive",
                "a.test");
        }
        row("its workload", byClass, "--delete deploy/edge/inner", "disruptive", "class inner");
        row("its workload, in other namespaces", byNamespace, "--delete deploy/edge/second", "disruptive", "a.test");
        const QString twins = QString(rest + ControllerText().yaml() + ControllerText{.name = "twin"}.deployment())
                                  .replace("{labels: {app: ", "{labels: {role: edge, app: ")
                              + "---\n" + shop({}, "tls");
        const auto door = [](const QString &selector) {
            return manifest("v1", "Service", "edge/door", "spec: {selector: {" + selector + "}, ports: [{port: 80}]}");
        };
        for (const char *name : {"nginx", "twin"}) {
            const QString deletion = QString("--delete deploy/edge/") + name;
            row(QByteArray("one of two, behind one Service: ") + name, twins + door("role: edge"), deletion,
                "harmless");
            row(QByteArray("one of two, behind its own Service: ") + name, twins + door(QString("app: ") + name),
                deletion, "disruptive", "Service edge/door");
            row(QByteArray("one of two, without a Service: ") + name, twins, deletion, "uncertain", "no Service shows");
        }
        row("a timeout", byClass, inClass(shop({{"proxy-read-timeout", "5s"}}, "tls"), "inner"), "harmless");
        row("an unused Service", byClass, "--delete service/spare", "harmless");

        const QString foreign = rest + ControllerText().yaml() + inClass(shop(), "traefik")
                                + manifest("networking.k8s.io/v1", "IngressClass", "traefik",
                                           "spec: {controller: traefik.io/ingress-controller}");
        row("another make's Ingress", foreign, "--delete ingress/shop", "uncertain", "not judged");
        row("another make's Service", foreign, "--delete service/web", "uncertain", "not judged");
        row("beside another make", foreign, "--delete service/spare", "harmless");
    }
    void otherControllers() { checkRow(); }

    void theControllerItself_data()
    {
        addColumns();
        const ControllerText running{.flags = {"-nginx-plus", "-nginx-configmaps=edge/config",
                                               "-mgmt-configmap=edge/mgmt", "-default-server-tls-secret=edge/default",
                                               "-log-level=info"}};
        const auto changed = [&](const QString &from, const QString &to) { return running.yaml().replace(from, to); };
        const auto config = [](const QString &data) {
            return manifest("v1", "ConfigMap", "edge/config", "data: {" + data + '}');
        };
        const auto door = [](const QString &spec) {
            return manifest("v1", "Service", "edge/door", "spec: {selector: {app: nginx}, " + spec + '}');
        };
        const QString open = "type: LoadBalancer, ports: [{name: http, port: 80, targetPort: http}]";
        const QString state =
            running.yaml() + backend("web") + shop() + config("") + door(open) + tlsSecret("edge/default", "any.test")
            + manifest("v1", "ConfigMap", "edge/mgmt")
            + manifest("v1", "Service", "edge/metrics", "spec: {selector: {app: nginx}, ports: [{port: 9113}]}")
            + manifest("v1", "Secret", "edge/licence", "type: nginx.com/license\nstringData: {license.jwt: a}");
        for (const char *name : {"svc/edge/door", "cm/edge/config", "cm/edge/mgmt", "secret/edge/default",
                                 "secret/edge/licence", "deploy/edge/nginx", "ingressclass/nginx"})
            row(name, state, QString("--delete ") + name, "disruptive");
        row("its metrics", state, "--delete svc/edge/metrics", "harmless");
        row("no longer exposed", state, door(QString(open).replace("LoadBalancer", "ClusterIP")), "disruptive",
            "Service edge/door");
        row("source ranges", state, door(open + ", loadBalancerSourceRanges: [10.0.0.0/8]"), "uncertain",
            "loadBalancerSourceRanges");
        row("a default spelt out", state, door(open + ", sessionAffinity: None"), "harmless");
        row("its port renamed", state, changed("name: http,", "name: web,"), "disruptive", "Service edge/door");
        row("scaled to 0", state, changed("replicas: 1", "replicas: 0"), "disruptive", "every host");
        row("scaled up", state, changed("replicas: 1", "replicas: 3"), "harmless");
        row("its log level", state, changed("level=info", "level=debug"), "harmless");
        row("another flag", state, changed("-log-level=info", "-disable-ipv6"), "uncertain", "-disable-ipv6");
        row("another release", state, changed("5.5.4", "latest"), "uncertain", "latest");
        row("a mirror", state, changed("nginx/nginx-ingress", "mirror.test/nginx-ingress"), "harmless");
        row("the host's network", state, changed("      containers:", "      hostNetwork: true\n      containers:"),
            "uncertain", "hostNetwork");
        row("proxy-protocol", state, config("proxy-protocol: 'True'"), "disruptive", "proxy-protocol");
        row("a timeout and a log format", state, config("proxy-read-timeout: 5s, log-format: $status"), "harmless");
        for (const char *data : {"error-log-level: warning", "log-format: $no_such", "keepalive-timeout: 1 min"})
            row(data, state, config(data), "uncertain", "ConfigMap edge/config");
        row("an unknown variable", state, config("lb-method: hash $no_such"), "disruptive", "no_such");
        row("a removed flag", state, changed("-log-level=info", "-v=3"), "disruptive", "no flag -v");
        for (const char *flag : {"-enable-leader-election=yes", "-nginx-reload-timeout=60s"})
            row(flag, state, changed("-log-level=info", flag), "uncertain");
        row("another program", state, changed("nginx/nginx-ingress", "busybox"), "uncertain", "busybox");
        row("a zero spelt out", state, changed("      containers:", "      hostNetwork: false\n      containers:"),
            "harmless");
        row("a wider selector", state + changed("{labels: {app: nginx", "{labels: {role: edge, app: nginx"),
            door(open).replace("app: nginx", "role: edge"), "uncertain", "spec.selector");
        row("TLS versions", state, config("ssl-protocols: TLSv1.3"), "uncertain", "ssl-protocols");
    }
    void theControllerItself() { checkRow(); }

    void workloads_data()
    {
        addColumns();
        const QString rest = backend("web") + shop() + app();
        const QString named = rest + appService("http") + appPod();
        const QString numbered = rest + appService("8080") + appPod();
        const QString withoutPods = rest + appService("8080");
        const QString port = "name: http, containerPort: 8080";
        row("an image", named, app("front", port, {}, "web:2"), "harmless");
        row("a named port's number", named, app("front", "name: http, containerPort: 9090"), "harmless");
        row("an unused port name", numbered, app("front", "name: web, containerPort: 8080"), "harmless");
        row("the pods leave", named, app("frontend"), "disruptive", "502");
        row("the port is renamed", named, app("front", "name: web, containerPort: 8080"), "disruptive", "502");
        row("the port is renumbered", numbered, app("front", "name: http, containerPort: 9090"), "uncertain",
            "port 8080");
        row("all pods at once", named, app("front", port, "strategy: {type: Recreate}, ", "web:2"), "disruptive",
            "stops all its pods");
        row("all pods unavailable", named,
            app("front", port, "strategy: {rollingUpdate: {maxUnavailable: 1}}, ", "web:2"), "disruptive",
            "stops all its pods");
        const QString part = custom(
            "VirtualServer", "lido",
            "host: b.test, upstreams: [{name: web, service: web, port: 80, subselector: {tier: front}}], routes: [{path: /, action: {pass: web}}]");
        row("the pods leave a subselector", rest + appPod() + part + appService("8080").replace(", tier: front", ""),
            app("frontend"), "uncertain", "labels");
        row("unseen pods leave", withoutPods, app("frontend"), "disruptive", "502");
        row("unseen pods go", withoutPods, "--delete deploy/web", "disruptive", "502");
        row("a selector of unseen pods", withoutPods, appService("8080", "back"), "uncertain", "spec.selector");
        row("the last pod is relabelled", named, appPod().replace("front", "debug"), "disruptive", "502");
    }
    void workloads() { checkRow(); }

    void manifestsWithoutPods_data()
    {
        addColumns();
        const QString state = ControllerText().yaml() + app() + appService("http") + shop({}, "tls");
        for (const char *name : {"ingress/shop", "service/web", "deploy/web"})
            row(name, state, QString("--delete ") + name, "uncertain", "If what the files describe is running");
        row("an Ingress alone", shop({}, "tls"), "--delete ingress/shop", "uncertain", "https://a.test/");
        row("the pods leave", state, app("frontend"), "uncertain", "502");
        row("a mistyped Service", state, ingress({"shop", "a.test", {"/ wbe"}, {}, "tls"}), "uncertain", "502");
        row("an image", state, app("front", "name: http, containerPort: 8080", {}, "web:2"), "harmless");
        row("a timeout", state, shop({{"proxy-read-timeout", "5s"}}, "tls"), "harmless");
        row("a new host", state, ingress({"new", "c.test", {"/ web"}, {}, "other"}), "harmless");
    }
    void manifestsWithoutPods() { checkRow(); }

    void hiddenObjects_data()
    {
        addColumns();
        const QString state = ControllerText().yaml() + backend("web") + shop({}, "tls");
        const QString hidden = "|\n--not-included Secret";
        const QString misfit = manifest(
            "v1", "Secret", "tls",
            "type: kubernetes.io/tls\nstringData: {tls.crt: \"@cert a.test@\", tls.key: \"@key a.test other@\"}");
        row("a Secret in use", state, "--delete secret/tls" + hidden, "disruptive", "Secret default/tls");
        row("a Secret not in use", state, "--delete secret/old" + hidden, "harmless");
        row("a key that does not fit", state, misfit + hidden, "disruptive", "handshake");
        row("a renewal", state, tlsSecret("tls", "a.test") + hidden, "harmless");
        row("a timeout", state, shop({{"proxy-read-timeout", "5s"}}, "tls") + "|\n--not-included Secret,EndpointSlice",
            "harmless");
        row("another unseen Secret", state, shop({}, "other") + hidden, "uncertain", "Secret");
        row("a route behind an unseen Secret", state, "--delete service/web" + hidden, "disruptive", "502");
        row("a Service in use", ControllerText().yaml() + shop(), "--delete service/web --not-included Service",
            "disruptive", "Service default/web");
        row("a workload", state, "--delete deploy/web --not-included Deployment", "uncertain", "Deployment");
    }
    void hiddenObjects() { checkRow(); }

    void anotherControllersRoutesAndVerdictsAreListed()
    {
        const QString state = backend("web") + ControllerText().yaml() + ControllerText{"inner"}.yaml();
        const QJsonObject json = preview(state, inClass(shop(), "inner")).json();
        QCOMPARE(json["routes"][0]["after"]["ingress"], "default/shop");
        QCOMPARE(json["verdicts"],
                 QJsonArray({QJsonObject{
                     {"name", "default/shop"}, {"kind", "Ingress"}, {"before", QJsonValue()}, {"after", "accepted"}}}));
    }
};

GATEHOUSE_SUITE(HarmlessTest)

} // namespace gatehouse::test

#include "HarmlessTest.moc"
