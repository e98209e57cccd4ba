#pragma once

#include "HttpRequest.h"
#include "Object.h"
#include "RandomEstate.h"

#include <QString>
#include <QStringList>

namespace gatehouse::test {

/// Draws the controller's own resources, for the hosts, paths and Services of a RandomEstate.
class RandomResources
{
public:
    explicit RandomResources(RandomEstate &random) : m_random(random) {}

    /// The settings under which all of them can be served.
    static StringMap flags();
    /// The values in the Secret of its API key Policy.
    static QByteArrayList apiKeys() { return {"first-key", "second-key"}; }
    /// A Policy of each kind, in one namespace, with their Secrets.
    static QString policies(const QString &space);

    /// The Policies, a few VirtualServers with their routes, and sometimes TransportServers.
    QStringList pieces();
    /// The fields of one route in flow style, without its path.
    QString someAction(bool isRegex = false);
    QString somePolicies();
    QString virtualServer(const QString &name, const QString &host);
    QString virtualServerRoute(const QString &name, const QString &host);
    QString transportServer(const QString &name);
    /// With a method, a client, and headers and arguments that conditions and Policies look at.
    HttpRequest someRequest(QString url);

    static constexpr auto upstreams =
        "upstreams: [{name: tea, service: tea, port: 80}, {name: coffee, service: coffee, port: 80}, {name: empty, service: empty, port: 80}]";

private:
    QString plainAction(bool isRegex);
    QString actionOrSplit(bool isRegex);
    QString route(const QString &path);
    QString dated(const QString &yaml);

    RandomEstate &m_random;
};

} // namespace gatehouse::test
