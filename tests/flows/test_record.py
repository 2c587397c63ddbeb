"""A person logs in under `v2r record`, and the app is then migrated with its backend gone."""

import shutil
import signal
import stat
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.baselines.members import PASSWORD, TOKENS, members_server
from tests.driving import User, commit, eventually
from v2r.flows.runs import find_run

APP = Path(__file__).parents[1] / "apps" / "members"
SECRETS = (PASSWORD.encode(), TOKENS["Ada"].encode())
# Points of the screen that lie in the app's first and second row, whatever the toolbar's height.
FIELD, BUTTON = ("300", "190"), ("300", "350")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs Xvfb and xdotool.")


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "900x700x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def use_the_app(environment, seen):
    def xdotool(*words):
        subprocess.run(["xdotool", *words], env=environment, check=True)

    def submit(text, request):
        """A window that is not drawn yet swallows input, so a person would try again."""

        def attempt():
            xdotool("mousemove", *FIELD, "click", "1", "key", "ctrl+a", "type", text)
            xdotool("mousemove", *BUTTON, "click", "1")
            time.sleep(3)
            return request in seen

        eventually(attempt, 120)
        eventually(lambda: seen[-1].startswith("GET /api/tools"))

    submit(PASSWORD, "POST /api/login")
    submit("Rake", "POST /api/tools")


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    folder = tmp_path_factory.mktemp("record")
    app = commit(shutil.copytree(APP, folder / "members"), {})
    user, spec = User(folder / "home"), folder / "spec.yaml"
    acceptance = "acceptance: {explore: 0, viewports: [640x480]}\n"
    with members_server() as backend, virtual_display() as display:
        backends = f"{{'https://api.shed.test/v1': '{backend.origin}/api'}}"
        spec.write_text(f"{acceptance}environment: {{network: {{backends: {backends}}}}}")
        environment = user.environment | {"DISPLAY": display}
        command = [user.command, "record", app, "--persona", "ada", "--spec", spec]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, env=environment, **pipes) as recorder:
            try:
                said = ""
                while "Log in and use the app" not in said:
                    line = recorder.stdout.readline()
                    assert line, said
                    said += line
                use_the_app(environment, backend.seen)
            finally:
                recorder.send_signal(signal.SIGINT)
            said += recorder.stdout.read()
        assert recorder.returncode == 0, said
    spec.write_text(acceptance)
    migration = user.run("migrate", app, "--spec", spec)
    assert migration.returncode == 0, migration.stdout + migration.stderr
    said += migration.stdout + migration.stderr
    return SimpleNamespace(
        app=app, user=user, home=folder / "home", said=said, run=user.json("status")
    )


def test_every_page_is_verified_with_the_backend_stopped(story):
    statuses = {page["route"]: page["status"] for page in story.run["pages"]}
    assert statuses == {"/": "verified", "/login": "verified"}


def test_the_steps_are_repeated_with_the_answers_that_followed_them(story, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(story.home))
    [page] = [each for each in find_run(None).pages if each.route == "/"]
    visits = (each for each in page.verdict.scenarios if each.persona == "ada")
    recorded = next(each for each in visits if each.steps and not each.explored)
    assert {"fill": ["input:visible", "Rake"]} in recorded.steps
    added = recorded.steps.index({"click": "button.add:visible"}) + 1
    assert "Spade" in recorded.moments[0].shows
    assert "Rake" in recorded.moments[added].shows


def the_secrets_are_only_in_files_that_their_owner_alone_can_read(story):
    files = [each for each in story.home.rglob("*") if each.is_file()]
    holders = [each for each in files if any(secret in each.read_bytes() for secret in SECRETS)]
    assert {each.relative_to(story.home).parts[0] for each in holders} == {"recordings"}
    assert {stat.S_IMODE(each.stat().st_mode) for each in holders} == {0o600}
    assert Path(story.run["report"]) in files
    every_object = ["git", "cat-file", "--batch", "--batch-all-objects"]
    objects = subprocess.check_output(every_object, cwd=story.app)
    assert b"index.e2e.js" in objects
    assert b"Spade" not in objects and b"Rake" not in objects
    assert not any(secret in objects + story.said.encode() for secret in SECRETS)


def a_recording_can_be_forgotten(story):
    forget = ("record", story.app, "--persona", "ada", "--forget")
    assert story.user.run(*forget).returncode == 0
    assert not list(story.home.glob("recordings/*/"))
    assert "no recording of the persona ada" in story.user.refusal(*forget)


def test_bad_input_is_refused_before_the_build(tmp_path):
    app, user = commit(shutil.copytree(APP, tmp_path / "app"), {}), User(tmp_path / "home")
    assert "letters, digits" in user.refusal("record", app, "--persona", "../up")
    assert "no display" in user.refusal("record", app, DISPLAY="", WAYLAND_DISPLAY="")
    spec = tmp_path / "spec.yaml"
    spec.write_text("acceptance: {personas: {ada: {cookies: {id: '${SHED_TOKEN}'}}}}")
    assert "SHED_TOKEN, which is not set" in user.refusal("migrate", app, "--spec", spec)


def test_a_recording_is_private_until_it_is_forgotten(story):
    """Each step starts from what the one before has left."""
    the_secrets_are_only_in_files_that_their_owner_alone_can_read(story)
    a_recording_can_be_forgotten(story)
