<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>gatehouse::Phrase</name>
    <message>
        <source>the view of the cluster is not live</source>
        <translation>die Sicht auf den Cluster ist nicht live</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>der Vorgang wurde gestoppt</translation>
    </message>
    <message>
        <source>without TLS of its own, it redirects only requests with X-Forwarded-Proto: http</source>
        <translation>ohne eigenes TLS leitet er nur Anfragen mit X-Forwarded-Proto: http um</translation>
    </message>
    <message>
        <source>it needs TLS, and http2 in the controller&apos;s ConfigMap</source>
        <translation>er braucht TLS sowie http2 in der ConfigMap des Controllers</translation>
    </message>
    <message>
        <source>nobody can log in until Secret %1 has the type nginx.org/htpasswd and the key htpasswd</source>
        <translation>niemand kann sich anmelden, bis Secret %1 den Typ nginx.org/htpasswd und den Schlüssel htpasswd hat</translation>
    </message>
    <message>
        <source>the watch has not yet shown the write of %1</source>
        <translation>die Beobachtung hat das Schreiben von %1 noch nicht gezeigt</translation>
    </message>
    <message>
        <source>the host %1 is not served as the preview said</source>
        <translation>der Host %1 wird nicht so bedient wie in der Vorschau</translation>
    </message>
    <message>
        <source>has no endpoints left</source>
        <translation>hat keine Endpunkte mehr</translation>
    </message>
    <message>
        <source>%1 and %2 are both new and compete; within one second, chance decides.</source>
        <translation>%1 und %2 sind beide neu und konkurrieren; innerhalb einer Sekunde entscheidet der Zufall.</translation>
    </message>
    <message>
        <source>Part of the effect is hidden: %1.</source>
        <translation>Ein Teil der Wirkung ist verborgen: %1.</translation>
    </message>
    <message>
        <source>%1 is not visible to you</source>
        <translation>%1 ist für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>you may not write %1</source>
        <translation>Sie dürfen %1 nicht schreiben</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>backend</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>its health check changes</source>
        <translation>der Health-Check ändert sich</translation>
    </message>
    <message>
        <source>its health check goes</source>
        <translation>der Health-Check entfällt</translation>
    </message>
    <message>
        <source>no TLS</source>
        <translation>kein TLS</translation>
    </message>
    <message>
        <source>TLS from %1</source>
        <translation>TLS aus %1</translation>
    </message>
    <message>
        <source>TLS from the default certificate</source>
        <translation>TLS mit dem Standardzertifikat</translation>
    </message>
    <message>
        <source>TLS handshakes fail</source>
        <translation>TLS-Handshakes scheitern</translation>
    </message>
    <message>
        <source>TLS not known</source>
        <translation>TLS unbekannt</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>not served</source>
        <translation>nicht bedient</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>The master %1 stays without the host; delete it.</source>
        <translation>Der Master %1 bleibt ohne den Host; löschen Sie ihn.</translation>
    </message>
    <message>
        <source>Ingress %1 is invalid and is left out; fix it first.</source>
        <translation>Ingress %1 ist ungültig und wird ausgelassen; korrigieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Ingress %1 has TLS, but its Secret is not in the namespace of the master %2. Copy it there.</source>
        <translation>Ingress %1 hat TLS, aber sein Secret liegt nicht im Namespace des Masters %2. Kopieren Sie es dorthin.</translation>
    </message>
    <message>
        <source>The certificate of Ingress %1 is no longer used for this host; the master has Secret %2.</source>
        <translation>Das Zertifikat von Ingress %1 wird für diesen Host nicht mehr verwendet; der Master hat Secret %2.</translation>
    </message>
    <message>
        <source>Ingress %1 had no TLS, and gets the master&apos;s.</source>
        <translation>Ingress %1 hatte kein TLS und erhält das des Masters.</translation>
    </message>
    <message>
        <source>On Ingress %1, %2.</source>
        <translation>Für Ingress %1 gilt: %2.</translation>
    </message>
    <message>
        <source>%1 of Ingress %2 cannot be translated and has no effect. %3</source>
        <translation>%1 von Ingress %2 lässt sich nicht übersetzen und hat keine Wirkung. %3</translation>
    </message>
    <message>
        <source>%1 moves from Ingress %2 to the master, where it counts for the whole host.</source>
        <translation>%1 wandert von Ingress %2 zum Master und gilt dort für den ganzen Host.</translation>
    </message>
    <message>
        <source>%1 of Ingress %2 is dropped: the host can have only one, and has &quot;%3&quot;.</source>
        <translation>%1 von Ingress %2 entfällt: Der Host kann nur einen Wert haben und hat &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>Ingress %1 keeps its other hosts, and the minion %2 takes this one.</source>
        <translation>Ingress %1 behält seine anderen Hosts, und der Minion %2 übernimmt diesen.</translation>
    </message>
    <message>
        <source>The default backend of Ingress %1 becomes its path /, because a minion has none.</source>
        <translation>Das Standard-Backend von Ingress %1 wird zu seinem Pfad /, denn ein Minion hat keines.</translation>
    </message>
    <message>
        <source>Ingress %1 has no path; delete it, or it keeps contesting the host.</source>
        <translation>Ingress %1 hat keinen Pfad; löschen Sie ihn, sonst konkurriert er weiter um den Host.</translation>
    </message>
    <message>
        <source>%1 of Ingress %2 would not be served. %3</source>
        <translation>%1 von Ingress %2 würde nicht bedient. %3</translation>
    </message>
    <message>
        <source>With this many writes, Gatehouse has not looked for gaps between each two of them.</source>
        <translation>Bei so vielen Schreibvorgängen hat Gatehouse nicht zwischen je zweien nach Lücken gesucht.</translation>
    </message>
    <message>
        <source>From the step &quot;%1&quot; until a later one, %2 gets: %3.</source>
        <translation>Vom Schritt &quot;%1&quot; bis zu einem späteren erhält %2: %3.</translation>
    </message>
    <message>
        <source>the state comes from files</source>
        <translation>der Zustand stammt aus Dateien</translation>
    </message>
    <message>
        <source>audit mode sends no dry run</source>
        <translation>der Audit-Modus sendet keinen Probelauf</translation>
    </message>
    <message>
        <source>If the template of %1 changes, its pods are replaced one at a time.</source>
        <translation>Ändert sich das Template von %1, werden seine Pods einzeln ersetzt.</translation>
    </message>
    <message>
        <source>The endpoints of %1 are predicted from the pods that run now.</source>
        <translation>Die Endpunkte von %1 sind aus den jetzt laufenden Pods berechnet.</translation>
    </message>
    <message>
        <source>The pods of %1 keep running, and nothing replaces one that fails.</source>
        <translation>Die Pods von %1 laufen weiter, und ein ausgefallener wird nicht ersetzt.</translation>
    </message>
    <message>
        <source>%1 is created anew, so it is the newest and loses any host or path that an older object also claims.</source>
        <translation>%1 wird neu erstellt, ist daher jünger als alle anderen und unterliegt in jeder Konkurrenz.</translation>
    </message>
    <message numerus="yes">
        <source>The NGINX diff of %n more host(s) is left out.</source>
        <translation>
            <numerusform>Der NGINX-Diff von %n weiteren Host ist ausgelassen.</numerusform>
            <numerusform>Der NGINX-Diff von %n weiteren Hosts ist ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>leave %1 as it is</source>
        <translation>%1 unverändert lassen</translation>
    </message>
    <message>
        <source>you are still typing</source>
        <translation>Sie tippen noch</translation>
    </message>
    <message>
        <source>%1 stays, because others may have begun to use it.</source>
        <translation>%1 bleibt, denn andere könnten es inzwischen verwenden.</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because no keychain holds its old content.</source>
        <translation>%1 lässt sich nicht wiederherstellen, denn kein Schlüsselbund enthält den alten Inhalt.</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>im Gang</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>angewendet</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>zurückgerollt</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>rückgängig gemacht</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 objects are still loading</source>
        <translation>%1-Objekte werden noch geladen</translation>
    </message>
    <message>
        <source>%1 objects are not included in the files</source>
        <translation>%1-Objekte sind in den Dateien nicht enthalten</translation>
    </message>
    <message>
        <source>this API server has no %1 objects</source>
        <translation>dieser API-Server hat keine %1-Objekte</translation>
    </message>
    <message>
        <source>some %1 objects are not visible to you</source>
        <translation>einige %1-Objekte sind für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>%1 objects in %2 are not visible to you</source>
        <translation>%1-Objekte in %2 sind für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>akzeptiert</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>orphan</source>
        <translation>verwaist</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>(any host)</source>
        <translation>(jeder Host)</translation>
    </message>
    <message>
        <source>ignores it, so the protection it gave is gone</source>
        <translation>ignoriert sie; ihr Schutz entfällt damit</translation>
    </message>
    <message>
        <source>ignores it</source>
        <translation>ignoriert sie</translation>
    </message>
    <message>
        <source>Remove it, or look up its right name.</source>
        <translation>Entfernen Sie sie, oder schlagen Sie den richtigen Namen nach.</translation>
    </message>
    <message>
        <source>Write %1, if that was meant.</source>
        <translation>Schreiben Sie %1, falls das gemeint war.</translation>
    </message>
    <message>
        <source>the controller of 2019 does not know it</source>
        <translation>der Controller von 2019 kennt sie nicht</translation>
    </message>
    <message>
        <source>it needs NGINX Plus</source>
        <translation>sie braucht NGINX Plus</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>der Wert muss %1 sein</translation>
    </message>
    <message>
        <source>only the spelling &quot;true&quot; acts</source>
        <translation>nur die Schreibweise &quot;true&quot; wirkt</translation>
    </message>
    <message>
        <source>nginx.org/rewrites is there too and wins</source>
        <translation>nginx.org/rewrites ist auch gesetzt und hat Vorrang</translation>
    </message>
    <message>
        <source>it names no Service of this Ingress</source>
        <translation>sie nennt keinen Service dieses Ingress</translation>
    </message>
    <message>
        <source>the master</source>
        <translation>den Master</translation>
    </message>
    <message>
        <source>the minion</source>
        <translation>den Minion</translation>
    </message>
    <message>
        <source>each minion that needs it</source>
        <translation>jeden Minion, der sie braucht</translation>
    </message>
    <message>
        <source>the master, where it counts for the whole host</source>
        <translation>den Master, wo sie für den ganzen Host gilt</translation>
    </message>
    <message>
        <source>no named port</source>
        <translation>keinen benannten Port</translation>
    </message>
    <message>
        <source>no pod matches its selector %1</source>
        <translation>kein Pod passt zu seinem Selektor %1</translation>
    </message>
    <message>
        <source>Start the pods, or make their labels and the Service&apos;s selector agree.</source>
        <translation>Starten Sie die Pods, oder gleichen Sie ihre Labels und den Selektor des Service an.</translation>
    </message>
    <message numerus="yes">
        <source>it has %n pod(s) and none is ready</source>
        <translation>
            <numerusform>er hat %n Pod, und der ist nicht bereit</numerusform>
            <numerusform>er hat %n Pods, und keiner ist bereit</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Find out why the pods do not start or fail their readiness probe.</source>
        <translation>Klären Sie, warum die Pods nicht starten oder ihre Readiness-Probe nicht bestehen.</translation>
    </message>
    <message>
        <source>none of its endpoints has the target port %1</source>
        <translation>keiner seiner Endpunkte hat den Zielport %1</translation>
    </message>
    <message>
        <source>Make the Service&apos;s targetPort and the port of its endpoints agree; they are compared by number.</source>
        <translation>Gleichen Sie den targetPort des Service und den Port seiner Endpunkte an; verglichen wird die Nummer.</translation>
    </message>
    <message>
        <source>it has no selector and no endpoints of its own</source>
        <translation>er hat keinen Selektor und keine eigenen Endpunkte</translation>
    </message>
    <message>
        <source>Give the Service a selector, or create its endpoints.</source>
        <translation>Geben Sie dem Service einen Selektor, oder erstellen Sie seine Endpunkte.</translation>
    </message>
    <message>
        <source>no endpoint has been published for it</source>
        <translation>für ihn wurde kein Endpunkt veröffentlicht</translation>
    </message>
    <message>
        <source>Check that its pods run, and that the cluster&apos;s controller manager does.</source>
        <translation>Prüfen Sie, ob seine Pods und der Controller-Manager des Clusters laufen.</translation>
    </message>
    <message>
        <source>resolver-addresses in the controller&apos;s ConfigMap</source>
        <translation>resolver-addresses in der ConfigMap des Controllers</translation>
    </message>
    <message>
        <source>the Service has no such port</source>
        <translation>der Service hat keinen solchen Port</translation>
    </message>
    <message>
        <source>the Service does not exist</source>
        <translation>der Service existiert nicht</translation>
    </message>
    <message>
        <source>no pod matches the Service&apos;s selector</source>
        <translation>kein Pod passt zum Selektor des Service</translation>
    </message>
    <message>
        <source>no container of pod %1 declares the port %2</source>
        <translation>kein Container von Pod %1 deklariert den Port %2</translation>
    </message>
    <message>
        <source>the readiness probe of container %1 is not an httpGet</source>
        <translation>die Readiness-Probe von Container %1 ist kein httpGet</translation>
    </message>
    <message>
        <source>container %1 has no readiness probe</source>
        <translation>Container %1 hat keine Readiness-Probe</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Verwenden Sie %1.</translation>
    </message>
    <message>
        <source>Create a Policy of the type %1 and name it in nginx.org/policies.</source>
        <translation>Erstellen Sie eine Policy vom Typ %1, und nennen Sie sie in nginx.org/policies.</translation>
    </message>
    <message>
        <source>No annotation does this; a VirtualServer has %1.</source>
        <translation>Dafür gibt es keine Annotation; ein VirtualServer hat %1.</translation>
    </message>
    <message>
        <source>Use nginx.org/rewrite-target, with nginx.org/path-regex for captures, or nginx.org/rewrites.</source>
        <translation>Verwenden Sie nginx.org/rewrite-target, mit nginx.org/path-regex für Capture-Gruppen, oder nginx.org/rewrites.</translation>
    </message>
    <message>
        <source>Use nginx.org/path-regex: case_insensitive.</source>
        <translation>Verwenden Sie nginx.org/path-regex: case_insensitive.</translation>
    </message>
    <message>
        <source>Use nginx.org/ssl-redirect, with nginx.org/http-redirect-code: &quot;308&quot; for the same status.</source>
        <translation>Verwenden Sie nginx.org/ssl-redirect, mit nginx.org/http-redirect-code: &quot;308&quot; für denselben Status.</translation>
    </message>
    <message>
        <source>Use nginx.org/redirect-to-https, which acts on the header X-Forwarded-Proto: http.</source>
        <translation>Verwenden Sie nginx.org/redirect-to-https; das reagiert auf den Header X-Forwarded-Proto: http.</translation>
    </message>
    <message>
        <source>Use nginx.org/proxy-buffering with true or false; on and off get the Ingress rejected.</source>
        <translation>Verwenden Sie nginx.org/proxy-buffering mit true oder false; mit on oder off wird der Ingress abgelehnt.</translation>
    </message>
    <message>
        <source>Use nginx.org/proxy-buffer-size together with nginx.org/proxy-buffers.</source>
        <translation>Verwenden Sie nginx.org/proxy-buffer-size zusammen mit nginx.org/proxy-buffers.</translation>
    </message>
    <message>
        <source>Use nginx.org/proxy-buffers: &quot;NUMBER SIZE&quot;.</source>
        <translation>Verwenden Sie nginx.org/proxy-buffers: &quot;ANZAHL GRÖSSE&quot;.</translation>
    </message>
    <message>
        <source>Use nginx.org/ssl-services or nginx.org/grpc-services.</source>
        <translation>Verwenden Sie nginx.org/ssl-services oder nginx.org/grpc-services.</translation>
    </message>
    <message>
        <source>Use nginx.org/basic-auth-secret, with a Secret of the type nginx.org/htpasswd and the key htpasswd.</source>
        <translation>Verwenden Sie nginx.org/basic-auth-secret, mit einem Secret vom Typ nginx.org/htpasswd und dem Schlüssel htpasswd.</translation>
    </message>
    <message>
        <source>Use nginx.org/limit-req-rate, as in 10r/s or 30r/m.</source>
        <translation>Verwenden Sie nginx.org/limit-req-rate, etwa mit 10r/s oder 30r/m.</translation>
    </message>
    <message>
        <source>No annotation does this; protect the host in another way.</source>
        <translation>Dafür gibt es keine Annotation; schützen Sie den Host auf andere Weise.</translation>
    </message>
    <message>
        <source>No annotation does this; use a TransportServer.</source>
        <translation>Dafür gibt es keine Annotation; verwenden Sie einen TransportServer.</translation>
    </message>
    <message>
        <source>Gatehouse knows no equivalent; remove it once you are sure that it is not needed.</source>
        <translation>Gatehouse kennt keine Entsprechung; entfernen Sie sie, sobald Sie sicher sind, dass sie nicht gebraucht wird.</translation>
    </message>
    <message>
        <source>NGINX refuses every file that it is copied into</source>
        <translation>NGINX weist jede Datei zurück, in die der Wert kopiert wird</translation>
    </message>
    <message>
        <source>the controller keeps its default</source>
        <translation>der Controller behält seinen Standardwert</translation>
    </message>
    <message>
        <source>the community&apos;s ingress-nginx</source>
        <translation>ingress-nginx der Community</translation>
    </message>
    <message>
        <source>its annotation %1 %2</source>
        <translation>seine Annotation %1 %2</translation>
    </message>
    <message>
        <source>is %1, which forbids nginx.org/proxy-redirect-to</source>
        <translation>ist %1, was nginx.org/proxy-redirect-to ausschließt</translation>
    </message>
    <message>
        <source>needs the annotation %1</source>
        <translation>braucht die Annotation %1</translation>
    </message>
    <message>
        <source>needs %1 to be true</source>
        <translation>verlangt, dass %1 true ist</translation>
    </message>
    <message>
        <source>needs NGINX Plus</source>
        <translation>braucht NGINX Plus</translation>
    </message>
    <message>
        <source>needs the controller&apos;s flag -%1</source>
        <translation>braucht das Controller-Flag -%1</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is &quot;%1&quot; and must be %2</source>
        <translation>ist &quot;%1&quot; und muss %2 sein</translation>
    </message>
    <message>
        <source>it has no rule</source>
        <translation>er hat keine Regel</translation>
    </message>
    <message>
        <source>it has two rules for the host %1</source>
        <translation>er hat zwei Regeln für den Host %1</translation>
    </message>
    <message>
        <source>a rule has no host</source>
        <translation>eine Regel hat keinen Host</translation>
    </message>
    <message>
        <source>a rule without a host cannot have listen-ports</source>
        <translation>eine Regel ohne Host darf keine listen-ports haben</translation>
    </message>
    <message>
        <source>tls.hosts has an empty host</source>
        <translation>tls.hosts enthält einen leeren Host</translation>
    </message>
    <message>
        <source>a backend is not a Service</source>
        <translation>ein Backend ist kein Service</translation>
    </message>
    <message>
        <source>an empty path needs the pathType ImplementationSpecific</source>
        <translation>ein leerer Pfad braucht den pathType ImplementationSpecific</translation>
    </message>
    <message>
        <source>its path %1 %2</source>
        <translation>sein Pfad %1 %2</translation>
    </message>
    <message>
        <source>a master or minion must have exactly one rule</source>
        <translation>ein Master oder Minion muss genau eine Regel haben</translation>
    </message>
    <message>
        <source>a master must have no paths; they belong in minions</source>
        <translation>ein Master darf keine Pfade haben; sie gehören in Minions</translation>
    </message>
    <message>
        <source>a minion must have a path</source>
        <translation>ein Minion muss einen Pfad haben</translation>
    </message>
    <message>
        <source>a minion must have no tls section; it belongs in the master</source>
        <translation>ein Minion darf keinen tls-Abschnitt haben; der gehört in den Master</translation>
    </message>
    <message>
        <source>a cert-manager solver must have one rule with one path and a port number</source>
        <translation>ein cert-manager-Solver muss eine Regel mit einem Pfad und einer Portnummer haben</translation>
    </message>
    <message>
        <source>There is no IngressClass %1 for the NGINX Ingress Controller, so the controller exits when it next starts.</source>
        <translation>Es gibt keine IngressClass %1 für den NGINX Ingress Controller; der Controller beendet sich daher beim nächsten Start.</translation>
    </message>
    <message>
        <source>Create the IngressClass %1 with spec.controller nginx.org/ingress-controller, or name the right class with --ingress-class.</source>
        <translation>Erstellen Sie die IngressClass %1 mit spec.controller nginx.org/ingress-controller, oder geben Sie die richtige Klasse mit --ingress-class an.</translation>
    </message>
    <message>
        <source>The IngressClass %1 belongs to %2, so everything shown is what would happen after moving to the NGINX Ingress Controller, not what is served today.</source>
        <translation>Die IngressClass %1 gehört zu %2. Gezeigt wird daher, was nach einem Wechsel zum NGINX Ingress Controller geschähe, nicht, was heute bedient wird.</translation>
    </message>
    <message>
        <source>If the NGINX Ingress Controller runs here under another class, name it with --ingress-class.</source>
        <translation>Falls der NGINX Ingress Controller hier unter einer anderen Klasse läuft, geben Sie sie mit --ingress-class an.</translation>
    </message>
    <message>
        <source>Ingress %1 is ignored because %2.</source>
        <translation>Ingress %1 wird ignoriert, denn %2.</translation>
    </message>
    <message>
        <source>Set spec.ingressClassName to %3 if this controller should serve it.</source>
        <translation>Setzen Sie spec.ingressClassName auf %3, wenn dieser Controller ihn bedienen soll.</translation>
    </message>
    <message>
        <source>Ingress %1 has the class %2 in its annotation and %3 in spec.ingressClassName, and the annotation wins.</source>
        <translation>Ingress %1 hat in seiner Annotation die Klasse %2 und in spec.ingressClassName %3; die Annotation hat Vorrang.</translation>
    </message>
    <message>
        <source>Remove the annotation kubernetes.io/ingress.class, or make the two agree.</source>
        <translation>Entfernen Sie die Annotation kubernetes.io/ingress.class, oder gleichen Sie beide an.</translation>
    </message>
    <message>
        <source>The controller %1 takes its flag %2 from an environment variable, which Gatehouse does not read, so the default is assumed.</source>
        <translation>Der Controller %1 bezieht sein Flag %2 aus einer Umgebungsvariablen, die Gatehouse nicht liest; daher wird der Standardwert angenommen.</translation>
    </message>
    <message>
        <source>Give the value with --%2, or save it for this context.</source>
        <translation>Geben Sie den Wert mit --%2 an, oder speichern Sie ihn für diesen Kontext.</translation>
    </message>
    <message>
        <source>The controller&apos;s ConfigMap %1 does not exist, so defaults apply now and the controller exits when it next starts.</source>
        <translation>Die ConfigMap %1 des Controllers existiert nicht; daher gelten jetzt die Standardwerte, und der Controller beendet sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>Create the ConfigMap %1, even if empty.</source>
        <translation>Erstellen Sie die ConfigMap %1, notfalls leer.</translation>
    </message>
    <message>
        <source>The key %2 of ConfigMap %1 must be %3, so %4.</source>
        <translation>Der Schlüssel %2 von ConfigMap %1 muss %3 sein. Folge: %4.</translation>
    </message>
    <message>
        <source>Correct or remove the key %2.</source>
        <translation>Korrigieren oder entfernen Sie den Schlüssel %2.</translation>
    </message>
    <message>
        <source>%1 replaces the controller&apos;s templates, so NGINX may do something else with the routes shown.</source>
        <translation>%1 ersetzt die Templates des Controllers; NGINX kann die gezeigten Routen daher anders behandeln.</translation>
    </message>
    <message>
        <source>Compare the custom template with the standard one of the same release.</source>
        <translation>Vergleichen Sie das eigene Template mit dem Standard-Template derselben Version.</translation>
    </message>
    <message>
        <source>There is no object at all of these kinds, so every one that an Ingress needs counts as missing: %2.</source>
        <translation>Von diesen Arten gibt es kein einziges Objekt, daher gilt jedes, das ein Ingress braucht, als fehlend: %2.</translation>
    </message>
    <message>
        <source>If they were only left out of the files, say so with --not-included %3.</source>
        <translation>Falls sie nur in den Dateien ausgelassen wurden, geben Sie das mit --not-included %3 an.</translation>
    </message>
    <message>
        <source>Ingress %1 is rejected as a whole because %2.</source>
        <translation>Ingress %1 wird als Ganzes abgelehnt, denn %2.</translation>
    </message>
    <message>
        <source>Correct that; until then none of its hosts and paths is served.</source>
        <translation>Korrigieren Sie das; bis dahin wird keiner seiner Hosts und Pfade bedient.</translation>
    </message>
    <message>
        <source>To share the host, make one Ingress its master and the others minions; otherwise remove the host from one of the two.</source>
        <translation>Um den Host zu teilen, machen Sie einen Ingress zum Master und die anderen zu Minions; sonst entfernen Sie den Host aus einem der beiden.</translation>
    </message>
    <message>
        <source>Ingress %1 is accepted but gets no request for %2, because NGINX reads the file of Ingress %3 first.</source>
        <translation>Ingress %1 ist akzeptiert, erhält aber keine Anfrage für %2, denn NGINX liest zuerst die Datei von Ingress %3.</translation>
    </message>
    <message>
        <source>Minion %1 is not served, because %3.</source>
        <translation>Minion %1 wird nicht bedient, denn %3.</translation>
    </message>
    <message>
        <source>Give the host %2 a valid master, and remove the host from older Ingresses.</source>
        <translation>Geben Sie dem Host %2 einen gültigen Master, dem kein älterer Ingress entgegensteht.</translation>
    </message>
    <message>
        <source>Minion %1 does not get the path %2 of %3, because minion %4 holds it and %5.</source>
        <translation>Minion %1 erhält den Pfad %2 von %3 nicht, denn Minion %4 hält ihn und %5.</translation>
    </message>
    <message>
        <source>Remove %2 from one of the two minions, or choose another path.</source>
        <translation>Entfernen Sie %2 aus einem der beiden Minions, oder wählen Sie einen anderen Pfad.</translation>
    </message>
    <message>
        <source>Minion %1 lists the path %2 twice and so loses it to itself: nobody serves it.</source>
        <translation>Minion %1 führt den Pfad %2 zweimal auf und verliert ihn so an sich selbst: Niemand bedient ihn.</translation>
    </message>
    <message>
        <source>List %2 once; paths are compared as text, whatever their pathType.</source>
        <translation>Führen Sie %2 nur einmal auf; Pfade werden als Text verglichen, unabhängig vom pathType.</translation>
    </message>
    <message>
        <source>Narrow the expression %4, for example by ending it with $.</source>
        <translation>Fassen Sie den Ausdruck %4 enger, etwa mit $ am Ende.</translation>
    </message>
    <message>
        <source>%4</source>
        <translation>%4</translation>
    </message>
    <message>
        <source>The default backend of Ingress %1 gets no request, because masters and minions have none.</source>
        <translation>Das Standard-Backend von Ingress %1 erhält keine Anfrage, denn Master und Minions haben keines.</translation>
    </message>
    <message>
        <source>Give one minion the path / instead.</source>
        <translation>Geben Sie stattdessen einem Minion den Pfad /.</translation>
    </message>
    <message>
        <source>Correct or delete it at once: until then no change of endpoints reaches NGINX, and a restarted controller serves nothing.</source>
        <translation>Korrigieren oder löschen Sie ihn sofort: Bis dahin erreicht keine Änderung der Endpunkte NGINX, und ein neu gestarteter Controller bedient nichts.</translation>
    </message>
    <message>
        <source>Correct what NGINX refuses; an earlier version may still be serving until the controller restarts.</source>
        <translation>Korrigieren Sie, was NGINX zurückweist; bis zum Neustart des Controllers kann noch eine frühere Fassung aktiv sein.</translation>
    </message>
    <message>
        <source>Ingress %1 is accepted but serves nothing, because Ingress %2 is written to the same file, %3.</source>
        <translation>Ingress %1 ist akzeptiert, bedient aber nichts, denn Ingress %2 wird in dieselbe Datei %3 geschrieben.</translation>
    </message>
    <message>
        <source>Rename one of the two; any change to either can swap which one is served.</source>
        <translation>Benennen Sie einen der beiden um; mit jeder Änderung an einem von ihnen kann wechseln, welcher bedient wird.</translation>
    </message>
    <message>
        <source>Ingress %1 and Ingress %2 both define the upstream %3.</source>
        <translation>Ingress %1 und Ingress %2 definieren beide den Upstream %3.</translation>
    </message>
    <message>
        <source>Rename one Ingress or its Service, so that namespace, name, host, Service and port joined by dashes differ.</source>
        <translation>Benennen Sie einen Ingress oder seinen Service um, sodass Namespace, Name, Host, Service und Port, mit Bindestrichen verbunden, Verschiedenes ergeben.</translation>
    </message>
    <message>
        <source>The path %2 of Ingress %1 names %3 but is sent to the endpoints of %4, because the controller runs name and port together.</source>
        <translation>Der Pfad %2 von Ingress %1 nennt %3, geht aber an die Endpunkte von %4, denn der Controller hängt Name und Port direkt aneinander.</translation>
    </message>
    <message>
        <source>Rename one of the two Services, or refer to a port by its name.</source>
        <translation>Benennen Sie einen der beiden Services um, oder geben Sie einen Port mit seinem Namen an.</translation>
    </message>
    <message>
        <source>Secret %2 %4, so %3.</source>
        <translation>Secret %2 %4. Folge: %3.</translation>
    </message>
    <message>
        <source>Secret %2 has the type %4 and not %5, so %3.</source>
        <translation>Secret %2 hat den Typ %4 statt %5. Folge: %3.</translation>
    </message>
    <message>
        <source>Create the Secret %2 again with the type %5; a type cannot be edited.</source>
        <translation>Erstellen Sie das Secret %2 neu mit dem Typ %5; ein Typ lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>In Secret %2, %4, so %3.</source>
        <translation>In Secret %2: %4. Folge: %3.</translation>
    </message>
    <message>
        <source>Replace the content of Secret %2.</source>
        <translation>Ersetzen Sie den Inhalt von Secret %2.</translation>
    </message>
    <message>
        <source>The key in Secret %2 does not belong to its certificate, so %3.</source>
        <translation>Der Schlüssel in Secret %2 gehört nicht zu dessen Zertifikat. Folge: %3.</translation>
    </message>
    <message>
        <source>Put into tls.key the key that this certificate was issued for.</source>
        <translation>Legen Sie in tls.key den Schlüssel ab, für den dieses Zertifikat ausgestellt wurde.</translation>
    </message>
    <message>
        <source>The key in Secret %2 needs a passphrase, so %3.</source>
        <translation>Der Schlüssel in Secret %2 braucht eine Passphrase. Folge: %3.</translation>
    </message>
    <message>
        <source>Store the key without one; openssl pkey removes it.</source>
        <translation>Speichern Sie den Schlüssel ohne Passphrase; openssl pkey entfernt sie.</translation>
    </message>
    <message>
        <source>The certificates in Secret %2 are out of order, so %3.</source>
        <translation>Die Zertifikate in Secret %2 stehen in falscher Reihenfolge. Folge: %3.</translation>
    </message>
    <message>
        <source>In tls.crt, put the host&apos;s certificate first and each issuer after what it signed.</source>
        <translation>Setzen Sie in tls.crt das Zertifikat des Hosts an den Anfang und jeden Aussteller hinter das von ihm Signierte.</translation>
    </message>
    <message>
        <source>The certificate %2 in Secret %1 expired on %3, and NGINX still presents it.</source>
        <translation>Das Zertifikat %2 in Secret %1 ist am %3 abgelaufen, und NGINX liefert es weiter aus.</translation>
    </message>
    <message>
        <source>Renew the certificate and replace it in Secret %1.</source>
        <translation>Erneuern Sie das Zertifikat, und ersetzen Sie es in Secret %1.</translation>
    </message>
    <message>
        <source>The certificate %2 in Secret %1 expires on %3.</source>
        <translation>Das Zertifikat %2 in Secret %1 läuft am %3 ab.</translation>
    </message>
    <message>
        <source>The certificate %2 in Secret %1 is not valid before %3, and NGINX already presents it.</source>
        <translation>Das Zertifikat %2 in Secret %1 gilt erst ab %3, und NGINX liefert es schon aus.</translation>
    </message>
    <message>
        <source>Keep the previous certificate until then.</source>
        <translation>Behalten Sie bis dahin das vorige Zertifikat.</translation>
    </message>
    <message>
        <source>Use a certificate that has %2 among its subject alternative names.</source>
        <translation>Verwenden Sie ein Zertifikat, das %2 unter seinen Subject Alternative Names führt.</translation>
    </message>
    <message>
        <source>The host %2 has no TLS, because the tls section of Ingress %1 does not list it.</source>
        <translation>Der Host %2 hat kein TLS, denn der tls-Abschnitt von Ingress %1 nennt ihn nicht wörtlich.</translation>
    </message>
    <message>
        <source>Add %2 to tls.hosts; a wildcard there is compared as plain text.</source>
        <translation>Ergänzen Sie %2 in tls.hosts; eine Wildcard wird dort als reiner Text verglichen.</translation>
    </message>
    <message>
        <source>Every TLS handshake for %2 fails, because Ingress %1 names no Secret for it and the controller has no wildcard Secret.</source>
        <translation>Jeder TLS-Handshake für %2 scheitert, denn Ingress %1 nennt dafür kein Secret, und der Controller hat kein Wildcard-Secret.</translation>
    </message>
    <message>
        <source>Add a secretName, or start the controller with -wildcard-tls-secret.</source>
        <translation>Ergänzen Sie einen secretName, oder starten Sie den Controller mit -wildcard-tls-secret.</translation>
    </message>
    <message>
        <source>Refer to the Service&apos;s own port, by its name or number, and not to the target port.</source>
        <translation>Geben Sie den Port des Service selbst an, mit Name oder Nummer, nicht den Zielport.</translation>
    </message>
    <message>
        <source>Make the targetPort of Service %3 and the name of the container&apos;s port agree.</source>
        <translation>Gleichen Sie den targetPort von Service %3 und den Namen des Container-Ports an.</translation>
    </message>
    <message>
        <source>Give the port &quot;%4&quot; one number in every pod, or use a number as the targetPort.</source>
        <translation>Geben Sie dem Port &quot;%4&quot; in jedem Pod dieselbe Nummer, oder verwenden Sie eine Nummer als targetPort.</translation>
    </message>
    <message>
        <source>%5</source>
        <translation>%5</translation>
    </message>
    <message>
        <source>Use NGINX Plus with a resolver, or a Service without a selector and with an EndpointSlice of its own.</source>
        <translation>Verwenden Sie NGINX Plus mit einem Resolver, oder einen Service ohne Selektor und mit eigenem EndpointSlice.</translation>
    </message>
    <message>
        <source>%2 of Ingress %1 has no health check although it asks for one, because %3.</source>
        <translation>%2 von Ingress %1 hat keinen Health-Check, obwohl einer verlangt ist, denn %3.</translation>
    </message>
    <message>
        <source>Give the container that declares the Service&apos;s target port an httpGet readiness probe.</source>
        <translation>Geben Sie dem Container, der den Zielport des Service deklariert, eine httpGet-Readiness-Probe.</translation>
    </message>
    <message>
        <source>The health check for %2 of Ingress %1 asks for %3 on port %4, although the readiness probe uses port %5.</source>
        <translation>Der Health-Check für %2 von Ingress %1 fragt %3 auf Port %4 ab, obwohl die Readiness-Probe Port %5 verwendet.</translation>
    </message>
    <message>
        <source>Answer %3 on port %4 too, or NGINX Plus takes every pod out of service.</source>
        <translation>Beantworten Sie %3 auch auf Port %4, sonst nimmt NGINX Plus jeden Pod außer Betrieb.</translation>
    </message>
    <message>
        <source>The controller does not know the annotation %2 of Ingress %1, and silently ignores it.</source>
        <translation>Der Controller kennt die Annotation %2 von Ingress %1 nicht und ignoriert sie stillschweigend.</translation>
    </message>
    <message>
        <source>%3</source>
        <translation>%3</translation>
    </message>
    <message>
        <source>The annotation %2 has no effect on %3 %1.</source>
        <translation>Die Annotation %2 hat keine Wirkung auf %3 %1.</translation>
    </message>
    <message>
        <source>Move it to %4.</source>
        <translation>Verschieben Sie sie in %4.</translation>
    </message>
    <message>
        <source>The annotation %2 of Ingress %1 has no effect, because %3.</source>
        <translation>Die Annotation %2 von Ingress %1 hat keine Wirkung, denn %3.</translation>
    </message>
    <message>
        <source>Correct that, or remove the annotation %2.</source>
        <translation>Korrigieren Sie das, oder entfernen Sie die Annotation %2.</translation>
    </message>
    <message>
        <source>Ingress %1 has the annotation %2, an old spelling.</source>
        <translation>Ingress %1 hat die Annotation %2, eine alte Schreibweise.</translation>
    </message>
    <message>
        <source>Write %3 instead.</source>
        <translation>Schreiben Sie stattdessen %3.</translation>
    </message>
    <message>
        <source>The annotation %2 of Ingress %1 is one of ingress-nginx, and this controller %3.</source>
        <translation>Die Annotation %2 von Ingress %1 gehört zu ingress-nginx, und dieser Controller %3.</translation>
    </message>
    <message>
        <source>If the event is not simply older than the last change, check the controller&apos;s settings and release against those shown.</source>
        <translation>Falls das Event nicht bloß älter ist als die letzte Änderung, vergleichen Sie Einstellungen und Version des Controllers mit den gezeigten.</translation>
    </message>
    <message>
        <source>The pods of ReplicationController %1 differ from its template: %2.</source>
        <translation>Die Pods von ReplicationController %1 weichen von seinem Template ab: %2.</translation>
    </message>
    <message>
        <source>The rollout of ReplicationController %1 stopped half way, and no Gatehouse is running it: %2.</source>
        <translation>Der Rollout von ReplicationController %1 ist halb fertig und ohne Steuerung: %2.</translation>
    </message>
    <message>
        <source>ReplicationController %1 is left over from a rolling update of %2 that %3 did not finish.</source>
        <translation>ReplicationController %1 ist von einem Rolling Update von %2 übrig, das %3 nicht abgeschlossen hat.</translation>
    </message>
    <message>
        <source>vcluster does not translate the names in the annotation %2 of Ingress %1, so on the host %3.</source>
        <translation>vcluster übersetzt die Namen in der Annotation %2 von Ingress %1 nicht. Folge auf dem Host: %3.</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>beliebiger Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a whole number without a sign</source>
        <translation>eine ganze Zahl ohne Vorzeichen</translation>
    </message>
    <message>
        <source>a time such as 30s or 1m30s</source>
        <translation>eine Dauer wie 30s oder 1m30s</translation>
    </message>
    <message>
        <source>a size such as 512, 16k or 8m</source>
        <translation>eine Größe wie 512, 16k oder 8m</translation>
    </message>
    <message>
        <source>a size such as 512k, 8m or 1g</source>
        <translation>eine Größe wie 512k, 8m oder 1g</translation>
    </message>
    <message>
        <source>a number and a size, such as 8 4k</source>
        <translation>eine Anzahl und eine Größe wie 8 4k</translation>
    </message>
    <message>
        <source>text without $ and with every quote escaped</source>
        <translation>Text ohne $ und ohne unmaskierte Anführungszeichen</translation>
    </message>
    <message>
        <source>the name of a Secret in the same namespace</source>
        <translation>der Name eines Secrets im selben Namespace</translation>
    </message>
    <message>
        <source>NAME or NAMESPACE/NAME</source>
        <translation>NAME oder NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>NAME or NAMESPACE/NAME, separated by commas</source>
        <translation>NAME oder NAMESPACE/NAME (durch Kommas getrennt)</translation>
    </message>
    <message>
        <source>Services that this Ingress has a backend for, separated by commas without spaces</source>
        <translation>eine Liste von Backend-Services dieses Ingress (durch Kommas ohne Leerzeichen getrennt)</translation>
    </message>
    <message>
        <source>port numbers separated by commas without spaces</source>
        <translation>eine Liste von Portnummern (durch Kommas ohne Leerzeichen getrennt)</translation>
    </message>
    <message>
        <source>master or minion</source>
        <translation>master oder minion</translation>
    </message>
    <message>
        <source>case_sensitive, case_insensitive or exact</source>
        <translation>case_sensitive, case_insensitive oder exact</translation>
    </message>
    <message>
        <source>serviceName=SERVICE rewrite=/PATH for Services of this Ingress, separated by semicolons</source>
        <translation>serviceName=SERVICE rewrite=/PFAD für Services dieses Ingress (durch Semikolons getrennt)</translation>
    </message>
    <message>
        <source>a path with one leading slash and no spaces, .. or special characters</source>
        <translation>ein Pfad mit einem führenden Schrägstrich und ohne Leerzeichen, .. oder Sonderzeichen</translation>
    </message>
    <message>
        <source>a plain path that starts with a slash and does not end with one</source>
        <translation>ein einfacher Pfad mit Schrägstrich am Anfang und ohne einen am Ende</translation>
    </message>
    <message>
        <source>301, 302, 307 or 308</source>
        <translation>301, 302, 307 oder 308</translation>
    </message>
    <message>
        <source>true or false, or on NGINX Plus any text without $</source>
        <translation>true oder false (bei NGINX Plus auch beliebiger Text ohne $)</translation>
    </message>
    <message>
        <source>header names separated by commas</source>
        <translation>eine Liste von Header-Namen (durch Kommas getrennt)</translation>
    </message>
    <message>
        <source>NAME or NAME: VALUE without $, separated by commas</source>
        <translation>NAME oder NAME: WERT ohne $ (durch Kommas getrennt)</translation>
    </message>
    <message>
        <source>NAME:VALUE or NAME:VALUE:always without $, separated by commas</source>
        <translation>NAME:WERT oder NAME:WERT:always ohne $ (durch Kommas getrennt)</translation>
    </message>
    <message>
        <source>on, off or merge</source>
        <translation>on, off oder merge</translation>
    </message>
    <message>
        <source>off, default, a URL, or ~ and a regular expression</source>
        <translation>off, default, eine URL oder ~ mit einem regulären Ausdruck</translation>
    </message>
    <message>
        <source>a URL without spaces or special characters</source>
        <translation>eine URL ohne Leer- und Sonderzeichen</translation>
    </message>
    <message>
        <source>distinct conditions such as error timeout http_502</source>
        <translation>eine Liste verschiedener Bedingungen wie error timeout http_502</translation>
    </message>
    <message>
        <source>a method such as round_robin, least_conn, ip_hash, random two or hash KEY</source>
        <translation>eine Methode wie round_robin, least_conn, ip_hash, random two oder hash SCHLÜSSEL</translation>
    </message>
    <message>
        <source>serviceName=SERVICE PARAMETERS, separated by semicolons</source>
        <translation>serviceName=SERVICE PARAMETER (durch Semikolons getrennt)</translation>
    </message>
    <message>
        <source>one variable, such as $cookie_token</source>
        <translation>eine einzelne Variable wie $cookie_token</translation>
    </message>
    <message>
        <source>a URL with scheme and host and no special characters</source>
        <translation>eine URL mit Schema und Host und ohne Sonderzeichen</translation>
    </message>
    <message>
        <source>a rate such as 10r/s or 30r/m</source>
        <translation>eine Rate wie 10r/s oder 30r/m</translation>
    </message>
    <message>
        <source>nothing but variables, such as ${binary_remote_addr}</source>
        <translation>eine reine Folge von Variablen wie ${binary_remote_addr}</translation>
    </message>
    <message>
        <source>info, notice, warn or error</source>
        <translation>info, notice, warn oder error</translation>
    </message>
    <message>
        <source>Policies as NAME or NAMESPACE/NAME, separated by commas</source>
        <translation>eine Liste von Policies als NAME oder NAMESPACE/NAME (durch Kommas getrennt)</translation>
    </message>
    <message>
        <source>stderr, an absolute path or syslog:server=HOST:PORT, separated by commas</source>
        <translation>stderr, ein absoluter Pfad oder syslog:server=HOST:PORT (durch Kommas getrennt)</translation>
    </message>
    <message>
        <source>As a cert-manager solver, it becomes a route of the VirtualServer of its host.</source>
        <translation>Als cert-manager-Solver wird er zu einer Route des VirtualServers seines Hosts.</translation>
    </message>
    <message>
        <source>comes earlier in the input</source>
        <translation>steht früher in der Eingabe</translation>
    </message>
    <message>
        <source>is older</source>
        <translation>ist älter</translation>
    </message>
    <message>
        <source>was created in the same second with a greater uid</source>
        <translation>wurde in derselben Sekunde mit größerer uid erstellt</translation>
    </message>
    <message>
        <source>is of the same age and is examined later</source>
        <translation>ist gleich alt und wird später geprüft</translation>
    </message>
    <message>
        <source>the Service gets its cluster IP only when it is created</source>
        <translation>der Service erhält seine Cluster-IP erst beim Erstellen</translation>
    </message>
    <message>
        <source>the controller does not run NGINX Plus</source>
        <translation>der Controller betreibt kein NGINX Plus</translation>
    </message>
    <message>
        <source>the Ingress does not set nginx.com/health-checks</source>
        <translation>der Ingress setzt nginx.com/health-checks nicht</translation>
    </message>
    <message>
        <source>it has no rule with an http section</source>
        <translation>er hat keine Regel mit http-Abschnitt</translation>
    </message>
    <message>
        <source>proxy-buffers needs at least 2 buffers that are not empty</source>
        <translation>proxy-buffers braucht mindestens 2 nicht leere Puffer</translation>
    </message>
    <message>
        <source>the busy buffers (%1 bytes, by default twice the largest buffer) must hold the largest buffer and fit into all but one of the proxy-buffers (%2 of %3 bytes)</source>
        <translation>die Busy-Puffer (%1 Bytes, standardmäßig das Doppelte des größten Puffers) müssen den größten Puffer fassen und in alle proxy-buffers bis auf einen passen (%2 zu je %3 Bytes)</translation>
    </message>
    <message>
        <source>proxy-max-temp-file-size is smaller than one buffer</source>
        <translation>proxy-max-temp-file-size ist kleiner als ein Puffer</translation>
    </message>
    <message>
        <source>%1 cannot be given in years or months</source>
        <translation>%1 darf nicht in Jahren oder Monaten angegeben werden</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; and must be %3</source>
        <translation>%1 ist &quot;%2&quot; und muss %3 sein</translation>
    </message>
    <message>
        <source>%1 has a quote or brace that is not closed, or lacks a semicolon</source>
        <translation>in %1 ist ein Anführungszeichen oder eine geschweifte Klammer nicht geschlossen, oder ein Semikolon fehlt</translation>
    </message>
    <message>
        <source>use-cluster-ip is set and Service %1 has no cluster IP</source>
        <translation>use-cluster-ip ist gesetzt, und Service %1 hat keine Cluster-IP</translation>
    </message>
    <message>
        <source>the port %1 of Service %2 comes out as 0</source>
        <translation>der Port %1 von Service %2 ergibt 0</translation>
    </message>
    <message>
        <source>the host %1 has the location %2 twice</source>
        <translation>der Host %1 hat die location %2 zweimal</translation>
    </message>
    <message>
        <source>there is no port %1</source>
        <translation>es gibt keinen Port %1</translation>
    </message>
    <message>
        <source>it listens on port %1 twice</source>
        <translation>auf Port %1 wird zweimal gelauscht</translation>
    </message>
    <message>
        <source>ssl-ciphers names no cipher that exists</source>
        <translation>ssl-ciphers nennt keine existierende Cipher</translation>
    </message>
    <message>
        <source>it cannot load the certificates and key of Secret %1</source>
        <translation>Zertifikate und Schlüssel von Secret %1 lassen sich nicht laden</translation>
    </message>
    <message>
        <source>%1 is below 32k</source>
        <translation>%1 liegt unter 32k</translation>
    </message>
    <message>
        <source>limit-req-reject-code is not between 400 and 599</source>
        <translation>limit-req-reject-code liegt nicht zwischen 400 und 599</translation>
    </message>
    <message>
        <source>limit-req-burst or limit-req-delay is negative</source>
        <translation>limit-req-burst oder limit-req-delay ist negativ</translation>
    </message>
    <message>
        <source>the path %1 is written without quotes and has a brace, space or semicolon</source>
        <translation>der Pfad %1 wird ohne Anführungszeichen geschrieben und enthält eine geschweifte Klammer, ein Leerzeichen oder ein Semikolon</translation>
    </message>
    <message>
        <source>the percent sign at the end of the path %1 swallows the closing quote</source>
        <translation>das Prozentzeichen am Ende des Pfads %1 verschluckt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>PCRE refuses the path %1 (%2)</source>
        <translation>PCRE weist den Pfad %1 zurück (%2)</translation>
    </message>
    <message>
        <source>nginx.org/rewrites cannot be used on %1, a regular expression or gRPC path</source>
        <translation>nginx.org/rewrites ist für %1 nicht verwendbar, einen regulären Ausdruck oder gRPC-Pfad</translation>
    </message>
    <message>
        <source>nginx.org/rewrite-target cannot be used on %1, an Exact path</source>
        <translation>nginx.org/rewrite-target ist für %1 nicht verwendbar, einen Exact-Pfad</translation>
    </message>
    <message>
        <source>%1 uses the unknown variable $%2</source>
        <translation>%1 verwendet die unbekannte Variable $%2</translation>
    </message>
    <message>
        <source>NGINX refuses its configuration: %1</source>
        <translation>NGINX weist seine Konfiguration zurück: %1</translation>
    </message>
    <message>
        <source>the upstream %1 is defined twice</source>
        <translation>der Upstream %1 ist zweimal definiert</translation>
    </message>
    <message>
        <source>lists it earlier</source>
        <translation>führt ihn früher auf</translation>
    </message>
    <message>
        <source>the master %1 of its host %2 is %3</source>
        <translation>der Master %1 seines Hosts %2 hat das Urteil %3</translation>
    </message>
    <message>
        <source>its host %1 is held by %2, which is not a master</source>
        <translation>sein Host %1 wird von %2 gehalten, und das ist kein Master</translation>
    </message>
    <message>
        <source>no master holds its host %1</source>
        <translation>kein Master hält seinen Host %1</translation>
    </message>
    <message>
        <source>starts with /etc/</source>
        <translation>beginnt mit /etc/</translation>
    </message>
    <message>
        <source>contains %1, which the controller forbids even inside a longer word</source>
        <translation>enthält %1, was der Controller selbst innerhalb eines längeren Worts verbietet</translation>
    </message>
    <message>
        <source>ends with \r</source>
        <translation>endet mit \r</translation>
    </message>
    <message>
        <source>does not start with a slash, or has a space or a semicolon</source>
        <translation>beginnt nicht mit einem Schrägstrich oder enthält ein Leerzeichen oder Semikolon</translation>
    </message>
    <message>
        <source>starts with two slashes</source>
        <translation>beginnt mit zwei Schrägstrichen</translation>
    </message>
    <message>
        <source>has a segment ..</source>
        <translation>enthält ein Segment ..</translation>
    </message>
    <message>
        <source>is not a valid regular expression, which every path must be</source>
        <translation>ist kein gültiger regulärer Ausdruck, was jeder Pfad sein muss</translation>
    </message>
    <message>
        <source>has a quote that is not escaped</source>
        <translation>enthält ein unmaskiertes Anführungszeichen</translation>
    </message>
    <message>
        <source>has a letter between braces</source>
        <translation>enthält einen Buchstaben zwischen geschweiften Klammern</translation>
    </message>
    <message>
        <source>is not read, as custom resources are off</source>
        <translation>wird nicht gelesen, da Custom Resources ausgeschaltet sind</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>is in a namespace that the controller does not watch</source>
        <translation>liegt in einem Namespace, den der Controller nicht beobachtet</translation>
    </message>
    <message>
        <source>has the class %1</source>
        <translation>hat die Klasse %1</translation>
    </message>
    <message>
        <source>is invalid</source>
        <translation>ist ungültig</translation>
    </message>
    <message>
        <source>has the type %1, which this annotation cannot use</source>
        <translation>hat den Typ %1, den diese Annotation nicht verwenden kann</translation>
    </message>
    <message>
        <source>needs a valid Secret %1 of the type %2</source>
        <translation>braucht ein gültiges Secret %1 vom Typ %2</translation>
    </message>
    <message>
        <source>With nginx.org/path-regex, use the pathType ImplementationSpecific.</source>
        <translation>Verwenden Sie mit nginx.org/path-regex den pathType ImplementationSpecific.</translation>
    </message>
    <message>
        <source>Write the path without percent-encoding; NGINX compares it with the decoded request.</source>
        <translation>Schreiben Sie den Pfad ohne Prozentkodierung; NGINX vergleicht ihn mit der dekodierten Anfrage.</translation>
    </message>
    <message>
        <source>the controller&apos;s ConfigMap does not turn http2 on</source>
        <translation>die ConfigMap des Controllers schaltet http2 nicht ein</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
    <message>
        <source>%1 starts with a byte order mark</source>
        <translation>%1 beginnt mit einer Byte Order Mark</translation>
    </message>
    <message>
        <source>%1 was base64-encoded twice</source>
        <translation>%1 wurde zweimal base64-kodiert</translation>
    </message>
    <message>
        <source>%1 is DER and not PEM</source>
        <translation>%1 ist DER statt PEM</translation>
    </message>
    <message>
        <source>%1 lacks a line break between two PEM blocks</source>
        <translation>in %1 fehlt ein Zeilenumbruch zwischen zwei PEM-Blöcken</translation>
    </message>
    <message>
        <source>%1 holds another kind of PEM block</source>
        <translation>%1 enthält eine andere Art von PEM-Block</translation>
    </message>
    <message>
        <source>%1 holds no well-formed PEM block</source>
        <translation>%1 enthält keinen wohlgeformten PEM-Block</translation>
    </message>
    <message>
        <source>the first certificate cannot be parsed</source>
        <translation>das erste Zertifikat lässt sich nicht parsen</translation>
    </message>
    <message>
        <source>the key cannot be parsed</source>
        <translation>der Schlüssel lässt sich nicht parsen</translation>
    </message>
    <message>
        <source>the key is not RSA, Ed25519 or ECDSA on a named NIST curve</source>
        <translation>der Schlüssel ist weder RSA noch Ed25519 noch ECDSA auf einer benannten NIST-Kurve</translation>
    </message>
    <message>
        <source>the key needs a passphrase</source>
        <translation>der Schlüssel braucht eine Passphrase</translation>
    </message>
    <message>
        <source>the key does not belong to the certificate</source>
        <translation>der Schlüssel gehört nicht zum Zertifikat</translation>
    </message>
    <message>
        <source>the host&apos;s certificate is not the first</source>
        <translation>das Zertifikat des Hosts ist nicht das erste</translation>
    </message>
    <message>
        <source>its type is %1, not %2</source>
        <translation>sein Typ ist %1, nicht %2</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>der Schlüssel %1 fehlt</translation>
    </message>
    <message>
        <source>ca.crt does not start with a certificate</source>
        <translation>ca.crt beginnt nicht mit einem Zertifikat</translation>
    </message>
    <message>
        <source>it %1</source>
        <translation>es %1</translation>
    </message>
    <message>
        <source>is outside the controller&apos;s -watch-secret-namespace</source>
        <translation>liegt außerhalb von -watch-secret-namespace des Controllers</translation>
    </message>
    <message>
        <source>a running controller keeps the last good copy of its -%1, and one that starts exits</source>
        <translation>ein laufender Controller behält die letzte gültige Kopie seines -%1, und ein startender beendet sich</translation>
    </message>
    <message>
        <source>nobody can log in to Ingress %1</source>
        <translation>niemand kann sich bei Ingress %1 anmelden</translation>
    </message>
    <message>
        <source>Ingress %1 answers 500 to every request with a token</source>
        <translation>Ingress %1 beantwortet jede Anfrage mit Token mit 500</translation>
    </message>
    <message>
        <source>strict clients refuse them</source>
        <translation>strenge Clients weisen sie zurück</translation>
    </message>
    <message>
        <source>no DNS name at all</source>
        <translation>keinen einzigen DNS-Namen</translation>
    </message>
    <message>
        <source>It has no class.</source>
        <translation>Er hat keine Klasse.</translation>
    </message>
    <message>
        <source>it has no class</source>
        <translation>er hat keine Klasse</translation>
    </message>
    <message>
        <source>Its class %1 belongs to the controller %2.</source>
        <translation>Seine Klasse %1 gehört zum Controller %2.</translation>
    </message>
    <message>
        <source>Its class is %1, not %2.</source>
        <translation>Seine Klasse ist %1, nicht %2.</translation>
    </message>
    <message>
        <source>there is no IngressClass %1</source>
        <translation>es gibt keine IngressClass %1</translation>
    </message>
    <message>
        <source>The controller does not watch the namespace %1.</source>
        <translation>Der Controller beobachtet den Namespace %1 nicht.</translation>
    </message>
    <message>
        <source>The class of the Ingresses that the controller takes.</source>
        <translation>Die Klasse der Ingresses, die der Controller übernimmt.</translation>
    </message>
    <message>
        <source>The controller runs NGINX Plus.</source>
        <translation>Der Controller betreibt NGINX Plus.</translation>
    </message>
    <message>
        <source>The controller&apos;s ConfigMap.</source>
        <translation>Die ConfigMap des Controllers.</translation>
    </message>
    <message>
        <source>The certificate for hosts that no Ingress holds.</source>
        <translation>Das Zertifikat für Hosts, die kein Ingress hält.</translation>
    </message>
    <message>
        <source>The certificate for tls entries without a secretName.</source>
        <translation>Das Zertifikat für tls-Einträge ohne secretName.</translation>
    </message>
    <message>
        <source>The only namespaces that the controller watches.</source>
        <translation>Die einzigen Namespaces, die der Controller beobachtet.</translation>
    </message>
    <message>
        <source>The labels of the namespaces that it watches.</source>
        <translation>Die Labels der Namespaces, die er beobachtet.</translation>
    </message>
    <message>
        <source>The only namespaces in which it sees Secrets.</source>
        <translation>Die einzigen Namespaces, in denen er Secrets sieht.</translation>
    </message>
    <message>
        <source>Ingresses may carry NGINX snippets.</source>
        <translation>Ingresses dürfen NGINX-Snippets enthalten.</translation>
    </message>
    <message>
        <source>A rule without a host takes the default server.</source>
        <translation>Eine Regel ohne Host übernimmt den Standardserver.</translation>
    </message>
    <message>
        <source>VirtualServers, TransportServers and Policies count.</source>
        <translation>VirtualServer, TransportServer und Policies werden berücksichtigt.</translation>
    </message>
    <message>
        <source>Passthrough TransportServers compete for hosts.</source>
        <translation>Passthrough-TransportServer konkurrieren um Hosts.</translation>
    </message>
    <message>
        <source>Solver Ingresses join the VirtualServer of their host.</source>
        <translation>Solver-Ingresses werden Teil des VirtualServers ihres Hosts.</translation>
    </message>
    <message>
        <source>App Protect annotations are allowed.</source>
        <translation>Annotationen für App Protect sind erlaubt.</translation>
    </message>
    <message>
        <source>The App Protect DoS annotation is allowed.</source>
        <translation>Die Annotation für App Protect DoS ist erlaubt.</translation>
    </message>
    <message>
        <source>The service mesh annotation is allowed.</source>
        <translation>Die Service-Mesh-Annotation ist erlaubt.</translation>
    </message>
    <message>
        <source>Buffer sizes that do not fit are corrected.</source>
        <translation>Unpassende Puffergrößen werden korrigiert.</translation>
    </message>
    <message>
        <source>A file that NGINX refuses is taken back.</source>
        <translation>Eine Datei, die NGINX zurückweist, wird zurückgenommen.</translation>
    </message>
    <message>
        <source>Legacy rules: Ingresses without a class are ignored.</source>
        <translation>Legacy-Regeln: Ingresses ohne Klasse werden ignoriert.</translation>
    </message>
    <message>
        <source>The default server answers /nginx-health.</source>
        <translation>Der Standardserver beantwortet /nginx-health.</translation>
    </message>
    <message>
        <source>NGINX listens on IPv4 only.</source>
        <translation>NGINX lauscht nur auf IPv4.</translation>
    </message>
    <message>
        <source>The default server&apos;s HTTP port.</source>
        <translation>Der HTTP-Port des Standardservers.</translation>
    </message>
    <message>
        <source>The default server&apos;s HTTPS port.</source>
        <translation>Der HTTPS-Port des Standardservers.</translation>
    </message>
    <message>
        <source>the command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>saved for this context</source>
        <translation>für diesen Kontext gespeichert</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>in %1 gilt: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n such pod(s) in all)</source>
        <translation>
            <numerusform>%1 (insgesamt %n solcher Pod)</numerusform>
            <numerusform>%1 (insgesamt %n solche Pods)</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless that update is still running, scale %1 to the count that is wanted, and delete %2 with its pods once those of %1 are Ready.</source>
        <translation>Sofern dieses Update nicht noch läuft, skalieren Sie %1 auf die gewünschte Anzahl, und löschen Sie %2 samt Pods, sobald die von %1 Ready sind.</translation>
    </message>
    <message>
        <source>%1 itself is gone. Create it again, and delete %2 with its pods once those of %1 are Ready.</source>
        <translation>%1 selbst existiert nicht mehr. Erstellen Sie ihn neu, und löschen Sie %2 samt Pods, sobald die von %1 Ready sind.</translation>
    </message>
    <message>
        <source>container %1 runs %2 and not %3</source>
        <translation>Container %1 läuft mit %2 statt %3</translation>
    </message>
    <message>
        <source>container %1 has another value of %2</source>
        <translation>Container %1 hat einen anderen Wert für %2</translation>
    </message>
    <message>
        <source>container %1 has another command</source>
        <translation>Container %1 hat einen anderen Befehl</translation>
    </message>
    <message>
        <source>container %1 has other ports</source>
        <translation>Container %1 hat andere Ports</translation>
    </message>
    <message>
        <source>container %1 has another readiness probe</source>
        <translation>Container %1 hat eine andere Readiness-Probe</translation>
    </message>
    <message>
        <source>there is no container %1</source>
        <translation>es gibt keinen Container %1</translation>
    </message>
    <message>
        <source>the label %1 is not %2</source>
        <translation>das Label %1 ist nicht %2</translation>
    </message>
    <message>
        <source>it has been paused</source>
        <translation>er wurde pausiert</translation>
    </message>
    <message>
        <source>its driver has stopped</source>
        <translation>seine Steuerung wurde beendet</translation>
    </message>
    <message>
        <source>the Gatehouse that ran it was last seen at %1</source>
        <translation>seine Steuerung hat sich zuletzt am %1 gemeldet</translation>
    </message>
    <message>
        <source>A snippet:</source>
        <translation>Ein Snippet:</translation>
    </message>
    <message>
        <source>it has a raw space or control character</source>
        <translation>die Anfrage enthält ein unkodiertes Leer- oder Steuerzeichen</translation>
    </message>
    <message>
        <source>its Host is not a host name</source>
        <translation>der Host der Anfrage ist kein Hostname</translation>
    </message>
    <message>
        <source>its path has %00, or a percent sign without two hex digits</source>
        <translation>der Pfad enthält %00 oder ein Prozentzeichen ohne zwei Hex-Ziffern</translation>
    </message>
    <message>
        <source>its path climbs above the root</source>
        <translation>der Pfad führt über die Wurzel hinaus</translation>
    </message>
    <message>
        <source>Matching %1 takes too long to work out.</source>
        <translation>Der Abgleich gegen %1 dauert zu lange, um ihn zu berechnen.</translation>
    </message>
    <message>
        <source>NGINX chooses %1.</source>
        <translation>NGINX wählt %1.</translation>
    </message>
    <message>
        <source>an exact match comes first</source>
        <translation>ein exakter Treffer geht vor</translation>
    </message>
    <message>
        <source>the longest prefix wins</source>
        <translation>das längste Präfix gewinnt</translation>
    </message>
    <message>
        <source>the first regular expression wins</source>
        <translation>der erste reguläre Ausdruck gewinnt</translation>
    </message>
    <message>
        <source>regular expressions beat prefixes</source>
        <translation>reguläre Ausdrücke gehen vor Präfixen</translation>
    </message>
    <message>
        <source>It also matches %1, but %2.</source>
        <translation>Die Anfrage trifft auch %1, aber %2.</translation>
    </message>
    <message>
        <source>It misses %1 only by case or a final slash.</source>
        <translation>Die Anfrage verfehlt %1 nur durch Groß-/Kleinschreibung oder einen Schrägstrich am Ende.</translation>
    </message>
    <message>
        <source>%1 has only gRPC paths and no TLS, so it has no listener.</source>
        <translation>%1 hat nur gRPC-Pfade und kein TLS, daher keinen Listener.</translation>
    </message>
    <message>
        <source>No file is ever served, so what no location takes gets 404.</source>
        <translation>Dateien werden nie ausgeliefert; was keine location annimmt, erhält 404.</translation>
    </message>
    <message>
        <source>Written by Gatehouse: what the NGINX Ingress Controller makes of this cluster.</source>
        <translation>Von Gatehouse geschrieben: was der NGINX Ingress Controller aus diesem Cluster macht.</translation>
    </message>
    <message>
        <source>That is what the standard templates would do, but this controller has a custom one.</source>
        <translation>So wäre es mit den Standard-Templates, aber dieser Controller hat ein eigenes.</translation>
    </message>
    <message>
        <source>A snippet is left out here.</source>
        <translation>Hier ist ein Snippet ausgelassen.</translation>
    </message>
    <message>
        <source>%1 needs NGINX %2.</source>
        <translation>%1 braucht NGINX %2.</translation>
    </message>
    <message>
        <source>There is no usable certificate.</source>
        <translation>Es gibt kein verwendbares Zertifikat.</translation>
    </message>
    <message>
        <source>It is not known whether the controller has a usable certificate; this assumes so.</source>
        <translation>Ob der Controller ein verwendbares Zertifikat hat, ist unbekannt; hier wird es angenommen.</translation>
    </message>
    <message>
        <source>Gatehouse does not render %1.</source>
        <translation>Gatehouse rendert %1 nicht.</translation>
    </message>
    <message>
        <source>%1 needs NGINX Plus.</source>
        <translation>%1 braucht NGINX Plus.</translation>
    </message>
    <message>
        <source>There is no endpoint, so the answer is 502.</source>
        <translation>Es gibt keinen Endpunkt, daher ist die Antwort 502.</translation>
    </message>
    <message>
        <source>Its endpoints are not known, because %1.</source>
        <translation>Die Endpunkte sind unbekannt, denn %1.</translation>
    </message>
    <message>
        <source>That may not be all: %1.</source>
        <translation>Das ist vielleicht nicht alles: %1.</translation>
    </message>
    <message>
        <source>%1, so the answer is %2 to %3.</source>
        <translation>%1, daher ist die Antwort %2 nach %3.</translation>
    </message>
    <message>
        <source>No server listens on port %1.</source>
        <translation>Kein Server lauscht auf Port %1.</translation>
    </message>
    <message>
        <source>Port %1 speaks TLS, so plain HTTP gets 400.</source>
        <translation>Port %1 spricht TLS, daher erhält reines HTTP 400.</translation>
    </message>
    <message>
        <source>Port %1 speaks plain HTTP, so the TLS handshake fails.</source>
        <translation>Port %1 spricht reines HTTP, daher scheitert der TLS-Handshake.</translation>
    </message>
    <message>
        <source>The TLS handshake depends on Secret %1, which is not visible to you or no longer what NGINX holds.</source>
        <translation>Der TLS-Handshake hängt von Secret %1 ab, das für Sie nicht sichtbar ist oder nicht mehr dem Stand in NGINX entspricht.</translation>
    </message>
    <message>
        <source>The TLS handshake presents the certificate of Secret %1.</source>
        <translation>Der TLS-Handshake liefert das Zertifikat von Secret %1.</translation>
    </message>
    <message>
        <source>The TLS handshake presents the controller&apos;s default certificate.</source>
        <translation>Der TLS-Handshake liefert das Standardzertifikat des Controllers.</translation>
    </message>
    <message>
        <source>The default server has no certificate, so it rejects the TLS handshake.</source>
        <translation>Der Standardserver hat kein Zertifikat und lehnt daher den TLS-Handshake ab.</translation>
    </message>
    <message>
        <source>The server of %1 has no usable certificate, so it rejects the TLS handshake.</source>
        <translation>Der Server von %1 hat kein verwendbares Zertifikat und lehnt daher den TLS-Handshake ab.</translation>
    </message>
    <message>
        <source>The host %1 is served, but not on port %2.</source>
        <translation>Der Host %1 wird bedient, aber nicht auf Port %2.</translation>
    </message>
    <message>
        <source>Ingress %1 names it. %2</source>
        <translation>Ingress %1 nennt ihn. %2</translation>
    </message>
    <message>
        <source>The request line is longer than 8k, so the answer is 414.</source>
        <translation>Die Anfragezeile ist länger als 8k, daher ist die Antwort 414.</translation>
    </message>
    <message>
        <source>The answer is 400, because %1.</source>
        <translation>Die Antwort ist 400, denn %1.</translation>
    </message>
    <message>
        <source>NGINX normalises the path to %1 for matching.</source>
        <translation>NGINX normalisiert den Pfad für den Abgleich zu %1.</translation>
    </message>
    <message>
        <source>The ConfigMap has http-snippets, which are not traced.</source>
        <translation>Die ConfigMap hat http-snippets, die nicht verfolgt werden.</translation>
    </message>
    <message>
        <source>The default server answers its health check with 200.</source>
        <translation>Der Standardserver beantwortet seinen Health-Check mit 200.</translation>
    </message>
    <message>
        <source>The default server</source>
        <translation>Der Standardserver</translation>
    </message>
    <message>
        <source>%1 returns something that Gatehouse cannot work out.</source>
        <translation>%1 liefert etwas, das Gatehouse nicht berechnen kann.</translation>
    </message>
    <message>
        <source>%1 returns a redirect</source>
        <translation>%1 liefert eine Umleitung</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 liefert %2.</translation>
    </message>
    <message>
        <source>%1 has the directive %2, which may change the answer.</source>
        <translation>%1 hat die Direktive %2, die die Antwort ändern kann.</translation>
    </message>
    <message>
        <source>The snippet %1 of %2</source>
        <translation>Das Snippet %1 von %2</translation>
    </message>
    <message>
        <source>A Policy cannot be applied, so the answer is 500.</source>
        <translation>Eine Policy lässt sich nicht anwenden, daher ist die Antwort 500.</translation>
    </message>
    <message>
        <source>The host has TLS and ssl-redirect is on</source>
        <translation>Der Host hat TLS, und ssl-redirect ist eingeschaltet</translation>
    </message>
    <message>
        <source>The host has an app-root</source>
        <translation>Der Host hat ein app-root</translation>
    </message>
    <message>
        <source>%1 of %2 asks for credentials</source>
        <translation>%1 von %2 verlangt Zugangsdaten</translation>
    </message>
    <message>
        <source>%1, and Gatehouse does not check them.</source>
        <translation>%1, und Gatehouse prüft sie nicht.</translation>
    </message>
    <message>
        <source>%1 and the request has none, so the answer is 401.</source>
        <translation>%1, und die Anfrage hat keine, daher ist die Antwort 401.</translation>
    </message>
    <message>
        <source>No path of this host matches, so the answer is 404.</source>
        <translation>Kein Pfad dieses Hosts passt, daher ist die Antwort 404.</translation>
    </message>
    <message>
        <source>The request lacks only the final slash of %1</source>
        <translation>Der Anfrage fehlt nur der abschließende Schrägstrich von %1</translation>
    </message>
    <message>
        <source>The endpoints of Service %1 are not known: %2.</source>
        <translation>Die Endpunkte von Service %1 sind unbekannt: %2.</translation>
    </message>
    <message>
        <source>NGINX has no server for Service %1, so the answer is 502.</source>
        <translation>NGINX hat keinen Server für Service %1, daher ist die Antwort 502.</translation>
    </message>
    <message>
        <source>It is proxied to Service %1 port %2, at %3.</source>
        <translation>Die Anfrage wird an Service %1 Port %2 weitergeleitet, unter %3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>the TLS handshake fails</source>
        <translation>der TLS-Handshake scheitert</translation>
    </message>
    <message>
        <source>the connection is refused</source>
        <translation>die Verbindung wird zurückgewiesen</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>In the old state, %1.</source>
        <translation>Im alten Zustand: %1.</translation>
    </message>
    <message>
        <source>In the new state, %1.</source>
        <translation>Im neuen Zustand: %1.</translation>
    </message>
    <message>
        <source>The controller&apos;s setting %1 was &quot;%2&quot; and is &quot;%3&quot;.</source>
        <translation>Die Controller-Einstellung %1 war &quot;%2&quot; und ist &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 served; %2, %3.</source>
        <translation>%1 bedient; %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n Host</numerusform>
            <numerusform>%n Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No rollout of %1 is under way. %2 of %n wanted pod(s) Ready.</source>
        <translation>
            <numerusform>Es läuft kein Rollout von %1. %2 von %n gewünschten Pod Ready.</numerusform>
            <numerusform>Es läuft kein Rollout von %1. %2 von %n gewünschten Pods Ready.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Audit mode sends no dry run, so the API server has not checked this, and its defaults may show as changes.</source>
        <translation>Der Audit-Modus sendet keinen Probelauf; der API-Server hat dies daher nicht geprüft, und seine Standardwerte können als Änderungen erscheinen.</translation>
    </message>
    <message>
        <source>HorizontalPodAutoscalers are not visible to you, so Gatehouse cannot tell whether one scales it.</source>
        <translation>HorizontalPodAutoscaler sind für Sie nicht sichtbar; Gatehouse weiß daher nicht, ob einer den Workload skaliert.</translation>
    </message>
    <message>
        <source>The HorizontalPodAutoscaler %1 scales %2 and would fight the rollout; remove it first.</source>
        <translation>Der HorizontalPodAutoscaler %1 skaliert %2 und würde gegen den Rollout arbeiten; entfernen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The HorizontalPodAutoscaler %1 scales %2, and will set a count of its own again.</source>
        <translation>Der HorizontalPodAutoscaler %1 skaliert %2 und wird wieder eine eigene Anzahl setzen.</translation>
    </message>
    <message>
        <source>ResourceQuotas are not visible to you, so Gatehouse cannot tell whether there is room for more pods.</source>
        <translation>ResourceQuotas sind für Sie nicht sichtbar; Gatehouse weiß daher nicht, ob Platz für weitere Pods ist.</translation>
    </message>
    <message>
        <source>The quota %1, if its scope takes in these pods, has no room for the update: %2 is at %3 of %4.</source>
        <translation>Die Quota %1 hat, falls sie für diese Pods gilt, keinen Platz für die Aktualisierung: %2 steht bei %3 von %4.</translation>
    </message>
    <message>
        <source>The quota %1 has no room for the update, so a new pod will not be created: %2 is at %3 of %4.</source>
        <translation>Die Quota %1 hat keinen Platz für die Aktualisierung, daher wird ein neuer Pod nicht erstellt: %2 steht bei %3 von %4.</translation>
    </message>
    <message>
        <source>Kubernetes 1.%1 cannot be told which pod to remove, so a safe rollout needs 1.22 or later.</source>
        <translation>Kubernetes 1.%1 lässt sich nicht vorgeben, welcher Pod entfernt wird; ein sicherer Rollout braucht daher 1.22 oder neuer.</translation>
    </message>
    <message>
        <source>The extra pod needs a node on which the host port %1 is free.</source>
        <translation>Der zusätzliche Pod braucht einen Node, auf dem der Host-Port %1 frei ist.</translation>
    </message>
    <message>
        <source>If the claim %1 is ReadWriteOnce, the extra pod cannot start on another node.</source>
        <translation>Ist der Claim %1 ReadWriteOnce, kann der zusätzliche Pod auf keinem anderen Node starten.</translation>
    </message>
    <message>
        <source>%1 is paused, so no pod would be replaced; resume or abort it first.</source>
        <translation>%1 ist pausiert, daher würde kein Pod ersetzt; setzen Sie den Rollout zuerst fort, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Gatehouse must watch the pods, and %1.</source>
        <translation>Gatehouse muss die Pods beobachten, aber %1.</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n pod(s) are Ready now. The others are replaced first.</source>
        <translation>
            <numerusform>Derzeit Ready: nur %1 von %n Pod. Die übrigen werden zuerst ersetzt.</numerusform>
            <numerusform>Derzeit Ready: nur %1 von %n Pods. Die übrigen werden zuerst ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Its pods will not be replaced.</source>
        <translation>%1 Die Pods werden nicht ersetzt.</translation>
    </message>
    <message>
        <source>%1 Going back would make pods from that template, and not like those that run now.</source>
        <translation>%1 Beim Zurückgehen entstünden Pods aus diesem Template, nicht solche wie die jetzt laufenden.</translation>
    </message>
    <message>
        <source>The replica count goes from %1 to %2.</source>
        <translation>Die Zahl der Replikas wechselt von %1 auf %2.</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>Nichts zu ändern.</translation>
    </message>
    <message>
        <source>The template stays as it is, so this is one write, and no pod is replaced.</source>
        <translation>Das Template bleibt unverändert; es ist daher ein einziger Schreibvorgang, und kein Pod wird ersetzt.</translation>
    </message>
    <message>
        <source>It has no pods, so only its template changes and the image is not tested.</source>
        <translation>Es gibt keine Pods, daher ändert sich nur das Template, und das Image wird nicht getestet.</translation>
    </message>
    <message numerus="yes">
        <source>Gatehouse writes the template, and Kubernetes replaces %n pod(s) by the Deployment&apos;s own strategy.</source>
        <translation>
            <numerusform>Gatehouse schreibt das Template, und Kubernetes ersetzt %n Pod nach der Strategie des Deployments.</numerusform>
            <numerusform>Gatehouse schreibt das Template, und Kubernetes ersetzt %n Pods nach der Strategie des Deployments.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gatehouse watches, and puts the old template back if a new pod fails within %1 s of being Ready, or if nothing moves for %2 s.</source>
        <translation>Gatehouse beobachtet und stellt das alte Template wieder her, wenn ein neuer Pod binnen %1 s nach Ready ausfällt oder %2 s lang nichts vorangeht.</translation>
    </message>
    <message>
        <source>The selector changes, so the pods first get the label %1, by which they are selected until the end.</source>
        <translation>Der Selektor ändert sich, daher erhalten die Pods zuerst das Label %1, über das sie bis zum Ende ausgewählt werden.</translation>
    </message>
    <message numerus="yes">
        <source>Gatehouse replaces %n pod(s) one at a time: it adds a new one, waits until that has been Ready for %1 s, and then removes an old one.</source>
        <translation>
            <numerusform>Gatehouse ersetzt %n Pod: Es fügt einen neuen hinzu, wartet, bis dieser %1 s lang Ready war, und entfernt dann den alten.</numerusform>
            <numerusform>Gatehouse ersetzt %n Pods einzeln: Es fügt einen neuen hinzu, wartet, bis dieser %1 s lang Ready war, und entfernt dann einen alten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It rolls back by itself if a new pod fails meanwhile, or is not Ready within %1 s.</source>
        <translation>Es rollt von selbst zurück, wenn ein neuer Pod dabei ausfällt oder nicht binnen %1 s Ready ist.</translation>
    </message>
    <message>
        <source>What changes outside the template is written last, once every pod is new.</source>
        <translation>Was sich außerhalb des Templates ändert, wird zuletzt geschrieben, sobald jeder Pod neu ist.</translation>
    </message>
    <message numerus="yes">
        <source>it has crashed or been restarted %n time(s)</source>
        <translation>
            <numerusform>er ist %n-mal abgestürzt oder neu gestartet worden</numerusform>
            <numerusform>er ist %n-mal abgestürzt oder neu gestartet worden</numerusform>
        </translation>
    </message>
    <message>
        <source>a probe that is not HTTP</source>
        <translation>eine Probe ohne HTTP</translation>
    </message>
    <message>
        <source>%1 %2 on port %3 every %4 s</source>
        <translation>%1 %2 auf Port %3 alle %4 s</translation>
    </message>
    <message>
        <source>The new labels also match Service %1, which will send these pods its traffic.</source>
        <translation>Die neuen Labels passen auch zu Service %1, der diesen Pods seinen Traffic senden wird.</translation>
    </message>
    <message>
        <source>No container has a readiness probe, so Ready will only mean that a pod has started.</source>
        <translation>Kein Container hat eine Readiness-Probe; Ready heißt daher nur, dass ein Pod gestartet ist.</translation>
    </message>
    <message>
        <source>The effect on traffic is not known, because %1.</source>
        <translation>Die Wirkung auf den Traffic ist unbekannt, denn %1.</translation>
    </message>
    <message>
        <source>%1 Then %2 will answer 502.</source>
        <translation>%1 Dann antwortet %2 mit 502.</translation>
    </message>
    <message>
        <source>The new labels no longer match Service %1, which selects %2.</source>
        <translation>Die neuen Labels passen nicht mehr zu Service %1, der %2 auswählt.</translation>
    </message>
    <message>
        <source>None of these pods will be left for Service %1.</source>
        <translation>Für Service %1 bleibt keiner dieser Pods übrig.</translation>
    </message>
    <message>
        <source>The strategy Recreate takes every pod from Service %1 until a new one is Ready.</source>
        <translation>Die Strategie Recreate nimmt Service %1 alle Pods, bis ein neuer Ready ist.</translation>
    </message>
    <message>
        <source>Service %1 wants the port &quot;%2&quot;, which the new pods do not have.</source>
        <translation>Service %1 verlangt den Port &quot;%2&quot;, den die neuen Pods nicht haben.</translation>
    </message>
    <message>
        <source>Service %1 sends traffic to port %2, which the new pods no longer declare. It fails unless they still listen there.</source>
        <translation>Service %1 sendet Traffic an Port %2, den die neuen Pods nicht mehr deklarieren. Das scheitert, wenn sie dort nicht weiter lauschen.</translation>
    </message>
    <message>
        <source>The port &quot;%1&quot; goes from %2 to %3. The controller takes its number from one pod of Service %4, so until the end only the old pods or only the new ones get traffic.</source>
        <translation>Der Port &quot;%1&quot; wechselt von %2 auf %3. Der Controller nimmt die Nummer von einem Pod des Service %4; bis zum Ende erhalten daher nur die alten oder nur die neuen Pods Traffic.</translation>
    </message>
    <message>
        <source>The readiness probe of container %1 changes, from %2 to %3.</source>
        <translation>Die Readiness-Probe von Container %1 ändert sich. Vorher: %2; nachher: %3.</translation>
    </message>
    <message>
        <source>%1 Then %2 will have no health check.</source>
        <translation>%1 Dann hat %2 keinen Health-Check.</translation>
    </message>
    <message>
        <source>%1 NGINX Plus takes the health check of %2 from one pod and runs it on all, so old and new pods must pass both.</source>
        <translation>%1 NGINX Plus nimmt den Health-Check von %2 aus einem Pod und führt ihn bei allen aus; alte und neue Pods müssen daher beide Prüfungen bestehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n ready endpoint(s), %2 of them new</source>
        <translation>
            <numerusform>%1: %n bereiter Endpunkt, davon %2 neu</numerusform>
            <numerusform>%1: %n bereite Endpunkte, davon %2 neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n ready endpoint(s)</source>
        <translation>
            <numerusform>%1: %n bereiter Endpunkt</numerusform>
            <numerusform>%1: %n bereite Endpunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The master %1 holds this host, and gets its paths from %n minion(s).</source>
        <translation>
            <numerusform>Der Master %1 hält diesen Host und erhält seine Pfade von %n Minion.</numerusform>
            <numerusform>Der Master %1 hält diesen Host und erhält seine Pfade von %n Minions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>NGINX has %n ready endpoint(s) of Service %1 for this path.</source>
        <translation>
            <numerusform>NGINX hat für diesen Pfad %n bereiten Endpunkt von Service %1.</numerusform>
            <numerusform>NGINX hat für diesen Pfad %n bereite Endpunkte von Service %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An object to delete. Repeatable.</source>
        <translation>Ein zu löschendes Objekt. Wiederholbar.</translation>
    </message>
    <message>
        <source>Whether a deleted workload&apos;s pods go with it, or stay.</source>
        <translation>Ob die Pods eines gelöschten Workloads mitgelöscht werden oder bleiben.</translation>
    </message>
    <message>
        <source>Show what a change would do. It writes nothing.</source>
        <translation>Zeigen, was eine Änderung bewirken würde. Schreibt nichts.</translation>
    </message>
    <message>
        <source>Exit with 1 if the change is disruptive, or may be.</source>
        <translation>Mit 1 enden, wenn die Änderung störend ist oder sein kann.</translation>
    </message>
    <message>
        <source>Preview a change, ask, and apply it in stages.</source>
        <translation>Vorschau einer Änderung zeigen, nachfragen und sie in Stufen anwenden.</translation>
    </message>
    <message>
        <source>How long a new pod must stay Ready before an old one goes. The default is 30s.</source>
        <translation>Wie lange ein neuer Pod Ready bleiben muss, bevor ein alter entfernt wird. Standard ist 30s.</translation>
    </message>
    <message>
        <source>Leave out the kinds that Gatehouse does not handle.</source>
        <translation>Die Arten auslassen, die Gatehouse nicht behandelt.</translation>
    </message>
    <message>
        <source>Apply it even if it is disruptive, or may be.</source>
        <translation>Auch anwenden, wenn die Änderung störend ist oder sein kann.</translation>
    </message>
    <message>
        <source>After each stage wait for the controller, and roll back if it rejects what should work.</source>
        <translation>Nach jeder Stufe auf den Controller warten und zurückrollen, wenn er ablehnt, was funktionieren sollte.</translation>
    </message>
    <message>
        <source>How long to wait for a stage (default 1m), or for a new pod (2m).</source>
        <translation>Wartezeit für eine Stufe (Standard 1m) oder einen neuen Pod (2m).</translation>
    </message>
    <message>
        <source>Stop after the first host; &quot;gatehouse finish&quot; goes on.</source>
        <translation>Nach dem ersten Host stoppen; &quot;gatehouse finish&quot; setzt fort.</translation>
    </message>
    <message>
        <source>List contexts, mark one, or keep a connection in the keychain. It never writes the kubeconfig.</source>
        <translation>Kontexte auflisten, einen markieren oder eine Verbindung im Schlüsselbund ablegen. Schreibt nie die kubeconfig.</translation>
    </message>
    <message>
        <source>set: shown in the window and in every confirmation.</source>
        <translation>set: erscheint im Fenster und in jeder Bestätigung.</translation>
    </message>
    <message>
        <source>set: the colour of that word.</source>
        <translation>set: die Farbe dieses Worts.</translation>
    </message>
    <message>
        <source>set: whether the context is only ever read.</source>
        <translation>set: ob der Kontext immer nur gelesen wird.</translation>
    </message>
    <message>
        <source>add: the API server.</source>
        <translation>add: der API-Server.</translation>
    </message>
    <message>
        <source>add: its authority, unless the system trusts it.</source>
        <translation>add: seine Zertifizierungsstelle, sofern das System ihr nicht vertraut.</translation>
    </message>
    <message>
        <source>add: the token, or - for standard input.</source>
        <translation>add: das Token, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>add: in place of a token.</source>
        <translation>add: anstelle eines Tokens.</translation>
    </message>
    <message>
        <source>add: the key of that certificate.</source>
        <translation>add: der Schlüssel dieses Zertifikats.</translation>
    </message>
    <message>
        <source>Save the state and certificate facts, without any secret, for --from and diff.</source>
        <translation>Zustand und Zertifikatsangaben ohne Geheimnisse speichern, für --from und diff.</translation>
    </message>
    <message>
        <source>Where to write it, or - for standard output.</source>
        <translation>Die Zieldatei, oder - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>Exit with 1 if the difference is disruptive, or may be.</source>
        <translation>Mit 1 enden, wenn der Unterschied störend ist oder sein kann.</translation>
    </message>
    <message>
        <source>As with kubectl.</source>
        <translation>Wie bei kubectl.</translation>
    </message>
    <message>
        <source>Kinds that the files leave out, and that so do not count as missing.</source>
        <translation>Arten, die in den Dateien ausgelassen sind und daher nicht als fehlend gelten.</translation>
    </message>
    <message>
        <source>Show only these. The first is where objects without a namespace live.</source>
        <translation>Nur diese zeigen. Im ersten liegen Objekte ohne Namespace.</translation>
    </message>
    <message>
        <source>Show all namespaces, which is the default.</source>
        <translation>Alle Namespaces zeigen; das ist der Standard.</translation>
    </message>
    <message>
        <source>Send nothing but reads. GATEHOUSE_AUDIT=1 does the same.</source>
        <translation>Nur Leseanfragen senden. GATEHOUSE_AUDIT=1 bewirkt dasselbe.</translation>
    </message>
    <message>
        <source>The clock for expiry, as in 2026-01-31T09:00:00Z.</source>
        <translation>Der Zeitpunkt für Ablaufprüfungen, etwa 2026-01-31T09:00:00Z.</translation>
    </message>
    <message>
        <source>Show this help, or a command&apos;s.</source>
        <translation>Diese Hilfe oder die eines Befehls zeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>Text for people, or JSON for scripts.</source>
        <translation>Text für Menschen oder JSON für Skripte.</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>Nicht nachfragen.</translation>
    </message>
    <message>
        <source>List the changes made from here, the latest first.</source>
        <translation>Die von hier vorgenommenen Änderungen auflisten, die neueste zuerst.</translation>
    </message>
    <message>
        <source>Undo a change; without an ID, the latest on this cluster.</source>
        <translation>Eine Änderung rückgängig machen; ohne ID die neueste in diesem Cluster.</translation>
    </message>
    <message>
        <source>Finish a change that was paused or interrupted.</source>
        <translation>Die restlichen Schreibvorgänge einer pausierten oder unterbrochenen Änderung ausführen.</translation>
    </message>
    <message>
        <source>Start a practice cluster on this machine, and open the window on it.</source>
        <translation>Einen Übungscluster auf diesem Rechner starten und das Fenster dafür öffnen.</translation>
    </message>
    <message>
        <source>Print the path of its kubeconfig and wait.</source>
        <translation>Den Pfad seiner kubeconfig ausgeben und warten.</translation>
    </message>
    <message>
        <source>Print its report and end.</source>
        <translation>Seinen Bericht ausgeben und enden.</translation>
    </message>
    <message>
        <source>Only check that its programs are installed.</source>
        <translation>Nur prüfen, ob seine Programme installiert sind.</translation>
    </message>
    <message>
        <source>Do not serve it, to run a &quot;gatehouse serve&quot; of your own.</source>
        <translation>Das Labor nicht bedienen, um ein eigenes &quot;gatehouse serve&quot; zu starten.</translation>
    </message>
    <message>
        <source>Use its objects as a file, without a cluster.</source>
        <translation>Seinen Bestand als Datei verwenden, ohne Cluster.</translation>
    </message>
    <message>
        <source>Print a master and minions that serve all the Ingresses contesting a host.</source>
        <translation>Master und Minions ausgeben, die alle um einen Host konkurrierenden Ingresses bedienen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) for NGINX %1 to %2, with stand-ins for all keys.</source>
        <translation>
            <numerusform>%n Datei für NGINX %1 nach %2 geschrieben, mit Platzhaltern für alle Schlüssel.</numerusform>
            <numerusform>%n Dateien für NGINX %1 nach %2 geschrieben, mit Platzhaltern für alle Schlüssel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the NGINX configuration of what is served, or have NGINX check it.</source>
        <translation>Die NGINX-Konfiguration des Bedienten schreiben oder von NGINX prüfen lassen.</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>Der Zielordner.</translation>
    </message>
    <message>
        <source>The address to listen on. The default is 127.0.0.1.</source>
        <translation>Die Adresse, auf der gelauscht wird. Standard ist 127.0.0.1.</translation>
    </message>
    <message>
        <source>The port to listen on in place of 80.</source>
        <translation>Der Port, auf dem statt 80 gelauscht wird.</translation>
    </message>
    <message>
        <source>The port to listen on in place of 443.</source>
        <translation>Der Port, auf dem statt 443 gelauscht wird.</translation>
    </message>
    <message>
        <source>The NGINX to write for. The default is the installed one.</source>
        <translation>Das NGINX, für das geschrieben wird. Standard ist das installierte.</translation>
    </message>
    <message>
        <source>Leave out what only NGINX Plus has.</source>
        <translation>Auslassen, was nur NGINX Plus hat.</translation>
    </message>
    <message>
        <source>Write the files that NGINX refuses too.</source>
        <translation>Auch die Dateien schreiben, die NGINX zurückweist.</translation>
    </message>
    <message>
        <source>As --check, with snippets, which can read files and look up names.</source>
        <translation>Wie --check, mit Snippets; diese können Dateien lesen und Namen auflösen.</translation>
    </message>
    <message>
        <source>Print verdicts, routes, Secrets and findings.</source>
        <translation>Urteile, Routen, Secrets und Befunde ausgeben.</translation>
    </message>
    <message>
        <source>Show only this host.</source>
        <translation>Nur diesen Host zeigen.</translation>
    </message>
    <message>
        <source>When a certificate counts as expiring. The default is 30d.</source>
        <translation>Ab wann ein Zertifikat als bald ablaufend gilt. Standard ist 30d.</translation>
    </message>
    <message>
        <source>Exit with 1 if there is a finding of this severity or worse.</source>
        <translation>Mit 1 enden, wenn es einen Befund dieser Schwere gibt.</translation>
    </message>
    <message>
        <source>Findings that --fail-on ignores, each with a reason.</source>
        <translation>Befunde, die --fail-on übergeht, jeweils mit Begründung.</translation>
    </message>
    <message>
        <source>The new image. Repeatable.</source>
        <translation>Das neue Image. Wiederholbar.</translation>
    </message>
    <message>
        <source>How long a new pod may take to become Ready. The default is 2m.</source>
        <translation>Wie lange ein neuer Pod brauchen darf, um Ready zu werden. Standard ist 2m.</translation>
    </message>
    <message>
        <source>Replace the pods of a ReplicationController or a Deployment safely.</source>
        <translation>Die Pods eines ReplicationControllers oder Deployments sicher ersetzen.</translation>
    </message>
    <message>
        <source>Preview a new replica count, ask, and set it.</source>
        <translation>Vorschau einer neuen Zahl der Replikas zeigen, nachfragen und sie setzen.</translation>
    </message>
    <message>
        <source>How many pods are wanted.</source>
        <translation>Wie viele Pods gewünscht sind.</translation>
    </message>
    <message>
        <source>Keep a local NGINX in step with the cluster. By default it writes nothing.</source>
        <translation>Ein lokales NGINX mit dem Cluster synchron halten. Schreibt standardmäßig nichts.</translation>
    </message>
    <message>
        <source>The port in place of 80. The default is 8080, if that is free.</source>
        <translation>Der Port anstelle von 80. Standard ist 8080, falls frei.</translation>
    </message>
    <message>
        <source>The port in place of 443. The default is 8443, if that is free.</source>
        <translation>Der Port anstelle von 443. Standard ist 8443, falls frei.</translation>
    </message>
    <message>
        <source>Send nothing to pods: responders on loopback answer with the pod&apos;s name.</source>
        <translation>Nichts an Pods senden: Responder auf Loopback antworten mit dem Namen des Pods.</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s Secrets, in a private folder that goes at exit.</source>
        <translation>Die Secrets des Clusters verwenden, in einem privaten Ordner, der beim Beenden gelöscht wird.</translation>
    </message>
    <message>
        <source>Hand snippets to NGINX, which runs them with your rights.</source>
        <translation>Snippets an NGINX übergeben, das sie mit Ihren Rechten ausführt.</translation>
    </message>
    <message>
        <source>Write the controller&apos;s Events.</source>
        <translation>Die Events des Controllers schreiben.</translation>
    </message>
    <message>
        <source>The Service whose addresses go into the status.</source>
        <translation>Der Service, dessen Adressen in den Status kommen.</translation>
    </message>
    <message>
        <source>Write status only while holding a Lease.</source>
        <translation>Den Status nur schreiben, solange eine Lease gehalten wird.</translation>
    </message>
    <message>
        <source>That Lease. The default is gatehouse-CLASS-leader.</source>
        <translation>Diese Lease. Standard ist gatehouse-CLASS-leader.</translation>
    </message>
    <message>
        <source>How long a silent leader keeps the Lease. The default is 15s.</source>
        <translation>Wie lange ein stummer Leader die Lease behält. Standard ist 15s.</translation>
    </message>
    <message>
        <source>Print a script that completes commands, flags and contexts.</source>
        <translation>Ein Skript ausgeben, das Befehle, Flags und Kontexte vervollständigt.</translation>
    </message>
    <message>
        <source>Print the manual page, for man.</source>
        <translation>Die Handbuchseite für man ausgeben.</translation>
    </message>
    <message>
        <source>Say what a request to a URL gets, and why. It sends nothing.</source>
        <translation>Sagen, was eine Anfrage an eine URL erhält, und warum. Sendet nichts.</translation>
    </message>
    <message>
        <source>A header of the request. Repeatable.</source>
        <translation>Ein Header der Anfrage. Wiederholbar.</translation>
    </message>
    <message>
        <source>Open the window.</source>
        <translation>Das Fenster öffnen.</translation>
    </message>
    <message>
        <source>Only show what would happen.</source>
        <translation>Nur sagen, was geschehen würde.</translation>
    </message>
    <message>
        <source>Go ahead even if a route would lose its endpoints.</source>
        <translation>Auch fortfahren, wenn eine Route ihre Endpunkte verlöre.</translation>
    </message>
    <message numerus="yes">
        <source>+%n day(s)</source>
        <translation>
            <numerusform>+%n Tag</numerusform>
            <numerusform>+%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is the host&apos;s copy of %2. When a copy is deleted, today&apos;s vcluster deletes the tenant&apos;s own Ingress too, if there is one.</source>
        <translation>%1 ist die Host-Kopie von %2. Wird eine Kopie gelöscht, so löscht das heutige vcluster auch den Ingress des Mandanten, falls es ihn gibt.</translation>
    </message>
    <message>
        <source>%1 is %2 on the host, where its verdict will be: %3.</source>
        <translation>%1 ist auf dem Host %2; das Urteil dort wird lauten: %3.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>keeps %1 from %2</source>
        <translation>behält %1 gegenüber %2</translation>
    </message>
    <message>
        <source>loses %1 to %2</source>
        <translation>verliert %1 an %2</translation>
    </message>
    <message>
        <source>it names no backend, and the controller rejects the whole Ingress</source>
        <translation>sie nennt kein Backend, und der Controller lehnt den ganzen Ingress ab</translation>
    </message>
    <message>
        <source>it names no backend, and has no effect</source>
        <translation>sie nennt kein Backend und hat keine Wirkung</translation>
    </message>
    <message>
        <source>the controller takes the %1 %2 of the host&apos;s namespace, and not the tenant&apos;s</source>
        <translation>der Controller nimmt %1 %2 aus dem Namespace des Hosts, nicht aus dem des Mandanten</translation>
    </message>
    <message>
        <source>the tenant&apos;s Policy is not found, and requests get 500</source>
        <translation>die Policy des Mandanten wird nicht gefunden, und Anfragen erhalten 500</translation>
    </message>
    <message>
        <source>the tenant&apos;s Secret is not found, and NGINX Plus answers 500</source>
        <translation>das Secret des Mandanten wird nicht gefunden, und NGINX Plus antwortet mit 500</translation>
    </message>
    <message>
        <source>the tenant&apos;s Secret is not found, and everyone gets 401 or 403</source>
        <translation>das Secret des Mandanten wird nicht gefunden, und alle erhalten 401 oder 403</translation>
    </message>
    <message>
        <source>In Ingress %1 of the vcluster %2, write %3: &quot;%4&quot;.</source>
        <translation>Schreiben Sie in Ingress %1 des vclusters %2 %3: &quot;%4&quot;.</translation>
    </message>
    <message>
        <source>In Ingress %1 of the vcluster %2, write %3: &quot;%4&quot;, and annotate the Secret vcluster.loft.sh/force-sync: &quot;true&quot;, or it never reaches the host.</source>
        <translation>Schreiben Sie in Ingress %1 des vclusters %2 %3: &quot;%4&quot;, und annotieren Sie das Secret mit vcluster.loft.sh/force-sync: &quot;true&quot;, sonst erreicht es den Host nie.</translation>
    </message>
    <message>
        <source>In Ingress %1 of the vcluster %2, write %3: &quot;%4&quot;, and have vcluster sync Policies to the host.</source>
        <translation>Schreiben Sie in Ingress %1 des vclusters %2 %3: &quot;%4&quot;, und lassen Sie vcluster Policies zum Host synchronisieren.</translation>
    </message>
    <message numerus="yes">
        <source>No drift in %n Ingress object(s)</source>
        <translation>
            <numerusform>Keine Abweichung in %n Ingress-Objekt</numerusform>
            <numerusform>Keine Abweichung in %n Ingress-Objekten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drift in %1 of %n Ingress object(s)</source>
        <translation>
            <numerusform>Abweichung in %1 von %n Ingress-Objekt</numerusform>
            <numerusform>Abweichung in %1 von %n Ingress-Objekten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; a class or a status should flow back to %2</source>
        <translation>%1; bei %2 sollte eine Klasse oder ein Status zurückfließen</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>The host has no copy of it.</source>
        <translation>Der Host hat keine Kopie davon.</translation>
    </message>
    <message>
        <source>The host&apos;s copy is left over: the virtual cluster has no such Ingress.</source>
        <translation>Die Kopie auf dem Host ist übrig geblieben: Der virtuelle Cluster hat keinen solchen Ingress.</translation>
    </message>
    <message>
        <source>Its name on the host is taken by %1, so it can have no copy.</source>
        <translation>Sein Name auf dem Host ist durch %1 belegt; er kann daher keine Kopie haben.</translation>
    </message>
    <message>
        <source>%1 should flow back: it is %2 on the host, and %3 in the virtual cluster.</source>
        <translation>%1 sollte zurückfließen: Der Wert ist auf dem Host %2 und im virtuellen Cluster %3.</translation>
    </message>
    <message>
        <source>The annotation %1 is %2 on the host, and should be %3.</source>
        <translation>Die Annotation %1 ist auf dem Host %2 und sollte %3 sein.</translation>
    </message>
    <message>
        <source>The label %1 is %2 on the host, and should be %3.</source>
        <translation>Das Label %1 ist auf dem Host %2 und sollte %3 sein.</translation>
    </message>
    <message>
        <source>%1 is %2 on the host, and should be %3.</source>
        <translation>%1 ist auf dem Host %2 und sollte %3 sein.</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>The context of the virtual cluster.</source>
        <translation>Der Kontext, der in den virtuellen Cluster führt.</translation>
    </message>
    <message>
        <source>Where that context is, if not beside the host&apos;s.</source>
        <translation>Wo dieser Kontext steht, falls nicht bei dem des Hosts.</translation>
    </message>
    <message>
        <source>Show where the host&apos;s copies differ from a virtual cluster&apos;s Ingresses.</source>
        <translation>Zeigen, wo die Kopien des Hosts von den Ingresses eines virtuellen Clusters abweichen.</translation>
    </message>
    <message>
        <source>Add a second API server, as the virtual cluster of one tenant.</source>
        <translation>Einen zweiten API-Server als virtuellen Cluster eines Mandanten hinzufügen.</translation>
    </message>
    <message>
        <source>The virtual Ingresses: a file, a folder or -. Repeatable.</source>
        <translation>Die virtuellen Ingresses: eine Datei, ein Ordner oder -. Wiederholbar.</translation>
    </message>
    <message>
        <source>A List in YAML, or in JSON.</source>
        <translation>Eine List in YAML oder JSON.</translation>
    </message>
    <message>
        <source>Print a virtual cluster&apos;s Ingresses as its host gets them. It needs no cluster.</source>
        <translation>Die Ingresses eines virtuellen Clusters so ausgeben, wie sein Host sie erhält. Braucht keinen Cluster.</translation>
    </message>
    <message>
        <source>The virtual cluster.</source>
        <translation>Der virtuelle Cluster.</translation>
    </message>
    <message>
        <source>Its namespace on the host.</source>
        <translation>Sein Namespace auf dem Host.</translation>
    </message>
    <message>
        <source>Translate as this version does, such as 0.19.</source>
        <translation>Wie diese Version übersetzen, etwa 0.19.</translation>
    </message>
    <message>
        <source>It has a host namespace for each of its own (up to 0.25).</source>
        <translation>Er hat für jeden eigenen Namespace einen auf dem Host (bis 0.25).</translation>
    </message>
    <message>
        <source>The labels that it also copies unhashed (up to 0.20).</source>
        <translation>Die Labels, die er auch ungehasht kopiert (bis 0.20).</translation>
    </message>
    <message>
        <source>No controller of the class %1 is left running, so every host goes down.</source>
        <translation>Kein Controller der Klasse %1 läuft mehr. Folge: Alle Hosts fallen aus.</translation>
    </message>
    <message>
        <source>The API server cannot check %1 before its Namespace exists, and may yet refuse it.</source>
        <translation>Der API-Server kann %1 erst prüfen, wenn der Namespace existiert, und könnte es noch ablehnen.</translation>
    </message>
    <message>
        <source>Ingress %1 turns the redirect to HTTPS off, and that now counts for the paths of the others too.</source>
        <translation>Ingress %1 schaltet die Umleitung auf HTTPS ab, und das gilt nun auch für die Pfade der anderen.</translation>
    </message>
    <message>
        <source>Ingress %1 turned the redirect to HTTPS off. It stays on, because it counts for the whole host.</source>
        <translation>Ingress %1 hatte die Umleitung auf HTTPS abgeschaltet. Sie bleibt an, denn sie gilt für den ganzen Host.</translation>
    </message>
    <message>
        <source>%1 stays in force until its finalizers are removed: %2.</source>
        <translation>%1 bleibt in Kraft, bis seine Finalizer es freigeben: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1, without its %n unchanged location(s)</source>
        <translation>
            <numerusform>%1, ohne seine %n unveränderte Location</numerusform>
            <numerusform>%1, ohne seine %n unveränderten Locations</numerusform>
        </translation>
    </message>
    <message>
        <source>No container behind Service %1 declares the port %2. Unless one listens there, requests get 502.</source>
        <translation>Kein Container hinter Service %1 deklariert den Port %2. Lauscht dort keiner, erhalten Anfragen 502.</translation>
    </message>
    <message>
        <source>partly undone</source>
        <translation>teils rückgängig gemacht</translation>
    </message>
    <message>
        <source>no pod of the controller is ready</source>
        <translation>kein Pod des Controllers ist bereit</translation>
    </message>
    <message>
        <source>%1 is left out, and Gatehouse cannot tell what it does to routing.</source>
        <translation>%1 wird ausgelassen, und Gatehouse kann nicht sagen, wie es sich auf das Routing auswirkt.</translation>
    </message>
    <message>
        <source>%1 keeps %2, which the file leaves out, because the previous apply did not set it.</source>
        <translation>%1 behält %2, obwohl es in der Datei fehlt, denn das vorige Anwenden hat es nicht gesetzt.</translation>
    </message>
    <message>
        <source>%1 stays as it is. Only its record of what was applied last changes.</source>
        <translation>%1 bleibt, wie es ist. Nur der Vermerk, was zuletzt angewendet wurde, ändert sich.</translation>
    </message>
    <message>
        <source>%1 has another resourceVersion in the state than in this file. A cluster refuses an outdated file.</source>
        <translation>%1 hat im Zustand eine andere resourceVersion als in dieser Datei. Ein Cluster lehnt eine veraltete Datei ab.</translation>
    </message>
    <message>
        <source>Kubernetes has not been seen to act on %1</source>
        <translation>es war nicht zu sehen, dass Kubernetes %1 bearbeitet</translation>
    </message>
    <message>
        <source>%1 is not ready: it should have %2 pods, and has %3 new ones and %4 available</source>
        <translation>%1 ist nicht bereit: Es sollte %2 Pods haben und hat %3 neue und %4 verfügbare</translation>
    </message>
    <message>
        <source>Take fields away from another manager.</source>
        <translation>Einem anderen Verwalter Felder entziehen.</translation>
    </message>
    <message>
        <source>%1 becomes immutable, which cannot be undone.</source>
        <translation>%1 wird unveränderlich; das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because the change made it immutable.</source>
        <translation>%1 lässt sich nicht wiederherstellen, denn die Änderung hat es unveränderlich gemacht.</translation>
    </message>
    <message>
        <source>To put %1 back takes a permission that the user who changed it did not have.</source>
        <translation>Um %1 wiederherzustellen, braucht es eine Berechtigung, die dem ändernden Benutzer fehlte.</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because somebody else edited it during the rollout.</source>
        <translation>%1 lässt sich nicht wiederherstellen, denn jemand anderes hat es während des Rollouts bearbeitet.</translation>
    </message>
    <message>
        <source>%1 cannot be put back, because its rollout is not in this history.</source>
        <translation>%1 lässt sich nicht wiederherstellen, denn sein Rollout steht nicht in diesem Verlauf.</translation>
    </message>
    <message>
        <source>A later change of %1 has to be undone first.</source>
        <translation>Zuerst muss eine spätere Änderung von %1 rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>The controller has a custom template, which may keep clients out, so every request gets 403.</source>
        <translation>Der Controller hat eine eigene Vorlage, die Clients aussperren kann; daher erhält jede Anfrage 403.</translation>
    </message>
    <message>
        <source>The snippet %1 of %2 is not run and may keep clients out, so all that it covers gets 403. --run-snippets runs a snippet whose values are known.</source>
        <translation>Das Snippet %1 von %2 wird nicht ausgeführt und kann Clients aussperren; daher erhält alles, wofür es gilt, 403. --run-snippets führt ein Snippet aus, dessen Werte bekannt sind.</translation>
    </message>
    <message>
        <source>%1 of %2 cannot be applied here and may keep clients out, so its hosts get 403.</source>
        <translation>%1 von %2 lässt sich hier nicht anwenden und kann Clients aussperren; daher antworten seine Hosts mit 403.</translation>
    </message>
    <message>
        <source>A snapshot holds no credentials, so those of %1 were not compared.</source>
        <translation>Ein Snapshot enthält keine Zugangsdaten; die von %1 wurden daher nicht verglichen.</translation>
    </message>
    <message>
        <source>Clients no longer reach the controller through port %1 of Service %2.</source>
        <translation>Clients erreichen den Controller nicht mehr über Port %1 von Service %2.</translation>
    </message>
    <message>
        <source>%1 switches proxy-protocol, so every connection fails until the load balancer does the same.</source>
        <translation>%1 schaltet proxy-protocol um; jede Verbindung scheitert, bis der Load Balancer dasselbe tut.</translation>
    </message>
    <message>
        <source>%1 stops all its pods before a new one starts, so every host goes down meanwhile.</source>
        <translation>%1 beendet alle seine Pods, bevor ein neuer startet; so lange fällt jeder Host aus.</translation>
    </message>
    <message>
        <source>The controller needs %1, which is deleted.</source>
        <translation>Der Controller braucht %1, das gelöscht wird.</translation>
    </message>
    <message>
        <source>%1 needs %2, and can no longer use it.</source>
        <translation>%1 braucht %2 und kann es nicht mehr verwenden.</translation>
    </message>
    <message>
        <source>%1 decides who gets in at %2, and may no longer let in all who do today.</source>
        <translation>%1 entscheidet, wer bei %2 Zugang hat, und lässt vielleicht nicht mehr alle ein, die ihn heute haben.</translation>
    </message>
    <message>
        <source>The new certificate in %1 is self-signed, and clients may refuse it.</source>
        <translation>Das neue Zertifikat in %1 ist selbstsigniert, und Clients weisen es womöglich zurück.</translation>
    </message>
    <message>
        <source>%1 stops all its pods before a new one starts, so Service %2 has none meanwhile.</source>
        <translation>%1 beendet alle seine Pods, bevor ein neuer startet; so lange hat Service %2 keine.</translation>
    </message>
    <message>
        <source>it is passed on as gRPC</source>
        <translation>wird als gRPC weitergeleitet</translation>
    </message>
    <message>
        <source>it is no longer passed on as gRPC</source>
        <translation>wird nicht mehr als gRPC weitergeleitet</translation>
    </message>
    <message>
        <source>loses its authentication</source>
        <translation>verliert seine Authentifizierung</translation>
    </message>
    <message>
        <source>starts to ask for credentials</source>
        <translation>verlangt künftig Zugangsdaten</translation>
    </message>
    <message>
        <source>The %1 of %2 change in directives that are not modelled: %3.</source>
        <translation>In den %1 von %2 ändern sich Direktiven, die nicht modelliert sind: %3.</translation>
    </message>
    <message>
        <source>The %1 of %2 no longer protect its requests with %3.</source>
        <translation>Die %1 von %2 schützen dessen Anfragen nicht mehr mit %3.</translation>
    </message>
    <message>
        <source>no longer passes WebSockets on</source>
        <translation>leitet keine WebSockets mehr weiter</translation>
    </message>
    <message>
        <source>%1 of %2 goes from &quot;%3&quot; to &quot;%4&quot;.</source>
        <translation>%1 von %2 wechselt von „%3“ zu „%4“.</translation>
    </message>
    <message>
        <source>%1 of %2 %3.</source>
        <translation>%1 von %2 %3.</translation>
    </message>
    <message>
        <source>The TLS of %1 will depend on Secret %2, which cannot be judged.</source>
        <translation>Das TLS von %1 wird von Secret %2 abhängen, das sich nicht beurteilen lässt.</translation>
    </message>
    <message>
        <source>The controller has a custom template, so NGINX may do something else with this change.</source>
        <translation>Der Controller hat eine eigene Vorlage; NGINX macht aus dieser Änderung womöglich etwas anderes.</translation>
    </message>
    <message>
        <source>The class %1 belongs to %2, which Gatehouse does not model.</source>
        <translation>Die Klasse %1 gehört zu %2, den Gatehouse nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 may be served by a controller that is not judged here.</source>
        <translation>%1 wird womöglich von einem Controller bedient, der hier nicht beurteilt wird.</translation>
    </message>
    <message>
        <source>%1 becomes another controller of the class %2.</source>
        <translation>%1 wird ein weiterer Controller der Klasse %2.</translation>
    </message>
    <message>
        <source>%1 is needed by %2, which is not judged here.</source>
        <translation>%1 wird von %2 gebraucht, das hier nicht beurteilt wird.</translation>
    </message>
    <message>
        <source>%1 may need %2; the snapshot does not say.</source>
        <translation>%1 braucht womöglich %2; der Snapshot sagt es nicht.</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>the API server does not answer for %1 objects</source>
        <translation>der API-Server antwortet für %1-Objekte nicht</translation>
    </message>
    <message>
        <source>This release of the controller has no annotation for it; a later one does.</source>
        <translation>Diese Version des Controllers hat dafür keine Annotation; eine spätere hat eine.</translation>
    </message>
    <message>
        <source>Clients refuse the host %2 of %5 %1, because the certificate in Secret %3 is for %4.</source>
        <translation>Clients weisen den Host %2 von %5 %1 zurück, denn das Zertifikat in Secret %3 gilt für %4.</translation>
    </message>
    <message>
        <source>No pod of the controller %1 is ready, so none of its hosts is served.</source>
        <translation>Kein Pod des Controllers %1 ist bereit; keiner seiner Hosts wird bedient.</translation>
    </message>
    <message>
        <source>Find out why its pods do not start, or scale it up.</source>
        <translation>Finden Sie heraus, warum seine Pods nicht starten, oder skalieren Sie ihn hoch.</translation>
    </message>
    <message>
        <source>It is not known whether minion %1 is served: no visible master holds its host %2, and %3.</source>
        <translation>Ob Minion %1 bedient wird, ist nicht bekannt: Kein sichtbarer Master hält seinen Host %2, und %3.</translation>
    </message>
    <message>
        <source>Look again with access to the Ingresses of all namespaces.</source>
        <translation>Prüfen Sie es erneut mit Zugriff auf die Ingresses aller Namespaces.</translation>
    </message>
    <message>
        <source>NGINX cannot use Secret %2, because %4, so %3.</source>
        <translation>NGINX kann Secret %2 nicht verwenden, denn %4. Die Folge: %3.</translation>
    </message>
    <message>
        <source>Replace it with an intact chain that has keys of at least 2048 bits and SHA-256 signatures.</source>
        <translation>Ersetzen Sie es durch eine intakte Kette mit Schlüsseln von mindestens 2048 Bit und SHA-256-Signaturen.</translation>
    </message>
    <message>
        <source>%2 %1 cannot be read, so nothing that depends on it is judged: %3.</source>
        <translation>%2 %1 ist nicht lesbar; nichts, was davon abhängt, wird beurteilt: %3.</translation>
    </message>
    <message>
        <source>Correct that field of the object.</source>
        <translation>Korrigieren Sie dieses Feld des Objekts.</translation>
    </message>
    <message>
        <source>every TLS handshake that needs the controller&apos;s -%1 fails</source>
        <translation>jeder TLS-Handshake, der -%1 des Controllers braucht, scheitert</translation>
    </message>
    <message>
        <source>a certificate of its chain is damaged</source>
        <translation>ein Zertifikat seiner Kette ist beschädigt</translation>
    </message>
    <message>
        <source>a key of the type %1 is too small</source>
        <translation>ein Schlüssel vom Typ %1 ist zu klein</translation>
    </message>
    <message>
        <source>a certificate is signed with SHA-1 or a weaker hash</source>
        <translation>ein Zertifikat ist mit SHA-1 oder einem schwächeren Hash signiert</translation>
    </message>
    <message>
        <source>It is taken by %1, and is not judged here.</source>
        <translation>Es wird von %1 übernommen und hier nicht beurteilt.</translation>
    </message>
    <message>
        <source>NGINX loads a certificate at each handshake.</source>
        <translation>NGINX lädt ein Zertifikat bei jedem Handshake.</translation>
    </message>
    <message>
        <source>no controller is ready</source>
        <translation>kein Controller ist bereit</translation>
    </message>
    <message>
        <source>clients refuse the certificate</source>
        <translation>Clients weisen das Zertifikat zurück</translation>
    </message>
    <message>
        <source>not reachable by HTTPS</source>
        <translation>über HTTPS nicht erreichbar</translation>
    </message>
    <message>
        <source>not reachable</source>
        <translation>nicht erreichbar</translation>
    </message>
    <message>
        <source>depends on a snippet</source>
        <translation>hängt von einem Snippet ab</translation>
    </message>
    <message>
        <source>depends on a custom template</source>
        <translation>hängt von einer eigenen Vorlage ab</translation>
    </message>
    <message>
        <source>answers 500</source>
        <translation>antwortet mit 500</translation>
    </message>
    <message>
        <source>answers 502</source>
        <translation>antwortet mit 502</translation>
    </message>
    <message>
        <source>That is what its configuration says, but no pod of the controller is ready.</source>
        <translation>So steht es in seiner Konfiguration, aber kein Pod des Controllers ist bereit.</translation>
    </message>
    <message>
        <source>That is this controller&apos;s answer. The host is named by %1, which the controller %2 takes.</source>
        <translation>Das ist die Antwort dieses Controllers. Den Host nennt %1, das der Controller %2 übernimmt.</translation>
    </message>
    <message>
        <source>what the controller %1 of the class %2 serves is not judged here</source>
        <translation>was der Controller %1 der Klasse %2 bedient, wird hier nicht beurteilt</translation>
    </message>
    <message>
        <source>Also read the subfolders of a folder given with -f.</source>
        <translation>Auch die Unterordner eines mit -f angegebenen Ordners lesen.</translation>
    </message>
    <message>
        <source>Editing a template restarts nothing. Restart the ReplicationController to replace its pods.</source>
        <translation>Das Bearbeiten eines Templates startet nichts neu. Starten Sie den ReplicationController neu, um seine Pods zu ersetzen.</translation>
    </message>
    <message>
        <source>Resume the rollout, or abort it to go back.</source>
        <translation>Setzen Sie den Rollout fort, oder brechen Sie ihn ab, um zurückzugehen.</translation>
    </message>
    <message>
        <source>If what the files describe is running: %1</source>
        <translation>Falls läuft, was die Dateien beschreiben: %1</translation>
    </message>
    <message>
        <source>%1 may affect requests through fields that are not modelled: %2.</source>
        <translation>%1 kann Anfragen über Felder betreffen, die nicht modelliert sind: %2.</translation>
    </message>
    <message>
        <source>Also write the change to a new file, for a repository. Secrets are left out.</source>
        <translation>Die Änderung auch in eine neue Datei schreiben, für ein Repository. Secrets werden ausgelassen.</translation>
    </message>
    <message>
        <source>The workload, applied as kubectl would: a file or -.</source>
        <translation>Der Workload, angewendet wie von kubectl: eine Datei oder -.</translation>
    </message>
    <message>
        <source>Preview, ask, and repair it in both directions.</source>
        <translation>Vorschau zeigen, fragen und in beide Richtungen beheben.</translation>
    </message>
    <message>
        <source>Repair it although the vcluster&apos;s own syncer may be running.</source>
        <translation>Beheben, obwohl der Syncer des vcluster laufen könnte.</translation>
    </message>
    <message>
        <source>Repair it even if that is disruptive, or may be.</source>
        <translation>Auch dann beheben, wenn das den Verkehr stört oder stören könnte.</translation>
    </message>
    <message>
        <source>Show only the controller with this workload.</source>
        <translation>Nur den Controller mit diesem Workload anzeigen.</translation>
    </message>
    <message>
        <source>The controller %1 serves this host too, and may answer differently.</source>
        <translation>Auch der Controller %1 bedient diesen Host und antwortet vielleicht anders.</translation>
    </message>
    <message>
        <source>The new controller %1 would get requests from Service %2, which is there already.</source>
        <translation>Der neue Controller %1 bekäme Anfragen vom Service %2, den es schon gibt.</translation>
    </message>
    <message>
        <source>The controller %1 goes, and no Service shows that its clients reach %2.</source>
        <translation>Der Controller %1 entfällt, und kein Service zeigt, dass seine Clients %2 erreichen.</translation>
    </message>
    <message>
        <source>the controller has cleared the address of %1</source>
        <translation>der Controller hat die Adresse von %1 entfernt</translation>
    </message>
    <message>
        <source>the status of %1 says that it is no longer served</source>
        <translation>laut seinem Status wird %1 nicht mehr bedient</translation>
    </message>
    <message>
        <source>NGINX refuses %1 (%2)</source>
        <translation>NGINX weist %1 zurück (%2)</translation>
    </message>
    <message>
        <source>the reload failed, and %1 is what breaks it</source>
        <translation>der Reload ist gescheitert, und %1 ist die Ursache</translation>
    </message>
    <message>
        <source>the reload failed, perhaps because of another object (%1)</source>
        <translation>der Reload ist gescheitert, vielleicht wegen eines anderen Objekts (%1)</translation>
    </message>
    <message>
        <source>the controller has written no Event about %1</source>
        <translation>der Controller hat zu %1 nichts gemeldet</translation>
    </message>
    <message>
        <source>the controller says %1 about %2 (%3), and the preview said %4</source>
        <translation>der Controller meldet %1 zu %2 (%3), und laut Vorschau galt: %4</translation>
    </message>
    <message>
        <source>cert-manager issues %1 for Certificate %2, and will overwrite it. To make the change last, change or delete that Certificate first.</source>
        <translation>cert-manager stellt %1 für Certificate %2 aus und wird es überschreiben. Damit die Änderung bleibt, ändern oder löschen Sie zuerst dieses Certificate.</translation>
    </message>
    <message>
        <source>no pod of it has the labels %1</source>
        <translation>keiner seiner Pods hat die Labels %1</translation>
    </message>
    <message>
        <source>Start such pods, or correct the upstream&apos;s subselector.</source>
        <translation>Starten Sie solche Pods, oder korrigieren Sie den subselector des Upstreams.</translation>
    </message>
    <message>
        <source>%1 of %2 answers 502</source>
        <translation>%1 von %2 antwortet mit 502</translation>
    </message>
    <message>
        <source>%1 of %2 would answer 502 if the upstream %3 had a weight</source>
        <translation>%1 von %2 würde mit 502 antworten, wenn der Upstream %3 ein Gewicht hätte</translation>
    </message>
    <message>
        <source>%1 of %2 answers 502 to %3% of its requests</source>
        <translation>%1 von %2 beantwortet %3 % seiner Anfragen mit 502</translation>
    </message>
    <message>
        <source>%1 closes every connection</source>
        <translation>%1 schließt jede Verbindung</translation>
    </message>
    <message>
        <source>its upstream has no healthCheck that is enabled</source>
        <translation>der Upstream hat keinen eingeschalteten healthCheck</translation>
    </message>
    <message>
        <source>The controller does not read custom resources.</source>
        <translation>Der Controller liest keine Custom Resources.</translation>
    </message>
    <message>
        <source>The controller&apos;s -global-configuration does not name it.</source>
        <translation>-global-configuration des Controllers nennt sie nicht.</translation>
    </message>
    <message>
        <source>It has the class %1, and the controller %2.</source>
        <translation>Das Objekt hat die Klasse %1, der Controller aber %2.</translation>
    </message>
    <message>
        <source>The controller does not watch its namespace.</source>
        <translation>Der Controller beobachtet den Namespace des Objekts nicht.</translation>
    </message>
    <message>
        <source>Check its spelling, and that the controller&apos;s release has it.</source>
        <translation>Prüfen Sie die Schreibweise und ob die Version des Controllers das Feld kennt.</translation>
    </message>
    <message>
        <source>Write %1 instead.</source>
        <translation>Schreiben Sie stattdessen %1.</translation>
    </message>
    <message>
        <source>is taken by an earlier listener</source>
        <translation>ist schon von einem früheren Listener belegt</translation>
    </message>
    <message>
        <source>Gatehouse does not know the field %1 of %2</source>
        <translation>Gatehouse kennt das Feld %1 von %2 nicht</translation>
    </message>
    <message>
        <source>the snapshot did not keep the spec of %1</source>
        <translation>der Snapshot enthält die spec von %1 nicht</translation>
    </message>
    <message>
        <source>the controller has no -global-configuration</source>
        <translation>der Controller hat kein -global-configuration</translation>
    </message>
    <message>
        <source>there is no GlobalConfiguration %1</source>
        <translation>es gibt keine GlobalConfiguration %1</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>ist erforderlich</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>cannot stand beside %1</source>
        <translation>darf nicht zusammen mit %1 gesetzt sein</translation>
    </message>
    <message>
        <source>must have exactly one of %1</source>
        <translation>muss genau eines der Felder %1 haben</translation>
    </message>
    <message>
        <source>repeats %1</source>
        <translation>wiederholt %1</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>muss %1 sein</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>must be between %1 and %2</source>
        <translation>muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>muss mindestens %1 sein</translation>
    </message>
    <message>
        <source>must be a valid label</source>
        <translation>muss ein gültiges Label sein</translation>
    </message>
    <message>
        <source>a string, perhaps in quotes</source>
        <translation>ein String (notfalls in Anführungszeichen)</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation>ein Mapping</translation>
    </message>
    <message>
        <source>a name of lower-case letters, digits, dashes and dots</source>
        <translation>ein Name aus Kleinbuchstaben, Ziffern, Bindestrichen und Punkten</translation>
    </message>
    <message>
        <source>a name of lower-case letters, digits and dashes that starts with a letter</source>
        <translation>ein mit einem Buchstaben beginnender Name aus Kleinbuchstaben, Ziffern und Bindestrichen</translation>
    </message>
    <message>
        <source>text with every quote escaped</source>
        <translation>Text ohne unmaskierte Anführungszeichen</translation>
    </message>
    <message>
        <source>the name of a header</source>
        <translation>der Name eines Headers</translation>
    </message>
    <message>
        <source>may use only these variables, each written as ${name}: %1</source>
        <translation>darf nur diese Variablen verwenden, jeweils als ${name} geschrieben: %1</translation>
    </message>
    <message>
        <source>cannot be used with a hash or random method</source>
        <translation>ist mit einer hash- oder random-Methode nicht verwendbar</translation>
    </message>
    <message>
        <source>names no upstream of this object</source>
        <translation>nennt keinen Upstream dieses Objekts</translation>
    </message>
    <message>
        <source>%1 names a namespace that the controller does not watch</source>
        <translation>%1 nennt einen Namespace, den der Controller nicht beobachtet</translation>
    </message>
    <message>
        <source>Have the controller watch %1, or use a Service of a watched namespace.</source>
        <translation>Lassen Sie den Controller %1 beobachten, oder verwenden Sie einen Service aus einem beobachteten Namespace.</translation>
    </message>
    <message>
        <source>NGINX has no slow start with the method %1</source>
        <translation>NGINX kennt bei der Methode %1 keinen Slow Start</translation>
    </message>
    <message>
        <source>Start the controller with -enable-cert-manager, so that the solver becomes a route of %1.</source>
        <translation>Starten Sie den Controller mit -enable-cert-manager, damit der Solver zu einer Route von %1 wird.</translation>
    </message>
    <message>
        <source>Use a DNS-01 solver; no HTTP request for this host reaches a solver.</source>
        <translation>Verwenden Sie einen DNS-01-Solver; keine HTTP-Anfrage für diesen Host erreicht einen Solver.</translation>
    </message>
    <message>
        <source>In the issuer&apos;s HTTP-01 solver, give ingressTemplate the annotation nginx.org/mergeable-ingress-type: minion.</source>
        <translation>Geben Sie im HTTP-01-Solver des Ausstellers dem ingressTemplate die Annotation nginx.org/mergeable-ingress-type: minion.</translation>
    </message>
    <message>
        <source>Give %1 the annotation acme.cert-manager.io/http01-edit-in-place: &quot;true&quot;, and delete the pending Order, so that cert-manager adds its path there.</source>
        <translation>Geben Sie %1 die Annotation acme.cert-manager.io/http01-edit-in-place: &quot;true&quot;, und löschen Sie die ausstehende Order, damit cert-manager seinen Pfad dort ergänzt.</translation>
    </message>
    <message>
        <source>Remove the host from one of the two. To share it, let a VirtualServer hand paths to VirtualServerRoutes.</source>
        <translation>Entfernen Sie den Host aus einem der beiden. Um ihn zu teilen, lassen Sie einen VirtualServer Pfade an VirtualServerRoutes übergeben.</translation>
    </message>
    <message>
        <source>the controller finds no endpoints of Service %1 by that name and port</source>
        <translation>der Controller findet unter diesem Namen und Port keine Endpunkte von Service %1</translation>
    </message>
    <message>
        <source>Write authServiceName with its namespace, and give the port in authServicePorts.</source>
        <translation>Schreiben Sie authServiceName mit Namespace, und geben Sie den Port in authServicePorts an.</translation>
    </message>
    <message>
        <source>Service %1 has no ready endpoint</source>
        <translation>Service %1 hat keinen bereiten Endpunkt</translation>
    </message>
    <message>
        <source>there is no Service %1</source>
        <translation>es gibt keinen Service %1</translation>
    </message>
    <message>
        <source>Bring up the Service that checks the requests.</source>
        <translation>Bringen Sie den Service zum Laufen, der die Anfragen prüft.</translation>
    </message>
    <message>
        <source>requests for %1</source>
        <translation>Anfragen für %1</translation>
    </message>
    <message>
        <source>every request</source>
        <translation>jede Anfrage</translation>
    </message>
    <message>
        <source>requests for the paths that it hands on</source>
        <translation>Anfragen für die übergebenen Pfade</translation>
    </message>
    <message>
        <source>checks client certificates, and the host has no TLS</source>
        <translation>prüft Client-Zertifikate, und der Host hat kein TLS</translation>
    </message>
    <message>
        <source>is the second apiKey Policy in its list</source>
        <translation>ist die zweite apiKey-Policy in ihrer Liste</translation>
    </message>
    <message>
        <source>Policy %1 of the same kind comes before it</source>
        <translation>Policy %1 derselben Art steht vor ihr</translation>
    </message>
    <message>
        <source>Policy %1 of the same kind comes after it</source>
        <translation>Policy %1 derselben Art steht nach ihr</translation>
    </message>
    <message>
        <source>Gatehouse does not read what App Protect needs for Policy %1</source>
        <translation>Gatehouse liest nicht, was App Protect für Policy %1 braucht</translation>
    </message>
    <message>
        <source>NGINX refuses Policy %1 unless its crlFileName is mounted, which cannot be seen</source>
        <translation>NGINX weist Policy %1 zurück, wenn die Datei aus ihrem crlFileName nicht eingehängt ist, und das ist nicht erkennbar</translation>
    </message>
    <message>
        <source>its crlFileName takes the place of the ca.crl in its Secret</source>
        <translation>ihr crlFileName tritt an die Stelle der ca.crl in ihrem Secret</translation>
    </message>
    <message>
        <source>an empty list keeps nobody out</source>
        <translation>eine leere Liste sperrt niemanden aus</translation>
    </message>
    <message>
        <source>To keep everybody out, deny 0.0.0.0/0 and ::/0.</source>
        <translation>Um alle auszusperren, tragen Sie 0.0.0.0/0 und ::/0 unter deny ein.</translation>
    </message>
    <message>
        <source>beside a Policy that allows, those that deny do not count</source>
        <translation>neben einer Policy mit allow zählen die mit deny nicht</translation>
    </message>
    <message>
        <source>the first rate limit of a list decides on dryRun, logLevel and rejectCode</source>
        <translation>das erste Rate-Limit einer Liste bestimmt dryRun, logLevel und rejectCode</translation>
    </message>
    <message>
        <source>an IP address or a CIDR range</source>
        <translation>eine IP-Adresse oder ein CIDR-Bereich</translation>
    </message>
    <message>
        <source>a URL with a scheme, a host name and a path</source>
        <translation>eine URL mit Schema, Hostname und Pfad</translation>
    </message>
    <message>
        <source>one variable, such as $request_method</source>
        <translation>eine einzelne Variable wie $request_method</translation>
    </message>
    <message>
        <source>must have only one item</source>
        <translation>darf nur einen Eintrag haben</translation>
    </message>
    <message>
        <source>a size of at least 32k</source>
        <translation>eine Größe von mindestens 32k</translation>
    </message>
    <message>
        <source>scopes joined by +, openid among them</source>
        <translation>eine mit + verbundene Liste von Scopes einschließlich openid</translation>
    </message>
    <message>
        <source>a part of a query</source>
        <translation>ein Teil eines Query-Strings</translation>
    </message>
    <message>
        <source>a domain name</source>
        <translation>ein Domainname</translation>
    </message>
    <message>
        <source>* or the name of a header that browsers allow there</source>
        <translation>* oder der Name eines dort von Browsern erlaubten Headers</translation>
    </message>
    <message>
        <source>must not have HEAD beside GET</source>
        <translation>darf HEAD nicht neben GET enthalten</translation>
    </message>
    <message>
        <source>cannot be used with the origin *</source>
        <translation>ist mit dem Origin * nicht verwendbar</translation>
    </message>
    <message>
        <source>* or an origin such as https://app.example.com</source>
        <translation>* oder ein Origin wie https://app.example.com</translation>
    </message>
    <message>
        <source>must not end with $</source>
        <translation>darf nicht mit $ enden</translation>
    </message>
    <message>
        <source>letters, digits and underscores</source>
        <translation>eine Folge aus Buchstaben, Ziffern und Unterstrichen</translation>
    </message>
    <message>
        <source>levels such as 1:2</source>
        <translation>eine Angabe von Ebenen wie 1:2</translation>
    </message>
    <message>
        <source>the controller does not know it</source>
        <translation>der Controller kennt ihn nicht</translation>
    </message>
    <message>
        <source>Correct that, or remove %1.</source>
        <translation>Korrigieren Sie das, oder entfernen Sie %1.</translation>
    </message>
    <message>
        <source>it exists only as an annotation</source>
        <translation>es gibt ihn nur als Annotation</translation>
    </message>
    <message>
        <source>Put %1 on the Ingresses.</source>
        <translation>Setzen Sie %1 an den Ingresses.</translation>
    </message>
    <message>
        <source>it counts only beside the key hsts</source>
        <translation>er zählt nur zusammen mit dem Schlüssel hsts</translation>
    </message>
    <message>
        <source>this release of the controller does not know it</source>
        <translation>diese Version des Controllers kennt ihn nicht</translation>
    </message>
    <message>
        <source>every TLS handshake for the host %1 of %2 fails</source>
        <translation>jeder TLS-Handshake für den Host %1 von %2 scheitert</translation>
    </message>
    <message>
        <source>the challenge for %1 says &quot;%2&quot;.</source>
        <translation>Die Challenge für %1 meldet &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>two clients have the same key</source>
        <translation>zwei Clients haben denselben Schlüssel</translation>
    </message>
    <message>
        <source>OpenID Connect Policies are allowed.</source>
        <translation>Policies für OpenID Connect sind erlaubt.</translation>
    </message>
    <message>
        <source>VirtualServers may ask for DNS records.</source>
        <translation>VirtualServer dürfen DNS-Einträge anfordern.</translation>
    </message>
    <message>
        <source>The port of all HTTPS where TLS is passed through.</source>
        <translation>Der Port für alles HTTPS, wenn TLS durchgereicht wird.</translation>
    </message>
    <message>
        <source>NGINX&apos;s status page is on.</source>
        <translation>Die Statusseite von NGINX ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Its port, which no listener may then have.</source>
        <translation>Der Port dafür; kein Listener darf ihn dann haben.</translation>
    </message>
    <message>
        <source>The controller serves metrics.</source>
        <translation>Der Controller liefert Metriken.</translation>
    </message>
    <message>
        <source>The controller serves the health of its hosts.</source>
        <translation>Der Controller liefert den Zustand seiner Hosts.</translation>
    </message>
    <message>
        <source>must be a method such as round_robin, least_conn, random two or hash ${remote_addr}</source>
        <translation>muss eine Methode wie round_robin, least_conn, random two oder hash ${remote_addr} sein</translation>
    </message>
    <message>
        <source>text with every quote escaped, and two hex digits after each \x</source>
        <translation>Text ohne unmaskierte Anführungszeichen und mit zwei Hexadezimalziffern nach jedem \x</translation>
    </message>
    <message>
        <source>~ and a regular expression, or %1</source>
        <translation>~ mit einem regulären Ausdruck oder aber %1</translation>
    </message>
    <message>
        <source>must have both the name tls-passthrough and the protocol TLS_PASSTHROUGH, or neither</source>
        <translation>muss sowohl den Namen tls-passthrough als auch das Protokoll TLS_PASSTHROUGH haben oder keines von beiden</translation>
    </message>
    <message>
        <source>is not allowed where TLS is passed through</source>
        <translation>ist nicht erlaubt, wenn TLS durchgereicht wird</translation>
    </message>
    <message>
        <source>is not allowed with UDP</source>
        <translation>ist mit UDP nicht erlaubt</translation>
    </message>
    <message>
        <source>is only for UDP</source>
        <translation>gilt nur für UDP</translation>
    </message>
    <message>
        <source>an %1 address</source>
        <translation>eine %1-Adresse</translation>
    </message>
    <message>
        <source>is reserved by the controller</source>
        <translation>hat einen Wert, den der Controller für sich reserviert</translation>
    </message>
    <message>
        <source>spec.tls names no Secret</source>
        <translation>spec.tls nennt kein Secret</translation>
    </message>
    <message>
        <source>its Secret %1 cannot be used: %2</source>
        <translation>sein Secret %1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>every TLS handshake for %1 fails</source>
        <translation>jeder TLS-Handshake für %1 scheitert</translation>
    </message>
    <message>
        <source>the GlobalConfiguration has no valid one of that name</source>
        <translation>die GlobalConfiguration hat keinen gültigen Listener dieses Namens</translation>
    </message>
    <message>
        <source>it is not served</source>
        <translation>er wird nicht bedient</translation>
    </message>
    <message>
        <source>the controller has a custom template</source>
        <translation>der Controller hat eine eigene Vorlage</translation>
    </message>
    <message>
        <source>its host is %1, not %2</source>
        <translation>ihr Host ist %1, nicht %2</translation>
    </message>
    <message>
        <source>Give it the host %1, or do not name or select it here.</source>
        <translation>Geben Sie ihr den Host %1, oder verweisen Sie hier weder per Name noch per Selektor auf sie.</translation>
    </message>
    <message>
        <source>its subroutes are not exactly %1</source>
        <translation>ihre Subrouten sind nicht genau %1</translation>
    </message>
    <message>
        <source>Give it one subroute for each of those paths, and no other.</source>
        <translation>Geben Sie ihr für jeden dieser Pfade eine Subroute und keine weitere.</translation>
    </message>
    <message>
        <source>Start every subroute with %1, modifier included.</source>
        <translation>Beginnen Sie jede Subroute mit %1, einschließlich des Modifikators.</translation>
    </message>
    <message>
        <source>a route that hands its path on has no location of its own</source>
        <translation>eine Route, die ihren Pfad übergibt, hat keine eigene location</translation>
    </message>
    <message>
        <source>the controller selects by matchLabels alone</source>
        <translation>der Controller wählt nur nach matchLabels aus</translation>
    </message>
    <message>
        <source>this controller does not take</source>
        <translation>wird von diesem Controller nicht übernommen</translation>
    </message>
    <message>
        <source>Hand it only one of the two paths.</source>
        <translation>Übergeben Sie ihr nur einen der beiden Pfade.</translation>
    </message>
    <message>
        <source>VirtualServerRoute %1 has the subroute %2 too</source>
        <translation>VirtualServerRoute %1 hat ebenfalls die Subroute %2</translation>
    </message>
    <message>
        <source>Remove %1 from one of the two.</source>
        <translation>Entfernen Sie %1 aus einer der beiden.</translation>
    </message>
    <message>
        <source>chance decides on every reload whether %1 or %2 gets %3</source>
        <translation>bei jedem Reload entscheidet der Zufall, ob %1 oder %2 den Pfad %3 erhält</translation>
    </message>
    <message>
        <source>a later upstream of the same Service and port decides for both</source>
        <translation>ein späterer Upstream mit demselben Service und Port entscheidet für beide</translation>
    </message>
    <message>
        <source>the host has no TLS</source>
        <translation>der Host hat kein TLS</translation>
    </message>
    <message>
        <source>Put a space after ^~.</source>
        <translation>Setzen Sie ein Leerzeichen hinter ^~.</translation>
    </message>
    <message>
        <source>the route answers by itself</source>
        <translation>die Route antwortet selbst</translation>
    </message>
    <message>
        <source>the VirtualServer is in another namespace</source>
        <translation>der VirtualServer liegt in einem anderen Namespace</translation>
    </message>
    <message>
        <source>gRPC paths are passed on as they are</source>
        <translation>gRPC-Pfade werden unverändert weitergegeben</translation>
    </message>
    <message>
        <source>Write the path without %1, or as a regular expression.</source>
        <translation>Schreiben Sie den Pfad ohne %1 oder als regulären Ausdruck.</translation>
    </message>
    <message>
        <source>gRPC has answers of its own for those codes</source>
        <translation>gRPC hat für diese Codes eigene Antworten</translation>
    </message>
    <message>
        <source>all HTTPS comes through the passthrough port</source>
        <translation>alles HTTPS kommt über den Passthrough-Port</translation>
    </message>
    <message>
        <source>it has no listener left, and NGINX then serves it as plain HTTP on port 8000</source>
        <translation>er hat keinen Listener mehr, und NGINX bedient ihn dann als reines HTTP auf Port 8000</translation>
    </message>
    <message>
        <source>Name a listener that exists in spec.listener, or remove that.</source>
        <translation>Nennen Sie in spec.listener einen vorhandenen Listener, oder entfernen Sie das Feld.</translation>
    </message>
    <message>
        <source>it has no HTTPS listener</source>
        <translation>er hat keinen HTTPS-Listener</translation>
    </message>
    <message>
        <source>it has no HTTP listener</source>
        <translation>er hat keinen HTTP-Listener</translation>
    </message>
    <message>
        <source>the service mesh is not modelled</source>
        <translation>das Service-Mesh ist nicht modelliert</translation>
    </message>
    <message>
        <source>its authURI is in use on this host already, and the first Policy that has it decides</source>
        <translation>ihre authURI wird auf diesem Host schon verwendet, und die erste Policy mit dieser authURI entscheidet</translation>
    </message>
    <message>
        <source>Name the Policy once, in spec.policies, or give each Policy an authURI of its own.</source>
        <translation>Nennen Sie die Policy nur einmal, in spec.policies, oder geben Sie jeder Policy eine eigene authURI.</translation>
    </message>
    <message>
        <source>Replace that routeSelector by an action; only a VirtualServer can hand paths on.</source>
        <translation>Ersetzen Sie diesen routeSelector durch eine action; nur ein VirtualServer kann Pfade übergeben.</translation>
    </message>
    <message>
        <source>it is redirected to HTTPS, which has no certificate yet</source>
        <translation>sie wird auf HTTPS umgeleitet, wofür es noch kein Zertifikat gibt</translation>
    </message>
    <message>
        <source>Set tls.cert-manager.issue-temp-cert, or use a DNS-01 solver.</source>
        <translation>Setzen Sie tls.cert-manager.issue-temp-cert, oder verwenden Sie einen DNS-01-Solver.</translation>
    </message>
    <message>
        <source>%1 applies to the solver too</source>
        <translation>%1 gilt auch für den Solver</translation>
    </message>
    <message>
        <source>Move the Policy from spec.policies to the routes, or use a DNS-01 solver.</source>
        <translation>Verschieben Sie die Policy von spec.policies in die Routen, oder verwenden Sie einen DNS-01-Solver.</translation>
    </message>
    <message>
        <source>a subroute with any Policy of its own gets none of its parent route&apos;s</source>
        <translation>eine Subroute mit irgendeiner eigenen Policy erhält keine von ihrer übergeordneten Route</translation>
    </message>
    <message>
        <source>List the parent route&apos;s Policies in %1 too.</source>
        <translation>Führen Sie die Policies der übergeordneten Route auch in %1 auf.</translation>
    </message>
    <message>
        <source>an apiKey and an externalAuth Policy displace each other</source>
        <translation>eine apiKey- und eine externalAuth-Policy verdrängen einander</translation>
    </message>
    <message>
        <source>Let one of the two check both.</source>
        <translation>Lassen Sie eine der beiden beides prüfen.</translation>
    </message>
    <message>
        <source>it needs the controller&apos;s flag -%1</source>
        <translation>es braucht das Controller-Flag -%1</translation>
    </message>
    <message>
        <source>spec.tls names no Secret and the controller has no wildcard Secret</source>
        <translation>spec.tls nennt kein Secret, und der Controller hat kein Wildcard-Secret</translation>
    </message>
    <message>
        <source>Set spec.tls.secret, or start the controller with -wildcard-tls-secret.</source>
        <translation>Setzen Sie spec.tls.secret, oder starten Sie den Controller mit -wildcard-tls-secret.</translation>
    </message>
    <message>
        <source>spec.listener has no https, and there is no fallback to port 443</source>
        <translation>spec.listener hat kein https, und es wird nicht auf Port 443 ausgewichen</translation>
    </message>
    <message>
        <source>Name a listener with ssl in spec.listener.https.</source>
        <translation>Nennen Sie in spec.listener.https einen Listener mit ssl.</translation>
    </message>
    <message>
        <source>the name of a namespace</source>
        <translation>der Name eines Namespace</translation>
    </message>
    <message>
        <source>status codes or ranges, such as ! 500 502-504</source>
        <translation>eine Liste von Statuscodes oder Bereichen wie ! 500 502-504</translation>
    </message>
    <message>
        <source>text without spaces, braces or semicolons</source>
        <translation>Text ohne Leerzeichen, geschweifte Klammern oder Semikolons</translation>
    </message>
    <message>
        <source>max, or %1</source>
        <translation>max oder %1</translation>
    </message>
    <message>
        <source>does not fit the upstream&apos;s type</source>
        <translation>passt nicht zum Typ des Upstreams</translation>
    </message>
    <message>
        <source>must contain ://</source>
        <translation>muss :// enthalten</translation>
    </message>
    <message>
        <source>must not be a redirect</source>
        <translation>darf keine Umleitung sein</translation>
    </message>
    <message>
        <source>text with every quote, brace and semicolon escaped</source>
        <translation>Text ohne unmaskierte Anführungszeichen, geschweifte Klammern und Semikolons</translation>
    </message>
    <message>
        <source>may use no variables but captures such as $1</source>
        <translation>darf außer Capture-Gruppen wie $1 keine Variablen verwenden</translation>
    </message>
    <message>
        <source>must have at least two splits</source>
        <translation>muss mindestens zwei Splits haben</translation>
    </message>
    <message>
        <source>must have weights that add up to 100, not %1</source>
        <translation>muss Gewichte mit der Summe 100 haben, nicht %1</translation>
    </message>
    <message>
        <source>must have a label, and no empty value</source>
        <translation>muss ein Label haben und darf keinen leeren Wert enthalten</translation>
    </message>
    <message>
        <source>must be a valid regular expression with every quote escaped</source>
        <translation>muss ein gültiger regulärer Ausdruck ohne unmaskierte Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must have the same kind of modifier as %1</source>
        <translation>muss dieselbe Art von Modifikator haben wie %1</translation>
    </message>
    <message>
        <source>is not allowed in a VirtualServerRoute</source>
        <translation>ist in einer VirtualServerRoute nicht erlaubt</translation>
    </message>
    <message>
        <source>its value is not valid</source>
        <translation>sein Wert ist ungültig</translation>
    </message>
    <message>
        <source>it does not reach VirtualServers</source>
        <translation>er wirkt nicht auf VirtualServer</translation>
    </message>
    <message>
        <source>does nothing: %1</source>
        <translation>bewirkt nichts: %1</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>blockiert durch %1</translation>
    </message>
    <message>
        <source>nothing is known to block them</source>
        <translation>keine Blockade bekannt</translation>
    </message>
    <message>
        <source>not known: %1</source>
        <translation>unbekannt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pod(s) ready</source>
        <translation>
            <numerusform>%1 von %n Pod bereit</numerusform>
            <numerusform>%1 von %n Pods bereit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n Neustart</numerusform>
            <numerusform>%n Neustarts</numerusform>
        </translation>
    </message>
    <message>
        <source>the files hold none of its pods</source>
        <translation>die Dateien enthalten keinen seiner Pods</translation>
    </message>
    <message>
        <source>no controller was found</source>
        <translation>es wurde kein Controller gefunden</translation>
    </message>
    <message>
        <source>%1 names it. %2</source>
        <translation>%1 nennt ihn. %2</translation>
    </message>
    <message>
        <source>in part, %1</source>
        <translation>teilweise: %1</translation>
    </message>
    <message>
        <source>the snapshot kept none of its routes</source>
        <translation>der Snapshot enthält keine seiner Routen</translation>
    </message>
    <message>
        <source>closes every connection</source>
        <translation>schließt jede Verbindung</translation>
    </message>
    <message>
        <source>no valid VirtualServer holds its host %1</source>
        <translation>kein gültiger VirtualServer hält ihren Host %1</translation>
    </message>
    <message>
        <source>Correct its host, or give that host a VirtualServer with a route to it.</source>
        <translation>Korrigieren Sie ihren Host, oder geben Sie diesem Host einen VirtualServer mit einer Route zu ihr.</translation>
    </message>
    <message>
        <source>%1 neither names nor selects it, and an equal host is not enough</source>
        <translation>%1 verweist weder per Name noch per Selektor auf sie, und derselbe Host genügt nicht</translation>
    </message>
    <message>
        <source>it shares a file with %1, which NGINX refuses</source>
        <translation>das Objekt teilt eine Datei mit %1, und NGINX weist diese zurück</translation>
    </message>
    <message>
        <source>%1: %2 changes</source>
        <translation>%1: %2 ändert sich</translation>
    </message>
    <message>
        <source>its answer changes</source>
        <translation>die Antwort ändert sich</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>a condition changes</source>
        <translation>eine Bedingung ändert sich</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>liefert %1</translation>
    </message>
    <message>
        <source>%1% %2</source>
        <translation>%1 % %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Logins to %1 are checked against Secret %2 in place of %3.</source>
        <translation>Anmeldungen an %1 werden gegen Secret %2 statt gegen %3 geprüft.</translation>
    </message>
    <message>
        <source>loses its rate limit</source>
        <translation>verliert das Rate-Limit</translation>
    </message>
    <message>
        <source>%1 may refuse requests that get through today.</source>
        <translation>%1 weist womöglich Anfragen zurück, die heute durchkommen.</translation>
    </message>
    <message>
        <source>loses its firewall</source>
        <translation>verliert die Firewall</translation>
    </message>
    <message>
        <source>it is tried before a regular expression that used to come first</source>
        <translation>die Route wird vor einem regulären Ausdruck geprüft, der bisher zuerst kam</translation>
    </message>
    <message>
        <source>%1, TLS passed through</source>
        <translation>%1, TLS durchgereicht</translation>
    </message>
    <message>
        <source>The regular expression %1 of %2 goes, and some of its requests may fail.</source>
        <translation>Der reguläre Ausdruck %1 von %2 entfällt, und manche seiner Anfragen scheitern womöglich.</translation>
    </message>
    <message>
        <source>goes to %1</source>
        <translation>geht an %1</translation>
    </message>
    <message>
        <source>Gatehouse has found no request to try the regular expression %1 of %2 with.</source>
        <translation>Gatehouse hat keine Anfrage gefunden, mit der sich der reguläre Ausdruck %1 von %2 ausprobieren lässt.</translation>
    </message>
    <message>
        <source>The regular expression %1 of %2 may take requests from %3 of %4.</source>
        <translation>Der reguläre Ausdruck %1 von %2 übernimmt womöglich Anfragen, die an %3 von %4 gehen.</translation>
    </message>
    <message>
        <source>Requests may move between %1 of %2 and the regular expression %3.</source>
        <translation>Anfragen wechseln womöglich zwischen %1 von %2 und dem regulären Ausdruck %3.</translation>
    </message>
    <message>
        <source>is no longer served</source>
        <translation>wird nicht mehr bedient</translation>
    </message>
    <message>
        <source>moves from %1 to %2</source>
        <translation>wechselt von %1 zu %2</translation>
    </message>
    <message>
        <source>loses its TLS</source>
        <translation>verliert sein TLS</translation>
    </message>
    <message>
        <source>starts to speak TLS</source>
        <translation>spricht künftig TLS</translation>
    </message>
    <message>
        <source>fails every TLS handshake</source>
        <translation>scheitert bei jedem TLS-Handshake</translation>
    </message>
    <message>
        <source>%1 may take connections from %2, which has the same port.</source>
        <translation>%1 übernimmt womöglich Verbindungen von %2, der denselben Port hat.</translation>
    </message>
    <message>
        <source>a VirtualServer with matches or splits cannot have a dot in its name</source>
        <translation>ein VirtualServer mit matches oder splits darf keinen Punkt im Namen haben</translation>
    </message>
    <message>
        <source>PCRE refuses the condition that %1 (%2)</source>
        <translation>PCRE weist die Bedingung „%1“ zurück (%2)</translation>
    </message>
    <message>
        <source>the value of a condition is longer than %1 bytes</source>
        <translation>der Wert einer Bedingung ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>NGINX has no TLS over UDP</source>
        <translation>NGINX kennt kein TLS über UDP</translation>
    </message>
    <message>
        <source>the upstream %1 has a backup, which the method %2 does not allow</source>
        <translation>der Upstream %1 hat ein backup, was die Methode %2 nicht erlaubt</translation>
    </message>
    <message>
        <source>the regular expression %1 of %2</source>
        <translation>den regulären Ausdruck %1 von %2</translation>
    </message>
    <message>
        <source>the exact path %1 of %2</source>
        <translation>den exakten Pfad %1 von %2</translation>
    </message>
    <message>
        <source>the prefix %1 of %2</source>
        <translation>das Präfix %1 von %2</translation>
    </message>
    <message>
        <source>a prefix with ^~ beats regular expressions</source>
        <translation>ein Präfix mit ^~ geht regulären Ausdrücken vor</translation>
    </message>
    <message>
        <source>NGINX redirects in a loop, so the answer is 500.</source>
        <translation>NGINX dreht sich im Kreis, daher ist die Antwort 500.</translation>
    </message>
    <message>
        <source>Only NGINX itself may ask for that location, so the answer is 404.</source>
        <translation>Nur NGINX selbst darf diese location anfragen, daher ist die Antwort 404.</translation>
    </message>
    <message>
        <source>The action is %1 of %2</source>
        <translation>Die Aktion ist %1 von %2</translation>
    </message>
    <message>
        <source>A split sends %1% of these requests this way.</source>
        <translation>Ein Split schickt %1 % dieser Anfragen auf diesen Weg.</translation>
    </message>
    <message>
        <source>%1 replaces %2 with %3 as text, which gives %4.</source>
        <translation>%1 ersetzt %2 als Text durch %3; das ergibt %4.</translation>
    </message>
    <message>
        <source>NGINX refuses %1 at %2 of %3: %4</source>
        <translation>NGINX weist %1 bei %2 von %3 zurück: %4</translation>
    </message>
    <message>
        <source>NGINX refuses %1: %2</source>
        <translation>NGINX weist %1 zurück: %2</translation>
    </message>
    <message>
        <source>%1, so NGINX itself answers %2.</source>
        <translation>%1, daher antwortet NGINX selbst mit %2.</translation>
    </message>
    <message>
        <source>The host %1 is held by %2, of which the snapshot kept no routes.</source>
        <translation>Der Host %1 wird von %2 gehalten, dessen Routen der Snapshot nicht enthält.</translation>
    </message>
    <message>
        <source>this NGINX has no stream module</source>
        <translation>dieses NGINX hat kein stream-Modul</translation>
    </message>
    <message>
        <source>this NGINX has no ssl_preread module</source>
        <translation>dieses NGINX hat kein ssl_preread-Modul</translation>
    </message>
    <message>
        <source>this NGINX cannot end TLS in a stream</source>
        <translation>dieses NGINX kann TLS in einem Stream nicht terminieren</translation>
    </message>
    <message>
        <source>something that is not rendered may keep clients out</source>
        <translation>etwas, das nicht gerendert wird, sperrt womöglich Clients aus</translation>
    </message>
    <message>
        <source>only NGINX 1.25.5 and later tell servers on one port apart</source>
        <translation>erst NGINX 1.25.5 und neuer unterscheidet Server auf demselben Port</translation>
    </message>
    <message>
        <source>%1 is left out, because %2.</source>
        <translation>%1 wird ausgelassen, denn %2.</translation>
    </message>
    <message>
        <source>The answer depends on more than Gatehouse can list.</source>
        <translation>Die Antwort hängt von mehr ab, als Gatehouse aufzählen kann.</translation>
    </message>
    <message>
        <source>Every arm of the split gives the same answer. This is the first.</source>
        <translation>Jeder Zweig des Splits gibt dieselbe Antwort. Dies ist der erste.</translation>
    </message>
    <message>
        <source>The answer is the same whether or not %1.</source>
        <translation>Die Antwort ist dieselbe, ob Folgendes gilt oder nicht: %1.</translation>
    </message>
    <message>
        <source>The answer depends on whether %1.</source>
        <translation>Die Antwort hängt davon ab, ob Folgendes gilt: %1.</translation>
    </message>
    <message>
        <source>the client&apos;s address is among %1</source>
        <translation>die Adresse des Clients liegt in %1</translation>
    </message>
    <message>
        <source>the client&apos;s address is not among %1</source>
        <translation>die Adresse des Clients liegt nicht in %1</translation>
    </message>
    <message>
        <source>%1 answers 403, because %2.</source>
        <translation>%1 antwortet mit 403, denn %2.</translation>
    </message>
    <message>
        <source>%1 lets it in, because %2.</source>
        <translation>%1 lässt die Anfrage zu, denn %2.</translation>
    </message>
    <message>
        <source>%1 names an argument that no variable can stand for</source>
        <translation>%1 nennt ein Argument, für das keine Variable stehen kann</translation>
    </message>
    <message>
        <source>%1 wants an API key in %2 and the request has none, so the answer is 401.</source>
        <translation>%1 verlangt einen API-Schlüssel in %2, und die Anfrage hat keinen, daher ist die Antwort 401.</translation>
    </message>
    <message>
        <source>its API key is wrong</source>
        <translation>der API-Schlüssel der Anfrage ist falsch</translation>
    </message>
    <message>
        <source>Only the controller&apos;s NGINX Plus can check this login, so nobody is let in.</source>
        <translation>Nur das NGINX Plus des Controllers kann diese Anmeldung prüfen, daher erhält niemand Zugang.</translation>
    </message>
    <message>
        <source>The keys come from %1.</source>
        <translation>Die Schlüssel kommen von %1.</translation>
    </message>
    <message>
        <source>it has the right credentials</source>
        <translation>die Anfrage hat die richtigen Zugangsdaten</translation>
    </message>
    <message>
        <source>its credentials are wrong</source>
        <translation>die Zugangsdaten der Anfrage sind falsch</translation>
    </message>
    <message>
        <source>%1, and wrong ones get 401.</source>
        <translation>%1, und falsche werden mit 401 beantwortet.</translation>
    </message>
    <message>
        <source>%1 wants a client certificate, but NGINX checks none over plain HTTP.</source>
        <translation>%1 verlangt ein Client-Zertifikat, aber über reines HTTP prüft NGINX keines.</translation>
    </message>
    <message>
        <source>%1 wants a client certificate and the request has none, so the answer is 400.</source>
        <translation>%1 verlangt ein Client-Zertifikat, und die Anfrage hat keines, daher ist die Antwort 400.</translation>
    </message>
    <message>
        <source>This may not be all, because %1.</source>
        <translation>Das ist womöglich nicht alles, denn %1.</translation>
    </message>
    <message>
        <source>Some requests get 403, because %1.</source>
        <translation>Manche Anfragen erhalten 403, denn %1.</translation>
    </message>
    <message>
        <source>The answer is not known, because %1.</source>
        <translation>Die Antwort ist nicht bekannt, denn %1.</translation>
    </message>
    <message>
        <source>%1 has the code 499, for which NGINX takes no page</source>
        <translation>%1 hat den Code 499, für den NGINX keine Seite annimmt</translation>
    </message>
    <message>
        <source>%1 of %2 catches the %3</source>
        <translation>%1 von %2 fängt den Status %3 ab</translation>
    </message>
    <message>
        <source>%1 asks Service %2, for which NGINX has no server, so the answer is 500.</source>
        <translation>%1 fragt Service %2, für den NGINX keinen Server hat, daher ist die Antwort 500.</translation>
    </message>
    <message>
        <source>%1 asks Service %2 whether to let it in.</source>
        <translation>%1 fragt Service %2, ob die Anfrage zugelassen wird.</translation>
    </message>
    <message>
        <source>Service %1 answers 2xx</source>
        <translation>Service %1 antwortet mit 2xx</translation>
    </message>
    <message>
        <source>Service %1 answers %2</source>
        <translation>Service %1 antwortet mit %2</translation>
    </message>
    <message>
        <source>NGINX passes that refusal on.</source>
        <translation>NGINX gibt diese Ablehnung weiter.</translation>
    </message>
    <message>
        <source>%1 takes every OPTIONS for a preflight</source>
        <translation>%1 hält jede OPTIONS-Anfrage für einen Preflight</translation>
    </message>
    <message>
        <source>the rate %1 must end in r/s or r/m, in lower case</source>
        <translation>die Rate %1 muss auf r/s oder r/m enden, kleingeschrieben</translation>
    </message>
    <message>
        <source>tls.redirect is on</source>
        <translation>tls.redirect ist eingeschaltet</translation>
    </message>
    <message>
        <source>%1 is on and X-Forwarded-Proto is http</source>
        <translation>%1 ist eingeschaltet, und X-Forwarded-Proto ist http</translation>
    </message>
    <message>
        <source>The pattern %1 of %2 does not match, so the path stays.</source>
        <translation>Das Muster %1 von %2 passt nicht, daher bleibt der Pfad.</translation>
    </message>
    <message>
        <source>%1 is a URL, so NGINX redirects there.</source>
        <translation>%1 ist eine URL, daher leitet NGINX dorthin um.</translation>
    </message>
    <message>
        <source>%1 replaces the whole path with something that only NGINX can work out.</source>
        <translation>%1 ersetzt den ganzen Pfad durch etwas, das nur NGINX berechnen kann.</translation>
    </message>
    <message>
        <source>%1 leaves no path at all, so the answer is 500.</source>
        <translation>%1 lässt gar keinen Pfad übrig, daher ist die Antwort 500.</translation>
    </message>
    <message>
        <source>%1 replaces the whole path, which gives %2.</source>
        <translation>%1 ersetzt den ganzen Pfad; das ergibt %2.</translation>
    </message>
    <message>
        <source>%1 stands in one list with an externalAuth Policy</source>
        <translation>%1 steht in derselben Liste wie eine externalAuth-Policy</translation>
    </message>
    <message>
        <source>%1 names a protocol that does not exist</source>
        <translation>%1 nennt ein Protokoll, das es nicht gibt</translation>
    </message>
    <message>
        <source>proxied to Service %1 by %2, but clients refuse the certificate</source>
        <translation>von %2 an Service %1 weitergeleitet, aber Clients weisen das Zertifikat zurück</translation>
    </message>
    <message>
        <source>proxied to Service %1 by %2</source>
        <translation>von %2 an Service %1 weitergeleitet</translation>
    </message>
    <message>
        <source>%1 from NGINX itself</source>
        <translation>%1 von NGINX selbst</translation>
    </message>
    <message>
        <source>passed through to %1</source>
        <translation>an %1 durchgereicht</translation>
    </message>
    <message>
        <source>%1%: %2</source>
        <translation>%1 %: %2</translation>
    </message>
    <message>
        <source>NGINX does not read the request, and hands the connection to %1, for Service %2.</source>
        <translation>NGINX liest die Anfrage nicht und übergibt die Verbindung an %1, für Service %2.</translation>
    </message>
    <message>
        <source>It is not known whether port %1 is open, because %2.</source>
        <translation>Ob Port %1 offen ist, ist nicht bekannt, denn %2.</translation>
    </message>
    <message>
        <source>Only TLS for the host %1 is served, by %2.</source>
        <translation>Für den Host %1 wird nur TLS bedient, und zwar von %2.</translation>
    </message>
    <message>
        <source>Nothing serves the host %1.</source>
        <translation>Nichts bedient den Host %1.</translation>
    </message>
    <message>
        <source>NGINX answers this method with 405.</source>
        <translation>NGINX beantwortet diese Methode mit 405.</translation>
    </message>
    <message>
        <source>The request goes to the server %1 of %2.</source>
        <translation>Die Anfrage geht an den Server %1 von %2.</translation>
    </message>
    <message>
        <source>%1 has http-snippets, which are not traced.</source>
        <translation>%1 hat http-snippets, die nicht verfolgt werden.</translation>
    </message>
    <message>
        <source>No path of this host matches, and for this method the answer is then 405.</source>
        <translation>Kein Pfad dieses Hosts passt, und bei dieser Methode ist die Antwort dann 405.</translation>
    </message>
    <message>
        <source>A snapshot did not keep what these do, so that was not compared: %1.</source>
        <translation>Ein Snapshot enthält nicht, was diese Objekte tun; das wurde daher nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>the snapshot did not keep what %1 objects do (%2)</source>
        <translation>der Snapshot enthält nicht, was %1-Objekte tun (%2)</translation>
    </message>
    <message>
        <source>%1 does not get the host %2, because %3 holds it and %4.</source>
        <translation>%1 erhält den Host %2 nicht, denn %3 hält ihn und %4.</translation>
    </message>
    <message>
        <source>A request for %2 on %3 does not reach %1, because the regular expression %4 of %5 is tried first and matches.</source>
        <translation>Eine Anfrage für %2 auf %3 erreicht %1 nicht, denn der reguläre Ausdruck %4 von %5 wird zuerst geprüft und passt.</translation>
    </message>
    <message>
        <source>The path %2 of %1 is written as the location %3, which its requests never match.</source>
        <translation>Der Pfad %2 von %1 wird als location %3 geschrieben, zu der seine Anfragen nie passen.</translation>
    </message>
    <message>
        <source>%1 blocks every later reload, for all hosts, because NGINX refuses its configuration: %2.</source>
        <translation>%1 blockiert jeden weiteren Reload, für alle Hosts, denn NGINX weist die Konfiguration des Objekts zurück: %2.</translation>
    </message>
    <message>
        <source>%1 is not applied, because %2.</source>
        <translation>%1 wird nicht angewendet, denn %2.</translation>
    </message>
    <message>
        <source>Create the Secret %2 where the controller sees it, or correct the name; a Secret must be in the namespace of the object that names it.</source>
        <translation>Erstellen Sie das Secret %2 dort, wo der Controller es sieht, oder korrigieren Sie den Namen; ein Secret muss im Namespace des Objekts liegen, das es nennt.</translation>
    </message>
    <message>
        <source>%1 answers %4 with 500, because its Policy %2 %3.</source>
        <translation>%1 beantwortet %4 mit 500, denn die Policy %2 %3.</translation>
    </message>
    <message>
        <source>Fix the Policy %2, or take it out of the list.</source>
        <translation>Korrigieren Sie die Policy %2, oder entfernen Sie sie aus der Liste.</translation>
    </message>
    <message>
        <source>%2, because there is no Service %3.</source>
        <translation>%2, denn es gibt keinen Service %3.</translation>
    </message>
    <message>
        <source>Create the Service, or correct its name; a name without a namespace means that of %1.</source>
        <translation>Erstellen Sie den Service, oder korrigieren Sie seinen Namen; ein Name ohne Namespace meint den Namespace von %1.</translation>
    </message>
    <message>
        <source>%2, because Service %3 has no port %4; it has %5.</source>
        <translation>%2, denn Service %3 hat keinen Port %4; er hat %5.</translation>
    </message>
    <message>
        <source>%2, because Service %3 wants the port &quot;%4&quot; and its pods have %5.</source>
        <translation>%2, denn Service %3 verlangt den Port &quot;%4&quot;, und seine Pods haben %5.</translation>
    </message>
    <message>
        <source>%2 of %1 may have other endpoints than shown, because the pods of Service %3 disagree about the port &quot;%4&quot; and the controller asks any one of them.</source>
        <translation>%2 von %1 kann andere Endpunkte haben als gezeigt, denn der Port &quot;%4&quot; unterscheidet sich zwischen den Pods von Service %3, und der Controller fragt einen beliebigen davon.</translation>
    </message>
    <message>
        <source>%2, because Service %3 has no ready endpoint: %4.</source>
        <translation>%2, denn Service %3 hat keinen bereiten Endpunkt: %4.</translation>
    </message>
    <message>
        <source>%2, because Service %3 is an ExternalName, which needs %4.</source>
        <translation>%2, denn Service %3 ist ein ExternalName und braucht %4.</translation>
    </message>
    <message>
        <source>%2 of %1 asks for port %4, and works only because port %5 of Service %3 has no name.</source>
        <translation>%2 von %1 verlangt Port %4 und funktioniert nur, weil Port %5 von Service %3 keinen Namen hat.</translation>
    </message>
    <message>
        <source>Use port %5 in %1; naming the Service&apos;s port would break the route.</source>
        <translation>Verwenden Sie in %1 Port %5; erhielte der Port des Service einen Namen, fiele die Route aus.</translation>
    </message>
    <message>
        <source>The controller&apos;s last event on %1 is %2 at %3, which does not fit the verdict %4.</source>
        <translation>Das letzte Event des Controllers zu %1 ist %2 (%3) und passt nicht zum Urteil %4.</translation>
    </message>
    <message>
        <source>%1 is rejected as a whole, because %2 %3.</source>
        <translation>%1 wird als Ganzes abgelehnt, denn %2 %3.</translation>
    </message>
    <message>
        <source>Correct %2; until then nothing of it is in force.</source>
        <translation>Korrigieren Sie %2; bis dahin ist nichts von diesem Objekt in Kraft.</translation>
    </message>
    <message>
        <source>%1 has the field %2, which Gatehouse does not know, so what it affects is not judged.</source>
        <translation>%1 hat das Feld %2, das Gatehouse nicht kennt; worauf es sich auswirkt, wird daher nicht beurteilt.</translation>
    </message>
    <message>
        <source>The field %2 of %1 has no effect, because %3.</source>
        <translation>Das Feld %2 von %1 hat keine Wirkung, denn %3.</translation>
    </message>
    <message>
        <source>Correct that, or remove %2.</source>
        <translation>Korrigieren Sie das, oder entfernen Sie %2.</translation>
    </message>
    <message>
        <source>The controller silently drops %2 of %1, because snippets are off.</source>
        <translation>Der Controller verwirft %2 von %1 stillschweigend, denn Snippets sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>Use a Policy or a field in its place, or start the controller with -enable-snippets.</source>
        <translation>Verwenden Sie stattdessen eine Policy oder ein Feld, oder starten Sie den Controller mit -enable-snippets.</translation>
    </message>
    <message>
        <source>The status of %1 says %2, which does not fit the verdict %3.</source>
        <translation>Der Status von %1 lautet %2 und passt nicht zum Urteil %3.</translation>
    </message>
    <message>
        <source>The controller does not rewrite a status when only its warnings change. Otherwise, check that it runs, and that its settings and release are those shown.</source>
        <translation>Der Controller schreibt einen Status nicht neu, wenn sich nur dessen Warnungen ändern. Prüfen Sie andernfalls, ob er läuft und ob seine Einstellungen und seine Version die gezeigten sind.</translation>
    </message>
    <message>
        <source>The controller drops a listener of %1, because %2 %3.</source>
        <translation>Der Controller verwirft einen Listener von %1, denn %2 %3.</translation>
    </message>
    <message>
        <source>Correct %2; the other listeners stay in force.</source>
        <translation>Korrigieren Sie %2; die anderen Listener bleiben in Kraft.</translation>
    </message>
    <message>
        <source>%1 does not get its listener %2, because %3, so %4.</source>
        <translation>%1 erhält seinen Listener %2 nicht, denn %3. Folge: %4.</translation>
    </message>
    <message>
        <source>Name a listener of the GlobalConfiguration that has the right protocol, and ssl only for HTTPS.</source>
        <translation>Nennen Sie einen Listener der GlobalConfiguration, der das richtige Protokoll hat, und ssl nur für HTTPS.</translation>
    </message>
    <message>
        <source>%1 does not get the listener %2, because %3 holds it and %4.</source>
        <translation>%1 erhält den Listener %2 nicht, denn %3 hält ihn und %4.</translation>
    </message>
    <message>
        <source>%1 hands %2 to VirtualServerRoute %3, which %4, so those requests go to its other routes or get 404.</source>
        <translation>%1 übergibt %2 an VirtualServerRoute %3, doch diese %4; solche Anfragen gehen daher an seine anderen Routen oder erhalten 404.</translation>
    </message>
    <message>
        <source>Create or correct VirtualServerRoute %3, or remove the route %2.</source>
        <translation>Erstellen oder korrigieren Sie VirtualServerRoute %3, oder entfernen Sie die Route %2.</translation>
    </message>
    <message>
        <source>%1 does not take VirtualServerRoute %2 for %3, because %4.</source>
        <translation>%1 übernimmt VirtualServerRoute %2 nicht für %3, denn %4.</translation>
    </message>
    <message>
        <source>%1 is not served, because %2.</source>
        <translation>%1 wird nicht bedient, denn %2.</translation>
    </message>
    <message>
        <source>Requests for %2 that no subroute takes go to the route %3 of %1, without the Policies of %2.</source>
        <translation>Anfragen für %2, die keine Subroute annimmt, gehen an die Route %3 von %1, ohne die Policies von %2.</translation>
    </message>
    <message>
        <source>Give a VirtualServerRoute the subroute %2 itself, or move the Policies to spec.policies.</source>
        <translation>Geben Sie einer VirtualServerRoute die Subroute %2 selbst, oder verschieben Sie die Policies nach spec.policies.</translation>
    </message>
    <message>
        <source>The routeSelector for %2 of %1 finds no VirtualServerRoute, and the controller does not say so.</source>
        <translation>Der routeSelector für %2 von %1 findet keine VirtualServerRoute, und der Controller meldet das nicht.</translation>
    </message>
    <message>
        <source>Give a valid VirtualServerRoute the labels %3.</source>
        <translation>Geben Sie einer gültigen VirtualServerRoute die Labels %3.</translation>
    </message>
    <message>
        <source>The matches or splits for %2 of %1 do not work, because the regular expression %3 of %4 matches their hidden location %5 and takes the request.</source>
        <translation>Die matches oder splits für %2 von %1 funktionieren nicht, denn der reguläre Ausdruck %3 von %4 passt auf ihre verborgene location %5 und übernimmt die Anfrage.</translation>
    </message>
    <message>
        <source>Narrow the expression %3, or write it as a prefix.</source>
        <translation>Grenzen Sie den Ausdruck %3 ein, oder schreiben Sie ihn als Präfix.</translation>
    </message>
    <message>
        <source>The rewritePath for %2 of %1 never matches inside matches or splits, so requests get 500.</source>
        <translation>Der rewritePath für %2 von %1 passt innerhalb von matches oder splits nie, daher erhalten Anfragen 500.</translation>
    </message>
    <message>
        <source>%2 of %1 is not protected by Policy %3 of %4, because %5.</source>
        <translation>%2 von %1 ist nicht durch Policy %3 von %4 geschützt, denn %5.</translation>
    </message>
    <message>
        <source>%6</source>
        <translation>%6</translation>
    </message>
    <message>
        <source>Policy %2 does not act on %1 as written, because %3.</source>
        <translation>Policy %2 wirkt auf %1 nicht so, wie sie geschrieben ist, denn %3.</translation>
    </message>
    <message>
        <source>Keep one Policy of each kind in a list, or make them agree.</source>
        <translation>Behalten Sie in einer Liste nur eine Policy jeder Art, oder gleichen Sie sie einander an.</translation>
    </message>
    <message>
        <source>%1 serves %2 over plain HTTP, where its Policy %3 checks no client certificate.</source>
        <translation>%1 bedient %2 über reines HTTP, wo die Policy %3 kein Client-Zertifikat prüft.</translation>
    </message>
    <message>
        <source>Redirect plain HTTP to HTTPS, and give every host TLS.</source>
        <translation>Leiten Sie reines HTTP auf HTTPS um, und geben Sie jedem Host TLS.</translation>
    </message>
    <message>
        <source>%1 answers 500 wherever its Policy %2 applies, because %3.</source>
        <translation>%1 antwortet überall mit 500, wo die Policy %2 gilt, denn %3.</translation>
    </message>
    <message>
        <source>Policy %2 of %1 cannot let anybody in, because the controller&apos;s ConfigMap lacks %3.</source>
        <translation>Policy %2 von %1 kann niemanden zulassen, denn in der ConfigMap des Controllers fehlt %3.</translation>
    </message>
    <message>
        <source>Set %3 in the controller&apos;s ConfigMap.</source>
        <translation>Setzen Sie %3 in der ConfigMap des Controllers.</translation>
    </message>
    <message>
        <source>No gRPC client reaches the upstream %2 of %1, because %3.</source>
        <translation>Kein gRPC-Client erreicht den Upstream %2 von %1, denn %3.</translation>
    </message>
    <message>
        <source>Give the VirtualServer a TLS Secret, and set http2 in the controller&apos;s ConfigMap.</source>
        <translation>Geben Sie dem VirtualServer ein TLS-Secret, und setzen Sie http2 in der ConfigMap des Controllers.</translation>
    </message>
    <message>
        <source>%1 has no HTTPS, because %2.</source>
        <translation>%1 hat kein HTTPS, denn %2.</translation>
    </message>
    <message>
        <source>%1 forwards plain TCP in place of TLS, because %2.</source>
        <translation>%1 leitet reines TCP statt TLS weiter, denn %2.</translation>
    </message>
    <message>
        <source>Give it a valid Secret of the type kubernetes.io/tls.</source>
        <translation>Geben Sie ihm ein gültiges Secret vom Typ kubernetes.io/tls.</translation>
    </message>
    <message>
        <source>%1 gets no connection, because passthrough compares its host %2 as plain text.</source>
        <translation>%1 erhält keine Verbindung, denn Passthrough vergleicht seinen Host %2 als reinen Text.</translation>
    </message>
    <message>
        <source>Write one TransportServer for each name.</source>
        <translation>Schreiben Sie für jeden Namen einen TransportServer.</translation>
    </message>
    <message>
        <source>The controller does not follow Service %2 for %1, because it is named with its namespace. After its pods change, NGINX keeps the old addresses.</source>
        <translation>Der Controller verfolgt Service %2 für %1 nicht, denn der Service ist mit seinem Namespace angegeben. Ändern sich seine Pods, behält NGINX die alten Adressen.</translation>
    </message>
    <message>
        <source>Set use-cluster-ip on the upstream, or upgrade the controller to %3.</source>
        <translation>Setzen Sie use-cluster-ip am Upstream, oder aktualisieren Sie den Controller auf %3.</translation>
    </message>
    <message>
        <source>Restart the controller after such a change, or upgrade it to %2.</source>
        <translation>Starten Sie den Controller nach einer solchen Änderung neu, oder aktualisieren Sie ihn auf %2.</translation>
    </message>
    <message>
        <source>The HTTP-01 challenge for %2 cannot pass %1, because %3.</source>
        <translation>Die HTTP-01-Challenge für %2 kommt nicht durch %1 hindurch, denn %3.</translation>
    </message>
    <message>
        <source>%1 can crash the controller, because %2.</source>
        <translation>%1 kann den Controller zum Absturz bringen, denn %2.</translation>
    </message>
    <message>
        <source>The key %2 of ConfigMap %1 does nothing, because %3.</source>
        <translation>Der Schlüssel %2 von ConfigMap %1 bewirkt nichts, denn %3.</translation>
    </message>
    <message>
        <source>cert-manager does not get a certificate for Secret %1 from %3: %4</source>
        <translation>cert-manager erhält von %3 kein Zertifikat für Secret %1: %4</translation>
    </message>
    <message>
        <source>Remove that cause. cert-manager then tries again for Certificate %2 by itself, or at once after cmctl renew.</source>
        <translation>Beheben Sie diese Ursache. cert-manager versucht es für Certificate %2 dann von selbst erneut, oder sofort nach cmctl renew.</translation>
    </message>
    <message>
        <source>Secret %1 lacks the certificate of its issuer %2, so clients that do not have it refuse the host.</source>
        <translation>In Secret %1 fehlt das Zertifikat des Ausstellers %2, daher weisen Clients, die es nicht haben, den Host zurück.</translation>
    </message>
    <message>
        <source>Append the intermediate certificates to tls.crt. A private root that signs directly and that all clients trust needs none.</source>
        <translation>Hängen Sie die Zwischenzertifikate an tls.crt an. Eine private Root-CA, die direkt signiert und der alle Clients vertrauen, braucht keine.</translation>
    </message>
    <message>
        <source>the header %1</source>
        <translation>der Header %1</translation>
    </message>
    <message>
        <source>the cookie %1</source>
        <translation>das Cookie %1</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>das Argument %1</translation>
    </message>
    <message>
        <source>%1 does not match %2</source>
        <translation>%1 passt nicht auf %2</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 passt auf %2</translation>
    </message>
    <message>
        <source>%1 is not &quot;%2&quot;</source>
        <translation>%1 ist nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;</source>
        <translation>%1 ist &quot;%2&quot;</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>im Fall „%1“</translation>
    </message>
    <message numerus="yes">
        <source>NGINX passes connections to %n ready endpoint(s) of Service %1.</source>
        <translation>
            <numerusform>NGINX leitet Verbindungen an %n bereiten Endpunkt von Service %1 weiter.</numerusform>
            <numerusform>NGINX leitet Verbindungen an %n bereite Endpunkte von Service %1 weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its method, if not GET.</source>
        <translation>Die Methode der Anfrage, falls nicht GET.</translation>
    </message>
    <message>
        <source>The address that it comes from.</source>
        <translation>Die Adresse, von der die Anfrage kommt.</translation>
    </message>
    <message>
        <source>Check first: %1</source>
        <translation>Zuerst prüfen: %1</translation>
    </message>
    <message>
        <source>an endpoint of Service %1 has no conditions.ready</source>
        <translation>ein Endpunkt von Service %1 hat kein conditions.ready</translation>
    </message>
    <message>
        <source>GlobalConfiguration %1 is rejected</source>
        <translation>GlobalConfiguration %1 wird abgelehnt</translation>
    </message>
    <message>
        <source>has a value that needs release %1</source>
        <translation>hat einen Wert, der Version %1 braucht</translation>
    </message>
    <message>
        <source>a host name in lower case, or a wildcard such as *.example.com</source>
        <translation>ein kleingeschriebener Hostname oder eine Wildcard wie *.example.com</translation>
    </message>
    <message>
        <source>This release drops a cert-manager solver whose host has no VirtualServer.</source>
        <translation>Diese Version verwirft einen cert-manager-Solver, dessen Host keinen VirtualServer hat.</translation>
    </message>
    <message>
        <source>%1 has no defaultBackend to show the page</source>
        <translation>%1 hat kein defaultBackend, das die Seite anzeigt</translation>
    </message>
    <message>
        <source>starts with %1</source>
        <translation>beginnt mit %1</translation>
    </message>
    <message>
        <source>a path is empty</source>
        <translation>ein Pfad ist leer</translation>
    </message>
    <message>
        <source>is the second rate limit with a default for its condition</source>
        <translation>ist das zweite Rate-Limit mit default für seine Bedingung</translation>
    </message>
    <message>
        <source>it %1, and this release serves the Ingress without it</source>
        <translation>sie %1, und diese Version bedient den Ingress ohne sie</translation>
    </message>
    <message>
        <source>checks client certificates, which only a whole host can do</source>
        <translation>prüft Client-Zertifikate, was nur für einen ganzen Host möglich ist</translation>
    </message>
    <message>
        <source>sets HSTS, which only a whole host can do</source>
        <translation>setzt HSTS, was nur für einen ganzen Host möglich ist</translation>
    </message>
    <message>
        <source>sets HSTS without behindProxy, and the host has no TLS</source>
        <translation>setzt HSTS ohne behindProxy, und der Host hat kein TLS</translation>
    </message>
    <message>
        <source>is an oidc Policy other than %1, and a host can have only one</source>
        <translation>ist eine andere oidc-Policy als %1, und ein Host kann nur eine haben</translation>
    </message>
    <message>
        <source>before %1, NGINX refuses Policy %2 if a second Ingress uses it</source>
        <translation>vor %1 weist NGINX die Policy %2 zurück, wenn ein zweiter Ingress sie verwendet</translation>
    </message>
    <message>
        <source>must have the field header or query</source>
        <translation>muss das Feld header oder query haben</translation>
    </message>
    <message>
        <source>openid, perhaps with %1, joined by +</source>
        <translation>openid, wahlweise mit %1, verbunden durch +</translation>
    </message>
    <message>
        <source>must be a status code, or the word &quot;any&quot; on its own</source>
        <translation>muss ein Statuscode sein oder das Wort &quot;any&quot; als einziger Eintrag</translation>
    </message>
    <message>
        <source>Remove it; it may be a key of ingress-nginx.</source>
        <translation>Entfernen Sie ihn; er ist womöglich ein Schlüssel von ingress-nginx.</translation>
    </message>
    <message>
        <source>is ignored from %1 on</source>
        <translation>wird ab %1 ignoriert</translation>
    </message>
    <message>
        <source>is ignored before %1</source>
        <translation>wird vor %1 ignoriert</translation>
    </message>
    <message>
        <source>Ingresses need a class, are validated and compete for their hosts, and endpoints come from EndpointSlices</source>
        <translation>Ingresses brauchen eine Klasse, werden validiert und konkurrieren um ihre Hosts, und Endpunkte stammen aus EndpointSlices</translation>
    </message>
    <message>
        <source>pods that are not ready get requests too</source>
        <translation>auch Pods, die nicht bereit sind, erhalten Anfragen</translation>
    </message>
    <message>
        <source>Write it as variables in braces only, such as ${binary_remote_addr}.</source>
        <translation>Schreiben Sie den Wert nur aus Variablen in geschweiften Klammern, etwa ${binary_remote_addr}.</translation>
    </message>
    <message>
        <source>no path of the type Exact matches, those of cert-manager&apos;s solvers included</source>
        <translation>kein Pfad des Typs Exact passt, auch nicht die der Solver von cert-manager</translation>
    </message>
    <message>
        <source>with -enable-cert-manager, a solver Ingress is served only as a part of a VirtualServer</source>
        <translation>mit -enable-cert-manager wird ein Solver-Ingress nur als Teil eines VirtualServers bedient</translation>
    </message>
    <message>
        <source>The controller needs the right to list and watch EndpointSlices, and hand-made Endpoints must be mirrored into them.</source>
        <translation>Der Controller braucht die Rechte list und watch für EndpointSlices, und von Hand erstellte Endpoints müssen in diese gespiegelt werden.</translation>
    </message>
    <message>
        <source>an endpoint without conditions.ready crashes the controller</source>
        <translation>ein Endpunkt ohne conditions.ready bringt den Controller zum Absturz</translation>
    </message>
    <message>
        <source>Give every endpoint of a hand-made EndpointSlice conditions.ready.</source>
        <translation>Setzen Sie conditions.ready bei jedem Endpunkt eines von Hand erstellten EndpointSlice.</translation>
    </message>
    <message>
        <source>a path of the type ImplementationSpecific may be empty</source>
        <translation>ein Pfad des Typs ImplementationSpecific darf leer sein</translation>
    </message>
    <message>
        <source>Write the path as /.</source>
        <translation>Schreiben Sie den Pfad als /.</translation>
    </message>
    <message>
        <source>The chart renames the workload and its Service, so the load balancer&apos;s address may change. From 3.1.1 on, serviceNameOverride keeps the Service.</source>
        <translation>Das Chart benennt den Workload und seinen Service um, daher kann sich die Adresse des Load Balancers ändern. Ab 3.1.1 bleibt der Service mit serviceNameOverride erhalten.</translation>
    </message>
    <message>
        <source>The chart and the manifests no longer bring a default certificate. Without one of your own, HTTPS to an unknown host fails its handshake in place of a 404.</source>
        <translation>Das Chart und die Manifeste bringen kein Standardzertifikat mehr mit. Ohne ein eigenes scheitert bei HTTPS zu einem unbekannten Host der Handshake, statt dass 404 kommt.</translation>
    </message>
    <message>
        <source>an oidc Policy may ask for any scope beside openid</source>
        <translation>eine oidc-Policy darf neben openid jeden Scope anfordern</translation>
    </message>
    <message>
        <source>a percent sign in the path of an Ingress is garbled, so that the path never matches</source>
        <translation>ein Prozentzeichen im Pfad eines Ingress wird verfälscht, sodass der Pfad nie passt</translation>
    </message>
    <message>
        <source>Write the path without percent-encoding.</source>
        <translation>Schreiben Sie den Pfad ohne Prozentkodierung.</translation>
    </message>
    <message>
        <source>a listener may have the protocol HTTP</source>
        <translation>ein Listener darf das Protokoll HTTP haben</translation>
    </message>
    <message>
        <source>a jwt Policy with jwksURI needs keyCache</source>
        <translation>eine jwt-Policy mit jwksURI braucht keyCache</translation>
    </message>
    <message>
        <source>Give the Policy a keyCache, such as 1h.</source>
        <translation>Geben Sie der Policy einen keyCache, etwa 1h.</translation>
    </message>
    <message>
        <source>In the chart&apos;s values, controller.ingressClass becomes a map with name and create.</source>
        <translation>In den Values des Charts wird controller.ingressClass zu einer Map mit name und create.</translation>
    </message>
    <message>
        <source>The leader is elected by a Lease alone, so the controller needs the right to write Leases.</source>
        <translation>Der Leader wird allein über eine Lease gewählt, daher braucht der Controller das Recht, Leases zu schreiben.</translation>
    </message>
    <message>
        <source>the regular expression of a path may have look-arounds and back-references</source>
        <translation>der reguläre Ausdruck eines Pfads darf Lookarounds und Rückverweise enthalten</translation>
    </message>
    <message>
        <source>Write the expression without them.</source>
        <translation>Schreiben Sie den Ausdruck ohne sie.</translation>
    </message>
    <message>
        <source>TransportServers and GlobalConfigurations are read as k8s.nginx.org/v1</source>
        <translation>TransportServer und GlobalConfigurations werden als k8s.nginx.org/v1 gelesen</translation>
    </message>
    <message>
        <source>a split may have the weights 0 and 100</source>
        <translation>ein Split darf die Gewichte 0 und 100 haben</translation>
    </message>
    <message>
        <source>Replace such a split by a plain action.</source>
        <translation>Ersetzen Sie einen solchen Split durch eine einfache Aktion.</translation>
    </message>
    <message>
        <source>certificates are loaded at each handshake, and a changed CA Secret waits for the next reload</source>
        <translation>Zertifikate werden bei jedem Handshake geladen, und ein geändertes CA-Secret wartet auf den nächsten Reload</translation>
    </message>
    <message>
        <source>Replace it by -enable-oidc if you have oidc Policies, which it turned on. Otherwise remove it.</source>
        <translation>Ersetzen Sie es durch -enable-oidc, wenn Sie oidc-Policies haben, denn diese hat es eingeschaltet. Entfernen Sie es andernfalls.</translation>
    </message>
    <message>
        <source>under a prefix, a VirtualServerRoute with a regular expression or an exact path is not attached</source>
        <translation>unter einem Präfix wird eine VirtualServerRoute mit einem regulären Ausdruck oder einem exakten Pfad nicht eingebunden</translation>
    </message>
    <message>
        <source>Move that subroute into a VirtualServerRoute of its own, under a route with the same path.</source>
        <translation>Verschieben Sie diese Subroute in eine eigene VirtualServerRoute, unter einer Route mit demselben Pfad.</translation>
    </message>
    <message>
        <source>nginx.org/use-cluster-ip passes to the DNS name of the Service, and takes no named port</source>
        <translation>nginx.org/use-cluster-ip leitet an den DNS-Namen des Service weiter und nimmt keinen benannten Port an</translation>
    </message>
    <message>
        <source>Refer to the port by its number.</source>
        <translation>Geben Sie den Port mit seiner Nummer an.</translation>
    </message>
    <message>
        <source>keepalive-timeout is 75s by default in place of 65s, and keepalive-requests 1000 in place of 100</source>
        <translation>keepalive-timeout ist standardmäßig 75s statt 65s und keepalive-requests 1000 statt 100</translation>
    </message>
    <message>
        <source>Set both keys in the controller&apos;s ConfigMap.</source>
        <translation>Setzen Sie beide Schlüssel in der ConfigMap des Controllers.</translation>
    </message>
    <message>
        <source>a bad listener is dropped alone, and not with the whole GlobalConfiguration</source>
        <translation>ein fehlerhafter Listener wird allein verworfen, nicht mit der ganzen GlobalConfiguration</translation>
    </message>
    <message>
        <source>Correct or remove the bad listener.</source>
        <translation>Korrigieren oder entfernen Sie den fehlerhaften Listener.</translation>
    </message>
    <message>
        <source>a UDP listener may have the port of an HTTP listener</source>
        <translation>ein UDP-Listener darf den Port eines HTTP-Listeners haben</translation>
    </message>
    <message>
        <source>The chart names the leader&apos;s Lease after the Helm release, so old and new pods each have a leader for a while.</source>
        <translation>Das Chart benennt die Lease des Leaders nach dem Helm-Release, daher haben alte und neue Pods eine Zeit lang je einen Leader.</translation>
    </message>
    <message>
        <source>k8s.nginx.org/v1alpha1 is no longer served</source>
        <translation>k8s.nginx.org/v1alpha1 wird nicht mehr bereitgestellt</translation>
    </message>
    <message>
        <source>Under a release from 3.4 to 3.7, apply these objects again as k8s.nginx.org/v1.</source>
        <translation>Wenden Sie diese Objekte unter einer Version von 3.4 bis 3.7 erneut als k8s.nginx.org/v1 an.</translation>
    </message>
    <message>
        <source>TransportServers with TLS may have a host, and so share a listener</source>
        <translation>TransportServer mit TLS dürfen einen Host haben und sich so einen Listener teilen</translation>
    </message>
    <message>
        <source>the tls of a TransportServer passes validation without a secret</source>
        <translation>das tls eines TransportServers besteht die Validierung ohne secret</translation>
    </message>
    <message>
        <source>Name a Secret in spec.tls, or remove spec.tls.</source>
        <translation>Nennen Sie in spec.tls ein Secret, oder entfernen Sie spec.tls.</translation>
    </message>
    <message>
        <source>a TransportServer whose tls has no secret crashes the controller</source>
        <translation>ein TransportServer, dessen tls kein secret hat, bringt den Controller zum Absturz</translation>
    </message>
    <message>
        <source>NGINX Plus needs a licence</source>
        <translation>NGINX Plus braucht eine Lizenz</translation>
    </message>
    <message>
        <source>Create a Secret of the type nginx.com/license and a ConfigMap that names it in license-token-secret-name. Add -mgmt-configmap together with the new image.</source>
        <translation>Erstellen Sie ein Secret des Typs nginx.com/license und eine ConfigMap, die es in license-token-secret-name nennt. Fügen Sie -mgmt-configmap zusammen mit dem neuen Image hinzu.</translation>
    </message>
    <message>
        <source>In the chart&apos;s values, controller.logLevel must be a word such as info, and no longer a number.</source>
        <translation>In den Values des Charts muss controller.logLevel ein Wort wie info sein und keine Zahl mehr.</translation>
    </message>
    <message>
        <source>Policies, TransportServers and GlobalConfigurations that are stored as v1alpha1 may be deleted by this upgrade, and the new CRDs are refused while their status.storedVersions lists v1alpha1. Apply those objects as v1 first.</source>
        <translation>Policies, TransportServer und GlobalConfigurations, die als v1alpha1 gespeichert sind, können durch dieses Upgrade gelöscht werden, und die neuen CRDs werden zurückgewiesen, solange ihr status.storedVersions v1alpha1 enthält. Wenden Sie diese Objekte zuerst als v1 an.</translation>
    </message>
    <message>
        <source>Remove it now; once the upgrade is done, -log-level sets the level.</source>
        <translation>Entfernen Sie es jetzt; nach dem Upgrade legt -log-level die Stufe fest.</translation>
    </message>
    <message>
        <source>the key of a rate limit may use the claims of a JWT</source>
        <translation>der Schlüssel eines Rate-Limits darf die Claims eines JWT verwenden</translation>
    </message>
    <message>
        <source>NGINX has no OpenTracing module, and refuses its directives</source>
        <translation>NGINX hat kein OpenTracing-Modul und weist dessen Direktiven zurück</translation>
    </message>
    <message>
        <source>Remove the opentracing directives.</source>
        <translation>Entfernen Sie die opentracing-Direktiven.</translation>
    </message>
    <message>
        <source>Remove the key until the upgrade is done, and never keep it beside a zone_sync stream snippet.</source>
        <translation>Entfernen Sie den Schlüssel, bis das Upgrade abgeschlossen ist, und verwenden Sie ihn nie neben einem Stream-Snippet mit zone_sync.</translation>
    </message>
    <message>
        <source>Remove them; from 5.1 on, the otel- keys turn tracing on.</source>
        <translation>Entfernen Sie sie; ab 5.1 schalten die Schlüssel mit otel- das Tracing ein.</translation>
    </message>
    <message>
        <source>the key of a rate limit may use the request&apos;s method and the API key&apos;s client</source>
        <translation>der Schlüssel eines Rate-Limits darf die Methode der Anfrage und den Client des API-Schlüssels verwenden</translation>
    </message>
    <message>
        <source>an upstream may name a Service of another namespace</source>
        <translation>ein Upstream darf einen Service eines anderen Namespace nennen</translation>
    </message>
    <message>
        <source>Hand the path to a VirtualServerRoute in that namespace.</source>
        <translation>Übergeben Sie den Pfad an eine VirtualServerRoute in diesem Namespace.</translation>
    </message>
    <message>
        <source>oidc.conf becomes a template, so a copy of your own is no longer used.</source>
        <translation>oidc.conf wird zu einem Template, daher wird eine eigene Kopie nicht mehr verwendet.</translation>
    </message>
    <message>
        <source>nginx.org/rewrite-target may hold no spaces or special characters</source>
        <translation>nginx.org/rewrite-target darf keine Leer- oder Sonderzeichen enthalten</translation>
    </message>
    <message>
        <source>Take those characters out of the target.</source>
        <translation>Entfernen Sie diese Zeichen aus dem Ziel.</translation>
    </message>
    <message>
        <source>ingress.kubernetes.io/ssl-redirect draws a warning, and still acts</source>
        <translation>ingress.kubernetes.io/ssl-redirect löst eine Warnung aus und wirkt weiterhin</translation>
    </message>
    <message>
        <source>Add nginx.org/ssl-redirect with the same value, and remove the old annotation after the upgrade.</source>
        <translation>Fügen Sie nginx.org/ssl-redirect mit demselben Wert hinzu, und entfernen Sie die alte Annotation nach dem Upgrade.</translation>
    </message>
    <message>
        <source>sessionCookie works without NGINX Plus</source>
        <translation>sessionCookie funktioniert ohne NGINX Plus</translation>
    </message>
    <message>
        <source>a VirtualServerRoute or a subroute that comes twice is dropped with a warning, and no longer breaks the reload</source>
        <translation>eine doppelt vorkommende VirtualServerRoute oder Subroute wird mit einer Warnung verworfen und lässt den Reload nicht mehr scheitern</translation>
    </message>
    <message>
        <source>Hand each path to one VirtualServerRoute, once.</source>
        <translation>Übergeben Sie jeden Pfad nur einmal und an nur eine VirtualServerRoute.</translation>
    </message>
    <message>
        <source>an Ingress whose Policy is missing or invalid answers 500, and is no longer served without it</source>
        <translation>ein Ingress, dessen Policy fehlt oder ungültig ist, antwortet mit 500 und wird nicht mehr ohne sie bedient</translation>
    </message>
    <message>
        <source>Create or correct the Policy, or take it out of the annotation.</source>
        <translation>Erstellen oder korrigieren Sie die Policy, oder entfernen Sie sie aus der Annotation.</translation>
    </message>
    <message>
        <source>an Ingress with a Policy of a kind that it cannot use answers 500</source>
        <translation>ein Ingress mit einer Policy, deren Art er nicht verwenden kann, antwortet mit 500</translation>
    </message>
    <message>
        <source>Take that Policy out of the annotation.</source>
        <translation>Entfernen Sie diese Policy aus der Annotation.</translation>
    </message>
    <message>
        <source>the oidc Policy of a route guards that route only, and not all that follow it</source>
        <translation>die oidc-Policy einer Route schützt nur diese Route und nicht alle folgenden</translation>
    </message>
    <message>
        <source>Name the Policy on each route that needs it, or in spec.policies.</source>
        <translation>Nennen Sie die Policy bei jeder Route, die sie braucht, oder in spec.policies.</translation>
    </message>
    <message>
        <source>nginx.org/limit-req-key may hold no variable without braces</source>
        <translation>nginx.org/limit-req-key darf keine Variable ohne geschweifte Klammern enthalten</translation>
    </message>
    <message>
        <source>maxConns and match.send of a TransportServer are validated</source>
        <translation>maxConns und match.send eines TransportServers werden validiert</translation>
    </message>
    <message>
        <source>Correct the value.</source>
        <translation>Korrigieren Sie den Wert.</translation>
    </message>
    <message>
        <source>nginx.org/limit-req-key may hold nothing but variables</source>
        <translation>nginx.org/limit-req-key darf nur Variablen enthalten</translation>
    </message>
    <message>
        <source>a path or rewrite target that starts with // or has a segment .. is rejected</source>
        <translation>ein Pfad oder Rewrite-Ziel mit // am Anfang oder einem Segment .. wird abgelehnt</translation>
    </message>
    <message>
        <source>Remove or correct that path; NGINX never matches a request with it.</source>
        <translation>Entfernen oder korrigieren Sie diesen Pfad; NGINX ordnet ihm nie eine Anfrage zu.</translation>
    </message>
    <message>
        <source>the quotes in nginx.org/proxy-set-headers must be escaped</source>
        <translation>die Anführungszeichen in nginx.org/proxy-set-headers müssen maskiert sein</translation>
    </message>
    <message>
        <source>Write a backslash before each quote.</source>
        <translation>Schreiben Sie vor jedes Anführungszeichen einen Backslash.</translation>
    </message>
    <message>
        <source>Ingresses can use externalAuth, ingressMTLS, egressMTLS and waf Policies</source>
        <translation>Ingresses können Policies der Arten externalAuth, ingressMTLS, egressMTLS und waf verwenden</translation>
    </message>
    <message>
        <source>only the health path itself answers the health check, and no path below it</source>
        <translation>nur der Health-Pfad selbst beantwortet den Health-Check, kein Pfad darunter</translation>
    </message>
    <message>
        <source>Have the load balancer ask for exactly that path.</source>
        <translation>Lassen Sie den Load Balancer genau diesen Pfad abfragen.</translation>
    </message>
    <message>
        <source>a route may start with ^~, and spaces after a modifier do not count</source>
        <translation>eine Route darf mit ^~ beginnen, und Leerzeichen nach einem Modifikator zählen nicht</translation>
    </message>
    <message>
        <source>several regular expressions may lead to one VirtualServerRoute</source>
        <translation>mehrere reguläre Ausdrücke dürfen zu einer VirtualServerRoute führen</translation>
    </message>
    <message>
        <source>Give each expression a VirtualServerRoute of its own.</source>
        <translation>Geben Sie jedem Ausdruck eine eigene VirtualServerRoute.</translation>
    </message>
    <message>
        <source>the paths of one VirtualServerRoute must all have the same kind of modifier</source>
        <translation>die Pfade einer VirtualServerRoute müssen alle dieselbe Art von Modifikator haben</translation>
    </message>
    <message>
        <source>Split it into one VirtualServerRoute for each kind.</source>
        <translation>Teilen Sie sie in je eine VirtualServerRoute pro Art auf.</translation>
    </message>
    <message>
        <source>the header lists of a cors Policy may hold *</source>
        <translation>die Header-Listen einer cors-Policy dürfen * enthalten</translation>
    </message>
    <message>
        <source>List the headers by name.</source>
        <translation>Führen Sie die Header mit Namen auf.</translation>
    </message>
    <message>
        <source>a backslash in the header values of a VirtualServer is sent as it is</source>
        <translation>ein Backslash in den Header-Werten eines VirtualServers wird unverändert gesendet</translation>
    </message>
    <message>
        <source>nginx.com/jwt-login-url may hold no variables or special characters</source>
        <translation>nginx.com/jwt-login-url darf keine Variablen oder Sonderzeichen enthalten</translation>
    </message>
    <message>
        <source>Write a plain URL.</source>
        <translation>Schreiben Sie eine einfache URL.</translation>
    </message>
    <message>
        <source>a firewall&apos;s log destination must be valid as a whole</source>
        <translation>das Log-Ziel einer Firewall muss als Ganzes gültig sein</translation>
    </message>
    <message>
        <source>several Ingresses can use one externalAuth Policy</source>
        <translation>mehrere Ingresses können dieselbe externalAuth-Policy verwenden</translation>
    </message>
    <message>
        <source>Give each Ingress a Policy of its own.</source>
        <translation>Geben Sie jedem Ingress eine eigene Policy.</translation>
    </message>
    <message>
        <source>the headers of a return action may hold no variables</source>
        <translation>die Header einer return-Aktion dürfen keine Variablen enthalten</translation>
    </message>
    <message>
        <source>Take the variables out of those headers.</source>
        <translation>Entfernen Sie die Variablen aus diesen Headern.</translation>
    </message>
    <message>
        <source>/root and /var are forbidden only as the first segment of a path</source>
        <translation>/root und /var sind nur als erstes Segment eines Pfads verboten</translation>
    </message>
    <message>
        <source>Delete an Ingress that should not start to be served.</source>
        <translation>Löschen Sie einen Ingress, der auch künftig nicht bedient werden soll.</translation>
    </message>
    <message>
        <source>the paths of Ingresses are written in quotes</source>
        <translation>die Pfade von Ingresses werden in Anführungszeichen geschrieben</translation>
    </message>
    <message>
        <source>Go to 5.6.1 or later, or use the pathType Prefix.</source>
        <translation>Wechseln Sie zu 5.6.1 oder neuer, oder verwenden Sie den pathType Prefix.</translation>
    </message>
    <message>
        <source>the Services that upstreams name in other namespaces are followed</source>
        <translation>Änderungen an Services, die Upstreams in anderen Namespaces nennen, werden verfolgt</translation>
    </message>
    <message>
        <source>a changed CA Secret reloads NGINX</source>
        <translation>ein geändertes CA-Secret löst einen Reload von NGINX aus</translation>
    </message>
    <message>
        <source>the sign-in page of an externalAuth Policy answers with its own status in place of 401</source>
        <translation>die Anmeldeseite einer externalAuth-Policy antwortet mit ihrem eigenen Status statt mit 401</translation>
    </message>
    <message>
        <source>the CertificateRequest says &quot;%1&quot;.</source>
        <translation>Der CertificateRequest meldet &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>the Certificate says &quot;%1&quot;.</source>
        <translation>Das Certificate meldet &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>issuing has begun, and no cause can be read.</source>
        <translation>Die Ausstellung hat begonnen, und eine Ursache ist nicht zu lesen.</translation>
    </message>
    <message>
        <source>issuing has not begun, so cert-manager may not be running.</source>
        <translation>Die Ausstellung hat nicht begonnen, daher läuft cert-manager womöglich nicht.</translation>
    </message>
    <message>
        <source>neither its image nor its labels name a release</source>
        <translation>weder sein Image noch seine Labels nennen eine Version</translation>
    </message>
    <message>
        <source>Gatehouse has no rules for its release %1</source>
        <translation>Gatehouse hat keine Regeln für seine Version %1</translation>
    </message>
    <message>
        <source>The rules of a release such as 3.7, of 5.5.4 (current) or of early 2019 (legacy).</source>
        <translation>Die Regeln einer Version wie 3.7, von 5.5.4 (current) oder von Anfang 2019 (legacy).</translation>
    </message>
    <message>
        <source>The GlobalConfiguration with the controller&apos;s further listeners.</source>
        <translation>Die GlobalConfiguration mit den weiteren Listenern des Controllers.</translation>
    </message>
    <message>
        <source>The controller is judged as release %1, because %2.</source>
        <translation>Der Controller wird als Version %1 beurteilt, denn %2.</translation>
    </message>
    <message>
        <source>that listener&apos;s protocol is %1</source>
        <translation>dieser Listener hat das Protokoll %1</translation>
    </message>
    <message>
        <source>its subroute %1 does not start with that path</source>
        <translation>ihre Subroute %1 beginnt nicht mit diesem Pfad</translation>
    </message>
    <message>
        <source>the route %1 has it already</source>
        <translation>die Route %1 hat sie schon</translation>
    </message>
    <message>
        <source>that listener lacks ssl</source>
        <translation>diesem Listener fehlt ssl</translation>
    </message>
    <message>
        <source>that listener has ssl</source>
        <translation>dieser Listener hat ssl</translation>
    </message>
    <message>
        <source>%1 passes validation, and then has no action</source>
        <translation>%1 besteht die Validierung und hat dann keine Aktion</translation>
    </message>
    <message>
        <source>Give %1 a route with &quot;route: %2&quot;.</source>
        <translation>Geben Sie %1 eine Route mit &quot;route: %2&quot;.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 rejects it, because %2</source>
        <translation>%1 lehnt das Objekt ab, denn %2</translation>
    </message>
    <message>
        <source>The controller&apos;s release is only assumed, and matters to %1: %2. Name it with --rules.</source>
        <translation>Die Version des Controllers ist nur angenommen und spielt für %1 eine Rolle: %2. Geben Sie sie mit --rules an.</translation>
    </message>
    <message>
        <source>Release %1 has no flag -%2, which stops the new pods at their start.</source>
        <translation>Version %1 hat kein Flag -%2, daher brechen die neuen Pods beim Start ab.</translation>
    </message>
    <message>
        <source>The controller goes from the image %1 to %2, and Gatehouse cannot tell all that differs between them.</source>
        <translation>Der Controller wechselt vom Image %1 zu %2, und Gatehouse kennt nicht alle Unterschiede zwischen beiden.</translation>
    </message>
    <message>
        <source>gets a looser or different rate limit</source>
        <translation>erhält ein lockereres oder ein anderes Rate-Limit</translation>
    </message>
    <message>
        <source>%1 of %2 answers 500 today, and will be served without Policy %3.</source>
        <translation>%1 von %2 antwortet heute mit 500 und wird künftig ohne Policy %3 bedient.</translation>
    </message>
    <message>
        <source>With matches or splits, %1 is no longer redirected to %2.</source>
        <translation>Mit matches oder splits wird %1 nicht mehr auf %2 umgeleitet.</translation>
    </message>
    <message>
        <source>The snapshot did not keep a value in the conditions for %1, so they were not compared.</source>
        <translation>Der Snapshot hat einen Wert in den Bedingungen für %1 nicht behalten, daher wurden sie nicht verglichen.</translation>
    </message>
    <message>
        <source>loses a protection</source>
        <translation>verliert einen Schutz</translation>
    </message>
    <message>
        <source>%1 of %2 redirects in place of its own answer.</source>
        <translation>%1 von %2 leitet um, statt selbst zu antworten.</translation>
    </message>
    <message>
        <source>%1 of %2 passes on requests that it redirects today.</source>
        <translation>%1 von %2 reicht Anfragen weiter, die heute umgeleitet werden.</translation>
    </message>
    <message numerus="yes">
        <source>the controller reads the annotation(s) %1</source>
        <translation>
            <numerusform>der Controller liest die Annotation %1</numerusform>
            <numerusform>der Controller liest die Annotationen %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the controller reads the field(s) %1</source>
        <translation>
            <numerusform>der Controller liest das Feld %1</numerusform>
            <numerusform>der Controller liest die Felder %1</numerusform>
        </translation>
    </message>
    <message>
        <source>there is the flag %1</source>
        <translation>es gibt das Flag %1</translation>
    </message>
    <message numerus="yes">
        <source>the controller reads the ConfigMap key(s) %1</source>
        <translation>
            <numerusform>der Controller liest den ConfigMap-Schlüssel %1</numerusform>
            <numerusform>der Controller liest die ConfigMap-Schlüssel %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The flag %2 comes only with %1</source>
        <translation>Das Flag %2 gibt es erst ab %1</translation>
    </message>
    <message>
        <source>%1 removes the flag %2</source>
        <translation>%1 entfernt das Flag %2</translation>
    </message>
    <message>
        <source>From %1 on: %2</source>
        <translation>Ab %1: %2</translation>
    </message>
    <message>
        <source>Only before %1: %2</source>
        <translation>Nur vor %1: %2</translation>
    </message>
    <message>
        <source>Before %1: %2</source>
        <translation>Vor %1: %2</translation>
    </message>
    <message>
        <source>Only from %1 on: %2</source>
        <translation>Erst ab %1: %2</translation>
    </message>
    <message>
        <source>The controller goes from release %1 to %2.</source>
        <translation>Der Controller wechselt von Version %1 zu %2.</translation>
    </message>
    <message>
        <source>The controller is judged as release %1 already.</source>
        <translation>Der Controller wird bereits als Version %1 beurteilt.</translation>
    </message>
    <message>
        <source>Remove %1 now, which changes nothing, and add it again when you have checked it.</source>
        <translation>Entfernen Sie %1 jetzt, was nichts ändert, und fügen Sie es nach einer Prüfung wieder hinzu.</translation>
    </message>
    <message>
        <source>%1 of %2 loses a protection.</source>
        <translation>%1 von %2 verliert einen Schutz.</translation>
    </message>
    <message>
        <source>%1 starts to be served.</source>
        <translation>%1 wird künftig bedient.</translation>
    </message>
    <message>
        <source>%1 is no longer served.</source>
        <translation>%1 wird nicht mehr bedient.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>An unknown flag stops the new pods of %1 at their start.</source>
        <translation>Ein unbekanntes Flag lässt die neuen Pods von %1 beim Start abbrechen.</translation>
    </message>
    <message>
        <source>Remove %1 first.</source>
        <translation>Entfernen Sie zuerst %1.</translation>
    </message>
    <message>
        <source>It clashes with the zone_sync in stream-snippets.</source>
        <translation>Das kollidiert mit dem zone_sync in stream-snippets.</translation>
    </message>
    <message>
        <source>%1 has such a directive.</source>
        <translation>%1 hat eine solche Direktive.</translation>
    </message>
    <message>
        <source>Earlier releases ask for v1alpha1, which today&apos;s CRDs no longer serve.</source>
        <translation>Frühere Versionen fragen nach v1alpha1, das die heutigen CRDs nicht mehr bereitstellen.</translation>
    </message>
    <message>
        <source>Apply the CRDs of a release from 3.4 to 3.7 first; they serve both versions.</source>
        <translation>Wenden Sie zuerst die CRDs einer Version von 3.4 bis 3.7 an; sie stellen beide API-Versionen bereit.</translation>
    </message>
    <message>
        <source>The new pods of %1 do not start without -mgmt-configmap.</source>
        <translation>Die neuen Pods von %1 starten nicht ohne -mgmt-configmap.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>The namespace %1 has no Secret of the type nginx.com/license.</source>
        <translation>Der Namespace %1 hat kein Secret des Typs nginx.com/license.</translation>
    </message>
    <message>
        <source>The cluster&apos;s CRDs are too old: they serve only v1alpha1.</source>
        <translation>Die CRDs des Clusters sind zu alt: Sie stellen nur v1alpha1 bereit.</translation>
    </message>
    <message>
        <source>From %1 on, the controller demands Kubernetes %2, and the cluster runs %3.</source>
        <translation>Ab %1 verlangt der Controller Kubernetes %2, und der Cluster läuft mit %3.</translation>
    </message>
    <message>
        <source>Upgrade Kubernetes first.</source>
        <translation>Aktualisieren Sie zuerst Kubernetes.</translation>
    </message>
    <message>
        <source>Avoid %1, where %2. Go to %3 or later.</source>
        <translation>Meiden Sie %1, denn dort gilt: %2. Wechseln Sie zu %3 oder neuer.</translation>
    </message>
    <message>
        <source>Go to %1 first, and there apply all Policies, TransportServers and GlobalConfigurations as v1.</source>
        <translation>Wechseln Sie zuerst zu %1, und wenden Sie dort alle Policies, TransportServer und GlobalConfigurations als v1 an.</translation>
    </message>
    <message>
        <source>Read the release notes of %1: Gatehouse does not know what it changes.</source>
        <translation>Lesen Sie die Versionshinweise zu %1: Gatehouse weiß nicht, was diese Version ändert.</translation>
    </message>
    <message>
        <source>The long-term line exists only with NGINX Plus, which needs a licence.</source>
        <translation>Die Versionen mit Langzeitunterstützung gibt es nur mit NGINX Plus, das eine Lizenz braucht.</translation>
    </message>
    <message>
        <source>No controller was found, so its flags were not seen. One that %1 lacks stops the new pods.</source>
        <translation>Es wurde kein Controller gefunden, daher sind seine Flags unbekannt. Eines, das %1 nicht hat, lässt die neuen Pods abbrechen.</translation>
    </message>
    <message>
        <source>The snapshot did not keep all flags of the controller. One that %1 lacks stops the new pods.</source>
        <translation>Der Snapshot hat nicht alle Flags des Controllers behalten. Eines, das %1 nicht hat, lässt die neuen Pods abbrechen.</translation>
    </message>
    <message>
        <source>The CRDs must be at least those of %1. Helm does not upgrade them.</source>
        <translation>Die CRDs müssen mindestens die von %1 sein. Helm aktualisiert sie nicht.</translation>
    </message>
    <message>
        <source>Kubernetes must be %1 or later.</source>
        <translation>Kubernetes muss die Version %1 oder eine neuere haben.</translation>
    </message>
    <message>
        <source>NGINX Plus needs a valid licence, and must be able to report its usage.</source>
        <translation>NGINX Plus braucht eine gültige Lizenz und muss seine Nutzung melden können.</translation>
    </message>
    <message>
        <source>A custom template is written for one release. Make it again from that of %1.</source>
        <translation>Ein eigenes Template ist für eine bestimmte Version geschrieben. Erstellen Sie es aus dem von %1 neu.</translation>
    </message>
    <message>
        <source>This downgrades past %1. The note for that release: %2</source>
        <translation>Dies führt vor die Version %1 zurück, zu der es heißt: %2</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 ist negativ</translation>
    </message>
    <message>
        <source>Match %1 takes it (%2).</source>
        <translation>Match %1 nimmt die Anfrage an (%2).</translation>
    </message>
    <message>
        <source>Match %1 does not take it, as it requires that %2.</source>
        <translation>Match %1 nimmt die Anfrage nicht an, denn dafür müsste gelten: %2.</translation>
    </message>
    <message>
        <source>%1. It redirects to a place that Gatehouse cannot work out.</source>
        <translation>%1. Das Ziel der Umleitung kann Gatehouse nicht ermitteln.</translation>
    </message>
    <message>
        <source>it has a valid API key</source>
        <translation>die Anfrage hat einen gültigen API-Schlüssel</translation>
    </message>
    <message>
        <source>The API key is not in Secret %1, so %2 answers 403.</source>
        <translation>Der API-Schlüssel steht nicht in Secret %1, daher antwortet %2 mit 403.</translation>
    </message>
    <message>
        <source>The API key is in Secret %1, so %2 lets it in.</source>
        <translation>Der API-Schlüssel steht in Secret %1, daher lässt %2 die Anfrage zu.</translation>
    </message>
    <message>
        <source>the cacheZoneSize of %1 is not a size of at least 8k, in k or m</source>
        <translation>cacheZoneSize von %1 ist keine Größe von mindestens 8k mit der Einheit k oder m</translation>
    </message>
    <message>
        <source>it has a client certificate signed by the CA in Secret %1</source>
        <translation>die Anfrage hat ein Client-Zertifikat, das die Zertifizierungsstelle in Secret %1 signiert hat</translation>
    </message>
    <message>
        <source>The sign-in page %1 answers, with a status of its own.</source>
        <translation>Die Anmeldeseite %1 antwortet mit einem eigenen Status.</translation>
    </message>
    <message>
        <source>%1 has %2, which this release of the controller does not know: it %3.</source>
        <translation>%1 hat %2, was diese Version des Controllers nicht kennt: Es %3.</translation>
    </message>
    <message>
        <source>Do without %2, or change to a release that has it. Note that it then starts to act.</source>
        <translation>Verzichten Sie auf %2, oder wechseln Sie zu einer Version, die es kennt. Beachten Sie, dass es dann wirksam wird.</translation>
    </message>
    <message>
        <source>Give it a listener of its own, or give each of the two a host and a TLS Secret.</source>
        <translation>Geben Sie ihm einen eigenen Listener, oder geben Sie beiden je einen Host und ein TLS-Secret.</translation>
    </message>
    <message>
        <source>A change to Secret %1 does not reload NGINX, so its earlier authorities and revocations stay in force until the next reload.</source>
        <translation>Eine Änderung an Secret %1 löst keinen Reload von NGINX aus; seine bisherigen Zertifizierungsstellen und Widerrufe bleiben daher bis zum nächsten Reload in Kraft.</translation>
    </message>
    <message>
        <source>status codes from 300 to 599 but 499, or 4xx or 5xx, separated by commas</source>
        <translation>Statuscodes von 300 bis 599 außer 499 oder 4xx oder 5xx, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>a path with one leading slash and no ../</source>
        <translation>ein Pfad mit genau einem Schrägstrich am Anfang und ohne ../</translation>
    </message>
    <message>
        <source>text and variables in braces, such as ${binary_remote_addr}</source>
        <translation>Text und Variablen in geschweiften Klammern, etwa ${binary_remote_addr}</translation>
    </message>
    <message>
        <source>a URL with scheme and host</source>
        <translation>eine URL mit Schema und Host</translation>
    </message>
    <message>
        <source>Run nginx -t, and exit with 1 if it refuses a file.</source>
        <translation>nginx -t ausführen und mit 1 enden, wenn es eine Datei zurückweist.</translation>
    </message>
    <message>
        <source>Write the status of Ingresses and of the controller&apos;s own resources.</source>
        <translation>Den Status der Ingresses und der eigenen Ressourcen des Controllers schreiben.</translation>
    </message>
    <message>
        <source>Show what another release of the controller would do. It writes nothing.</source>
        <translation>Zeigen, was eine andere Version des Controllers täte. Dabei wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>The release, newer or older.</source>
        <translation>Die Version, neuer oder älter.</translation>
    </message>
    <message>
        <source>Exit with 1 if the upgrade is disruptive, or may be.</source>
        <translation>Mit 1 enden, wenn das Upgrade störend ist oder sein kann.</translation>
    </message>
    <message>
        <source>a chart is for Helm to install</source>
        <translation>ein Chart wird von Helm installiert</translation>
    </message>
    <message>
        <source>%1 is not read</source>
        <translation>%1 wird nicht gelesen</translation>
    </message>
    <message>
        <source>a plan is for Terraform to apply</source>
        <translation>ein Plan wird von Terraform angewendet</translation>
    </message>
    <message>
        <source>The content of Secret %1 is known only after apply.</source>
        <translation>Der Inhalt von Secret %1 ist erst nach dem Anwenden bekannt.</translation>
    </message>
    <message>
        <source>The provider&apos;s update of %1 replaces no pod: those that run keep their old template. &quot;gatehouse rollout start&quot; replaces them.</source>
        <translation>Die Aktualisierung von %1 durch den Provider ersetzt keinen Pod: Laufende Pods behalten ihre alte Vorlage. „gatehouse rollout start“ ersetzt sie.</translation>
    </message>
    <message>
        <source>Terraform replaces %1: its pods are gone before the first new one starts.</source>
        <translation>Terraform ersetzt %1: Seine Pods sind weg, bevor der erste neue startet.</translation>
    </message>
    <message>
        <source>Terraform replaces %1: it is deleted first, and is missing until it is created anew.</source>
        <translation>Terraform ersetzt %1: Es wird zuerst gelöscht und fehlt, bis es neu angelegt ist.</translation>
    </message>
    <message>
        <source>In the gap while Terraform replaces %1: %2</source>
        <translation>In der Lücke, während Terraform %1 ersetzt: %2</translation>
    </message>
    <message>
        <source>Secret %1 is expected from %2</source>
        <translation>Secret %1 wird von %2 erwartet</translation>
    </message>
    <message>
        <source>Secret %1 is encrypted</source>
        <translation>Secret %1 ist verschlüsselt</translation>
    </message>
    <message>
        <source>%1 is not read, and may make %2 objects</source>
        <translation>%1 wird nicht gelesen und kann %2-Objekte erzeugen</translation>
    </message>
    <message>
        <source>%1 is built in the cluster; add what it makes, such as the output of &quot;helm template&quot;, with --from</source>
        <translation>%1 wird im Cluster gebaut; fügen Sie das Ergebnis, etwa die Ausgabe von „helm template“, mit --from hinzu</translation>
    </message>
    <message>
        <source>%1 is built in the cluster from %2; add that with --from</source>
        <translation>%1 wird im Cluster aus %2 gebaut; fügen Sie das mit --from hinzu</translation>
    </message>
    <message>
        <source>%1 needs %2, and Gatehouse downloads nothing; fetch it, or pipe in your own build with --from -</source>
        <translation>%1 braucht %2, und Gatehouse lädt nichts herunter; holen Sie es, oder leiten Sie Ihren eigenen Build mit --from - ein</translation>
    </message>
    <message>
        <source>%1 needs the plugin %2, and Gatehouse runs none; pipe in your own build with --from -</source>
        <translation>%1 braucht das Plugin %2, und Gatehouse führt keines aus; leiten Sie Ihren eigenen Build mit --from - ein</translation>
    </message>
    <message>
        <source>%1 could not be built (%2)</source>
        <translation>%1 konnte nicht gebaut werden (%2)</translation>
    </message>
    <message>
        <source>%1 is Terraform source; add the output of &quot;terraform show -json&quot; with --from</source>
        <translation>%1 ist Terraform-Quelltext; fügen Sie die Ausgabe von „terraform show -json“ mit --from hinzu</translation>
    </message>
    <message>
        <source>%1 holds the placeholder %2; fill it in as your pipeline does, and pipe the result in with --from -</source>
        <translation>%1 enthält den Platzhalter %2; füllen Sie ihn wie Ihre Pipeline aus und leiten Sie das Ergebnis mit --from - ein</translation>
    </message>
    <message>
        <source>%1 is encrypted; decrypt it, and pipe the result in with --from -</source>
        <translation>%1 ist verschlüsselt; entschlüsseln Sie es und leiten Sie das Ergebnis mit --from - ein</translation>
    </message>
    <message>
        <source>%2 of %1 is known only after apply</source>
        <translation>%2 von %1 ist erst nach dem Anwenden bekannt</translation>
    </message>
    <message>
        <source>%2 of %1 is sensitive, so it is not read</source>
        <translation>%2 von %1 ist vertraulich und wird daher nicht gelesen</translation>
    </message>
    <message>
        <source>Gatehouse does not read the Terraform resource %1</source>
        <translation>Gatehouse liest die Terraform-Ressource %1 nicht</translation>
    </message>
    <message>
        <source>%1 runs no pod</source>
        <translation>%1 betreibt keinen Pod</translation>
    </message>
    <message>
        <source>Give it replicas that get ready.</source>
        <translation>Geben Sie ihm Replikate, die bereit werden.</translation>
    </message>
    <message>
        <source>Write %1; a path is a prefix already.</source>
        <translation>Schreiben Sie %1; ein Pfad ist schon ein Präfix.</translation>
    </message>
    <message>
        <source>Set nginx.org/path-regex: case_sensitive, with the pathType ImplementationSpecific.</source>
        <translation>Setzen Sie nginx.org/path-regex: case_sensitive, mit dem pathType ImplementationSpecific.</translation>
    </message>
    <message>
        <source>Begin the path with ~ to make it a regular expression.</source>
        <translation>Beginnen Sie den Pfad mit ~, damit er ein regulärer Ausdruck wird.</translation>
    </message>
    <message>
        <source>its appProtocol is %1</source>
        <translation>sein appProtocol ist %1</translation>
    </message>
    <message>
        <source>its readiness probe uses HTTPS</source>
        <translation>seine Readiness-Probe nutzt HTTPS</translation>
    </message>
    <message>
        <source>it leads to port %1 of the pods</source>
        <translation>er führt zu Port %1 der Pods</translation>
    </message>
    <message>
        <source>Set tls.enable on the upstream %1, or choose a plain port.</source>
        <translation>Setzen Sie tls.enable am Upstream %1, oder wählen Sie einen Port ohne TLS.</translation>
    </message>
    <message>
        <source>Name %1 in nginx.org/ssl-services, or choose a plain port.</source>
        <translation>Nennen Sie %1 in nginx.org/ssl-services, oder wählen Sie einen Port ohne TLS.</translation>
    </message>
    <message>
        <source>%1 gives each solver an Ingress of its own, which loses the host to this older one</source>
        <translation>%1 gibt jedem Solver einen eigenen Ingress, der den Host an diesen älteren verliert</translation>
    </message>
    <message>
        <source>a host with only gRPC paths listens only for TLS, and this one has none</source>
        <translation>ein Host mit ausschließlich gRPC-Pfaden lauscht nur auf TLS, und dieser hat keines</translation>
    </message>
    <message>
        <source>List the host %1 under spec.tls, with a Secret.</source>
        <translation>Führen Sie den Host %1 unter spec.tls auf, mit einem Secret.</translation>
    </message>
    <message>
        <source>holds a capture or variable, which only nginx.org/rewrite-target can use</source>
        <translation>enthält eine Gruppe oder Variable, die nur nginx.org/rewrite-target nutzen kann</translation>
    </message>
    <message>
        <source>the values of %1</source>
        <translation>die Values von %1</translation>
    </message>
    <message>
        <source>the host %1 is too long for the %2 of %3 in the controller&apos;s ConfigMap</source>
        <translation>der Host %1 ist zu lang für %2 von %3 in der ConfigMap des Controllers</translation>
    </message>
    <message>
        <source>The header Upgrade does not reach the pod, so no WebSocket opens: nginx.org/websocket-services does not name %1.</source>
        <translation>Der Header Upgrade erreicht den Pod nicht, also öffnet sich kein WebSocket: nginx.org/websocket-services nennt %1 nicht.</translation>
    </message>
    <message>
        <source>The header Upgrade is passed on. NGINX closes a WebSocket that is silent for %1.</source>
        <translation>Der Header Upgrade wird weitergegeben. NGINX schließt einen WebSocket, der %1 lang still ist.</translation>
    </message>
    <message>
        <source>The backend gets the whole path, %1.</source>
        <translation>Das Backend erhält den ganzen Pfad, %1.</translation>
    </message>
    <message>
        <source>It is proxied to Service %1 port %2; %3.</source>
        <translation>Sie wird an Service %1 Port %2 weitergeleitet; %3.</translation>
    </message>
    <message>
        <source>The largest body size here depends on http-snippets.</source>
        <translation>Die größte Body-Größe hängt hier von http-snippets ab.</translation>
    </message>
    <message>
        <source>NGINX&apos;s own limit, which client-max-body-size does not raise at this point</source>
        <translation>die Grenze von NGINX selbst, die client-max-body-size an dieser Stelle nicht anhebt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>the default of client-max-body-size</source>
        <translation>der Standardwert von client-max-body-size</translation>
    </message>
    <message>
        <source>The body of %1 bytes is larger than %2 (%3), so the answer is 413.</source>
        <translation>Der Body von %1 Bytes ist größer als %2 (%3), also lautet die Antwort 413.</translation>
    </message>
    <message>
        <source>%1 has the directive %2, which is not allowed there</source>
        <translation>%1 enthält die Direktive %2, die dort nicht erlaubt ist</translation>
    </message>
    <message>
        <source>%1 repeats the directive %2, which the controller writes itself</source>
        <translation>%1 wiederholt die Direktive %2, die der Controller selbst schreibt</translation>
    </message>
    <message>
        <source>%1 has the directive %2 twice</source>
        <translation>%1 enthält die Direktive %2 zweimal</translation>
    </message>
    <message>
        <source>%1 does not redirect it, because it acts only on the header X-Forwarded-Proto: http.</source>
        <translation>%1 leitet sie nicht um, denn es wirkt nur bei dem Header X-Forwarded-Proto: http.</translation>
    </message>
    <message>
        <source>The ConfigMap turns proxy-protocol on, so this holds only behind a load balancer that speaks the PROXY protocol. NGINX closes any other connection.</source>
        <translation>Die ConfigMap schaltet proxy-protocol ein, also gilt dies nur hinter einem Load Balancer, der das PROXY-Protokoll spricht. NGINX schließt jede andere Verbindung.</translation>
    </message>
    <message>
        <source>%1, and is taken to hold a valid certificate.</source>
        <translation>%1; es wird angenommen, dass es ein gültiges Zertifikat enthält.</translation>
    </message>
    <message>
        <source>%1 differs, and is not read.</source>
        <translation>%1 unterscheidet sich und wird nicht gelesen.</translation>
    </message>
    <message numerus="yes">
        <source>This list may be incomplete: there are %n blind spot(s).</source>
        <translation>
            <numerusform>Das ist vielleicht nicht alles: Es gibt %n blinden Fleck.</numerusform>
            <numerusform>Das ist vielleicht nicht alles: Es gibt %n blinde Flecken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n route(s) affected</source>
        <translation>
            <numerusform>%1: %n Route betroffen</numerusform>
            <numerusform>%1: %n Routen betroffen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) with -o text.</source>
        <translation>
            <numerusform>%n weitere Zeile mit -o text.</numerusform>
            <numerusform>%n weitere Zeilen mit -o text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that hold no manifest or that no kustomization uses: %1</source>
        <translation>
            <numerusform>%n Datei übergangen, die kein Manifest enthält oder die keine Kustomization nutzt: %1</numerusform>
            <numerusform>%n Dateien übergangen, die kein Manifest enthalten oder die keine Kustomization nutzt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 objects are not visible to you</source>
        <translation>%1-Objekte sind für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>%1 objects are visible to you only in %2</source>
        <translation>%1-Objekte sind für Sie nur in %2 sichtbar</translation>
    </message>
    <message>
        <source>Nothing here is for the NGINX Ingress Controller: it has no workload and no IngressClass %1, and no Ingress has that class.</source>
        <translation>Nichts hier ist für den NGINX Ingress Controller: Er hat keinen Workload und keine IngressClass %1, und kein Ingress hat diese Klasse.</translation>
    </message>
    <message>
        <source>To see what it would do with the Ingresses of another class, name that class with --ingress-class.</source>
        <translation>Um zu sehen, was er mit den Ingresses einer anderen Klasse täte, nennen Sie diese mit --ingress-class.</translation>
    </message>
    <message>
        <source>The controller %1 ignores the flags %3, because the word after %2 is no flag and so ends them.</source>
        <translation>Der Controller %1 ignoriert die Flags %3, denn das Wort nach %2 ist kein Flag und beendet sie daher.</translation>
    </message>
    <message>
        <source>Join that word to its flag with =, or remove it.</source>
        <translation>Verbinden Sie dieses Wort mit = mit seinem Flag, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The path %2 of %1 is no pattern here: it matches only requests that contain these very characters.</source>
        <translation>Der Pfad %2 von %1 ist hier kein Muster: Er passt nur auf Anfragen, die genau diese Zeichen enthalten.</translation>
    </message>
    <message>
        <source>%2 of %1 is sent as plain HTTP to port %4 of Service %3, which seems to speak TLS: %5.</source>
        <translation>%2 von %1 wird als unverschlüsseltes HTTP an Port %4 von Service %3 gesendet, der TLS zu sprechen scheint: %5.</translation>
    </message>
    <message>
        <source>%2 of %1 has the directive %3, whose module the controller&apos;s own images lack. With one of those, NGINX refuses it and with it every later reload.</source>
        <translation>%2 von %1 enthält die Direktive %3, deren Modul den Images des Controllers fehlt. Mit einem davon lehnt NGINX sie ab und damit jedes spätere Neuladen.</translation>
    </message>
    <message>
        <source>Remove %3, unless you build your own image with that module.</source>
        <translation>Entfernen Sie %3, es sei denn, Sie bauen ein eigenes Image mit diesem Modul.</translation>
    </message>
    <message>
        <source>its pods are expected from %1</source>
        <translation>seine Pods werden von %1 erwartet</translation>
    </message>
    <message numerus="yes">
        <source>%n blind spot(s)</source>
        <translation>
            <numerusform>%n blinder Fleck</numerusform>
            <numerusform>%n blinde Flecken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) skipped</source>
        <translation>
            <numerusform>%n Datei übergangen</numerusform>
            <numerusform>%n Dateien übergangen</numerusform>
        </translation>
    </message>
    <message>
        <source>The change: a file, a folder, a kustomization or -. For a preview also a chart, or a Terraform plan&apos;s JSON. Repeatable.</source>
        <translation>Die Änderung: eine Datei, ein Ordner, eine Kustomization oder -. Für eine Vorschau auch ein Chart oder das JSON eines Terraform-Plans. Wiederholbar.</translation>
    </message>
    <message>
        <source>Compare the one path with that revision of it.</source>
        <translation>Den einen Pfad mit dieser Revision von ihm vergleichen.</translation>
    </message>
    <message>
        <source>In place of a cluster, read a file, a folder, a kustomization, a chart, Terraform&apos;s JSON, a snapshot or -. Repeatable.</source>
        <translation>Statt eines Clusters eine Datei, einen Ordner, eine Kustomization, ein Chart, das JSON von Terraform, einen Snapshot oder - lesen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Values for a Helm chart, as with helm. Repeatable.</source>
        <translation>Values für ein Helm-Chart, wie bei helm. Wiederholbar.</translation>
    </message>
    <message>
        <source>The release that a Helm chart is rendered as. The default is the chart&apos;s name.</source>
        <translation>Das Release, als das ein Helm-Chart gerendert wird. Standard ist der Name des Charts.</translation>
    </message>
    <message>
        <source>For people, scripts, a comment on a pull request, or code scanning.</source>
        <translation>Für Menschen, Skripte, einen Kommentar zu einem Pull Request oder Code-Scanning.</translation>
    </message>
    <message>
        <source>For people, scripts, a browser, a spreadsheet, a comment on a pull request, or code scanning.</source>
        <translation>Für Menschen, Skripte, einen Browser, eine Tabellenkalkulation, einen Kommentar zu einem Pull Request oder Code-Scanning.</translation>
    </message>
    <message>
        <source>no controller is visible, and %1</source>
        <translation>kein Controller ist in Sicht, und %1</translation>
    </message>
    <message>
        <source>no controller was found, and no --global-configuration was given</source>
        <translation>kein Controller gefunden und kein --global-configuration angegeben wurde</translation>
    </message>
    <message>
        <source>The selector of %1 changes, which the API server refuses unless it is deleted first.</source>
        <translation>Der Selektor von %1 ändert sich; das lehnt der API-Server ab, wenn es nicht zuerst gelöscht wird.</translation>
    </message>
    <message>
        <source>%1 is no longer in the files. If it is pruned, all that is in it goes.</source>
        <translation>%1 steht nicht mehr in den Dateien. Wird er entfernt, geht alles darin verloren.</translation>
    </message>
    <message>
        <source>%1 differs as a hook, and so in when it is installed.</source>
        <translation>%1 unterscheidet sich als Hook und damit darin, wann es installiert wird.</translation>
    </message>
    <message>
        <source>%1 differs, and Gatehouse cannot tell what that does to routing.</source>
        <translation>%1 unterscheidet sich, und Gatehouse kann nicht sagen, was das für das Routing bedeutet.</translation>
    </message>
    <message>
        <source>%1 differs, and has no part in routing.</source>
        <translation>%1 unterscheidet sich und hat mit dem Routing nichts zu tun.</translation>
    </message>
    <message numerus="yes">
        <source>It was seen in %1 of %n controller pod(s).</source>
        <translation>
            <numerusform>Sie wurde in %1 von %n Controller-Pod gesehen.</numerusform>
            <numerusform>Sie wurde in %1 von %n Controller-Pods gesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the certificate %1 for %2, which ends %3</source>
        <translation>das Zertifikat %1 für %2, das am %3 endet</translation>
    </message>
    <message>
        <source>it serves %1</source>
        <translation>er liefert %1</translation>
    </message>
    <message>
        <source>%1, but should reject the handshake</source>
        <translation>%1, sollte aber den Handshake ablehnen</translation>
    </message>
    <message>
        <source>%1, but Secret %2 holds %3</source>
        <translation>%1, aber Secret %2 enthält %3</translation>
    </message>
    <message>
        <source>Certificates whose Secret is not visible were not compared.</source>
        <translation>Zertifikate, deren Secret nicht sichtbar ist, wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>%1 as NGINX does in place of a backend, but the prediction is: %2</source>
        <translation>%1, wie NGINX es anstelle eines Backends tut, aber vorhergesagt ist: %2</translation>
    </message>
    <message>
        <source>%1, but the prediction is: %2</source>
        <translation>%1, aber vorhergesagt ist: %2</translation>
    </message>
    <message>
        <source>the end of its log shows no reload; -enable-prometheus-metrics would report it</source>
        <translation>das Ende seines Logs nennt keinen; mit -enable-prometheus-metrics würde der Controller es sagen</translation>
    </message>
    <message>
        <source>its log says so at %1</source>
        <translation>so steht es in seinem Log um %1</translation>
    </message>
    <message>
        <source>one failed, and the controller has taken changes since</source>
        <translation>einer schlug fehl, und seitdem hat der Controller Änderungen übernommen</translation>
    </message>
    <message>
        <source>its metrics say so</source>
        <translation>so sagen es seine Metriken</translation>
    </message>
    <message>
        <source>Its last reload failed, so it serves an earlier configuration. %1</source>
        <translation>Sein letzter Reload schlug fehl, daher nutzt er eine frühere Konfiguration. %1</translation>
    </message>
    <message>
        <source>Its last reload failed, so it serves an earlier configuration. Its log has NGINX&apos;s reason.</source>
        <translation>Sein letzter Reload schlug fehl, daher nutzt er eine frühere Konfiguration. Den Grund von NGINX nennt sein Log.</translation>
    </message>
    <message>
        <source>Its last reload succeeded, although NGINX should refuse the file of %1.</source>
        <translation>Sein letzter Reload gelang, obwohl NGINX die Datei von %1 ablehnen sollte.</translation>
    </message>
    <message>
        <source>it took the connection</source>
        <translation>er nahm die Verbindung an</translation>
    </message>
    <message>
        <source>it answered %1</source>
        <translation>er antwortete mit %1</translation>
    </message>
    <message>
        <source>the port is closed on the pod&apos;s loopback address</source>
        <translation>der Port ist auf der Loopback-Adresse des Pods geschlossen</translation>
    </message>
    <message>
        <source>it rejected the TLS handshake for this host</source>
        <translation>er lehnte den TLS-Handshake für diesen Host ab</translation>
    </message>
    <message>
        <source>TLS failed: %1</source>
        <translation>TLS schlug fehl: %1</translation>
    </message>
    <message>
        <source>it closed the connection without a whole answer</source>
        <translation>er schloss die Verbindung ohne vollständige Antwort</translation>
    </message>
    <message>
        <source>its answer is not HTTP/1</source>
        <translation>seine Antwort ist kein HTTP/1</translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation>er antwortete nicht rechtzeitig</translation>
    </message>
    <message>
        <source>it redirected ten times</source>
        <translation>er leitete zehnmal um</translation>
    </message>
    <message>
        <source>its probe runs a command, which Gatehouse never does</source>
        <translation>seine Probe führt einen Befehl aus, was Gatehouse nie tut</translation>
    </message>
    <message>
        <source>its probe is a gRPC call, and Gatehouse sends only GET</source>
        <translation>seine Probe ist ein gRPC-Aufruf, und Gatehouse sendet nur GET</translation>
    </message>
    <message>
        <source>its probe goes to %1, and not to the pod</source>
        <translation>seine Probe geht an %1 und nicht an den Pod</translation>
    </message>
    <message>
        <source>no container declares the probe&apos;s port %1</source>
        <translation>kein Container deklariert den Port %1 der Probe</translation>
    </message>
    <message>
        <source>a header holds a variable that only NGINX can fill in</source>
        <translation>ein Header enthält eine Variable, die nur NGINX füllen kann</translation>
    </message>
    <message>
        <source>it passes over HTTP/1.1 and fails over 1.0, which older releases of NGINX Plus send</source>
        <translation>er besteht mit HTTP/1.1 und scheitert mit 1.0, das ältere Releases von NGINX Plus senden</translation>
    </message>
    <message>
        <source>The pods of %1 are not known, because %2.</source>
        <translation>Die Pods von %1 sind nicht bekannt, weil %2.</translation>
    </message>
    <message>
        <source>%1 has no pod to probe.</source>
        <translation>%1 hat keinen Pod, der sich prüfen ließe.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 pods of %3 were probed, first those that are not Ready.</source>
        <translation>Nur %1 der %2 Pods von %3 wurden geprüft, zuerst die nicht bereiten.</translation>
    </message>
    <message>
        <source>it has no readiness probe</source>
        <translation>er hat keine Readiness-Probe</translation>
    </message>
    <message>
        <source>the pod has not started</source>
        <translation>der Pod ist nicht gestartet</translation>
    </message>
    <message>
        <source>No running pod of %1 was found.</source>
        <translation>Kein laufender Pod von %1 ist sichtbar.</translation>
    </message>
    <message>
        <source>Only %1 of the %2 hosts with TLS of %3 were compared. Name others with --host.</source>
        <translation>Nur %1 der %2 Hosts mit TLS von %3 wurden verglichen. Nennen Sie andere mit --host.</translation>
    </message>
    <message>
        <source>The route has no endpoints (502).</source>
        <translation>Die Route hat keine Endpunkte (502).</translation>
    </message>
    <message>
        <source>The pod refused the connection (502): the port is wrong, or its server is down or listens only on loopback.</source>
        <translation>Der Pod lehnte die Verbindung ab (502): Der Port ist falsch, oder sein Server läuft nicht oder lauscht nur auf Loopback.</translation>
    </message>
    <message>
        <source>The pod&apos;s address cannot be reached (502): the pod has gone, or the network is at fault.</source>
        <translation>Die Adresse des Pods ist nicht erreichbar (502): Der Pod ist fort, oder das Netz ist gestört.</translation>
    </message>
    <message>
        <source>No endpoint was left to try (502): all have failed lately or are unhealthy, or there is none.</source>
        <translation>Kein Endpunkt war mehr übrig (502): Alle sind kürzlich gescheitert oder ungesund, oder es gibt keinen.</translation>
    </message>
    <message>
        <source>The backend closed the connection before it answered (502): a crash, or a timeout of its own.</source>
        <translation>Das Backend schloss die Verbindung, bevor es antwortete (502): ein Absturz oder ein eigenes Timeout.</translation>
    </message>
    <message>
        <source>The backend&apos;s headers are larger than proxy-buffer-size (502).</source>
        <translation>Die Header des Backends sind größer als proxy-buffer-size (502).</translation>
    </message>
    <message>
        <source>The backend sent a malformed header (502).</source>
        <translation>Das Backend sandte einen fehlerhaften Header (502).</translation>
    </message>
    <message>
        <source>NGINX speaks TLS to a port that speaks plain HTTP (502): see ssl-services, or the upstream&apos;s tls.</source>
        <translation>NGINX spricht TLS mit einem Port, der einfaches HTTP spricht (502): siehe ssl-services oder tls des Upstreams.</translation>
    </message>
    <message>
        <source>The TLS handshake with the backend failed (502).</source>
        <translation>Der TLS-Handshake mit dem Backend schlug fehl (502).</translation>
    </message>
    <message>
        <source>The connection timed out (504): packets are dropped, by a NetworkPolicy or at a stale address.</source>
        <translation>Der Verbindungsaufbau lief ins Timeout (504): Pakete gehen verloren, durch eine NetworkPolicy oder an einer veralteten Adresse.</translation>
    </message>
    <message>
        <source>The backend is slower than proxy-read-timeout or proxy-send-timeout allows (504).</source>
        <translation>Das Backend ist langsamer, als proxy-read-timeout oder proxy-send-timeout erlaubt (504).</translation>
    </message>
    <message>
        <source>The backend speaks something other than HTTP/1, such as gRPC. The log has 009 as the status.</source>
        <translation>Das Backend spricht etwas anderes als HTTP/1, etwa gRPC. Im Log steht 009 als Status.</translation>
    </message>
    <message>
        <source>The backend&apos;s answer was cut short. The log has the status that it began with.</source>
        <translation>Die Antwort des Backends brach ab. Im Log steht der Status, mit dem sie begann.</translation>
    </message>
    <message>
        <source>A rate limit refused the request.</source>
        <translation>Ein Ratenlimit wies die Anfrage ab.</translation>
    </message>
    <message>
        <source>The request&apos;s body is larger than client-max-body-size (413).</source>
        <translation>Der Body der Anfrage ist größer als client-max-body-size (413).</translation>
    </message>
    <message>
        <source>The client&apos;s address is not allowed (403).</source>
        <translation>Die Adresse des Clients ist nicht erlaubt (403).</translation>
    </message>
    <message>
        <source>NGINX logged an error for which Gatehouse knows no cause.</source>
        <translation>NGINX hat einen Fehler protokolliert, für den Gatehouse keine Ursache kennt.</translation>
    </message>
    <message>
        <source>%1 logs no requests, because its ConfigMap turns the access log off.</source>
        <translation>%1 protokolliert keine Anfragen, weil seine ConfigMap das Zugriffslog abschaltet.</translation>
    </message>
    <message>
        <source>%1 sends its access log to syslog, which Gatehouse does not read.</source>
        <translation>%1 sendet sein Zugriffslog an syslog, das Gatehouse nicht liest.</translation>
    </message>
    <message>
        <source>The log-format of %1 has no $status, so errors cannot be counted.</source>
        <translation>Dem log-format von %1 fehlt $status, daher lassen sich Fehler nicht zählen.</translation>
    </message>
    <message>
        <source>The log of %1 is missing. %2</source>
        <translation>Das Log von %1 fehlt. %2</translation>
    </message>
    <message>
        <source>The log of %1 has not been read to its end.</source>
        <translation>Das Log von %1 wurde nicht bis zum Ende gelesen.</translation>
    </message>
    <message>
        <source>The log of %1 begins only at %2.</source>
        <translation>Das Log von %1 beginnt erst um %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) fit no known format, and may be requests.</source>
        <translation>
            <numerusform>%n Zeile passt zu keinem bekannten Format und kann eine Anfrage sein.</numerusform>
            <numerusform>%n Zeilen passen zu keinem bekannten Format und können Anfragen sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s), %1 with a 5xx</source>
        <translation>
            <numerusform>%n Anfrage, %1 mit 5xx</numerusform>
            <numerusform>%n Anfragen, %1 mit 5xx</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error line(s). The last, at %1 in %2: %3</source>
        <translation>
            <numerusform>%n Fehlerzeile. Die letzte, um %1 in %2: %3</numerusform>
            <numerusform>%n Fehlerzeilen. Die letzte, um %1 in %2: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %1 to %2, in the logs of %n controller pod(s)</source>
        <translation>
            <numerusform>Von %1 bis %2, im Log von %n Controller-Pod</numerusform>
            <numerusform>Von %1 bis %2, in den Logs von %n Controller-Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: at least %n request(s)</source>
        <translation>
            <numerusform>%1: mindestens %n Anfrage</numerusform>
            <numerusform>%1: mindestens %n Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n request(s)</source>
        <translation>
            <numerusform>%1: %n Anfrage</numerusform>
            <numerusform>%1: %n Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log does not tell the route of %n further request(s).</source>
        <translation>
            <numerusform>Das Log nennt die Route von %n weiteren Anfrage nicht.</numerusform>
            <numerusform>Das Log nennt die Route von %n weiteren Anfragen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Send a backend&apos;s readiness probe to each of its pods, as the kubelet does and as NGINX Plus would.</source>
        <translation>Die Readiness-Probe eines Backends an jeden seiner Pods senden, wie das Kubelet es tut und NGINX Plus es täte.</translation>
    </message>
    <message>
        <source>Compare each controller pod with the prediction. Only a URL that you give reaches an application.</source>
        <translation>Jeden Controller-Pod mit der Vorhersage vergleichen. Nur eine angegebene URL erreicht eine Anwendung.</translation>
    </message>
    <message>
        <source>Compare only this host&apos;s certificate. Repeatable.</source>
        <translation>Nur das Zertifikat dieses Hosts vergleichen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Count requests and errors by route, from the logs of all controller pods.</source>
        <translation>Anfragen und Fehler je Route zählen, aus den Logs aller Controller-Pods.</translation>
    </message>
    <message>
        <source>How far to go back. The default is 15m.</source>
        <translation>Wie weit zurück. Standard ist 15m.</translation>
    </message>
    <message>
        <source>Go on counting, and print the result at Ctrl-C.</source>
        <translation>Weiterzählen und das Ergebnis bei Strg-C ausgeben.</translation>
    </message>
    <message>
        <source>Only print the ConfigMap with a log-format that tells each request&apos;s route.</source>
        <translation>Nur die ConfigMap mit einem log-format ausgeben, das die Route jeder Anfrage nennt.</translation>
    </message>
    <message>
        <source>Roll back if a route answers more than this, such as 5%, with a 5xx.</source>
        <translation>Zurückrollen, wenn eine Route mehr als dies, etwa 5%, mit 5xx beantwortet.</translation>
    </message>
    <message>
        <source>A subrequest failed, such as the one to an authentication Service.</source>
        <translation>Eine Unteranfrage ist fehlgeschlagen, etwa die an einen Authentifizierungs-Service.</translation>
    </message>
    <message>
        <source>These are two clusters. Left out: addresses, pods, the content of Secrets, labels, deployment tools&apos; annotations, and Services and Secrets that no route uses.</source>
        <translation>Dies sind zwei Cluster. Ausgelassen: Adressen, Pods, der Inhalt von Secrets, Labels, Annotationen von Deployment-Werkzeugen sowie Services und Secrets, die keine Route nutzt.</translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) failing</source>
        <translation>
            <numerusform>%n Route fällt aus</numerusform>
            <numerusform>%n Routen fallen aus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) not served</source>
        <translation>
            <numerusform>%n Route nicht bedient</numerusform>
            <numerusform>%n Routen nicht bedient</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) removed</source>
        <translation>
            <numerusform>%n Route entfernt</numerusform>
            <numerusform>%n Routen entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) changed</source>
        <translation>
            <numerusform>%n Route geändert</numerusform>
            <numerusform>%n Routen geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Delete %n object(s)</source>
        <translation>
            <numerusform>%n Objekt &amp;löschen</numerusform>
            <numerusform>%n Objekte &amp;löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Apply %n change(s)</source>
        <translation>
            <numerusform>%n Änderung &amp;anwenden</numerusform>
            <numerusform>%n Änderungen &amp;anwenden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open the row to see %n more finding(s).</source>
        <translation>
            <numerusform>Öffnen Sie die Zeile für %n weiteren Befund.</numerusform>
            <numerusform>Öffnen Sie die Zeile für %n weitere Befunde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) not served</source>
        <translation>
            <numerusform>%n Objekt unbedient</numerusform>
            <numerusform>%n Objekte unbedient</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ready, in %n controller(s)</source>
        <translation>
            <numerusform>bereit, in %n Controller</numerusform>
            <numerusform>bereit, in %n Controllern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n request(s)</source>
        <translation>
            <numerusform>von %n Anfrage</numerusform>
            <numerusform>von %n Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n older change(s) no longer kept</source>
        <translation>
            <numerusform>%n ältere Änderung nicht mehr gespeichert</numerusform>
            <numerusform>%n ältere Änderungen nicht mehr gespeichert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other object(s) claim it and do not get it.</source>
        <translation>
            <numerusform>%n weiteres Objekt beansprucht ihn und bekommt ihn nicht.</numerusform>
            <numerusform>%n weitere Objekte beanspruchen ihn und bekommen ihn nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare two snapshots, files, folders or clusters (context:NAME), or a folder with a Git revision.</source>
        <translation>Zwei Snapshots, Dateien, Ordner oder Cluster (context:NAME) vergleichen, oder einen Ordner mit einer Git-Revision.</translation>
    </message>
    <message>
        <source>Compare as if this domain of the old side were that of the new. Repeatable.</source>
        <translation>So vergleichen, als wäre diese Domain der alten Seite die der neuen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Show only this host&apos;s routes. Repeatable.</source>
        <translation>Nur die Routen dieses Hosts zeigen. Wiederholbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n route(s) lost to another object</source>
        <translation>
            <numerusform>%n Route an ein anderes Objekt verloren</numerusform>
            <numerusform>%n Routen an ein anderes Objekt verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>lets in clients that it kept out before</source>
        <translation>lässt Clients herein, die vorher ausgesperrt waren</translation>
    </message>
    <message>
        <source>keeps out clients that it let in before</source>
        <translation>sperrt Clients aus, die vorher hereinkamen</translation>
    </message>
    <message>
        <source>nobody, because a Policy cannot be applied</source>
        <translation>niemand, weil eine Policy nicht angewendet werden kann</translation>
    </message>
    <message>
        <source>only from %1</source>
        <translation>nur von %1</translation>
    </message>
    <message>
        <source>not from %1</source>
        <translation>nicht von %1</translation>
    </message>
    <message>
        <source>with a client certificate</source>
        <translation>mit einem Client-Zertifikat</translation>
    </message>
    <message>
        <source>with a password</source>
        <translation>mit einem Passwort</translation>
    </message>
    <message>
        <source>with a JWT</source>
        <translation>mit einem JWT</translation>
    </message>
    <message>
        <source>after an OpenID Connect login</source>
        <translation>nach einer Anmeldung mit OpenID Connect</translation>
    </message>
    <message>
        <source>with an API key</source>
        <translation>mit einem API-Schlüssel</translation>
    </message>
    <message>
        <source>if an authentication Service agrees</source>
        <translation>wenn ein Authentifizierungs-Service zustimmt</translation>
    </message>
    <message>
        <source>a snippet or an unknown setting may decide otherwise</source>
        <translation>ein Snippet oder eine unbekannte Einstellung kann anders entscheiden</translation>
    </message>
    <message>
        <source>%1: not known, because the log-format names no host</source>
        <translation>%1: unbekannt, weil das log-format keinen Host nennt</translation>
    </message>
    <message numerus="yes">
        <source>TLS, %n day(s) left</source>
        <translation>
            <numerusform>TLS, noch %n Tag</numerusform>
            <numerusform>TLS, noch %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n write(s), whose diffs follow each other.</source>
        <translation>
            <numerusform>Dazu gehörte %n Schreibvorgang.</numerusform>
            <numerusform>Dazu gehörten %n Schreibvorgänge, deren Diffs aufeinander folgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>open to every IPv4 address (%1)</source>
        <translation>offen für jede IPv4-Adresse (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n host(s) affected</source>
        <translation>
            <numerusform>%1: %n Host betroffen</numerusform>
            <numerusform>%1: %n Hosts betroffen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other problem(s)</source>
        <translation>
            <numerusform>%n weiteres Problem</numerusform>
            <numerusform>%n weitere Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Gatehouse assumes that the request reaches the controller %1.</source>
        <translation>Gatehouse nimmt an, dass die Anfrage den Controller %1 erreicht.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that works now breaks, but it brings %n new error(s).</source>
        <translation>
            <numerusform>Nichts, was jetzt funktioniert, fällt aus, aber es kommt %n neuer Fehler hinzu.</numerusform>
            <numerusform>Nichts, was jetzt funktioniert, fällt aus, aber es kommen %n neue Fehler hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Controller page lists all %n blind spot(s).</source>
        <translation>
            <numerusform>Die Seite Controller nennt den %n blinden Fleck.</numerusform>
            <numerusform>Die Seite Controller nennt alle %n blinden Flecken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scale back to %n pod(s)…</source>
        <translation>
            <numerusform>Zurück auf %n Pod skalieren…</numerusform>
            <numerusform>Zurück auf %n Pods skalieren…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 chooses by the client&apos;s address, and other clients may get through.</source>
        <translation>%1 von %2 entscheidet nach der Adresse des Clients, und andere Clients können durchkommen.</translation>
    </message>
    <message>
        <source>%1 of %2 leads to Service %3 without the protection that %4 has.</source>
        <translation>%1 von %2 führt zum Service %3, ohne den Schutz, den %4 hat.</translation>
    </message>
    <message>
        <source>%1 no longer redirects all plain HTTP to HTTPS, so credentials may travel as plain text.</source>
        <translation>%1 leitet nicht mehr jedes HTTP auf HTTPS um, daher können Zugangsdaten im Klartext übertragen werden.</translation>
    </message>
    <message>
        <source>%1 will redirect whatever arrives as plain HTTP. Behind a load balancer that ends TLS, that never ends.</source>
        <translation>%1 wird alles umleiten, was als HTTP ankommt. Hinter einem Load Balancer, der TLS beendet, endet das nie.</translation>
    </message>
    <message>
        <source>Port %1 gets listeners whose addresses overlap. One may take the other&apos;s connections, or NGINX may fail to open it.</source>
        <translation>Port %1 bekommt Listener, deren Adressen sich überschneiden. Einer kann die Verbindungen des anderen übernehmen, oder NGINX kann den Port nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 passes to Service %2, whose port is of another protocol.</source>
        <translation>%1 leitet an den Service %2 weiter, dessen Port ein anderes Protokoll hat.</translation>
    </message>
    <message>
        <source>Port %1 has listeners on several addresses, and the URL does not tell which one it reaches.</source>
        <translation>Port %1 hat Listener auf mehreren Adressen, und die URL sagt nicht, welchen sie erreicht.</translation>
    </message>
    <message>
        <source>Port %1 is wanted for HTTP and by %2, and NGINX can open it for only one of them.</source>
        <translation>Port %1 wird für HTTP und von %2 beansprucht, und NGINX kann ihn nur für eines von beiden öffnen.</translation>
    </message>
    <message>
        <source>Gatehouse assumes that the request reaches the listener on %1.</source>
        <translation>Gatehouse nimmt an, dass die Anfrage den Listener auf %1 erreicht.</translation>
    </message>
    <message>
        <source>%1 has no usable certificate, so the TLS handshake fails.</source>
        <translation>%1 hat kein brauchbares Zertifikat, daher schlägt der TLS-Handshake fehl.</translation>
    </message>
    <message>
        <source>%1 speaks TLS, so NGINX closes a plain connection.</source>
        <translation>%1 spricht TLS, daher schließt NGINX eine unverschlüsselte Verbindung.</translation>
    </message>
    <message>
        <source>%1 sets %2 to 0, which to NGINX means at once.</source>
        <translation>%1 setzt %2 auf 0, was für NGINX „sofort“ heißt.</translation>
    </message>
    <message>
        <source>%1 of %2 is redirected without end.</source>
        <translation>%1 von %2 wird endlos umgeleitet.</translation>
    </message>
    <message>
        <source>Service %1 gets too many new routes to compare them with its protected ones.</source>
        <translation>Der Service %1 bekommt zu viele neue Routen, um sie mit seinen geschützten zu vergleichen.</translation>
    </message>
    <message>
        <source>%1% to Service %2</source>
        <translation>%1% an Service %2</translation>
    </message>
    <message>
        <source>proxied by %1: %2</source>
        <translation>weitergeleitet von %1: %2</translation>
    </message>
</context>
<context>
    <name>gatehouse::Tr</name>
    <message>
        <source>The change cannot be applied, because %1.</source>
        <translation>Die Änderung lässt sich nicht anwenden, denn %1.</translation>
    </message>
    <message>
        <source>Gatehouse does not apply %1. Take that out, or skip it with --skip-other-kinds.</source>
        <translation>Gatehouse wendet %1 nicht an. Entfernen Sie das, oder überspringen Sie es mit --skip-other-kinds.</translation>
    </message>
    <message>
        <source>Gatehouse does not delete a Namespace, because it could bring back only part of what goes with it.</source>
        <translation>Gatehouse löscht keinen Namespace, denn es könnte nur einen Teil des Mitgelöschten wiederherstellen.</translation>
    </message>
    <message>
        <source>The change is disruptive or its effect is uncertain, so it needs --allow-disruptive. Nothing was written.</source>
        <translation>Die Änderung ist störend oder ihre Wirkung unsicher und braucht daher --allow-disruptive. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written. The cluster has changed since the preview, and with it the effect of this change.</source>
        <translation>Nichts wurde geschrieben. Der Cluster hat sich seit der Vorschau geändert, und damit die Wirkung dieser Änderung.</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>Nichts wurde geschrieben. %1</translation>
    </message>
    <message>
        <source>Applied.</source>
        <translation>Angewendet.</translation>
    </message>
    <message>
        <source>Applied, and confirmed by the controller.</source>
        <translation>Angewendet und vom Controller bestätigt.</translation>
    </message>
    <message>
        <source>Applied. The controller writes no Event for such a change.</source>
        <translation>Angewendet. Für eine solche Änderung schreibt der Controller kein Event.</translation>
    </message>
    <message>
        <source>Waiting for the controller…</source>
        <translation>Warten auf den Controller…</translation>
    </message>
    <message>
        <source>Stopped on request.</source>
        <translation>Auf Wunsch gestoppt.</translation>
    </message>
    <message>
        <source>Stage %1 of %2: %3</source>
        <translation>Stufe %1 von %2: %3</translation>
    </message>
    <message>
        <source>Stage %1 of %2 is written but unconfirmed, because %3.</source>
        <translation>Stufe %1 von %2 ist geschrieben, aber unbestätigt, denn %3.</translation>
    </message>
    <message>
        <source>Paused after %1.</source>
        <translation>Pausiert nach %1.</translation>
    </message>
    <message>
        <source>%1 stays, because others may have begun to use it.</source>
        <translation>%1 bleibt, denn andere könnten es inzwischen verwenden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name an object to delete, as secret/cafe-tls does.</source>
        <translation>&quot;%1&quot; nennt kein zu löschendes Objekt, wie etwa secret/cafe-tls.</translation>
    </message>
    <message>
        <source>%1 has a name or namespace that is not a DNS name in lower case.</source>
        <translation>Name oder Namespace von %1 ist kein kleingeschriebener DNS-Name.</translation>
    </message>
    <message>
        <source>%1 cannot be both applied and deleted.</source>
        <translation>%1 kann nicht zugleich angewendet und gelöscht werden.</translation>
    </message>
    <message>
        <source>Say what becomes of the pods of %1: --cascade background deletes them, and --cascade orphan keeps them.</source>
        <translation>Geben Sie an, was aus den Pods von %1 wird: --cascade background löscht sie, --cascade orphan behält sie.</translation>
    </message>
    <message>
        <source>The change holds no object.</source>
        <translation>Die Änderung enthält kein Objekt.</translation>
    </message>
    <message>
        <source>%1 is refused. %2</source>
        <translation>%1 wird zurückgewiesen. %2</translation>
    </message>
    <message>
        <source>This finding no longer has a fix.</source>
        <translation>Für diesen Befund gibt es keine Abhilfe mehr.</translation>
    </message>
    <message>
        <source>%1 was not written. %2</source>
        <translation>%1 wurde nicht geschrieben. %2</translation>
    </message>
    <message>
        <source>It is not known whether %1 was written. %2</source>
        <translation>Es ist unbekannt, ob %1 geschrieben wurde. %2</translation>
    </message>
    <message>
        <source>%1 has changed since the preview.</source>
        <translation>%1 hat sich seit der Vorschau geändert.</translation>
    </message>
    <message>
        <source>The host %1 is already served by a master and minions.</source>
        <translation>Der Host %1 wird bereits von Master und Minions bedient.</translation>
    </message>
    <message>
        <source>No valid Ingress of the class %1 has the host %2.</source>
        <translation>Kein gültiger Ingress der Klasse %1 hat den Host %2.</translation>
    </message>
    <message>
        <source>A master and minions for %1.</source>
        <translation>Master und Minions für %1.</translation>
    </message>
    <message>
        <source>A preview shows every path served: %1.</source>
        <translation>Laut Vorschau wird jeder Pfad bedient: %1.</translation>
    </message>
    <message>
        <source>A preview shows these paths served: %1.</source>
        <translation>Laut Vorschau werden diese Pfade bedient: %1.</translation>
    </message>
    <message>
        <source>NOT SERVED: %1</source>
        <translation>NICHT BEDIENT: %1</translation>
    </message>
    <message>
        <source>PROTECTION LOST: %1</source>
        <translation>SCHUTZ VERLOREN: %1</translation>
    </message>
    <message>
        <source>There is no %1 to delete.</source>
        <translation>%1 existiert nicht und kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>%1 has changed just now. Nothing was written.</source>
        <translation>%1 hat sich soeben geändert. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>%1 is left out, because it holds secret values.</source>
        <translation>%1 wird ausgelassen, denn es enthält geheime Werte.</translation>
    </message>
    <message>
        <source>%1 is half way through a rollout; resume or abort that first.</source>
        <translation>%1 ist mitten in einem Rollout; setzen Sie ihn zuerst fort, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Somebody else has changed %1 since the change %2, so nothing is written.</source>
        <translation>Jemand anderes hat %1 seit der Änderung %2 geändert, daher wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>No keychain holds the new content of %1. Apply the file again, or undo the change.</source>
        <translation>Kein Schlüsselbund enthält den neuen Inhalt von %1. Wenden Sie die Datei erneut an, oder machen Sie die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>The state comes from files, so there is no cluster to write to.</source>
        <translation>Der Zustand stammt aus Dateien, daher gibt es keinen Cluster zum Schreiben.</translation>
    </message>
    <message>
        <source>No change that was made from here on %1 can be undone.</source>
        <translation>Keine von hier an %1 vorgenommene Änderung lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>No change that was made from here on %1 is unfinished.</source>
        <translation>Keine von hier an %1 vorgenommene Änderung ist unvollendet.</translation>
    </message>
    <message>
        <source>Nothing to do, because the change %1 is %2.</source>
        <translation>Es ist nichts zu tun, denn die Änderung %1 ist %2.</translation>
    </message>
    <message>
        <source>undo of %1: %2</source>
        <translation>Rücknahme von %1: %2</translation>
    </message>
    <message>
        <source>a backend needs the name of a Service</source>
        <translation>ein Backend braucht den Namen eines Service</translation>
    </message>
    <message>
        <source>a port needs a name or a number, and not both</source>
        <translation>ein Port braucht einen Namen oder eine Nummer, nicht beides</translation>
    </message>
    <message>
        <source>it must be between 1 and 65535</source>
        <translation>der Wert muss zwischen 1 und 65535 liegen</translation>
    </message>
    <message>
        <source>it must be Prefix, Exact or ImplementationSpecific</source>
        <translation>der Wert muss Prefix, Exact oder ImplementationSpecific sein</translation>
    </message>
    <message>
        <source>it must start with a slash</source>
        <translation>der Wert muss mit einem Schrägstrich beginnen</translation>
    </message>
    <message>
        <source>it must be a DNS name in lower case, without scheme, port or path</source>
        <translation>der Wert muss ein kleingeschriebener DNS-Name ohne Schema, Port und Pfad sein</translation>
    </message>
    <message>
        <source>every object needs a name</source>
        <translation>jedes Objekt braucht einen Namen</translation>
    </message>
    <message>
        <source>it is not a type of watch event</source>
        <translation>das ist kein Typ eines Watch-Ereignisses</translation>
    </message>
    <message>
        <source>the object is larger than %1 MiB</source>
        <translation>das Objekt ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>it is not valid JSON in UTF-8</source>
        <translation>das ist kein gültiges JSON in UTF-8</translation>
    </message>
    <message>
        <source>it must be base64; plain text belongs under stringData</source>
        <translation>der Wert muss base64 sein; Klartext gehört unter stringData</translation>
    </message>
    <message>
        <source>in quotes it is a name, and a name needs a letter; remove the quotes</source>
        <translation>in Anführungszeichen ist es ein Name, und ein Name braucht einen Buchstaben; entfernen Sie die Anführungszeichen</translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation>ein Mapping</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>ein String</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>die Zahl ist zu groß</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>it must be a time such as 2026-01-31T09:00:00Z</source>
        <translation>der Wert muss ein Zeitpunkt wie 2026-01-31T09:00:00Z sein</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>there is no such field</source>
        <translation>dieses Feld gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such field; did you mean %1?</source>
        <translation>dieses Feld gibt es nicht; meinten Sie %1?</translation>
    </message>
    <message>
        <source>it must be %1, but it reads as a boolean; quotes make it a string</source>
        <translation>der Wert muss %1 sein, wird aber als Wahrheitswert gelesen; Anführungszeichen machen ihn zum String</translation>
    </message>
    <message>
        <source>it must be %1, but it reads as a number; quotes make it a string</source>
        <translation>der Wert muss %1 sein, wird aber als Zahl gelesen; Anführungszeichen machen ihn zum String</translation>
    </message>
    <message>
        <source>it must be %1, but it is a string</source>
        <translation>der Wert muss %1 sein, ist aber ein String</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>der Wert muss %1 sein</translation>
    </message>
    <message>
        <source>only a comment may follow the separator ---</source>
        <translation>auf das Trennzeichen --- darf nur ein Kommentar folgen</translation>
    </message>
    <message>
        <source>this is not a Kubernetes object</source>
        <translation>dies ist kein Kubernetes-Objekt</translation>
    </message>
    <message>
        <source>the JSON is cut off or malformed here, or an object is larger than %1 MiB</source>
        <translation>das JSON ist hier abgeschnitten oder fehlerhaft, oder ein Objekt ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>a Kubernetes object needs an apiVersion and a kind</source>
        <translation>ein Kubernetes-Objekt braucht apiVersion und kind</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2 GiB.</source>
        <translation>%1 lässt sich nicht lesen: größer als %2 GiB.</translation>
    </message>
    <message>
        <source>the file must hold a mapping</source>
        <translation>die Datei muss ein Mapping enthalten</translation>
    </message>
    <message>
        <source>this is not text; UTF-16 needs a byte order mark</source>
        <translation>dies ist kein Text; UTF-16 braucht eine Byte Order Mark</translation>
    </message>
    <message>
        <source>%1 is a snapshot of a later version than this release of Gatehouse reads, or has been altered.</source>
        <translation>%1 ist ein Snapshot in einem neueren Format, als diese Gatehouse-Version liest, oder wurde verändert.</translation>
    </message>
    <message>
        <source>%1 is a snapshot that has been cut short or altered: it does not match its SHA-256.</source>
        <translation>Der Snapshot %1 wurde abgeschnitten oder verändert: Er passt nicht zu seinem SHA-256.</translation>
    </message>
    <message>
        <source>this snapshot is malformed</source>
        <translation>dieser Snapshot ist fehlerhaft</translation>
    </message>
    <message>
        <source>Only one snapshot can be read at a time. To compare two, use &quot;gatehouse diff&quot;.</source>
        <translation>Es kann nur ein Snapshot auf einmal gelesen werden. Um zwei zu vergleichen, verwenden Sie &quot;gatehouse diff&quot;.</translation>
    </message>
    <message>
        <source>the text is nested more than %1 levels deep</source>
        <translation>der Text ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>an alias refers to the anchor that contains it</source>
        <translation>ein Alias verweist auf den Anker, der ihn enthält</translation>
    </message>
    <message>
        <source>aliases expand to more than %1 MiB</source>
        <translation>Aliase ergeben aufgelöst mehr als %1 MiB</translation>
    </message>
    <message>
        <source>a key must be plain text; is this a template that was never rendered?</source>
        <translation>ein Schlüssel muss reiner Text sein; ist dies ein nie gerendertes Template?</translation>
    </message>
    <message>
        <source>the merge key &lt;&lt; needs a mapping or a list of mappings</source>
        <translation>der Merge-Schlüssel &lt;&lt; braucht ein Mapping oder eine Liste von Mappings</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>a value that starts with * is an alias, and no such anchor is defined; put it in quotes</source>
        <translation>ein Wert, der mit * beginnt, ist ein Alias, und ein solcher Anker ist nicht definiert; setzen Sie ihn in Anführungszeichen</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1)</source>
        <translation>dies ist kein gültiges YAML (%1)</translation>
    </message>
    <message>
        <source>the line is indented with a tab; YAML needs spaces</source>
        <translation>die Zeile ist mit einem Tabulator eingerückt; YAML braucht Leerzeichen</translation>
    </message>
    <message>
        <source>The setting %1 must be %2, not &quot;%3&quot;.</source>
        <translation>Die Einstellung %1 muss %2 sein, nicht &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>NAMESPACE/NAME</source>
        <translation>NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>a label selector</source>
        <translation>ein Label-Selektor</translation>
    </message>
    <message>
        <source>a port number</source>
        <translation>eine Portnummer</translation>
    </message>
    <message>
        <source>The context %1 cannot be used: its %2 header would hold a control character.</source>
        <translation>Der Kontext %1 ist nicht verwendbar: Sein Header %2 enthielte ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>With this release of Qt, the header %1 can have only one value.</source>
        <translation>Mit dieser Qt-Version kann der Header %1 nur einen Wert haben.</translation>
    </message>
    <message>
        <source>no answer for %1 s</source>
        <translation>seit %1 s keine Antwort</translation>
    </message>
    <message>
        <source>its answer is larger than %1 MiB</source>
        <translation>die Antwort ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>the connection closed before an answer came</source>
        <translation>die Verbindung wurde vor der Antwort geschlossen</translation>
    </message>
    <message>
        <source>Cannot reach the API server at %1: %2.</source>
        <translation>Der API-Server unter %1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>The API server at %1 does not accept the credentials of the user &quot;%2&quot;.</source>
        <translation>Der API-Server unter %1 akzeptiert die Zugangsdaten des Benutzers &quot;%2&quot; nicht.</translation>
    </message>
    <message>
        <source>The server at %1 redirects to %2, and Gatehouse follows no redirect.</source>
        <translation>Der Server unter %1 leitet auf %2 um, und Gatehouse folgt keiner Umleitung.</translation>
    </message>
    <message>
        <source>The server at %1 answered %2: %3.</source>
        <translation>Der Server unter %1 antwortete mit %2: %3.</translation>
    </message>
    <message>
        <source>The API server says: %1</source>
        <translation>Der API-Server meldet: %1</translation>
    </message>
    <message>
        <source>%1 does not answer like a Kubernetes API server.</source>
        <translation>%1 antwortet nicht wie ein Kubernetes-API-Server.</translation>
    </message>
    <message>
        <source>Gatehouse is in audit mode and sends nothing but reads.</source>
        <translation>Gatehouse ist im Audit-Modus und sendet nur Leseanfragen.</translation>
    </message>
    <message>
        <source>it did not print an ExecCredential of %1</source>
        <translation>das Programm hat kein ExecCredential der Version %1 ausgegeben</translation>
    </message>
    <message>
        <source>its answer holds neither a token nor a certificate with its key</source>
        <translation>die Antwort enthält weder ein Token noch ein Zertifikat mit Schlüssel</translation>
    </message>
    <message>
        <source>it printed more than 1 MiB</source>
        <translation>das Programm hat mehr als 1 MiB ausgegeben</translation>
    </message>
    <message>
        <source>it did not end within five minutes</source>
        <translation>das Programm endete nicht binnen fünf Minuten</translation>
    </message>
    <message>
        <source>The user &quot;%1&quot; cannot log in through %2: %3.</source>
        <translation>Der Benutzer &quot;%1&quot; kann sich nicht über %2 anmelden: %3.</translation>
    </message>
    <message>
        <source>that program is not installed, or not on PATH</source>
        <translation>das Programm ist nicht installiert oder nicht im PATH</translation>
    </message>
    <message>
        <source>it needs a terminal; start Gatehouse from one</source>
        <translation>das Programm braucht ein Terminal; starten Sie Gatehouse aus einem Terminal</translation>
    </message>
    <message>
        <source>it cannot be started</source>
        <translation>das Programm lässt sich nicht starten</translation>
    </message>
    <message>
        <source>it crashed</source>
        <translation>das Programm ist abgestürzt</translation>
    </message>
    <message>
        <source>it ended with status %1</source>
        <translation>das Programm endete mit Status %1</translation>
    </message>
    <message>
        <source>%1 is not base64</source>
        <translation>%1 ist kein base64</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>this is not a kubeconfig</source>
        <translation>dies ist keine kubeconfig</translation>
    </message>
    <message>
        <source>There is no kubeconfig at %1; name one with --kubeconfig, read files with --from, or try &quot;gatehouse lab&quot;.</source>
        <translation>Unter %1 gibt es keine kubeconfig; geben Sie eine mit --kubeconfig an, lesen Sie Dateien mit --from, oder probieren Sie &quot;gatehouse lab&quot;.</translation>
    </message>
    <message>
        <source>the server must be an address such as https://example.com:6443</source>
        <translation>der Server muss eine Adresse wie https://example.com:6443 sein</translation>
    </message>
    <message>
        <source>the proxy must be an http or socks5 address</source>
        <translation>der Proxy muss eine http- oder socks5-Adresse sein</translation>
    </message>
    <message>
        <source>a plugin needs a command</source>
        <translation>ein Plugin braucht einen Befehl</translation>
    </message>
    <message>
        <source>a plugin&apos;s apiVersion must be %1 or %2</source>
        <translation>die apiVersion eines Plugins muss %1 oder %2 sein</translation>
    </message>
    <message>
        <source>interactiveMode must be Never, IfAvailable or Always</source>
        <translation>interactiveMode muss Never, IfAvailable oder Always sein</translation>
    </message>
    <message>
        <source>cannot read %1</source>
        <translation>%1 lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>the auth-provider of the user %1 holds no id-token; run kubectl once, or use an exec plugin</source>
        <translation>der auth-provider des Benutzers %1 enthält kein id-token; führen Sie kubectl einmal aus, oder verwenden Sie ein exec-Plugin</translation>
    </message>
    <message>
        <source>it has none</source>
        <translation>es gibt keinen</translation>
    </message>
    <message>
        <source>%1 has no current context; choose one with --context (%2).</source>
        <translation>%1 hat keinen aktuellen Kontext; wählen Sie einen mit --context (%2).</translation>
    </message>
    <message>
        <source>%1 has no context &quot;%2&quot;; choose one with --context (%3).</source>
        <translation>%1 hat keinen Kontext &quot;%2&quot;; wählen Sie einen mit --context (%3).</translation>
    </message>
    <message>
        <source>there is no cluster &quot;%1&quot;</source>
        <translation>es gibt keinen Cluster &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no user &quot;%1&quot;</source>
        <translation>es gibt keinen Benutzer &quot;%1&quot;</translation>
    </message>
    <message>
        <source>To impersonate a group or a uid, name a user too, with --as.</source>
        <translation>Um als Gruppe oder uid aufzutreten, geben Sie mit --as auch einen Benutzer an.</translation>
    </message>
    <message>
        <source>the list is cut off or malformed</source>
        <translation>die Liste ist abgeschnitten oder fehlerhaft</translation>
    </message>
    <message>
        <source>The watch of %1 is waiting for the login or the API server.</source>
        <translation>Die Beobachtung von %1 wartet auf die Anmeldung oder den API-Server.</translation>
    </message>
    <message>
        <source>The API server broke off the watch of %1.</source>
        <translation>Der API-Server hat die Beobachtung von %1 abgebrochen.</translation>
    </message>
    <message>
        <source>You may not watch %1, so they are read again every %2 s.</source>
        <translation>Sie dürfen %1 nicht beobachten (watch), daher werden sie alle %2 s neu gelesen.</translation>
    </message>
    <message>
        <source>The API server sent %1 that cannot be read: %2.</source>
        <translation>Der API-Server hat unlesbare %1 gesendet: %2.</translation>
    </message>
    <message>
        <source>You may not %1 %2.</source>
        <translation>Ihnen fehlt das Recht %1 für %2.</translation>
    </message>
    <message>
        <source>You may not %1 %2 in the namespace %3.</source>
        <translation>Ihnen fehlt das Recht %1 für %2 im Namespace %3.</translation>
    </message>
    <message>
        <source>saved client key</source>
        <translation>gespeicherter Client-Schlüssel</translation>
    </message>
    <message>
        <source>saved token</source>
        <translation>gespeichertes Token</translation>
    </message>
    <message>
        <source>The keychain&apos;s entry for %1 is damaged, or is from a later release of Gatehouse.</source>
        <translation>Der Schlüsselbund-Eintrag für %1 ist beschädigt oder stammt von einer neueren Gatehouse-Version.</translation>
    </message>
    <message>
        <source>The secret of %1 was saved for another server than %2. Forget it, and add it again.</source>
        <translation>Das Geheimnis von %1 wurde für einen anderen Server als %2 gespeichert. Lassen Sie die Verbindung vergessen, und fügen Sie sie neu hinzu.</translation>
    </message>
    <message>
        <source>The connection needs a name.</source>
        <translation>Die Verbindung braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a context called %1 already.</source>
        <translation>Es gibt bereits einen Kontext namens %1.</translation>
    </message>
    <message>
        <source>The server must be an address such as https://example.com:6443.</source>
        <translation>Der Server muss eine Adresse wie https://example.com:6443 sein.</translation>
    </message>
    <message>
        <source>Give either a token, or a client certificate and its key.</source>
        <translation>Geben Sie entweder ein Token oder ein Client-Zertifikat mit Schlüssel an.</translation>
    </message>
    <message>
        <source>There is no saved connection &quot;%1&quot;.</source>
        <translation>Es gibt keine gespeicherte Verbindung &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The secret of %1 cannot be read. %2</source>
        <translation>Das Geheimnis von %1 lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>its certificate authority is not a PEM certificate</source>
        <translation>seine Zertifizierungsstelle ist kein PEM-Zertifikat</translation>
    </message>
    <message>
        <source>its client certificate is not a PEM certificate</source>
        <translation>sein Client-Zertifikat ist kein PEM-Zertifikat</translation>
    </message>
    <message>
        <source>its client key is not an unencrypted PEM key</source>
        <translation>sein Client-Schlüssel ist kein unverschlüsselter PEM-Schlüssel</translation>
    </message>
    <message>
        <source>its client key does not belong to its client certificate</source>
        <translation>sein Client-Schlüssel gehört nicht zu seinem Client-Zertifikat</translation>
    </message>
    <message>
        <source>its proxy %1 is not an http or socks5 address</source>
        <translation>sein Proxy %1 ist keine http- oder socks5-Adresse</translation>
    </message>
    <message>
        <source>The context %1 cannot be used: %2.</source>
        <translation>Der Kontext %1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>The lab needs %1 on PATH: etcd is in Debian&apos;s etcd-server, the others in conda-forge&apos;s kubernetes-server. &quot;gatehouse lab --offline&quot; shows the same objects without them.</source>
        <translation>Das Labor braucht %1 im PATH: etcd ist in Debians etcd-server, die übrigen sind in kubernetes-server von conda-forge. &quot;gatehouse lab --offline&quot; zeigt denselben Bestand ohne sie.</translation>
    </message>
    <message>
        <source>The lab&apos;s %1 has stopped: %2</source>
        <translation>%1 im Labor wurde beendet: %2</translation>
    </message>
    <message>
        <source>The lab&apos;s pods did not become endpoints within two minutes.</source>
        <translation>Die Pods des Labors wurden nicht binnen zwei Minuten zu Endpunkten.</translation>
    </message>
    <message>
        <source>This machine has slept or its clock has jumped, so Gatehouse is reconnecting.</source>
        <translation>Dieser Rechner war im Ruhezustand oder seine Uhr ist gesprungen; Gatehouse verbindet sich neu.</translation>
    </message>
    <message>
        <source>Gatehouse is in audit mode and writes nothing.</source>
        <translation>Gatehouse ist im Audit-Modus und schreibt nichts.</translation>
    </message>
    <message>
        <source>Nothing is written while the view of the cluster is not live.</source>
        <translation>Solange die Sicht auf den Cluster nicht live ist, wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>There is no context to remember this for.</source>
        <translation>Es gibt keinen Kontext, für den sich das speichern ließe.</translation>
    </message>
    <message>
        <source>Audit mode cannot be switched off from within audit mode.</source>
        <translation>Der Audit-Modus lässt sich nicht aus dem Audit-Modus heraus ausschalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a URL such as https://cafe.example.com/tea.</source>
        <translation>&quot;%1&quot; ist keine URL wie https://cafe.example.com/tea.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a header such as &quot;X-Forwarded-Proto: http&quot;.</source>
        <translation>&quot;%1&quot; ist kein Header wie &quot;X-Forwarded-Proto: http&quot;.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 exists and is not from Gatehouse, so nothing was written. Choose another folder.</source>
        <translation>%1 existiert und stammt nicht von Gatehouse, daher wurde nichts geschrieben. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation>%1 lässt sich nicht ausführen: %2.</translation>
    </message>
    <message>
        <source>NGINX refuses the configuration even without any Ingress: %1</source>
        <translation>NGINX weist die Konfiguration selbst ohne jeden Ingress zurück: %1</translation>
    </message>
    <message>
        <source>%1 is not NGINX 1.19.5 or later.</source>
        <translation>%1 ist kein NGINX 1.19.5 oder neuer.</translation>
    </message>
    <message>
        <source>NGINX is not installed. Install it, or name its program in GATEHOUSE_NGINX.</source>
        <translation>NGINX ist nicht installiert. Installieren Sie es, oder geben Sie das Programm in GATEHOUSE_NGINX an.</translation>
    </message>
    <message>
        <source>NGINX did not take the configuration: %1</source>
        <translation>NGINX hat die Konfiguration nicht übernommen: %1</translation>
    </message>
    <message>
        <source>NGINX did not take the configuration within a minute.</source>
        <translation>NGINX hat die Konfiguration nicht binnen einer Minute übernommen.</translation>
    </message>
    <message>
        <source>NGINX has stopped. %1</source>
        <translation>NGINX läuft nicht mehr. %1</translation>
    </message>
    <message>
        <source>an entry has only code, name, kind, host, path and reason</source>
        <translation>ein Eintrag hat nur code, name, kind, host, path und reason</translation>
    </message>
    <message>
        <source>an entry needs a code, a name and a reason</source>
        <translation>ein Eintrag braucht code, name und reason</translation>
    </message>
    <message>
        <source>there is no finding with the code &quot;%1&quot;</source>
        <translation>es gibt keinen Befund mit dem Code &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the file needs &quot;version: 1&quot; and a list under &quot;accepted&quot;</source>
        <translation>die Datei braucht &quot;version: 1&quot; und eine Liste unter &quot;accepted&quot;</translation>
    </message>
    <message>
        <source>A minion inherits it from its master.</source>
        <translation>Ein Minion erbt sie von seinem Master.</translation>
    </message>
    <message>
        <source>A minion drops it; set it on the master.</source>
        <translation>Ein Minion verwirft sie; setzen Sie sie am Master.</translation>
    </message>
    <message>
        <source>A master drops it; set it on the minion.</source>
        <translation>Ein Master verwirft sie; setzen Sie sie am Minion.</translation>
    </message>
    <message>
        <source>On a master it counts for the host, and on a minion for its own paths.</source>
        <translation>Am Master gilt sie für den Host, am Minion für dessen eigene Pfade.</translation>
    </message>
    <message>
        <source>It must be %1.</source>
        <translation>Der Wert muss %1 sein.</translation>
    </message>
    <message>
        <source>The default is %1.</source>
        <translation>Standard ist %1.</translation>
    </message>
    <message>
        <source>In NGINX it becomes %1.</source>
        <translation>In NGINX wird daraus %1.</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>Sie braucht %1.</translation>
    </message>
    <message>
        <source>This controller ignores it.</source>
        <translation>Dieser Controller ignoriert sie.</translation>
    </message>
    <message>
        <source>The controller does not know this annotation.</source>
        <translation>Der Controller kennt diese Annotation nicht.</translation>
    </message>
    <message>
        <source>Old: %1</source>
        <translation>Alt: %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verifizierung</translation>
    </message>
    <message>
        <source>The server&apos;s certificate was NOT verified.</source>
        <translation>Das Zertifikat des Servers wurde NICHT verifiziert.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Snapshot</translation>
    </message>
    <message>
        <source>%1, taken %2</source>
        <translation>%1, erstellt %2</translation>
    </message>
    <message>
        <source>Its SHA-256</source>
        <translation>Sein SHA-256</translation>
    </message>
    <message>
        <source>Shows only</source>
        <translation>Zeigt nur</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>All are the defaults.</source>
        <translation>Alle haben den Standardwert.</translation>
    </message>
    <message>
        <source>Blind spots</source>
        <translation>Blinde Flecken</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>In sum</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>ok</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Uncertain: %1.</source>
        <translation>Unsicher: %1.</translation>
    </message>
    <message>
        <source>Gatehouse report of %1</source>
        <translation>Gatehouse-Bericht: %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Ingress</source>
        <translation>Ingress</translation>
    </message>
    <message>
        <source>TLS / backend</source>
        <translation>TLS / Backend</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Ingresses</source>
        <translation>Ingresses</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Validity</source>
        <translation>Gültigkeit</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>Aussteller</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>No longer served: %1.</source>
        <translation>Nicht mehr bedient: %1.</translation>
    </message>
    <message>
        <source>The rollout of %1 has ended.</source>
        <translation>Der Rollout von %1 ist beendet.</translation>
    </message>
    <message>
        <source>endpoints</source>
        <translation>Endpunkte</translation>
    </message>
    <message>
        <source>%1 changes: %2</source>
        <translation>%1 ändert sich: %2</translation>
    </message>
    <message>
        <source>%1 belongs to %2, which may put it back as it was.</source>
        <translation>%1 gehört dem Werkzeug %2, das den alten Stand wiederherstellen könnte.</translation>
    </message>
    <message>
        <source>To make it last, save the change as a file (--save) and make it at its source.</source>
        <translation>Damit die Änderung bleibt, speichern Sie sie als Datei (--save), und nehmen Sie sie an der Quelle vor.</translation>
    </message>
    <message>
        <source>This was calculated locally, without the API server&apos;s checks and defaults, because %1.</source>
        <translation>Dies wurde lokal berechnet, ohne die Prüfungen und Standardwerte des API-Servers, denn %1.</translation>
    </message>
    <message>
        <source>Left out, because Gatehouse does not handle the kind: %1.</source>
        <translation>Ausgelassen, denn Gatehouse behandelt die Art nicht: %1.</translation>
    </message>
    <message>
        <source>Disruptive</source>
        <translation>Störend</translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Gaps on the way</source>
        <translation>Zwischenzeitliche Lücken</translation>
    </message>
    <message>
        <source>Owned by another tool</source>
        <translation>Gehört einem anderen Werkzeug</translation>
    </message>
    <message>
        <source>No route changes.</source>
        <translation>Keine Route ändert sich.</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>New findings</source>
        <translation>Neue Befunde</translation>
    </message>
    <message>
        <source>Resolved findings</source>
        <translation>Behobene Befunde</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Gatehouse report of %1, %2</source>
        <translation>Gatehouse-Bericht: %1, %2</translation>
    </message>
    <message>
        <source>Controller: %1</source>
        <translation>Controller: %1</translation>
    </message>
    <message>
        <source>Also here: %1; see it with --ingress-class %2</source>
        <translation>Auch vorhanden: %1; anzeigen mit --ingress-class %2</translation>
    </message>
    <message>
        <source>Blind spot: %1</source>
        <translation>Blinder Fleck: %1</translation>
    </message>
    <message>
        <source>ATTENTION: %1</source>
        <translation>ACHTUNG: %1</translation>
    </message>
    <message>
        <source>master %1</source>
        <translation>Master %1</translation>
    </message>
    <message>
        <source>checks %1</source>
        <translation>prüft %1</translation>
    </message>
    <message>
        <source>lost to %1</source>
        <translation>verloren an %1</translation>
    </message>
    <message>
        <source>(the host)</source>
        <translation>(der Host)</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, denn %2</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>Ablauf %1</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>used by %1</source>
        <translation>verwendet von %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>%1, certificate NOT verified</source>
        <translation>%1, Zertifikat NICHT verifiziert</translation>
    </message>
    <message>
        <source>context %1 (%2) as %3</source>
        <translation>Kontext %1 (%2) als %3</translation>
    </message>
    <message>
        <source>the snapshot %1, taken %2 of %3</source>
        <translation>Snapshot %1, erstellt %2 aus %3</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>Nicht bedient</translation>
    </message>
    <message>
        <source>Uncertain verdicts</source>
        <translation>Unsichere Urteile</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>It cannot start</source>
        <translation>Start nicht möglich</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Routes that these pods serve</source>
        <translation>Von diesen Pods bediente Routen</translation>
    </message>
    <message>
        <source>None that is visible.</source>
        <translation>Keine sichtbare.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The rollout of %1 has stopped, because %2. %3.</source>
        <translation>Der Rollout von %1 steht still, denn %2. %3.</translation>
    </message>
    <message>
        <source>%1 is rolling. %2.</source>
        <translation>%1 wird ausgerollt. %2.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>minion</source>
        <translation>Minion</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>regulär</translation>
    </message>
    <message>
        <source>/ (default backend)</source>
        <translation>/ (Standard-Backend)</translation>
    </message>
    <message>
        <source>cluster IP</source>
        <translation>Cluster-IP</translation>
    </message>
    <message>
        <source>%1 %2 on port %3, every %4 s</source>
        <translation>%1 %2 auf Port %3, alle %4 s</translation>
    </message>
    <message>
        <source>TCP on port %1, every %2 s</source>
        <translation>TCP auf Port %1, alle %2 s</translation>
    </message>
    <message>
        <source>gRPC on port %1, every %2 s</source>
        <translation>gRPC auf Port %1, alle %2 s</translation>
    </message>
    <message>
        <source>a command, every %1 s</source>
        <translation>ein Befehl, alle %1 s</translation>
    </message>
    <message>
        <source>%1 every %2 s</source>
        <translation>%1 alle %2 s</translation>
    </message>
    <message>
        <source>TLS, wrong certificate</source>
        <translation>TLS, falsches Zertifikat</translation>
    </message>
    <message>
        <source>TLS, expires %1</source>
        <translation>TLS, läuft %1 ab</translation>
    </message>
    <message>
        <source>TLS, expired %1</source>
        <translation>TLS, %1 abgelaufen</translation>
    </message>
    <message>
        <source>not visible to you</source>
        <translation>für Sie nicht sichtbar</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>gültig</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>none found, settings assumed</source>
        <translation>keiner gefunden, Einstellungen angenommen</translation>
    </message>
    <message>
        <source>release %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>open source NGINX</source>
        <translation>Open-Source-NGINX</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>rules of 2019</source>
        <translation>Regeln von 2019</translation>
    </message>
    <message>
        <source>This API server is too old for today&apos;s controller; for the controller of 2019, use --rules legacy.</source>
        <translation>Dieser API-Server ist zu alt für den heutigen Controller; verwenden Sie für den Controller von 2019 --rules legacy.</translation>
    </message>
    <message>
        <source>Kubernetes has not acted on the last step</source>
        <translation>Kubernetes hat auf den letzten Schritt nicht reagiert</translation>
    </message>
    <message>
        <source>Kubernetes is replacing pods</source>
        <translation>Kubernetes ersetzt Pods</translation>
    </message>
    <message>
        <source>a pod cannot be created: %1</source>
        <translation>ein Pod kann nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>pod %1 is settling</source>
        <translation>Pod %1 ist in der Bewährungszeit</translation>
    </message>
    <message>
        <source>after %1 s, %2</source>
        <translation>nach %1 s gilt: %2</translation>
    </message>
    <message>
        <source>past its progress deadline, %1</source>
        <translation>die Fortschrittsfrist ist überschritten, und %1</translation>
    </message>
    <message>
        <source>%1 has its old template back, but the rollback has not finished: %2.</source>
        <translation>%1 hat wieder sein altes Template, aber das Zurückrollen ist nicht abgeschlossen: %2.</translation>
    </message>
    <message>
        <source>Somebody else has given %1 another template, so Gatehouse makes no further changes.</source>
        <translation>Jemand anderes hat %1 ein anderes Template gegeben, daher nimmt Gatehouse keine weiteren Änderungen vor.</translation>
    </message>
    <message>
        <source>Kubernetes has not acted on the last change of %1 yet. To go back anyway, use &quot;undo&quot;.</source>
        <translation>Kubernetes hat auf die letzte Änderung von %1 nicht reagiert; mit &quot;undo&quot; gehen Sie trotzdem zurück.</translation>
    </message>
    <message>
        <source>Every pod of %1 now runs the new template.</source>
        <translation>Jeder Pod von %1 läuft jetzt mit dem neuen Template.</translation>
    </message>
    <message>
        <source>The rollout was aborted; every pod of %1 runs the old template.</source>
        <translation>Der Rollout wurde abgebrochen; jeder Pod von %1 läuft mit dem alten Template.</translation>
    </message>
    <message>
        <source>The rollout was rolled back: %1. Every pod of %2 runs the old template.</source>
        <translation>Der Rollout wurde zurückgerollt: %1. Jeder Pod von %2 läuft mit dem alten Template.</translation>
    </message>
    <message>
        <source>%1 has no container &quot;%2&quot;; it has %3.</source>
        <translation>%1 hat keinen Container &quot;%2&quot;; vorhanden: %3.</translation>
    </message>
    <message>
        <source>Another Gatehouse is running the rollout of %1.</source>
        <translation>Ein anderes Gatehouse steuert den Rollout von %1.</translation>
    </message>
    <message>
        <source>Gatehouse was told to stop</source>
        <translation>Gatehouse wurde zum Stoppen aufgefordert</translation>
    </message>
    <message>
        <source>its pods cannot be watched</source>
        <translation>die Pods lassen sich nicht beobachten</translation>
    </message>
    <message>
        <source>adding a pod</source>
        <translation>ein Pod wird hinzugefügt</translation>
    </message>
    <message>
        <source>a write was refused (%1)</source>
        <translation>ein Schreibvorgang wurde zurückgewiesen (%1)</translation>
    </message>
    <message>
        <source>Another Gatehouse has taken over the rollout of %1.</source>
        <translation>Ein anderes Gatehouse hat den Rollout von %1 übernommen.</translation>
    </message>
    <message>
        <source>%1 is updated in place; no pod was replaced.</source>
        <translation>%1 ist direkt aktualisiert; kein Pod wurde ersetzt.</translation>
    </message>
    <message>
        <source>%1 is scaled from %2 to %3.</source>
        <translation>%1 ist von %2 auf %3 skaliert.</translation>
    </message>
    <message>
        <source>%1 has changed since the preview, so nothing was written.</source>
        <translation>%1 hat sich seit der Vorschau geändert, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>No rollout of %1 is under way.</source>
        <translation>Es läuft kein Rollout von %1.</translation>
    </message>
    <message>
        <source>%1 has been deleted, or is no longer visible to you.</source>
        <translation>%1 wurde gelöscht oder ist für Sie nicht mehr sichtbar.</translation>
    </message>
    <message>
        <source>The annotation %1 of %2 is damaged, or was written by a later release of Gatehouse.</source>
        <translation>Die Annotation %1 von %2 ist beschädigt oder stammt von einer neueren Gatehouse-Version.</translation>
    </message>
    <message>
        <source>Gatehouse has never rolled %1, so there is nothing to undo.</source>
        <translation>Gatehouse hat %1 nie ausgerollt, daher ist nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>it has been paused</source>
        <translation>er wurde pausiert</translation>
    </message>
    <message>
        <source>it is past its progress deadline</source>
        <translation>die Fortschrittsfrist ist überschritten</translation>
    </message>
    <message>
        <source>Going back: %1 new, %2 old; %3 Ready of %4 wanted</source>
        <translation>Geht zurück: %1 neu, %2 alt; %3 Ready von %4 gewünschten</translation>
    </message>
    <message>
        <source>%1 new, %2 old; %3 Ready of %4 wanted</source>
        <translation>%1 neu, %2 alt; %3 Ready von %4 gewünschten</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>The change is disruptive, so it needs --allow-disruptive. Nothing was written.</source>
        <translation>Die Änderung ist störend und braucht daher --allow-disruptive. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>it runs, but its readiness probe does not pass</source>
        <translation>er läuft, besteht aber seine Readiness-Probe nicht</translation>
    </message>
    <message>
        <source>it has not been scheduled</source>
        <translation>er wurde keinem Node zugewiesen</translation>
    </message>
    <message>
        <source>somebody else has changed its spec</source>
        <translation>jemand anderes hat die spec geändert</translation>
    </message>
    <message>
        <source>its new pods keep being evicted or removed</source>
        <translation>die neuen Pods werden immer wieder verdrängt oder entfernt</translation>
    </message>
    <message>
        <source>pod %1 is still terminating</source>
        <translation>Pod %1 wird noch beendet</translation>
    </message>
    <message>
        <source>a pod has not been created</source>
        <translation>ein Pod wurde nicht erstellt</translation>
    </message>
    <message>
        <source>pod %1 is not Ready</source>
        <translation>Pod %1 ist nicht Ready</translation>
    </message>
    <message>
        <source>pod %1 failed while it was settling</source>
        <translation>Pod %1 ist in der Bewährungszeit ausgefallen</translation>
    </message>
    <message>
        <source>%1 has no earlier revision to go back to.</source>
        <translation>%1 hat keine frühere Revision zum Zurückgehen.</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>A rollout of %1 is already under way; resume or abort that one.</source>
        <translation>Es läuft bereits ein Rollout von %1; setzen Sie ihn fort, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>it must be a whole number, 0 or more</source>
        <translation>der Wert muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>a name must have 1 to 63 small letters, digits and inner dashes</source>
        <translation>ein Name muss aus 1 bis 63 Kleinbuchstaben, Ziffern und inneren Bindestrichen bestehen</translation>
    </message>
    <message>
        <source>the name %1 is used twice</source>
        <translation>der Name %1 wird zweimal verwendet</translation>
    </message>
    <message>
        <source>this is not the name of a label</source>
        <translation>dies ist kein Name eines Labels</translation>
    </message>
    <message>
        <source>a label&apos;s value must be a string of at most 63 letters, digits and inner dashes, dots or underscores</source>
        <translation>der Wert eines Labels muss ein String aus höchstens 63 Buchstaben, Ziffern und inneren Bindestrichen, Punkten oder Unterstrichen sein</translation>
    </message>
    <message>
        <source>the template&apos;s labels must have this pair too</source>
        <translation>die Labels des Templates müssen dieses Paar auch enthalten</translation>
    </message>
    <message>
        <source>a pod needs a container</source>
        <translation>ein Pod braucht einen Container</translation>
    </message>
    <message>
        <source>pods that are kept running must have Always</source>
        <translation>dauerhaft laufende Pods müssen Always haben</translation>
    </message>
    <message>
        <source>pods that are kept running cannot have a deadline</source>
        <translation>dauerhaft laufende Pods dürfen keine Frist haben</translation>
    </message>
    <message>
        <source>a volume has one source only</source>
        <translation>ein Volume hat nur eine Quelle</translation>
    </message>
    <message>
        <source>it must be the name of an image, without spaces</source>
        <translation>der Wert muss der Name eines Images ohne Leerzeichen sein</translation>
    </message>
    <message>
        <source>a variable needs a name of printable ASCII without =</source>
        <translation>eine Variable braucht einen Namen aus druckbarem ASCII ohne =</translation>
    </message>
    <message>
        <source>it must be a string, so put it in quotes</source>
        <translation>der Wert muss ein String sein; setzen Sie ihn in Anführungszeichen</translation>
    </message>
    <message>
        <source>a variable has value or valueFrom, but not both</source>
        <translation>eine Variable hat value oder valueFrom, nicht beides</translation>
    </message>
    <message>
        <source>there is no volume &quot;%1&quot;</source>
        <translation>es gibt kein Volume &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a port must be a number from 1 to 65535</source>
        <translation>ein Port muss eine Zahl von 1 bis 65535 sein</translation>
    </message>
    <message>
        <source>a port&apos;s name must have at most 15 small letters, digits and inner dashes, and a letter among them</source>
        <translation>ein Portname darf aus höchstens 15 Kleinbuchstaben, Ziffern und inneren Bindestrichen bestehen und braucht einen Buchstaben</translation>
    </message>
    <message>
        <source>it must be TCP, UDP or SCTP</source>
        <translation>der Wert muss TCP, UDP oder SCTP sein</translation>
    </message>
    <message>
        <source>it must be a quantity such as 500m, 2 or 128Mi, and not below 0</source>
        <translation>der Wert muss eine Menge wie 500m, 2 oder 128Mi sein und darf nicht unter 0 liegen</translation>
    </message>
    <message>
        <source>the request is greater than the limit</source>
        <translation>der Request ist größer als das Limit</translation>
    </message>
    <message>
        <source>%1 must hold %2 and nothing else.</source>
        <translation>%1 muss %2 enthalten und sonst nichts.</translation>
    </message>
    <message>
        <source>%1 holds %2 and not %3. An update keeps the kind, the namespace and the name.</source>
        <translation>%1 enthält %2 statt %3. Bei einer Aktualisierung bleiben Art, Namespace und Name gleich.</translation>
    </message>
    <message>
        <source>Gatehouse writes no Events or status for the class %1, because %2.</source>
        <translation>Gatehouse schreibt für die Klasse %1 weder Events noch Status, denn %2.</translation>
    </message>
    <message>
        <source>it belongs to %1</source>
        <translation>sie gehört zu %1</translation>
    </message>
    <message>
        <source>the controller %1 holds it</source>
        <translation>der Controller %1 hält sie</translation>
    </message>
    <message>
        <source>a real controller may hold it: %1</source>
        <translation>ein echter Controller könnte sie halten: %1</translation>
    </message>
    <message>
        <source>Now the leader, by Lease %1.</source>
        <translation>Jetzt Leader, durch Lease %1.</translation>
    </message>
    <message>
        <source>No longer the leader of Lease %1.</source>
        <translation>Nicht mehr Leader von Lease %1.</translation>
    </message>
    <message>
        <source>The Lease %1 cannot be used. %2</source>
        <translation>Die Lease %1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>Audit mode serves only with stand-in keys, without snippets, and writing nothing.</source>
        <translation>Der Audit-Modus bedient nur mit Platzhalter-Schlüsseln, ohne Snippets und ohne zu schreiben.</translation>
    </message>
    <message>
        <source>Real keys, Events, status and a Lease need a cluster, and the state comes from files.</source>
        <translation>Echte Schlüssel, Events, Status und Lease brauchen einen Cluster, aber der Zustand stammt aus Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address to listen on.</source>
        <translation>&quot;%1&quot; ist keine IP-Adresse, auf der gelauscht werden kann.</translation>
    </message>
    <message>
        <source>HTTP and HTTPS cannot share the port %1.</source>
        <translation>HTTP und HTTPS können sich den Port %1 nicht teilen.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2.</source>
        <translation>Lauschen auf %1 nicht möglich: %2.</translation>
    </message>
    <message>
        <source>NGINX has stopped, and is started again.</source>
        <translation>NGINX läuft nicht mehr und wird neu gestartet.</translation>
    </message>
    <message>
        <source>The view of the cluster is live again.</source>
        <translation>Die Sicht auf den Cluster ist wieder live.</translation>
    </message>
    <message>
        <source>%1 The last configuration goes on serving.</source>
        <translation>%1 Die letzte Konfiguration bleibt aktiv.</translation>
    </message>
    <message>
        <source>it stands in for a default port</source>
        <translation>er dient als Platzhalter für einen Standardport</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Zurückgestellt: %1</translation>
    </message>
    <message>
        <source>Secret %1 is missing or invalid, so its last good content stays in use.</source>
        <translation>Secret %1 fehlt oder ist beschädigt, daher bleibt sein letzter gültiger Inhalt in Gebrauch.</translation>
    </message>
    <message>
        <source>%1 is not a settings file of this release of Gatehouse. Upgrade, or move the file away.</source>
        <translation>%1 ist keine Einstellungsdatei dieser Gatehouse-Version. Aktualisieren Sie Gatehouse, oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 is not a draft of this release of Gatehouse.</source>
        <translation>%1 ist kein Entwurf dieser Gatehouse-Version.</translation>
    </message>
    <message>
        <source>%1 is not a history file of this release of Gatehouse.</source>
        <translation>%1 ist keine Verlaufsdatei dieser Gatehouse-Version.</translation>
    </message>
    <message>
        <source>There is no change &quot;%1&quot;; &quot;gatehouse history&quot; lists them.</source>
        <translation>Es gibt keine Änderung &quot;%1&quot;; &quot;gatehouse history&quot; listet alle auf.</translation>
    </message>
    <message>
        <source>Another Gatehouse is working on the change %1.</source>
        <translation>Ein anderes Gatehouse arbeitet an der Änderung %1.</translation>
    </message>
    <message>
        <source>The keychain has no entry &quot;%1&quot;.</source>
        <translation>Der Schlüsselbund hat keinen Eintrag &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The keychain is locked, or access to it was denied.</source>
        <translation>Der Schlüsselbund ist gesperrt, oder der Zugriff wurde verweigert.</translation>
    </message>
    <message>
        <source>There is no keychain to use (%1).</source>
        <translation>Es ist kein Schlüsselbund verfügbar (%1).</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>Der Schlüsselbund antwortet nicht.</translation>
    </message>
    <message>
        <source>Another Gatehouse is writing %1. Try again.</source>
        <translation>Ein anderes Gatehouse schreibt gerade %1. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a namespace.</source>
        <translation>&quot;%1&quot; ist kein Name eines Namespace.</translation>
    </message>
    <message>
        <source>Preview a fi&amp;le…</source>
        <translation>Vorschau einer &amp;Datei…</translation>
    </message>
    <message>
        <source>Open manifests</source>
        <translation>Manifeste öffnen</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Manifeste (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Undo the la&amp;st change…</source>
        <translation>Le&amp;tzte Änderung rückgängig…</translation>
    </message>
    <message>
        <source>Preview &amp;fix…</source>
        <translation>Vorschau der &amp;Abhilfe…</translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.key);;All files (*)</source>
        <translation>PEM-Dateien (*.pem *.crt *.key);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Preview &amp;deletion…</source>
        <translation>Vorschau des &amp;Löschens…</translation>
    </message>
    <message>
        <source>F&amp;inish this change…</source>
        <translation>Diese Änderung ab&amp;schließen…</translation>
    </message>
    <message>
        <source>&amp;Undo this change…</source>
        <translation>Diese Änderung &amp;rückgängig…</translation>
    </message>
    <message>
        <source>The text of %1 is not available.</source>
        <translation>Der Text von %1 ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete a ReplicationController</source>
        <translation>ReplicationController löschen</translation>
    </message>
    <message>
        <source>&amp;Keep them</source>
        <translation>Be&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Delete them too</source>
        <translation>M&amp;itlöschen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Change — %1</source>
        <translation>Änderung — %1</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save as file…</source>
        <translation>Als Datei &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>&amp;Rückgängig…</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>&amp;Wait for the controller after each stage</source>
        <translation>Nach jeder Stufe auf den Controller &amp;warten</translation>
    </message>
    <message>
        <source>Pause after the &amp;first host</source>
        <translation>Nach dem ersten &amp;Host pausieren</translation>
    </message>
    <message>
        <source>&amp;Take the fields away from the other tool</source>
        <translation>Dem anderen Werkzeug die Felder &amp;entziehen</translation>
    </message>
    <message>
        <source>S&amp;kip the kinds that Gatehouse does not handle</source>
        <translation>Arten übers&amp;pringen, die Gatehouse nicht behandelt</translation>
    </message>
    <message>
        <source>Undo a change</source>
        <translation>Änderung rückgängig machen</translation>
    </message>
    <message>
        <source>Finish a change</source>
        <translation>Änderung abschließen</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Preview adds the API server&apos;s checks and the diff.</source>
        <translation>Die Vorschau ergänzt die Prüfungen des API-Servers und den Diff.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save the change</source>
        <translation>Änderung speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Gatehouse does not apply %1. Take that out, or skip it.</source>
        <translation>Gatehouse wendet %1 nicht an. Entfernen oder überspringen Sie das.</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>Paste YAML here, or drop or open a file.</source>
        <translation>Fügen Sie hier YAML ein, ziehen Sie eine Datei hierher, oder öffnen Sie eine.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>This is your draft from earlier, which was not applied.</source>
        <translation>Dies ist Ihr früherer Entwurf, der nicht angewendet wurde.</translation>
    </message>
    <message>
        <source>This text may hold secret values, so no draft of it is kept.</source>
        <translation>Dieser Text kann geheime Werte enthalten und wird daher nicht als Entwurf gespeichert.</translation>
    </message>
    <message>
        <source>Part of this change, but not shown because of secret values: %1.</source>
        <translation>Teil dieser Änderung, aber wegen geheimer Werte nicht angezeigt: %1.</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Ctrl+Space lists the annotations. The one under the cursor is explained here.</source>
        <translation>Strg+Leertaste listet die Annotationen auf. Steht der Cursor auf einer, wird sie hier erklärt.</translation>
    </message>
    <message>
        <source>Snapshots and manifests (*.json *.yaml *.yml);;All files (*)</source>
        <translation>Snapshots und Manifeste (*.json *.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The old state</source>
        <translation>Der alte Zustand</translation>
    </message>
    <message>
        <source>The new state</source>
        <translation>Der neue Zustand</translation>
    </message>
    <message>
        <source>Empty: %1 as it is now</source>
        <translation>Leer: %1 im jetzigen Zustand</translation>
    </message>
    <message>
        <source>Effect on traffic</source>
        <translation>Wirkung auf den Traffic</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>C&amp;ompare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Compare shows the effect on traffic here, and the objects beside it.</source>
        <translation>Vergleichen zeigt hier die Wirkung auf den Traffic und daneben die Objekte.</translation>
    </message>
    <message>
        <source>Name the old state.</source>
        <translation>Geben Sie den alten Zustand an.</translation>
    </message>
    <message>
        <source>Standard input cannot be read twice; name the new state.</source>
        <translation>Die Standardeingabe lässt sich nicht zweimal lesen; geben Sie den neuen Zustand an.</translation>
    </message>
    <message>
        <source>Reading both…</source>
        <translation>Beide werden gelesen…</translation>
    </message>
    <message>
        <source>… Select one path to see the rest.</source>
        <translation>… Wählen Sie einen Pfad, um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>As for --context</source>
        <translation>Wie für --context</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Server</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>A PEM file; empty if the system trusts the server</source>
        <translation>Eine PEM-Datei; leer, wenn das System dem Server vertraut</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Not needed with a client certificate and key</source>
        <translation>Mit Client-Zertifikat und Schlüssel nicht nötig</translation>
    </message>
    <message>
        <source>&amp;Token</source>
        <translation>&amp;Token</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Client-Zertifikat</translation>
    </message>
    <message>
        <source>A PEM file</source>
        <translation>Eine PEM-Datei</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Client-Schlüssel</translation>
    </message>
    <message>
        <source>A PEM file, which is not needed afterwards</source>
        <translation>Eine PEM-Datei, die danach nicht mehr gebraucht wird</translation>
    </message>
    <message>
        <source>The token or key goes to the system keychain and nowhere else. Your kubeconfig stays as it is.</source>
        <translation>Token oder Schlüssel kommen nur in den Schlüsselbund des Systems. Ihre kubeconfig bleibt unverändert.</translation>
    </message>
    <message>
        <source>&amp;Add and open</source>
        <translation>&amp;Hinzufügen und öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Give the name of a file, not its content.</source>
        <translation>Geben Sie den Namen einer Datei an, nicht ihren Inhalt.</translation>
    </message>
    <message>
        <source>Asking the keychain…</source>
        <translation>Schlüsselbund wird abgefragt…</translation>
    </message>
    <message>
        <source>&amp;Open without saving</source>
        <translation>&amp;Ohne Speichern öffnen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Open c&amp;ontext…</source>
        <translation>&amp;Kontext öffnen…</translation>
    </message>
    <message>
        <source>A&amp;dd connection…</source>
        <translation>Verbindung &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;This context…</source>
        <translation>&amp;Dieser Kontext…</translation>
    </message>
    <message>
        <source>Read &amp;again</source>
        <translation>Neu &amp;lesen</translation>
    </message>
    <message>
        <source>%1 as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message>
        <source>Choose a context</source>
        <translation>Kontext wählen</translation>
    </message>
    <message>
        <source>all namespaces</source>
        <translation>alle Namespaces</translation>
    </message>
    <message>
        <source>AUDIT MODE: read-only</source>
        <translation>AUDIT-MODUS: nur lesen</translation>
    </message>
    <message>
        <source>server not verified</source>
        <translation>Server nicht verifiziert</translation>
    </message>
    <message>
        <source>Logging in through %1…</source>
        <translation>Anmeldung über %1…</translation>
    </message>
    <message>
        <source>Open a context</source>
        <translation>Kontext öffnen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search by name, word, server or user</source>
        <translation>Nach Name, Wort, Server oder Benutzer suchen</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>&amp;Add connection…</source>
        <translation>Verbindung &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>No kubeconfig has a context, and no connection has been added.</source>
        <translation>Keine kubeconfig hat einen Kontext, und es wurde keine Verbindung hinzugefügt.</translation>
    </message>
    <message>
        <source>(always audit)</source>
        <translation>(immer Audit)</translation>
    </message>
    <message>
        <source>&amp;Forget…</source>
        <translation>&amp;Vergessen…</translation>
    </message>
    <message>
        <source>Only a connection that was added here can be forgotten. Gatehouse never writes a kubeconfig.</source>
        <translation>Nur eine hier hinzugefügte Verbindung kann vergessen werden. Gatehouse schreibt nie eine kubeconfig.</translation>
    </message>
    <message>
        <source>This permanently removes %1 and its secret from the keychain.</source>
        <translation>Dies entfernt %1 samt Geheimnis endgültig aus dem Schlüsselbund.</translation>
    </message>
    <message>
        <source>&amp;Forget it</source>
        <translation>V&amp;ergessen</translation>
    </message>
    <message>
        <source>Forgot %1 and its secret.</source>
        <translation>%1 samt Geheimnis vergessen.</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>No workload that is visible runs the NGINX Ingress Controller for this class, so its settings are assumed.</source>
        <translation>Kein sichtbarer Workload betreibt den NGINX Ingress Controller für diese Klasse; seine Einstellungen sind daher Annahmen.</translation>
    </message>
    <message>
        <source>release not known</source>
        <translation>Version unbekannt</translation>
    </message>
    <message>
        <source>class %1, %2</source>
        <translation>Klasse %1, %2</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>angezeigt</translation>
    </message>
    <message>
        <source>To see this controller&apos;s routes, choose it under Edit settings.</source>
        <translation>Um die Arbeit dieses Controllers zu sehen, wählen Sie ihn unter Einstellungen bearbeiten.</translation>
    </message>
    <message>
        <source>A flag on the command line beats a saved setting, which beats what was discovered.</source>
        <translation>Ein Flag auf der Befehlszeile hat Vorrang vor einer gespeicherten Einstellung, und diese vor dem Erkannten.</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Blinder Fleck</translation>
    </message>
    <message>
        <source>%1. Whatever depends on them is shown as not known, and never as missing.</source>
        <translation>%1. Was davon abhängt, wird als unbekannt angezeigt, nie als fehlend.</translation>
    </message>
    <message>
        <source>Copy &amp;name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;URL</source>
        <translation>&amp;URL kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;YAML, redacted</source>
        <translation>&amp;YAML geschwärzt kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;kubectl line</source>
        <translation>&amp;kubectl-Zeile kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>This row is not one object.</source>
        <translation>Diese Zeile ist kein einzelnes Objekt.</translation>
    </message>
    <message>
        <source>Select a host or a path that is served to see its configuration.</source>
        <translation>Wählen Sie einen bedienten Host oder Pfad, um seine Konfiguration zu sehen.</translation>
    </message>
    <message>
        <source>port %1 → %2</source>
        <translation>Port %1 → %2</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>not ready</source>
        <translation>nicht bereit</translation>
    </message>
    <message>
        <source>gets no traffic</source>
        <translation>erhält keinen Traffic</translation>
    </message>
    <message>
        <source>It is not ready, so NGINX sends it nothing.</source>
        <translation>Er ist nicht bereit, daher sendet NGINX ihm nichts.</translation>
    </message>
    <message>
        <source>It is a ready endpoint of the Service, so NGINX sends it requests.</source>
        <translation>Er ist ein bereiter Endpunkt des Service, daher sendet NGINX ihm Anfragen.</translation>
    </message>
    <message>
        <source>The pod is Ready, but it is no endpoint for this port, so NGINX sends it nothing.</source>
        <translation>Der Pod ist Ready, aber kein Endpunkt für diesen Port, daher sendet NGINX ihm nichts.</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Cluster IP</source>
        <translation>Cluster-IP</translation>
    </message>
    <message>
        <source>External name</source>
        <translation>Externer Name</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>port %1 %2</source>
        <translation>Port %1 %2</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>Save s&amp;napshot…</source>
        <translation>&amp;Snapshot speichern…</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>Snapshot speichern</translation>
    </message>
    <message>
        <source>E&amp;xport report…</source>
        <translation>Bericht e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>HTML, CSV or JSON (*.html *.csv *.json)</source>
        <translation>HTML, CSV oder JSON (*.html *.csv *.json)</translation>
    </message>
    <message>
        <source>Reading the cluster again for the snapshot…</source>
        <translation>Für den Snapshot wird alles neu gelesen…</translation>
    </message>
    <message>
        <source>No snapshot was saved. %1</source>
        <translation>Es wurde kein Snapshot gespeichert. %1</translation>
    </message>
    <message>
        <source>Saved %1, which holds no secret. SHA-256: %2</source>
        <translation>%1 gespeichert, ohne Geheimnisse. SHA-256: %2</translation>
    </message>
    <message>
        <source>Nothing was exported, because the view is no longer current.</source>
        <translation>Nichts wurde exportiert, denn die Sicht ist nicht mehr aktuell.</translation>
    </message>
    <message>
        <source>When certificates expire</source>
        <translation>Wann Zertifikate ablaufen</translation>
    </message>
    <message>
        <source>The first is %1, %2.</source>
        <translation>Das erste ist %1, %2.</translation>
    </message>
    <message>
        <source>expired</source>
        <translation>abgelaufen</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>a year +</source>
        <translation>1 Jahr +</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Letztes Event</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Follow the first link of a row</source>
        <translation>Dem ersten Link einer Zeile folgen</translation>
    </message>
    <message>
        <source>In the filter: leave out what has a word</source>
        <translation>Im Filter: ausblenden, was ein Wort enthält</translation>
    </message>
    <message>
        <source>!word</source>
        <translation>!Wort</translation>
    </message>
    <message>
        <source>In the editor: list the annotations</source>
        <translation>Im Editor: Annotationen auflisten</translation>
    </message>
    <message>
        <source>About Gatehouse</source>
        <translation>Über Gatehouse</translation>
    </message>
    <message>
        <source>Shows what the NGINX Ingress Controller really does with a cluster, and changes it safely.</source>
        <translation>Zeigt, was der NGINX Ingress Controller wirklich mit einem Cluster macht, und ändert es sicher.</translation>
    </message>
    <message>
        <source>It is under the Apache License 2.0, and has no account, telemetry or update check. The German and Chinese texts are machine-made and unreviewed.</source>
        <translation>Es steht unter der Apache License 2.0 und hat weder Konto noch Telemetrie oder Update-Prüfung. Die deutschen und chinesischen Texte sind maschinell erstellt und ungeprüft.</translation>
    </message>
    <message>
        <source>not written</source>
        <translation>nicht geschrieben</translation>
    </message>
    <message>
        <source>perhaps written</source>
        <translation>vielleicht geschrieben</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>taken back</source>
        <translation>zurückgenommen</translation>
    </message>
    <message>
        <source>Takes back</source>
        <translation>Nimmt zurück</translation>
    </message>
    <message>
        <source>Picture of the selected host</source>
        <translation>Schaubild des gewählten Hosts</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Minions</source>
        <translation>Minions</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Services</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>showing only %1</source>
        <translation>zeigt nur %1</translation>
    </message>
    <message>
        <source>no controller found, settings assumed</source>
        <translation>kein Controller gefunden, Einstellungen angenommen</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>&amp;Cluster</translation>
    </message>
    <message>
        <source>Edit &amp;settings…</source>
        <translation>&amp;Einstellungen bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ch&amp;ange</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>K&amp;opieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Workload</source>
        <translation>&amp;Workload</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Gatehouse</source>
        <translation>Über &amp;Gatehouse</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filter</translation>
    </message>
    <message>
        <source>Clea&amp;r the filter</source>
        <translation>Filter &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Problems only</source>
        <translation>Nur &amp;Probleme</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>live</source>
        <translation>live</translation>
    </message>
    <message>
        <source>from files, not live</source>
        <translation>aus Dateien, nicht live</translation>
    </message>
    <message>
        <source>stale since %1</source>
        <translation>veraltet seit %1</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>nicht gelesen</translation>
    </message>
    <message>
        <source>%1 What you see may be out of date.</source>
        <translation>%1 Die Anzeige kann veraltet sein.</translation>
    </message>
    <message>
        <source>Nothing could be read. Fix the error above and try again.</source>
        <translation>Nichts konnte gelesen werden. Beheben Sie das oben Genannte, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Select a row to see the details.</source>
        <translation>Wählen Sie eine Zeile, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Field manager</source>
        <translation>Field Manager</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Host / path</source>
        <translation>Host / Pfad</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Secret / user</source>
        <translation>Secret / Nutzer</translation>
    </message>
    <message>
        <source>No Ingress uses a Secret, and there is none that one could use.</source>
        <translation>Kein Ingress verwendet ein Secret, und es gibt keines, das dafür infrage käme.</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>Endpunkte</translation>
    </message>
    <message>
        <source>Route / Service / pod</source>
        <translation>Route / Service / Pod</translation>
    </message>
    <message>
        <source>No route is served, so there are no endpoints to show.</source>
        <translation>Keine Route wird bedient, daher gibt es keine Endpunkte zu zeigen.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Probes</translation>
    </message>
    <message>
        <source>Backend / route</source>
        <translation>Backend / Route</translation>
    </message>
    <message>
        <source>Readiness probe / NGINX Plus health check</source>
        <translation>Readiness-Probe / Health-Check von NGINX Plus</translation>
    </message>
    <message>
        <source>No route is served, so there are no probes to show.</source>
        <translation>Keine Route wird bedient, daher gibt es keine Probes zu zeigen.</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Workload / pod</source>
        <translation>Workload / Pod</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>There is no ReplicationController or Deployment here.</source>
        <translation>Hier gibt es keinen ReplicationController und kein Deployment.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Events</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Fails after</source>
        <translation>Scheitert nach</translation>
    </message>
    <message>
        <source>Passes after</source>
        <translation>Besteht nach</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>NGINX Plus can make a health check of this readiness probe, for each Ingress that asks for one.</source>
        <translation>NGINX Plus kann aus dieser Readiness-Probe einen Health-Check machen, für jeden Ingress, der einen verlangt.</translation>
    </message>
    <message>
        <source>NGINX Plus can make no health check here, because %1.</source>
        <translation>NGINX Plus kann hier keinen Health-Check erstellen, denn %1.</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>no readiness probe</source>
        <translation>keine Readiness-Probe</translation>
    </message>
    <message>
        <source>NGINX Plus asks each endpoint for %1 over %2, on the port that takes the traffic.</source>
        <translation>NGINX Plus fragt bei jedem Endpunkt %1 über %2 ab, auf dem Port, der den Traffic erhält.</translation>
    </message>
    <message>
        <source>There is no health check, because %1.</source>
        <translation>Es gibt keinen Health-Check, denn %1.</translation>
    </message>
    <message>
        <source>not known: %1</source>
        <translation>unbekannt: %1</translation>
    </message>
    <message>
        <source>none: %1</source>
        <translation>keiner: %1</translation>
    </message>
    <message>
        <source>&amp;Always audit: never write to this context, from a window or a command</source>
        <translation>Immer &amp;Audit: nie in diesen Kontext schreiben, weder per Fenster noch per Befehl</translation>
    </message>
    <message>
        <source>This context — %1</source>
        <translation>Dieser Kontext — %1</translation>
    </message>
    <message>
        <source>Separated by commas; empty for all</source>
        <translation>Durch Kommas getrennt; leer für alle</translation>
    </message>
    <message>
        <source>For example PRODUCTION; shown in every confirmation</source>
        <translation>Zum Beispiel PRODUKTION; erscheint in jeder Bestätigung</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Gelborange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>&amp;Namespaces shown</source>
        <translation>Gezeigte &amp;Namespaces</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Wort</translation>
    </message>
    <message>
        <source>Word c&amp;olour</source>
        <translation>&amp;Farbe des Worts</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>Fo&amp;rtsetzen</translation>
    </message>
    <message>
        <source>Undo the last rollout of %1 — %2</source>
        <translation>Letzten Rollout von %1 rückgängig machen — %2</translation>
    </message>
    <message>
        <source>Restart %1 — %2</source>
        <translation>%1 neu starten — %2</translation>
    </message>
    <message>
        <source>Update %1 — %2</source>
        <translation>%1 aktualisieren — %2</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A new pod must stay Ready for</source>
        <translation>Ein neuer Pod muss Ready bleiben für</translation>
    </message>
    <message>
        <source>Roll back if a new pod is not Ready within</source>
        <translation>Zurückrollen, wenn ein neuer Pod nicht Ready ist binnen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>%1: endpoints not known</source>
        <translation>%1: Endpunkte unbekannt</translation>
    </message>
    <message>
        <source>No visible route leads to these pods.</source>
        <translation>Keine sichtbare Route führt zu diesen Pods.</translation>
    </message>
    <message>
        <source>Pods and routes of the workload</source>
        <translation>Pods und Routen des Workloads</translation>
    </message>
    <message>
        <source>Select a workload to see its pods and routes here.</source>
        <translation>Wählen Sie einen Workload, um hier seine Pods und Routen zu sehen.</translation>
    </message>
    <message>
        <source>Its pods are not listed: %1.</source>
        <translation>Seine Pods werden nicht aufgelistet: %1.</translation>
    </message>
    <message>
        <source>Pods: %1</source>
        <translation>Pods: %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>the regular expression %1</source>
        <translation>den regulären Ausdruck %1</translation>
    </message>
    <message>
        <source>the regular expression %1, in any case</source>
        <translation>den regulären Ausdruck %1, Groß-/Kleinschreibung egal</translation>
    </message>
    <message>
        <source>whatever starts with %1</source>
        <translation>alles, was mit %1 beginnt</translation>
    </message>
    <message>
        <source>%1 (uncertain)</source>
        <translation>%1 (unsicher)</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>The controller accepts it, and Gatehouse has found nothing wrong.</source>
        <translation>Der Controller akzeptiert ihn, und Gatehouse hat keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>listed twice</source>
        <translation>doppelt aufgeführt</translation>
    </message>
    <message>
        <source>%1 (lost)</source>
        <translation>%1 (verloren)</translation>
    </message>
    <message>
        <source>Its endpoints are not known, because %1.</source>
        <translation>Die Endpunkte sind unbekannt, denn %1.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Passt auf</translation>
    </message>
    <message>
        <source>Health check</source>
        <translation>Health-Check</translation>
    </message>
    <message>
        <source>none, because %1</source>
        <translation>keiner, denn %1</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Valid from</source>
        <translation>Gültig ab</translation>
    </message>
    <message>
        <source>Valid until</source>
        <translation>Gültig bis</translation>
    </message>
    <message>
        <source>Key type</source>
        <translation>Schlüsseltyp</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>matches the certificate</source>
        <translation>passt zum Zertifikat</translation>
    </message>
    <message>
        <source>does not match</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>cannot be used</source>
        <translation>nicht verwendbar</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Chain, out of order</source>
        <translation>Kette, falsche Reihenfolge</translation>
    </message>
    <message>
        <source>%1: covered</source>
        <translation>%1: abgedeckt</translation>
    </message>
    <message>
        <source>%1: NOT covered</source>
        <translation>%1: NICHT abgedeckt</translation>
    </message>
    <message>
        <source>Gatehouse cannot judge it: %1.</source>
        <translation>Gatehouse kann es nicht beurteilen: %1.</translation>
    </message>
    <message>
        <source>The controller accepts it. It never looks at dates, names or the chain.</source>
        <translation>Der Controller akzeptiert es. Laufzeit, Namen und Kette prüft er nie.</translation>
    </message>
    <message>
        <source>The controller would not accept it: %1.</source>
        <translation>Der Controller würde es nicht akzeptieren: %1.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Controller settings — %1</source>
        <translation>Controller-Einstellungen — %1</translation>
    </message>
    <message>
        <source>These tell Gatehouse how the controller runs. An empty field keeps what is shown in grey. They last until the window closes.</source>
        <translation>Diese Angaben sagen Gatehouse, wie der Controller läuft. Ein leeres Feld behält den grau gezeigten Wert. Sie gelten, bis das Fenster geschlossen wird.</translation>
    </message>
    <message>
        <source>These tell Gatehouse how the controller runs; the controller itself is not changed. An empty field keeps what is shown in grey. They are saved for this context, and commands use them too.</source>
        <translation>Diese Angaben sagen Gatehouse, wie der Controller läuft; der Controller selbst wird nicht geändert. Ein leeres Feld behält den grau gezeigten Wert. Sie werden für diesen Kontext gespeichert und gelten auch für Befehle.</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Im Gang</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikas</translation>
    </message>
    <message>
        <source>Init container %1</source>
        <translation>Init-Container %1</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>Container %1</translation>
    </message>
    <message>
        <source>Readiness</source>
        <translation>Readiness</translation>
    </message>
    <message>
        <source>Liveness</source>
        <translation>Liveness</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>request</source>
        <translation>Request</translation>
    </message>
    <message>
        <source>%1 request</source>
        <translation>%1-Request</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>%1 limit</source>
        <translation>%1-Limit</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>No probe</source>
        <translation>Keine Probe</translation>
    </message>
    <message>
        <source>A command (see YAML)</source>
        <translation>Ein Befehl (siehe YAML)</translation>
    </message>
    <message>
        <source>port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Seconds before the first check</source>
        <translation>Sekunden bis zur ersten Prüfung</translation>
    </message>
    <message>
        <source>every</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Seconds between checks</source>
        <translation>Sekunden zwischen den Prüfungen</translation>
    </message>
    <message>
        <source>timeout</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Seconds that a check may take</source>
        <translation>Sekunden, die eine Prüfung dauern darf</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Consecutive failures before the probe fails</source>
        <translation>Fehlschläge in Folge, bis die Probe fehlschlägt</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Dann: %1</translation>
    </message>
    <message>
        <source>This is a prediction; no request was sent.</source>
        <translation>Dies wurde berechnet; es wurde keine Anfrage gesendet.</translation>
    </message>
    <message>
        <source>Nothing on this page matches the filter.</source>
        <translation>Nichts auf dieser Seite passt zum Filter.</translation>
    </message>
    <message>
        <source>Picture of the &amp;host</source>
        <translation>Schaubild des &amp;Hosts</translation>
    </message>
    <message>
        <source>&amp;Notify when a route breaks or a rollout ends</source>
        <translation>&amp;Benachrichtigen, wenn eine Route ausfällt oder ein Rollout endet</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Gatehouse next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Gatehouse.</translation>
    </message>
    <message>
        <source>This needs a cluster.</source>
        <translation>Das braucht einen Cluster.</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>A&amp;ktualisieren…</translation>
    </message>
    <message>
        <source>See and edit the template, scale, or steer a rollout that is under way.</source>
        <translation>Das Template ansehen und bearbeiten, skalieren oder einen laufenden Rollout steuern.</translation>
    </message>
    <message>
        <source>&amp;Restart…</source>
        <translation>Neu &amp;starten…</translation>
    </message>
    <message>
        <source>Replace every pod, keeping the current template.</source>
        <translation>Jeden Pod ersetzen und dabei das aktuelle Template beibehalten.</translation>
    </message>
    <message>
        <source>Un&amp;do…</source>
        <translation>&amp;Rückgängig…</translation>
    </message>
    <message>
        <source>Roll to the previous template.</source>
        <translation>Das vorige Template ausrollen.</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Formular</translation>
    </message>
    <message>
        <source>&amp;Template</source>
        <translation>&amp;Template</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>&amp;YAML</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Every field of the pod template</source>
        <translation>Jedes Feld des Pod-Templates</translation>
    </message>
    <message>
        <source>The workload as YAML</source>
        <translation>Der Workload als YAML</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>Line %1: an update keeps the kind, the namespace and the name.</source>
        <translation>Zeile %1: Bei einer Aktualisierung bleiben Art, Namespace und Name gleich.</translation>
    </message>
    <message>
        <source>The workload has not been read yet.</source>
        <translation>Der Workload wurde noch nicht gelesen.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>old</source>
        <translation>alt</translation>
    </message>
    <message>
        <source>differs from the template</source>
        <translation>weicht vom Template ab</translation>
    </message>
    <message>
        <source>terminating</source>
        <translation>wird beendet</translation>
    </message>
    <message>
        <source>It differs from the template: %1.</source>
        <translation>Er weicht vom Template ab: %1.</translation>
    </message>
    <message>
        <source>Rolling: %1</source>
        <translation>Rollout läuft: %1</translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation>Pausiert: %1</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>Gestoppt: %1</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>This may disrupt traffic. To go ahead, type %1:</source>
        <translation>Dies kann den Traffic stören. Um fortzufahren, geben Sie %1 ein:</translation>
    </message>
    <message>
        <source>The context&apos;s name</source>
        <translation>Der Name des Kontexts</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Calculating the effect…</source>
        <translation>Wirkung wird berechnet…</translation>
    </message>
    <message>
        <source>Name the change with -f or --delete.</source>
        <translation>Geben Sie die Änderung mit -f oder --delete an.</translation>
    </message>
    <message>
        <source>Standard input can hold the state or the change, but not both.</source>
        <translation>Die Standardeingabe kann den Zustand oder die Änderung enthalten, nicht beides.</translation>
    </message>
    <message>
        <source>This is a new preview.</source>
        <translation>Dies ist eine neue Vorschau.</translation>
    </message>
    <message>
        <source>Apply this in %1?</source>
        <translation>Dies in %1 anwenden?</translation>
    </message>
    <message>
        <source>See &quot;gatehouse --help&quot;.</source>
        <translation>Siehe &quot;gatehouse --help&quot;.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>There is no flag %1.</source>
        <translation>Es gibt kein Flag %1.</translation>
    </message>
    <message>
        <source>%1 needs a value: %2.</source>
        <translation>%1 braucht einen Wert: %2.</translation>
    </message>
    <message>
        <source>%1 is a switch, and takes only true or false.</source>
        <translation>%1 ist ein Schalter und nimmt nur true oder false an.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no flag --%2; see its --help.</source>
        <translation>&quot;%1&quot; hat kein Flag --%2; siehe --help des Befehls.</translation>
    </message>
    <message>
        <source>&quot;gatehouse %1&quot; does not expect &quot;%2&quot;; see its --help.</source>
        <translation>&quot;gatehouse %1&quot; erwartet kein &quot;%2&quot;; siehe --help des Befehls.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 muss einer der Werte %2 sein, nicht &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>--%1 must be a time such as 30s, 2m or 30d, not &quot;%2&quot;.</source>
        <translation>--%1 muss eine Dauer wie 30s, 2m oder 30d sein, nicht &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>--not-included needs --from.</source>
        <translation>--not-included braucht --from.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind that Gatehouse reads.</source>
        <translation>&quot;%1&quot; ist keine Art, die Gatehouse liest.</translation>
    </message>
    <message>
        <source>--now must be a time such as 2026-01-31T09:00:00Z.</source>
        <translation>--now muss ein Zeitpunkt wie 2026-01-31T09:00:00Z sein.</translation>
    </message>
    <message>
        <source>always audit</source>
        <translation>immer Audit</translation>
    </message>
    <message>
        <source>There is no context &quot;%1&quot;; see &quot;gatehouse context list&quot;.</source>
        <translation>Es gibt keinen Kontext &quot;%1&quot;; siehe &quot;gatehouse context list&quot;.</translation>
    </message>
    <message>
        <source>Remembered for %1.</source>
        <translation>Für %1 gespeichert.</translation>
    </message>
    <message>
        <source>&quot;gatehouse context&quot; needs list, or one of set, add and forget and then a name.</source>
        <translation>&quot;gatehouse context&quot; braucht list, oder aber set, add oder forget und dann einen Namen.</translation>
    </message>
    <message>
        <source>%1 Nothing was stored.</source>
        <translation>%1 Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Added %1, with its secret in the keychain.</source>
        <translation>%1 hinzugefügt; das Geheimnis liegt im Schlüsselbund.</translation>
    </message>
    <message>
        <source>Name the snapshot&apos;s file with --out, or - for standard output.</source>
        <translation>Geben Sie die Snapshot-Datei mit --out an, oder - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>Took a snapshot of %1.</source>
        <translation>Snapshot von %1 erstellt.</translation>
    </message>
    <message>
        <source>SHA-256: %1</source>
        <translation>SHA-256: %1</translation>
    </message>
    <message>
        <source>It holds every namespace that you may read, whatever -n says.</source>
        <translation>Er enthält jeden Namespace, den Sie lesen dürfen, unabhängig von -n.</translation>
    </message>
    <message>
        <source>&quot;gatehouse diff&quot; needs the old state and the new one, each a snapshot, a file or a folder. Without the new one, that is the cluster.</source>
        <translation>&quot;gatehouse diff&quot; braucht den alten und den neuen Zustand, jeweils als Snapshot, Datei oder Ordner. Fehlt der neue, gilt der Cluster.</translation>
    </message>
    <message>
        <source>Usage: gatehouse %1 [FLAGS]</source>
        <translation>Aufruf: gatehouse %1 [FLAGS]</translation>
    </message>
    <message>
        <source>Flags:</source>
        <translation>Flags:</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>&quot;gatehouse --help&quot; lists the flags that every command takes.</source>
        <translation>&quot;gatehouse --help&quot; listet die Flags auf, die jeder Befehl annimmt.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Flags of every command:</source>
        <translation>Flags aller Befehle:</translation>
    </message>
    <message>
        <source>The controller&apos;s settings, which are discovered unless given (turn a switch off with =false):</source>
        <translation>Die Einstellungen des Controllers; ohne Angabe werden sie erkannt (Schalter mit =false ausschalten):</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 the answer is no; 2 could not run.</source>
        <translation>Exit-Status: 0 erledigt; 1 die Antwort ist nein; 2 nicht ausführbar.</translation>
    </message>
    <message>
        <source>No change has been made from here.</source>
        <translation>Von hier aus wurde keine Änderung vorgenommen.</translation>
    </message>
    <message>
        <source>Name one change at a time.</source>
        <translation>Geben Sie jeweils nur eine Änderung an.</translation>
    </message>
    <message>
        <source>The change %1 of %2: %3</source>
        <translation>Die Änderung %1 vom %2: %3</translation>
    </message>
    <message>
        <source>Warning: the certificate of %1 is NOT verified.</source>
        <translation>Warnung: Das Zertifikat von %1 wird NICHT verifiziert.</translation>
    </message>
    <message>
        <source>There is no display for the window; &quot;gatehouse report&quot; needs none.</source>
        <translation>Es gibt kein Display für das Fenster; &quot;gatehouse report&quot; braucht keines.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lesen…</translation>
    </message>
    <message>
        <source>There is no terminal to ask on, so nothing was written; add --yes.</source>
        <translation>Es gibt kein Terminal für die Nachfrage, daher wurde nichts geschrieben; ergänzen Sie --yes.</translation>
    </message>
    <message>
        <source>%1 [y/N] </source>
        <translation>%1 [y/N] </translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation>Das Ergebnis konnte nicht in die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>The lab is ready. Ctrl-C ends it and removes it.</source>
        <translation>Das Labor ist bereit. Strg+C beendet und entfernt es.</translation>
    </message>
    <message>
        <source>The lab&apos;s objects, offline: there is no cluster to change.</source>
        <translation>Der Bestand des Labors, offline: Es gibt keinen Cluster zum Ändern.</translation>
    </message>
    <message>
        <source>NGINX serves the lab, and responders on loopback answer for its pods. Try:</source>
        <translation>NGINX bedient das Labor, und Responder auf Loopback antworten für seine Pods. Probieren Sie:</translation>
    </message>
    <message>
        <source>The lab runs without NGINX. %1</source>
        <translation>Das Labor läuft ohne NGINX. %1</translation>
    </message>
    <message>
        <source>The lab is a cluster of its own, so it takes no --from, --kubeconfig or --context.</source>
        <translation>Das Labor ist ein eigener Cluster und nimmt daher weder --from noch --kubeconfig oder --context an.</translation>
    </message>
    <message>
        <source>Starting the lab: a real control plane on loopback, in which no container runs…</source>
        <translation>Das Labor startet: eine echte Control Plane auf Loopback, in der kein Container läuft…</translation>
    </message>
    <message>
        <source>For kubectl or other Gatehouse commands: export KUBECONFIG=%1</source>
        <translation>Für kubectl oder andere Gatehouse-Befehle: export KUBECONFIG=%1</translation>
    </message>
    <message>
        <source>&quot;gatehouse merge&quot; needs one host.</source>
        <translation>&quot;gatehouse merge&quot; braucht genau einen Host.</translation>
    </message>
    <message>
        <source>--nginx-version must be a version such as 1.27.4.</source>
        <translation>--nginx-version muss eine Version wie 1.27.4 sein.</translation>
    </message>
    <message>
        <source>It is for NGINX Plus, as the controller is; --open-source leaves out what only Plus has.</source>
        <translation>Die Konfiguration ist wie der Controller für NGINX Plus; --open-source lässt aus, was nur Plus hat.</translation>
    </message>
    <message>
        <source>NGINX %1 accepts the configuration.</source>
        <translation>NGINX %1 akzeptiert die Konfiguration.</translation>
    </message>
    <message>
        <source>NGINX %1 accepts the rest.</source>
        <translation>NGINX %1 akzeptiert den Rest.</translation>
    </message>
    <message>
        <source>Snippets, if there are any, were left out; --check-snippets includes them.</source>
        <translation>Etwaige Snippets wurden ausgelassen; --check-snippets bezieht sie ein.</translation>
    </message>
    <message>
        <source>&quot;gatehouse render&quot; needs --out DIR, --check, or both.</source>
        <translation>&quot;gatehouse render&quot; braucht --out DIR, --check oder beides.</translation>
    </message>
    <message>
        <source>Snippets are other people&apos;s text, so audit mode never hands them to NGINX.</source>
        <translation>Snippets sind fremder Text, daher übergibt der Audit-Modus sie nie an NGINX.</translation>
    </message>
    <message>
        <source>--%1 must be a port number, not &quot;%2&quot;.</source>
        <translation>--%1 muss eine Portnummer sein, nicht &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 accepts %2 on %3, which is no longer found.</source>
        <translation>%1 akzeptiert %2 bei %3, doch diesen Befund gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>&quot;gatehouse rollout&quot; needs one of %1, and then rc/NAME or deploy/NAME.</source>
        <translation>&quot;gatehouse rollout&quot; braucht eines von %1 und dann rc/NAME oder deploy/NAME.</translation>
    </message>
    <message>
        <source>--image must be CONTAINER=IMAGE, not &quot;%1&quot;.</source>
        <translation>--image muss CONTAINER=IMAGE sein, nicht &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--image CONTAINER=IMAGE and one -f PATH go with &quot;start&quot;, and &quot;start&quot; needs one of them.</source>
        <translation>--image CONTAINER=IMAGE und ein einzelnes -f PATH gehören zu &quot;start&quot;, und &quot;start&quot; braucht eines davon.</translation>
    </message>
    <message>
        <source>--timeout must be more than 0, or no pod could become Ready in time.</source>
        <translation>--timeout muss größer als 0 sein, sonst könnte kein Pod rechtzeitig Ready werden.</translation>
    </message>
    <message>
        <source>The status is not known: %1.</source>
        <translation>Der Status ist unbekannt: %1.</translation>
    </message>
    <message>
        <source>Pause the rollout of %1?</source>
        <translation>Den Rollout von %1 pausieren?</translation>
    </message>
    <message>
        <source>Resume the rollout of %1?</source>
        <translation>Den Rollout von %1 fortsetzen?</translation>
    </message>
    <message>
        <source>Abort the rollout of %1 and go back?</source>
        <translation>Den Rollout von %1 abbrechen und zurückgehen?</translation>
    </message>
    <message>
        <source>&quot;gatehouse scale&quot; needs --replicas with a whole number, 0 or more.</source>
        <translation>&quot;gatehouse scale&quot; braucht --replicas mit einer ganzen Zahl ab 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name for a Lease.</source>
        <translation>&quot;%1&quot; ist kein Name für eine Lease.</translation>
    </message>
    <message>
        <source>NGINX is serving. Ctrl-C ends it.</source>
        <translation>NGINX bedient Anfragen. Strg+C beendet es.</translation>
    </message>
    <message>
        <source>Responders on loopback stand in for the pods.</source>
        <translation>Responder auf Loopback dienen als Platzhalter für die Pods.</translation>
    </message>
    <message>
        <source>Requests are passed on to the pods&apos; own addresses.</source>
        <translation>Anfragen werden an die eigenen Adressen der Pods weitergeleitet.</translation>
    </message>
    <message>
        <source>Certificates are stand-ins, and nobody can log in; --real-keys uses the cluster&apos;s Secrets.</source>
        <translation>Zertifikate sind Platzhalter, und niemand kann sich anmelden; --real-keys verwendet die Secrets des Clusters.</translation>
    </message>
    <message>
        <source>Reload %1 is in force.</source>
        <translation>Reload %1 ist in Kraft.</translation>
    </message>
    <message>
        <source>There is completion for bash only.</source>
        <translation>Vervollständigung gibt es nur für bash.</translation>
    </message>
    <message>
        <source>%1 %2 s. Ctrl-C cancels.</source>
        <translation>%1 %2 s. Strg-C bricht ab.</translation>
    </message>
    <message>
        <source>&quot;gatehouse trace&quot; needs one URL.</source>
        <translation>&quot;gatehouse trace&quot; braucht genau eine URL.</translation>
    </message>
    <message>
        <source>Roll %1?</source>
        <translation>%1 ausrollen?</translation>
    </message>
    <message>
        <source>Update %1?</source>
        <translation>%1 aktualisieren?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a workload, as rc/NAME and deploy/NAME do.</source>
        <translation>&quot;%1&quot; nennt keinen Workload, wie etwa rc/NAME oder deploy/NAME.</translation>
    </message>
    <message>
        <source>Updating a workload needs a cluster.</source>
        <translation>Zum Aktualisieren eines Workloads braucht es einen Cluster.</translation>
    </message>
    <message>
        <source>Served without its protection</source>
        <translation>Ohne seinen Schutz bedient</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>Stopped as requested. Run it again for the rest.</source>
        <translation>Gatehouse sollte anhalten; führen Sie es für den Rest erneut aus.</translation>
    </message>
    <message>
        <source>The vcluster %1 is running, and Gatehouse would race its syncer.</source>
        <translation>Der vcluster %1 läuft, und Gatehouse käme seinem Syncer in die Quere.</translation>
    </message>
    <message>
        <source>Whether the vcluster %1 is running is not visible to you, and Gatehouse might race its syncer.</source>
        <translation>Ob der vcluster %1 läuft, ist für Sie nicht sichtbar, und Gatehouse könnte seinem Syncer in die Quere kommen.</translation>
    </message>
    <message>
        <source>%1 Nothing was written; pause it, or use --even-if-running.</source>
        <translation>%1 Nichts wurde geschrieben; pausieren Sie ihn, oder bestehen Sie mit --even-if-running darauf.</translation>
    </message>
    <message>
        <source>Nothing was written, because the drift has changed since the preview.</source>
        <translation>Nichts wurde geschrieben, denn die Abweichung hat sich seit der Vorschau geändert.</translation>
    </message>
    <message>
        <source>The answer is not a list of Ingresses.</source>
        <translation>Die Antwort ist keine Liste von Ingresses.</translation>
    </message>
    <message>
        <source>The vcluster %1 has the copy %2, so it maps its namespaces in another way than Gatehouse would, and cannot be compared.</source>
        <translation>Der vcluster %1 hat die Kopie %2; er bildet seine Namespaces also anders ab als Gatehouse und lässt sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>The virtual cluster %1 is not visible, so nothing is known of its drift. %2</source>
        <translation>Der virtuelle Cluster %1 ist nicht sichtbar, daher ist über seine Abweichung nichts bekannt. %2</translation>
    </message>
    <message>
        <source>The context %1 is the host itself, and not a virtual cluster.</source>
        <translation>Der Kontext %1 ist der Host selbst und kein virtueller Cluster.</translation>
    </message>
    <message>
        <source>The host cannot be compared, because %1.</source>
        <translation>Der Host lässt sich nicht vergleichen, denn %1.</translation>
    </message>
    <message>
        <source>The host&apos;s Ingresses must be in files that can be read twice.</source>
        <translation>Die Ingresses des Hosts müssen in Dateien stehen, die sich zweimal lesen lassen.</translation>
    </message>
    <message>
        <source>From vclusters</source>
        <translation>Aus vclustern</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>Auf dem Host</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>The vcluster %1 in %2 is %3. It is compared by the rules of 0.%4.</source>
        <translation>Der vcluster %1 in %2 ist %3. Verglichen wird nach den Regeln von 0.%4.</translation>
    </message>
    <message>
        <source>Gatehouse does not read the kind %1.</source>
        <translation>Gatehouse liest die Art %1 nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a vcluster.</source>
        <translation>&quot;%1&quot; ist kein Name eines vclusters.</translation>
    </message>
    <message>
        <source>Gatehouse supports vcluster 0.15 and later.</source>
        <translation>Gatehouse unterstützt vcluster ab 0.15.</translation>
    </message>
    <message>
        <source>Multi-namespace mode needs a --vcluster-version of 0.25 or older.</source>
        <translation>Der Multi-Namespace-Modus erfordert eine --vcluster-version bis 0.25.</translation>
    </message>
    <message>
        <source>--sync-labels needs a --vcluster-version of 0.20 or older.</source>
        <translation>--sync-labels erfordert eine --vcluster-version bis 0.20.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>vcluster</source>
        <translation>vcluster</translation>
    </message>
    <message>
        <source>Virtual name</source>
        <translation>Virtueller Name</translation>
    </message>
    <message>
        <source>vclusters</source>
        <translation>vcluster</translation>
    </message>
    <message>
        <source>vcluster / virtual Ingress</source>
        <translation>vcluster / virtueller Ingress</translation>
    </message>
    <message>
        <source>No vcluster has a workload or an Ingress here.</source>
        <translation>Kein vcluster hat hier einen Workload oder einen Ingress.</translation>
    </message>
    <message>
        <source>The context of the selected vcluster</source>
        <translation>Der Kontext, der in den gewählten vcluster führt</translation>
    </message>
    <message>
        <source>In the virtual cluster</source>
        <translation>Im virtuellen Cluster</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>Es gibt keinen.</translation>
    </message>
    <message>
        <source>no context</source>
        <translation>keinem Kontext</translation>
    </message>
    <message>
        <source>Pairing a vcluster with a context needs a live host.</source>
        <translation>Um einen vcluster mit einem Kontext zu koppeln, braucht es einen verbundenen Host.</translation>
    </message>
    <message>
        <source>Pair %1 with</source>
        <translation>%1 koppeln mit</translation>
    </message>
    <message>
        <source>Select a vcluster to pair it with a context.</source>
        <translation>Wählen Sie einen vcluster, um ihn mit einem Kontext zu koppeln.</translation>
    </message>
    <message>
        <source>The tenant is not told of this: vcluster does not copy the controller&apos;s events back.</source>
        <translation>Der Mandant erfährt davon nichts: vcluster kopiert die Events des Controllers nicht zurück.</translation>
    </message>
    <message>
        <source>contest</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>no copy</source>
        <translation>keine Kopie</translation>
    </message>
    <message>
        <source>%1 (gone)</source>
        <translation>%1 (entfernt)</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>No drift</source>
        <translation>Keine Abweichung</translation>
    </message>
    <message>
        <source>vcluster %1</source>
        <translation>vcluster %1</translation>
    </message>
    <message>
        <source>Only the host&apos;s copies are shown. Pair the vcluster with a context of your kubeconfig to compare them with its own Ingresses.</source>
        <translation>Nur die Kopien auf dem Host werden angezeigt. Koppeln Sie den vcluster mit einem Kontext Ihrer kubeconfig, um sie mit seinen eigenen Ingresses zu vergleichen.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>unknown; the latest is assumed</source>
        <translation>unbekannt; die neueste wird angenommen</translation>
    </message>
    <message>
        <source>Paired with</source>
        <translation>Gekoppelt mit</translation>
    </message>
    <message>
        <source>not paired</source>
        <translation>nicht gekoppelt</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>Vergleich mit %1 läuft…</translation>
    </message>
    <message>
        <source>The status of the host&apos;s copies is written to the virtual Ingresses. That is not in the history, and is not undone.</source>
        <translation>Der Status der Host-Kopien wird in die virtuellen Ingresses geschrieben. Das steht nicht im Verlauf und wird nicht zurückgenommen.</translation>
    </message>
    <message>
        <source>An Ingress whose name on the host is taken still has no copy; rename one of the two.</source>
        <translation>Ein Ingress, dessen Name auf dem Host belegt ist, hat weiterhin keine Kopie; benennen Sie einen der beiden um.</translation>
    </message>
    <message>
        <source>The two clusters are in step.</source>
        <translation>Die beiden Cluster stimmen überein.</translation>
    </message>
    <message>
        <source>Warning: this deletes Ingresses on the host. Today&apos;s vcluster then deletes the tenant&apos;s own too, if it has one of that name.</source>
        <translation>Warnung: Das löscht Ingresses auf dem Host. Das heutige vcluster löscht dann auch den des Mandanten, falls er einen dieses Namens hat.</translation>
    </message>
    <message>
        <source>&quot;gatehouse drift&quot; needs --virtual-context, --vcluster and --host-namespace.</source>
        <translation>„gatehouse drift“ braucht --virtual-context, --vcluster und --host-namespace.</translation>
    </message>
    <message>
        <source>The context %1 is the virtual cluster of the tenant dev, in the namespace team-a.</source>
        <translation>Der Kontext %1 ist der virtuelle Cluster des Mandanten dev im Namespace team-a.</translation>
    </message>
    <message>
        <source>--vcluster starts an API server, so it does not go with --offline.</source>
        <translation>--vcluster startet einen API-Server und passt daher nicht zu --offline.</translation>
    </message>
    <message>
        <source>Name the virtual Ingresses with -f.</source>
        <translation>Geben Sie die virtuellen Ingresses mit -f an.</translation>
    </message>
    <message>
        <source>%1 and %2 both become %3, so only one of them can be on the host.</source>
        <translation>%1 und %2 werden beide zu %3, daher kann nur einer davon auf dem Host sein.</translation>
    </message>
    <message>
        <source>Name the vcluster with --vcluster NAME and --host-namespace NS.</source>
        <translation>Geben Sie den vcluster mit --vcluster NAME und --host-namespace NS an.</translation>
    </message>
    <message>
        <source>--vcluster-version must be a version such as 0.19, not &quot;%1&quot;.</source>
        <translation>--vcluster-version muss eine Version wie 0.19 sein, nicht &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Applied, but as the preview said, not served: %1.</source>
        <translation>Angewendet, aber wie in der Vorschau nicht bedient: %1.</translation>
    </message>
    <message>
        <source>Applied, but still waiting for finalizers: %1.</source>
        <translation>Angewendet, aber noch auf Finalizer wartend: %1.</translation>
    </message>
    <message>
        <source>%1 is being deleted and waits for its finalizers. It can be written again once it is gone.</source>
        <translation>%1 wird gelöscht und wartet auf seine Finalizer. Es kann erst danach wieder geschrieben werden.</translation>
    </message>
    <message>
        <source>To undo an earlier change, name its ID.</source>
        <translation>Um eine frühere Änderung rückgängig zu machen, nennen Sie ihre ID.</translation>
    </message>
    <message>
        <source>What only NGINX Plus has was left out of the check.</source>
        <translation>Was nur NGINX Plus hat, wurde bei der Prüfung weggelassen.</translation>
    </message>
    <message>
        <source>Press / to filter, or to trace a URL</source>
        <translation>/ drücken, um zu filtern oder eine URL zu verfolgen</translation>
    </message>
    <message>
        <source>In the filter: go to the first match</source>
        <translation>Im Filter: zum ersten Treffer gehen</translation>
    </message>
    <message>
        <source>Update %1…</source>
        <translation>%1 aktualisieren…</translation>
    </message>
    <message>
        <source>Update %1 to %2…</source>
        <translation>%1 auf %2 aktualisieren…</translation>
    </message>
    <message>
        <source>No visible Ingress or Secret matches the namespace &quot;%1&quot;.</source>
        <translation>Kein sichtbarer Ingress und kein sichtbares Secret passt zum Namespace &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No visible Ingress matches the host &quot;%1&quot;.</source>
        <translation>Kein sichtbarer Ingress passt zum Host &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Only Ingresses of other namespaces match the host &quot;%1&quot;.</source>
        <translation>Nur Ingresses anderer Namespaces passen zum Host &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This can only be turned off on the command line:</source>
        <translation>Das lässt sich nur auf der Befehlszeile wieder ausschalten:</translation>
    </message>
    <message>
        <source>What should become of the pods of %1?</source>
        <translation>Was soll mit den Pods von %1 geschehen?</translation>
    </message>
    <message>
        <source>A preview comes next. Nothing is deleted yet.</source>
        <translation>Es folgt eine Vorschau. Noch wird nichts gelöscht.</translation>
    </message>
    <message>
        <source>Select a host or a path that is served to see its Services and pods.</source>
        <translation>Wählen Sie einen bedienten Host oder Pfad, um zu sehen, was dahinter steht.</translation>
    </message>
    <message>
        <source>No field changes.</source>
        <translation>Kein Feld ändert sich.</translation>
    </message>
    <message>
        <source>its compressed answer is damaged or cut off</source>
        <translation>seine komprimierte Antwort ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>The window cannot be opened on this display; &quot;gatehouse report&quot; needs none.</source>
        <translation>Das Fenster lässt sich auf diesem Display nicht öffnen; &quot;gatehouse report&quot; braucht keines.</translation>
    </message>
    <message>
        <source>Applied, and the cluster is as the preview said. The controller itself has not confirmed it: it has used up its Events for %1, and its log cannot be read.</source>
        <translation>Angewendet, und der Cluster ist so, wie die Vorschau sagte. Der Controller selbst hat es nicht bestätigt: Er hat seine Events für %1 aufgebraucht, und sein Protokoll ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Applied, and its pods are ready.</source>
        <translation>Angewendet, und die Pods sind bereit.</translation>
    </message>
    <message>
        <source>%1 Nothing was written. To take them anyway, add --force-conflicts.</source>
        <translation>%1 Nichts wurde geschrieben. Um sie trotzdem zu übernehmen, fügen Sie --force-conflicts hinzu.</translation>
    </message>
    <message>
        <source>The API server warns about %1: %2</source>
        <translation>Der API-Server warnt zu %1: %2</translation>
    </message>
    <message>
        <source>The change has failed, because %1.</source>
        <translation>Die Änderung ist fehlgeschlagen, denn %1.</translation>
    </message>
    <message>
        <source>Rolling back…</source>
        <translation>Wird zurückgerollt…</translation>
    </message>
    <message>
        <source>%1 stays as written: %2</source>
        <translation>%1 bleibt wie geschrieben: %2</translation>
    </message>
    <message>
        <source>What was written is rolled back.</source>
        <translation>Das Geschriebene ist zurückgerollt.</translation>
    </message>
    <message>
        <source>What was written is only partly rolled back.</source>
        <translation>Das Geschriebene ist nur teilweise zurückgerollt.</translation>
    </message>
    <message>
        <source>%1 is not in the namespace that -n names (%2). Leave -n out, or correct it.</source>
        <translation>%1 liegt nicht in dem Namespace, den -n nennt (%2). Lassen Sie -n weg, oder berichtigen Sie es.</translation>
    </message>
    <message>
        <source>The change would take fields of %1 away from %2, which may put them back.</source>
        <translation>Die Änderung würde Felder von %1 dem Werkzeug %2 entziehen, das sie zurücksetzen könnte.</translation>
    </message>
    <message>
        <source>Nothing was judged, because all of the change is left out: %1.</source>
        <translation>Nichts wurde beurteilt, denn die ganze Änderung wird ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1 has changed since this file was saved from it: its resourceVersion is %2, and the file has %3. Nothing was written. Save it again and repeat your edit.</source>
        <translation>%1 hat sich geändert, seit diese Datei daraus gespeichert wurde: Die resourceVersion ist %2, die Datei hat %3. Nichts wurde geschrieben. Speichern Sie es erneut und wiederholen Sie Ihre Bearbeitung.</translation>
    </message>
    <message>
        <source>Warnings from the API server</source>
        <translation>Warnungen des API-Servers</translation>
    </message>
    <message>
        <source>%1 Agree to take them away, or save the change as a file.</source>
        <translation>%1 Stimmen Sie der Übernahme zu, oder speichern Sie die Änderung als Datei.</translation>
    </message>
    <message>
        <source>%1 leads to another cluster now.</source>
        <translation>%1 führt jetzt zu einem anderen Cluster.</translation>
    </message>
    <message>
        <source>This is not in the history. %1</source>
        <translation>Dies steht nicht im Verlauf. %1</translation>
    </message>
    <message>
        <source>The change %1 was made in the context %2 (%3), and this is not known to be the same cluster.</source>
        <translation>Die Änderung %1 wurde im Kontext %2 (%3) vorgenommen, und dies ist nicht nachweislich derselbe Cluster.</translation>
    </message>
    <message>
        <source>To roll to its previous template: %1</source>
        <translation>Zum vorherigen Template wechseln: %1</translation>
    </message>
    <message>
        <source>To go on: %1</source>
        <translation>Zum Fortsetzen: %1</translation>
    </message>
    <message>
        <source>To undo part of it: %1</source>
        <translation>Zur teilweisen Rücknahme: %1</translation>
    </message>
    <message>
        <source>To undo what was written: %1</source>
        <translation>Zur Rücknahme des Geschriebenen: %1</translation>
    </message>
    <message>
        <source>To take it back: %1</source>
        <translation>Zur Rücknahme: %1</translation>
    </message>
    <message>
        <source>The change %1 was interrupted (%2).</source>
        <translation>Die Änderung %1 wurde unterbrochen (%2).</translation>
    </message>
    <message>
        <source>rollout of %1</source>
        <translation>Rollout von %1</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>resume the rollout of %1</source>
        <translation>Rollout von %1 fortsetzen</translation>
    </message>
    <message>
        <source>pause the rollout of %1</source>
        <translation>Rollout von %1 pausieren</translation>
    </message>
    <message>
        <source>abort the rollout of %1</source>
        <translation>Rollout von %1 abbrechen</translation>
    </message>
    <message>
        <source>The change of %1 cannot be undone: secret values are kept only in the system keychain, and there is none, or it is locked.</source>
        <translation>Die Änderung von %1 lässt sich nicht rückgängig machen: Geheime Werte werden nur im Schlüsselbund des Systems verwahrt, und es gibt keinen, oder er ist gesperrt.</translation>
    </message>
    <message>
        <source>The change of %1 cannot be undone with your permissions.</source>
        <translation>Die Änderung von %1 lässt sich mit Ihren Berechtigungen nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The change destroys values of a Secret with no way back, so it needs --allow-disruptive. Nothing was written.</source>
        <translation>Die Änderung vernichtet Werte eines Secrets unwiederbringlich und braucht daher --allow-disruptive. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The rollout of %1 is paused.</source>
        <translation>Der Rollout von %1 ist pausiert.</translation>
    </message>
    <message>
        <source>Gatehouse has stopped watching %1. Kubernetes continues the rollout, without automatic rollback.</source>
        <translation>Gatehouse beobachtet %1 nicht mehr. Kubernetes setzt den Rollout fort, ohne automatisches Zurückrollen.</translation>
    </message>
    <message>
        <source>The rollout of %1 has been paused from elsewhere.</source>
        <translation>Der Rollout von %1 wurde von anderer Stelle pausiert.</translation>
    </message>
    <message>
        <source>Stopped before the first step. To see whether a rollout of %1 is under way: %2</source>
        <translation>Vor dem ersten Schritt gestoppt. Ob ein Rollout von %1 läuft, zeigt: %2</translation>
    </message>
    <message>
        <source>Somebody has changed %1 of %2 meanwhile, and resuming would drop that edit. Nothing was written. To abort the rollout and keep the edit: %3</source>
        <translation>Jemand hat inzwischen %1 von %2 geändert, und das Fortsetzen würde diese Änderung verwerfen. Es wurde nichts geschrieben. Um den Rollout abzubrechen und die Änderung zu behalten: %3</translation>
    </message>
    <message>
        <source>The rollout of %1 has stopped half way: %2.</source>
        <translation>Der Rollout von %1 hat auf halbem Weg angehalten: %2.</translation>
    </message>
    <message>
        <source>Somebody else has changed %1 since you opened %2. Open it again to see their edit.</source>
        <translation>Jemand anderes hat %1 geändert, seit Sie %2 geöffnet haben. Öffnen Sie es erneut, um diese Änderung zu sehen.</translation>
    </message>
    <message>
        <source>To go back: %1</source>
        <translation>Zum Zurückgehen: %1</translation>
    </message>
    <message>
        <source>its folder is read-only, or the disk is full</source>
        <translation>der Ordner ist schreibgeschützt, oder der Datenträger ist voll</translation>
    </message>
    <message>
        <source>Recorded in the history.</source>
        <translation>Im Verlauf vermerkt.</translation>
    </message>
    <message>
        <source>The program ended in the middle of this change.</source>
        <translation>Das Programm endete mitten in dieser Änderung.</translation>
    </message>
    <message>
        <source>A change was interrupted: %1.</source>
        <translation>Eine Änderung wurde unterbrochen: %1.</translation>
    </message>
    <message>
        <source>Record that in the history?</source>
        <translation>Dies im Verlauf vermerken?</translation>
    </message>
    <message>
        <source>To replace the pods: %1</source>
        <translation>Zum Ersetzen der Pods: %1</translation>
    </message>
    <message>
        <source>%1 and %2 hold different copies of %3. Remove one, or name the files or subfolder that you mean.</source>
        <translation>%1 und %2 enthalten verschiedene Fassungen von %3. Entfernen Sie eine, oder nennen Sie die gemeinten Dateien oder den Unterordner.</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>Der Ordner %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Cannot read %1: the files together are larger than %2 GiB.</source>
        <translation>%1 ist nicht lesbar: Die Dateien sind zusammen größer als %2 GiB.</translation>
    </message>
    <message>
        <source>Gatehouse reads no %1 of %2; write the kind %3 and the apiVersion %4</source>
        <translation>Gatehouse liest kein %1 aus %2; schreiben Sie als kind %3 und als apiVersion %4</translation>
    </message>
    <message>
        <source>there is no kind %1 in %2</source>
        <translation>in %2 gibt es die Art %1 nicht</translation>
    </message>
    <message>
        <source>the aliases of all documents together expand to more than %1 MiB</source>
        <translation>die Aliase aller Dokumente ergeben zusammen mehr als %1 MiB</translation>
    </message>
    <message>
        <source>the object has more than %L1 values</source>
        <translation>das Objekt hat mehr als %L1 Werte</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB</source>
        <translation>%1 ist größer als %2 MiB</translation>
    </message>
    <message>
        <source>%1 is new, renamed or moved, so it has no hidden value. Write its value out.</source>
        <translation>%1 ist neu, umbenannt oder verschoben und hat daher keinen verborgenen Wert. Schreiben Sie den Wert aus.</translation>
    </message>
    <message>
        <source>Show hidden &amp;values</source>
        <translation>Verborgene &amp;Werte zeigen</translation>
    </message>
    <message>
        <source>Nothing was judged. %1</source>
        <translation>Es wurde nichts beurteilt. %1</translation>
    </message>
    <message>
        <source>No controller, IngressClass or Ingress has the class &quot;%1&quot;.</source>
        <translation>Kein Controller, keine IngressClass und kein Ingress hat die Klasse „%1“.</translation>
    </message>
    <message>
        <source>The controller of the class &quot;%1&quot; takes none of the Ingresses.</source>
        <translation>Der Controller der Klasse „%1“ übernimmt keinen der Ingresses.</translation>
    </message>
    <message>
        <source>No Ingress could be read: %1.</source>
        <translation>Kein Ingress konnte gelesen werden: %1.</translation>
    </message>
    <message>
        <source>There is no Ingress in what was read.</source>
        <translation>Im Gelesenen gibt es keinen Ingress.</translation>
    </message>
    <message>
        <source>The state to compare with is empty.</source>
        <translation>Der Zustand, mit dem verglichen wird, ist leer.</translation>
    </message>
    <message>
        <source>Nothing in the state is in the namespace &quot;%1&quot;.</source>
        <translation>Nichts im Zustand liegt im Namespace „%1“.</translation>
    </message>
    <message>
        <source>Taken by other controllers, and not judged here</source>
        <translation>Von anderen Controllern übernommen und hier nicht beurteilt</translation>
    </message>
    <message>
        <source>no user that can be seen</source>
        <translation>kein sichtbarer Nutzer</translation>
    </message>
    <message>
        <source>The cluster is back to its earlier state.</source>
        <translation>Alles ist wie zuvor.</translation>
    </message>
    <message>
        <source>%1 holds a stand-in for a credential at %2. Write the real value there.</source>
        <translation>%1 enthält bei %2 einen Platzhalter für Zugangsdaten. Tragen Sie dort den echten Wert ein.</translation>
    </message>
    <message>
        <source>To fix it: %1</source>
        <translation>Zum Beheben: %1</translation>
    </message>
    <message>
        <source>None of the Ingresses is among what is shown.</source>
        <translation>Keiner der Ingresses gehört zu dem, was gezeigt wird.</translation>
    </message>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>In den Ordner %1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>none of this controller&apos;s Ingresses</source>
        <translation>keine von Ingresses dieses Controllers</translation>
    </message>
    <message>
        <source>What was deleted is created anew, so it is the newest and loses to these older objects:</source>
        <translation>Das Gelöschte wird neu angelegt, ist daher am jüngsten und unterliegt seinen Rivalen:</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Repair this in %1?</source>
        <translation>Das in %1 beheben?</translation>
    </message>
    <message>
        <source>This writes to %1.</source>
        <translation>Geschrieben wird in %1.</translation>
    </message>
    <message>
        <source>There is no controller &quot;%1&quot;, and no other can be seen.</source>
        <translation>Es gibt keinen Controller „%1“, und kein anderer ist sichtbar.</translation>
    </message>
    <message>
        <source>There is no controller &quot;%1&quot;. Choose one of %2.</source>
        <translation>Es gibt keinen Controller „%1“. Wählen Sie einen von %2.</translation>
    </message>
    <message>
        <source>controller %1</source>
        <translation>Controller %1</translation>
    </message>
    <message>
        <source>The settings below are those of this one: %1.</source>
        <translation>Die Einstellungen unten gehören zu diesem Controller: %1.</translation>
    </message>
    <message>
        <source>This controller&apos;s routes are shown.</source>
        <translation>Die Arbeit dieses Controllers wird angezeigt.</translation>
    </message>
    <message>
        <source>%1 (controller %2)</source>
        <translation>%1 (Controller %2)</translation>
    </message>
    <message>
        <source>%1 holds the host %2, and only Ingresses can be merged.</source>
        <translation>%1 hält den Host %2, und nur Ingresses lassen sich zusammenführen.</translation>
    </message>
    <message>
        <source>The lab&apos;s API server did not take up the controller&apos;s kinds within a minute.</source>
        <translation>Der API-Server des Labors hat die Arten des Controllers nicht innerhalb einer Minute übernommen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a method such as GET or POST.</source>
        <translation>&quot;%1&quot; ist keine Methode wie GET oder POST.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IP address such as 203.0.113.7.</source>
        <translation>&quot;%1&quot; ist keine IP-Adresse wie 203.0.113.7.</translation>
    </message>
    <message>
        <source>The controller&apos;s own resources</source>
        <translation>Eigene Ressourcen des Controllers</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1, %2 ready</source>
        <translation>%1, %2 bereit</translation>
    </message>
    <message>
        <source>%1 is added: %2, %3</source>
        <translation>%1 kommt hinzu: %2, %3</translation>
    </message>
    <message>
        <source>%1 of %2 is removed</source>
        <translation>%1 von %2 wird entfernt</translation>
    </message>
    <message>
        <source>TCP, UDP and passthrough</source>
        <translation>TCP, UDP und Passthrough</translation>
    </message>
    <message>
        <source>%1% get: %2</source>
        <translation>%1 % erhalten: %2</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>Im Fall „%1“: %2</translation>
    </message>
    <message>
        <source>TLS passed through</source>
        <translation>TLS durchgereicht</translation>
    </message>
    <message>
        <source>Certificate %1 of %2</source>
        <translation>Certificate %1 von %2</translation>
    </message>
    <message>
        <source>%1, renewal due %2</source>
        <translation>%1, Erneuerung fällig %2</translation>
    </message>
    <message>
        <source>made for Certificate %1, which is gone or not visible to you</source>
        <translation>erstellt für Certificate %1, das nicht mehr existiert oder für Sie nicht sichtbar ist</translation>
    </message>
    <message>
        <source>Reached at: %1</source>
        <translation>Erreichbar unter: %1</translation>
    </message>
    <message>
        <source>Reloads: %1</source>
        <translation>Reloads: %1</translation>
    </message>
    <message>
        <source>Could not report on %1. %2</source>
        <translation>Meldung zu %1 fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>NGINX would refuse the file of %1; &quot;%2&quot; says why.</source>
        <translation>NGINX würde die Datei von %1 zurückweisen; &quot;%2&quot; nennt den Grund.</translation>
    </message>
    <message>
        <source>NGINX Plus runs the health check of the upstream %1: %2.</source>
        <translation>NGINX Plus führt den Health-Check des Upstreams %1 aus: %2.</translation>
    </message>
    <message>
        <source>Each ready pod runs an NGINX of its own.</source>
        <translation>Jeder bereite Pod betreibt ein eigenes NGINX.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>How the controller itself is doing.</source>
        <translation>Wie es dem Controller selbst geht.</translation>
    </message>
    <message>
        <source>Reached at</source>
        <translation>Erreichbar unter</translation>
    </message>
    <message>
        <source>Where clients reach it, as its Services and its ConfigMap say.</source>
        <translation>Wo Clients ihn laut seinen Services und seiner ConfigMap erreichen.</translation>
    </message>
    <message>
        <source>Reloads</source>
        <translation>Reloads</translation>
    </message>
    <message>
        <source>One file that NGINX refuses would stop every later change.</source>
        <translation>Eine einzige Datei, die NGINX zurückweist, würde jede weitere Änderung aufhalten.</translation>
    </message>
    <message>
        <source>The keys of the controller&apos;s ConfigMap, and what each does.</source>
        <translation>Die Schlüssel der ConfigMap des Controllers und was jeder bewirkt.</translation>
    </message>
    <message>
        <source>Its status says</source>
        <translation>Laut Status</translation>
    </message>
    <message>
        <source>whatever starts with %1, ahead of regular expressions</source>
        <translation>alles, was mit %1 beginnt, vor regulären Ausdrücken</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>Upstream</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>This event is outdated: a newer one exists, or the object is gone.</source>
        <translation>Dies ist nicht mehr der letzte Stand zu diesem Objekt.</translation>
    </message>
    <message>
        <source>%1 holds this host. The snapshot did not keep its routes.</source>
        <translation>%1 hält diesen Host. Der Snapshot enthält seine Routen nicht.</translation>
    </message>
    <message>
        <source>%1 holds this host.</source>
        <translation>%1 hält diesen Host.</translation>
    </message>
    <message>
        <source>NGINX passes these connections on without reading any request.</source>
        <translation>NGINX leitet diese Verbindungen weiter, ohne eine Anfrage zu lesen.</translation>
    </message>
    <message>
        <source>Policies and listeners</source>
        <translation>Policies und Listener</translation>
    </message>
    <message>
        <source>These are valid. Select one to see who uses it.</source>
        <translation>Diese Objekte sind gültig. Wählen Sie eines, um zu sehen, wer es verwendet.</translation>
    </message>
    <message>
        <source>These objects are this controller&apos;s, but no request reaches them. Select one to see why.</source>
        <translation>Diese Objekte gehören zu diesem Controller, aber keine Anfrage erreicht sie. Wählen Sie eines, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>These objects have another class, or lie in a namespace that the controller does not watch.</source>
        <translation>Diese Objekte haben eine andere Klasse oder liegen in einem Namespace, den der Controller nicht beobachtet.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>This NGINX lacks a stream module, so TransportServers that need it were left out of the check.</source>
        <translation>Diesem NGINX fehlt ein stream-Modul; TransportServer, die es brauchen, wurden daher bei der Prüfung ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the version of a release, such as 3.7, %2 or %3.</source>
        <translation>&quot;%1&quot; ist keine Versionsangabe wie 3.7, %2 oder %3.</translation>
    </message>
    <message>
        <source>Gatehouse knows no release %1 of the controller. The nearest that it knows: %2.</source>
        <translation>Gatehouse kennt keine Version %1 des Controllers. Am nächsten unter den bekannten: %2.</translation>
    </message>
    <message>
        <source>current or legacy, or the version of a release</source>
        <translation>current oder legacy oder eine Versionsnummer</translation>
    </message>
    <message>
        <source>The controller is release %1, and this annotation %2.</source>
        <translation>Der Controller hat die Version %1, und diese Annotation %2.</translation>
    </message>
    <message>
        <source>It concerns: %1</source>
        <translation>Betroffen: %1</translation>
    </message>
    <message>
        <source>Disruptive: it stops the new controller</source>
        <translation>Störend: stoppt den neuen Controller</translation>
    </message>
    <message>
        <source>Disruptive: lost with this release</source>
        <translation>Störend: geht mit dieser Version verloren</translation>
    </message>
    <message>
        <source>Disruptive: opened by this release</source>
        <translation>Störend: wird durch diese Version geöffnet</translation>
    </message>
    <message>
        <source>Different with this release</source>
        <translation>Anders mit dieser Version</translation>
    </message>
    <message>
        <source>Check first</source>
        <translation>Zuerst prüfen</translation>
    </message>
    <message>
        <source>judged as release %1, because %2</source>
        <translation>als Version %1 beurteilt, denn %2</translation>
    </message>
    <message>
        <source>judged as release %1</source>
        <translation>als Version %1 beurteilt</translation>
    </message>
    <message>
        <source>Preview an upgrade of the controller</source>
        <translation>Vorschau eines Upgrades des Controllers</translation>
    </message>
    <message>
        <source>&amp;To release</source>
        <translation>&amp;Zielversion</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Wird ermittelt…</translation>
    </message>
    <message>
        <source>This upgrade is disruptive.</source>
        <translation>Dieses Upgrade ist störend.</translation>
    </message>
    <message>
        <source>Part of this upgrade&apos;s effect cannot be judged.</source>
        <translation>Ein Teil der Wirkung dieses Upgrades lässt sich nicht beurteilen.</translation>
    </message>
    <message>
        <source>No route is harmed by what Gatehouse can see. Go through &quot;Check first&quot; before you upgrade.</source>
        <translation>Soweit Gatehouse sehen kann, nimmt keine Route Schaden. Gehen Sie vor dem Upgrade &quot;Zuerst prüfen&quot; durch.</translation>
    </message>
    <message>
        <source>Preview an &amp;upgrade…</source>
        <translation>&amp;Upgrade-Vorschau…</translation>
    </message>
    <message>
        <source>No Event of the controller was found. The API server keeps them for about an hour.</source>
        <translation>Kein Event des Controllers ist sichtbar. Der API-Server behält Events etwa eine Stunde.</translation>
    </message>
    <message>
        <source>Name the release with --to, such as --to %1.</source>
        <translation>Geben Sie die Version mit --to an, etwa --to %1.</translation>
    </message>
    <message>
        <source>it must be a DNS name, not an IP address</source>
        <translation>es muss ein DNS-Name sein, keine IP-Adresse</translation>
    </message>
    <message>
        <source>The system cannot watch all of these files, so a change to some will not show.</source>
        <translation>Das System kann nicht alle diese Dateien beobachten, daher werden Änderungen an manchen nicht sichtbar.</translation>
    </message>
    <message>
        <source>no fault found</source>
        <translation>kein Fehler gefunden</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Harmlos</translation>
    </message>
    <message>
        <source>Nothing was judged</source>
        <translation>Nichts wurde beurteilt</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Accepted findings</source>
        <translation>Akzeptierte Befunde</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Built with: %1</source>
        <translation>Gebaut mit: %1</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>erwartet</translation>
    </message>
    <message>
        <source>expected from %1</source>
        <translation>erwartet von %1</translation>
    </message>
    <message>
        <source>encrypted</source>
        <translation>verschlüsselt</translation>
    </message>
    <message>
        <source>no folder can be made there</source>
        <translation>dort lässt sich kein Ordner anlegen</translation>
    </message>
    <message>
        <source>The dependencies of the chart %1 form a cycle.</source>
        <translation>Die Abhängigkeiten des Charts %1 führen im Kreis.</translation>
    </message>
    <message>
        <source>%1 is a Helm chart, and helm is not on PATH. Install it; see https://helm.sh/docs/intro/install/.</source>
        <translation>%1 ist ein Helm-Chart, und helm liegt nicht im PATH. Installieren Sie es; siehe https://helm.sh/docs/intro/install/.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; failed: %2
If the chart needs values, give them with --values.</source>
        <translation>„%1“ ist fehlgeschlagen: %2
Falls das Chart Values braucht, geben Sie sie mit --values an.</translation>
    </message>
    <message>
        <source>--git needs git, which is not on PATH. Install it; see https://git-scm.com/downloads.</source>
        <translation>--git braucht git, das nicht im PATH liegt. Installieren Sie es; siehe https://git-scm.com/downloads.</translation>
    </message>
    <message>
        <source>%1 is not in a Git repository.</source>
        <translation>%1 liegt in keinem Git-Repository.</translation>
    </message>
    <message>
        <source>Git finds no revision &quot;%1&quot; in %2: %3
A shallow clone may have to fetch it first.</source>
        <translation>Git findet in %2 keine Revision „%1“: %3
Ein flacher Klon muss sie vielleicht erst holen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; failed: %2</source>
        <translation>„%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 is a kustomization, and neither kustomize nor kubectl is on PATH. Install one of them; see https://kubectl.docs.kubernetes.io/installation/.</source>
        <translation>%1 ist eine Kustomization, und weder kustomize noch kubectl liegt im PATH. Installieren Sie eines davon; siehe https://kubectl.docs.kubernetes.io/installation/.</translation>
    </message>
    <message>
        <source>%1 has several overlays, which do not go to one cluster together. Name the one that you mean in its place:</source>
        <translation>%1 hat mehrere Overlays, die nicht gemeinsam in einen Cluster gehören. Nennen Sie stattdessen das gemeinte:</translation>
    </message>
    <message>
        <source>%1 holds several charts. Name the one that --values is for: %2.</source>
        <translation>%1 enthält mehrere Charts. Nennen Sie das, für das --values gilt: %2.</translation>
    </message>
    <message>
        <source>The folder %1 holds no manifest; -R reads its subfolders too.</source>
        <translation>Der Ordner %1 enthält kein Manifest; -R liest auch seine Unterordner.</translation>
    </message>
    <message>
        <source>The folder %1 holds no manifest in a .yaml, .yml or .json file.</source>
        <translation>Der Ordner %1 enthält kein Manifest in einer .yaml-, .yml- oder .json-Datei.</translation>
    </message>
    <message>
        <source>Terraform&apos;s JSON is cut off or malformed here</source>
        <translation>das JSON von Terraform ist hier abgeschnitten oder fehlerhaft</translation>
    </message>
    <message>
        <source>%1 has the format %2 of Terraform&apos;s JSON, and Gatehouse reads only 1.x.</source>
        <translation>%1 hat das Format %2 des JSON von Terraform, und Gatehouse liest nur 1.x.</translation>
    </message>
    <message>
        <source>%1 is a plan that ended with an error, so it is not complete.</source>
        <translation>%1 ist ein Plan, der mit einem Fehler endete, und daher unvollständig.</translation>
    </message>
    <message>
        <source>%1 belongs to Terraform or OpenTofu, of which Gatehouse reads the JSON. For a change (-f) or a state (--from), make it with:</source>
        <translation>%1 gehört zu Terraform oder OpenTofu, von denen Gatehouse das JSON liest. Erzeugen Sie es für eine Änderung (-f) oder einen Zustand (--from) mit:</translation>
    </message>
    <message>
        <source>%1 is a Terraform state, and no change. Give it with --from.</source>
        <translation>%1 ist ein Terraform-Zustand und keine Änderung. Geben Sie ihn mit --from an.</translation>
    </message>
    <message>
        <source>it wrote more than %1 MiB</source>
        <translation>es hat mehr als %1 MiB ausgegeben</translation>
    </message>
    <message>
        <source>it did not end within %1 s</source>
        <translation>es endete nicht binnen %1 s</translation>
    </message>
    <message>
        <source>The files hold no pods, so this stands in for them.</source>
        <translation>Die Dateien enthalten keine Pods, daher steht dies für sie.</translation>
    </message>
    <message>
        <source>A chart, a Terraform plan and a kustomization with remote parts are never applied from here. Preview it with: %1</source>
        <translation>Ein Chart, ein Terraform-Plan und eine Kustomization mit entfernten Teilen werden nie von hier aus angewendet. Die Vorschau zeigt: %1</translation>
    </message>
    <message>
        <source>Managed by</source>
        <translation>Verwaltet von</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Einen Ordner öffnen</translation>
    </message>
    <message>
        <source>This folder has several overlays. Which one do you mean?</source>
        <translation>Dieser Ordner hat mehrere Overlays. Welches meinen Sie?</translation>
    </message>
    <message>
        <source>Nothing was written, because %1. &quot;gatehouse preview&quot; shows what it would do.</source>
        <translation>Nichts wurde geschrieben, denn %1. „gatehouse preview“ zeigt, was geschähe.</translation>
    </message>
    <message>
        <source>With --git, name one revision and one folder or file, as in: gatehouse diff --git main deploy/</source>
        <translation>Nennen Sie mit --git eine Revision und einen Ordner oder eine Datei, wie in: gatehouse diff --git main deploy/</translation>
    </message>
    <message>
        <source>A Secret that these files lack counts as missing. If Secrets are made by hand, say --not-included secrets.</source>
        <translation>Ein Secret, das in diesen Dateien fehlt, gilt als fehlend. Werden Secrets von Hand angelegt, geben Sie --not-included secrets an.</translation>
    </message>
    <message>
        <source>If that one is not deployed, name those that are in place of %1, each with its own flag:</source>
        <translation>Wird diese nicht ausgerollt, nennen Sie statt %1 die ausgerollten, jede mit eigenem Flag:</translation>
    </message>
    <message>
        <source>Waiting for every controller pod…</source>
        <translation>Warten auf jeden Controller-Pod…</translation>
    </message>
    <message>
        <source>Applied, but not every controller pod has it.</source>
        <translation>Angewendet, aber nicht jeder Controller-Pod hat die Änderung.</translation>
    </message>
    <message>
        <source>%1 has not logged the change of %2.</source>
        <translation>%1 hat die Änderung von %2 nicht protokolliert.</translation>
    </message>
    <message>
        <source>%1 has logged an error for %2.</source>
        <translation>%1 hat für %2 einen Fehler protokolliert.</translation>
    </message>
    <message>
        <source>%1, for %2: %3.</source>
        <translation>%1, für %2: %3.</translation>
    </message>
    <message>
        <source>Nothing was written, because errors would go unnoticed. %1</source>
        <translation>Nichts wurde geschrieben, weil Fehler unbemerkt blieben. %1</translation>
    </message>
    <message>
        <source>No ConfigMap of a controller was found whose log-format needs a change.</source>
        <translation>Keine ConfigMap eines Controllers ist sichtbar, deren log-format etwas fehlt.</translation>
    </message>
    <message>
        <source>You may not forward ports in the namespace %1: that takes the rights &quot;get&quot; and &quot;create&quot; on pods/portforward.</source>
        <translation>Sie dürfen im Namespace %1 keine Ports weiterleiten: Dazu braucht es die Rechte &quot;get&quot; und &quot;create&quot; auf pods/portforward.</translation>
    </message>
    <message>
        <source>No port can be forwarded to this pod: the API server answered %1.</source>
        <translation>Zu diesem Pod lässt sich kein Port weiterleiten: Der API-Server antwortete mit %1.</translation>
    </message>
    <message>
        <source>The controller runs with -nginx-status=false.</source>
        <translation>Der Controller läuft mit -nginx-status=false.</translation>
    </message>
    <message>
        <source>Its API gave no JSON: %1.</source>
        <translation>Seine API lieferte kein JSON: %1.</translation>
    </message>
    <message>
        <source>The pod&apos;s runtime says: %1</source>
        <translation>Die Runtime des Pods meldet: %1</translation>
    </message>
    <message>
        <source>The request&apos;s path or a header holds a control character.</source>
        <translation>Der Pfad oder ein Header der Anfrage enthält ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>This URL leads to no backend. Its answer is: %1.</source>
        <translation>Diese URL führt zu keinem Backend. Ihre Antwort ist: %1.</translation>
    </message>
    <message>
        <source>There is no Service %1.</source>
        <translation>Es gibt keinen Service %1.</translation>
    </message>
    <message>
        <source>Service %1 is not known, because %2.</source>
        <translation>Service %1 ist nicht bekannt, weil %2.</translation>
    </message>
    <message>
        <source>Skipped, because an earlier handshake timed out.</source>
        <translation>Er wurde nach dem Timeout eines Handshakes nicht mehr gefragt.</translation>
    </message>
    <message>
        <source>At most %1 URLs can be sent at once.</source>
        <translation>Höchstens %1 URLs lassen sich auf einmal senden.</translation>
    </message>
    <message>
        <source>No controller was found, so its pods are not known.</source>
        <translation>Kein Controller wurde gefunden, daher sind seine Pods nicht bekannt.</translation>
    </message>
    <message>
        <source>The controller&apos;s pods are not known, because %1.</source>
        <translation>Die Pods des Controllers sind nicht bekannt, weil %1.</translation>
    </message>
    <message>
        <source>No pod of %1 is running.</source>
        <translation>Kein Pod von %1 läuft.</translation>
    </message>
    <message>
        <source>Files have no pods to observe. This needs a cluster.</source>
        <translation>Dateien haben keine Pods, die sich beobachten ließen. Dafür braucht es einen Cluster.</translation>
    </message>
    <message>
        <source>The cluster has not been read yet.</source>
        <translation>Der Cluster wurde noch nicht gelesen.</translation>
    </message>
    <message>
        <source>Audit mode opens no tunnel to a pod.</source>
        <translation>Der Audit-Modus öffnet keinen Tunnel zu einem Pod.</translation>
    </message>
    <message>
        <source>You may not read logs in the namespace %1: that takes the right &quot;get&quot; on pods/log.</source>
        <translation>Sie dürfen im Namespace %1 keine Logs lesen: Dazu braucht es das Recht &quot;get&quot; auf pods/log.</translation>
    </message>
    <message>
        <source>The kubelet could not read this log to its end.</source>
        <translation>Das Kubelet konnte dieses Log nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>No log has been read yet.</source>
        <translation>Noch wurde kein Log gelesen.</translation>
    </message>
    <message>
        <source>Last reload: not known (%1)</source>
        <translation>Letzter Reload: nicht bekannt (%1)</translation>
    </message>
    <message>
        <source>Last reload: succeeded (%1)</source>
        <translation>Letzter Reload: gelungen (%1)</translation>
    </message>
    <message>
        <source>Last reload: failed (%1)</source>
        <translation>Letzter Reload: fehlgeschlagen (%1)</translation>
    </message>
    <message>
        <source>as the kubelet</source>
        <translation>wie das Kubelet</translation>
    </message>
    <message>
        <source>as NGINX Plus</source>
        <translation>wie NGINX Plus</translation>
    </message>
    <message>
        <source>as NGINX Plus would, if it checked</source>
        <translation>wie NGINX Plus, falls es prüfte</translation>
    </message>
    <message>
        <source>not observed: %1</source>
        <translation>nicht beobachtet: %1</translation>
    </message>
    <message>
        <source>passed: %1</source>
        <translation>bestanden: %1</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 (%2 ms)</source>
        <translation>%1 (%2 ms)</translation>
    </message>
    <message>
        <source>not observed in %1: %2</source>
        <translation>in %1 nicht beobachtet: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; to NGINX Plus in %2</source>
        <translation>&quot;%1&quot; für NGINX Plus in %2</translation>
    </message>
    <message>
        <source>Service %1, probed at %2</source>
        <translation>Service %1, geprüft um %2</translation>
    </message>
    <message>
        <source>Upstream %1, asked at %2</source>
        <translation>Upstream %1, abgefragt um %2</translation>
    </message>
    <message>
        <source>by its API</source>
        <translation>laut seiner API</translation>
    </message>
    <message>
        <source>not observed</source>
        <translation>nicht beobachtet</translation>
    </message>
    <message>
        <source>in step, as far as observed</source>
        <translation>im Gleichstand, soweit beobachtet</translation>
    </message>
    <message>
        <source>out of step</source>
        <translation>nicht im Gleichstand</translation>
    </message>
    <message>
        <source>TLS of its hosts: %1 as predicted, %2 different, %3 not compared</source>
        <translation>TLS seiner Hosts: %1 wie vorhergesagt, %2 abweichend, %3 nicht verglichen</translation>
    </message>
    <message>
        <source>predicted: %1; not observed: %2</source>
        <translation>vorhergesagt: %1; nicht beobachtet: %2</translation>
    </message>
    <message>
        <source>predicted: %1; observed: %2</source>
        <translation>vorhergesagt: %1; beobachtet: %2</translation>
    </message>
    <message>
        <source>%1 %2: %3, at %4</source>
        <translation>%1 %2: %3, um %4</translation>
    </message>
    <message>
        <source>%1 (to %2)</source>
        <translation>%1 (an %2)</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>(no route)</source>
        <translation>(keine Route)</translation>
    </message>
    <message>
        <source>(the log does not tell)</source>
        <translation>(das Log sagt es nicht)</translation>
    </message>
    <message>
        <source>Errors on %1</source>
        <translation>Fehler auf %1</translation>
    </message>
    <message>
        <source>Recent requests to the routes that are harmed</source>
        <translation>Jüngste Anfragen an die geschädigten Routen</translation>
    </message>
    <message>
        <source>An error rate must be below 100%, written as 5% or 0.05, not &quot;%1&quot;.</source>
        <translation>Eine Fehlerrate muss unter 100% liegen, geschrieben als 5% oder 0.05, nicht &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No route leads to these pods.</source>
        <translation>Keine Route führt zu diesen Pods.</translation>
    </message>
    <message>
        <source>The controller&apos;s log does not tell the requests to %1 from those to other hosts; &quot;%2&quot; offers a format that does.</source>
        <translation>Das Log des Controllers unterscheidet Anfragen an %1 nicht von denen an andere Hosts; &quot;%2&quot; bietet ein Format an, das es tut.</translation>
    </message>
    <message>
        <source>Errors go unnoticed for now. %1</source>
        <translation>Fehler bleiben vorerst unbemerkt. %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Requests that have got a 5xx since the start: %1</source>
        <translation>Anfragen, die seit dem Start ein 5xx bekamen: %1</translation>
    </message>
    <message>
        <source>%1 answered %2 of %3 requests with a 5xx within a minute, which is more than %4.</source>
        <translation>%1 beantwortete binnen einer Minute %2 von %3 Anfragen mit 5xx, also mehr als %4.</translation>
    </message>
    <message>
        <source>Follow the &amp;traffic</source>
        <translation>&amp;Verkehr verfolgen</translation>
    </message>
    <message>
        <source>Preview a log &amp;format that names the host…</source>
        <translation>Log-&amp;Format mit Host in der Vorschau…</translation>
    </message>
    <message>
        <source>&amp;Verify the controller&apos;s pods</source>
        <translation>&amp;Controller-Pods überprüfen</translation>
    </message>
    <message>
        <source>&amp;Run the probe</source>
        <translation>P&amp;robe ausführen</translation>
    </message>
    <message>
        <source>&amp;Send it to every controller pod</source>
        <translation>An jeden Controller-Pod &amp;senden</translation>
    </message>
    <message>
        <source>Read the controller&apos;s &amp;logs</source>
        <translation>&amp;Logs des Controllers lesen</translation>
    </message>
    <message>
        <source>Read its &amp;pods&apos; logs</source>
        <translation>Logs ihrer &amp;Pods lesen</translation>
    </message>
    <message>
        <source>Select a backend or a route, and this sends its probe to each of its pods.</source>
        <translation>Wählen Sie ein Backend oder eine Route; dies sendet die Probe an jeden ihrer Pods.</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Logs werden gelesen…</translation>
    </message>
    <message>
        <source>A probe has failed.</source>
        <translation>Eine Probe ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>No probe that is in force has failed.</source>
        <translation>Keine wirksame Probe ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Nothing could be observed.</source>
        <translation>Nichts ließ sich beobachten.</translation>
    </message>
    <message>
        <source>Probing…</source>
        <translation>Probe läuft…</translation>
    </message>
    <message>
        <source>Asking each controller pod…</source>
        <translation>Jeder Controller-Pod wird gefragt…</translation>
    </message>
    <message>
        <source>This route is no longer served.</source>
        <translation>Diese Route wird nicht mehr bedient.</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>Nicht im Gleichstand</translation>
    </message>
    <message>
        <source>Observed at %1</source>
        <translation>Beobachtet um %1</translation>
    </message>
    <message>
        <source>NGINX has logged</source>
        <translation>NGINX hat protokolliert</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Events of pod %1, read at %2</source>
        <translation>Events des Pods %1, gelesen um %2</translation>
    </message>
    <message>
        <source>Their host or their path has no route.</source>
        <translation>Ihr Host oder ihr Pfad hat keine Route.</translation>
    </message>
    <message>
        <source>Their lines name no host, and more than one could have answered.</source>
        <translation>Ihre Zeilen nennen keinen Host, und mehr als einer könnte geantwortet haben.</translation>
    </message>
    <message>
        <source>A log-format with $server_name would tell each request&apos;s route.</source>
        <translation>Ein log-format mit $server_name würde die Route jeder Anfrage nennen.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, um %2</translation>
    </message>
    <message>
        <source>What each controller pod was seen to do, against the prediction.</source>
        <translation>Was jeder Controller-Pod beobachtbar tat, verglichen mit der Vorhersage.</translation>
    </message>
    <message>
        <source>Verified pods</source>
        <translation>Überprüfte Pods</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>Gesendet an %1</translation>
    </message>
    <message>
        <source>Requests in each minute</source>
        <translation>Anfragen je Minute</translation>
    </message>
    <message>
        <source>up to %1 a minute</source>
        <translation>bis zu %1 pro Minute</translation>
    </message>
    <message>
        <source>O&amp;bserve</source>
        <translation>&amp;Beobachten</translation>
    </message>
    <message>
        <source>All hosts</source>
        <translation>Alle Hosts</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>No request has been counted. &quot;Follow the traffic&quot; reads the logs of all controller pods.</source>
        <translation>Keine Anfrage wurde gezählt. &quot;Verkehr verfolgen&quot; liest die Logs aller Controller-Pods.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Roll back if a route&apos;s share of 5xx exceeds</source>
        <translation>Zurückrollen, wenn der 5xx-Anteil einer Route übersteigt</translation>
    </message>
    <message>
        <source>&quot;gatehouse probe&quot; needs one URL, or service/NAMESPACE/NAME.</source>
        <translation>&quot;gatehouse probe&quot; braucht eine URL oder service/NAMESPACE/NAME.</translation>
    </message>
    <message>
        <source>No host %1 is served.</source>
        <translation>Kein Host %1 wird bedient.</translation>
    </message>
    <message>
        <source>A log-format with $server_name would tell each request&apos;s route. To preview that change:</source>
        <translation>Ein log-format mit $server_name würde die Route jeder Anfrage nennen. Vorschau dieser Änderung:</translation>
    </message>
    <message>
        <source>There is no private key in PEM form in %1.</source>
        <translation>In %1 steht kein privater Schlüssel im PEM-Format.</translation>
    </message>
    <message>
        <source>There is no certificate in PEM form in %1.</source>
        <translation>In %1 steht kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>This controller cannot split the traffic of an Ingress. Weights need a VirtualServer.</source>
        <translation>Dieser Controller kann den Verkehr eines Ingress nicht aufteilen. Gewichte brauchen einen VirtualServer.</translation>
    </message>
    <message>
        <source>% to %1</source>
        <translation>% an %1</translation>
    </message>
    <message>
        <source>a fixed answer</source>
        <translation>eine feste Antwort</translation>
    </message>
    <message>
        <source>Canary Service</source>
        <translation>Canary-Service</translation>
    </message>
    <message>
        <source>% to the canary</source>
        <translation>% an den Canary</translation>
    </message>
    <message>
        <source>Requests that one of its matches takes are not affected.</source>
        <translation>Anfragen, die einer ihrer Matches nimmt, sind nicht betroffen.</translation>
    </message>
    <message>
        <source>A weight must be a whole number from 0 to 100.</source>
        <translation>Ein Gewicht muss eine ganze Zahl von 0 bis 100 sein.</translation>
    </message>
    <message>
        <source>The canary Service must be in the namespace %1.</source>
        <translation>Der Canary-Service muss im Namespace %1 liegen.</translation>
    </message>
    <message>
        <source>%1 no longer has the path %2.</source>
        <translation>%1 hat den Pfad %2 nicht mehr.</translation>
    </message>
    <message>
        <source>Set canary weights</source>
        <translation>Canary-Gewichte setzen</translation>
    </message>
    <message>
        <source>Largest request body</source>
        <translation>Größter Anfrage-Body</translation>
    </message>
    <message>
        <source>Connect timeout</source>
        <translation>Verbindungs-Timeout</translation>
    </message>
    <message>
        <source>Read timeout</source>
        <translation>Lese-Timeout</translation>
    </message>
    <message>
        <source>Send timeout</source>
        <translation>Sende-Timeout</translation>
    </message>
    <message>
        <source>Load balancing</source>
        <translation>Lastverteilung</translation>
    </message>
    <message>
        <source>Not set; for example %1</source>
        <translation>Nicht gesetzt; zum Beispiel %1</translation>
    </message>
    <message>
        <source>Redirect HTTP to HTTPS</source>
        <translation>HTTP auf HTTPS umleiten</translation>
    </message>
    <message>
        <source>%1: it must be %2.</source>
        <translation>%1: Erwartet wird %2.</translation>
    </message>
    <message>
        <source>Change common settings</source>
        <translation>Übliche Einstellungen ändern</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; must be a DNS name in lower case.</source>
        <translation>Der Name „%1“ muss ein DNS-Name in Kleinbuchstaben sein.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 existiert schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Several objects want the host %1. Merge or remove those first.</source>
        <translation>Mehrere Objekte wollen den Host %1. Führen Sie diese zuerst zusammen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The other team&apos;s Service</source>
        <translation>Service des anderen Teams</translation>
    </message>
    <message>
        <source>A new minion takes the path over from %1, with its annotations. Secrets and Policies that they name must exist in the new namespace.</source>
        <translation>Ein neuer Minion übernimmt den Pfad von %1, mit dessen Annotationen. Secrets und Policies, die sie nennen, müssen im neuen Namespace existieren.</translation>
    </message>
    <message>
        <source>A new VirtualServerRoute takes the path over from %1, with its settings and Policies.</source>
        <translation>Eine neue VirtualServerRoute übernimmt den Pfad von %1, mit Einstellungen und Policies.</translation>
    </message>
    <message>
        <source>%1 finds %2 by its labels, so edit them as YAML.</source>
        <translation>%1 findet %2 über Labels; bearbeiten Sie beide als YAML.</translation>
    </message>
    <message>
        <source>Only a path that goes to one Service can be moved here. Edit this one as YAML.</source>
        <translation>Hier lässt sich nur ein Pfad verschieben, der zu einem Service führt. Bearbeiten Sie diesen als YAML.</translation>
    </message>
    <message>
        <source>Move a path to another team</source>
        <translation>Pfad an ein anderes Team übergeben</translation>
    </message>
    <message>
        <source>namespace/name</source>
        <translation>Namespace/Name</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>A PEM file, with its chain</source>
        <translation>Eine PEM-Datei, mit Kette</translation>
    </message>
    <message>
        <source>Empty if it is in the same file</source>
        <translation>Leer, wenn in derselben Datei</translation>
    </message>
    <message>
        <source>A saved file names the Secret, and never holds its key.</source>
        <translation>Eine gespeicherte Datei nennt das Secret und enthält nie seinen Schlüssel.</translation>
    </message>
    <message>
        <source>Choose a Secret, as namespace/name.</source>
        <translation>Wählen Sie ein Secret, als Namespace/Name.</translation>
    </message>
    <message>
        <source>Choose the certificate&apos;s file.</source>
        <translation>Wählen Sie die Datei des Zertifikats.</translation>
    </message>
    <message>
        <source>Replace a certificate</source>
        <translation>Zertifikat ersetzen</translation>
    </message>
    <message>
        <source>%1 is this host&apos;s master, so the Service gets a minion.</source>
        <translation>%1 ist der Master dieses Hosts, also bekommt der Service einen Minion.</translation>
    </message>
    <message>
        <source>The path is added to %1.</source>
        <translation>Der Pfad wird zu %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 becomes a master and a minion, and the Service gets a minion of its own.</source>
        <translation>%1 wird zu einem Master und einem Minion, und der Service bekommt einen eigenen Minion.</translation>
    </message>
    <message>
        <source>The Service gets a VirtualServerRoute, and %1 hands the path to it.</source>
        <translation>Der Service bekommt eine VirtualServerRoute, und %1 übergibt ihr den Pfad.</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>One that is served, or a new one</source>
        <translation>Ein bedienter oder ein neuer</translation>
    </message>
    <message>
        <source>TLS Secret</source>
        <translation>TLS-Secret</translation>
    </message>
    <message>
        <source>Empty for plain HTTP</source>
        <translation>Leer für reines HTTP</translation>
    </message>
    <message>
        <source>The host must be a DNS name, such as shop.example.com.</source>
        <translation>Der Host muss ein DNS-Name sein, etwa shop.example.com.</translation>
    </message>
    <message>
        <source>%1 passes TLS through, so it has no paths.</source>
        <translation>%1 reicht TLS durch und hat daher keine Pfade.</translation>
    </message>
    <message>
        <source>%1 has the path %2 already.</source>
        <translation>%1 hat den Pfad %2 schon.</translation>
    </message>
    <message>
        <source>Expose a Service</source>
        <translation>Service veröffentlichen</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>Pfad hinzufügen</translation>
    </message>
    <message>
        <source>Choose a Service, as namespace/name.</source>
        <translation>Wählen Sie einen Service, als Namespace/Name.</translation>
    </message>
    <message>
        <source>The port must be a number from 1 to 65535.</source>
        <translation>Der Port muss eine Zahl von 1 bis 65535 sein.</translation>
    </message>
    <message>
        <source>Choose a host and a path that are served.</source>
        <translation>Wählen Sie einen Host und einen Pfad, die bedient werden.</translation>
    </message>
    <message>
        <source>An Ingress, a VirtualServer or a VirtualServerRoute</source>
        <translation>Ein Ingress, ein VirtualServer oder eine VirtualServerRoute</translation>
    </message>
    <message>
        <source>Choose the object to change from the list.</source>
        <translation>Wählen Sie das zu ändernde Objekt aus der Liste.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>The path must begin with / and have no blanks, braces or semicolons.</source>
        <translation>Der Pfad muss mit / beginnen und darf keine Leerzeichen, geschweiften Klammern oder Semikolons enthalten.</translation>
    </message>
    <message>
        <source>Name of the new object</source>
        <translation>Name des neuen Objekts</translation>
    </message>
    <message>
        <source>Ingress %1 has no rule for the host %2.</source>
        <translation>Ingress %1 hat keine Regel für den Host %2.</translation>
    </message>
    <message>
        <source>The Service must be in the namespace %1. For one elsewhere, use &quot;Expose a Service&quot;.</source>
        <translation>Der Service muss im Namespace %1 liegen. Für einen anderen nutzen Sie „Service veröffentlichen“.</translation>
    </message>
    <message>
        <source>The lab did not start. %1</source>
        <translation>Das Labor ist nicht gestartet. %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pair of domains, such as staging.example.com=example.com.</source>
        <translation>„%1“ ist kein Domain-Paar wie staging.example.com=example.com.</translation>
    </message>
    <message>
        <source>The domain %1 is mapped twice.</source>
        <translation>Die Domain %1 ist zweimal zugeordnet.</translation>
    </message>
    <message>
        <source>only its reload was observed</source>
        <translation>nur sein Reload wurde beobachtet</translation>
    </message>
    <message>
        <source>IngressClass missing</source>
        <translation>IngressClass fehlt</translation>
    </message>
    <message>
        <source>Class belongs to another controller</source>
        <translation>Klasse gehört einem anderen Controller</translation>
    </message>
    <message>
        <source>No controller for its class</source>
        <translation>Kein Controller für die Klasse</translation>
    </message>
    <message>
        <source>Two different classes</source>
        <translation>Zwei verschiedene Klassen</translation>
    </message>
    <message>
        <source>Not in this controller release</source>
        <translation>Fehlt in diesem Controller-Release</translation>
    </message>
    <message>
        <source>Controller flag not readable</source>
        <translation>Controller-Flag nicht lesbar</translation>
    </message>
    <message>
        <source>ConfigMap missing</source>
        <translation>ConfigMap fehlt</translation>
    </message>
    <message>
        <source>Bad ConfigMap value</source>
        <translation>Falscher ConfigMap-Wert</translation>
    </message>
    <message>
        <source>Custom template</source>
        <translation>Eigenes Template</translation>
    </message>
    <message>
        <source>Kinds missing from the files</source>
        <translation>Arten fehlen in den Dateien</translation>
    </message>
    <message>
        <source>Ingress rejected</source>
        <translation>Ingress abgelehnt</translation>
    </message>
    <message>
        <source>Host already taken</source>
        <translation>Host schon vergeben</translation>
    </message>
    <message>
        <source>Host hidden by another Ingress</source>
        <translation>Host von anderem Ingress verdeckt</translation>
    </message>
    <message>
        <source>Minion has no master</source>
        <translation>Minion ohne Master</translation>
    </message>
    <message>
        <source>Path already taken</source>
        <translation>Pfad schon vergeben</translation>
    </message>
    <message>
        <source>Path listed twice</source>
        <translation>Pfad doppelt aufgeführt</translation>
    </message>
    <message>
        <source>Path hidden by a regex</source>
        <translation>Pfad von Regex verdeckt</translation>
    </message>
    <message>
        <source>Path never matches</source>
        <translation>Pfad passt nie</translation>
    </message>
    <message>
        <source>Default backend unused</source>
        <translation>Standard-Backend ungenutzt</translation>
    </message>
    <message>
        <source>Reloads blocked</source>
        <translation>Reloads blockiert</translation>
    </message>
    <message>
        <source>NGINX refuses the config</source>
        <translation>NGINX lehnt die Konfiguration ab</translation>
    </message>
    <message>
        <source>Config file names clash</source>
        <translation>Dateinamen kollidieren</translation>
    </message>
    <message>
        <source>Upstream names clash</source>
        <translation>Upstream-Namen kollidieren</translation>
    </message>
    <message>
        <source>Sent to the wrong Service</source>
        <translation>Geht an den falschen Service</translation>
    </message>
    <message>
        <source>Secret missing</source>
        <translation>Secret fehlt</translation>
    </message>
    <message>
        <source>Wrong Secret type</source>
        <translation>Falscher Secret-Typ</translation>
    </message>
    <message>
        <source>Secret invalid</source>
        <translation>Secret ungültig</translation>
    </message>
    <message>
        <source>Key does not match certificate</source>
        <translation>Schlüssel passt nicht zum Zertifikat</translation>
    </message>
    <message>
        <source>Key needs a passphrase</source>
        <translation>Schlüssel braucht Passphrase</translation>
    </message>
    <message>
        <source>Chain out of order</source>
        <translation>Kette in falscher Reihenfolge</translation>
    </message>
    <message>
        <source>Certificate expired</source>
        <translation>Zertifikat abgelaufen</translation>
    </message>
    <message>
        <source>Certificate expires soon</source>
        <translation>Zertifikat läuft bald ab</translation>
    </message>
    <message>
        <source>Certificate not yet valid</source>
        <translation>Zertifikat noch nicht gültig</translation>
    </message>
    <message>
        <source>Certificate is for another host</source>
        <translation>Zertifikat für anderen Host</translation>
    </message>
    <message>
        <source>Host not in the TLS list</source>
        <translation>Host fehlt in der TLS-Liste</translation>
    </message>
    <message>
        <source>TLS without a Secret</source>
        <translation>TLS ohne Secret</translation>
    </message>
    <message>
        <source>Policy unusable</source>
        <translation>Policy unbrauchbar</translation>
    </message>
    <message>
        <source>Service missing</source>
        <translation>Service fehlt</translation>
    </message>
    <message>
        <source>Service has no such port</source>
        <translation>Service hat diesen Port nicht</translation>
    </message>
    <message>
        <source>Pods lack the target port</source>
        <translation>Pods fehlt der Zielport</translation>
    </message>
    <message>
        <source>Pods disagree on the port</source>
        <translation>Pods uneinig beim Port</translation>
    </message>
    <message>
        <source>No ready pods</source>
        <translation>Keine bereiten Pods</translation>
    </message>
    <message>
        <source>ExternalName not usable</source>
        <translation>ExternalName nicht nutzbar</translation>
    </message>
    <message>
        <source>Port matches by accident</source>
        <translation>Port passt nur zufällig</translation>
    </message>
    <message>
        <source>No health check</source>
        <translation>Kein Health-Check</translation>
    </message>
    <message>
        <source>Health check on another port</source>
        <translation>Health-Check auf anderem Port</translation>
    </message>
    <message>
        <source>Unknown annotation</source>
        <translation>Unbekannte Annotation</translation>
    </message>
    <message>
        <source>Annotation on the wrong Ingress</source>
        <translation>Annotation am falschen Ingress</translation>
    </message>
    <message>
        <source>Annotation has no effect</source>
        <translation>Annotation ohne Wirkung</translation>
    </message>
    <message>
        <source>Deprecated annotation</source>
        <translation>Veraltete Annotation</translation>
    </message>
    <message>
        <source>ingress-nginx annotation ignored</source>
        <translation>ingress-nginx-Annotation ignoriert</translation>
    </message>
    <message>
        <source>Controller&apos;s event differs</source>
        <translation>Event des Controllers weicht ab</translation>
    </message>
    <message>
        <source>Pods differ from the template</source>
        <translation>Pods weichen vom Template ab</translation>
    </message>
    <message>
        <source>Rollout stopped</source>
        <translation>Rollout angehalten</translation>
    </message>
    <message>
        <source>Left over from a rollout</source>
        <translation>Rest eines Rollouts</translation>
    </message>
    <message>
        <source>Name not translated by vcluster</source>
        <translation>Name von vcluster nicht übersetzt</translation>
    </message>
    <message>
        <source>Controller down</source>
        <translation>Controller ausgefallen</translation>
    </message>
    <message>
        <source>Master not visible</source>
        <translation>Master nicht sichtbar</translation>
    </message>
    <message>
        <source>NGINX refuses the certificate</source>
        <translation>NGINX lehnt das Zertifikat ab</translation>
    </message>
    <message>
        <source>Object not readable</source>
        <translation>Objekt nicht lesbar</translation>
    </message>
    <message>
        <source>Resource rejected</source>
        <translation>Ressource abgelehnt</translation>
    </message>
    <message>
        <source>Unknown field</source>
        <translation>Unbekanntes Feld</translation>
    </message>
    <message>
        <source>Field has no effect</source>
        <translation>Feld ohne Wirkung</translation>
    </message>
    <message>
        <source>Snippet ignored</source>
        <translation>Snippet ignoriert</translation>
    </message>
    <message>
        <source>Status differs</source>
        <translation>Status weicht ab</translation>
    </message>
    <message>
        <source>Listener invalid</source>
        <translation>Listener ungültig</translation>
    </message>
    <message>
        <source>Listener missing</source>
        <translation>Listener fehlt</translation>
    </message>
    <message>
        <source>Listener already taken</source>
        <translation>Listener schon vergeben</translation>
    </message>
    <message>
        <source>VirtualServerRoute missing</source>
        <translation>VirtualServerRoute fehlt</translation>
    </message>
    <message>
        <source>VirtualServerRoute does not fit</source>
        <translation>VirtualServerRoute passt nicht</translation>
    </message>
    <message>
        <source>VirtualServerRoute not used</source>
        <translation>VirtualServerRoute nicht verwendet</translation>
    </message>
    <message>
        <source>Some requests skip the Policies</source>
        <translation>Anfragen umgehen die Policies</translation>
    </message>
    <message>
        <source>Route selector matches nothing</source>
        <translation>Routen-Selektor findet nichts</translation>
    </message>
    <message>
        <source>Split hidden by a regex</source>
        <translation>Split von Regex verdeckt</translation>
    </message>
    <message>
        <source>Rewrite fails</source>
        <translation>Rewrite schlägt fehl</translation>
    </message>
    <message>
        <source>Policy not inherited</source>
        <translation>Policy nicht geerbt</translation>
    </message>
    <message>
        <source>Policy ignored</source>
        <translation>Policy ignoriert</translation>
    </message>
    <message>
        <source>Policy skipped over HTTP</source>
        <translation>Policy über HTTP umgangen</translation>
    </message>
    <message>
        <source>Auth Service down</source>
        <translation>Auth-Service ausgefallen</translation>
    </message>
    <message>
        <source>Resolver missing</source>
        <translation>Resolver fehlt</translation>
    </message>
    <message>
        <source>gRPC not reachable</source>
        <translation>gRPC nicht erreichbar</translation>
    </message>
    <message>
        <source>No HTTPS</source>
        <translation>Kein HTTPS</translation>
    </message>
    <message>
        <source>Plain TCP instead of TLS</source>
        <translation>Klartext-TCP statt TLS</translation>
    </message>
    <message>
        <source>Host never matches</source>
        <translation>Host passt nie</translation>
    </message>
    <message>
        <source>Endpoints will go stale</source>
        <translation>Endpoints veralten</translation>
    </message>
    <message>
        <source>CA changes need a reload</source>
        <translation>CA-Änderungen brauchen Reload</translation>
    </message>
    <message>
        <source>HTTP-01 challenge blocked</source>
        <translation>HTTP-01-Challenge blockiert</translation>
    </message>
    <message>
        <source>Can crash the controller</source>
        <translation>Kann den Controller abstürzen lassen</translation>
    </message>
    <message>
        <source>ConfigMap key has no effect</source>
        <translation>ConfigMap-Schlüssel ohne Wirkung</translation>
    </message>
    <message>
        <source>Certificate renewal stuck</source>
        <translation>Zertifikatserneuerung hängt</translation>
    </message>
    <message>
        <source>Intermediate certificate missing</source>
        <translation>Zwischenzertifikat fehlt</translation>
    </message>
    <message>
        <source>No controller found</source>
        <translation>Kein Controller gefunden</translation>
    </message>
    <message>
        <source>Controller flags ignored</source>
        <translation>Controller-Flags ignoriert</translation>
    </message>
    <message>
        <source>Path is not a pattern</source>
        <translation>Pfad ist kein Muster</translation>
    </message>
    <message>
        <source>Backend may expect TLS</source>
        <translation>Backend erwartet wohl TLS</translation>
    </message>
    <message>
        <source>Snippet needs a module</source>
        <translation>Snippet braucht ein Modul</translation>
    </message>
    <message>
        <source>All its hosts are down</source>
        <translation>Alle seine Hosts sind ausgefallen</translation>
    </message>
    <message>
        <source>No change reaches NGINX</source>
        <translation>Keine Änderung erreicht NGINX</translation>
    </message>
    <message>
        <source>Some log lines fit no known format, so errors may go unnoticed.</source>
        <translation>Manche Logzeilen passen zu keinem bekannten Format; Fehler können unbemerkt bleiben.</translation>
    </message>
    <message>
        <source>Resolved: %1</source>
        <translation>Behoben: %1</translation>
    </message>
    <message>
        <source>Write &amp;YAML…</source>
        <translation>&amp;YAML schreiben…</translation>
    </message>
    <message>
        <source>&amp;Edit the %1…</source>
        <translation>%1 &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Preview &amp;deleting the %1…</source>
        <translation>Vorschau: %1 &amp;löschen…</translation>
    </message>
    <message>
        <source>This is a preview. Nothing is deleted until you confirm it below.</source>
        <translation>Dies ist eine Vorschau. Gelöscht wird erst, wenn Sie unten bestätigen.</translation>
    </message>
    <message>
        <source>Un&amp;do the change</source>
        <translation>Änderung &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>F&amp;inish the change</source>
        <translation>Änderung ab&amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Apply %1, delete %2</source>
        <translation>%1 &amp;anwenden, %2 löschen</translation>
    </message>
    <message>
        <source>&amp;Create the %1</source>
        <translation>%1 an&amp;legen</translation>
    </message>
    <message>
        <source>&amp;Delete the %1</source>
        <translation>%1 &amp;löschen</translation>
    </message>
    <message>
        <source>Upd&amp;ate the %1</source>
        <translation>%1 &amp;aktualisieren</translation>
    </message>
    <message>
        <source>C&amp;ontinue…</source>
        <translation>&amp;Fortsetzen…</translation>
    </message>
    <message>
        <source>Stop after this write</source>
        <translation>Nach diesem Schritt anhalten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domains</translation>
    </message>
    <message>
        <source>Optional, as OLD=NEW: staging.example.com=example.com</source>
        <translation>Optional, als ALT=NEU: staging.example.com=example.com</translation>
    </message>
    <message>
        <source>context:NAME, a snapshot, or a file or folder of manifests</source>
        <translation>context:NAME, ein Snapshot oder eine Datei oder ein Ordner mit Manifesten</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Not saved: this connection lasts until you close it.</source>
        <translation>Nicht gespeichert: Diese Verbindung besteht, bis Sie sie schließen.</translation>
    </message>
    <message>
        <source>%1 Nothing was saved. The connection can be kept in memory until you close it.</source>
        <translation>%1 Nichts wurde gespeichert. Die Verbindung kann im Speicher bleiben, bis Sie sie schließen.</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Zugehörig</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Type a command, a host, an object&apos;s name, or CONTAINER=IMAGE</source>
        <translation>Befehl, Host, Objektname oder CONTAINER=IMAGE eingeben</translation>
    </message>
    <message>
        <source>Press Preview to see the effect on traffic and the diff. Nothing is written yet.</source>
        <translation>Vorschau zeigt die Wirkung auf den Verkehr und den Diff. Noch wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Failing routes</source>
        <translation>Routenausfälle</translation>
    </message>
    <message>
        <source>Controller pods</source>
        <translation>Controller-Pods</translation>
    </message>
    <message>
        <source>%1 with errors</source>
        <translation>%1 mit Fehlern</translation>
    </message>
    <message>
        <source>of %1 served</source>
        <translation>von %1 bedienten</translation>
    </message>
    <message>
        <source>%1 not judged</source>
        <translation>%1 nicht beurteilt</translation>
    </message>
    <message>
        <source>next ends %1</source>
        <translation>Ablauf %1</translation>
    </message>
    <message>
        <source>a controller is down</source>
        <translation>ein Controller ist ausgefallen</translation>
    </message>
    <message>
        <source>reloads are blocked</source>
        <translation>Reloads sind blockiert</translation>
    </message>
    <message>
        <source>not visible</source>
        <translation>nicht sichtbar</translation>
    </message>
    <message>
        <source>Press to read the logs</source>
        <translation>Klicken, um die Logs zu lesen</translation>
    </message>
    <message>
        <source>no log could be read</source>
        <translation>kein Log war lesbar</translation>
    </message>
    <message>
        <source>%1 created</source>
        <translation>%1 angelegt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>Pods of %1</source>
        <translation>Pods von %1</translation>
    </message>
    <message>
        <source>%1, by %2, at %3</source>
        <translation>%1, von %2, um %3</translation>
    </message>
    <message>
        <source>Nobody wrote this object. Its pods or another object changed, or time passed.</source>
        <translation>Niemand hat dieses Objekt geschrieben. Seine Pods oder ein anderes Objekt haben sich geändert, oder Zeit ist vergangen.</translation>
    </message>
    <message>
        <source>Gatehouse does not keep the field that changed, so there is no diff.</source>
        <translation>Gatehouse speichert das geänderte Feld nicht, daher gibt es keinen Diff.</translation>
    </message>
    <message>
        <source>Problems that began</source>
        <translation>Neue Probleme</translation>
    </message>
    <message>
        <source>Problems that ended</source>
        <translation>Beendete Probleme</translation>
    </message>
    <message>
        <source>Shortly before</source>
        <translation>Kurz davor</translation>
    </message>
    <message>
        <source>Seen at</source>
        <translation>Gesehen um</translation>
    </message>
    <message>
        <source>not on record for this write</source>
        <translation>für diesen Schreibvorgang nicht verzeichnet</translation>
    </message>
    <message>
        <source>Gatehouse was not watching then. The API server keeps only the time and the field manager of each object&apos;s last write, and nothing of deletions.</source>
        <translation>Gatehouse lief damals nicht. Der API-Server speichert nur Zeit und Field-Manager des letzten Schreibvorgangs jedes Objekts, und nichts über Löschungen.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>The last write of each object</source>
        <translation>Der letzte Schreibvorgang jedes Objekts</translation>
    </message>
    <message>
        <source>Shortly before: %1</source>
        <translation>Kurz davor: %1</translation>
    </message>
    <message>
        <source>It began with</source>
        <translation>Es begann mit</translation>
    </message>
    <message>
        <source>(no path)</source>
        <translation>(kein Pfad)</translation>
    </message>
    <message>
        <source>taken by %1</source>
        <translation>belegt von %1</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Next cluster</source>
        <translation>Nächster Cluster</translation>
    </message>
    <message>
        <source>Previous cluster</source>
        <translation>Voriger Cluster</translation>
    </message>
    <message>
        <source>&amp;Close this cluster</source>
        <translation>Diesen Cluster s&amp;chließen</translation>
    </message>
    <message>
        <source>Show the change that be&amp;gan it</source>
        <translation>Auslösende Änderung zei&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Find a command, host or object…</source>
        <translation>Befehl, Host oder Objekt &amp;suchen…</translation>
    </message>
    <message>
        <source>New change</source>
        <translation>Neue Änderung</translation>
    </message>
    <message>
        <source>O&amp;pen files or a snapshot…</source>
        <translation>Dateien oder Sna&amp;pshot öffnen…</translation>
    </message>
    <message>
        <source>P&amp;in: open at every start</source>
        <translation>Anhe&amp;ften: bei jedem Start öffnen</translation>
    </message>
    <message>
        <source>Open it in a&amp;udit mode, read-only</source>
        <translation>Im A&amp;udit-Modus öffnen, nur lesend</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Main action</source>
        <translation>Hauptaktion</translation>
    </message>
    <message>
        <source>Select one of its paths that is served, or the host, to see that configuration.</source>
        <translation>Wählen Sie einen seiner bedienten Pfade oder den Host, um die Konfiguration zu sehen.</translation>
    </message>
    <message>
        <source>Co&amp;mpare with a cluster or snapshot…</source>
        <translation>&amp;Mit Cluster oder Snapshot vergleichen…</translation>
    </message>
    <message>
        <source>Starting the lab. This takes about half a minute…</source>
        <translation>Das Labor startet. Das dauert etwa eine halbe Minute…</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>What it breaks</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Backend / TLS</source>
        <translation>Backend / TLS</translation>
    </message>
    <message>
        <source>No Ingress or VirtualServer is here. Use New change to expose a Service, or choose other namespaces above.</source>
        <translation>Hier gibt es keinen Ingress und keinen VirtualServer. Veröffentlichen Sie mit „Neue Änderung“ einen Service, oder wählen Sie oben andere Namespaces.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>No change has been seen since this was opened.</source>
        <translation>Seit dem Öffnen wurde keine Änderung gesehen.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>No change has been made on this cluster from here. Use New change, or drop a file on the window.</source>
        <translation>Von hier wurde dieser Cluster noch nicht geändert. Nutzen Sie „Neue Änderung“, oder ziehen Sie eine Datei ins Fenster.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>By host</source>
        <translation>Nach Host</translation>
    </message>
    <message>
        <source>By namespace</source>
        <translation>Nach Namespace</translation>
    </message>
    <message>
        <source>By owner</source>
        <translation>Nach Eigentümer</translation>
    </message>
    <message>
        <source>This list may be incomplete: %1.</source>
        <translation>Die Liste ist vielleicht unvollständig: %1.</translation>
    </message>
    <message>
        <source>See what the NGINX Ingress Controller does with your cluster, and preview every change.</source>
        <translation>Sehen Sie, was der NGINX Ingress Controller mit Ihrem Cluster macht, und prüfen Sie jede Änderung vorab.</translation>
    </message>
    <message>
        <source>Welcome to Gatehouse</source>
        <translation>Willkommen bei Gatehouse</translation>
    </message>
    <message>
        <source>Start the &amp;lab</source>
        <translation>&amp;Labor starten</translation>
    </message>
    <message>
        <source>A practice cluster on this machine, with faults to find.</source>
        <translation>Ein Übungscluster auf diesem Rechner, mit Fehlern zum Finden.</translation>
    </message>
    <message>
        <source>Open &amp;files…</source>
        <translation>&amp;Dateien öffnen…</translation>
    </message>
    <message>
        <source>Manifests, or a snapshot.</source>
        <translation>Manifeste oder ein Snapshot.</translation>
    </message>
    <message>
        <source>Open a f&amp;older…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>A repository, a kustomization or a chart.</source>
        <translation>Ein Repository, eine Kustomization oder ein Chart.</translation>
    </message>
    <message>
        <source>A cluster that is in no kubeconfig.</source>
        <translation>Ein Cluster, der in keiner kubeconfig steht.</translation>
    </message>
    <message>
        <source>No kubeconfig was found, so there is no cluster to open yet.</source>
        <translation>Keine kubeconfig gefunden; es gibt noch keinen Cluster zum Öffnen.</translation>
    </message>
    <message>
        <source>&amp;Start the update</source>
        <translation>Update &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Start the rollback</source>
        <translation>Rollback &amp;starten</translation>
    </message>
    <message>
        <source>Re&amp;start the pods</source>
        <translation>Pods neu &amp;starten</translation>
    </message>
    <message>
        <source>Pa&amp;use, keep old and new pods</source>
        <translation>Pa&amp;usieren, alte und neue Pods behalten</translation>
    </message>
    <message>
        <source>Roll &amp;back to the old pods</source>
        <translation>Zu den alten Pods &amp;zurückrollen</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Pa&amp;use, resume or roll back…</source>
        <translation>Pa&amp;usieren, fortsetzen oder zurückrollen…</translation>
    </message>
    <message>
        <source>Failing: %1</source>
        <translation>Gestört: %1</translation>
    </message>
    <message>
        <source>Goes elsewhere: %1</source>
        <translation>Geht woandershin: %1</translation>
    </message>
    <message>
        <source>Not served: %1</source>
        <translation>Nicht bedient: %1</translation>
    </message>
    <message>
        <source>The end of the log of pod %1</source>
        <translation>Das Ende des Logs von Pod %1</translation>
    </message>
    <message>
        <source>No problems found in what Gatehouse can see.</source>
        <translation>Keine Probleme in dem, was Gatehouse sehen kann.</translation>
    </message>
    <message>
        <source>The rest goes to %1.</source>
        <translation>Der Rest geht an %1.</translation>
    </message>
    <message>
        <source>This route has neither an action nor splits.</source>
        <translation>Diese Route hat weder eine Aktion noch Splits.</translation>
    </message>
    <message>
        <source>The weights add up to %1, which is more than 100.</source>
        <translation>Die Gewichte ergeben %1, also mehr als 100.</translation>
    </message>
    <message>
        <source>%1 also wants %2, and would get it. Remove the path there first.</source>
        <translation>%1 will %2 ebenfalls und würde den Pfad bekommen. Entfernen Sie ihn zuerst dort.</translation>
    </message>
    <message>
        <source>Lab, with no containers. In a terminal: export KUBECONFIG=%1</source>
        <translation>Labor, ohne Container. Im Terminal: export KUBECONFIG=%1</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugang</translation>
    </message>
    <message>
        <source>access: %1</source>
        <translation>Zugang: %1</translation>
    </message>
    <message>
        <source>Less protected</source>
        <translation>Weniger geschützt</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>no Policy or annotation limits it</source>
        <translation>keine Policy und keine Annotation schränkt ihn ein</translation>
    </message>
    <message>
        <source>Gatehouse, here</source>
        <translation>Gatehouse, hier</translation>
    </message>
    <message>
        <source>It was made with Gatehouse on this workstation, and is in History as %1.</source>
        <translation>Sie wurde mit Gatehouse auf diesem Rechner gemacht und steht im Verlauf als %1.</translation>
    </message>
    <message>
        <source>A route lets in clients that it kept out, or has lost a rate limit.</source>
        <translation>Eine Route lässt Clients herein, die ausgesperrt waren, oder hat ein Ratenlimit verloren.</translation>
    </message>
    <message>
        <source>Traffic is not encrypted</source>
        <translation>Verkehr ist unverschlüsselt</translation>
    </message>
    <message>
        <source>Less protected: %1</source>
        <translation>Weniger geschützt: %1</translation>
    </message>
    <message>
        <source>Not as written: %1</source>
        <translation>Nicht wie geschrieben: %1</translation>
    </message>
    <message>
        <source>Until a later stage: %1</source>
        <translation>Bis zu einer späteren Stufe: %1</translation>
    </message>
    <message>
        <source>&amp;Merge the Ingresses…</source>
        <translation>Ingresses &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>Its requests cannot be counted, because the log-format names no host.</source>
        <translation>Ihre Anfragen lassen sich nicht zählen, weil das log-format keinen Host nennt.</translation>
    </message>
    <message>
        <source>not on record</source>
        <translation>nicht verzeichnet</translation>
    </message>
    <message>
        <source>rollout of %1 to %2</source>
        <translation>Rollout von %1 auf %2</translation>
    </message>
    <message>
        <source>scale %1 to %2</source>
        <translation>%1 auf %2 skalieren</translation>
    </message>
    <message>
        <source>No command, host or object has all of these words.</source>
        <translation>Kein Befehl, Host oder Objekt enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 in Gebrauch</translation>
    </message>
    <message>
        <source>also claims the host</source>
        <translation>beansprucht den Host auch</translation>
    </message>
    <message>
        <source>Status / access</source>
        <translation>Status / Zugang</translation>
    </message>
    <message>
        <source>Group the routes</source>
        <translation>Routen gruppieren</translation>
    </message>
    <message>
        <source>A rollout is under way, so nothing was set.</source>
        <translation>Ein Rollout läuft, daher wurde nichts gesetzt.</translation>
    </message>
    <message>
        <source>Scale back…</source>
        <translation>Zurückskalieren…</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Part of it began with</source>
        <translation>Ein Teil davon begann mit</translation>
    </message>
    <message>
        <source>Open the context</source>
        <translation>Kontext öffnen</translation>
    </message>
</context>
</TS>
