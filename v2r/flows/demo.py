"""The bundled example, as a repository to migrate."""

import shutil
import tempfile
from pathlib import Path

from v2r.environments.git.command import git
from v2r.environments.git.repository import Repository

EXAMPLE = Path(__file__).with_name("example")
_IDENTITY = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "v2r"), ("EMAIL", "v2r@localhost"))
}


def example_repository() -> Path:
    """It is left in place, because the branch is part of what the demo shows."""
    folder = Path(tempfile.mkdtemp(prefix="v2r-demo-")) / "tool-library"
    shutil.copytree(EXAMPLE, folder)
    git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "add", "--all", "--force")
    git(folder, "commit", "--quiet", "--message", "Add the Vue app", env=_IDENTITY)
    return folder


def is_example(repository: Repository) -> bool:
    """Whether the commit holds the bundled files, and nothing else."""
    bundled = {e.relative_to(EXAMPLE).as_posix(): e for e in EXAMPLE.rglob("*") if e.is_file()}
    listed = git(repository.git_dir, "ls-tree", "-r", "-z", "--name-only", repository.commit)
    return {*listed.split("\0")[:-1]} == bundled.keys() and all(
        repository.read(path) == file.read_bytes() for path, file in bundled.items()
    )
