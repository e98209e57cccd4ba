#include "AddressRange.h"
#include "FieldRules.h"
#include "Grammar.h"
#include "Names.h"
#include "SpecNode.h"

#include <QRegularExpression>
#include <QString>
#include <QStringList>

namespace gatehouse {
namespace {

using Rule = FieldRule;

void checkMethod(const SpecNode &node, Validation &validation)
{
    static const WholePattern free(
        uR"(round_robin|least_conn|random( two( least_conn)?)?|hash ([^\s$]|\$\{remote_addr\})+( consistent)?)"_s);
    static const WholePattern paid(u"random least_conn|least_time (connect|first_byte|last_byte( inflight)?)"_s);
    const QString method = node.text().trimmed();
    if (!isEscapedText(method) || !(free.matches(method) || (validation.settings.plus && paid.matches(method))))
        validation.object(
            node, Phrase::tr("must be a method such as round_robin, least_conn, random two or hash ${remote_addr}"));
}

bool hasWholeHexEscapes(const QString &text)
{
    static const QRegularExpression broken(uR"(\\x(?![0-9a-fA-F]{2}))"_s);
    return isEscapedText(text) && !text.contains(broken);
}

bool isExpectation(const QString &text)
{
    if (!text.startsWith(u'~'))
        return hasWholeHexEscapes(text);
    return isEscapedText(text) && isValidRe2(text.mid(text.startsWith("~*"_L1) ? 2 : 1));
}

Rule streamCheck()
{
    const Phrase bytes = Phrase::tr("text with every quote escaped, and two hex digits after each \\x");
    return Rule::mapping({
        {u"enable", Rule::flag()},
        {u"timeout", Rule::text(Grammar::Time)},
        {u"interval", Rule::text(Grammar::Time)},
        {u"jitter", Rule::text(Grammar::Time)},
        {u"fails", Rule::atLeast(0)},
        {u"passes", Rule::atLeast(0)},
        {u"port", fields::port().orZero()},
        {u"match",
         Rule::mapping(
             {{u"send", Rule::text(hasWholeHexEscapes, bytes).since(Behaviour::ChecksTransportLimits, Rule::text())},
              {u"expect", Rule::text(isExpectation, Phrase::tr("~ and a regular expression, or %1").arg(bytes))}})},
    });
}

Rule upstream()
{
    return Rule::mapping({
                             {u"name", fields::label().required()},
                             {u"service", fields::label().required()},
                             {u"port", fields::port().orZero().required()},
                             {u"maxFails", Rule::atLeast(0)},
                             {u"maxConns", Rule::atLeast(0).since(Behaviour::ChecksTransportLimits, Rule::number())},
                             {u"failTimeout", Rule::text(Grammar::Time)},
                             {u"loadBalancingMethod", Rule::text().checked(checkMethod)},
                             {u"backup", fields::label()},
                             {u"backupPort", fields::port()},
                             {u"healthCheck", streamCheck()},
                         })
        .checked([](const SpecNode &node, Validation &validation) {
            fields::checkBackup(node, node[u"loadBalancingMethod"], validation);
        });
}

void checkPassthrough(const SpecNode &spec, Validation &validation)
{
    const SpecNode listener = spec[u"listener"];
    if (!validation.settings.isOn(u"enable-tls-passthrough"))
        validation.object(listener, Phrase::tr("needs the controller's flag -%1").arg(u"enable-tls-passthrough"_s));
    else if (listener[u"name"].text() != "tls-passthrough"_L1 || listener[u"protocol"].text() != "TLS_PASSTHROUGH"_L1)
        validation.object(
            listener,
            Phrase::tr("must have both the name tls-passthrough and the protocol TLS_PASSTHROUGH, or neither"));
    validation.require(spec[u"host"]);
    if (spec[u"tls"])
        validation.object(spec[u"tls"], Phrase::tr("is not allowed where TLS is passed through"));
}

void checkTls(const SpecNode &spec, Validation &validation)
{
    const SpecNode secret = spec[u"tls"][u"secret"];
    validation.needs(spec[u"host"], secret);
    if (spec[u"host"].isSet())
        validation.needsRelease(spec[u"host"], Behaviour::TakesHostsOnListeners);
    if (spec[u"tls"] && !validation.has(Behaviour::TakesEmptyTls))
        validation.require(secret);
}

void checkTransportServer(const SpecNode &spec, Validation &validation)
{
    const QString protocol = spec[u"listener"][u"protocol"].text();
    if (protocol == "TLS_PASSTHROUGH"_L1 || spec[u"listener"][u"name"].text() == "tls-passthrough"_L1)
        checkPassthrough(spec, validation);
    else if (protocol == "UDP"_L1 && spec[u"host"].isSet())
        validation.object(spec[u"host"], Phrase::tr("is not allowed with UDP"));
    else
        checkTls(spec, validation);

    fields::checkUpstreamName(spec[u"action"][u"pass"], fields::checkUpstreams(spec, validation), validation);
    for (const QStringView key : {QStringView(u"udpRequests"), QStringView(u"udpResponses")}) {
        if (const SpecNode count = spec[u"upstreamParameters"][key]; count && protocol != "UDP"_L1)
            validation.object(count, Phrase::tr("is only for UDP"));
    }
}

Rule address(bool isV6)
{
    const auto isAddress = [isV6](const QString &text) {
        const auto parsed = AddressRange::parseAddress(text);
        return parsed && parsed->isV6() == isV6;
    };
    return Rule::text(isAddress, Phrase::tr("an %1 address").arg(isV6 ? u"IPv6"_s : u"IPv4"_s));
}

void checkListener(const SpecNode &listener, Validation &validation)
{
    const ControllerSettings &settings = validation.settings;
    QStringList reserved{u"80"_s, u"443"_s};
    static const StringMap portsOfFeatures{{u"nginx-status"_s, u"nginx-status-port"_s},
                                           {u"enable-prometheus-metrics"_s, u"prometheus-metrics-listen-port"_s},
                                           {u"enable-service-insight"_s, u"service-insight-listen-port"_s},
                                           {u"enable-tls-passthrough"_s, u"tls-passthrough-port"_s}};
    for (const auto &[feature, port] : portsOfFeatures.asKeyValueRange()) {
        if (settings.isOn(feature))
            reserved.append(settings.text(port));
    }
    if (listener[u"protocol"].text() == "HTTP"_L1)
        validation.needsRelease(listener[u"protocol"], Behaviour::KnowsHttpListeners);
    if (reserved.contains(listener[u"port"].text()))
        validation.object(listener[u"port"], Phrase::tr("is reserved by the controller"));
    if (listener[u"name"].text() == "tls-passthrough"_L1)
        validation.object(listener[u"name"], Phrase::tr("is reserved by the controller"));
}

} // namespace

const FieldRule &transportServerRule()
{
    static const Rule listener =
        Rule::mapping({{u"name", fields::label().required()},
                       {u"protocol", Rule::oneOf(u"TCP UDP HTTP TLS_PASSTHROUGH"_s).required()}});
    static const Rule parameters = Rule::mapping({
        {u"udpRequests", Rule::atLeast(0)},
        {u"udpResponses", Rule::atLeast(0)},
        {u"connectTimeout", Rule::text(Grammar::Time)},
        {u"nextUpstream", Rule::flag()},
        {u"nextUpstreamTimeout", Rule::text(Grammar::Time)},
        {u"nextUpstreamTries", Rule::atLeast(0)},
    });
    static const Rule rule =
        Rule::mapping({
                          {u"ingressClassName", Rule::text()},
                          {u"listener", listener.required()},
                          {u"host", fields::host()},
                          {u"tls", Rule::mapping({{u"secret", fields::name()}})},
                          {u"upstreams", Rule::listOf(upstream())},
                          {u"upstreamParameters", parameters},
                          {u"sessionParameters", Rule::mapping({{u"timeout", Rule::text(Grammar::Time)}})},
                          {u"action", Rule::mapping({{u"pass", Rule::text().required()}}).required()},
                          {u"serverSnippets", Rule::text().onlyWith(u"enable-snippets"_s)},
                          {u"streamSnippets", Rule::text().onlyWith(u"enable-snippets"_s)},
                      })
            .checked(checkTransportServer);
    return rule;
}

const FieldRule &globalConfigurationRule()
{
    static const Rule listener = Rule::mapping({
        {u"name", fields::label().required()},
        {u"port", fields::port().orZero().required()},
        {u"protocol", Rule::oneOf(u"TCP UDP HTTP"_s).required()},
        {u"ssl", Rule::flag()},
        {u"ipv4", address(false)},
        {u"ipv6", address(true)},
    });
    static const Rule rule = Rule::mapping({{u"listeners", Rule::listOf(listener.checked(checkListener))}});
    return rule;
}

} // namespace gatehouse
