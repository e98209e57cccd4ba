"""Seeded estates of N Ingresses with planted faults, as a file or in a throw-away API server.

60% of the Ingresses are minions, 6% their masters, the rest regular. With them come N/2 Services and
EndpointSlices, 5N Pods, N/10 TLS Secrets and a few large Helm release Secrets. The Pods' status and the
EndpointSlices are made up, and their addresses lead nowhere.
"""
import base64, collections, http.client, ipaddress, itertools, json, random, ssl
import subprocess, sys, threading, time, urllib.parse, uuid

APPS = "cart search login media orders billing catalog reviews profile stock quotes tickets".split()
OLD, NEW = "2025-01-06T09:00:00Z", "2025-06-02T09:00:00Z"  # of two rivals, the older one wins
ROLE = "nginx.org/mergeable-ingress-type"
TUNING = [{}, {}, {"nginx.org/client-max-body-size": "8m"}, {"nginx.org/lb-method": "least_conn"},
          {"nginx.org/proxy-connect-timeout": "10s", "nginx.org/proxy-read-timeout": "90s"}]
KINDS = {"Namespace": ("v1", "namespaces"), "Secret": ("v1", "secrets"), "Service": ("v1", "services"),
         "Pod": ("v1", "pods"), "EndpointSlice": ("discovery.k8s.io/v1", "endpointslices"),
         "Ingress": ("networking.k8s.io/v1", "ingresses"), "IngressClass": ("networking.k8s.io/v1", "ingressclasses"),
         "CustomResourceDefinition": ("apiextensions.k8s.io/v1", "customresourcedefinitions")}
CUSTOM = {"VirtualServer": "virtualservers", "VirtualServerRoute": "virtualserverroutes", "Policy": "policies"}
KINDS.update({kind: ("k8s.nginx.org/v1", plural) for kind, plural in CUSTOM.items()})


def b64(data):
    return base64.b64encode(data).decode()


def key_pair(name, days):
    pem = subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                          "-days", str(days), "-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}",
                          "-addext", "basicConstraints=CA:FALSE", "-keyout", "-"], check=True, capture_output=True).stdout
    cut = pem.index(b"-----BEGIN CERTIFICATE")
    return {"tls.crt": b64(pem[cut:]), "tls.key": b64(pem[:cut])}


class Estate:
    """Makes the objects one at a time and counts what a correct reader must find."""

    def __init__(self, n, seed):
        self.n, self.random, self.each_fault = n, random.Random(seed), max(1, n // 200)
        self.spaces = [f"team-{i:03}" for i in range(max(1, n // 50))]
        self.services, self.secrets = collections.defaultdict(list), collections.defaultdict(list)
        self.idle, self.masters, self.regulars = [], [], []
        self.totals, self.faults = collections.Counter(), collections.Counter()

    def phases(self):
        """Each phase has to be stored before the next one begins."""
        return [self.groundwork(), itertools.chain(self.all_secrets(), self.backends()), self.ingresses(), self.rivals()]

    def hex(self, digits):
        return f"{self.random.getrandbits(4 * digits):0{digits}x}"

    def new(self, kind, space, name, labels=None, annotations=None, created=OLD, **body):
        self.totals[KINDS[kind][1]] += 1
        meta = {"name": name, "namespace": space, "labels": labels, "annotations": annotations,
                "creationTimestamp": created, "uid": str(uuid.UUID(self.hex(32), version=4))}
        return {"apiVersion": KINDS[kind][0], "kind": kind, "metadata": {k: v for k, v in meta.items() if v}, **body}

    def groundwork(self):
        yield self.new("IngressClass", None, "nginx", spec={"controller": "nginx.org/ingress-controller"})
        for space in self.spaces:
            yield self.new("Namespace", None, space)

    def all_secrets(self):
        for i in range(self.n // 10):
            space, expiring = self.spaces[i % len(self.spaces)], i < self.each_fault
            self.secrets[space].append(f"tls-{i}")
            self.totals["tlsSecrets"] += 1
            self.faults["certificateExpiresIn5Days"] += expiring
            yield self.new("Secret", space, f"tls-{i}", type="kubernetes.io/tls",
                           data=key_pair(f"*.{space}.example.com", 5 if expiring else 365))
        for i in range(max(3, self.n // 500)):
            self.totals["helmSecrets"] += 1
            yield self.new("Secret", self.spaces[i % len(self.spaces)], f"sh.helm.release.v1.platform.v{i + 1}",
                           {"owner": "helm", "name": "platform", "status": "superseded", "version": str(i + 1)},
                           type="helm.sh/release.v1", data={"release": b64(b64(self.random.randbytes(450_000)).encode())})

    def backends(self):
        count, addresses = self.n // 2, ipaddress.ip_network("10.128.0.0/9").hosts()
        for i in range(count):
            space, name, ready = self.spaces[i % len(self.spaces)], f"{self.random.choice(APPS)}-{i}", i >= self.each_fault
            self.services[space].append(name) if ready else self.idle.append((space, name))
            labels = {"app.kubernetes.io/name": name, "app.kubernetes.io/part-of": space, "app.kubernetes.io/version": f"1.{i % 40}.0"}
            yield self.new("Service", space, name, labels, spec={
                "selector": {"app.kubernetes.io/name": name}, "type": "ClusterIP",
                "ports": [{"name": "http", "port": 80, "protocol": "TCP", "targetPort": 8080}]})
            template, digest, endpoints = self.hex(10), self.hex(64), []
            for j in range(len(range(i, 5 * self.n, count))):
                pod = self.pod(space, f"{name}-{template}-{self.hex(4)}{j:x}", {**labels, "pod-template-hash": template},
                               digest, str(next(addresses)), ready)
                endpoints.append({"addresses": [pod["status"]["podIP"]], "nodeName": pod["spec"]["nodeName"],
                                  "conditions": {"ready": ready, "serving": ready, "terminating": False},
                                  "targetRef": {"kind": "Pod", "namespace": space, "name": pod["metadata"]["name"]}})
                yield pod
            yield self.new("EndpointSlice", space, f"{name}-{self.hex(5)}",
                           {"kubernetes.io/service-name": name, "endpointslice.kubernetes.io/managed-by": "bench"},
                           addressType="IPv4", endpoints=endpoints, ports=[{"name": "http", "port": 8080, "protocol": "TCP"}])

    def pod(self, space, name, labels, digest, address, ready):
        def probe(path, period):
            return {"httpGet": {"path": path, "port": 8080, "scheme": "HTTP"}, "periodSeconds": period,
                    "timeoutSeconds": 1, "successThreshold": 1, "failureThreshold": 3}

        app, node = labels["app.kubernetes.io/name"], self.random.randrange(max(3, self.n // 10))
        image = f"images.example.com/{space}/{app}"
        tagged = f"{image}:{labels['app.kubernetes.io/version']}"
        conditions = {"PodReadyToStartContainers": True, "Initialized": True, "Ready": ready, "ContainersReady": ready, "PodScheduled": True}
        return self.new("Pod", space, name, labels, {"prometheus.io/scrape": "true", "prometheus.io/port": "9090"}, spec={
            "nodeName": f"node-{node:04}",
            "containers": [{
                "name": "app", "image": tagged, "ports": [{"name": "http", "containerPort": 8080, "protocol": "TCP"}],
                "env": [{"name": "LOG_LEVEL", "value": "info"}, {"name": "DATABASE_HOST", "value": f"db.{space}.svc"},
                        {"name": "POD_NAME", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.name"}}}],
                "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "256Mi"}},
                "readinessProbe": probe("/healthz", 5), "livenessProbe": probe("/livez", 10),
                "volumeMounts": [{"name": "config", "mountPath": "/etc/app", "readOnly": True}]}],
            "volumes": [{"name": "config", "configMap": {"name": app, "optional": True}}],
        }, status={
            "phase": "Running", "hostIP": f"172.20.{node // 250}.{node % 250 + 1}", "podIP": address, "podIPs": [{"ip": address}], "startTime": OLD,
            "conditions": [{"type": k, "status": str(v), "lastTransitionTime": OLD} for k, v in conditions.items()],
            "containerStatuses": [{"name": "app", "ready": ready, "started": True, "restartCount": 0, "image": tagged,
                                   "imageID": f"{image}@sha256:{digest}", "containerID": f"containerd://{self.hex(64)}",
                                   "state": {"running": {"startedAt": OLD}}}]})

    def ingress(self, space, role, host, paths, secret=None, service=None, annotations=None, created=OLD, cls="nginx"):
        self.totals[role + "s"] += 1
        notes = {**(self.random.choice(TUNING) if annotations is None else annotations), **({} if role == "regular" else {ROLE: role})}
        rule = {"host": host}
        if paths:
            rule["http"] = {"paths": [{"path": path, "pathType": "Prefix", "backend": {"service": {
                "name": service or self.random.choice(self.services[space]),
                "port": self.random.choice([{"number": 80}, {"name": "http"}])}}} for path in paths]}
        spec = {"ingressClassName": cls, "rules": [rule], **({"tls": [{"hosts": [host], "secretName": secret}]} if secret else {})}
        return self.new("Ingress", space, f"{role}-{self.totals['ingresses']}", {"app.kubernetes.io/part-of": space}, notes, created, spec=spec)

    def site(self, _number, space, host, paths, secret):
        yield self.ingress(space, "regular", host, paths, secret)

    def ingresses(self):
        each, pick = self.each_fault, self.random.choice
        masters, minions = self.n * 6 // 100, self.n * 60 // 100
        for i in range(masters):
            space = self.spaces[i % len(self.spaces)]
            self.masters.append((space, f"portal-{i}.{space}.example.com"))
            self.totals["hosts"] += 1
            yield self.ingress(space, "master", self.masters[-1][1], [], pick(self.secrets[space]))
        for i in range(minions - 2 * each):  # minion i of the first round takes /home on master i
            space, host = self.masters[i] if i < masters else pick(self.masters)
            paths = ["/home"] if i < masters else [f"/{pick(APPS)}-{i}/v{v + 1}" for v in range(pick([1, 1, 2, 3]))]
            self.totals["routes"] += len(paths)
            yield self.ingress(space, "minion", host, paths)
        for i in range(self.n - masters - minions - 6 * each):
            space, paths = self.spaces[i % len(self.spaces)], ["/", "/api", "/static"][:pick([1, 2, 3])]
            self.regulars.append((space, f"{pick(APPS)}-{i}.{space}.example.com"))
            self.totals.update(hosts=1, routes=len(paths))
            yield from self.site(i, space, self.regulars[-1][1], paths, pick(self.secrets[space]) if i % 4 else None)
        for i, (space, idle) in enumerate(self.idle):
            for fault, role, counts, extra in [
                    ("minionWithoutMaster", "minion", {"orphans": 1}, {}),
                    ("invalidAnnotation", "regular", {"rejected": 1}, {"annotations": {"nginx.org/lb-method": "fastest"}}),
                    ("otherClass", "regular", {"ignored": 1}, {"cls": "other"}),
                    ("missingSecret", "regular", {"hosts": 1, "routes": 1, "handshakeRejected": 1}, {"secret": "gone"}),
                    ("missingService", "regular", {"hosts": 1, "routes": 1, "routesWithoutEndpoints": 1}, {"service": "gone"}),
                    ("noReadyPods", "regular", {"hosts": 1, "routes": 1, "routesWithoutEndpoints": 1}, {"service": idle})]:
                self.faults[fault] += 1
                self.totals.update(counts)
                yield self.ingress(space, role, f"{fault.lower()}-{i}.{space}.example.com", ["/"], **extra)

    def rivals(self):
        for i in range(self.each_fault):
            self.faults.update(hostTaken=1, pathTaken=1)
            self.totals["rejected"] += 1
            yield self.ingress(self.regulars[i][0], "regular", self.regulars[i][1], ["/"], created=NEW)
            yield self.ingress(self.masters[i][0], "minion", self.masters[i][1], ["/home"], created=NEW)


class Lopsided(Estate):
    """An estate of 1,000, and beside it 2,000 namespaces, one master with a minion in each of them, and one
    Service with 5,000 endpoints, which a hundred hosts use."""

    def __init__(self, seed):
        super().__init__(1000, seed)
        self.tenants = [f"tenant-{i:04}" for i in range(2000)]

    def phases(self):
        groundwork, backends, ingresses, rivals = super().phases()
        return [itertools.chain(groundwork, (self.new("Namespace", None, space) for space in self.tenants)),
                itertools.chain(backends, self.lopsided_backends()), itertools.chain(ingresses, self.lopsided_ingresses()), rivals]

    def lopsided_backends(self):
        addresses = ipaddress.ip_network("10.64.0.0/10").hosts()
        for space, name, count in [(self.spaces[0], "wide", 5000)] + [(space, "site", 1) for space in self.tenants]:
            labels = {"app.kubernetes.io/name": name, "app.kubernetes.io/version": "1.0.0"}
            yield self.new("Service", space, name, labels, spec={
                "selector": {"app.kubernetes.io/name": name}, "ports": [{"name": "http", "port": 80, "targetPort": 8080}]})
            for first in range(0, count, 100):
                endpoints = []
                for j in range(first, min(count, first + 100)):
                    address = str(next(addresses))
                    endpoints.append({"addresses": [address], "conditions": {"ready": True},
                                      "targetRef": {"kind": "Pod", "namespace": space, "name": f"{name}-{j}"}})
                    yield self.pod(space, f"{name}-{j}", labels, self.hex(64), address, True)
                yield self.new("EndpointSlice", space, f"{name}-{first}", {"kubernetes.io/service-name": name},
                               addressType="IPv4", endpoints=endpoints, ports=[{"name": "http", "port": 8080}])

    def lopsided_ingresses(self):
        self.totals["hosts"] += 101
        yield self.ingress(self.spaces[0], "master", "tenants.example.com", [])
        for space in self.tenants:
            yield self.ingress(space, "minion", "tenants.example.com", [f"/{space}/"], service="site")
        for i in range(100):
            yield self.ingress(self.spaces[0], "regular", f"wide-{i}.example.com", ["/"], service="wide")


class Mixed(Estate):
    """An estate of 10,000 in which a third of the hosts are VirtualServers. Each has a match, a split and a Policy, and
    every fourth hands a path to a VirtualServerRoute."""

    def __init__(self, seed):
        super().__init__(10000, seed)

    def phases(self):
        groundwork, *rest = super().phases()
        return [itertools.chain(self.definitions(), groundwork), *rest[:1], self.policies(), *rest[1:]]

    def definitions(self):
        schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
        for kind, plural in CUSTOM.items():
            yield self.new("CustomResourceDefinition", None, f"{plural}.k8s.nginx.org", spec={
                "group": "k8s.nginx.org", "scope": "Namespaced", "names": {"kind": kind, "plural": plural},
                "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}]})

    def policies(self):
        for space in self.spaces:
            yield self.new("Policy", space, "office", spec={"accessControl": {"allow": ["192.0.2.0/24"]}})

    def site(self, number, space, host, paths, secret):
        if number % 12 >= 5:  # the masters and the faults have hosts too
            yield from super().site(number, space, host, paths, secret)
            return
        upstreams = [{"name": name, "service": self.random.choice(self.services[space]), "port": 80} for name in ("v1", "v2")]
        old, new = ({"pass": each["name"]} for each in upstreams)
        routes = [{"path": "/", "matches": [{"conditions": [{"header": "X-Canary", "value": "yes"}], "action": new}],
                   "splits": [{"weight": 90, "action": old}, {"weight": 10, "action": new}]},
                  *({"path": path, "action": old} for path in paths[1:])]
        admin = {"path": "/admin", "action": old}
        if self.totals["virtualservers"] % 4 == 0:
            yield self.new("VirtualServerRoute", space, f"admin-{number}", spec={"host": host, "upstreams": upstreams[:1], "subroutes": [admin]})
            admin = {"path": "/admin", "route": f"admin-{number}"}
        yield self.new("VirtualServer", space, f"site-{number}", spec={
            "ingressClassName": "nginx", "host": host, "upstreams": upstreams,
            "routes": [*routes, {**admin, "policies": [{"name": "office"}]}], **({"tls": {"secret": secret}} if secret else {})})


def write(objects, path):
    with open(path, "w") as out:
        out.write('{"apiVersion":"v1","kind":"List","items":[\n')
        for i, item in enumerate(objects):
            out.write(",\n" * bool(i) + json.dumps(item, separators=(",", ":")))
        out.write("\n]}\n")


def server_of(home):
    return json.loads((home / "kubeconfig").read_text())["clusters"][0]["cluster"]["server"]


def connector(home):
    tls = ssl.create_default_context(cafile=home / "ca.crt")
    tls.load_cert_chain(home / "admin.crt", home / "admin.key")
    server = urllib.parse.urlsplit(server_of(home))
    return lambda: http.client.HTTPSConnection(server.hostname, server.port, context=tls, timeout=90)


def send(connection, method, url, body, content_type):
    # Asking for protobuf back spares the server the JSON encoding of an answer nobody reads.
    headers = {"Content-Type": content_type, "Accept": "application/vnd.kubernetes.protobuf, application/json"}
    for attempt in range(6):
        try:
            connection.request(method, url, json.dumps(body, separators=(",", ":")).encode(), headers)
            reply = connection.getresponse()
            problem = f"{reply.status} {reply.read()[:400]!r}"
            if reply.status in (200, 201, 409):
                return
            if reply.status < 500 and reply.status != 429:
                break
        except (OSError, http.client.HTTPException) as error:
            problem = error
            connection.close()
        time.sleep(0.25 * 2 ** attempt)
    raise RuntimeError(f"{method} {url}: {problem}")


def store(connection, item):
    meta, status = item["metadata"], item.pop("status", None)
    del meta["uid"], meta["creationTimestamp"]
    version, plural = KINDS[item["kind"]]
    url = ("/api/" if version == "v1" else "/apis/") + version + (f"/namespaces/{meta['namespace']}" if "namespace" in meta else "") + f"/{plural}"
    send(connection, "POST", f"{url}?fieldManager=bench&fieldValidation=Ignore", item, "application/json")
    if status:  # a create drops the status
        send(connection, "PATCH", f"{url}/{meta['name']}/status?fieldManager=kubelet&fieldValidation=Ignore",
             {"status": status}, "application/merge-patch+json")


def load(estate, connect, threads):
    lock, errors, done, began = threading.Lock(), [], itertools.count(1), time.monotonic()

    def work(objects):
        connection = connect()
        try:
            while not errors:
                with lock:
                    item = next(objects, None)
                if item is None:
                    return
                store(connection, item)
                if (count := next(done)) % 5000 == 0:
                    print(f"{count} objects in {time.monotonic() - began:.0f} s", file=sys.stderr)
        except Exception as error:
            errors.append(error)

    phases = estate.phases()
    for objects in phases:
        if objects is phases[-1]:
            time.sleep(1.1)  # creation times count whole seconds, and the rivals must be the younger
        workers = [threading.Thread(target=work, args=(objects,), daemon=True) for _ in range(threads)]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()
        if errors:
            sys.exit(f"Loading failed: {errors[0]}")
