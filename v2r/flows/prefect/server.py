"""Prefect's server, as a program: prints its port, and ends when its input closes.

Prefect's own launcher leaves the server running if v2r is killed. With a port as its argument,
this one also runs the scheduler and the UI.
"""

import os
import socket
import sys
import threading
from pathlib import Path

import uvicorn


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(sockets[0].getsockname()[1] if sockets and self.started else "", flush=True)


def _end_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


def _serve(port: int, *, standing: bool) -> None:
    listener = socket.create_server(("127.0.0.1", port))
    settings = {
        # By default any web page may call the API, and a deployment can name any command.
        "PREFECT_SERVER_CORS_ALLOWED_ORIGINS": f"http://127.0.0.1:{listener.getsockname()[1]}",
        "PREFECT_UI_API_URL": "/api",
        "PREFECT_UI_STATIC_DIRECTORY": str(Path("ui").resolve()),
    }
    os.environ.update(settings | dict(os.environ))
    from prefect.server.api.server import create_app  # It reads its settings as it is imported.

    config = uvicorn.Config(create_app(ephemeral=not standing), log_level="error", lifespan="on")
    _Server(config).run([listener])


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _serve(int(sys.argv[1]) if sys.argv[1:] else 0, standing=bool(sys.argv[1:]))
