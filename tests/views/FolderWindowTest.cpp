#include "Folders.h"
#include "MainWindow.h"
#include "Manifests.h"
#include "Suite.h"
#include "Widgets.h"
#include "WriteFile.h"

namespace gatehouse::test {

class FolderWindowTest : public QObject
{
    Q_OBJECT

    static QString app(const QString &host)
    {
        return ingress({"default/front", host, {"/ web"}}) + serviceFor("web") + deploymentFor("web");
    }

    static QString repository()
    {
        return folderWith({{"base/kustomization.yaml", "resources: [all.yaml]\n"},
                           {"base/all.yaml", app("a.test")},
                           {"prod/kustomization.yaml", "resources: [../base]\n"},
                           {"test/kustomization.yaml", "resources: [../base]\nnamePrefix: test-\n"}});
    }

private slots:
    void initTestCase() { REQUIRE_PROGRAMS(checkInstalled({"kustomize"})); }

    void itFollowsAnOverlayAsItsBaseIsSaved()
    {
        const QString folder = repository();
        TestWindow shown(forWindow({.files = {{folder + "/prod"}}}));
        QVERIFY(shown.select("routes", {"a.test"}));
        for (const QString host : {"b.test", "c.test"}) {
            VERIFY_OK(writeFile(folder + "/base/all.yaml", app(host).toUtf8()));
            QVERIFY(shown.select("routes", {host}));
        }
        VERIFY_OK(writeFile(folder + "/base/all.yaml", "kind: ["));
        QTRY_VERIFY(bannerText(shown.window, "trouble").contains("kustomize build"));
        QVERIFY(shown.select("routes", {"c.test"}));
        VERIFY_OK(writeFile(folder + "/base/all.yaml", app("d.test").toUtf8()));
        QVERIFY(shown.select("routes", {"d.test"}));
        QTRY_COMPARE(shown.session.freshness().level, Freshness::Level::Files);
    }

    void itSeesANewFile()
    {
        const QString folder = folderWith({{"a/app.yaml", app("a.test")}});
        TestWindow shown(forWindow({.files = {{folder}}}));
        QVERIFY(shown.select("routes", {"a.test"}));
        VERIFY_OK(writeFile(folder + "/a/new.yaml", ingress({"default/new", "new.test", {"/ web"}}).toUtf8()));
        QVERIFY(shown.select("routes", {"new.test"}));
    }

    void openingAFolderAsksForItsOverlay()
    {
        const QString folder = repository();
        TestWindow shown({.files = {{folder + "/base"}}});
        auto *chooser = qobject_cast<QFileDialog *>(shown.open("openFolder"));
        QVERIFY(chooser);
        emit chooser->fileSelected(folder);
        chooser->close();
        QTRY_VERIFY(shown.window.findChild<QInputDialog *>());
        auto *question = child<QInputDialog>(shown.window);
        QCOMPARE(question->comboBoxItems(), QStringList({"prod", "test"}));
        question->setTextValue("test");
        question->accept();
        QVERIFY(shown.top.windowTitle().contains(folder + "/test"));
        QCOMPARE(shown.top.sessions().size(), 2);
    }
};

GATEHOUSE_SUITE(FolderWindowTest)

} // namespace gatehouse::test

#include "FolderWindowTest.moc"
