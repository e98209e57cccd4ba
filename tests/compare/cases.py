"""The recorded cases as scenarios."""
import json
import re
from pathlib import Path
from random import Random

from .keys import Keys
from .running import Scenario

MOST_REQUESTS = 4
# The standard library cannot read YAML, so a case is changed as text.
EDITS = [
    (r"number: 80\b", "number: 81"),
    (r"pathType: Prefix", "pathType: Exact"),
    (r"path: /", "path: /moved"),
    (r"host: (?=\w)", "host: new."),
    (r"targetPort: 8080", "targetPort: 9090"),
    (r"service: \{name: ", "service: {name: other-"),
    (r"secretName: ", "secretName: other-"),
    (r'"true"', '"false"'),
]


def edited_documents(text: str, random: Random) -> list[str]:
    """Each document that an edit fits, with one such edit."""
    edited = []
    for document in re.split(r"^---\n", text, flags=re.MULTILINE):
        fitting = [edit for edit in EDITS if re.search(edit[0], document)]
        if fitting:
            pattern, replacement = random.choice(fitting)
            edited.append(re.sub(pattern, replacement, document, count=1))
    return edited


def recorded_scenario(file: Path, keys: Keys) -> Scenario:
    name = f"{file.parent.name}-{file.stem}"
    random = Random(name)
    answers = file.with_suffix(".json")
    recorded = json.loads(answers.read_text(encoding="utf-8")) if answers.exists() else {}
    state = keys.fill_placeholders(file.read_text(encoding="utf-8"))
    requests = [[request["url"]] for request in recorded.get("requests", [])]
    requests = random.sample(requests, min(len(requests), MOST_REQUESTS))
    scenario = Scenario(name, state, recorded.get("flags", []), requests)

    edited = edited_documents(state, random)
    scenario.changed = "---\n".join(random.sample(edited, min(len(edited), random.randint(1, 2))))
    ingresses = recorded.get("ingresses", [])
    if ingresses and (not edited or random.random() < 0.3):
        scenario.changed = ""
        scenario.deleted = ["ingress/" + random.choice(ingresses)["name"]]
    return scenario


def recorded_scenarios(folder: Path, keys: Keys) -> list[Scenario]:
    return [recorded_scenario(file, keys) for file in sorted(folder.glob("*/*.yaml"))]
