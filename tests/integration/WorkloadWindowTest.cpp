#include "ControlPlane.h"
#include "PodTemplate.h"
#include "PodWatch.h"
#include "Rollouts.h"
#include "Suite.h"
#include "TestCluster.h"
#include "Widgets.h"

#include <QCheckBox>
#include <QDialog>
#include <QJsonValue>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QStringList>
#include <QTabWidget>
#include <QTreeWidget>
#include <QWidget>

namespace gatehouse::test {

class WorkloadWindowTest : public QObject
{
    Q_OBJECT

    TestLab m_lab;

    static QDialog *openEditor(TestWindow &shown, const QString &row)
    {
        QDialog *dialog = shown.select("workloads", {row}) ? shown.open("roll") : nullptr;
        return dialog && eventually([&] { return dialog->findChild<QLineEdit *>("image"); }) ? dialog : nullptr;
    }
    /// The form's old fields linger until the event loop has turned.
    static QLineEdit *field(const QDialog &dialog, const QString &name)
    {
        return child<QLineEdit>(*child<QScrollArea>(dialog)->widget(), name);
    }
    static QStringList problemsShown(const QDialog &dialog)
    {
        QStringList texts;
        for (const QLabel *label : dialog.findChildren<QLabel *>("problem")) {
            if (label->isVisible())
                texts.append(label->text());
        }
        return texts;
    }

private slots:
    void initTestCase()
    {
        REQUIRE_PROGRAMS(ControlPlane::checkPrograms({}));
        VERIFY_OK(m_lab.start());
    }

    void formAndYamlEditOneObjectAndKeepItsValuesHidden()
    {
        Subject web(*m_lab.admin, workloadNamed("edited", 1));
        QVERIFY(web.settle());
        TestWindow shown(m_lab.options());
        QDialog *dialog = openEditor(shown, "rc default/edited");
        QVERIFY(dialog);
        QCOMPARE(field(*dialog, "env/0/value")->echoMode(), QLineEdit::Password);
        field(*dialog, "resources/limits/memory")->setText("1GB");
        field(*dialog, "readinessProbe/httpGet/port")->setText("70000");
        QCOMPARE(problemsShown(*dialog),
                 QStringList({"It must be a quantity such as 500m, 2 or 128Mi, and not below 0.",
                              "A port must be a number from 1 to 65535."}));
        QVERIFY(press(*dialog, "preview"));
        VERIFY_HAS(bannerText(*dialog, "message"), "resources.limits.memory");
        field(*dialog, "resources/limits/memory")->setText("1Gi");
        field(*dialog, "readinessProbe/httpGet/port")->setText("8080");
        QCOMPARE(problemsShown(*dialog), QStringList());
        QVERIFY(press(*dialog, "addVariable"));
        field(*dialog, "env/1/name")->setText("TOKEN");
        field(*dialog, "env/1/value")->setText("swordfish");

        auto *tabs = child<QTabWidget>(*dialog);
        tabs->setCurrentIndex(1);
        VERIFY_HAS(textOf(*child<QTreeWidget>(*dialog)), "value | (hidden)");
        tabs->setCurrentIndex(2);
        auto *yaml = child<QPlainTextEdit>(*dialog, "yaml");
        const QString text = yaml->toPlainText();
        QVERIFY2(text.contains("memory: 1Gi") && !text.contains("hunter2") && !text.contains("swordfish"),
                 qPrintable(text));
        yaml->setPlainText(text + "oops: [");
        QVERIFY(!tabs->isTabEnabled(0));
        yaml->setPlainText(QString(text).replace("dnsPolicy: ClusterFirst", "dnsPolicy: Default"));
        child<QCheckBox>(*dialog, "reveal")->click();
        VERIFY_HAS(yaml->toPlainText(), "hunter2");

        child<QSpinBox>(*dialog, "settle")->setValue(0);
        QVERIFY(press(*dialog, "preview"));
        QVERIFY(press(*dialog, "commit"));
        QCOMPARE(child<QPlainTextEdit>(*dialog, "diff")->toPlainText(),
                 "# spec.template.spec.containers[web].env[TOKEN].name\n+ TOKEN\n"
                 "# spec.template.spec.containers[web].env[TOKEN].value\n+ (hidden)\n"
                 "# spec.template.spec.containers[web].resources.limits.memory\n+ 1Gi\n"
                 "# spec.template.spec.dnsPolicy\n- ClusterFirst\n+ Default\n");
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").contains("now runs the new template"), 60000);
        const QJsonValue variables = valueAt(web.stored(), "/spec/template/spec/containers/0/env");
        QCOMPARE(variables[0]["value"], "hunter2");
        QCOMPARE(variables[1]["value"], "swordfish");
        QCOMPARE(web.faults("web:1"), QString());
    }

    void anEditKeepsWhatOthersHaveChangedSinceItWasOpened()
    {
        Subject web(*m_lab.admin, workloadNamed("shared", 0));
        TestWindow shown(m_lab.options());
        QDialog *dialog = openEditor(shown, "rc default/shared");
        QVERIFY(dialog);
        field(*dialog, "image")->setText("web:2");
        VERIFY_OK(m_lab.admin->patch(web.ref.kind, "default/shared", R"({"spec": {"minReadySeconds": 7}})"));
        QVERIFY(press(*dialog, "preview"));
        QVERIFY(press(*dialog, "commit"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").contains("now runs the new template"), 60000);
        QCOMPARE(web.stored().value("spec"),
                 withValueAt(withImage(web.original, "web:2"), "/spec/minReadySeconds", 7).value("spec"));
        QVERIFY(shown.select("changes", {"rollout of ReplicationController default/shared to web:2"}));
    }

    void somebodyElsesScalingIsTakenBackFromTheTimeline()
    {
        Subject web(*m_lab.admin, workloadNamed("shrunk", 2));
        TestWindow shown(m_lab.options());
        VERIFY_OK(load(shown.session));
        QVERIFY(shown.select("workloads", {"rc default/shrunk"}));
        QVERIFY(!child<QAction>(shown.window, "scaleBack")->isEnabled());
        VERIFY_OK(m_lab.admin->patch(web.ref.kind, "default/shrunk", R"({"spec": {"replicas": 0}})"));
        QVERIFY(shown.select("timeline", {"ReplicationController default/shrunk changed"}));
        QCOMPARE(child<QPushButton>(shown.window, "primary")->text(), "Scale back to 2 pods…");
        QDialog *dialog = shown.open("scaleBack");
        QVERIFY(press(*dialog, "commit"));
        QTRY_COMPARE(valueAt(web.stored(), "/spec/replicas"), 2);
        QTRY_VERIFY(!child<QAction>(shown.window, "scaleBack")->isEnabled());
        QVERIFY(shown.select("changes", {"scale ReplicationController default/shrunk to 2"}));
    }

    void enterAfterAnImagePreviewsAndWritesNothing()
    {
        TestWindow shown(m_lab.options());
        const QPointer<QDialog> dialog = openEditor(shown, "rc coffee/coffee");
        QVERIFY(dialog);
        QTest::keyClicks(dialog->focusWidget(), "coffee:9");
        for (int time = 0; time < 2; ++time) {
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
            QVERIFY(dialog->isVisible());
            QTRY_VERIFY(child<QPushButton>(*dialog, "commit")->isEnabled());
        }
        VERIFY_HAS(child<QPlainTextEdit>(*dialog, "diff")->toPlainText(), "+ coffee:9\n");
    }

    void thePageShowsARolloutAndClosingLeavesItResumable()
    {
        const PodWatch pods(m_lab.admin->client(), "coffee", "app=coffee");
        TestWindow shown(m_lab.options());
        QDialog *dialog = openEditor(shown, "rc coffee/coffee");
        QVERIFY(dialog);
        field(*dialog, "image")->setText("coffee:2");
        child<QSpinBox>(*dialog, "settle")->setValue(600);
        QVERIFY(press(*dialog, "preview"));
        QVERIFY(press(*dialog, "commit"));
        const auto *picture = child<QWidget>(*dialog, "picture");
        QTRY_VERIFY_WITH_TIMEOUT(
            picture->accessibleDescription().contains("cafe.example.com/coffee: 4 ready endpoints, 1 of them new"),
            30000);
        VERIFY_HAS(picture->accessibleDescription(), "1 new, 3 old; 4 Ready of 3 wanted; about 30 min left");
        QVERIFY(shown.select("workloads", {"coffee:2", "ready", "new"}));
        QVERIFY(shown.select("workloads", {"cafe.example.com/coffee", "4/4"}));

        QVERIFY(!shown.top.close());
        QTRY_VERIFY_WITH_TIMEOUT(
            bannerText(*dialog, "message").contains("gatehouse rollout resume rc/coffee -n coffee"), 30000);
        QVERIFY(shown.select("workloads", {"rc coffee/coffee"}));
        QTRY_VERIFY(shown.why().contains("rollout-stopped"));
        QVERIFY(press(*dialog, "resume"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").contains("is settling"), 30000);
        QVERIFY(press(*dialog, "pause"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").contains("is paused"), 30000);
        QVERIFY(press(*dialog, "abort"));
        QTRY_VERIFY_WITH_TIMEOUT(bannerText(*dialog, "message").contains("was aborted"), 60000);
        QCOMPARE(pods.fewestReady, 3);
        QCOMPARE(pods.created.size(), 1);
    }
};

GATEHOUSE_SUITE(WorkloadWindowTest)

} // namespace gatehouse::test

#include "WorkloadWindowTest.moc"
