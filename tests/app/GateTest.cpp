#include "Controllers.h"
#include "Manifests.h"
#include "Program.h"
#include "Suite.h"

#include <QStringList>

namespace gatehouse::test {

class GateTest : public QObject
{
    Q_OBJECT

    static QString sound() { return backend("web") + ingress({"shop", "a.test", {"/ web"}}); }

private slots:
    void aGateThatJudgedNothingDoesNotPass_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &state, const QString &command, const QString &cause) {
            QTest::newRow(qPrintable(command + ": " + cause)) << state << command << cause;
        };
        const QString report = "report --fail-on error";
        const QString preview = "preview --fail-on disruptive -f CHANGE";
        for (const QString &gate : {report, preview}) {
            row(sound(), gate, {});
            row(sound(), gate + " -n default --ingress-class nginx", {});
            row(sound(), gate + " --ingress-class ngnix", "\"ngnix\"");
            row(sound(), gate + " -n default,defualt", "\"defualt\"");
        }
        row({}, report, "no Ingress");
        row({}, preview, "empty");
        row(sound(), report + " --host a.tset", "\"a.tset\"");
        row(backend("web"), report + " --not-included Ingress", "not included");
        row(sound() + ControllerText{"inner"}.yaml(), report, "takes none");
        row({}, "report", {});
    }
    void aGateThatJudgedNothingDoesNotPass()
    {
        QFETCH(const QString, state);
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        QStringList arguments = command.split(' ') << "--from" << scratchFile("state.yaml", state.toUtf8());
        arguments.replaceInStrings("CHANGE",
                                   scratchFile("change.yaml", ingress({"new", "b.test", {"/ web"}}).toUtf8()));
        const Ran ran = gatehouse(arguments);
        VERIFY_STATUS(ran, cause.isEmpty() ? 0 : 2);
        VERIFY_HAS(ran.err, cause);
    }
};

GATEHOUSE_SUITE(GateTest)

} // namespace gatehouse::test

#include "GateTest.moc"
