"""Where a table listens, and the addresses by which others can reach it."""

import ipaddress
import re
import socket

import ifaddr

LOOPBACK = "127.0.0.1"
# Adapters of containers, virtual machines and VPNs, which a friend's phone seldom reaches.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|tap|u?tun|veth|virbr|vbox|vmnet|wg|zt)|tailscale|virtual|vpn", re.IGNORECASE
)


def listen(port: int, *, local: bool) -> socket.socket:
    """Takes this port, or with 0 any free one: on every network of this computer unless `local`."""
    listener = socket.create_server((LOOPBACK if local else "", port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # A move must not wait for more to send.
    return listener


def own_addresses() -> list[str]:
    """This computer's addresses on its networks, the likeliest to be the home network first. Nothing is sent."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                is_virtual, is_usual = bool(_VIRTUAL.search(adapter.nice_name)), str(address).startswith("192.168.")
                ranks[str(address)] = (is_virtual, not address.is_private, not is_usual)
    return sorted(ranks, key=ranks.__getitem__)
