#include "SecretStatus.h"

#include <algorithm>

namespace gatehouse {

const Certificate *SecretStatus::certificate() const
{
    if (secret && secret->authority)
        return &*secret->authority;
    return secret && secret->pair ? secret->pair->leaf() : nullptr;
}

QList<Certificate> SecretStatus::certificates() const
{
    if (secret && secret->authority)
        return {*secret->authority};
    return secret && secret->pair ? secret->pair->chain : QList<Certificate>();
}

QDateTime SecretStatus::notAfter() const
{
    if (!certificate())
        return {};
    QDateTime first = certificate()->notAfter;
    for (const Certificate &each : certificates())
        first = std::min(first, each.notAfter);
    return first;
}

} // namespace gatehouse
