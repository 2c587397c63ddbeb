"""Sets Prefect up before it is imported: private, silent, and on a server of v2r's own."""

import logging
import os
import secrets
import subprocess
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path
from select import select
from urllib.parse import urlsplit

from filelock import FileLock

from v2r.environments.paths import cache_home, state_home
from v2r.environments.proxies import settle_proxies
from v2r.flows.locks import BusyError, holding
from v2r.specs.errors import V2RError

RUN_LOG = logging.getLogger("v2r.progress")
"""What a Prefect server shows as the log of a flow or task."""
RUN_LOG.setLevel(logging.INFO)
RUN_LOG.propagate = False

SERVE_LOCK = ("serve", "serving the schedules")
LOGIN = "PREFECT_API_AUTH_STRING"
_SERVER_LOGIN = "PREFECT_SERVER_API_AUTH_STRING"
_STARTUP_SECONDS = 300
_DEFAULTS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
    # v2r reports its own errors, without a traceback.
    "PREFECT_LOGGING_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_ROOT_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_INTERNAL_LEVEL": "CRITICAL",
    "PREFECT_SERVER_LOGGING_LEVEL": "CRITICAL",
    "PREFECT_TASKS_DEFAULT_NO_CACHE": "true",
}
_LOGS_TO_THE_SERVER = {
    "PREFECT_LOGGING_LEVEL": "INFO",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_EXTRA_LOGGERS": RUN_LOG.name,
    "PREFECT_LOGGING_TO_API_WHEN_MISSING_FLOW": "ignore",
}


@cache
def start_prefect() -> subprocess.Popen[bytes] | None:
    """Once per process. Returns the embedded server, which lives for as long as it is held."""
    # Resuming rests on v2r's own records, so Prefect's database is only a cache.
    home = cache_home() / f"prefect-{version('prefect')}"
    home.mkdir(exist_ok=True)
    has_server = bool(named_server())
    configure(home, logs=has_server)
    return None if has_server else start_server(home)


def named_server() -> str | None:
    return os.environ.get("PREFECT_API_URL")


def configure(home: Path, *, logs: bool) -> None:
    """Whatever the user has set stays."""
    settings = _DEFAULTS | {"PREFECT_HOME": str(home)} | (_LOGS_TO_THE_SERVER if logs else {})
    for name, value in settings.items():
        os.environ.setdefault(name, value)
    settle_proxies()
    _ignore_the_current_folder()
    if named := named_server():
        _log_in_if_served(named)


def _ignore_the_current_folder() -> None:
    """Prefect reads .env, prefect.toml and pyproject.toml there, whenever it builds its settings.

    It has no switch for that, and changing folder would break the user's relative paths.
    """
    from pydantic_settings.sources import ConfigFileSourceMixin, DotEnvSettingsSource

    profiles = Path(os.environ["PREFECT_HOME"], "profiles.toml")
    os.environ.setdefault("PREFECT_PROFILES_PATH", str(profiles))
    DotEnvSettingsSource._read_env_files = lambda *_: {}  # type: ignore[method-assign]
    ConfigFileSourceMixin._read_files = lambda *_, **__: {}  # type: ignore[method-assign]


def standing_home() -> Path:
    """Not in the cache, like that of the embedded server: schedules must last."""
    home = state_home() / "prefect"
    home.mkdir(0o700, exist_ok=True)
    return home


def served_at() -> str | None:
    """The address that `v2r serve` uses, while it runs."""
    try:
        with holding(*SERVE_LOCK):
            return None
    except BusyError:
        file = standing_home() / "address"
        return file.read_text(encoding="utf-8") if file.exists() else None


def _log_in_if_served(address: str) -> None:
    """The password of `v2r serve` goes to no other server."""
    password = standing_home() / "password"
    if password.exists() and (served := served_at()):
        named = urlsplit(address).netloc.replace("localhost:", "127.0.0.1:")
        if named == urlsplit(served).netloc:
            os.environ[LOGIN] = password.read_text(encoding="utf-8").removesuffix("\n")


def start_server(home: Path, port: int | None = None) -> subprocess.Popen[bytes]:
    """Start a server and use it. With a `port` it is a standing one, with schedules and the UI."""
    log = home / "server.log"
    # Any local user reaches loopback, and whoever may use the API can run commands as its owner.
    login = os.environ.get(_SERVER_LOGIN) or f"v2r:{secrets.token_urlsafe(24)}"
    # Two servers must not create the database at once.
    with FileLock(home / "start.lock"), log.open("wb") as errors:
        # Not one of `processes`: after Ctrl-C the flow still has to tell it how the run ended.
        server = subprocess.Popen(
            [sys.executable, "-P", "-m", "v2r.flows.prefect.server"]
            + ([] if port is None else [str(port)]),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            cwd=home,
            env=os.environ | {_SERVER_LOGIN: login},
            start_new_session=True,
        )
        assert server.stdout
        is_ready = select([server.stdout], [], [], _STARTUP_SECONDS)[0]
        answer = server.stdout.readline().decode().strip() if is_ready else ""
    if not answer.isdigit():
        server.kill()
        said = "".join(log.read_text(errors="replace").strip().splitlines()[-1:])
        other_port = "Choose another --port" if port else "Check the free disk space"
        raise V2RError(
            f"Prefect's server did not start. {said}\nIts log and its database are in {home}.",
            f"{other_port}, or set PREFECT_API_URL to a server of yours.",
        )
    use_server(f"http://127.0.0.1:{answer}/api")
    os.environ[LOGIN] = login
    return server


def use_server(address: str) -> None:
    os.environ["PREFECT_API_URL"] = address
    _log_in_if_served(address)
