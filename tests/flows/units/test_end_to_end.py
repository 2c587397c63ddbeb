"""The team's own suite as a gate. Playwright's is run for real among the tests of shipping.

Cypress downloads its program from outside npm, so a script stands in for its module.
"""

from types import SimpleNamespace

import pytest

from tests.driving import commit, write
from tests.reports.runs import finished_run
from v2r.environments.process.sandbox import sandbox_problem
from v2r.flows.migration.units.end_to_end import run_suite, suite_errors

pytestmark = pytest.mark.skipif(sandbox_problem() is not None, reason="needs bubblewrap")

CYPRESS = """\
exports.run = async ({ config }) => {
  const headers = { accept: 'text/html' }
  const page = await (await fetch(`${config.baseUrl}cart`, { headers })).text()
  if (page.includes('Crash')) process.exit(1)
  const tests = ['app', 'Vue', 'backend'].map((word) => ({
    title: ['The shop', `shows ${word}`],
    state: page.includes(word) ? 'passed' : 'failed',
    displayError: `AssertionError: no ${word}\\n    at Context.eval`,
  }))
  return { runs: [{ spec: { relative: 'cypress/e2e/shop.cy.js' }, tests }] }
}
"""


@pytest.fixture
def gate(tmp_path, monkeypatch):
    monkeypatch.setenv("CYPRESS_CACHE_FOLDER", str(tmp_path / "cache"))
    app = commit(tmp_path / "app", {"cypress.config.js": "", "cypress/e2e/shop.cy.js": ""})
    package = {"cypress/package.json": {"version": "13.0.0"}, "cypress/index.js": CYPRESS}
    run = finished_run(tmp_path / "run")
    build = run.original.model_copy(update={"node_modules": write(tmp_path / "modules", package)})
    return SimpleNamespace(
        react=run.react_dist,
        install=lambda: (tmp_path / "cache/13.0.0").mkdir(parents=True),
        run=lambda: run_suite(run, build, app, run.react_dist, print),
    )


def test_only_what_passes_on_vue_and_fails_on_react_is_an_error(gate):
    gate.install()
    result = gate.run()
    assert result.summary == (
        "Your Cypress tests: 1 passed on both apps; 1 failed on React alone; "
        "1 failed on Vue too, which proves nothing."
    )
    [error] = suite_errors(result, tools=None)
    assert (error.file, error.severity) == ("cypress/e2e/shop.cy.js", "error")
    assert "The shop › shows Vue" in error.message and "AssertionError: no Vue" in error.message


def test_a_suite_that_breaks_off_on_react_has_not_passed(gate):
    gate.install()
    write(gate.react, {"index.html": "Crash"})
    result = gate.run()
    assert (result.passed, len(result.broken)) == (0, 2)
    assert "ended without a report" in result.broken[0].failure


def test_a_suite_that_cannot_run_says_why(gate):
    summary = gate.run().summary
    assert "Cypress suite could not run" in summary and "npx cypress install" in summary
