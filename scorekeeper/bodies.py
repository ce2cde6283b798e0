"""Keeps what requests send from filling a worker's memory, however many arrive at once."""

import errno
import gc
import os
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import InputStream, StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.utils.functional import cached_property

from games.web.middleware import is_upload
from scorekeeper.daily_copies import SPARE_BYTES

PIECE_BYTES = 64 * 1024
DISCARDED_BYTES = 100 * 1024 * 1024

# Reading a file can take twenty times its size in memory, even a small one that unpacks.
ONE_UPLOAD = threading.Lock()


def serve(
    django: WSGIHandler, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    stream = environ["wsgi.input"]
    with ExitStack() as held:
        if is_upload(environ.get("PATH_INFO", "")):
            environ["wsgi.input"] = _Upload(stream, environ.get("CONTENT_LENGTH", ""), held)
        response = django(environ, start_response)
        with closing(response):
            content = b"".join(response)
        del response  # which holds the request
    # Reading past the body would wait for ever on a server whose stream does not end with it.
    return _then_discard(content, stream) if environ.get("wsgi.input_terminated") else [content]


class _Upload:
    """Takes nothing until Django has checked the link and the rate, and asks for the body.

    The body then goes to the disk. Its turn comes after that, so a stalled one holds up nobody.
    """

    def __init__(self, stream: InputStream, length: str, held: ExitStack) -> None:
        self._stream, self._length, self._held = stream, length, held

    def read(self, size: int = -1) -> bytes:
        return self._arrived.read(size)

    def readline(self, size: int = -1) -> bytes:
        return self._arrived.readline(size)

    @cached_property  # Django's, since Python 3.11's has one lock for all instances
    def _arrived(self) -> IO[bytes]:
        # Not in the system's temporary folder, which is often kept in memory.
        file = SpooledTemporaryFile(PIECE_BYTES, dir=str(settings.DATA_DIR))  # noqa: SIM115
        self._held.enter_context(file)
        while piece := self._stream.read(min(PIECE_BYTES, int(self._length) - file.tell())):
            # The tables' deals come first.
            if file.tell() and shutil.disk_usage(settings.DATA_DIR).free < SPARE_BYTES:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            file.write(piece)
        file.seek(0)
        self._held.enter_context(ONE_UPLOAD)
        # A request is part of cycles, and Python collects those by number and not by size.
        self._held.callback(gc.collect)
        return file


def _then_discard(content: bytes, stream: InputStream) -> Iterator[bytes]:
    """Hanging up on a client that is still sending would show it a broken connection, not why."""
    yield content
    with suppress(OSError):
        for _ in range(DISCARDED_BYTES // PIECE_BYTES):
            if not stream.read(PIECE_BYTES):
                break
