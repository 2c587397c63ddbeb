"""A cut-over and its undoing carry a person's commit over, or refuse. Nothing is built here."""

import json
from types import SimpleNamespace

import pytest

from tests.driving import User, commit, write
from tests.environments.repositories import git
from tests.records.stored import unpack
from v2r.environments.git.repository import open_repository
from v2r.flows.branch.history import History
from v2r.flows.runs import find_run
from v2r.flows.shipping import finalize as cutting
from v2r.flows.shipping.objections import WAIVERS
from v2r.flows.shipping.rehearsal import Rehearsal
from v2r.migrators.diagnostics import diagnostic
from v2r.specs.errors import V2RError

BRANCH = "v2r/tiny"


@pytest.fixture
def team(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(cutting, "rehearse", lambda *_: Rehearsal())
    app, run = unpack(tmp_path).app, find_run(None)
    for dist in (run.original.dist, run.react_dist):
        write(dist, {"index.html": ""})

    def edit(files):
        git(app, "switch", BRANCH)
        for path in (path for path, content in files.items() if content is None):
            git(app, "rm", path)
        commit(app, {path: content for path, content in files.items() if content is not None})
        git(app, "switch", "main")

    return SimpleNamespace(
        app=app,
        run=run,
        edit=edit,
        text=lambda path: git(app, "show", f"{BRANCH}:{path}"),
        finalize=lambda: cutting.finalize(run, print, waived=WAIVERS, dry_run=False, pushing=False),
        undo=lambda: cutting.undo(run, pushing=False),
    )


def refusal(team, command):
    tip = git(team.app, "rev-parse", BRANCH)
    with pytest.raises(V2RError) as refused:
        command()
    assert git(team.app, "rev-parse", BRANCH) == tip
    return refused.value.cause


def with_field(text, section, **fields):
    manifest = json.loads(text)
    return json.dumps(manifest | {section: manifest.get(section, {}) | fields})


def test_changes_after_the_cut_over_go_into_the_react_app_and_come_back(team):
    team.finalize()
    team.edit(
        {
            "src/router.js": "// Changed",
            "src/hooks/use 新.js": "// New",
            "src/pages/Ticket.jsx": None,
            "docs/deploy.md": "The team's own",
            "package.json": with_field(team.text("package.json"), "dependencies", dayjs="1.11.0"),
        }
    )
    done = git(team.app, "rev-parse", BRANCH)
    assert "react/src/router.js" in team.undo().notes[0]
    outside = git(team.app, "diff", "--name-only", "main", BRANCH, "--", ".", ":!react")
    assert outside == "docs/deploy.md"
    team.finalize()
    assert git(team.app, "diff", "--name-only", done, BRANCH) == "package.json"
    assert json.loads(team.text("package.json"))["dependencies"]["dayjs"] == "1.11.0"


def test_a_constant_that_the_old_build_computed_is_a_task(team):
    team.run.diagnostics.append(diagnostic("constant-recorded", "vite.config.js", 1, name="BUILT"))
    assert "computes BUILT" in team.finalize().to_do[-1]


def test_undo_refuses_a_change_that_has_no_place(team):
    team.finalize()
    team.edit({"package.json": with_field(team.text("package.json"), "scripts", build="make")})
    assert refusal(team, team.undo).endswith(": package.json.")


def test_vue_commits_merged_after_the_cut_over_stay_vues_and_must_be_translated(team):
    team.finalize()
    commit(team.app, {"src/pages/Hours.vue": "<template><p /></template>"})
    git(team.app, "switch", BRANCH)
    git(team.app, "merge", "main")
    git(team.app, "switch", "main")
    assert team.undo().notes == []
    assert "src/pages/Hours.vue" in refusal(team, team.finalize)


def test_not_even_force_drops_changes_to_the_vue_app_on_the_branch(team):
    lost = {
        "package.json": with_field(team.text("package.json"), "dependencies", dayjs="1.11.0"),
        "src/hooks/useX.js": "// New",
        "src/main.js": team.text("src/main.js") + "// Changed",
        "src/pages/Seats.vue": "<template><p /></template>",
        "src/pages/Ticket.vue": None,
        "vite.config.js": team.text("vite.config.js") + "\n// Changed",
    }
    team.edit(lost | {"Dockerfile": "FROM node:22", ".gitignore": "secrets\n"})
    assert f"changes to {', '.join(lost)}:" in refusal(team, team.finalize)

    git(team.app, "switch", BRANCH)
    git(team.app, "restore", "--source=main", "--", *lost)
    team.edit({})
    team.finalize()
    assert team.text("Dockerfile") == "FROM node:22" and "secrets" in team.text(".gitignore")


def test_nor_a_script_of_the_react_app_that_the_teams_would_replace(team):
    changed = with_field(team.text("react/package.json"), "scripts", build="make", more="make")
    team.edit({"react/package.json": changed})
    assert refusal(team, team.finalize).endswith("react/package.json (scripts.build).")


def test_a_forced_cut_over_and_its_undoing_leave_a_conflict_open(team, tmp_path):
    def translate(files):
        history = History(open_repository(team.app), tmp_path / "worktree")
        history.commit(files, "Migrate", "Source: x")
        history.join_branch()
        history.publish()
        return [*history.open_conflicts().values()]

    assert translate({"src/pages/Fares.jsx": b"// Another"}) == ["react/src/pages/Fares.jsx"]
    team.finalize()
    team.undo()
    assert translate({}) == ["react/src/pages/Fares.jsx"]


def test_a_commit_in_the_runs_own_worktree_is_kept_from_clean_and_the_next_run(team, tmp_path):
    worktree = tmp_path / "home/runs/tiny-0123abcd/worktree"
    History(open_repository(team.app), worktree).join_branch()
    commit(worktree, {"react/src/mine.js": "// Mine"})
    mine = git(worktree, "rev-parse", "HEAD")
    assert User(tmp_path / "home").run("clean", V2R_CACHE=str(tmp_path)).returncode == 0
    assert "react/src/mine.js" in refusal(
        team, lambda: History(open_repository(team.app), worktree)
    )
    History(open_repository(team.app), worktree)
    assert "v2r/tiny-kept-" in git(team.app, "branch", "--contains", mine)


def test_nor_a_file_whose_name_a_translation_would_take(team):
    commit(team.app, {"postcss.config.js": "export default {}", "postcss.config.mjs": "// Ours"})
    git(team.app, "switch", BRANCH)
    git(team.app, "merge", "main")
    git(team.app, "switch", "main")
    team.edit({"react/postcss.config.mjs": "export default {}"})
    team.run.commit = git(team.app, "rev-parse", "main")
    assert "its own at postcss.config.mjs" in refusal(team, team.finalize)
