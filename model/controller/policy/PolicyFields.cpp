#include "AddressRange.h"
#include "FieldRules.h"
#include "Grammar.h"
#include "Names.h"
#include "SpecNode.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

using Rule = FieldRule;

Rule period()
{
    return Rule::text(Grammar::Time);
}

Rule ranges()
{
    const auto isRange = [](const QString &text) { return AddressRange::parse(text).has_value(); };
    return Rule::listOf(Rule::text(isRange, Phrase::tr("an IP address or a CIDR range")).required());
}

Rule url()
{
    const auto isUrl = [](const QString &text) {
        static const WholePattern parts(uR"([A-Za-z][-+.A-Za-z0-9]*://(?:[^/@\s]*@)?([^/:\s]+)(?::(\d{1,5}))?/.*)"_s);
        const auto match = parts.match(text);
        const int port = match.hasCaptured(2) ? match.captured(2).toInt() : 1;
        return match.hasMatch() && isDnsSubdomain(match.captured(1)) && port > 0 && port <= 65535;
    };
    return Rule::text(isUrl, Phrase::tr("a URL with a scheme, a host name and a path"));
}

Rule distinct(const Rule &item)
{
    return Rule::listOf(item).checked([](const SpecNode &list, Validation &validation) {
        validation.needsDistinct(list, [](const SpecNode &each) { return each.text(); });
    });
}

Rule accessControl()
{
    return Rule::mapping({{u"allow", ranges()}, {u"deny", ranges()}})
        .checked([](const SpecNode &node, Validation &validation) {
            if (static_cast<bool>(node[u"allow"]) == static_cast<bool>(node[u"deny"]))
                validation.object(node, Phrase::tr("must have exactly one of %1").arg(u"allow, deny"_s));
        });
}

bool isZoneSize(const QString &text)
{
    static const WholePattern tooSmall(u"(?i)0*([12]?[0-9]|3[01])k?|0+m"_s);
    return accepts(Grammar::Size, text, {}) && !tooSmall.matches(text);
}

Rule rateLimit()
{
    const Rule claim = Rule::mapping({{u"claim", Rule::text().required()}, {u"match", Rule::text().required()}});
    const Rule variable = Rule::mapping(
        {{u"name", Rule::matching(uR"(\$\w+)"_s, Phrase::tr("one variable, such as $request_method")).required()},
         {u"match", Rule::text().required()}});
    const Rule condition =
        Rule::mapping(
            {{u"jwt", claim.onlyOnPlus()}, {u"variables", Rule::listOf(variable)}, {u"default", Rule::flag()}})
            .checked([](const SpecNode &node, Validation &validation) {
                validation.needsOneOf(node, {u"jwt", u"variables"});
                if (node[u"variables"].items().size() > 1)
                    validation.object(node[u"variables"], Phrase::tr("must have only one item"));
            });
    const QString oldest = u"binary_remote_addr request_uri uri args arg_ http_ cookie_"_s;
    const Rule withClaims = fields::textWithVariables(oldest + u" jwt_claim_"_s)
                                .since(Behaviour::LimitsByClaim, fields::textWithVariables(oldest));
    const Rule key = fields::textWithVariables(oldest + u" jwt_claim_ request_method apikey_"_s)
                         .since(Behaviour::LimitsByMethodAndKey, withClaims);
    return Rule::mapping({
        {u"rate", Rule::matching(uR"([1-9]\d*r/[sSmM])"_s, describe(Grammar::Rate)).required()},
        {u"key", key.required()},
        {u"zoneSize", Rule::text(isZoneSize, Phrase::tr("a size of at least 32k")).required()},
        {u"burst", Rule::atLeast(1)},
        {u"delay", Rule::atLeast(1)},
        {u"noDelay", Rule::flag()},
        {u"dryRun", Rule::flag()},
        {u"logLevel", Rule::text(Grammar::LogLevel)},
        {u"rejectCode", Rule::number(400, 599)},
        {u"scale", Rule::flag()},
        {u"condition", condition},
    });
}

Rule apiKey()
{
    const Rule places = Rule::mapping({{u"header", Rule::listOf(fields::headerName())},
                                       {u"query", Rule::listOf(fields::escapedText())}})
                            .checked([](const SpecNode &node, Validation &validation) {
                                if (!node[u"header"] && !node[u"query"])
                                    validation.object(node, Phrase::tr("must have the field header or query"));
                            });
    return Rule::mapping({{u"clientSecret", fields::name().required()}, {u"suppliedIn", places.required()}});
}

void checkJwt(const SpecNode &jwt, Validation &validation)
{
    validation.needsOneOf(jwt, {u"secret", u"jwksURI"});
    for (const QStringView key : {QStringView(u"keyCache"), QStringView(u"sniEnabled"), QStringView(u"sniName")})
        validation.excludes(jwt[key], jwt[u"secret"]);
    if (!jwt[u"jwksURI"].isSet())
        return;
    if (validation.has(Behaviour::RequiresKeyCache))
        validation.require(jwt[u"keyCache"]);
    validation.needs(jwt[u"sniName"], jwt[u"sniEnabled"]);
    validation.needs(jwt[u"trustedCertSecret"], jwt[u"sslVerify"]);
}

Rule jwt()
{
    return Rule::mapping({
                             {u"realm", Rule::text(Grammar::Text).required()},
                             {u"secret", fields::name()},
                             {u"token", Rule::matching(uR"(\$(arg|http|cookie)_\w+)"_s, describe(Grammar::JwtToken))},
                             {u"jwksURI", url()},
                             {u"keyCache", period()},
                             {u"sniEnabled", Rule::flag()},
                             {u"sniName", Rule::text()},
                             {u"sslVerify", Rule::flag()},
                             {u"sslVerifyDepth", Rule::atLeast(0)},
                             {u"trustedCertSecret", fields::name()},
                         })
        .checked(checkJwt)
        .onlyOnPlus();
}

void checkOidc(const SpecNode &oidc, Validation &validation)
{
    validation.needsOneOf(oidc, {u"clientSecret", u"pkceEnable"});
    validation.needs(oidc[u"postLogoutRedirectURI"], oidc[u"endSessionEndpoint"]);
    validation.needs(oidc[u"trustedCertSecret"], oidc[u"sslVerify"]);
}

Rule oidc()
{
    const Rule scope =
        Rule::matching(uR"((?=.*openid)[!#-\[\]-~]*)"_s, Phrase::tr("scopes joined by +, openid among them"));
    const Rule standardScope =
        Rule::matching(uR"((?=.*openid)((openid|profile|email|address|phone)(\+|$))+)"_s,
                       Phrase::tr("openid, perhaps with %1, joined by +").arg(u"profile, email, address, phone"_s));
    const Rule argument = Rule::matching(uR"(([^%;]|%[0-9a-fA-F]{2})*+)"_s, Phrase::tr("a part of a query"));
    return Rule::mapping({
                             {u"authEndpoint", url().required()},
                             {u"tokenEndpoint", url().required()},
                             {u"jwksURI", url().required()},
                             {u"endSessionEndpoint", url()},
                             {u"clientID", Rule::text(Grammar::Text).required()},
                             {u"clientSecret", fields::name()},
                             {u"pkceEnable", Rule::flag()},
                             {u"scope", scope.since(Behaviour::TakesAnyScope, standardScope)},
                             {u"redirectURI", fields::urlPath()},
                             {u"postLogoutRedirectURI", fields::urlPath()},
                             {u"authExtraArgs", Rule::listOf(argument)},
                             {u"accessTokenEnable", Rule::flag()},
                             {u"zoneSyncLeeway", Rule::atLeast(0)},
                             {u"sslVerify", Rule::flag()},
                             {u"sslVerifyDepth", Rule::atLeast(0)},
                             {u"trustedCertSecret", fields::name()},
                         })
        .checked(checkOidc)
        .onlyOnPlus()
        .onlyWith(u"enable-oidc"_s);
}

Rule externalAuth()
{
    return Rule::mapping({
                             {u"authURI", fields::urlPath()},
                             {u"authServiceName", fields::serviceName().required()},
                             {u"authServicePorts", Rule::listOf(fields::port())},
                             {u"authSigninURI", fields::urlPath()},
                             {u"authSigninRedirectBasePath", fields::urlPath()},
                             {u"authSnippets", Rule::text().onlyWith(u"enable-snippets"_s)},
                             {u"sslEnabled", Rule::flag()},
                             {u"sslVerify", Rule::flag()},
                             {u"sslVerifyDepth", Rule::atLeast(0)},
                             {u"sniName", Rule::matching(uR"([^;{}\r\n$`]*)"_s, Phrase::tr("a domain name"))},
                             {u"trustedCertSecret", Rule::text(Grammar::QualifiedName)},
                         })
        .checked([](const SpecNode &node, Validation &validation) {
            validation.needs(node[u"sslVerify"], node[u"sslEnabled"]);
            validation.needs(node[u"trustedCertSecret"], node[u"sslVerify"]);
        });
}

Rule ingressMtls()
{
    return Rule::mapping({{u"clientCertSecret", fields::name().required()},
                          {u"crlFileName", Rule::text()},
                          {u"verifyClient", Rule::oneOf(u"on off optional optional_no_ca"_s)},
                          {u"verifyDepth", Rule::atLeast(0)}});
}

Rule egressMtls()
{
    return Rule::mapping({
                             {u"tlsSecret", fields::name()},
                             {u"trustedCertSecret", fields::name()},
                             {u"verifyServer", Rule::flag()},
                             {u"verifyDepth", Rule::atLeast(0)},
                             {u"protocols", Rule::text()},
                             {u"ciphers", Rule::text()},
                             {u"sessionReuse", Rule::flag()},
                             {u"serverName", Rule::flag()},
                             {u"sslName", fields::name()},
                         })
        .checked([](const SpecNode &node, Validation &validation) {
            validation.needs(node[u"verifyServer"], node[u"trustedCertSecret"]);
        });
}

bool isOrigin(const QString &text)
{
    static const WholePattern origin(uR"(https?://(?:\*\.([^:/]+)|[^\s*/?#@:;{}$`]+|\[[0-9a-fA-F:.]+\])(?::\d+)?/?)"_s);
    const auto match = origin.match(text);
    return text == u'*' || (match.hasMatch() && (!match.hasCaptured(1) || isDnsSubdomain(match.captured(1))));
}

/// `forbidden` is a pattern for those that browsers do not allow there.
Rule corsHeaders(const QString &forbidden)
{
    const QString pattern = uR"(\*|(?!(?i:%1)$)[-\w]+)"_s.arg(forbidden);
    return Rule::listOf(
        Rule::matching(pattern, Phrase::tr("* or the name of a header that browsers allow there")).required());
}

void checkCors(const SpecNode &cors, Validation &validation)
{
    for (const SpecNode &list : {cors[u"allowHeaders"], cors[u"exposeHeaders"]}) {
        if (list.texts().contains("*"_L1))
            validation.needsRelease(list, Behaviour::TakesCorsWildcards);
    }
    const QStringList methods = cors[u"allowMethods"].texts();
    if (methods.contains("GET"_L1) && methods.contains("HEAD"_L1))
        validation.object(cors[u"allowMethods"], Phrase::tr("must not have HEAD beside GET"));
    if (cors[u"allowCredentials"].isOn() && cors[u"allowOrigin"].texts().contains("*"_L1))
        validation.object(cors[u"allowCredentials"], Phrase::tr("cannot be used with the origin *"));
}

Rule cors()
{
    const QString ofBrowser = u"accept-charset|accept-encoding|access-control-request-(headers|method)|connection|"
                              "content-length|cookie|date|dnt|expect|host|keep-alive|origin|referer|set-cookie|te|"
                              "trailer|transfer-encoding|upgrade|via|proxy-.*|sec-.*"_s;
    const Rule origin = Rule::text(isOrigin, Phrase::tr("* or an origin such as https://app.example.com")).required();
    return Rule::mapping(
               {
                   {u"allowOrigin", distinct(origin).required()},
                   {u"allowMethods", Rule::listOf(Rule::oneOf(u"GET HEAD POST PUT DELETE OPTIONS PATCH"_s).required())},
                   {u"allowHeaders", corsHeaders(ofBrowser)},
                   {u"exposeHeaders", corsHeaders(u"set-cookie2?"_s)},
                   {u"allowCredentials", Rule::flag()},
                   {u"maxAge", Rule::atLeast(0)},
               })
        .checked(checkCors);
}

void checkCache(const SpecNode &cache, Validation &validation)
{
    const QList<SpecNode> codes = cache[u"allowedCodes"].items();
    for (const SpecNode &code : codes) {
        const bool isAny = code.value() == "any"_L1 && codes.size() == 1;
        if (!isAny && (code.number() < 100 || code.number() > 599))
            validation.object(code, Phrase::tr("must be a status code, or the word \"any\" on its own"));
    }
    validation.needs(cache[u"allowedCodes"], cache[u"time"]);
    if (cache[u"cacheKey"].text().endsWith(u'$'))
        validation.object(cache[u"cacheKey"], Phrase::tr("must not end with $"));
}

Rule cache()
{
    const Rule stale = Rule::oneOf(u"error timeout invalid_header updating http_500 http_502 http_503 http_504 "
                                   "http_403 http_404 http_429 non_idempotent off"_s);
    const Rule conditions = Rule::listOf(fields::escapedText());
    return Rule::mapping(
               {
                   {u"cacheZoneName",
                    Rule::matching(uR"([a-z](\w*[A-Za-z0-9])?)"_s, Phrase::tr("letters, digits and underscores"))
                        .required()},
                   {u"cacheZoneSize", Rule::matching(uR"(\d+[kmg])"_s, describe(Grammar::Offset)).required()},
                   {u"allowedCodes", Rule::listOf(Rule::anything())},
                   {u"allowedMethods", Rule::listOf(Rule::oneOf(u"GET HEAD POST"_s))},
                   {u"time", period()},
                   {u"inactive", period()},
                   {u"levels", Rule::matching(u"[12](:[12]){0,2}"_s, Phrase::tr("levels such as 1:2"))},
                   {u"maxSize", Rule::text(Grammar::Offset)},
                   {u"minFree", Rule::text(Grammar::Offset)},
                   {u"useTempPath", Rule::flag()},
                   {u"overrideUpstreamCache", Rule::flag()},
                   {u"cacheKey", fields::escapedText()},
                   {u"cacheMinUses", Rule::atLeast(1)},
                   {u"cacheRevalidate", Rule::flag()},
                   {u"cacheBackgroundUpdate", Rule::flag()},
                   {u"cacheUseStale", distinct(stale)},
                   {u"cachePurgeAllow", ranges().onlyOnPlus()},
                   {u"manager",
                    Rule::mapping({{u"files", Rule::atLeast(1)}, {u"sleep", period()}, {u"threshold", period()}})},
                   {u"lock", Rule::mapping({{u"enable", Rule::flag()}, {u"timeout", period()}, {u"age", period()}})},
                   {u"conditions", Rule::mapping({{u"noCache", conditions}, {u"bypass", conditions}})},
               })
        .checked(checkCache);
}

void checkWaf(const SpecNode &waf, Validation &validation)
{
    validation.excludes(waf[u"apPolicy"], waf[u"apBundle"]);
    for (const SpecNode &log : waf[u"securityLogs"].items() + QList{waf[u"securityLog"]}) {
        validation.excludes(log[u"apLogConf"], waf[u"apBundle"]);
        validation.needs(log[u"apLogBundle"], waf[u"apBundle"]);
    }
}

Rule waf()
{
    const Rule name = Rule::text(Grammar::QualifiedName);
    const Rule log = Rule::mapping(
        {{u"enable", Rule::flag()},
         {u"apLogConf", name},
         {u"apLogBundle", name},
         {u"apLogBundleSource", Rule::anything()},
         {u"logDest", Rule::text(Grammar::LogDestinations)
                          .since(Behaviour::ChecksWholeLogDestination, Rule::text(Grammar::PartialLogDestinations))
                          .required()}});
    return Rule::mapping({{u"enable", Rule::flag()},
                          {u"apPolicy", name},
                          {u"apBundle", name},
                          {u"apBundleSource", Rule::anything()},
                          {u"securityLog", log},
                          {u"securityLogs", Rule::listOf(log)}})
        .checked(checkWaf)
        .onlyOnPlus()
        .onlyWith(u"enable-app-protect"_s);
}

Rule strictTransport()
{
    const auto checkAge = [](const SpecNode &hsts, Validation &validation) {
        constexpr qint64 year = 31'536'000;
        if (!hsts[u"maxAge"])
            validation.require(hsts[u"maxAge"]);
        validation.needs(hsts[u"preload"], hsts[u"includeSubDomains"]);
        if (hsts[u"preload"].isOn() && hsts[u"maxAge"].number() < year)
            validation.object(hsts[u"maxAge"], Phrase::tr("must be at least %1").arg(Phrase::number(year)));
    };
    return Rule::mapping({{u"maxAge", Rule::atLeast(0)},
                          {u"includeSubDomains", Rule::flag()},
                          {u"behindProxy", Rule::flag()},
                          {u"preload", Rule::flag()}})
        .checked(checkAge);
}

void checkType(const SpecNode &spec, Validation &validation)
{
    // Its one type may be of a later release.
    const auto isType = [](const Validation::UnknownField &field) { return field.path.count(u'.') == 1; };
    if (std::ranges::none_of(validation.unknownFields, isType))
        validation.needsOneOf(spec,
                              {u"accessControl", u"rateLimit", u"basicAuth", u"apiKey", u"jwt", u"oidc",
                               u"externalAuth", u"ingressMTLS", u"egressMTLS", u"cors", u"cache", u"waf", u"hsts"});
}

} // namespace

const FieldRule &policyRule()
{
    static const Rule basicAuth =
        Rule::mapping({{u"secret", fields::name().required()}, {u"realm", Rule::text(Grammar::Text)}});
    static const Rule rule = Rule::mapping({
                                               {u"ingressClassName", Rule::text()},
                                               {u"accessControl", accessControl()},
                                               {u"rateLimit", rateLimit()},
                                               {u"basicAuth", basicAuth},
                                               {u"apiKey", apiKey()},
                                               {u"jwt", jwt()},
                                               {u"oidc", oidc()},
                                               {u"externalAuth", externalAuth()},
                                               {u"ingressMTLS", ingressMtls()},
                                               {u"egressMTLS", egressMtls()},
                                               {u"cors", cors()},
                                               {u"cache", cache()},
                                               {u"waf", waf()},
                                               {u"hsts", strictTransport()},
                                           })
                                 .checked(checkType);
    return rule;
}

} // namespace gatehouse
