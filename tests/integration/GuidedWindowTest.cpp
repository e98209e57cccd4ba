#include "Banner.h"
#include "Manifests.h"
#include "Pki.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Widgets.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gatehouse::test {

/// The guided changes and the timeline, through the real widgets and by keyboard alone.
class GuidedWindowTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;
    std::unique_ptr<TestWindow> m_shown;

    QDialog *shownDialog()
    {
        QDialog *found = nullptr;
        eventually([&] {
            for (QDialog *each : m_shown->window.findChildren<QDialog *>())
                found = each->isVisible() ? each : found;
            return found != nullptr;
        });
        return found;
    }

    void keys(const QKeySequence &sequence)
    {
        m_shown->top.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_shown->top));
        QTest::keySequence(&m_shown->top, sequence);
    }

    void command(const QString &words)
    {
        keys(Qt::CTRL | Qt::Key_P);
        QDialog *palette = shownDialog();
        QTest::keyClicks(palette->focusWidget(), words);
        QTest::keyClick(palette->focusWidget(), Qt::Key_Return);
    }

    /// With no window manager, a popup that has closed stays the active window.
    static void activate(QDialog *dialog)
    {
        QCoreApplication::processEvents();
        dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
    }

    /// Presses Tab until that widget has the focus.
    static bool tabTo(QDialog &dialog, const QString &name)
    {
        QStringList visited;
        while (visited.size() < 40 && dialog.focusWidget()->objectName() != name) {
            visited.append(dialog.focusWidget()->metaObject()->className()
                           + (' ' + dialog.focusWidget()->objectName()));
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
        }
        if (visited.size() == 40)
            qWarning("Tab goes to: %s", qPrintable(visited.join(", ")));
        return visited.size() < 40;
    }

    /// Opens a guide, types its answers, and previews it.
    QDialog *guided(const QString &guide, const QList<std::pair<QString, QString>> &answers)
    {
        command(guide);
        QDialog *dialog = shownDialog();
        activate(dialog);
        for (const auto &[name, text] : answers) {
            if (!tabTo(*dialog, name))
                return nullptr;
            QWidget *field = dialog->focusWidget();
            QTest::keySequence(field, QKeySequence::SelectAll);
            QTest::keyClicks(field, text);
            if (QWidget *suggestions = QApplication::activePopupWidget())
                QTest::keyClick(suggestions, Qt::Key_Escape);
            activate(dialog);
        }
        if (!tabTo(*dialog, "preview"))
            return nullptr;
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Space);
        if (eventually([&] { return child<QPushButton>(*dialog, "save")->isEnabled(); }))
            return dialog;
        qWarning("%s", qPrintable(bannerText(*dialog, "message")));
        return nullptr;
    }

    static bool commit(QDialog *dialog, const QString &label)
    {
        if (!dialog || withoutMnemonic(child<QPushButton>(*dialog, "commit")->text()) != label)
            return false;
        if (child<QLineEdit>(*dialog, "typedName")->isVisible() && tabTo(*dialog, "typedName"))
            QTest::keyClicks(dialog->focusWidget(), "gatehouse-lab");
        if (!tabTo(*dialog, "commit"))
            return false;
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Space);
        if (!eventually([&] { return bannerText(*dialog, "message").startsWith("Applied"); }))
            return false;
        QTest::keyClick(dialog, Qt::Key_Escape);
        return true;
    }

    [[nodiscard]] QString effectIn(const QDialog *dialog) const
    {
        return child<QTextBrowser>(*dialog, "effect")->toPlainText();
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
    }

    void init()
    {
        m_shown = std::make_unique<TestWindow>(m_lab.options());
        VERIFY_OK(load(m_shown->session));
    }

    void cleanup() { m_shown.reset(); }

    void aServiceIsExposedAsAMinionAndSavedAsAFile()
    {
        QDialog *dialog = guided(
            "expose",
            {{"service", "docs/manual"}, {"host", "cafe.example.com"}, {"newPath", "/manual"}, {"name", "in-cafe"}});
        QVERIFY(dialog);
        VERIFY_HAS(bannerText(*dialog, "remark"), "gets a minion");
        QVERIFY2(effectIn(dialog).simplified().startsWith(
                     "Harmless: 1 route affected Route Before After cafe.example.com/manual"),
                 qPrintable(effectIn(dialog)));
        QVERIFY(tabTo(*dialog, "save"));
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Space);
        emit child<QFileDialog>(*dialog)->fileSelected(scratchPath("exposed.yaml"));
        delete child<QFileDialog>(*dialog);
        VERIFY_HAS(readFile(scratchPath("exposed.yaml")), "mergeable-ingress-type: minion");
        activate(dialog);
        QVERIFY(commit(dialog, "Create the Ingress"));
        QVERIFY(m_shown->select("routes", {"/manual", "docs/in-cafe"}));
        QVERIFY(m_shown->select("timeline", {"Ingress docs/in-cafe created", "Gatehouse, here"}));
    }

    void aPathIsAddedAndMovedToAnotherTeam()
    {
        QVERIFY(commit(guided("add a path",
                              {{"source", "Ingress coffee/menu"}, {"newPath", "/beans"}, {"service", "coffee/coffee"}}),
                       "Update the Ingress"));
        QVERIFY(m_shown->select("routes", {"/beans", "coffee/menu"}));
        QVERIFY(commit(guided("move a path", {{"service", "promo/offers"}, {"name", "beans"}}), "Apply 2 changes"));
        QVERIFY(m_shown->select("routes", {"/beans", "promo/beans", "offers:80"}));
    }

    void weightsAreSet()
    {
        QVERIFY(
            commit(guided("canary", {{"host", "market.example.com"}, {"weight2", "20"}}), "Update the VirtualServer"));
        QVERIFY(m_shown->select("routes", {"otherwise, 20%", "stalls-v2:80"}));
    }

    void aCertificateAndItsKeyComeFromTwoFolders()
    {
        const Identity fresh = Identity::issue({"bank", {}, {"DNS:bank.example.com"}});
        QDir().mkpath(scratchPath("private"));
        QDialog *dialog =
            guided("replace a certificate", {{"secret", "bank/bank-tls"},
                                             {"certificateFile", scratchFile("bank.crt", fresh.certificate)},
                                             {"keyFile", scratchFile("private/bank.key", fresh.key.pem())}});
        QVERIFY(dialog);
        VERIFY_HAS(bannerText(*dialog, "message"), "cannot be undone");
        QVERIFY(commit(dialog, "Update the Secret"));
        QVERIFY(m_shown->select("secrets", {"bank/bank-tls", "valid"}));
    }

    void aSettingIsChangedAndTheRestStays()
    {
        VERIFY_OK(
            m_lab.admin->patch(Kind::Ingress, "shop/front", R"({"metadata": {"annotations": {"team": "shop"}}})"));
        QVERIFY(commit(guided("common settings", {{"source", "Ingress shop/front"}, {"client-max-body-size", "64m"}}),
                       "Update the Ingress"));
        const QJsonValue annotations = m_lab.admin->get(Kind::Ingress, "shop/front").value("metadata")["annotations"];
        QCOMPARE(annotations["nginx.org/client-max-body-size"], "64m");
        QCOMPARE(annotations["team"], "shop");
    }

    void aProblemLeadsToTheChangeThatBeganIt()
    {
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/archive", "archive.example.com", {"/ manual"}}), "somebody"));
        QVERIFY(
            m_shown->select("timeline", {"Ingress docs/archive created", "archive.example.com/: added", "somebody"}));
        VERIFY_OK(m_lab.admin->apply(ingress({"docs/archive", "archive.example.com", {"/ typo"}}), "somebody-else"));

        keys(Qt::CTRL | Qt::Key_1);
        keys(Qt::Key_Slash);
        QTest::keyClicks(m_shown->top.focusWidget(), "docs/typo");
        QTRY_VERIFY(findRow(*child<QTreeView>(m_shown->window, "overview"), {"Service missing", "just now"}).isValid());
        QTest::keyClick(m_shown->top.focusWidget(), Qt::Key_Down);
        VERIFY_HAS(m_shown->why(), "Ingress docs/archive changed, by somebody-else");
        keys(Qt::CTRL | Qt::Key_T);
        QTRY_COMPARE(cellsOf(child<QTreeView>(m_shown->window, "timeline")->currentIndex()).value(3), "somebody-else");
        VERIFY_HAS(m_shown->why().simplified(), "- name: manual + name: typo");

        VERIFY_OK(m_lab.admin->apply(ingress({"tea/more", "more.example.com", {"/ tea"}})));
        child<QLineEdit>(m_shown->window, "filter")->clear();
        QVERIFY(m_shown->select("overview", {"Service tea/tea", "2 routes failing"}));
        QTRY_VERIFY(m_shown->why().contains("Part of it began with"));

        VERIFY_OK(m_lab.admin->remove(Kind::Ingress, "docs/archive"));
        QVERIFY(m_shown->select("timeline", {"Ingress docs/archive deleted", "1 route removed"}));
    }

    void enterAfterAWholeNamePreviews()
    {
        QVERIFY(m_shown->select("routes", {"blog.example.com"}));
        QDialog *dialog = m_shown->open("addPath");
        child<QLineEdit>(*dialog, "newPath")->setText("/more");
        activate(dialog);
        QVERIFY(tabTo(*dialog, "service"));
        QTest::keySequence(dialog->focusWidget(), QKeySequence::SelectAll);
        QTest::keyClicks(dialog->focusWidget(), "blog/blog");
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(effectIn(dialog).contains("blog.example.com/more"));
    }

    void eachControllerShowsItsHealth()
    {
        QVERIFY(m_shown->select("controller", {"Health", "Deployment nginx-ingress/nginx-ingress"}));
        QVERIFY(m_shown->select("controller", {"Health", "Deployment nginx-ingress/outer"}));
    }

    void thePaletteFindsAHost()
    {
        QTRY_VERIFY(child<QTreeView>(m_shown->window, "overview")->model()->rowCount() > 0);
        command("blog.exa");
        QTRY_COMPARE(child<QTreeView>(m_shown->window, "routes")->currentIndex().data(), "blog.example.com");
    }

    void aUrlInTheFilterLeavesOtherPagesAlone()
    {
        child<QLineEdit>(m_shown->window, "filter")->setText("https://cafe.example.com/tea");
        QVERIFY(m_shown->select("workloads", {"deploy shop/storefront"}));
    }

    void aDeletionIsCalledOne()
    {
        QVERIFY(m_shown->select("routes", {"blog.example.com"}));
        QDialog *dialog = m_shown->open("delete");
        QTRY_COMPARE(withoutMnemonic(child<QPushButton>(*dialog, "commit")->text()), "Delete the Ingress");
    }
};

GATEHOUSE_SUITE(GuidedWindowTest)

} // namespace gatehouse::test

#include "GuidedWindowTest.moc"
