"""Sets Prefect up before it is imported: private, silent, and on its embedded server."""

import os
from importlib.metadata import version

from v2r.environments.paths import cache_home

_DEFAULTS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
    "PREFECT_SERVER_ALLOW_EPHEMERAL_MODE": "true",
    "PREFECT_SERVER_EPHEMERAL_STARTUP_TIMEOUT_SECONDS": "120",
    # v2r reports its own errors, without a traceback.
    "PREFECT_LOGGING_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_INTERNAL_LEVEL": "CRITICAL",
    "PREFECT_SERVER_LOGGING_LEVEL": "CRITICAL",
    "PREFECT_TASKS_DEFAULT_NO_CACHE": "true",
}


def configure_prefect() -> None:
    # Resuming rests on v2r's own records, so Prefect's database is only a cache.
    home = cache_home() / f"prefect-{version('prefect')}"
    home.mkdir(exist_ok=True)
    for name, value in (_DEFAULTS | {"PREFECT_HOME": str(home)}).items():
        os.environ.setdefault(name, value)
