#include "Backend.h"
#include "CheckedIngress.h"
#include "Grammar.h"
#include "HiddenConfig.h"
#include "Host.h"
#include "Ingress.h"
#include "IngressRules.h"
#include "IngressSteps.h"
#include "IngressTuning.h"
#include "NginxSyntax.h"
#include "Object.h"
#include "Option.h"
#include "Reader.h"
#include "Release.h"
#include "Route.h"
#include "Shared.h"
#include "SourceTables.h"
#include "Step.h"
#include "Tuning.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

namespace gatehouse {
namespace {

/// The controller's template hands the location to Go's printf with no arguments.
QString throughPrintf(const QString &text)
{
    static const QRegularExpression verb(uR"(%[-+# 0]*\d*(?:\.\d*(?=.))?(.?))"_s);
    if (!text.contains(u'%'))
        return text;
    QString printed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : verb.globalMatch(text)) {
        const QString letter = match.captured(1);
        printed += QStringView(text).sliced(done, match.capturedStart() - done);
        printed += letter == u'%' ? letter : letter.isEmpty() ? u"%!(NOVERB)"_s : u"%!"_s + letter + u"(MISSING)"_s;
        done = match.capturedEnd();
    }
    return printed + text.mid(done);
}

/// The controller files what it finds for a backend under this name, so web1:80 and web:180 are one to it.
QString slotOf(const IngressBackend &target)
{
    return target.service + target.port.toString();
}

bool isRoot(const Location &location)
{
    return location.path == u'/' && location.pathType != PathType::Exact;
}

/// Translates the paths that one Ingress has on one server.
class LocationTranslator
{
public:
    LocationTranslator(LocationGroup &group, Ptr<IngressTuning> tuning, Namesakes namesakes, QString mastersRegex,
                       Reader &read)
        : m_group(group), m_tuning(std::move(tuning)), m_namesakes(std::move(namesakes)),
          m_modifier(m_tuning->annotation(u"path-regex").value), m_mastersRegex(std::move(mastersRegex)), m_read(read),
          m_steps(IngressSteps(*m_tuning, group.id.server.name, group.remarks, read).ofLocations())
    {}

    void add(const QList<IngressPath> &paths)
    {
        m_group.locations.reserve(paths.size());
        for (const IngressPath &path : paths)
            m_group.locations.append(translate(path, m_group.id.server.name));
    }

    void addDefaultBackend(const IngressBackend &backend)
    {
        if (std::ranges::any_of(std::as_const(m_group.locations), isRoot))
            return;
        Location location = translate({.backend = backend}, {});
        location.isDefaultBackend = true;
        for (Step &step : location.steps) {
            if (auto *limit = std::get_if<RateLimit>(&step))
                limit->isApplied = false;
        }
        m_group.locations.append(location);
    }

private:
    Location translate(const IngressPath &path, const QString &host)
    {
        const ObjectKey &key = m_group.id.source.key;
        const IngressBackend &target = path.backend;
        const QString spelling = spellingOf(path);
        Location location{{m_group.id.source, spelling, m_mentions[spelling]++}};
        location.pathType =
            m_read.release.has(Behaviour::KnowsPathTypes) ? path.type : PathType::ImplementationSpecific;
        location.tuning = Shared<Tuning>(m_tuning);
        location.steps = m_steps;
        location.target = target;
        location.upstream = QStringList{key.namespaceName, key.name, host.isEmpty() ? u"_"_s : host, target.service,
                                        target.port.toString()}
                                .join(u'-');
        if (!m_namesakes.isEmpty())
            location.namesakes = m_namesakes.value(slotOf(target));
        placeMatch(location);
        if (m_tuning->isDefault())
            return location;
        location.isGrpc = location.get(Knob::Grpc).setBy && maySpeakHttp2(m_read);
        location.asksForClusterIp = location.get(Knob::ClusterIp).value == "true"_L1;
        location.asksForHealthCheck = location.get(Knob::HealthCheck).isOn();
        placeRewrite(location);
        return location;
    }

    void placeMatch(Location &location) const
    {
        const bool isExact = location.pathType == PathType::Exact;
        const bool isSpoilt = m_read.release.has(Behaviour::SpoilsPercentInPaths);
        const QString text = asNginxReads(isSpoilt ? throughPrintf(location.path) : location.path);
        location.isQuoted = !m_modifier.isEmpty() || m_read.release.has(Behaviour::QuotesLocations);
        if (m_modifier.isEmpty()) {
            const bool losesModifier = isExact && m_read.release.has(Behaviour::QuotesExactModifier);
            location.match = isExact && !losesModifier ? Match::Exact : Match::Prefix;
            location.location = losesModifier ? u"= "_s + text : text;
            return;
        }
        location.losesClosingQuote = swallowsClosingQuote(location.path);
        // With path-regex, the "= " of an Exact path ends up inside the quotes.
        const QString quoted = isExact ? u"= "_s + text : text;
        if (m_modifier == "exact"_L1) {
            location.match = Match::Exact;
            location.location = quoted;
        } else {
            location.match = m_modifier == "case_sensitive"_L1 ? Match::Regex : Match::CaselessRegex;
            location.location = u'^' + quoted;
        }
    }

    [[nodiscard]] QString rewriteAnchor() const
    {
        const QString &modifier = m_modifier.isEmpty() ? m_mastersRegex : m_modifier;
        if (modifier == "case_sensitive"_L1)
            return u"^"_s;
        return modifier == "case_insensitive"_L1 ? u"(?i)^"_s : QString();
    }

    void placeRewrite(Location &location) const
    {
        if (const QString rewrites = m_tuning->annotation(u"rewrites").value; !rewrites.isEmpty()) {
            if (const StringMap prefixes = parseRewrites(rewrites); prefixes.contains(location.target.service))
                location.rewritePrefix = prefixes[location.target.service];
            return;
        }
        const Option target = m_tuning->annotation(u"rewrite-target");
        if (target.value.isEmpty())
            return;
        const qsizetype afterGate = firstStepOfKind<PolicyFailure>(location.steps) ? 1 : 0;
        location.steps.insert(afterGate, Rewrite{.pattern = rewriteAnchor() + asNginxReads(location.path),
                                                 .target = target,
                                                 .writtenPath = location.path,
                                                 .hasStrayEquals = location.pathType == PathType::Exact});
    }

    LocationGroup &m_group;
    Ptr<IngressTuning> m_tuning;
    Namesakes m_namesakes;
    QString m_modifier;
    QString m_mastersRegex;
    Reader &m_read;
    QList<Step> m_steps;
    QHash<QString, int> m_mentions;
};

bool translateRegular(LocationGroup &group, const CheckedIngress &checked, const HostClaims &claims, Reader &read)
{
    const HostClaims::Held *server = claims.held(group.id.server);
    if (!server || claims.isMaster)
        return false;
    const auto tuning =
        std::make_shared<const IngressTuning>(claims.annotations, std::nullopt, read.globals.config, read.release);
    LocationTranslator translator(group, tuning, claims.namesakes, {}, read);
    translator.add(checked.source->rules[server->rule].paths);
    if (checked.source->defaultBackend)
        translator.addDefaultBackend(*checked.source->defaultBackend);
    return true;
}

bool translateMinion(LocationGroup &group, const CheckedIngress &minion, const HostClaims &master, Reader &read)
{
    const Shared<PathClaims> &claims = read.row(read.tables.pathClaims, minion.key());
    if (!claims || claims->isDropped || !claims->masters.contains(group.id.server))
        return false;
    group.lost = claims->lost;
    QList<IngressBackend> targets;
    for (const IngressPath &path : claims->kept)
        targets.append(path.backend);
    const auto tuning = std::make_shared<const IngressTuning>(AnnotationLayer{minion.ref(), minion.values},
                                                              master.annotations, read.globals.config, read.release);
    LocationTranslator(group, tuning, namesakesAmong(minion.key().namespaceName, targets), master.pathRegex, read)
        .add(claims->kept);
    return true;
}

} // namespace

QList<BackendKey> backendKeysOf(const QList<Location> &locations)
{
    QList<BackendKey> keys;
    for (const Location &location : locations) {
        for (const Location *end : location.ends()) {
            if (end->proxies())
                keys << end->backendKey() << end->namesakes;
            if (end->declared && end->declared->backup)
                keys << *end->declared->backup;
        }
    }
    return keys;
}

Namesakes namesakesAmong(const QString &namespaceName, const QList<IngressBackend> &targets)
{
    if (targets.size() < 2)
        return {};
    Namesakes all;
    for (const IngressBackend &target : targets) {
        const BackendKey key{{namespaceName, target.service}, target.port};
        QList<BackendKey> &inSlot = all[slotOf(target)];
        inSlot.removeOne(key);
        inSlot.append(key);
    }
    Namesakes ambiguous;
    for (const auto &[slot, keys] : all.asKeyValueRange()) {
        if (keys.size() > 1)
            ambiguous.insert(slot, keys);
    }
    return ambiguous;
}

std::optional<LocationGroup> translateLocations(const GroupId &id, Reader &read)
{
    const Shared<CheckedIngress> &source = read.row(read.tables.checked, id.source.key);
    const Shared<HostClaims> &owner = read.row(read.tables.hostClaims, id.server.owner.key);
    if (!source || !owner)
        return std::nullopt;
    LocationGroup group{.id = id};
    if (!read.release.has(Behaviour::OrdersMinionsByName))
        group.orderedByAgeOf = source->source;
    const bool exists = id.source == id.server.owner ? translateRegular(group, *source, *owner, read)
                                                     : translateMinion(group, *source, *owner, read);
    return exists ? std::optional(std::move(group)) : std::nullopt;
}

} // namespace gatehouse
