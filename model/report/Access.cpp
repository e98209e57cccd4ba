#include "Access.h"

#include "AddressRange.h"
#include "SpecNode.h"

#include <algorithm>

namespace gatehouse {
namespace {

bool isBeyondTheModel(const Step &step)
{
    const auto *unmodelled = std::get_if<Unmodelled>(&step);
    return std::holds_alternative<Doubt>(step) || std::holds_alternative<Snippet>(step)
           || (unmodelled && unmodelled->mayKeepClientsOut);
}

Phrase describeAddresses(const AllowDeny &list)
{
    const QString ranges = list.ranges.join(u", "_s);
    if (!list.allows)
        return Phrase::tr("not from %1").arg(ranges);
    const bool isOpen = coversAllOfIpv4(list.ranges);
    return (isOpen ? Phrase::tr("open to every IPv4 address (%1)") : Phrase::tr("only from %1")).arg(ranges);
}

QList<Phrase> demandsOf(const Host &host, const Location &end)
{
    if (stepInForce<PolicyFailure>(host, &end))
        return {Phrase::tr("nobody, because a Policy cannot be applied")};
    QList<Phrase> demands;
    if (const auto *addresses = stepInForce<AllowDeny>(host, &end))
        demands.append(describeAddresses(*addresses));
    if (const auto *certificate = firstStepOfKind<ClientCertificate>(host.steps);
        certificate && certificate->isRequired())
        demands.append(Phrase::tr("with a client certificate"));
    if (loginOf(Authenticate::Scheme::Basic, host, &end))
        demands.append(Phrase::tr("with a password"));
    if (loginOf(Authenticate::Scheme::Token, host, &end))
        demands.append(Phrase::tr("with a JWT"));
    if (loginOf(Authenticate::Scheme::Session, host, &end))
        demands.append(Phrase::tr("after an OpenID Connect login"));
    const AuthRequest asked = authRequestOf(host, &end);
    if (asked.apiKey)
        demands.append(Phrase::tr("with an API key"));
    if (asked.external)
        demands.append(Phrase::tr("if an authentication Service agrees"));
    if (std::ranges::any_of(host.steps + end.steps, isBeyondTheModel))
        demands.append(Phrase::tr("a snippet or an unknown setting may decide otherwise"));
    return demands;
}

} // namespace

Phrase describeAccess(const Host &host, const Route &route)
{
    Phrase all;
    for (const Phrase &demand : demandsOf(host, *route.ends().first()))
        all = all.isEmpty() ? demand : Phrase::tr("%1; %2").arg(all, demand);
    return all;
}

QList<std::pair<QString, QString>> factsOfPolicy(const CustomResource &policy)
{
    QList<std::pair<QString, QString>> facts;
    const SpecNode spec(policy);
    for (const QString &type : policy.spec.keys()) {
        if (!spec[type].value().isObject())
            continue;
        facts.append({Tr::tr("Type"), type});
        for (const QString &name : {u"allow"_s, u"deny"_s, u"rate"_s, u"burst"_s, u"realm"_s, u"verifyClient"_s,
                                    u"authServiceName"_s, u"allowOrigin"_s}) {
            if (const SpecNode field = spec[type][name]; field.isSet())
                facts.append({name, field.value().isArray() ? field.texts().join(u", "_s) : field.text()});
        }
    }
    return facts;
}

} // namespace gatehouse
