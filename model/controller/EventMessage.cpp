#include "EventMessage.h"

#include "Masking.h"
#include "Ptr.h"
#include "Verdict.h"

#include <QStringList>

namespace gatehouse {

QString shownMessageOf(const Event &event, const State &state)
{
    const auto subject = subjectOf(event);
    const Ptr<Object> source = subject ? state.find(*subject) : nullptr;
    return without(source ? credentialsWrittenIn(*source) : QStringList(), event.message);
}

} // namespace gatehouse
