"""Who may ask for what: any page that the user visits can send requests to a server on their machine."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from transfer_mt.server.settings import Access, Limits

UPLOAD_PATH = "/translate_file"
_EXTENSIONS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """Refuses unknown host names, other sites' pages and large bodies."""

    def __init__(self, app: ASGIApp, access: Access, limits: Limits) -> None:
        self._app, self._access, self._limits = app, access, limits
        self._names = {"localhost", *map(str.lower, access.hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, received = Request(scope), 0
        largest = self._limits.upload_bytes if scope["path"] == UPLOAD_PATH else self._limits.body_bytes
        too_large = HTTPException(413, f"Invalid request: the body is larger than {largest} bytes")

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            if (received := received + len(message.get("body", b""))) > largest:
                raise too_large
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(request) or (
            too_large if int(request.headers.get("content-length", 0)) > largest else None
        )
        app = JSONResponse({"error": refusal.detail}, refusal.status_code) if refusal else self._app
        await app(scope, limited, with_headers)

    def _refusal(self, request: Request) -> HTTPException | None:
        # Another site can point a name of its own at this machine, and so become the same origin; an address it cannot.
        if (host := _host(request)) not in self._names and _address(host) is None:
            return HTTPException(403, f"this server does not answer to the name '{host}'; start it with --allow-host")
        origin = request.headers.get("origin", "")
        if origin in self._access.origins or origin.startswith(_EXTENSIONS):
            return None
        is_link = request.method == "GET" and request.headers.get("sec-fetch-mode") == "navigate"
        if _is_from_elsewhere(request) and not is_link:
            return HTTPException(403, "other sites' pages may not use this server; start it with --allow-origin")
        return None


def is_own_user(request: Request) -> bool:
    """Whether it comes straight from this machine, and from a program or the server's own page."""
    names = request.client.host if request.client else "", _host(request)
    is_local = all(name == "localhost" or ((found := _address(name)) and found.is_loopback) for name in names)
    return is_local and not _is_from_elsewhere(request) and not any(name in request.headers for name in _PROXY_HEADERS)


async def own_user_only(request: Request) -> None:
    if not is_own_user(request):
        raise HTTPException(403, "only the workbench and programs on the server's own machine may do this")


def _is_from_elsewhere(request: Request) -> bool:
    headers = request.headers
    if "origin" in headers and headers["origin"].partition("://")[2].lower() != headers.get("host", "").lower():
        return True
    return headers.get("sec-fetch-site", "none") not in ("same-origin", "none")


def _host(request: Request) -> str:
    try:
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    except ValueError:
        return ""


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
