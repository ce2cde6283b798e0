"""A throwaway PostgreSQL server. As a program, runs a command with DATABASE_URL set to one."""

import os
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.programs import find_program, free_port

ADVICE = "PostgreSQL's server is not installed. On Debian: apt install postgresql"
# PostgreSQL refuses to run as root.
OWNER = "nobody" if os.geteuid() == 0 else None


def find_binaries():
    initdb = find_program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1])
    return initdb and Path(initdb).resolve().parent


class Cluster:
    def __init__(self, folder):
        self.folder, self.port, password = folder, free_port(), secrets.token_hex()
        self.url = f"postgres://scorekeeper:{password}@127.0.0.1:{self.port}/postgres"
        (folder / "password").write_text(password)
        if OWNER:
            shutil.chown(folder, OWNER)
            shutil.chown(folder / "password", OWNER)
        account = ["--username=scorekeeper", "--pwfile=password", "--auth=scram-sha-256"]
        self.run("initdb", "data", *account, "--encoding=UTF8", "--no-locale", "--no-sync")

    def run(self, program, *arguments, check=True):
        command = [find_binaries() / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c max_connections=200"
        # A vacuum during a test sees none of its uncommitted rows, and records the tables as empty.
        # Queries on a large group are then planned for no rows, and take minutes.
        options += " -c autovacuum=off"
        self.run("pg_ctl", "start", "--pgdata=data", "--log=log", "--options", options)

    def stop(self):
        self.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate", check=False)


@contextmanager
def throwaway_cluster():
    parent = "/tmp" if OWNER else None  # root's own TMPDIR may be closed to others
    with TemporaryDirectory(prefix="scorekeeper-postgres-", dir=parent) as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__":
    if not find_binaries():
        sys.exit(ADVICE)
    with throwaway_cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url}))
