#include "Analysis.h"
#include "AuthLocations.h"
#include "CheckedIngress.h"
#include "ConfigFile.h"
#include "ControllerAdvice.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "IngressRules.h"
#include "Masking.h"
#include "Object.h"
#include "Phrase.h"
#include "Reader.h"
#include "Release.h"
#include "Remarks.h"
#include "ResourceRules.h"
#include "Rows.h"
#include "Shared.h"
#include "SourceTables.h"
#include "Table.h"
#include "UntranslatedNames.h"
#include "Verdict.h"

#include <QDateTime>
#include <QList>
#include <QString>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace gatehouse {
namespace {

bool isLater(const Event &one, const Event &other)
{
    // Events are stamped in whole seconds. Within one, the order of their writes decides.
    return std::pair(one.lastSeen, one.resourceVersion.toULongLong())
           > std::pair(other.lastSeen, other.resourceVersion.toULongLong());
}

/// Puts together what the earlier rows say of one Ingress.
class IngressJudge
{
public:
    IngressJudge(const Shared<CheckedIngress> &checked, const Analysis &tables, Reader &read)
        : m_checked(*checked), m_tables(tables),
          m_read(read), m_status{{.object = checked->source,
                                  .verdict = verdictAfterContests(*checked, read),
                                  .note = checked->note,
                                  .uncertainBecause = doubtOfVerdict(*checked, read),
                                  .otherController = checked->otherController,
                                  .findings = checked->findings},
                                 checked}
    {}

    IngressStatus judge()
    {
        if (isServed(m_checked.verdict) && m_checked.role == Role::Minion)
            takeMinion();
        else if (isServed(m_checked.verdict))
            takeOwner();
        if (m_status.verdict != Verdict::Ignored)
            m_status.findings += adviseOnUntranslatedNames(m_checked, m_read);
        // The controller of 2019 puts the Events about minions on their master.
        const bool mayDiffer = !m_read.release.has(Behaviour::EmitsWarnings) && m_checked.role != Role::Regular;
        takeLastEvent(m_status, mayDiffer, m_tables, m_read);
        return m_status;
    }

private:
    void take(const Remarks &remarks) { takeRemarks(m_status, remarks, m_read.release); }

    void takeMinion()
    {
        const PathClaims &claims = *m_read.row(m_tables.pathClaims, m_checked.key());
        take(claims.remarks);
        if (claims.isDropped)
            return;
        for (const ServerId &master : claims.masters) {
            take(m_read.row(m_tables.locations, {master, m_checked.ref()})->remarks);
            if (!m_read.members(m_tables.groupsWithExternalAuth, master).isEmpty())
                take(adviseOnAuthServices(m_read.row(m_tables.blocks, master)->block, m_checked.ref(), m_read));
            takeFile(m_status, master.owner, m_tables, m_read);
            takeGroup(m_status, master, m_tables, m_read);
        }
        m_status.isInForce = m_status.isServed() && !m_status.groups.isEmpty();
    }

    void takeSolver()
    {
        const QString host = m_checked.firstHost();
        const auto holder = holderOf(host, m_read);
        if (!holder || !m_read.row(m_tables.locations, {{host, *holder}, m_checked.ref()}))
            return;
        takeGroup(m_status, {host, *holder}, m_tables, m_read);
        m_status.isInForce = !m_status.groups.isEmpty();
    }

    void takeOwner()
    {
        const HostClaims &claims = *m_read.row(m_tables.hostClaims, m_checked.key());
        m_status.note = claims.note;
        take(claims.remarks);
        if (!claims.note.isEmpty())
            takeSolver();
        if (claims.servers.isEmpty())
            return;
        QList<ServerId> servers;
        for (const HostClaims::Held &server : claims.servers) {
            const TranslatedServer &translated = *m_read.row(m_tables.blocks, server.id);
            take(translated.remarks);
            take(adviseOnAuthServices(translated.block, m_checked.ref(), m_read));
            servers.append(server.id);
        }
        takeFile(m_status, m_checked.ref(), m_tables, m_read);
        std::sort(servers.begin(), servers.end());
        for (const ServerId &server : std::as_const(servers)) {
            takeServer(server);
            if (!claims.isMaster)
                takeGroup(m_status, server, m_tables, m_read);
        }
    }

    void takeServer(const ServerId &id)
    {
        const QList<ServerPlace> &loaded = m_read.members(m_tables.loadedByName, id.name);
        if (std::ranges::find(loaded, id, &ServerPlace::server) == loaded.end())
            return;
        const ServerId &served = loaded.first().server;
        if (served.owner != id.owner) {
            m_status.findings.append(Finding(Code::HostShadowed, id.owner, {id.name, served.owner.key.toString()})
                                         .at(id.name)
                                         .with(served.owner));
        } else if (served == id) {
            m_status.isInForce = true;
            if (const auto &finding = m_read.row(m_tables.blocks, id)->wrongCertificate)
                m_status.findings.append(*finding);
        }
    }

    const CheckedIngress &m_checked;
    const Analysis &m_tables;
    Reader &m_read;
    IngressStatus m_status;
};

QList<Finding> ownFindingsOf(const ObjectRef &subject, const Analysis &tables, Reader &read)
{
    switch (subject.kind) {
    case Kind::Ingress:
        if (const auto &status = read.row(tables.statuses, subject.key))
            return status->findings;
        break;
    case Kind::Secret:
        if (const auto &status = read.row(tables.secretStatuses, subject.key))
            return status->findings;
        break;
    case Kind::ReplicationController:
        if (const auto &findings = read.row(tables.replicationControllers, subject.key))
            return *findings;
        break;
    default:
        if (const auto &status = read.row(tables.resourceStatuses, subject))
            return status->findings;
    }
    return {};
}

} // namespace

std::optional<IngressStatus> judgeIngress(const ObjectKey &key, const Analysis &tables, Reader &read)
{
    const Shared<CheckedIngress> &checked = read.row(tables.checked, key);
    if (!checked)
        return std::nullopt;
    return IngressJudge(checked, tables, read).judge();
}

void takeRemarks(SourceStatus &status, const Remarks &remarks, const Release &release)
{
    status.findings += remarks.findings;
    if (!remarks.uncertainBecause.isEmpty())
        status.uncertainBecause = remarks.uncertainBecause;
    if (remarks.drawsWarning && status.verdict == Verdict::Accepted && release.has(Behaviour::EmitsWarnings))
        status.verdict = Verdict::Warning;
}

void takeFile(SourceStatus &status, const ObjectRef &owner, const Analysis &tables, Reader &read)
{
    const ConfigFile &file = *read.row(tables.files, owner);
    for (const Finding &finding : file.findings) {
        if (finding.subject == status.ref())
            status.findings.append(finding);
    }
    if (!file.refusal)
        return;
    status.verdict = Verdict::Failed;
    const ObjectRef &culprit = file.refusal->culprit;
    if (culprit == status.ref())
        return;
    const Phrase reason = Phrase::tr("it shares a file with %1, which NGINX refuses").arg(culprit.toString());
    status.findings.append(Finding(Code::ConfigRefused, status.ref(), {reason}).with(culprit));
}

void takeGroup(SourceStatus &status, const ServerId &server, const Analysis &tables, Reader &read)
{
    const GroupId id{server, status.ref()};
    status.findings += read.row(tables.groups, id)->findings;
    if (isServed(server, tables, read))
        status.groups.append(id);
}

void takeLastEvent(SourceStatus &status, bool mayDiffer, const Analysis &tables, Reader &read)
{
    Ptr<Event> last;
    for (const Ptr<Event> &event : read.members(tables.eventsBySubject, status.ref())) {
        const bool isAboutNamesake = !event->subjectUid.isEmpty() && event->subjectUid != status.object->uid;
        if (!isAboutNamesake && (!last || isLater(*event, *last)))
            last = event;
    }
    const std::optional<Verdict> told = last ? verdictToldBy(*last) : std::nullopt;
    if (!told)
        return;
    status.lastEvent = Shared<Event>(last);
    // Most only say that all is well. The others may quote what they refuse.
    if (told != Verdict::Accepted) {
        Event masked = *last;
        masked.message = without(credentialsWrittenIn(*status.object), last->message);
        status.lastEvent = share(masked);
    }
    // Another controller in the cluster signs its Events with the same name.
    status.eventDisagrees =
        !read.isLoading() && told != status.verdict && status.verdict != Verdict::Ignored && !mayDiffer;
    if (!status.eventDisagrees)
        return;
    const QString time = utcText(QDateTime::fromSecsSinceEpoch(last->lastSeen).toUTC());
    status.findings.append(Finding(Code::EventDisagrees, status.ref(), {last->reason, time, labelOf(status.verdict)}));
}

std::optional<ControllerStatus> judgeController(OnlyKey, const Analysis &tables, Reader &read)
{
    const auto isFound = [&](Code code) {
        return !read.members(tables.subjectsByCode, static_cast<int>(code)).isEmpty();
    };
    const auto hasIngresses = [&](const ObjectRef &other) {
        return !read.members(tables.ingressesByOtherController, other).isEmpty();
    };
    const auto takesAnything = [&] {
        const auto isTaken = [](const auto &status) { return status->verdict != Verdict::Ignored; };
        return std::ranges::any_of(read.members(tables.sortedIngresses, OnlyKey()), isTaken)
               || std::ranges::any_of(read.members(tables.sortedResources, OnlyKey()), isTaken);
    };
    return adviseOnController({isFound, hasIngresses, takesAnything}, read);
}

std::optional<QList<Finding>> gatherFindings(const ObjectRef &subject, const Analysis &tables, Reader &read)
{
    QList<Finding> findings = ownFindingsOf(subject, tables, read);
    for (const Finding &finding : read.row(tables.controller, {})->findings) {
        if (finding.subject == subject)
            findings.append(finding);
    }
    if (findings.isEmpty())
        return std::nullopt;
    const auto isGraver = [](const Finding &one, const Finding &other) {
        return std::tie(other.severity, one.code) < std::tie(one.severity, other.code);
    };
    std::stable_sort(findings.begin(), findings.end(), isGraver);
    findings.erase(std::unique(findings.begin(), findings.end()), findings.end());
    return findings;
}

} // namespace gatehouse
