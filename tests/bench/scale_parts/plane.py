"""A throw-away etcd and kube-apiserver on loopback, with no controllers, in a folder that can be used again."""
import json, os, shutil, signal, socket, ssl, subprocess, sys, time, urllib.request
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "gatehouse")
SEARCH = os.pathsep.join([str(CACHE / "bench-tools/bin"), os.environ["PATH"], str(CACHE / "kubernetes-1.34/bin"), str(CACHE / "debian/bin")])


def free_port():
    with socket.socket() as s:
        s.bind(("127.0.0.1", 0))
        return s.getsockname()[1]


def start(home, name, *args):
    program = shutil.which(name, path=SEARCH) or sys.exit(f"{name} is not on PATH; .ci/install test gets it")
    log = open(home / f"{name}.log", "ab")
    child = subprocess.Popen([program, *args], stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True,
                             env={**os.environ, "GOGC": "300"})
    (home / f"{name}.pid").write_text(str(child.pid))


def certificates(home):
    def openssl(line):
        subprocess.run(["openssl", *line.split()], cwd=home, check=True, capture_output=True)

    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30"
    leaf = "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE"
    openssl(f"req -x509 {key} -subj /CN=plane-ca -keyout ca.key -out ca.crt")
    openssl(f"req -x509 {key} {leaf} -subj /CN=apiserver -addext subjectAltName=IP:127.0.0.1,DNS:localhost -keyout server.key -out server.crt")
    openssl(f"req -x509 {key} {leaf} -subj /O=system:masters/CN=admin -keyout admin.key -out admin.crt")
    openssl("genrsa -out sa.key 2048")


def up(home):
    if not home.exists():
        home.mkdir(parents=True)
        certificates(home)
    client, peer, api = free_port(), free_port(), free_port()
    start(home, "etcd", f"--data-dir={home}/etcd", "--quota-backend-bytes=8000000000", "--unsafe-no-fsync",
          f"--listen-client-urls=http://127.0.0.1:{client}", f"--advertise-client-urls=http://127.0.0.1:{client}",
          f"--listen-peer-urls=http://127.0.0.1:{peer}")
    start(home, "kube-apiserver", f"--etcd-servers=http://127.0.0.1:{client}", "--bind-address=127.0.0.1",
          "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none", f"--secure-port={api}",
          f"--tls-cert-file={home}/server.crt", f"--tls-private-key-file={home}/server.key", f"--client-ca-file={home}/ca.crt",
          f"--service-account-key-file={home}/sa.key", f"--service-account-signing-key-file={home}/sa.key",
          "--service-account-issuer=https://localhost", "--service-cluster-ip-range=10.96.0.0/14", "--authorization-mode=RBAC",
          "--disable-admission-plugins=ServiceAccount")
    (home / "kubeconfig").write_text(json.dumps({
        "apiVersion": "v1", "kind": "Config", "current-context": "plane",
        "clusters": [{"name": "plane", "cluster": {"server": f"https://127.0.0.1:{api}", "certificate-authority": f"{home}/ca.crt"}}],
        "users": [{"name": "admin", "user": {"client-certificate": f"{home}/admin.crt", "client-key": f"{home}/admin.key"}}],
        "contexts": [{"name": "plane", "context": {"cluster": "plane", "user": "admin"}}]}))
    tls = ssl.create_default_context(cafile=home / "ca.crt")
    tls.load_cert_chain(home / "admin.crt", home / "admin.key")
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls))
    for _ in range(1200):
        try:
            opener.open(f"https://127.0.0.1:{api}/readyz", timeout=2)
            break
        except OSError:
            time.sleep(0.25)
    else:
        down(home)
        sys.exit(f"The API server did not become ready; see {home}/kube-apiserver.log")


def await_rest(home):
    """After a start or a filling, the servers work on by themselves, which would slow whatever is measured first."""
    def ticks():
        stats = [Path(f"/proc/{record.read_text()}/stat").read_text().rpartition(")")[2].split() for record in home.glob("*.pid")]
        return sum(int(fields[11]) + int(fields[12]) for fields in stats)

    for _ in range(24):
        before = ticks()
        time.sleep(5)
        if ticks() - before < 0.5 * os.sysconf("SC_CLK_TCK"):
            return


def down(home):
    for record in home.glob("*.pid"):
        pid = int(record.read_text())
        cmdline = Path(f"/proc/{pid}/cmdline")
        if cmdline.exists() and str(home) in cmdline.read_text():
            os.kill(pid, signal.SIGKILL)
        record.unlink()
