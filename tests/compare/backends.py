"""Random Services with what stands behind them, Secrets, Policies and the controller."""
from .dice import Dice, Manifest, manifest
from .values import CONFIG_MAP, RELEASES

CONTROLLER_NAMESPACE = "nginx-ingress"


def random_service(dice: Dice, namespace: str, name: str) -> Manifest:
    # Run together, web:880 and web8:80 are equal.
    ports = dice.choice([
        [{"name": "http", "port": 80, "targetPort": 8080}],
        [{"name": "http", "port": 80, "targetPort": 8080}, {"name": "admin", "port": 880, "targetPort": 9090}],
        [{"name": "http", "port": 80, "targetPort": "http"}],
        [{"port": 80, "targetPort": 8080}],
    ])
    if dice.fault():
        ports = dice.choice([[], [{"port": 8080}], [{"name": "http", "port": 80, "targetPort": "nothing"}]])
    spec: Manifest = {"ports": ports}
    if name == "outside":
        spec |= {"type": "ExternalName", "externalName": "outside.example.com"}
    else:
        spec["clusterIP"] = "None" if dice.chance(0.15) else f"192.0.2.{dice.randint(1, 250)}"
        if dice.chance(0.9):
            spec["selector"] = {"app": name}
    return manifest("Service", namespace, name, spec=spec)


def random_container(dice: Dice) -> Manifest:
    container = {"name": "main", "image": "app:1" if dice.chance(0.85) else "app:2",
                 "ports": [{"name": "http", "containerPort": 8080 if dice.chance(0.9) else 9090}]}
    probe = dice.choice([
        None,
        {"httpGet": {"path": "/healthz", "port": 8080}, "periodSeconds": 5},
        {"httpGet": {"port": "http", "scheme": "HTTPS", "httpHeaders": [{"name": "X-Probe", "value": "1"}]}},
        {"httpGet": {"path": "/ready", "port": 9090}},
        {"tcpSocket": {"port": 8080}},
    ])
    return container | {"readinessProbe": probe} if probe else container


def random_pod(dice: Dice, namespace: str, app: str, number: int) -> Manifest:
    ready = not dice.fault() and dice.chance(0.9)
    status = {"phase": "Running", "podIP": f"198.51.100.{dice.randint(1, 250)}",
              "conditions": [{"type": "Ready", "status": str(ready)}]}
    pod = manifest("Pod", namespace, f"{app}-{number}", spec={"containers": [random_container(dice)]}, status=status)
    pod["metadata"]["labels"] = {"app": app}
    if dice.fault():
        pod["metadata"]["deletionTimestamp"] = "2026-06-01T11:59:00Z"
    return pod


def is_ready(pod: Manifest) -> bool:
    return bool(pod["status"]["conditions"][0]["status"] == "True")


def address_of(pod: Manifest) -> Manifest:
    target = {"kind": "Pod", "namespace": pod["metadata"]["namespace"], "name": pod["metadata"]["name"]}
    return {"ip": pod["status"]["podIP"], "targetRef": target}


def endpoint_ports(service: Manifest) -> list[Manifest]:
    ports = []
    for port in service["spec"]["ports"]:
        target = port.get("targetPort", port["port"])
        ports.append({"name": port.get("name", ""), "port": target if isinstance(target, int) else 8080})
    return ports


def slice_of(service: Manifest, pods: list[Manifest], number: int) -> Manifest:
    metadata = service["metadata"]
    endpoints = [{"addresses": [pod["status"]["podIP"]], "conditions": {"ready": is_ready(pod)},
                  "targetRef": address_of(pod)["targetRef"]} for pod in pods]
    result = manifest("EndpointSlice", metadata["namespace"], f"{metadata['name']}-{number}", addressType="IPv4",
                      ports=endpoint_ports(service), endpoints=endpoints)
    result["metadata"]["labels"] = {"kubernetes.io/service-name": metadata["name"]}
    return result


def endpoints_of(service: Manifest, pods: list[Manifest]) -> Manifest:
    subset = {"addresses": [address_of(pod) for pod in pods if is_ready(pod)],
              "notReadyAddresses": [address_of(pod) for pod in pods if not is_ready(pod)],
              "ports": endpoint_ports(service)}
    return manifest("Endpoints", service["metadata"]["namespace"], service["metadata"]["name"], subsets=[subset])


def random_replication_controller(dice: Dice, namespace: str, app: str, pods: list[Manifest]) -> Manifest:
    template = {"metadata": {"labels": {"app": app}}, "spec": {"containers": [random_container(dice)]}}
    controller = manifest("ReplicationController", namespace, app,
                          spec={"replicas": len(pods), "selector": {"app": app}, "template": template})
    controller["metadata"]["annotations"] = dice.choice([
        {}, {}, {},
        {"gatehouse/rollout-plan": "{}"},
        {"kubectl.kubernetes.io/update-source-id": "api:1"},
    ])
    owner = {"apiVersion": "v1", "kind": "ReplicationController", "name": app, "controller": True,
             "uid": controller["metadata"]["uid"]}
    for pod in pods:
        pod["metadata"]["ownerReferences"] = [owner]
    return controller


def random_application(dice: Dice, namespace: str, name: str) -> list[Manifest]:
    service = random_service(dice, namespace, name)
    if name == "outside":
        return [service]
    pods = [random_pod(dice, namespace, name, number) for number in range(dice.choice([0, 1, 1, 2, 2, 2, 3]))]
    objects = [service, *pods]
    if not dice.fault():
        objects.append(slice_of(service, pods[:2], 1))
    if len(pods) > 2:
        objects.append(slice_of(service, pods[1:], 2))
    if dice.chance(0.7):
        objects.append(endpoints_of(service, pods))
    if dice.chance(0.3):
        objects.append(random_replication_controller(dice, namespace, name, pods))
    return objects


def random_secret(dice: Dice, namespace: str, name: str) -> Manifest:
    if name == "users":
        secret_type, data = "nginx.org/htpasswd", {"htpasswd": "@htpasswd ann@"}
    elif name == "jwk":
        secret_type, data = "nginx.org/jwk", {"jwk": "@jwk@"}
    else:
        host = "*.example.com" if name == "wild" else "a.example.com"
        certificate, key = dice.choice([("", "")] * 9 + [
            (" chain", ""), (" chain reversed", ""), (" expired", ""), (" soon", ""), (" future", ""),
            (" rsa", " rsa"), (" weak", " weak"), ("", " other"), ("", " encrypted")])
        secret_type = "kubernetes.io/tls"
        data = {"tls.crt": f"@cert {host}{certificate}@", "tls.key": f"@key {host}{key}@"}
    if dice.fault():
        secret_type = "Opaque"
    if dice.fault():
        data = dice.choice([{"other": "text"}, dict.fromkeys(data, "damaged")])
    return manifest("Secret", namespace, name, type=secret_type, stringData=data)


def random_policy(dice: Dice, namespace: str, name: str) -> Manifest:
    spec: Manifest = {"cors": {"allowOrigin": ["*"]}} if name == "cors" else dice.choice([
        {"accessControl": {"allow": ["192.0.2.0/24"]}},
        {"accessControl": {"deny": ["192.0.2.1"]}},
        {"externalAuth": {"authServiceName": "api", "authURI": "/auth"}},
        {"ingressMTLS": {"clientCertSecret": "tls"}},
        {"egressMTLS": {"tlsSecret": "tls"}},
        {"rateLimit": {"rate": "1r/s"}},
        {"waf": {"enable": True}},
    ])
    if dice.fault():
        spec |= dice.choice([{"ingressClassName": "edge"}, {"basicAuth": {"secret": "users"}}])
    return manifest("Policy", namespace, name, spec=spec)


def random_config_map(dice: Dice) -> Manifest:
    names = dice.sample(list(CONFIG_MAP), dice.choice([0, 2, 4, 10]))
    names += [name for name in ("http2", "resolver-addresses") if dice.chance(0.4)]
    data = {name: dice.value(CONFIG_MAP[name]) for name in names}
    return manifest("ConfigMap", CONTROLLER_NAMESPACE, "settings", data=data)


def random_controller(dice: Dice, flags: list[str]) -> Manifest:
    arguments = ["-" + flag for flag in flags]
    if dice.chance(0.04):
        arguments.append(dice.choice(["-watch-namespace=$(WATCHED)", "-main-template-path=/main.tmpl"]))
    container = {"name": "nginx-ingress", "image": "nginx/nginx-ingress:" + dice.choice(RELEASES), "args": arguments}
    labels = {"app": "nginx-ingress"}
    spec = {"replicas": dice.choice([1, 1, 1, 2, 3, 0]), "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": {"containers": [container]}}}
    controller = manifest("Deployment", CONTROLLER_NAMESPACE, "nginx-ingress", spec=spec)
    if dice.chance(0.4):
        controller["status"] = {"observedGeneration": 1, "replicas": 1, "readyReplicas": 0 if dice.fault() else 1}
    return controller
