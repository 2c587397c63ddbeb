"""The loop's answer to faults of the compiler, which are put into its real output here."""

import pytest
from v2r.migrators.compiler import compile_project

from tests.driving import example
from v2r.flows import coder
from v2r.flows.intake import read_job
from v2r.flows.launch import launch
from v2r.flows.migration import Options
from v2r.flows.stand_ins import stand_in
from v2r.specs.translation import FileResult

LOANS, DETAIL = "src/pages/Loans.vue", "src/pages/ToolDetail.vue"


def faulty_compiler(project, *, demote):
    results = compile_project(project, demote=demote)
    results[DETAIL].files[results[DETAIL].output] += "\nconst = ;"
    if LOANS not in demote:
        loans = results[LOANS]
        loans.files[loans.output] = loans.files[loans.output].replace("Your loans", "Our loans")
        loans.shape = "hooks"
    return results


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("loop")
    app = example(folder / "app", {"v2r.yaml": "acceptance: {explore: 0}", "scenarios.json": "{}"})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("V2R_HOME", str(folder / "home"))
        patch.setattr(coder, "compile_project", faulty_compiler)
        return launch(read_job(str(app)), Options(print, jobs=2))


def test_a_file_that_does_not_build_fails_its_own_page_alone(run):
    [failing] = [page for page in run.pages if page.status != "verified"]
    assert (failing.route, failing.status) == ("/tools/:id", "needs_review")
    assert [(each.file, each.code) for each in run.errors] == [(DETAIL, "output-does-not-build")]


def test_a_demotion_that_helps_is_kept_and_reported(run):
    [loans] = [page for page in run.pages if page.route == "/loans"]
    assert (loans.status, loans.attempts, run.demoted) == ("verified", 2, [LOANS])
    assert "Your loans" in (run.app_dir / "src/pages/Loans.jsx").read_text()
    assert "Compiler faults" in run.report.read_text()


def test_a_stand_in_has_the_exports_of_its_module():
    code = """export const a = 1, b = 2; export function c(d) {}
    export { e as f }; export class G { h() {} }"""
    module = FileResult(source="a.js", output="a.js", files={"a.js": code})
    lines = stand_in(module, "failed").files["a.js"].splitlines()
    assert [line.split()[-2] for line in lines if " as " in line] == ["a", "b", "c", "f", "G"]
