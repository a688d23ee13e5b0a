"""The addresses under which a server can be reached."""

import socket
from ipaddress import ip_address

import psutil
from django.conf import settings

from config.environment import bracketed

EVERY_INTERFACE = ("0.0.0.0", "::")
# A pattern that begins with a dot matches by ending, and only an IPv4 address ends in a number.
_ANY_IPV4 = [f".{last}" for last in range(256)]


def lan_addresses() -> list[str]:
    """From the machine's own table of interfaces: nothing is sent or looked up."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name in running and not name.startswith(("docker", "br-", "veth", "virbr"))
        for each in addresses
        if each.family == socket.AF_INET
    ]
    return [str(address) for address in found if not (address.is_loopback or address.is_link_local)]


def hosts_to_allow(host: str) -> list[str]:
    """Never just any name, which would let another site point its own at this server."""
    if host not in EVERY_INTERFACE:
        return [bracketed(host)]
    if settings.PUBLIC_ORIGIN:
        return []
    name = socket.gethostname()
    # Behind a virtual machine's or a container's port, friends use an address that is not ours. But a mail's
    # links are made from the request's host, so with mail it has to be ours.
    addresses = lan_addresses() if settings.MAIL_CONFIGURED else _ANY_IPV4
    return [name, f"{name.split('.')[0]}.local", *addresses]
