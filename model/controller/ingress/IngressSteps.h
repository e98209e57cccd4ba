#pragma once

#include "Host.h"
#include "IngressTuning.h"
#include "Reader.h"
#include "Remarks.h"
#include "Step.h"

#include <QList>
#include <QString>

#include <utility>

namespace gatehouse {

/// Translates the annotations that are steps of a request's way.
class IngressSteps
{
public:
    IngressSteps(const IngressTuning &tuning, QString host, Remarks &remarks, Reader &read)
        : m_tuning(tuning), m_host(std::move(host)), m_remarks(remarks), m_read(read)
    {}

    /// The server's ports must be settled.
    QList<Step> ofServer(const ServerBlock &server);
    /// What every location of the Ingress has. A rewrite belongs after the gate, if there is one.
    QList<Step> ofLocations();

private:
    void addFirewalls();
    /// The owner is that of the server.
    void addCustomErrors(const ObjectRef &owner);
    void addLogins();
    void addResponseHeaders();
    void addStrictTransport(const ServerBlock &server);
    /// Without a server, they are a minion's.
    void addPolicies(const ServerBlock *server);
    void addRedirectsToHttps(const ServerBlock &server);
    void addSnippet(QStringView annotation);
    void addRateLimit();

    const IngressTuning &m_tuning;
    QString m_host;
    Remarks &m_remarks;
    Reader &m_read;
    QList<Step> m_steps;
};

} // namespace gatehouse
