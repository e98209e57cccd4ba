#include "LoadCheck.h"

#include "Grammar.h"
#include "NginxPattern.h"
#include "NginxSyntax.h"
#include "Option.h"
#include "Steps.h"
#include "Tuning.h"

#include <QRegularExpression>

#include <algorithm>

namespace gatehouse {
namespace {

std::optional<Phrase> checkBuffers(const Location &location)
{
    const auto sizeOf = [&](Knob knob) { return nginxSize(location.get(knob).value); };
    const QStringList buffers = location.get(Knob::Buffers).value.simplified().split(u' ', Qt::SkipEmptyParts);
    const qint64 count = buffers.value(0, u"8"_s).toLongLong();
    const qint64 each = nginxSize(buffers.value(1)).value_or(4096);
    const qint64 largest = std::max(each, sizeOf(Knob::BufferSize).value_or(4096));
    const qint64 busy = sizeOf(Knob::BusyBuffersSize).value_or(2 * largest);
    const qint64 tempFile = sizeOf(Knob::MaxTempFileSize).value_or(0);
    if (count < 2 || each == 0)
        return Phrase::tr("proxy-buffers needs at least 2 buffers that are not empty");
    const qint64 busyCount = busy / each + (busy % each == 0 ? 0 : 1);
    if (busy < largest || busyCount > count - 1) {
        return Phrase::
            tr("the busy buffers (%1 bytes, by default twice the largest buffer) must hold the largest buffer and fit into all but one of the proxy-buffers (%2 of %3 bytes)")
                .arg(Phrase::number(busy), Phrase::number(count), Phrase::number(each));
    }
    if (tempFile != 0 && tempFile < largest)
        return Phrase::tr("proxy-max-temp-file-size is smaller than one buffer");
    return std::nullopt;
}

std::optional<Phrase> checkValue(const KnobSpec &spec, const QString &value)
{
    const bool isMilliseconds = spec.grammar == Grammar::Time && spec.knob != Knob::FailTimeout;
    if (isMilliseconds && (value.contains(u'y') || value.contains(u'M')))
        return Phrase::tr("%1 cannot be given in years or months").arg(spec.name);
    if (!accepts(spec.grammar, value, {}))
        return Phrase::tr("%1 is \"%2\" and must be %3").arg(spec.name, value, describe(spec.grammar));
    return std::nullopt;
}

/// NGINX files the names on a port in a hash, and a wildcard by its labels. Each must fit into one bucket.
std::optional<Phrase> checkServerName(const ServerBlock &server, const Globals &globals)
{
    constexpr qint64 cacheLine = 64;
    constexpr qint64 overhead = 18;
    const QString key = u"server-names-hash-bucket-size"_s;
    const bool hasNeighbours =
        server.plainPorts.contains(globals.httpPort) || server.tlsPorts.contains(globals.httpsPort);
    if (server.name.size() <= cacheLine - overhead || !hasNeighbours || globals.hasCustomTemplate)
        return std::nullopt;
    const QStringList parts = server.name.startsWith(u'*') ? server.name.split(u'.') : QStringList{server.name};
    const qint64 size = globals.config->get(key, u"256"_s).value.toLongLong();
    const qint64 bucket = (size + cacheLine - 1) / cacheLine * cacheLine;
    if (size <= 0 || std::ranges::max(parts, {}, &QString::size).size() <= bucket - overhead)
        return std::nullopt;
    return Phrase::tr("the host %1 is too long for the %2 of %3 in the controller's ConfigMap")
        .arg(server.name, key, Phrase::number(size));
}

std::optional<Phrase> checkDispatch(const Dispatch &dispatch)
{
    // What is left of a bucket of the controller's map_hash_bucket_size.
    constexpr qsizetype longestValue = 238;
    if (dispatch.variable.contains(u'.'))
        return Phrase::tr("a VirtualServer with matches or splits cannot have a dot in its name");
    for (const QList<Condition> &branch : dispatch.branches) {
        for (const Condition &condition : branch) {
            const bool isPattern = condition.value.startsWith(u'~');
            const QString error =
                isPattern ? NginxPattern(condition.value.mid(condition.value.startsWith("~*"_L1) ? 2 : 1)).error()
                          : QString();
            if (!error.isEmpty())
                return Phrase::tr("PCRE refuses the condition that %1 (%2)").arg(condition.describe(), error);
            if (!isPattern && condition.value.toUtf8().size() > longestValue)
                return Phrase::tr("the value of a condition is longer than %1 bytes").arg(Phrase::number(longestValue));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Phrase> checkServer(const ServerBlock &server, const LoadContext &context)
{
    const QList<int> ports = server.plainPorts + server.tlsPorts;
    for (const int port : ports) {
        if (port > 65535)
            return Phrase::tr("there is no port %1").arg(Phrase::number(port));
        if (ports.count(port) > 1 && server.boundTo.isEmpty())
            return Phrase::tr("it listens on port %1 twice").arg(Phrase::number(port));
    }
    if (auto reason = checkSteps(server.steps + QList<Step>{Snippet{server.fileSnippet}}, context))
        return reason;
    if (auto reason = checkSnippetsOf(server, context.globals))
        return reason;
    if (auto reason = checkServerName(server, context.globals))
        return reason;
    if (server.tls.state != TlsState::Serving || !server.tls.secret)
        return std::nullopt;
    if (const QString ciphers = server.get(Knob::Ciphers).value; !ciphers.isEmpty() && !isValidCipherList(ciphers))
        return Phrase::tr("ssl-ciphers names no cipher that exists");
    if (server.hasUnloadableCertificate)
        return Phrase::tr("it cannot load the certificates and key of Secret %1").arg(server.tls.secret->toString());
    return std::nullopt;
}

std::optional<Phrase> checkTuning(const Location &location, const LoadContext &context)
{
    if (location.tuning->isDefault())
        return std::nullopt;
    for (const KnobSpec &spec : knobSpecs()) {
        const Option option = isCopiedUnchecked(spec.grammar) ? location.get(spec.knob) : Option();
        if (!option.setBy || option.value.isEmpty())
            continue;
        if (auto reason = checkValue(spec, option.value))
            return reason;
    }
    const qint64 zone = nginxSize(location.get(Knob::ZoneSize).value).value_or(0);
    if (zone != 0 && zone < smallestZone)
        return Phrase::tr("%1 is below 32k").arg(specOf(Knob::ZoneSize).name);
    if (auto reason = checkVariables(u"lb-method"_s, location.get(Knob::Method).value, context))
        return reason;
    return context.globals.adjustsBuffers || (location.isGrpc && location.declared) ? std::nullopt
                                                                                    : checkBuffers(location);
}

std::optional<Phrase> checkLocation(const Location &location, const LoadContext &context)
{
    if (!location.isQuoted) {
        if (auto reason = checkUnquoted(location.path))
            return reason;
    } else if (location.losesClosingQuote) {
        return Phrase::tr("the percent sign at the end of the path %1 swallows the closing quote").arg(location.path);
    }
    if (auto reason = checkSteps(location.steps, context))
        return reason;
    if (auto reason = checkSnippetsOf(location, context.globals))
        return reason;
    if (location.isRegex()) {
        if (auto reason = checkPattern(location.location, location.path))
            return reason;
    }
    if (location.dispatch)
        return checkDispatch(*location.dispatch);
    if (auto reason = location.declared
                          ? checkVariables(u"rewritePath"_s, location.rewritePrefix.value_or(QString()), context)
                          : std::nullopt)
        return reason;
    if (location.rewritePrefix && (location.isRegex() || (location.isGrpc && !context.globals.isPlus)))
        return Phrase::tr("nginx.org/rewrites cannot be used on %1, a regular expression or gRPC path")
            .arg(location.path);
    return std::nullopt;
}

std::optional<Phrase> checkStream(const StreamServer &server, const Route &route, const LoadContext &context)
{
    for (const QStringList &words : server.settings) {
        if (words.last().contains(u'y') || words.last().contains(u'M'))
            return Phrase::tr("%1 cannot be given in years or months").arg(u"proxy_"_s + words.first());
    }
    if (route.get(Knob::MaxConnections).value.startsWith(u'-'))
        return Phrase::tr("%1 is negative").arg(u"maxConns"_s);
    if (server.protocol == StreamServer::Protocol::Udp && server.tls.state != TlsState::None)
        return Phrase::tr("NGINX has no TLS over UDP");
    if (auto reason = checkSteps({Snippet{server.serverSnippet}, Snippet{server.streamSnippet}}, context))
        return reason;
    return checkEndpoints(route, context);
}

std::optional<Phrase> checkEndpoints(const Route &location, const LoadContext &context)
{
    const bool hasBackup =
        location.declared && location.declared->backup && context.mayServe(*location.declared->backup);
    const QString method = hasBackup ? location.get(Knob::Method).value : QString();
    if (method.contains("random"_L1) || method.contains("hash"_L1))
        return Phrase::tr("the upstream %1 has a backup, which the method %2 does not allow")
            .arg(location.declared->name, method);
    // They all have one port, and a cluster IP stands alone.
    const QString server = location.endpoints.value(0);
    if (server.startsWith(u':') || server.startsWith("None:"_L1))
        return Phrase::tr("use-cluster-ip is set and Service %1 has no cluster IP").arg(location.target.service);
    if (server.endsWith(":0"_L1))
        return Phrase::tr("the port %1 of Service %2 comes out as 0")
            .arg(location.target.port.toString(), location.target.service);
    return std::nullopt;
}

QStringList variablesDefinedBy(const QString &text)
{
    static const QRegularExpression definition(uR"((?|\(\?P?[<'](\w+)[>']|\$(\w+)))"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : definition.globalMatch(text))
        names.append(match.captured(1));
    return names;
}

QStringList variablesDefinedBy(const QList<Step> &steps)
{
    QStringList names;
    for (const Snippet *snippet : stepsOfKind<Snippet>(steps))
        names += variablesDefinedBy(snippet->text.value);
    for (const Rewrite *rewrite : stepsOfKind<Rewrite>(steps))
        names += variablesDefinedBy(rewrite->pattern);
    return names;
}

std::optional<Phrase> checkVariables(const QString &setting, const QString &value, const LoadContext &context)
{
    for (const QString &name : variablesIn(value)) {
        const bool mayBeDefined = !name.isEmpty() && !name.front().isDigit();
        if (!isBuiltInVariable(name) && !(mayBeDefined && context.isDefined(name)))
            return Phrase::tr("%1 uses the unknown variable $%2").arg(setting, name);
    }
    return std::nullopt;
}

std::optional<Phrase> checkUnquoted(const QString &path)
{
    if (indexOfWordBreak(path) < 0)
        return std::nullopt;
    return Phrase::tr("the path %1 is written without quotes and has a brace, space or semicolon").arg(path);
}

std::optional<Phrase> checkPattern(const QString &pattern, const QString &path)
{
    const QString error = NginxPattern(pattern).error();
    if (error.isEmpty())
        return std::nullopt;
    return Phrase::tr("PCRE refuses the path %1 (%2)").arg(path, error);
}

} // namespace gatehouse
