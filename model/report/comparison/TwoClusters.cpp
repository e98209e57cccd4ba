#include "TwoClusters.h"

#include "Decoder.h"
#include "Snapshot.h"
#include "Together.h"
#include "Tr.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <set>

namespace gatehouse {
namespace {

constexpr std::array kindsWithDomains{Kind::Ingress,         Kind::VirtualServer, Kind::VirtualServerRoute,
                                      Kind::TransportServer, Kind::Policy,        Kind::Secret,
                                      Kind::Service,         Kind::ConfigMap,     Kind::Certificate};

bool isToolMark(const QString &annotation)
{
    const QString domain = annotation.section(u'/', 0, 0);
    return domain == "argocd.argoproj.io"_L1 || domain == "meta.helm.sh"_L1 || domain.endsWith("fluxcd.io"_L1)
           || domain.endsWith("kubectl.kubernetes.io"_L1) || domain == "field.cattle.io"_L1;
}

QJsonObject withoutAddresses(QJsonObject spec)
{
    if (spec.value("clusterIP"_L1) != "None"_L1)
        spec.remove("clusterIP"_L1);
    spec.remove("externalIPs"_L1);
    return spec;
}

auto placeOfFinding(const Finding &finding)
{
    return std::tuple(finding.code, finding.subject, finding.host, finding.path);
}

} // namespace

Evidence withDomainsMapped(const Evidence &side, const DomainMap &domains)
{
    Evidence mapped = side;
    State state = side.analysis->state;
    Decoder decoder;
    for (const Kind kind : kindsWithDomains) {
        for (const Ptr<Object> &object : side.analysis->state.all<Object>(kind)) {
            const QJsonObject item = side.item(object->ref());
            const QJsonObject renamed = domains.applyWithin(item).toObject();
            if (renamed == item)
                continue;
            const auto read = readSnapshotItem(decoder, QJsonDocument(renamed).toJson(QJsonDocument::Compact));
            if (!read)
                continue;
            read->object->inputOrder = object->inputOrder;
            state.remove(object->ref());
            state.insert(read->object);
            mapped.keptFields.remove(object->ref());
            mapped.keptFields.insert(read->object->ref(), read->json);
        }
    }
    const Analysis &own = *side.analysis;
    mapped.analysis = std::make_shared<const Analysis>(analyse(state, own.settings, own.clock, &own));
    return mapped;
}

bool bearsOnRouting(const ObjectRef &ref, const Analysis &one, const Analysis &other)
{
    return std::ranges::any_of(allAnalyses(one) + allAnalyses(other), [&ref](const Analysis *analysis) {
        if (ref.kind == Kind::Secret)
            return analysis->secret(ref.key) && analysis->secret(ref.key)->isInUse();
        if (ref.kind != Kind::Service)
            return true;
        const std::optional<ObjectRef> controller = analysis->settings.workload();
        return !analysis->routesTo(ref.key).isEmpty() || !analysis->otherRoutesTo(ref.key).isEmpty()
               || (controller && controller->key.namespaceName == ref.key.namespaceName);
    });
}

QJsonObject withoutOwnFields(QJsonObject item, Kind kind)
{
    if (item.isEmpty())
        return item;
    QJsonObject metadata = item.value("metadata"_L1).toObject();
    // Only these are chosen by their labels.
    if (kind != Kind::VirtualServerRoute && !isWorkloadKind(kind))
        metadata.remove("labels"_L1);
    QJsonObject annotations = metadata.take("annotations"_L1).toObject();
    for (const QString &name : annotations.keys()) {
        if (kind == Kind::Secret || isToolMark(name))
            annotations.remove(name);
    }
    if (!annotations.isEmpty())
        metadata.insert("annotations"_L1, annotations);
    item.insert("metadata"_L1, metadata);
    item.remove("facts"_L1);
    if (kind == Kind::Service)
        item.insert("spec"_L1, withoutAddresses(item.value("spec"_L1).toObject()));
    return item;
}

void dropCommonEffects(Impact &impact)
{
    impact.routes.removeIf([](const RouteChange &change) {
        return change.before && change.after && change.details.isEmpty() && !change.isHarmful
               && change.before->health == change.after->health;
    });
    const auto placesOf = [](const QList<Finding> &findings) {
        std::set<decltype(placeOfFinding(findings.first()))> places;
        std::ranges::transform(findings, std::inserter(places, places.end()), placeOfFinding);
        return places;
    };
    const auto added = placesOf(impact.addedFindings);
    const auto resolved = placesOf(impact.resolvedFindings);
    impact.addedFindings.removeIf([&](const Finding &each) { return resolved.contains(placeOfFinding(each)); });
    impact.resolvedFindings.removeIf([&](const Finding &each) { return added.contains(placeOfFinding(each)); });
}

} // namespace gatehouse
