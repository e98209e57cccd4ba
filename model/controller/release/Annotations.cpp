#include "Annotations.h"

#include "ReleaseHistory.h"

#include <QHash>

#include <vector>

namespace gatehouse {
namespace {

struct AnnotationRow {
    const char *name;
    Grammar grammar;
    AnnotationSpec::Merge merge;
    int traits;
    const char *directive;
    const char *fallback = "";

    const char *needsFlag = "";
    const char *needsOther = "";
};

std::vector<AnnotationRow> annotationRows()
{
    using enum Grammar;
    using enum AnnotationSpec::Merge;
    using enum AnnotationSpec::Trait;
    constexpr int classic = Legacy | ConfigDefault;
    constexpr int classicPlus = Legacy | NeedsPlus;
    // clang-format off
    return {
        {"mergeable-ingress-type", Role, Any, Legacy, ""},
        {"path-regex", PathRegex, MinionOnly, Plain, "location"},
        {"rewrites", Rewrites, MinionOnly, Legacy, "proxy_pass"},
        {"rewrite-target", RewriteTarget, MinionOnly, Plain, "rewrite"},
        {"app-root", AppRoot, MasterOnly, Plain, "return"},
        {"ssl-redirect", Bool, MasterOnly, ConfigDefault, "return", "true"},
        {"ingress.kubernetes.io/ssl-redirect", Bool, MasterOnly, Legacy, "return"},
        {"redirect-to-https", Bool, MasterOnly, classic, "return", "false"},
        {"http-redirect-code", RedirectCode, MasterOnly, ConfigDefault, "return", "301"},
        {"hsts", Bool, MasterOnly, classic, "add_header", "false"},
        {"hsts-max-age", Int, MasterOnly, classic, "add_header", "2592000", "", "hsts"},
        {"hsts-include-subdomains", Bool, MasterOnly, classic, "add_header", "false", "", "hsts"},
        {"hsts-behind-proxy", Bool, MasterOnly, classic, "add_header", "false", "", "hsts"},
        {"listen-ports", Ports, MasterOnly, Legacy, "listen", "80"},
        {"listen-ports-ssl", Ports, MasterOnly, Legacy, "listen", "443"},
        {"ssl-ciphers", Anything, MasterOnly, Soft | ConfigHttp, "ssl_ciphers"},
        {"ssl-prefer-server-ciphers", Bool, MasterOnly, Soft | ConfigHttp, "ssl_prefer_server_ciphers", "false"},
        {"server-tokens", ServerTokens, MasterOnly, classic | MayBeEmpty, "server_tokens", "true"},
        {"server-snippets", Anything, MasterOnly, classic | MayBeEmpty, "", "", "enable-snippets"},
        {"location-snippets", Anything, Inherited, classic | MayBeEmpty, "", "", "enable-snippets"},
        {"proxy-connect-timeout", Time, Inherited, classic, "proxy_connect_timeout", "60s"},
        {"proxy-read-timeout", Time, Inherited, classic, "proxy_read_timeout", "60s"},
        {"proxy-send-timeout", Time, Inherited, ConfigDefault, "proxy_send_timeout", "60s"},
        {"client-max-body-size", Offset, Inherited, classic, "client_max_body_size", "1m"},
        {"client-body-buffer-size", Size, MinionOnly, ConfigHttp, "client_body_buffer_size"},
        {"proxy-buffering", Bool, Inherited, classic, "proxy_buffering", "true"},
        {"proxy-buffers", Buffers, Inherited, classic, "proxy_buffers"},
        {"proxy-buffer-size", Size, Inherited, classic, "proxy_buffer_size"},
        {"proxy-busy-buffers-size", Size, Inherited, ConfigDefault | MayBeEmpty, "proxy_busy_buffers_size"},
        {"proxy-max-temp-file-size", Size, Inherited, classic, "proxy_max_temp_file_size"},
        {"proxy-hide-headers", HeaderNames, MasterOnly, classic, "proxy_hide_header"},
        {"proxy-pass-headers", HeaderNames, MasterOnly, classic, "proxy_pass_header"},
        {"proxy-set-headers", SetHeaders, Both, Plain, "proxy_set_header"},
        {"add-header", AddHeaders, Both, ConfigHttp, "add_header"},
        {"add-header-inherit", HeaderInherit, Both, ConfigDefault, "add_header_inherit"},
        {"proxy-redirect-from", RedirectFrom, Both, Plain, "proxy_redirect"},
        {"proxy-redirect-to", RedirectTo, Both, Plain, "proxy_redirect", "", "", "proxy-redirect-from"},
        {"proxy-next-upstream", NextUpstream, MinionOnly, Plain, "proxy_next_upstream"},
        {"proxy-next-upstream-timeout", Time, MinionOnly, Plain, "proxy_next_upstream_timeout"},
        {"proxy-next-upstream-tries", Uint, MinionOnly, Plain, "proxy_next_upstream_tries"},
        {"custom-http-errors", StatusCodes, Both, Plain, "error_page"},
        {"upstream-vhost", HostName, Inherited, Plain, "proxy_set_header"},
        {"websocket-services", Services, MinionOnly, Legacy, "proxy_set_header"},
        {"ssl-services", Services, MinionOnly, Legacy, "proxy_pass"},
        {"grpc-services", Services, MinionOnly, Legacy, "grpc_pass"},
        {"use-cluster-ip", Bool, MinionOnly, Plain, "server", "false"},
        {"lb-method", LbMethod, Inherited, classic, "upstream", "random two least_conn"},
        {"keepalive", Int, MasterOnly, classic, "keepalive", "0"},
        {"max-fails", Uint, Inherited, classic, "server", "1"},
        {"fail-timeout", Time, Inherited, classic, "server", "10s"},
        {"max-conns", Uint, Inherited, Plain, "server", "0"},
        {"upstream-zone-size", Size, Inherited, ConfigDefault, "zone"},
        {"sticky-cookie-services", Sticky, MinionOnly, Plain, "sticky"},
        {"nginx.com/sticky-cookie-services", Sticky, MinionOnly, classicPlus, "sticky"},
        {"nginx.com/slow-start", Time, MinionOnly, classicPlus, "server"},
        {"nginx.com/health-checks", Bool, MinionOnly, classicPlus, "health_check", "false"},
        {"nginx.com/health-checks-mandatory", Bool, MinionOnly, classicPlus, "health_check", "false", "", "nginx.com/health-checks"},
        {"nginx.com/health-checks-mandatory-queue", Uint, MinionOnly, classicPlus, "queue", "0", "", "nginx.com/health-checks-mandatory"},
        {"basic-auth-secret", Name, Both, Plain, "auth_basic_user_file"},
        {"basic-auth-realm", Text, Both, MayBeEmpty, "auth_basic", "", "", "basic-auth-secret"},
        {"nginx.com/jwt-key", Name, Both, classicPlus, "auth_jwt_key_file"},
        {"nginx.com/jwt-realm", Text, Both, classicPlus, "auth_jwt"},
        {"nginx.com/jwt-token", JwtToken, Both, classicPlus, "auth_jwt"},
        {"nginx.com/jwt-login-url", LoginUrl, Both, classicPlus, "error_page"},
        {"limit-req-rate", Rate, Inherited, Soft, "limit_req_zone"},
        {"limit-req-key", RateKey, Inherited, Plain, "limit_req_zone", "${binary_remote_addr}"},
        {"limit-req-zone-size", Size, Inherited, Soft, "limit_req_zone", "10m"},
        {"limit-req-burst", Int, Inherited, Soft, "limit_req", "0"},
        {"limit-req-delay", Int, Inherited, Soft, "limit_req", "0"},
        {"limit-req-no-delay", Bool, Inherited, Soft, "limit_req", "false"},
        {"limit-req-dry-run", Bool, Inherited, Soft, "limit_req_dry_run", "false"},
        {"limit-req-log-level", LogLevel, Inherited, Soft, "limit_req_log_level", "error"},
        {"limit-req-reject-code", Int, Inherited, Soft, "limit_req_status", "429"},
        {"limit-req-scale", Bool, Inherited, Soft, "limit_req_zone", "false"},
        {"policies", Policies, Both, Plain, ""},
        {"nginx.com/policies", Policies, Both, NeedsPlus, ""},
        {"appprotect.f5.com/app-protect-enable", Bool, MasterOnly, NeedsPlus, "app_protect_enable", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-policy", QualifiedName, MasterOnly, NeedsPlus, "app_protect_policy_file", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-security-log-enable", Bool, MasterOnly, NeedsPlus, "app_protect_security_log_enable", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-security-log", QualifiedNames, MasterOnly, NeedsPlus, "app_protect_security_log", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-security-log-destination", LogDestinations, MasterOnly, NeedsPlus, "app_protect_security_log", "", "enable-app-protect"},
        {"appprotectdos.f5.com/app-protect-dos-resource", QualifiedName, MasterOnly, NeedsPlus, "app_protect_dos_enable", "", "enable-app-protect-dos"},
        {"nsm.nginx.com/internal-route", Bool, MasterOnly, Plain, "listen", "false", "enable-internal-routes"},
    };
    // clang-format on
}

} // namespace

const QList<AnnotationSpec> &annotationTable()
{
    static const QList<AnnotationSpec> table = [] {
        const auto text = [](const char *latin) { return QString::fromLatin1(latin); };
        QList<AnnotationSpec> specs;
        for (const AnnotationRow &row : annotationRows()) {
            specs.append({text(row.name), row.grammar, row.merge, row.traits, text(row.directive), text(row.fallback),
                          featureNamed(Feature::Type::Annotations, text(row.name)), text(row.needsFlag),
                          text(row.needsOther)});
        }
        return specs;
    }();
    return table;
}

const AnnotationSpec *findAnnotation(const QString &fullName)
{
    static const auto byFullName = [] {
        QHash<QString, const AnnotationSpec *> index;
        for (const AnnotationSpec &spec : annotationTable())
            index.insert(spec.fullName(), &spec);
        return index;
    }();
    return byFullName.value(fullName);
}

const AnnotationSpec &annotationNamed(QStringView name)
{
    static const auto byName = [] {
        QHash<QStringView, const AnnotationSpec *> index;
        for (const AnnotationSpec &spec : annotationTable())
            index.insert(spec.name, &spec);
        return index;
    }();
    const AnnotationSpec *spec = byName.value(name);
    if (!spec)
        qFatal("There is no annotation %s", qPrintable(name.toString()));
    return *spec;
}

} // namespace gatehouse
