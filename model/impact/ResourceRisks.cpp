#include "Analysis.h"
#include "CustomResource.h"
#include "Differences.h"
#include "Impact.h"
#include "Listeners.h"
#include "ObjectEdit.h"
#include "Risks.h"
#include "Transport.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

/// To follow its name. Empty where its connections go on as they do.
Phrase harmTo(const Transport &before, const Transport *after)
{
    if (!after)
        return Phrase::tr("is no longer served");
    if (before.label() != after->label())
        return Phrase::tr("moves from %1 to %2").arg(before.label(), after->label());
    if (after->route.lacksEndpoints())
        return Phrase::tr("has no endpoints left");
    const bool hadTls = before.tls.state != TlsState::None;
    if (hadTls != (after->tls.state != TlsState::None))
        return hadTls ? Phrase::tr("loses its TLS") : Phrase::tr("starts to speak TLS");
    if (after->tls.state == TlsState::HandshakeRejected)
        return Phrase::tr("fails every TLS handshake");
    return {};
}

/// Kubernetes publishes the endpoints of a port whatever its protocol.
bool missesProtocol(const Transport &transport)
{
    const Backend &backend = *transport.route.backend;
    const QString protocol = transport.protocol == StreamServer::Protocol::Udp ? u"UDP"_s : u"TCP"_s;
    const auto fits = [&](const ServicePort &port) {
        return port.port == backend.port.number && port.protocol == protocol;
    };
    return backend.servicePort && std::ranges::none_of(backend.service->ports, fits);
}

/// Who listens on a TCP port: at which addresses, and whether for HTTP.
QList<std::pair<ListenAddresses, bool>> usersOfPort(const Routing &routing, int port)
{
    QList<std::pair<ListenAddresses, bool>> users;
    for (const Listeners &each : Listeners::allOn(routing, port)) {
        if (each.isOpen())
            users.append({each.addresses(), true});
        if (!each.transports().isEmpty())
            users.append({each.addresses(), false});
    }
    return users;
}

/// A second socket on a port may take an address from the first, or keep NGINX from opening either.
void judgeSharedPorts(const Impact &impact, Risks &risks)
{
    QList<int> ports = impact.after->transportsByPort.keys() + impact.after->boundAddressesByPort.keys();
    std::sort(ports.begin(), ports.end());
    for (const int port : std::as_const(ports)) {
        const auto before = usersOfPort(*impact.before, port);
        const auto after = usersOfPort(*impact.after, port);
        const auto isNew = [&before](const auto &user) { return !before.contains(user); };
        const auto hasEveryAddress = [](const auto &user) {
            return user.first.v4.isEmpty() || user.first.v6.isEmpty();
        };
        if (after.size() > 1 && std::ranges::any_of(after, isNew) && std::ranges::any_of(after, hasEveryAddress))
            risks.doubt(
                Phrase::tr(
                    "Port %1 gets listeners whose addresses overlap. One may take the other's connections, or NGINX may fail to open it.")
                    .arg(Phrase::number(port)));
    }
}

void judgeTransport(const TransportChange &change, const Analysis &earlier, Risks &risks)
{
    const Transport *after = change.after;
    const bool worked = change.before && !change.before->route.lacksEndpoints()
                        && change.before->tls.state != TlsState::HandshakeRejected;
    if (const Phrase harm = worked ? harmTo(*change.before, after) : Phrase(); !harm.isEmpty()) {
        risks.disrupt(Phrase::tr("%1 %2.").arg(change.owner().toString(), harm));
        return;
    }
    if (!after)
        return;
    if (!change.before || change.before->route.backendKey() != after->route.backendKey())
        risks.doubtHidden(after->route.endpointsUnknownBecause);
    if (change.before) {
        judgeFields(fieldChanges(*change.before, *after), change.before->route, after->route, risks);
        risks.doubt(doubtOfPort(*change.before->route.backend, *after->route.backend));
        if (missesProtocol(*after) && !missesProtocol(*change.before))
            risks.doubt(Phrase::tr("%1 passes to Service %2, whose port is of another protocol.")
                            .arg(after->owner.toString(), after->route.backend->name()));
    }
    // The first server of a port gets every name that no other has, and one with TLS makes the port speak it for
    // all.
    const bool joinsPort =
        after->protocol == StreamServer::Protocol::Tcp && (!change.before || change.before->label() != after->label());
    if (const QList<const Transport *> others = Listeners(earlier, after->port, after->addresses).transports();
        joinsPort && !others.isEmpty()) {
        const Transport &first = *others.first();
        if (first.tls.state == TlsState::None || after->fileName() < first.fileName())
            risks.doubt(Phrase::tr("%1 may take connections from %2, which has the same port.")
                            .arg(after->owner.toString(), first.owner.toString()));
    }
}

void collectSnippets(const QJsonValue &value, QStringList &snippets)
{
    const QJsonArray items = value.toArray();
    for (const QJsonValue item : items)
        collectSnippets(item, snippets);
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (member.key().endsWith("snippets"_L1, Qt::CaseInsensitive))
            snippets.append(member.value().toString());
        else
            collectSnippets(member.value(), snippets);
    }
}

QStringList snippetsOf(const ResourceStatus *status, const Analysis &analysis)
{
    QStringList snippets;
    if (status && status->isInForce && analysis.settings.isOn(u"enable-snippets"))
        collectSnippets(status->checked->spec, snippets);
    return snippets;
}

/// A snippet that NGINX has not yet loaded may be refused, and one that goes may have served requests of its own.
void judgeSnippets(const ObjectRef &ref, const Impact &impact, Risks &risks)
{
    const QStringList before = snippetsOf(impact.before->resource(ref), *impact.before);
    const QStringList after = snippetsOf(impact.after->resource(ref), *impact.after);
    const auto onlyIn = [](QStringList snippets, const QStringList &others) {
        snippets.removeIf([&](const QString &snippet) { return others.contains(snippet); });
        return snippets.join(u'\n');
    };
    judgeSnippet(u"snippets"_s, ref, onlyIn(before, after), onlyIn(after, before), risks);
}

void judgeResource(const ObjectRef &ref, const Impact &impact, Risks &risks)
{
    const ResourceStatus *before = impact.before->resource(ref);
    const ResourceStatus *after = impact.after->resource(ref);
    const bool isWritten = !before || !after || before->checked->source->spec != after->checked->source->spec
                           || before->object->labels != after->object->labels;
    if (!isWritten && before->verdict == after->verdict)
        return;
    judgeSnippets(ref, impact, risks);
    for (const ResourceStatus *status : {after, before}) {
        if (status)
            risks.doubtHidden(status->uncertainBecause);
    }
    if (before && before->checked->source->isOutline && before->isInForce && (!after || !after->isInForce))
        risks.disrupt(Phrase::tr("%1 %2.").arg(ref.toString(), Phrase::tr("is no longer served")));
}

} // namespace

void judgeResources(const Impact &impact, const QList<ObjectEdit> &edits, Risks &risks)
{
    for (const TransportChange &change : impact.transports)
        judgeTransport(change, *impact.before, risks);
    judgeSharedPorts(impact, risks);
    QList<ObjectRef> changed = impact.after->resourceStatuses.changedKeys(impact.before->resourceStatuses);
    std::sort(changed.begin(), changed.end());
    for (const ObjectRef &ref : std::as_const(changed))
        judgeResource(ref, impact, risks);

    // Other programs act on these.
    for (const ObjectEdit &edit : edits) {
        if (edit.ref.kind != Kind::VirtualServer || edit.before.isEmpty() || edit.isDeletion())
            continue;
        const auto asksForDns = [](const QJsonObject &object) {
            return object["spec"_L1]["externalDNS"_L1]["enable"_L1].toBool();
        };
        QStringList fields{u"spec.tls.cert-manager"_s};
        if (asksForDns(edit.before) || asksForDns(edit.after))
            fields.append(u"spec.externalDNS"_s);
        for (const QString &field : std::as_const(fields)) {
            if (edit.changes({field}))
                risks.doubtFields(edit.ref, {field});
        }
    }
}

} // namespace gatehouse
