#include "Directive.h"
#include "LoadCheck.h"
#include "Option.h"
#include "Passage.h"
#include "Phrase.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <optional>

namespace gatehouse {

void print(const Unmodelled &setting, Directive &parent, Rendering &rendering)
{
    const Option &origin = setting.origin;
    if (setting.isPlusSwitch && rendering.options.isPlus)
        parent.add({setting.directive, onOrOff(origin.value)}, origin);
    else
        parent.comment(Phrase::tr("Gatehouse does not render %1.").arg(setting.directive), origin);
    if (!setting.mayKeepClientsOut || rendering.options.isPlus)
        return;
    const Phrase why = Phrase::tr("%1 of %2 cannot be applied here and may keep clients out, so its hosts get 403.")
                           .arg(origin.key, origin.setBy->toString());
    rendering.failClosed(parent, why, origin);
}

std::optional<Phrase> check(const Unmodelled &, const LoadContext &)
{
    return std::nullopt;
}

// A firewall stops the requests that it takes for attacks, and a trace is of a plain one.
bool run(const Unmodelled &, Passage &)
{
    return false;
}

} // namespace gatehouse
