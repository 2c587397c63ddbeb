"""A React app with React Router's own data router: its routes, and its half of a roll-out."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.driving import write
from v2r.baselines.verifier import Verifier
from v2r.environments.browser import find_browser
from v2r.environments.serving.static_server import open_site, serve
from v2r.migrators.rollout import combine
from v2r.specs.plan import Plan, PlannedPage

ROOT = Path(__file__).parents[3]
MAIN = """\
import { createRoot } from 'react-dom/client';
import { createHashRouter, Link, RouterProvider } from 'react-router';

function Order() {
  sessionStorage.mounted = 'yes';
  return <h1>An unverified order</h1>;
}
const orders = [{ path: ':id', Component: Order }];
const home = <h1><Link to="/orders/7">Order</Link><Link to="/news">News</Link></h1>;
const children = [
  { path: '/', element: home },
  { path: 'orders', children: orders },
  { path: '/news', element: <h1>News</h1> },
  { path: '*', element: null },
];
const router = createHashRouter([{ children }]);
window.dispatchEvent(new CustomEvent('v2r:router', { detail: router }));
createRoot(document.getElementById('app')).render(<RouterProvider router={router} />);
"""
PAGE = '<!doctype html><div id="app">{}</div><script type="module" src="/{}.js"></script>'


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data-router")
    write(folder, {"main.jsx": MAIN}).joinpath("node_modules").symlink_to(ROOT / "node_modules")
    bundle = ["node_modules/.bin/rolldown", "main.jsx", "--minify", "--file=react/react.js"]
    subprocess.run([*bundle, "--platform=browser"], cwd=folder, check=True, capture_output=True)
    vue = {"index.html": PAGE.format("<h1>Vue's order</h1>", "vue"), "vue.js": ""}
    react = {"index.html": PAGE.format("", "react")}
    return write(folder / "vue", vue), write(folder / "react", react)


def test_its_routes_are_found(builds, tmp_path):
    with Verifier(builds[0], tmp_path) as verifier:
        assert verifier.react_routes("/#/", builds[1]) == ["/", "/orders", "/orders/:id", "/news"]


def test_it_hands_over_to_vue_without_showing_the_other_page(builds, tmp_path):
    pages = [PlannedPage(id=route, route=route, url=None) for route in ("/", "/orders/:id")]
    site = combine(*builds, Plan(mode="hash", shell=[], shared=[], pages=pages), ["/"], ["/news"])
    for path, each in site.files.items():
        (tmp_path / path).write_bytes(each.read_bytes() if isinstance(each, Path) else each)
    with serve(open_site(tmp_path)) as origin, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=find_browser()).new_page()

        def shows(app, text):
            expect(tab.locator(f"[data-served-by={app}] h1")).to_have_text(text, timeout=120_000)

        tab.goto(f"{origin}/#/")
        tab.get_by_role("link", name="Order").click()
        shows("vue", "Vue's order")
        tab.evaluate("setTimeout(() => history.back())")
        shows("react", "OrderNews")
        tab.get_by_role("link", name="News").click()
        shows("react", "News")
        assert tab.evaluate("sessionStorage.mounted") is None
