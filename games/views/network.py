"""Where phones on the home network can reach this machine."""

from ipaddress import IPv4Address

import ifaddr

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
    """The address to give to phones, or None when this machine is on no network."""
    return next(iter(home_addresses()), None)
