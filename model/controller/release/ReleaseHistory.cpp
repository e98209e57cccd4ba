#include "ReleaseHistory.h"

#include "Tr.h"

// The one table of what each release changed. docs/releases.md says how each row is known.
namespace gatehouse {
namespace history {
namespace {

using enum Behaviour;
using Audience = Feature::Audience;

Feature rule(Behaviour behaviour, const Phrase &what = {}, const Phrase &fix = {})
{
    return {.behaviours = {behaviour}, .what = what, .fix = fix};
}

Feature named(Feature::Type type, const char *names, const Phrase &fix = {})
{
    return {.type = type, .names = QString::fromLatin1(names).split(u' '), .fix = fix};
}

Feature annotations(const char *names)
{
    return named(Feature::Type::Annotations, names);
}

Feature fields(const char *names)
{
    return named(Feature::Type::Fields, names);
}

Feature flags(const char *names, const Phrase &fix = {})
{
    return named(Feature::Type::Flags, names, fix);
}

Feature keys(const char *names, const Phrase &fix = {})
{
    return named(Feature::Type::ConfigKeys, names, fix);
}

Feature kubernetes(const char *version)
{
    return named(Feature::Type::Kubernetes, version);
}

Feature advice(Audience audience, const Phrase &text)
{
    return {.type = Feature::Type::Advice, .what = text, .audience = audience};
}

/// What came at some time between 2019's release and 3.0 is taken to have come at once.
Feature allSince2019()
{
    return {
        .behaviours = {NeedsIngressClass,
                       ValidatesIngresses,
                       EmitsWarnings,
                       ContestsHosts,
                       KnowsCustomResources,
                       KnowsLaterAnnotations,
                       ServesRulesWithoutHttp,
                       KnowsPathTypes,
                       MatchesUnnamedPort,
                       OrdersMinionsByName,
                       RepeatedPathLosesToItself,
                       KeepsMinionsWithTls,
                       ChecksSecretContent,
                       RefusesWeakKeys,
                       StartsWithoutDefaultCertificate,
                       ReadsEndpointSlices,
                       ListensOnIpv6,
                       SendsHstsWithoutTls,
                       GivesUpstreamsZones,
                       TakesDefaultServerReturn},
        .what = Phrase::tr(
            "Ingresses need a class, are validated and compete for their hosts, and endpoints come from EndpointSlices")};
}

QList<ReleaseRow> rows()
{
    const Phrase unready = Phrase::tr("pods that are not ready get requests too");
    const Phrase bracedVariables = Phrase::tr("Write it as variables in braces only, such as ${binary_remote_addr}.");
    const Phrase exactPaths = Phrase::tr("no path of the type Exact matches, those of cert-manager's solvers included");
    // clang-format off
    return {
        {u"1.4.3"_s},
        {.name = u"3.0.0"_s,
         .adds = {allSince2019(),
                  rule(UsesUnreadyEndpoints, unready),
                  rule(DropsLoneSolvers, Phrase::tr("with -enable-cert-manager, a solver Ingress is served only as a part of a VirtualServer")),
                  flags("watch-namespace-label watch-secret-namespace enable-service-insight"),
                  keys("map-hash-bucket-size map-hash-max-size"),
                  kubernetes("1.21"),
                  advice(Audience::Everybody, Phrase::tr("The controller needs the right to list and watch EndpointSlices, and hand-made Endpoints must be mirrored into them."))},
         .flaw = unready},
        {.name = u"3.0.1"_s, .drops = {rule(DropsLoneSolvers)}, .flaw = unready},
        {.name = u"3.0.2"_s,
         .adds = {rule(CrashesWithoutReadiness, Phrase::tr("an endpoint without conditions.ready crashes the controller"), Phrase::tr("Give every endpoint of a hand-made EndpointSlice conditions.ready."))},
         .drops = {rule(UsesUnreadyEndpoints)}},
        {.name = u"3.1.0"_s,
         .adds = {rule(TakesEmptyPaths, Phrase::tr("a path of the type ImplementationSpecific may be empty"), Phrase::tr("Write the path as /.")),
                  fields("TransportServer.tls VirtualServer.upstreams.healthCheck.keepalive-time Policy.ingressMTLS.crlFileName Policy.waf.apBundle Policy.oidc.authExtraArgs Policy.oidc.accessTokenEnable"),
                  kubernetes("1.22"),
                  advice(Audience::Helm, Phrase::tr("The chart renames the workload and its Service, so the load balancer's address may change. From 3.1.1 on, serviceNameOverride keeps the Service.")),
                  advice(Audience::Everybody, Phrase::tr("The chart and the manifests no longer bring a default certificate. Without one of your own, HTTPS to an unknown host fails its handshake in place of a 404."))}},
        {.name = u"3.1.1"_s, .adds = {fields("VirtualServer.internalRoute")}},
        {.name = u"3.2.0"_s,
         .adds = {fields("VirtualServer.gunzip VirtualServer.upstreams.sessionCookie.samesite"),
                  rule(TakesAnyScope, Phrase::tr("an oidc Policy may ask for any scope beside openid"))}},
        {u"3.2.1"_s},
        {.name = u"3.3.0"_s,
         .adds = {annotations("path-regex"),
                  rule(SpoilsPercentInPaths, Phrase::tr("a percent sign in the path of an Ingress is garbled, so that the path never matches"), Phrase::tr("Write the path without percent-encoding.")),
                  rule(KnowsHttpListeners, Phrase::tr("a listener may have the protocol HTTP")),
                  fields("VirtualServer.listener GlobalConfiguration.listeners.ssl"),
                  rule(RequiresKeyCache, Phrase::tr("a jwt Policy with jwksURI needs keyCache"), Phrase::tr("Give the Policy a keyCache, such as 1h.")),
                  flags("tls-passthrough-port"),
                  advice(Audience::Helm, Phrase::tr("In the chart's values, controller.ingressClass becomes a map with name and create.")),
                  advice(Audience::Everybody, Phrase::tr("The leader is elected by a Lease alone, so the controller needs the right to write Leases."))},
         .drops = {rule(CrashesWithoutReadiness)}},
        {u"3.3.1"_s},
        {u"3.3.2"_s},
        {.name = u"3.4.0"_s,
         .adds = {rule(TakesLookArounds, Phrase::tr("the regular expression of a path may have look-arounds and back-references"), Phrase::tr("Write the expression without them.")),
                  rule(ServesTransportsAsV1, Phrase::tr("TransportServers and GlobalConfigurations are read as k8s.nginx.org/v1")),
                  rule(TakesWholeWeights, Phrase::tr("a split may have the weights 0 and 100"), Phrase::tr("Replace such a split by a plain action.")),
                  rule(LoadsCertificatesAtHandshake, Phrase::tr("certificates are loaded at each handshake, and a changed CA Secret waits for the next reload")),
                  fields("VirtualServer.upstreams.backup VirtualServer.upstreams.backupPort TransportServer.upstreams.backup TransportServer.upstreams.backupPort VirtualServer.tls.cert-manager.issue-temp-cert"),
                  flags("default-http-listener-port default-https-listener-port ssl-dynamic-reload")},
         .drops = {flags("enable-preview-policies", Phrase::tr("Replace it by -enable-oidc if you have oidc Policies, which it turned on. Otherwise remove it."))}},
        {u"3.4.1"_s},
        {u"3.4.2"_s},
        {.name = u"3.4.3"_s,
         .adds = {rule(ConfinesSubroutes, Phrase::tr("under a prefix, a VirtualServerRoute with a regular expression or an exact path is not attached"), Phrase::tr("Move that subroute into a VirtualServerRoute of its own, under a route with the same path."))}},
        {.name = u"3.5.0"_s,
         .adds = {annotations("limit-req-rate limit-req-key limit-req-zone-size limit-req-burst limit-req-delay limit-req-no-delay limit-req-dry-run limit-req-log-level limit-req-reject-code"),
                  annotations("use-cluster-ip"),
                  rule(NamesServiceForClusterIp, Phrase::tr("nginx.org/use-cluster-ip passes to the DNS name of the Service, and takes no named port"), Phrase::tr("Refer to the port by its number.")),
                  rule(KeepsClientsLonger, Phrase::tr("keepalive-timeout is 75s by default in place of 65s, and keepalive-requests 1000 in place of 100"), Phrase::tr("Set both keys in the controller's ConfigMap.")),
                  fields("Policy.waf.securityLog.apLogBundle Policy.waf.securityLogs.apLogBundle"),
                  flags("weight-changes-dynamic-reload agent agent-instance-group enable-telemetry-reporting"),
                  kubernetes("1.23")}},
        {.name = u"3.5.1"_s, .drops = {rule(NamesServiceForClusterIp)}},
        {u"3.5.2"_s},
        {.name = u"3.6.0"_s,
         .adds = {annotations("proxy-set-headers"),
                  annotations("limit-req-scale"),
                  rule(DropsBadListenersAlone, Phrase::tr("a bad listener is dropped alone, and not with the whole GlobalConfiguration"), Phrase::tr("Correct or remove the bad listener.")),
                  fields("Policy.apiKey Policy.rateLimit.scale VirtualServer.routes.action.return.headers"),
                  flags("app-protect-enforcer-address")}},
        {u"3.6.1"_s},
        {u"3.6.2"_s},
        {.name = u"3.7.0"_s,
         .adds = {rule(SharesHttpPortWithUdp, Phrase::tr("a UDP listener may have the port of an HTTP listener")),
                  fields("GlobalConfiguration.listeners.ipv4 GlobalConfiguration.listeners.ipv6 Policy.oidc.endSessionEndpoint Policy.oidc.postLogoutRedirectURI"),
                  keys("access-log transportserver-template"),
                  advice(Audience::Helm, Phrase::tr("The chart names the leader's Lease after the Helm release, so old and new pods each have a leader for a while."))},
         .drops = {flags("include-year")}},
        {u"3.7.1"_s},
        {u"3.7.2"_s},
        {.name = u"4.0.0"_s,
         .adds = {rule(DropsV1Alpha1, Phrase::tr("k8s.nginx.org/v1alpha1 is no longer served"), Phrase::tr("Under a release from 3.4 to 3.7, apply these objects again as k8s.nginx.org/v1.")),
                  rule(TakesHostsOnListeners, Phrase::tr("TransportServers with TLS may have a host, and so share a listener")),
                  rule(TakesEmptyTls, Phrase::tr("the tls of a TransportServer passes validation without a secret"), Phrase::tr("Name a Secret in spec.tls, or remove spec.tls.")),
                  rule(CrashesOnEmptyTls, Phrase::tr("a TransportServer whose tls has no secret crashes the controller"), Phrase::tr("Name a Secret in spec.tls, or remove spec.tls.")),
                  rule(NeedsLicence, Phrase::tr("NGINX Plus needs a licence"), Phrase::tr("Create a Secret of the type nginx.com/license and a ConfigMap that names it in license-token-secret-name. Add -mgmt-configmap together with the new image.")),
                  flags("log-level log-format mgmt-configmap"),
                  advice(Audience::Helm, Phrase::tr("In the chart's values, controller.logLevel must be a word such as info, and no longer a number.")),
                  advice(Audience::CustomResources, Phrase::tr("Policies, TransportServers and GlobalConfigurations that are stored as v1alpha1 may be deleted by this upgrade, and the new CRDs are refused while their status.storedVersions lists v1alpha1. Apply those objects as v1 first."))},
         .drops = {flags("v vmodule logtostderr alsologtostderr stderrthreshold log_dir log_backtrace_at logbuflevel log_link include_year", Phrase::tr("Remove it now; once the upgrade is done, -log-level sets the level."))}},
        {u"4.0.1"_s},
        {.name = u"5.0.0"_s,
         .adds = {fields("Policy.rateLimit.condition"),
                  rule(LimitsByClaim, Phrase::tr("the key of a rate limit may use the claims of a JWT")),
                  rule(LacksOpenTracing, Phrase::tr("NGINX has no OpenTracing module, and refuses its directives"), Phrase::tr("Remove the opentracing directives.")),
                  keys("zone-sync zone-sync-port zone-sync-resolver-addresses zone-sync-resolver-ipv6 zone-sync-resolver-valid", Phrase::tr("Remove the key until the upgrade is done, and never keep it beside a zone_sync stream snippet."))},
         .drops = {keys("opentracing opentracing-tracer opentracing-tracer-config", Phrase::tr("Remove them; from 5.1 on, the otel- keys turn tracing on."))}},
        {.name = u"5.1.0"_s,
         .adds = {fields("Policy.rateLimit.condition.variables Policy.oidc.pkceEnable"),
                  rule(LimitsByMethodAndKey, Phrase::tr("the key of a rate limit may use the request's method and the API key's client")),
                  keys("otel-exporter-endpoint otel-exporter-header-name otel-exporter-header-value otel-service-name otel-trace-in-http"),
                  kubernetes("1.25")}},
        {u"5.1.1"_s},
        {.name = u"5.2.0"_s,
         .adds = {annotations("proxy-busy-buffers-size"),
                  fields("Policy.cache Policy.jwt.sniEnabled Policy.jwt.sniName VirtualServer.upstreams.busy-buffers-size"),
                  flags("enable-directive-autoadjust"),
                  keys("proxy-busy-buffers-size")}},
        {u"5.2.1"_s},
        {.name = u"5.3.0"_s,
         .adds = {annotations("rewrite-target"),
                  annotations("client-body-buffer-size ssl-ciphers ssl-prefer-server-ciphers"),
                  rule(TakesServicesOfOtherNamespaces, Phrase::tr("an upstream may name a Service of another namespace"), Phrase::tr("Hand the path to a VirtualServerRoute in that namespace.")),
                  fields("VirtualServer.upstreams.client-body-buffer-size Policy.jwt.sslVerify Policy.jwt.sslVerifyDepth Policy.jwt.trustedCertSecret Policy.oidc.sslVerify Policy.oidc.sslVerifyDepth Policy.oidc.trustedCertSecret"),
                  fields("Policy.cache.cacheBackgroundUpdate Policy.cache.cacheKey Policy.cache.cacheMinUses Policy.cache.cacheRevalidate Policy.cache.cacheUseStale Policy.cache.conditions Policy.cache.inactive Policy.cache.lock Policy.cache.manager Policy.cache.maxSize Policy.cache.minFree Policy.cache.useTempPath"),
                  keys("client-body-buffer-size oidc-access-tokens-timeout oidc-id-tokens-timeout oidc-pkce-timeout oidc-refresh-tokens-timeout oidc-sids-timeout"),
                  advice(Audience::Plus, Phrase::tr("oidc.conf becomes a template, so a copy of your own is no longer used."))}},
        {.name = u"5.3.1"_s,
         .adds = {rule(RestrictsRewriteTarget, Phrase::tr("nginx.org/rewrite-target may hold no spaces or special characters"), Phrase::tr("Take those characters out of the target."))}},
        {u"5.3.2"_s},
        {u"5.3.3"_s},
        {u"5.3.4"_s},
        {.name = u"5.4.0"_s,
         .adds = {annotations("ssl-redirect"),
                  rule(WarnsOfOldSslRedirect, Phrase::tr("ingress.kubernetes.io/ssl-redirect draws a warning, and still acts"), Phrase::tr("Add nginx.org/ssl-redirect with the same value, and remove the old annotation after the upgrade.")),
                  annotations("http-redirect-code app-root"),
                  annotations("proxy-next-upstream proxy-next-upstream-timeout proxy-next-upstream-tries sticky-cookie-services"),
                  annotations("policies"),
                  fields("Policy.cors VirtualServer.routes.routeSelector"),
                  rule(TakesSessionCookieWithoutPlus, Phrase::tr("sessionCookie works without NGINX Plus")),
                  rule(DropsRepeatedRoutes, Phrase::tr("a VirtualServerRoute or a subroute that comes twice is dropped with a warning, and no longer breaks the reload"), Phrase::tr("Hand each path to one VirtualServerRoute, once.")),
                  flags("enable-config-safety"),
                  keys("http-redirect-code oidc-access-tokens-zone-size oidc-id-tokens-zone-size oidc-pkce-zone-size oidc-refresh-tokens-zone-size oidc-sids-zone-size")}},
        {.name = u"5.4.1"_s,
         .adds = {rule(FailsWithoutPolicy, Phrase::tr("an Ingress whose Policy is missing or invalid answers 500, and is no longer served without it"), Phrase::tr("Create or correct the Policy, or take it out of the annotation."))}},
        {.name = u"5.4.2"_s,
         .adds = {rule(FailsOnUnsupportedPolicy, Phrase::tr("an Ingress with a Policy of a kind that it cannot use answers 500"), Phrase::tr("Take that Policy out of the annotation.")),
                  rule(ConfinesOpenId, Phrase::tr("the oidc Policy of a route guards that route only, and not all that follow it"), Phrase::tr("Name the Policy on each route that needs it, or in spec.policies."))}},
        {.name = u"5.4.3"_s,
         .adds = {rule(RateKeyIsTextAndVariables, Phrase::tr("nginx.org/limit-req-key may hold no variable without braces"), bracedVariables),
                  rule(ChecksTransportLimits, Phrase::tr("maxConns and match.send of a TransportServer are validated"), Phrase::tr("Correct the value."))}},
        {.name = u"5.5.0"_s,
         .adds = {rule(RateKeyIsVariables, Phrase::tr("nginx.org/limit-req-key may hold nothing but variables"), bracedVariables),
                  rule(RejectsDotDotInPaths, Phrase::tr("a path or rewrite target that starts with // or has a segment .. is rejected"), Phrase::tr("Remove or correct that path; NGINX never matches a request with it.")),
                  rule(ChecksHeaderValues, Phrase::tr("the quotes in nginx.org/proxy-set-headers must be escaped"), Phrase::tr("Write a backslash before each quote.")),
                  annotations("add-header add-header-inherit proxy-redirect-from proxy-redirect-to"),
                  annotations("nginx.com/policies"),
                  rule(KnowsLoginPolicies, Phrase::tr("Ingresses can use externalAuth, ingressMTLS, egressMTLS and waf Policies")),
                  rule(HealthPathIsExact, Phrase::tr("only the health path itself answers the health check, and no path below it"), Phrase::tr("Have the load balancer ask for exactly that path.")),
                  fields("Policy.externalAuth VirtualServer.add-header-inherit VirtualServer.routes.add-header-inherit"),
                  rule(NormalisesModifiers, Phrase::tr("a route may start with ^~, and spaces after a modifier do not count")),
                  rule(TakesSeveralPatternsPerRoute, Phrase::tr("several regular expressions may lead to one VirtualServerRoute"), Phrase::tr("Give each expression a VirtualServerRoute of its own.")),
                  rule(RejectsMixedCategories, Phrase::tr("the paths of one VirtualServerRoute must all have the same kind of modifier"), Phrase::tr("Split it into one VirtualServerRoute for each kind.")),
                  rule(TakesCorsWildcards, Phrase::tr("the header lists of a cors Policy may hold *"), Phrase::tr("List the headers by name.")),
                  rule(KeepsBackslashesInHeaders, Phrase::tr("a backslash in the header values of a VirtualServer is sent as it is")),
                  flags("allow-empty-ingress-host enable-app-protect-ip-intelligence"),
                  keys("add-header add-header-inherit")},
         .drops = {rule(RateKeyIsTextAndVariables)}},
        {u"5.5.1"_s},
        {.name = u"5.5.2"_s,
         .adds = {rule(ChecksLoginUrl, Phrase::tr("nginx.com/jwt-login-url may hold no variables or special characters"), Phrase::tr("Write a plain URL.")),
                  rule(ChecksWholeLogDestination, Phrase::tr("a firewall's log destination must be valid as a whole"), Phrase::tr("Correct the value.")),
                  rule(SharesExternalAuth, Phrase::tr("several Ingresses can use one externalAuth Policy"), Phrase::tr("Give each Ingress a Policy of its own.")),
                  rule(ChecksReturnHeaders, Phrase::tr("the headers of a return action may hold no variables"), Phrase::tr("Take the variables out of those headers."))},
         .drops = {rule(CrashesOnEmptyTls)}},
        {u"5.5.3"_s},
        {u"5.5.4"_s},
        {.name = u"5.6.0"_s,
         .adds = {rule(BansOnlyFirstSegment, Phrase::tr("/root and /var are forbidden only as the first segment of a path"), Phrase::tr("Delete an Ingress that should not start to be served.")),
                  rule(QuotesLocations, Phrase::tr("the paths of Ingresses are written in quotes")),
                  rule(QuotesExactModifier, exactPaths, Phrase::tr("Go to 5.6.1 or later, or use the pathType Prefix.")),
                  annotations("custom-http-errors"),
                  annotations("upstream-vhost"),
                  fields("Policy.hsts Policy.oidcNative Policy.waf.apBundleSource Policy.waf.securityLog.apLogBundleSource Policy.waf.securityLogs.apLogBundleSource"),
                  rule(FollowsServicesOfOtherNamespaces, Phrase::tr("the Services that upstreams name in other namespaces are followed")),
                  rule(ReloadsForAuthorities, Phrase::tr("a changed CA Secret reloads NGINX")),
                  rule(SignInKeepsItsStatus, Phrase::tr("the sign-in page of an externalAuth Policy answers with its own status in place of 401")),
                  flags("plm-storage-url plm-storage-ca-secret plm-storage-client-ssl-secret plm-storage-credentials-secret plm-storage-insecure-skip-verify"),
                  keys("disable-forwarded-headers")},
         .drops = {annotations("nsm.nginx.com/internal-route"),
                   fields("VirtualServer.internalRoute"),
                   flags("enable-internal-routes spire-agent-address")},
         .flaw = exactPaths},
        {.name = u"5.6.1"_s, .drops = {rule(QuotesExactModifier)}},
        {.name = u"5.6.2"_s, .isUnread = true},
        {.name = u"5.6.3"_s, .isUnread = true},

        {.name = u"2026-lts-r1"_s, .takesAfter = {u"5.4.2"_s, u"5.4.3"_s}},
        {.name = u"2026-lts-r2"_s, .takesAfter = {u"5.4.2"_s, u"5.4.3"_s}},
        {.name = u"2026-lts-r3"_s, .takesAfter = {u"5.4.2"_s, u"5.4.3"_s, u"5.5.2"_s}},
        {.name = u"2026-lts-r4"_s, .takesAfter = {u"5.4.2"_s, u"5.4.3"_s, u"5.5.2"_s}},
    };
    // clang-format on
}

} // namespace
} // namespace history

const QList<ReleaseRow> &releaseHistory()
{
    static const QList<ReleaseRow> all = history::rows();
    return all;
}

} // namespace gatehouse
