"""Each sample's translation behaves as its original does.

To read the generated code of one: `python -m tests.migrators.compiler.harness NAME`.
"""

import pytest

from tests.migrators.compiler.harness.bench import Bench
from tests.migrators.compiler.harness.cases import load_sample, sample_names


@pytest.mark.parametrize("name", sample_names())
def test_sample(bench: Bench, name: str) -> None:
    problems = bench.compare(load_sample(name))
    assert not problems, "\n".join(problems)
