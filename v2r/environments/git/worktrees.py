"""Detached worktrees, in which v2r writes and commits."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from v2r.environments.git import lfs
from v2r.environments.git.command import git, git_bytes, try_git
from v2r.environments.git.exports import MODULES_FILE, submodule_names
from v2r.environments.git.filters import (
    ATTRIBUTES_FILE,
    IN_LFS,
    Attributes,
    attributes_line,
    batches,
    driver_of,
    filtered,
    required,
    share_keys,
)
from v2r.environments.git.leftovers import remove_worktree
from v2r.environments.git.repository import Repository
from v2r.environments.secrets.encrypted import Encrypted, EncryptedFile, encrypted_in
from v2r.specs.errors import V2RError

_REACT = "react/"


class Worktree:
    """v2r's own checkout of `commit` at `path`. An earlier one there is reset and reused."""

    def __init__(self, repository: Repository, path: Path, commit: str | None = None) -> None:
        self.repository = repository
        self.path = path.resolve()
        self.app_root = self.path / repository.subfolder
        self._lock = threading.Lock()
        self._start = commit = commit or repository.commit
        if not self._reset(commit):
            remove_worktree(repository.git_dir, self.path)
            add = ("worktree", "add", "--quiet", "--detach", "--no-checkout", "--force", "--force")
            git(repository.git_dir, *add, self.path, commit)
            share_keys(repository, self.path)
            git(self.path, "reset", "--quiet", "--hard")

    @property
    def head(self) -> str:
        return git(self.path, "rev-parse", "HEAD")

    def git(self, *arguments: str | Path) -> str:
        """Run git in the app's folder. Commits get v2r's name where the user has set none."""
        identity: dict[str, str] = {}
        if not all(try_git(self.path, "config", key) for key in ("user.name", "user.email")):
            for role in ("AUTHOR", "COMMITTER"):
                identity |= {f"GIT_{role}_NAME": "v2r", f"GIT_{role}_EMAIL": "v2r@localhost"}
        return git(self.app_root, *arguments, env=identity)

    def commit(self, files: Mapping[str, bytes | None], message: str) -> str | None:
        """Write files (None deletes), relative to the app's folder, and commit exactly those.

        Returns the new commit, or None if nothing changed. Threads take turns. What comes from a
        file that git encrypts is encrypted by the same filter, and is kept out of the message.
        What comes from a file in Git LFS stays there.
        """
        with self._lock:
            for name, content in files.items():
                self._write(name, content)
            secret = self._secret_among(files)
            env = required({driver_of(each.attributes) for each in secret.values()})
            large = dict.fromkeys(self._large_among(files), IN_LFS)
            rules = self._give_filters(large | {name: e.attributes for name, e in secret.items()})
            for name, source in secret.items():
                self._require_encryption(name, source, env)
            # Unlike `git add`, this takes no notice of the app's ignore rules.
            stage = ("update-index", "--add", "--remove", "--replace", "--")
            for batch in batches([*rules, *files]):
                git(self.app_root, *stage, *batch, env=env)
            self._forget_replaced_submodules()
            if not git(self.path, "diff", "--cached", "--name-only"):
                return None
            message = self._encrypted.mask(message)
            self.git("commit", "--quiet", "--cleanup=whitespace", "--message", message)
            return self.head

    def encrypt_exposed(self) -> None:
        """Commit, encrypted, those files of the React app that hold a secret in plain text."""
        if not self._encrypted:
            return
        names = self.git("ls-files", "-z", "--", _REACT).split("\0")[:-1]
        files = [name for name in names if not (self.app_root / name).is_symlink()]
        has_filter = filtered(self.app_root, files)
        # A merge can bring the filter, and keep a person's plain text.
        contents = {
            name: git_bytes(self.app_root, "cat-file", "blob", f":./{name}")
            if name in has_filter
            else (self.app_root / name).read_bytes()
            for name in files
            if (self.app_root / name).is_file()
        }
        exposed = {
            name: contents[name]
            for name, source in self._secret_among(contents).items()
            if source.shows_in(contents[name])
            or contents[name] == (self.app_root / name).read_bytes()
        }
        self.commit(exposed, "Encrypt what comes from encrypted files")

    def remove(self) -> None:
        remove_worktree(self.repository.git_dir, self.path)

    @cached_property
    def _encrypted(self) -> Encrypted:
        """People may have encrypted files of their own on the branch."""
        on_the_branch = replace(self.repository, commit=self._start)
        return encrypted_in(self.repository).with_those_of(encrypted_in(on_the_branch))

    def _secret_among(self, files: Mapping[str, bytes | None]) -> dict[str, EncryptedFile]:
        """Each with the encrypted file that it comes from."""
        found = (
            (name, self._encrypted.source_of(name, content))
            for name, content in files.items()
            if content and not name.endswith(ATTRIBUTES_FILE)
        )
        return {name: source for name, source in found if source}

    @cached_property
    def _in_lfs(self) -> dict[str, str]:
        commits = dict.fromkeys((self.repository.commit, self._start))
        found = (lfs.stored_files(self.repository.git_dir, each) for each in commits)
        return {path: digest for files in found for path, digest in files.items()}

    def _large_among(self, files: Mapping[str, bytes | None]) -> list[str]:
        """Those with the place or the content of a file in Git LFS."""
        digests = set(self._in_lfs.values())
        return [
            name
            for name, content in files.items()
            if content and digests
            if Path(self.repository.subfolder, name.removeprefix(_REACT)).as_posix() in self._in_lfs
            or sha256(content).hexdigest() in digests
        ]

    def _forget_replaced_submodules(self) -> None:
        """The cut-over puts the translation of a submodule's files in that submodule's place."""
        if not (self.path / MODULES_FILE).is_file():
            return
        names = submodule_names(self.path, "HEAD")
        gone = ("diff", "--cached", "--name-only", "--no-renames", "--diff-filter=D", "-z")
        for path in git(self.path, *gone, "--ignore-submodules=none").split("\0"):
            if path in names:
                section = f"submodule.{names[path]}"
                git(self.path, "config", "--file", MODULES_FILE, "--remove-section", section)
                git(self.path, "update-index", "--", MODULES_FILE)

    def _give_filters(self, wanted: Mapping[str, Attributes]) -> list[str]:
        """Returns the .gitattributes files that it changed."""
        has_filter, changed = filtered(self.app_root, wanted), set()
        for name, attributes in sorted(wanted.items()):
            if has_filter.get(name, {}).get("filter") != attributes["filter"]:
                folder = _REACT if name.startswith(_REACT) else ""
                file = self.app_root / folder / ATTRIBUTES_FILE
                rules = file.read_bytes() if file.is_file() and not file.is_symlink() else b""
                rules += b"\n" if rules and not rules.endswith(b"\n") else b""
                line = attributes_line(name.removeprefix(folder), attributes)
                self._write(folder + ATTRIBUTES_FILE, rules + line)
                changed.add(folder + ATTRIBUTES_FILE)
        return sorted(changed)

    def _require_encryption(self, name: str, source: EncryptedFile, env: dict[str, str]) -> None:
        """Asked before git stores anything: a filter may have rules of its own for each path."""
        stored = git(self.app_root, "hash-object", "--", name, env=env)
        if stored == git(self.app_root, "hash-object", "--no-filters", "--", name):
            raise V2RError(
                f"{name} holds what is encrypted in {source.path}, but the git filter "
                f"{driver_of(source.attributes)} would store it as plain text.",
                f"Make that filter encrypt {name} too, and run again.",
            )

    def _write(self, name: str, content: bytes | None) -> None:
        path = self.app_root / name
        if not path.parent.resolve().is_relative_to(self.path) or ".git" in Path(name).parts:
            raise V2RError(
                f"{name} leads out of the repository.", "Remove the symbolic link on that path."
            )
        path.unlink(missing_ok=True)
        if content is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def _reset(self, commit: str) -> bool:
        """False if there is no sound worktree here, as after a crash or a fresh clone."""
        return (
            (self.path / ".git").is_file()
            and try_git(self.path, "checkout", "--quiet", "--force", "--detach", commit) is not None
            and try_git(self.path, "clean", "-ffdqx") is not None
        )
