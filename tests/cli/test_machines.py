"""Machines and accounts as teams have them. What would stop a run stops it before any work."""

import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler

import pytest

from tests.driving import User, commit, receiver, tiny, write
from tests.environments.proxies import socks_proxy
from tests.environments.repositories import git
from tests.migrators.agent.rig import opening
from tests.scripted_api import Answer, says, scripted_api
from v2r.environments.browser import find_browser
from v2r.environments.serving.servers import serving

AS_ON_WINDOWS = """
import os, platform, signal, subprocess, sys, typer
platform.system = lambda: "Windows"
del signal.SIGHUP, signal.SIGKILL, os.killpg
sys.modules.update(dict.fromkeys(("fcntl", "grp", "pwd", "resource", "termios")))
from v2r.cli import main
main()
"""


@pytest.fixture
def user(tmp_path):
    user = User(tmp_path / "home")
    own = (e for e in os.environ if e.startswith("ANTHROPIC_") or e.lower().endswith("_proxy"))
    for name in own:
        del user.environment[name]
    return user


def early_refusal(user, tmp_path, *arguments, **variables):
    message = user.refusal("migrate", *arguments, **variables)
    assert not list(tmp_path.glob("home/runs/*"))
    return message


def test_on_windows_there_is_help_and_other_commands_say_to_use_wsl():
    def run(*arguments):
        command = [sys.executable, "-c", AS_ON_WINDOWS, *arguments]
        return subprocess.run(command, capture_output=True, text=True)

    for helped in (run("--help"), run("migrate", "--help")):
        assert helped.returncode == 0 and "Usage" in helped.stdout, helped.stderr
    refused = run("doctor")
    assert refused.returncode == 2 and "WSL 2" in refused.stderr


@pytest.mark.parametrize("branch", ["v2r", "v2r/app/old"])
def test_a_branch_in_the_way_is_refused_at_the_start(user, tmp_path, branch):
    git(app := tiny(tmp_path / "app"), "branch", branch)
    assert f"git branch -m {branch} " in early_refusal(user, tmp_path, app)


def test_a_push_that_would_fail_is_refused_at_the_start(user, tmp_path):
    app, remote = tiny(tmp_path / "app"), tmp_path / "remote"
    assert "leave out --push" in early_refusal(user, tmp_path, app, "--push")
    git(tmp_path, "clone", app, remote)
    git(app, "remote", "add", "origin", remote)
    git(remote, "branch", "v2r")
    assert "the remote's branch v2r" in early_refusal(user, tmp_path, app, "--push")
    git(remote, "branch", "-D", "v2r")
    commit(remote, {"theirs.txt": ""})
    git(remote, "branch", "v2r/app")
    assert "git fetch origin v2r/app:v2r/app" in early_refusal(user, tmp_path, app, "--push")


def test_a_git_that_is_too_old_is_named(user, tmp_path):
    (write(tmp_path, {"git": "#!/bin/sh\necho git version 2.25.1"}) / "git").chmod(0o755)
    said = user.run("doctor", PATH=f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert said.returncode == 1 and "2.25.1 is too old" in said.stdout


def test_ubuntus_stub_for_a_snap_is_passed_over_and_refused_at_the_start(user, tmp_path):
    script = "#!/bin/sh\necho 'It requires the chromium snap to be installed.' >&2; exit 1"
    stub = write(tmp_path / "bin", {"chromium-headless-shell": script}) / "chromium-headless-shell"
    stub.chmod(0o755)
    stub.with_name("chromium").symlink_to(find_browser())
    said = user.run("doctor", V2R_BROWSER="", PATH=f"{stub.parent}{os.pathsep}{os.environ['PATH']}")
    assert said.returncode == 0 and str(stub) not in said.stdout
    message = early_refusal(user, tmp_path, tiny(tmp_path / "app"), V2R_BROWSER=str(stub))
    assert "requires the chromium snap" in message and "-m playwright install" in message


def test_a_prefect_server_that_wants_a_password_is_named_at_the_start(user, tmp_path):
    class Guarded(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/api/health" else 401)
            self.end_headers()

    with serving(Guarded) as url:
        message = early_refusal(
            user, tmp_path, tiny(tmp_path / "app"), PREFECT_API_URL=f"{url}/api"
        )
    assert "PREFECT_API_AUTH_STRING" in message


def test_a_dask_scheduler_that_is_down_is_named_at_the_start(user, tmp_path):
    with receiver() as (closed, _):
        resources = {"dask_scheduler": closed.replace("http", "tcp")}
    spec = write(tmp_path, {"spec.yaml": {"environment": {"resources": resources}}}) / "spec.yaml"
    message = early_refusal(user, tmp_path, tiny(tmp_path / "app"), "--spec", spec)
    assert "Cannot reach the Dask scheduler" in message


def test_doctor_tries_each_model_through_a_socks_proxy_unless_it_is_on_loopback(user):
    with scripted_api({}) as api, socks_proxy(api.port) as (address, asked):
        variables = api.environment | {"ALL_PROXY": f"socks://{address}"}
        assert user.run("doctor", **variables).returncode == 0 and not api.trials
        direct = user.run("doctor", "--claude", **variables)
        assert (direct.returncode, asked) == (0, [])
        variables["ANTHROPIC_BASE_URL"] = "http://gateway.test"
        assert user.run("doctor", "--claude", **variables).stdout == direct.stdout
    assert "claude-opus-5-6 answers" in direct.stdout and set(asked) == {b"gateway.test"}
    assert [each["model"] for each in api.trials] == ["claude-opus-5-6", "claude-sonnet-5-6"] * 2


def test_doctor_names_the_model_that_is_unknown_and_the_one_that_takes_no_pictures(user, tmp_path):
    roles = {"planner": {"model": "misspelt"}, "validator": {"model": "blind"}}
    spec = write(tmp_path, {"spec.yaml": {"runtime": {"roles": roles}}}) / "spec.yaml"

    def rejection(request):
        if request["model"] == "blind" and "[image]" in opening(request):
            return Answer(status=400)
        return Answer(status=404) if request["model"] == "misspelt" else None

    with scripted_api({}) as api:
        api.rejection = rejection
        said = user.run("doctor", "--claude", "--spec", spec, **api.environment)
    assert said.returncode == 1 and "misspelt cannot be used: status 404" in said.stdout
    assert "Set governance.screenshots to false" in said.stdout.partition("blind cannot")[2]


def test_an_empty_balance_shows_before_the_migration(user, tmp_path):
    with scripted_api({}) as api:
        api.rejection = lambda _: Answer(says("Your credit balance is too low").content, status=400)
        arguments = (tiny(tmp_path / "app"), "--coder", "claude")
        message = early_refusal(user, tmp_path, *arguments, **api.environment)
    assert "credit balance is too low" in message and "Check the account's balance" in message
