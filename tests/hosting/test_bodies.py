"""Uploads are read one at a time, and one that stalls holds up no other."""

import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from django.http import HttpResponse

from scorekeeper import bodies
from tests.hosting.site import PATIENCE


def upload(view, stream):
    environ = {"PATH_INFO": "/import", "CONTENT_LENGTH": "4", "wsgi.input": stream}
    return b"".join(bodies.serve(view, environ, None))


def echo(environ, start_response):
    return HttpResponse(environ["wsgi.input"].read(4))


def test_an_upload_has_its_turn_once_it_has_arrived(transactional_db):
    has_stalled, goes_on = threading.Event(), threading.Event()

    class Stalled(BytesIO):
        def read(self, size):
            has_stalled.set()
            assert goes_on.wait(PATIENCE)
            return super().read(size)

    def view(environ, start_response):
        response = echo(environ, start_response)
        assert bodies.ONE_UPLOAD.locked()
        return response

    with ThreadPoolExecutor() as pool:
        slow = pool.submit(upload, view, Stalled(b"slow"))
        has_stalled.wait(PATIENCE)
        assert upload(view, BytesIO(b"fast")) == b"fast"
        goes_on.set()
        assert slow.result() == b"slow"
    assert not bodies.ONE_UPLOAD.locked()
