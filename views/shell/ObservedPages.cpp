#include "ObservedPages.h"

#include "Banner.h"
#include "ObservedRows.h"
#include "ObservedText.h"
#include "TrafficChart.h"
#include "TreePage.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace gatehouse {
namespace {

void addObserveBar(TreePage *page, ObserveActions &actions, const QList<QAction *> &buttons)
{
    if (!buttons.isEmpty())
        page->addToHeading(buttonRow(buttons, page));
    auto *banner = new Banner(Banner::Shape::Wrapping, page);
    banner->setObjectName(page->spec().id + u"Observed"_s);
    page->addAboveTree(banner);
    QObject::connect(&actions, &ObserveActions::told, banner,
                     [id = page->spec().id, banner](const QString &about, Status status, const QString &text) {
                         if (about == id)
                             banner->say(status, text);
                     });
}

void showTrafficOn(TreePage *page, ObserveActions &actions)
{
    addObserveBar(page, actions, {actions.followTraffic(), actions.completeFormat()});
    auto *chart = new TrafficChart(page);
    page->addAboveTree(chart);
    chart->hide();
    const auto draw = [chart, &actions] {
        const Ptr<Traffic> &traffic = actions.observations().traffic;
        chart->setVisible(traffic && traffic->hasAnySource());
        if (const std::optional<RouteKey> &route = actions.selectedRoute(); traffic && route)
            chart->setCounts(labelOf(*route), traffic->routes.value(*route).requests, traffic->from, traffic->to);
        else if (traffic)
            chart->setCounts(Tr::tr("All hosts"), traffic->all(), traffic->from, traffic->to);
    };
    QObject::connect(page, &TreePage::rowChosen, chart, draw, Qt::QueuedConnection);
    QObject::connect(&actions, &ObserveActions::trafficChanged, page, [page, draw, &actions] {
        page->setRowMaker(
            [traffic = actions.observations().traffic](const Report &report) { return trafficRows(report, traffic); });
        draw();
    });
}

} // namespace

void showObservationsOn(PageHost &pages, ObserveActions &actions)
{
    showTrafficOn(pages.page(u"traffic"), actions);

    TreePage *probes = pages.page(u"probes");
    addObserveBar(probes, actions, {actions.runProbe()});
    QObject::connect(&actions, &ObserveActions::probed, probes,
                     [probes, &pages, &actions, rowsOf = probes->spec().rows](const QString &backend) {
                         probes->setRowMaker([rowsOf, runs = actions.observations().probes](const Report &report) {
                             return withProbeResults(rowsOf(report), runs);
                         });
                         pages.show(u"probes");
                         probes->unfold({backend});
                     });

    TreePage *controller = pages.page(u"controller");
    addObserveBar(controller, actions, {});
    QObject::connect(&actions, &ObserveActions::verified, controller,
                     [controller, &pages, &actions, rowsOf = controller->spec().rows] {
                         controller->setRowMaker([rowsOf, pods = actions.observations().pods](const Report &report) {
                             return withVerification(rowsOf(report), pods);
                         });
                         pages.show(u"controller");
                     });
}

} // namespace gatehouse
