#include "SummaryPages.h"

#include "Appearance.h"
#include "Banner.h"
#include "ExpiryTimeline.h"
#include "OriginRows.h"
#include "ProblemRows.h"
#include "RouteTree.h"
#include "Tiles.h"
#include "TimelineRows.h"
#include "Tr.h"
#include "TreePage.h"

#include <QComboBox>
#include <QMenu>

namespace gatehouse {

void showSummariesOn(PageHost &pages, const Timeline &timeline, ObserveActions &observing)
{
    TreePage *overview = pages.page(u"overview");
    auto *tiles = new Tiles(overview);
    overview->addAboveTree(tiles);
    tiles->setTrafficReadable(observing.followTraffic()->isEnabled());
    QObject::connect(observing.followTraffic(), &QAction::enabledChanged, tiles, &Tiles::setTrafficReadable);
    QObject::connect(overview, &TreePage::presented, tiles, [=] { tiles->setReport(overview->report()); });
    QObject::connect(&observing, &ObserveActions::trafficChanged, tiles,
                     [tiles, &observing] { tiles->setTraffic(observing.observations().traffic); });
    QObject::connect(tiles, &Tiles::pageWanted, &pages,
                     [&pages, follow = observing.followTraffic()](const QString &id) {
                         if (id == "traffic"_L1 && !follow->isChecked())
                             follow->trigger();
                         pages.show(id);
                         pages.page(id)->setFocus();
                     });

    TreePage *changes = pages.page(u"timeline");
    QObject::connect(&timeline, &Timeline::changed, &pages, [overview, changes, &timeline] {
        overview->setRowMaker([log = timeline.log()](const Report &report) {
            return withOrigins(problemRows(report, log), *report.analysis);
        });
        changes->setRowMaker([log = timeline.log()](const Report &report) { return timelineRows(report, log); });
    });

    TreePage *secrets = pages.page(u"secrets");
    auto *dates = new ExpiryTimeline(secrets);
    secrets->addAboveTree(dates);
    QObject::connect(dates, &ExpiryTimeline::secretChosen, secrets, qOverload<const ObjectRef &>(&TreePage::select));
    QObject::connect(secrets, &TreePage::presented, dates, [=] { dates->setReport(*secrets->report()); });
}

void offerGroupingOn(PageHost &pages, QMenu *menu)
{
    TreePage *routes = pages.page(u"routes");
    auto *choice = new QComboBox(routes);
    choice->setObjectName(u"grouping"_s);
    choice->setAccessibleName(Tr::tr("Grouping"));
    // In the order of RouteTree::Grouping.
    choice->addItem(Tr::tr("By host"), u"host"_s);
    choice->addItem(Tr::tr("By namespace"), u"namespace"_s);
    choice->addItem(Tr::tr("By owner"), u"owner"_s);
    choice->setCurrentIndex(std::max(0, choice->findData(Appearance().value(u"grouping"_s).toString())));
    routes->addToHeading(choice);

    QMenu *groupings = menu->addMenu(Tr::tr("Group the routes"));
    for (int index = 0; index < choice->count(); ++index) {
        groupings->addAction(choice->itemText(index), choice, [&pages, choice, index] {
            pages.show(u"routes");
            choice->setCurrentIndex(index);
        });
    }

    const auto tree = std::make_shared<RouteTree>();
    routes->setRowMaker([tree](const Report &report) { return tree->rowsFor(report); });
    const auto group = [routes, choice, tree] {
        const auto grouping = static_cast<RouteTree::Grouping>(choice->currentIndex());
        routes->setArranger([tree, grouping] { return tree->rowsGroupedBy(grouping); });
    };
    group();
    QObject::connect(choice, &QComboBox::currentIndexChanged, routes, [group, choice] {
        group();
        std::ignore = Appearance().setValue(u"grouping"_s, choice->currentData().toString());
    });
}

} // namespace gatehouse
