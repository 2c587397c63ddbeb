from collections.abc import Iterator

import pytest

from tests.baselines.sites import Backend, Bench, backend_server
from v2r.baselines.browser.host import shared_host


@pytest.fixture(scope="module", autouse=True)
def one_browser() -> Iterator[None]:
    """Playwright and Chromium take longer to start than most of these tests take."""
    with shared_host.held():
        yield


@pytest.fixture
def bench(tmp_path) -> Bench:
    return Bench(tmp_path)


@pytest.fixture
def backend() -> Iterator[Backend]:
    with backend_server() as server:
        yield server
