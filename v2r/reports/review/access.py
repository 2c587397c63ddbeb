"""Who reaches the review app: this machine's user, with the token in the printed address."""

import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount
from starlette.types import ASGIApp

_LARGEST_FORM = 4 * 1024 * 1024
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    # The migrated app must not learn the token from a link.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def served_privately(app: ASGIApp) -> Iterator[str]:
    """On a free loopback port. Yields the address, which ends with a slash."""
    token = secrets.token_urlsafe(24)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]

        async def guard(request: Request, go_on: RequestResponseEndpoint) -> Response:
            response = _refusal(request, port, token) or await go_on(request)
            response.headers.update(_HEADERS)
            return response

        guarded = Starlette(
            routes=[Mount(f"/{token}", app)],
            middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)],
        )
        # A log would hold the token, and the text of errors.
        quiet = uvicorn.Config(guarded, log_config=None, log_level="critical", access_log=False)
        server = uvicorn.Server(quiet)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{port}/{token}/"
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


def _refusal(request: Request, port: int, token: str) -> Response | None:
    host, given = request.headers.get("host"), request.scope["path"][1:].partition("/")[0]
    is_own_host = host in (f"127.0.0.1:{port}", f"localhost:{port}")
    is_own = is_own_host and request.headers.get("origin") in (None, f"http://{host}")
    if not (is_own and secrets.compare_digest(given.encode(), token.encode())):
        return PlainTextResponse("Open the address that v2r review printed.", HTTPStatus.FORBIDDEN)
    length = request.headers.get("content-length", "")
    if request.method == "POST" and not (length.isdecimal() and int(length) <= _LARGEST_FORM):
        return Response(status_code=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return None
