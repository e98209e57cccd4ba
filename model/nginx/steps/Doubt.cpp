#include "Directive.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <optional>

namespace gatehouse {

void print(const Doubt &doubt, Directive &parent, Rendering &rendering)
{
    parent.comment(Phrase::tr("This may not be all, because %1.").arg(doubt.because), doubt.origin);
    rendering.failClosed(parent, Phrase::tr("Some requests get 403, because %1.").arg(doubt.because), doubt.origin);
}

std::optional<Phrase> check(const Doubt &, const LoadContext &)
{
    return std::nullopt;
}

bool run(const Doubt &doubt, Passage &passage)
{
    return passage.mayStop(Phrase::tr("The answer is not known, because %1.").arg(doubt.because));
}

} // namespace gatehouse
