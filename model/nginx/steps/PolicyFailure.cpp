#include "Directive.h"
#include "Finding.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QList>

#include <optional>

namespace gatehouse {

void print(const PolicyFailure &failure, Directive &parent, Rendering &)
{
    parent.add({u"return"_s, u"500"_s}, failure.origin);
}

std::optional<Phrase> check(const PolicyFailure &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const PolicyFailure &failure, Passage &passage)
{
    passage.answer(Trace::Outcome::Error, 500, Phrase::tr("A Policy cannot be applied, so the answer is 500."));
    QList<Finding> findings = passage.routing.findingsAbout(failure.user);
    const Route *route = passage.trace.route;
    findings.removeIf(
        [route](const Finding &finding) { return finding.path && (!route || finding.path != route->path); });
    passage.tell(findings, {Code::PolicyUnusable});
    return true;
}

} // namespace gatehouse
