#include "RequestBody.h"

#include "NginxSyntax.h"
#include "Option.h"
#include "Tuning.h"

namespace gatehouse {

bool limitBody(const Location *location, Passage &passage)
{
    const qint64 length = passage.request.headers.value("content-length").toLongLong();
    if (length <= 0)
        return false;
    // The controller writes no limit into a location that only chooses among others, nor into an Ingress's for gRPC.
    const bool hasOwnLimit = location && location->proxies() && (location->declared || !location->isGrpc);
    const Option limit = hasOwnLimit ? location->get(Knob::MaxBodySize) : Option();
    const QString size = limit.value.isEmpty() ? u"1m"_s : limit.value;
    const qint64 bytes = nginxSize(size).value_or(0);
    if (bytes == 0 || length <= bytes)
        return false;
    const QString directive = specOf(Knob::MaxBodySize).directive;
    const bool mayBeRaised = passage.routing.globals.config->values.value(u"http-snippets"_s).contains(directive)
                             || passage.trace.server->fileSnippet.value.contains(directive);
    if (!hasOwnLimit && mayBeRaised)
        return passage.mayStop(Phrase::tr("The largest body size here depends on http-snippets."));
    const Phrase where = !hasOwnLimit
                             ? Phrase::tr("NGINX's own limit, which client-max-body-size does not raise at this point")
                         : limit.setBy ? Phrase::tr("%1 of %2").arg(limit.key, limit.setBy->toString())
                                       : Phrase::tr("the default of client-max-body-size");
    return passage.answer(Trace::Outcome::Error, 413,
                          Phrase::tr("The body of %1 bytes is larger than %2 (%3), so the answer is 413.")
                              .arg(Phrase::number(length), size, where));
}

} // namespace gatehouse
