"""The gate of the team's own end-to-end suite: a test that passes on Vue must pass on React."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from v2r.baselines.recording import Store, digest
from v2r.environments.edition import content_hash
from v2r.environments.end_to_end import Suite
from v2r.environments.git.command import git
from v2r.flows.branch.history import APP_FOLDER
from v2r.flows.migration.units.versions import Tools
from v2r.migrators.diagnostics import diagnostic
from v2r.specs.builds import Build
from v2r.specs.end_to_end import EndToEndTest, SuiteResult, SuiteRun
from v2r.specs.run import Run
from v2r.specs.translation import Diagnostic


def run_suite(
    run: Run, build: Build, app: Path, dist: Path | None, say: Callable[[str], None]
) -> SuiteResult | None:
    """The tests are those of the checkout `app`. None if there are none."""
    listed = (each.partition("\t") for each in git(app, "ls-files", "-sz").split("\0") if each)
    files = {path: facts for facts, _, path in listed if not path.startswith(f"{APP_FOLDER}/")}
    if not (
        run.spec.acceptance.end_to_end and (suite := Suite.find(app, [*files], build.node_modules))
    ):
        return None
    if not dist or suite.obstacle:
        return SuiteResult(runner=suite.runner, problem=suite.obstacle or "React does not build")
    store = Store(run.folder / "end-to-end")
    timeout = run.spec.environment.resources.command_timeout.total_seconds()

    def on(name: str, built: Path, only: Sequence[EndToEndTest] = ()) -> SuiteRun:
        key = digest(repr(files), content_hash(built), repr(only))
        if kept := store.load(key, SuiteRun):
            return kept
        say(f"Running your {suite.runner} tests on the {name} app")
        ran = suite.run(
            built, run.folder / "logs" / f"end-to-end-{name.lower()}.log", timeout, only
        )
        # A failure on React may be the machine's, so the next run tries again.
        is_lasting = ran.tests and not (only and (ran.problem or any(e.failure for e in ran.tests)))
        return store.save(key, ran) if is_lasting else ran

    vue = on("Vue", build.dist)
    passing = [test for test in vue.tests if not test.failure]
    return compared(suite, vue, on("React", dist, passing) if passing else SuiteRun())


def compared(suite: Suite, vue: SuiteRun, react: SuiteRun) -> SuiteResult:
    """A test that passed on Vue and never ended on React counts against React."""
    now = {(test.file, test.title): test for test in react.tests}
    unfinished = {"failure": f"It did not run: {react.problem or 'an earlier test failed'}."}
    results = [
        now.get((test.file, test.title)) or test.model_copy(update=unfinished)
        for test in vue.tests
        if not test.failure
    ]
    return SuiteResult(
        runner=suite.runner,
        passed=sum(not test.failure for test in results),
        broken=[test for test in results if test.failure],
        failing_in_vue=[test for test in vue.tests if test.failure],
        problem=vue.problem,
    )


def suite_errors(result: SuiteResult | None, tools: Tools) -> Iterator[Diagnostic]:
    """Each is filed under the pages that the test opened. Under its own file, it reaches all."""
    for test in result.broken if result else []:
        pages = [tools.targets.page_at(url) for url in test.urls]
        is_known = pages and all(page and page.components for page in pages)
        files = (
            {each.components[0]: 1 for each in pages if each}
            if is_known
            else {test.file: test.line}
        )
        told = {"test": f"{test.file}:{test.line}", "title": test.title, "failure": test.failure}
        yield from (
            diagnostic("end-to-end-failed", file, line, **told) for file, line in files.items()
        )
