"""Repositories whose files are not all in their own commits, with real git and git-lfs."""

import os
import shutil

import pytest

from tests.driving import User, tiny
from tests.environments.filters import with_own_filter
from tests.environments.repositories import commit, git, write
from v2r.environments.git.branches import publish, push
from v2r.environments.git.repository import open_repository
from v2r.environments.git.worktrees import Worktree
from v2r.specs.errors import V2RError

LOGO = "the bytes of a logo"
POINTER = "version https://git-lfs"
IN_LFS = "/src/assets/** filter=lfs diff=lfs merge=lfs -text\n*.psd filter=lfs -text\n"


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    """Those of a user who never ran `git lfs install`, and whose remotes are folders."""
    write(tmp_path, {"gitconfig": '[protocol "file"]\nallow = always\n'})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "state"))
    return tmp_path / "gitconfig"


def exported(source, folder):
    open_repository(source).export(folder)
    files = (each for each in folder.rglob("*") if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_text() for each in files}


@pytest.fixture
def with_submodule(tmp_path):
    """The library has moved on since the app recorded it, and has a submodule of its own."""
    commit(tmp_path / "icons", {"star.svg": "star"})
    commit(tmp_path / "ui", {"Button.vue": "<template><b>recorded</b></template>"})
    git(tmp_path / "ui", "submodule", "add", "../icons", "icons")
    commit(tmp_path / "ui", {})
    app = tiny(tmp_path / "app")
    git(app, "submodule", "add", "../ui", "src/我的 ui")
    git(app, "submodule", "update", "--init", "--recursive")
    main = (app / "src/main.js").read_text()
    commit(app, {"src/main.js": f"import './我的 ui/Button.vue'\n{main}"})
    commit(tmp_path / "ui", {"Button.vue": "later"})
    return app


@pytest.mark.parametrize("way", ["checkout", "clone without them", "url"])
def test_a_submodules_recorded_commit_is_exported(with_submodule, tmp_path, way):
    source = with_submodule.as_uri() if way == "url" else with_submodule
    if way == "checkout":
        write(with_submodule, {"src/我的 ui/Button.vue": "not committed"})
        shutil.rmtree(tmp_path / "ui")
    elif way != "url":
        git(tmp_path, "clone", with_submodule, source := tmp_path / "clone")
    files = exported(source, tmp_path / "export")
    assert "recorded" in files["src/我的 ui/Button.vue"]
    assert files["src/我的 ui/icons/star.svg"] == "star"
    assert not [path for path in files if ".git" in path.split("/")]


def test_plan_sees_a_submodules_files_and_names_one_that_cannot_be_had(with_submodule, tmp_path):
    user = User(tmp_path / "home")
    assert "src/我的 ui/Button.vue" in user.run("plan", with_submodule).stdout
    shutil.rmtree(tmp_path / "ui")
    message = user.refusal("plan", with_submodule.as_uri())
    assert "needs src/我的 ui, but that submodule" in message and "submodule update" in message


def test_a_submodule_that_the_app_does_not_use_may_be_out_of_reach(with_submodule, tmp_path):
    git(with_submodule, "mv", "src/我的 ui", "backend")
    commit(with_submodule, {"src/main.js": ""})
    shutil.rmtree(tmp_path / "ui")
    assert "src/App.vue" in exported(with_submodule.as_uri(), tmp_path / "export")


def test_a_repository_cannot_name_a_local_folder_as_its_submodule(
    with_submodule, tmp_path, settings
):
    settings.write_text("")
    with pytest.raises(V2RError, match="transport 'file' not allowed"):
        exported(with_submodule.as_uri(), tmp_path / "export")


def test_what_a_submodule_encrypts_is_never_exported(with_submodule, tmp_path):
    library = with_submodule / "src/我的 ui"
    commit(library, {".gitattributes": f"keys.js {with_own_filter(library)}", "keys.js": "abc\n"})
    commit(with_submodule, {})
    with pytest.raises(V2RError, match=r"ui/keys\.js, but a submodule stores them through"):
        exported(with_submodule, tmp_path / "export")


def test_a_cut_over_can_put_files_in_a_submodules_place(with_submodule, tmp_path):
    worktree = Worktree(open_repository(with_submodule), tmp_path / "worktree")
    worktree.commit({"src/我的 ui/Button.jsx": b"translated"}, "Cut over")
    assert worktree.git("show", "HEAD:src/我的 ui/Button.jsx") == "translated"
    assert worktree.git("show", "HEAD:.gitmodules") == worktree.git("status", "--porcelain") == ""


@pytest.fixture
def with_lfs(tmp_path):
    """A checkout, which has pushed to `remote.git`."""
    app = tiny(tmp_path / "app")
    git(tmp_path, "init", "--bare", "--initial-branch=main", "remote.git")
    git(app, "lfs", "install", "--local")
    git(app, "remote", "add", "origin", (tmp_path / "remote.git").as_uri())
    commit(app, {".gitattributes": IN_LFS, "src/assets/logo.png": LOGO, "design/all.psd": "layers"})
    git(app, "push", "origin", "main")
    return app


def test_lfs_files_come_from_a_url(with_lfs, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_LFS_SKIP_SMUDGE", "1")
    url = (tmp_path / "remote.git").as_uri()
    assert exported(url, tmp_path / "export")["src/assets/logo.png"] == LOGO
    worktree = Worktree(open_repository(url), tmp_path / "worktree")
    assert (worktree.path / "src/assets/logo.png").read_text() == LOGO


@pytest.mark.parametrize("way", ["checkout", "url"])
def test_copies_stay_in_lfs_and_new_objects_are_pushed(with_lfs, tmp_path, way):
    remote = tmp_path / "remote.git"
    repository = open_repository(remote.as_uri() if way == "url" else with_lfs)
    files = {"react/public/logo.png": LOGO, "react/src/assets/logo.png": "new", "react/a.js": "a"}
    worktree = Worktree(repository, tmp_path / "worktree")
    made = worktree.commit({name: text.encode() for name, text in files.items()}, "Migrate")
    publish(repository, made, None)
    push(repository, made)

    stored = [git(remote, "show", f"{made}:{name}").startswith(POINTER) for name in files]
    assert stored == [True, True, False]
    clone = tmp_path / "clone"
    git(tmp_path, "clone", "--branch", repository.branch, remote.as_uri(), clone)
    git(clone, "lfs", "install", "--local")
    git(clone, "lfs", "pull")
    assert {name: (clone / name).read_text() for name in files} == files


def test_pointers_are_refused_by_name_without_git_lfs(with_lfs, tmp_path):
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("git", "env", "node", "npm", "ps"):
        (programs / name).symlink_to(shutil.which(name) or os.devnull)
    message = User(tmp_path / "home").refusal("migrate", with_lfs, PATH=str(programs))
    assert "needs src/assets/logo.png, but" in message and "Install git-lfs" in message
    assert not list(tmp_path.glob("home/runs/*"))


def test_pointers_whose_content_is_gone_are_refused_too(with_lfs, tmp_path):
    shutil.rmtree(tmp_path / "remote.git/lfs/objects")
    with pytest.raises(V2RError, match=r"needs src/assets/logo\.png, but .* cannot be fetched"):
        exported((tmp_path / "remote.git").as_uri(), tmp_path / "export")
