"""Sets Prefect up before it is imported: private, silent, and on its embedded server."""

import os
import subprocess
import sys
from functools import cache
from importlib.metadata import version
from select import select

from filelock import FileLock

from v2r.environments.paths import cache_home
from v2r.specs.errors import V2RError

_STARTUP_SECONDS = 300
_DEFAULTS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
    "PREFECT_UI_ENABLED": "false",
    # v2r reports its own errors, without a traceback.
    "PREFECT_LOGGING_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_INTERNAL_LEVEL": "CRITICAL",
    "PREFECT_SERVER_LOGGING_LEVEL": "CRITICAL",
    "PREFECT_TASKS_DEFAULT_NO_CACHE": "true",
}


@cache
def start_prefect() -> subprocess.Popen[bytes] | None:
    """Once per process. Returns the embedded server, which lives for as long as it is held."""
    # Resuming rests on v2r's own records, so Prefect's database is only a cache.
    home = cache_home() / f"prefect-{version('prefect')}"
    home.mkdir(exist_ok=True)
    for name, value in (_DEFAULTS | {"PREFECT_HOME": str(home)}).items():
        os.environ.setdefault(name, value)
    if os.environ.get("PREFECT_API_URL"):
        return None
    log = home / "server.log"
    # Two servers must not create the database at once.
    with FileLock(home / "start.lock"), log.open("wb") as errors:
        # Not one of `processes`: after Ctrl-C the flow still has to tell it how the run ended.
        server = subprocess.Popen(
            [sys.executable, "-P", "-m", "v2r.flows.prefect_server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            cwd=home,
            start_new_session=True,
        )
        assert server.stdout
        is_ready = select([server.stdout], [], [], _STARTUP_SECONDS)[0]
        port = server.stdout.readline().decode().strip() if is_ready else ""
    if not port.isdigit():
        server.kill()
        raise V2RError(
            f"Prefect's embedded server did not start. Its log is {log}.",
            f"Delete {home} and run again, or set PREFECT_API_URL to a server of yours.",
        )
    os.environ["PREFECT_API_URL"] = f"http://127.0.0.1:{port}/api"
    direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    os.environ["no_proxy"] = f"{direct},127.0.0.1" if direct else "127.0.0.1"
    return server
