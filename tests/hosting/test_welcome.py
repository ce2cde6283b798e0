import ifaddr
import pytest
import segno

from games.web.network import home_address
from scorekeeper import command, server
from scorekeeper.welcome import welcome


@pytest.fixture
def adapters(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def plug_in(**addresses):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


@pytest.mark.parametrize(
    ("addresses", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "tun0": "10.8.0.2", "eth0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth1": "10.0.0.7", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"eth0": ("fe80::1", 0, 2), "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
    ],
)
def test_the_home_address_is_one_that_phones_can_reach(adapters, addresses, expected):
    adapters(**addresses)

    assert home_address() == expected


def test_the_qr_code_holds_the_home_address(adapters):
    adapters(docker0="172.17.0.1", wlan0="192.168.1.20")

    text = welcome("0.0.0.0", 8000)

    rows = [line for line in text.splitlines() if "█" in line or "▀" in line]
    dark = [
        [block not in light for block in row] for row in rows for light in ("█▀", "█▄")
    ]  # each line of text draws two rows of squares
    expected = segno.make_qr("http://192.168.1.20:8000/").matrix
    assert [row[2:-2] for row in dark[2 : 2 + len(expected)]] == [list(row) for row in expected]
    assert "open http://192.168.1.20:8000/" in text
    assert "try http://172.17.0.1:8000/" in text


def test_a_machine_on_no_network_is_told_so(adapters):
    adapters(lo="127.0.0.1")

    assert "no network" in welcome("0.0.0.0", 8000)


@pytest.mark.parametrize(
    ("public_url", "host"), [("", "0.0.0.0"), ("https://scores.test", "127.0.0.1")]
)
def test_only_a_home_server_listens_to_the_network(settings, monkeypatch, public_url, host):
    settings.PUBLIC_URL = public_url
    served = []
    monkeypatch.setattr(server, "serve", lambda *arguments: served.append(arguments))

    options = command._parser().parse_args([])
    options.run(options)

    assert served == [(host, 8000, 1)]
