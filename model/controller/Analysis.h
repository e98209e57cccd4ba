#pragma once

#include "CheckedIngress.h"
#include "Finding.h"
#include "Host.h"
#include "Ingress.h"
#include "KeyPair.h"
#include "Object.h"
#include "Options.h"
#include "Phrase.h"
#include "Secret.h"
#include "Settings.h"
#include "State.h"

#include <QDateTime>
#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <optional>

namespace gatehouse {

/// The controller's verdict, never our own opinion.
enum class Verdict { Accepted, Warning, Rejected, Orphan, Ignored, Failed };

/// The name used in JSON, and the word for people.
QString nameOf(Verdict verdict);
Phrase labelOf(Verdict verdict);
/// The verdict that an event of the controller stands for. Nothing for anybody else's event.
std::optional<Verdict> verdictToldBy(const Event &event);

struct IngressStatus {
    Ptr<CheckedIngress> checked;
    Verdict verdict = Verdict::Accepted;
    Phrase note;             ///< Why it is ignored, or otherwise without routes, where that is no finding.
    Phrase uncertainBecause; ///< Set where the verdict rests on a blind spot.
    Ptr<Event> lastEvent;    ///< The controller's own last word on it.
    bool eventDisagrees = false;
    std::optional<ObjectRef> otherController; ///< The one that takes it, where this one does not.

    [[nodiscard]] bool isServed() const { return verdict == Verdict::Accepted || verdict == Verdict::Warning; }
};

/// A Secret that the controller could use or is asked to use.
struct SecretStatus {
    ObjectKey key;
    Ptr<Secret> secret;        ///< Null where it is missing or not visible.
    std::optional<bool> valid; ///< Whether the controller accepts it for every use. Nothing where it is not visible.
    Phrase invalidBecause;
    QList<ObjectKey> usedBy;
    QStringList hosts;        ///< Those that it is the certificate of.
    QStringList specialRoles; ///< The controller's settings that name it.
    /// Custom resources, and Ingresses that are left to other controllers.
    QList<ObjectRef> otherUsers;

    [[nodiscard]] bool isInUse() const { return !usedBy.isEmpty() || !specialRoles.isEmpty() || !otherUsers.isEmpty(); }

    /// The one that it is about, and all that it holds.
    [[nodiscard]] const Certificate *certificate() const;
    [[nodiscard]] QList<Certificate> certificates() const;
    /// The first end date of any of its certificates.
    [[nodiscard]] QDateTime notAfter() const;
};

/// A custom resource that is in force. What it does with a request is not modelled, only what it needs.
struct CustomUse {
    Ptr<CustomResource> resource;
    QList<Ptr<Backend>> backends;
};

struct Clock {
    QDateTime now;
    qint64 expiringWithinSeconds = qint64(30) * 24 * 3600;
};

struct AnalysisCache;

/// What the controller does with a State. Every list has a stable order.
struct Analysis {
    State state;
    ControllerSettings settings;
    Clock clock;
    Ptr<NginxConfig> config;
    QString foreignController; ///< Who really owns the class, where that is not this controller.

    QList<IngressStatus> ingresses;
    QList<ConfigFile> files; ///< In the order that NGINX reads them.
    QList<Host> hosts;       ///< What is served, by name.
    Tls defaultTls;          ///< Of the default server.
    QList<SecretStatus> secrets;
    QMap<ObjectRef, CustomUse> customUses;
    QList<Finding> findings;        ///< The gravest first.
    QSet<QString> tenantNamespaces; ///< Those with an Ingress, Service or Secret that a vcluster has made.

    [[nodiscard]] const IngressStatus *ingress(const ObjectKey &key) const;
    [[nodiscard]] const Host *host(const QString &name) const;
    [[nodiscard]] const SecretStatus *secret(const ObjectKey &key) const;
    /// Whether it holds a served host or is a minion of one. An accepted Ingress may be neither.
    [[nodiscard]] bool isInForce(const IngressStatus &status) const;
    [[nodiscard]] QList<Finding> findingsAbout(const ObjectRef &subject) const;
    [[nodiscard]] QList<Finding> findingsOn(const Host &host, const Route &route) const;
    /// Those that concern the server as a whole: its owner's and its certificate's, but none of one path.
    [[nodiscard]] QList<Finding> findingsOn(const Host &host) const;

    [[nodiscard]] bool hasCustomTemplate() const;

    QHash<ObjectRef, QList<qsizetype>> findingIndex;
    Ptr<AnalysisCache> cache;
};

/// A pure function: it touches no network, disk or clock. `previous` only saves work.
Analysis analyse(const State &state, const ControllerSettings &settings, const Clock &clock,
                 const Analysis *previous = nullptr);

/// Why such objects cannot be seen, or an empty phrase where they can.
Phrase hiddenBecause(const State &state, Kind kind, const QString &namespaceName = {});
/// The Secrets, Policies and Services that an Ingress names, whoever serves it.
QList<ObjectRef> objectsNamedBy(const Ingress &ingress);
/// "2026-12-25 09:00 UTC".
QString utcText(const QDateTime &moment);

} // namespace gatehouse
