"""The standing Prefect server and its worker, as `v2r serve` runs them."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NoReturn

from v2r.environments.files import write_whole
from v2r.environments.paths import cache_home, state_home
from v2r.environments.process import children as processes
from v2r.environments.secrets.private_files import write_private
from v2r.flows.locks import holding
from v2r.flows.prefect.startup import (
    LOGIN,
    SERVE_LOCK,
    configure,
    named_server,
    served_at,
    standing_home,
    start_server,
    use_server,
)
from v2r.specs.errors import V2RError

POOL = "v2r"


def serve(port: int, at_once: int, announce: Callable[[str, Path | None], None]) -> NoReturn:
    """Until Ctrl-C. With `PREFECT_API_URL` it only starts the worker.

    `announce` gets the address, and the file with the password if the server is v2r's own.
    """
    home = standing_home()
    with holding(*SERVE_LOCK), ExitStack() as held:
        (home / "address").unlink(missing_ok=True)
        password = home / "password"
        password.unlink(missing_ok=True)
        configure(home, logs=True)
        children = {}
        if not named_server():
            children["server"] = start_server(home, port)
            held.callback(children["server"].kill)
            write_private(password, f"{os.environ[LOGIN]}\n".encode())
        address = os.environ["PREFECT_API_URL"]
        write_whole(home / "address", address)
        children["worker"] = worker = processes.start(
            [sys.executable, "-P", "-m", "v2r.flows.scheduling.worker", str(at_once)],
            cwd=home,
            log=home / "worker.log",
            env=_worker_environment(),
        )
        held.callback(processes.stop, worker)
        announce(
            address.removesuffix("/").removesuffix("/api"), password if password.exists() else None
        )
        while not (ended := [name for name, each in children.items() if each.poll() is not None]):
            time.sleep(0.5)
    log = home / f"{ended[0]}.log"
    said = "".join(log.read_text(errors="replace").strip().splitlines()[-1:])
    raise V2RError(f"Prefect's {ended[0]} has stopped. {said}", f"Its log is {log}.")


def reach_schedules(held: ExitStack) -> bool:
    """Point Prefect at the server that keeps the schedules. False if nothing is running them."""
    home = standing_home()
    configure(home, logs=False)
    if named_server():
        return True
    if address := served_at():
        use_server(address)
        return True
    held.callback(start_server(home).kill)
    return False


def _worker_environment() -> dict[str, str]:
    """Runs start in other folders, so the paths must be absolute."""
    return os.environ | {
        "V2R_HOME": str(state_home()),
        "V2R_CACHE": str(cache_home()),
        "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "WARNING",
    }
