#include "Tuning.h"

#include "NginxSyntax.h"
#include "Tr.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace gatehouse {

const QList<KnobSpec> &knobSpecs()
{
    using enum Knob;
    static const QList<KnobSpec> specs{
        {Ciphers, u"ssl_ciphers"_s, Grammar::Anything, u"ssl-ciphers"_s},
        {PreferServerCiphers, u"ssl_prefer_server_ciphers"_s, Grammar::Bool, u"ssl-prefer-server-ciphers"_s},
        {ConnectTimeout, u"proxy_connect_timeout"_s, Grammar::Time, u"proxy-connect-timeout"_s},
        {ReadTimeout, u"proxy_read_timeout"_s, Grammar::Time, u"proxy-read-timeout"_s},
        {SendTimeout, u"proxy_send_timeout"_s, Grammar::Time, u"proxy-send-timeout"_s},
        {MaxBodySize, u"client_max_body_size"_s, Grammar::Offset, u"client-max-body-size"_s},
        {BodyBufferSize, u"client_body_buffer_size"_s, Grammar::Size, u"client-body-buffer-size"_s},
        {Buffering, u"proxy_buffering"_s, Grammar::Bool, u"proxy-buffering"_s},
        {Buffers, u"proxy_buffers"_s, Grammar::Buffers, u"proxy-buffers"_s},
        {BufferSize, u"proxy_buffer_size"_s, Grammar::Size, u"proxy-buffer-size"_s},
        {BusyBuffersSize, u"proxy_busy_buffers_size"_s, Grammar::Size, u"proxy-busy-buffers-size"_s},
        {MaxTempFileSize, u"proxy_max_temp_file_size"_s, Grammar::Size, u"proxy-max-temp-file-size"_s},
        {NextUpstreamTimeout, u"proxy_next_upstream_timeout"_s, Grammar::Time, u"proxy-next-upstream-timeout"_s},
        {NextUpstreamTries, u"proxy_next_upstream_tries"_s, Grammar::Uint, u"proxy-next-upstream-tries"_s},
        {MaxFails, u"max_fails"_s, Grammar::Uint, u"max-fails"_s},
        {FailTimeout, u"fail_timeout"_s, Grammar::Time, u"fail-timeout"_s},
        {MaxConnections, u"max_conns"_s, Grammar::Uint, u"max-conns"_s},
        {ZoneSize, u"zone"_s, Grammar::Size, u"upstream-zone-size"_s},
        {SlowStart, u"slow_start"_s, Grammar::Time, u"nginx.com/slow-start"_s},
    };
    return specs;
}

const KnobSpec &specOf(Knob knob)
{
    const auto found = std::ranges::find(knobSpecs(), knob, &KnobSpec::knob);
    if (found == knobSpecs().end())
        qFatal("The knob %d has no directive of its own", static_cast<int>(knob));
    return *found;
}

std::optional<double> allowanceOfSize(const QString &value)
{
    const bool isInGigabytes = value.endsWith(u'g', Qt::CaseInsensitive);
    const auto size = nginxSize(isInGigabytes ? value.chopped(1) + u'm' : value);
    if (!size)
        return std::nullopt;
    return *size == 0 ? std::numeric_limits<double>::infinity() : double(*size) * (isInGigabytes ? 1024 : 1);
}

double allowanceOfRate(const QString &rate)
{
    return rate.section(u'r', 0, 0).toDouble() / (rate.endsWith(u'm', Qt::CaseInsensitive) ? 60 : 1);
}

bool backendMayRelyOn(const QString &header, const QString &value)
{
    static const QRegularExpression names(
        uR"(^(host|connection|upgrade|cookie|content-length|transfer-encoding)$|auth|user(?!-agent)|email|role|groups?$|token|key|secret|cert)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression identities(uR"(\$\{?(remote_user|jwt_|ssl_client_))"_s);
    static const QHash<QString, QStringList> usualValues{
        {u"x-real-ip"_s, {u"$remote_addr"_s}},
        {u"x-forwarded-for"_s, {u"$remote_addr"_s, u"$proxy_add_x_forwarded_for"_s}},
        {u"x-forwarded-proto"_s, {u"$scheme"_s, u"https"_s}}};
    if (const auto usual = usualValues.constFind(header.toLower()); usual != usualValues.cend())
        return !usual->contains(QString(value).remove(u'{').remove(u'}'));
    return value.isEmpty() || header.contains(names) || value.contains(identities);
}

} // namespace gatehouse
