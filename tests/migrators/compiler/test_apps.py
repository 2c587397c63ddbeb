"""Whole apps: every route of the translation looks and behaves as the original does."""

from dataclasses import replace

import pytest

from tests.migrators.compiler.harness.bench import Bench
from tests.migrators.compiler.harness.cases import APPS, load_app


@pytest.mark.parametrize("name", ["reports", "semantics"])
def test_app(bench: Bench, name: str) -> None:
    # Each bundler makes up its own names for CSS modules, variables and assets.
    problems = bench.compare(replace(load_app(APPS / name), dom=name != "semantics"))
    assert not problems, "\n".join(problems)
