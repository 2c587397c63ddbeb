"""The loop's answer to a broken source, and to faults put into the compiler's real output."""

import pytest

from tests.driving import example, receiver, write
from v2r.flows.demo import EXAMPLE
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.launch import launch
from v2r.flows.migration.units import coder
from v2r.flows.options import Options
from v2r.migrators.compiler import compile_project
from v2r.migrators.compiler.stand_ins import stand_in
from v2r.specs.translation import FileResult

LOANS, DETAIL, BROKEN = (f"src/pages/{name}.vue" for name in ("Loans", "ToolDetail", "Broken"))

ROUTE = "{ path: '/broken', component: () => import('./pages/Broken.vue') },"
FILES = {
    "scenarios.json": "{}",
    "src/router.js": (EXAMPLE / "src/router.js").read_text().replace("  ],", f"{ROUTE}],"),
    BROKEN: "<template><p>Hi</p></template>\n<script>\nexport default { data( }\n</script>",
}


def faulty_compiler(project, *, demote, keep):
    results = compile_project(project, demote=demote, keep=keep)
    results[DETAIL].files[results[DETAIL].output] += "\nconst = ;"
    if LOANS not in demote:
        loans = results[LOANS]
        loans.files[loans.output] = loans.files[loans.output].replace("Your loans", "Our loans")
        loans.shape = "hooks"
    return results


@pytest.fixture(scope="module")
def webhook():
    with receiver(status=500) as listening:
        yield listening


@pytest.fixture(scope="module")
def run(tmp_path_factory, webhook):
    folder = tmp_path_factory.mktemp("loop")
    app = example(folder / "app", FILES)
    write(folder, {"spec.yaml": {"acceptance": {"explore": 0}, "notify": {"webhook": webhook[0]}}})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("V2R_HOME", str(folder / "home"))
        patch.setattr(coder, "compile_project", faulty_compiler)
        return launch(read_job(app.as_uri(), folder / "spec.yaml"), Options(print, jobs=2))


def test_a_file_that_does_not_build_fails_its_own_page_alone(run):
    failing = {page.route: page.status for page in run.pages if page.status != "verified"}
    assert failing == {"/tools/:id": "needs_review", "/broken": "needs_review"}
    assert sorted((each.file, each.line, each.code) for each in run.errors) == [
        (BROKEN, 3, "original-does-not-build"),
        (BROKEN, 3, "syntax-error"),
        (DETAIL, 1, "output-does-not-build"),
    ]


def test_a_demotion_that_helps_is_kept_and_reported(run):
    [loans] = [page for page in run.pages if page.route == "/loans"]
    assert (loans.status, loans.attempts, run.demoted) == ("verified", 2, [LOANS])
    assert "Your loans" in (run.app_dir / "src/pages/Loans.jsx").read_text()
    assert "Compiler faults" in run.report.read_text()


def test_the_webhook_is_told_and_its_failure_is_only_a_note(run, webhook):
    [event] = webhook[1]
    assert (event["run"]["commit"], event["new_items"][0]["name"]) == (run.head, DETAIL)
    assert run.notes == ["The webhook answered with status 500."]


def test_the_summary_and_the_pages_are_prefect_artifacts(run):
    from prefect.artifacts import Artifact  # Only after the run has started its server.

    assert "2 of 4 pages verified" in Artifact.get(f"v2r-{run.id}-summary").data
    assert '"route": "/loans"' in Artifact.get(f"v2r-{run.id}-pages").data


def test_pages_that_the_deadline_cuts_off_stay_pending(run, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(run.folder.parents[1]))
    monkeypatch.setattr(coder, "compile_project", faulty_compiler)
    resources = {"resources": {"task_deadline": "0.01s"}}
    write(run.folder, {"late.yaml": {"acceptance": {"explore": 0}, "environment": resources}})
    late = launch(read_job(run.source, run.folder / "late.yaml"), Options(print, jobs=1))
    assert {page.status for page in late.pages} == {"pending"}
    assert "task_deadline has passed" in late.pages[0].reason
    assert late.head == run.head, "the branch keeps what the earlier run gave it"


def test_a_stand_in_has_the_exports_of_its_module():
    code = """export const a = 1, b = 2; export function c(d) {}
    export { e as f }; export class G { h() {} }"""
    module = FileResult(source="a.js", output="a.js", files={"a.js": code})
    lines = stand_in(module, "failed").files["a.js"].splitlines()
    assert [line.split()[-2] for line in lines if " as " in line] == ["a", "b", "c", "f", "G"]
