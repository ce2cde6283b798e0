"""The real `scorekeeper` command, run on loopback with a data folder of its own."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit
from uuid import uuid4

from tests.hosting.programs import free_port

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 90  # seconds: only ever reached by a test that is failing
NAMES = ["Alice", "Bruno", "Chloé", "David"]
# Two bouts need 41, so a garde with 47 is worth (25 + 6) × 2 from each defender.
GARDE = {"taker": 0, "contract": "garde", "bouts": 2, "points": 47}
GARDE_SCORES = [186, -62, -62, -62]
# The headers of a browser that has been here before.
BROWSER = {"Cookie": f"device={'d' * 22}; csrftoken={'c' * 32}", "X-CSRFToken": "c" * 32}


def wait_until(condition, failure):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, failure
        time.sleep(0.02)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def rows(file, table):
    return sql(file, f"SELECT count(*) FROM {table}")[0][0]


def sql(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(statement).fetchall()


@dataclass
class Reply:
    status: int
    headers: Message
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    def __init__(self, port):
        self.port = port

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def request(self, method, url, body=None, headers=None):
        target = urlsplit(url)._replace(scheme="", netloc="").geturl()
        connection = self.connect()
        try:
            connection.request(method, target, body, headers or {})
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())
        finally:
            connection.close()

    def get(self, url, headers=None):
        return self.request("GET", url, headers=headers)

    def post_json(self, url, data, headers=None):
        headers = {"Content-Type": "application/json", **(headers or {})}
        return self.request("POST", url, json.dumps(data), headers)

    def post_form(self, url, fields, headers=None):
        headers = {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})}
        return self.request("POST", url, urlencode(fields, doseq=True), headers)

    def save_deal_form(self, session, deal_id, headers=None):
        """As a browser without JavaScript does."""
        address = f"{session['url']}deals/new"
        page = self.get(address, headers)
        fields = dict(re.findall(r'name="(csrfmiddlewaretoken|follows)" value="(.*?)"', page.text))
        fields |= {"id": deal_id, "dealer": 0, "lineup": range(4), **GARDE}
        cookie = {"Cookie": page.headers["Set-Cookie"].partition(";")[0]}
        return self.post_form(address, fields, cookie | (headers or {}))

    def new_session(self):
        reply = self.post_json("/api/v1/sessions", {"game": "tarot", "players": NAMES})
        assert reply.status == 201, reply.text
        return reply.json

    def add_deal(self, session, deal_id=None):
        deal = {"id": deal_id or str(uuid4()), "deal": GARDE}
        return self.post_json(f"{session['api_url']}/deals", deal)

    def deals(self, session):
        reply = self.get(session["api_url"])
        assert reply.status == 200, reply.text
        return reply.json["deals"]


class Site(Client):
    def __init__(self, folder):
        super().__init__(free_port())
        self.folder = folder
        self.data = folder / "data"
        self.database = self.data / "scorekeeper.sqlite3"
        self.program = [sys.executable, "-m", "scorekeeper"]
        self.process = None
        ours = ("SCOREKEEPER_", "DATABASE_URL", "DJANGO_", "PORT")
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        self.env |= {"SCOREKEEPER_DATA_DIR": str(self.data), "PYTHONPATH": str(ROOT)}
        self.env["LANGUAGE"] = "en"
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the project again

    @property
    def on_loopback(self):
        return ["--host", "127.0.0.1", "--port", str(self.port)]

    @property
    def output(self):
        return (self.folder / "stdout").read_text()

    @property
    def log(self):
        return (self.folder / "stderr").read_text()

    def run(self, *arguments, program=None):
        return subprocess.run(
            [*(program or self.program), *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def manage(self, *arguments):
        return self.run(*arguments, program=[sys.executable, ROOT / "manage.py"])

    def refusal(self, *arguments):
        """The one line with which the command gives up."""
        result = self.run(*arguments)
        assert result.returncode == 1, result
        (line,) = result.stderr.splitlines()
        return line

    def launch(self, *command):
        with (self.folder / "stdout").open("w") as out, (self.folder / "stderr").open("a") as err:
            self.process = subprocess.Popen(
                command,
                env=self.env,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )

    def start(self, *arguments, under=()):
        self.launch(*under, *self.program, *self.on_loopback, *arguments)
        wait_until(lambda: "Ctrl+C" in self.output or self.process.poll() is not None, "no start")
        assert self.process.poll() is None, self.log

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        wait_until(lambda: not is_listening(self.port), "a worker still holds the port")
        return status

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            self.wait_for_exit()
