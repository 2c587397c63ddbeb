"""What git encrypts at its source is encrypted in each commit that v2r makes."""

import random
import shutil
import string

import pytest

from tests.driving import User, tiny
from tests.environments.filters import CLEAN, all_objects, with_git_crypt, with_own_filter
from tests.environments.repositories import commit, git, write
from v2r.environments.git.repository import open_repository
from v2r.environments.git.worktrees import Worktree
from v2r.environments.secrets.encrypted import encrypted_in
from v2r.flows.branch.history import History
from v2r.flows.branch.merging import GENERATED
from v2r.specs.errors import V2RError

SECRET = {
    ".env": "DEPLOY_PASSWORD=quartz-heron-91\r\nVUE_APP_PIN=73914\r\nTITLE=Harbour desk\r\n",
    "src/keys.js": "// Ask Wendeline\nexport const MAPS = 'mk-77f1c0de55aa9b3e';\n",
    "src/秘 [1].vue": "<template><p>{{ tariffOf(zone) }}</p></template>\n",
    "src/toll/Toll.vue": "<template><i>{{ slyLevy }}</i></template>\n",
    "static/account.json": '{"private_key": "BEGIN\\nMIIEvQIBADANBg9w0\\nEND"}\n',
}
PLAIN = {"src/keys.example.js": "export const MAPS = '';\n", "index.html": "<h1>Harbour desk</h1>"}
MADE = {
    "react/.env.production": b"VUE_APP_PIN=73914\n",
    "react/src/keys.js": SECRET["src/keys.js"].encode(),
    "react/src/秘 [1].jsx": b"export default () => <p>{tariffOf(zone)}</p>;\n",
    "react/v2r/libraries/@acme/toll/modules/Toll.vue.js": b"h('i', [this.slyLevy])\n",
    "react/public/static/account.json": SECRET["static/account.json"].encode(),
    "react/vite.config.mjs": b"export default { define: { PIN: '73914' } };\n",
}
WORDS = [b"quartz-heron", b"73914", b"Wendeline", b"mk-77f1", b"tariffOf", b"MIIEvQ", b"slyLevy"]
needs_git_crypt = pytest.mark.skipif(not shutil.which("git-crypt"), reason="needs git-crypt")


def app_with(set_up, top, folder=""):
    attributes = set_up(top)
    patterns = ["/.env", "/src/keys.js", "/src/**/*.vue", "/static/account.json"]
    rules = {".gitattributes": "".join(f"{each} {attributes}\n" for each in patterns)}
    commit(top, {f"{folder}{path}": text for path, text in (rules | SECRET | PLAIN).items()})
    return open_repository(top / folder)


def leaked(top):
    stored = all_objects(top)
    return [word for word in WORDS if word in stored]


@pytest.mark.parametrize(
    ("set_up", "folder"),
    [(with_own_filter, "web/"), pytest.param(with_git_crypt, "", marks=needs_git_crypt)],
)
def test_what_is_made_from_an_encrypted_file_is_stored_encrypted(tmp_path, set_up, folder):
    top = tmp_path / "app"
    worktree = Worktree(app_with(set_up, top, folder), tmp_path / "worktree")
    plain = {"react/src/keys.example.js": b"export {};\n", "react/index.html": b"'Harbour desk'"}
    worktree.commit(MADE | plain, "Add\n\nError: mk-77f1c0de55aa9b3e is not defined")
    renamed = {"src/秘 [1].vue": None, "src/秘 [1].jsx": SECRET["src/秘 [1].vue"].encode()}
    head = worktree.commit(renamed, "Rename")
    assert leaked(top) == []
    for path, content in plain.items():
        assert git(top, "show", f"{head}:{folder}{path}") == content.decode().strip()
    git(top, "checkout", "--quiet", head)
    assert {path: (top / folder / path).read_bytes() for path in MADE} == MADE
    assert git(top, "status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("in_react", "said"), [("cat", "would store it as plain text"), ("exit 3", "filter")]
)
def test_a_filter_that_fails_or_passes_a_new_path_stores_nothing(tmp_path, in_react, said):
    top = tmp_path / "app"
    worktree = Worktree(app_with(with_own_filter, top), tmp_path / "worktree")
    clean = f"case %f in react/*) {in_react};; *) {CLEAN};; esac"
    git(top, "config", "filter.vault.clean", clean)
    with pytest.raises(V2RError, match=said):
        worktree.commit(MADE, "Add")
    assert leaked(top) == []


def test_a_file_that_a_person_encrypted_on_the_branch_stays_so_when_it_moves(tmp_path):
    top = tmp_path / "app"
    repository = app_with(with_own_filter, top)
    rules = (top / ".gitattributes").read_text() + "react/src/own.js filter=vault\n"
    tip = commit(top, {".gitattributes": rules, "react/src/own.js": "tariffOf()\n"})
    moved = {"react/src/own.js": None, "src/own.js": b"tariffOf()\n"}
    Worktree(repository, tmp_path / "worktree", tip).commit(moved, "Move")
    assert leaked(top) == []


def test_a_filter_that_only_tidies_hides_nothing(tmp_path):
    with_own_filter(tmp_path)
    git(tmp_path, "config", "filter.vault.clean", "expand")
    git(tmp_path, "config", "filter.vault.smudge", "unexpand")
    commit(tmp_path, {".gitattributes": "*.js filter=vault\n", "a.js": "\tlet a = 'lantern-5';\n"})
    assert not encrypted_in(open_repository(tmp_path)).covers("a.js")


def test_values_lines_and_pieces_of_keys_are_masked_in_any_layout(tmp_path):
    chance = random.Random(17)
    keys = ["7" + "".join(chance.choices(string.ascii_letters, k=30)) for _ in range(60)]
    layouts = ["A={}", "export A='{}' # b", '  "a": "{}",', "a: {}", "f(`{}`, 'it\\'s')", "{}"]
    text = "".join(
        chance.choice(layouts).format(key) + chance.choice(["\n", "\r\n"]) for key in keys
    )
    rules = f"vault.txt {with_own_filter(tmp_path)}\n"
    commit(tmp_path, {".gitattributes": rules, "vault.txt": text + "MODE=production\n// By Ysolde"})
    mask = encrypted_in(open_repository(tmp_path)).mask
    for key in keys:
        assert key[:12] not in mask(f"GET /?k={key} or '{key[: chance.randint(12, 30)]}'")
    assert "Ysolde" not in mask("3 | // By Ysolde")
    assert mask("built for production") == "built for production"


def test_a_locked_clone_is_refused_before_anything_is_built(tmp_path):
    app = tiny(tmp_path / "app")
    commit(app, {".gitattributes": "/.env filter=git-crypt\n", ".env": "\0GITCRYPT\0x"})
    message = User(tmp_path / "home").refusal("migrate", app)
    assert "cannot decrypt: .env" in message and "Unlock a clone" in message


@pytest.mark.parametrize("is_edited", [False, True])
def test_the_next_migration_encrypts_what_an_earlier_one_exposed(tmp_path, is_edited):
    top = tmp_path / "app"
    repository = app_with(with_own_filter, top)
    git(top, "checkout", "--quiet", "-b", repository.branch)
    keys = SECRET["src/keys.js"]
    write(top, {"react/src/keys.js": keys})
    git(top, "add", "react")
    git(top, "commit", "--message", f"Migrate\n\n{GENERATED}")
    if is_edited:
        keys += "export const MORE = 1;\n"
        commit(top, {"react/src/keys.js": keys, "react/copy.txt": "mk-77f1c0de55aa9b3e"})
    git(top, "checkout", "--quiet", "main")

    history = History(repository, tmp_path / "worktree")
    history.commit({"src/keys.js": SECRET["src/keys.js"].encode()}, "Migrate", "Again")
    history.join_branch()
    history.publish()
    assert "mk-77f1" not in git(top, "grep", "--text", "-h", "", repository.branch)
    git(top, "checkout", "--quiet", repository.branch)
    assert (top / "react/src/keys.js").read_text() == keys
