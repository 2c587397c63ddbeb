"""`v2r update`, on apps that are written as after a cut-over. Nothing is installed or built."""

import json
import shutil
from importlib.metadata import version

import pytest

from tests.driving import User, commit, tiny, write
from tests.environments.repositories import git
from tests.flows.shipping.older_runtime import as_from_an_older_v2r
from tests.migrators.scaffold.drafts import built
from tests.records.stored import RELEASED, unpack
from v2r.environments.git.repository import open_repository
from v2r.flows.migration.provision import read_original
from v2r.flows.shipping import new_runtime, update
from v2r.migrators.scaffold import write_app
from v2r.specs.errors import V2RError
from v2r.specs.spec import Spec
from v2r.specs.stamp import STAMP
from v2r.specs.translation import FileResult

MAIN = "import { Model } from '@v2r';\nimport { Router } from '@v2r/router';\n"
MODEL, ROUTER = "v2r/model/Model.ts", "v2r/router/Router.ts"
CHIPS = {
    "package.json": {"name": "vue-chips", "version": "1.2.0", "license": "MIT"},
    "index.js": "export default { name: 'Chip', render: (h) => h('b', 'A chip') }",
    "extra.js": "export default { name: 'Extra', render: (h) => h('i', 'More') }",
}


def cut_over(folder, main):
    """A squashed cut-over of the tiny app, whose one module is `main`."""
    app = tiny(folder / "app")
    build = built(folder, node_modules=write(folder / "node_modules/vue-chips", CHIPS).parent)
    project = read_original(open_repository(app), Spec(), build, folder / "vue")
    project.translated = frozenset({"vue-chips"})
    result = FileResult(source="src/main.js", output="src/main.jsx", files={"src/main.jsx": main})
    git(app, "rm", "-r", ".")
    write_app(project, {result.source: result}, app, build=build)
    return commit(app, {}), build


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return cut_over(tmp_path_factory.mktemp("update"), MAIN)[0]


@pytest.fixture
def app(made, tmp_path):
    return shutil.copytree(made, tmp_path / "我的 app")


@pytest.fixture(autouse=True)
def no_build(monkeypatch, tmp_path):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(update, "_build", lambda *_: [])


def updated(app, merge=True):
    """The checkout changes only by the team's own merge."""
    before = git(app, "rev-parse", "HEAD")
    result = update.update(open_repository(app), Spec(), print, dry_run=False, pushing=False)
    assert (git(app, "rev-parse", "HEAD"), git(app, "status", "--porcelain")) == (before, "")
    assert len(git(app, "worktree", "list").splitlines()) == 1
    if merge and result.commit:
        git(app, "merge", "--squash", result.branch)
        commit(app, {})
    return result


def edit(app, path, change):
    commit(app, {path: change((app / path).read_bytes().decode())})


def test_the_command_and_the_stamp_tell_the_version(app, tmp_path):
    user = User(tmp_path / "home")
    assert user.run("--version").stdout.startswith(f"v2r {version('v2r')} (")
    assert json.loads((app / STAMP).read_text())["version"] == version("v2r")
    assert f"that of v2r {version('v2r')} already" in user.run("update", app).stdout
    assert "is not cut over" in user.refusal("update", tiny(tmp_path / "vue"))


def test_fixes_come_in_and_the_teams_edits_stay(app):
    model, router = ((app / each).read_text() for each in (MODEL, ROUTER))
    older = dict.fromkeys([MODEL, ROUTER, "v2r/gone.ts", "v2r/ours.ts"], lambda e: f"{e}// Old\n")
    as_from_an_older_v2r(app, older)
    edit(app, ROUTER, lambda code: f"// Ours\n{code}".replace("\n", "\r\n"))
    commit(app, {"v2r/ours.ts": "// Edited\n", "v2r/notes.md": "Our own"})
    result = updated(app)
    assert (result.before, result.replaced, result.merged) == ("0.0.9", [MODEL], [ROUTER])
    assert (result.removed, result.added, result.to_do) == (["v2r/gone.ts"], [], [])
    assert result.notes == ["Nothing uses v2r/ours.ts. It stays, as you have edited it."]
    assert (app / MODEL).read_text() == model
    assert (app / ROUTER).read_bytes().decode() == f"// Ours\n{router}".replace("\n", "\r\n")
    assert (app / "v2r/notes.md").exists() and (app / "v2r/ours.ts").exists()
    assert updated(app).commit is None


def test_a_second_update_merges_too_though_git_never_had_the_firsts_text(app, monkeypatch):
    def release(last_line):
        def next_runtime(*given):
            support = new_runtime.new_runtime(*given)
            support.files[ROUTER] += last_line
            return support

        monkeypatch.setattr(update, "new_runtime", next_runtime)
        return updated(app).merged

    router = (app / ROUTER).read_text()
    edit(app, ROUTER, lambda code: f"// Ours\n{code}")
    assert release(b"// Two\n") == release(b"// Three\n") == [ROUTER]
    assert (app / ROUTER).read_text() == f"// Ours\n{router}// Three\n"


def test_a_conflict_is_marked_and_its_resolution_is_never_replaced(app):
    as_from_an_older_v2r(app, {ROUTER: lambda code: f"{code}// Old\n"})
    edit(app, ROUTER, lambda code: code.replace("// Old", "// Ours"))
    result = updated(app, merge=False)
    assert result.conflicts == [ROUTER] and ROUTER in result.to_do[0]
    assert "<<<<<<< yours\n// Ours\n" in git(app, "show", f"{result.branch}:{ROUTER}")
    assert updated(app, merge=False).conflicts == [ROUTER]
    git(app, "switch", result.branch)
    commit(app, {ROUTER: "// Resolved"})
    git(app, "switch", "main")
    with pytest.raises(V2RError, match="commits by others"):
        updated(app)


@pytest.mark.parametrize(
    "code",
    [
        "import { Store } from '@v2r/store';",
        "import { Store } from '../v2r/store/index.ts';",
        "const { Store } = await import('@v2r/store');",
    ],
)
def test_a_part_that_was_pruned_is_added_and_one_that_is_unused_goes(app, code):
    commit(app, {"src/main.jsx": f"import {{ Model }} from '@v2r';\n{code}\n"})
    result = updated(app)
    assert "v2r/store/Store.ts" in result.added and ROUTER in result.removed
    assert "Store" in (app / "v2r/store/index.ts").read_text()


def test_a_package_that_the_runtime_needs_is_added(app):
    commit(app, {"src/old.js": "import '@v2r/bridge';"})
    assert "package.json gains vue" in updated(app).to_do[0]
    assert json.loads((app / "package.json").read_text())["dependencies"]["vue"] == "2.7.16"


@pytest.mark.parametrize(
    ("stamp", "cause"),
    [("<<<<<<<", "not as v2r wrote it"), ('{"version": "99.0.0", "files": {}}', "from v2r 99.0.0")],
)
def test_a_stamp_that_cannot_be_used_is_refused(app, stamp, cause):
    with pytest.raises(V2RError, match=cause):
        updated(commit(app, {STAMP: stamp}))


def test_kits_and_libraries_follow_what_the_app_imports(tmp_path, monkeypatch):
    main = "import { Button } from '@v2r/kits/element';\nimport '@v2r/libraries/vue-chips';\n"
    app, build = cut_over(tmp_path, main)
    commits = []
    monkeypatch.setattr(new_runtime, "build_original", lambda e, *_: commits.append(e) or build)
    assert updated(app).commit is None
    assert commits[0].commit == git(app, "rev-parse", "HEAD^")

    more = main.replace("Button", "Badge") + "import '@v2r/libraries/vue-chips/extra';\n"
    result = updated(commit(app, {"src/main.jsx": more}))
    assert {"v2r/kits/element/badge/Badge.tsx", "v2r/libraries/vue-chips/extra.js"} <= {
        *result.added
    }
    assert "v2r/kits/element/button/Button.tsx" in result.removed
    with pytest.raises(V2RError, match="vue-dips: It is not installed"):
        updated(commit(app, {"src/more.js": "import '@v2r/libraries/vue-dips';"}))


def test_an_app_that_the_first_release_cut_over_has_no_stamp_and_is_updated(tmp_path):
    app = unpack(tmp_path, RELEASED).app
    git(app, "merge", open_repository(app).branch)
    git(app, "rm", "-r", "src")
    shutil.copytree(app / "react", app, dirs_exist_ok=True)
    git(app, "rm", "-r", "react")
    result = updated(commit(app, {}))
    assert result.replaced and (result.merged, result.conflicts) == ([], [])
    assert (app / STAMP).exists() and updated(app).commit is None
