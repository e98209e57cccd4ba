#include "Directive.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <optional>

namespace gatehouse {

// Those that depend on the protocol are written with the location's other headers.
void print(const ProxyHeaders &headers, Directive &parent, Rendering &rendering)
{
    if (!headers.passesRequestHeaders)
        parent.add({u"proxy_pass_request_headers"_s, u"off"_s}, headers.origin);
    for (const HttpHeader &header : headers.added)
        parent.add({u"add_header"_s, header.name, rendering.withKnownVariables(header.value)}, headers.origin);
    for (const HttpHeader &header : headers.alwaysAdded)
        parent.add({u"add_header"_s, header.name, rendering.withKnownVariables(header.value), u"always"_s},
                   headers.origin);
}

std::optional<Phrase> check(const ProxyHeaders &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const ProxyHeaders &, Passage &)
{
    return false;
}

} // namespace gatehouse
