"""Whole apps: every route of the translation looks and behaves as the original does."""

import pytest

from tests.migrators.compiler.harness.bench import Bench
from tests.migrators.compiler.harness.cases import APPS, load_app


@pytest.mark.parametrize("name", ["idioms", "reports", "semantics"])
def test_app(bench: Bench, name: str) -> None:
    problems = bench.compare(load_app(APPS / name))
    assert not problems, "\n".join(problems)
