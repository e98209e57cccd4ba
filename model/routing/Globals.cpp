#include "Globals.h"

namespace gatehouse {

Option NginxConfig::get(const QString &key, const QString &fallback) const
{
    const auto found = values.constFind(key);
    if (found == values.cend())
        return {fallback};
    return {*found, ObjectRef{Kind::ConfigMap, *source}, key};
}

bool NginxConfig::hasCustomTemplate() const
{
    return values.contains(u"main-template"_s) || values.contains(u"ingress-template"_s);
}

} // namespace gatehouse
