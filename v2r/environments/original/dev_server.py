"""The app's own dev server, kept offline and reached through a socket that it inherits."""

import select
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from socketserver import BaseRequestHandler

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.process import children as processes
from v2r.environments.serving.servers import serving

_GATEWAY = Path(__file__).with_name("dev_gateway.cjs")
_READY = "v2r reached the dev server."


@contextmanager
def running(build_copy: BuildCopy, command: str, address: Path) -> Iterator[str]:
    """Yield the server's origin once it answers. `address` is a socket file out of its sight."""

    class Forwarder(BaseRequestHandler):
        def handle(self) -> None:
            with socket.socket(socket.AF_UNIX) as inside:
                inside.connect(str(address))
                _join(self.request, inside)

    sandbox = build_copy.sandbox().allowing(readable=[_GATEWAY], variables={"PORT": _free_port()})
    with socket.create_server(str(address), family=socket.AF_UNIX) as door:
        words = ["node", str(_GATEWAY), command, str(door.fileno()), _READY]
        process = sandbox.start(
            words, cwd=build_copy.root, log=build_copy.log, keep=[door.fileno()]
        )
    try:
        _wait_until_ready(process, build_copy)
        with serving(Forwarder) as origin:
            yield origin
    finally:
        processes.stop(process)


def _wait_until_ready(process: processes.Child, build_copy: BuildCopy) -> None:
    deadline = time.monotonic() + build_copy.timeout
    while _READY not in process.output.text:
        if process.poll() is not None or time.monotonic() > deadline:
            processes.stop(process)
            raise AttemptFailed("build", process.output.text, build_copy)
        time.sleep(0.1)


def _join(one: socket.socket, other: socket.socket) -> None:
    """Copy bytes both ways until either end closes."""
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (chunk := source.recv(1 << 16)):
                return
            (other if source is one else one).sendall(chunk)


def _free_port() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])
