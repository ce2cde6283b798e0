import os
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scorekeeper.settings")
_django = get_wsgi_application()

_CODEC_PARAMETER = re.compile(r";\s*+(charset\s*|[^;=*]*+\*[^;=]*)=[^;]*", re.IGNORECASE)


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    # Everything here is UTF-8. Django would try any codec that Content-Type names, even "hex",
    # and fail before it can send an error page.
    if content_type := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = _CODEC_PARAMETER.sub("", content_type)
    return _django(environ, start_response)
