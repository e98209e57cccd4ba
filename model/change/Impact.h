#pragma once

#include "Analysis.h"

namespace gatehouse {

/// Its pointers lead into the two analyses of its Impact.
struct RouteChange {
    QString host;
    QString path;
    const Route *before = nullptr;
    const Route *after = nullptr;
    QList<Phrase> details; ///< What differs, the endpoints aside.

    QString sampleUrl;
    Phrase answerBefore;
    Phrase answerAfter;
    bool isHarmful = false;
};

struct HostChange {
    QString host;
    const Host *before = nullptr;
    const Host *after = nullptr;
};

struct VerdictChange {
    ObjectKey ingress;
    std::optional<Verdict> before;
    std::optional<Verdict> after;
};

/// The difference of two analyses, for everybody and not only for the objects that changed.
struct Impact {
    Ptr<Analysis> before;
    Ptr<Analysis> after;
    QList<RouteChange> routes;
    QList<HostChange> hosts;
    QList<VerdictChange> verdicts;
    QList<Finding> addedFindings;
    QList<Finding> resolvedFindings;
    QList<Phrase> disruptions;   ///< Who gets hurt, a sentence each.
    QList<Phrase> uncertainties; ///< What hides part of the answer.

    [[nodiscard]] bool isEmpty() const;
    /// Whether applying it takes more than a plain yes.
    [[nodiscard]] bool isRisky() const { return !disruptions.isEmpty() || !uncertainties.isEmpty(); }
    /// Equal for two impacts that differ only in endpoints, which move all the time.
    [[nodiscard]] QStringList gist() const;
};

Impact impactOf(const Ptr<Analysis> &before, const Ptr<Analysis> &after);

/// Fills in the samples, disruptions and uncertainties, by tracing requests through both analyses.
void judgeDisruption(Impact &impact);

/// "Ingress cafe/master, TLS from cafe/cafe-tls", or that it is not served.
Phrase describeHost(const Host *host);
Phrase describeTls(const Tls &tls);
Phrase describeVerdict(const std::optional<Verdict> &verdict);

} // namespace gatehouse
