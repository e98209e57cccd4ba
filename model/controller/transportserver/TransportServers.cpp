#include "Certificates.h"
#include "IngressRules.h"
#include "ResourceRules.h"
#include "Secret.h"
#include "SecretCheck.h"
#include "SpecNode.h"
#include "Upstreams.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {
namespace {

const DeclaredListener *listenerOf(const CustomResource &server, const KnownListeners &known)
{
    const SpecNode wanted = SpecNode(server)[u"listener"];
    const DeclaredListener *listener = known.named(wanted[u"name"].text());
    return listener && listener->protocol == wanted[u"protocol"].text() ? listener : nullptr;
}

void placeTls(TranslatedStream &translated, const SpecNode &tls, Reader &read)
{
    StreamServer &server = translated.server;
    Remarks &remarks = translated.remarks;
    const auto reportPlainText = [&](const Phrase &cause) -> Finding & {
        remarks.drawsWarning = true;
        return remarks.report(Code::TransportPlainText, server.owner, {cause});
    };
    if (!tls[u"secret"].isSet()) {
        const Phrase cause = Phrase::tr("spec.tls names no Secret");
        if (read.release.has(Behaviour::CrashesOnEmptyTls))
            remarks.report(Code::ControllerCrash, server.owner,
                           {cause, releaseFeatures()[featureOf(Behaviour::CrashesOnEmptyTls)].fix});
        else
            reportPlainText(cause);
        return;
    }

    const ObjectKey key{server.owner.key.namespaceName, tls[u"secret"].text()};
    remarks.secretUses.append({server.owner, server.host, tlsSecretType, key});
    const SecretJudgement judgement = judgeSecret(key, tlsSecretType, read);
    if (judgement.fault) {
        reportPlainText(Phrase::tr("its Secret %1 cannot be used: %2").arg(key.toString(), judgement.fault->summary))
            .with({Kind::Secret, key});
        return;
    }
    remarks.uncertainBecause = judgement.hiddenBecause;
    server.tls = {judgement.isUsable() ? TlsState::Serving : TlsState::Unknown, key};
    if (!judgement.isUsable())
        return;
    if (const auto refusal = refusalAtHandshake(
            server.owner, key, Phrase::tr("every TLS handshake for %1 fails").arg(server.owner.toString()), read)) {
        remarks.findings.append(*refusal);
        server.tls.state = TlsState::HandshakeRejected;
    } else if (const auto mismatch = adviseOnNames({server.host, server.owner}, *read.find<Secret>(key))) {
        remarks.findings.append(*mismatch);
    }
}

QList<QStringList> settingsOf(const SpecNode &spec, bool isUdp)
{
    const SpecNode parameters = spec[u"upstreamParameters"];
    QList<QStringList> settings{{u"timeout"_s, spec[u"sessionParameters"][u"timeout"].text(u"10m"_s).remove(u' ')},
                                {u"connect_timeout"_s, parameters[u"connectTimeout"].text(u"60s"_s).remove(u' ')}};
    if (isUdp && parameters[u"udpRequests"])
        settings.append({u"requests"_s, parameters[u"udpRequests"].text()});
    if (isUdp && parameters[u"udpResponses"])
        settings.append({u"responses"_s, parameters[u"udpResponses"].text()});
    if (parameters[u"nextUpstream"].isOn()) {
        settings.append({u"next_upstream_timeout"_s, parameters[u"nextUpstreamTimeout"].text(u"0"_s).remove(u' ')});
        settings.append({u"next_upstream_tries"_s, parameters[u"nextUpstreamTries"].text(u"0"_s)});
    }
    return settings;
}

/// Whether it has a port.
bool placePort(TranslatedStream &translated, const CustomResource &resource, Reader &read)
{
    StreamServer &server = translated.server;
    if (isPassthrough(resource)) {
        server.protocol = StreamServer::Protocol::TlsPassthrough;
        server.port = read.globals.httpsPort;
        if (server.host.startsWith(u'*'))
            translated.remarks.report(Code::HostNeverMatches, server.owner, {server.host}).at(server.host);
        return holderOf(resource.host, read) == resource.ref();
    }
    const KnownListeners known = listenersOfController(read);
    const DeclaredListener *listener = listenerOf(resource, known);
    if (!listener || lossOfListener(resource, read))
        return false;
    server.protocol = listener->protocol == "UDP"_L1 ? StreamServer::Protocol::Udp : StreamServer::Protocol::Tcp;
    server.port = listener->port;
    server.addresses = listener->addresses;
    return true;
}

} // namespace

QString listenerKey(const CustomResource &transportServer)
{
    const SpecNode listener = SpecNode(transportServer)[u"listener"];
    return QStringList{listener[u"name"].text(), listener[u"protocol"].text(), transportServer.host}.join(u' ');
}

std::optional<Finding> lossOfListener(const CustomResource &server, Reader &read)
{
    const KnownListeners known = listenersOfController(read);
    const QString name = SpecNode(server)[u"listener"][u"name"].text();
    if (known.hiddenBecause.isEmpty() && !listenerOf(server, known)) {
        const DeclaredListener *namesake = known.named(name);
        Phrase cause = known.absentBecause.isEmpty()
                           ? Phrase::tr("the GlobalConfiguration has no valid one of that name")
                           : known.absentBecause;
        if (namesake)
            cause = Phrase::tr("that listener's protocol is %1").arg(namesake->protocol);
        return Finding(Code::ListenerMissing, server.ref(), {name, cause, Phrase::tr("it is not served")});
    }
    const CustomResource &holder = *read.members(read.tables.transportsByListener, listenerKey(server)).first();
    if (holder.key == server.key)
        return std::nullopt;
    return Finding(Code::ListenerTaken, server.ref(), {name, holder.ref().toString(), whySenior(holder, server)})
        .with(holder.ref());
}

std::optional<TranslatedStream> translateTransportServer(const ObjectKey &key, Reader &read)
{
    const Shared<CheckedResource> &checked = read.row(read.tables.checkedResources, {Kind::TransportServer, key});
    if (!checked || !checked->isValid() || checked->source->isOutline)
        return std::nullopt;
    TranslatedStream translated{.server = {.owner = checked->ref(), .host = checked->source->host}};
    if (!placePort(translated, *checked->source, read))
        return std::nullopt;

    StreamServer &server = translated.server;
    const SpecNode spec = checked->specNode();
    if (spec[u"tls"])
        placeTls(translated, spec[u"tls"], read);
    server.proxy.source = server.owner;
    for (const SpecNode &upstream : spec[u"upstreams"].items()) {
        adviseOnUpstream(upstream, server.host, translated.remarks, read);
        if (upstream[u"name"].text() == spec[u"action"][u"pass"].text())
            passTo(server.proxy, upstream, {}, u"ts_%1_%2_"_s.arg(key.namespaceName, key.name), read);
    }
    if (const auto doubt = checked->doubtWithin({u"spec"_s}))
        server.proxy.steps.append(*doubt);
    if (read.globals.hasCustomResourceTemplate)
        server.proxy.steps.append(Doubt{Phrase::tr("the controller has a custom template"), spec.place()});
    server.settings = settingsOf(spec, server.protocol == StreamServer::Protocol::Udp);
    server.serverSnippet = spec[u"serverSnippets"].option();
    server.streamSnippet = spec[u"streamSnippets"].option();
    return translated;
}

} // namespace gatehouse
