#include "RouteEdits.h"
#include "Tr.h"

namespace gatehouse {

// The guide "Set canary weights".
namespace {

QString noWeightsOnIngresses()
{
    return Tr::tr("This controller cannot split the traffic of an Ingress. Weights need a VirtualServer.");
}

QString weightField(qsizetype arm)
{
    return u"weight"_s + QString::number(arm + 1);
}

void askForWeights(const Analysis &analysis, Interview &interview)
{
    const Route *route = askForRoute(analysis, interview);
    if (!route)
        return;
    if (route->source.kind == Kind::Ingress) {
        interview.remark(noWeightsOnIngresses());
        return;
    }
    const auto source = analysis.state.find<CustomResource>(route->source.key, route->source.kind);
    const QJsonArray routes = source->spec[routesFieldOf(source->kind)].toArray();
    const QJsonArray splits = routes.at(placeOfRoute(routes, *route))["splits"_L1].toArray();
    const auto nameOfArm = [&](qsizetype at) {
        const QString service = upstreamNamed(source->spec, upstreamOfAction(splits[at]["action"_L1].toObject()))
                                    .value("service"_L1)
                                    .toString();
        return service.isEmpty() ? Tr::tr("a fixed answer") : service;
    };
    for (qsizetype at = 1; at < splits.size(); ++at)
        interview.ask({.name = weightField(at),
                       .label = Tr::tr("% to %1").arg(nameOfArm(at)),
                       .value = QString::number(splits[at]["weight"_L1].toInt()),
                       .followsEarlier = true});
    if (!splits.isEmpty())
        interview.remark(Tr::tr("The rest goes to %1.").arg(nameOfArm(0)));
    if (splits.isEmpty()) {
        askForTarget(analysis, interview, Tr::tr("Canary Service"), source->key.namespaceName);
        interview.ask({.name = u"share"_s, .label = Tr::tr("% to the canary"), .value = u"10"_s});
    }
    if (route->dispatch && route->dispatch->branches.size() > 1)
        interview.remark(Tr::tr("Requests that one of its matches takes are not affected."));
}

Result<int> percentIn(QString text)
{
    bool isNumber = false;
    const int percent = text.remove(u'%').trimmed().toInt(&isNumber);
    if (!isNumber || percent < 0 || percent > 100)
        return failure(Error::BadInput, Tr::tr("A weight must be a whole number from 0 to 100."));
    return percent;
}

/// The first arm gets what the others leave.
Result<QJsonArray> reweighed(QJsonArray splits, const StringMap &answers)
{
    if (splits.isEmpty())
        return failure(Error::Conflict, Tr::tr("This route has neither an action nor splits."));
    int sum = 0;
    for (qsizetype at = 1; at < splits.size(); ++at) {
        const auto weight = percentIn(answers[weightField(at)]);
        if (!weight)
            return failure(weight);
        splits[at] = withField(splits[at].toObject(), {u"weight"_s}, *weight);
        sum += *weight;
    }
    if (sum > 100)
        return failure(Error::BadInput, Tr::tr("The weights add up to %1, which is more than 100.").arg(sum));
    splits[0] = withField(splits[0].toObject(), {u"weight"_s}, 100 - sum);
    return splits;
}

/// The canary gets the settings and the rewrites of the upstream that has the traffic now.
Result<QJsonArray> splitOff(QJsonObject &spec, const ObjectRef &source, const QJsonObject &action,
                            const StringMap &answers)
{
    const auto target = targetIn(answers);
    const auto share = target.and_then([&](const Target &) { return percentIn(answers[u"share"_s]); });
    if (!share)
        return failure(share);
    if (target->service.namespaceName != source.key.namespaceName)
        return failure(Error::BadInput,
                       Tr::tr("The canary Service must be in the namespace %1.").arg(source.key.namespaceName));
    const QString canary = upstreamFor(spec, *target, upstreamNamed(spec, upstreamOfAction(action)));
    return QJsonArray{QJsonObject{{u"weight"_s, 100 - *share}, {u"action"_s, action}},
                      QJsonObject{{u"weight"_s, *share}, {u"action"_s, withUpstream(action, canary)}}};
}

Result<void> setWeights(Edits &edits, const StringMap &answers)
{
    const auto found = routeIn(edits.analysis(), answers);
    if (!found)
        return failure(found);
    const Route &route = **found;
    if (route.source.kind == Kind::Ingress)
        return failure(Error::BadInput, noWeightsOnIngresses());
    auto spec = edits.spec(route.source);
    if (!spec)
        return failure(spec);
    QJsonArray routes = spec->value(routesFieldOf(route.source.kind)).toArray();
    const qsizetype place = placeOfRoute(routes, route);
    if (place < 0)
        return failure(Error::Conflict,
                       Tr::tr("%1 no longer has the path %2.").arg(route.source.toString(), route.path));
    QJsonObject written = routes[place].toObject();
    const QJsonObject action = written.take("action"_L1).toObject();
    const auto splits = action.isEmpty() ? reweighed(written.value("splits"_L1).toArray(), answers)
                                         : splitOff(*spec, route.source, action, answers);
    if (!splits)
        return failure(splits);
    written.insert("splits"_L1, *splits);
    routes[place] = written;
    spec->insert(routesFieldOf(route.source.kind), routes);
    return edits.update(route.source, *spec);
}

} // namespace

Guide canaryGuide()
{
    return {u"canary"_s, Tr::tr("Set canary weights"), askForWeights, holdersIn, setWeights};
}

} // namespace gatehouse
