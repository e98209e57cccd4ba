#include "FindingSet.h"

#include <QHashFunctions>
#include <QString>

namespace gatehouse {
namespace {

size_t placeOf(const Finding &finding)
{
    return qHashMulti(0, static_cast<int>(finding.code), finding.subject, finding.host.value_or(QString()),
                      finding.path.value_or(QString()));
}

} // namespace

FindingSet::FindingSet(const QList<Finding> &findings)
{
    for (const Finding &finding : findings)
        insert(finding);
}

bool FindingSet::insert(const Finding &finding)
{
    if (contains(finding))
        return false;
    m_byPlace.insert(placeOf(finding), finding);
    return true;
}

bool FindingSet::contains(const Finding &finding) const
{
    return m_byPlace.contains(placeOf(finding), finding);
}

} // namespace gatehouse
