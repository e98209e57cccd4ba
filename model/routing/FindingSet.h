#pragma once

#include "Finding.h"

#include <QList>
#include <QMultiHash>

namespace gatehouse {

/// Says in constant time whether a finding is known. One Ingress can have thousands.
class FindingSet
{
public:
    FindingSet() = default;
    explicit FindingSet(const QList<Finding> &findings);

    /// False where it was there already.
    bool insert(const Finding &finding);
    [[nodiscard]] bool contains(const Finding &finding) const;

private:
    QMultiHash<size_t, Finding> m_byPlace;
};

} // namespace gatehouse
