from collections.abc import Iterator

import pytest

from tests.baselines.sites import Backend, Bench, backend_server


@pytest.fixture
def bench(tmp_path) -> Bench:
    return Bench(tmp_path)


@pytest.fixture
def backend() -> Iterator[Backend]:
    with backend_server() as server:
        yield server
