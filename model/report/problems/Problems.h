#pragma once

#include "Report.h"

#include <QList>
#include <QString>

namespace gatehouse {

/// The findings that have one cause, and what they break between them. Its pointers lead into its report's analysis.
struct Problem {
    /// From the least to the most urgent.
    enum class Harm { NoneKnown, NotServed, Failing, Everything };

    ObjectRef cause;                 ///< The object to look at first.
    QList<const Finding *> findings; ///< The one that names the cause comes first.
    Severity severity = Severity::Note;
    Harm harm = Harm::NoneKnown;
    QStringList routes; ///< Those that fail, or else what is not served.

    /// "shop.example.com/cart fails", "3 routes fail". Empty where no request is known to be harmed.
    [[nodiscard]] QString describeHarm() const;
};

/// The most harmful first.
QList<Problem> problemsOf(const Report &report);

/// The Service, Secret or Policy that is at fault, where the finding's subject only uses it. Otherwise its subject.
ObjectRef causeOf(const Finding &finding);

/// Where the finding misses a Service: the one in that namespace whose name is a slip of the keys away.
std::optional<ObjectRef> serviceMeantBy(const Finding &finding, const State &state);

/// A few words, the same for all findings with this code.
QString titleOf(Code code);

} // namespace gatehouse
