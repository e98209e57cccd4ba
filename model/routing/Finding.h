#pragma once

#include "Object.h"
#include "Phrase.h"

#include <QList>
#include <QString>

#include <optional>
#include <vector>

namespace gatehouse {

enum class Severity { Note, Warning, Error };

/// In the order of the catalogue.
enum class Code {
    ClassMissing,
    ClassForeign,
    ClassUnserved,
    ClassConflict,
    ControllerOlder,
    SettingUnresolved,
    ConfigMapMissing,
    ConfigMapValue,
    CustomTemplate,
    KindsAbsent,
    IngressInvalid,
    HostTaken,
    HostShadowed,
    MasterMissing,
    PathTaken,
    PathRepeated,
    PathShadowed,
    PathNeverMatches,
    DefaultBackendUnused,
    ReloadBlocked,
    ConfigRefused,
    FileNameClash,
    UpstreamNameClash,
    BackendNameClash,
    SecretMissing,
    SecretWrongType,
    SecretInvalid,
    KeyMismatch,
    KeyEncrypted,
    ChainOutOfOrder,
    CertExpired,
    CertExpiring,
    CertNotYetValid,
    CertHostMismatch,
    TlsHostUnlisted,
    TlsSecretUnnamed,
    PolicyUnusable,
    ServiceMissing,
    ServicePortMissing,
    TargetPortUnknown,
    TargetPortAmbiguous,
    NoReadyEndpoints,
    ExternalNameUnusable,
    PortMatchedUnnamed,
    HealthCheckMissing,
    HealthCheckPort,
    AnnotationUnknown,
    AnnotationDropped,
    AnnotationUnused,
    AnnotationDeprecated,
    ForeignAnnotation,
    EventDisagrees,
    PodsOutdated,
    RolloutStopped,
    RolloutLeftover,
    NameUntranslated,
    ControllerDown,
    MasterNotVisible,
    CertRefused,
    ObjectUnreadable,
    ResourceInvalid,
    FieldUnknown,
    FieldUnused,
    SnippetDropped,
    StatusDisagrees,
    ListenerInvalid,
    ListenerMissing,
    ListenerTaken,
    RouteMissing,
    RouteMisfit,
    RouteOrphan,
    RouteGap,
    SelectorEmpty,
    BranchShadowed,
    RewriteFails,
    PolicyNotInherited,
    PolicyIgnored,
    PolicyBypassed,
    AuthServiceDown,
    ResolverMissing,
    GrpcUnusable,
    TlsOff,
    TransportPlainText,
    HostNeverMatches,
    ServiceNotFollowed,
    AuthorityNotReloaded,
    ChallengeBlocked,
    ControllerCrash,
    ConfigMapKeyUnused,
    RenewalStuck,
    ChainIncomplete,
    ControllerAbsent,
    FlagsIgnored,
    PathIsLiteral,
    BackendSpeaksTls,
    SnippetNeedsModule,
};

struct CatalogueEntry {
    Code code;
    QString name;      ///< Stable: scripts rely on it.
    Severity severity; ///< The usual one. A finding may be graver where it takes traffic or a protection away.
    Phrase cause;      ///< %1 is the subject's name, and the finding's arguments follow from %2.
    Phrase fix;
    bool namesKind = false; ///< %1 is the subject's kind and name.
};

const QList<CatalogueEntry> &findingCatalogue();
const CatalogueEntry &entryOf(Code code);
/// "error", "warning" or "note", as in JSON.
QString nameOf(Severity severity);

struct Finding {
    Finding(Code findingCode, ObjectRef about, std::vector<Phrase> details = {});

    Code code;
    Severity severity;
    ObjectRef subject;
    std::vector<Phrase> arguments;
    std::optional<QString> host; ///< Where it bites, if on one host,
    std::optional<QString> path; ///< and on one path.
    QList<ObjectRef> related;
    Phrase ownFix; ///< In place of the catalogue's.

    Finding &at(const QString &hostName, const std::optional<QString> &routePath = std::nullopt);
    Finding &with(const ObjectRef &other);
    Finding &as(Severity actual);
    Finding &fixedBy(const Phrase &sentence);

    [[nodiscard]] Phrase message() const { return filled(entryOf(code).cause); }
    [[nodiscard]] Phrase fix() const { return ownFix.isEmpty() ? filled(entryOf(code).fix) : ownFix; }

    bool operator==(const Finding &) const = default;

private:
    [[nodiscard]] Phrase filled(const Phrase &sentence) const;
};

} // namespace gatehouse
