#include "Directive.h"
#include "LoadCheck.h"
#include "NginxSyntax.h"
#include "Passage.h"
#include "Phrase.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace gatehouse {
namespace {

QString zoneParameter(const RateLimit &limit)
{
    QStringList parts = limit.zone.split(u'/');
    std::ranges::transform(parts, parts.begin(), plainName);
    return u"zone="_s + parts.join(u'/');
}

/// NGINX does not count a request whose key is empty.
QString keyOf(const RateLimit &limit, Rendering &rendering)
{
    const QString key = rendering.withKnownVariables(limit.key);
    if (!limit.tier)
        return key;
    const QString variable = rendering.variableFor(u"tier"_s, limit.zone);
    const RateLimit::Tier &tier = *limit.tier;
    Directive keys = Directive::block({u"map"_s, rendering.withKnownVariables(tier.variable), variable});
    keys.add({u"default"_s, tier.otherTiers ? key : QString()});
    keys.add({mapKey(tier.match), key});
    for (const QString &other : tier.otherTiers.value_or(QStringList()))
        keys.add({mapKey(other), QString()});
    rendering.definitions.insert(variable, keys);
    return variable;
}

} // namespace

void print(const RateLimit &limit, Directive &parent, Rendering &rendering)
{
    const QStringList zone{u"limit_req_zone"_s, keyOf(limit, rendering),
                           zoneParameter(limit) + u':' + limit.zoneSize.trimmed(), u"rate="_s + limit.rate.value};
    rendering.definitions.insert(zoneParameter(limit), {.words = zone, .origin = limit.rate, .source = parent.source});
    if (!limit.isApplied)
        return;
    QStringList words{u"limit_req"_s, zoneParameter(limit)};
    if (limit.burst != 0)
        words.append(u"burst=%1"_s.arg(limit.burst));
    if (!limit.delay)
        words.append(u"nodelay"_s);
    else if (*limit.delay != 0)
        words.append(u"delay=%1"_s.arg(*limit.delay));
    parent.add(words, limit.rate);
    if (!limit.setsOptions)
        return;
    if (limit.dryRun.isOn())
        parent.add({u"limit_req_dry_run"_s, u"on"_s}, limit.dryRun);
    parent.add({u"limit_req_log_level"_s, limit.logLevel.value.simplified()}, limit.logLevel);
    parent.add({u"limit_req_status"_s, QString::number(limit.status.value.toLongLong())}, limit.status);
}

std::optional<Phrase> check(const RateLimit &limit, const LoadContext &context)
{
    if (limit.rate.value.back().isUpper())
        return Phrase::tr("the rate %1 must end in r/s or r/m, in lower case").arg(limit.rate.value);
    if (nginxSize(limit.zoneSize).value_or(0) < smallestZone)
        return Phrase::tr("%1 is below 32k").arg(u"limit-req-zone-size"_s);
    if (const qint64 status = limit.status.value.toLongLong(); status < 400 || status > 599)
        return Phrase::tr("limit-req-reject-code is not between 400 and 599");
    if (limit.burst < 0 || limit.delay.value_or(0) < 0)
        return Phrase::tr("limit-req-burst or limit-req-delay is negative");
    return checkVariables(u"limit-req-key"_s, limit.key, context);
}

// A trace is of one request, and one is within any limit.
bool run(const RateLimit &, Passage &)
{
    return false;
}

} // namespace gatehouse
