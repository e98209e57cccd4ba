#include "CommunityAnnotations.h"

#include "Annotations.h"
#include "Names.h"
#include "Release.h"

#include <algorithm>
#include <vector>

namespace gatehouse {
namespace {

struct CommunityRow {
    WholePattern names;
    CommunityAnnotation meaning;
};

std::vector<CommunityRow> communityRows()
{
    std::vector<CommunityRow> rows;
    constexpr bool protects = true;
    const auto add = [&](const char *names, const char *equivalent, const Phrase &advice = {},
                         bool isProtection = false) {
        const QString ours = QString::fromLatin1(equivalent);
        rows.push_back({WholePattern(QString::fromLatin1(names)),
                        {ours, advice.isEmpty() ? Phrase::tr("Use %1.").arg(annotationNamed(ours).fullName()) : advice,
                         isProtection}});
    };
    const auto policy = [](const QString &type) {
        return Phrase::tr("Create a Policy of the type %1 and name it in nginx.org/policies.").arg(type);
    };
    const auto virtualServer = [](const QString &field) {
        return Phrase::tr("No annotation does this; a VirtualServer has %1.").arg(field);
    };

    for (const char *same :
         {"proxy-connect-timeout", "proxy-read-timeout", "proxy-send-timeout", "app-root", "client-body-buffer-size",
          "proxy-max-temp-file-size", "proxy-next-upstream", "proxy-next-upstream-timeout", "proxy-next-upstream-tries",
          "proxy-redirect-from", "proxy-redirect-to", "ssl-ciphers", "ssl-prefer-server-ciphers"})
        add(same, same);
    add("rewrite-target", "rewrite-target",
        Phrase::tr("Use nginx.org/rewrite-target, with nginx.org/path-regex for captures, or nginx.org/rewrites."));
    add("use-regex", "path-regex", Phrase::tr("Use nginx.org/path-regex: case_insensitive."));
    add("ssl-redirect", "ssl-redirect",
        Phrase::tr("Use nginx.org/ssl-redirect, with nginx.org/http-redirect-code: \"308\" for the same status."));
    add("force-ssl-redirect", "redirect-to-https",
        Phrase::tr("Use nginx.org/redirect-to-https, which acts on the header X-Forwarded-Proto: http."), protects);
    add("proxy-body-size", "client-max-body-size");
    add("proxy-buffering", "proxy-buffering",
        Phrase::tr("Use nginx.org/proxy-buffering with true or false; on and off get the Ingress rejected."));
    add("proxy-buffer-size", "proxy-buffer-size",
        Phrase::tr("Use nginx.org/proxy-buffer-size together with nginx.org/proxy-buffers."));
    add("proxy-buffers-number", "proxy-buffers", Phrase::tr("Use nginx.org/proxy-buffers: \"NUMBER SIZE\"."));
    add("backend-protocol", "ssl-services", Phrase::tr("Use nginx.org/ssl-services or nginx.org/grpc-services."));
    add("configuration-snippet", "location-snippets");
    add("server-snippet", "server-snippets");
    add("auth-type|auth-secret", "basic-auth-secret",
        Phrase::tr(
            "Use nginx.org/basic-auth-secret, with a Secret of the type nginx.org/htpasswd and the key htpasswd."),
        protects);
    add("auth-realm", "basic-auth-realm");
    add("auth-url|auth-signin", "policies", policy(u"externalAuth"_s), protects);
    add("auth-tls-secret|auth-tls-verify-client", "policies", policy(u"ingressMTLS"_s), protects);
    add("(white|allow|deny)list-source-range", "policies", policy(u"accessControl"_s), protects);
    add("enable-cors|cors-.*", "policies", policy(u"cors"_s));
    add("limit-rps|limit-rpm", "limit-req-rate", Phrase::tr("Use nginx.org/limit-req-rate, as in 10r/s or 30r/m."),
        protects);
    add("limit-connections|enable-modsecurity|enable-owasp-core-rules", "",
        Phrase::tr("No annotation does this; protect the host in another way."), protects);
    add("affinity|session-cookie-.*", "sticky-cookie-services");
    add("load-balance|upstream-hash-by", "lb-method");
    add("service-upstream", "use-cluster-ip");
    add("canary|canary-.*", "", virtualServer(u"splits, matches"_s));
    add("upstream-vhost", "", virtualServer(u"requestHeaders"_s));
    add("(permanent|temporal)-redirect", "", virtualServer(u"action.redirect"_s));
    add("ssl-passthrough", "", Phrase::tr("No annotation does this; use a TransportServer."));
    return rows;
}

} // namespace

CommunityAnnotation describeCommunityAnnotation(const QString &name)
{
    static const std::vector<CommunityRow> rows = communityRows();
    const auto found = std::ranges::find_if(rows, [&](const CommunityRow &row) { return row.names.matches(name); });
    return found != rows.end()
               ? found->meaning
               : CommunityAnnotation{
                   .advice =
                       Phrase::tr("Gatehouse knows no equivalent; remove it once you are sure that it is not needed."),
                   .isKnown = false};
}

CommunityAnnotation describeCommunityAnnotation(const QString &name, const ControllerSettings &settings)
{
    CommunityAnnotation meaning = describeCommunityAnnotation(name);
    if (meaning.equivalent.isEmpty())
        return meaning;
    // Ingresses got these two kinds of Policy one release after the others.
    const bool needsLaterPolicy = meaning.equivalent == "policies"_L1 && name.startsWith("auth-"_L1);
    if (settings.release.knows(annotationNamed(meaning.equivalent))
        && !(needsLaterPolicy && !settings.release.has(Behaviour::KnowsLoginPolicies)))
        return meaning;
    if (name == "ssl-redirect"_L1) {
        meaning.equivalent = u"ingress.kubernetes.io/ssl-redirect"_s;
        meaning.advice = Phrase::tr("Use %1.").arg(meaning.equivalent);
    } else if (name == "rewrite-target"_L1) {
        meaning.equivalent = u"rewrites"_s;
        meaning.advice = Phrase::tr("Use %1.").arg(u"nginx.org/rewrites"_s);
    } else {
        meaning.advice = Phrase::tr("This release of the controller has no annotation for it; a later one does.");
    }
    return meaning;
}

} // namespace gatehouse
