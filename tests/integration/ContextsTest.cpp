#include "ApiClient.h"
#include "ControlPlane.h"
#include "MainWindow.h"
#include "Manifests.h"
#include "Pki.h"
#include "Preferences.h"
#include "Program.h"
#include "Session.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TestKeyring.h"
#include "TokenPlane.h"
#include "Widgets.h"

#include <QAction>
#include <QApplication>
#include <QByteArray>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QDirIterator>
#include <QEvent>
#include <QFile>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMap>
#include <QPushButton>
#include <QStringList>
#include <QTreeWidget>
#include <QWidget>

#include <algorithm>

namespace gatehouse::test {

class ContextsTest : public QObject
{
    Q_OBJECT

    TokenPlane m_plane;
    TestKeyring m_keyring;
    QString m_authority;

    static QList<ClusterPane *> panesOn(const TestWindow &shown, const QString &context)
    {
        QList<ClusterPane *> panes = shown.top.findChildren<ClusterPane *>();
        panes.removeIf([&](const ClusterPane *pane) { return pane->session().sourceName() != context; });
        return panes;
    }

    static QByteArray everythingStored()
    {
        QByteArray all;
        for (const QString folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
            for (QDirIterator files(scratchPath(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
                all += readFile(files.next());
        }
        return all;
    }
    QDialog *enterConnection(TestWindow &shown, const QString &name)
    {
        QDialog *dialog = shown.open("addConnection");
        const QMap<QString, QString> fields{
            {"name", name}, {"server", m_plane.server.toString()}, {"authority", m_authority}, {"token", "bob-token"}};
        for (const auto &[field, text] : fields.asKeyValueRange())
            child<QLineEdit>(*dialog, field)->setText(text);
        press(*dialog, "add");
        return dialog;
    }
    void writeContexts(const QString &current)
    {
        QStringList paths;
        for (const QString name : {"prod", "staging", "<b>odd&</b>"}) {
            QJsonObject config =
                kubeconfigOf(m_plane.cluster(), {{"token", name == "prod" ? "alice-token" : "bob-token"}}, name);
            config["current-context"] = current;
            paths.append(scratchJson("context-" + QString::number(paths.size()), config));
        }
        qputenv("KUBECONFIG", paths.join(':').toUtf8());
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}).and_then(TestKeyring::checkPrograms));
        VERIFY_OK(m_plane.start());
        m_authority = scratchFile("ca.crt", m_plane.plane.authority().certificate);
    }
    void init()
    {
        writeContexts("prod");
        QFile::remove(Preferences::defaultPath());
    }
    void cleanup()
    {
        QApplication::closeAllWindows();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void eachContextGetsOnePaneAndKeepsIt()
    {
        TestWindow shown({.access = Access::Audit});
        for (int round = 0; round < 2; ++round) {
            QDialog *switcher = shown.open("openContext");
            QCOMPARE(child<QTreeWidget>(*switcher)->topLevelItemCount(), 3);
            QTest::keyClicks(child<QLineEdit>(*switcher, "search"), "STAG 127");
            QCOMPARE(child<QTreeWidget>(*switcher)->topLevelItemCount(), 1);
            QTest::keyClick(child<QLineEdit>(*switcher, "search"), Qt::Key_Return);
            QCOMPARE(panesOn(shown, "staging").size(), 1);
        }
        ClusterPane *staging = panesOn(shown, "staging").first();
        QTRY_COMPARE(staging->session().origin().identity, "bob");
        VERIFY_HAS(bannerText(*staging, "audit"), "AUDIT");

        writeContexts("staging");
        shown.session.start();
        QTRY_COMPARE(bannerText(shown.window, "freshness"), "live");
        QCOMPARE(panesOn(shown, "prod"), QList{&shown.window});
        QCOMPARE(shown.session.connection().user, "prod");
        child<QAction>(*staging, "closeCluster")->trigger();
        QTRY_VERIFY(panesOn(shown, "staging").isEmpty());
    }

    void aDialogStaysWithItsClusterAndEndsWithIt()
    {
        TestWindow shown({});
        QTRY_VERIFY(shown.session.checkWritable());
        const QPointer<QDialog> change = shown.open("change");
        QDialog *switcher = shown.open("openContext");
        child<QLineEdit>(*switcher, "search")->setText("staging");
        QTest::keyClick(child<QWidget>(*switcher, "asAudit"), Qt::Key_Space);
        QVERIFY(press(*switcher, "open"));
        ClusterPane *staging = panesOn(shown, "staging").first();
        QVERIFY(staging->isVisible() && !shown.window.isVisible());
        QCOMPARE(staging->session().options().access, Access::Audit);
        QVERIFY(shown.session.checkWritable());
        QCOMPARE(change->windowTitle(), "Change — prod");

        QListWidget *clusters = staging->clusterList();
        QCOMPARE(clusters->count(), 2);
        QTest::keyClick(clusters, Qt::Key_Up);
        QTRY_COMPARE(shown.top.windowTitle(), "prod — Gatehouse");
        child<QAction>(shown.window, "closeCluster")->trigger();
        QTRY_VERIFY(!change);
        QCOMPARE(shown.top.windowTitle(), "staging — Gatehouse");
        QCOMPARE(clusters->count(), 1);
    }

    void pinnedContextsOpenWithTheirHealth()
    {
        VERIFY_OK(m_plane.admin->apply(ingress({"shop/broken", "broken.test", {"/ absent"}})));
        const auto tidy = qScopeGuard([this] { VERIFY_OK(m_plane.admin->remove(Kind::Ingress, "shop/broken")); });
        {
            TestWindow shown({.cluster = {.context = "staging"}});
            VERIFY_OK(load(shown.session));
            child<QAction>(shown.window, "pin")->trigger();
        }
        TestWindow shown({});
        shown.top.addPinnedContexts();
        QTRY_COMPARE(shown.top.windowTitle(), "prod — Gatehouse");
        const QListWidgetItem *pinned = shown.window.clusterList()->item(1);
        QCOMPARE(pinned->text(), "staging");
        QTRY_VERIFY(pinned->data(Qt::AccessibleDescriptionRole).toString().contains(" problem"));
    }

    void twoClustersAreCompared()
    {
        TokenPlane other;
        VERIFY_OK(other.start());
        VERIFY_OK(other.admin->apply(ingress({"shop/front", "shop.staging.test", {"/ web"}})
                                     + ingress({"shop/extra", "extra.staging.test", {"/ web"}})));
        VERIFY_OK(m_plane.admin->apply(ingress({"shop/front", "shop.example.com", {"/ web"}})));
        const QString file =
            scratchJson("context-other", kubeconfigOf(other.cluster(), {{"token", "bob-token"}}, "other"));
        qputenv("KUBECONFIG", qgetenv("KUBECONFIG") + ':' + file.toUtf8());
        const Ran ran =
            gatehouse({"diff", "context:other", "context:prod", "--map-domain", "staging.test=example.com"});
        VERIFY_HAS(ran.out, "extra.example.com/ of Ingress shop/extra is removed");
        QVERIFY2(!ran.out.contains("shop/front"), ran.all());

        TestWindow shown({});
        shown.top.addSource({.cluster = {.context = "other"}});
        QDialog *dialog = shown.open("compare");
        QCOMPARE(child<QLineEdit>(*dialog, "old")->text(), "context:other");
        QTest::keyClicks(child<QLineEdit>(*dialog, "domains"), "staging.test=example.com");
        QTest::keyClick(child<QLineEdit>(*dialog, "domains"), Qt::Key_Return);
        const auto *effect = child<QTextBrowser>(*dialog, "effect");
        QTRY_VERIFY(effect->toPlainText().contains("shop/extra: removed"));
        QVERIFY(!effect->toPlainText().contains("shop/front"));
    }

    void theWelcomePageOpensAContextAndStartsTheLab()
    {
        MainWindow window{SessionOptions()};
        window.show();
        auto *contexts = child<QTreeWidget>(window, "contexts");
        QCOMPARE(contexts->topLevelItemCount(), 3);
        QTest::keyClick(contexts, Qt::Key_Return);
        QCOMPARE(window.sessions().size(), 1);
        child<QAction>(window, "closeCluster")->trigger();
        contexts->setCurrentItem(contexts->topLevelItem(1));
        const QString second = contexts->currentItem()->text(0);
        QVERIFY(press(window, "welcomeOpen"));
        QCOMPARE(window.sessions().size(), 1);
        QCOMPARE(window.sessions().first()->options().cluster.context, second);
        window.findChildren<QAction *>("closeCluster").last()->trigger();
        QVERIFY(press(window, "startLab"));
        QTRY_COMPARE_WITH_TIMEOUT(window.windowTitle(), "gatehouse-lab — Gatehouse", 180000);
        QTRY_COMPARE(window.sessions().first()->freshness().level, Freshness::Level::Live);
    }

    void aProfileIsRememberedAndStandsInEveryConfirmation()
    {
        VERIFY_OK(
            m_plane.admin->apply(namespaceNamed("docs") + ingress({"docs/manual", "docs.example.com", {"/ web"}})));
        {
            TestWindow shown(forWindow({}));
            QVERIFY(shown.select("routes", {"shop.example.com"}));
            QDialog *dialog = shown.open("profile");
            child<QLineEdit>(*dialog, "word")->setText("PRODUCTION");
            child<QLineEdit>(*dialog, "namespaces")->setText("Docs");
            dialog->accept();
            VERIFY_HAS(bannerText(*dialog, "message"), "not the name of a namespace");
            child<QLineEdit>(*dialog, "namespaces")->setText("docs");
            dialog->accept();
            QTRY_VERIFY(!findRow(shown.page("routes"), {"shop.example.com"}).isValid());
        }
        TestWindow shown(forWindow({}));
        QVERIFY(shown.select("routes", {"docs.example.com"}));
        QVERIFY(!findRow(shown.page("routes"), {"shop.example.com"}).isValid());
        QCOMPARE(child<QLabel>(shown.window, "word")->text(), "PRODUCTION");
        const QString where = "context prod [PRODUCTION] (" + m_plane.server.toString() + ") as prod";
        const QList<QLabel *> strip = child<QWidget>(*shown.open("change"), "contextStrip")->findChildren<QLabel *>();
        QCOMPARE(strip.first()->text(), "PRODUCTION");
        VERIFY_HAS(strip.last()->text(), QString(where).remove(" [PRODUCTION]") + " (alice)");
        // A script's answer does not depend on what somebody last looked at.
        const Ran ran = gatehouse({"report"});
        VERIFY_HAS(ran.out, where);
        VERIFY_HAS(ran.out, "shop.example.com");
    }

    void aWindowSavesOnlyWhatWasChangedInIt()
    {
        const SessionOptions options{.preferences = Preferences(scratchPath("two-writers/settings.json"))};
        Session session(options);
        VERIFY_OK(load(session));
        VERIFY_OK(options.preferences.editProfile("prod", [](ContextProfile &profile) { profile.alwaysAudit = true; }));
        VERIFY_OK(session.saveProfile({.word = "LIVE"}));
        QCOMPARE(options.preferences.profile("prod").value(), (ContextProfile{.word = "LIVE", .alwaysAudit = true}));
    }

    void alwaysAuditShutsTheDoorAtOnceAndNoWindowOpensIt()
    {
        TestWindow shown({});
        QTRY_VERIFY(shown.session.checkWritable());
        QDialog *dialog = shown.open("profile");
        child<QCheckBox>(*dialog, "alwaysAudit")->setChecked(true);
        dialog->accept();
        VERIFY_HAS(bannerText(shown.window, "audit"), "AUDIT");
        const auto refused = await<QJsonObject>([&](const auto &done) {
            shown.session.requests()->client().send({"DELETE", "/api/v1/namespaces/shop/services/web"}, this, done);
        });
        VERIFY_HAS(errorOf(refused), "audit mode");
        QVERIFY(!child<QCheckBox>(*shown.open("profile"), "alwaysAudit")->isEnabled());
        QVERIFY(!shown.session.saveProfile({}));

        const QStringList apply{"apply", "--yes", "-f",
                                scratchFile("new.yaml", ingress({"shop/new", "new.example.com", {"/ web"}}).toUtf8())};
        VERIFY_HAS(gatehouse(apply).err, "audit mode");
        VERIFY_STATUS(gatehouse({"context", "set", "prod", "--always-audit", "off"}, {"GATEHOUSE_AUDIT=1"}), 1);
        QCOMPARE(m_plane.admin->writesBy("alice"), QStringList());
        VERIFY_STATUS(gatehouse({"context", "set", "prod", "--always-audit", "off"}), 0);
        shown.session.start();
        QVERIFY(!shown.session.checkWritable());
        VERIFY_HAS(gatehouse(apply).err, "Applied");
    }

    void storedProfilesAndConnectionsOpen()
    {
        const Preferences stored(sourcePath("tests/formats/settings-1-contexts.json"));
        QCOMPARE(stored.profile("prod").value(), (ContextProfile{{"cafe", "tea"}, "PRODUCTION", "amber", true}));
        QCOMPARE(stored.connections()->first().server, "https://edge.example.com:6443");
    }

    void withNoKeychainAConnectionLivesInMemoryOnly()
    {
        TestWindow shown({});
        QDialog *dialog = enterConnection(shown, "fleeting");
        QTRY_VERIFY(bannerText(*dialog, "message").contains("There is no keychain"));
        QVERIFY(panesOn(shown, "fleeting").isEmpty());
        QVERIFY(press(*dialog, "add"));
        QTRY_COMPARE(bannerText(*panesOn(shown, "fleeting").first(), "freshness"), "live");

        const Ran ran = gatehouse({"context", "add", "other", "--server", m_plane.server.toString(), "--token-file",
                                   scratchFile("token", "bob-token")});
        VERIFY_STATUS(ran, 2);
        VERIFY_HAS(ran.err, "Nothing was stored");
        QVERIFY(!QFile::exists(Preferences::defaultPath()));
        QVERIFY(!everythingStored().contains("bob-token"));
    }

    void aTokenGoesToTheKeychainAndCanBeForgotten()
    {
        VERIFY_OK(m_keyring.start());
        TestWindow shown({});
        QDialog *taken = enterConnection(shown, "prod");
        VERIFY_HAS(bannerText(*taken, "message"), "already");
        taken->reject();
        enterConnection(shown, "edge");
        QTRY_COMPARE(panesOn(shown, "edge").size(), 1);
        VERIFY_HAS(m_keyring.dump(), "connection/edge");
        VERIFY_HAS(everythingStored(), m_plane.server.toString());
        QVERIFY(!everythingStored().contains("bob-token"));
        VERIFY_HAS(gatehouse({"report", "--context", "edge"}, {"KUBECONFIG=" + scratchPath("none")}).out,
                   "shop.example.com");
        VERIFY_HAS(gatehouse({"report", "--context", "edge"}, {TestKeyring::withoutKeychain()}).err,
                   "There is no keychain");

        QDialog *switcher = shown.open("openContext");
        QVERIFY(!child<QPushButton>(*switcher, "forget")->isEnabled());
        child<QLineEdit>(*switcher, "search")->setText("edge");
        QVERIFY(press(*switcher, "forget") && press(*switcher, "forget"));
        QTRY_VERIFY(bannerText(*switcher, "message").startsWith("Forgot"));
        QCOMPARE(m_keyring.dump(), "");
        VERIFY_HAS(gatehouse({"report", "--context", "edge"}).err, "has no context \"edge\"");
    }

    void aKeyGoesToTheKeychainAndOnlyToItsOwnServer()
    {
        const Identity user = Identity::issue({"carol", "system:masters"}, &m_plane.plane.authority());
        const QString both = scratchFile("both.pem", user.certificate + user.key.pem());
        VERIFY_STATUS(
            gatehouse({"context", "add", "keyed", "--server", m_plane.server.toString(), "--certificate-authority",
                       m_authority, "--client-certificate", both, "--client-key", both}),
            0);
        QFile::remove(both);
        VERIFY_HAS(gatehouse({"report", "--context", "keyed"}).out, "shop.example.com");
        VERIFY_HAS(gatehouse({"context", "list"}).out, "saved client key");
        QVERIFY(!everythingStored().contains(user.key.pem().split('\n')[1]));

        const auto elsewhere = m_plane.newProxy();
        VERIFY_OK(Preferences().addConnection(
            {"keyed", elsewhere->address(), m_plane.plane.authority().certificate, user.certificate}));
        VERIFY_HAS(gatehouse({"report", "--context", "keyed"}).err, "saved for another server");
        QVERIFY(elsewhere->seen.isEmpty());
        VERIFY_STATUS(gatehouse({"context", "forget", "keyed"}), 0);
        QCOMPARE(m_keyring.dump(), "");
    }
};

GATEHOUSE_SUITE(ContextsTest)

} // namespace gatehouse::test

#include "ContextsTest.moc"
