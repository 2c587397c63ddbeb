"""An npm registry of the tests' own."""

import base64
import gzip
import hashlib
import io
import json
import tarfile
from http.server import BaseHTTPRequestHandler
from urllib.parse import unquote, urlsplit


class Registry:
    def __init__(self):
        self.url = ""
        self.token = None
        self.requests = []
        self.documents = {}
        self.tarballs = {}

    def publish(self, name, version="1.0.0", date="2019-01-01", code=None, more=(), **manifest):
        manifest |= {"name": name, "version": version}
        files = {"package.json": json.dumps(manifest), "index.js": code or f"exports.v='{version}'"}
        files |= dict(more)
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            for file, text in files.items():
                entry = tarfile.TarInfo(f"package/{file}")
                entry.size = len(text)
                archive.addfile(entry, io.BytesIO(text.encode()))
        path = f"{name}/-/{name.rpartition('/')[2]}-{version}.tgz"
        # With a date in it, Yarn would take a release that it has cached for a forged one.
        self.tarballs[path] = gzip.compress(packed.getvalue(), mtime=0)
        integrity = base64.b64encode(hashlib.sha512(self.tarballs[path]).digest()).decode()
        dist = {"tarball": f"{self.url}/{path}", "integrity": f"sha512-{integrity}"}
        document = self.documents.setdefault(name, {"name": name, "versions": {}, "time": {}})
        document["versions"][version] = manifest | {"dist": dist}
        document["time"][version] = f"{date}T00:00:00.000Z"
        document["dist-tags"] = {"latest": version}


def handler_for(registry):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = unquote(urlsplit(self.path).path[1:])  # A proxy is sent the whole URL.
            registry.requests.append(path)
            if registry.token and self.headers["Authorization"] != f"Bearer {registry.token}":
                return self.send_error(401)
            if path not in registry.tarballs | registry.documents:
                return self.send_error(404)
            body = registry.tarballs.get(path) or json.dumps(registry.documents[path]).encode()
            self.send_response(200)
            kind = "octet-stream" if path in registry.tarballs else "json"
            self.send_header("Content-Type", f"application/{kind}")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return self.wfile.write(body)

        def log_message(self, *_):
            pass

    return Handler
