#include "AddressRange.h"
#include "Directive.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QList>
#include <QString>

#include <optional>

namespace gatehouse {

void print(const AllowDeny &list, Directive &parent, Rendering &)
{
    for (const QString &range : list.ranges)
        parent.add({list.allows ? u"allow"_s : u"deny"_s, range}, list.origin);
    parent.add({list.allows ? u"deny"_s : u"allow"_s, u"all"_s}, list.origin);
}

std::optional<Phrase> check(const AllowDeny &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const AllowDeny &, Passage &)
{
    return false;
}

bool admit(const AllowDeny &list, Passage &passage)
{
    const Phrase ranges = Phrase::list(list.ranges);
    const QList<Phrase> cases{Phrase::tr("the client's address is among %1").arg(ranges),
                              Phrase::tr("the client's address is not among %1").arg(ranges)};
    const auto client = AddressRange::parseAddress(passage.clientAddress());
    const bool isListed = client ? client->isWithin(AddressRange::parseAll(list.ranges)) : passage.ask(cases) == 0;
    const QString policy = list.origin.setBy->toString();
    const Phrase &cause = cases[isListed ? 0 : 1];
    if (isListed != list.allows)
        return passage.answer(Trace::Outcome::Forbidden, 403,
                              Phrase::tr("%1 answers 403, because %2.").arg(policy, cause));
    passage.say(Phrase::tr("%1 lets it in, because %2.").arg(policy, cause));
    return false;
}

} // namespace gatehouse
