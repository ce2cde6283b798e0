"""Asks /healthz as the proxy would, since a public server answers for its own name only."""

import os
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

host = urlsplit(os.environ.get("SCOREKEEPER_PUBLIC_URL", "").strip()).netloc or "localhost"
server = HTTPConnection("127.0.0.1", int(os.environ.get("PORT") or 8000), timeout=25)
server.request(
    "GET", "/healthz", headers={"Host": host.encode("idna"), "X-Forwarded-Proto": "https"}
)
sys.exit(server.getresponse().status != 200)
