"""Property tests. Any other seed runs as `python -m tests.migrators.compiler.harness changes-7`."""

import pytest

from tests.migrators.compiler.generated import GENERATORS
from tests.migrators.compiler.harness.bench import Bench


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", GENERATORS)
def test_a_random_app_behaves_as_it_does_in_vue(bench: Bench, kind: str, seed: int) -> None:
    problems = bench.compare(GENERATORS[kind](seed))
    assert not problems, "\n".join(problems)
