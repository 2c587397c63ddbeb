"""Serves a built app, directly or as the browser's proxy.

As a proxy it gives every build the same origin, and is a dead end for all other traffic.
"""

import mimetypes
import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote, urlsplit

from v2r.environments.serving.dists import find_output, find_outputs, script_urls
from v2r.environments.serving.servers import serving
from v2r.specs.errors import V2RError

APP_HOST = "app.localhost"
APP_ORIGIN = f"http://{APP_HOST}"


@dataclass(frozen=True)
class Site:
    root: Path
    index: Path
    public_path: str = "/"

    def page(self, url: str) -> Path:
        """For an address that is no file. admin.html or admin/index.html answers /admin/users."""
        path = unquote(urlsplit(url).path).removeprefix(self.public_path).strip("/")
        further = self._further_pages
        places = (each for each in further if f"{path}/".startswith(f"{each}/"))
        return further.get(max(places, key=len, default=""), self.index)

    @cached_property
    def _further_pages(self) -> dict[str, Path]:
        """Not those that only hold the first page's app, prerendered."""

        def scripts(page: Path) -> set[str]:
            return {*script_urls(page.read_text(encoding="utf-8", errors="replace"))}

        first, found = scripts(self.index), {}
        for each in find_outputs(self.root):
            if each.root == self.root and not scripts(each.page) >= first:
                name = each.page.relative_to(self.root).with_suffix("").as_posix()
                found[name.removesuffix("/index")] = each.page
        return found

    def file(self, url: str) -> Path | None:
        """The file that a URL names. Nothing outside the folder is ever named."""
        path = unquote(urlsplit(url).path)
        if "\0" in path:
            return None
        for relative in (path, path.removeprefix(self.public_path)):
            file = Path(os.path.realpath(self.root / relative.lstrip("/")))
            if file.is_relative_to(self.root) and os.path.isfile(file):  # noqa: PTH113 (long names)
                return file
        return None


def open_site(dist: Path) -> Site:
    root = dist.resolve()
    cure = "Build the app, and name the folder that holds its index.html, such as dist."
    if not root.is_dir():
        raise V2RError(f"{dist} is not a folder.", cure)
    output = find_output(root)
    index = root / "index.html"
    if not index.is_file():
        if not output:
            raise V2RError(f"{dist} holds no index.html.", cure)
        index = output.page
    return Site(root, index, output.public_path if output else "/")


def content_type(file: Path) -> str:
    return mimetypes.guess_type(file.name)[0] or "application/octet-stream"


def serve(
    site: Site, read: Callable[[Path], bytes] = Path.read_bytes
) -> AbstractContextManager[str]:
    """Yield the server's origin. A page address that is no file gets the index page."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            if urlsplit(self.path).netloc not in ("", APP_HOST):
                self.send_error(HTTPStatus.FORBIDDEN)
                return
            is_page = "text/html" in self.headers.get("Accept", "")
            file = site.file(self.path) or (site.page(self.path) if is_page else None)
            if not file:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            body = read(file)
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type(file))
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            """The verifier keeps its own record of requests."""

    return serving(Handler)
