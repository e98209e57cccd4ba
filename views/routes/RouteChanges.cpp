#include "RouteChanges.h"

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

QSet<ObjectRef> subjectsWithOtherFindings(const Analysis &before, const Analysis &after)
{
    QSet<ObjectRef> subjects;
    if (before.findings == after.findings)
        return subjects;
    for (const auto &[one, other] : {std::pair(&before, &after), {&after, &before}}) {
        for (const auto &[subject, places] : one->findingIndex.asKeyValueRange()) {
            const auto isSame = [&, a = one, b = other](qsizetype here, qsizetype there) {
                return a->findings[here] == b->findings[there];
            };
            if (!std::ranges::equal(places, other->findingIndex.value(subject), isSame))
                subjects.insert(subject);
        }
    }
    return subjects;
}

} // namespace

RouteChanges::RouteChanges(const Analysis &before, const Analysis &after)
{
    for (const ObjectRef &subject : subjectsWithOtherFindings(before, after)) {
        if (subject.kind == Kind::Secret)
            m_secrets.insert(subject.key);
        else if (const IngressStatus *status = subject.kind == Kind::Ingress ? after.ingress(subject.key) : nullptr)
            m_ingresses.insert(status->checked.get());
    }
    auto old = before.ingresses.begin();
    for (const IngressStatus &status : after.ingresses) {
        while (old != before.ingresses.end() && old->checked != status.checked
               && old->checked->key() < status.checked->key())
            ++old;
        if (old == before.ingresses.end() || old->checked != status.checked || old->verdict != status.verdict
            || old->uncertainBecause.isEmpty() != status.uncertainBecause.isEmpty())
            m_ingresses.insert(status.checked.get());
        else
            ++old;
    }
}

bool RouteChanges::keepsSurroundings(const Host &before, const Host &host) const
{
    return host.options.own && before.options.own == host.options.own && before.options.config == host.options.config
           && before.tls == host.tls && before.policy == host.policy && !m_ingresses.contains(host.options.own.get())
           && (m_secrets.isEmpty() || !host.tls.secret || !m_secrets.contains(*host.tls.secret));
}

bool RouteChanges::keepsHost(const Host &before, const Host &host) const
{
    const auto isChanged = [this](const Minion &minion) { return m_ingresses.contains(minion.ingress.get()); };
    return before.routes.isSharedWith(host.routes) && keepsSurroundings(before, host) && before.losers == host.losers
           && std::ranges::equal(before.minions, host.minions, {}, &Minion::ingress, &Minion::ingress)
           && std::ranges::none_of(host.minions, isChanged);
}

bool RouteChanges::keepsMinion(const Minion &before, std::span<const Route> routesBefore, const Minion &minion,
                               std::span<const Route> routes) const
{
    return before.ingress == minion.ingress && !m_ingresses.contains(minion.ingress.get()) && before.lost.isEmpty()
           && minion.lost.isEmpty() && std::ranges::equal(routesBefore, routes, &Route::isSameAs);
}

} // namespace gatehouse
