"""A team may turn React Compiler on for the whole app, with the runtime in it."""

import subprocess
from pathlib import Path

import pytest

from tests.migrators.compiler.harness.bench import Bench
from tests.migrators.compiler.harness.cases import load_sample
from v2r.environments.npm.packages import cached_install
from v2r.migrators.plain.react_tools import SIDECAR

COMPILE = Path(__file__).parents[1] / "plain/compile.mjs"


@pytest.mark.parametrize(
    "name", ["simple-plain-markup", "plain-zustand", "plain-data-router", "plain-setup"]
)
def test_an_app_behaves_the_same_once_it_is_compiled(bench: Bench, name: str) -> None:
    case = load_sample(name)
    folder = bench.translate(case).folder
    scripts = [
        *folder.glob("src/*.jsx"),
        *folder.glob("src/use*.js"),
        *folder.glob("v2r/helpers/*.ts"),
    ]
    scripts += folder.glob("v2r/**/*.tsx")
    tools = cached_install(SIDECAR / "package.json")
    subprocess.run(["node", COMPILE, *scripts], cwd=tools, check=True)
    assert any("react/compiler-runtime" in each.read_text("utf-8") for each in scripts)
    assert not bench.differences(case, bench.original(case), bench.build_react(folder))
