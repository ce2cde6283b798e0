"""A phone's requests as bytes, and the least client that can time them.

http.client would add its own cost to the floor, and so flatter every ratio.
"""

import re
import socket
import time
from collections import defaultdict
from secrets import token_hex, token_urlsafe
from statistics import median

from tests.hosting.site import PATIENCE

END_OF_HEAD = b"\r\n\r\n"
USER_AGENT = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36"
)
_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)", re.IGNORECASE)


class Phone:
    """Sends the headers of a French Chrome over plain HTTP, with cookies of its own."""

    def __init__(self, port):
        self.origin = f"http://127.0.0.1:{port}"
        self.headers = {
            "Host": f"127.0.0.1:{port}",
            "Connection": "keep-alive",
            "User-Agent": USER_AGENT,
            "Accept": "*/*",
            "Referer": f"{self.origin}/",
            "Accept-Encoding": "gzip, deflate",
            "Accept-Language": "fr-FR,fr;q=0.9,en-US;q=0.8,en;q=0.7",
            "Cookie": f"csrftoken={token_hex(16)}; device={token_urlsafe(16)}",
        }

    def get(self, path):
        return self._request("GET", path, {})

    def fetch(self, path):
        """As the page's scripts ask."""
        return self._request("GET", path, {"HX-Request": "true"})

    def poll(self, sheet, revision):
        return self.get(f"{sheet}poll?revision={revision}")

    def preview(self, sheet, fields):
        return self.fetch(f"{sheet}preview?{fields}")

    def refresh(self, sheet, since, shape=""):
        """The parts that changed. A scorer's phone names the form that it holds."""
        return self.fetch(f"{sheet}?since={since}&shape={shape}")

    def save(self, table, deal):
        headers = {
            "Origin": self.origin,
            "Content-Type": "application/json",
            "Content-Length": len(deal.body),
        }
        return self._request("POST", f"{table.api}/deals", headers, deal.body)

    def read_back(self, table):
        """What the queue asks for after each change that it has sent."""
        return self.get(f"{table.api}?turns=1")

    def _request(self, method, path, headers, body=""):
        lines = (f"{name}: {value}\r\n" for name, value in (self.headers | headers).items())
        return f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n{body}".encode()


def status_and_length(head):
    length = _LENGTH.search(head)
    return int(head[9:12]), int(length[1]) if length else 0


class Stopwatch:
    """Times requests one after another, on one kept connection."""

    def __init__(self, port):
        self._socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self._samples = defaultdict(list)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._socket.close()

    def time(self, name, requests, expected=200):
        for request in requests:
            started = time.perf_counter()
            self._socket.sendall(request)
            reply = self._receive()
            while END_OF_HEAD not in reply:
                reply += self._receive()
            head, _, body = reply.partition(END_OF_HEAD)
            status, length = status_and_length(head)
            while len(body) < length:
                body += self._receive()
            self._samples[name].append(time.perf_counter() - started)
            assert status == expected, f"{name}: status {status}"

    def _receive(self):
        received = self._socket.recv(65536)
        assert received, "the server hung up"
        return received

    def median(self, name):
        return median(self._samples[name])

    def slowest(self, name):
        return max(self._samples[name])
