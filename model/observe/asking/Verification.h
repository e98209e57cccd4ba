#pragma once

#include "Analysis.h"
#include "Callback.h"
#include "HttpRequest.h"
#include "KeyPair.h"
#include "Phrase.h"
#include "PodRequest.h"
#include "Session.h"
#include "Trace.h"

#include <QDateTime>
#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// What one controller pod was seen to do, against what its controller should.
struct PodCheck {
    enum class Reload { Unknown, Ok, Failed };

    /// The handshake for one host.
    struct Handshake {
        QString host;
        std::optional<Certificate> served;
        std::optional<bool> agrees; ///< Nothing where it was not made, or nothing can be predicted.
        Phrase remark;
    };

    ObjectKey pod;
    QDateTime time;
    Reload lastReload = Reload::Unknown;
    Phrase reloadEvidence; ///< Where that was read, or why it is unknown.
    QList<Handshake> handshakes;
    bool isReloadEnough = false; ///< There was nothing else to ask.
    bool hasAgreeingRequest = false;
    QList<Phrase> differences;
    QList<Phrase> unobserved;

    /// Whether all that could be observed agrees. Nothing where none of its handshakes and requests could be.
    [[nodiscard]] std::optional<bool> isInStep() const;
};

/// One request to one controller pod.
struct RequestCheck {
    QString url; ///< With credentials masked.
    ObjectKey pod;
    Trace predicted;
    std::optional<PodAnswer> observed; ///< Without its body, and without the query of a redirect.
    std::optional<bool> agrees;
    Phrase remark;
};

struct Verification {
    Ptr<Analysis> analysis; ///< The traces lead into it.
    QList<PodCheck> pods;
    QList<RequestCheck> requests;
    QList<Phrase> notes;
    bool isOfNamedTargets = false; ///< URLs or hosts were asked for, so reloads alone are no answer.

    [[nodiscard]] bool hasDifference() const;
    [[nodiscard]] bool hasObserved() const;
};

struct VerificationOrder {
    QStringList urls;                 ///< Only these reach an application.
    std::optional<QStringList> hosts; ///< Those whose certificates are compared. Nothing: all.
};

/// Why the order cannot be carried out. It needs no cluster.
[[nodiscard]] Result<void> checkOrder(const VerificationOrder &order);

/// Compares each pod of each controller that is shown with the prediction. The session must outlive the owner.
void verifyPods(const Session &session, const VerificationOrder &order, QObject *owner,
                const Callback<Verification> &done);

} // namespace gatehouse
