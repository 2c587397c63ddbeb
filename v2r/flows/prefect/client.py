"""Prefect's client, with a refusal in words where its server does not answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from prefect import get_client
from prefect.client.orchestration import SyncPrefectClient
from prefect.exceptions import PrefectHTTPStatusError

from v2r.specs.errors import V2RError


def require_server() -> None:
    """Not by its health check, which answers without a password too."""
    try:
        get_client(sync_client=True).hello()
    except Exception as error:
        status = error.response.status_code if isinstance(error, PrefectHTTPStatusError) else None
        is_refused = status in (401, 403)
        cure = "Set PREFECT_API_AUTH_STRING or PREFECT_API_KEY" if is_refused else "Start it"
        raise V2RError(
            f"Cannot reach the Prefect server: {str(error).partition(' for url')[0]}",
            f"{cure}, or unset PREFECT_API_URL to use an embedded one.",
        ) from error


@contextmanager
def connected() -> Iterator[SyncPrefectClient]:
    require_server()
    with get_client(sync_client=True) as client:
        yield client
