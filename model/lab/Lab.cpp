#include "Lab.h"

#include "ApiCatalog.h"
#include "Callback.h"
#include "Definitions.h"
#include "InTurn.h"
#include "Kind.h"
#include "NodeStandIn.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>

#include <algorithm>
#include <chrono>
#include <utility>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

struct EndpointCounts {
    int all = 0;
    int ready = 0;

    bool operator==(const EndpointCounts &) const = default;
};

EndpointCounts countEndpoints(const QJsonObject &list)
{
    EndpointCounts counts;
    for (const auto &item : list["items"_L1].toArray()) {
        for (const auto &endpoint : item.toObject()["endpoints"_L1].toArray()) {
            ++counts.all;
            if (endpoint.toObject().value("conditions"_L1)["ready"_L1].toBool())
                ++counts.ready;
        }
    }
    return counts;
}

} // namespace

Lab::Lab(QObject *parent) : QObject(parent)
{
    connect(&m_plane, &ControlPlane::failed, this, &Lab::failed);
    const auto onceUp = [this] {
        if (const auto begun = populate(); !begun)
            emit failed(begun.error());
    };
    connect(&m_plane, &ControlPlane::ready, this, onceUp, Qt::SingleShotConnection);
}

void Lab::start()
{
    m_plane.start();
}

Result<void> Lab::populate()
{
    const auto estate = Estate::make();
    if (!estate)
        return failure(estate);
    const auto kubeconfig = m_plane.kubeconfigFor(u"lab-admin"_s);
    if (!kubeconfig)
        return failure(kubeconfig);
    auto client = m_plane.clientFor(u"lab-node"_s);
    if (!client)
        return failure(client);

    m_estate = *estate;
    m_kubeconfig = *kubeconfig;
    m_node = std::make_unique<ClientThread>(std::move(*client));
    auto *node = new NodeStandIn(m_node->client());
    m_node->adopt(node, [node] { node->start(); });

    defineKinds([this] { createEstate(); });
    return {};
}

void Lab::defineKinds(const std::function<void()> &then)
{
    const auto defineOne = [this](qsizetype at, const Callback<void> &next) {
        Writer(m_node->client(), this)
            .create(u"/apis/apiextensions.k8s.io/v1/customresourcedefinitions"_s,
                    minimalDefinitionOf(customKinds.at(at)),
                    [next](const Result<QJsonObject> &reply) { next(reply.map([](const QJsonObject &) {})); });
    };
    inTurn(std::ssize(customKinds), defineOne, [this, then](const Result<void> &outcome) {
        if (outcome)
            awaitKinds(QDeadlineTimer(1min), then);
        else
            emit failed(outcome.error());
    });
}

void Lab::awaitKinds(const QDeadlineTimer &deadline, const std::function<void()> &then)
{
    discoverApis(m_node->client(), this, [this, deadline, then](const Result<ApiCatalog> &apis) {
        if (apis && std::ranges::all_of(customKinds, [&apis](Kind kind) { return apis->contains(kind); }))
            then();
        else if (deadline.hasExpired())
            emit failed({Error::Unreachable,
                         Tr::tr("The lab's API server did not take up the controller's kinds within a minute.")});
        else
            QTimer::singleShot(100ms, this, [this, deadline, then] { awaitKinds(deadline, then); });
    });
}

// Creation times are whole seconds, so the younger objects must wait for the next one.
void Lab::createEstate()
{
    create(m_estate.older, [this] {
        QTimer::singleShot(1100ms, Qt::PreciseTimer, this,
                           [this] { create(m_estate.younger, [this] { awaitEndpoints(QDeadlineTimer(2min)); }); });
    });
}

void Lab::create(const QList<Manifest> &manifests, const std::function<void()> &then)
{
    const auto createOne = [this, manifests](qsizetype at, const Callback<void> &next) {
        Writer(m_node->client(), this)
            .apply(manifests[at].object->ref(), QJsonDocument::fromJson(manifests[at].json).object(), Writer::Run::Real,
                   Writer::Conflicts::Refuse,
                   [next](const Result<QJsonObject> &reply) { next(reply.map([](const QJsonObject &) {})); });
    };
    inTurn(manifests.size(), createOne, [this, then](const Result<void> &outcome) {
        if (outcome)
            then();
        else
            emit failed(outcome.error());
    });
}

void Lab::awaitEndpoints(const QDeadlineTimer &deadline)
{
    const auto check = [this, deadline](const Result<QJsonObject> &slices) {
        const auto expected = [this] {
            return countEndpoints(QJsonDocument::fromJson(m_estate.asOfflineList()).object());
        };
        if (slices && countEndpoints(*slices) == expected())
            emit ready();
        else if (deadline.hasExpired())
            emit failed({Error::Unreachable, Tr::tr("The lab's pods did not become endpoints within two minutes.")});
        else
            QTimer::singleShot(200ms, this, [this, deadline] { awaitEndpoints(deadline); });
    };
    m_node->client().send({.path = pathOf({Kind::EndpointSlice, {}})}, this, check);
}

} // namespace gatehouse
