#include "ConfigKeys.h"

#include "Annotations.h"
#include "Names.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace gatehouse {
namespace {

/// Beside those that are also annotations.
const QStringList &ownKeys()
{
    static const QStringList keys =
        u"access-log access-log-off default-server-access-log-off default-server-return error-log-level "
        "external-status-address http-snippets main-snippets stream-snippets http2 keepalive-requests "
        "keepalive-timeout log-format log-format-escaping stream-log-format stream-log-format-escaping main-template "
        "ingress-template virtualserver-template transportserver-template map-hash-bucket-size map-hash-max-size "
        "server-names-hash-bucket-size server-names-hash-max-size variables-hash-bucket-size variables-hash-max-size "
        "otel-exporter-endpoint otel-exporter-header-name otel-exporter-header-value otel-service-name "
        "otel-trace-in-http proxy-protocol real-ip-header real-ip-recursive set-real-ip-from ssl-ciphers "
        "opentracing opentracing-tracer opentracing-tracer-config disable-forwarded-headers "
        "ssl-dhparam-file ssl-prefer-server-ciphers ssl-protocols worker-connections worker-cpu-affinity "
        "worker-processes worker-rlimit-nofile worker-shutdown-timeout"_s.split(u' ');
    return keys;
}

const QStringList &plusKeys()
{
    static const QStringList keys =
        u"resolver-addresses resolver-ipv6 resolver-timeout resolver-valid zone-sync zone-sync-port "
        "zone-sync-resolver-addresses zone-sync-resolver-ipv6 zone-sync-resolver-valid "
        "oidc-access-tokens-timeout oidc-id-tokens-timeout oidc-pkce-timeout oidc-refresh-tokens-timeout "
        "oidc-sids-timeout oidc-access-tokens-zone-size oidc-id-tokens-zone-size oidc-pkce-zone-size "
        "oidc-refresh-tokens-zone-size oidc-sids-zone-size "
        "app-protect-compressed-requests-action app-protect-cookie-seed app-protect-cpu-thresholds "
        "app-protect-failure-mode-action app-protect-physical-memory-util-thresholds "
        "app-protect-reconnect-period-seconds app-protect-enforcer-address app-protect-dos-arb-fqdn "
        "app-protect-dos-log-format app-protect-dos-log-format-escaping"_s.split(u' ');
    return keys;
}

bool isAlsoKey(const AnnotationSpec &spec)
{
    return spec.has(AnnotationSpec::ConfigDefault) || spec.has(AnnotationSpec::ConfigHttp);
}

IdleKey unknownKey(const QString &key)
{
    QStringList known = ownKeys() + plusKeys();
    for (const AnnotationSpec &spec : annotationTable()) {
        if (isAlsoKey(spec))
            known.append(spec.name);
    }
    const QString meant = key == "proxy-body-size"_L1 ? u"client-max-body-size"_s : closestSpelling(key, known);
    return {Phrase::tr("the controller does not know it"),
            meant.isEmpty() ? Phrase::tr("Remove it; it may be a key of ingress-nginx.")
                            : Phrase::tr("Write %1 instead.").arg(meant)};
}

} // namespace

std::optional<IdleKey> whyIdle(const QString &key, const StringMap &data, const ControllerSettings &settings)
{
    const Phrase remove = Phrase::tr("Correct that, or remove %1.").arg(key);
    if (plusKeys().contains(key) && !settings.plus)
        return IdleKey{Phrase::tr("the controller does not run NGINX Plus"), remove};
    if (const qsizetype feature = featureNamed(Feature::Type::ConfigKeys, key); !settings.release.hasFeature(feature))
        return IdleKey{Phrase::tr("it %1").arg(settings.release.describeLack(feature)), remove};
    if (ownKeys().contains(key) || plusKeys().contains(key))
        return std::nullopt;
    const AnnotationSpec *twin = findAnnotation(u"nginx.org/"_s + key);
    if (!twin)
        return unknownKey(key);
    if (!isAlsoKey(*twin))
        return IdleKey{Phrase::tr("it exists only as an annotation"),
                       Phrase::tr("Put %1 on the Ingresses.").arg(twin->fullName())};
    if (key.startsWith("hsts-"_L1) && !data.contains(u"hsts"_s))
        return IdleKey{Phrase::tr("it counts only beside the key hsts"), remove};
    if (!knowsKey(settings.release, key))
        return IdleKey{Phrase::tr("this release of the controller does not know it"), remove};
    return std::nullopt;
}

bool knowsKey(const Release &release, const QString &key)
{
    const AnnotationSpec *twin = findAnnotation(u"nginx.org/"_s + key);
    const bool cameAfter2019 = twin && twin->has(AnnotationSpec::ConfigDefault) && !twin->has(AnnotationSpec::Legacy)
                               && key != "ssl-redirect"_L1;
    return release.has(Feature::Type::ConfigKeys, key)
           && (!cameAfter2019 || release.has(Behaviour::KnowsLaterAnnotations));
}

bool reachesOnlyIngresses(const QString &key)
{
    static const QStringList keys =
        u"ssl-redirect redirect-to-https http-redirect-code proxy-hide-headers proxy-pass-headers ingress-template"_s
            .split(u' ');
    return keys.contains(key) || key.startsWith("hsts"_L1);
}

} // namespace gatehouse
