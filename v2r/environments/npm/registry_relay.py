"""A local stand-in for private registries, which adds the token that the sandbox must not see."""

import os
import secrets
import ssl
import urllib.request
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import unquote

from v2r.environments.serving.servers import serving

_TIMEOUT = 300


@contextmanager
def relay(
    authorizations: Mapping[str, str], settings: Mapping[str, str]
) -> Iterator[dict[str, str]]:
    """Yield a local URL for each registry URL. They answer GET alone, so nothing can publish."""
    if not authorizations:
        yield {}
        return
    opener = _opener(settings)
    # Unguessable, because other users of this machine can reach the port too.
    upstreams = {secrets.token_hex(16): url for url in authorizations}
    relayed: dict[str, str] = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            secret, _, path = self.path.lstrip("/").partition("/")
            if secret not in upstreams or ".." in unquote(path).split("/"):
                return self.send_error(HTTPStatus.NOT_FOUND)
            upstream = upstreams[secret]
            request = urllib.request.Request(upstream + path)
            request.add_header("Accept", self.headers.get("Accept", "*/*"))
            request.add_unredirected_header("Authorization", authorizations[upstream])
            try:
                with opener.open(request, timeout=_TIMEOUT) as response:
                    kind, body = response.headers.get_content_type(), response.read()
            except HTTPError as error:
                return self.send_error(error.code)
            except OSError:
                return self.send_error(HTTPStatus.BAD_GATEWAY)
            if kind.endswith("json"):  # Package lists name the address of each tarball.
                for remote, local in relayed.items():
                    body = body.replace(remote.encode(), local.encode())
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
            return None

        def log_message(self, format: str, *args: object) -> None:
            """Package managers log their own requests."""

    with serving(Handler) as origin:
        relayed.update({url: f"{origin}/{secret}/" for secret, url in upstreams.items()})
        yield relayed


def _opener(settings: Mapping[str, str]) -> urllib.request.OpenerDirector:
    context = ssl.create_default_context()
    for file in (settings.get("cafile"), os.environ.get("NODE_EXTRA_CA_CERTS")):
        if file and Path(file).is_file():
            context.load_verify_locations(file)
    if settings.get("strict-ssl") == "false":
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    proxy = settings.get("https-proxy") or settings.get("proxy")
    return urllib.request.build_opener(
        urllib.request.HTTPSHandler(context=context),
        urllib.request.ProxyHandler({"http": proxy, "https": proxy} if proxy else None),
    )
