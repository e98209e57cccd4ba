#include "Analysis.h"
#include "ApiClient.h"
#include "Appearance.h"
#include "ControlPlane.h"
#include "Draft.h"
#include "MainWindow.h"
#include "Manifests.h"
#include "NginxCheck.h"
#include "Notices.h"
#include "Pki.h"
#include "PodWatch.h"
#include "Ptr.h"
#include "Report.h"
#include "Row.h"
#include "ServedLab.h"
#include "Status.h"
#include "Suite.h"
#include "TestCluster.h"
#include "TreePage.h"
#include "Widgets.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QByteArray>
#include <QClipboard>
#include <QCompleter>
#include <QCoreApplication>
#include <QDateTime>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFile>
#include <QFileDialog>
#include <QHeaderView>
#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStringList>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTextCursor>
#include <QTextDocument>
#include <QTreeView>
#include <QUrl>
#include <QWidget>

#include <memory>

namespace gatehouse::test {

/// An operator's twelve jobs and everyday habits, through the real widgets. Each job begins at the opened window.
class JobsTest : public QObject
{
    Q_OBJECT

    ServedLab m_lab;
    std::unique_ptr<TestWindow> m_shown;

    MainWindow &window() { return m_shown->top; }
    QLineEdit &filter() { return *child<QLineEdit>(window(), "filter"); }
    void keys(const QKeySequence &sequence)
    {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
        QTest::keySequence(&window(), sequence);
    }
    /// One action: a text, wherever the focus is, and Enter.
    static void enter(const QWidget &in, const QString &text)
    {
        QTest::keyClicks(in.focusWidget(), text);
        QTest::keyClick(in.focusWidget(), Qt::Key_Return);
    }
    QDialog *lastDialog()
    {
        QDialog *found = nullptr;
        eventually([&] {
            for (QDialog *each : window().findChildren<QDialog *>())
                found = each->isVisible() ? each : found;
            return found != nullptr;
        });
        return found;
    }
    static bool shows(const QDialog *dialog, const QString &text)
    {
        return dialog
               && eventually([&] { return child<QTextBrowser>(*dialog, "effect")->toPlainText().contains(text); });
    }
    bool applyIn(QDialog *dialog)
    {
        child<QLineEdit>(*dialog, "typedName")->setText(m_shown->session.sourceName());
        return press(*dialog, "commit")
               && eventually([&] { return bannerText(*dialog, "message").startsWith("Applied"); }) && dialog->close();
    }
    void drop(const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent arrival({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_shown->window, &arrival);
        QCoreApplication::sendEvent(&m_shown->window, &drop);
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        VERIFY_OK(m_lab.startServing());
    }
    void init()
    {
        m_shown = std::make_unique<TestWindow>(m_lab.options());
        VERIFY_OK(load(m_shown->session));
    }
    void cleanup() { m_shown.reset(); }

    void whoServesAUrl()
    {
        keys(Qt::Key_Slash);
        enter(window(), "http://cafe.example.com/coffee/beans");
        QCOMPARE(filter().text(), "http://cafe.example.com/coffee/beans");
        VERIFY_HAS(m_shown->why(), "Then: proxied to Service coffee by Ingress coffee/menu");
    }

    void whyItGives502()
    {
        filter().setText("https://cafe.example.com/tea");
        VERIFY_HAS(m_shown->why(), R"(wants the port "http" and its pods have "web")");
        QVERIFY(shows(m_shown->open("fix"), "proxied to Service tea"));
    }

    void aMastersMinionsAndWhoLostAPath()
    {
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        QVERIFY(m_shown->select("routes", {"/coffee (lost)", "taken by coffee/menu"}));
        VERIFY_HAS(child<QWidget>(window(), "hostPicture")->accessibleDescription(), "Minions: tea/menu, Error");
    }

    void certificatesThatExpireSoonOrMissTheirHost()
    {
        const QTreeView &overview = *child<QTreeView>(window(), "overview");
        QVERIFY(overview.isVisible());
        QTRY_VERIFY(findRow(overview, {"Certificate expires soon", "Secret cafe/cafe-tls"}).isValid());
        QVERIFY(findRow(overview, {"Certificate is for another host", "Failing: blog.example.com/"}).isValid());
        QVERIFY(m_shown->select("secrets", {"cafe/cafe-tls", "in 12 days"}));
        VERIFY_HAS(
            child<QTreeView>(window(), "secrets")->currentIndex().siblingAtColumn(2).data(Qt::ToolTipRole).toString(),
            " UTC");
    }

    void theHealthCheckInForce()
    {
        QVERIFY(m_shown->select("probes", {"cafe.example.com /coffee", "/healthz every 5 s"}));
        VERIFY_HAS(m_shown->why(), "NGINX Plus asks each endpoint for /healthz");
    }

    void whatAFileBreaks()
    {
        const QByteArray text =
            withKeys(master({"cafe/master", "cafe.example.com", {"/x coffee"}}) + tlsSecret("cafe/new", "a.test"));
        drop(scratchFile("dropped.yaml", text));
        QDialog *dialog = lastDialog();
        QVERIFY(shows(dialog, "of Ingress coffee/menu goes from"));
        QVERIFY(!child<QPlainTextEdit>(*dialog, "editor")->toPlainText().contains("tls.key"));
        VERIFY_HAS(bannerText(*dialog, "heldBack"), "Secret new");
        QVERIFY(!child<QPushButton>(*dialog, "commit")->isEnabled());
    }

    void whatADeletionBreaks()
    {
        QVERIFY(m_shown->select("secrets", {"cafe/cafe-tls"}));
        keys(QKeySequence::Delete);
        QVERIFY(shows(lastDialog(), "the TLS handshake fails"));
        lastDialog()->close();
        QVERIFY(m_shown->select("routes", {"cafe.example.com", "cafe/master"}));
        keys(QKeySequence::Delete);
        QVERIFY(shows(lastDialog(), "coffee/menu: accepted → orphan"));
    }

    void undo()
    {
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        QDialog *fix = m_shown->open("fix");
        QVERIFY(shows(fix, "Resolved findings"));
        QVERIFY(applyIn(fix));
        QTreeView &routes = m_shown->page("routes");
        QTRY_VERIFY(findRow(routes, {"/tea", "2/2"}).isValid());
        QVERIFY(m_shown->select("changes", {"update Service tea/tea", "applied"}));

        const Ptr<Analysis> working = m_shown->session.analysis();
        keys(QKeySequence::Undo);
        QDialog *dialog = lastDialog();
        QVERIFY(shows(dialog, "502"));
        enter(*dialog, "gatehouse");
        QVERIFY(dialog->isVisible() && child<QLineEdit>(*dialog, "typedName")->isVisible());
        enter(*dialog, "-lab");
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").startsWith("Applied"), 30000);
        QVERIFY(dialog->close());
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        QCOMPARE(noticesBetween(*working, *m_shown->session.analysis()),
                 QStringList{"No longer served: cafe.example.com/tea."});
    }

    void rollAReplicationController()
    {
        const PodWatch pods(m_lab.admin->client(), "coffee", "app=coffee");
        keys(Qt::CTRL | Qt::Key_P);
        enter(*lastDialog(), "coffee=coffee:2");
        QDialog *dialog = lastDialog();
        QTRY_VERIFY(child<QPlainTextEdit>(*dialog, "diff")->toPlainText().contains("+ coffee:2"));
        QVERIFY(child<QPushButton>(*dialog, "commit")->isEnabled());
        // No part of the job: it spares the test half a minute for each pod.
        child<QSpinBox>(*dialog, "settle")->setValue(0);
        QVERIFY(press(*dialog, "preview"));
        QVERIFY(press(*dialog, "commit"));
        QTRY_COMPARE_WITH_TIMEOUT(pods.images(), QStringList(3, "coffee:2"), 90000);
    }

    void aHostIngresssOrigin()
    {
        const QTreeView &tree = m_shown->page("vclusters");
        QTRY_VERIFY(tree.model()->rowCount() == 2);
        QVERIFY(m_shown->select("vclusters", {tree.model()->index(0, 0, tree.model()->index(0, 0)).data().toString()}));
        VERIFY_HAS(m_shown->why(), "shop/chat in dev");
        VERIFY_HAS(m_shown->why(), "team-a/chat-x-shop-x-dev");
    }

    void openAsAReviewer()
    {
        const TestWindow reviewer({.cluster = {m_lab.lab.kubeconfig()}, .access = Access::Audit});
        QTRY_VERIFY(bannerText(reviewer.window, "audit").contains("AUDIT MODE"));
    }

    void datedEvidence()
    {
        keys(Qt::CTRL | Qt::Key_P);
        enter(*lastDialog(), "export");
        QTRY_VERIFY(window().findChild<QFileDialog *>());
        emit child<QFileDialog>(window())->fileSelected(scratchPath("evidence.html"));
        QTRY_VERIFY(QFile::exists(scratchPath("evidence.html")));
        VERIFY_HAS(readFile(scratchPath("evidence.html")), QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd"));
    }

    void theFilterExcludesAndKeepsParents()
    {
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        const QTreeView &tree = m_shown->page("routes");
        filter().setText("cafe !tea");
        QVERIFY2(findRow(tree, {"cafe.example.com"}).isValid() && findRow(tree, {"/coffee"}).isValid()
                     && !textOf(tree).contains("tea/"),
                 qPrintable(textOf(tree)));
        filter().clear();
        keys(Qt::Key_F2);
        QVERIFY(findRow(tree, {"/tea"}).isValid() && !textOf(tree).contains("docs.example.com"));
    }

    void linksLeadThereAndBack()
    {
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        filter().setText("tea master");
        QTest::keyClick(&m_shown->page("routes"), Qt::Key_Return);
        QCOMPARE(filter().text(), "");
        QCOMPARE(child<QTreeView>(window(), "endpoints")->currentIndex().data(), "Service tea/tea");
        keys(Qt::ALT | Qt::Key_Left);
        QVERIFY(child<QTreeView>(window(), "routes")->isVisible());
        QCOMPARE(filter().text(), "tea master");
        QCOMPARE(child<QTreeView>(window(), "routes")->currentIndex().data(), "/tea");
        keys(Qt::ALT | Qt::Key_Right);
        QVERIFY(child<QTreeView>(window(), "endpoints")->isVisible());
        QCOMPARE(child<QTreeView>(window(), "endpoints")->currentIndex().data(), "Service tea/tea");
    }

    void theKeyboardGoesBetweenFilterAndPage()
    {
        const QTreeView *overview = child<QTreeView>(window(), "overview");
        QCOMPARE(window().focusWidget(), overview);
        QTRY_VERIFY(overview->selectionModel()->hasSelection());
        keys(Qt::CTRL | Qt::Key_2);
        const QTreeView *routes = child<QTreeView>(window(), "routes");
        QTRY_VERIFY(routes->selectionModel()->hasSelection());
        keys(Qt::Key_Slash);
        enter(window(), "cafe lost");
        QCOMPARE(window().focusWidget(), routes);
        QCOMPARE(routes->currentIndex().data(), "/coffee (lost)");
        keys(Qt::Key_Slash);
        keys(Qt::Key_Escape);
        QCOMPARE(window().focusWidget(), routes);

        QVERIFY(m_shown->select("secrets", {"cafe/cafe-tls"}));
        QTest::keyClick(child<QTreeView>(window(), "secrets"), Qt::Key_Return);
        QVERIFY(routes->isVisible());
    }

    void aDirectiveLeadsToWhatSetIt()
    {
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        child<QTabWidget>(window(), "details")->setCurrentIndex(2);
        auto *configuration = child<QTextBrowser>(window(), "nginx");
        VERIFY_HAS(configuration->toPlainText(), "# proxy-connect-timeout\n  proxy_connect_timeout 10s;");
        emit configuration->anchorClicked(
            QUrl(configuration->document()->find("# proxy-connect-timeout").charFormat().anchorHref()));
        QTRY_COMPARE(child<QPlainTextEdit>(window(), "objectYaml")->textCursor().selectedText(),
                     "proxy-connect-timeout:");
    }

    void copiesComeInFiveForms()
    {
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        const auto copied = [this](const QString &action) {
            QApplication::clipboard()->clear();
            child<QAction>(window(), action)->trigger();
            eventually([] { return !QApplication::clipboard()->text().isEmpty(); });
            return QApplication::clipboard()->text();
        };
        QCOMPARE(copied("copyName"), "tea/menu");
        QCOMPARE(copied("copyUrl"), "https://cafe.example.com/tea");
        VERIFY_HAS(copied("copyKubectl"), " --context=gatehouse-lab --namespace=tea get ingress/menu -o yaml");
        VERIFY_HAS(copied("copyMarkdown"), "### cafe.example.com/tea\n");
        QVERIFY(m_shown->select("secrets", {"cafe/cafe-tls"}));
        VERIFY_HAS(copied("copyYaml"), "tls.key: (hidden)");
    }

    void aRowOpensWhenItGetsItsFirstChild()
    {
        const auto serviceWith = [](const QList<Row> &pods) {
            return [pods](const Report &) { return QList<Row>{{"web", Status::Error, {"web"}, {}, pods}}; };
        };
        TreePage page({"pods", "Pods", {{"Name", 10}}, serviceWith({})});
        const QTreeView &tree = *child<QTreeView>(page);
        page.show();
        page.setReport(std::make_shared<const Report>(m_shown->session.analysis(), ReportSource()));
        QTRY_COMPARE(tree.model()->rowCount(), 1);
        page.setRowMaker(serviceWith({{"web-1", Status::Error, {"web-1"}}}));
        QTRY_VERIFY(findRow(tree, {"web-1"}).isValid());
        QVERIFY(tree.isExpanded(findRow(tree, {"web"})));
        QVERIFY(!tree.visualRect(findRow(tree, {"web-1"})).isEmpty());
    }

    void columnsFitTheirTextsUntilTheUserSetsOne()
    {
        QVERIFY(m_shown->select("routes", {"/tea", "answers 502"}));
        const QTreeView &tree = m_shown->page("routes");
        const int narrow = tree.columnWidth(1);
        m_shown->top.resize(2400, 720);
        QTRY_VERIFY(tree.columnWidth(1) > narrow);
        m_shown->top.resize(1280, 720);
        QTRY_COMPARE(tree.columnWidth(1), narrow);
        tree.header()->resizeSection(0, 77);
        m_shown->top.resize(2400, 720);
        QTRY_VERIFY(tree.width() > 1280);
        QCOMPARE(tree.columnWidth(0), 77);
    }

    void columnsSortAndAreRemembered()
    {
        QVERIFY(m_shown->select("secrets", {"cafe/cafe-tls"}));
        QHeaderView *header = m_shown->page("secrets").header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionPosition(2) + 20, 5});
        header->resizeSection(0, 333);
        window().close();
        init();
        QVERIFY(m_shown->select("secrets", {"cafe/cafe-tls"}));
        QCOMPARE(m_shown->page("secrets").currentIndex().row(), 0);
        QCOMPARE(m_shown->page("secrets").columnWidth(0), 333);
        QCOMPARE(
            Appearance(sourcePath("tests/formats/appearance-1.json")).value("window")["columns"]["secrets"]["sortedBy"],
            2);
    }

    void theEditorHelpsAndItsDraftSurvives()
    {
        QDialog *dialog = m_shown->open("change");
        auto *editor = child<QPlainTextEdit>(*dialog, "editor");
        editor->insertPlainText(minion({"coffee/mugs", "cafe.example.com", {"/mugs coffee"}}));
        QVERIFY(shows(dialog, "coffee/mugs: added"));
        QVERIFY(editor->find("minion", QTextDocument::FindBackward));
        editor->moveCursor(QTextCursor::EndOfLine);
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::keyClicks(editor, "nginx.org/proxy-read");
        QTest::keyClick(child<QCompleter>(*editor)->popup(), Qt::Key_Return);
        QTest::keyClicks(editor, "soon");
        VERIFY_HAS(child<QLabel>(*dialog, "help")->text(), "nginx.org/proxy-read-timeout: It must be a time");
        QVERIFY(shows(dialog, "coffee/mugs: absent → rejected"));
        QTest::keyClicks(editor, "\" [");
        QTRY_VERIFY(bannerText(*dialog, "message").startsWith("Line "));
        const QString typed = editor->toPlainText();
        QTRY_COMPARE(Draft("gatehouse-lab").load().value(), typed);
        init();
        QCOMPARE(child<QPlainTextEdit>(*m_shown->open("change"), "editor")->toPlainText(), typed);
    }

    void aContestedHostIsMerged()
    {
        QVERIFY(m_shown->select("routes", {"shop.example.com", "shop/front"}));
        QDialog *merge = m_shown->open("merge");
        QVERIFY(shows(merge, "promo/sale: rejected → accepted"));
        QVERIFY(applyIn(merge));

        QVERIFY(m_shown->select("events", {"promo/sale", "AddedOrUpdated"}));
    }

    void everyWidgetThatTakesFocusHasAName()
    {
        m_shown->open("change");
        for (QWidget *widget : window().findChildren<QWidget *>()) {
            const bool isPart = qobject_cast<QTabBar *>(widget) || qobject_cast<QHeaderView *>(widget)
                                || widget->window()->windowType() == Qt::Popup || widget->isWindow();
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && !widget->focusProxy())
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         widget->metaObject()->className());
        }
    }
};

GATEHOUSE_SUITE(JobsTest)

} // namespace gatehouse::test

#include "JobsTest.moc"
