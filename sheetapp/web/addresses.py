"""Where the server listens, and the names under which it answers."""

import errno
import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from sheetapp.i18n import Problem, tr

LOOPBACK = "127.0.0.1"


def own_addresses() -> dict[str, str]:
    """This computer's on its networks, each with its adapter's name. The likeliest comes first."""
    found = {
        each.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local)
    }

    def unlikeliness(address: str) -> tuple[bool, ...]:
        # A virtual machine's adapter is the ".1" of its network, as a home's router is.
        is_home = address.startswith("192.168.")
        return not ip_address(address).is_private, address.endswith(".1"), not is_home

    return {address: found[address] for address in sorted(found, key=unlikeliness)}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            text = tr("Port {port} is in use by another program. Choose another port.", port=port)
        elif code == errno.EACCES:
            text = tr(
                "The system does not let Sheetapp use port {port}. Choose another port.", port=port
            )
        else:
            text = tr("“{host}” is not an address of this computer.", host=host[:100])
        raise Problem(text) from None


def read_outside(text: str) -> str:
    """The address of a VPN or a tunnel, as links are to begin. Raises a Problem."""
    if not (text := text.strip()):
        return ""
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        name = (parts.hostname or "").encode("idna").decode()
        place = _host_and_port(name, parts.port)
        is_plain = name and not (parts.username or parts.query or parts.fragment or " " in text)
    except ValueError:
        is_plain = False
    if not is_plain or parts.scheme not in ("http", "https"):
        raise Problem(
            tr("“{text}” is not an address such as https://table.example.org.", text=text[:100])
        )
    return f"{parts.scheme}://{place}{parts.path.rstrip('/')}"


def _host_and_port(name: str, port: int | None) -> str:
    return (f"[{name}]" if ":" in name else name) + ("" if port is None else f":{port}")


def _origin(address: str) -> tuple[str, str | None, int] | None:
    try:
        parts = urlsplit(address)
        usual = 443 if parts.scheme == "https" else 80
        return None if parts.username else (parts.scheme, parts.hostname, parts.port or usual)
    except ValueError:
        return None


class Names(NamedTuple):
    """A page of another site must not reach the table, by its own name or by this computer's."""

    host: str
    port: int
    outside: str = ""

    def url(self, token: str) -> str:
        host = self.host
        if host in ("", "0.0.0.0", "::"):
            host = next(iter(own_addresses()), LOOPBACK)
        return f"{self.outside or 'http://' + _host_and_port(host, self.port)}/{token}/"

    def is_own_host(self, header: str, reached_at: str) -> bool:
        own = {reached_at, "localhost", self.host.lower(), urlsplit(self.outside).hostname}
        named = _origin(f"http://{header}")
        return bool(named and named[1] and named[1] in own)

    def is_own_origin(self, header: str, host_header: str) -> bool:
        own = _origin(f"http://{host_header}"), _origin(self.outside) if self.outside else None
        return (origin := _origin(header)) is not None and origin in own
