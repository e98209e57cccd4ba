#include "TraceExplanation.h"

#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Status.h"
#include "Trace.h"

#include "ExplainedTrace.h"
#include "Together.h"
#include <QStringList>

namespace gatehouse {
namespace {

Status statusOfAnswer(const Trace &answer)
{
    if (answer.outcome == Trace::Outcome::Unknown)
        return Status::Unknown;
    const bool isAnswered = answer.outcome == Trace::Outcome::Proxied || answer.outcome == Trace::Outcome::Redirect;
    return isAnswered && !answer.hasBadCertificate ? Status::Ok : Status::Error;
}

} // namespace

std::optional<HttpRequest> requestIn(const QString &filter)
{
    const auto request = HttpRequest::fromUrl(filter.trimmed());
    return request && filter.contains("://"_L1) ? std::optional(*request) : std::nullopt;
}

Explanation explainRequest(const Analysis &analysis, const QString &url)
{
    Explanation why{url};
    std::optional<HttpRequest> request = requestIn(url);
    // An operator who pastes the http:// address wants to know what lies behind the redirect too.
    for (int hops = 0; request && hops < 3; ++hops) {
        const Trace answer = trace(analysis, *request);
        QStringList steps;
        for (const Phrase &step : answer.steps)
            steps.append(u"%1. %2"_s.arg(QString::number(steps.size() + 1), step.toString()));
        const QString heading = hops == 0 ? Tr::tr("Answer: %1") : Tr::tr("Then: %1");
        why.paragraphs.append({heading.arg(answer.summary().toString()), steps, statusOfAnswer(answer)});
        const Analysis &answerer = answererOf(analysis, request->hostName());
        if (const Host *host = answerer.host(request->hostName()))
            why.host = host->name;
        if (answer.ingress) {
            why.object = ObjectRef{Kind::Ingress, *answer.ingress};
            why.link(*why.object).link({Kind::Service, {answer.ingress->namespaceName, answer.service}});
        }
        if (answer.outcome == Trace::Outcome::NoEndpoints)
            why.findings += answerer.findingsOn(*answer.server, *answer.route);
        if (answer.outcome != Trace::Outcome::Redirect)
            break;
        request = requestIn(QString::fromUtf8(*answer.redirect));
        if (request && !answerer.host(request->hostName()))
            break;
    }
    return why.say(Tr::tr("This was worked out; no request was sent."));
}

} // namespace gatehouse
