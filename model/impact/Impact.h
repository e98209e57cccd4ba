#pragma once

#include "Analysis.h"
#include "Finding.h"
#include "Host.h"
#include "Object.h"
#include "ObjectEdit.h"
#include "Phrase.h"
#include "Route.h"
#include "Transport.h"
#include "Tuning.h"
#include "Verdict.h"

#include <QStringList>

#include <optional>

namespace gatehouse {

/// Its pointers lead into the analyses of its Impact.
struct RouteChange {
    QString host;
    QString path;
    const Route *before = nullptr;
    const Route *after = nullptr;
    QList<Phrase> details; ///< What differs, the endpoints aside.
    std::optional<ObjectRef> controller;

    QString sampleUrl;
    Phrase answerBefore;
    Phrase answerAfter;
    bool isHarmful = false;
    bool isTriedEarlier = false; ///< A regular expression that has overtaken another.
};

struct HostChange {
    QString host;
    const Host *before = nullptr;
    const Host *after = nullptr;
};

struct TransportChange {
    const Transport *before = nullptr;
    const Transport *after = nullptr;
    QList<Phrase> details; ///< What differs, the endpoints aside.

    [[nodiscard]] const ObjectRef &owner() const { return (after ? after : before)->owner; }
};

struct VerdictChange {
    ObjectRef source;
    std::optional<Verdict> before;
    std::optional<Verdict> after;
};

/// One change between two releases of the controller, and what it does here.
struct UpgradeCause {
    /// The gravest first. All but the last are disruptive.
    enum class Effect { Stops, Lost, Opens, Differs };

    QString release; ///< The one that brought it.
    Effect effect = Effect::Differs;
    Phrase message;
    Phrase fix; ///< Empty where nothing works under both releases.
    QList<ObjectRef> objects;
};

/// The difference of two analyses, for everybody and not only for the objects that changed.
struct Impact {
    Ptr<Analysis> before;
    Ptr<Analysis> after;
    QList<RouteChange> routes;
    QList<HostChange> hosts;
    QList<TransportChange> transports;
    QList<VerdictChange> verdicts;
    QList<Finding> addedFindings;
    QList<Finding> resolvedFindings;
    QList<Phrase> disruptions;   ///< Who gets hurt, a sentence each.
    QList<Phrase> uncertainties; ///< What hides part of the answer.
    QList<UpgradeCause> causes;
    QList<Phrase> checkFirst; ///< What an upgrade needs, and no State shows.
    QList<Phrase> notes;      ///< On the releases that it is judged by.
                              /// Those of the other controllers, whose changes are among the lists above.
    QList<Ptr<Analysis>> otherAnalyses;

    [[nodiscard]] bool isEmpty() const;
    /// Whether applying it takes more than a plain yes.
    [[nodiscard]] bool isRisky() const { return !disruptions.isEmpty() || !uncertainties.isEmpty(); }
    /// Equal for two impacts that differ only in endpoints, which move all the time.
    [[nodiscard]] QStringList fingerprint() const;
};

/// It covers every controller of the first analysis's State. The edits are what led from one State to the other: a
/// field of theirs that is not modelled, and may affect routing, makes the impact uncertain.
Impact impactOf(const Ptr<Analysis> &before, const Ptr<Analysis> &after, const QList<ObjectEdit> &edits = {});

/// Of one controller, and with nothing judged.
Impact differenceBetween(const Ptr<Analysis> &before, const Ptr<Analysis> &after);
/// The same with the risks of that controller alone.
Impact judgedDifference(const Ptr<Analysis> &before, const Ptr<Analysis> &after);

/// "Ingress cafe/master, TLS from cafe/cafe-tls", or that it is not served.
Phrase describeHost(const Host *host);
Phrase describeTls(const Tls &tls);
Phrase describeVerdict(const std::optional<Verdict> &verdict);

} // namespace gatehouse
