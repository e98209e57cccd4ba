#include "StepFields.h"

#include "Step.h"
#include "Tr.h"

#include <QList>
#include <QString>
#include <QStringList>

namespace gatehouse {
namespace {

/// All that the Policies say is compared, and only their names are shown.
Field policyField(const QString &type, const QList<Option> &origins, const QString &content, Field::Effect effect)
{
    QStringList names;
    for (const Option &origin : origins)
        names.append(origin.setBy->key.toString());
    Option option = origins.value(0);
    option.value = content;
    return {.name = type, .option = option, .effect = effect, .shown = names.join(u", "_s)};
}

template <typename T>
void addPolicy(QList<Field> &fields, const QString &type, const T *step, Field::Effect effect = Field::Effect::Judged)
{
    if (step && step->origin.setBy && step->origin.setBy->kind == Kind::Policy)
        fields.append(policyField(type, {step->origin}, step->origin.value, effect));
}

void addRateLimits(QList<Field> &fields, const QList<const RateLimit *> &limits)
{
    QList<Option> origins;
    QStringList words;
    for (const RateLimit *limit : limits) {
        if (!limit->rate.setBy || limit->rate.setBy->kind != Kind::Policy)
            return;
        origins.append(limit->rate);
        const RateLimit::Tier tier = limit->tier ? *limit->tier : RateLimit::Tier();
        words << limit->rate.value << limit->key << QString::number(limit->burst)
              << QString::number(limit->delay.value_or(-1)) << limit->dryRun.value << limit->status.value
              << limit->logLevel.value << limit->zoneSize << QString::number(static_cast<int>(limit->isScaled))
              << tier.variable << tier.match << tier.otherTiers.value_or(QStringList{QString()});
    }
    if (!origins.isEmpty())
        fields.append(policyField(u"rateLimit"_s, origins, words.join(u' '), Field::Effect::Judged));
}

void addPolicies(QList<Field> &fields, const ServerBlock &server, const Location &location)
{
    if (const auto *failure = stepInForce<PolicyFailure>(server, &location))
        fields.append({u"policies"_s, {u"500"_s, failure->user}});
    if (const auto *list = stepInForce<AllowDeny>(server, &location)) {
        const QString rule = (list->allows ? u"allow "_s : u"deny "_s) + list->ranges.join(u", "_s);
        fields.append({u"accessControl"_s, {rule, list->origin.setBy}});
    }
    addPolicy(fields, u"basicAuth"_s, loginOf(Authenticate::Scheme::Basic, server, &location));
    addPolicy(fields, u"jwt"_s, loginOf(Authenticate::Scheme::Token, server, &location), Field::Effect::Unmodelled);
    addPolicy(fields, u"oidc"_s, loginOf(Authenticate::Scheme::Session, server, &location), Field::Effect::Unmodelled);
    const AuthRequest asked = authRequestOf(server, &location);
    addPolicy(fields, u"apiKey"_s, asked.apiKey, Field::Effect::Unmodelled);
    addPolicy(fields, u"externalAuth"_s, asked.external, Field::Effect::Unmodelled);
    addPolicy(fields, u"ingressMTLS"_s, firstStepOfKind<ClientCertificate>(server.steps), Field::Effect::Unmodelled);
    addPolicy(fields, u"egressMTLS"_s, stepInForce<UpstreamCertificate>(server, &location), Field::Effect::Unmodelled);
    addPolicy(fields, u"cors"_s, stepInForce<Preflight>(server, &location), Field::Effect::Unmodelled);
    addPolicy(fields, u"cache"_s, stepInForce<Cache>(server, &location), Field::Effect::Unmodelled);
    addPolicy(fields, u"hsts"_s, firstStepOfKind<StrictTransport>(server.steps));
    addRateLimits(fields, rateLimitsOf(server, location));
    for (const Unmodelled *firewall : stepsOfKind<Unmodelled>(location.steps) + stepsOfKind<Unmodelled>(server.steps)) {
        if (firewall->origin.setBy->kind == Kind::Policy)
            addPolicy(fields, u"waf"_s, firewall, Field::Effect::Unmodelled);
        else if (firewall->origin.setBy->kind != Kind::Ingress)
            fields.append({u"dos"_s, firewall->origin, Field::Effect::Unmodelled});
    }
}

/// A page for a status below 500 hides an answer that the application means its clients to see.
void addErrorPages(QList<Field> &fields, const Location &location)
{
    for (const ErrorPage *page : stepsOfKind<ErrorPage>(location.steps)) {
        const Answer &answer = page->answer;
        QStringList content{QString::number(answer.status), answer.text, answer.type};
        for (const HttpHeader &header : answer.headers)
            content << header.name << header.value;
        for (const int code : page->catchesUpstream ? page->codes : QList<int>()) {
            fields.append({.name = u"errorPages[%1]"_s.arg(code),
                           .option = {content.join(u' '), page->origin.setBy},
                           .effect = code < 500 && code != 404 ? Field::Effect::Unmodelled : Field::Effect::Judged,
                           .shown = answer.isRedirect ? u"redirect"_s : u"return"_s});
        }
    }
}

QString portsOf(const ServerBlock &server)
{
    QStringList ports;
    for (const bool isTls : {false, true}) {
        for (const int port : isTls ? server.tlsPorts : server.plainPorts)
            ports.append((isTls ? u"HTTPS %1"_s : u"HTTP %1"_s).arg(port));
    }
    return ports.join(u", "_s);
}

void addResourceSteps(QList<Field> &fields, const ServerBlock &server, const Location &location)
{
    fields.append({u"listener"_s, {portsOf(server)}});
    QStringList addresses;
    for (const ListenAddresses &bound : server.boundTo)
        addresses << bound.v4 << bound.v6;
    fields.append({u"ipv4, ipv6"_s, {addresses.join(u' ')}, Field::Effect::Unmodelled});
    if (const auto *redirect = firstStepOfKind<RedirectIf>(server.steps)) {
        const QString basis = redirect->when == RedirectIf::When::PlainHttp ? u" scheme"_s : u" x-forwarded-proto"_s;
        fields.append({u"tls.redirect"_s, {redirect->status + basis, server.owner}});
    }
    fields.append({u"gunzip"_s, server.get(Knob::Gunzip)});
    fields.append({u"http-snippets"_s, server.fileSnippet, Field::Effect::Snippet});
    if (const auto *snippet = firstStepOfKind<Snippet>(server.steps))
        fields.append({u"server-snippets"_s, snippet->text, Field::Effect::Snippet});
    if (const auto *snippet = firstStepOfKind<Snippet>(location.steps))
        fields.append({u"location-snippets"_s, snippet->text, Field::Effect::Snippet});
    if (const auto *headers = stepInForce<ResponseHeaders>(server, &location))
        fields.append({u"add-header-inherit"_s, headers->inheritance});
    addErrorPages(fields, location);
}

} // namespace

QList<Field> fieldsOfSteps(const ServerBlock &server, const Location &location)
{
    QList<Field> fields;
    addPolicies(fields, server, location);
    if (server.owner.kind != Kind::Ingress)
        addResourceSteps(fields, server, location);
    return fields;
}

} // namespace gatehouse
