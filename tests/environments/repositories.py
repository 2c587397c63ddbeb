"""Small git repositories for tests."""

import json
import os
import subprocess


def git(folder, *arguments, date=None):
    dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date} if date else {}
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    command = ["git", "-C", folder, *identity, *arguments]
    done = subprocess.run(command, env=os.environ | dates, check=True, capture_output=True)
    return done.stdout.decode().strip()


def write(folder, files):
    """A value that is not text is written as JSON."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=2)
        path.write_bytes(text.encode())


def commit(folder, files, date=None):
    write(folder, files)
    git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "add", "--all", "--force")
    git(folder, "commit", "--quiet", "--allow-empty", "--message=Work", date=date)
    return git(folder, "rev-parse", "HEAD")
