#include "IngressSteps.h"

#include "Annotations.h"
#include "Grammar.h"
#include "Object.h"
#include "Option.h"
#include "Phrase.h"
#include "Policies.h"
#include "Release.h"
#include "SecretCheck.h"

#include <algorithm>
#include <variant>

namespace gatehouse {

QList<Step> IngressSteps::ofServer(const ServerBlock &server)
{
    addFirewalls();
    addLogins();
    addResponseHeaders();
    addStrictTransport(server);
    addPolicies(&server);
    addCustomErrors(m_tuning.own().source);
    addRedirectsToHttps(server);
    addSnippet(u"server-snippets");
    if (const Option root = m_tuning.annotation(u"app-root"); root.setBy)
        m_steps.append(RedirectIf{RedirectIf::When::RootPath, u"302"_s, root.value, root});
    m_steps.squeeze();
    return m_steps;
}

QList<Step> IngressSteps::ofLocations()
{
    if (m_tuning.isDefault())
        return {};
    // Those of a regular Ingress are its server's.
    if (m_tuning.isOfMinion())
        addPolicies(nullptr);
    addSnippet(u"location-snippets");
    if (m_tuning.isOfMinion()) {
        addLogins();
        addResponseHeaders();
        addCustomErrors(m_tuning.master());
    }
    if (const Option host = m_tuning.annotation(u"upstream-vhost"); host.setBy)
        m_steps.append(ProxyHeaders{.set = {{u"Host"_s, host.value}}, .origin = host});
    addRateLimit();
    m_steps.squeeze();
    return m_steps;
}

void IngressSteps::addFirewalls()
{
    static const QList<AnnotationSpec> specs = [] {
        QList<AnnotationSpec> found = annotationTable();
        found.removeIf([](const AnnotationSpec &spec) {
            return !spec.name.startsWith("appprotect"_L1) && !spec.name.startsWith("nsm."_L1);
        });
        return found;
    }();
    for (const AnnotationSpec &spec : specs) {
        const Option option = m_tuning.annotation(spec.name);
        if (!option.setBy)
            continue;
        const bool isSwitch = spec.grammar == Grammar::Bool;
        const bool isOn = isSwitch ? option.isOn() : spec.name.contains("dos"_L1);
        m_steps.append(Unmodelled{.directive = spec.directive,
                                  .origin = option,
                                  .isPlusSwitch = isSwitch && spec.name.startsWith("appprotect"_L1),
                                  .mayKeepClientsOut = isOn && !spec.name.contains("-log"_L1)});
    }
}

// The default backend gives only the page. The status stays, so a trace has nothing to add.
void IngressSteps::addCustomErrors(const ObjectRef &owner)
{
    const Option codes = m_tuning.annotation(u"custom-http-errors");
    if (!codes.setBy)
        return;
    if (m_read.find<Ingress>(owner.key)->defaultBackend) {
        m_steps.append(Unmodelled{.directive = u"error_page"_s, .origin = codes});
        return;
    }
    m_remarks.drawsWarning = true;
    m_remarks.report(Code::AnnotationUnused, *codes.setBy,
                     {codes.key, Phrase::tr("%1 has no defaultBackend to show the page").arg(owner.toString())});
}

void IngressSteps::addLogins()
{
    const ObjectRef &user = m_tuning.own().source;
    const auto use = [&](const Option &name, const QString &type, const Phrase &consequence) {
        const ObjectKey key{user.key.namespaceName, name.value};
        if (!name.value.isEmpty())
            useSecret({.user = user, .type = type, .secret = key}, m_host, consequence.arg(user.key.toString()),
                      m_remarks, m_read);
        return key;
    };
    if (const Option users = m_tuning.annotation(u"basic-auth-secret"); users.setBy) {
        m_steps.append(
            Authenticate{.scheme = Authenticate::Scheme::Basic,
                         .secret = use(users, u"nginx.org/htpasswd"_s, Phrase::tr("nobody can log in to Ingress %1")),
                         .origin = users,
                         .realm = m_tuning.annotation(u"basic-auth-realm")});
    }
    if (const Option keys = m_tuning.annotation(u"nginx.com/jwt-key"); keys.setBy) {
        m_steps.append(Authenticate{
            .scheme = Authenticate::Scheme::Token,
            .secret = use(keys, u"nginx.org/jwk"_s, Phrase::tr("Ingress %1 answers 500 to every request with a token")),
            .origin = keys,
            .realm = m_tuning.annotation(u"nginx.com/jwt-realm"),
            .tokenSource = m_tuning.annotation(u"nginx.com/jwt-token").value,
            .loginUrl = m_tuning.annotation(u"nginx.com/jwt-login-url")});
    }
}

void IngressSteps::addResponseHeaders()
{
    ResponseHeaders headers{.redirectFrom = m_tuning.annotation(u"proxy-redirect-from"),
                            .redirectTo = m_tuning.annotation(u"proxy-redirect-to").value,
                            .added = m_tuning.annotation(u"add-header"),
                            .inheritance = m_tuning.annotation(u"add-header-inherit")};
    // The ConfigMap's is written for the server.
    if (m_tuning.isOfMinion() && headers.inheritance.setBy != m_tuning.own().source)
        headers.inheritance = {};
    if (headers != ResponseHeaders())
        m_steps.append(headers);
}

void IngressSteps::addStrictTransport(const ServerBlock &server)
{
    const Option hsts = m_tuning.annotation(u"hsts");
    if (!hsts.isOn())
        return;
    const bool isBehindProxy = m_tuning.annotation(u"hsts-behind-proxy").isOn();
    if (server.tlsPorts.isEmpty() && !(isBehindProxy && m_read.release.has(Behaviour::SendsHstsWithoutTls)))
        return;
    m_steps.append(StrictTransport{.maxAge = m_tuning.annotation(u"hsts-max-age").value.toLongLong(),
                                   .coversSubdomains = m_tuning.annotation(u"hsts-include-subdomains").isOn(),
                                   .isBehindProxy = isBehindProxy,
                                   .origin = hsts});
}

void IngressSteps::addPolicies(const ServerBlock *server)
{
    const AnnotationLayer &own = m_tuning.own();
    PolicyList list{.user = own.source, .server = own.source, .host = m_host, .isOfServer = server != nullptr};
    for (const QString &name : {u"nginx.com/policies"_s, u"policies"_s}) {
        if (!own.values.contains(name))
            continue;
        list.origin = m_tuning.annotation(name);
        QList<ObjectKey> keys;
        for (const QString &item : listItems(list.origin.value))
            keys.append(ObjectKey::parse(item, own.source.key.namespaceName));
        list.policies = keys + list.policies;
        if (name != "policies"_L1)
            list.mayBeFirewalls = keys;
    }
    if (list.policies.isEmpty())
        return;
    list.hasTls = server && !m_read.find<Ingress>(own.source.key)->tls.isEmpty();
    m_steps += applyPolicies(list, m_remarks, m_read);

    // The controller leaves the check out for a host that the tls section does not list.
    const auto isClientCheck = [](const Step &step) { return std::holds_alternative<ClientCertificate>(step); };
    const auto *check = firstStepOfKind<ClientCertificate>(m_steps);
    if (!check || !server)
        return;
    const bool isBypassed =
        server->tlsPorts.isEmpty() || (!server->plainPorts.isEmpty() && !m_tuning.sslRedirect().isOn());
    if (isBypassed)
        m_remarks.findings.append(bypassOf(*check, *server));
    if (server->tlsPorts.isEmpty()) {
        m_remarks.drawsWarning = true;
        m_steps.removeIf(isClientCheck);
    }
}

void IngressSteps::addRedirectsToHttps(const ServerBlock &server)
{
    const QString status = m_tuning.annotation(u"http-redirect-code").value;
    const bool speaksBoth = !server.tlsPorts.isEmpty() && !server.plainPorts.isEmpty();
    if (const Option toTls = m_tuning.sslRedirect(); speaksBoth && toTls.isOn())
        m_steps.append(RedirectIf{RedirectIf::When::PlainHttp, status,
                                  QString::number(server.get(Knob::TlsPorts).value.section(u',', 0, 0).toInt()),
                                  toTls});
    if (const Option forwarded = m_tuning.annotation(u"redirect-to-https"); forwarded.isOn())
        m_steps.append(RedirectIf{.when = RedirectIf::When::ForwardedAsHttp, .status = status, .origin = forwarded});
}

void IngressSteps::addSnippet(QStringView annotation)
{
    if (const Option text = m_tuning.annotation(annotation); !text.value.isEmpty())
        m_steps.append(Snippet{text});
}

void IngressSteps::addRateLimit()
{
    Option rate = m_tuning.annotation(u"limit-req-rate");
    if (rate.value.isEmpty())
        return;
    const auto &controller = m_read.settings.selected;
    const bool isShared = controller && m_tuning.annotation(u"limit-req-scale").isOn();
    rate.value = scaledRate(rate.value, isShared ? controller->replicas : 1);
    RateLimit limit{.zone = m_tuning.own().source.key.toString(),
                    .rate = rate,
                    .key = m_tuning.annotation(u"limit-req-key").value,
                    .zoneSize = m_tuning.annotation(u"limit-req-zone-size").value,
                    .burst = m_tuning.annotation(u"limit-req-burst").value.toLongLong(),
                    .dryRun = m_tuning.annotation(u"limit-req-dry-run"),
                    .logLevel = m_tuning.annotation(u"limit-req-log-level"),
                    .status = m_tuning.annotation(u"limit-req-reject-code")};
    if (!m_tuning.annotation(u"limit-req-no-delay").isOn())
        limit.delay = m_tuning.annotation(u"limit-req-delay").value.toLongLong();
    m_steps.append(limit);
}

} // namespace gatehouse
