"""Throw-away keys and certificates, with dates on either side of running.NOW."""
import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

PLACEHOLDER = re.compile(r'"@(cert|key|htpasswd|jwk)((?: [^\s"@]+)*)@"')
ALGORITHMS = {
    "ec": ["EC", "-pkeyopt", "ec_paramgen_curve:P-256"],
    "rsa": ["RSA", "-pkeyopt", "rsa_keygen_bits:2048"],
    "weak": ["RSA", "-pkeyopt", "rsa_keygen_bits:1024"],
    "ed25519": ["ED25519"],
}
VALIDITY = {
    "sound": ("20260101", "20270101"),
    "expired": ("20250101", "20260501"),
    "future": ("20260701", "20270101"),
    "soon": ("20260101", "20260611"),
}
# Of OpenSSL 3.0's commands, only `ca` can set a certificate's first day.
CA_CONFIG = """
[ca]
default_ca = own
[own]
database = index
serial = serial
new_certs_dir = .
default_md = sha256
unique_subject = no
copy_extensions = copy
policy = names
[names]
commonName = supplied
"""


def option_among(options: Sequence[str], choices: Sequence[str]) -> str:
    """The first choice is the default."""
    return next((option for option in options if option in choices), choices[0])


class Keys:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir()
        (folder / "ca.conf").write_text(CA_CONFIG)
        (folder / "index").touch()
        (folder / "serial").write_text("01\n")
        self.issuer_key = self.key_file("issuer", "ec")
        self.sign("issuer.crt", self.issuer_key, "Test CA", "basicConstraints=CA:TRUE", "sound", ["-selfsign"])

    def fill_placeholders(self, text: str) -> str:
        """See tests/cases/README.md. A key can also be `weak` or `encrypted`."""
        return PLACEHOLDER.sub(lambda match: json.dumps(self.material(match[1], match[2].split())), text)

    def material(self, kind: str, words: list[str]) -> str:
        if kind == "cert":
            return self.certificate(words[0], words[1:])
        if kind == "key":
            return self.key(words[1:])
        if kind == "htpasswd":
            return words[0] + ":{PLAIN}throw-away\n"
        return json.dumps({"keys": [{"kty": "oct", "kid": "1", "k": "dGhyb3ctYXdheQ"}]})

    def key(self, options: list[str]) -> str:
        file = self.key_file("other" if "other" in options else "leaf", option_among(options, list(ALGORITHMS)))
        if "traditional" in options:
            return self.openssl("pkey", "-in", file, "-traditional")
        if "encrypted" in options:
            return self.openssl("pkey", "-in", file, "-aes128", "-passout", "pass:throw-away")
        return (self.folder / file).read_text()

    def certificate(self, host: str, options: list[str]) -> str:
        algorithm = option_among(options, list(ALGORITHMS))
        validity = option_among(options, list(VALIDITY))
        file = f"{host}-{algorithm}-{validity}.crt"
        if not (self.folder / file).exists():
            key = self.key_file("leaf", algorithm)
            self.sign(file, key, host, f"subjectAltName=DNS:{host}", validity, ["-cert", "issuer.crt"])
        chain = [file, "issuer.crt"] if "chain" in options else [file]
        if "reversed" in options:
            chain.reverse()
        return "".join((self.folder / each).read_text() for each in chain)

    def key_file(self, owner: str, algorithm: str) -> str:
        file = f"{owner}-{algorithm}.key"
        if not (self.folder / file).exists():
            self.openssl("genpkey", "-out", file, "-algorithm", *ALGORITHMS[algorithm])
        return file

    def sign(self, file: str, key: str, name: str, extension: str, validity: str, issuer: list[str]) -> None:
        first_day, last_day = VALIDITY[validity]
        self.openssl("req", "-new", "-key", key, "-subj", f"/CN={name}", "-addext", extension, "-out", "request")
        self.openssl("ca", "-batch", "-notext", "-config", "ca.conf", "-keyfile", self.issuer_key, *issuer,
                     "-startdate", first_day + "000000Z", "-enddate", last_day + "000000Z", "-in", "request",
                     "-out", file)

    def openssl(self, *arguments: str) -> str:
        return subprocess.run(["openssl", *arguments], cwd=self.folder, capture_output=True, text=True,
                              check=True).stdout
