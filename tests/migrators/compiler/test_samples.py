"""Each sample's translation behaves as its original does.

To read the generated code of one: `python -m tests.migrators.compiler.harness NAME`.
"""

import pytest

from tests.migrators.compiler.harness.bench import Bench
from tests.migrators.compiler.harness.cases import keeping, load_sample, sample_names

pytestmark = pytest.mark.spread


@pytest.mark.parametrize("name", sample_names())
def test_sample(bench: Bench, name: str) -> None:
    problems = bench.compare(load_sample(name))
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize(
    ("name", "which"),
    [
        ("simple-store-reads", "main"),
        ("simple-route-reads", "all"),
        ("forwarded-slots", "others"),
        ("mixins", "all"),
    ],
)
def test_sample_with_components_kept_as_vue(bench: Bench, name: str, which: str) -> None:
    problems = bench.compare(keeping(load_sample(name), which))
    assert not problems, "\n".join(problems)
