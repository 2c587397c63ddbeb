from collections.abc import Iterator

import pytest

from tests.migrators.compiler.harness.bench import Bench, open_bench


# Playwright's sync API allows one instance in a thread, so none may outlive its test file.
@pytest.fixture(scope="module")
def bench(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Bench]:
    with open_bench(tmp_path_factory.mktemp("bench")) as opened:
        yield opened
