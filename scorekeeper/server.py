"""Serves the site through Granian."""

import copy
import errno
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from scorekeeper import database, static_files
from scorekeeper.welcome import welcome

# Each phone keeps a connection open, and Granian's default stops accepting at 1,024.
CONNECTIONS = 8192
# An upload that stalls holds a thread, with no time limit. Threads start only when needed.
THREADS = 128
SECONDS_TO_STOP = 3
SECONDS_BETWEEN_ERASURES = 6 * 3600

logger = logging.getLogger(__name__)


def serve(host: str, port: int, workers: int) -> None:
    address = _free_address(host, port)
    with database.sole_use():
        database.upgrade()
        static_files.collect()
        _erase_deleted()
        get_resolver().check()  # imports every view now, so that the first phone does not wait
        database.disconnect()
        _allow_many_connections()
        _Server(
            "scorekeeper.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=workers,
            blocking_threads=THREADS,
            backpressure=CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=SECONDS_TO_STOP,
            log_level=LogLevels.error,
            log_dictconfig=copy.deepcopy(settings.LOGGING),
        ).serve(target_loader=_start_worker, wrap_loader=False)


class _Server(Granian):  # type: ignore[misc, valid-type]
    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        on_hangup = signal.getsignal(signal.SIGHUP) if sys.platform != "win32" else None
        super().startup(spawn_target, target_loader)
        if on_hangup is not None:
            # Granian reloads on this signal, and so would outlive a closed terminal.
            signal.signal(signal.SIGHUP, on_hangup)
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
            other = port + 1 if port < 65535 else port - 1
            problem = f"Port {port} is in use. Stop what is using it, or add --port {other}."
        elif error.errno == errno.EACCES:
            problem = f"Port {port} is reserved for the system. Choose another: --port 8000."
        else:
            problem = f"{host} is not an address of this machine. Correct --host, or leave it out."
        raise CommandError(problem) from error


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

    for chore in (_die_with_parent, _keep_erasing):
        threading.Thread(target=chore, daemon=True).start()
    return application


def _die_with_parent() -> None:
    """Left alone, a worker whose parent was killed would hold the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _keep_erasing() -> None:
    while True:
        time.sleep(SECONDS_BETWEEN_ERASURES)
        _erase_deleted()


def _erase_deleted() -> None:
    try:
        call_command("erase_deleted", verbosity=0)
    except Exception:
        # On a full disk, say: the sheets can still be read, and this is tried again later.
        logger.exception("Could not erase what was deleted long ago")
    finally:
        connection.close()
