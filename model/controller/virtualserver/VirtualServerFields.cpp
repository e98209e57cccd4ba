#include "FieldRules.h"
#include "Grammar.h"
#include "Names.h"
#include "PathSyntax.h"
#include "RoutePath.h"
#include "SpecNode.h"

#include <QHash>
#include <QList>
#include <QRegularExpression>
#include <QSet>
#include <QString>

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

using Rule = FieldRule;

constexpr QStringView bodyVariables =
    u"request_uri request_method request_body scheme args host request_time request_length nginx_version pid "
    "connection remote_addr remote_port time_iso8601 time_local server_addr server_port server_name server_protocol "
    "connections_active connections_reading connections_writing connections_waiting arg_ http_ cookie_";
constexpr QStringView furtherHeaderVariables =
    u" ssl_cipher ssl_ciphers ssl_curves ssl_early_data ssl_protocol ssl_server_name ssl_session_id "
    "ssl_session_reused ssl_client_cert ssl_client_escaped_cert ssl_client_fingerprint ssl_client_i_dn "
    "ssl_client_i_dn_legacy ssl_client_raw_cert ssl_client_s_dn ssl_client_s_dn_legacy ssl_client_serial "
    "ssl_client_v_end ssl_client_v_remain ssl_client_v_start ssl_client_verify jwt_claim_ jwt_header_";

Rule duration()
{
    return Rule::text(Grammar::Time);
}

Rule word()
{
    return Rule::matching(uR"(\w+)"_s, Phrase::tr("letters, digits and underscores"));
}

Rule headers(const Rule &value)
{
    return Rule::listOf(Rule::mapping({{u"name", fields::headerName()}, {u"value", value}}));
}

Rule redirectCode()
{
    return Rule::number().checked([](const SpecNode &code, Validation &validation) {
        if (!accepts(Grammar::RedirectCode, code.text(), {}))
            validation.object(code, Phrase::tr("must be %1").arg(describe(Grammar::RedirectCode)));
    });
}

Rule dosProtection()
{
    return Rule::text(Grammar::QualifiedName).onlyWith(u"enable-app-protect-dos"_s);
}

Rule policyList()
{
    const Rule namespaceName = Rule::text(isDnsLabel, Phrase::tr("the name of a namespace"));
    const auto checkRepeats = [](const SpecNode &list, Validation &validation) {
        validation.needsDistinct(list, [](const SpecNode &policy) -> QString {
            return policy[u"namespace"].text(policy.owner().key.namespaceName) + u'/' + policy[u"name"].text();
        });
    };
    return Rule::listOf(Rule::mapping({{u"name", fields::name().required()}, {u"namespace", namespaceName}}))
        .checked(checkRepeats);
}

bool isStatusMatch(const QString &text)
{
    static const WholePattern codes(uR"(([1-9]\d\d)(?:-([1-9]\d\d))?)"_s);
    return std::ranges::all_of(text.mid(text.startsWith("! "_L1) ? 2 : 0).split(u' '), [](const QString &item) {
        const auto match = codes.match(item);
        return match.hasMatch() && (match.captured(2).isEmpty() || match.captured(1) < match.captured(2));
    });
}

Rule healthCheck()
{
    const auto checkPersistence = [](const SpecNode &check, Validation &validation) {
        validation.needs(check[u"persistent"], check[u"mandatory"]);
    };
    return Rule::mapping({
                             {u"enable", Rule::flag()},
                             {u"path", fields::urlPath()},
                             {u"interval", duration()},
                             {u"jitter", duration()},
                             {u"keepalive-time", duration()},
                             {u"connect-timeout", duration()},
                             {u"read-timeout", duration()},
                             {u"send-timeout", duration()},
                             {u"fails", Rule::atLeast(0)},
                             {u"passes", Rule::atLeast(0)},
                             {u"port", fields::port().orZero()},
                             {u"tls", Rule::mapping({{u"enable", Rule::flag()}})},
                             {u"headers", headers(Rule::text(Grammar::Text))},
                             {u"statusMatch",
                              Rule::text(isStatusMatch, Phrase::tr("status codes or ranges, such as ! 500 502-504"))},
                             {u"grpcStatus", Rule::number(0, 16)},
                             {u"grpcService", Rule::matching(uR"([^\s{};]*)"_s,
                                                             Phrase::tr("text without spaces, braces or semicolons"))},
                             {u"mandatory", Rule::flag()},
                             {u"persistent", Rule::flag()},
                         })
        .checked(checkPersistence)
        .onlyOnPlus();
}

Rule sessionCookie()
{
    const auto isExpiry = [](const QString &text) { return text == "max"_L1 || accepts(Grammar::Time, text, {}); };
    const auto isDomain = [](const QString &text) { return isDnsSubdomain(text.mid(text.startsWith(u'.') ? 1 : 0)); };
    return Rule::mapping({
        {u"enable", Rule::flag()},
        {u"name", word().required()},
        {u"path", fields::urlPath()},
        {u"expires", Rule::text(isExpiry, Phrase::tr("max, or %1").arg(describe(Grammar::Time)))},
        {u"domain", Rule::text(isDomain, Phrase::tr("a domain name"))},
        {u"samesite", Rule::matching(u"(?i)strict|lax|none"_s, Phrase::tr("one of %1").arg(u"strict, lax, none"_s))},
        {u"httpOnly", Rule::flag()},
        {u"secure", Rule::flag()},
    });
}

void checkUpstream(const SpecNode &upstream, Validation &validation)
{
    if (upstream[u"service"].text().contains(u'/'))
        validation.needsRelease(upstream[u"service"], Behaviour::TakesServicesOfOtherNamespaces);
    if (upstream[u"sessionCookie"] && !validation.settings.plus)
        validation.needsRelease(upstream[u"sessionCookie"], Behaviour::TakesSessionCookieWithoutPlus);

    validation.excludes(upstream[u"subselector"], upstream[u"use-cluster-ip"]);
    fields::checkBackup(upstream, upstream[u"lb-method"], validation);
    const SpecNode check = upstream[u"healthCheck"];
    if (!check)
        return;
    const bool isGrpc = upstream[u"type"].text() == "grpc"_L1;
    for (const QStringView key :
         isGrpc ? QList<QStringView>{u"path", u"statusMatch"} : QList<QStringView>{u"grpcStatus", u"grpcService"}) {
        if (!check[key].text().isEmpty())
            validation.object(check[key], Phrase::tr("does not fit the upstream's type"));
    }
}

Rule upstreams()
{
    const auto isRetryList = [](const QString &text) {
        return text.trimmed().isEmpty() || accepts(Grammar::NextUpstream, text, {});
    };
    const Rule upstream = Rule::mapping({
        {u"name", fields::label().required()},
        {u"service", fields::serviceName().required()},
        {u"port", fields::port().orZero().required()},
        {u"subselector", Rule::labels()},
        {u"use-cluster-ip", Rule::flag()},
        {u"lb-method", Rule::text(Grammar::LbMethod)},
        {u"connect-timeout", duration()},
        {u"read-timeout", duration()},
        {u"send-timeout", duration()},
        {u"fail-timeout", duration()},
        {u"max-fails", Rule::atLeast(0)},
        {u"max-conns", Rule::atLeast(0)},
        {u"keepalive", Rule::atLeast(0)},
        {u"next-upstream", Rule::text(isRetryList, describe(Grammar::NextUpstream))},
        {u"next-upstream-timeout", duration()},
        {u"next-upstream-tries", Rule::atLeast(0)},
        {u"client-max-body-size", Rule::text(Grammar::Offset)},
        {u"client-body-buffer-size", Rule::text(Grammar::Size)},
        {u"buffering", Rule::flag()},
        {u"buffers", Rule::mapping({{u"number", Rule::atLeast(1).orZero().required()},
                                    {u"size", Rule::text(Grammar::Size).required()}})},
        {u"buffer-size", Rule::text(Grammar::Size)},
        {u"busy-buffers-size", Rule::text(Grammar::Size)},
        {u"type", Rule::oneOf(u"http grpc"_s)},
        {u"tls", Rule::mapping({{u"enable", Rule::flag()}})},
        {u"sessionCookie", sessionCookie()},
        {u"backup", fields::label()},
        {u"backupPort", fields::port()},
        {u"slow-start", duration().onlyOnPlus()},
        {u"queue",
         Rule::mapping({{u"size", Rule::atLeast(1).orZero().required()}, {u"timeout", duration()}}).onlyOnPlus()},
        {u"ntlm", Rule::flag().onlyOnPlus()},
        {u"healthCheck", healthCheck()},
    });
    return Rule::listOf(upstream.checked(checkUpstream));
}

Rule redirect(const QString &variables)
{
    const auto checkScheme = [](const SpecNode &url, Validation &validation) {
        if (!url.text().contains("://"_L1))
            validation.object(url, Phrase::tr("must contain ://"));
    };
    return Rule::mapping({{u"url", fields::textWithVariables(variables).checked(checkScheme).required()},
                          {u"code", redirectCode().orZero()}});
}

Rule response(const QString &variables, const Rule &headerList)
{
    const auto checkCode = [](const SpecNode &code, Validation &validation) {
        if (code.number() / 100 == 3)
            validation.object(code, Phrase::tr("must not be a redirect"));
    };
    return Rule::mapping({
        {u"body", fields::textWithVariables(variables).required()},
        {u"code", Rule::number(200, 599).checked(checkCode).orZero()},
        {u"type",
         Rule::matching(uR"(([^;{}"\\]|\\.)*+)"_s, Phrase::tr("text with every quote, brace and semicolon escaped"))},
        {u"headers", headerList},
    });
}

Rule proxy()
{
    const Rule value = fields::textWithVariables(bodyVariables.toString() + furtherHeaderVariables.toString());
    const Rule added = Rule::mapping({{u"name", fields::headerName()}, {u"value", value}, {u"always", Rule::flag()}});
    const Rule ignorable = Rule::oneOf(u"Expires Cache-Control Set-Cookie Vary X-Accel-Redirect X-Accel-Expires "
                                       "X-Accel-Limit-Rate X-Accel-Buffering X-Accel-Charset"_s);
    const auto checkCaptures = [](const SpecNode &path, Validation &validation) {
        static const QRegularExpression variable(uR"(\$\D)"_s);
        if (path.text().contains(variable))
            validation.object(path, Phrase::tr("may use no variables but captures such as $1"));
    };
    return Rule::mapping({
        {u"upstream", Rule::text().required()},
        {u"rewritePath", Rule::text().checked(checkCaptures)},
        {u"requestHeaders", Rule::mapping({{u"pass", Rule::flag()}, {u"set", headers(value)}})},
        {u"responseHeaders", Rule::mapping({{u"hide", Rule::listOf(fields::headerName())},
                                            {u"pass", Rule::listOf(fields::headerName())},
                                            {u"ignore", Rule::listOf(ignorable.required())},
                                            {u"add", Rule::listOf(added)}})},
    });
}

Rule action()
{
    const Rule uncheckedHeaders = Rule::listOf(Rule::mapping({{u"name", Rule::text()}, {u"value", Rule::text()}}));
    return Rule::mapping(
               {{u"pass", Rule::text()},
                {u"proxy", proxy()},
                {u"redirect", redirect(u"scheme http_x_forwarded_proto request_uri host"_s)},
                {u"return",
                 response(bodyVariables.toString(),
                          headers(Rule::text(Grammar::Text)).since(Behaviour::ChecksReturnHeaders, uncheckedHeaders))}})
        .checked([](const SpecNode &node, Validation &validation) {
            validation.needsOneOf(node, {u"pass", u"proxy", u"redirect", u"return"});
        });
}

Rule splits()
{
    const auto checkSum = [](const SpecNode &list, Validation &validation) {
        const QList<SpecNode> items = list.items();
        qint64 sum = 0;
        for (const SpecNode &split : items) {
            const qint64 weight = split[u"weight"].number();
            sum += std::clamp<qint64>(weight, 0, 100);
            if (weight == 0 || weight == 100)
                validation.needsRelease(split[u"weight"], Behaviour::TakesWholeWeights);
        }
        if (items.size() == 1)
            validation.object(list, Phrase::tr("must have at least two splits"));
        else if (!items.isEmpty() && sum != 100)
            validation.object(list,
                              Phrase::tr("must have weights that add up to 100, not %1").arg(Phrase::number(sum)));
    };
    return Rule::listOf(Rule::mapping({{u"weight", Rule::number(0, 100)}, {u"action", action().required()}}))
        .checked(checkSum);
}

Rule matches()
{
    const Rule variable = Rule::oneOf(u"$args $http2 $https $remote_addr $remote_port $query_string $request "
                                      "$request_body $request_uri $request_method $scheme"_s);
    const Rule header = Rule::matching(u"[-A-Za-z0-9]+"_s, Phrase::tr("the name of a header"));
    const Rule condition = Rule::mapping({{u"header", header},
                                          {u"cookie", word()},
                                          {u"argument", word()},
                                          {u"variable", variable},
                                          {u"value", fields::escapedText()}})
                               .checked([](const SpecNode &node, Validation &validation) {
                                   validation.needsOneOf(node, {u"header", u"cookie", u"argument", u"variable"});
                               });
    const Rule match = Rule::mapping(
        {{u"conditions", Rule::listOf(condition).required()}, {u"action", action()}, {u"splits", splits()}});
    return Rule::listOf(match.checked([](const SpecNode &node, Validation &validation) {
        validation.needsOneOf(node, {u"action", u"splits"});
    }));
}

Rule errorPages()
{
    const QString status = u"upstream_status"_s;
    const Rule page = Rule::mapping({{u"codes", Rule::listOf(Rule::number(300, 599)).required()},
                                     {u"redirect", redirect(u"scheme http_x_forwarded_proto"_s)},
                                     {u"return", response(status, headers(fields::textWithVariables(status)))}});
    return Rule::listOf(page.checked([](const SpecNode &node, Validation &validation) {
        validation.needsOneOf(node, {u"redirect", u"return"});
    }));
}

Rule routeSelector()
{
    const auto checkValues = [](const SpecNode &labels, Validation &validation) {
        const StringMap all = labels.labels();
        if (all.isEmpty() || std::ranges::any_of(all, &QString::isEmpty))
            validation.object(labels, Phrase::tr("must have a label, and no empty value"));
    };
    return Rule::mapping({{u"matchLabels", Rule::labels().checked(checkValues).required()},
                          {u"matchExpressions", Rule::listOf(Rule::anything())}});
}

void checkPath(const SpecNode &node, Validation &validation)
{
    const RoutePath path(node.text());
    if (path.match == Match::LongestPrefix || (path.match == Match::Exact && path.normalised() != node.text()))
        validation.needsRelease(node, Behaviour::NormalisesModifiers);
    const bool isPath =
        validation.has(Behaviour::RejectsDotDotInPaths) ? isUrlPath(path.text) : isLooseUrlPath(path.text);
    if (!path.isRegex() && !isPath)
        validation.object(
            node, Phrase::tr("must be %1")
                      .arg(Phrase::tr("a path with one leading slash and no spaces, .. or special characters")));
    else if (path.isRegex()
             && (!isValidPatternToController(path.text, validation.settings.release) || !isEscapedText(path.text)))
        validation.object(node, Phrase::tr("must be a valid regular expression with every quote escaped"));
}

Rule routes()
{
    const Rule route = Rule::mapping({
        {u"path", Rule::text().checked(checkPath).required()},
        {u"action", action()},
        {u"splits", splits()},
        {u"matches", matches()},
        {u"route", Rule::text(Grammar::QualifiedName)},
        {u"routeSelector", routeSelector()},
        {u"policies", policyList()},
        {u"errorPages", errorPages()},
        {u"location-snippets", Rule::text()},
        {u"add-header-inherit", Rule::oneOf(u"on off merge"_s)},
        {u"dos", dosProtection()},
    });
    const auto checkTarget = [](const SpecNode &node, Validation &validation) {
        validation.needsOneOf(node, {u"action", u"splits", u"route", u"routeSelector"});
    };
    return Rule::listOf(route.checked(checkTarget)).checked([](const SpecNode &list, Validation &validation) {
        validation.needsDistinct(
            list, [&](const SpecNode &each) { return comparedPathOf(each, validation.settings.release); });
    });
}

/// The actions of its own splits and of its matches.
QList<SpecNode> innerActionsOf(const SpecNode &route)
{
    QList<SpecNode> actions;
    for (const SpecNode &branch : route[u"matches"].items() + QList{route}) {
        if (branch != route)
            actions.append(branch[u"action"]);
        for (const SpecNode &split : branch[u"splits"].items())
            actions.append(split[u"action"]);
    }
    return actions;
}

void checkActions(const SpecNode &spec, const SpecNode &list, Validation &validation)
{
    static const Rule path = fields::urlPath();
    static const Rule anyText = fields::escapedText();
    const QSet<QString> names = fields::checkUpstreams(spec, validation);
    const auto check = [&](const SpecNode &node, const Rule &rewritePath) {
        fields::checkUpstreamName(node[u"pass"], names, validation);
        if (const SpecNode through = node[u"proxy"]) {
            fields::checkUpstreamName(through[u"upstream"], names, validation);
            rewritePath.apply(through[u"rewritePath"], validation);
        }
    };
    for (const SpecNode &route : list.items()) {
        check(route[u"action"], RoutePath(route[u"path"].text()).isRegex() ? anyText : path);
        for (const SpecNode &inner : innerActionsOf(route))
            check(inner, anyText);
    }
}

/// The paths that one VirtualServerRoute gets or has are all of one category.
void checkCategories(const SpecNode &list, const std::function<QString(const SpecNode &)> &groupOf,
                     Validation &validation)
{
    if (!validation.has(Behaviour::RejectsMixedCategories))
        return;
    QHash<QString, SpecNode> firstPaths;
    for (const SpecNode &route : list.items()) {
        const QString group = groupOf(route);
        if (group.isEmpty())
            continue;
        const SpecNode path = route[u"path"];
        const SpecNode first = firstPaths.value(group, path);
        firstPaths.insert(group, first);
        if (RoutePath(first.text()).category() != RoutePath(path.text()).category())
            validation.object(path, Phrase::tr("must have the same kind of modifier as %1").arg(first.path()));
    }
}

Rule tls()
{
    const Rule certManager = Rule::mapping({{u"issuer", Rule::text()},
                                            {u"cluster-issuer", Rule::text()},
                                            {u"issuer-kind", Rule::text()},
                                            {u"issuer-group", Rule::text()},
                                            {u"common-name", Rule::text()},
                                            {u"duration", Rule::text()},
                                            {u"renew-before", Rule::text()},
                                            {u"usages", Rule::text()},
                                            {u"issue-temp-cert", Rule::flag()}});
    const Rule toHttps = Rule::mapping({{u"enable", Rule::flag()},
                                        {u"code", redirectCode()},
                                        {u"basedOn", Rule::oneOf(u"scheme x-forwarded-proto"_s)}});
    return Rule::mapping({{u"secret", fields::name()},
                          {u"redirect", toHttps},
                          {u"cert-manager", certManager.onlyWith(u"enable-cert-manager"_s)}})
        .checked([](const SpecNode &node, Validation &validation) {
            validation.needs(node[u"cert-manager"], node[u"secret"]);
        });
}

Rule externalDns()
{
    return Rule::mapping({{u"enable", Rule::flag().onlyWith(u"enable-external-dns"_s)},
                          {u"recordType", Rule::text()},
                          {u"recordTTL", Rule::number()},
                          {u"labels", Rule::anything()},
                          {u"providerSpecific", Rule::listOf(Rule::anything())}});
}

void checkServer(const SpecNode &spec, Validation &validation)
{
    const auto delegateOf = [](const SpecNode &route) {
        const QString name = route[u"route"].text();
        return name.isEmpty() ? name : ObjectKey::parse(name, route.owner().key.namespaceName).toString();
    };
    checkActions(spec, spec[u"routes"], validation);
    checkCategories(spec[u"routes"], delegateOf, validation);
}

void checkSubroutes(const SpecNode &spec, Validation &validation)
{
    const SpecNode subroutes = spec[u"subroutes"];
    checkActions(spec, subroutes, validation);
    checkCategories(
        subroutes, [](const SpecNode &route) { return route.owner().key.name; }, validation);
    for (const SpecNode &route : subroutes.items()) {
        if (route[u"route"].isSet())
            validation.object(route[u"route"], Phrase::tr("is not allowed in a VirtualServerRoute"));
    }
}

} // namespace

const FieldRule &virtualServerRule()
{
    static const Rule rule =
        Rule::mapping({
                          {u"ingressClassName", Rule::text()},
                          {u"host", fields::host().required()},
                          {u"listener", Rule::mapping({{u"http", Rule::text()}, {u"https", Rule::text()}})},
                          {u"tls", tls()},
                          {u"policies", policyList()},
                          {u"upstreams", upstreams()},
                          {u"routes", routes()},
                          {u"gunzip", Rule::flag()},
                          {u"internalRoute", Rule::flag()},
                          {u"http-snippets", Rule::text()},
                          {u"server-snippets", Rule::text()},
                          {u"add-header-inherit", Rule::oneOf(u"on off merge"_s)},
                          {u"dos", dosProtection()},
                          {u"externalDNS", externalDns()},
                      })
            .checked(checkServer);
    return rule;
}

const FieldRule &virtualServerRouteRule()
{
    static const Rule rule = Rule::mapping({{u"ingressClassName", Rule::text()},
                                            {u"host", fields::host().required()},
                                            {u"upstreams", upstreams()},
                                            {u"subroutes", routes()}})
                                 .checked(checkSubroutes);
    return rule;
}

} // namespace gatehouse
