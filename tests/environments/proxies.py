"""A SOCKS 5 proxy on loopback."""

import socket
from contextlib import contextmanager
from socketserver import StreamRequestHandler
from urllib.parse import urlsplit

from v2r.environments.original.dev_server import _join
from v2r.environments.serving.servers import serving


@contextmanager
def socks_proxy(port=None):
    """Its address, and the host that each connection asked for. All lead to loopback's `port`."""
    asked = []

    class Handler(StreamRequestHandler):
        rbufsize = 0

        def handle(self):
            if not port:
                return asked.append(None)
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\x05\x00")
            length = self.rfile.read(5)[4]
            asked.append(self.rfile.read(length + 2)[:length])
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            with socket.create_connection(("127.0.0.1", port)) as onward:
                return _join(self.request, onward)

    with serving(Handler) as origin:
        yield urlsplit(origin).netloc, asked
