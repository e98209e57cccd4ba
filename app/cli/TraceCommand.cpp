#include "Analysis.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "ExplainedTrace.h"
#include "HttpRequest.h"
#include "Invocation.h"
#include "Json.h"
#include "Phrase.h"
#include "Result.h"
#include "Text.h"
#include "Trace.h"

#include <QStringList>

namespace gatehouse {
namespace {

void runTrace(Invocation &invocation)
{
    const QStringList &operands = invocation.line().operands();
    const auto request =
        operands.size() == 1
            ? HttpRequest::fromUrl(operands.first(), invocation.line().values(u"header"))
                  .and_then([&](const HttpRequest &plain) {
                      return plain.sentAs(invocation.line().value(u"method"), invocation.line().value(u"client"));
                  })
            : failure(Error::BadInput, Tr::tr("\"gatehouse trace\" needs one URL."));
    if (Invocation::failed(request))
        return;
    invocation.options().reuse = Reuse::Never;
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation, request] {
        const Trace answer = trace(*invocation.session().analysis(), *request);
        invocation.wantsJson() ? print(toJson(answer)) : print(toText(answer));
        Invocation::finish();
    });
}

} // namespace

Command traceCommand()
{
    return {u"trace"_s,
            u"URL"_s,
            Phrase::tr("Say what a request to a URL gets, and why. It sends nothing."),
            u"gatehouse trace https://cafe.example.com/tea"_s,
            {outputFlag(),
             {{u"header"_s, u"H"_s}, u"'NAME: VALUE'"_s, Phrase::tr("A header of the request. Repeatable.")},
             {{u"method"_s}, u"METHOD"_s, Phrase::tr("Its method, if not GET.")},
             {{u"client"_s}, u"ADDRESS"_s, Phrase::tr("The address that it comes from.")}},
            runTrace};
}

QList<Command> nginxCommands()
{
    return {traceCommand(), renderCommand(), serveCommand()};
}

} // namespace gatehouse
