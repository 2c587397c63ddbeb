"""Whether a Dask scheduler is there, asked without loading Dask, which takes seconds."""

import socket
from urllib.parse import urlsplit

from v2r.specs.errors import V2RError

_PATIENCE = 10


def require_scheduler(address: str) -> None:
    try:
        parts = urlsplit(address)
        socket.create_connection((parts.hostname, parts.port or 0), _PATIENCE).close()
    except (OSError, ValueError) as error:
        raise unreachable(address, error) from error


def unreachable(address: str, error: Exception) -> V2RError:
    return V2RError(
        f"Cannot reach the Dask scheduler at {address}: {error}",
        "Start it, or take environment.resources.dask_scheduler out of the spec.",
    )
