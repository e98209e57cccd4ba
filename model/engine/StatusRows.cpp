#include "Analysis.h"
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
          m_read(read), m_status{.checked = checked,
                                 .verdict = verdictAfterContests(*checked, read),
                                 .note = checked->note,
                                 .uncertainBecause = doubtOfVerdict(*checked, read),
                                 .findings = checked->findings}
    {}

    IngressStatus judge()
    {
        if (isServed(m_checked.verdict) && m_checked.role == Role::Minion)
            takeMinion();
        else if (isServed(m_checked.verdict))
            takeOwner();
        if (m_status.verdict != Verdict::Ignored)
            m_status.findings += adviseOnUntranslatedNames(m_checked, m_read);
        takeLastEvent();
        return m_status;
    }

private:
    void take(const Remarks &remarks)
    {
        m_status.findings += remarks.findings;
        if (!remarks.uncertainBecause.isEmpty())
            m_status.uncertainBecause = remarks.uncertainBecause;
        if (remarks.drawsWarning && m_status.verdict == Verdict::Accepted
            && m_read.release.has(Behaviour::EmitsWarnings))
            m_status.verdict = Verdict::Warning;
    }

    void takeFile(const ObjectRef &owner)
    {
        const ConfigFile &file = *m_read.row(m_tables.files, owner);
        for (const Finding &finding : file.findings) {
            if (finding.subject == m_checked.ref())
                m_status.findings.append(finding);
        }
        if (!file.refusal)
            return;
        m_status.verdict = Verdict::Failed;
        const ObjectRef &culprit = file.refusal->culprit;
        if (culprit == m_checked.ref())
            return;
        const Phrase reason =
            Phrase::tr("it shares a file with Ingress %1, which NGINX refuses").arg(culprit.key.toString());
        m_status.findings.append(Finding(Code::ConfigRefused, m_checked.ref(), {reason}).with(culprit));
    }

    void takeGroup(const ServerId &server)
    {
        const GroupId id{server, m_checked.ref()};
        m_status.findings += m_read.row(m_tables.groups, id)->findings;
        if (isServed(server, m_tables, m_read))
            m_status.groups.append(id);
    }

    void takeMinion()
    {
        const PathClaims &claims = *m_read.row(m_tables.pathClaims, m_checked.key());
        take(claims.remarks);
        if (claims.isDropped)
            return;
        for (const ServerId &master : claims.masters) {
            take(m_read.row(m_tables.locations, {master, m_checked.ref()})->remarks);
            takeFile(master.owner);
            takeGroup(master);
        }
        m_status.isInForce = m_status.isServed() && !m_status.groups.isEmpty();
    }

    void takeOwner()
    {
        const HostClaims &claims = *m_read.row(m_tables.hostClaims, m_checked.key());
        m_status.note = claims.note;
        take(claims.remarks);
        if (claims.servers.isEmpty())
            return;
        QList<ServerId> servers;
        for (const HostClaims::Held &server : claims.servers) {
            take(m_read.row(m_tables.blocks, server.id)->remarks);
            servers.append(server.id);
        }
        takeFile(m_checked.ref());
        std::sort(servers.begin(), servers.end());
        for (const ServerId &server : std::as_const(servers)) {
            takeServer(server);
            if (!claims.isMaster)
                takeGroup(server);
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

    [[nodiscard]] bool agreesWith(Verdict told) const
    {
        // Another controller in the cluster signs its events with the same name, and the one of 2019
        // puts those about minions on their master.
        return told == m_status.verdict || m_status.verdict == Verdict::Ignored
               || (!m_read.release.has(Behaviour::EmitsWarnings) && m_checked.role != Role::Regular);
    }

    void takeLastEvent()
    {
        Ptr<Event> last;
        for (const Ptr<Event> &event : m_read.members(m_tables.eventsBySubject, m_checked.key())) {
            const bool isAboutNamesake = !event->subjectUid.isEmpty() && event->subjectUid != m_checked.source->uid;
            if (!isAboutNamesake && (!last || isLater(*event, *last)))
                last = event;
        }
        const std::optional<Verdict> told = last ? verdictToldBy(*last) : std::nullopt;
        if (!told)
            return;
        m_status.lastEvent = Shared<Event>(last);
        // Most only say that all is well. The others may quote what they refuse.
        if (told != Verdict::Accepted) {
            Event masked = *last;
            masked.message = without(credentialsIn(m_checked.source->annotations), last->message);
            m_status.lastEvent = share(masked);
        }
        m_status.eventDisagrees = !m_read.isLoading() && !agreesWith(*told);
        if (!m_status.eventDisagrees)
            return;
        const QString time = utcText(QDateTime::fromSecsSinceEpoch(last->lastSeen, Qt::UTC));
        m_status.findings.append(
            Finding(Code::EventDisagrees, m_checked.ref(), {last->reason, time, labelOf(m_status.verdict)}));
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
    case Kind::VirtualServer:
    case Kind::TransportServer:
        if (const auto owner = read.find<CustomServer>(subject.key, subject.kind)) {
            if (const auto &server = read.row(tables.blocks, {owner->host, subject}))
                return findingsOfOutline(*server);
        }
        break;
    default:
        break;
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

QList<Finding> findingsOfOutline(const TranslatedServer &server)
{
    if (server.block.isModelled)
        return {};
    QList<Finding> findings = server.remarks.findings;
    if (server.wrongCertificate)
        findings.append(*server.wrongCertificate);
    return findings;
}

std::optional<ControllerStatus> judgeController(OnlyKey, const Analysis &tables, Reader &read)
{
    const auto isFound = [&](Code code) {
        return !read.members(tables.subjectsByCode, static_cast<int>(code)).isEmpty();
    };
    const auto hasIngresses = [&](const ObjectRef &other) {
        return !read.members(tables.ingressesByOtherController, other).isEmpty();
    };
    return adviseOnController({isFound, hasIngresses}, read);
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
