"""Runs one scenario through both programs."""
import difflib
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path

NOW = "2026-06-01T12:00:00Z"
LONGEST_DIFF = 30
TIMEOUT_SECONDS = 60
# `render` makes fresh stand-ins for keys and certificates on each run.
PEM_BODY = re.compile(r"(-----BEGIN [A-Z ]+-----\n)[A-Za-z0-9+/=\n]+")


@dataclass
class Scenario:
    name: str
    state: str
    flags: list[str]
    # Each is a URL and the flags for its headers.
    requests: list[list[str]]
    changed: str = ""
    deleted: list[str] = field(default_factory=list)
    render_flags: list[str] = field(default_factory=lambda: ["--nginx-version", "1.31.1"])

    def commands(self) -> list[list[str]]:
        # Without --nginx-version, `render` would ask the installed NGINX.
        assert "--nginx-version" in self.render_flags
        commands = [["report", "-o", "json"], ["report"], ["render", "--out", "rendered", *self.render_flags]]
        commands += [["trace", *request, "-o", "json"] for request in self.requests]
        change = ["-f", "change.yaml"] if self.changed else []
        for name in self.deleted:
            change += ["--delete", name]
        if change:
            commands += [["preview", *change, "-o", "json"], ["preview", *change]]
        return [[*command, "--from", "state.yaml", "--now", NOW, *self.flags] for command in commands]


@dataclass
class Output:
    status: str
    lines: list[str]


@dataclass
class Comparison:
    statuses: list[str] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)


@dataclass
class Programs:
    old: Path
    new: Path
    added_fields: list[str]


def environment(home: Path) -> dict[str, str]:
    """Has no kubeconfig, settings, session bus or programs to find."""
    variables = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CONFIG", "STATE", "DATA", "CACHE")}
    return variables | {"HOME": str(home), "KUBECONFIG": str(home / "none"), "PATH": str(home), "LC_ALL": "C.UTF-8",
                        "TZ": "UTC"}


def take_rendered_files(folder: Path) -> list[str]:
    lines = []
    for file in sorted(folder.rglob("*")):
        if file.is_file():
            text = PEM_BODY.sub(r"\1", file.read_text(errors="backslashreplace"))
            lines += [f"{file.relative_to(folder)}: {line}" for line in text.split("\n")]
    shutil.rmtree(folder, ignore_errors=True)
    return lines


def run(program: Path, command: list[str], folder: Path) -> Output:
    try:
        done = subprocess.run([program, *command], cwd=folder, env=environment(folder / "home"),
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                              errors="backslashreplace", timeout=TIMEOUT_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return Output("a timeout", ["timed out"])
    lines = [f"exit status {done.returncode}", *done.stdout.split("\n")]
    lines += [f"stderr: {line}" for line in done.stderr.splitlines()]
    return Output(str(done.returncode), lines + take_rendered_files(folder / "rendered"))


def short_diff(old: Output, new: Output) -> str:
    lines = list(difflib.unified_diff(old.lines, new.lines, "OLD", "NEW", n=2, lineterm=""))
    if len(lines) > LONGEST_DIFF:
        lines[LONGEST_DIFF:] = [f"... and {len(lines) - LONGEST_DIFF} more lines"]
    return "\n".join(lines)


def without_fields(output: Output, fields: list[str]) -> Output:
    starts = tuple(f'"{name}": ' for name in fields)
    return replace(output, lines=[line for line in output.lines if not line.lstrip().startswith(starts)])


def compare(scenario: Scenario, programs: Programs, scratch: Path) -> Comparison:
    """Keeps the scenario's folder if the programs differ."""
    folder = scratch / scenario.name
    (folder / "home").mkdir(parents=True)
    (folder / "state.yaml").write_text(scenario.state, encoding="utf-8")
    (folder / "change.yaml").write_text(scenario.changed, encoding="utf-8")
    result = Comparison()
    for command in scenario.commands():
        before = without_fields(run(programs.old, command, folder), programs.added_fields)
        after = without_fields(run(programs.new, command, folder), programs.added_fields)
        result.statuses.append(before.status)
        if before != after:
            rerun = f"cd {shlex.quote(str(folder))} && {shlex.join([str(programs.new), *command])}"
            result.differences.append(f"=== {scenario.name}: {command[0]}\n{rerun}\n{short_diff(before, after)}\n")
    if not result.differences:
        shutil.rmtree(folder)
    return result
