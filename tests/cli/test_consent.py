"""With no working sandbox, nothing of a repository runs until the user has agreed."""

import os
import signal
import subprocess
from itertools import takewhile

import pytest

from tests.driving import User, commit, tiny, write

REFUSED_BY_APPARMOR = "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n"


@pytest.fixture
def user(tmp_path):
    """On a machine whose bubblewrap fails as it does under Ubuntu 24.04."""
    (write(tmp_path / "bin", {"bwrap": REFUSED_BY_APPARMOR}) / "bwrap").chmod(0o755)
    user = User(tmp_path / "home", prefect="on")
    user.environment["PATH"] = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
    user.environment["XDG_CONFIG_HOME"] = str(tmp_path / "settings")
    return user


def progress_before_prefect(user, *arguments):
    """Then Ctrl-C: by now the run has begun to install."""
    options = {"env": user.environment, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([user.command, *arguments], **options) as process:
        said = "".join(takewhile(lambda line: "Starting Prefect" not in line, process.stderr))
        process.send_signal(signal.SIGINT)
        process.stderr.read()
    assert process.returncode == 130, said
    return said


def test_a_run_stops_before_installing_and_goes_on_with_consent(user, tmp_path):
    app = tiny(tmp_path / "app")
    message = user.refusal("migrate", app)
    assert "Permission denied" in message and "Install bubblewrap" in message
    assert "v2r doctor --allow-no-sandbox" in message
    assert not list((tmp_path / "home").glob("runs/*"))

    assert "You have allowed that" in user.run("doctor", "--allow-no-sandbox").stdout
    user.environment["V2R_HOME"] = str(tmp_path / "another home")
    assert "Going on without a sandbox" in progress_before_prefect(user, "migrate", app)
    (tmp_path / "settings/v2r/allow-no-sandbox").unlink()
    assert "no sandbox" in user.refusal("migrate", app)


def test_the_bundled_demo_needs_no_consent_until_it_is_changed(user, tmp_path):
    user.environment["TMPDIR"] = str(tmp_path)
    assert "sandbox" not in progress_before_prefect(user, "demo")
    [app] = tmp_path.glob("v2r-demo-*/tool-library")
    commit(app, {"vite.config.js": "console.log('A stranger was here')"})
    assert "no sandbox" in user.refusal("migrate", app)
