"""Running git without hooks, prompts or any write to the user's index."""

import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from v2r.specs.errors import V2RError

_TIMEOUT = 1800
_STALE_SECONDS = 3
_SETTINGS = (
    "core.hooksPath=/dev/null",
    "core.fsmonitor=false",
    "core.autocrlf=false",
    "core.safecrlf=false",
    "core.sparseCheckout=false",
    "core.splitIndex=false",
    "commit.gpgSign=false",
    "color.ui=false",
    "diff.relative=false",
    "gc.auto=0",
    "maintenance.auto=false",
    "submodule.recurse=false",
    "fetch.recurseSubmodules=no",
    "push.recurseSubmodules=no",
    # v2r finds its own commits by searching the log.
    "grep.patternType=basic",
    "i18n.commitEncoding=UTF-8",
    "i18n.logOutputEncoding=UTF-8",
    "log.follow=false",
    "log.showSignature=false",
    "merge.log=false",
    "merge.verifySignatures=false",
    # Edits by hand follow a file or folder that the other side renamed.
    "merge.renames=true",
    "merge.directoryRenames=true",
    "rerere.enabled=false",
)
# Whether or not `git lfs install` was run. A file that cannot be had stays a pointer.
_WITH_LFS = (
    "filter.lfs.process=git-lfs filter-process",
    "filter.lfs.required=true",
    "lfs.skipDownloadErrors=true",
    "lfs.fetchInclude=",
    "lfs.fetchExclude=",
)
_WITHOUT_LFS = (
    *(f"filter.lfs.{step}=" for step in ("process", "clean", "smudge")),
    "filter.lfs.required=false",
)
_ENVIRONMENT = {
    "LANGUAGE": "en",  # Some of git's messages are told apart by their words.
    "GIT_LFS_SKIP_SMUDGE": None,
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_LITERAL_PATHSPECS": "1",
    # Set when v2r runs from a git hook. They would aim every command at the user's index.
    "GIT_DIR": None,
    "GIT_WORK_TREE": None,
    "GIT_INDEX_FILE": None,
    "GIT_COMMON_DIR": None,
    "GIT_OBJECT_DIRECTORY": None,
    "GIT_QUARANTINE_PATH": None,
    # Git refuses these beside literal paths.
    "GIT_GLOB_PATHSPECS": None,
    "GIT_ICASE_PATHSPECS": None,
}


class GitError(V2RError):
    """A git command failed. `said` is git's own message."""

    def __init__(self, command: str, said: str) -> None:
        super().__init__(f"git {command} failed: {said}")
        self.said = said


def git(folder: Path, *arguments: str | Path, env: Mapping[str, str] | None = None) -> str:
    """The output of a git command run in `folder`, without its last line break."""
    return git_bytes(folder, *arguments, env=env).decode(errors="replace").removesuffix("\n")


def git_bytes(folder: Path, *arguments: str | Path, env: Mapping[str, str] | None = None) -> bytes:
    if not shutil.which("git"):
        raise V2RError("git is not installed.", "Install git, then run v2r again.")
    from git.cmd import Git  # GitPython cannot even be imported where git is missing.

    variables = {**_ENVIRONMENT, **(env or {})}
    unset = [word for name, value in variables.items() if value is None for word in ("-u", name)]
    settings = [word for setting in _settings_for(folder) for word in ("-c", setting)]
    status, output, errors = Git().execute(
        ["env", *unset, "git", "-C", str(folder), *settings, *map(str, arguments)],
        env={name: value for name, value in variables.items() if value is not None},
        with_extended_output=True,
        with_exceptions=False,
        stdout_as_string=False,
        strip_newline_in_stdout=False,
        kill_after_timeout=_TIMEOUT,
    )
    if status:
        raise GitError(str(arguments[0]), errors.strip() or output.decode(errors="replace").strip())
    return bytes(output)


def try_git(
    folder: Path, *arguments: str | Path, env: Mapping[str, str] | None = None
) -> str | None:
    """Like `git`, for questions to which failure means "none"."""
    try:
        return git(folder, *arguments, env=env)
    except GitError:
        return None


def fields(output: bytes) -> list[str]:
    """Of a command that was given `-z`."""
    return os.fsdecode(output).split("\0")[:-1]


def configured(settings: Mapping[str, str]) -> dict[str, str]:
    """Git's environment with these settings, which then show in no file and no command line."""
    variables = {}
    for index, key in enumerate(settings, int(os.environ.get("GIT_CONFIG_COUNT") or 0)):
        variables[f"GIT_CONFIG_KEY_{index}"] = key
        variables[f"GIT_CONFIG_VALUE_{index}"] = settings[key]
        variables["GIT_CONFIG_COUNT"] = str(index + 1)
    return variables


def has_lfs() -> bool:
    return bool(shutil.which("git-lfs"))


def _settings_for(folder: Path) -> list[str]:
    settings = [*_SETTINGS, *(_WITH_LFS if has_lfs() else _WITHOUT_LFS)]
    # Starting in a git directory names it as explicitly as --git-dir does.
    return [*settings, "safe.bareRepository=all"] if folder.name.endswith(".git") else settings


def remove_stale_lock(lock: Path) -> None:
    """Git holds a lock for a moment only, and never clears that of a git that was killed."""
    with suppress(FileNotFoundError, NotADirectoryError):
        written = lock.stat().st_mtime
        time.sleep(min(max(written + _STALE_SECONDS - time.time(), 0), _STALE_SECONDS))
        if lock.stat().st_mtime == written:
            lock.unlink()
