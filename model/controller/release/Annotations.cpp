#include "Annotations.h"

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
    const char *since = "";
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
        {"path-regex", PathRegex, MinionOnly, Plain, "location", "", "3.3.0"},
        {"rewrites", Rewrites, MinionOnly, Legacy, "proxy_pass"},
        {"rewrite-target", RewriteTarget, MinionOnly, Plain, "rewrite", "", "5.3.0"},
        {"app-root", AppRoot, MasterOnly, Plain, "return", "", "5.4.0"},
        {"ssl-redirect", Bool, MasterOnly, ConfigDefault, "return", "true", "5.4.0"},
        {"ingress.kubernetes.io/ssl-redirect", Bool, MasterOnly, Legacy, "return"},
        {"redirect-to-https", Bool, MasterOnly, classic, "return", "false"},
        {"http-redirect-code", RedirectCode, MasterOnly, ConfigDefault, "return", "301", "5.4.0"},
        {"hsts", Bool, MasterOnly, classic, "add_header", "false"},
        {"hsts-max-age", Int, MasterOnly, classic, "add_header", "2592000", "", "", "hsts"},
        {"hsts-include-subdomains", Bool, MasterOnly, classic, "add_header", "false", "", "", "hsts"},
        {"hsts-behind-proxy", Bool, MasterOnly, classic, "add_header", "false", "", "", "hsts"},
        {"listen-ports", Ports, MasterOnly, Legacy, "listen", "80"},
        {"listen-ports-ssl", Ports, MasterOnly, Legacy, "listen", "443"},
        {"ssl-ciphers", Anything, MasterOnly, Soft | ConfigHttp, "ssl_ciphers", "", "5.3.0"},
        {"ssl-prefer-server-ciphers", Bool, MasterOnly, Soft | ConfigHttp, "ssl_prefer_server_ciphers", "false", "5.3.0"},
        {"server-tokens", ServerTokens, MasterOnly, classic | MayBeEmpty, "server_tokens", "true"},
        {"server-snippets", Anything, MasterOnly, classic | MayBeEmpty, "", "", "", "enable-snippets"},
        {"location-snippets", Anything, Inherited, classic | MayBeEmpty, "", "", "", "enable-snippets"},
        {"proxy-connect-timeout", Time, Inherited, classic, "proxy_connect_timeout", "60s"},
        {"proxy-read-timeout", Time, Inherited, classic, "proxy_read_timeout", "60s"},
        {"proxy-send-timeout", Time, Inherited, ConfigDefault, "proxy_send_timeout", "60s"},
        {"client-max-body-size", Offset, Inherited, classic, "client_max_body_size", "1m"},
        {"client-body-buffer-size", Size, MinionOnly, ConfigHttp, "client_body_buffer_size", "", "5.3.0"},
        {"proxy-buffering", Bool, Inherited, classic, "proxy_buffering", "true"},
        {"proxy-buffers", Buffers, Inherited, classic, "proxy_buffers"},
        {"proxy-buffer-size", Size, Inherited, classic, "proxy_buffer_size"},
        {"proxy-busy-buffers-size", Size, Inherited, ConfigDefault | MayBeEmpty, "proxy_busy_buffers_size", "", "5.2.0"},
        {"proxy-max-temp-file-size", Size, Inherited, classic, "proxy_max_temp_file_size"},
        {"proxy-hide-headers", HeaderNames, MasterOnly, classic, "proxy_hide_header"},
        {"proxy-pass-headers", HeaderNames, MasterOnly, classic, "proxy_pass_header"},
        {"proxy-set-headers", SetHeaders, Both, Plain, "proxy_set_header", "", "3.6.0"},
        {"add-header", AddHeaders, Both, ConfigHttp, "add_header", "", "5.5.0"},
        {"add-header-inherit", HeaderInherit, Both, ConfigDefault, "add_header_inherit", "", "5.5.0"},
        {"proxy-redirect-from", RedirectFrom, Both, Plain, "proxy_redirect", "", "5.5.0"},
        {"proxy-redirect-to", RedirectTo, Both, Plain, "proxy_redirect", "", "5.5.0", "", "proxy-redirect-from"},
        {"proxy-next-upstream", NextUpstream, MinionOnly, Plain, "proxy_next_upstream", "", "5.4.0"},
        {"proxy-next-upstream-timeout", Time, MinionOnly, Plain, "proxy_next_upstream_timeout", "", "5.4.0"},
        {"proxy-next-upstream-tries", Uint, MinionOnly, Plain, "proxy_next_upstream_tries", "", "5.4.0"},
        {"websocket-services", Services, MinionOnly, Legacy, "proxy_set_header"},
        {"ssl-services", Services, MinionOnly, Legacy, "proxy_pass"},
        {"grpc-services", Services, MinionOnly, Legacy, "grpc_pass"},
        {"use-cluster-ip", Bool, MinionOnly, Plain, "server", "false", "3.5.0"},
        {"lb-method", LbMethod, Inherited, classic, "upstream", "random two least_conn"},
        {"keepalive", Int, MasterOnly, classic, "keepalive", "0"},
        {"max-fails", Uint, Inherited, classic, "server", "1"},
        {"fail-timeout", Time, Inherited, classic, "server", "10s"},
        {"max-conns", Uint, Inherited, Plain, "server", "0"},
        {"upstream-zone-size", Size, Inherited, ConfigDefault, "zone"},
        {"sticky-cookie-services", Sticky, MinionOnly, Plain, "sticky", "", "5.4.0"},
        {"nginx.com/sticky-cookie-services", Sticky, MinionOnly, classicPlus, "sticky"},
        {"nginx.com/slow-start", Time, MinionOnly, classicPlus, "server"},
        {"nginx.com/health-checks", Bool, MinionOnly, classicPlus, "health_check", "false"},
        {"nginx.com/health-checks-mandatory", Bool, MinionOnly, classicPlus, "health_check", "false", "", "", "nginx.com/health-checks"},
        {"nginx.com/health-checks-mandatory-queue", Uint, MinionOnly, classicPlus, "queue", "0", "", "", "nginx.com/health-checks-mandatory"},
        {"basic-auth-secret", Name, Both, Plain, "auth_basic_user_file"},
        {"basic-auth-realm", Text, Both, MayBeEmpty, "auth_basic", "", "", "", "basic-auth-secret"},
        {"nginx.com/jwt-key", Name, Both, classicPlus, "auth_jwt_key_file"},
        {"nginx.com/jwt-realm", Text, Both, classicPlus, "auth_jwt"},
        {"nginx.com/jwt-token", JwtToken, Both, classicPlus, "auth_jwt"},
        {"nginx.com/jwt-login-url", LoginUrl, Both, classicPlus, "error_page"},
        {"limit-req-rate", Rate, Inherited, Soft, "limit_req_zone", "", "3.5.0"},
        {"limit-req-key", RateKey, Inherited, Plain, "limit_req_zone", "${binary_remote_addr}", "3.5.0"},
        {"limit-req-zone-size", Size, Inherited, Soft, "limit_req_zone", "10m", "3.5.0"},
        {"limit-req-burst", Int, Inherited, Soft, "limit_req", "0", "3.5.0"},
        {"limit-req-delay", Int, Inherited, Soft, "limit_req", "0", "3.5.0"},
        {"limit-req-no-delay", Bool, Inherited, Soft, "limit_req", "false", "3.5.0"},
        {"limit-req-dry-run", Bool, Inherited, Soft, "limit_req_dry_run", "false", "3.5.0"},
        {"limit-req-log-level", LogLevel, Inherited, Soft, "limit_req_log_level", "error", "3.5.0"},
        {"limit-req-reject-code", Int, Inherited, Soft, "limit_req_status", "429", "3.5.0"},
        {"limit-req-scale", Bool, Inherited, Soft, "limit_req_zone", "false", "3.6.0"},
        {"policies", Policies, Both, Plain, "", "", "5.4.0"},
        {"nginx.com/policies", Policies, Both, NeedsPlus, "", "", "5.5.0"},
        {"appprotect.f5.com/app-protect-enable", Bool, MasterOnly, NeedsPlus, "app_protect_enable", "", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-policy", QualifiedName, MasterOnly, NeedsPlus, "app_protect_policy_file", "", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-security-log-enable", Bool, MasterOnly, NeedsPlus, "app_protect_security_log_enable", "", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-security-log", QualifiedNames, MasterOnly, NeedsPlus, "app_protect_security_log", "", "", "enable-app-protect"},
        {"appprotect.f5.com/app-protect-security-log-destination", LogDestinations, MasterOnly, NeedsPlus, "app_protect_security_log", "", "", "enable-app-protect"},
        {"appprotectdos.f5.com/app-protect-dos-resource", QualifiedName, MasterOnly, NeedsPlus, "app_protect_dos_enable", "", "", "enable-app-protect-dos"},
        {"nsm.nginx.com/internal-route", Bool, MasterOnly, Plain, "listen", "false", "", "enable-internal-routes"},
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
                          QVersionNumber::fromString(text(row.since)), text(row.needsFlag), text(row.needsOther)});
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
