#include "TraceExplanation.h"

#include "Host.h"
#include "Object.h"
#include "Phrase.h"
#include "Status.h"
#include "Trace.h"

#include <QStringList>

namespace gatehouse {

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
        const bool isAnswered = answer.outcome == Trace::Outcome::Proxied || answer.outcome == Trace::Outcome::Redirect;
        const bool works = isAnswered && !answer.hasBadCertificate;
        why.paragraphs.append({(hops == 0 ? Tr::tr("Answer: %1") : Tr::tr("Then: %1")).arg(answer.summary().toString()),
                               steps,
                               works                                       ? Status::Ok
                               : answer.outcome == Trace::Outcome::Unknown ? Status::Unknown
                                                                           : Status::Error});
        const Host *host = analysis.host(request->hostName());
        why.host = host ? std::optional(host->name) : why.host;
        if (answer.ingress) {
            why.object = ObjectRef{Kind::Ingress, *answer.ingress};
            why.link(*why.object).link({Kind::Service, {answer.ingress->namespaceName, answer.service}});
        }
        for (const Route &route :
             host &&answer.outcome == Trace::Outcome::NoEndpoints ? host->routes : QList<Route>()) {
            if (route.ingress() == answer.ingress && route.target.service == answer.service)
                why.findings += analysis.findingsOn(*host, route);
        }
        request =
            answer.outcome == Trace::Outcome::Redirect ? requestIn(QString::fromUtf8(*answer.redirect)) : std::nullopt;
        if (request && !analysis.host(request->hostName()))
            break;
    }
    return why.say(Tr::tr("This was worked out; no request was sent."));
}

} // namespace gatehouse
