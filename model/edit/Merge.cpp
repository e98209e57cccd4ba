#include "Merge.h"

#include "Annotations.h"
#include "Change.h"
#include "CheckedIngress.h"
#include "CommunityAnnotations.h"
#include "CommunityTranslation.h"
#include "Finding.h"
#include "Grammar.h"
#include "Host.h"
#include "Impact.h"
#include "Ingress.h"
#include "IngressManifest.h"
#include "KeyPair.h"
#include "Masking.h"
#include "ObjectChange.h"
#include "Ownership.h"
#include "Preview.h"
#include "Route.h"
#include "Secret.h"
#include "Shared.h"
#include "ThreeWayMerge.h"
#include "Together.h"
#include "Verdict.h"

#include <QJsonValue>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

bool namesHost(const Ingress &ingress, const QString &host)
{
    return std::ranges::find(ingress.rules, host, &IngressRule::host) != ingress.rules.end();
}

class Merger
{
public:
    Merger(const Analysis &analysis, const QString &host) : m_analysis(analysis), m_proposal{host} {}

    Result<MergeProposal> run(const QString &apiVersion)
    {
        findContestants();
        if (const Host *served = m_analysis.host(host()); served && served->owner.kind != Kind::Ingress)
            return failure(Error::Refused, Tr::tr("%1 holds the host %2, and only Ingresses can be merged.")
                                               .arg(served->owner.toString(), host()));
        m_contestants.removeIf([](const auto &each) { return isSolver(*each->source); });
        if (std::ranges::none_of(m_contestants, [](const auto &each) { return each->role == Role::Regular; })
            && masterAmongThem())
            return failure(Error::Refused,
                           Tr::tr("The host %1 is already served by a master and minions.").arg(host()));
        if (m_contestants.isEmpty())
            return failure(Error::NotFound, Tr::tr("No valid Ingress of the class %1 has the host %2.")
                                                .arg(m_analysis.settings.ingressClass, host()));
        makeMaster();
        for (const Shared<CheckedIngress> &contestant : std::as_const(m_contestants)) {
            if (contestant->role == Role::Regular)
                makeMinion(*contestant->source);
            else if (contestant->role == Role::Master && contestant->key() != m_master.key)
                m_proposal.notes.append(
                    Phrase::tr("The master %1 stays without the host; delete it.").arg(contestant->key().toString()));
        }
        for (const Ingress &ingress : QList{m_master} + m_others) {
            const Ptr<Ingress> stored = m_analysis.state.find<Ingress>(ingress.key);
            m_proposal.manifests.append(manifestReplacing(stored ? *stored : ingress, ingress, apiVersion));
            if (stored)
                m_proposal.bases.insert(stored->ref(), manifestOf(*stored, apiVersion));
        }
        return m_proposal;
    }

    /// The paths that each minion should get.
    [[nodiscard]] QList<Ingress> minions() const
    {
        QList<Ingress> all = m_others;
        all.removeIf([this](const Ingress &each) { return !namesHost(each, host()); });
        return all;
    }

private:
    [[nodiscard]] const QString &host() const { return m_proposal.host; }

    [[nodiscard]] Shared<CheckedIngress> masterAmongThem() const
    {
        const auto found = std::ranges::find(m_contestants, Role::Master, &CheckedIngress::role);
        return found == m_contestants.end() ? Shared<CheckedIngress>() : *found;
    }

    void findContestants()
    {
        for (const IngressStatus &status : m_analysis.ingresses) {
            if (!namesHost(*status.checked->source, host()) || status.verdict == Verdict::Ignored)
                continue;
            if (status.checked->isValid)
                m_contestants.append(status.checked);
            else
                m_proposal.unservedPaths.append(Phrase::tr("Ingress %1 is invalid and is left out; fix it first.")
                                                    .arg(status.checked->key().toString()));
        }
        std::ranges::sort(m_contestants,
                          [](const auto &one, const auto &other) { return isSenior(*one->source, *other->source); });
    }

    [[nodiscard]] ObjectKey freeKey(const QString &namespaceName, const QString &wanted) const
    {
        const QString base = QString(wanted).replace(u'*', "any"_L1).replace(u'.', u'-').left(240);
        ObjectKey key{namespaceName, base};
        for (int number = 2; m_analysis.state.find<Ingress>(key); ++number)
            key.name = base + u'-' + QString::number(number);
        return key;
    }

    /// The oldest with a certificate that works, else with any.
    [[nodiscard]] Ptr<Ingress> certificateHolder() const
    {
        Ptr<Ingress> holder;
        for (const Shared<CheckedIngress> &each : m_contestants) {
            const IngressTls *entry = tlsEntryFor(*each->source, host());
            const auto secret =
                entry ? m_analysis.state.find<Secret>({each->key().namespaceName, entry->secretName}) : nullptr;
            const bool isSound = secret && secret->type == "kubernetes.io/tls"_L1 && secret->pair
                                 && secret->pair->fault == KeyPair::Fault::None;
            if (entry
                && (isSound || entry->secretName.isEmpty()
                    || m_analysis.state.hidden(Kind::Secret, each->key().namespaceName)))
                return each->source;
            holder = holder || !entry ? holder : each->source;
        }
        return holder;
    }

    void makeMaster()
    {
        const Ptr<Ingress> holder = certificateHolder();
        if (const auto existing = masterAmongThem()) {
            m_master = *existing->source;
        } else {
            const Ingress &model = holder ? *holder : *m_contestants.first()->source;
            m_master.key = freeKey(model.key.namespaceName, (host().isEmpty() ? u"default"_s : host()) + u"-master"_s);
            m_master.rules = {{host()}};
            m_master.className = model.className;
            m_master.annotations[mergeRoleAnnotation] = u"master"_s;
            if (model.annotations.contains(Ingress::classAnnotation))
                m_master.annotations[Ingress::classAnnotation] = model.annotations[Ingress::classAnnotation];
        }
        if (holder && !tlsEntryFor(m_master, host()) && holder->key.namespaceName == m_master.key.namespaceName)
            m_master.tls = {{{host()}, tlsEntryFor(*holder, host())->secretName}};
    }

    void noteCertificate(const Ingress &source)
    {
        const IngressTls *own = tlsEntryFor(source, host());
        const IngressTls *used = tlsEntryFor(m_master, host());
        const QString name = source.key.toString();
        if (own && !used)
            m_proposal.lostProtections.append(
                Phrase::tr(
                    "Ingress %1 has TLS, but its Secret is not in the namespace of the master %2. Copy it there.")
                    .arg(name, m_master.key.toString()));
        else if (own && (own->secretName != used->secretName || source.key.namespaceName != m_master.key.namespaceName))
            m_proposal.notes.append(
                Phrase::tr("The certificate of Ingress %1 is no longer used for this host; the master has Secret %2.")
                    .arg(name, used->secretName));
        else if (!own && used)
            m_proposal.notes.append(Phrase::tr("Ingress %1 had no TLS, and gets the master's.").arg(name));
    }

    void translateAnnotations(Ingress &minion)
    {
        const Ingress original = minion;
        for (const QString &name : original.annotations.keys()) {
            if (!name.startsWith(communityPrefix))
                continue;
            const CommunityAnnotation meaning =
                describeCommunityAnnotation(name.mid(communityPrefix.size()), m_analysis.settings);
            if (const auto translation = translateAnnotation(original, name, m_analysis.settings)) {
                applyTranslation(minion, name, *translation);
                if (const Phrase note =
                        Phrase::tr("On Ingress %1, %2.").arg(minion.key.toString(), translation->caveat);
                    !translation->caveat.isEmpty() && !m_proposal.notes.contains(note))
                    m_proposal.notes.append(note);
            } else {
                // It stays on the minion, so that the report goes on saying so.
                (meaning.protects ? m_proposal.lostProtections : m_proposal.notes)
                    .append(Phrase::tr("%1 of Ingress %2 cannot be translated and has no effect. %3")
                                .arg(name, minion.key.toString(), meaning.advice));
            }
        }
    }

    /// The redirect to HTTPS is for the whole host, so only the Ingress that has the host today may turn it off.
    void settleRedirect(Ingress &minion, bool isOldest)
    {
        for (const QString &name : {u"nginx.org/ssl-redirect"_s, u"ingress.kubernetes.io/ssl-redirect"_s}) {
            if (!m_analysis.settings.release.knows(*findAnnotation(name)))
                continue;
            if (parseBool(minion.annotations.value(name)) != false || m_contestants.size() == 1
                || parseBool(m_master.annotations.value(name)) == false)
                continue;
            if (isOldest) {
                m_proposal.lostProtections.append(
                    Phrase::tr(
                        "Ingress %1 turns the redirect to HTTPS off, and that now counts for the paths of the others too.")
                        .arg(minion.key.toString()));
            } else {
                minion.annotations.remove(name);
                m_proposal.notes.append(
                    Phrase::tr(
                        "Ingress %1 turned the redirect to HTTPS off. It stays on, because it counts for the whole host.")
                        .arg(minion.key.toString()));
            }
        }
    }

    void moveToMaster(Ingress &minion)
    {
        const StringMap annotations = minion.annotations;
        for (const auto &[name, value] : annotations.asKeyValueRange()) {
            const AnnotationSpec *spec = findAnnotation(name);
            if (!spec || !isDroppedFrom(Role::Minion, *spec))
                continue;
            minion.annotations.remove(name);
            if (!m_master.annotations.contains(name) && m_contestants.size() > 1)
                m_proposal.notes.append(
                    Phrase::tr("%1 moves from Ingress %2 to the master, where it counts for the whole host.")
                        .arg(name, minion.key.toString()));
            if (m_master.annotations.value(name, value) == value)
                m_master.annotations[name] = value;
            else
                (spec->name.endsWith("snippets"_L1) || spec->name.contains("redirect"_L1)
                         || spec->name.contains("protect"_L1)
                     ? m_proposal.lostProtections
                     : m_proposal.notes)
                    .append(Phrase::tr("%1 of Ingress %2 is dropped: the host can have only one, and has \"%3\".")
                                .arg(name, minion.key.toString(), maskedValue(name, m_master.annotations[name])));
        }
    }

    void keepOtherHosts(const Ingress &source, Ingress &minion)
    {
        Ingress rest = source;
        rest.rules.removeIf([this](const IngressRule &rule) { return rule.host == host(); });
        if (rest.rules.isEmpty())
            return;
        for (IngressTls &entry : rest.tls)
            entry.hosts.removeAll(host());
        rest.tls.removeIf([](const IngressTls &entry) { return entry.hosts.isEmpty(); });
        dropUnusedServices(rest);
        m_others.append(rest);
        minion.key =
            freeKey(source.key.namespaceName, source.key.name + u'-' + (host().isEmpty() ? u"default"_s : host()));
        m_proposal.notes.append(Phrase::tr("Ingress %1 keeps its other hosts, and the minion %2 takes this one.")
                                    .arg(source.key.toString(), minion.key.toString()));
    }

    void makeMinion(const Ingress &source)
    {
        Ingress minion = source;
        noteCertificate(source);
        keepOtherHosts(source, minion);
        IngressRule rule = *std::ranges::find(source.rules, host(), &IngressRule::host);
        const auto isRoot = [](const IngressPath &path) { return path.path.size() <= 1; };
        if (source.defaultBackend && std::ranges::none_of(rule.paths, isRoot)) {
            rule.paths.append({u"/"_s, PathType::Prefix, *source.defaultBackend});
            m_proposal.notes.append(
                Phrase::tr("The default backend of Ingress %1 becomes its path /, because a minion has none.")
                    .arg(source.key.toString()));
        }
        minion.rules = {rule};
        minion.tls.clear();
        minion.defaultBackend.reset();
        dropUnusedServices(minion);
        translateAnnotations(minion);
        settleRedirect(minion, source.key == m_contestants.first()->key());
        moveToMaster(minion);
        minion.annotations[mergeRoleAnnotation] = u"minion"_s;
        if (!rule.paths.isEmpty()) {
            m_others.append(minion);
        } else if (minion.key == source.key) {
            // It has nothing to serve, but as a regular Ingress it would still hold the host against the master.
            m_proposal.unservedPaths.append(
                Phrase::tr("Ingress %1 has no path; delete it, or it keeps contesting the host.")
                    .arg(source.key.toString()));
        }
    }

    const Analysis &m_analysis;
    MergeProposal m_proposal;
    QList<Shared<CheckedIngress>> m_contestants; ///< The oldest first.
    Ingress m_master;
    QList<Ingress> m_others;
};

/// Of the controllers that serve a host, the one where Ingresses fight over it.
const Analysis &contestedAt(const Analysis &selected, const QString &name)
{
    const QList<const Analysis *> shown = shownAnalyses(selected);
    for (const Analysis *analysis : shown) {
        const Host *host = analysis->host(name);
        if (host && !host->losers.isEmpty())
            return *analysis;
    }
    return answererOf(selected, name);
}

Result<void> prove(MergeProposal &proposal, const QList<Ingress> &minions, const Ptr<Analysis> &analysis,
                   const Overrides &overrides)
{
    QList<ObjectChange> changes;
    for (const QJsonObject &manifest : std::as_const(proposal.manifests)) {
        const QJsonValue metadata = manifest["metadata"_L1];
        changes.append({.ref = {Kind::Ingress, {metadata["namespace"_L1].toString(), metadata["name"_L1].toString()}},
                        .action = ObjectChange::Action::Update,
                        .result = withoutNulls(manifest)});
    }
    const std::optional<Controller> &controller = contestedAt(*analysis, proposal.host).settings.selected;
    return impactOf(changes, analysis, overrides).map([&](const Impact &impact) {
        const Analysis &server = controller ? analysisOf(*impact.after, controller->workload) : *impact.after;
        const Host *host = server.host(proposal.host);
        for (const Ingress &minion : minions) {
            for (const IngressPath &path : minion.rules.first().paths) {
                const QString spelling = path.path.isEmpty() ? u"/"_s : path.path;
                const auto isIt = [&](const Route &route) {
                    return route.source.key == minion.key && route.path == spelling;
                };
                QList<Finding> findings = findingsTogether(*impact.after, minion.ref());
                findings.removeIf([&](const Finding &finding) {
                    return finding.path.value_or(spelling) != spelling || finding.code == Code::ForeignAnnotation;
                });
                const auto isOutOfReach = [](const Finding &finding) {
                    return finding.code == Code::PathShadowed || finding.code == Code::PathNeverMatches;
                };
                std::stable_partition(findings.begin(), findings.end(), isOutOfReach);
                if (host && std::ranges::any_of(host->routes, isIt) && std::ranges::none_of(findings, isOutOfReach))
                    proposal.servedPaths.append(u"%1 (%2)"_s.arg(spelling, minion.key.toString()));
                else
                    proposal.unservedPaths.append(Phrase::tr("%1 of Ingress %2 would not be served. %3")
                                                      .arg(spelling, minion.key.toString(),
                                                           findings.isEmpty() ? Phrase() : findings.first().message()));
            }
        }
    });
}

} // namespace

bool canBeMerged(const Analysis &analysis, const Host &host)
{
    return host.owner.kind == Kind::Ingress && std::ranges::any_of(host.losers, [&](const ObjectRef &loser) {
               return loser.kind == Kind::Ingress && !isSolver(*analysis.state.find<Ingress>(loser.key));
           });
}

Result<MergeProposal> proposeMerge(const Ptr<Analysis> &analysis, const Overrides &overrides, const QString &host,
                                   const QString &apiVersion)
{
    Merger merger(contestedAt(*analysis, host), host);
    return merger.run(apiVersion).and_then([&](MergeProposal proposal) {
        return prove(proposal, merger.minions(), analysis, overrides).map([&] { return proposal; });
    });
}

QString MergeProposal::toYaml() const
{
    QStringList lines{Tr::tr("A master and minions for %1.").arg(hostLabel(host).toString())};
    lines.append((unservedPaths.isEmpty() ? Tr::tr("A preview shows every path served: %1.")
                                          : Tr::tr("A preview shows these paths served: %1."))
                     .arg(servedPaths.join(u", "_s)));
    for (const Phrase &phrase : unservedPaths)
        lines.append(Tr::tr("NOT SERVED: %1").arg(phrase.toString()));
    for (const Phrase &phrase : lostProtections)
        lines.append(Tr::tr("PROTECTION LOST: %1").arg(phrase.toString()));
    for (const Phrase &phrase : notes)
        lines.append(phrase.toString());
    QString comments;
    // No line break of any kind may end a comment early.
    for (QString &line : lines)
        comments += u"# "_s + line.replace(QRegularExpression(uR"([\p{Cc}\p{Zl}\p{Zp}])"_s), u" "_s) + u'\n';
    return comments + manifestText(manifests);
}

} // namespace gatehouse
