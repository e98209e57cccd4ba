#include "Directive.h"
#include "Finding.h"
#include "Host.h"
#include "LoadCheck.h"
#include "Passage.h"
#include "Rendering.h"
#include "Step.h"
#include "Steps.h"

#include <QString>

#include <optional>

namespace gatehouse {

void print(const ExternalAuth &external, Directive &parent, Rendering &)
{
    parent.add({u"auth_request"_s, external.location()}, external.origin);
    if (external.signInUri.isEmpty())
        return;
    const QStringList status = external.signInKeepsItsStatus ? QStringList{u"401"_s, u"="_s} : QStringList{u"401"_s};
    parent.add(QStringList{u"error_page"_s} + status + QStringList{external.signInUri}, external.origin);
}

std::optional<Phrase> check(const ExternalAuth &external, const LoadContext &context)
{
    return checkVariables(u"authSigninURI"_s, external.signInUri, context);
}

bool run(const ExternalAuth &, Passage &)
{
    return false;
}

bool admit(const ExternalAuth &external, const Host &server, Passage &passage)
{
    const Route &asked = *authCheckOf(server, external);
    const QString service = asked.backend->serviceKey.toString();
    const QString policy = external.origin.setBy->toString();
    if (asked.lacksEndpoints()) {
        passage.answer(Trace::Outcome::Error, 500,
                       Phrase::tr("%1 asks Service %2, for which NGINX has no server, so the answer is 500.")
                           .arg(policy, service));
        passage.tell(passage.routing.findingsAbout(asked.source), {Code::AuthServiceDown});
        return true;
    }
    if (passage.isAtBest())
        return false;
    passage.say(Phrase::tr("%1 asks Service %2 whether to let it in.").arg(policy, service));
    const qsizetype answer = passage.ask({Phrase::tr("Service %1 answers 2xx").arg(service),
                                          Phrase::tr("Service %1 answers %2").arg(service, u"401"_s),
                                          Phrase::tr("Service %1 answers %2").arg(service, u"403"_s)});
    if (answer == 0)
        return false;
    if (answer == 1 && external.signInKeepsItsStatus && !external.signInUri.isEmpty()) {
        passage.trace.doubt(
            Phrase::tr("The sign-in page %1 answers, with a status of its own.").arg(external.signInUri));
        return true;
    }
    return passage.answer(answer == 1 ? Trace::Outcome::Unauthorized : Trace::Outcome::Forbidden,
                          answer == 1 ? 401 : 403, Phrase::tr("NGINX passes that refusal on."));
}

} // namespace gatehouse
