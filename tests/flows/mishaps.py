"""Runs `v2r migrate` into kills and full disks, and then lets the same command finish."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import uuid4

from tests.driving import User, descendants, eventually, running, tiny, write
from tests.environments.repositories import git

BRANCH = "v2r/tiny"
# Each begins when the progress says this, or when the repository has this ref.
PHASES = {
    "start": "Starting Prefect",
    "build": "Building the Vue app",
    "plan": "Planning",
    "baseline": "Exploring",
    "code": "Translating",
    "commits": f"refs/{BRANCH}/unfinished",
    "pages": "verified:",
    "sweep": "Final sweep",
    "publish": f"refs/{BRANCH}/generated",
}
_DISK_BYTES = 400_000_000


def outcome(app, document):
    """What a disturbed run must share with an undisturbed one."""
    files = git(app, "ls-tree", "-r", f"{BRANCH}:react").splitlines()
    return {"files": files, "pages": document["pages"]}


def undergo(folder, mishaps, seed, **variables):
    """The outcome after `mishaps` such as "kill:plan" and "full:sweep", on a small disk."""
    disk = ["bwrap", "--dev-bind", "/", "/", "--size", str(_DISK_BYTES), "--tmpfs", folder]
    command = [*disk, sys.executable, "-m", __name__, folder, json.dumps([seed, variables])]
    top = Path(__file__).parents[2]
    ended = subprocess.run([*command, *mishaps], cwd=top, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    return json.loads(ended.stdout)


def _live_through(disk, mishaps, seed, variables):
    # A build that the cache holds would be over before it could be disturbed.
    is_built_anew = any(mishap.endswith(":build") for mishap in mishaps)
    app = tiny(disk / "tiny", {"unique.txt": uuid4().hex} if is_built_anew else {})
    write(app, {"src/App.vue": "An edit that is not committed"})
    (disk / "tmp").mkdir()
    user, chance = User(disk / "home", prefect="on"), Random(seed)
    user.environment |= variables | {"TMPDIR": str(disk / "tmp")}
    checkout, commits = _checkout(app), set()
    for mishap in mishaps:
        _disturb(user, app, *mishap.split(":"), delay=chance.uniform(0, 0.1))
        commits |= {*git(app, "rev-list", "--glob=refs/v2r").split()}
    document = user.json("migrate", app)
    assert commits <= {*git(app, "rev-list", BRANCH).split()}, "a commit was lost"
    assert _checkout(app) == checkout
    assert len(git(app, "worktree", "list").splitlines()) == 2
    git(app, "fsck", "--no-dangling")
    eventually(lambda: not list(disk.glob("tmp/v2r-*")))
    return outcome(app, document) | {"commits_before": len(commits)}


def _disturb(user, app, kind, phase, delay):
    sign, ballast = PHASES[phase], app.with_name("ballast")
    with TemporaryDirectory() as elsewhere, Path(elsewhere, "said").open("w") as log:
        said = Path(log.name).read_text
        options = {"env": user.environment, "stdout": log, "stderr": log}
        with subprocess.Popen([user.command, "migrate", app], **options) as process:
            while sign not in said() and not (app / ".git" / sign).exists():
                assert process.poll() is None, f"it ended before the phase {phase}:\n{said()}"
                time.sleep(0.01)
            time.sleep(delay if kind == "kill" else 0)
            # Filling a disk takes longer than a short phase does.
            process.send_signal(signal.SIGSTOP)
            children = descendants(process.pid)
            if kind == "full":
                _fill(ballast)
            process.send_signal(signal.SIGKILL if kind == "kill" else signal.SIGCONT)
            while kind == "full" and process.poll() is None:
                _fill(ballast)
                time.sleep(0.01)
        eventually(lambda: not running().keys() & children)
        ballast.unlink(missing_ok=True)
        assert "Traceback" not in said(), said()
        if kind == "full":
            assert process.returncode == 2 and "is full" in said(), said()


def _fill(ballast):
    with suppress(OSError), ballast.open("ab") as file:
        os.posix_fallocate(file.fileno(), file.tell(), shutil.disk_usage(ballast).free)


def _checkout(app):
    files = (each for each in app.rglob("*") if each.is_file() and ".git" not in each.parts)
    kept = (*files, app / ".git/index", app / ".git/HEAD")
    return git(app, "rev-parse", "main"), {each: each.read_bytes() for each in kept}


if __name__ == "__main__":
    print(json.dumps(_live_through(Path(sys.argv[1]), sys.argv[3:], *json.loads(sys.argv[2]))))
