import json

import pytest

from tests.driving import User, commit, example, receiver, write
from tests.environments.repositories import git


@pytest.fixture
def user(tmp_path):
    return User(tmp_path / "home")


def manifest(**dependencies):
    return {"package.json": json.dumps({"dependencies": dependencies}), "src/main.js": ""}


def test_a_missing_folder(user, tmp_path):
    assert "is not a folder" in user.refusal("migrate", tmp_path / "absent")


def test_not_a_git_repository(user, tmp_path):
    message = user.refusal("migrate", write(tmp_path / "app", manifest(vue="^2.6.0")))
    assert "not a git repository" in message
    assert "git init" in message


def test_no_commits(user, tmp_path):
    app = write(tmp_path / "app", manifest(vue="^2.6.0"))
    git(app, "init")
    assert "has no commits" in user.refusal("migrate", app)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"README.md": "Hello"}, "no package.json"),
        (manifest(react="^19.0.0"), "does not depend on vue"),
        (manifest(vue="^3.4.0"), "Vue 3"),
        (manifest(vue="^2.6.0", nuxt="^2.15.0"), "Nuxt"),
        ({"package.json": "{\n,"}, "package.json:2: not valid JSON"),
    ],
    ids=["no-manifest", "no-vue", "vue-3", "nuxt", "broken-manifest"],
)
def test_an_app_that_is_not_vue_2(user, tmp_path, files, cause):
    app = commit(tmp_path / "app", files)
    message = user.refusal("migrate", app)
    assert cause in message
    assert "/v2r-" not in message, "it names a scratch folder instead of the user's"
    assert git(app, "for-each-ref", "--format=%(refname)") == "refs/heads/main"


def test_a_bad_spec(user, tmp_path):
    app = example(tmp_path / "app", {"v2r.yaml": "goal: x\nacceptance:\n  exploer: 3\n"})
    message = user.refusal("migrate", app)
    assert "v2r.yaml:3" in message
    assert "acceptance.explore" in message


def test_bad_scenarios(user, tmp_path):
    app = example(tmp_path / "app", {"scenarios.json": '{"/": [{"clik": "a"}]}'})
    assert "scenarios.json: /, step 1" in user.refusal("migrate", app)


def test_scenarios_that_are_not_there(user, tmp_path):
    app = example(tmp_path / "app", {"v2r.yaml": "acceptance: {scenarios: steps.json}"})
    assert "steps.json" in user.refusal("migrate", app)


def test_no_browser(user, tmp_path):
    absent = {"V2R_BROWSER": str(tmp_path / "absent")}
    assert "Install Chromium" in user.refusal("migrate", example(tmp_path / "app"), **absent)
    doctor = user.run("doctor", **absent)
    assert doctor.returncode == 1
    assert "Install Chromium" in doctor.stdout


def test_a_react_folder_of_the_users_own(user, tmp_path):
    app = example(tmp_path / "app", {"react/notes.md": "Mine"})
    assert "v2r did not write it" in user.refusal("migrate", app)


def test_a_coder_that_does_not_exist(user, tmp_path):
    app = example(tmp_path / "app")
    assert "--coder compiler" in user.refusal("migrate", app, "--coder", "nobody")


def test_an_original_that_does_not_build(user, tmp_path):
    app = example(tmp_path / "app", {"src/store.js": "import './nowhere.js'\nexport default {}"})
    result = user.run("migrate", app, "--json")
    said, _, message = result.stderr.partition("error: ")
    assert (result.returncode, result.stdout) == (2, "")
    assert "Trying" not in said, "no other release of anything would find that file"
    assert "nowhere.js" in message
    assert "environment.build" in message
    assert git(app, "for-each-ref", "--format=%(refname)") == "refs/heads/main"
    assert git(app, "status", "--porcelain") == ""


def test_a_prefect_server_that_does_not_answer(user, tmp_path):
    with receiver() as (closed, _):
        pass
    server = {"PREFECT_API_URL": f"{closed}/api", "no_proxy": "127.0.0.1"}
    message = user.refusal("migrate", example(tmp_path / "app"), **server)
    assert "unset PREFECT_API_URL" in message


@pytest.mark.parametrize("command", ["status", "report", "verify", "review"])
def test_no_run_yet(user, command):
    assert "v2r migrate REPO" in user.refusal(command)


def test_comparing_a_folder_that_is_no_build(user, tmp_path):
    assert "dist/" in user.refusal("compare", tmp_path, tmp_path)


def test_converting_nothing(user, tmp_path):
    assert "does not exist" in user.refusal("convert", tmp_path / "A.vue", "--out", tmp_path)
    empty = write(tmp_path / "empty", {"notes.txt": ""})
    assert "no component" in user.refusal("convert", empty, "--out", tmp_path / "out")
