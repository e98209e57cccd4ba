#include "Upstreams.h"

#include "LabelSelector.h"
#include "NginxSyntax.h"
#include "Release.h"
#include "ResourceTuning.h"
#include "Service.h"

#include <QString>

#include <limits>
#include <utility>

namespace gatehouse {
namespace {

Probe healthCheckOf(const SpecNode &upstream, const Location &location)
{
    const SpecNode check = upstream[u"healthCheck"];
    const bool isStream = upstream.owner().kind == Kind::TransportServer;
    const bool usesTls = (check[u"tls"] ? check : upstream)[u"tls"][u"enable"].isOn();
    const QString timeout =
        isStream ? check[u"timeout"].text(u"5s"_s) : check[u"read-timeout"].text(location.get(Knob::ReadTimeout).value);
    const auto atLeastOne = [](qint64 count) {
        return static_cast<int>(std::clamp<qint64>(count, 1, std::numeric_limits<int>::max()));
    };
    const Probe::Type overHttp = location.isGrpc ? Probe::Type::Grpc : Probe::Type::Http;
    return {.type = isStream ? Probe::Type::Tcp : overHttp,
            .port = {.number = static_cast<int>(check[u"port"].number())},
            .path = isStream || location.isGrpc ? QString() : check[u"path"].text(u"/"_s),
            .scheme = isStream  ? QString()
                      : usesTls ? u"https"_s
                                : u"http"_s,
            .headers = check[u"headers"].headers(),
            .period = atLeastOne(nginxSeconds(check[u"interval"].text(u"5s"_s))),
            .timeout = atLeastOne(nginxSeconds(timeout)),
            .failures = atLeastOne(check[u"fails"].number()),
            .successes = atLeastOne(check[u"passes"].number())};
}

void adviseOnOtherNamespace(const SpecNode &upstream, const ObjectKey &service, const QString &host, Remarks &remarks,
                            Reader &read)
{
    if (!read.watches(service.namespaceName)) {
        remarks
            .report(
                Code::ControllerCrash, upstream.owner(),
                {Phrase::tr("%1 names a namespace that the controller does not watch").arg(upstream[u"service"].path()),
                 Phrase::tr("Have the controller watch %1, or use a Service of a watched namespace.")
                     .arg(service.namespaceName)})
            .at(host);
    } else if (!upstream[u"use-cluster-ip"].isOn() && !read.release.has(Behaviour::FollowsServicesOfOtherNamespaces)) {
        remarks
            .report(Code::ServiceNotFollowed, upstream.owner(),
                    {service.toString(), firstReleaseWith(Behaviour::FollowsServicesOfOtherNamespaces)})
            .at(host)
            .with({Kind::Service, service});
    }
}

} // namespace

BackendKey backendKeyOf(const SpecNode &upstream)
{
    return {ObjectKey::parse(upstream[u"service"].text(), upstream.owner().key.namespaceName),
            {.number = static_cast<int>(upstream[u"port"].number())},
            selectorText(upstream[u"subselector"].labels())};
}

Finding &reportUnused(const SpecNode &field, const Phrase &because, Remarks &remarks)
{
    return remarks.report(Code::FieldUnused, field.owner(), {field.path(), because});
}

void passTo(Location &location, const SpecNode &upstream, const SpecNode &proxy, const QString &prefix, Reader &read)
{
    const SpecNode tls = upstream[u"tls"][u"enable"];
    Upstream declared{.name = upstream[u"name"].text(), .backend = backendKeyOf(upstream)};
    location.tuning = ResourceTuning::of(
        {.upstream = upstream, .proxy = proxy, .tls = tls.isOn() ? tls.option() : Option()}, read.globals.config);
    location.target = {declared.backend.service.name, declared.backend.port};
    location.upstream = prefix + declared.name;
    location.isGrpc = upstream[u"type"].text() == "grpc"_L1;
    location.asksForClusterIp = upstream[u"use-cluster-ip"].isOn();
    if (read.settings.plus && upstream[u"healthCheck"][u"enable"].isOn()) {
        declared.healthCheck = share(healthCheckOf(upstream, location));
        declared.healthyStatuses = upstream[u"healthCheck"][u"statusMatch"].text();
    }
    if (read.settings.plus && upstream[u"backup"].isSet())
        declared.backup = {{upstream.owner().key.namespaceName, upstream[u"backup"].text()},
                           {.number = static_cast<int>(upstream[u"backupPort"].number())}};
    location.declared = share(std::move(declared));
}

void adviseOnUpstream(const SpecNode &upstream, const QString &host, Remarks &remarks, Reader &read)
{
    const ObjectKey service = backendKeyOf(upstream).service;
    if (upstream[u"service"].text().contains(u'/'))
        adviseOnOtherNamespace(upstream, service, host, remarks, read);

    if (!read.settings.plus) {
        for (const SpecNode &field : {upstream[u"backup"], upstream[u"healthCheck"][u"enable"]}) {
            if (field.isSet())
                reportUnused(field, Phrase::tr("the controller does not run NGINX Plus"), remarks);
        }
        return;
    }
    const auto found = read.find<Service>(service);
    if (found && found->externalName && !read.globals.config->values.contains(u"resolver-addresses"_s))
        remarks.drawsWarning = true;
    const ResourceTuning tuning({.upstream = upstream}, read.globals.config);
    if (upstream[u"slow-start"].isSet() && tuning.get(Knob::SlowStart, {}).value.isEmpty()) {
        remarks.drawsWarning = true;
        reportUnused(upstream[u"slow-start"],
                     Phrase::tr("NGINX has no slow start with the method %1").arg(tuning.get(Knob::Method, {}).value),
                     remarks);
    }
}

} // namespace gatehouse
