"""Prefect's client, with a refusal in words where its server does not answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from prefect import get_client
from prefect.client.orchestration import SyncPrefectClient

from v2r.specs.errors import V2RError


def require_server() -> None:
    if unreachable := get_client(sync_client=True).api_healthcheck():
        raise V2RError(
            f"Cannot reach the Prefect server: {unreachable}",
            "Start it, or unset PREFECT_API_URL to use an embedded one.",
        )


@contextmanager
def connected() -> Iterator[SyncPrefectClient]:
    require_server()
    with get_client(sync_client=True) as client:
        yield client
