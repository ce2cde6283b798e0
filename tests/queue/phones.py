"""Phones that run their real queue in Node, and reach the real server through Django's client."""

import json
import subprocess
from pathlib import Path
from random import Random
from uuid import UUID

from django.test import Client

from games.models import Role, Session
from games.models.sessions import stamp_of
from tests.factories import GARDE, secret_of
from tests.scorer.node import NODE


def foreign_page(status):
    """What a hotspot or a proxy answers in the server's place."""
    return {"status": status, "headers": {"Content-Type": "text/html"}, "text": "<h1>Sign in</h1>"}


def is_quiet(view):
    """What a poll asks, without the cost of a request."""
    found = Session.objects.filter(uuid=view["id"]).values_list("revision", "updated_at").first()
    return bool(found) and stamp_of(*found) == view.get("stamp")


class Browsers:
    """One Node process for all of them."""

    def __init__(self):
        command = [NODE, str(Path(__file__).with_name("phones.mjs"))]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(command, **pipes)
        self.client = Client(headers={"accept-language": "en"})

    def call(self, *call):
        print(json.dumps(call), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def reset(self, seed=1):
        self.random, self.requests = Random(seed), 0
        self.call(None, "reset", self.random.randrange(1, 2**31 - 1))

    def close(self):
        self.process.communicate()

    def new_id(self):
        return str(UUID(int=self.random.getrandbits(128)))

    def serve(self, method, url, body=None):
        self.requests += 1
        if url.startswith("/s/"):  # the phone opens a new sheet's page, and does not read it
            return {"status": 200, "headers": {"Scorekeeper": "1"}, "text": ""}
        content = "" if body is None else json.dumps(body)
        response = self.client.generic(method, url, content, "application/json")
        headers = {name: response[name] for name in ("Content-Type", "Scorekeeper")}
        return {"status": response.status_code, "headers": headers, "text": response.text}

    def phone(self, session=None, role=Role.SCORE):
        tab = Tab(self)
        return tab.open(session, role) if session else tab


class Tab:
    """Nothing reaches the server until a test says so."""

    def __init__(self, browsers, sibling=None):
        self.browsers = browsers
        self.number = browsers.call(None, "openTab", sibling and sibling.number)
        self.id, self.link = (sibling.id, sibling.link) if sibling else (None, {"canEdit": True})
        self.request = self.response = None

    def call(self, name, *values):
        return self.browsers.call(self.number, name, *values)

    def second_tab(self):
        return Tab(self.browsers, self)

    def copy_to_another_phone(self):
        other = Tab(self.browsers)
        other.id, other.link = self.id, self.link
        other.call("hold", self.call("stored"))
        return other

    def open(self, session, role=Role.SCORE):
        self.id = str(session.uuid)
        self.link = {"secret": secret_of(session, role), "canEdit": role != Role.PLAY}
        self.read_page("")
        return self

    def poll(self):
        """As an open sheet does when its session has changed."""
        view = self.view
        if view.get("secret") and not is_quiet(view):
            self.id, self.link = view["id"], self.link | {"secret": view["secret"]}
            self.read_page(f"&since={view['revision']}")

    def read_page(self, query):
        page = self.browsers.serve("GET", f"/api/v1/sessions/{self.link['secret']}?turns=1{query}")
        if page["status"] == 200 and not self.call(
            "receive", self.id, self.link, json.loads(page["text"])
        ):
            self.start_fetching()
            self.finish_sending()

    @property
    def view(self):
        return self.call("view", self.id)

    @property
    def card(self):
        return self.view.get("card", {}).get("kind")

    def push(self, kind, **change):
        self.call("push", self.id, {"kind": kind} | change)

    def enter(self, deal=GARDE, **more):
        """The next deal, as the form proposes it. Returns its id."""
        view, deal_id = self.view, self.browsers.new_id()
        turn = {key: view["next"][key] for key in ("dealer", "lineup")}
        change = {"id": deal_id, "deal": deal, "note": "", "follows": view["follows"], **turn}
        self.push("add", **change | more)
        return deal_id

    def correct(self, number, deal):
        was = self.view["deals"][number - 1]
        kept = {key: was[key] for key in ("id", "dealer", "lineup", "note")}
        self.push("correct", was=was, deal=deal, **kept)

    def remove(self, number):
        was = self.view["deals"][number - 1]
        self.push("remove", id=was["id"], was=was)
        return was

    def rematch(self):
        self.id = self.call("rematch", self.id)

    def answer(self, choice, deal=""):
        self.call("answer", self.id, choice, deal)

    def start_fetching(self):
        self.request, self.response = self.call("fetch", self.id), None

    def start_sending(self):
        self.request, self.response = self.call("send"), None

    def deliver(self):
        # Whatever another tab wrote before this request arrived is known here before the reply is.
        self.call("catchUp")
        self.response = self.browsers.serve(*self.request)

    def hear(self, response):
        """None is no reply."""
        self.request, self.response = self.call("reply", response), None

    def finish_sending(self):
        while self.request:
            if not self.response:
                self.deliver()
            self.hear(self.response)

    def send(self):
        self.start_sending()
        self.finish_sending()

    def send_and_lose_the_reply(self):
        self.start_sending()
        self.deliver()
        self.hear(None)
