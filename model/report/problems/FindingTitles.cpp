#include "Problems.h"
#include "Tr.h"

namespace gatehouse {

QString titleOf(Code code)
{
    using enum Code;
    switch (code) {
    case ClassMissing:
        return Tr::tr("IngressClass missing");
    case ClassForeign:
        return Tr::tr("Class belongs to another controller");
    case ClassUnserved:
        return Tr::tr("No controller for its class");
    case ClassConflict:
        return Tr::tr("Two different classes");
    case ControllerOlder:
        return Tr::tr("Not in this controller release");
    case SettingUnresolved:
        return Tr::tr("Controller flag not readable");
    case ConfigMapMissing:
        return Tr::tr("ConfigMap missing");
    case ConfigMapValue:
        return Tr::tr("Bad ConfigMap value");
    case CustomTemplate:
        return Tr::tr("Custom template");
    case KindsAbsent:
        return Tr::tr("Kinds missing from the files");
    case IngressInvalid:
        return Tr::tr("Ingress rejected");
    case HostTaken:
        return Tr::tr("Host already taken");
    case HostShadowed:
        return Tr::tr("Host hidden by another Ingress");
    case MasterMissing:
        return Tr::tr("Minion has no master");
    case PathTaken:
        return Tr::tr("Path already taken");
    case PathRepeated:
        return Tr::tr("Path listed twice");
    case PathShadowed:
        return Tr::tr("Path hidden by a regex");
    case PathNeverMatches:
        return Tr::tr("Path never matches");
    case DefaultBackendUnused:
        return Tr::tr("Default backend unused");
    case ReloadBlocked:
        return Tr::tr("Reloads blocked");
    case ConfigRefused:
        return Tr::tr("NGINX refuses the config");
    case FileNameClash:
        return Tr::tr("Config file names clash");
    case UpstreamNameClash:
        return Tr::tr("Upstream names clash");
    case BackendNameClash:
        return Tr::tr("Sent to the wrong Service");
    case SecretMissing:
        return Tr::tr("Secret missing");
    case SecretWrongType:
        return Tr::tr("Wrong Secret type");
    case SecretInvalid:
        return Tr::tr("Secret invalid");
    case KeyMismatch:
        return Tr::tr("Key does not match certificate");
    case KeyEncrypted:
        return Tr::tr("Key needs a passphrase");
    case ChainOutOfOrder:
        return Tr::tr("Chain out of order");
    case CertExpired:
        return Tr::tr("Certificate expired");
    case CertExpiring:
        return Tr::tr("Certificate expires soon");
    case CertNotYetValid:
        return Tr::tr("Certificate not yet valid");
    case CertHostMismatch:
        return Tr::tr("Certificate is for another host");
    case TlsHostUnlisted:
        return Tr::tr("Host not in the TLS list");
    case TlsSecretUnnamed:
        return Tr::tr("TLS without a Secret");
    case PolicyUnusable:
        return Tr::tr("Policy unusable");
    case ServiceMissing:
        return Tr::tr("Service missing");
    case ServicePortMissing:
        return Tr::tr("Service has no such port");
    case TargetPortUnknown:
        return Tr::tr("Pods lack the target port");
    case TargetPortAmbiguous:
        return Tr::tr("Pods disagree on the port");
    case NoReadyEndpoints:
        return Tr::tr("No ready pods");
    case ExternalNameUnusable:
        return Tr::tr("ExternalName not usable");
    case PortMatchedUnnamed:
        return Tr::tr("Port matches by accident");
    case HealthCheckMissing:
        return Tr::tr("No health check");
    case HealthCheckPort:
        return Tr::tr("Health check on another port");
    case AnnotationUnknown:
        return Tr::tr("Unknown annotation");
    case AnnotationDropped:
        return Tr::tr("Annotation on the wrong Ingress");
    case AnnotationUnused:
        return Tr::tr("Annotation has no effect");
    case AnnotationDeprecated:
        return Tr::tr("Deprecated annotation");
    case ForeignAnnotation:
        return Tr::tr("ingress-nginx annotation ignored");
    case EventDisagrees:
        return Tr::tr("Controller's event differs");
    case PodsOutdated:
        return Tr::tr("Pods differ from the template");
    case RolloutStopped:
        return Tr::tr("Rollout stopped");
    case RolloutLeftover:
        return Tr::tr("Left over from a rollout");
    case NameUntranslated:
        return Tr::tr("Name not translated by vcluster");
    case ControllerDown:
        return Tr::tr("Controller down");
    case MasterNotVisible:
        return Tr::tr("Master not visible");
    case CertRefused:
        return Tr::tr("NGINX refuses the certificate");
    case ObjectUnreadable:
        return Tr::tr("Object not readable");
    case ResourceInvalid:
        return Tr::tr("Resource rejected");
    case FieldUnknown:
        return Tr::tr("Unknown field");
    case FieldUnused:
        return Tr::tr("Field has no effect");
    case SnippetDropped:
        return Tr::tr("Snippet ignored");
    case StatusDisagrees:
        return Tr::tr("Status differs");
    case ListenerInvalid:
        return Tr::tr("Listener invalid");
    case ListenerMissing:
        return Tr::tr("Listener missing");
    case ListenerTaken:
        return Tr::tr("Listener already taken");
    case RouteMissing:
        return Tr::tr("VirtualServerRoute missing");
    case RouteMisfit:
        return Tr::tr("VirtualServerRoute does not fit");
    case RouteOrphan:
        return Tr::tr("VirtualServerRoute not used");
    case RouteGap:
        return Tr::tr("Some requests skip the Policies");
    case SelectorEmpty:
        return Tr::tr("Route selector matches nothing");
    case BranchShadowed:
        return Tr::tr("Split hidden by a regex");
    case RewriteFails:
        return Tr::tr("Rewrite fails");
    case PolicyNotInherited:
        return Tr::tr("Policy not inherited");
    case PolicyIgnored:
        return Tr::tr("Policy ignored");
    case PolicyBypassed:
        return Tr::tr("Policy skipped over HTTP");
    case AuthServiceDown:
        return Tr::tr("Auth Service down");
    case ResolverMissing:
        return Tr::tr("Resolver missing");
    case GrpcUnusable:
        return Tr::tr("gRPC not reachable");
    case TlsOff:
        return Tr::tr("No HTTPS");
    case TransportPlainText:
        return Tr::tr("Plain TCP instead of TLS");
    case HostNeverMatches:
        return Tr::tr("Host never matches");
    case ServiceNotFollowed:
        return Tr::tr("Endpoints will go stale");
    case AuthorityNotReloaded:
        return Tr::tr("CA changes need a reload");
    case ChallengeBlocked:
        return Tr::tr("HTTP-01 challenge blocked");
    case ControllerCrash:
        return Tr::tr("Can crash the controller");
    case ConfigMapKeyUnused:
        return Tr::tr("ConfigMap key has no effect");
    case RenewalStuck:
        return Tr::tr("Certificate renewal stuck");
    case ChainIncomplete:
        return Tr::tr("Intermediate certificate missing");
    case ControllerAbsent:
        return Tr::tr("No controller found");
    case FlagsIgnored:
        return Tr::tr("Controller flags ignored");
    case PathIsLiteral:
        return Tr::tr("Path is not a pattern");
    case BackendSpeaksTls:
        return Tr::tr("Backend may expect TLS");
    case SnippetNeedsModule:
        return Tr::tr("Snippet needs a module");
    }
    Q_UNREACHABLE();
}

} // namespace gatehouse
