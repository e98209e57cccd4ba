#include "Appearance.h"
#include "Manifests.h"
#include "Pages.h"
#include "ServedLab.h"
#include "Suite.h"
#include "Translations.h"
#include "Widgets.h"

namespace gatehouse::test {

/// Opens every page and dialog in each language, and checks that it fits on a small screen with no label or button
/// cut off. With GATEHOUSE_SCREENSHOTS set to a folder, it does so in both themes and saves pictures there.
class ScreenshotTest : public QObject
{
    Q_OBJECT

    ServedLab m_lab;
    const QString m_folder = qEnvironmentVariable("GATEHOUSE_SCREENSHOTS");
    QStringList m_faults;

    void look(QWidget &window, const QString &name)
    {
        eventually([] {
            return std::ranges::none_of(QApplication::allWidgets(), [](const QWidget *each) {
                return each->isVisible() && each->accessibleName() == wordFor(Status::Pending);
            });
        });
        QTest::qWait(m_folder.isEmpty() ? 20 : 300);
        if (window.width() > 1280 || window.height() > 720)
            m_faults.append(name + " is larger than 1280 by 720");
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            const auto *label = qobject_cast<const QLabel *>(widget);
            const bool hasText = (label && !label->wordWrap()) || qobject_cast<const QAbstractButton *>(widget);
            if (hasText && widget->isVisible() && !widget->property("text").toString().isEmpty()
                && widget->width() < widget->sizeHint().width() - 8)
                m_faults.append(name + " cuts off " + widget->property("text").toString());
        }
        if (!m_folder.isEmpty())
            window.grab().save(m_folder + '/' + QTest::currentDataTag() + '-' + name + ".png");
    }

    void lookAtDialog(TestWindow &shown, const QString &action, const std::function<void(QDialog &)> &use = {})
    {
        QDialog *dialog = shown.open(action);
        QVERIFY2(dialog && dialog->isVisible(), qPrintable(action));
        if (use)
            use(*dialog);
        look(*dialog, "dialog-" + action);
        delete dialog;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        REQUIRE_PROGRAMS(NginxProgram::find());
        VERIFY_OK(m_lab.startServing());
        const QString change = minion({"coffee/beans", "cafe.example.com", {"/beans coffee"}})
                               + ingress({"docs/archive", "archive.example.com", {"/ manual"}});
        VERIFY_STATUS(m_lab.gatehouse(
                          {"apply", "--yes", "--pause-after-first", "-f", scratchFile("paused.yaml", change.toUtf8())}),
                      0);
    }

    void everythingFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("theme");
        for (const char *language : {"en", "de", "zh_CN"}) {
            for (const QString &theme : m_folder.isEmpty() ? QStringList{"light"} : QStringList{"light", "dark"})
                QTest::addRow("%s-%s", language, qPrintable(theme)) << language << theme;
        }
    }
    void everythingFits()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, theme);
        installLanguage(language);
        VERIFY_OK(Appearance().setValue("theme", theme));
        m_faults.clear();
        TestWindow shown(m_lab.options());
        VERIFY_OK(load(shown.session));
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
        for (const char *action : {"merge", "delete", "undoLast", "change", "settings", "openContext", "addConnection",
                                   "profile", "compare", "palette", "sheet", "about"})
            lookAtDialog(shown, action);
        QVERIFY(shown.select("workloads", {"rc coffee/coffee"}));
        lookAtDialog(shown, "roll", [](QDialog &dialog) {
            QTRY_VERIFY(dialog.findChild<QLineEdit *>("image"));
            child<QLineEdit>(dialog, "image")->setText("coffee:2");
            QVERIFY(press(dialog, "preview"));
        });
        QVERIFY2(m_faults.isEmpty(), qUtf8Printable(m_faults.join('\n')));
    }
};

GATEHOUSE_SUITE(ScreenshotTest)

} // namespace gatehouse::test

#include "ScreenshotTest.moc"
