#include "Route.h"

namespace gatehouse {

QString nameOf(Match match)
{
    switch (match) {
    case Match::Prefix:
        return u"prefix"_s;
    case Match::Exact:
        return u"exact"_s;
    case Match::Regex:
        return u"regex"_s;
    case Match::CaselessRegex:
        return u"iregex"_s;
    }
    Q_UNREACHABLE();
}

} // namespace gatehouse
