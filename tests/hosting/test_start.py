import os
import signal
import socket
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.hosting.programs import free_port
from tests.hosting.site import ROOT, is_listening, sql, wait_until


def test_first_start_prepares_a_private_folder_and_serves(new_site):
    new_site.start()

    assert new_site.get("/healthz").status == 200
    assert new_site.get("/", {"Host": "192.168.1.20:8000"}).status == 200
    assert f"http://127.0.0.1:{new_site.port}/" in new_site.output
    assert new_site.log == ""
    assert stat.S_IMODE(new_site.data.stat().st_mode) == 0o700
    assert stat.S_IMODE((new_site.data / "secret-key").stat().st_mode) == 0o600
    assert not (new_site.data / "backups").exists()


def test_a_start_as_on_windows_in_french(site):
    # Workers are spawned rather than forked, and the system has no time zones of its own.
    script = (
        "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
        "from scorekeeper.command import main; main()"
    )
    site.program = [sys.executable, "-c", script]
    site.env |= {"PYTHONTZPATH": "", "LANGUAGE": "", "LC_ALL": "fr_FR.UTF-8"}
    site.start()

    share = site.get(f"{site.new_session()['url']}share", {"Accept-Language": "en"})

    assert "Scorekeeper est prêt" in site.output
    assert f">http://127.0.0.1:{site.port}/s/" in share.text
    assert "No phone can open this link" in share.text
    assert site.log == ""


def test_processes_that_start_together_agree_on_the_secret_key(new_site):
    script = "from scorekeeper.settings import SECRET_KEY; print(SECRET_KEY, end='')"
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda _: new_site.run("-c", script, program=[sys.executable]), range(4))
        (key,) = {result.stdout for result in results}

    assert len(key) >= 50
    assert key == (new_site.data / "secret-key").read_text()


def test_debug_stays_off_whatever_the_shell_has_set(site):
    site.env |= {"SCOREKEEPER_DEBUG": "true", "DJANGO_SETTINGS_MODULE": "another.project"}
    site.start()

    reply = site.get("/no-such-page")

    assert reply.status == 404
    assert "DEBUG" not in reply.text


def test_a_second_server_is_refused_the_port_and_the_folder(site):
    site.start()

    assert f"Port {site.port} is in use" in site.refusal(*site.on_loopback)
    assert "already serving" in site.refusal("--host", "127.0.0.1", "--port", free_port())
    assert site.get("/healthz").status == 200


def test_a_folder_that_cannot_be_made_gets_one_line(new_site):
    new_site.data.write_text("a file stands in the way, which stops even root")

    assert "Set SCOREKEEPER_DATA_DIR" in new_site.refusal(*new_site.on_loopback)


def test_a_damaged_database_gets_one_line(site):
    site.database.write_bytes(b"not a database" * 1000)

    assert "scorekeeper restore" in site.refusal(*site.on_loopback)


def test_a_start_erases_what_was_deleted_long_ago(site):
    site.start()
    site.new_session()
    site.new_session()
    site.stop()
    for pk, days in ((1, 29), (2, 31)):
        deleted_at = f"datetime('now', '-{days} days')"
        sql(site.database, f"UPDATE games_session SET deleted_at = {deleted_at} WHERE id = {pk}")

    site.start()

    assert sql(site.database, "SELECT id FROM games_session") == [(1,)]


def test_ctrl_c_stops_quietly_with_a_phone_connected(site):
    site.start("--workers", "2")
    phone = site.connect()
    phone.request("GET", "/healthz")
    phone.getresponse().read()

    os.killpg(site.process.pid, signal.SIGINT)

    assert site.wait_for_exit() == 0
    assert site.log == ""
    phone.close()


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGHUP])
def test_workers_end_with_their_parent(site, blow):
    if signal.getsignal(blow) == signal.SIG_IGN:
        pytest.skip("under nohup, the server rightly ignores a hang-up too")
    site.start("--workers", "2")

    site.process.send_signal(blow)

    site.wait_for_exit()
    assert not is_listening(site.port)


def test_idle_phones_and_stalled_uploads_leave_room_for_others(any_database_site):
    site = any_database_site
    site.start(under=["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh"])
    session = site.new_session()
    half_a_deal = (
        f"POST {urlsplit(session['api_url']).path}/deals HTTP/1.1\r\nHost: table.test\r\n"
        "Content-Type: application/json\r\nContent-Length: 100\r\n\r\n{"
    )
    with ExitStack() as stack:
        address = ("127.0.0.1", site.port)
        phones = [stack.enter_context(socket.create_connection(address)) for _ in range(400)]
        for phone in phones[:50]:
            phone.sendall(half_a_deal.encode())

        assert [site.add_deal(session).status for _ in range(10)] == [201] * 10


def test_runserver_serves_pages_and_static_files_with_nothing_collected(new_site):
    assert new_site.manage("migrate").returncode == 0
    address = f"127.0.0.1:{new_site.port}"
    new_site.launch(sys.executable, ROOT / "manage.py", "runserver", "--noreload", address)
    wait_until(lambda: is_listening(new_site.port), "runserver did not start")
    sheet = next((ROOT / "static").rglob("*.css")).relative_to(ROOT)

    assert new_site.get("/").status == 200
    assert new_site.get(f"/{sheet}").body == (ROOT / sheet).read_bytes()
