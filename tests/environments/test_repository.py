import shlex

import pytest

from tests.environments.repositories import commit, git, write
from v2r.environments.git.branches import branch_tip, publish, push
from v2r.environments.git.repository import open_repository
from v2r.environments.git.worktrees import Worktree
from v2r.specs.errors import V2RError


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "state"))
    commit(tmp_path / "我的 shop", {"a.txt": "one\r\n", ".gitignore": "react\n", "web/b.txt": "b"})
    return tmp_path / "我的 shop"


@pytest.fixture
def worktree(folder, tmp_path):
    return Worktree(open_repository(folder), tmp_path / "worktree")


def test_the_checkout_and_its_index_are_left_alone(folder, tmp_path):
    write(folder, {"a.txt": "staged", "new.txt": "untracked"})
    git(folder, "add", "a.txt")
    write(folder, {".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n"})
    (folder / ".git/hooks/pre-commit").chmod(0o755)
    index = (folder / ".git/index").read_bytes()

    repository = open_repository(folder)
    worktree = Worktree(repository, tmp_path / "worktree")
    made = worktree.commit({"react/页 [1].jsx": b"x"}, "Add a page")

    assert publish(repository, made, None).moved
    assert repository.uncommitted == ("a.txt", "new.txt")
    assert (worktree.app_root / "a.txt").read_bytes() == b"one\r\n"
    assert (folder / ".git/index").read_bytes() == index
    assert not (folder / "react").exists()
    assert git(folder, "show", "v2r/我的-shop:react/页 [1].jsx") == "x"


def test_an_app_in_a_subfolder_has_its_own_branch_and_root(folder, tmp_path):
    repository = open_repository(folder / "web")
    made = Worktree(repository, tmp_path / "worktree").commit({"react/a": b"x"}, "Add")
    assert (repository.branch, repository.read("b.txt")) == ("v2r/web", b"b")
    assert git(folder, "show", f"{made}:web/react/a") == "x"


def test_a_url_is_fetched_again_each_time_and_can_be_pushed_to(folder, tmp_path):
    url = folder.as_uri()
    first = open_repository(url).commit
    second = commit(folder, {"a.txt": "two"})
    repository = open_repository(f"{url}#web")
    assert (repository.commit, repository.subfolder) == (second, "web")
    assert open_repository(url, first).read("a.txt") == b"one\r\n"
    made = Worktree(repository, tmp_path / "worktree").commit({"react/a": b"x"}, "Add")
    push(repository, made)
    assert git(folder, "rev-parse", "v2r/web") == made


def test_bad_sources_name_their_cause(folder, tmp_path):
    write(tmp_path, {"plain/a": "", "empty/a": ""})
    write(folder, {"untracked/a": ""})
    git(tmp_path / "empty", "init", "--quiet")
    for source, ref, cause in [
        (tmp_path / "absent", None, "is not a folder"),
        (tmp_path / "plain", None, "is not a git repository"),
        (tmp_path / "empty", None, "has no commits"),
        (folder / "untracked", None, "is not in commit"),
        (folder, "--all", "no branch, tag or commit named --all"),
        ((tmp_path / "absent").as_uri(), None, "Cannot fetch"),
    ]:
        with pytest.raises(V2RError, match=cause) as caught:
            open_repository(source, ref)
        assert caught.value.cure


def test_a_commit_that_changes_nothing_is_not_made(worktree):
    assert worktree.commit({"react/a": b"x"}, "Add")
    assert worktree.commit({"react/a": b"x", "react/absent": None}, "Again") is None
    assert worktree.commit({"react/a": None}, "Delete")
    assert not worktree.git("ls-files", "react")


def test_a_worktree_left_by_a_crash_is_reused_clean(worktree):
    worktree.commit({"react/a": b"x"}, "Add")
    write(worktree.path, {"a.txt": "half written", "stray": ""})
    for damage in (lambda: None, (worktree.path / ".git").unlink):
        damage()
        again = Worktree(worktree.repository, worktree.path)
        assert again.head == worktree.repository.commit
        assert not again.git("status", "--porcelain", "--ignored")


def test_nothing_is_written_through_a_link(folder, tmp_path):
    (tmp_path / "outside").mkdir()
    (folder / "react").symlink_to(tmp_path / "outside")
    commit(folder, {})
    with pytest.raises(V2RError, match="leads out of the repository"):
        Worktree(open_repository(folder), tmp_path / "worktree").commit({"react/a": b"x"}, "Add")
    assert not list((tmp_path / "outside").iterdir())


def test_a_branch_that_someone_moved_is_not_overwritten(folder, worktree):
    repository = worktree.repository
    first = worktree.commit({"react/a": b"1"}, "First")
    publish(repository, first, None)
    theirs = commit(folder, {"a.txt": "theirs"})
    git(folder, "branch", "--force", repository.branch, theirs)

    second = worktree.commit({"react/a": b"2"}, "Second")
    outcome = publish(repository, second, first)

    assert not outcome.moved and second in outcome.advice
    assert branch_tip(repository) == theirs
    assert repository.resolve(f"refs/{repository.branch}/latest") == second


def test_a_branch_in_use_stays_and_the_advice_moves_it(folder, worktree):
    repository = worktree.repository
    first = worktree.commit({"react/a": b"1"}, "First")
    publish(repository, first, None)
    git(folder, "checkout", "--quiet", repository.branch)

    second = worktree.commit({"react/a": b"2"}, "Second")
    outcome = publish(repository, second, first)

    assert not outcome.moved and branch_tip(repository) == first
    git(*shlex.split(outcome.advice.partition("Run: git -C ")[2]))
    assert (folder / "react/a").read_text() == "2"


def test_a_repository_with_sha_256_hashes_is_fetched(folder, tmp_path):
    git(tmp_path, "init", "--object-format=sha256", "new")
    made = commit(tmp_path / "new", {"a.txt": "one"})
    assert open_repository((tmp_path / "new").as_uri()).commit == made


def test_the_users_git_settings_do_not_reach_v2rs_commits_and_searches(
    folder, tmp_path, monkeypatch
):
    commit(folder, {".gitattributes": "*.js text"})
    settings = {
        "safe.bareRepository": "explicit",
        "grep.patternType": "fixed",
        "i18n.logOutputEncoding": "GBK",
        "core.safecrlf": "true",
        "merge.verifySignatures": "true",
        "user.useConfigOnly": "true",
        "user.email": "someone@example.com",
    }
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    for name, value in settings.items():
        git(tmp_path, "config", "--global", name, value)
    worktree = Worktree(open_repository(folder), tmp_path / "worktree")
    made = worktree.commit({"react/a.js": b"one\r\n"}, "页\n\nGenerated-by: v2r")
    worktree.git("checkout", "HEAD^")
    worktree.git("merge", made)
    assert worktree.git("log", "--format=%s", "--grep=^Generated-by: v2r$") == "页"


def test_the_variables_of_a_hook_do_not_take_v2rs_commits_elsewhere(folder, tmp_path, monkeypatch):
    (elsewhere := tmp_path / "quarantine").mkdir()
    with monkeypatch.context() as hook:
        for name in ("GIT_OBJECT_DIRECTORY", "GIT_QUARANTINE_PATH"):
            hook.setenv(name, str(elsewhere))
        hook.setenv("GIT_ICASE_PATHSPECS", "1")
        worktree = Worktree(open_repository(folder), tmp_path / "worktree")
        made = worktree.commit({"react/a.js": b"one"}, "Add")
    assert git(folder, "show", f"{made}:react/a.js") == "one" and not any(elsewhere.iterdir())


def test_the_users_default_hash_does_not_decide_that_of_a_clone(folder, monkeypatch):
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    assert open_repository(folder.as_uri()).commit == git(folder, "rev-parse", "HEAD")


def test_a_host_alias_of_ssh_is_a_url(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    git(tmp_path, "config", "--global", f"url.{folder}.insteadOf", "work:team/shop.git")
    repository = open_repository("work:team/shop.git")
    assert (repository.branch, repository.read("web/b.txt")) == ("v2r/shop", b"b")


def test_links_are_exported_from_a_clone_that_was_made_on_windows(folder, tmp_path):
    (folder / "web/linked.txt").symlink_to("b.txt")
    commit(folder, {})
    git(folder, "config", "core.symlinks", "false")
    open_repository(folder).export(tmp_path / "export")
    assert (tmp_path / "export/web/linked.txt").read_text() == "b"
