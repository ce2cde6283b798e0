import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

from scorekeeper import checkpoints, lanes

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
_django = get_wsgi_application()
checkpoints.keep_log_short()

from games.quiet_polls import is_quiet_poll  # noqa: E402  (needs Django set up)
from scorekeeper import bodies  # noqa: E402

_CODEC_PARAMETER = re.compile(r";\s*+(charset\s*|[^;=*]*+\*[^;=]*)=[^;]*", re.IGNORECASE)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Everything here is UTF-8. Django would try any codec that Content-Type names, even "hex",
    # and fail before it can send an error page.
    if content_type := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = _CODEC_PARAMETER.sub("", content_type)
    # A request with a body takes no lane, because its upload may stall.
    if environ["REQUEST_METHOD"] != "GET":
        return bodies.serve(_django, environ, start_response)

    # Ahead of Django, whose request and middleware cost several times as much as the answer.
    if (path := environ.get("PATH_INFO", "")).endswith("/poll"):
        with lanes.POLLS.place():
            is_quiet = is_quiet_poll(path, environ.get("QUERY_STRING", ""))
        if is_quiet:
            start_response("204 No Content", [("Cache-Control", "no-store")])
            return []
    with lanes.lane_of_page(path).place():
        return _django(environ, start_response)
