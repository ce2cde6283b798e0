"""Where phones on the home network can reach this machine."""

import os
from ipaddress import IPv4Address, ip_address

import ifaddr

# The command tells its workers, through this variable, which address they serve.
LISTENING_ON = "SCOREKEEPER_LISTENING_ON"
# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "cni", "bridge"),
    *("vmnet", "vmware", "vboxnet", "virtualbox", "hyper-v"),
    *("tun", "utun", "tap", "wg", "tailscale", "zt"),
)


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                usual = str(address).startswith("192.168.")
                ranked.append((virtual, not address.is_private, not usual, address))
    return [str(address) for *_, address in sorted(ranked)]


def home_address() -> str | None:
    """The address to give to phones, or None when they cannot reach the server."""
    if serves_this_machine_only():
        return None
    listening = os.environ.get(LISTENING_ON, "0.0.0.0")
    if not means_this_machine(listening):
        return url_host(listening)
    return next(iter(home_addresses()), None)


def serves_this_machine_only() -> bool:
    listening = os.environ.get(LISTENING_ON, "0.0.0.0")
    return means_this_machine(listening) and listening not in ("0.0.0.0", "::")


def means_this_machine(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def url_host(address: str) -> str:
    return f"[{address}]" if ":" in address else address
