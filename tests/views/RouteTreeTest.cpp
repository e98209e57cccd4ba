#include "Analysis.h"
#include "Controllers.h"
#include "Ingress.h"
#include "MainWindow.h"
#include "Manifests.h"
#include "Object.h"
#include "RandomEdits.h"
#include "Reader.h"
#include "Report.h"
#include "RouteRows.h"
#include "RouteTree.h"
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

/// Rows that follow the changes equal those that are made anew.
class RouteTreeTest : public QObject
{
    Q_OBJECT

    static QString linesOf(const QList<Row> &rows)
    {
        QString text;
        for (const Row &row : rows)
            text += QStringList{row.key,      wordFor(row.status),     row.cells.join('|'),
                                row.keywords, row.addresses.join('|'), row.explain().toHtml()}
                        .join(' ')
                    + "\n{" + linesOf(row.children) + '}';
        return text;
    }

    struct Follower {
        StringMap flags;
        Ptr<Analysis> warm;
        RouteTree tree;
        Clock clock{QDateTime::currentDateTimeUtc()};

        /// Empty, unless the warm answer for this state differs from a cold one.
        QString follow(const State &state)
        {
            const ControllerSettings settings = resolveSettings(state, {flags});
            warm = std::make_shared<const Analysis>(analyse(state, settings, clock, warm.get()));
            const auto cold = std::make_shared<const Analysis>(analyse(state, settings, clock));
            const auto all = [](const Ptr<Analysis> &analysis, const QList<Row> &made) {
                return QJsonDocument(reportOf(analysis)).toJson(QJsonDocument::Compact) + linesOf(made)
                       + QString::number(analysis->tenantObjects.keys().size());
            };
            const QString got = all(warm, tree.rowsFor(Report(warm, {})));
            const QString wanted = all(cold, RouteTree().rowsFor(Report(cold, {})));
            return got == wanted ? QString() : got + "\n\n" + wanted;
        }
    };

private slots:
    void afterRandomEditsTheRowsAreThoseOfANewTree()
    {
        const auto counterexample = [](const QList<RandomEdit> &edits) {
            Moment moment = startOfEdits();
            Follower follower;
            QString mismatch;
            for (qsizetype at = 0; at < edits.size() && mismatch.isEmpty(); ++at) {
                edits[at].applyTo(moment);
                follower.clock = moment.clock;
                mismatch = follower.follow(moment.state);
            }
            return mismatch;
        };
        QVERIFY(!editsThatBreak(counterexample, 40));
    }

    void aChangedMinionLeavesTheRowsOfAllOthersAlone()
    {
        State state = stateOf(backend("web") + master({"front", "a.test"}) + minion({"one", "a.test", {"/1 web"}})
                              + minion({"two", "a.test", {"/2 web"}}) + ingress({"other", "b.test", {"/ web"}}));
        RouteTree tree;
        const Ptr<Analysis> first = analysed(state);
        const QList<Row> before = tree.rowsFor(Report(first, {}));
        state.insert(stateOf(minion({"two", "a.test", {"/new web"}})).all<Ingress>().first());
        const QList<Row> after = tree.rowsFor(Report(analysed(state, {}, first.get()), {}));
        const auto minionRow = [](const QList<Row> &rows, int place) { return rows[0].children[place]; };
        QVERIFY(after[1].isSharedWith(before[1]));
        QVERIFY(minionRow(after, 0).isSharedWith(minionRow(before, 0)));
        QCOMPARE(minionRow(after, 1).cells[0], "/new");
    }

    void aChangeThatNoRowShowsGivesTheSameRows()
    {
        State state = stateOf(backend("web") + ingress({"shop", "a.test", {"/ web"}}));
        RouteTree tree;
        const Ptr<Analysis> first = analysed(state);
        const QList<Row> before = tree.rowsFor(Report(first, {}));
        const QString slower = ingress({"shop", "a.test", {"/ web"}, {{"proxy-read-timeout", "77s"}}});
        state.insert(stateOf(slower).all<Ingress>().first());
        const auto second =
            std::make_shared<const Analysis>(analyse(state, first->settings, first->clock, first.get()));
        QVERIFY(tree.rowsFor(Report(second, {})).isSharedWith(before));
    }

    void aStoppedControllerComesAndGoesWithItsLastHost()
    {
        ControllerText stopped{"old"};
        stopped.replicas = 0;
        const QString moving = ingress({"wiki", "b.test", {"/ web"}});
        const State moved = stateOf(ControllerText().yaml() + stopped.yaml() + backend("web")
                                    + ingress({"shop", "a.test", {"/ web"}}) + moving);
        State left = moved;
        left.insert(stateOf(QString(moving).replace("ClassName: nginx", "ClassName: old")).all<Ingress>().first());
        Follower follower;
        for (const State &state : {left, moved, left})
            QCOMPARE(follower.follow(state), "");
    }

    void theFilterFindsAnyEndpointOfALargeService()
    {
        QStringList addresses;
        for (int last = 100; last < 200; ++last)
            addresses << QString("10.244.0.%1").arg(last);
        const QString yaml = backend("big", addresses) + backend("web") + ingress({"a", "a.test", {"/ big"}})
                             + ingress({"b", "b.test", {"/ web"}}) + ingress({"c", "c.test", {"/ big"}});
        const QList<Row> rows = RouteTree().rowsFor(Report(analysed(yaml), {}));
        const QList<Row> found = filtered(rows, {"10.244.0.199"});
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].cells[0] + ' ' + found[1].cells[0], "a.test c.test");
        QCOMPARE(filtered(rows, {"10.244.0.200"}).size(), 0);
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
            VERIFY_HAS(linesOf(follower.tree.rowsFor(Report(follower.warm, {}))), "shop/web in dev");
            state.remove({kind, {"dev", "web-x-shop-x-dev"}});
        }
        QCOMPARE(follower.follow(state), "");
        QVERIFY(follower.warm->tenantObjects.isEmpty());
        QCOMPARE(follower.follow(both), "");
    }

    void aLargePageOutOfSightKeepsItsCountAndItsPlace()
    {
        QString yaml = backend("shop/web");
        for (int number = 0; number < 510; ++number)
            yaml += ingress({"shop/i" + QString::number(number),
                             QString("h%1.example.com").arg(number),
                             {number < 3 ? "/ absent" : "/ web"}});
        MainWindow window{SessionOptions()};
        Session &session = window.addSource({.files = {{scratchFile("large.yaml", yaml.toUtf8())}}}).session();
        window.show();
        auto *navigation = child<QListWidget>(window, "navigation");
        auto *routes = child<QTreeView>(window, "routes");
        const auto *endpoints = child<QTreeView>(window, "endpoints");
        QTRY_COMPARE(navigation->findItems("Endpoints", Qt::MatchExactly).first()->data(Qt::AccessibleDescriptionRole),
                     "3 problems");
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

GATEHOUSE_SUITE(RouteTreeTest)

} // namespace gatehouse::test

#include "RouteTreeTest.moc"
