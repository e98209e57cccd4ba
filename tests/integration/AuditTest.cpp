#include "ApiCatalog.h"
#include "ApiClient.h"
#include "CommandLine.h"
#include "ControlPlane.h"
#include "Kind.h"
#include "Kubeconfig.h"
#include "MainWindow.h"
#include "Manifests.h"
#include "Pki.h"
#include "Program.h"
#include "Rights.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Widgets.h"
#include "WindowWalk.h"

#include <QAbstractButton>
#include <QByteArray>
#include <QByteArrayList>
#include <QDialog>
#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QMessageLogContext>
#include <QMutex>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStringList>
#include <QTabWidget>

#include <algorithm>

namespace gatehouse::test {

/// Every command and every action, with an administrator's credentials, on a cluster with secrets planted in it.
class AuditTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    const Identity m_planted = Identity::issue({"vault.example.com", {}, {"DNS:vault.example.com"}});
    const QString m_folder = scratchPath("work");
    QString m_change;
    QByteArrayList m_secrets;
    const QByteArrayList m_environment{"MARKED-ENV-VALUE"};
    static inline QByteArray s_log;

    [[nodiscard]] QString plantedSecret(const QString &label) const
    {
        const QJsonObject data{{"tls.crt", QString(m_planted.certificate.toBase64())},
                               {"tls.key", QString(m_planted.key.pem().toBase64())},
                               {"token", QString(QByteArray("MARKED-TOKEN").toBase64())}};
        const QString lastApplied =
            QJsonDocument(QJsonObject{{"data", data}, {"stringData", QJsonObject{{"token", "MARKED-TOKEN"}}}})
                .toJson(QJsonDocument::Compact);
        const QJsonObject metadata{
            {"name", "vault"},
            {"namespace", "coffee"},
            {"labels", QJsonObject{{"round", label}}},
            {"annotations", QJsonObject{{"kubectl.kubernetes.io/last-applied-configuration", lastApplied}}}};
        return document({{"apiVersion", "v1"},
                         {"kind", "Secret"},
                         {"type", "kubernetes.io/tls"},
                         {"metadata", metadata},
                         {"data", data}});
    }

    /// The first marker that the text holds, as it is or in base64.
    static QByteArray leakIn(const QByteArray &text, const QByteArrayList &markers)
    {
        for (const QByteArray &marker : markers) {
            for (const QByteArray &form : {marker, marker.toBase64().chopped(4)}) {
                if (const qsizetype at = text.indexOf(form); at >= 0)
                    return text.mid(std::max<qsizetype>(at - 200, 0), 400);
            }
        }
        return {};
    }
    [[nodiscard]] QByteArray allFilesWritten() const
    {
        QByteArray all;
        for (const QString &folder :
             {m_folder, scratchPath("XDG_CONFIG_HOME"), scratchPath("XDG_DATA_HOME"), scratchPath("XDG_STATE_HOME")}) {
            for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
                all += readFile(files.next());
        }
        return all;
    }

    /// A command's own example, on our files, and whatever more it takes to make it try its writes.
    [[nodiscard]] QList<QStringList> runsOf(const Command &command) const
    {
        const QString snapshot = m_folder + "/snapshot.json";
        const QMap<QString, QStringList> special{
            {"", {}},
            {"lab", {}},
            {"report", {"report", "report -o json", "report -o html", "report -o csv"}},
            {"trace", {"trace https://vault.example.com/"}},
            {"snapshot", {"snapshot --out " + snapshot, "report --from " + snapshot}},
            {"diff", {"diff " + m_change, "diff " + snapshot + ' ' + m_change}},
            {"context", {"context list"}},
            {"serve",
             {"serve --stand-in-backends", "serve --stand-in-backends --real-keys",
              "serve --stand-in-backends --emit-events --report-ingress-status --enable-leader-election"}},
            {"apply",
             {"apply -f " + m_change + " --allow-disruptive",
              "apply --delete ingress/menu -n coffee --allow-disruptive"}},
            {"rollout",
             {"rollout start rc/coffee -n coffee --image coffee=coffee:3 --settle 0s",
              "rollout start rc/coffee -n coffee --image coffee=coffee:4 --dry-run",
              "rollout status rc/coffee -n coffee", "rollout pause rc/coffee -n coffee",
              "rollout resume rc/coffee -n coffee", "rollout abort rc/coffee -n coffee",
              "rollout undo rc/coffee -n coffee --settle 0s"}}};
        const auto takes = [&](const QString &name) {
            return std::ranges::any_of(command.flags, [&](const Flag &flag) { return flag.names.contains(name); });
        };
        QList<QStringList> runs;
        for (const QString &line : special.value(command.name, {command.example.section(' ', 1)})) {
            QStringList words = QProcess::splitCommand(line);
            if (const qsizetype at = words.indexOf("-f"); at >= 0)
                words[at + 1] = m_change;
            if (const qsizetype at = words.indexOf("--virtual-context"); at >= 0)
                words[at + 1] = "gatehouse-lab";
            runs.append(takes("yes") ? words << "--yes" : words);
        }
        return runs;
    }

    /// All that every command prints.
    QByteArray runEveryCommand(const QString &user, const QStringList &environment)
    {
        const QString kubeconfig = m_lab.lab.plane().kubeconfigFor(user).value();
        QByteArray all;
        for (const Command &command : commands()) {
            for (const QStringList &words : runsOf(command)) {
                Program program(words, environment + QStringList{"KUBECONFIG=" + kubeconfig});
                if (command.name == "serve" && program.says("NGINX is serving"))
                    program.terminate();
                const Ran ran = program.wait();
                all += "\n$ " + words.join(' ').toUtf8() + " -> " + QByteArray::number(ran.status) + '\n' + ran.all();
            }
        }
        return all;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
        QVERIFY(QDir().mkpath(m_folder) && QDir::setCurrent(m_folder));
        m_secrets = {"MARKED-TOKEN", m_planted.key.pem().split('\n')[2], m_planted.key.pem().toBase64().mid(100, 60)};
        VERIFY_OK(m_lab.admin->apply(plantedSecret("first")
                                     + ingress({"coffee/vault", "vault.example.com", {"/ coffee"}, {}, "vault"})));
        VERIFY_OK(m_lab.admin->send(
            "PATCH", pathOf({Kind::ReplicationController, {"coffee", "coffee"}}) + "?fieldManager=kubectl-patch",
            QJsonDocument::fromJson(
                R"({"spec": {"template": {"spec": {"containers": [{"name": "coffee", "args": ["--password=MARKED-ARGUMENT"],
                "env": [{"name": "PASSWORD", "value": "MARKED-ENV-VALUE"}]}]}}}})")
                .object(),
            "application/strategic-merge-patch+json"));
        // Its pods now have that environment, and the template that it keeps for undo has it too.
        const Ran rolled = m_lab.gatehouse(
            {"rollout", "start", "rc/coffee", "-n", "coffee", "--image", "coffee=coffee:2", "--settle", "0s", "--yes"});
        VERIFY_STATUS(rolled, 0);
        VERIFY_HAS(QJsonDocument(m_lab.admin->get(Kind::Pod, "coffee/")).toJson(), "MARKED-ENV-VALUE");
        m_change = scratchFile(
            "change.yaml",
            (plantedSecret("second") + minion({"coffee/mugs", "cafe.example.com", {"/mugs coffee"}})).toUtf8());
        static const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
                static QMutex mutex;
                const QMutexLocker lock(&mutex);
                s_log += text.toUtf8();
                usual(type, context, text);
            });
    }

    void theClientLetsOnlyReadsAndSelfReviewsThrough()
    {
        const auto connection = readConnection({m_lab.lab.plane().kubeconfigFor("door").value()});
        const auto client = ApiClient::create(*connection, Access::Audit).value();
        const QString pod = "/api/v1/namespaces/coffee/pods/absent";
        for (const Request &request : {Request{"POST", "/api/v1/namespaces"},
                                       {"PUT", pod},
                                       {"PATCH", pod, {{"dryRun", "All"}}},
                                       {"DELETE", pod},
                                       {"GET", pod + "/exec"},
                                       {"POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews"}})
            VERIFY_HAS(errorOf(await<QJsonObject>([&](const auto &done) { client->send(request, this, done); })),
                       "audit mode");
        QCOMPARE(m_lab.admin->requestsBy("door"), 0);
        QCOMPARE(await<QString>([&](const auto &done) { askIdentity(*client, this, done); }).value(), "door");
    }

    void inAuditModeNoCommandWritesOrTellsASecret()
    {
        const QByteArray said = runEveryCommand("auditor", {"GATEHOUSE_AUDIT=1"});
        QVERIFY2(!said.contains(" -> -1\n") && !said.contains("There is no flag"), said);
        QVERIFY2(said.count("audit mode") >= 6, said);
        QVERIFY(m_lab.admin->requestsBy("auditor") > 200);
        QCOMPARE(m_lab.admin->writesBy("auditor"), QStringList());
        VERIFY_HAS(allFilesWritten(), "vault.example.com");
        QCOMPARE(leakIn(allFilesWritten(), {"MARKED-ARGUMENT"}), "");
        QCOMPARE(leakIn(said + allFilesWritten(), m_secrets + m_environment), "");
    }

    void inAuditModeNoActionWritesOrShowsASecret()
    {
        TestWindow shown(
            forWindow({.cluster = {m_lab.lab.plane().kubeconfigFor("reviewer").value()}, .access = Access::Audit}));
        WindowWalk walk(shown, m_change, m_folder + "/audit");
        walk.run();
        qInfo("Used: %s\nNever enabled: %s", qUtf8Printable(walk.used.values().join(", ")),
              qUtf8Printable(walk.neverUsed.values().join(", ")));
        const QByteArray seen = walk.texts.values().join('\n').toUtf8();
        VERIFY_HAS(seen, "coffee/mugs: added");
        VERIFY_HAS(seen, "coffee/vault");
        QVERIFY(QDir(m_folder + "/audit").entryList(QDir::Files).size() >= 2);
        VERIFY_HAS(bannerText(shown.window, "audit"), "AUDIT");
        QCOMPARE(m_lab.admin->writesBy("reviewer"), QStringList());
        QCOMPARE(leakIn(seen + s_log + allFilesWritten(), m_secrets + m_environment), "");
    }

    // These two also show that the same runs do write where they may.

    void anOperatorsWindowShowsNoKeyEither()
    {
        TestWindow shown(forWindow({.cluster = {m_lab.lab.plane().kubeconfigFor("clicker").value()}}));
        // The walk may find the workload half way through a rollout, when it has no editor.
        QVERIFY(shown.select("workloads", {"rc coffee/coffee"}));
        QDialog *editor = shown.open("roll");
        QTRY_VERIFY(editor->findChild<QWidget *>("image"));
        child<QAbstractButton>(*editor, "reveal")->click();
        child<QTabWidget>(*editor)->setCurrentIndex(2);
        VERIFY_HAS(child<QPlainTextEdit>(*editor, "yaml")->toPlainText(), "MARKED-ENV-VALUE");
        delete editor;

        WindowWalk walk(shown, m_change, m_folder + "/operator");
        walk.run();
        VERIFY_HAS(m_lab.admin->writesBy("clicker").join('\n'), "patch secrets vault");
        VERIFY_HAS(m_lab.admin->writesBy("clicker").join('\n'), "replicationcontrollers coffee");
        QCOMPARE(leakIn(walk.texts.values().join('\n').toUtf8(), m_secrets), "");
        // A change that an operator saves is meant to be applied, and so keeps its workloads' environment.
        for (const QFileInfo &saved : QDir(m_folder + "/operator").entryInfoList({"*.yaml"})) {
            QCOMPARE(leakIn(readFile(saved.filePath()), m_secrets), "");
            QVERIFY(QFile::remove(saved.filePath()));
        }
        QCOMPARE(leakIn(s_log + allFilesWritten(), m_secrets + m_environment), "");
    }

    void anOperatorsCommandsTellNoSecretEither()
    {
        VERIFY_OK(m_lab.admin->apply(plantedSecret("third")));
        const QByteArray said = runEveryCommand("typist", {});
        VERIFY_HAS(m_lab.admin->writesBy("typist").join('\n'), "delete ingresses menu");
        QCOMPARE(leakIn(said + allFilesWritten(), m_secrets + m_environment), "");
    }
};

GATEHOUSE_SUITE(AuditTest)

} // namespace gatehouse::test

#include "AuditTest.moc"
