#include "Directive.h"
#include "LoadCheck.h"
#include "Names.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {

void print(const UpstreamCertificate &tls, Directive &parent, Rendering &rendering)
{
    // A server cannot know which of its locations speak gRPC.
    for (const QString &prefix : {u"proxy_ssl_"_s, u"grpc_ssl_"_s}) {
        if (tls.identity) {
            const QString path = rendering.keyFile(KeyFile::Type::Tls, tls.identity);
            parent.add({prefix + u"certificate"_s, path}, tls.origin);
            parent.add({prefix + u"certificate_key"_s, path}, tls.origin);
        }
        if (tls.authority)
            parent.add({prefix + u"trusted_certificate"_s, rendering.keyFile(KeyFile::Type::Authority, tls.authority)},
                       tls.origin);
        for (QStringList words : tls.settings) {
            words.first().prepend(prefix);
            parent.add(words, tls.origin);
        }
    }
}

std::optional<Phrase> check(const UpstreamCertificate &tls, const LoadContext &)
{
    static const WholePattern protocols(uR"(protocols( (SSLv[23]|TLSv1(\.[123])?))+)"_s);
    const auto isRefused = [](const QStringList &words) {
        return words.first() == "protocols"_L1 && !protocols.matches(words.join(u' '));
    };
    if (std::ranges::any_of(tls.settings, isRefused))
        return Phrase::tr("%1 names a protocol that does not exist").arg(tls.origin.setBy->toString());
    return std::nullopt;
}

bool run(const UpstreamCertificate &, Passage &)
{
    return false;
}

} // namespace gatehouse
