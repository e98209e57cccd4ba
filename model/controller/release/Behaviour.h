#pragma once

namespace gatehouse {

/// Something that only some releases of the controller do. ReleaseHistory.cpp says which, and what each means.
enum class Behaviour {
    // What sets all later releases apart from that of 2019.
    NeedsIngressClass,  ///< It reads ingressClassName, and takes no Ingress without a class.
    ValidatesIngresses, ///< Otherwise it passes over what it cannot parse.
    EmitsWarnings,      ///< Its Events tell of warnings, and are put on minions too.
    ContestsHosts,      ///< Otherwise every claimant is written, and NGINX picks.
    KnowsCustomResources,
    KnowsLaterAnnotations,
    ServesRulesWithoutHttp,
    KnowsPathTypes,
    MatchesUnnamedPort,  ///< A backend given by number has the name "", and so has a Service's only port.
    OrdersMinionsByName, ///< Otherwise by age.
    RepeatedPathLosesToItself,
    KeepsMinionsWithTls, ///< Otherwise such a minion claims its paths, and is then dropped.
    ChecksSecretContent, ///< Otherwise a Secret of any type does if it has the keys.
    RefusesWeakKeys,
    StartsWithoutDefaultCertificate,
    ReadsEndpointSlices, ///< Otherwise the first subset of the Endpoints object that has the port.
    ListensOnIpv6,
    SendsHstsWithoutTls,
    GivesUpstreamsZones, ///< Under open source NGINX too.
    TakesDefaultServerReturn,

    // The controller as a whole.
    UsesUnreadyEndpoints,
    CrashesWithoutReadiness,
    LoadsCertificatesAtHandshake,
    ReloadsForAuthorities,
    KeepsClientsLonger,
    NeedsLicence,
    LacksOpenTracing,
    HealthPathIsExact,

    // Ingresses.
    DropsLoneSolvers,
    TakesEmptyPaths,
    SpoilsPercentInPaths,
    TakesLookArounds,
    NamesServiceForClusterIp,
    RestrictsRewriteTarget,
    WarnsOfOldSslRedirect,
    FailsWithoutPolicy,
    FailsOnUnsupportedPolicy,
    RateKeyIsTextAndVariables,
    RateKeyIsVariables,
    RejectsDotDotInPaths,
    ChecksHeaderValues,
    KnowsLoginPolicies,
    ChecksLoginUrl,
    ChecksWholeLogDestination,
    SharesExternalAuth,
    BansOnlyFirstSegment,
    QuotesLocations,
    QuotesExactModifier,

    // Custom resources.
    TakesAnyScope,
    RequiresKeyCache,
    KnowsHttpListeners,
    ServesTransportsAsV1,
    TakesWholeWeights,
    ConfinesSubroutes,
    DropsBadListenersAlone,
    SharesHttpPortWithUdp,
    DropsV1Alpha1,
    TakesHostsOnListeners,
    TakesEmptyTls,
    CrashesOnEmptyTls,
    LimitsByClaim,
    LimitsByMethodAndKey,
    TakesServicesOfOtherNamespaces,
    FollowsServicesOfOtherNamespaces,
    TakesSessionCookieWithoutPlus,
    DropsRepeatedRoutes,
    ConfinesOpenId,
    ChecksTransportLimits,
    NormalisesModifiers,
    TakesSeveralPatternsPerRoute,
    RejectsMixedCategories,
    TakesCorsWildcards,
    KeepsBackslashesInHeaders,
    ChecksReturnHeaders,
    SignInKeepsItsStatus,
};

} // namespace gatehouse
