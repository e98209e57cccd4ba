#include "Analysis.h"
#include "Annotations.h"
#include "CheckedIngress.h"
#include "Finding.h"
#include "Grammar.h"
#include "Host.h"
#include "Ingress.h"
#include "NginxPattern.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "Secret.h"
#include "Stages.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <utility>

namespace gatehouse {
namespace {

using Refusal = std::optional<Phrase>;

Refusal refusalOfBuffers(const Options &options)
{
    const QStringList buffers = options.text(u"proxy-buffers").simplified().split(u' ', Qt::SkipEmptyParts);
    const qint64 count = buffers.value(0, u"8"_s).toLongLong();
    const qint64 each = nginxSize(buffers.value(1)).value_or(4096);
    const qint64 largest = std::max(each, nginxSize(options.text(u"proxy-buffer-size")).value_or(4096));
    const qint64 busy = nginxSize(options.text(u"proxy-busy-buffers-size")).value_or(2 * largest);
    const qint64 tempFile = nginxSize(options.text(u"proxy-max-temp-file-size")).value_or(0);
    if (count < 2 || each == 0)
        return Phrase::tr("proxy-buffers needs at least 2 buffers that are not empty");
    if (busy < largest || busy / each > count - 1 || (busy / each == count - 1 && busy % each != 0)) {
        return Phrase::
            tr("the busy buffers (%1 bytes, by default twice the largest buffer) must hold the largest buffer and fit into all but one of the proxy-buffers (%2 of %3 bytes)")
                .arg(Phrase::number(busy), Phrase::number(count), Phrase::number(each));
    }
    if (tempFile != 0 && tempFile < largest)
        return Phrase::tr("proxy-max-temp-file-size is smaller than one buffer");
    return std::nullopt;
}

Refusal refusalOfValue(const AnnotationSpec &spec, const QString &value)
{
    const bool isMilliseconds = spec.grammar == Grammar::Time && spec.name != "fail-timeout"_L1;
    if (isMilliseconds && (value.contains(u'y') || value.contains(u'M')))
        return Phrase::tr("%1 cannot be given in years or months").arg(spec.name);
    if (isCopiedUnchecked(spec.grammar) && !accepts(spec.grammar, value, {}))
        return Phrase::tr("%1 is \"%2\" and must be %3").arg(spec.name, value, describe(spec.grammar));
    if (spec.name.endsWith("-snippets"_L1) && !parseSnippet(value))
        return Phrase::tr("%1 has a quote or brace that is not closed, or lacks a semicolon").arg(spec.name);
    return std::nullopt;
}

/// Says what NGINX would refuse in a file that the controller found valid.
class FileCheck
{
public:
    explicit FileCheck(const Work &work)
        : m_work(work), m_adjustsBuffers(work.settings.isOn(u"enable-directive-autoadjust"))
    {}

    /// The Ingress to blame, and why.
    std::optional<std::pair<ObjectKey, Phrase>> run(const ConfigFile &file, const ConfigFile *earlier)
    {
        const bool trustsEarlier =
            earlier && earlier->fate == ConfigFile::Fate::Loaded && !m_work.previous->cache->hasOwnVariables;
        for (qsizetype at = 0; at < file.servers.size(); ++at) {
            const Host &host = file.servers[at];
            const Host *passed = trustsEarlier && earlier->servers[at].routes.isSharedWith(host.routes)
                                     ? &earlier->servers[at]
                                     : nullptr;
            if (passed && passed->tls == host.tls && m_work.hasSameSecrets)
                continue;
            if (const Refusal refusal = refusalOfServer(host))
                return std::pair(file.owner->key(), *refusal);
            if (passed)
                continue;
            QHash<std::pair<int, QStringView>, const Route *> locations;
            QSet<const CheckedIngress *> checked;
            for (qsizetype old = 0; trustsEarlier && old < earlier->servers[at].routes.size(); ++old)
                checked.insert(earlier->servers[at].routes[old].options.own.get());
            for (const Route &route : host.routes) {
                Refusal refusal =
                    checked.contains(route.options.own.get()) ? Refusal() : refusalOfOptions(route.options);
                checked.insert(route.options.own.get());
                if (refusal || (refusal = refusalOfRoute(route)))
                    return std::pair(route.ingress(), *refusal);
                if (route.isRegex())
                    continue;
                const Route *twin = std::exchange(locations[{static_cast<int>(route.match), route.location}], &route);
                if (twin || (host.hasFallbackReturn && route.match == Match::Prefix && route.location == u'/')) {
                    const Route &younger =
                        twin && isSenior(*route.options.own->source, *twin->options.own->source) ? *twin : route;
                    return std::pair(
                        younger.ingress(),
                        Phrase::tr("the host %1 has the location %2 twice").arg(hostLabel(host.name), route.location));
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasMetOwnVariables() const { return m_definingText.has_value(); }

private:
    [[nodiscard]] Refusal refusalOfServer(const Host &host) const
    {
        const QList<int> ports = host.plainPorts + host.tlsPorts;
        for (const int port : ports) {
            if (port > 65535)
                return Phrase::tr("there is no port %1").arg(Phrase::number(port));
            if (ports.count(port) > 1)
                return Phrase::tr("it listens on port %1 twice").arg(Phrase::number(port));
        }
        if (Refusal refusal =
                refusalOfValue(annotationNamed(u"server-snippets"), host.options.text(u"server-snippets")))
            return refusal;
        if (host.tls.state != TlsState::Serving || !host.tls.secret)
            return std::nullopt;
        if (const QString ciphers = host.options.text(u"ssl-ciphers");
            !ciphers.isEmpty() && !isValidCipherList(ciphers))
            return Phrase::tr("ssl-ciphers names no cipher that exists");
        if (!whyNginxRefuses(*m_work.state.find<Secret>(*host.tls.secret)->pair, m_work.settings).isEmpty())
            return Phrase::tr("it cannot load the certificates and key of Secret %1").arg(host.tls.secret->toString());
        return std::nullopt;
    }

    Refusal refusalOfOptions(const Options &options)
    {
        const bool hasMasterValues = options.master && options.master->values.size() > 1;
        if (options.own->values.size() <= (options.master ? 1 : 0) && !hasMasterValues
            && options.config->values.isEmpty())
            return std::nullopt;
        for (const AnnotationSpec &spec : annotationTable()) {
            if (!isCopiedUnchecked(spec.grammar) && spec.name != "location-snippets"_L1)
                continue;
            if (const Option option = options.get(spec); option.setBy && !option.value.isEmpty()) {
                if (Refusal refusal = refusalOfValue(spec, option.value))
                    return refusal;
            }
        }
        constexpr qint64 smallestZone = 32768;
        const qint64 zone = nginxSize(options.text(u"upstream-zone-size")).value_or(0);
        if (zone != 0 && zone < smallestZone)
            return Phrase::tr("%1 is below 32k").arg(u"upstream-zone-size"_s);
        if (Refusal refusal = refusalOfVariables(u"lb-method"_s, options))
            return refusal;
        if (!options.text(u"limit-req-rate").isEmpty()) {
            const qint64 status = options.text(u"limit-req-reject-code").toLongLong();
            if (nginxSize(options.text(u"limit-req-zone-size")).value_or(0) < smallestZone)
                return Phrase::tr("%1 is below 32k").arg(u"limit-req-zone-size"_s);
            if (status < 400 || status > 599)
                return Phrase::tr("limit-req-reject-code is not between 400 and 599");
            if (options.text(u"limit-req-burst").toLongLong() < 0
                || (options.text(u"limit-req-delay").toLongLong() < 0 && !options.isOn(u"limit-req-no-delay")))
                return Phrase::tr("limit-req-burst or limit-req-delay is negative");
            if (Refusal refusal = refusalOfVariables(u"limit-req-key"_s, options))
                return refusal;
        }
        return m_adjustsBuffers ? std::nullopt : refusalOfBuffers(options);
    }

    Refusal refusalOfRoute(const Route &route)
    {
        const bool isQuoted = route.options.get(u"path-regex").setBy.has_value();
        if ((!isQuoted || !route.rewritePattern.isEmpty()) && indexOfWordBreak(route.path) >= 0)
            return Phrase::tr("the path %1 is written without quotes and has a brace, space or semicolon")
                .arg(route.path);
        if (isQuoted && swallowsClosingQuote(route.path))
            return Phrase::tr("the percent sign at the end of the path %1 swallows the closing quote").arg(route.path);
        for (const QString &pattern : {route.isRegex() ? route.location : QString(), route.rewritePattern}) {
            if (const QString error = pattern.isEmpty() ? QString() : NginxPattern(pattern).error(); !error.isEmpty())
                return Phrase::tr("PCRE refuses the path %1 (%2)").arg(route.path, error);
        }
        if (route.rewritePrefix && (route.isRegex() || (route.isGrpc && !m_work.settings.plus)))
            return Phrase::tr("nginx.org/rewrites cannot be used on %1, a regular expression or gRPC path")
                .arg(route.path);
        if (route.rewritePattern.isEmpty())
            return refusalOfServers(route);
        if (route.pathType == PathType::Exact)
            return Phrase::tr("nginx.org/rewrite-target cannot be used on %1, an Exact path").arg(route.path);
        const Refusal refusal = refusalOfVariables(u"rewrite-target"_s, route.options);
        return refusal ? refusal : refusalOfServers(route);
    }

    Refusal refusalOfServers(const Route &route)
    {
        // Many routes may share one long list.
        if (m_goodServers.contains(route.endpoints.constData()))
            return std::nullopt;
        for (const QString &server : route.endpoints) {
            if (server.startsWith(u':') || server.startsWith("None:"_L1))
                return Phrase::tr("use-cluster-ip is set and Service %1 has no cluster IP").arg(route.target.service);
            if (server.endsWith(":0"_L1))
                return Phrase::tr("the port %1 of Service %2 comes out as 0")
                    .arg(route.target.port.toString(), route.target.service);
        }
        m_goodServers.insert(route.endpoints.constData());
        return std::nullopt;
    }

    Refusal refusalOfVariables(const QString &annotation, const Options &options)
    {
        for (const QString &name : variablesIn(options.text(annotation))) {
            if (!isBuiltInVariable(name) && !isDefinedSomewhere(name))
                return Phrase::tr("%1 uses the unknown variable $%2").arg(annotation, name);
        }
        return std::nullopt;
    }

    /// Variables are global: any named capture or snippet may define one.
    bool isDefinedSomewhere(const QString &name)
    {
        if (!m_definingText) {
            QStringList texts;
            for (const auto &[key, value] : m_work.result.config->values.asKeyValueRange()) {
                if (key.endsWith("-snippets"_L1) || key.endsWith("-template"_L1))
                    texts.append(value);
            }
            for (const ConfigFile &file : std::as_const(m_work.result.files)) {
                for (const Host &host : file.servers) {
                    texts.append(host.options.text(u"server-snippets"));
                    for (const Route &route : host.routes)
                        texts << (route.isRegex() ? route.location : route.rewritePattern)
                              << route.options.text(u"location-snippets");
                }
            }
            m_definingText = texts.join(u'\n');
        }
        return !name.isEmpty() && !name.front().isDigit()
               && m_definingText->contains(QRegularExpression(uR"(\(\?P?[<']%1[>']|\$%1\b)"_s.arg(name)));
    }

    const Work &m_work;
    bool m_adjustsBuffers;
    std::optional<QString> m_definingText;
    QSet<const QString *> m_goodServers;
};

void refuseFile(Work &work, ConfigFile &file, const ObjectKey &culprit, const Phrase &reason)
{
    file.fate = ConfigFile::Fate::Refused;
    const ObjectRef culpritRef{Kind::Ingress, culprit};
    if (work.settings.isOn(u"enable-config-safety"))
        work.report(Code::ConfigRefused, culpritRef, {Phrase::tr("NGINX refuses its configuration: %1").arg(reason)});
    else
        work.report(Code::ReloadBlocked, culpritRef, {reason});
    QList<ObjectKey> members{file.owner->key()};
    for (const Minion &minion : std::as_const(file.servers).first().minions)
        members.append(minion.ingress->key());
    for (const ObjectKey &member : std::as_const(members)) {
        work.status(member).verdict = Verdict::Failed;
        if (member != culprit) {
            work.report(Code::ConfigRefused, {Kind::Ingress, member},
                        {Phrase::tr("it shares a file with Ingress %1, which NGINX refuses").arg(culprit.toString())})
                .with(culpritRef);
        }
    }
}

/// Takes the file's upstream names, unless one of them is taken.
bool claimUpstreams(Work &work, ConfigFile &file, QHash<QString, ObjectKey> &taken)
{
    QHash<QString, ObjectKey> own;
    for (const Host &host : std::as_const(file.servers)) {
        for (const Route &route : host.routes) {
            const ObjectKey rival = taken.value(route.upstream, own.value(route.upstream, route.ingress()));
            if (rival == route.ingress() && !taken.contains(route.upstream)) {
                own.insert(route.upstream, rival);
                continue;
            }
            // Two legacy masters of one host both write the upstreams of every minion.
            const ObjectKey culprit = rival == route.ingress() ? file.owner->key() : route.ingress();
            work.report(Code::UpstreamNameClash, {Kind::Ingress, culprit}, {rival.toString(), route.upstream})
                .with({Kind::Ingress, rival});
            refuseFile(work, file, culprit, Phrase::tr("the upstream %1 is defined twice").arg(route.upstream));
            return false;
        }
    }
    taken.insert(own);
    return true;
}

bool mayUpstreamsClash(const AnalysisCache &cache)
{
    QSet<size_t> seen;
    seen.reserve(4 * cache.files.size());
    qsizetype count = 0;
    for (const AnalysisCache::File &file : cache.files) {
        count += file.upstreams.size();
        for (const size_t hash : file.upstreams)
            seen.insert(hash);
    }
    return seen.size() != count;
}

} // namespace

void checkLoad(Work &work)
{
    QList<ConfigFile> &files = work.result.files;
    QList<ConfigFile *> inOrder;
    for (ConfigFile &file : files)
        inOrder.append(&file);
    // Age matters only where names clash.
    const bool mayClash =
        mayUpstreamsClash(work.cache) || std::ranges::adjacent_find(files, {}, &ConfigFile::name) != files.end();
    QHash<QString, const ConfigFile *> writtenLast;
    if (mayClash) {
        std::ranges::sort(inOrder, [](const ConfigFile *one, const ConfigFile *other) {
            return isSenior(*one->owner->source, *other->owner->source);
        });
        for (const ConfigFile *file : std::as_const(inOrder))
            writtenLast.insert(file->name, file);
    }

    FileCheck check(work);
    QHash<QString, ObjectKey> upstreams;
    for (ConfigFile *file : std::as_const(inOrder)) {
        if (const ConfigFile *last = writtenLast.value(file->name, file); last != file) {
            file->fate = ConfigFile::Fate::Overwritten;
            work.report(Code::FileNameClash, file->owner->ref(), {last->owner->key().toString(), file->name})
                .with(last->owner->ref());
        } else if (const auto refusal = check.run(*file, work.earlierFile(file - files.constData()))) {
            refuseFile(work, *file, refusal->first, refusal->second);
        } else if (mayClash) {
            claimUpstreams(work, *file, upstreams);
        }
    }
    work.cache.hasOwnVariables = check.hasMetOwnVariables();
}

} // namespace gatehouse
