#include "AddressRange.h"
#include "Host.h"
#include "Risks.h"
#include "Step.h"
#include "Tuning.h"

#include <QList>
#include <QSet>
#include <QString>

#include <algorithm>

namespace gatehouse {
namespace {

/// Whether every client that gets past the first list gets past the second. Null lets everybody in.
bool admitsAllOf(const AllowDeny *narrow, const AllowDeny *wide)
{
    const auto rangesOf = [](const AllowDeny *list) {
        return list ? AddressRange::parseAll(list->ranges) : QList<AddressRange>();
    };
    const auto areCovered = [](const QList<AddressRange> &inner, const QList<AddressRange> &outer) {
        return std::ranges::all_of(inner, [&](const AddressRange &range) { return range.isCoveredBy(outer); });
    };
    const QList<AddressRange> first = rangesOf(narrow);
    const QList<AddressRange> second = rangesOf(wide);
    const bool firstAllows = narrow && narrow->allows;
    const bool secondAllows = wide && wide->allows;
    if (firstAllows == secondAllows)
        return firstAllows ? areCovered(first, second) : areCovered(second, first);
    if (secondAllows)
        return areCovered(AddressRange::parseAll({u"0.0.0.0/0"_s, u"::/0"_s}), first + second);
    return std::ranges::none_of(first, [&](const AddressRange &allowed) {
        return std::ranges::any_of(
            second, [&](const AddressRange &denied) { return denied.contains(allowed) || allowed.contains(denied); });
    });
}

Phrase judgeAddresses(const PlacedRoute &before, const PlacedRoute &after)
{
    const auto *was = stepInForce<AllowDeny>(before.host, &before.route);
    const auto *is = stepInForce<AllowDeny>(after.host, &after.route);
    if (!was && !is)
        return {};
    if (!admitsAllOf(is, was))
        return Phrase::tr("lets in clients that it kept out before");
    return admitsAllOf(was, is) ? Phrase() : Phrase::tr("keeps out clients that it let in before");
}

Phrase judgePresence(bool was, bool is)
{
    if (was == is)
        return {};
    return was ? Phrase::tr("loses its authentication") : Phrase::tr("starts to ask for credentials");
}

Phrase judgeLogins(const PlacedRoute &before, const PlacedRoute &after, Risks &risks)
{
    for (const auto scheme :
         {Authenticate::Scheme::Basic, Authenticate::Scheme::Token, Authenticate::Scheme::Session}) {
        const Authenticate *was = loginOf(scheme, before.host, &before.route);
        const Authenticate *is = loginOf(scheme, after.host, &after.route);
        if (!was != !is)
            return judgePresence(was != nullptr, is != nullptr);
        if (was && was->secret != is->secret && !was->secret.name.isEmpty() && !is->secret.name.isEmpty())
            risks.doubt(Phrase::tr("Logins to %1 are checked against Secret %2 in place of %3.")
                            .arg(after.route.source.toString(), is->secret.toString(), was->secret.toString()));
    }

    const AuthRequest was = authRequestOf(before.host, &before.route);
    const AuthRequest is = authRequestOf(after.host, &after.route);
    if (!was.apiKey != !is.apiKey)
        return judgePresence(was.apiKey != nullptr, is.apiKey != nullptr);
    if (!was.external != !is.external)
        return judgePresence(was.external != nullptr, is.external != nullptr);
    // Policies of two namespaces may say the same, and mean other objects by it.
    if (was.apiKey && was.apiKey->secret != is.apiKey->secret)
        risks.doubtFields(*is.apiKey->origin.setBy, {u"clientSecret"_s});
    if (was.external
        && authCheckOf(before.host, *was.external)->backendKey() != authCheckOf(after.host, *is.external)->backendKey())
        risks.doubtFields(*is.external->origin.setBy, {u"authServiceName"_s});
    return {};
}

Phrase judgeClientCertificates(const PlacedRoute &before, const PlacedRoute &after, Risks &risks)
{
    const auto *was = firstStepOfKind<ClientCertificate>(before.host.steps);
    const auto *is = firstStepOfKind<ClientCertificate>(after.host.steps);
    if (was && is && was->authority != is->authority)
        risks.doubtFields(*is->origin.setBy, {u"clientCertSecret"_s});
    return judgePresence(was && was->isRequired(), is && is->isRequired());
}

int loginsOf(const PlacedRoute &place)
{
    const AuthRequest asked = authRequestOf(place.host, &place.route);
    const auto *certificate = firstStepOfKind<ClientCertificate>(place.host.steps);
    int count = (asked.apiKey || asked.external ? 1 : 0) + (certificate && certificate->isRequired() ? 1 : 0);
    for (const auto scheme : {Authenticate::Scheme::Basic, Authenticate::Scheme::Token, Authenticate::Scheme::Session})
        count += loginOf(scheme, place.host, &place.route) ? 1 : 0;
    return count;
}

void judgeRedirectToHttps(const PlacedRoute &before, const PlacedRoute &after, Risks &risks)
{
    const auto redirects = [](const Host &host, RedirectIf::When when) {
        return std::ranges::any_of(stepsOfKind<RedirectIf>(host.steps),
                                   [when](const RedirectIf *each) { return each->when == when; });
    };
    const bool wasByScheme = redirects(before.host, RedirectIf::When::PlainHttp);
    const bool isByScheme = redirects(after.host, RedirectIf::When::PlainHttp);
    const bool wasByHeader = redirects(before.host, RedirectIf::When::ForwardedAsHttp);
    const bool isByHeader = redirects(after.host, RedirectIf::When::ForwardedAsHttp);
    if (!isByScheme && (wasByScheme || (wasByHeader && !isByHeader)) && loginsOf(after) > 0)
        risks.doubt(
            Phrase::tr("%1 no longer redirects all plain HTTP to HTTPS, so credentials may travel as plain text.")
                .arg(hostLabel(after.host.name)));
    if (isByScheme && !wasByScheme && wasByHeader)
        risks.doubt(
            Phrase::tr(
                "%1 will redirect whatever arrives as plain HTTP. Behind a load balancer that ends TLS, that never ends.")
                .arg(hostLabel(after.host.name)));
}

/// Those of Policies that act.
QList<const RateLimit *> limitsOf(const PlacedRoute &place)
{
    QList<const RateLimit *> limits = rateLimitsOf(place.host, place.route);
    limits.removeIf([](const RateLimit *limit) {
        return limit->dryRun.isOn() || !limit->rate.setBy || limit->rate.setBy->kind != Kind::Policy;
    });
    return limits;
}

/// Whether each of the first has one among the second that lets no more through.
bool areKeptBy(const QList<const RateLimit *> &limits, const QList<const RateLimit *> &others)
{
    return std::ranges::all_of(limits, [&](const RateLimit *limit) {
        return std::ranges::any_of(others, [&](const RateLimit *other) {
            return other->key == limit->key && other->tier == limit->tier && other->burst <= limit->burst
                   && (other->isScaled || !limit->isScaled)
                   && allowanceOfRate(other->rate.value) <= allowanceOfRate(limit->rate.value);
        });
    });
}

Phrase judgeRateLimits(const PlacedRoute &before, const PlacedRoute &after, Risks &risks)
{
    const QList<const RateLimit *> was = limitsOf(before);
    const QList<const RateLimit *> is = limitsOf(after);
    if (!areKeptBy(was, is))
        return is.isEmpty() ? Phrase::tr("loses its rate limit") : Phrase::tr("gets a looser or different rate limit");
    if (!areKeptBy(is, was))
        risks.doubt(
            Phrase::tr("%1 may refuse requests that get through today.").arg(is.last()->rate.setBy->toString()));
    return {};
}

/// Of custom resources. Those of annotations are among an Ingress's fields.
QSet<QString> firewallsOf(const PlacedRoute &place)
{
    QSet<QString> names;
    for (const QList<Step> *steps : {&place.host.steps, &place.route.steps}) {
        for (const Unmodelled *each : stepsOfKind<Unmodelled>(*steps)) {
            if (each->mayKeepClientsOut && each->origin.setBy->kind != Kind::Ingress)
                names.insert(each->directive);
        }
    }
    return names;
}

QList<Condition> addressConditionsOf(const Route &route)
{
    QList<Condition> conditions;
    for (const QList<Condition> &branch : route.dispatch ? route.dispatch->branches : QList<QList<Condition>>())
        conditions += branch;
    conditions.removeIf([](const Condition &each) { return each.variable != "remote_addr"_L1; });
    return conditions;
}

} // namespace

void judgeAddressMatches(const RouteChange &change, Risks &risks)
{
    if (!change.before || !change.after)
        return;
    const QList<Condition> conditions = addressConditionsOf(*change.before);
    if (!conditions.isEmpty() && conditions != addressConditionsOf(*change.after))
        risks.doubt(Phrase::tr("%1 of %2 chooses by the client's address, and other clients may get through.")
                        .arg(change.host + change.path, change.after->source.toString()));
}

bool refuses(const Route &route)
{
    return route.answer && route.answer->status / 100 == 4;
}

bool letsMoreIn(const PlacedRoute &before, const PlacedRoute &after)
{
    const auto addressesOf = [](const PlacedRoute &place) { return stepInForce<AllowDeny>(place.host, &place.route); };
    return loginsOf(after) < loginsOf(before) || !admitsAllOf(addressesOf(after), addressesOf(before));
}

bool isLessProtected(const PlacedRoute &one, const PlacedRoute &than)
{
    const auto othersOf = [](const PlacedRoute &place) {
        QSet<QString> names = firewallsOf(place);
        for (const Snippet *snippet : stepsOfKind<Snippet>(place.host.steps) + stepsOfKind<Snippet>(place.route.steps))
            names += protectionsIn(snippet->text.value);
        return names;
    };
    return letsMoreIn(than, one) || !othersOf(one).contains(othersOf(than));
}

void judgeDroppedPolicies(const PlacedRoute &before, const PlacedRoute &after, Risks &risks)
{
    const auto *failure = stepInForce<PolicyFailure>(before.host, &before.route);
    if (!failure)
        return;
    QList<ObjectKey> dropped = failure->policies;
    for (const Step &step : after.host.steps + after.route.steps) {
        if (const std::optional<ObjectRef> &origin = originOf(step).setBy; origin && origin->kind == Kind::Policy)
            dropped.removeAll(origin->key);
    }
    if (!dropped.isEmpty())
        risks.doubt(
            Phrase::tr("%1 of %2 answers 500 today, and will be served without Policy %3.")
                .arg(after.host.name + after.route.path, after.route.source.toString(), dropped.first().toString()));
}

bool losesProtection(const PlacedRoute &before, const PlacedRoute &after)
{
    const PlacedRoute later{after.host, *after.route.reachableEnds().first()};
    const PlacedRoute earlier{before.host, *before.route.reachableEnds().first()};
    if (stepInForce<PolicyFailure>(later.host, &later.route))
        return false;
    Risks unheard;
    judgeDroppedPolicies(earlier, later, unheard);
    return !unheard.uncertainties().isEmpty() || letsMoreIn(earlier, later)
           || !areKeptBy(rateLimitsOf(earlier.host, earlier.route), rateLimitsOf(later.host, later.route));
}

Phrase judgeGuards(const PlacedRoute &before, const PlacedRoute &after, Risks &risks)
{
    for (const PlacedRoute &side : {after, before}) {
        if (const auto *unknown = stepInForce<Doubt>(side.host, &side.route))
            risks.doubtHidden(unknown->because);
    }
    judgeRedirectToHttps(before, after, risks);
    const Phrase firewall =
        firewallsOf(after).contains(firewallsOf(before)) ? Phrase() : Phrase::tr("loses its firewall");
    for (const Phrase &harm : {judgeLogins(before, after, risks), judgeClientCertificates(before, after, risks),
                               judgeAddresses(before, after), judgeRateLimits(before, after, risks), firewall}) {
        if (!harm.isEmpty())
            return harm;
    }
    return {};
}

} // namespace gatehouse
