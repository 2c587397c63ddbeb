"""A Dask cluster on loopback, whose workers cannot see the flow's folders or each other's."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.driving import eventually

_DASK = [Path(sys.executable).with_name("dask")]
_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def cluster(folder, hidden, workers=2):
    """The scheduler's address, and each worker's process and folder."""
    with ExitStack() as held:
        card = folder / "scheduler.json"
        scheduler = [*_DASK, "scheduler", *_LOOPBACK, "--port", "0", "--scheduler-file", card]
        _start(held, scheduler, folder / "scheduler")
        address = eventually(lambda: _address(card), 200)
        started = []
        for own in (folder / f"worker-{number}" for number in range(workers)):
            walls = ["--tmpfs", hidden, "--tmpfs", folder, "--bind", own, own]
            apart = ["bwrap", "--dev-bind", "/", "/", "--die-with-parent", *walls]
            worker = [*_DASK, "worker", address, *_LOOPBACK, "--nthreads", "1", "--no-nanny"]
            process = _start(held, [*apart, *worker], own)
            started.append(SimpleNamespace(process=process, folder=own))
        for each in started:
            eventually(lambda log=each.folder / "log": "Registered to" in log.read_text(), 200)
        yield address, started


def _start(held, command, folder):
    folder.mkdir()
    names = ("HOME", "TMPDIR", "V2R_HOME", "V2R_CACHE")
    variables = os.environ | dict.fromkeys(names, str(folder)) | {"DO_NOT_TRACK": "1"}
    variables.pop("PREFECT_API_URL", None)
    log = held.enter_context((folder / "log").open("w"))
    process = subprocess.Popen(command, env=variables, cwd=folder, stdout=log, stderr=log)
    held.enter_context(process)
    held.callback(process.kill)
    return process


def _address(card):
    try:
        return json.loads(card.read_bytes())["address"]
    except (FileNotFoundError, ValueError):
        return None
