#include "Controllers.h"
#include "Manifests.h"
#include "Suite.h"
#include "Timeline.h"

namespace gatehouse::test {

class TimelineTest : public QObject
{
    Q_OBJECT

    static QString shop(const QStringList &paths = {"/ web"}) { return ingress({"a/shop", "shop.test", paths}); }

    /// As a session would come from one to the other, with the objects that stay the same shared.
    static Interval between(const QString &before, const std::function<void(State &)> &change)
    {
        const Ptr<Analysis> earlier = analysed(before);
        State state = earlier->state;
        change(state);
        return intervalBetween(earlier, analysed(state, {}, earlier.get()), {});
    }

    static void write(State &state, const QString &yaml, Kind kind)
    {
        state.insert(stateOf(yaml).all<Object>(kind).first());
    }

    static QString writtenBy(const QString &manager, const QString &time, const QString &spec)
    {
        return "{apiVersion: v1, kind: Service, metadata: {name: web, namespace: a, managedFields: [{manager: "
               + manager + ", time: '2026-01-01T" + time + ":00Z'}]}, spec: " + spec + "}\n---\n";
    }

private slots:
    void eachWriteHasItsOwnEffect()
    {
        const Interval interval = between(
            backend("a/web") + backend("a/db") + shop() + ingress({"a/blog", "blog.test", {"/ db"}}), [](State &state) {
                state.remove({Kind::Service, {"a", "db"}});
                write(state, shop({"/ web", "/new web"}), Kind::Ingress);
            });
        QCOMPARE(interval.changes.size(), 2);
        QCOMPARE(interval.changes[0].action, SeenChange::Action::Deleted);
        QCOMPARE(interval.changes[0].effect, "Service missing");
        QCOMPARE(interval.changes[1].effect, "shop.test/new: added");
        VERIFY_HAS(interval.changes[1].diff, "path: /new");
        QCOMPARE(interval.begun.values(), QList<qsizetype>{0});
    }

    void podsThatGoAreAChangeOnlyWhereARouteBreaks()
    {
        const QString before = backend("a/web", {"10.244.0.7", "10.244.0.8"}) + shop();
        QVERIFY(between(before, [](State &state) {
                    write(state, backend("a/web"), Kind::EndpointSlice);
                }).changes.isEmpty());
        const Interval outage =
            between(before, [](State &state) { write(state, backend("a/web", {}), Kind::EndpointSlice); });

        QCOMPARE(outage.changes.size(), 1);
        QCOMPARE(outage.changes[0].action, SeenChange::Action::Consequence);
        QCOMPARE(outage.changes[0].object.toString(), "Service a/web");
    }

    void whatLeavesTheViewIsNotDeleted()
    {
        const Interval interval = between(backend("a/web") + shop(), [](State &state) {
            state.remove({Kind::Service, {"a", "web"}});
            state.setBlindSpot({Kind::Service, BlindSpot::Reason::Forbidden});
        });
        QVERIFY(interval.changes.isEmpty());
    }

    void aManagerIsNamedOnlyForItsOwnWrite()
    {
        const QString before = writtenBy("helm", "10:00", "{ports: [{port: 80}], selector: {a: b}}");
        const auto managerAfter = [&](const QString &yaml) {
            return between(before, [&](State &state) { write(state, yaml, Kind::Service); }).changes.first().manager;
        };
        QCOMPARE(managerAfter(writtenBy("kubectl-edit", "11:00", "{ports: [{port: 81}]}")), "kubectl-edit");
        QCOMPARE(managerAfter(writtenBy("helm", "10:00", "{ports: [{port: 80}]}")), "");
    }

    void aDiffHoldsNoCredential()
    {
        const Interval interval = between(backend("a/web") + shop(), [](State &state) {
            write(state, ingress({"a/shop", "shop.test", {"/ web"}, {{"proxy-set-headers", "Authorization: s3cr3t"}}}),
                  Kind::Ingress);
        });
        const SeenChange &change = interval.changes.first();
        VERIFY_HAS(change.diff, "proxy-set-headers");
        QVERIFY(!(change.diff + change.effect + (change.routes + change.begun).join("")).contains("s3cr3t"));
    }

    void aRouteThatOpensIsSaid()
    {
        const QString guarded = ingress({"a/shop", "shop.test", {"/ web"}, {{"basic-auth-secret", "users"}}});
        const Interval interval =
            between(backend("a/web") + guarded, [](State &state) { write(state, shop(), Kind::Ingress); });
        QVERIFY(interval.changes.first().losesProtection);
        QCOMPARE(interval.changes.first().effect, "Less protected");
    }

    void aRepairIsNoOutageWhileItsEndpointsCatchUp()
    {
        const QDateTime then = QDateTime::fromSecsSinceEpoch(1'800'000'000);
        const ObjectRef service{Kind::Service, {"a", "web"}};
        const auto logAfter = [&](int seconds) {
            ChangeLog log(then);
            log.add({.changes = {{.time = then,
                                  .object = service,
                                  .begun = {"no pods"},
                                  .ended = {"port"},
                                  .severity = Severity::Error,
                                  .effect = "No ready pods",
                                  .effectBesideProblems = "Resolved"}},
                     .begun = {{"pods", 0}}},
                    then);
            log.add({.changes = {{.time = then.addSecs(seconds),
                                  .object = service,
                                  .action = SeenChange::Action::Consequence,
                                  .ended = {"no pods"}}},
                     .ended = {"pods"}},
                    then);
            return log.changes();
        };
        QCOMPARE(logAfter(1).size(), 1);
        QCOMPARE(logAfter(1).first()->effect, "Resolved");
        QCOMPARE(logAfter(60).size(), 2);
        QCOMPARE(logAfter(60).first()->effect, "No ready pods");
    }

    void aProblemThatALaterStageEndsIsNoError()
    {
        const auto severityAfter = [](const QString &laterEntry) {
            ChangeLog log;
            log.add({.changes = {{.ownEntry = "ours", .severity = Severity::Error}}, .begun = {{"orphan", 0}}}, {});
            log.add({.changes = {{.ownEntry = laterEntry, .ended = {"no master"}}}, .ended = {"orphan"}}, {});
            return log.changes().first()->severity;
        };
        QCOMPARE(severityAfter("ours"), Severity::Note);
        QCOMPARE(severityAfter("another"), Severity::Error);
    }

    void anEntryOfTheHistoryClaimsOneWriteOrAWholeRollout()
    {
        const QDateTime then = QDateTime::fromSecsSinceEpoch(1'800'000'000);
        const ObjectRef ref{Kind::ReplicationController, {"a", "web"}};
        const auto claims = [&](JournalEntry::Operation operation) {
            const JournalEntry entry{.id = "ours",
                                     .operation = operation,
                                     .time = then,
                                     .steps = {{.ref = ref, .progress = JournalStep::Progress::Sending}}};
            OwnWrites own;
            ChangeLog log(then);
            for (const char *manager : {"helm", "gatehouse", ""}) {
                Interval interval{{{.time = then.addSecs(1), .object = ref, .manager = manager}}};
                own.mark(interval, {entry});
                log.add(interval, then);
            }
            QStringList lines;
            for (const Ptr<SeenChange> &change : log.changes())
                lines.append(change->ownEntry + QString::number(change->writes));
            return lines.join(' ');
        };
        QCOMPARE(claims(JournalEntry::Operation::Apply), "1 ours1 1");
        QCOMPARE(claims(JournalEntry::Operation::Rollout), "1 ours2");
    }

    void theLogIsBoundedAndRemembersWhenAProblemBegan()
    {
        const QDateTime then = QDateTime::fromSecsSinceEpoch(1'800'000'000);
        const Finding finding(Code::IngressInvalid, {Kind::Ingress, {"a", "shop"}});
        ChangeLog log(then);
        log.add({.changes = {SeenChange()}, .begun = {{identityOf(finding), 0}}}, then);
        QCOMPARE(log.find(log.onsetOf(finding).value().change)->id, 1);
        log.add({QList<SeenChange>(ChangeLog::mostChanges)}, then.addSecs(1));
        QCOMPARE(log.changes().size(), ChangeLog::mostChanges);
        QVERIFY(!log.find(1) && log.find(2)->id == 2);
        QCOMPARE(log.onsetOf(finding).value().time, then);
        log.add({.changes = QList<SeenChange>(5, SeenChange{.diff = QString(ChangeLog::mostBytes / 5, 'x')}),
                 .ended = {identityOf(finding)}},
                then);
        QCOMPARE(log.changes().size(), 2);
        QVERIFY(!log.onsetOf(finding));
    }
};

GATEHOUSE_SUITE(TimelineTest)

} // namespace gatehouse::test

#include "TimelineTest.moc"
