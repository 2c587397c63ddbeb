"""v2r's own bare clones of repositories that are given by a URL."""

import hashlib
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from v2r.environments.git.command import GitError, git, remove_stale_lock
from v2r.environments.paths import state_home
from v2r.specs.errors import V2RError

_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]+@")
_SHA_256_DIGITS = 64


def fetched(url: str, env: Mapping[str, str] | None = None) -> Path:
    """The git directory of the URL's clone, brought up to date."""
    clone = clone_of(url)
    with FileLock(clone.with_suffix(".lock")):
        first_time = not clone.exists()
        for lock in clone.glob("**/*.lock"):
            remove_stale_lock(lock)
        try:
            _fetch(clone, url, env)
        except GitError as error:
            if first_time:
                shutil.rmtree(clone, ignore_errors=True)
            raise V2RError(
                f"Cannot fetch {without_credentials(url)}: {masked(error.said)}",
                "Check the URL, and that `git clone` of it works without a prompt.",
            ) from error
    return clone


def clone_of(url: str) -> Path:
    return state_home() / "clones" / f"{short_hash(without_credentials(url))}.git"


def without_credentials(source: str) -> str:
    return masked(source) if source.startswith("http") else source


def masked(said: str) -> str:
    """Git's words, without the credentials of any URL in them."""
    return _CREDENTIALS.sub("", said)


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def _fetch(clone: Path, url: str, env: Mapping[str, str] | None) -> None:
    """The whole URL is passed each time and never stored, because it may hold a token."""
    head = git(clone.parent, "ls-remote", "--", url, "HEAD", env=env).partition("\t")[0]
    # The remote decides, and not the user's default for new repositories.
    hashes = {"GIT_DEFAULT_HASH": "sha256" if len(head) == _SHA_256_DIGITS else "sha1"}
    git(clone.parent, "init", "--quiet", "--bare", clone, env=hashes)
    git(clone, "config", "remote.origin.url", without_credentials(url))  # Git LFS looks there.
    refspecs = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"]
    refspecs += ["+HEAD:refs/remotes/origin/HEAD"] if head else []
    # Unless it is pruned, a deleted branch `a` blocks a new one named `a/b`.
    options = ("--quiet", "--prune", "--update-shallow", "--no-write-fetch-head")
    git(clone, "fetch", *options, "--", url, *refspecs, env=env)
