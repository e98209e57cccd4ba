#include "ApiClient.h"
#include "Appearance.h"
#include "ControlPlane.h"
#include "Controllers.h"
#include "Manifests.h"
#include "NginxCheck.h"
#include "Pages.h"
#include "Problems.h"
#include "Program.h"
#include "ServedLab.h"
#include "Session.h"
#include "Status.h"
#include "Suite.h"
#include "TenantCluster.h"
#include "TestCluster.h"
#include "Theme.h"
#include "TokenPlane.h"
#include "Translations.h"
#include "TreePage.h"
#include "Widgets.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QModelIndex>
#include <QPushButton>
#include <QRect>
#include <QRegularExpression>
#include <QStringList>
#include <QTabWidget>
#include <QTcpServer>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeView>
#include <QWidget>

#include <algorithm>
#include <functional>
#include <memory>

namespace gatehouse::test {

/// Opens every page and dialog in each language, and checks that it fits on a small screen with no label or button
/// cut off, and that Tab reaches every button. With GATEHOUSE_SCREENSHOTS set to a folder, it does so in both themes
/// and saves pictures there.
class ScreenshotTest : public QObject
{
    Q_OBJECT

    ServedLab m_lab;
    std::unique_ptr<TenantCluster> m_tenant;
    const QString m_folder = qEnvironmentVariable("GATEHOUSE_SCREENSHOTS");
    QStringList m_faults;

    static QStringList textsCutOffIn(const QWidget &window)
    {
        QStringList texts;
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            const auto *label = qobject_cast<const QLabel *>(widget);
            const bool hasText = (label && !label->wordWrap()) || qobject_cast<const QAbstractButton *>(widget);
            if (hasText && widget->isVisible() && widget->width() < widget->sizeHint().width() - 8)
                texts.append(widget->property("text").toString());
        }
        texts.removeAll(QString());
        return texts;
    }

    void look(QWidget &window, const QString &name)
    {
        eventually([&] {
            return name.startsWith("busy") || std::ranges::none_of(QApplication::allWidgets(), [](const QWidget *each) {
                       return each->isVisible() && each->accessibleName() == wordFor(Status::Pending);
                   });
        });
        QTest::qWait(m_folder.isEmpty() ? 20 : 200);
        if (window.width() > 1280 || window.height() > 720)
            m_faults.append(name + " is larger than 1280 by 720");
        // A layout follows a new text only after several rounds of events.
        if (!eventually([&] { return textsCutOffIn(window).isEmpty(); }))
            m_faults.append(name + " cuts off " + textsCutOffIn(window).join(", "));
        static const QRegularExpression strayMnemonic(R"(\([A-Z]\))");
        for (const QToolButton *button : window.findChildren<QToolButton *>()) {
            if (button->text().contains(strayMnemonic))
                m_faults.append(name + " has a mnemonic that does nothing in " + button->text());
        }
        if (!m_folder.isEmpty())
            savePictures(*window.window(), m_folder + '/' + QTest::currentDataTag() + '-' + name);
    }

    static void savePictures(QWidget &window, const QString &stem)
    {
        const QSize usual = window.size();
        const QList<QSize> sizes =
            qobject_cast<MainWindow *>(&window) ? QList<QSize>{{1920, 1080}, usual} : QList{usual};
        for (const QString theme : {"dark", "light"}) {
            applyTheme(theme);
            for (const QSize size : sizes) {
                window.resize(size);
                QTest::qWait(60);
                window.grab().save(QString("%1-%2-%3.png").arg(stem, theme, QString::number(size.width())));
            }
        }
    }

    /// Forty namespaces with long names, and a fault in every third.
    static QString manyTeams()
    {
        QString yaml;
        for (int number = 0; number < 40; ++number) {
            const QString team = QString("customer-experience-platform-team-%1").arg(number);
            const QString service = number % 3 == 0 ? "recommendation-engine-gatway" : "recommendation-engine-gateway";
            yaml += namespaceNamed(team) + backend(team + "/recommendation-engine-gateway")
                    + ingress({team + "/recommendations-public-api",
                               QString("recommendations-%1.eu-central.platform.example.com").arg(number),
                               {"/api/v2/recommendations " + service}});
        }
        return yaml;
    }

    void tabThrough(QDialog &dialog, const QString &name)
    {
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QSet<const QWidget *> reached;
        for (int press = 0; press < 80 && dialog.focusWidget(); ++press) {
            reached.insert(dialog.focusWidget());
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
        }
        for (const QPushButton *button : dialog.findChildren<QPushButton *>()) {
            if (button->isVisible() && button->isEnabled() && !reached.contains(button))
                m_faults.append(name + ": Tab never reaches " + button->text());
        }
    }

    void lookAtDialog(TestWindow &shown, const QString &action, const std::function<void(QDialog &)> &use = {})
    {
        QDialog *dialog = shown.open(action);
        QVERIFY2(dialog && dialog->isVisible(), qPrintable(action));
        if (use)
            use(*dialog);
        look(*dialog, "dialog-" + action);
        tabThrough(*dialog, action);
        delete dialog;
    }

    void lookAtRepairs(TestWindow &shown)
    {
        lookAtDialog(shown, "compare", [](QDialog &dialog) {
            child<QLineEdit>(dialog, "old")->setText(scratchPath("before.json"));
            QVERIFY(press(dialog, "go"));
            QTRY_VERIFY(child<QTextBrowser>(dialog, "effect")->toPlainText().contains("archive.example.com"));
        });
        QVERIFY(shown.select("overview", {titleOf(Code::TargetPortUnknown)}));
        lookAtDialog(shown, "fix");
        QTreeView &changes = shown.page("changes");
        click(changes, changes.model()->index(0, 0));
        lookAtDialog(shown, "finishChange");
    }

    void lookAtWorkloadDialogs(TestWindow &shown)
    {
        QVERIFY(shown.select("workloads", {"rc coffee/coffee"}));
        lookAtDialog(shown, "roll", [this](QDialog &dialog) {
            QTRY_VERIFY(dialog.findChild<QLineEdit *>("image"));
            child<QLineEdit>(dialog, "image")->setText("coffee:2");
            QVERIFY(press(dialog, "preview"));
            for (const int tab : {1, 2}) {
                child<QTabWidget>(dialog)->setCurrentIndex(tab);
                look(dialog, "dialog-roll-" + QString::number(tab));
            }
            child<QTabWidget>(dialog)->setCurrentIndex(0);
        });
        lookAtDialog(shown, "restart");
        QDialog *question = shown.open("delete");
        look(*question, "dialog-deleteController");
        delete question;
    }

    void lookAtPairing(TestWindow &shown)
    {
        QVERIFY(shown.select("vclusters", {"dev"}));
        auto *contexts = child<QComboBox>(shown.window, "pairing");
        QTest::keyClick(contexts, Qt::Key_Down);
        QVERIFY(shown.select("vclusters", {"90s", "30s"}));
        look(shown.window, "vclusters-paired");
        QTest::keyClick(contexts, Qt::Key_Up);
    }

    void lookAtOtherWindows()
    {
        SessionOptions options = m_lab.options();
        options.access = Access::Audit;
        TestWindow reviewer(options);
        VERIFY_OK(load(reviewer.session));
        QVERIFY(reviewer.select("routes", {"chat.apps.example.com"}));
        // The winner of a contested host goes by its virtual name, wherever a language puts that in the cell.
        QCOMPARE(textOf(reviewer.page("routes")).count("team-a/web-x-shop-x-dev"),
                 textOf(reviewer.page("routes")).count("(team-a/web-x-shop-x-dev"));
        look(reviewer.window, "audit");
        TestWindow failed({.files = {{"absent.yaml"}}});
        QTRY_VERIFY(!bannerText(failed.window, "trouble").isEmpty());
        look(failed.window, "failed");
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        VERIFY_OK(m_lab.startServing());
        m_tenant = std::make_unique<TenantCluster>(m_lab.lab.kubeconfig());
        VERIFY_OK(bringUp(*m_tenant));
        VERIFY_OK(m_lab.admin->apply(manyTeams()));
        m_lab.controller->startTrickle();
        VERIFY_STATUS(m_lab.gatehouse({"snapshot", "--out", scratchPath("before.json")}), 0);
        const QString change = minion({"coffee/beans", "cafe.example.com", {"/beans coffee"}})
                               + ingress({"docs/archive", "archive.example.com", {"/ manual"}});
        VERIFY_STATUS(m_lab.gatehouse(
                          {"apply", "--yes", "--pause-after-first", "-f", scratchFile("paused.yaml", change.toUtf8())}),
                      0);
    }

    void everythingFits_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"en", "de", "zh_CN"})
            QTest::newRow(language) << language;
    }

    void everythingFits()
    {
        QFETCH(const QString, language);

        installLanguage(language);

        m_faults.clear();
        TestWindow shown(m_lab.options());
        VERIFY_OK(load(shown.session));
        VERIFY_OK(shown.session.saveProfile({.word = "PRODUCTION"}));
        child<QAction>(shown.window, "followTraffic")->trigger();
        VERIFY_OK(
            m_lab.admin->apply(ingress({"docs/" + language.left(2), language.left(2) + ".example.com", {"/ absent"}})));
        // Pages that are out of sight bring their counts up to date once a second.
        QTest::qWait(m_folder.isEmpty() ? 0 : 1200);
        for (const PageSpec &spec : pageSpecs()) {
            QTreeView &tree = shown.page(spec.id);
            QTRY_VERIFY2(tree.model()->rowCount() > 0, qPrintable(spec.id));
            click(tree, spec.id == "routes" ? findRow(tree, {"/tea"}) : tree.model()->index(0, 0));
            look(shown.window, spec.id);
        }
        QVERIFY(shown.select("routes", {"/tea"}));
        for (const int tab : {1, 2, 0}) {
            child<QTabWidget>(shown.window, "details")->setCurrentIndex(tab);
            child<QLineEdit>(shown.window, "filter")->setText(tab == 0 ? "http://cafe.example.com/tea" : "");
            look(shown.window, "tab-" + QString::number(tab));
        }
        child<QLineEdit>(shown.window, "filter")->clear();
        QVERIFY(shown.select("routes", {"shop.example.com", "shop/front"}));
        for (const char *action :
             {"merge",   "delete",  "undoLast", "change", "settings",    "openContext",   "addConnection",
              "profile", "palette", "sheet",    "about",  "edit",        "export",        "upgrade",
              "expose",  "addPath", "movePath", "canary", "certificate", "commonSettings"})
            lookAtDialog(shown, action);
        QVERIFY(shown.select("routes", {"/coffee"}));
        lookAtDialog(shown, "movePath", [](QDialog &dialog) {
            child<QComboBox>(dialog, "service")->setEditText("promo/offers");
            QVERIFY(press(dialog, "preview"));
        });
        QVERIFY(shown.select("routes", {"market.example.com"}));
        lookAtDialog(shown, "canary", [](QDialog &dialog) {
            child<QLineEdit>(dialog, "weight2")->setText("25");
            QVERIFY(press(dialog, "preview"));
        });
        lookAtRepairs(shown);
        lookAtWorkloadDialogs(shown);
        lookAtPairing(shown);
        lookAtOtherWindows();
        QVERIFY2(m_faults.isEmpty(), qUtf8Printable(m_faults.join('\n')));
    }

    void everyStateFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
    }

    void everyStateFits()
    {
        installLanguage("en");
        m_faults.clear();
        for (const QString &kubeconfig : {scratchFile("no-contexts", ""), m_lab.lab.kubeconfig()}) {
            MainWindow window({.cluster = {kubeconfig}});
            window.show();
            look(window, kubeconfig == m_lab.lab.kubeconfig() ? "welcome" : "first-run");
        }
        {
            QTcpServer silent;
            QVERIFY(silent.listen(QHostAddress::LocalHost));
            const QJsonObject cluster{{"server", QString("https://127.0.0.1:%1").arg(silent.serverPort())}};
            TestWindow loading({.cluster = {scratchJson("silent", kubeconfigOf(cluster, {{"token", "t"}}))}});
            look(loading.window, "busy-loading");
            TestWindow empty({.files = {{scratchFile("empty.yaml", namespaceNamed("a").toUtf8())}}});
            look(empty.window, "empty");
            TestWindow forbidden({.cluster = {m_lab.lab.plane().kubeconfigFor("stranger", "nobodies").value()}});
            look(forbidden.window, "forbidden");
        }
        TestWindow shown(m_lab.options());
        QVERIFY(shown.select("workloads", {"rc coffee/coffee"}));
        QDialog *dialog = shown.open("restart");
        QVERIFY(press(*dialog, "commit"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").contains("is settling"), 30000);
        look(*dialog, "busy-dialog-rolling");
        look(shown.window, "busy-rolling");
        delete dialog;
        shown.page("overview");
        m_lab.lab.plane().stopApiServer();
        QTRY_VERIFY(bannerText(shown.window, "freshness").startsWith("stale since"));
        look(shown.window, "stale");
        QVERIFY2(m_faults.isEmpty(), qUtf8Printable(m_faults.join('\n')));
    }
};

GATEHOUSE_SUITE(ScreenshotTest)

} // namespace gatehouse::test

#include "ScreenshotTest.moc"
