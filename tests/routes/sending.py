"""Requests as data, and what came of each: its reply, and whether the database changed."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from inspect import currentframe
from traceback import walk_stack
from unittest.mock import patch
from urllib.parse import parse_qsl, urlencode, urlsplit

import segno.encoder
from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from games.models import Creation, Visit
from tests.routes.markup import Page
from tests.routes.urlconf import route_name

BOUNDARY = "frontier"


@dataclass(frozen=True)
class Upload:
    name: str
    content: object  # bytes, or something to send as JSON


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: tuple = ()  # of (name, value), like `form`
    form: tuple = ()
    body: object = None  # bytes, or something to send as JSON
    headers: dict = field(default_factory=dict)

    @classmethod
    def to(cls, url):
        parts = urlsplit(url)
        return cls("GET", parts.path, tuple(parse_qsl(parts.query)))

    @cached_property
    def route(self):
        return route_name(self.path)

    def encoded(self):
        if self.body is not None:
            return _bytes(self.body), "application/json"
        if any(isinstance(value, Upload) for _, value in self.form):
            parts = b"".join(_part(name, value) for name, value in self.form)
            return parts + f"--{BOUNDARY}--".encode(), f"multipart/form-data; boundary={BOUNDARY}"
        return urlencode(self.form, errors="surrogatepass"), "application/x-www-form-urlencoded"


@dataclass
class Outcome:
    request: Request
    response: object
    changed: bool = False
    stray_writes: list = field(default_factory=list)  # made outside games.services
    afterwards: tuple = ()  # the pages seen before the change was undone
    qr_codes: str = ""  # what they hold, which is in no text of their pages

    @property
    def status(self):
        return self.response.status_code

    @cached_property
    def text(self):
        return self.response.getvalue().decode(errors="replace")

    @property
    def kind(self):
        return self.response.get("Content-Type", "").partition(";")[0]

    @cached_property
    def page(self):
        return Page(self.text if self.kind in ("text/html", "image/svg+xml") else "")

    def __str__(self):
        _, error, _ = getattr(self.response, "exc_info", None) or ("", "", "")
        return f"{self.request.route} gave {self.status} {error!a:.200} to {self.request!a:.1500}"


class Browser:
    """Keeps its cookies. What it changes is undone, so each request meets the same database."""

    def __init__(self):
        self.client = Client(raise_request_exception=False)
        self._rows = _all_rows()

    def send(self, request, then=()):
        """After a change, follows its redirect and sends the requests in `then`."""
        statements, strays = set(), []

        def watch(execute, sql, *arguments):
            statements.add(verb := sql.split(None, 1)[0].upper())
            if verb in ("INSERT", "UPDATE", "DELETE") and not _within_a_service():
                strays.append(sql)
            return execute(sql, *arguments)

        spy = patch.object(segno.encoder, "encode", wraps=segno.encoder.encode)
        with transaction.atomic(), spy as encode:
            with connection.execute_wrapper(watch):
                response = self._respond(request)
            outcome = Outcome(request, response, stray_writes=strays)
            if outcome.status < 500 and statements - {"SELECT"} and _all_rows() != self._rows:
                outcome.changed = True
                later = [Request.to(response["Location"])] if "Location" in response else []
                outcome.afterwards = [Outcome(r, self._respond(r)) for r in (*later, *then)]
            transaction.set_rollback(outcome.changed or outcome.status >= 500)
        outcome.qr_codes = str(encode.call_args_list)
        return outcome

    def _respond(self, request):
        content, content_type = request.encoded()
        environ = {
            "QUERY_STRING": urlencode(request.query, errors="surrogatepass"),
            **request.headers,
        }
        return self.client.generic(request.method, request.path, content, content_type, **environ)


def _within_a_service():
    modules = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(currentframe()))
    return any(re.match(r"games\.\w+\.services\.", module) for module in modules)


def _all_rows():
    """But for a browser's visits, and the count of uploads, which includes the refused ones."""
    rows = [list(Creation.objects.exclude(address__startswith="upload ").values_list())]
    with connection.cursor() as cursor:
        for model in apps.get_app_config("games").get_models():
            if model not in (Visit, Creation):
                cursor.execute(f"SELECT * FROM {model._meta.db_table} ORDER BY 1")
                rows.append(cursor.fetchall())
    return rows


def _bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content).encode()


def _part(name, value):
    head = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"'
    if isinstance(value, Upload):
        head, content = f'{head}; filename="{value.name}"', _bytes(value.content)
    else:
        content = value.encode(errors="surrogatepass")
    return head.encode(errors="surrogatepass") + b"\r\n\r\n" + content + b"\r\n"
