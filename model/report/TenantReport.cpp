#include "TenantReport.h"

#include "Analysis.h"
#include "Host.h"
#include "Phrase.h"
#include "Route.h"
#include "SecretStatus.h"
#include "Shared.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QMap>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

QJsonObject originFields(const Origin &origin)
{
    return {{u"vcluster"_s, origin.vcluster}, {u"namespace"_s, origin.key.namespaceName}, {u"name"_s, origin.key.name}};
}

} // namespace

QList<HostCopy> hostCopiesIn(const Report &report)
{
    QMap<ObjectRef, HostCopy> copies;
    const auto note = [&](const Object *object) {
        if (const auto origin = object ? originOf(*object) : std::nullopt)
            copies.insert(object->ref(), {object->ref(), *origin});
    };
    for (const IngressStatus *status : report.ingresses)
        note(status->checked->source.get());
    for (const Host *host : report.hosts) {
        for (const Route &route : host->routes) {
            for (const Route *end : route.proxyingEnds())
                note(end->backend->service.get());
        }
    }
    for (const Shared<SecretStatus> &status : report.secrets.pointers())
        note(status->secret.get());
    return copies.values();
}

void addOrigin(QJsonObject &json, const Object *object)
{
    if (const auto origin = object ? originOf(*object) : std::nullopt)
        json["origin"_L1] = originFields(*origin);
}

QJsonArray originsJson(const Report &report)
{
    QJsonArray list;
    for (const HostCopy &copy : hostCopiesIn(report))
        list.append(QJsonObject{{u"kind"_s, nameOf(copy.ref.kind)},
                                {u"name"_s, copy.ref.key.toString()},
                                {u"origin"_s, originFields(copy.origin)}});
    return list;
}

QString driftSummary(const QList<IngressPair> &pairs)
{
    const qsizetype drifted = std::ranges::count_if(pairs, &IngressPair::hasDrift);
    const qsizetype flowing = std::ranges::count_if(
        pairs, [](const IngressPair &pair) { return std::ranges::any_of(pair.differences, &Difference::flowsBack); });
    const Phrase drift =
        drifted == 0
            ? Phrase::tr("No drift in %n Ingress object(s)", nullptr, pairs.size())
            : Phrase::tr("Drift in %1 of %n Ingress object(s)", nullptr, pairs.size()).arg(Phrase::number(drifted));
    return (flowing == 0
                ? drift
                : Phrase::tr("%1; a class or a status should flow back to %2").arg(drift, Phrase::number(flowing)))
        .toString();
}

QString driftText(const Vcluster &vcluster, Syncer syncer, const QList<IngressPair> &pairs)
{
    QString text =
        Tr::tr("The vcluster %1 in %2 is %3. It is compared by the rules of 0.%4.")
            .arg(vcluster.name, vcluster.hostNamespace, labelOf(syncer).toString(), QString::number(vcluster.minor))
        + u"\n\n"_s;
    for (const IngressPair &pair : pairs) {
        if (pair.differences.isEmpty())
            continue;
        text += u"%1 → %2\n"_s.arg(pair.virtualKey.toString(), pair.hostKey.toString());
        for (const Difference &each : pair.differences)
            text += u"  [%1] %2\n"_s.arg(nameOf(each.kind), each.describe().toString().replace(u'\n', "\\n"_L1));
        text += u'\n';
    }
    return text + driftSummary(pairs) + u".\n"_s;
}

QJsonObject driftJson(const Vcluster &vcluster, Syncer syncer, const QList<IngressPair> &pairs)
{
    const auto orNull = [](const std::optional<QString> &text) { return text ? QJsonValue(*text) : QJsonValue(); };
    QJsonArray differences;
    for (const IngressPair &pair : pairs) {
        for (const Difference &each : pair.differences)
            differences.append(QJsonObject{{u"virtual"_s, pair.virtualKey.toString()},
                                           {u"host"_s, pair.hostKey.toString()},
                                           {u"kind"_s, nameOf(each.kind)},
                                           {u"flowsBack"_s, each.flowsBack()},
                                           {u"field"_s, each.field.isEmpty() ? QJsonValue() : each.field},
                                           {u"wanted"_s, orNull(each.wanted)},
                                           {u"found"_s, orNull(each.found)},
                                           {u"message"_s, each.describe().toString(Language::English)}});
    }
    return {{u"schema"_s, 1},
            {u"vcluster"_s, vcluster.name},
            {u"hostNamespace"_s, vcluster.hostNamespace},
            {u"version"_s, u"0.%1"_s.arg(vcluster.minor)},
            {u"syncer"_s, nameOf(syncer)},
            {u"compared"_s, pairs.size()},
            {u"drift"_s, std::ranges::any_of(pairs, &IngressPair::hasDrift)},
            {u"differences"_s, differences}};
}

} // namespace gatehouse
