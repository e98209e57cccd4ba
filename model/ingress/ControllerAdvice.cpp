#include "Discovery.h"
#include "Stages.h"

#include <QVersionNumber>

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
        const bool isTooNew = twin && twin->has(AnnotationSpec::ConfigDefault) && !work.rules.knowsAnnotation(*twin)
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

/// What a release older than our rules did differently with this Ingress.
QList<Phrase> differencesBefore(const QVersionNumber &release, const CheckedIngress &checked)
{
    QList<Phrase> differences;
    const auto note = [&](bool applies, const QString &since, const Phrase &what) {
        if (applies && release < QVersionNumber::fromString(since) && !differences.contains(what.arg(since)))
            differences.append(what.arg(since));
    };
    for (const QString &name : checked.source->annotations.keys()) {
        const AnnotationSpec *spec = findAnnotation(name);
        if (spec && !spec->since.isEmpty() && release < QVersionNumber::fromString(spec->since))
            differences.append(Phrase::tr("%1 is ignored before %2").arg(name, spec->since));
    }
    note(checked.values.contains(u"ingress.kubernetes.io/ssl-redirect"_s), u"5.4.0"_s,
         Phrase::tr("the old spelling of ssl-redirect draws no warning before %1"));
    note(!checked.isValid && checked.values.contains(u"limit-req-key"_s), u"5.5.0"_s,
         Phrase::tr("limit-req-key is checked less strictly before %1"));
    note(!checked.isValid && checked.values.contains(u"nginx.com/jwt-login-url"_s), u"5.5.2"_s,
         Phrase::tr("jwt-login-url is checked less strictly before %1"));
    for (const IngressRule &rule : checked.source->rules) {
        note(rule.host.isEmpty() && checked.isValid, u"5.5.0"_s,
             Phrase::tr("a rule without a host is rejected before %1"));
        for (const IngressPath &path : rule.paths) {
            note(path.path.isEmpty(), u"3.1.0"_s, Phrase::tr("an empty path is rejected before %1"));
            note(path.path.contains(u"(?="_s) || path.path.contains(u"(?!"_s) || path.path.contains(u"(?<"_s),
                 u"3.4.0"_s, Phrase::tr("look-arounds are rejected before %1"));
            note(path.path.startsWith("//"_L1) || hasDotDotSegment(path.path), u"5.5.0"_s,
                 Phrase::tr("a path with // or .. is accepted before %1"));
        }
    }
    return differences;
}

void adviseOnWorkload(Work &work, const Controller &controller)
{
    for (const Setting &setting : work.settings.values) {
        if (setting.origin == Setting::Origin::Default && controller.unresolved.contains(setting.name))
            work.report(Code::SettingUnresolved, controller.workload, {setting.name});
    }
    if (controller.hasCustomTemplate)
        work.report(Code::CustomTemplate, controller.workload);
    const QVersionNumber release = QVersionNumber::fromString(controller.version);
    if (release.isNull() || work.settings.rules == Rules::Legacy)
        return;
    // A tag such as 5.5 moves to the newest patch release.
    const QVersionNumber newest(release.majorVersion(), release.minorVersion(),
                                release.segmentCount() > 2 ? release.microVersion() : 99);
    for (const IngressStatus &status : std::as_const(work.result.ingresses)) {
        if (status.verdict == Verdict::Ignored || newest >= QVersionNumber(5, 5, 2))
            continue;
        for (const Phrase &difference : differencesBefore(newest, *status.checked))
            work.report(Code::ControllerOlder, status.checked->ref(), {controller.version, difference})
                .with(controller.workload);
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
    else if (!work.state.hidden(Kind::ConfigMap, config->source->namespaceName))
        work.report(Code::ConfigMapMissing, {Kind::ConfigMap, *config->source});
    if (config->hasCustomTemplate())
        work.report(Code::CustomTemplate, {Kind::ConfigMap, *config->source});
}

void adviseOnController(Work &work)
{
    adviseOnClass(work);
    if (work.settings.selected)
        adviseOnWorkload(work, *work.settings.selected);
    adviseOnAbsentKinds(work);
}

} // namespace gatehouse
