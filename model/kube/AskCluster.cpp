#include "AskCluster.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QString>

namespace gatehouse {

ClusterIdentity identityOf(const Connection &connection)
{
    ClusterIdentity identity{.context = connection.context, .server = connection.address()};
    if (!connection.authorities.isEmpty()) {
        const QByteArray digest =
            QCryptographicHash::hash(connection.authorities.trimmed(), QCryptographicHash::Sha256);
        identity.authority = QString::fromLatin1(digest.toHex());
    }
    return identity;
}

void askWhichCluster(ApiClient &client, const Connection &connection, QObject *owner,
                     const Callback<ClusterIdentity> &done)
{
    const auto conclude = [known = identityOf(connection), done](const Result<QJsonObject> &space) {
        const bool isHidden =
            !space && (space.error().code == Error::Forbidden || space.error().code == Error::NotFound);
        if (!space && !isHidden) {
            done(failure(space));
            return;
        }
        ClusterIdentity identity = known;
        if (space)
            identity.uid = (*space)["metadata"_L1]["uid"_L1].toString();
        done(identity);
    };
    client.send({.path = u"/api/v1/namespaces/kube-system"_s}, owner, [=, &client](const Result<QJsonObject> &space) {
        if (space || space.error().code != Error::Forbidden) {
            conclude(space);
            return;
        }
        // A role made for dashboards has list and watch, and no get.
        const Request list{.path = u"/api/v1/namespaces"_s,
                           .query = {{u"fieldSelector"_s, u"metadata.name=kube-system"_s}}};
        client.send(list, owner, [conclude](const Result<QJsonObject> &reply) {
            conclude(reply.map([](const QJsonObject &found) { return found["items"_L1][0].toObject(); }));
        });
    });
}

} // namespace gatehouse
