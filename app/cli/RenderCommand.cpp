#include "Analysis.h"
#include "ApiClient.h"
#include "ChildProcess.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Invocation.h"
#include "KeyFiles.h"
#include "NginxCheck.h"
#include "Phrase.h"
#include "Render.h"
#include "Result.h"

#include <QHostAddress>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStringList>
#include <QVersionNumber>

namespace gatehouse {
namespace {

Result<RenderOptions> renderOptionsOf(const CommandLine &line, const Analysis &analysis)
{
    RenderOptions options = RenderOptions::likeController(analysis);
    options.isPlus = options.isPlus && !line.has(u"open-source");
    options.workerAccount = workerAccount();
    options.includesFailed = line.has(u"include-failed");
    if (line.has(u"nginx-version")) {
        options.version = QVersionNumber::fromString(line.value(u"nginx-version"));
    } else if (const auto installed = NginxProgram::find()) {
        options.version = installed->version;
        options.stream = installed->stream;
    }
    if (options.version.segmentCount() < 2)
        return failure(Error::BadInput, Tr::tr("--nginx-version must be a version such as 1.27.4."));
    const QString address = line.has(u"listen") ? line.value(u"listen") : u"127.0.0.1"_s;
    if (QHostAddress(address).isNull())
        return failure(Error::BadInput, Tr::tr("\"%1\" is not an IP address to listen on.").arg(address));
    const auto http = portFlag(line, u"http-port", 0);
    const auto https = portFlag(line, u"https-port", 0);
    if (!http || !https)
        return failure(http ? https : http);
    if (*http != 0 && *http == *https)
        return failure(Error::BadInput, Tr::tr("HTTP and HTTPS cannot share the port %1.").arg(*http));
    options.listenOn(address, analysis.globals, *http, *https);
    return options;
}

Result<void> writeOut(const CommandLine &line, const Analysis &analysis)
{
    return renderOptionsOf(line, analysis).and_then([&](const RenderOptions &options) {
        const Configuration configuration = render(analysis, options);
        return exportConfiguration(line.value(u"out"), configuration).map([&] {
            tell(Phrase::tr("Wrote %n file(s) for NGINX %1 to %2, with stand-ins for all keys.", nullptr,
                            configuration.files.size())
                     .arg(options.version.toString(), line.value(u"out"))
                     .toString());
            for (const Phrase &omission : configuration.closures)
                tell(omission.toString());
            if (options.isPlus)
                tell(
                    Tr::tr("It is for NGINX Plus, as the controller is; --open-source leaves out what only Plus has."));
        });
    });
}

void check(const Invocation &invocation, const Analysis &analysis)
{
    const auto nginx = NginxProgram::find();
    const auto refusals = nginx.and_then([&](const NginxProgram &program) {
        return checkWithNginx(program, analysis,
                              invocation.line().has(u"check-snippets") ? Snippets::Include : Snippets::LeaveOut);
    });
    if (Invocation::failed(refusals))
        return;
    QJsonArray items;
    QStringList lines;
    for (const NginxRefusal &refusal : *refusals) {
        lines.append(refusal.describe().toString());
        items.append(QJsonObject{{u"ingress"_s, refusal.culprit.key.toString()},
                                 {u"kind"_s, nameOf(refusal.culprit.kind)},
                                 {u"file"_s, refusal.owner.key.toString()},
                                 {u"key"_s, refusal.origin.key.isEmpty() ? QJsonValue() : refusal.origin.key},
                                 {u"message"_s, refusal.message}});
    }
    lines.append(
        (lines.isEmpty() ? Tr::tr("NGINX %1 accepts the configuration.") : Tr::tr("NGINX %1 accepts the rest."))
            .arg(nginx->version.toString()));
    const RenderOptions::Stream &stream = nginx->stream;
    if (!analysis.transports.isEmpty() && !(stream.isAvailable && stream.endsTls && stream.readsServerName))
        lines.append(
            Tr::tr("This NGINX lacks a stream module, so TransportServers that need it were left out of the check."));
    if (analysis.settings.plus)
        lines.append(Tr::tr("What only NGINX Plus has was left out of the check."));
    if (!invocation.line().has(u"check-snippets"))
        lines.append(Tr::tr("Snippets, if there are any, were left out; --check-snippets includes them."));
    if (invocation.wantsJson())
        print(QJsonObject{{u"nginx"_s, nginx->version.toString()}, {u"refused"_s, items}});
    else
        print(lines.join(u'\n') + u'\n');
    Invocation::finish(refusals->isEmpty() ? ExitStatus::Done : ExitStatus::No);
}

void runRender(Invocation &invocation)
{
    const CommandLine &line = invocation.line();
    const bool checks = line.has(u"check") || line.has(u"check-snippets");
    if (line.value(u"out").isEmpty() && !checks) {
        Invocation::fail({Error::BadInput, Tr::tr("\"gatehouse render\" needs --out DIR, --check, or both.")});
        return;
    }
    invocation.whenLoaded(ClusterWatch::Mode::ReadOnce, [&invocation, &line, checks] {
        const Analysis &analysis = *invocation.session().analysis();
        if (line.has(u"check-snippets") && invocation.session().options().access == Access::Audit)
            Invocation::fail(
                {Error::Refused, Tr::tr("Snippets are other people's text, so audit mode never hands them to NGINX.")});
        else if (line.value(u"out").isEmpty() || !Invocation::failed(writeOut(line, analysis)))
            checks ? check(invocation, analysis) : Invocation::finish();
    });
}

} // namespace

Result<int> portFlag(const CommandLine &line, QStringView flag, int fallback)
{
    if (line.has(flag) && line.value(flag).toUShort() == 0)
        return failure(Error::BadInput, Tr::tr("--%1 must be a port number, not \"%2\".").arg(flag, line.value(flag)));
    return line.has(flag) ? line.value(flag).toUShort() : fallback;
}

Command renderCommand()
{
    return {
        u"render"_s,
        {},
        Phrase::tr("Write the NGINX configuration of what is served, or have NGINX check it."),
        u"gatehouse render --out nginx --check"_s,
        {outputFlag(),
         {{u"out"_s}, u"DIR"_s, Phrase::tr("The folder to write to.")},
         {{u"listen"_s}, u"ADDRESS"_s, Phrase::tr("The address to listen on. The default is 127.0.0.1.")},
         {{u"http-port"_s}, u"PORT"_s, Phrase::tr("The port to listen on in place of 80.")},
         {{u"https-port"_s}, u"PORT"_s, Phrase::tr("The port to listen on in place of 443.")},
         {{u"nginx-version"_s}, u"VERSION"_s, Phrase::tr("The NGINX to write for. The default is the installed one.")},
         {{u"open-source"_s}, {}, Phrase::tr("Leave out what only NGINX Plus has.")},
         {{u"include-failed"_s}, {}, Phrase::tr("Write the files that NGINX refuses too.")},
         {{u"check"_s}, {}, Phrase::tr("Run nginx -t, and exit with 1 if it refuses a file.")},
         {{u"check-snippets"_s}, {}, Phrase::tr("As --check, with snippets, which can read files and look up names.")}},
        runRender};
}

} // namespace gatehouse
