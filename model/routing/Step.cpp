#include "Step.h"

#include <type_traits>

namespace gatehouse {

const Option &originOf(const Step &step)
{
    const auto origin = []<typename T>(const T &each) -> const Option & {
        if constexpr (std::is_same_v<T, Rewrite>)
            return each.target;
        else if constexpr (std::is_same_v<T, RateLimit>)
            return each.rate;
        else if constexpr (std::is_same_v<T, ResponseHeaders>)
            return each.added;
        else if constexpr (std::is_same_v<T, Snippet>)
            return each.text;
        else
            return each.origin;
    };
    return std::visit(origin, step);
}

} // namespace gatehouse
