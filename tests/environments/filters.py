"""Repositories whose files git encrypts, and a search of all that git has stored."""

import subprocess

from tests.environments.repositories import git

_LETTERS, _SHIFTED = "A-Za-z0-9", "N-ZA-Mn-za-m5-90-4"
# As git-crypt does, it marks what it has encrypted, and lets anything else through.
CLEAN = f"echo SHIFTED; tr {_LETTERS} {_SHIFTED}"
SMUDGE = (
    'IFS= read -r first; if [ "$first" = SHIFTED ]; '
    f"then tr {_LETTERS} {_SHIFTED}; else printf '%%s\\n' \"$first\"; cat; fi"
)


def with_own_filter(folder):
    """Returns the attributes that a file needs."""
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "config", "filter.vault.clean", CLEAN)
    git(folder, "config", "filter.vault.smudge", SMUDGE)
    return "filter=vault"


def with_git_crypt(folder):
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "--quiet", "--initial-branch=main")
    git(folder, "crypt", "init")
    return "filter=git-crypt diff=git-crypt"


def all_objects(folder):
    """Each blob, tree and commit, whether or not anything refers to it."""
    command = ["git", "-C", folder, "cat-file", "--batch-all-objects", "--batch"]
    return subprocess.run(command, check=True, capture_output=True).stdout
