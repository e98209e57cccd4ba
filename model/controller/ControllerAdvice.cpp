#include "Analysis.h"
#include "Annotations.h"
#include "Discovery.h"
#include "Finding.h"
#include "Grammar.h"
#include "Ingress.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "RuleSet.h"
#include "Settings.h"
#include "Stages.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <memory>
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

void takeConfigValues(Work &work, const ConfigMap &configMap, NginxConfig &config)
{
    for (const auto &[key, value] : configMap.data.asKeyValueRange()) {
        const auto grammar = grammarOfConfigKey(key);
        const AnnotationSpec *twin = findAnnotation(u"nginx.org/"_s + key);
        const bool isTooNew = twin && twin->has(AnnotationSpec::ConfigDefault) && !isKnownTo(work.settings, *twin)
                              && key != "ssl-redirect"_L1;
        if (isTooNew || (key.startsWith("hsts-"_L1) && !configMap.data.contains(u"hsts"_s)))
            continue;
        if (grammar && !accepts(*grammar, value, {work.settings.plus})) {
            const bool isCopied = isCopiedUnchecked(*grammar) && !value.isEmpty();
            work.report(Code::ConfigMapValue, configMap.ref(),
                        {key, describe(*grammar),
                         isCopied ? Phrase::tr("NGINX refuses every file that it is copied into")
                                  : Phrase::tr("the controller keeps its default")})
                .as(isCopied ? Severity::Error : Severity::Warning);
            if (!isCopied)
                continue;
        }
        config.values.insert(key, value);
    }
}

void adviseOnClass(Work &work)
{
    const ObjectRef subject{Kind::IngressClass, {{}, work.settings.ingressClass}};
    const auto ingressClass = work.state.find<IngressClass>(subject.key);
    if (!work.rules.contestsHosts || work.state.hidden(Kind::IngressClass))
        return;
    if (ingressClass && ingressClass->controller != nginxIncController) {
        work.result.foreignController = ingressClass->controller;
        work.report(Code::ClassForeign, subject,
                    {ingressClass->controller == communityController ? Phrase::tr("the community's ingress-nginx")
                                                                     : Phrase(ingressClass->controller)});
    } else if (!ingressClass && (work.state.hasAny(Kind::IngressClass) || work.settings.selected)) {
        work.report(Code::ClassMissing, subject);
    }
}

void adviseOnWorkload(Work &work, const Controller &controller)
{
    for (const Setting &setting : work.settings.values) {
        if (setting.origin == Setting::Origin::Default && controller.unresolved.contains(setting.name))
            work.report(Code::SettingUnresolved, controller.workload, {setting.name});
    }
    if (controller.hasCustomTemplate)
        work.report(Code::CustomTemplate, controller.workload);
}

/// One that was scaled to 0 and has nothing left to serve is merely retired.
void adviseOnReadiness(Work &work)
{
    for (const Controller &controller : work.settings.controllers) {
        const auto isItsIngress = [&](const IngressStatus &status) {
            return status.otherController == controller.workload;
        };
        const bool isNeeded = work.settings.selected == controller || !controller.isScaledToZero
                              || std::ranges::any_of(std::as_const(work.result.ingresses), isItsIngress);
        if (controller.isDown && isNeeded)
            work.report(Code::ControllerDown, controller.workload);
    }
}

void adviseOnAbsentKinds(Work &work)
{
    const Kind endpoints = work.rules.readsEndpointSlices ? Kind::EndpointSlice : Kind::Endpoints;
    const std::array causes{
        std::pair(Kind::Secret, Code::SecretMissing),   std::pair(Kind::Service, Code::ServiceMissing),
        std::pair(endpoints, Code::NoReadyEndpoints),   std::pair(Kind::Pod, Code::NoReadyEndpoints),
        std::pair(Kind::Pod, Code::HealthCheckMissing), std::pair(Kind::ConfigMap, Code::ConfigMapMissing)};
    QStringList absent;
    std::optional<Kind> first;
    for (const auto &[kind, code] : causes) {
        const auto &findings = std::as_const(work.result.findings);
        if (work.state.hasAny(kind) || work.state.hidden(kind)
            || std::ranges::find(findings, code, &Finding::code) == findings.end())
            continue;
        absent.append(nameOf(kind));
        first = first.value_or(kind);
    }
    absent.removeDuplicates();
    if (first)
        work.report(Code::KindsAbsent, {*first, {}}, {absent.join(u", "_s), absent.join(u',')});
}

} // namespace

void readConfigMap(Work &work)
{
    auto config = std::make_shared<NginxConfig>(NginxConfig{work.settings.objectKey(u"nginx-configmaps")});
    work.result.config = config;
    if (!config->source)
        return;
    if (const auto configMap = work.state.find<ConfigMap>(*config->source))
        takeConfigValues(work, *configMap, *config);
    else if (hiddenBecause(work.state, Kind::ConfigMap, config->source->namespaceName).isEmpty())
        work.report(Code::ConfigMapMissing, {Kind::ConfigMap, *config->source});
    if (config->hasCustomTemplate())
        work.report(Code::CustomTemplate, {Kind::ConfigMap, *config->source});
}

void adviseOnController(Work &work)
{
    adviseOnClass(work);
    if (work.settings.selected)
        adviseOnWorkload(work, *work.settings.selected);
    adviseOnReadiness(work);
    adviseOnAbsentKinds(work);
    for (const auto &[ref, problem] : work.state.unreadable().asKeyValueRange())
        work.report(Code::ObjectUnreadable, ref, {nameOf(ref.kind), problem});
}

} // namespace gatehouse
