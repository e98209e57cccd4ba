#include "Directive.h"
#include "Finding.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Phrase.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"
#include "Trace.h"

#include <optional>

namespace gatehouse {

void print(const PolicyGate &gate, Directive &parent, Rendering &)
{
    if (gate.effect == PolicyEffect::Broken) {
        parent.add({u"return"_s, u"500"_s}, gate.origin);
        return;
    }
    parent.comment(
        Phrase::tr("A Policy decides who gets in. Gatehouse does not render Policies, so here nobody does."));
    parent.add({u"deny"_s, u"all"_s}, gate.origin);
}

std::optional<Phrase> check(const PolicyGate &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const PolicyGate &gate, Passage &passage)
{
    if (gate.effect == PolicyEffect::Unknown)
        return passage.mayStop(
            Phrase::tr("Ingress %1 has a Policy that is not visible to you.").arg(gate.user.key.toString()));
    if (gate.effect != PolicyEffect::Broken) {
        passage.dependsOnClient = true;
        return false;
    }
    passage.answer(Trace::Outcome::Error, 500, Phrase::tr("A Policy cannot be applied, so the answer is 500."));
    passage.tell(passage.routing.findingsAbout(gate.user), {Code::PolicyUnusable});
    return true;
}

} // namespace gatehouse
