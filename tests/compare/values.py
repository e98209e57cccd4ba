"""Values for annotations, the ConfigMap and the controller's flags."""
from typing import NamedTuple


class Values(NamedTuple):
    good: list[str]
    bad: list[str]


BOOL = Values(["true", "true", "false", "True", "0"], ["maybe", ""])
NUMBER = Values(["0", "3", "60"], ["-1", "many"])
TIME = Values(["5s", "1m 30s", "120"], ["1.5s", "soon"])
SIZE = Values(["4k", "8k", "64k", "1m", "0"], ["10Mi", "1g"])
TEXT = Values(["Staff", "Two words"], ["$realm", 'a"b', ""])
# FIRST and LAST become Services that the Ingress has a backend for.
SERVICES = Values(["FIRST", "LAST", "FIRST,LAST"], ["FIRST, LAST", "nobody"])
SNIPPET = Values(["add_header X-A b;", "return 403;", "proxy_read_timeout 5s;", "location /s { return 204; }"],
                 ["", "}"])
HEADER_NAMES = Values(["X-One", "X-One, X-Two"], ["X One"])
STICKY = Values(["serviceName=FIRST id expires=1h", "serviceName=FIRST a;serviceName=LAST b"], ["web"])
POLICIES = Values(["office", "cors", "office,cors", "shop/office"], ["missing", "Not A Name"])
QUALIFIED_NAME = Values(["shop/waf", "waf"], ["a/b/c"])

# Those of model/controller/release/Annotations.cpp, but for the role. The usual prefix is nginx.org/.
ANNOTATIONS = {
    "path-regex": Values(["case_sensitive", "case_insensitive", "exact"], ["true"]),
    "rewrites": Values(["serviceName=FIRST rewrite=/", "serviceName=FIRST rewrite=/a/;serviceName=LAST rewrite=/b"],
                       ["serviceName=nobody rewrite=/", "web"]),
    "rewrite-target": Values(["/", "/new", "/$1"], ["$1", "http://a.example.com/"]),
    "app-root": Values(["/app", "/tea"], ["/", "/app/"]),
    "ssl-redirect": BOOL,
    "ingress.kubernetes.io/ssl-redirect": BOOL,
    "redirect-to-https": BOOL,
    "http-redirect-code": Values(["302", "308"], ["303"]),
    "hsts": BOOL,
    "hsts-max-age": NUMBER,
    "hsts-include-subdomains": BOOL,
    "hsts-behind-proxy": BOOL,
    "listen-ports": Values(["8000", "80,8000", "443"], ["80, 8000", "80,80", "0"]),
    "listen-ports-ssl": Values(["8443", "443,8443", "80"], ["https"]),
    "ssl-ciphers": Values(["HIGH:!aNULL"], ["a b;"]),
    "ssl-prefer-server-ciphers": BOOL,
    "server-tokens": Values(["true", "false"], ["shop", ""]),
    "server-snippets": SNIPPET,
    "location-snippets": SNIPPET,
    "proxy-connect-timeout": TIME,
    "proxy-read-timeout": TIME,
    "proxy-send-timeout": TIME,
    "client-max-body-size": Values(["0", "1k", "10m", "1g"], ["10mb"]),
    "client-body-buffer-size": SIZE,
    "proxy-buffering": BOOL,
    "proxy-buffers": Values(["8 4k", "4 64k", "2 4k"], ["8", "1 4k"]),
    "proxy-buffer-size": SIZE,
    "proxy-busy-buffers-size": SIZE,
    "proxy-max-temp-file-size": SIZE,
    "proxy-hide-headers": HEADER_NAMES,
    "proxy-pass-headers": HEADER_NAMES,
    "proxy-set-headers": Values(["X-Team: shop,X-Trace", "X-Team: bar", "Authorization: Bearer throw-away"],
                                ["X-Addr: $remote_addr", "X One"]),
    "add-header": Values(["X-Team:shop", "X-Team:bar:always"], ["X-Link:https://example.com"]),
    "add-header-inherit": Values(["on", "off", "merge"], ["both"]),
    "proxy-redirect-from": Values(["off", "default", "http://web/"], ["a b", "~("]),
    "proxy-redirect-to": Values(["/"], ["a;b"]),
    "proxy-next-upstream": Values(["error timeout", "off", "http_502"], ["error error", "never"]),
    "proxy-next-upstream-timeout": TIME,
    "proxy-next-upstream-tries": NUMBER,
    "websocket-services": SERVICES,
    "ssl-services": SERVICES,
    "grpc-services": SERVICES,
    "use-cluster-ip": BOOL,
    "lb-method": Values(["round_robin", "least_conn", "ip_hash", "hash $request_uri consistent", "random"],
                        ["least_time header", "fastest", "hash $nothing"]),
    "keepalive": NUMBER,
    "max-fails": NUMBER,
    "fail-timeout": TIME,
    "max-conns": NUMBER,
    "upstream-zone-size": SIZE,
    "sticky-cookie-services": STICKY,
    "nginx.com/sticky-cookie-services": STICKY,
    "nginx.com/slow-start": TIME,
    "nginx.com/health-checks": BOOL,
    "nginx.com/health-checks-mandatory": BOOL,
    "nginx.com/health-checks-mandatory-queue": NUMBER,
    "basic-auth-secret": Values(["users", "users", "tls", "missing"], ["Not A Name"]),
    "basic-auth-realm": TEXT,
    "nginx.com/jwt-key": Values(["jwk", "jwk", "users", "missing"], ["Not A Name"]),
    "nginx.com/jwt-realm": TEXT,
    "nginx.com/jwt-token": Values(["$cookie_token", "$http_token"], ["token"]),
    "nginx.com/jwt-login-url": Values(["https://login.example.com/"], ["login"]),
    "limit-req-rate": Values(["10r/s", "30r/m"], ["fast", "0r/s"]),
    "limit-req-key": Values(["${binary_remote_addr}", "${request_uri}"], ["a b", "${nothing}"]),
    "limit-req-zone-size": SIZE,
    "limit-req-burst": NUMBER,
    "limit-req-delay": NUMBER,
    "limit-req-no-delay": BOOL,
    "limit-req-dry-run": BOOL,
    "limit-req-log-level": Values(["info", "warn"], ["loud"]),
    "limit-req-reject-code": Values(["429", "503"], ["200", "none"]),
    "limit-req-scale": BOOL,
    "policies": POLICIES,
    "nginx.com/policies": POLICIES,
    "appprotect.f5.com/app-protect-enable": BOOL,
    "appprotect.f5.com/app-protect-policy": QUALIFIED_NAME,
    "appprotect.f5.com/app-protect-security-log-enable": BOOL,
    "appprotect.f5.com/app-protect-security-log": QUALIFIED_NAME,
    "appprotect.f5.com/app-protect-security-log-destination": Values(["stderr", "syslog:server=127.0.0.1:514"], ["?"]),
    "appprotectdos.f5.com/app-protect-dos-resource": QUALIFIED_NAME,
    "nsm.nginx.com/internal-route": BOOL,
    # The controller knows none of these.
    "proxy-read-timout": TIME,
    "nginx.ingress.kubernetes.io/rewrite-target": Values(["/"], [""]),
    "nginx.ingress.kubernetes.io/force-ssl-redirect": BOOL,
    "nginx.ingress.kubernetes.io/whitelist-source-range": Values(["192.0.2.0/24"], [""]),
    "example.com/owner": TEXT,
}

# These change where a request goes or whether it is let in, so they are drawn more often.
ROUTING_ANNOTATIONS = ["path-regex", "rewrites", "rewrite-target", "app-root", "ssl-redirect", "redirect-to-https",
                       "listen-ports", "use-cluster-ip", "basic-auth-secret", "policies", "grpc-services",
                       "limit-req-rate", "hsts", "nginx.com/jwt-key"]

# An annotation that starts with the key has no effect without the value.
NEEDED_ANNOTATIONS = {
    "hsts-": "hsts",
    "limit-req-": "limit-req-rate",
    "proxy-redirect-to": "proxy-redirect-from",
    "basic-auth-realm": "basic-auth-secret",
    "nginx.com/jwt-": "nginx.com/jwt-key",
    "nginx.com/health-checks-mandatory-queue": "nginx.com/health-checks-mandatory",
    "nginx.com/health-checks-": "nginx.com/health-checks",
}

CONFIG_MAP = {name: ANNOTATIONS[name] for name in """
    ssl-redirect redirect-to-https http-redirect-code hsts hsts-max-age hsts-include-subdomains hsts-behind-proxy
    ssl-ciphers ssl-prefer-server-ciphers server-tokens server-snippets location-snippets proxy-connect-timeout
    proxy-read-timeout proxy-send-timeout client-max-body-size client-body-buffer-size proxy-buffering proxy-buffers
    proxy-buffer-size proxy-busy-buffers-size proxy-max-temp-file-size proxy-hide-headers proxy-pass-headers
    add-header add-header-inherit lb-method keepalive max-fails fail-timeout upstream-zone-size""".split()} | {
    "http2": BOOL,
    "proxy-protocol": BOOL,
    "real-ip-header": Values(["X-Forwarded-For", "proxy_protocol"], [""]),
    "real-ip-recursive": BOOL,
    "set-real-ip-from": Values(["192.0.2.0/24"], [""]),
    "resolver-addresses": Values(["127.0.0.1"], [""]),
    "resolver-valid": TIME,
    "keepalive-timeout": TIME,
    "keepalive-requests": NUMBER,
    "default-server-return": Values(["404", "302 https://example.com/"], ["never"]),
    "default-server-access-log-off": BOOL,
    "server-names-hash-bucket-size": Values(["32", "256"], ["big"]),
    "ssl-protocols": Values(["TLSv1.2 TLSv1.3"], ["TLSv9"]),
    "http-snippets": Values(["map $host $team { default a; }"], [""]),
}

# Each flag with how often it is given.
CONTROLLER_FLAGS = {
    "nginx-plus": 0.3,
    "nginx-configmaps=nginx-ingress/settings": 0.7,
    "default-server-tls-secret=nginx-ingress/tls": 0.3,
    "wildcard-tls-secret=nginx-ingress/wild": 0.3,
    "enable-snippets": 0.7,
    "allow-empty-ingress-host": 0.4,
    "enable-custom-resources=false": 0.1,
    "enable-tls-passthrough": 0.3,
    "enable-cert-manager": 0.2,
    "enable-app-protect": 0.4,
    "enable-app-protect-dos": 0.4,
    "enable-internal-routes": 0.4,
    "enable-directive-autoadjust": 0.2,
    "enable-config-safety": 0.3,
    "ssl-dynamic-reload=false": 0.2,
    "use-ingress-class-only": 0.1,
    "health-status": 0.2,
    "disable-ipv6": 0.2,
    "default-http-listener-port=8000": 0.05,
    "default-https-listener-port=8443": 0.05,
    "ingress-class=edge": 0.03,
    "watch-namespace=shop,nginx-ingress": 0.07,
    "watch-namespace-label=team=a": 0.05,
    "watch-secret-namespace=shop": 0.05,
}

RELEASES = ["5.5.4"] * 8 + ["5.4.2", "5.3.0", "5.0.0", "4.0.1", "3.7.2", "3.4.0", "3.0.2", "2.4.2", "1.4.3", "edge"]
