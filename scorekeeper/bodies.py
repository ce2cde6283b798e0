"""Keeps what requests send from filling a worker's memory, however many arrive at once."""

import errno
import gc
import os
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import InputStream, StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.utils.functional import cached_property

from games.web.middleware import is_upload
from scorekeeper.daily_copies import SPARE_BYTES

PIECE_BYTES = 64 * 1024
IN_MEMORY_BYTES = 512 * 1024
DISCARDED_BYTES = 100 * 1024 * 1024

# Reading a file can take twenty times its size in memory, even a small one that unpacks.
ONE_UPLOAD = threading.Lock()


def serve(
    django: WSGIHandler, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    stream, reply = environ["wsgi.input"], _waiting_room()
    with ExitStack() as held:
        if is_upload(environ.get("PATH_INFO", "")):
            environ["wsgi.input"] = _Upload(stream, environ.get("CONTENT_LENGTH", ""), held)
        with closing(django(environ, start_response)) as response:
            reply.writelines(response)
        del response  # which holds the request
    # Reading past the body would wait for ever on a server whose stream does not end with it.
    return _send(reply, stream if environ.get("wsgi.input_terminated") else BytesIO())


def _waiting_room() -> IO[bytes]:
    """For a file, or a preview that holds it. The system's temporary folder is often in memory."""
    return SpooledTemporaryFile(IN_MEMORY_BYTES, dir=str(settings.DATA_DIR))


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
        file = self._held.enter_context(_waiting_room())
        while piece := self._stream.read(min(PIECE_BYTES, int(self._length) - file.tell())):
            # The tables' deals come first.
            if file.tell() >= IN_MEMORY_BYTES and _is_short_of_room():
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            file.write(piece)
        file.seek(0)
        self._held.enter_context(ONE_UPLOAD)
        # A request is part of cycles, and Python collects those by number and not by size.
        self._held.callback(gc.collect)
        return file


def _is_short_of_room() -> bool:
    return shutil.disk_usage(settings.DATA_DIR).free < SPARE_BYTES


def _send(reply: IO[bytes], stream: InputStream) -> Iterator[bytes]:
    with reply:
        reply.seek(0)
        while piece := reply.read(PIECE_BYTES):
            yield piece
    # Hanging up on a client that is still sending would show it a broken connection, not why.
    with suppress(OSError):
        for _ in range(DISCARDED_BYTES // PIECE_BYTES):
            if not stream.read(PIECE_BYTES):
                break
