#include "Directive.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QString>

#include <optional>

namespace gatehouse {

void print(const ClientCertificate &client, Directive &parent, Rendering &rendering)
{
    parent.add({u"ssl_client_certificate"_s, rendering.keyFile(KeyFile::Type::Authority, client.authority)},
               client.origin);
    parent.add({u"ssl_verify_client"_s, client.mode}, client.origin);
    parent.add({u"ssl_verify_depth"_s, QString::number(client.depth)}, client.origin);
}

std::optional<Phrase> check(const ClientCertificate &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const ClientCertificate &, Passage &)
{
    return false;
}

bool admit(const ClientCertificate &client, Passage &passage)
{
    if (!client.isRequired() || passage.isAtBest())
        return false;
    const QString policy = client.origin.setBy->toString();
    if (!passage.request.isTls) {
        passage.say(Phrase::tr("%1 wants a client certificate, but NGINX checks none over plain HTTP.").arg(policy));
        return false;
    }
    if (passage.mayAssumeCredentials(
            Phrase::tr("it has a client certificate signed by the CA in Secret %1").arg(client.authority.toString())))
        return false;
    return passage.answer(
        Trace::Outcome::Error, 400,
        Phrase::tr("%1 wants a client certificate and the request has none, so the answer is 400.").arg(policy));
}

} // namespace gatehouse
