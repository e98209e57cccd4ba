#include "Analysis.h"
#include "AuthLocations.h"
#include "CheckedResource.h"
#include "IngressRules.h"
#include "Reader.h"
#include "ResourceRules.h"
#include "Rows.h"
#include "Verdict.h"

#include <QString>

#include <optional>
#include <vector>

namespace gatehouse {
namespace {

/// Puts together what the earlier rows say of one custom resource.
class ResourceJudge
{
public:
    ResourceJudge(const Shared<CheckedResource> &checked, const Analysis &tables, Reader &read)
        : m_resource(*checked->source), m_tables(tables),
          m_read(read), m_status{{.object = checked->source,
                                  .verdict = checked->verdict,
                                  .note = checked->note,
                                  .otherController = checked->otherController,
                                  .findings = checked->findings},
                                 checked}
    {}

    ResourceStatus judge()
    {
        const CheckedResource &checked = *m_status.checked;
        if (checked.isValid())
            takeRivalsAndFile();
        if (!checked.unknownFields.isEmpty())
            m_status.uncertainBecause = checked.doubtWithin({u"spec"_s})->because;
        if (!checked.uncertainBecause.isEmpty())
            m_status.uncertainBecause = checked.uncertainBecause;
        wordStatus();
        // Each controller writes its own word on an object without a class.
        const bool isShared = m_resource.className.isEmpty() && !m_read.otherControllers().isEmpty();
        const bool mayDiffer = isShared || !m_status.uncertainBecause.isEmpty();
        takeLastEvent(m_status, mayDiffer || contradictsStatus(), m_tables, m_read);
        if (contradictsStatus() && !mayDiffer) {
            const QString written =
                m_resource.reason.isEmpty() ? m_resource.state : u"%1 (%2)"_s.arg(m_resource.state, m_resource.reason);
            m_status.findings.append(
                Finding(Code::StatusDisagrees, m_resource.ref(), {written, labelOf(m_status.verdict)}));
        }
        return m_status;
    }

private:
    void take(const Remarks &remarks) { takeRemarks(m_status, remarks, m_read.release); }

    void takeRivalsAndFile()
    {
        const bool wantsHost = m_resource.kind == Kind::VirtualServer || isPassthrough(m_resource);
        if (wantsHost)
            doubtHiddenRivals();
        if (wantsHost && holderOf(m_resource.host, m_read) != m_resource.ref())
            lose(lossOfHost(m_resource, m_resource.host, m_read));
        else if (m_resource.isOutline || m_resource.kind == Kind::Policy
                 || m_resource.kind == Kind::GlobalConfiguration)
            m_status.isInForce = true;
        else if (m_resource.kind == Kind::VirtualServer)
            takeVirtualServer();
        else if (m_resource.kind == Kind::VirtualServerRoute)
            takeRoute();
        else
            takeTransportServer();
    }

    void doubtHiddenRivals()
    {
        for (const Kind kind : {Kind::Ingress, Kind::VirtualServer})
            take({.uncertainBecause = m_read.hiddenBecause(kind)});
    }

    void lose(const Finding &finding)
    {
        m_status.verdict = Verdict::Rejected;
        m_status.findings.append(finding);
    }

    void takeGroupOf(const VirtualHost &host)
    {
        const ServerBlock &server = host.server.block;
        take(m_read.row(m_tables.locations, {server.id(), m_resource.ref()})->remarks);
        take(adviseOnAuthServices(server, m_resource.ref(), m_read));
        takeFile(m_status, server.owner, m_tables, m_read);
        takeGroup(m_status, server.id(), m_tables, m_read);
        m_status.isInForce = !m_status.groups.isEmpty();
    }

    void takeVirtualServer()
    {
        const VirtualHost &host = *m_read.row(m_tables.virtualHosts, m_resource.key);
        take(host.server.remarks);
        takeGroupOf(host);
        if (m_status.isInForce && host.server.wrongCertificate)
            m_status.findings.append(*host.server.wrongCertificate);
    }

    void takeRoute()
    {
        const auto holder = holderOf(m_resource.host, m_read);
        if (!holder || holder->kind != Kind::VirtualServer) {
            take({.uncertainBecause = m_read.hiddenBecause(Kind::VirtualServer)});
            orphan(u"NoVirtualServerFound"_s,
                   Phrase::tr("no valid VirtualServer holds its host %1").arg(m_resource.host),
                   Phrase::tr("Correct its host, or give that host a VirtualServer with a route to it."));
            return;
        }
        const Shared<VirtualHost> &host = m_read.row(m_tables.virtualHosts, holder->key);
        if (!host) {
            take({.uncertainBecause = m_read.row(m_tables.checkedResources, *holder)->uncertainBecause});
        } else if (host->groups.contains(m_resource.ref())) {
            takeGroupOf(*host);
        } else if (const auto misfit = host->misfits.constFind(m_resource.key); misfit != host->misfits.cend()) {
            take({.uncertainBecause = host->server.remarks.uncertainBecause});
            orphan(u"Ignored"_s, misfit->arguments[2], misfit->fix()).with(*holder);
        } else {
            orphan(
                u"Ignored"_s,
                Phrase::tr("%1 neither names nor selects it, and an equal host is not enough").arg(holder->toString()),
                Phrase::tr("Give %1 a route with \"route: %2\".").arg(holder->toString(), m_resource.key.toString()))
                .with(*holder);
        }
    }

    Finding &orphan(const QString &reason, const Phrase &cause, const Phrase &fix)
    {
        m_status.verdict = Verdict::Orphan;
        m_status.reason = reason;
        return m_status.findings.emplace_back(Code::RouteOrphan, m_resource.ref(), std::vector{cause, fix})
            .at(m_resource.host);
    }

    void takeTransportServer()
    {
        if (const auto loss = isPassthrough(m_resource) ? std::nullopt : lossOfListener(m_resource, m_read)) {
            lose(*loss);
            return;
        }
        const Shared<Transport> &transport = m_read.row(m_tables.transportRows, m_resource.key);
        if (!transport) {
            take({.uncertainBecause = listenersOfController(m_read).hiddenBecause});
            return;
        }
        take(m_read.row(m_tables.streams, m_resource.key)->remarks);
        m_status.findings += transport->findings;
        m_status.isInForce = !transport->refusal;
        if (transport->refusal)
            m_status.verdict = Verdict::Failed;
    }

    void wordStatus()
    {
        const auto word = [this](const QString &state, const QString &reason) {
            m_status.state = state;
            m_status.reason = reason;
        };
        if (m_status.verdict == Verdict::Ignored)
            return;
        if (m_resource.kind == Kind::GlobalConfiguration && m_status.verdict == Verdict::Rejected)
            word({}, u"Rejected"_s);
        else if (m_resource.kind == Kind::GlobalConfiguration)
            word({}, m_status.verdict == Verdict::Accepted ? u"Updated"_s : u"AddedOrUpdatedWithError"_s);
        else if (m_status.verdict == Verdict::Orphan)
            m_status.state = u"Warning"_s;
        else if (m_status.verdict == Verdict::Rejected)
            word(m_status.checked->isValid() ? u"Warning"_s : u"Invalid"_s, u"Rejected"_s);
        else if (m_status.verdict == Verdict::Failed)
            word(u"Invalid"_s, u"AddedOrUpdatedWithError"_s);
        else if (m_status.verdict == Verdict::Warning)
            word(u"Warning"_s, u"AddedOrUpdatedWithWarning"_s);
        else
            word(u"Valid"_s, u"AddedOrUpdated"_s);
    }

    bool contradictsStatus()
    {
        if (m_status.state.isEmpty() || m_resource.state.isEmpty() || m_read.isLoading())
            return false;
        // A new leader rebuilds the status from Events, and then calls every rejected object Invalid.
        if (m_resource.reason == "Rejected"_L1)
            return m_status.verdict != Verdict::Rejected;
        const bool isCalledOrphan = m_resource.reason == "Ignored"_L1 || m_resource.reason == "NoVirtualServerFound"_L1;
        if (!m_resource.reason.isEmpty()
            && (isCalledOrphan != (m_status.verdict == Verdict::Orphan) || m_status.verdict == Verdict::Rejected))
            return true;
        return m_resource.state != m_status.state;
    }

    const CustomResource &m_resource;
    const Analysis &m_tables;
    Reader &m_read;
    ResourceStatus m_status;
};

} // namespace

std::optional<ResourceStatus> judgeResource(const ObjectRef &ref, const Analysis &tables, Reader &read)
{
    const Shared<CheckedResource> &checked = read.row(tables.checkedResources, ref);
    if (!checked)
        return std::nullopt;
    return ResourceJudge(checked, tables, read).judge();
}

} // namespace gatehouse
