"""Prefect's embedded server, as a program: prints its port, and ends when its input closes.

Prefect's own launcher leaves the server running if v2r is killed.
"""

import os
import socket
import sys
import threading

import uvicorn
from prefect.server.api.server import create_app


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(sockets[0].getsockname()[1] if sockets and self.started else "", flush=True)


def _end_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    config = uvicorn.Config(create_app(ephemeral=True), log_level="error", lifespan="on")
    _Server(config).run([socket.create_server(("127.0.0.1", 0))])
