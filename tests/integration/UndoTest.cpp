#include "ControlPlane.h"
#include "FullDisk.h"
#include "History.h"
#include "Kind.h"
#include "Manifests.h"
#include "ObjectDiff.h"
#include "PodTemplate.h"
#include "Program.h"
#include "Rollouts.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TestKeyring.h"
#include "Widgets.h"

#include <QAction>
#include <QByteArray>
#include <QByteArrayList>
#include <QDialog>
#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>
#include <QProcess>
#include <QPushButton>
#include <QScopeGuard>
#include <QStringList>

#include <algorithm>
#include <sys/inotify.h>
#include <unistd.h>

namespace gatehouse::test {

/// An undo is offered only where it works, and works where it is offered.
class UndoTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    TestKeyring m_keyring;
    int m_files = 0;

    QStringList environment() const { return {"KUBECONFIG=" + m_lab.lab.kubeconfig()}; }
    Ran run(const QStringList &arguments) { return gatehouse(arguments, environment()); }
    Ran runWithoutKeychain(const QStringList &arguments)
    {
        return gatehouse(arguments, environment() << TestKeyring::withoutKeychain());
    }
    QString file(const QString &yaml) { return scratchFile(QString("change-%1.yaml").arg(++m_files), yaml.toUtf8()); }
    QStringList applying(const QString &yaml) { return {"apply", "--yes", "-f", file(yaml)}; }
    QJsonObject content(Kind kind, const QString &name) { return contentOf(m_lab.admin->get(kind, name)); }
    QJsonArray changes() { return run({"history", "-o", "json"}).json().value("changes").toArray(); }
    QJsonValue latest() { return changes().at(0); }

    static QString secret(const QString &name, const QString &data, const QString &labels = "{}")
    {
        return QString("{apiVersion: v1, kind: Secret, metadata: {name: %1, labels: %3}, stringData: %2}\n---\n")
            .arg(name, data, labels);
    }
    static QString configMap(const QString &name, const QString &rest)
    {
        return QString("{apiVersion: v1, kind: ConfigMap, metadata: {name: %1}, %2}\n---\n").arg(name, rest);
    }
    static QMap<QString, QByteArray> historyFiles()
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator found(History::stateFolder(), QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            const QString path = found.next();
            files.insert(path, readFile(path));
        }
        return files;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(TestKeyring::checkPrograms());
        VERIFY_OK(m_keyring.start());
        VERIFY_OK(m_lab.start());
    }

    void destroyingSecretValuesWithNoWayBackNeedsConsent()
    {
        VERIFY_STATUS(run(applying(secret("db", "{user: ann, password: first-password}"))), 0);
        const QJsonObject before = content(Kind::Secret, "default/db");
        const QStringList deletion{"apply", "--yes", "--delete", "secret/db"};
        const QStringList removal =
            applying("{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {password: null}}");
        for (const QStringList &change : {deletion, removal}) {
            const Ran refused = runWithoutKeychain(change);
            VERIFY_STATUS(refused, 1);
            VERIFY_HAS(refused.err, "needs --allow-disruptive");
            QCOMPARE(content(Kind::Secret, "default/db"), before);

            const Ran kept = run(change);
            VERIFY_STATUS(kept, 0);
            VERIFY_HAS(kept.err, "To take it back: gatehouse undo");
            QVERIFY(content(Kind::Secret, "default/db") != before);
            VERIFY_STATUS(run({"undo", "--yes"}), 0);
            QCOMPARE(content(Kind::Secret, "default/db"), before);
        }

        const Ran renewed = runWithoutKeychain(applying(secret("db", "{user: ann, password: second-password}")));
        VERIFY_STATUS(renewed, 0);
        VERIFY_HAS(renewed.err, "cannot be undone");
        const Ran deleted = runWithoutKeychain(deletion + QStringList{"--allow-disruptive"});
        VERIFY_STATUS(deleted, 0);
        QVERIFY2(!(renewed.all() + deleted.all()).contains("gatehouse undo"), renewed.all() + deleted.all());
        QCOMPARE(latest()["undoable"], false);
    }

    void credentialsThatAChangeLeavesAloneNeedNoKeychain()
    {
        const QJsonObject web =
            withValueAt(workloadNamed("keeper", 0, Kind::Deployment), "/spec/template/spec/containers/0/args",
                        QJsonArray{"--db-password=opensesame"});
        const auto front = [](const QString &timeout) {
            return ingress(
                {"docs/keeper",
                 "keeper.test",
                 {"/ manual"},
                 {{"proxy-set-headers", "Authorization: Bearer swordfish"}, {"proxy-read-timeout", timeout}}});
        };
        const auto all = [this] {
            return QJsonArray{content(Kind::Deployment, "default/keeper").value("spec"),
                              content(Kind::Ingress, "docs/keeper"), content(Kind::Secret, "default/keeper")};
        };
        VERIFY_STATUS(run(applying(document(web) + front("5s") + secret("keeper", "{one: letmein99}"))), 0);
        const QJsonArray before = all();

        const Ran applied = runWithoutKeychain(applying(document(withImage(web, "web:2")) + front("9s")
                                                        + secret("keeper", "{one: letmein99}", "{team: blue}")));
        VERIFY_STATUS(applied, 0);
        QVERIFY2(!applied.err.contains("cannot be undone"), applied.all());
        const QByteArray kept = historyFiles().values().join();
        for (const QByteArray &value :
             QByteArrayList{"hunter2", "opensesame", "swordfish", "letmein99", QByteArray("letmein99").toBase64()})
            QVERIFY2(!kept.contains(value), value);
        VERIFY_STATUS(runWithoutKeychain({"undo", "--yes"}), 0);
        QCOMPARE(all(), before);
    }

    void whatKubernetesAddsByItselfDoesNotBlockAnUndo()
    {
        const auto revision = [this] {
            return m_lab.admin->get(Kind::Deployment, "default/revised")
                .value("metadata")["annotations"]["deployment.kubernetes.io/revision"];
        };
        const QJsonObject web = workloadNamed("revised", 1, Kind::Deployment);
        VERIFY_STATUS(run(applying(document(web))), 0);
        QTRY_COMPARE_WITH_TIMEOUT(revision(), "1", 30000);
        VERIFY_STATUS(run(applying(document(withImage(web, "web:2")))), 0);
        QTRY_COMPARE_WITH_TIMEOUT(revision(), "2", 30000);
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(revision(), "3", 30000);
        QCOMPARE(valueAt(content(Kind::Deployment, "default/revised"), "/spec/template/spec/containers/0/image"),
                 "web:1");
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        QVERIFY(content(Kind::Deployment, "default/revised").isEmpty());

        const QString service = "{apiVersion: v1, kind: Service, metadata: {name: outer}, spec: {ports: [{port: %1}]}}";
        const QByteArray finalizers = R"(["service.kubernetes.io/load-balancer-cleanup"])";
        VERIFY_STATUS(run(applying(service.arg(80))), 0);
        VERIFY_STATUS(run(applying(service.arg(81))), 0);
        VERIFY_OK(
            m_lab.admin->patch(Kind::Service, "default/outer", R"({"metadata": {"finalizers": )" + finalizers + "}}"));
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        const QJsonObject restored = content(Kind::Service, "default/outer");
        QCOMPARE(restored["spec"]["ports"][0]["port"], 80);
        QCOMPARE(restored["metadata"]["finalizers"], QJsonDocument::fromJson(finalizers).array());
    }

    void whatCannotBeUndoneIsAnnouncedAndNotOffered()
    {
        VERIFY_STATUS(run(applying(configMap("sealed", "data: {a: one}"))), 0);
        const QString sealing = configMap("sealed", "data: {a: two}, immutable: true");
        VERIFY_HAS(run({"preview", "-f", file(sealing)}).out, "cannot be undone");
        const Ran sealed = run(applying(sealing));
        VERIFY_STATUS(sealed, 0);
        VERIFY_HAS(sealed.err.section("Stage 1", 0, 0), "cannot be undone");
        QVERIFY2(!sealed.all().contains("gatehouse undo"), sealed.all());
        QCOMPARE(latest()["objects"][0]["undoable"], false);
        VERIFY_HAS(run({"undo", "--yes"}).err, "made it immutable");

        const Ran space = run(applying(namespaceNamed("lasting")));
        VERIFY_STATUS(space, 0);
        QVERIFY2(!space.all().contains("gatehouse undo"), space.all());
        QCOMPARE(latest()["undoable"], false);

        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("changes", {"update ConfigMap default/sealed"}));
        QTRY_VERIFY(shown.why().contains("made it immutable"));
        QVERIFY(!child<QAction>(shown.window, "undoChange")->isEnabled());
    }

    void anUndoThatTheUserMayNotWriteIsNotOffered()
    {
        VERIFY_OK(m_lab.admin->apply(secret("doomed", "{a: b}") + R"(apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: sweeper}
rules: [{apiGroups: ['*'], resources: ['*'], verbs: [get, list, watch, delete]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: sweeper}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: sweeper}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: sweeper}]
)"));
        const QStringList deletion{"apply", "--yes", "--delete", "secret/doomed", "--as", "sweeper"};
        const Ran refused = run(deletion);
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "cannot be undone with your permissions");
        const Ran deleted = run(deletion + QStringList{"--allow-disruptive"});
        VERIFY_STATUS(deleted, 0);
        QVERIFY2(!deleted.all().contains("gatehouse undo"), deleted.all());
    }

    void aChangeUnderALaterOneIsOfferedOnceThatIsUndone()
    {
        VERIFY_STATUS(run(applying(configMap("layered", "data: {a: one}"))), 0);
        VERIFY_STATUS(run(applying(configMap("layered", "data: {a: two}"))), 0);
        QCOMPARE(changes().at(1)["undoable"], false);
        VERIFY_STATUS(run({"undo", "--yes"}), 0);
        QCOMPARE(changes().at(2)["undoable"], true);
    }

    void aPreviewNeitherWritesNorReadsTheHistory()
    {
        VERIFY_STATUS(run(applying(configMap("back", "data: {a: one}"))), 0);
        VERIFY_OK(m_lab.admin->remove(Kind::ConfigMap, "default/back"));
        const auto before = historyFiles();

        const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        const auto closing = qScopeGuard([watch] { close(watch); });
        QVERIFY(inotify_add_watch(watch, qPrintable(History::stateFolder() + "/history"), IN_OPEN | IN_CREATE) >= 0);
        const auto entriesOpened = [watch] {
            QByteArray events(1 << 16, '\0');
            events.resize(std::max<qsizetype>(read(watch, events.data(), events.size()), 0));
            return events.count(".json");
        };
        VERIFY_STATUS(run({"preview", "-f", file(configMap("other", "data: {}"))}), 0);
        QCOMPARE(entriesOpened(), 0);
        VERIFY_STATUS(run({"history"}), 0);
        QVERIFY(entriesOpened() > 0);

        // The undo finds nothing to write. Only consent puts that into the history.
        VERIFY_STATUS(run({"undo"}), 1);
        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("changes", {"create ConfigMap default/back"}));
        QDialog *dialog = shown.open("undoChange");
        QVERIFY(dialog);
        QTRY_VERIFY_WITH_TIMEOUT(child<QPushButton>(*dialog, "commit")->isEnabled(), 30000);
        QCOMPARE(historyFiles(), before);
        QVERIFY(press(*dialog, "commit"));
        QTRY_COMPARE(latest()["state"], "undone");
    }

    void nothingIsWrittenToTheClusterUnlessItsEntryFits()
    {
        VERIFY_OK(m_lab.admin->apply(configMap("precious", "data: {a: one}")));
        const auto before = historyFiles();
        for (const rlim_t room : {0, 400}) {
            const Ran ran =
                gatehouseOnFullDisk(room, {"apply", "--yes", "--delete", "configmap/precious"}, environment());
            VERIFY_STATUS(ran, 1);
            VERIFY_HAS(ran.err, "Nothing was written. Cannot write");
        }
        QVERIFY(!content(Kind::ConfigMap, "default/precious").isEmpty());
        QCOMPARE(historyFiles(), before);
    }

    void aResumeThatDoesNotFitLeavesTheWayBackInTheKeychain()
    {
        const QJsonObject plain = workloadNamed("rotated", 1);
        Subject web(*m_lab.admin, plain);
        QVERIFY(web.settle());
        const QJsonObject wanted = withValueAt(plain, "/spec/template/spec/containers/0/env/0/value", "another");
        Program driver({"rollout", "start", web.operand(), "-f", file(document(wanted)), "--settle", "3s", "--yes"},
                       environment());
        QVERIFY2(driver.says("is settling"), driver.sofar().all());
        driver.signal(SIGINT);
        VERIFY_STATUS(driver.wait(), 1);

        const QStringList resume{"rollout", "resume", web.operand(), "--yes"};
        VERIFY_STATUS(gatehouseOnFullDisk(0, resume, environment()), 1);
        VERIFY_STATUS(run(resume), 0);
        VERIFY_STATUS(run({"undo", "--yes", "--settle", "0"}), 0);
        QCOMPARE(web.stored().value("spec"), web.original.value("spec"));
    }

    // It is last, because nothing here can unlock the keyring again.
    void aLockedKeyringCountsAsNone()
    {
        VERIFY_OK(m_lab.admin->apply(secret("locked", "{a: b}")));
        QCOMPARE(QProcess::execute("dbus-send", {"--session", "--print-reply=literal", "--dest=org.freedesktop.secrets",
                                                 "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.Lock",
                                                 "array:objpath:/org/freedesktop/secrets/collection/login"}),
                 0);
        const QStringList deletion{"apply", "--yes", "--delete", "secret/locked"};
        const Ran refused = run(deletion);
        VERIFY_STATUS(refused, 1);
        VERIFY_HAS(refused.err, "needs --allow-disruptive");
        const Ran deleted = run(deletion + QStringList{"--allow-disruptive"});
        VERIFY_STATUS(deleted, 0);
        VERIFY_HAS(deleted.err, "cannot be undone");
    }
};

GATEHOUSE_SUITE(UndoTest)

} // namespace gatehouse::test

#include "UndoTest.moc"
