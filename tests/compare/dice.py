"""Seeded choices, and the parts that every manifest has."""
from random import Random
from typing import Any

from .values import Values

Manifest = dict[str, Any]

API_VERSIONS = {
    "Ingress": "networking.k8s.io/v1",
    "IngressClass": "networking.k8s.io/v1",
    "EndpointSlice": "discovery.k8s.io/v1",
    "Deployment": "apps/v1",
    "Policy": "k8s.nginx.org/v1",
    "VirtualServer": "k8s.nginx.org/v1",
    "TransportServer": "k8s.nginx.org/v1",
}


class Dice(Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        # One fault rejects a whole Ingress, so most estates must have few for the later rules to be reached.
        self.fault_rate = self.choice([0.0, 0.0, 0.02, 0.05, 0.1, 0.25])
        self.is_plus = False

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def fault(self) -> bool:
        return self.chance(self.fault_rate)

    def rare_fault(self) -> bool:
        return self.chance(self.fault_rate / 6)

    def value(self, values: Values) -> str:
        return self.choice(values.bad if self.fault() else values.good)


def manifest(kind: str, namespace: str, name: str, **fields: Any) -> Manifest:
    metadata = {"name": name, "uid": f"{kind}.{namespace}.{name}".lower()}
    if namespace:
        metadata["namespace"] = namespace
    return {"apiVersion": API_VERSIONS.get(kind, "v1"), "kind": kind, "metadata": metadata, **fields}
