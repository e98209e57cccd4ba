#include "Pages.h"

#include "ControllerRows.h"
#include "EndpointRows.h"
#include "EventRows.h"
#include "HistoryRows.h"
#include "ObservedRows.h"
#include "OriginRows.h"
#include "ProbeRows.h"
#include "ProblemRows.h"
#include "Report.h"
#include "RouteTree.h"
#include "Row.h"
#include "SecretRows.h"
#include "TimelineRows.h"
#include "Tr.h"
#include "Vcluster.h"
#include "VclusterRows.h"
#include "WorkloadRows.h"

#include <QMap>

#include <functional>
#include <memory>

namespace gatehouse {
namespace {

std::function<QList<Row>(const Report &)> showingOrigins(QList<Row> (*rowsOf)(const Report &))
{
    return [rowsOf](const Report &report) { return withOrigins(rowsOf(report), *report.analysis); };
}

} // namespace

QList<PageSpec> pageSpecs()
{
    return {
        {u"overview"_s,
         Tr::tr("Overview"),
         {{Tr::tr("Problem"), 30}, {Tr::tr("What it breaks"), 36}, {Tr::tr("Where"), 22}, {Tr::tr("Since"), 16}},
         [](const Report &report) { return withOrigins(problemRows(report, {}), *report.analysis); },
         Tr::tr("No problems found in what Gatehouse can see."),
         /*chipColumn=*/1},
        {u"routes"_s,
         Tr::tr("Routes"),
         {{Tr::tr("Host / path"), 29},
          {Tr::tr("Status / access"), 24},
          {Tr::tr("Backend / TLS"), 17},
          {Tr::tr("Ready"), 6},
          {Tr::tr("Source"), 18}},
         [](const Report &report) { return RouteTree().rowsFor(report); },
         Tr::tr(
             "No Ingress or VirtualServer is here. Use New change to expose a Service, or choose other namespaces above."),
         /*chipColumn=*/1},
        {u"secrets"_s,
         Tr::tr("Secrets"),
         {{Tr::tr("Secret / user"), 35},
          {Tr::tr("Validity"), 10},
          {Tr::tr("Expires"), 14},
          {Tr::tr("Names"), 23},
          {Tr::tr("Detail"), 18}},
         showingOrigins(secretRows),
         Tr::tr("No Ingress uses a Secret, and there is none that one could use."),
         /*chipColumn=*/4},
        {u"endpoints"_s,
         Tr::tr("Endpoints"),
         {{Tr::tr("Route / Service / pod"), 37},
          {Tr::tr("Address"), 23},
          {Tr::tr("Ready"), 11},
          {Tr::tr("Detail"), 20}},
         showingOrigins(endpointRows),
         Tr::tr("No route is served, so there are no endpoints to show."),
         /*chipColumn=*/3},
        {u"probes"_s,
         Tr::tr("Probes"),
         {{Tr::tr("Backend / route"), 35}, {Tr::tr("Readiness probe / NGINX Plus health check"), 60}},
         showingOrigins(probeRows),
         Tr::tr("No route is served, so there are no probes to show.")},
        {u"traffic"_s,
         Tr::tr("Traffic"),
         {{Tr::tr("Route"), 32},
          {Tr::tr("Requests"), 10},
          {u"5xx"_s, 7},
          {Tr::tr("Error rate"), 10},
          {Tr::tr("Cause"), 36}},
         [](const Report &report) { return trafficRows(report, nullptr); },
         Tr::tr("No request has been counted. \"Follow the traffic\" reads the logs of all controller pods."),
         /*chipColumn=*/4},
        {u"workloads"_s,
         Tr::tr("Workloads"),
         {{Tr::tr("Workload / pod"), 42}, {Tr::tr("Ready"), 11}, {Tr::tr("Image"), 24}, {Tr::tr("Detail"), 26}},
         showingOrigins(workloadRows),
         Tr::tr("There is no ReplicationController or Deployment here.")},
        {u"timeline"_s,
         Tr::tr("Timeline"),
         {{Tr::tr("When"), 18}, {Tr::tr("Change"), 38}, {Tr::tr("Effect"), 28}, {Tr::tr("By"), 16}},
         [](const Report &report) { return timelineRows(report, {}); },
         Tr::tr("No change has been seen since this was opened."),
         /*chipColumn=*/2,
         /*countsProblems=*/false},
        {u"changes"_s,
         Tr::tr("History"),
         {{Tr::tr("Change"), 60}, {Tr::tr("When"), 18}, {Tr::tr("State"), 20}},
         showingOrigins(historyRows),
         Tr::tr("No change has been made on this cluster from here. Use New change, or drop a file on the window.")},
        {u"controller"_s,
         Tr::tr("Controller"),
         {{Tr::tr("Name"), 49}, {Tr::tr("Value"), 28}, {Tr::tr("Detail"), 36}},
         showingOrigins(controllerRows),
         {}},
        {u"events"_s,
         Tr::tr("Events"),
         {{Tr::tr("When"), 18}, {Tr::tr("Object"), 20}, {Tr::tr("Reason"), 20}, {Tr::tr("Message"), 36}},
         showingOrigins(eventRows),
         Tr::tr("No Event of the controller was found. The API server keeps them for about an hour."),
         /*chipColumn=*/2},
        {u"vclusters"_s,
         Tr::tr("vclusters"),
         {{Tr::tr("vcluster / virtual Ingress"), 24},
          {Tr::tr("On the host"), 30},
          {Tr::tr("State"), 11},
          {Tr::tr("Detail"), 36}},
         showingOrigins(vclusterRows),
         Tr::tr("No vcluster has a workload or an Ingress here.")},
    };
}

QString pageFor(Kind kind)
{
    static const QMap<Kind, QString> pages{{Kind::Secret, u"secrets"_s},
                                           {Kind::Service, u"endpoints"_s},
                                           {Kind::ReplicationController, u"workloads"_s},
                                           {Kind::Deployment, u"workloads"_s}};
    return isSourceKind(kind) ? u"routes"_s : pages.value(kind);
}

} // namespace gatehouse
