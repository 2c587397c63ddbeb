"""One Vue CLI app that leans on its build, migrated and then used as a team would use it."""

import shutil
import socket
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from tests.migrators.scaffold.drafts import built
from v2r.environments.browser import find_browser
from v2r.environments.process import children as processes
from v2r.environments.react.app import ReactApp
from v2r.environments.serving.servers import serving
from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_app
from v2r.migrators.scaffold import write_app

pytestmark = pytest.mark.xdist_group("workshop")
expect.set_options(timeout=120_000)

FACTS = {
    "secret": "undefined",
    "nodeEnv": "development",
    "release": "1.2",
    "provided": "HI",
    "builtIn": "/b",
    "amd": "function",
    "external": "mm",
    "script": "global",
    "raw": "plain text",
    "commonjs": 3,
    "umd": "flat",
    "exported": "teal",
    "computed": 12,
    "local": "ochre",
    "order": "before,late",
}


class Backend(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.path.encode())


@pytest.fixture(scope="module")
def app(tmp_path_factory: pytest.TempPathFactory) -> Iterator[ReactApp]:
    root = tmp_path_factory.mktemp("workshop") / "my 车间"
    shutil.copytree(Path(__file__).parent / "fixtures/workshop", root)
    with serving(Backend) as backend:
        replace(root / "vue.config.js", "http://127.0.0.1:BACKEND", backend)
        project = load_app(root)
        results = compile_project(project)
        build = built(root, mode="staging", local_packages={"paints": root / "libs/paints"})
        scaffold = write_app(project, results, root / "react", build=build)
        assert [error for result in results.values() for error in result.errors] == []
        assert [each.code for each in scaffold.diagnostics] == ["local-package"]
        app = ReactApp(root / "react", root.parent / "logs")
        app.install()
        yield app


@pytest.fixture
def page() -> Iterator[Page]:
    executable = find_browser()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable).new_page()


def replace(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def vite(app: ReactApp, tmp_path: Path) -> Iterator[object]:
    """Starts one of the app's scripts that serve it, and gives its origin."""
    running = []

    def start(script: str, page: Page) -> str:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command = ["npm", "run", script, "--", "--host", "127.0.0.1", "--port", str(port)]
        running.append(processes.start(command, cwd=app.folder, log=tmp_path / "vite.log"))
        while running[-1].poll() is None and "Local" not in running[-1].output.text:
            page.wait_for_timeout(100)
        return f"http://127.0.0.1:{port}"

    yield start
    for each in running:
        processes.stop(each)


def test_the_build_does_what_the_original_did(app: ReactApp, page: Page, vite) -> None:
    assert app.build(app.folder / "dist", "staging").problems == []
    page.goto(vite("preview", page) + "/workshop/")
    expect(page.locator("#tools")).to_have_css("color", "rgb(0, 128, 128)")
    assert page.evaluate("window.facts") == FACTS | {"town": "York"}
    assert page.evaluate("window.fromWorker") == "sawn"
    assert page.title() == "Workshop & Co"
    assert page.locator("use").evaluate("(icon) => icon.getBBox().width") > 0
    # The app's rule beats normalize.css, which it imports later.
    expect(page.locator("h1")).to_have_css("font-size", "11px")
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 128, 128)")
    expect(page.locator("h1")).to_have_css("padding-top", "10px")
    expect(page.locator("#tools")).to_have_css("padding-top", "15px")
    # That of another page, which shared a chunk with this one.
    expect(page.locator("#tools")).to_have_css("font-style", "italic")


def test_the_dev_server_refreshes_without_losing_state(app: ReactApp, page: Page, vite) -> None:
    origin = vite("dev", page)
    page.goto(origin, timeout=120_000)
    expect(page.locator("#tools")).to_have_css("color", "rgb(0, 128, 128)")
    assert page.evaluate("window.facts") == FACTS | {"town": "Leeds"}
    assert page.request.get(f"{origin}/api/tools").text() == "/v2/tools"
    page.click("#tally")
    page.click("#add")
    replace(app.folder / "src/Tally.tsx", "Tally $", "Score $")
    expect(page.locator("#tally")).to_have_text("Score 2")
    replace(app.folder / "src/Bench.tsx", "Tools:", "Kit:")
    expect(page.locator("#tools")).to_have_text("Kit: 1")
    page.click("#add")
    expect(page.locator("#tools")).to_have_text("Kit: 2")


def test_lint_and_types_pass_and_can_fail(app: ReactApp) -> None:
    assert app.lint().problems == []
    faulty = app.folder / "src/Faulty.tsx"
    faulty.write_text(
        "import { useState } from 'react';\n"
        "export const Faulty = () => { if (window.name) useState<string>(1); return null; };\n"
    )
    try:
        [hook] = app.lint(["src/Faulty.tsx"]).problems
        report = app.run("npm run typecheck").log.read_text()
    finally:
        faulty.unlink()
    assert hook.rule == "react-hooks/rules-of-hooks"
    assert [line.partition("(")[0] for line in report.splitlines() if "error TS" in line] == [
        "src/Faulty.tsx"
    ]


def test_the_app_holds_only_what_it_uses(app: ReactApp) -> None:
    assert '"vue' not in (app.folder / "package.json").read_text(encoding="utf-8")
    folders = {each.name for each in (app.folder / "v2r").iterdir()}
    assert "router" in folders
    assert not folders & {"store", "i18n", "bridge"}
