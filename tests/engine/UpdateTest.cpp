#include "Analysis.h"
#include "Cases.h"
#include "Ingress.h"
#include "Manifests.h"
#include "Object.h"
#include "RandomEdits.h"
#include "Routing.h"
#include "Service.h"
#include "Settings.h"
#include "SourceTables.h"
#include "State.h"
#include "Suite.h"

#include <QByteArray>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <optional>

namespace gatehouse::test {

/// An analysis that was brought up to date equals one that was made anew, and costs what has changed.
class UpdateTest : public QObject
{
    Q_OBJECT

    template <typename Tables>
    static bool isSameIn(const Tables &one, const Tables &other)
    {
        return one == other;
    }

    static QString differenceOf(const Analysis &updated, const Analysis &full)
    {
        if (!isSameIn<SourceTables>(updated, full))
            return "the sources' tables differ";
        if (!isSameIn<EngineTables>(updated, full))
            return "the engine's tables differ";
        if (!isSameIn<RoutingTables>(updated, full))
            return "the routing tables differ";
        if (updated.others.size() != full.others.size())
            return "the controllers differ";
        for (qsizetype at = 0; at < full.others.size(); ++at) {
            if (QString found = differenceOf(*updated.others[at], *full.others[at]); !found.isEmpty())
                return found;
        }
        return {};
    }

    struct Follower {
        StringMap flags;
        std::optional<Analysis> updated;
        int partialUpdates = 0;

        QString follow(const Moment &moment)
        {
            const ControllerSettings settings = resolveSettings(moment.state, {flags});
            updated = analyse(moment.state, settings, moment.clock, updated ? &*updated : nullptr);
            const Analysis full = analyse(moment.state, settings, moment.clock, nullptr, Reuse::Never);
            partialUpdates += updated->rowsComputed < full.rowsComputed ? 1 : 0;
            return differenceOf(*updated, full);
        }
    };

    /// Half are minions of one master, and the rest have hosts of their own. All hosts share one Secret.
    static State estateOf(int ingresses)
    {
        const State seed = stateOf(tlsSecret("big/tls", "*.test") + master({"big/front", "big.test", {}, {}, "tls", 1})
                                   + minion({"big/m", "big.test", {"/m web"}, {}, {}, 1}) + backend("big/web")
                                   + ingress({"big/r", "r.test", {"/ web"}, {}, "tls", 1}));
        State state = seed;
        const auto copy = [&]<typename T>(const Ptr<T> &original, const QString &suffix, const auto &edit) {
            auto made = std::make_shared<T>(*original);
            made->key.name += suffix;
            edit(*made);
            state.insert(made);
        };
        for (int number = 0; number < ingresses / 2; ++number) {
            const QString suffix = QString::number(number);
            const auto ownBackend = [&](Ingress &made) { made.rules[0].paths[0].backend.service += suffix; };
            copy(seed.find<Ingress>({"big", "m"}), suffix, [&](Ingress &made) {
                made.rules[0].paths[0].path += suffix;
                ownBackend(made);
            });
            copy(seed.find<Ingress>({"big", "r"}), suffix, [&](Ingress &made) {
                made.rules[0].host = made.tls[0].hosts[0] = 'r' + suffix + ".test";
                ownBackend(made);
            });
            copy(seed.find<Service>({"big", "web"}), suffix, [](Service &) {});
            copy(seed.all<EndpointSlice>().first(), suffix, [&](EndpointSlice &made) { made.serviceName += suffix; });
        }
        return state;
    }

private slots:
    void afterEachRandomEditItEqualsAFullRun_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("discovered") << "";
        QTest::newRow("2019") << "legacy";
    }
    void afterEachRandomEditItEqualsAFullRun()
    {
        QFETCH(const QString, rules);
        int partialUpdates = 0;
        const auto counterexample = [&](const QList<RandomEdit> &edits) {
            Follower follower{rules.isEmpty() ? StringMap() : StringMap{{"rules", rules}}};
            Moment moment = startOfEdits();
            QString found = follower.follow(moment);
            for (qsizetype at = 0; at < edits.size() && found.isEmpty(); ++at) {
                edits[at].applyTo(moment);
                found = follower.follow(moment);
            }
            partialUpdates += follower.partialUpdates;
            return found;
        };
        const int count = qEnvironmentVariableIntValue("GATEHOUSE_SEEDS");
        QVERIFY(!editsThatBreak(counterexample, count > 0 ? count : 60));
        QVERIFY2(partialUpdates > 1000, QByteArray::number(partialUpdates));
    }

    void manyEditsAtOnceEqualAFullRun()
    {
        const auto counterexample = [](const QList<RandomEdit> &edits) {
            Follower follower;
            Moment moment = startOfEdits();
            QString found = follower.follow(moment);
            for (qsizetype at = 0; at < edits.size() && found.isEmpty(); ++at) {
                edits[at].applyTo(moment);
                if (at % 5 == 4)
                    found = follower.follow(moment);
            }
            return found;
        };
        QVERIFY(!editsThatBreak(counterexample, 60));
    }

    void aFailureShrinksToTheEditsThatMatter()
    {
        const auto hasPodAndTransport = [](const QList<RandomEdit> &edits) {
            Moment moment = startOfEdits();
            for (const RandomEdit &edit : edits)
                edit.applyTo(moment);
            return moment.state.hasAny(Kind::Pod) && moment.state.hasAny(Kind::TransportServer) ? "as planned"
                                                                                                : QString();
        };
        QCOMPARE(editsThatBreak(hasPodAndTransport, 60).value_or(QList<RandomEdit>()).size(), 2);
    }

    void eachObjectOfACaseMayGoAndComeBack_data() { addCaseRows({"controller", "legacy", "resources"}); }
    void eachObjectOfACaseMayGoAndComeBack()
    {
        QFETCH(const QString, name);
        const Case each = Case::load(name);
        const Moment whole{stateOf(each.yaml)};
        Follower follower{each.flags};
        QCOMPARE(follower.follow(whole), "");
        for (const KindInfo &info : allKinds()) {
            for (const Ptr<Object> &object : whole.state.all<Object>(info.kind).mid(0, 4)) {
                Moment without = whole;
                without.state.remove(object->ref());
                QCOMPARE(follower.follow(without), "");
                QCOMPARE(follower.follow(whole), "");
            }
        }
    }

    void eachKindOfACaseMayBeHiddenAndComeBack_data() { addCaseRows({"controller", "resources"}); }
    void eachKindOfACaseMayBeHiddenAndComeBack()
    {
        QFETCH(const QString, name);
        const Case each = Case::load(name);
        const Moment whole{stateOf(each.yaml)};
        Follower follower{each.flags};
        for (const Kind kind :
             {Kind::Pod, Kind::Secret, Kind::Service, Kind::Ingress, Kind::Policy, Kind::VirtualServer,
              Kind::VirtualServerRoute, Kind::GlobalConfiguration, Kind::Namespace, Kind::Event}) {
            Moment blind = whole;
            blind.state.setBlindSpot({kind, BlindSpot::Reason::Loading});
            QCOMPARE(follower.follow(blind), "");
            QCOMPARE(follower.follow(whole), "");
        }
    }

    void podsThatComeIntoSightLeaveTheTranslationAlone()
    {
        const State whole = stateOf(backend("web") + ingress({"shop", "a.test", {"/ web"}}));
        State blind = whole;
        blind.setBlindSpot({Kind::Pod, BlindSpot::Reason::Loading});
        const Ptr<Analysis> before = analysed(blind);
        const Ptr<Analysis> after = analysed(whole, {}, before.get());
        QVERIFY(before->host("a.test")->routes.first().backend->isProbeHidden);
        QVERIFY(!after->host("a.test")->routes.first().backend->isProbeHidden);
        const GroupId group = after->host("a.test")->groups.first().id;
        QCOMPARE(after->locations.row(group).get(), before->locations.row(group).get());
    }

    void oneEditCostsAsManyRowsInALargeEstateAsInASmallOne()
    {
        const QStringList edits{minion({"big/m7", "big.test", {"/other web7"}, {}, {}, 1}),
                                minion({"big/late", "big.test", {"/m7 web7"}, {}, {}, 2}),
                                ingress({"big/new", "new.test", {"/ web7"}, {}, "tls", 2}),
                                ingress({"big/r7", "r7.test", {"/ web8"}, {{"proxy-read-timeout", "5s"}}, "tls", 1}),
                                backend("big/web7", {})};
        const auto costsIn = [&](int ingresses) {
            const Ptr<Analysis> start = analysed(estateOf(ingresses));
            QList<qsizetype> costs;
            for (const QString &yaml : edits) {
                State state = start->state;
                const State news = stateOf(yaml);
                for (const Kind kind : {Kind::Ingress, Kind::Service, Kind::EndpointSlice}) {
                    for (const Ptr<Object> &object : news.all<Object>(kind))
                        state.insert(object);
                }
                costs.append(analyse(state, start->settings, start->clock, start.get()).rowsComputed);
            }
            return costs;
        };
        const QList<qsizetype> costs = costsIn(1'000);
        QCOMPARE(costsIn(10'000), costs);
        QVERIFY(std::ranges::min(costs) > 0 && std::ranges::max(costs) < 30);
    }
};

GATEHOUSE_SUITE(UpdateTest)

} // namespace gatehouse::test

#include "UpdateTest.moc"
