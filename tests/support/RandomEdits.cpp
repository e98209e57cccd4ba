#include "RandomEdits.h"

#include "Controllers.h"
#include "Manifests.h"
#include "Object.h"
#include "RandomEstate.h"
#include "RandomResources.h"
#include "Secret.h"

#include <QStringList>

#include <rapidcheck.h>

#include <array>
#include <vector>

namespace gatehouse::test {
namespace {

ControllerText mainController()
{
    return {.flags = {"-nginx-configmaps=edge/config", "-enable-snippets", "-enable-cert-manager",
                      "-global-configuration=red/listeners", "-enable-tls-passthrough", "-wildcard-tls-secret=blue/tls",
                      "-nginx-plus"}};
}

/// Draws objects of every kind, with few names so that they meet.
class ObjectDraw
{
public:
    explicit ObjectDraw(RandomEstate &random) : m_random(random), m_space(random.oneOf({"red", "red", "red-i", "blue"}))
    {}

    QString any()
    {
        const std::array draws{&ObjectDraw::plainIngress,   &ObjectDraw::plainIngress,
                               &ObjectDraw::minionOrMaster, &ObjectDraw::minionOrMaster,
                               &ObjectDraw::minionOrMaster, &ObjectDraw::service,
                               &ObjectDraw::endpoints,      &ObjectDraw::pod,
                               &ObjectDraw::secret,         &ObjectDraw::event,
                               &ObjectDraw::customResource, &ObjectDraw::validResource,
                               &ObjectDraw::validResource,  &ObjectDraw::renewal,
                               &ObjectDraw::workload,       &ObjectDraw::partOfController};
        return (this->*draws.at(m_random.below(draws.size())))();
    }

private:
    QString oneOf(const QStringList &choices) { return m_random.oneOf(choices); }
    QString named(const QStringList &names) { return m_space + '/' + oneOf(names); }
    // "red/i-1" and "red-i/1" have one file name.
    QString ingressName() { return named({"1", "i-1", "i1", "i2", "i3"}); }
    QString host() { return oneOf({"a.example.com", "a.example.com", "b.example.com"}); }

    QString plainIngress() { return m_random.someIngress(ingressName(), 1 + m_random.below(4)); }

    QString minionOrMaster()
    {
        IngressText text{ingressName(), host()};
        text.day = 1 + m_random.below(4);
        const QString setting = oneOf({"policies=office", "basic-auth-secret=users", "nginx.com/health-checks=true",
                                       "lb-method=hash $mine", "location-snippets=set $mine 1;", "use-cluster-ip=true",
                                       "proxy-read-timeout=1y", "path-regex=case_insensitive", "max-fails=2"});
        text.annotations[setting.section('=', 0, 0)] = setting.section('=', 1);
        if (m_random.below(4) == 0) {
            text.secret = oneOf({"tls", "absent"});
            return master(text);
        }
        for (int count = 1 + m_random.below(2); count > 0; --count)
            text.paths.append(oneOf({"/t", "/tea", "/coffee", "/a", "/b"}) + ' ' + oneOf({"tea", "coffee", "empty"}));
        return minion(text).replace("ingressClassName: nginx",
                                    "ingressClassName: " + oneOf({"nginx", "nginx", "inner"}));
    }

    QString service()
    {
        return manifest(
            "v1", "Service", named({"tea", "coffee"}),
            QString("spec: {clusterIP: %1, selector: {%2}, ports: [{name: http, port: %3, targetPort: %4}]}")
                .arg(oneOf({"None", "10.96.0.9"}), oneOf({"", "app: tea", "app: tea, tier: web"}),
                     oneOf({"80", "80", "81"}), oneOf({"8080", "web"})));
    }

    QString endpoints()
    {
        const QString name = named({"tea", "coffee", "empty"});
        if (m_random.below(2) == 0)
            return backend(name, QStringList{"10.244.1.1", "10.244.1.2"}.mid(m_random.below(3)));
        return manifest("v1", "Endpoints", name,
                        "subsets: [{addresses: [{ip: " + oneOf({"10.244.2.1", "10.244.2.2"})
                            + "}], ports: [{port: 8080}]}]");
    }

    QString pod()
    {
        return QString(R"(apiVersion: v1
kind: Pod
metadata: {name: %1, namespace: %2, labels: {app: %3, tier: %4}, ownerReferences: [{controller: true, uid: u1}]}
spec: {containers: [{name: app, image: '%5', ports: [{name: web, containerPort: %6}], readinessProbe: {httpGet: {port: web}}}]}
status: {phase: Running, conditions: [{type: Ready, status: '%7'}]}
---
)")
            .arg(oneOf({"p1", "p2"}), m_space, oneOf({"tea", "tea", "other"}), oneOf({"web", "db"}),
                 oneOf({"app:1", "app:2"}), oneOf({"8080", "9090"}), oneOf({"True", "False"}));
    }

    QString secret()
    {
        if (m_random.below(3) > 0)
            return tlsSecret(named({"tls"}), host(), oneOf({"", "soon", "expired"}));
        return manifest("v1", "Secret", named({"users", "tls"}),
                        "type: " + oneOf({"Opaque", "nginx.org/htpasswd"}) + "\nstringData: {htpasswd: 'a:b'}");
    }

    QString event()
    {
        return manifest(
            "v1", "Event", named({"e1", "e2"}),
            QString("involvedObject: {kind: Ingress, namespace: %1, name: %2}\nreason: %3\n"
                    "source: {component: nginx-ingress-controller}\nlastTimestamp: '2026-02-0%4T00:00:00Z'")
                .arg(m_space, oneOf({"i1", "i2"}), oneOf({"AddedOrUpdated", "Rejected"}), oneOf({"1", "2"})));
    }

    QString customResource()
    {
        const QString upstream = "upstreams: [{name: u, service: " + oneOf({"tea", "coffee"}) + ", port: 80}]";
        const QString server = "host: " + oneOf({"b.example.com", "v.example.org"}) + ", " + upstream;
        switch (m_random.below(6)) {
        case 0:
            return custom("Policy", named({"office"}), oneOf({"accessControl: {allow: [10.0.0.0/8]}", "cors: {}"}));
        case 1:
            return custom("VirtualServerRoute", named({"part"}),
                          server + ", subroutes: [{policies: [{name: office}]}]");
        case 2:
            return custom("TransportServer", named({"db"}),
                          server + ", listener: {name: tls-passthrough, protocol: " + oneOf({"TCP", "TLS_PASSTHROUGH"})
                              + '}');
        case 3:
            return custom("GlobalConfiguration", named({"listeners"}),
                          "listeners: [{port: " + oneOf({"53", "5353"}) + "}]");
        default:
            return custom("VirtualServer", named({"lido"}),
                          server + ", tls: {secret: tls}, routes: [{route: red/part}]",
                          oneOf({"", "", "state: Invalid, reason: Rejected"}));
        }
    }

    QString validResource()
    {
        RandomResources resources(m_random);
        switch (m_random.below(6)) {
        case 0:
            return RandomResources::policies(m_space).split("---\n").value(m_random.below(10));
        case 1:
            return resources.virtualServerRoute(named({"part"}), host());
        case 2:
            return resources.transportServer(named({"db", "stream"}));
        case 3:
            return custom("GlobalConfiguration", "red/listeners",
                          "listeners: [{name: db, protocol: TCP, port: " + oneOf({"5432", "80"}) + "}]");
        default:
            return resources.virtualServer(named({"lido", "site"}), host());
        }
    }

    QString renewal()
    {
        return manifest(
            "cert-manager.io/v1", "Certificate", named({"site"}),
            "spec: {secretName: tls, issuerRef: {name: acme}}\nstatus: {conditions: [{type: Ready, status: '"
                + oneOf({"True", "False"}) + "'}]}");
    }

    QString workload()
    {
        if (m_random.below(3) == 0)
            return manifest("apps/v1", oneOf({"Deployment", "DaemonSet", "StatefulSet"}), named({"tea"}),
                            "spec: {selector: {matchLabels: {app: tea}}, template: {metadata: {labels: {app: tea}}, "
                            "spec: {containers: [{name: app, image: '"
                                + oneOf({"app:1", "app:2"}) + "'}]}}}");
        const QString beat = QDateTime::currentDateTimeUtc().addSecs(600).toString(Qt::ISODate);
        const QString rolling =
            "gatehouse/rollout-plan: '{}', gatehouse/rollout-driver: me, gatehouse/rollout-heartbeat: '" + beat + "'";
        return QString(
                   "{apiVersion: v1, kind: ReplicationController, metadata: {name: rc, namespace: %1, uid: u1, annotations: {%2}}, "
                   "spec: {selector: {app: tea}, template: {metadata: {labels: {app: tea}}, "
                   "spec: {containers: [{name: app, image: 'app:1'}]}}}}\n---\n")
            .arg(m_space, oneOf({"", rolling}));
    }

    QString partOfController()
    {
        ControllerText changed = mainController();
        changed.image = "nginx/nginx-ingress:" + oneOf({"5.5.4", "3.7.2"});
        changed.flags.append(
            oneOf({"-watch-namespace-label=!hidden", "-watch-namespace-label=!hidden", "-health-status"}));
        return oneOf({changed.yaml(), ControllerText{"inner"}.yaml(),
                      manifest("v1", "ConfigMap", "edge/config", "data: {keepalive: '" + oneOf({"4", "x"}) + "'}"),
                      "{apiVersion: v1, kind: Namespace, metadata: {name: blue, labels: {"
                          + oneOf({"", "hidden: 'yes'"}) + "}}}\n"});
    }

    RandomEstate &m_random;
    QString m_space;
};

QList<Ptr<Object>> objectsIn(const State &state)
{
    QList<Ptr<Object>> objects;
    for (const KindInfo &info : allKinds())
        objects += state.all<Object>(info.kind);
    return objects;
}

} // namespace

RandomEdit::RandomEdit(quint32 seed)
{
    RandomEstate random(seed);
    const int choice = random.below(40);
    if (choice < 3) {
        const qint64 seconds = std::array{20, 700, 80'000, -700}.at(random.below(4));
        m_description = QString("%1 seconds pass").arg(seconds);
        m_apply = [seconds](Moment &moment) { moment.clock.now = moment.clock.now.addSecs(seconds); };
        return;
    }
    if (choice == 3) {
        const auto kind = static_cast<Kind>(random.below(kindCount));
        m_description = "hide or show " + nameOf(kind);
        m_apply = [kind](Moment &moment) {
            if (moment.state.hidden(kind))
                moment.state.clearBlindSpot(kind);
            else
                moment.state.setBlindSpot({kind, BlindSpot::Reason::Forbidden});
        };
        return;
    }
    const QString yaml = ObjectDraw(random).any();
    const bool removes = choice < 10;
    m_description = (removes ? "remove\n" : "write\n") + yaml;
    m_apply = [objects = objectsIn(stateOf(yaml)), removes](Moment &moment) {
        for (const Ptr<Object> &object : objects) {
            if (removes)
                moment.state.remove(object->ref());
            else
                moment.state.insert(object);
        }
    };
}

Moment startOfEdits()
{
    static const State state = stateOf(
        mainController().yaml() + tlsSecret("red/tls", "a.example.com", "soon") + tlsSecret("blue/tls", "*.example.com")
        + backend("red/tea") + backend("blue/tea") + master({"red/i2", "a.example.com", {}, {}, "tls", 2})
        + minion({"red/i3", "a.example.com", {"/tea tea"}, {}, {}, 2}) + RandomResources::policies("blue"));
    Moment moment{state};
    // So that a certificate begins to expire within the time that the edits let pass.
    const QDateTime end = state.find<Secret>({"red", "tls"})->pair->leaf()->notAfter;
    moment.clock.expiringWithinSeconds = moment.clock.now.secsTo(end) - 500;
    return moment;
}

std::optional<QList<RandomEdit>> editsThatBreak(const std::function<QString(const QList<RandomEdit> &)> &counterexample,
                                                int count)
{
    std::optional<QList<RandomEdit>> shortest;
    const auto property = [&] {
        const auto seed = rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint32>()));
        const std::vector<quint32> seeds = *rc::gen::resize(60, rc::gen::container<std::vector<quint32>>(seed));
        const QList<RandomEdit> edits(seeds.begin(), seeds.end());
        QString found = counterexample(edits);
        if (found.isEmpty())
            return;
        shortest = edits;
        for (const RandomEdit &edit : edits)
            found += '\n' + edit.description();
        RC_FAIL(found.toStdString());
    };
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = count;
    const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
    if (!result.is<rc::detail::SuccessResult>())
        rc::detail::printResultMessage(result, std::cerr);
    return shortest;
}

} // namespace gatehouse::test
