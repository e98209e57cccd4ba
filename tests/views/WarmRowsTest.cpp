#include "Analysis.h"
#include "Cases.h"
#include "Host.h"
#include "MainWindow.h"
#include "Manifests.h"
#include "Object.h"
#include "OriginRows.h"
#include "RandomEstate.h"
#include "Report.h"
#include "RouteRows.h"
#include "Row.h"
#include "Session.h"
#include "Settings.h"
#include "SidePane.h"
#include "State.h"
#include "Status.h"
#include "Suite.h"
#include "Vcluster.h"
#include "Widgets.h"

#include <QByteArray>
#include <QDateTime>
#include <QJsonDocument>
#include <QListWidget>
#include <QStringList>
#include <QTreeView>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <utility>

namespace gatehouse::test {

/// What is reused from the analysis and the rows before must never show.
class WarmRowsTest : public QObject
{
    Q_OBJECT

    static QString linesOf(const QList<Row> &rows)
    {
        QString text;
        for (const Row &row : rows)
            text +=
                QStringList{row.key, wordFor(row.status), row.cells.join('|'), row.keywords, row.explain().toHtml({})}
                    .join(' ')
                + "\n{" + linesOf(row.children) + '}';
        return text;
    }

    struct Follower {
        StringMap flags;
        Ptr<Analysis> warm;
        std::function<QList<Row>(const Report &)> rows = rememberingRouteRows();
        OriginRows origins;
        Clock clock{QDateTime::currentDateTimeUtc()};
        int sharedHosts = 0;

        /// Empty, unless the warm answer for this state differs from a cold one.
        QString follow(const State &state)
        {
            const ControllerSettings settings = resolveSettings(state, {flags});
            const Ptr<Analysis> before =
                std::exchange(warm, std::make_shared<const Analysis>(analyse(state, settings, clock, warm.get())));
            const auto cold = std::make_shared<const Analysis>(analyse(state, settings, clock));
            for (const Host &host : before ? before->hosts : QList<Host>())
                sharedHosts += !host.routes.isEmpty() && warm->host(host.name)
                               && warm->host(host.name)->routes.isSharedWith(host.routes);
            const auto all = [](const Ptr<Analysis> &analysis, const QList<Row> &made) {
                return QJsonDocument(reportOf(analysis)).toJson(QJsonDocument::Compact) + linesOf(made)
                       + QString::number(analysis->tenantNamespaces.size());
            };
            const QString got = all(warm, origins.marked(rows(Report(warm, {})), *warm));
            const QString wanted = all(cold, OriginRows().marked(routeRows(Report(cold, {})), *cold));
            return got == wanted ? QString() : got + "\n\n" + wanted;
        }
    };

private slots:
    void eachObjectMayGoAndComeBack_data() { addCaseRows({"controller", "legacy"}); }
    void eachObjectMayGoAndComeBack()
    {
        QFETCH(const QString, name);
        const Case each = Case::load(name);
        const State whole = stateOf(each.yaml);
        Follower follower{each.flags};
        QCOMPARE(follower.follow(whole), "");
        for (const KindInfo &info : allKinds()) {
            const QList<Ptr<Object>> objects = whole.all<Object>(info.kind);
            for (const Ptr<Object> &object :
                 objects.mid(0, 2) + objects.mid(std::max<qsizetype>(objects.size() - 1, 2))) {
                State without = whole;
                without.remove(object->ref());
                QCOMPARE(follower.follow(without), "");
                QCOMPARE(follower.follow(whole), "");
            }
        }
    }

    void oneEstateMayTurnIntoAnother()
    {
        int sharedHosts = 0;
        QVERIFY(holdsForSeeds([&](quint32 seed) {
            RandomEstate random(seed);
            State state = stateOf(random.pieces().join(""));
            const State other = stateOf(random.pieces().join("") + backend("red/tea", {"10.244.9.9"})
                                        + tlsSecret("red/tls", "b.example.com", "soon"));
            Follower follower{{{"rules", seed % 4 == 0 ? "legacy" : "current"}}};
            QString mismatch = follower.follow(state);
            for (int step = 0; step < 8 && mismatch.isEmpty(); ++step) {
                const Kind kind = std::array{Kind::Ingress, Kind::Ingress, Kind::Service, Kind::EndpointSlice,
                                             Kind::Secret}[random.below(5)];
                const QList<Ptr<Object>> objects = other.all<Object>(kind);
                const Ptr<Object> &object = objects[random.below(static_cast<int>(objects.size()))];
                random.below(4) == 0 ? state.remove(object->ref()) : state.insert(object);
                if (random.below(8) == 0)
                    state.hidden(kind) ? state.clearBlindSpot(kind)
                                       : state.setBlindSpot({kind, BlindSpot::Reason::Forbidden});
                follower.clock.now = follower.clock.now.addDays(random.below(6) == 0 ? 6 : 0);
                mismatch = follower.follow(state);
            }
            sharedHosts += follower.sharedHosts;
            return mismatch;
        }));
        QVERIFY2(sharedHosts > 200, QByteArray::number(sharedHosts));
    }

    void aMasterKeepsWhatItsOtherMinionsHave()
    {
        QVERIFY(holdsForSeeds(
            [](quint32 seed) {
                RandomEstate random(seed);
                const auto someObject = [&](int number) {
                    const QString space = random.oneOf({"red", "red-2", "blue"});
                    const QString name = space + "/m" + QString::number(number % 6);
                    const QStringList paths{"/p" + QString::number(random.below(12)) + " web",
                                            "/q" + name + random.oneOf({" web", " api"})};
                    const StringMap tuning{
                        {random.oneOf({"proxy-read-timeout", "proxy-send-timeout", "basic-auth-secret", "policies"}),
                         random.oneOf({"5s", "5s", "tls", "1y"})}};
                    const std::array<QString, 6> choices{
                        minion({name, "a.test", paths, {}, {}, 1 + random.below(3)}),
                        minion({name, "a.test", paths.mid(1), {}, {}, 1 + random.below(3)}),
                        minion({name, "a.test", paths, tuning, {}, 1}),
                        backend(space + random.oneOf({"/web", "/api"}),
                                QStringList{"10.244.0.1", "10.244.0.2"}.mid(random.below(3))),
                        ingress({space + "/plain",
                                 random.oneOf({"b.test", "c.test"}),
                                 {"/ web"},
                                 {},
                                 random.oneOf({"tls", "tls", ""}),
                                 1}),
                        master({"red/master", "a.test", {}, {}, random.oneOf({"tls", "absent"}), 1})};
                    return choices[random.below(number % 5 == 0 ? 6 : 5)];
                };
                static const QString secrets = tlsSecret("red/tls", "a.test") + tlsSecret("blue/tls", "b.test");
                State state =
                    stateOf(secrets + master({"red/master", "a.test", {}, {}, "tls", 1}) + backend("red/web"));
                Follower follower{{{"rules", seed % 4 == 0 ? "legacy" : "current"}}};
                QString mismatch;
                for (int step = 0; step < 24 && mismatch.isEmpty(); ++step) {
                    const State news = stateOf(someObject(step));
                    for (const KindInfo &info : allKinds()) {
                        for (const Ptr<Object> &object : news.all<Object>(info.kind))
                            random.below(6) == 0 ? state.remove(object->ref()) : state.insert(object);
                    }
                    mismatch = follower.follow(state);
                }
                return mismatch;
            },
            40));
    }

    void originsComeAndGoWithTheirObjects()
    {
        const auto fromTenant = [](const QString &kind, const QString &spec) {
            return QString("{apiVersion: %1, kind: %2, metadata: {name: web-x-shop-x-dev, namespace: dev, labels: "
                           "{vcluster.loft.sh/managed-by: dev}, annotations: {vcluster.loft.sh/object-name: web, "
                           "vcluster.loft.sh/object-namespace: shop}}, spec: %3}\n---\n")
                .arg(kind == "Ingress" ? "networking.k8s.io/v1" : "v1", kind, spec);
        };
        const State both = stateOf(fromTenant("Service", "{ports: [{port: 80}]}")
                                   + fromTenant("Ingress", "{ingressClassName: nginx, rules: [{host: a.test}]}")
                                   + ingress({"dev/own", "b.test", {"/ web-x-shop-x-dev"}})
                                   + ingress({"other/own", "c.test", {"/ web"}}));
        Follower follower;
        State state = both;
        for (const Kind kind : {Kind::Ingress, Kind::Service}) {
            QCOMPARE(follower.follow(state), "");
            QCOMPARE(follower.follow(state), "");
            VERIFY_HAS(linesOf(follower.origins.marked(follower.rows(Report(follower.warm, {})), *follower.warm)),
                       "shop/web in dev");
            state.remove({kind, {"dev", "web-x-shop-x-dev"}});
        }
        QCOMPARE(follower.follow(state), "");
        QVERIFY(follower.warm->tenantNamespaces.isEmpty());
        QCOMPARE(follower.follow(both), "");
    }

    void aLargePageOutOfSightKeepsItsCountAndItsPlace()
    {
        QString yaml = backend("shop/web");
        for (int number = 0; number < 510; ++number)
            yaml += ingress({"shop/i" + QString::number(number),
                             QString("h%1.example.com").arg(number),
                             {number < 3 ? "/ absent" : "/ web"}});
        Session session({.files = {{scratchFile("large.yaml", yaml.toUtf8())}}});
        MainWindow window(session);
        window.show();
        session.start();
        auto *navigation = child<QListWidget>(window, "navigation");
        auto *routes = child<QTreeView>(window, "routes");
        const auto *endpoints = child<QTreeView>(window, "endpoints");
        QTRY_COMPARE(navigation->findItems("Endpoints (3)", Qt::MatchExactly).size(), 1);
        navigation->setCurrentRow(navigation->row(navigation->findItems("Routes", Qt::MatchStartsWith).first()));
        QTRY_VERIFY(findRow(*routes, {"h77.example.com"}).isValid());
        routes->setCurrentIndex(findRow(*routes, {"h77.example.com"}));
        const int home = navigation->currentRow();

        emit child<SidePane>(window, "why")->linkFollowed({Kind::Service, {"shop", "web"}});
        QTRY_COMPARE(endpoints->currentIndex().data(), "Service shop/web");
        QVERIFY(findRow(*endpoints, {"10.244.0.7:8080"}).isValid());
        session.start();
        QTRY_COMPARE(routes->model()->rowCount(), 0);
        navigation->setCurrentRow(home);
        QTRY_COMPARE(routes->currentIndex().data(), "h77.example.com");
    }
};

GATEHOUSE_SUITE(WarmRowsTest)

} // namespace gatehouse::test

#include "RouteRows.h"
#include "WarmRowsTest.moc"
