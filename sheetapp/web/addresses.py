"""Where the server listens, and the names under which it answers."""

import errno
import re
import socket
from ipaddress import ip_address
from operator import itemgetter
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from sheetapp.i18n import Problem, tr

LOOPBACK = "127.0.0.1"

# Linux and macOS name an adapter by a prefix. Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(?:br-|bridge\d|cali|cni|feth|flannel|ham\d|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox"
    r"|veth|virbr|vmnet|vnic|wg|zt)|anyconnect|bluetooth|cloudflare|docker|fortinet|hamachi"
    r"|hyper-v|juniper|loopback|mullvad|nordlynx|parallels|proton|tailscale|tunnel|virtual|vmware"
    r"|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(?:en|eth)|ethernet|gbe|gigabit", re.IGNORECASE)


def own_addresses() -> dict[str, str]:
    """This computer's addresses and their adapters' names. The likeliest for phones is first."""
    found = [
        (_rank(adapter, each), each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local)
    ]
    return {address: name for _, address, name in sorted(found, key=itemgetter(0))}


def _rank(adapter: ifaddr.Adapter, own: ifaddr.IP) -> tuple[bool, ...]:
    """A sort key: lower means that phones are likelier to be on this network."""
    address = str(own.ip)

    def is_named(kind: re.Pattern[str]) -> bool:
        return any(map(kind.search, (adapter.nice_name, own.nice_name)))

    # A VPN can have any name, but often has a network with no room for a phone.
    is_point_to_point = own.network_prefix >= 30
    return (
        is_named(_VIRTUAL) or is_point_to_point,
        not is_named(_WIRELESS),
        not is_named(_WIRED),
        not ip_address(address).is_private,
        # The computer is the ".1" of a network that it runs for virtual machines.
        address.endswith(".1"),
        not address.startswith("192.168."),
    )


def local_name() -> str:
    """The name under which the computer announces itself on its network, by multicast DNS."""
    return socket.gethostname().partition(".")[0].lower() + ".local"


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
    """A typed VPN or tunnel address, as the start of a link. Raises a Problem if it is none."""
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
    """The names that the server answers to. Other sites must not reach the table through them."""

    host: str
    port: int
    outside: str = ""

    def url(self, token: str) -> str:
        host = self.host
        if host in ("", "0.0.0.0", "::"):
            host = next(iter(own_addresses()), LOOPBACK)
        return f"{self.outside or 'http://' + _host_and_port(host, self.port)}/{token}/"

    @property
    def local_origin(self) -> str:
        """The `.local` address, for Safaris that open no WebSocket to an IP address, or empty."""
        is_direct = not self.outside and self.host not in (LOOPBACK, "::1", "localhost")
        return f"http://{local_name()}:{self.port}" if is_direct else ""

    def is_own_host(self, header: str, reached_at: str) -> bool:
        outside = urlsplit(self.outside).hostname
        own = {reached_at, "localhost", local_name(), self.host.lower(), outside}
        named = _origin(f"http://{header}")
        return bool(named and named[1] and named[1] in own)

    def is_own_origin(self, header: str, host_header: str) -> bool:
        own = _origin(f"http://{host_header}"), _origin(self.outside) if self.outside else None
        return (origin := _origin(header)) is not None and origin in own
