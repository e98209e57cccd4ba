#pragma once

#include "Annotations.h"

#include <QString>
#include <QVersionNumber>

namespace gatehouse {

/// Something that only some releases of the controller do. Release.cpp has the range of each.
enum class Behaviour {
    NeedsIngressClass,  ///< It reads ingressClassName, and takes no Ingress without a class.
    ValidatesIngresses, ///< Otherwise it passes over what it cannot parse.
    EmitsWarnings,      ///< Its Events tell of warnings, and are put on minions too.
    ContestsHosts,      ///< Otherwise every claimant is written, and NGINX picks.
    KnowsCustomResources,
    ServesRulesWithoutHttp,
    KnowsPathTypes,
    MatchesUnnamedPort,  ///< A backend given by number has the name "", and so has a Service's only port.
    OrdersMinionsByName, ///< Otherwise by age.
    RepeatedPathLosesToItself,
    DropsMinionsWithTls,
    ChecksSecretContent, ///< Otherwise a Secret of any type does if it has the keys.
    RefusesWeakKeys,
    StartsWithoutDefaultCertificate,
    ReadsEndpointSlices, ///< Otherwise the first subset of the Endpoints object that has the port.
    ListensOnIpv6,
    SendsHstsWithoutTls,
    GivesUpstreamsZones, ///< Under open source NGINX too.
    TakesDefaultServerReturn,
    TakesEmptyPaths,
    SpoilsPercentInPaths,
    TakesLookArounds,
    LoadsCertificatesAtHandshake,
    HasStructuredLog,
    TakesEmptyHost,
    RejectsDotDotInPaths,
    ChecksValuesStrictly,
    KnowsLoginPolicies,
    ChecksLoginUrl,
    HasTodaysResourceRules,
    FollowsServicesOfOtherNamespaces,
    ReloadsForAuthorities,
};

/// The behaviours and annotations of one release. Rules ask it, and never compare versions.
class Release
{
public:
    /// The newest that is known.
    Release();
    /// A tag such as 5.5 stands for its newest patch release, and no version for the newest release.
    explicit Release(const QString &version);
    static Release of2019();

    [[nodiscard]] bool has(Behaviour behaviour) const { return (m_behaviours >> static_cast<int>(behaviour)) & 1; }
    /// One that it lacks is ignored without a word.
    [[nodiscard]] bool knows(const AnnotationSpec &spec) const;
    /// For naming it. A rule asks for a behaviour.
    [[nodiscard]] bool isOf2019() const;

    bool operator==(const Release &) const = default;

private:
    QVersionNumber m_version;
    quint64 m_behaviours = 0;
};

/// The first release that has it.
QString firstReleaseWith(Behaviour behaviour);

} // namespace gatehouse
