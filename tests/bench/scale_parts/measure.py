"""One function for each thing that is measured. Times are wall seconds, and memory is peak resident MB."""
import contextlib, fcntl, http.client, json, os, pty, random, re, select, statistics, struct, subprocess, sys, termios, threading, time

from . import estate

LISTS = {"ingresses": "apis/networking.k8s.io/v1", "services": "api/v1", "endpointslices": "apis/discovery.k8s.io/v1",
         "secrets": "api/v1", "pods": "api/v1"}


def environment(home):
    """No tool meets the user's own settings, or a proxy."""
    inherited = {name: value for name, value in os.environ.items()
                 if not name.lower().endswith("_proxy") and not name.startswith(("XDG_", "KUBE", "GATEHOUSE"))}
    return {**inherited, "HOME": str(home / "user"), "KUBECONFIG": str(home / "kubeconfig")}


def timed(command, home, out=os.devnull):
    # GNU time is small, so its child's peak is not that of this script.
    with open(out, "wb") as sink:
        began = time.monotonic()
        subprocess.run(["time", "-o", home / "time", "-f", "%U %S %M", *command], stdout=sink, env=environment(home), check=True)
    user, system, peak = map(float, (home / "time").read_text().split())
    return {"s": time.monotonic() - began, "cpu s": user + system, "MB": peak / 1024}


def median_of(count, run):
    runs = [run() for _ in range(count)]
    return {field: round(statistics.median(each[field] for each in runs), 2) for field in runs[0]}


def report(gatehouse, source, home, totals):
    figures = median_of(5, lambda: timed([gatehouse, "report", "-o", "json", *source], home, home / "report.json"))
    answer = json.loads((home / "report.json").read_text())
    found = {"ingresses": sum(each["name"] != "default/probe" for each in answer["ingresses"]),
             "hosts": sum(each["owner"] != "default/probe" for each in answer["hosts"])}
    if answer["blindSpots"] or any(count != totals[kind] for kind, count in found.items()):
        sys.exit(f"The report is not complete: it has {found}")
    return figures


def upgrade(gatehouse, source, home):
    """Across every release that has rules."""
    command = [gatehouse, "upgrade", "--rules", "3.0", "--to", "5.6.1", "-o", "json", *source]
    figures = median_of(5, lambda: timed(command, home, home / "upgrade.json"))
    answer = json.loads((home / "upgrade.json").read_text())
    return {**figures, "routes": len(answer["routes"]), "causes": len(answer["causes"])}


def lists_of(totals):
    return {**LISTS, **{plural: "apis/k8s.nginx.org/v1" for plural in estate.CUSTOM.values() if totals.get(plural)}}


def curl(program, home, totals):
    """The floor: the same lists in parallel, from the server's cache, and thrown away."""
    command = [program, "-sSf", "--http1.1", "-Z", "--parallel-immediate", "--no-progress-meter", "-A", "bench",
               "--cacert", home / "ca.crt", "--cert", home / "admin.crt", "--key", home / "admin.key"]
    for plural, prefix in lists_of(totals).items():
        selector = "&fieldSelector=type%3Dkubernetes.io/tls" * (plural == "secrets")
        command += ["-o", os.devnull, f"{estate.server_of(home)}/{prefix}/{plural}?resourceVersion=0{selector}"]
    return median_of(5, lambda: timed(command, home))


def kubectl(program, home, totals):
    return median_of(1, lambda: timed([program, "get", ",".join(lists_of(totals)), "-A", "-o", "json"], home))


def k9s(program, home, count):
    """Until the title of its Ingress view shows them all."""
    (home / "k9s").mkdir(exist_ok=True)
    (home / "k9s/config.yaml").write_text("k9s:\n  skipLatestRevCheck: true\n")

    def once():
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        began, screen = time.monotonic(), b""
        child = subprocess.Popen([program, "--readonly", "--splashless", "-A", "-c", "ingresses", "--logFile", home / "k9s/log"],
                                 stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True,
                                 preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
                                 env={**environment(home), "K9S_CONFIG_DIR": str(home / "k9s"), "TERM": "xterm-256color"})
        try:
            while not re.search(rb"\[(%d|%d)\]" % (count, count + 1), re.sub(rb"\x1b(\[[0-9;?]*[a-zA-Z]|\(B)|,", b"", screen)):
                if time.monotonic() - began > 120 or child.poll() is not None:
                    sys.exit(f"k9s did not show {count} Ingresses; see {home}/k9s/log")
                if select.select([ours], [], [], 0.5)[0]:
                    screen = screen[-100_000:] + os.read(ours, 1 << 16)
            peak = re.search(r"VmHWM:\s*(\d+)", open(f"/proc/{child.pid}/status").read())[1]
            return {"s": time.monotonic() - began, "MB": int(peak) / 1024}
        finally:
            child.kill()
            child.wait()
            os.close(ours)
            os.close(theirs)

    return median_of(3, once)


def probe(connection, stamp):
    """The Ingress whose path says when it was sent. Its Service is missing, so it stands at the top."""
    backend = {"service": {"name": "absent", "port": {"number": 80}}}
    rule = {"host": "0.example.com", "http": {"paths": [{"path": f"/{stamp}", "pathType": "Prefix", "backend": backend}]}}
    estate.send(connection, "PATCH", "/apis/networking.k8s.io/v1/namespaces/default/ingresses/probe?fieldManager=bench&force=true",
                {"apiVersion": "networking.k8s.io/v1", "kind": "Ingress", "metadata": {"name": "probe"},
                 "spec": {"ingressClassName": "nginx", "rules": [rule]}}, "application/apply-patch+yaml")


def watch_probe(home, arrivals):
    """Notes when each of the probe's changes arrives on a watch of its own, which the server feeds with the window's."""
    connection = estate.connector(home)()
    connection.request("GET", "/apis/networking.k8s.io/v1/namespaces/default/ingresses?watch=true&resourceVersion=0")
    response = connection.getresponse()

    def read():
        with contextlib.suppress(OSError, http.client.HTTPException):
            for line in response:
                if found := re.search(rb'"path":"/(\d+)"', line):
                    arrivals.setdefault(int(found[1]), time.time_ns() // 1_000_000)

    threading.Thread(target=read, daemon=True).start()


def churn(home, seconds):
    """100 changes a second: 50 of pods, 30 of EndpointSlices, 10 of Ingresses, and 10 of the probe."""
    connect, draw, stamps, made = estate.connector(home), random.Random(1), [], []

    def paths_of(plural):
        connection = connect()
        connection.request("GET", f"/{LISTS[plural]}/{plural}?resourceVersion=0",
                           headers={"Accept": "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"})
        names = re.findall(rb'"metadata":\{"name":"([^"]+)","namespace":"([^"]+)"', connection.getresponse().read())
        return [f"/{LISTS[plural]}/namespaces/{space.decode()}/{plural}/{name.decode()}" for name, space in names if space != b"default"]

    def patcher(plural, suffix, kind, body):
        paths = paths_of(plural)
        return lambda connection: estate.send(connection, "PATCH", f"{draw.choice(paths)}{suffix}?fieldManager=bench", body(), f"application/{kind}-patch+json")

    def stamped(connection):
        stamps.append(time.time_ns() // 1_000_000)
        probe(connection, stamps[-1])

    def repeat(change, rate):
        connection, began = connect(), time.monotonic()
        for count in range(seconds * rate):
            time.sleep(max(0, began + count / rate - time.monotonic()))
            if time.monotonic() > began + seconds:
                break
            change(connection)
            made.append(1)

    pods = patcher("pods", "/status", "json", lambda: [{"op": "replace", "path": "/status/containerStatuses/0/restartCount", "value": draw.randrange(1 << 20)}])
    slices = patcher("endpointslices", "", "json", lambda: [
        {"op": "replace", "path": "/endpoints/0/addresses/0", "value": f"10.1.{draw.randrange(256)}.{draw.randrange(1, 255)}"}])
    ingresses = patcher("ingresses", "", "merge", lambda: {"metadata": {"annotations": {"nginx.org/proxy-send-timeout": f"{draw.randrange(1, 9999)}s"}}})
    threads = [threading.Thread(target=repeat, args=each, daemon=True) for each in [(pods, 25), (pods, 25), (slices, 30), (ingresses, 10), (stamped, 10)]]

    def run():
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        return stamps, len(made) / seconds

    return run


def window(program, home, seconds):
    probe(estate.connector(home)(), 0)
    run_churn = churn(home, seconds)

    def start():
        began = time.monotonic()
        child = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                                 env={"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": "", **environment(home)})
        if child.stdout.readline() != "usable\n":
            sys.exit("The window did not come up")
        return child, time.monotonic() - began

    def ask(step):
        print(step, file=child.stdin, flush=True)
        return json.loads(child.stdout.readline())

    def only_start():
        child, taken = start()
        child.communicate("load\n")
        return {"usable s": taken}

    figures = median_of(3, only_start)
    child, _ = start()
    for step in ("load", "idle", "filter", "preview", "begin churn"):
        figures |= ask(step)
    arrivals = {}
    watch_probe(home, arrivals)
    stamps, rate = run_churn()
    time.sleep(2)
    figures |= ask("end churn")
    child.communicate()
    shown = figures.pop("shown")
    delays = [next((when for stamp, when in shown if stamp >= sent), float("inf")) - sent for sent in stamps]
    after_arrival = [delay + sent - arrivals[sent] for sent, delay in zip(stamps, delays)]

    def percentile(some, rank):
        return sorted(some)[len(some) * rank // 100]

    figures["from its arrival ms"] = {"median": percentile(after_arrival, 50), "p95": percentile(after_arrival, 95)}
    return figures | {"changes a second": round(rate), "change on screen ms": {
        "median": percentile(delays, 50), "p95": percentile(delays, 95), "max": max(delays),
        "p95 by minute": [percentile(delays[at:at + 600], 95) for at in range(0, len(delays), 600)]}}
