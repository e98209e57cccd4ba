"""Random Ingresses, and the objects that compete with them or speak of them."""
import json
import re

from .dice import Dice, Manifest, manifest
from .values import ANNOTATIONS, NEEDED_ANNOTATIONS, ROUTING_ANNOTATIONS, Values

# shop/a-b and shop-a/b are written to one file. With their hosts, shop/a and shop/a-b can name one upstream.
NAMESPACES = ["shop", "shop", "shop", "shop-a"]
NAMES = ["a", "b", "a-b", "c", "d", "e", "f"]
HOSTS = ["a.example.com"] * 4 + ["b-a.example.com"] * 2 + ["c.example.com", "d.example.com", "*.example.com"]
UNCONTESTED_HOST = "alone.example.org"
PATHS = Values(["/", "/", "/tea", "/tea", "/tea/", "/tea/green", "/coffee", "/Tea", "/t.*", "/tea/(.*)"],
               ["/a%20b", "/(", "/a b", "/a{2}", "/a;", "//tea", "/tea$"])
SERVICE_NAMES = ["web"] * 6 + ["api"] * 3 + ["web8", "web8", "outside"]
ROLE = "nginx.org/mergeable-ingress-type"


def random_backend(dice: Dice) -> Manifest:
    name = "missing" if dice.fault() else dice.choice(SERVICE_NAMES)
    port = dice.choice([{"number": 80}] * 10 + [{"name": "http"}, {"number": 880}])
    if dice.fault():
        port = dice.choice([{"number": 81}, {"name": "nothing"}])
    if dice.rare_fault():
        return {"resource": {"kind": "Bucket", "name": "files"}}
    return {"service": {"name": name, "port": port}}


def random_path(dice: Dice) -> Manifest:
    path_type = dice.choice(["Prefix", "Prefix", "Prefix", "Exact", "ImplementationSpecific"])
    path = dice.choice(PATHS.bad if dice.rare_fault() else PATHS.good)
    if path_type == "ImplementationSpecific" and dice.rare_fault():
        path = ""
    return {"path": path, "pathType": path_type, "backend": random_backend(dice)}


def random_rule(dice: Dice, host: str, path_count: int) -> Manifest:
    rule: Manifest = {"host": host} if host else {}
    paths = [random_path(dice) for _ in range(path_count)]
    if not dice.chance(0.2):
        paths = list({path["path"]: path for path in paths}.values())
    if paths:
        rule["http"] = {"paths": paths}
    return rule


def random_annotations(dice: Dice, count: int, spec: Manifest) -> dict[str, str]:
    names = [dice.choice(ROUTING_ANNOTATIONS if dice.chance(0.4) else list(ANNOTATIONS)) for _ in range(count)]
    if not dice.is_plus and not dice.fault():
        names = [name for name in names if not name.startswith(("nginx.com/", "appprotect"))]
    if dice.is_plus and dice.chance(0.25):
        names.append("nginx.com/health-checks")
    for prefix, needed in NEEDED_ANNOTATIONS.items():
        if any(name.startswith(prefix) for name in names) and not dice.fault():
            names.append(needed)
    services = re.findall(r'"service": {"name": "([^"]+)"', json.dumps(spec)) or ["web"]
    annotations = {}
    for name in names:
        value = dice.value(ANNOTATIONS[name]).replace("FIRST", services[0]).replace("LAST", services[-1])
        annotations[name if "/" in name else "nginx.org/" + name] = value
    return annotations


def random_tls(dice: Dice, hosts: list[str]) -> list[Manifest]:
    entry: Manifest = {"hosts": [dice.choice(HOSTS)] if dice.chance(0.1) else [host for host in hosts if host]}
    if dice.chance(0.9):
        entry["secretName"] = "missing" if dice.fault() else dice.choice(["tls", "tls", "wild"])
    return [entry]


def set_class(dice: Dice, ingress: Manifest) -> None:
    if dice.chance(0.97):
        ingress["spec"]["ingressClassName"] = "nginx" if dice.chance(0.97) else "edge"
    if dice.chance(0.05):
        ingress["metadata"]["annotations"]["kubernetes.io/ingress.class"] = dice.choice(["nginx", "nginx", "edge", ""])


def copy_from_vcluster(ingress: Manifest) -> None:
    metadata = ingress["metadata"]
    metadata["labels"] = {"vcluster.loft.sh/managed-by": "dev"}
    metadata["annotations"]["vcluster.loft.sh/object-name"] = metadata["name"]
    metadata["annotations"]["vcluster.loft.sh/object-namespace"] = "team"
    metadata["name"] += "-x-team-x-dev"


def random_ingress(dice: Dice, role: str, host: str) -> Manifest:
    """The role is master, minion or empty."""
    hosts = [host]
    second_host = random_host(dice)
    if dice.rare_fault() or (not role and second_host != host and dice.chance(0.4)):
        hosts.append(second_host)
    has_paths = role != "master" or dice.rare_fault()
    spec: Manifest = {"rules": [random_rule(dice, each, dice.randint(1, 4) if has_paths else 0) for each in hosts]}
    if dice.chance(0.15):
        spec["defaultBackend"] = random_backend(dice)
        if not role and dice.chance(0.2):
            del spec["rules"]
    if dice.rare_fault() or (role != "minion" and dice.chance(0.5)):
        spec["tls"] = random_tls(dice, hosts)

    ingress = manifest("Ingress", dice.choice(NAMESPACES), dice.choice(NAMES), spec=spec)
    metadata = ingress["metadata"]
    metadata["annotations"] = random_annotations(dice, dice.choice([0, 1, 2, 3, 6]), spec)
    if role:
        metadata["annotations"][ROLE] = "chief" if dice.rare_fault() else role
    if dice.chance(0.9):
        metadata["creationTimestamp"] = f"2026-01-0{dice.randint(1, 5)}T09:00:00Z"
    if not role and dice.chance(0.06):
        spec["rules"] = [random_rule(dice, host, dice.choice([1, 1, 1, 2]))]
        metadata["labels"] = {"acme.cert-manager.io/http01-solver": "true"}
    elif dice.chance(0.06):
        copy_from_vcluster(ingress)
    set_class(dice, ingress)
    return ingress


def random_host(dice: Dice) -> str:
    return "" if dice.chance(0.07) else dice.choice(HOSTS)


def random_ingresses(dice: Dice) -> list[Manifest]:
    ingresses = []
    for _ in range(dice.randint(1, 4)):
        host = random_host(dice)
        if dice.chance(0.55):
            ingresses.append(random_ingress(dice, "", host))
            continue
        roles = ["master"] * dice.choice([0, 1, 1, 1, 1, 1, 1, 2]) + ["minion"] * dice.randint(0, 3)
        ingresses += [random_ingress(dice, role, host) for role in roles]
    return ingresses


def uncontested_ingress(dice: Dice) -> Manifest:
    """Likely to be served, so that some requests get as far as a backend."""
    spec = {"ingressClassName": "nginx", "rules": [random_rule(dice, UNCONTESTED_HOST, 3)]}
    ingress = manifest("Ingress", "shop", "alone", spec=spec)
    ingress["metadata"]["annotations"] = random_annotations(dice, dice.randint(0, 3), spec)
    return ingress


def clashing_ingresses(dice: Dice) -> list[Manifest]:
    """Two whose files or upstreams have one name, which chance alone seldom gives."""
    keys = dice.choice([[("shop", "a-b"), ("shop-a", "b")], [("shop", "a-b"), ("shop", "a")]])
    pair = []
    for (namespace, name), host in zip(keys, ["a.example.com", "b-a.example.com"]):
        spec = {"ingressClassName": "nginx", "rules": [random_rule(dice, host, 3)]}
        pair.append(manifest("Ingress", namespace, name, spec=spec))
    return pair


def random_event(dice: Dice, ingress: Manifest) -> Manifest:
    metadata = ingress["metadata"]
    subject = {"kind": "Ingress", "namespace": metadata["namespace"], "name": metadata["name"],
               "uid": metadata["uid"] if dice.chance(0.9) else "earlier"}
    reason = dice.choice(["AddedOrUpdated", "AddedOrUpdatedWithWarning", "AddedOrUpdatedWithError", "Rejected",
                          "NoIngressMasterFound", "Sync"])
    return manifest("Event", metadata["namespace"], f"{metadata['name']}.{dice.randint(1, 99)}", reason=reason,
                    involvedObject=subject, message="As it says.", source={"component": "nginx-ingress-controller"},
                    lastTimestamp=f"2026-02-0{dice.randint(1, 3)}T09:00:00Z")


def random_custom_server(dice: Dice) -> Manifest:
    kind = dice.choice(["VirtualServer", "VirtualServer", "TransportServer"])
    spec: Manifest = {"host": dice.choice(HOSTS), "ingressClassName": dice.choice(["nginx", "nginx", "", "edge"]),
                      "upstreams": [{"name": "main", "service": dice.choice(SERVICE_NAMES), "port": 80}]}
    if kind == "TransportServer":
        spec["listener"] = {"name": "tls-passthrough", "protocol": "TLS_PASSTHROUGH"}
    else:
        spec["routes"] = [{"path": "/", "action": {"pass": "main"}}]
        spec["tls"] = {"secret": dice.choice(["tls", "wild", ""])}
        spec["policies"] = [{"name": "office"}] * dice.randint(0, 1)
    server = manifest(kind, dice.choice(NAMESPACES), dice.choice(NAMES[:3]), spec=spec)
    server["metadata"]["creationTimestamp"] = f"2026-01-0{dice.randint(1, 5)}T09:00:00Z"
    if dice.fault():
        server["status"] = {"state": "Invalid", "reason": dice.choice(["Rejected", "AddedOrUpdatedWithError"])}
    return server
