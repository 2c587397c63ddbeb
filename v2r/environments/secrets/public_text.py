"""What a commit shows to anyone who can clone the repository, and so is no secret."""

import re
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import unquote

from v2r.environments.git.command import GitError, git
from v2r.environments.git.repository import Repository

_WORD = re.compile(r"[^\W_]+")
# Lockfiles hold every short word by chance, and an earlier run may have leaked into react/.
_LEFT_OUT = ("react/**", "**/*.lock", "**/*-lock.*")


def standing_alone(text: str) -> str:
    """A pattern for the text where it is not part of a longer word or number."""

    def kind(edge: str) -> str:
        return r"\d" if edge.isdigit() else "[A-Za-z]" if edge.isalpha() else "(?!)"

    return f"(?<!{kind(text[0])}){re.escape(text)}(?!{kind(text[-1])})"


class PublicText:
    def __init__(self, text: str) -> None:
        self._text = text

    def __contains__(self, value: object) -> bool:
        """Whether it is spelt out just so."""
        text = str(value)
        pattern = re.compile(standing_alone(text)) if text else None
        at = self._text.find(text)
        # A pattern that starts by looking behind is slow to search with.
        while pattern and at >= 0 and not pattern.match(self._text, at):
            at = self._text.find(text, at + 1)
        return at >= 0

    def has_words_of(self, url: str) -> bool:
        return {*_WORD.findall(unquote(url).lower())} <= self._words

    @cached_property
    def _words(self) -> set[str]:
        return {*_WORD.findall(self._text.lower())}


@lru_cache(maxsize=2)
def public_text(repository: Repository) -> PublicText:
    """The app's files as git stores them, which for an encrypted one is its ciphertext."""
    folder = f"{repository.subfolder}/".lstrip("/")
    quoted = re.sub(r"[*?[\\]", r"\\\g<0>", folder)
    paths = [f":(glob){quoted}**", *(f":(glob,exclude){quoted}{each}" for each in _LEFT_OUT)]
    plain = ("-I", "-h", "--no-color", "--no-line-number", "--no-column", "--no-textconv")
    search = ("grep", *plain, "-F", "-e", "", repository.commit, "--", *paths)
    try:
        return PublicText(git(repository.git_dir, *search, env={"GIT_LITERAL_PATHSPECS": "0"}))
    except GitError as error:
        if error.said:
            raise
        return PublicText("")


@lru_cache(maxsize=1)
def own_text() -> PublicText:
    """v2r's own files, parts of which are in each app and each report."""
    files = (each for each in Path(__file__).parents[2].rglob("*.*") if each.suffix != ".pyc")
    texts = (each.read_bytes().decode(errors="replace") for each in files if each.is_file())
    return PublicText("\n".join(texts))
