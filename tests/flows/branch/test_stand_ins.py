"""A branch with the runtime's router and store takes React's, unless an edit needs them."""

import shutil

import pytest

from tests.driving import commit
from tests.flows.branch.test_history import edit_by_hand, generate, joined, on_branch
from tests.migrators.compiler.harness.cases import load_sample, write_folder
from v2r.flows.branch.edits import imports_of_edits, stand_ins_of_edits
from v2r.flows.demo import EXAMPLE
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.coder import Coder
from v2r.migrators.project import load_project
from v2r.specs.spec import Scope

PROJECT = load_project(EXAMPLE)
EARLIER = Choices().standing_in(dict.fromkeys(("router", "store"), "An earlier release."))


def written(choices, *edits, stand_ins=()):
    coder = Coder(PROJECT, None, Scope(), edits, stand_ins=dict(stand_ins))
    return {path: each.decode() for path, each in coder.write(choices).files.items()}


@pytest.fixture(scope="module")
def earlier():
    return written(EARLIER)


@pytest.fixture
def app(tmp_path, earlier):
    shutil.copytree(EXAMPLE, tmp_path / "app")
    app = commit(tmp_path / "app", {"README.md": "Tools"})
    generate(app, earlier)
    return app


def migrate_again(app, before):
    history = joined(app)
    held = stand_ins_of_edits(history, PROJECT)
    files = written(Choices(), *imports_of_edits(history), stand_ins=held)
    conflicts, _ = generate(app, dict.fromkeys(before) | files)
    assert conflicts == []
    return {*held}, files


def test_an_edit_that_needs_neither_is_merged_into_the_new_output(app, earlier):
    page = "src/pages/Catalogue.jsx"
    edit_by_hand(
        app, {f"react/{page}": earlier[page].replace("Nothing matches", "No tool matches")}
    )
    held, _ = migrate_again(app, earlier)
    assert "routes" not in held
    assert "No tool matches" in on_branch(app, f"react/{page}")
    assert "createBrowserRouter" in on_branch(app, "react/src/main.jsx")


def test_a_route_and_a_component_written_by_hand_keep_what_they_import(app, earlier):
    table = earlier["src/router.js"].replace("routes: [", "routes: [\n    { path: '/mine' },")
    mine = "import { useStore } from '@v2r/store';\nexport default () => useStore().state.tools;"
    edit_by_hand(app, {"react/src/router.js": table, "react/src/Mine.jsx": mine})
    held, files = migrate_again(app, earlier)
    assert held == {"routes", "store", "root"}
    assert on_branch(app, "react/src/router.js") == table.strip()
    assert "{ router, store }" in files["src/main.jsx"] and "zustand" not in files["package.json"]


def test_an_edit_to_the_new_output_does_not_bring_the_stand_ins_back(app, earlier):
    _, files = migrate_again(app, earlier)
    edits = {
        f"react/src/{e}": f"// Mine.\n{files[f'src/{e}']}"
        for e in ("router.js", "store.js", "main.jsx")
    }
    edit_by_hand(app, edits)
    assert stand_ins_of_edits(joined(app), PROJECT) == {}


@pytest.mark.parametrize(
    ("edited", "is_class"),
    [("src/mixins/paging.js", True), ("src/Letters.jsx", True), ("src/log.js", False)],
)
def test_a_mixin_or_its_user_that_was_edited_does_not_become_a_hook(tmp_path, edited, is_class):
    write_folder(tmp_path / "app", load_sample("plain-mixins").files)
    app = commit(tmp_path / "app", {"README.md": "Pages"})
    project = load_project(app)

    def write(stand_ins):
        draft = Coder(project, None, Scope(), stand_ins=stand_ins).write(Choices())
        return {path: each.decode() for path, each in draft.files.items()}

    before = write({"src/mixins/paging.js": "An earlier release."})
    generate(app, before)
    edit_by_hand(app, {f"react/{edited}": f"{before[edited]}// Mine.\n"})
    after = write(stand_ins_of_edits(joined(app), project))
    assert generate(app, dict.fromkeys(before) | after)[0] == []
    assert on_branch(app, f"react/{edited}").endswith("// Mine.")
    assert ("mixins = [paging" in on_branch(app, "react/src/Letters.jsx")) == is_class
