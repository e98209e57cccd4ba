#pragma once

#include "Answer.h"
#include "Finding.h"
#include "HttpRequest.h"
#include "Phrase.h"
#include "Routing.h"
#include "Trace.h"

#include <QByteArray>
#include <QList>
#include <QString>
#include <QStringList>

#include <initializer_list>
#include <optional>
#include <utility>

namespace gatehouse {

/// Something that the answer depends on, and that neither the request nor the configuration tells.
struct Question {
    QList<Phrase> cases;
    qsizetype answer = 0;
    bool isOfCredentials = false;
};

/// What one run through NGINX takes for granted.
struct Assumptions {
    /// The request has the right credentials, and all that is hidden or not modelled lets it pass.
    bool isAtBest = false;
    /// What splits draw, from 0 to 99. As in NGINX, all splits that one request meets draw the same.
    int draw = 0;
    QList<Question> settled; ///< Any other question gets its first answer.
};

/// One request on its way through NGINX. What returns a bool says whether the answer has been found.
class Passage
{
public:
    Passage(const Routing &through, const HttpRequest &sent, Assumptions assumed)
        : routing(through), request(sent), assumptions(std::move(assumed)), upstreamUri(sent.target)
    {}

    [[nodiscard]] bool isAtBest() const { return assumptions.isAtBest; }
    /// Which of the cases is taken to hold.
    qsizetype ask(const QList<Phrase> &cases);
    /// For a request that has none: whether to go on as if it had the right ones, to say what it would then get.
    bool mayAssumeCredentials(const Phrase &premise);

    void say(const Phrase &step) { trace.steps.append(step); }
    /// Says those of the findings that have one of the codes.
    void tell(const QList<Finding> &findings, std::initializer_list<Code> codes);
    bool answer(Trace::Outcome outcome, std::optional<int> status, const Phrase &why);
    bool doubt(const Phrase &why) { return answer(Trace::Outcome::Unknown, std::nullopt, why); }
    /// For what may or may not let the request pass.
    bool mayStop(const Phrase &why) { return !isAtBest() && doubt(why); }
    bool redirect(int status, const QByteArray &location, const Phrase &cause);
    /// `status` is the one to keep if the answer has none.
    bool give(const Answer &own, int status, const Phrase &cause);
    /// Takes the request through directives that `who` has written.
    bool runDirectives(const QString &text, const Phrase &who);

    /// Nothing for one that only NGINX knows.
    [[nodiscard]] std::optional<QByteArray> variable(const QByteArray &name) const;
    /// The client's address after the real-IP settings. Empty where it is not known.
    [[nodiscard]] QString clientAddress() const;

    const Routing &routing;
    const HttpRequest &request;
    const Assumptions assumptions;
    Trace trace;
    std::optional<Question> firstOpenQuestion;
    QList<AssumedBranch> assumedBranches;
    int endOfDraw = 100; ///< The first higher draw that would go another way.

    QByteArray uri;                        ///< NGINX's $uri.
    std::optional<QByteArray> upstreamUri; ///< Nothing where only NGINX can work it out.
    Phrase rewriting;                      ///< How that came about. It is said once the request has been let in.
    bool hasStoppedRewriting = false;      ///< No later `return` runs.
    bool needsNewLocation = false;         ///< The URI has changed, and NGINX looks it up again.
    bool hasTriedUpstream = false;

private:
    qsizetype answerTo(const Question &question);
    bool runReturn(QStringList words, const Phrase &who);
};

} // namespace gatehouse
