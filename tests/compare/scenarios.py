"""A seed's estate, the requests to trace through it, and a change to it."""
import copy
import json

from . import backends, ingresses
from .dice import Dice, Manifest, manifest
from .keys import Keys
from .running import Scenario
from .values import CONTROLLER_FLAGS

REQUEST_PATHS = ["/", "/tea", "/tea/", "/tea/green?cup=1", "/teapot", "/TEA", "/coffee/../tea", "/a%20b",
                 "/nginx-health"]
REQUEST_HEADERS = ["X-Forwarded-Proto: http", "X-Forwarded-Proto: https", "Content-Length: 2000000"]
HIDEABLE_KINDS = ["Secret", "Service", "EndpointSlice", "Endpoints", "Pod", "Policy", "ConfigMap", "IngressClass",
                  "VirtualServer", "Namespace", "Ingress"]
# How likely a change is to touch an object of each kind. Other kinds are left alone.
CHANGE_WEIGHTS = {"Ingress": 12, "Service": 2, "Secret": 1, "Policy": 1, "ConfigMap": 6, "Deployment": 4,
                  "IngressClass": 1, "VirtualServer": 4, "ReplicationController": 2, "EndpointSlice": 0.5,
                  "Namespace": 0.3}


def reference_to(item: Manifest) -> str:
    metadata = item["metadata"]
    return "/".join(filter(None, [item["kind"].lower(), metadata.get("namespace"), metadata["name"]]))


def as_yaml(objects: list[Manifest], keys: Keys) -> str:
    return keys.fill_placeholders("".join(f"---\n{json.dumps(item)}\n" for item in objects))


def random_flags(dice: Dice) -> list[str]:
    return [flag for flag, probability in CONTROLLER_FLAGS.items() if dice.chance(probability)]


def random_namespace(dice: Dice, name: str) -> list[Manifest]:
    namespace = manifest("Namespace", "", name)
    namespace["metadata"]["labels"] = {"team": dice.choice("aab")}
    objects = [namespace]
    objects += [backends.random_secret(dice, name, secret) for secret in ("tls", "wild", "users", "jwk")]
    if name == backends.CONTROLLER_NAMESPACE:
        objects.append(backends.random_config_map(dice))
    else:
        objects += [backends.random_policy(dice, name, policy) for policy in ("office", "cors")]
        for service in ("web", "api", "web8", "outside"):
            objects += backends.random_application(dice, name, service)
    return [item for item in objects if not dice.chance(dice.fault_rate / 2)]


def random_estate(dice: Dice) -> list[Manifest]:
    """Everything but the controller."""
    objects = [*ingresses.random_ingresses(dice), ingresses.uncontested_ingress(dice)]
    if dice.chance(0.12):
        objects += ingresses.clashing_ingresses(dice)
    objects += [ingresses.random_event(dice, dice.choice(objects)) for _ in range(dice.choice([0, 0, 1, 3]))]
    objects += [ingresses.random_custom_server(dice) for _ in range(dice.choice([0, 0, 0, 1, 2]))]
    for namespace in ("shop", "shop-a", backends.CONTROLLER_NAMESPACE):
        objects += random_namespace(dice, namespace)
    for name in ("nginx", "edge"):
        owner = "k8s.io/ingress-nginx" if dice.fault() else "nginx.org/ingress-controller"
        if not dice.fault():
            objects.append(manifest("IngressClass", "", name, spec={"controller": owner}))
    if dice.chance(0.08):
        absent = dice.choice(HIDEABLE_KINDS[:-1])
        objects = [item for item in objects if item["kind"] != absent]
    return list({reference_to(item): item for item in objects}.values())


def random_request(dice: Dice, objects: list[Manifest]) -> list[str]:
    """Mostly for a host, a path and a scheme that an Ingress names."""
    spec = dice.choice([item["spec"] for item in objects if item["kind"] == "Ingress"])
    rule = dice.choice(spec.get("rules", [{}])) if dice.chance(0.95) else {}
    host = rule.get("host", "other.example.org").replace("*", "any")
    paths = [path["path"] for path in rule.get("http", {}).get("paths", []) if path["path"].startswith("/")]
    path = dice.choice(paths if paths and dice.chance(0.75) else REQUEST_PATHS)
    scheme, other_port = ("https", 8443) if dice.chance(0.8 if "tls" in spec else 0.1) else ("http", 8000)
    port = f":{other_port}" if dice.chance(0.05) else ""
    request = [f"{scheme}://{host}{port}{path}"]
    if dice.chance(0.2):
        request += ["-H", dice.choice(REQUEST_HEADERS)]
    return request


def edit_ingress(dice: Dice, ingress: Manifest) -> None:
    annotations = ingress["metadata"].setdefault("annotations", {})
    spec = ingress["spec"]
    rule = dice.choice(spec.setdefault("rules", [{}]))
    paths = rule.get("http", {}).get("paths", [])
    edit = dice.choice(["annotate", "annotate", "unannotate", "role", "host", "tls", "class", "backend", "remove",
                        "add"])
    if edit == "annotate":
        annotations |= ingresses.random_annotations(dice, dice.randint(1, 2), spec)
    elif edit == "unannotate" and annotations:
        del annotations[dice.choice(list(annotations))]
    elif edit == "role":
        annotations[ingresses.ROLE] = dice.choice(["master", "minion"])
    elif edit == "host":
        rule["host"] = dice.choice(ingresses.HOSTS)
    elif edit == "tls":
        spec["tls"] = [] if "tls" in spec else ingresses.random_tls(dice, [rule.get("host", "")])
    elif edit == "class":
        spec["ingressClassName"] = "edge" if spec.get("ingressClassName") == "nginx" else "nginx"
    elif edit == "backend" and paths:
        dice.choice(paths)["backend"] = ingresses.random_backend(dice)
    elif edit == "remove" and len(paths) > 1:
        paths.remove(dice.choice(paths))
    else:
        rule["http"] = {"paths": [*paths, ingresses.random_path(dice)]}


def edited(dice: Dice, original: Manifest) -> Manifest | None:
    """None for a kind that is only ever deleted."""
    item = copy.deepcopy(original)
    namespace, name = item["metadata"].get("namespace", ""), item["metadata"]["name"]
    match item["kind"]:
        case "Ingress":
            edit_ingress(dice, item)
        case "Service":
            item["spec"]["ports"] = backends.random_service(dice, namespace, name)["spec"]["ports"]
            if dice.chance(0.3):
                item["spec"]["selector"] = {"app": dice.choice(["web", "api", "nothing"])}
        case "Secret":
            item["stringData"] = backends.random_secret(dice, namespace, name)["stringData"]
        case "Policy":
            item["spec"] = backends.random_policy(dice, namespace, name)["spec"]
        case "ConfigMap":
            item["data"] |= backends.random_config_map(dice)["data"]
        case "Deployment":
            item["spec"] = backends.random_controller(dice, random_flags(dice))["spec"]
        case "VirtualServer":
            item["spec"]["host"] = dice.choice(ingresses.HOSTS)
        case "ReplicationController":
            item["spec"]["replicas"] = dice.randint(0, 3)
            item["spec"]["template"]["spec"]["containers"] = [backends.random_container(dice)]
        case _:
            return None
    return item


def random_change(dice: Dice, objects: list[Manifest]) -> dict[str, Manifest | None]:
    """What each reference becomes, or None for a deletion."""
    weights = [CHANGE_WEIGHTS.get(item["kind"], 0) for item in objects]
    change: dict[str, Manifest | None] = {}
    for item in dice.choices(objects, weights, k=dice.randint(1, 3)):
        if dice.chance(0.15):
            role = dice.choice(["", "master", "minion"])
            added = ingresses.random_ingress(dice, role, ingresses.random_host(dice))
            change[reference_to(added)] = added
        else:
            change[reference_to(item)] = None if dice.chance(0.25) else edited(dice, item)
    return change


def random_scenario(seed: int, keys: Keys) -> Scenario:
    dice = Dice(seed)
    controller_flags = random_flags(dice)
    dice.is_plus = "nginx-plus" in controller_flags
    objects = random_estate(dice)
    flags = []
    if dice.chance(0.65):
        objects.append(backends.random_controller(dice, controller_flags))
    else:
        flags += ["--" + flag for flag in controller_flags]
    if dice.chance(0.15):
        flags += ["--rules", "legacy"]
    if dice.chance(0.15):
        hidden = dice.sample(HIDEABLE_KINDS, dice.randint(1, 2))
        flags += ["--not-included", ",".join(hidden)]
        if dice.chance(0.7):
            objects = [item for item in objects if item["kind"] == "Ingress" or item["kind"] not in hidden]
    dice.shuffle(objects)

    uncontested = [item for item in objects if item["metadata"]["name"] == "alone"]
    requests = [random_request(dice, among) for among in (objects, objects, objects, uncontested, uncontested)]
    scenario = Scenario(f"seed-{seed}", as_yaml(objects, keys), flags, requests)
    change = random_change(dice, objects)
    scenario.changed = as_yaml([item for item in change.values() if item], keys)
    scenario.deleted = [reference for reference, item in change.items() if not item]
    scenario.render_flags = ["--nginx-version", dice.choice(["1.31.1", "1.31.1", "1.27.4", "1.22.1"])]
    scenario.render_flags += [flag for flag in ("--include-failed", "--open-source") if dice.chance(0.3)]
    return scenario
