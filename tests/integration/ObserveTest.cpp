#include "Manifests.h"
#include "PodRequest.h"
#include "Program.h"
#include "ServedLab.h"
#include "Suite.h"
#include "TestNginx.h"
#include "Widgets.h"

#include <QAction>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QScopeGuard>

#include <csignal>
#include <utility>

namespace gatehouse::test {

/// `probe` and `verify`, through the real API server to the lab's kubelet and NGINX.
class ObserveTest : public QObject
{
    Q_OBJECT

    ServedLab m_lab;

    KubeletStandIn &kubelet() { return m_lab.controller->kubelet(); }
    QString podName(int index) { return m_lab.controller->pods().at(index)->name().value_or(ObjectKey()).toString(); }
    Ran json(const QStringList &arguments) { return m_lab.gatehouse(arguments + QStringList{"-o", "json"}); }

    /// The values of some fields of each entry, sorted and without repeats.
    static QString summary(const Ran &ran, const QString &list, const QStringList &fields)
    {
        QStringList entries;
        for (const QJsonValue entry : ran.json().value(list).toArray()) {
            QStringList values;
            for (const QString &field : fields)
                values.append(entry[field].isNull() ? "null" : entry[field].toVariant().toString());
            entries.append(values.join(' '));
        }
        entries.sort();
        entries.removeDuplicates();
        return entries.join(", ");
    }

    /// While it lasts, the pods of that namespace answer so on every port.
    auto answering(const QString &space, const std::function<QByteArray(const QByteArray &)> &answer)
    {
        const auto usual = kubelet().targetOf;
        kubelet().targetOf = [=](const ObjectKey &pod, int port) {
            return pod.namespaceName != space ? usual(pod, port)
                   : answer                   ? std::optional(PortTarget{.answer = answer})
                                              : std::nullopt;
        };
        return qScopeGuard([this, usual] { kubelet().targetOf = usual; });
    }

    QString kubeconfigWith(const QString &user, const QStringList &roles)
    {
        for (const QString &role : roles)
            std::ignore = m_lab.admin->apply(
                QString("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: %1-%2}, "
                        "roleRef: {kind: ClusterRole, name: %2}, subjects: [{kind: Group, name: %1s}]}")
                    .arg(user, role));
        return m_lab.lab.plane().kubeconfigFor(user, user + 's').value();
    }

    qsizetype callsOf(const QString &user, const QString &subresource)
    {
        return std::ranges::count_if(readFile(m_lab.lab.plane().auditLog()).split('\n'), [&](const QByteArray &line) {
            const QJsonDocument entry = line.contains(user.toUtf8()) ? QJsonDocument::fromJson(line) : QJsonDocument();
            return entry["user"]["username"] == user && entry["objectRef"]["subresource"] == subresource;
        });
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        VERIFY_OK(m_lab.startServing());
        VERIFY_OK(m_lab.admin->apply(readFile(sourcePath("resources/rbac/reviewer.yaml"))));
        VERIFY_OK(m_lab.admin->apply(readFile(sourcePath("resources/rbac/operator.yaml"))));
    }

    void aReadyPodMayFailThePlusCheck()
    {
        const Ran good = json({"probe", "http://cafe.example.com/coffee"});
        VERIFY_STATUS(good, 0);
        QCOMPARE(summary(good, "probes", {"form", "passed", "status"}), "kubelet true 200, nginx-plus true 200");
        QCOMPARE(summary(good, "plusHealth", {"state"}), "up");

        const Ran bad = json({"probe", "service/shop/storefront"});
        VERIFY_STATUS(bad, 1);
        QCOMPARE(summary(bad, "probes", {"form", "passed", "status"}), "kubelet true 200, nginx-plus false 400");
        QCOMPARE(summary(bad, "plusHealth", {"state"}), "unhealthy");

        QCOMPARE(summary(json({"probe", "svc/shop/cart"}), "probes", {"form", "passed"}), "kubelet true");
        VERIFY_STATUS(json({"probe", "service/blog/blog"}), 2);
        VERIFY_STATUS(json({"probe", "service/blog/none"}), 2);
    }

    void eachFormIsSentAsItsOwnerSendsIt()
    {
        QSet<QString> heads;
        const auto guard = answering("coffee", [&heads](const QByteArray &head) {
            heads.insert(QString(head).replace(QRegularExpression("10\\.[\\d.]+"), "POD").simplified());
            return head.contains("/healthz") ? "HTTP/1.1 103 Early\r\n\r\nHTTP/1.1 302 Found\r\nLocation: /next\r\n\r\n"
                                             : "HTTP/1.1 500 Oops\r\n\r\n";
        });
        QCOMPARE(summary(json({"probe", "service/coffee/coffee"}), "probes", {"form", "passed", "status"}),
                 "kubelet false 500, nginx-plus true 302");
        const QString rest = " HTTP/1.1 Host: POD:8080 User-Agent: kube-probe/1.34 Accept: */* Connection: close";
        QCOMPARE(heads.size(), 3);
        QVERIFY(heads.contains("GET /healthz" + rest) && heads.contains("GET /next" + rest));
        QCOMPARE(heads.values()
                     .filter(QRegularExpression(
                         "^GET /healthz HTTP/1.0 Host: coffee-.*cafe.example.com-coffee-80 Connection"))
                     .size(),
                 1);
    }

    void aClosedPortAndAnotherProtocolFail()
    {
        {
            const auto guard = answering("shop", nullptr);
            VERIFY_HAS(summary(json({"probe", "svc/shop/cart"}), "probes", {"passed", "reason"}),
                       "false the port is closed");
        }
        const auto guard = answering("coffee", [](const QByteArray &) { return "-ERR unknown command\r\n"; });
        QCOMPARE(summary(json({"probe", "svc/coffee/coffee"}), "probes", {"passed", "reason"}),
                 "false its answer is not HTTP/1");
    }

    void oneOfTwoPodsServesAnOlderCertificate()
    {
        const Ran ran = json({"verify", "--ingress-class", "nginx"});
        VERIFY_STATUS(ran, 1);
        QCOMPARE(summary(ran, "pods", {"pod", "inStep", "lastReload"}),
                 podName(0) + " true ok, " + podName(1) + " false ok");
        const QJsonArray differences = ran.json().value("pods")[1]["differences"].toArray();
        QCOMPARE(differences.size(), 1);
        VERIFY_HAS(differences[0].toString(), "but Secret shop/shop-tls holds");
        VERIFY_STATUS(json({"verify", "--host", "cafe.example.com", "--host", "bank.example.com"}), 0);
        // Without a URL, no request has been made.
        QVERIFY(json({"traffic"}).json().value("routes").toArray().isEmpty());
        QCOMPARE(json({"traffic"}).json().value("unattributed"), 0);
    }

    void eachPodIsSentTheUrl()
    {
        const Ran ran =
            json({"verify", "--host", "cafe.example.com", "https://cafe.example.com/coffee?size=2",
                  "https://cafe.example.com/tea", "http://cafe.example.com/coffee", "https://bank.example.com/",
                  "http://none.example.com/", "http://market.example.com/admin", "http://cafe.example.com:81/"});
        VERIFY_STATUS(ran, 0);
        QCOMPARE(summary(ran, "requests", {"agrees"}), "true");
        QCOMPARE(ran.json().value("requests").toArray().size(), 13);
        QCOMPARE(ran.json().value("requests")[2]["observed"]["status"], 502);
    }

    void aPodThatLacksTheRouteDiffers()
    {
        const auto usual = kubelet().targetOf;
        const auto guard = qScopeGuard([&] { kubelet().targetOf = usual; });
        // The other controller knows nothing of this host.
        kubelet().targetOf = [&](const ObjectKey &pod, int port) {
            return pod.toString() == podName(2) ? m_lab.controller->pods().first()->targetOf(port) : usual(pod, port);
        };
        const Ran ran = json({"verify", "--ingress-class", "outer", "http://market.example.com/"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(summary(ran, "requests", {"agrees", "reason"}), "false it answered 404");
    }

    void aBlockedReloadIsSeen()
    {
        const QStringList verify{"verify", "--ingress-class", "outer"};
        LabPod &pod = *m_lab.controller->pods().at(2);
        const QString folder = QFileInfo(QString("/proc/%1/cwd").arg(pod.server().nginxProcessId())).symLinkTarget();
        const QByteArray good = readFile(folder + "/nginx.conf");
        const auto reloadWith = [&](const QByteArray &text) {
            QFile file(folder + "/nginx.conf");
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush());
            QCOMPARE(::kill(static_cast<pid_t>(pod.server().nginxProcessId()), SIGHUP), 0);
        };
        reloadWith(good + "nonsense on;\n");
        QTRY_COMPARE(summary(json(verify), "pods", {"inStep", "lastReload"}), "false failed");
        VERIFY_STATUS(json(verify), 1);
        reloadWith(good);
        QTRY_COMPARE(summary(json(verify), "pods", {"inStep", "lastReload"}), "true ok");

        const auto guard = answering("nginx-ingress", [](const QByteArray &) {
            return "HTTP/1.0 200 OK\r\n\r\n# HELP\nnginx_ingress_controller_nginx_last_reload_status{class=\"outer\"} 0\n";
        });
        QCOMPARE(summary(json(verify + QStringList{"--enable-prometheus-metrics"}), "pods", {"lastReload"}), "failed");
    }

    void auditModeReadsLogsAndOpensNoTunnel()
    {
        const QStringList auditor{"--audit", "--kubeconfig", m_lab.lab.plane().kubeconfigFor("auditor").value()};
        VERIFY_STATUS(json(QStringList{"probe", "svc/coffee/coffee"} + auditor), 2);
        const Ran ran = json(QStringList{"verify", "https://cafe.example.com/coffee"} + auditor);
        QCOMPARE(summary(ran, "pods", {"lastReload"}), "ok");
        QCOMPARE(summary(ran, "requests", {"agrees", "reason"}), "null Audit mode opens no tunnel to a pod.");
        QCOMPARE(summary(ran, "pods", {"inStep"}), "null");
        VERIFY_STATUS(ran, 2);
        VERIFY_STATUS(json(QStringList{"verify"} + auditor), 0);
        const Ran withToken = json(QStringList{"verify", "http://cafe.example.com/coffee?token=s3cr3t"} + auditor);
        QVERIFY2(withToken.out.contains("redirect") && !withToken.out.contains("s3cr3t"), withToken.all());
        VERIFY_STATUS(json(QStringList{"traffic"} + auditor), 0);

        // Nor does the client, whoever asks it.
        const auto client = m_lab.lab.plane().clientFor("auditor").value();
        client->enterAuditMode();
        const auto answer = await<PodAnswer>([&](const auto &done) {
            askPod(*client, {ObjectKey::parse(podName(0)), 80}, this, done);
        });
        VERIFY_HAS(errorOf(answer), "audit mode");
        QVERIFY(callsOf("auditor", "log") > 0);
        QCOMPARE(callsOf("auditor", "portforward"), 0);
    }

    void theShippedRolesSufficeAndAMissingRightIsNamed()
    {
        const QStringList reviewer{"--kubeconfig", kubeconfigWith("reviewer", {"gatehouse-reviewer"})};
        const QStringList probe{"probe", "svc/coffee/coffee"};
        QTRY_COMPARE(json(QStringList{"traffic"} + reviewer).status, 0);
        const Ran refused = json(probe + reviewer);
        VERIFY_STATUS(refused, 2);
        VERIFY_HAS(summary(refused, "probes", {"passed", "reason"}),
                   "null You may not forward ports in the namespace coffee");

        const QStringList shift{"--kubeconfig",
                                kubeconfigWith("operator", {"gatehouse-reviewer", "gatehouse-operator"})};
        QTRY_COMPARE(json(probe + shift).status, 0);
        QVERIFY(callsOf("operator", "portforward") > 0);
        VERIFY_STATUS(json(probe + QStringList{"--as", "anybody", "--as-group", "others", "--as-group", "operators"}),
                      0);
        QCOMPARE(json(probe + QStringList{"--as", "anybody", "--as-group", "reviewers"}).status, 2);
    }

    void anApplyWaitsForEveryPod()
    {
        const auto apply = [this](const QString &yaml) {
            return m_lab.gatehouse({"apply", "--yes", "--allow-disruptive", "--force-conflicts", "--wait", "--timeout",
                                    "6s", "-f", scratchFile("change.yaml", withKeys(yaml))});
        };
        const Ran route = apply(ingress({"blog/new", "new.example.com", {"/ blog"}}));
        VERIFY_STATUS(route, 0);
        VERIFY_HAS(route.err, "seen in 2 of 2 controller pods");
        VERIFY_HAS(apply(tlsSecret("docs/docs-tls", "docs.example.com")).err, "seen in 2 of 2 controller pods");

        const Ran lagging = apply(tlsSecret("shop/shop-tls", "shop.example.com"));
        VERIFY_STATUS(lagging, 1);
        VERIFY_HAS(lagging.err, "not every controller pod has it.\n" + podName(1) + ", for shop.example.com");
    }

    void theWindowProbesVerifiesAndSends()
    {
        TestWindow shown(m_lab.options());
        const auto trigger = [&](const QString &name) {
            auto *action = child<QAction>(shown.window, name);
            QTRY_VERIFY(action->isEnabled());
            action->trigger();
        };
        QVERIFY(shown.select("probes", {"shop/storefront:80", "HTTP /healthz on port 8080, every 5 s"}));
        trigger("runProbe");
        QTRY_VERIFY(textOf(shown.page("probes")).contains("failed: it answered 400"));
        QCOMPARE(bannerText(shown.window, "probesObserved"), "A probe has failed.");

        trigger("verifyPods");
        QVERIFY(shown.select("controller", {podName(1).section('/', 1), "out of step"}));
        VERIFY_HAS(shown.why(), "shop.example.com: it serves the certificate");

        child<QLineEdit>(shown.window, "filter")->setText("https://cafe.example.com/tea");
        QTRY_VERIFY(shown.why().contains("no request was sent"));
        trigger("sendRequest");
        QTRY_COMPARE(shown.why().count("observed: it answered 502"), 2);
        QVERIFY(!shown.why().contains("no request was sent"));
    }

    void aNewPodIsInStep()
    {
        VERIFY_OK(m_lab.admin->remove(Kind::Pod, podName(1)));
        QTRY_COMPARE_WITH_TIMEOUT(json({"verify", "--ingress-class", "nginx"}).out.count("\"inStep\": true"), 2, 30000);
    }
};

GATEHOUSE_SUITE(ObserveTest)

} // namespace gatehouse::test

#include "ObserveTest.moc"
