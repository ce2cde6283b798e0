"""Serves the site through Granian."""

import copy
import ctypes
import errno
import gc
import multiprocessing
import os
import platform
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from games.web import network
from scorekeeper import chores, database, static_files
from scorekeeper.language import gettext as _
from scorekeeper.welcome import welcome

# Each phone keeps a connection open, and Granian's default stops accepting at 1,024.
CONNECTIONS = 8192
# An upload that stalls holds a thread, with no time limit. Threads start only when needed.
THREADS = 128
BUFFER_BYTES = 64 * 1024  # for each connection that is sending a file
SECONDS_TO_STOP = 3
SECONDS_TO_HEAR_CTRL_C = 0.25
# How long a busy thread runs before a waiting one. A save waits again after each row that it
# reads, so at Python's default of 5 ms an import beside it would slow it to over a second.
SECONDS_A_TURN = 0.0005


def serve(host: str, port: int, workers: int) -> None:
    address = _free_address(host, port)
    os.environ[network.LISTENING_ON] = address
    with database.sole_use():
        _prepare()
        _allow_many_connections()
        server = _Server(
            "scorekeeper.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(max_buffer_size=BUFFER_BYTES),
            websockets=False,
            workers=workers,
            blocking_threads=THREADS,
            backpressure=CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=SECONDS_TO_STOP,
            log_level=LogLevels.error,
            log_dictconfig=copy.deepcopy(settings.LOGGING),
        )
        server.main_loop_interrupt = WakefulEvent()
        try:
            server.serve(target_loader=_start_worker, wrap_loader=False)
        finally:
            chores.after_serving()


def _prepare() -> None:
    database.prepare()
    static_files.collect()
    chores.erase_deleted()
    chores.clear_unfinished_imports()
    get_resolver().check()  # imports every view now, so that the first phone does not wait
    database.disconnect()


class WakefulEvent(threading.Event):
    """On Windows before Python 3.14, Ctrl+C is only heard once a wait has ended."""

    def wait(self, timeout: float | None = None) -> bool:
        while timeout is None and not super().wait(SECONDS_TO_HEAR_CTRL_C):
            pass
        return super().wait(timeout or 0)


class _Server(Granian):  # type: ignore[misc, valid-type]
    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        hears_hangup = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN
        super().startup(spawn_target, target_loader)
        if sys.platform != "win32":
            # Closing the terminal is a clean stop, except under nohup. Granian would reload.
            stop = self.signal_handler_interrupt
            signal.signal(signal.SIGHUP, stop if hears_hangup else signal.SIG_IGN)
        while not self.main_loop_interrupt.wait(0.02):
            if self._listening():
                print(welcome(self.bind_addr, self.bind_port), flush=True)
                break

    def _listening(self) -> bool:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.bind_addr, self.bind_addr)
        with suppress(OSError), socket.create_connection((host, self.bind_port), timeout=1):
            return True
        return False


def _free_address(host: str, port: int) -> str:
    """Try the port first: Granian would share it with another Granian and say nothing."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = _("Port %(port)s is in use. Stop what is using it, or add --port %(other)s.")
        elif error.errno == errno.EACCES:
            problem = _("Port %(port)s is reserved for the system. Choose another: --port 8000.")
        else:
            problem = _(
                "%(host)s is not an address of this machine. Correct --host, or leave it out."
            )
        other = port + 1 if port < 65535 else port - 1
        raise CommandError(problem % {"host": host, "port": port, "other": other}) from error


def _allow_many_connections() -> None:
    """A shell often allows only 256 or 1,024 open files, and each phone takes one."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS + 4 * THREADS
        if ceiling != resource.RLIM_INFINITY:
            wanted = min(wanted, ceiling)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def _start_worker() -> Callable[..., Any]:
    from scorekeeper.wsgi import application

    for chore in (_die_with_parent, chores.while_serving):
        threading.Thread(target=chore, daemon=True).start()
    _give_memory_back()
    sys.setswitchinterval(SECONDS_A_TURN)
    gc.freeze()  # or each full collection pauses every request to look through the loaded modules
    return application


def _give_memory_back() -> None:
    """Once glibc has seen a large block freed, it keeps such blocks, for each thread separately."""
    if platform.libc_ver()[0] == "glibc":
        m_mmap_threshold = -3  # from malloc.h
        ctypes.CDLL(None).mallopt(m_mmap_threshold, 1024 * 1024)


def _die_with_parent() -> None:
    """Left alone, a worker whose parent was killed would hold the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
