#include "Manifest.h"
#include "Pod.h"
#include "PodTemplate.h"
#include "Rebase.h"
#include "RolloutPlan.h"
#include "Rollouts.h"
#include "Suite.h"
#include "Workloads.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace gatehouse::test {

class RebaseTest : public QObject
{
    Q_OBJECT

    static QJsonObject parsed(const QString &yaml) { return TextFile{"row", yaml.toUtf8()}.toObject().value(); }
    static RolloutPlan planFor(const QJsonObject &controller)
    {
        return {.id = "plan",
                .replicas = 2,
                .oldTemplate = templateOf(controller),
                .newTemplate = templateOf(withImage(controller, "web:2"))};
    }

private slots:
    void editsMerge_data()
    {
        for (const char *column : {"base", "ours", "theirs", "merged", "conflicts"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char *name, const QStringList &cells) {
            QTest::newRow(name) << cells[0] << cells[1] << cells[2] << cells[3] << cells.value(4);
        };
        row("other fields", {"{a: 1, b: 1}", "{a: 2, b: 1}", "{a: 1}", "{a: 2}"});
        row("the same edit", {"{a: 1}", "{a: 2}", "{a: 2}", "{a: 2}"});
        row("one field", {"{a: {b: 1}}", "{a: {b: 2}}", "{a: {b: 3}}", "{a: {b: 2}}", "a.b"});
        row("a new map", {"{x: 1}", "{x: 1, m: {a: 1}}", "{x: 1, m: {b: 1}}", "{x: 1, m: {a: 1, b: 1}}"});
        row("items keep their places", {"l: [{name: a}]", "l: [{name: a}, {name: z}]", "l: [{name: t}, {name: a}]",
                                        "l: [{name: t}, {name: a}, {name: z}]"});
        row("their order", {"l: [{name: a}, {name: b}]", "l: [{name: a, v: 1}, {name: b}]", "l: [{name: b}, {name: a}]",
                            "l: [{name: b}, {name: a, v: 1}]"});
        row("removed and changed", {"l: [{name: a, v: 1}, {name: b}]", "l: [{name: b}]",
                                    "l: [{name: a, v: 1, w: 2}, {name: b}]", "l: [{name: b}]", "l.a"});
        row("lists without names", {"l: [x]", "l: [x, o]", "l: [x, t]", "l: [x, o]", "l"});
    }
    void editsMerge()
    {
        QFETCH(const QString, base);
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        QFETCH(const QString, merged);
        QFETCH(const QString, conflicts);
        const MergedEdits result = mergeEdits(parsed(base), parsed(ours), parsed(theirs));
        QCOMPARE(result.object, parsed(merged));
        QCOMPARE(result.conflicts.join(' '), conflicts);
    }

    void theDriversOwnWritesAreNoEdits()
    {
        const QJsonObject controller = workloadNamed("web", 3);
        RolloutPlan plan = planFor(controller);
        plan.bridge = "uid";
        plan.oldSelector = stringMapOf(controller["spec"]["selector"]);
        for (const QJsonObject &stored : {plan.oldTemplate, plan.workingTemplate(), plan.fallbackTemplate()}) {
            const RebasedPlan result = rebased(plan, withValueAt(controller, "/spec/template", stored));
            QVERIFY(result.plan == plan && result.conflicts.isEmpty());
        }
    }

    void podsFromBeforeAnEditGoWhicheverWayTheRolloutGoes()
    {
        const QJsonObject controller = workloadNamed("web", 2);
        const RolloutPlan plan = planFor(controller);
        const QJsonObject edited = withValueAt(withValueAt(controller, "/spec/template", plan.workingTemplate()),
                                               "/spec/template/spec/hostname", "fixed");
        RolloutPlan later = rebased(plan, edited).plan;
        QCOMPARE(later.newTemplate, withValueAt(plan.newTemplate, "/spec/hostname", "fixed"));
        QCOMPARE(later.oldTemplate, withValueAt(plan.oldTemplate, "/spec/hostname", "fixed"));
        QVERIFY(rebased(later, edited).plan == later);

        Pod earlier;
        earlier.annotations.insert(mark::pod, plan.id);
        QVERIFY(!later.wants(earlier));
        later.direction = RolloutPlan::Direction::Back;
        QVERIFY(!later.wants(earlier));
        QVERIFY(later.wants(Pod()));
    }

    void oneMorePodIsASurgeOnlyIfTheDriverAskedForIt()
    {
        const auto countAfter = [](const QString &manager) {
            const QJsonObject entry = parsed("{manager: " + manager + ", fieldsV1: {'f:spec': {'f:replicas': {}}}}");
            const QJsonObject controller =
                withValueAt(workloadNamed("web", 3), "/metadata/managedFields", QJsonArray{entry});
            return rebased(planFor(controller), controller).plan.replicas;
        };
        QCOMPARE(countAfter("gatehouse"), 2);
        QCOMPARE(countAfter("kubectl"), 3);
    }
};

GATEHOUSE_SUITE(RebaseTest)

} // namespace gatehouse::test

#include "RebaseTest.moc"
