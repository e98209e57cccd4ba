#include "Finding.h"

namespace gatehouse {

const QList<CatalogueEntry> &findingCatalogue()
{
    using enum Code;
    using enum Severity;
    static const QList<CatalogueEntry> catalogue{
        {ClassMissing, u"class-missing"_s, Error,
         Phrase::tr(
             "There is no IngressClass %1 for the NGINX Ingress Controller, so the controller exits when it next starts."),
         Phrase::tr(
             "Create the IngressClass %1 with spec.controller nginx.org/ingress-controller, or name the right class with --ingress-class.")},
        {ClassForeign, u"class-foreign"_s, Warning,
         Phrase::tr(
             "The IngressClass %1 belongs to %2, so everything shown is what would happen after moving to the NGINX Ingress Controller, not what is served today."),
         Phrase::tr("If the NGINX Ingress Controller runs here under another class, name it with --ingress-class.")},
        {ClassUnserved, u"class-unserved"_s, Warning, Phrase::tr("Ingress %1 is ignored because %2."),
         Phrase::tr("Set spec.ingressClassName to %3 if this controller should serve it.")},
        {ClassConflict, u"class-conflict"_s, Warning,
         Phrase::tr(
             "Ingress %1 has the class %2 in its annotation and %3 in spec.ingressClassName, and the annotation wins."),
         Phrase::tr("Remove the annotation kubernetes.io/ingress.class, or make the two agree.")},
        {ControllerOlder, u"controller-older"_s, Warning,
         Phrase::tr(
             "The controller is release %2 and the rules shown are those of 5.5, which may differ for Ingress %1: %3."),
         Phrase::tr("Go by the controller's own event for this Ingress, or upgrade the controller.")},
        {SettingUnresolved, u"setting-unresolved"_s, Warning,
         Phrase::tr(
             "The controller %1 takes its flag %2 from an environment variable, which Gatehouse does not read, so the default is assumed."),
         Phrase::tr("Give the value with --%2, or save it for this context.")},
        {ConfigMapMissing, u"configmap-missing"_s, Error,
         Phrase::tr(
             "The controller's ConfigMap %1 does not exist, so defaults apply now and the controller exits when it next starts."),
         Phrase::tr("Create the ConfigMap %1, even if empty.")},
        {ConfigMapValue, u"configmap-value"_s, Warning, Phrase::tr("The key %2 of ConfigMap %1 must be %3, so %4."),
         Phrase::tr("Correct or remove the key %2.")},
        {CustomTemplate, u"custom-template"_s, Note,
         Phrase::tr("%1 replaces the controller's templates, so NGINX may do something else with the routes shown."),
         Phrase::tr("Compare the custom template with the standard one of the same release.")},
        {KindsAbsent, u"kinds-absent"_s, Note,
         Phrase::tr(
             "There is no object at all of these kinds, so every one that an Ingress needs counts as missing: %2."),
         Phrase::tr("If they were only left out of the files, say so with --not-included %3.")},
        {IngressInvalid, u"ingress-invalid"_s, Error, Phrase::tr("Ingress %1 is rejected as a whole because %2."),
         Phrase::tr("Correct that; until then none of its hosts and paths is served.")},
        {HostTaken, u"host-taken"_s, Warning,
         Phrase::tr("Ingress %1 does not get the host %2, because %3 holds it and %4."),
         Phrase::tr(
             "To share the host, make one Ingress its master and the others minions; otherwise remove the host from one of the two.")},
        {HostShadowed, u"host-shadowed"_s, Error,
         Phrase::tr(
             "Ingress %1 is accepted but gets no request for %2, because NGINX reads the file of Ingress %3 first."),
         Phrase::tr(
             "To share the host, make one Ingress its master and the others minions; otherwise remove the host from one of the two.")},
        {MasterMissing, u"master-missing"_s, Error, Phrase::tr("Minion %1 is not served, because %3."),
         Phrase::tr("Give the host %2 a valid master that no older Ingress stands against.")},
        {PathTaken, u"path-taken"_s, Warning,
         Phrase::tr("Minion %1 does not get the path %2 of %3, because minion %4 holds it and %5."),
         Phrase::tr("Remove %2 from one of the two minions, or choose another path.")},
        {PathRepeated, u"path-repeated"_s, Error,
         Phrase::tr("Minion %1 lists the path %2 twice and so loses it to itself: nobody serves it."),
         Phrase::tr("List %2 once; paths are compared as text, whatever their pathType.")},
        {PathShadowed, u"path-shadowed"_s, Warning,
         Phrase::tr(
             "A request for %2 on %3 does not reach Ingress %1, because the regular expression %4 of Ingress %5 is tried first and matches."),
         Phrase::tr("Narrow the expression %4, for example by ending it with $.")},
        {PathNeverMatches, u"path-never-matches"_s, Error,
         Phrase::tr("The path %2 of Ingress %1 is written as the location %3, which its requests never match."),
         Phrase::tr("%4")},
        {DefaultBackendUnused, u"default-backend-unused"_s, Warning,
         Phrase::tr("The default backend of Ingress %1 gets no request, because masters and minions have none."),
         Phrase::tr("Give one minion the path / instead.")},
        {ReloadBlocked, u"reload-blocked"_s, Error,
         Phrase::tr(
             "Ingress %1 blocks every later reload, for all Ingresses, because NGINX refuses its configuration: %2."),
         Phrase::tr(
             "Correct or delete it at once: until then no change of endpoints reaches NGINX, and a restarted controller serves nothing.")},
        {ConfigRefused, u"config-refused"_s, Error, Phrase::tr("Ingress %1 is not applied, because %2."),
         Phrase::tr(
             "Correct what NGINX refuses; an earlier version may still be serving until the controller restarts.")},
        {FileNameClash, u"file-name-clash"_s, Error,
         Phrase::tr("Ingress %1 is accepted but serves nothing, because Ingress %2 is written to the same file, %3."),
         Phrase::tr("Rename one of the two; any change to either can swap which one is served.")},
        {UpstreamNameClash, u"upstream-name-clash"_s, Error,
         Phrase::tr("Ingress %1 and Ingress %2 both define the upstream %3."),
         Phrase::tr(
             "Rename one Ingress or its Service, so that namespace, name, host, Service and port joined by dashes differ.")},
        {BackendNameClash, u"backend-name-clash"_s, Error,
         Phrase::tr(
             "The path %2 of Ingress %1 names %3 but is sent to the endpoints of %4, because the controller runs name and port together."),
         Phrase::tr("Rename one of the two Services, or refer to a port by its name.")},
        {SecretMissing, u"secret-missing"_s, Error, Phrase::tr("Secret %2 %4, so %3."),
         Phrase::tr(
             "Create the Secret %2 where the controller sees it, or correct the name; an Ingress can only use Secrets of its own namespace.")},
        {SecretWrongType, u"secret-wrong-type"_s, Error, Phrase::tr("Secret %2 has the type %4 and not %5, so %3."),
         Phrase::tr("Create the Secret %2 again with the type %5; a type cannot be edited.")},
        {SecretInvalid, u"secret-invalid"_s, Error, Phrase::tr("In Secret %2, %4, so %3."),
         Phrase::tr("Replace the content of Secret %2.")},
        {KeyMismatch, u"key-mismatch"_s, Error,
         Phrase::tr("The key in Secret %2 does not belong to its certificate, so %3."),
         Phrase::tr("Put into tls.key the key that this certificate was issued for.")},
        {KeyEncrypted, u"key-encrypted"_s, Error, Phrase::tr("The key in Secret %2 needs a passphrase, so %3."),
         Phrase::tr("Store the key without one; openssl pkey removes it.")},
        {ChainOutOfOrder, u"chain-out-of-order"_s, Error,
         Phrase::tr("The certificates in Secret %2 are out of order, so %3."),
         Phrase::tr("In tls.crt, put the host's certificate first and each issuer after what it signed.")},
        {CertExpired, u"cert-expired"_s, Error,
         Phrase::tr("The certificate %2 in Secret %1 expired on %3, and NGINX still presents it."),
         Phrase::tr("Renew the certificate and replace it in Secret %1.")},
        {CertExpiring, u"cert-expiring"_s, Warning, Phrase::tr("The certificate %2 in Secret %1 expires on %3."),
         Phrase::tr("Renew the certificate and replace it in Secret %1.")},
        {CertNotYetValid, u"cert-not-yet-valid"_s, Error,
         Phrase::tr("The certificate %2 in Secret %1 is not valid before %3, and NGINX already presents it."),
         Phrase::tr("Keep the previous certificate until then.")},
        {CertHostMismatch, u"cert-host-mismatch"_s, Error,
         Phrase::tr("Clients refuse the host %2 of Ingress %1, because the certificate in Secret %3 is for %4."),
         Phrase::tr("Use a certificate that has %2 among its subject alternative names.")},
        {TlsHostUnlisted, u"tls-host-unlisted"_s, Warning,
         Phrase::tr("The host %2 has no TLS, because the tls section of Ingress %1 does not spell it out."),
         Phrase::tr("Add %2 to tls.hosts; a wildcard there is compared as plain text.")},
        {TlsSecretUnnamed, u"tls-secret-unnamed"_s, Error,
         Phrase::tr(
             "Every TLS handshake for %2 fails, because Ingress %1 names no Secret for it and the controller has no wildcard Secret."),
         Phrase::tr("Add a secretName, or start the controller with -wildcard-tls-secret.")},
        {PolicyUnusable, u"policy-unusable"_s, Error,
         Phrase::tr("Ingress %1 answers every request with 500, because its Policy %2 %3."),
         Phrase::tr("Mend the Policy %2, or take it out of the annotation.")},
        {ServiceMissing, u"service-missing"_s, Error,
         Phrase::tr("%2 of Ingress %1 answers 502, because there is no Service %3."),
         Phrase::tr("Create the Service, or correct its name; it must be in the namespace of the Ingress.")},
        {ServicePortMissing, u"service-port-missing"_s, Error,
         Phrase::tr("%2 of Ingress %1 answers 502, because Service %3 has no port %4; it has %5."),
         Phrase::tr("Refer to the Service's own port, by its name or number, and not to the target port.")},
        {TargetPortUnknown, u"target-port-unknown"_s, Error,
         Phrase::tr("%2 of Ingress %1 answers 502, because Service %3 wants the port \"%4\" and its pods have %5."),
         Phrase::tr("Make the targetPort of Service %3 and the name of the container's port agree.")},
        {TargetPortAmbiguous, u"target-port-ambiguous"_s, Warning,
         Phrase::tr(
             "%2 of Ingress %1 may have other endpoints than shown, because the pods of Service %3 disagree about the port \"%4\" and the controller asks any one of them."),
         Phrase::tr("Give the port \"%4\" one number in every pod, or use a number as the targetPort.")},
        {NoReadyEndpoints, u"no-ready-endpoints"_s, Error,
         Phrase::tr("%2 of Ingress %1 answers 502, because Service %3 has no ready endpoint: %4."), Phrase::tr("%5")},
        {ExternalNameUnusable, u"external-name-unusable"_s, Error,
         Phrase::tr("%2 of Ingress %1 answers 502, because Service %3 is an ExternalName, which needs %4."),
         Phrase::tr(
             "Use NGINX Plus with a resolver, or a Service without a selector and with an EndpointSlice of its own.")},
        {PortMatchedUnnamed, u"port-matched-unnamed"_s, Warning,
         Phrase::tr("%2 of Ingress %1 asks for port %4, and works only because port %5 of Service %3 has no name."),
         Phrase::tr("Use port %5 in the Ingress; naming the Service's port would break the route.")},
        {HealthCheckMissing, u"health-check-missing"_s, Warning,
         Phrase::tr("%2 of Ingress %1 has no health check although it asks for one, because %3."),
         Phrase::tr("Give the container that declares the Service's target port an httpGet readiness probe.")},
        {HealthCheckPort, u"health-check-port"_s, Warning,
         Phrase::tr(
             "The health check for %2 of Ingress %1 asks for %3 on port %4, although the readiness probe uses port %5."),
         Phrase::tr("Answer %3 on port %4 too, or NGINX Plus takes every pod out of service.")},
        {AnnotationUnknown, u"annotation-unknown"_s, Warning,
         Phrase::tr("The controller does not know the annotation %2 of Ingress %1, and ignores it without a word."),
         Phrase::tr("%3")},
        {AnnotationDropped, u"annotation-dropped"_s, Warning, Phrase::tr("The annotation %2 has no effect on %3 %1."),
         Phrase::tr("Move it to %4.")},
        {AnnotationUnused, u"annotation-unused"_s, Warning,
         Phrase::tr("The annotation %2 of Ingress %1 has no effect, because %3."),
         Phrase::tr("Correct that, or remove the annotation %2.")},
        {AnnotationDeprecated, u"annotation-deprecated"_s, Warning,
         Phrase::tr("Ingress %1 has the annotation %2, an old spelling."), Phrase::tr("Write %3 instead.")},
        {ForeignAnnotation, u"foreign-annotation"_s, Warning,
         Phrase::tr("The annotation %2 of Ingress %1 is one of ingress-nginx, and this controller %3."),
         Phrase::tr("%4")},
        {EventDisagrees, u"event-disagrees"_s, Warning,
         Phrase::tr("The controller's last event on Ingress %1 is %2 at %3, which does not fit the verdict %4."),
         Phrase::tr(
             "If the event is not simply older than the last change, check the controller's settings and release against those shown.")},
        {PodsOutdated, u"pods-outdated"_s, Warning,
         Phrase::tr("The pods of ReplicationController %1 differ from its template: %2."),
         Phrase::tr("Editing a template restarts nothing; replace the pods with \"gatehouse rollout start\".")},
        {RolloutStopped, u"rollout-stopped"_s, Warning,
         Phrase::tr("The rollout of ReplicationController %1 is half way and has no driver: %2."),
         Phrase::tr("Carry on with \"gatehouse rollout resume\", or go back with \"gatehouse rollout abort\".")},
        {RolloutLeftover, u"rollout-leftover"_s, Warning,
         Phrase::tr("ReplicationController %1 is left over from a rolling update of %2 that %3 did not finish."),
         Phrase::tr("Scale %2 to the count that is wanted, and delete %1 with its pods once those of %2 are Ready.")},
    };
    return catalogue;
}

} // namespace gatehouse
