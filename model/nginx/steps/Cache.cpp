#include "Directive.h"
#include "LoadCheck.h"
#include "NginxSyntax.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

void print(const Cache &cache, Directive &parent, Rendering &rendering)
{
    const QString zone = plainName(cache.zone);
    if (!rendering.definitions.contains(zone))
        rendering.definitions.insert(zone, {.words = {u"proxy_cache_path"_s, u"cache-"_s + fileNameFor(cache.zone),
                                                      u"keys_zone=%1:%2"_s.arg(zone, cache.zoneSize)},
                                            .origin = cache.origin});
    parent.add({u"proxy_cache"_s, zone}, cache.origin);
    for (QStringList words : cache.settings) {
        words.first().prepend("proxy_"_L1);
        parent.add(words, cache.origin);
    }
}

std::optional<Phrase> check(const Cache &cache, const LoadContext &context)
{
    constexpr qint64 smallestCache = 8192;
    if (nginxSize(cache.zoneSize).value_or(0) < smallestCache)
        return Phrase::tr("the cacheZoneSize of %1 is not a size of at least 8k, in k or m")
            .arg(cache.origin.setBy->toString());
    for (const QStringList &words : cache.settings) {
        if (auto reason = checkVariables(cache.origin.setBy->toString(), words.join(u' '), context))
            return reason;
    }
    return std::nullopt;
}

// A trace is of a first request, for which nothing is cached.
bool run(const Cache &, Passage &)
{
    return false;
}

} // namespace gatehouse
