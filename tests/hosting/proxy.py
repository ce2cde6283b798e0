"""nginx with TLS on loopback, configured with the text that docs/hosts/hosting.md gives."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection

from tests.hosting.programs import find_program, free_port, required
from tests.hosting.site import PATIENCE, ROOT, Client, is_listening, wait_until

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
    def __init__(self, folder):
        super().__init__(free_port())
        self.folder, self.plain = folder, Client(free_port())
        self.url = f"https://{HOST}:{self.port}"

    def connect(self):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        connection = HTTPConnection(HOST, self.port)
        connection.sock = trust.wrap_socket(plain, server_hostname=HOST)
        return connection

    @property
    def log(self):
        return "".join(file.read_text() for file in self.folder.glob("*.log"))


def _recipe(proxy, upstream_port):
    (recipe,) = re.findall(
        "```nginx\n(.*?)```", (ROOT / "docs/hosts/hosting.md").read_text(), re.DOTALL
    )
    for documented, here in {
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
        "listen 443 ": f"listen 127.0.0.1:{proxy.port} ",
        "listen 80;": f"listen 127.0.0.1:{proxy.plain.port};",
        "scores.example.org": HOST,
        "/etc/ssl/scorekeeper/": "",
    }.items():
        assert documented in recipe
        recipe = recipe.replace(documented, here)
    return recipe


@contextmanager
def nginx_before(site):
    advice = "nginx or openssl is not installed. On Debian: apt install nginx openssl"
    nginx = required(find_program("openssl") and find_program("nginx", "/usr/sbin"), advice)
    (folder := site.folder / "nginx").mkdir()
    proxy = Proxy(folder)
    certificate = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
        "-keyout privkey.pem -out fullchain.pem "
        f"-subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(MAIN)
    (folder / "site.conf").write_text(_recipe(proxy, site.port))
    with (folder / "stderr.log").open("w") as stderr:
        command = [nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        process = subprocess.Popen(command, stderr=stderr)
    try:
        wait_until(lambda: is_listening(proxy.port) or process.poll() is not None, "no nginx")
        assert process.poll() is None, proxy.log
        yield proxy
    finally:
        process.terminate()
        process.wait()
