"""nginx and Caddy with TLS on loopback, configured with the text that hosts are given."""

import os
import re
import socket
import ssl
import subprocess
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from tests.hosting.programs import find_program, free_port, required
from tests.hosting.site import PATIENCE, ROOT, Client, wait_until

HOST = "scores.test"
# The logs that a stock nginx.conf keeps, which the recipe has to switch off.
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}
"""


class Proxy(Client):
    def __init__(self, folder, authority):
        super().__init__(free_port())
        folder.mkdir()
        self.folder, self.plain, self.authority = folder, Client(free_port()), folder / authority
        self.url = f"https://{HOST}:{self.port}"

    def connect(self):
        trust = ssl.create_default_context(cafile=self.authority)
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        connection = HTTPConnection(HOST, self.port)
        connection.sock = trust.wrap_socket(plain, server_hostname=HOST)
        return connection

    @property
    def log(self):
        return "".join(file.read_text() for file in self.folder.glob("*.log"))


def documented(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs/hosts" / page).read_text(), re.S)


def _adapted(text, changes):
    for given, here in changes.items():
        assert given in text
        text = text.replace(given, here)
    return text


@contextmanager
def _running(proxy, command, env=None):
    def is_ready():
        assert process.poll() is None, proxy.log
        with suppress(OSError), closing(proxy.connect()):
            return True

    with (proxy.folder / "stderr.log").open("w") as stderr:
        process = subprocess.Popen(command, stderr=stderr, cwd=proxy.folder, env=env)
    try:
        wait_until(is_ready, "the proxy did not start")
        yield proxy
    finally:
        process.terminate()
        process.wait()


def nginx_before(site):
    advice = "nginx or openssl is not installed. On Debian: apt install nginx openssl"
    nginx = required(find_program("openssl") and find_program("nginx", "/usr/sbin"), advice)
    proxy = Proxy(folder := site.folder / "nginx", "fullchain.pem")
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
        "-keyout privkey.pem -out fullchain.pem "
        f"-subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    changes = {
        "127.0.0.1:8000": f"127.0.0.1:{site.port}",
        "listen 443 ": f"listen 127.0.0.1:{proxy.port} ",
        "listen 80;": f"listen 127.0.0.1:{proxy.plain.port};",
        "scores.example.org": HOST,
        "/etc/ssl/scorekeeper/": "",
    }
    (folder / "nginx.conf").write_text(MAIN)
    (folder / "site.conf").write_text(_adapted(*documented("public.md", "nginx"), changes))
    return _running(proxy, [nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])


def caddy_before(site, second=None):
    """With Caddy's own authority, which asks nobody for a certificate and is trusted nowhere."""
    caddy = required(find_program("caddy"), "Caddy is not installed. On Debian: apt install caddy")
    proxy = Proxy(folder := site.folder / "caddy", "caddy/pki/authorities/local/root.crt")
    options = [
        *("admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"),
        *(f"https_port {proxy.port}", f"http_port {proxy.plain.port}"),
    ]
    upstream = f"reverse_proxy 127.0.0.1:{site.port}"
    if second:
        ports = {"first:8000": f"127.0.0.1:{site.port}", "second:8000": f"127.0.0.1:{second.port}"}
        upstream = _adapted(*documented("postgresql.md", "caddyfile"), ports)
    changes = {"admin off": "\n".join(options), "reverse_proxy scorekeeper:8000": upstream}
    (folder / "Caddyfile").write_text(_adapted((ROOT / "deploy/Caddyfile").read_text(), changes))
    env = {"DOMAIN": HOST, "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    return _running(proxy, [caddy, "run"], os.environ | env)
