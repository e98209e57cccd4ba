#pragma once

#include "HttpRequest.h"
#include "Impact.h"
#include "Risks.h"
#include "Route.h"
#include "Router.h"
#include "Trace.h"

#include <QList>
#include <QSet>
#include <QString>

#include <optional>
#include <utility>

namespace gatehouse {

/// Takes sample requests through the routing models before and after a change, down every branch and every arm.
class SampleJudge
{
public:
    SampleJudge(Router &before, Router &after, Risks &risks) : m_before(before), m_after(after), m_risks(risks) {}

    /// Tells the risks how, and shows it in the route's change.
    bool isHarmed(const QString &url, RouteChange *shownIn);
    /// Whether a sample has got to this route before the change.
    [[nodiscard]] bool hasReached(const Route &route) const;

private:
    struct Harm {
        Trace before;
        Trace after;
        Phrase how; ///< Empty where the answers say it.
    };

    QList<Way> waysAfter(const HttpRequest &request, const QList<Way> &before);
    std::optional<Harm> judgeDraws(const QList<Trace> &before, const QList<Trace> &after);
    bool opensUp(const Trace &before, const Trace &after);
    Phrase judgeArrival(const Trace &before, const Trace &after);

    Router &m_before;
    Router &m_after;
    Risks &m_risks;
    QSet<const Route *> m_reached;
    QSet<std::pair<const Route *, const Route *>> m_arrivals;
};

} // namespace gatehouse
