"""The bundled example needs nothing of the runtime, and takes routes that are written by hand."""

import gzip
import json
import subprocess
from dataclasses import replace

import pytest

from tests.migrators.compiler.harness.cases import load_app
from v2r.flows.demo import EXAMPLE

MINE = """import { Outlet, useLoaderData, useNavigate } from 'react-router';

export function Account() {
  const navigate = useNavigate();
  const open = () => navigate('/account/7');
  return <div><button id="mine" onClick={open}>Open</button><Outlet /></div>;
}

export const Invoice = () => <p>Invoice {useLoaderData()}</p>;
"""
ROUTE = """{ path: '/account', Component: Account, children: [
  { path: ':id', Component: Invoice, loader: async ({ params }) => params.id * 6 },
] },"""


@pytest.fixture(scope="module")
def demo(bench):
    case = replace(load_app(EXAMPLE), pixels=False)
    assert bench.compare(case) == []
    return bench.translations[case.name].folder


def test_it_ships_under_3_kb_of_our_code(demo):
    """That is the runtime's folder and the module of links, as far as the app reaches them."""

    def shipped(*options):
        command = ["node_modules/esbuild/bin/esbuild", "--bundle", "--format=esm", "--minify"]
        command += ["--packages=external", "--loader:.css=empty", "--jsx=automatic", *options]
        # A plugin of the build imports the second.
        entry = b"import './src/main.jsx'; export { withScope } from '@v2r/jsx/scope';"
        code = subprocess.run(command, input=entry, cwd=demo, check=True, capture_output=True)
        return len(gzip.compress(code.stdout))

    ours = shipped("--alias:@v2r=./v2r") - shipped("--external:*/navigation", "--external:@v2r/*")
    assert 1000 < ours < 3000
    assert not (demo / "v2r/index.ts").exists()
    assert "zustand" in json.loads((demo / "package.json").read_text())["dependencies"]


def test_a_route_with_an_outlet_and_a_loader_fits_in(demo, bench):
    (demo / "src/Account.jsx").write_text(MINE)
    table = (demo / "src/router.js").read_text().replace("default [", f"default [{ROUTE}")
    (demo / "src/router.js").write_text(f"import {{ Account, Invoice }} from './Account';\n{table}")
    steps = [{"click": "#mine"}, {"click": "nav >> text=Loans"}]
    trace = bench.browser.record(bench.build_react(demo), "/account", steps, pixels=False)
    shown = [each.state for each in trace.checkpoints]
    assert "Invoice 42" in shown[1]["text"] and "Your loans" in shown[2]["text"]
    assert not any(each["errors"] for each in shown)
