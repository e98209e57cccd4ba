#include "Directive.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Phrase.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QString>

#include <optional>

namespace gatehouse {

void print(const StrictTransport &hsts, Directive &parent, Rendering &)
{
    const QString header = u"Strict-Transport-Security"_s;
    QString value = u"max-age=%1"_s.arg(hsts.maxAge);
    if (hsts.coversSubdomains)
        value += u"; includeSubDomains"_s;
    if (hsts.preloads)
        value += u"; preload"_s;
    const QString scheme = hsts.isBehindProxy ? u"$http_x_forwarded_proto"_s : u"$scheme"_s;
    parent.add({u"proxy_hide_header"_s, header}, hsts.origin);
    parent.add({u"set"_s, u"$hsts"_s, QString()});
    addIf(parent, scheme, u"https"_s, {u"set"_s, u"$hsts"_s, value}, hsts.origin);
    parent.add({u"add_header"_s, header, u"$hsts"_s, u"always"_s}, hsts.origin);
}

std::optional<Phrase> check(const StrictTransport &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const StrictTransport &, Passage &)
{
    return false;
}

} // namespace gatehouse
