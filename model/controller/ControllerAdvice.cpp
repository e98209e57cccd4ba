#include "ControllerAdvice.h"

#include "Annotations.h"
#include "Backends.h"
#include "Certificates.h"
#include "ConfigKeys.h"
#include "Discovery.h"
#include "Grammar.h"
#include "Option.h"
#include "Phrase.h"
#include "Release.h"
#include "Remarks.h"
#include "ResourceRules.h"
#include "Shared.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

std::optional<Grammar> grammarOfConfigKey(const QString &key)
{
    static const QStringList switches =
        u"http2 proxy-protocol real-ip-recursive default-server-access-log-off resolver-ipv6"_s.split(u' ');
    if (switches.contains(key))
        return Grammar::Bool;
    const AnnotationSpec *spec = findAnnotation(u"nginx.org/"_s + key);
    const bool isKey = spec && (spec->has(AnnotationSpec::ConfigDefault) || spec->has(AnnotationSpec::ConfigHttp));
    return isKey ? std::optional(spec->grammar) : std::nullopt;
}

void adviseOnConfigMap(Remarks &remarks, Reader &read)
{
    const NginxConfig &config = *read.globals.config;
    if (!config.source)
        return;
    const ObjectRef subject{Kind::ConfigMap, *config.source};
    if (const auto configMap = read.find<ConfigMap>(subject.key))
        remarks.findings += takeConfig(configMap.get(), read.settings).findings;
    else if (read.hiddenBecause(Kind::ConfigMap, subject.key.namespaceName).isEmpty())
        remarks.report(Code::ConfigMapMissing, subject);
    if (config.hasCustomTemplate() || config.values.contains(u"virtualserver-template"_s)
        || config.values.contains(u"transportserver-template"_s))
        remarks.report(Code::CustomTemplate, subject);
}

/// Returns the controller that the class belongs to, if that is another.
QString adviseOnClass(Remarks &remarks, const ControllerFacts &facts, Reader &read)
{
    if (!read.release.has(Behaviour::NeedsIngressClass) || read.isHidden(Kind::IngressClass))
        return {};
    const ObjectRef subject{Kind::IngressClass, {{}, read.settings.ingressClass}};
    const auto ingressClass = read.find<IngressClass>(subject.key);
    // Manifests that bring another product's class say nothing of the class that their Ingresses rely on.
    const bool isBroughtElsewhere =
        !read.settings.selected && facts.takesAnything()
        && std::ranges::none_of(read.in<IngressClass>({}), [](const Ptr<IngressClass> &each) {
               return each->created || each->controller == nginxIncController;
           });
    if (!ingressClass && !isBroughtElsewhere && (read.hasAny(Kind::IngressClass) || read.settings.selected)
        && read.hiddenBecause(Kind::IngressClass).isEmpty())
        remarks.report(read.settings.selected || facts.takesAnything() ? Code::ClassMissing : Code::ControllerAbsent,
                       subject);
    if (!ingressClass || ingressClass->controller == nginxIncController)
        return {};
    const QString &owner = ingressClass->controller;
    remarks.report(Code::ClassForeign, subject,
                   {owner == communityController ? Phrase::tr("the community's ingress-nginx") : Phrase(owner)});
    return owner;
}

void adviseOnWorkload(Remarks &remarks, const ControllerSettings &settings)
{
    if (!settings.selected)
        return;
    const Controller &controller = *settings.selected;
    for (const Setting &setting : settings.values) {
        if (setting.origin == Setting::Origin::Default && controller.unresolved.contains(setting.name))
            remarks.report(Code::SettingUnresolved, controller.workload, {setting.name});
    }
    if (!controller.ignoredFlags.isEmpty())
        remarks.report(Code::FlagsIgnored, controller.workload,
                       {controller.lastReadFlag, Phrase::list(controller.ignoredFlags)});
    if (controller.hasCustomTemplate || controller.hasCustomResourceTemplate)
        remarks.report(Code::CustomTemplate, controller.workload);
}

/// One that was scaled to 0 and has nothing left to serve is merely retired.
void adviseOnReadiness(Remarks &remarks, const ControllerFacts &facts, const ControllerSettings &settings)
{
    for (const Controller &controller : settings.controllers) {
        if (!controller.isDown)
            continue;
        if (settings.selected == controller || !controller.isScaledToZero || facts.hasIngresses(controller.workload))
            remarks.report(Code::ControllerDown, controller.workload);
    }
}

void adviseOnAbsentKinds(Remarks &remarks, const ControllerFacts &facts, Reader &read)
{
    const std::array causes{std::pair(Kind::Secret, Code::SecretMissing),
                            std::pair(Kind::Service, Code::ServiceMissing),
                            std::pair(endpointKindOf(read.release), Code::NoReadyEndpoints),
                            std::pair(Kind::Pod, Code::NoReadyEndpoints),
                            std::pair(Kind::Pod, Code::HealthCheckMissing),
                            std::pair(Kind::ConfigMap, Code::ConfigMapMissing)};
    const QList<Finding> &own = remarks.findings;
    QStringList absent;
    std::optional<Kind> first;
    for (const auto &[kind, code] : causes) {
        if (read.hasAny(kind) || read.isHidden(kind))
            continue;
        if (!facts.isFound(code) && std::ranges::find(own, code, &Finding::code) == own.end())
            continue;
        absent.append(nameOf(kind));
        first = first.value_or(kind);
    }
    absent.removeDuplicates();
    if (first)
        remarks.report(Code::KindsAbsent, {*first, {}}, {absent.join(u", "_s), absent.join(u',')});
}

/// A port is open only while something uses its listener.
Phrase doubtOfListeners(Reader &read)
{
    if (!read.settings.takesCustomResources())
        return {};
    const KnownListeners known = listenersOfController(read);
    if (known.all.isEmpty())
        return known.hiddenBecause;
    return read.hiddenBecause(Kind::TransportServer);
}

} // namespace

TakenConfig takeConfig(const ConfigMap *configMap, const ControllerSettings &settings)
{
    TakenConfig taken{{settings.objectKey(u"nginx-configmaps")}};
    if (!configMap)
        return taken;
    for (const auto &[key, value] : configMap->data.asKeyValueRange()) {
        if (const auto idle = whyIdle(key, configMap->data, settings))
            taken.findings.append(Finding(Code::ConfigMapKeyUnused, configMap->ref(), {key, idle->because, idle->fix}));
        if (!knowsKey(settings.release, key) || (key.startsWith("hsts-"_L1) && !configMap->data.contains(u"hsts"_s)))
            continue;
        if (const auto grammar = grammarOfConfigKey(key); grammar && !accepts(*grammar, value, {settings.plus})) {
            const bool isCopied = isCopiedUnchecked(*grammar) && !value.isEmpty();
            const Phrase consequence = isCopied ? Phrase::tr("NGINX refuses every file that it is copied into")
                                                : Phrase::tr("the controller keeps its default");
            taken.findings.append(
                Finding(Code::ConfigMapValue, configMap->ref(), {key, describe(*grammar), consequence})
                    .as(isCopied ? Severity::Error : Severity::Warning));
            if (!isCopied)
                continue;
        }
        taken.config.values.insert(key, value);
    }
    return taken;
}

Globals globalsOf(const State &state, const ControllerSettings &settings)
{
    const Release &release = settings.release;
    const auto source = settings.objectKey(u"nginx-configmaps");
    const Ptr<ConfigMap> configMap = source ? state.find<ConfigMap>(*source) : nullptr;
    const Shared<NginxConfig> config = share(takeConfig(configMap.get(), settings).config);
    Option defaultAnswer;
    if (release.has(Behaviour::TakesDefaultServerReturn))
        defaultAnswer = config->get(u"default-server-return"_s);
    if (defaultAnswer.value.isEmpty())
        defaultAnswer.value = u"404"_s;
    const bool hasZones = release.has(Behaviour::GivesUpstreamsZones);
    const bool passesTls = settings.takesCustomResources() && settings.isOn(u"enable-tls-passthrough");
    const bool hasResourceTemplate = config->values.contains(u"virtualserver-template"_s)
                                     || config->values.contains(u"transportserver-template"_s)
                                     || (settings.selected && settings.selected->hasCustomResourceTemplate);
    return {
        .config = config,
        .httpPort = settings.text(u"default-http-listener-port").toInt(),
        .httpsPort = settings.text(passesTls ? u"tls-passthrough-port" : u"default-https-listener-port").toInt(),
        .defaultAnswer = defaultAnswer,
        .serverTokens = config->get(u"server-tokens"_s, annotationNamed(u"server-tokens").fallback),
        .answersHealthCheck = settings.isOn(u"health-status"),
        .hasExactHealthPath = release.has(Behaviour::HealthPathIsExact),
        .keepsClientsLonger = release.has(Behaviour::KeepsClientsLonger),
        .isPlus = settings.plus,
        .listensOnIpv6 = release.has(Behaviour::ListensOnIpv6) && !settings.isOn(u"disable-ipv6"),
        .adjustsBuffers = settings.isOn(u"enable-directive-autoadjust"),
        .hasCustomTemplate = config->hasCustomTemplate() || (settings.selected && settings.selected->hasCustomTemplate),
        .hasCustomResourceTemplate = hasResourceTemplate,
        .passesTlsThrough = passesTls,
        .zoneSize = hasZones ? u"256k"_s : QString(),
        .plusZoneSize = hasZones ? u"512k"_s : u"256k"_s,
    };
}

ControllerStatus adviseOnController(const ControllerFacts &facts, Reader &read)
{
    Remarks remarks;
    adviseOnConfigMap(remarks, read);
    const QString foreignController = adviseOnClass(remarks, facts, read);
    adviseOnWorkload(remarks, read.settings);
    adviseOnReadiness(remarks, facts, read.settings);
    adviseOnAbsentKinds(remarks, facts, read);
    for (const auto &[ref, problem] : read.unreadable().asKeyValueRange())
        remarks.report(Code::ObjectUnreadable, ref, {nameOf(ref.kind), problem});
    return {specialCertificate(defaultCertificateSetting, read).tls, foreignController, remarks.findings,
            doubtOfListeners(read)};
}

} // namespace gatehouse
