#include "TraceExplanation.h"

#include "ExplainedTrace.h"
#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Route.h"
#include "Status.h"
#include "Text.h"
#include "Together.h"
#include "Trace.h"

#include <QStringList>

namespace gatehouse {
namespace {

Status statusOfAnswer(const Trace &answer)
{
    if (answer.outcome == Trace::Outcome::Unknown)
        return Status::Unknown;
    Status status = answer.hasBadCertificate ? Status::Error : Status::Ok;
    if (answer.outcome == Trace::Outcome::Split) {
        for (const Trace &share : answer.alternatives)
            status = std::max(status, statusOfAnswer(share));
        return status;
    }
    using enum Trace::Outcome;
    const bool isAnswered = QList{Proxied, Redirect, Passthrough}.contains(answer.outcome)
                            || (answer.outcome == Returned && answer.status < 400);
    return isAnswered ? status : Status::Error;
}

} // namespace

std::optional<HttpRequest> requestIn(const QString &filter)
{
    const auto request = HttpRequest::fromUrl(filter.trimmed());
    return request && filter.contains("://"_L1) ? std::optional(*request) : std::nullopt;
}

Explanation explainRequest(const Analysis &analysis, const QString &url)
{
    Explanation why{.title = url, .url = url};
    std::optional<HttpRequest> request = requestIn(url);
    // An operator who pastes the http:// address wants to know what lies behind the redirect too.
    for (int hops = 0; request && hops < 3; ++hops) {
        const Trace answer = trace(analysis, *request);
        const QString heading = hops == 0 ? Tr::tr("Answer: %1") : Tr::tr("Then: %1");
        why.paragraphs.append(
            {heading.arg(answer.summary().toString()), describeSteps(answer), statusOfAnswer(answer)});
        const Analysis &answerer = answererOf(analysis, request->hostName());
        if (const Host *host = answerer.host(request->hostName()))
            why.host = host->name;
        if (answer.owner) {
            why.object = answer.owner;
            why.link(*answer.owner);
        }
        if (answer.route)
            why.route = answer.route->id();
        if (answer.route && answer.route->proxies())
            why.link({Kind::Service, answer.route->backend->serviceKey});
        if (answer.outcome == Trace::Outcome::NoEndpoints && answer.server && answer.route)
            why.findings += answerer.findingsOn(*answer.server, *answer.route);
        if (answer.outcome != Trace::Outcome::Redirect || !answer.redirect)
            break;
        request = requestIn(QString::fromUtf8(*answer.redirect));
        if (request && !answerer.host(request->hostName()))
            break;
    }
    return why.say(Tr::tr("This is a prediction; no request was sent."));
}

} // namespace gatehouse
