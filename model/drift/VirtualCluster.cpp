#include "VirtualCluster.h"

#include "Analysis.h"
#include "ApiCatalog.h"
#include "FullText.h"
#include "Ingress.h"
#include "Object.h"
#include "Phrase.h"
#include "Reflector.h"
#include "SavedConnections.h"
#include "State.h"
#include "Tenants.h"

#include <QJsonArray>
#include <QString>

#include <chrono>
#include <utility>

namespace gatehouse {
namespace {

/// The items of a list do not name their type.
Result<QList<QJsonObject>> ingressesOfList(const QJsonObject &list)
{
    if (list["kind"_L1] != "IngressList"_L1)
        return failure(Error::Unreachable, Tr::tr("The answer is not a list of Ingresses."));
    QList<QJsonObject> ingresses;
    for (const auto &item : list["items"_L1].toArray()) {
        QJsonObject &ingress = ingresses.emplace_back(item.toObject());
        ingress["apiVersion"_L1] = list["apiVersion"_L1];
        ingress["kind"_L1] = nameOf(Kind::Ingress);
    }
    return ingresses;
}

/// Under another layout every Ingress would seem to be missing, and repairing that would serve each twice.
Result<void> checkLayout(const Tenant &tenant, const Vcluster &vcluster)
{
    for (const Ptr<Ingress> &copy : tenant.ingresses) {
        if (vcluster.hostKeyOf(originOf(*copy).value_or(Origin()).key) != copy->key)
            return failure(
                Error::BadInput,
                Tr::tr(
                    "The vcluster %1 has the copy %2, so it maps its namespaces in another way than Gatehouse would, and cannot be compared.")
                    .arg(vcluster.name, copy->key.toString()));
    }
    return {};
}

} // namespace

VirtualCluster::VirtualCluster(const Session &host, KubeconfigChoice choice, QObject *parent)
    : QObject(parent), m_host(host), m_choice(std::move(choice))
{}

tl::unexpected<Error> VirtualCluster::notVisible(const Error &cause) const
{
    return failure(Error::Unreachable,
                   Tr::tr("The virtual cluster %1 is not visible, so nothing is known of its drift. %2")
                       .arg(m_choice.context, cause.message));
}

void VirtualCluster::open(const Callback<void> &done)
{
    if (m_thread) {
        done({});
        return;
    }
    openConnection(m_host.options().preferences, m_choice, this, [this, done](const Result<Connection> &connection) {
        done(connection ? connectTo(*connection) : notVisible(connection.error()));
    });
}

Result<void> VirtualCluster::connectTo(const Connection &connection)
{
    if (connection.address() == m_host.connection().address())
        return failure(Error::BadInput,
                       Tr::tr("The context %1 is the host itself, and not a virtual cluster.").arg(m_choice.context));
    auto client = ApiClient::create(connection, Access::Audit);
    if (!client)
        return notVisible(client.error());
    m_thread = std::make_unique<ClientThread>(std::move(*client));
    if (!m_follows)
        return {};
    auto *holder = new QObject;
    m_thread->adopt(holder, [this, holder, &reader = m_thread->client()] {
        auto *ingresses =
            new Reflector(reader, {.kind = Kind::Ingress}, {.longestBackoff = std::chrono::seconds(5)}, holder);
        connect(ingresses, &Reflector::changed, this, &VirtualCluster::changed);
        connect(ingresses, &Reflector::removed, this, &VirtualCluster::changed);
        connect(ingresses, &Reflector::synced, this, &VirtualCluster::changed);
        connect(ingresses, &Reflector::failed, this, &VirtualCluster::changed);
    });
    return {};
}

void VirtualCluster::readHost(const Vcluster &vcluster, const Callback<QList<QJsonObject>> &done)
{
    const QString space = vcluster.isMultiNamespace ? QString() : vcluster.hostNamespace;
    if (!m_host.isOffline()) {
        Request list{.path = pathOf({Kind::Ingress, {space, {}}})};
        if (vcluster.isMultiNamespace)
            list.query.append({u"labelSelector"_s, vmark::managedBy + u'=' + vcluster.name});
        m_host.requests()->client().send(
            list, this, [done](const Result<QJsonObject> &reply) { done(reply.and_then(ingressesOfList)); });
        return;
    }
    const Ptr<Analysis> analysis = m_host.analysis();
    if (const Phrase hidden = hiddenBecause(analysis->state, Kind::Ingress, space); !hidden.isEmpty()) {
        done(failure(Error::Forbidden, Tr::tr("The host cannot be compared, because %1.").arg(hidden.toString())));
        return;
    }
    QList<ObjectRef> refs;
    const auto ingresses = space.isEmpty() ? analysis->state.all<Ingress>() : analysis->state.in<Ingress>(space);
    for (const Ptr<Ingress> &ingress : ingresses)
        refs.append(ingress->ref());
    readFullText(m_host, refs, this, [done](const Result<QList<QJsonObject>> &found) {
        if (found && found->contains(QJsonObject()))
            done(failure(Error::BadInput, Tr::tr("The host's Ingresses must be in files that can be read twice.")));
        else
            done(found);
    });
}

// The host is read first: a copy that was there before its original was seen to be absent is truly left over.
void VirtualCluster::compare(const Vcluster &vcluster, const Callback<QList<IngressPair>> &done)
{
    const auto readInside = [=, this](const Result<QList<QJsonObject>> &onHost) {
        if (!onHost) {
            done(failure(onHost));
            return;
        }
        const Request list{.path = pathOf({Kind::Ingress, {}}), .patience = std::chrono::seconds(15)};
        m_thread->client().send(list, this, [=, this](const Result<QJsonObject> &reply) {
            const auto inside = reply.and_then(ingressesOfList);
            if (!inside) {
                done(notVisible(inside.error()));
                return;
            }
            const auto compareBoth = [=] { return pairIngresses(vcluster, *inside, *onHost); };
            runInBackground(this, compareBoth, done);
        });
    };
    open([=, this](const Result<void> &opened) {
        const auto fits = opened.and_then([&] {
            return checkLayout(tenantAt(m_host.analysis()->state, {vcluster.hostNamespace, vcluster.name}), vcluster);
        });
        if (fits)
            readHost(vcluster, readInside);
        else
            done(failure(fits));
    });
}

} // namespace gatehouse
