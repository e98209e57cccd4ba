#include "ResourceTuning.h"

#include "Annotations.h"
#include "Masking.h"

#include <QJsonObject>
#include <QList>
#include <QMap>
#include <QRegularExpression>
#include <QString>
#include <QStringList>

#include <memory>
#include <utility>

namespace gatehouse {
namespace {

struct UpstreamField {
    QString name;
    QString configKey; ///< Of the ConfigMap, which gives the default.
    QString streamName;
    QString streamDefault;
};

const QMap<Knob, UpstreamField> &upstreamFields()
{
    using enum Knob;
    static const QMap<Knob, UpstreamField> all{
        {ConnectTimeout, {u"connect-timeout"_s, u"proxy-connect-timeout"_s}},
        {ReadTimeout, {u"read-timeout"_s, u"proxy-read-timeout"_s}},
        {SendTimeout, {u"send-timeout"_s, u"proxy-send-timeout"_s}},
        {MaxBodySize, {u"client-max-body-size"_s, u"client-max-body-size"_s}},
        {BodyBufferSize, {u"client-body-buffer-size"_s}},
        {Buffering, {u"buffering"_s, u"proxy-buffering"_s}},
        {Buffers, {u"buffers"_s, u"proxy-buffers"_s}},
        {BufferSize, {u"buffer-size"_s, u"proxy-buffer-size"_s}},
        {BusyBuffersSize, {u"busy-buffers-size"_s, u"proxy-busy-buffers-size"_s}},
        {MaxTempFileSize, {u"max-temp-file-size"_s, u"proxy-max-temp-file-size"_s}},
        {NextUpstream, {u"next-upstream"_s}},
        {NextUpstreamTimeout, {u"next-upstream-timeout"_s}},
        {NextUpstreamTries, {u"next-upstream-tries"_s}},
        {ClusterIp, {u"use-cluster-ip"_s}},
        {Method, {u"lb-method"_s, u"lb-method"_s, u"loadBalancingMethod"_s, u"random two least_conn"_s}},
        {Keepalive, {u"keepalive"_s, u"keepalive"_s}},
        {MaxFails, {u"max-fails"_s, u"max-fails"_s, u"maxFails"_s, u"1"_s}},
        {FailTimeout, {u"fail-timeout"_s, u"fail-timeout"_s, u"failTimeout"_s, u"10s"_s}},
        {MaxConnections, {u"max-conns"_s, {}, u"maxConns"_s, u"0"_s}},
        {ZoneSize, {u"zone-size"_s, u"upstream-zone-size"_s}},
        {SlowStart, {u"slow-start"_s}},
        {Ntlm, {u"ntlm"_s}},
    };
    return all;
}

void addHeaderFields(QList<Field> &all, const QString &name, const SpecNode &list)
{
    for (const SpecNode &header : list.items()) {
        const QString key = header[u"name"].text();
        const QString value = header[u"value"].text();
        const bool isReliedOn = name.startsWith("request"_L1)
                                    ? backendMayRelyOn(key, value)
                                    : key.startsWith("Access-Control-Allow-"_L1, Qt::CaseInsensitive);
        all.append({.name = u"%1[%2]"_s.arg(name, key),
                    .option = header.option(),
                    .effect = isReliedOn ? Field::Effect::Unmodelled : Field::Effect::Judged,
                    .shown = value.isEmpty() ? u"\"\""_s : maskedHeader(key, value)});
    }
}

} // namespace

Shared<Tuning> ResourceTuning::of(Parts parts, const Shared<NginxConfig> &config)
{
    return Shared<Tuning>(std::make_shared<const ResourceTuning>(std::move(parts), config));
}

Shared<Tuning> ResourceTuning::ofExternalAuth(const ExternalAuth &check, const Shared<NginxConfig> &config)
{
    const SpecNode upstream(*check.origin.setBy, {{u"client-max-body-size"_s, u"0"_s}});
    return of({.upstream = upstream, .tls = check.usesTls ? check.origin : Option()}, config);
}

Option ResourceTuning::ofUpstream(Knob knob) const
{
    const auto field = upstreamFields().constFind(knob);
    if (field == upstreamFields().cend())
        return {};
    if (isOfStream())
        return field->streamName.isEmpty() ? Option()
                                           : m_parts.upstream[field->streamName].option(field->streamDefault);
    const SpecNode node = m_parts.upstream[field->name];
    Option own = node.option();
    if (knob == Knob::Buffers && node)
        own.value = node[u"number"].text() + u' ' + node[u"size"].text();
    if (own.setBy || field->configKey.isEmpty())
        return own;
    return m_config->get(field->configKey, annotationNamed(field->configKey).fallback);
}

Option ResourceTuning::stickyCookie() const
{
    const SpecNode cookie = m_parts.upstream[u"sessionCookie"];
    if (!cookie[u"enable"].isOn())
        return {};
    QStringList words{cookie[u"name"].text()};
    for (const QString &key : {u"expires"_s, u"domain"_s, u"httpOnly"_s, u"samesite"_s, u"secure"_s, u"path"_s}) {
        const SpecNode part = cookie[key];
        const QString value = key == "samesite"_L1 ? part.text().toLower() : part.text().remove(u' ');
        if (part.isSet())
            words.append(part.isOn() ? key.toLower() : key + u'=' + value);
    }
    return {words.join(u' '), cookie.owner(), cookie.path()};
}

Option ResourceTuning::get(Knob knob, const QString &) const
{
    const SpecNode &upstream = m_parts.upstream;
    if (knob == Knob::ServerTokens)
        return m_config->get(u"server-tokens"_s, annotationNamed(u"server-tokens").fallback);
    if (knob == Knob::Gunzip)
        return m_parts.gunzip;
    if (!upstream)
        return {};
    switch (knob) {
    case Knob::WebSockets:
        return {u"true"_s, upstream.owner()};
    case Knob::UpstreamTls:
        return m_parts.tls;
    case Knob::Grpc:
        return upstream[u"type"].text() == "grpc"_L1 ? upstream[u"type"].option() : Option();
    case Knob::PassedPrefix:
        return m_parts.proxy[u"rewritePath"].option();
    case Knob::StickyCookie:
        return stickyCookie();
    case Knob::SlowStart:
        return isHashOrRandom(ofUpstream(Knob::Method).value) ? Option() : ofUpstream(knob);
    case Knob::HealthCheck:
        return upstream[u"healthCheck"][u"enable"].option();
    case Knob::MandatoryHealthCheck:
        return upstream[u"healthCheck"][u"mandatory"].option();
    case Knob::Queue:
        return upstream[u"queue"][u"size"].option();
    case Knob::QueueTimeout:
        return upstream[u"queue"] ? upstream[u"queue"][u"timeout"].option(u"60s"_s) : Option();
    default:
        return ofUpstream(knob);
    }
}

bool ResourceTuning::isDefault() const
{
    constexpr qsizetype nameServiceAndPort = 3;
    const QJsonObject upstream = m_parts.upstream.value().toObject();
    return upstream.isEmpty()
           || (upstream.contains("name"_L1) && upstream.size() == nameServiceAndPort && m_config->values.isEmpty());
}

QList<Field> ResourceTuning::fields(const ServerBlock &, const Location &) const
{
    using enum Field::Effect;
    const SpecNode &upstream = m_parts.upstream;
    const SpecNode &proxy = m_parts.proxy;
    if (!upstream)
        return {};
    QList<Field> all;
    for (const auto &[knob, field] : upstreamFields().asKeyValueRange()) {
        Field &next = all.emplace_back(Field{isOfStream() ? field.streamName : field.name, ofUpstream(knob)});
        const bool isLimit = knob == Knob::MaxBodySize || knob == Knob::MaxConnections;
        next.effect = isLimit || knob == Knob::Ntlm ? Unmodelled : Judged;
        if (isLimit)
            next.allowance = allowanceOfSize(next.option.value.isEmpty() ? u"0"_s : next.option.value);
    }
    all.append({u"tls.enable"_s, m_parts.tls, OfBackend});
    all.append({.name = u"healthCheck"_s,
                .option = upstream[u"healthCheck"].option(),
                .effect = OfBackend,
                .shown = upstream[u"healthCheck"] ? u"…"_s : QString()});
    for (const QString &key : {u"subselector"_s, u"sessionCookie"_s, u"queue"_s, u"backup"_s, u"backupPort"_s})
        all.append({key, upstream[key].option()});

    all.append({u"rewritePath"_s, proxy[u"rewritePath"].option()});
    all.append({u"requestHeaders.pass"_s, proxy[u"requestHeaders"][u"pass"].option(u"true"_s), Unmodelled});
    addHeaderFields(all, u"requestHeaders.set"_s, proxy[u"requestHeaders"][u"set"]);
    addHeaderFields(all, u"responseHeaders.add"_s, proxy[u"responseHeaders"][u"add"]);
    static const QRegularExpression carriesSession(u"set-cookie|www-authenticate|location"_s,
                                                   QRegularExpression::CaseInsensitiveOption);
    const SpecNode response = proxy[u"responseHeaders"];
    all.append({u"responseHeaders.hide"_s, response[u"hide"].option(),
                response[u"hide"].text().contains(carriesSession) ? Unmodelled : Judged});
    all.append({u"responseHeaders.pass"_s, response[u"pass"].option()});
    all.append({u"responseHeaders.ignore"_s, response[u"ignore"].option(), Unmodelled});
    return all;
}

bool ResourceTuning::hasSameValuesAs(const Tuning &other) const
{
    const auto *same = dynamic_cast<const ResourceTuning *>(&other);
    return same && m_parts.upstream.value() == same->m_parts.upstream.value()
           && m_parts.proxy.value() == same->m_parts.proxy.value() && m_config->values == same->m_config->values;
}

bool ResourceTuning::isEqualTo(const Tuning &other) const
{
    const auto *same = dynamic_cast<const ResourceTuning *>(&other);
    return same && m_parts == same->m_parts && m_config == same->m_config;
}

bool isHashOrRandom(const QString &method)
{
    return method.contains("hash"_L1) || method.contains("random"_L1);
}

} // namespace gatehouse
