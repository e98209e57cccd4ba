#pragma once

#include "Acceptances.h"
#include "Analysis.h"
#include "ClusterIdentity.h"
#include "Finding.h"
#include "Host.h"
#include "Kubeconfig.h"
#include "Pointees.h"
#include "Ptr.h"
#include "SecretStatus.h"
#include "Session.h"
#include "Shared.h"
#include "Snapshot.h"

#include <QDateTime>
#include <QStringList>

#include <optional>

namespace gatehouse {

struct ReportSource {
    QString context;
    QString server;
    QString user;
    QStringList files;
    bool skipsVerification = false;
    QString word;         ///< The context's, as "PRODUCTION".
    QString identity;     ///< The user as the server knows them, where it was asked.
    QString snapshotFile; ///< Where this is set, the fields above say where that snapshot was taken.
    QDateTime snapshotTime;
    QString snapshotSha256;
    ClusterIdentity cluster; ///< Empty unless the state is a live cluster's.
    KubeconfigChoice choice; ///< For the commands that are shown.
    QStringList builds;      ///< As in Intake, like the next.
    QStringList passedOver;

    static ReportSource of(const Session &session);
    static ReportSource of(const SnapshotHeader &origin, const QStringList &paths);
};

/// What part of an analysis is shown. It never changes an answer.
struct ReportScope {
    QStringList namespaces;
    std::optional<QString> host;

    [[nodiscard]] bool shows(const QString &namespaceName) const
    {
        return namespaces.isEmpty() || namespaces.contains(namespaceName);
    }
    [[nodiscard]] bool shows(const Host &server) const;
    [[nodiscard]] bool shows(const IngressStatus &status) const;
    [[nodiscard]] bool shows(const ResourceStatus &status) const;
    [[nodiscard]] bool shows(const Transport &transport) const;
    [[nodiscard]] bool shows(const SecretStatus &status) const;
    bool operator==(const ReportScope &) const = default;
};

struct ReportedFinding {
    const Finding *finding = nullptr;
    QString acceptedBecause;
};

/// The part of an analysis that is in scope. Its pointers lead into that analysis.
struct Report {
    Report(Ptr<Analysis> of, ReportSource from, ReportScope within = {}, const QList<Acceptance> &acceptances = {});

    Ptr<Analysis> analysis;
    ReportSource source;
    ReportScope scope;
    QList<const IngressStatus *> ingresses;
    QList<const Host *> hosts;
    QList<const ResourceStatus *> resources;
    QList<const Transport *> transports;
    Pointees<Shared<SecretStatus>> secrets;
    QList<ReportedFinding> findings;
    QList<Acceptance> unusedAcceptances;
    /// Only the top rows' statuses are wanted, so rows that cannot change those may be left out.
    bool isForCounting = false;

    /// The Ingresses, and then the custom resources.
    [[nodiscard]] QList<const SourceStatus *> sources() const;
    /// Whether a finding that nobody has accepted is at least this grave.
    [[nodiscard]] bool reaches(Severity severity) const;
};

} // namespace gatehouse
