"""Which files a failing page's task may change."""

import pytest

from tests.driving import tiny
from v2r.flows.migration.repairing.tasks import first_in_line, task_for, why_no_repair
from v2r.flows.migration.units.coder import Draft
from v2r.migrators.agent.workspace import BothApps
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project import load_app
from v2r.specs.evidence import Difference, Place, Verdict
from v2r.specs.plan import Plan, PlannedPage, SharedUnit
from v2r.specs.run import PageResult
from v2r.specs.spec import Spec
from v2r.specs.translation import Diagnostic, FileResult

NAMES = ("Own", "Shared", "Other")
PAGE = PlannedPage(
    id="own",
    route="/own",
    url="/own",
    components=["src/Own.vue"],
    uses=["src/Shared.vue", "src/Own.vue"],
)
OWN, SHARED = ["react/src/Own.jsx", "react/src/Own.scoped.css"], ["react/src/Shared.jsx"]


@pytest.fixture(scope="module")
def task_of(tmp_path_factory):
    sources = {f"src/{name}.vue": "<template><p /></template>" for name in NAMES}
    project = load_app(tiny(tmp_path_factory.mktemp("tasks") / "app", sources))
    origins = {source.replace(".vue", ".jsx"): source for source in sources}
    results = {s: FileResult(source=s, output=o, files={o: ""}) for o, s in origins.items()}
    files = dict.fromkeys([*origins, "src/Own.scoped.css", "package.json", "v2r/index.ts"], b"")
    app, draft = BothApps(project.files, files, origins=origins), Draft(results=results, remarks=[])

    def task_of(**fields):
        result = PageResult(id="own", route="/own", **{"status": "needs_review"} | fields)
        return task_for(
            PAGE, [result], draft=draft, project=project, app=app, spec=Spec(), hint=None
        )

    return task_of


def differing(place):
    found = Difference(url="/", viewport="", steps=[], aspect="text", detail="", vue_source=place)
    return Verdict(status="needs_review", url="/", difference=found)


def test_the_file_that_a_difference_traces_to_is_the_unit(task_of):
    task = task_of(verdict=differing(Place(file="src/Shared.vue", line=1)))
    assert (task.unit, task.outputs) == ("src/Shared.vue", [*SHARED, *OWN])


def test_a_difference_that_traces_to_no_file_is_left_to_the_planner(task_of):
    task = task_of(verdict=differing(None))
    assert (task.unit, task.outputs, task.related) == ("/own", [], [*SHARED, *OWN])


def test_a_failed_command_can_stem_from_any_source(task_of):
    fields = {"severity": "error", "kind": "internal", "line": 1, "message": "tsc failed"}
    task = task_of(errors=[Diagnostic(code="command-failed", file="package.json", **fields)])
    assert (task.outputs, task.related) == ([], ["react/src/Other.jsx", *OWN, *SHARED])


def test_a_hint_on_a_verified_page_goes_to_its_own_files(task_of):
    assert task_of(status="verified").outputs == OWN


def test_a_page_with_a_merge_conflict_is_left_to_a_person():
    conflict = diagnostic("merge-conflict", "src/Shared.vue", 1, path=SHARED[0], command="git diff")
    other = conflict.model_copy(update={"code": "lint-failed", "file": "src/Own.vue"})
    result = PageResult(id="own", route="/own", status="needs_review", errors=[other, conflict])
    why = why_no_repair(PAGE, result, draft=None, versions=None)
    assert why == "a person must settle the conflict in src/Shared.vue"


def test_shared_units_are_repaired_first_and_in_dependency_order():
    needs = {"money": [], "icon": [], "price": ["money"], "cart": ["price"]}
    shared = [SharedUnit(id=name, files=[name], needs=each) for name, each in needs.items()]
    plan = Plan(mode="hash", shell=["app"], shared=shared, pages=[])
    failing, rounds = ["page", "cart", "app", "icon", "money", "/route"], []
    while failing:
        rounds.append(first_in_line(failing, plan))
        failing = [each for each in failing if each not in rounds[-1]]
    assert rounds == [["money", "icon"], ["cart"], ["app"], ["page", "/route"]]
