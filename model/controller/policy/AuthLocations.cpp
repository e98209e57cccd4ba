#include "AuthLocations.h"

#include "Backend.h"
#include "ResourceTuning.h"

#include <QList>
#include <QString>

#include <utility>

namespace gatehouse {

const ExternalAuth *AuthLocations::add(const QList<Step> &steps, const ObjectRef &source)
{
    const auto *check = firstStepOfKind<ExternalAuth>(steps);
    if (!check || m_uris.contains(check->uri))
        return check;
    m_uris.insert(check->uri);

    const ObjectKey &policy = check->origin.setBy->key;
    Location location{{source, check->location()}};
    location.use = Location::Use::AuthCheck;
    location.location = location.path;
    location.isQuoted = true;
    location.tuning = ResourceTuning::ofExternalAuth(*check, m_read.globals.config);
    location.target = {check->backend.service.name, check->backend.port};
    location.upstream =
        u"exauth_%1_%2_%3_%4_%5_%6"_s.arg(nameOf(m_owner.kind).toLower(), m_owner.key.namespaceName, m_owner.key.name,
                                          policy.namespaceName, policy.name, QString::number(m_uris.size()));
    location.declared =
        share(Upstream{.name = policy.toString(), .backend = check->backend, .isResolved = check->isResolved});

    Location asking = location;
    asking.rewritePrefix = check->uri;
    if (check->snippet.setBy)
        asking.steps.append(Snippet{check->snippet});
    m_locations.append(asking);
    if (!check->signInPrefix.isEmpty() && !std::exchange(m_hasSignIn, true)) {
        location.use = Location::Use::SignIn;
        location.location = location.path = check->signInPrefix;
        m_locations.append(location);
    }
    return nullptr;
}

Remarks adviseOnAuthServices(const ServerBlock &server, const ObjectRef &source, Reader &read)
{
    Remarks remarks;
    for (const Location &helper : server.helpers) {
        if (helper.use != Location::Use::AuthCheck || helper.source != source)
            continue;
        const Backend &backend = *read.row(read.tables.backends, helper.backendKey());
        const QString service = backend.serviceKey.toString();
        const auto report = [&](const Phrase &cause, const Phrase &fix) {
            remarks.report(Code::AuthServiceDown, source, {helper.declared->name, cause, fix})
                .at(server.name)
                .with({Kind::Service, backend.serviceKey});
        };
        if (!helper.declared->isResolved) {
            report(Phrase::tr("the controller finds no endpoints of Service %1 by that name and port").arg(service),
                   Phrase::tr("Write authServiceName with its namespace, and give the port in authServicePorts."));
        } else if (!backend.unknownBecause.isEmpty()) {
            remarks.uncertainBecause = backend.unknownBecause;
        } else if (backend.servers.isEmpty()) {
            remarks.drawsWarning = true;
            report((backend.service ? Phrase::tr("Service %1 has no ready endpoint")
                                    : Phrase::tr("there is no Service %1"))
                       .arg(service),
                   Phrase::tr("Bring up the Service that checks the requests."));
        }
    }
    return remarks;
}

} // namespace gatehouse
