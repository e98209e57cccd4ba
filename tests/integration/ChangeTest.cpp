#include "ChildProcess.h"
#include "ControlPlane.h"
#include "FaultProxy.h"
#include "History.h"
#include "HttpRequest.h"
#include "Kubeconfig.h"
#include "Manifests.h"
#include "NginxCheck.h"
#include "Object.h"
#include "ObjectDiff.h"
#include "Pki.h"
#include "PodTemplate.h"
#include "PodWatch.h"
#include "Program.h"
#include "RandomEstate.h"
#include "Recovery.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TestKeyring.h"
#include "TestNginx.h"
#include "TokenPlane.h"
#include "Writer.h"

#include <QByteArray>
#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QRegularExpression>
#include <QStringList>
#include <QVariant>

#include <memory>
#include <utility>

namespace gatehouse::test {

/// Changes against the lab, which a real NGINX serves. That controller has snippets off.
class ChangeTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    TestKeyring m_keyring;
    QList<int> m_ports = freePorts(2);
    std::unique_ptr<Program> m_controller;
    QByteArray m_everythingSaid;
    int m_files = 0;

    Ran run(const QStringList &arguments, const QStringList &environment = {})
    {
        const Ran ran = gatehouse(arguments, environment + QStringList{"KUBECONFIG=" + m_lab.lab.kubeconfig()});
        m_everythingSaid += ran.all();
        return ran;
    }
    QStringList file(const QString &yaml)
    {
        return {"-f", scratchFile(QString("change-%1.yaml").arg(++m_files), withKeys(yaml))};
    }
    Ran apply(const QString &yaml, const QStringList &more = {})
    {
        return run(QStringList{"apply", "--yes"} + file(yaml) + more);
    }
    QJsonObject content(Kind kind, const QString &name) { return contentOf(m_lab.admin->get(kind, name)); }
    QString latestId() { return run({"history", "-o", "json"}).json().value("changes")[0]["id"].toString(); }
    QString latestState() { return run({"history", "-o", "json"}).json().value("changes")[0]["state"].toString(); }

    QJsonArray everyIngress()
    {
        QJsonArray all;
        for (const QJsonValue item : m_lab.admin->get(Kind::Ingress, {}).value("items").toArray())
            all.append(contentOf(item.toObject()));
        return all;
    }

    HttpAnswer get(const QString &url) const
    {
        const HttpRequest request = HttpRequest::fromUrl(url).value();
        return fetch(request, m_ports[request.isTls ? 1 : 0]);
    }

    /// "host path match" of each route, with all that a report says of it, and each verdict.
    static QMap<QString, QJsonValue> factsOf(const QJsonObject &report)
    {
        QMap<QString, QJsonValue> facts;
        for (const QJsonValue host : report["hosts"].toArray()) {
            facts["host " + host["host"].toString()] =
                QJsonObject{{"owner", host["owner"]}, {"ownerKind", host["ownerKind"]}, {"tls", host["tls"]}};
            for (const QJsonValue route : host["routes"].toArray())
                facts[keyOf(host["host"], route)] = route;
        }
        for (const QJsonValue ingress : report["ingresses"].toArray())
            facts["verdict " + ingress["name"].toString()] = ingress["verdict"];
        return facts;
    }
    static QString keyOf(const QJsonValue &host, const QJsonValue &route)
    {
        return QStringList{host.toString(), route["path"].toString(), route["match"].toString(),
                           route["ingress"].toString(), route["service"].toString()}
            .join(' ');
    }
    QMap<QString, QJsonValue> factsNow() { return factsOf(run({"report", "-o", "json"}).json()); }

    static QMap<QString, QJsonValue> foreseen(QMap<QString, QJsonValue> facts, const QJsonObject &preview)
    {
        for (const QJsonValue route : preview["routes"].toArray())
            facts.remove(keyOf(route["host"], route["before"]));
        for (const QJsonValue route : preview["routes"].toArray())
            facts[keyOf(route["host"], route["after"])] = route["after"];
        for (const QJsonValue host : preview["hosts"].toArray())
            facts["host " + host["host"].toString()] = host["after"];
        for (const QJsonValue verdict : preview["verdicts"].toArray())
            facts["verdict " + verdict["name"].toString()] = verdict["after"];
        facts.removeIf([](const std::pair<const QString &, QJsonValue &> &fact) { return fact.second.isNull(); });
        return facts;
    }

    static QString differing(const QMap<QString, QJsonValue> &one, const QMap<QString, QJsonValue> &other)
    {
        QJsonObject pairs;
        for (const QString &key : one.keys() + other.keys()) {
            if (one[key] != other[key])
                pairs[key] = QJsonArray{one[key], other[key]};
        }
        return QJsonDocument(pairs).toJson(QJsonDocument::Compact);
    }

    static QString threeHosts(const QString &timeout, const StringMap &ofSecond = {})
    {
        StringMap second = ofSecond;
        second["proxy-read-timeout"] = timeout;
        return backend("docs/extra-" + timeout)
               + ingress({"docs/h1", "h1.test", {"/ manual"}, {{"proxy-read-timeout", timeout}}})
               + ingress({"docs/h2", "h2.test", {"/ manual"}, second})
               + ingress({"docs/h3", "h3.test", {"/ manual"}, {{"proxy-read-timeout", timeout}}});
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        REQUIRE_PROGRAMS(TestKeyring::checkPrograms());
        VERIFY_OK(m_keyring.start());
        VERIFY_OK(m_lab.start());
        m_controller = std::make_unique<Program>(
            QStringList{"serve", "--kubeconfig", m_lab.lab.plane().kubeconfigFor("controller").value(), "--emit-events",
                        "--http-port", QString::number(m_ports[0]), "--https-port", QString::number(m_ports[1])});
        QVERIFY2(m_controller->says("NGINX is serving"), m_controller->sofar().all());
    }

    void harmIsNamedAndAPlainYesRefusesIt_data()
    {
        QTest::addColumn<QStringList>("change");
        QTest::addColumn<QString>("victim");
        QTest::newRow("a path on a master")
            << file(master({"cafe/master", "cafe.example.com", {"/x coffee"}, {}, "cafe-tls"}))
            << "Ingress coffee/menu";
        QTest::newRow("a Secret in use") << QStringList{"--delete", "secret/cafe/cafe-tls"}
                                         << "https://cafe.example.com/coffee of Ingress coffee/menu";
        QTest::newRow("an older minion") << file(
            minion({"coffee/menu", "cafe.example.com", {"/coffee coffee", "/cakes coffee"}}))
                                         << "Ingress docs/cakes";
        QTest::newRow("the pods of a route")
            << QStringList{"--delete", "rc/coffee/coffee", "--cascade", "background"} << "Ingress coffee/menu";
    }
    void harmIsNamedAndAPlainYesRefusesIt()
    {
        QFETCH(const QStringList, change);
        QFETCH(const QString, victim);
        VERIFY_OK(m_lab.admin->apply(minion({"docs/cakes", "cafe.example.com", {"/cakes manual"}})));
        const QJsonArray before = everyIngress();
        const Ran preview = run(QStringList{"preview", "-o", "json", "--fail-on", "disruptive"} + change);
        VERIFY_STATUS(preview, 1);
        QCOMPARE(preview.json()["disruptive"], true);
        VERIFY_HAS(preview.json().value("disruptions").toVariant().toStringList().join('\n'), victim);
        const Ran refused = run(QStringList{"apply", "--yes"} + change);
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "--allow-disruptive");
        QCOMPARE(everyIngress(), before);
        QCOMPARE(get("https://cafe.example.com/coffee").status, 200);
        QVERIFY(History().list().entries.isEmpty());
    }

    void aChangeIsConfirmedAndUndone()
    {
        const Ran applied = apply(minion({"coffee/beans", "cafe.example.com", {"/beans coffee"}}), {"--wait"});
        VERIFY_STATUS(applied, 0);
        VERIFY_HAS(applied.out, "+     location /beans {");
        VERIFY_HAS(applied.err, "confirmed by the controller");
        QVERIFY(eventually([&] { return get("https://cafe.example.com/beans").fact("ingress") == "coffee/beans"; }));
        VERIFY_STATUS(run({"undo", "--yes"}), 1);
        VERIFY_STATUS(run({"undo", "--yes", "--allow-disruptive"}), 0);
        QVERIFY(eventually([&] { return get("https://cafe.example.com/beans").status == 404; }));
        VERIFY_HAS(run({"undo", "--yes"}).err, "No change that was made from here");
    }

    void whatGuardsAnObjectIsNotStripped()
    {
        VERIFY_OK(m_lab.admin->patch(Kind::Namespace, "blog", R"({"metadata": {"labels": {"guard": "on"}}})"));
        VERIFY_STATUS(apply(namespaceNamed("blog")), 0);
        QCOMPARE(content(Kind::Namespace, "blog").value("metadata")["labels"]["guard"], "on");

        const IngressText text{"docs/held", "held.test", {"/ manual"}};
        VERIFY_OK(m_lab.admin->apply(text.yaml()));
        VERIFY_OK(
            m_lab.admin->patch(Kind::Ingress, "docs/held", R"({"metadata": {"finalizers": ["example.com/hold"]}})"));
        const Ran rejected = apply(ingress({text.name, text.host, text.paths, {{"proxy-read-timeout", "soon"}}}),
                                   {"--wait", "--allow-disruptive"});
        VERIFY_HAS(rejected.err, "not served: docs/held (rejected)");
        VERIFY_HAS(run({"apply", "--yes", "--delete", "ingress/docs/held"}).err, "still waiting for finalizers");
        VERIFY_HAS(run({"undo", "--yes"}).err, "is being deleted");
        VERIFY_STATUS(apply(text.yaml()), 1);
        VERIFY_OK(m_lab.admin->patch(Kind::Ingress, "docs/held", R"({"metadata": {"finalizers": null}})"));
    }

    void anUnexpectedRejectionRollsEverythingBack()
    {
        VERIFY_STATUS(apply(threeHosts("1s"), {"--wait"}), 0);
        const QJsonArray before = everyIngress();
        const Ran ran =
            apply(threeHosts("2s", {{"server-snippets", "add_header a b;"}}), {"--wait", "--enable-snippets"});
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "failed, because the controller says Rejected about Ingress docs/h2");
        QVERIFY(!ran.err.contains("docs/h3"));
        QCOMPARE(everyIngress(), before);
        QVERIFY(content(Kind::Service, "docs/extra-2s").isEmpty());
        QCOMPARE(latestState(), "rolled-back");
        QVERIFY(eventually([&] { return get("http://h2.test/").status == 200; }));
    }

    void silenceIsUnconfirmedAndAPauseCanBeFinished()
    {
        m_controller->signal(SIGSTOP);
        const Ran ran = apply(threeHosts("3s"), {"--wait", "--timeout", "1s"});
        m_controller->signal(SIGCONT);
        VERIFY_STATUS(ran, 1);
        VERIFY_HAS(ran.err, "unconfirmed, because the controller has written no Event about Ingress docs/h1");
        const auto timeouts = [&] { return QString(QJsonDocument(everyIngress()).toJson()).count("\"3s\""); };
        QCOMPARE(timeouts(), 1);
        VERIFY_HAS(run({"finish", "--yes", "--pause-after-first"}).err, "Paused after h2.test");
        QCOMPARE(timeouts(), 2);
        VERIFY_STATUS(run({"finish", "--yes", "--wait"}), 0);
        QCOMPARE(timeouts(), 3);
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        QCOMPARE(timeouts(), 0);
    }

    // It is killed at the worst moment: the write has happened, and its reply has not arrived.
    void aKillAfterAnyWriteCanBeFinishedOrUndone()
    {
        VERIFY_OK(m_lab.admin->apply(R"(apiVersion: v1
kind: ServiceAccount
metadata: {name: victim, namespace: docs}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: victim}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: victim, namespace: docs}]
)"));
        const QJsonValue token =
            m_lab.admin->send("POST", "/api/v1/namespaces/docs/serviceaccounts/victim/token")->value("status")["token"];
        const Identity &authority = m_lab.lab.plane().authority();
        FaultProxy proxy(Identity::issue({"proxy", {}, {"IP:127.0.0.1"}}, &authority), authority,
                         static_cast<quint16>(readConnection({m_lab.lab.kubeconfig()})->server.port()));
        const QJsonObject cluster{{"server", proxy.address()},
                                  {"certificate-authority-data", QString(authority.certificate.toBase64())}};
        const QStringList through{"--kubeconfig",
                                  scratchJson("victim.json", kubeconfigOf(cluster, {{"token", token}}))};
        const auto killedAfter = [&](int writes, const QStringList &command) {
            Program program(command + through);
            proxy.rule = [&](const SeenRequest &request) {
                const bool isWrite = request.method != "GET" && !request.target.contains("dryRun")
                                     && !request.target.contains("selfsubject");
                if (writes == 0 && !request.isWatch())
                    program.signal(SIGKILL);
                return Fault{
                    .cutAfter =
                        writes == 0 || (isWrite && program.sofar().out.contains("Stages") && --writes == 0) ? 0 : -1};
            };
            const int status = program.wait().status;
            proxy.rule = nullptr;
            return status == -1;
        };
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/doomed", "doomed.test", {"/ manual"}})));
        const QString change = tlsSecret("docs/killed", "h1.test") + threeHosts("4s");
        const QJsonArray before = everyIngress();
        for (int writes = 1; writes <= 7; ++writes) {
            for (const QString way : {"undo", "finish"}) {
                const QStringList command =
                    QStringList{"apply", "--yes", "--allow-disruptive", "--delete", "ingress/docs/doomed"}
                    + file(change);
                QVERIFY(killedAfter(writes, command));
                QCOMPARE(latestState(), "interrupted");
                VERIFY_HAS(run(QStringList{"preview"} + file(change) + through).err, "was interrupted");
                VERIFY_STATUS(run(QStringList{way, "--yes", "--allow-disruptive"} + through), 0);
                if (way == "finish") {
                    QCOMPARE(latestState(), "applied");
                    QVERIFY(content(Kind::Ingress, "docs/doomed").isEmpty());
                    QVERIFY(!content(Kind::Secret, "docs/killed").isEmpty());
                    QCOMPARE(QString(QJsonDocument(everyIngress()).toJson()).count("\"4s\""), 3);
                    VERIFY_STATUS(run(QStringList{"undo", "--yes", "--allow-disruptive"} + through), 0);
                }
                QCOMPARE(everyIngress(), before);
                QVERIFY(content(Kind::Secret, "docs/killed").isEmpty()
                        && content(Kind::Service, "docs/extra-4s").isEmpty());
            }
        }
    }

    void aSecretsOldValueGoesToTheKeychainAndNowhereElse()
    {
        const QJsonObject old = content(Kind::Secret, "cafe/cafe-tls");
        const Ran applied = apply(tlsSecret("cafe/cafe-tls", "cafe.example.com", "chain"), {"--wait"});
        VERIFY_STATUS(applied, 0);
        VERIFY_HAS(applied.out, "cafe/cafe-tls: cafe.example.com until");
        const QJsonObject fresh = content(Kind::Secret, "cafe/cafe-tls");
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        QCOMPARE(content(Kind::Secret, "cafe/cafe-tls"), old);

        const Ran without =
            run(QStringList{"apply", "--yes"} + file(document(fresh)), {TestKeyring::withoutKeychain()});
        QVERIFY2(without.err.indexOf("cannot be undone") >= 0
                     && without.err.indexOf("cannot be undone") < without.err.indexOf("Stage 1"),
                 without.all());
        VERIFY_HAS(run({"undo", "--yes"}).err, "no keychain holds its old content");
        VERIFY_STATUS(apply(document(withField(fresh, {"type"}, "Opaque"))), 1);

        QByteArray kept;
        for (QDirIterator files(History::stateFolder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            kept += readFile(files.next());
            QCOMPARE(files.fileInfo().permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        }
        VERIFY_HAS(kept, "cafe/cafe-tls");
        for (const QJsonObject &secret : {old, fresh}) {
            const QByteArray encoded = secret["data"]["tls.key"].toString().toLatin1();
            for (const QByteArray &trace :
                 {encoded.mid(60, 40), QByteArray::fromBase64(encoded).split('\n')[2].left(30)})
                QVERIFY(!(kept + m_everythingSaid).contains(trace));
        }
    }

    void aSecretThatIsBackAlreadyLeavesNothingUndone()
    {
        const QJsonObject old = content(Kind::Secret, "cafe/cafe-tls");
        for (const QString &stillToUndo : {backend("cafe/wholly"), QString()}) {
            VERIFY_STATUS(apply(tlsSecret("cafe/cafe-tls", "cafe.example.com", "ed25519 chain") + stillToUndo), 0);
            const QString id = latestId();
            VERIFY_STATUS(apply(document(old)), 0);
            VERIFY_HAS(m_keyring.dump(), id);
            VERIFY_STATUS(run({"undo", id, "--yes"}), 0);
            const JournalEntry entry = History().find(id).value();
            QCOMPARE(stateLabelOf(entry).toString(), "undone");
            for (const JournalStep &step : entry.steps)
                QCOMPARE(nameOf(step.progress), "reverted");
            QVERIFY(!m_keyring.dump().contains(id.toUtf8()));
        }
    }

    void anUndoThatIsFinishedWithoutAWriteStillCounts()
    {
        VERIFY_STATUS(apply(ingress({"docs/late", "late.test", {"/ manual"}}), {"--wait"}), 0);
        VERIFY_STATUS(
            apply(ingress({"docs/late", "late.test", {"/ manual"}, {{"proxy-read-timeout", "9s"}}}), {"--wait"}), 0);
        const QString id = latestId();
        m_controller->signal(SIGSTOP);
        const Ran unconfirmed = run({"undo", "--yes", "--wait", "--timeout", "1s"});
        m_controller->signal(SIGCONT);
        VERIFY_STATUS(unconfirmed, 1);
        VERIFY_HAS(run({"finish", "--yes"}).err, "Nothing to change");
        QCOMPARE(stateLabelOf(History().find(id).value()).toString(), "undone");
    }

    void anUndoThatLeavesASecretSaysSo()
    {
        const QString change = tlsSecret("cafe/cafe-tls", "cafe.example.com", "rsa chain") + backend("cafe/partly");
        VERIFY_STATUS(run(QStringList{"apply", "--yes"} + file(change), {TestKeyring::withoutKeychain()}), 0);
        const QString id = latestId();
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        const JournalEntry entry = History().find(id).value();
        for (const JournalStep &step : entry.steps)
            QCOMPARE(nameOf(step.progress), step.ref.kind == Kind::Secret ? "written" : "reverted");
        VERIFY_HAS(run({"history"}).out.split('\n').filter(QRegularExpression('^' + id)).value(0), "partly undone");
    }

    void aMergeServesEveryPathWithoutAGap()
    {
        const Ran merged = run({"merge", "shop.example.com"});
        VERIFY_STATUS(merged, 0);
        VERIFY_HAS(merged.out, "every path served");
        QCOMPARE(get("https://shop.example.com/sale").fact("ingress"), "shop/front");
        const Ran applied = apply(merged.out, {"--wait", "--allow-disruptive"});
        VERIFY_STATUS(applied, 0);
        QVERIFY2(!applied.out.contains("Gaps on the way"), applied.all());
        QVERIFY(applied.err.indexOf("update Ingress promo/sale") < applied.err.indexOf("update Ingress shop/front"));
        QVERIFY(eventually([&] { return get("https://shop.example.com/sale").fact("ingress") == "promo/sale"; }));
        QCOMPARE(get("https://shop.example.com/cart").fact("ingress"), "shop/front");
    }

    void aReplicationControllerInAFileIsRolled()
    {
        const PodWatch pods(m_lab.admin->client(), "coffee", "app=coffee");
        const QJsonObject controller = withValueAt(m_lab.admin->get(Kind::ReplicationController, "coffee/coffee"),
                                                   "/spec/template/spec/containers/0/image", "coffee:9");
        VERIFY_STATUS(apply(document(controller), {"--settle", "0"}), 0);
        QTRY_COMPARE(pods.images(), QStringList(3, "coffee:9"));
        QCOMPARE(pods.fewestReady, 3);
        VERIFY_HAS(run({"apply", "--yes", "--delete", "rc/coffee/coffee"}).err, "--cascade");
        VERIFY_STATUS(run({"apply", "--yes", "--delete", "rc/coffee/coffee", "--cascade", "orphan"}), 0);
        QTRY_VERIFY_WITH_TIMEOUT(content(Kind::ReplicationController, "coffee/coffee").isEmpty(), 30000);
        QCOMPARE(pods.ready(), 3);
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        QCOMPARE(content(Kind::ReplicationController, "coffee/coffee").value("spec"), controller["spec"]);
        QCOMPARE(pods.created.size(), 3);
    }

    void thePreviewIsWhatHappensAndUndoRestoresOrSaysWhyNot()
    {
        VERIFY_OK(m_lab.admin->apply(namespaceNamed("red") + namespaceNamed("blue")));
        int restored = 0;
        const auto counterexample = [&](quint32 seed) -> QString {
            RandomEstate random(seed);
            const QString estate =
                random.pieces().join("").remove(QRegularExpression("  (uid|creationTimestamp): .*\n"));
            if (const auto applied = m_lab.admin->apply(estate); !applied)
                return applied.error().message;
            // Ages are whole seconds, and what the change creates must be the youngest.
            const qint64 second = QDateTime::currentSecsSinceEpoch();
            eventually([&] { return QDateTime::currentSecsSinceEpoch() > second; });
            const auto before = factsNow();
            const QStringList present =
                before.keys().filter(QRegularExpression("^verdict (red|blue)/")).replaceInStrings("verdict ", "");
            const QString edited = random.oneOf(present);
            const QString deleted = random.oneOf(present);
            QStringList change =
                file(random.someIngress(edited, 0) + random.someIngress("red/new" + QString::number(seed), 0));
            if (deleted != edited)
                change << "--delete"
                       << "ingress/" + deleted;
            const Ran applied = run(QStringList{"apply", "--yes", "--allow-disruptive", "-o", "json"} + change);
            if (applied.status != 0 || foreseen(before, applied.json()) != factsNow())
                return "apply: " + applied.all();
            const auto between = factsNow();
            const Ran undone = run({"undo", "--yes", "--allow-disruptive", "-o", "json"});
            const auto after = factsNow();
            restored += after == before ? 1 : 0;
            const bool isExplained = after == before || undone.out.contains("is created anew");
            return undone.status == 0 && foreseen(between, undone.json()) == after && isExplained
                       ? QString()
                       : "undo: " + undone.all() + "\nNot as before: " + differing(before, after)
                             + "\nNot as foreseen: " + differing(foreseen(between, undone.json()), after);
        };
        QVERIFY(holdsForSeeds(counterexample, 12));
        QVERIFY(restored > 4);
    }
};

GATEHOUSE_SUITE(ChangeTest)

} // namespace gatehouse::test

#include "ChangeTest.moc"
