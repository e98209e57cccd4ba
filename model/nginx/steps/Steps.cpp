#include "Steps.h"

#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"

#include <algorithm>
#include <variant>

namespace gatehouse {

void printSteps(const QList<Step> &steps, Directive &parent, Rendering &rendering)
{
    for (const Step &step : steps)
        std::visit([&](const auto &each) { print(each, parent, rendering); }, step);
}

std::optional<Phrase> checkSteps(const QList<Step> &steps, const LoadContext &context)
{
    if (const auto *key = firstStepOfKind<ApiKey>(steps); key && firstStepOfKind<ExternalAuth>(steps))
        return Phrase::tr("%1 stands in one list with an externalAuth Policy").arg(key->origin.setBy->toString());
    for (const Step &step : steps) {
        if (auto reason = std::visit([&](const auto &each) { return check(each, context); }, step))
            return reason;
    }
    return std::nullopt;
}

bool runSteps(const QList<Step> &steps, Passage &passage)
{
    return std::ranges::any_of(steps, [&](const Step &step) {
        return std::visit([&](const auto &each) { return run(each, passage); }, step);
    });
}

} // namespace gatehouse
