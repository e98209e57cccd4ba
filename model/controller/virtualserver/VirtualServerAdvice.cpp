#include "VirtualServerAdvice.h"

#include "AddressRange.h"
#include "NginxSyntax.h"
#include "Policies.h"
#include "RoutePath.h"
#include "Upstreams.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <utility>
#include <variant>

namespace gatehouse {
namespace {

bool areOfOneKind(const Step &one, const Step &other)
{
    const auto *login = std::get_if<Authenticate>(&one);
    return one.index() == other.index() && (!login || login->scheme == std::get<Authenticate>(other).scheme);
}

bool isAuthRequest(const Step &step)
{
    return std::holds_alternative<ApiKey>(step) || std::holds_alternative<ExternalAuth>(step);
}

void adviseOnChallenge(const SpecNode &spec, bool hasSolver, TranslatedServer &translated)
{
    const ServerBlock &server = translated.block;
    const SpecNode certManager = spec[u"tls"][u"cert-manager"];
    const auto report = [&](const Phrase &cause, const Phrase &fix) {
        translated.remarks.report(Code::ChallengeBlocked, server.owner, {server.name, cause, fix})
            .at(server.name)
            .as(hasSolver ? Severity::Error : Severity::Warning);
    };
    const auto *redirect = firstStepOfKind<RedirectIf>(server.steps);
    const bool awaitsFirst = hasSolver || (certManager && !certManager[u"issue-temp-cert"].isOn());
    if (awaitsFirst && redirect && redirect->when == RedirectIf::When::PlainHttp
        && server.tls.state == TlsState::HandshakeRejected)
        report(Phrase::tr("it is redirected to HTTPS, which has no certificate yet"),
               Phrase::tr("Set tls.cert-manager.issue-temp-cert, or use a DNS-01 solver."));

    const auto guard = std::ranges::find_if(server.steps, isGuard);
    if (hasSolver && guard != server.steps.end() && !std::holds_alternative<ClientCertificate>(*guard))
        report(Phrase::tr("%1 applies to the solver too").arg(originOf(*guard).setBy->toString()),
               Phrase::tr("Move the Policy from spec.policies to the routes, or use a DNS-01 solver."));
}

bool allowsAllOfIpv4(const Step &step)
{
    const auto *list = std::get_if<AllowDeny>(&step);
    return list && list->allows && coversAllOfIpv4(list->ranges);
}

} // namespace

bool isGuard(const Step &step)
{
    return std::holds_alternative<AllowDeny>(step) || std::holds_alternative<Authenticate>(step)
           || std::holds_alternative<ClientCertificate>(step) || isAuthRequest(step);
}

void adviseOnSnippet(const SpecNode &snippet, Finding place, Remarks &remarks, Reader &read)
{
    if (!snippet.isSet() || read.settings.isOn(u"enable-snippets"))
        return;
    const auto directives = parseSnippet(snippet.text());
    const bool isHarmless = directives && std::ranges::all_of(*directives, cannotChangeTheAnswer);
    place.arguments = {snippet.path()};
    remarks.findings.append(place.as(isHarmless ? Severity::Warning : Severity::Error));
}

void adviseOnLostGuards(const QList<Step> &own, const QList<Step> &outer, const ServerBlock &server,
                        const SpecNode &route, Remarks &remarks)
{
    if (firstStepOfKind<PolicyFailure>(own))
        return;
    const QString path = RoutePath(route[u"path"].text()).text;
    const auto report = [&](const Step &lost, const Phrase &why, const Phrase &fix, const QString &listToJoin = {}) {
        const ObjectRef &policy = *originOf(lost).setBy;
        remarks
            .report(Code::PolicyNotInherited, route.owner(),
                    {server.name + path, policy.key.toString(), server.owner.toString(), why, fix, listToJoin})
            .at(server.name, path)
            .with(policy);
    };
    const auto hasItsKind = [&own](const Step &step) {
        return std::ranges::any_of(own, [&](const Step &each) { return areOfOneKind(each, step); });
    };
    for (const Step &step : outer) {
        if ((isGuard(step) || std::holds_alternative<RateLimit>(step)) && !allowsAllOfIpv4(step) && !hasItsKind(step))
            report(step, Phrase::tr("a subroute with any Policy of its own gets none of its parent route's"),
                   Phrase::tr("List the parent route's Policies in %1 too.").arg(route[u"policies"].path()),
                   route[u"policies"].path());
    }
    for (const Step &step : server.steps) {
        if (isAuthRequest(step) && !hasItsKind(step) && std::ranges::any_of(own, isAuthRequest))
            report(step, Phrase::tr("an apiKey and an externalAuth Policy displace each other"),
                   Phrase::tr("Let one of the two check both."));
    }
}

void adviseOnGap(const SpecNode &route, VirtualHost &host)
{
    const RoutePath path(route[u"path"].text());
    if (!route[u"policies"].isSet() || path.isRegex() || path.match == Match::Exact)
        return;
    const Location *taker = nullptr;
    for (const LocationGroup &group : std::as_const(host.groups)) {
        for (const Location &location : group.locations) {
            const bool covers = location.isPrefix() && path.text.startsWith(location.location);
            if (covers && (!taker || location.location.size() > taker->location.size()))
                taker = &location;
        }
    }
    if (!taker || taker->location == path.text || taker->answer)
        return;
    const ServerBlock &server = host.server.block;
    host.server.remarks.report(Code::RouteGap, server.owner, {path.text, taker->path}).at(server.name);
}

void adviseOnServer(const SpecNode &spec, bool hasSolver, TranslatedServer &translated, Reader &read)
{
    const ServerBlock &server = translated.block;
    Remarks &remarks = translated.remarks;
    for (const SpecNode &snippet : {spec[u"http-snippets"], spec[u"server-snippets"]})
        adviseOnSnippet(snippet, Finding(Code::SnippetDropped, server.owner).at(server.name), remarks, read);
    if (spec[u"internalRoute"].isOn() && !read.settings.isOn(u"enable-internal-routes")) {
        remarks.drawsWarning = true;
        reportUnused(spec[u"internalRoute"],
                     Phrase::tr("it needs the controller's flag -%1").arg(u"enable-internal-routes"_s), remarks);
    }

    const auto *redirect = firstStepOfKind<RedirectIf>(server.steps);
    const bool redirectsAll = redirect && redirect->when == RedirectIf::When::PlainHttp;
    const auto reportNoHttps = [&](const Phrase &cause, const Phrase &fix) {
        remarks.report(Code::TlsOff, server.owner, {cause, fix})
            .at(server.name)
            .as(redirectsAll ? Severity::Error : Severity::Warning);
    };
    // Behind a load balancer that ends TLS, a redirect by X-Forwarded-Proto is all that the section is for.
    if (spec[u"tls"] && server.tls.state == TlsState::None && (!redirect || redirectsAll))
        reportNoHttps(Phrase::tr("spec.tls names no Secret and the controller has no wildcard Secret"),
                      Phrase::tr("Set spec.tls.secret, or start the controller with -wildcard-tls-secret."));
    else if (server.tls.state != TlsState::None && server.tlsPorts.isEmpty() && !spec[u"listener"][u"https"].isSet())
        reportNoHttps(Phrase::tr("spec.listener has no https, and there is no fallback to port 443"),
                      Phrase::tr("Name a listener with ssl in spec.listener.https."));

    if (const auto *check = firstStepOfKind<ClientCertificate>(server.steps);
        check && !server.plainPorts.isEmpty() && !redirectsAll)
        remarks.findings.append(bypassOf(*check, server));
    adviseOnChallenge(spec, hasSolver, translated);
}

} // namespace gatehouse
