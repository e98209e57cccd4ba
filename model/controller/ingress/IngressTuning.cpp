#include "IngressTuning.h"

#include "Grammar.h"
#include "Host.h"
#include "NginxSyntax.h"

#include <QMap>
#include <QStringList>

#include <limits>

namespace gatehouse {
namespace {

const AnnotationSpec &annotationBehind(Knob knob)
{
    using enum Knob;
    static const auto specs = [] {
        QMap<Knob, QString> names{
            {PlainPorts, u"listen-ports"_s},
            {TlsPorts, u"listen-ports-ssl"_s},
            {ServerTokens, u"server-tokens"_s},
            {HiddenHeaders, u"proxy-hide-headers"_s},
            {PassedHeaders, u"proxy-pass-headers"_s},
            {Pattern, u"path-regex"_s},
            {NextUpstream, u"proxy-next-upstream"_s},
            {RequestHeaders, u"proxy-set-headers"_s},
            {ServerRequestHeaders, u"proxy-set-headers"_s},
            {ForwardsAsHttps, u"redirect-to-https"_s},
            {WebSockets, u"websocket-services"_s},
            {UpstreamTls, u"ssl-services"_s},
            {Grpc, u"grpc-services"_s},
            {PassedPrefix, u"rewrites"_s},
            {ClusterIp, u"use-cluster-ip"_s},
            {Method, u"lb-method"_s},
            {Keepalive, u"keepalive"_s},
            {StickyCookie, u"nginx.com/sticky-cookie-services"_s},
            {HealthCheck, u"nginx.com/health-checks"_s},
            {MandatoryHealthCheck, u"nginx.com/health-checks-mandatory"_s},
            {Queue, u"nginx.com/health-checks-mandatory-queue"_s},
        };
        for (const KnobSpec &spec : knobSpecs())
            names.insert(spec.knob, spec.name);
        QMap<Knob, const AnnotationSpec *> found;
        for (const auto &[each, name] : names.asKeyValueRange())
            found.insert(each, &annotationNamed(name));
        return found;
    }();
    return *specs.value(knob);
}

std::optional<Option> writtenIn(const AnnotationLayer &layer, const AnnotationSpec &spec)
{
    const auto found = layer.values.constFind(spec.name);
    if (found == layer.values.cend())
        return std::nullopt;
    return Option{*found, layer.source, spec.fullName()};
}

/// Nothing for what is no limit, or cannot be read.
std::optional<double> allowanceOf(const AnnotationSpec &spec, const QString &value)
{
    if (spec.name == "limit-req-burst"_L1)
        return value.toDouble();
    if (spec.name == "limit-req-rate"_L1 && !value.isEmpty())
        return allowanceOfRate(value);
    const bool isSize = spec.name == "client-max-body-size"_L1 || spec.name == "max-conns"_L1;
    return isSize ? allowanceOfSize(value) : std::nullopt;
}

/// A header without a value is passed on as the client has sent it.
bool setsWhatBackendMayRelyOn(const AnnotationSpec &spec, const QString &value)
{
    const auto isReliedOn = [](const QString &item) {
        return item.contains(u':')
               && backendMayRelyOn(item.section(u':', 0, 0).trimmed(), item.section(u':', 1).trimmed());
    };
    return spec.grammar == Grammar::SetHeaders && std::ranges::any_of(listItems(value), isReliedOn);
}

} // namespace

Option IngressTuning::annotation(const AnnotationSpec &spec) const
{
    if (auto own = writtenIn(m_own, spec))
        return *own;
    const bool inherits =
        spec.merge == AnnotationSpec::Merge::Inherited || spec.merge == AnnotationSpec::Merge::MasterOnly;
    if (auto inherited = inherits && m_master ? writtenIn(*m_master, spec) : std::nullopt)
        return *inherited;
    return spec.has(AnnotationSpec::ConfigDefault) ? m_config->get(spec.name, spec.fallback) : Option{spec.fallback};
}

Option IngressTuning::ofServer(const AnnotationSpec &spec) const
{
    return m_master ? IngressTuning(*m_master, std::nullopt, m_config, m_release).annotation(spec) : Option();
}

Option IngressTuning::listing(const AnnotationSpec &spec, const QString &service) const
{
    const Option list = annotation(spec);
    return list.setBy && list.value.split(u',').contains(service) ? list : Option();
}

Option IngressTuning::sslRedirect() const
{
    const Option modern = annotation(u"ssl-redirect");
    const Option old = annotation(u"ingress.kubernetes.io/ssl-redirect");
    const bool isModernWritten = modern.setBy && modern.setBy->kind == Kind::Ingress;
    return old.setBy && !isModernWritten ? old : modern;
}

Option IngressTuning::stickyCookie(const QString &service) const
{
    Option cookies = annotation(u"sticky-cookie-services");
    if (!cookies.setBy)
        cookies = annotation(u"nginx.com/sticky-cookie-services");
    cookies.value = parseStickyCookies(cookies.value).value(service);
    return cookies;
}

Option IngressTuning::get(Knob knob, const QString &service) const
{
    if (knob == Knob::QueueTimeout || knob == Knob::Ntlm || knob == Knob::Gunzip)
        return {};
    const AnnotationSpec &spec = annotationBehind(knob);
    if (!m_release.knows(spec))
        return {};
    if (knob == Knob::StickyCookie)
        return stickyCookie(service);
    if (knob == Knob::ServerRequestHeaders)
        return ofServer(spec);
    return spec.grammar == Grammar::Services ? listing(spec, service) : annotation(spec);
}

bool IngressTuning::isDefault() const
{
    // A master and a minion have at least the annotation that makes them so.
    if (m_master)
        return m_own.values.size() == 1 && m_master->values.size() == 1 && m_config->values.isEmpty();
    return m_own.values.isEmpty() && m_config->values.isEmpty();
}

QString IngressTuning::valueFor(const AnnotationSpec &spec, const ServerBlock &server, const Location &location) const
{
    const QString &service = location.target.service;
    if (spec.grammar == Grammar::Role || spec.name.endsWith("/ssl-redirect"_L1))
        return {};
    if (spec.name == "ssl-redirect"_L1)
        return server.tlsPorts.isEmpty() ? spec.fallback : sslRedirect().value;
    if (spec.grammar == Grammar::Services)
        return listing(spec, service).setBy ? service : QString();
    if (spec.grammar == Grammar::Rewrites)
        return location.rewritePrefix.value_or(QString());
    if (spec.grammar == Grammar::Sticky)
        return parseStickyCookies(annotation(spec).value).value(service);
    if (spec.merge != AnnotationSpec::Merge::Both)
        return annotation(spec).value;
    QStringList both{ofServer(spec).value, annotation(spec).value};
    both.removeAll(QString());
    return both.join(u", "_s);
}

Field::Effect IngressTuning::effectOf(const AnnotationSpec &spec) const
{
    const bool isIdle = spec.name.startsWith("limit-req-"_L1) && annotation(u"limit-req-rate").value.isEmpty();
    if (isModelledOrInert(spec) || isIdle)
        return Field::Effect::Judged;
    if (spec.name.endsWith("-snippets"_L1))
        return Field::Effect::Snippet;
    return spec.name == "websocket-services"_L1 ? Field::Effect::WebSockets : Field::Effect::Unmodelled;
}

QList<Field> IngressTuning::fields(const ServerBlock &server, const Location &location) const
{
    QList<Field> all;
    for (const AnnotationSpec &spec : annotationTable()) {
        Option option = annotation(spec);
        option.value = valueFor(spec, server, location);
        all.append({.name = spec.name,
                    .option = option,
                    .effect = setsWhatBackendMayRelyOn(spec, option.value) ? Field::Effect::Unmodelled : effectOf(spec),
                    .allowance = allowanceOf(spec, option.value),
                    .isSwitch = spec.grammar == Grammar::Services});
    }
    return all;
}

bool IngressTuning::hasSameValuesAs(const Tuning &other) const
{
    const auto *same = dynamic_cast<const IngressTuning *>(&other);
    const auto inherited = [](const IngressTuning &tuning) {
        return tuning.m_master ? tuning.m_master->values : StringMap();
    };
    return same && m_own.values == same->m_own.values && inherited(*this) == inherited(*same)
           && m_config->values == same->m_config->values;
}

bool IngressTuning::isEqualTo(const Tuning &other) const
{
    const auto *same = dynamic_cast<const IngressTuning *>(&other);
    return same && m_own == same->m_own && m_master == same->m_master && m_config == same->m_config
           && m_release == same->m_release;
}

bool isModelledOrInert(const AnnotationSpec &spec)
{
    static const QStringList traced =
        u"mergeable-ingress-type path-regex rewrites rewrite-target app-root ssl-redirect "
        "ingress.kubernetes.io/ssl-redirect redirect-to-https http-redirect-code listen-ports listen-ports-ssl "
        "use-cluster-ip basic-auth-secret basic-auth-realm nginx.com/jwt-key nginx.com/jwt-realm "
        "nginx.com/jwt-login-url nginx.com/health-checks policies nginx.com/policies"_s.split(u' ');
    static const QStringList inert =
        u"hsts hsts-max-age hsts-include-subdomains hsts-behind-proxy ssl-prefer-server-ciphers server-tokens "
        "proxy-connect-timeout proxy-read-timeout proxy-send-timeout client-body-buffer-size proxy-buffering "
        "proxy-buffers proxy-buffer-size proxy-busy-buffers-size proxy-max-temp-file-size proxy-hide-headers "
        "proxy-pass-headers proxy-set-headers add-header add-header-inherit proxy-redirect-from proxy-redirect-to "
        "proxy-next-upstream proxy-next-upstream-timeout proxy-next-upstream-tries lb-method keepalive max-fails "
        "fail-timeout upstream-zone-size sticky-cookie-services nginx.com/sticky-cookie-services nginx.com/slow-start "
        "nginx.com/health-checks-mandatory-queue limit-req-zone-size limit-req-log-level limit-req-reject-code "
        "appprotect.f5.com/app-protect-security-log-enable"_s.split(u' ');
    return traced.contains(spec.name) || inert.contains(spec.name);
}

} // namespace gatehouse
