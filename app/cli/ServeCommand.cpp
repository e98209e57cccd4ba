#include "Announcer.h"
#include "Backend.h"
#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Invocation.h"
#include "Names.h"
#include "NginxCheck.h"
#include "Phrase.h"
#include "Result.h"
#include "Server.h"

#include <QObject>

#include <algorithm>
#include <chrono>
#include <memory>

namespace gatehouse {
namespace {

Result<AnnouncerOptions> announcingOf(const CommandLine &line)
{
    AnnouncerOptions options{line.has(u"emit-events"), line.has(u"report-ingress-status"),
                             line.value(u"external-service"), line.has(u"enable-leader-election"),
                             line.value(u"leader-election-lock-name")};
    if (!options.leaseName.isEmpty() && !isDnsSubdomain(options.leaseName))
        return failure(Error::BadInput, Tr::tr("\"%1\" is not a name for a Lease.").arg(options.leaseName));
    return line.duration(u"lease-duration", options.leaseDuration).map([&](std::chrono::milliseconds time) {
        options.leaseDuration = std::max<std::chrono::milliseconds>(time, std::chrono::seconds(1));
        return options;
    });
}

Result<ServeOptions> serveOptionsOf(const CommandLine &line)
{
    static const WholePattern withPort(uR"((?|\[(.*)\]|([^:]*)):([1-9]\d{0,4}))"_s);
    ServeOptions options{.usesRealKeys = line.has(u"real-keys"),
                         .runsSnippets = line.has(u"run-snippets"),
                         .usesResponders = line.has(u"stand-in-backends")};
    if (const auto match = withPort.match(line.value(u"listen"));
        match.hasMatch() && match.captured(2).toUShort() > 0) {
        options.address = match.capturedLength(1) > 0 ? match.captured(1) : options.address;
        options.httpPort = match.captured(2).toInt();
    } else if (line.has(u"listen")) {
        options.address = line.value(u"listen");
    }
    const auto http = portFlag(line, u"http-port", options.httpPort);
    const auto https = portFlag(line, u"https-port", options.httpsPort);
    if (!http || !https)
        return failure(http ? https : http);
    options.httpPort = *http;
    options.httpsPort = *https;
    return announcingOf(line).map([&](const AnnouncerOptions &announcing) {
        options.announcing = announcing;
        return options;
    });
}

void tellReady(const Server &server)
{
    const ServeOptions &options = server.options();
    print(u"http://%1\nhttps://%2\n"_s.arg(joinHostPort(options.address, options.httpPort),
                                           joinHostPort(options.address, options.httpsPort)));
    tell(Tr::tr("NGINX is serving. Ctrl-C ends it."));
    tell(options.usesResponders ? Tr::tr("Responders on loopback stand in for the pods.")
                                : Tr::tr("Requests are passed on to the pods' own addresses."));
    if (!options.usesRealKeys)
        tell(Tr::tr("Certificates are stand-ins, and nobody can log in; --real-keys uses the cluster's Secrets."));
}

void runServe(Invocation &invocation)
{
    const auto options = serveOptionsOf(invocation.line());
    if (Invocation::failed(options) || Invocation::failed(Server::checkOptions(invocation.options(), *options)))
        return;
    const auto nginx = NginxProgram::find();
    if (Invocation::failed(nginx))
        return;
    invocation.whenLoaded(ClusterWatch::Mode::Follow, [&invocation, options, nginx] {
        Server &server = invocation.keep(std::make_unique<Server>(invocation.session(), *nginx, *options));
        QObject::connect(&server, &Server::told, &server, tell);
        QObject::connect(&server, &Server::failed, &server, Invocation::fail);
        QObject::connect(&server, &Server::ready, &server, [&server] { tellReady(server); });
        QObject::connect(&server, &Server::reloaded, &server,
                         [&server] { tell(Tr::tr("Reload %1 is in force.").arg(server.reloads())); });
        invocation.onInterrupt([&server] { server.stop([] { Invocation::finish(); }); });
        server.start();
    });
}

} // namespace

Command serveCommand()
{
    return {
        u"serve"_s,
        {},
        Phrase::tr("Keep a local NGINX in step with the cluster. By default it writes nothing."),
        u"gatehouse serve --stand-in-backends"_s,
        {{{u"listen"_s}, u"ADDRESS"_s, Phrase::tr("The address to listen on. The default is 127.0.0.1.")},
         {{u"http-port"_s}, u"PORT"_s, Phrase::tr("The port in place of 80. The default is 8080, if that is free.")},
         {{u"https-port"_s}, u"PORT"_s, Phrase::tr("The port in place of 443. The default is 8443, if that is free.")},
         {{u"stand-in-backends"_s},
          {},
          Phrase::tr("Send nothing to pods: responders on loopback answer with the pod's name.")},
         {{u"real-keys"_s}, {}, Phrase::tr("Use the cluster's Secrets, in a private folder that goes at exit.")},
         {{u"run-snippets"_s}, {}, Phrase::tr("Hand snippets to NGINX, which runs them with your rights.")},
         {{u"emit-events"_s}, {}, Phrase::tr("Write the controller's Events.")},
         {{u"report-ingress-status"_s},
          {},
          Phrase::tr("Write the status of Ingresses and of the controller's own resources.")},
         {{u"external-service"_s}, u"NAME"_s, Phrase::tr("The Service whose addresses go into the status.")},
         {{u"enable-leader-election"_s}, {}, Phrase::tr("Write status only while holding a Lease.")},
         {{u"leader-election-lock-name"_s},
          u"NAME"_s,
          Phrase::tr("That Lease. The default is gatehouse-CLASS-leader.")},
         {{u"lease-duration"_s},
          u"TIME"_s,
          Phrase::tr("How long a silent leader keeps the Lease. The default is 15s.")}},
        runServe};
}

} // namespace gatehouse
