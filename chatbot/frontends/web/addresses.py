"""Where the server listens, and by which names and from which pages it may be reached."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from dialogues.errors import InputError

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Addresses:
    port: int
    networked: bool = False
    public_url: str = ""
    """That of a proxy in front, if there is one."""
    engine_origins: tuple[str, ...] = ()
    """The sites whose pages may call `/api`."""

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def pupil_urls(self) -> list[str]:
        """The likeliest first."""
        if self.public_url:
            return [f"{self.public_url}/"]
        hosts = _network_addresses() if self.networked else []
        return [f"http://{host}:{self.port}/" for host in hosts] or [self.local_url]

    def is_own_host(self, header: str) -> bool:
        """Another site can point its name at this machine, but it cannot own an IP address."""
        try:
            host = urlsplit(f"//{header}").hostname or ""
            address = ipaddress.ip_address(host) if host[-1:].isdigit() or ":" in host else None
        except ValueError:
            address = None
            host = header.partition(":")[0].lower()
        if address:
            return self.networked or address.is_loopback
        own = socket.gethostname().lower()
        names = [own, f"{own.partition('.')[0]}.local"] if self.networked else []
        return host in ("localhost", urlsplit(self.public_url).hostname, *names)

    def is_own_origin(self, origin: str, host: str) -> bool:
        return origin in (f"http://{host}", self.public_url or None)


def origin_of(url: str, option: str) -> str:
    """A site as a browser names it in `Origin`."""
    try:
        parts = urlsplit(url.strip().lower())
        usual = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and parts.path in ("", "/") and not (parts.query or parts.username):
            netloc = parts.netloc.rpartition(":")[0] if parts.port == usual else parts.netloc
            return f"{parts.scheme}://{netloc}"
    except (KeyError, ValueError):
        pass
    raise InputError(f"{option} needs a site with no path, such as https://example.org.")


def _network_addresses() -> list[str]:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ipaddress.ip_address(one) for one in found if isinstance(one, str)]
    usable = [str(one) for one in addresses if not (one.is_loopback or one.is_link_local)]
    # Containers and virtual machines mostly take addresses in 172.
    return sorted(usable, key=lambda one: (not one.startswith("192.168."), one.startswith("172.")))
