#include "Release.h"

#include "Tr.h"

#include <QMap>

namespace gatehouse {
namespace {

struct Range {
    QVersionNumber since; ///< Null: from the beginning.
    QVersionNumber until; ///< The first release without it. Null: to this day.

    [[nodiscard]] bool holds(const QVersionNumber &version) const
    {
        return version >= since && (until.isNull() || version < until);
    }
};

Range since(int major, int minor, int patch)
{
    return {.since = QVersionNumber(major, minor, patch)};
}

/// What came at some time between 2019's release and 3.0 is taken to have come at once.
Range after2019()
{
    return since(1, 5, 0);
}

Range in2019()
{
    return {.until = after2019().since};
}

const QMap<Behaviour, Range> &behaviourRanges()
{
    using enum Behaviour;
    static const QMap<Behaviour, Range> ranges{
        {DropsMinionsWithTls, in2019()},
        {NeedsIngressClass, after2019()},
        {ValidatesIngresses, after2019()},
        {EmitsWarnings, after2019()},
        {ContestsHosts, after2019()},
        {KnowsCustomResources, after2019()},
        {ServesRulesWithoutHttp, after2019()},
        {KnowsPathTypes, after2019()},
        {MatchesUnnamedPort, after2019()},
        {OrdersMinionsByName, after2019()},
        {RepeatedPathLosesToItself, after2019()},
        {ChecksSecretContent, after2019()},
        {RefusesWeakKeys, after2019()},
        {StartsWithoutDefaultCertificate, after2019()},
        {ReadsEndpointSlices, after2019()},
        {ListensOnIpv6, after2019()},
        {SendsHstsWithoutTls, after2019()},
        {GivesUpstreamsZones, after2019()},
        {TakesDefaultServerReturn, after2019()},
        {TakesEmptyPaths, since(3, 1, 0)},
        {SpoilsPercentInPaths, since(3, 3, 0)},
        {TakesLookArounds, since(3, 4, 0)},
        {LoadsCertificatesAtHandshake, since(3, 4, 0)},
        {HasStructuredLog, since(4, 0, 0)},
        {TakesEmptyHost, since(5, 5, 0)},
        {RejectsDotDotInPaths, since(5, 5, 0)},
        {ChecksValuesStrictly, since(5, 5, 0)},
        {KnowsLoginPolicies, since(5, 5, 0)},
        {ChecksLoginUrl, since(5, 5, 2)},
        {HasTodaysResourceRules, since(5, 5, 0)},
        {FollowsServicesOfOtherNamespaces, since(5, 6, 0)},
        {ReloadsForAuthorities, since(5, 6, 0)},
    };
    return ranges;
}

} // namespace

Release::Release() : Release(QString()) {}

Release::Release(const QString &version)
    : m_version(QVersionNumber::fromString(version.isEmpty() ? u"5.5.4"_s : version))
{
    constexpr int newestPatch = 99;
    if (m_version.segmentCount() == 2)
        m_version = QVersionNumber(m_version.majorVersion(), m_version.minorVersion(), newestPatch);
    for (const auto &[behaviour, range] : behaviourRanges().asKeyValueRange()) {
        if (range.holds(m_version))
            m_behaviours |= quint64(1) << static_cast<int>(behaviour);
    }
}

Release Release::of2019()
{
    return Release(u"1.4.3"_s);
}

bool Release::knows(const AnnotationSpec &spec) const
{
    if (spec.has(AnnotationSpec::Legacy))
        return true;
    return !isOf2019() && m_version >= spec.since;
}

bool Release::isOf2019() const
{
    return in2019().holds(m_version);
}

QString firstReleaseWith(Behaviour behaviour)
{
    return behaviourRanges()[behaviour].since.toString();
}

} // namespace gatehouse
