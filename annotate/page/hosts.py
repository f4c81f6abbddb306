"""Which names the server answers to, so that no other site's page can reach it."""

from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_REFUSAL = "This server does not answer to {}. Its operator may add that to GEOGLOSS_HOSTS."


class KnownHosts:
    """Refuses a request for another host, and one that a page of another origin sends.

    Another site can point a name of its own at this machine, but not an address. So addresses
    pass, and of names only `localhost` and the given `names`.
    """

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app = app
        self._listed = set(map(_name_in, names)) - {""}
        self._names = {*self._listed, "localhost"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_checked = scope["type"] != "lifespan" and "*" not in self._listed
        stranger = self._stranger(Headers(scope=scope)) if is_checked else None
        app = self._app if stranger is None else PlainTextResponse(_REFUSAL.format(stranger), 403)
        await app(scope, receive, send)

    def _stranger(self, headers: Headers) -> str | None:
        """A proxy on this machine, such as Gradio's for rendering, passes the first name on."""
        hosts = [headers.get("Host", "")]
        hosts += [host.strip() for host in headers.get("X-Forwarded-Host", "").split(",") if host]
        for name in map(_name_in, hosts):
            if not (name in self._names or _is_address(name)):
                return f"the name “{name}”"
        origin = headers.get("Origin")
        if origin is None or origin.partition("://")[2].lower() in map(str.lower, hosts):
            return None
        return None if _name_in(origin) in self._listed else f"pages of {origin[:100]}"


def is_loopback(host: str) -> bool:
    """Whether only this machine can reach a server that listens there."""
    name = host.strip("[]").lower()
    return name == "localhost" or (_is_address(name) and ip_address(name).is_loopback)


def _name_in(place: str) -> str:
    """The host's name in an origin, or in a host with its port."""
    try:
        return (urlsplit(place if "//" in place else f"//{place}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
