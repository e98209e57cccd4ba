#include "TenantCluster.h"

#include "Callback.h"
#include "Estate.h"
#include "InTurn.h"
#include "Manifest.h"
#include "WriteFile.h"
#include "Writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <utility>

namespace gatehouse {

TenantCluster::TenantCluster(QString labKubeconfig) : m_labKubeconfig(std::move(labKubeconfig))
{
    connect(&m_plane, &ControlPlane::failed, this, &TenantCluster::failed);
    const auto onceUp = [this] {
        if (const auto begun = addContext().and_then([this] { return populate(); }); !begun)
            emit failed(begun.error());
    };
    connect(&m_plane, &ControlPlane::ready, this, onceUp, Qt::SingleShotConnection);
}

Result<void> TenantCluster::addContext() const
{
    const auto own = m_plane.kubeconfigFor(u"dev-admin"_s).and_then(TextFile::read).and_then(&TextFile::toObject);
    if (!own)
        return failure(own);
    auto both = TextFile::read(m_labKubeconfig).and_then(&TextFile::toObject);
    if (!both)
        return failure(both);
    for (const auto list : {"clusters"_L1, "users"_L1, "contexts"_L1})
        both->insert(list, both->value(list).toArray() << own->value(list)[0]);
    return writeFile(m_labKubeconfig, QJsonDocument(*both).toJson(), {.isPrivate = true});
}

Result<void> TenantCluster::populate()
{
    const auto estate = Estate::make();
    if (!estate)
        return failure(estate);
    auto client = m_plane.clientFor(u"dev-admin"_s);
    if (!client)
        return failure(client);
    m_client = std::move(*client);
    const auto createOne = [this, manifests = estate->insideDev](qsizetype at, const Callback<void> &next) {
        Writer(*m_client, this)
            .apply(manifests[at].object->ref(), QJsonDocument::fromJson(manifests[at].json).object(), Writer::Run::Real,
                   Writer::Conflicts::Refuse,
                   [next](const Result<QJsonObject> &reply) { next(reply.map([](const QJsonObject &) {})); });
    };
    inTurn(estate->insideDev.size(), createOne, [this](const Result<void> &outcome) {
        if (outcome)
            emit ready();
        else
            emit failed(outcome.error());
    });
    return {};
}

} // namespace gatehouse
