"""This computer's addresses on the classroom network, found without sending anything."""

import re
from ipaddress import IPv4Address
from socket import AF_INET

import psutil  # type: ignore[import-untyped]

VIRTUAL = re.compile(r"(?i)docker|br-|veth|virbr|vmnet|vmware|vbox|virtual|tun|tap|wsl|vpn|tailscale|^wg")


def addresses() -> list[str]:
    """The likeliest comes first: virtual machines and VPNs have addresses that a pupil cannot reach."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(VIRTUAL.search(name)), address.is_link_local, not address.is_private, str(address))
        for name, links in psutil.net_if_addrs().items()
        for link in links
        if name in up and link.family == AF_INET and not (address := IPv4Address(link.address)).is_loopback
    ]
    return [address for *_, address in sorted(found)]
