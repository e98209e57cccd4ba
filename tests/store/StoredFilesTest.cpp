#include "Appearance.h"
#include "Draft.h"
#include "FullDisk.h"
#include "History.h"
#include "KeptContent.h"
#include "Manifests.h"
#include "Object.h"
#include "Preferences.h"
#include "Program.h"
#include "Result.h"
#include "Suite.h"
#include "TokenPlane.h"
#include "WriteFile.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

#include <memory>
#include <vector>

namespace gatehouse::test {

/// Files on the workstation: a full disk, several writers, and the history's formats.
class StoredFilesTest : public QObject
{
    Q_OBJECT

    static QStringList namesIn(const QString &folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    static QStringList kubeconfig()
    {
        const QJsonObject config = kubeconfigOf({{"server", "https://127.0.0.1:1"}}, {{"token", "unused"}});
        return {"KUBECONFIG=" + scratchJson("kubeconfig.json", config)};
    }
    static History historyWith(const QString &folder, const QString &sample, const QString &id)
    {
        scratchFile(folder + '/' + id + ".json", readFile(sourcePath("tests/formats/" + sample)));
        return History(scratchPath(folder));
    }

private slots:
    // Qt buffers a small write until the end, and fails a large one at once.
    void aFileThatDoesNotFitLeavesTheOldOneAndNothingElse_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("buffered") << 200;
        QTest::newRow("unbuffered") << 2'000'000;
    }
    void aFileThatDoesNotFitLeavesTheOldOneAndNothingElse()
    {
        QFETCH(const int, size);
        const QString path = scratchFile("short/file", "old");
        Result<void> replaced;
        Result<void> created;
        {
            const FullDisk disk(100);
            replaced = writeFile(path, QByteArray(size, 'x'));
            created = writeFile(path + "2", QByteArray(size, 'x'), {.mustBeNew = true});
        }
        VERIFY_HAS(errorOf(replaced), "Cannot write " + path);
        QVERIFY(!created);
        QCOMPARE(readFile(path), "old");
        QCOMPARE(namesIn(scratchPath("short")), QStringList{"file"});
    }

    void linksPermissionsAndDevicesAreRespected()
    {
        const QString path = scratchFile("linked/file", "old");
        const QString link = scratchPath("linked/link");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const QFile::Permissions permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, link));
        VERIFY_OK(writeFile(link, "new"));
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(readFile(path), "new");
        QCOMPARE(QFile::permissions(path), permissions);

        QVERIFY(!writeFile(path, "newer", {.mustBeNew = true}));
        QCOMPARE(readFile(path), "new");
        VERIFY_HAS(errorOf(writeFile("/dev/full", "text")), "No space left");
        QVERIFY(!writeFile(scratchPath("linked"), "text"));
    }

    void commandsSayThatAFileDoesNotFit()
    {
        const QString state =
            scratchFile("state.yaml", (backend("web") + ingress({"a", "a.test", {"/ web"}})).toUtf8());
        const QString snapshot = scratchPath("monday.json");
        VERIFY_STATUS(gatehouse({"snapshot", "--from", state, "--out", snapshot}), 0);
        const QByteArray good = readFile(snapshot);
        VERIFY_STATUS(gatehouseOnFullDisk(100, {"snapshot", "--from", state, "--out", snapshot}), 2);
        QCOMPARE(readFile(snapshot), good);

        const QString saved = scratchPath("saved.yaml");
        const QString change = scratchFile("change.yaml", ingress({"b", "b.test", {"/ web"}}).toUtf8());
        VERIFY_STATUS(gatehouseOnFullDisk(100, {"preview", "--from", state, "-f", change, "--save", saved}), 2);
        QVERIFY(!QFile::exists(saved));
        VERIFY_STATUS(gatehouseOnFullDisk(100, {"render", "--from", state, "--out", scratchPath("rendered")}), 2);
    }

    void settingsAppearanceAndDraftsSurvive()
    {
        VERIFY_STATUS(gatehouse({"context", "set", "main", "--always-audit", "on"}, kubeconfig()), 0);
        // The first size is too small even for the lock.
        for (const rlim_t room : {0, 150})
            VERIFY_STATUS(gatehouseOnFullDisk(room, {"context", "set", "main", "--word", "PROD"}, kubeconfig()), 2);
        QCOMPARE(Preferences().profile("main").value(), ContextProfile{.alwaysAudit = true});

        VERIFY_OK(Appearance().setValue("theme", "dark"));
        VERIFY_OK(Draft("main").save("kind: Ingress"));
        const QString lengthy = QString("# a comment\n").repeated(40);
        Result<void> themed;
        Result<void> drafted;
        {
            const FullDisk disk(200);
            themed = Appearance().setValue("layout", lengthy);
            drafted = Draft("main").save(lengthy);
        }
        QVERIFY(!themed && !drafted);
        QCOMPARE(Appearance().value("theme"), "dark");
        QCOMPARE(Draft("main").load().value(), "kind: Ingress");
    }

    void editsOfTheSettingsAtOnceAllCount()
    {
        const QList<QStringList> edits{{"--always-audit", "on"}, {"--word", "PROD"}, {"--colour", "blue"}, {"-n", "a"}};
        const QStringList environment = kubeconfig();
        for (int round = 0; round < 5; ++round) {
            QFile::remove(Preferences::defaultPath());
            std::vector<std::unique_ptr<Program>> programs;
            programs.reserve(edits.size());
            for (const QStringList &flags : edits)
                programs.push_back(
                    std::make_unique<Program>(QStringList{"context", "set", "main"} + flags, environment));
            for (const auto &program : programs)
                VERIFY_STATUS(program->wait(), 0);
            QCOMPARE(Preferences().profile("main").value(), (ContextProfile{{"a"}, "PROD", "blue", true}));
        }
    }

    void savingSettingsKeepsWhatOthersSavedMeanwhile()
    {
        const Preferences preferences(scratchPath("shared/settings.json"));
        const StringMap opened{{"rules", "legacy"}, {"nginx-plus", "true"}};
        VERIFY_OK(preferences.saveControllerSettings("prod", opened));
        VERIFY_OK(preferences.saveControllerSettings("prod", {{"rules", "5.5"}, {"nginx-plus", "true"}}, opened));
        VERIFY_OK(preferences.saveControllerSettings("prod", {{"rules", "legacy"}, {"ingress-class", "in"}}, opened));
        QCOMPARE(preferences.controllerSettings("prod").value(),
                 StringMap({{"rules", "5.5"}, {"ingress-class", "in"}}));
    }

    void anEntryOfVersion1BelongsToItsContextAndAddress()
    {
        const History history = historyWith("first", "history-1.json", "20260131-090000-ab12");
        const QString address = "https://127.0.0.1:6443";
        QCOMPARE(history.list({"prod", address, "some-uid", "some-authority"}).entries.size(), 1);
        QCOMPARE(history.list({"staging", address, "some-uid"}).entries.size(), 0);
        QCOMPARE(history.list({"prod", "https://127.0.0.1:7443", "some-uid"}).entries.size(), 0);
        QCOMPARE(history.list().entries.size(), 1);
    }

    // The digests are those that version 1 gave.
    void aDigestOfVersion1IsNotUpsetByTheRevision()
    {
        const auto deployment = [](const QString &revision, int replicas) {
            const QJsonObject annotations{{"deployment.kubernetes.io/revision", revision}};
            return QJsonObject{{"kind", "Deployment"},
                               {"metadata", QJsonObject{{"name", "web"}, {"annotations", annotations}}},
                               {"spec", QJsonObject{{"replicas", replicas}}}};
        };
        const JournalEntry entry{.id = "20260131-090000-ab12"};
        const QString ofRevision4 = "a2c3b116849003523a25c5785a2ea3ec576be8af06c169d7a139c6cc0cb91291";
        QVERIFY(hasDigest(entry, {}, deployment("4", 2), ofRevision4));
        QVERIFY(hasDigest(entry, {}, deployment("5", 2), ofRevision4));
        QVERIFY(!hasDigest(entry, {}, deployment("5", 3), ofRevision4));
    }

    void anEntryOfVersion2OpensWhole()
    {
        const QString id = "20261229-090000-cd34";
        const History history = historyWith("second", "history-2.json", id);
        const JournalEntry entry = history.find(id).value();
        QCOMPARE(entry.operation, JournalEntry::Operation::Rollout);
        QCOMPARE(entry.steps[0].obstacle, JournalStep::Obstacle::EditedMeanwhile);
        QCOMPARE(history.list({"renamed", "https://127.0.0.1:1", entry.cluster.uid}).entries.size(), 1);
        QCOMPARE(history.list({"prod", entry.cluster.server, "another-uid"}).entries.size(), 0);
        QCOMPARE(history.list({"prod", entry.cluster.server, {}, "another-authority"}).entries.size(), 0);
        VERIFY_OK(history.save(entry));
        QCOMPARE(QJsonDocument::fromJson(readFile(scratchPath("second/" + id + ".json"))),
                 QJsonDocument::fromJson(readFile(sourcePath("tests/formats/history-2.json"))));
    }

    void onlyAnEntryThatNobodyHoldsIsInterrupted()
    {
        const History history(scratchPath("claims"));
        JournalEntry entry{.id = History::newId(), .cluster = {"prod"}};
        auto claim = history.claim(entry.id).value();
        VERIFY_OK(history.save(entry));
        QCOMPARE(history.claim(entry.id).error().code, Error::Refused);
        QVERIFY(history.interrupted({"prod"}).isEmpty());
        claim.reset();
        QCOMPARE(history.interrupted({"prod"}).size(), 1);
        QVERIFY(history.interrupted({"staging"}).isEmpty());
        entry.state = JournalEntry::State::Applied;
        VERIFY_OK(history.save(entry));
        QCOMPARE(namesIn(scratchPath("claims/running")), QStringList());
    }
};

GATEHOUSE_SUITE(StoredFilesTest)

} // namespace gatehouse::test

#include "StoredFilesTest.moc"
