#pragma once

#include "Finding.h"
#include "HttpRequest.h"
#include "Phrase.h"
#include "Routing.h"
#include "Trace.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// One request on its way through NGINX. What returns a bool says whether the answer has been found.
class Passage
{
public:
    /// At best, the request has the right credentials, and all that is hidden or not modelled lets it pass.
    enum class Case { AsItIs, AtBest };

    Passage(const Routing &through, const HttpRequest &sent, Case assumed)
        : routing(through), request(sent), upstreamUri(sent.target), m_case(assumed)
    {}

    [[nodiscard]] bool isAtBest() const { return m_case == Case::AtBest; }

    void say(const Phrase &step) { trace.steps.append(step); }
    /// Says those of the findings that have one of the codes.
    void tell(const QList<Finding> &findings, std::initializer_list<Code> codes);
    bool answer(Trace::Outcome outcome, std::optional<int> status, const Phrase &why);
    bool doubt(const Phrase &why) { return answer(Trace::Outcome::Unknown, std::nullopt, why); }
    /// For what may or may not let the request pass.
    bool mayStop(const Phrase &why) { return !isAtBest() && doubt(why); }
    bool redirect(int status, const QByteArray &location, const Phrase &cause);
    /// Takes the request through directives that `who` has written.
    bool runDirectives(const QString &text, const Phrase &who);

    const Routing &routing;
    const HttpRequest &request;
    Trace trace;
    QByteArray uri;                        ///< NGINX's $uri.
    std::optional<QByteArray> upstreamUri; ///< Nothing where only NGINX can work it out.
    Phrase rewriting;                      ///< How that came about. It is said once the request has been let in.
    bool hasStoppedRewriting = false;      ///< No later `return` runs.
    bool dependsOnClient = false;

private:
    bool runReturn(QStringList words, const Phrase &who);

    Case m_case;
};

} // namespace gatehouse
