"""The files that git stores encrypted: what is made from them, and the secrets that they hold."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from urllib.parse import quote

from v2r.environments.git.command import git_bytes
from v2r.environments.git.filters import Attributes, checked_out, driver_of, drivers, filtered_in
from v2r.environments.git.repository import Repository
from v2r.environments.secrets.public_text import PublicText, own_text, public_text, standing_alone

_REACT = "react/"
_LABEL = "«encrypted:secret-0»"
_SEARCHED = 64_000
_SHORTEST = 4
_LONG = 8
_QUOTED = re.compile(r"""(["'`])((?:\\.|(?!\1)[^\\\n])*)\1(:)?""")
_BARE = re.compile(r"""(?m)[\w"'][ \t]*[:=][ \t]*([^\s"'`][^\r\n]*?)[,;]?(?:[ \t]+#.*)?[ \t\r]*$""")
_TOKEN = re.compile(r"[\w+/=-]{12,}", re.ASCII)
_WORD = re.compile(rb"[\w\x80-\xff]+")
_TERM = re.compile(r"[^\W_]{4,}|[^\W\x00-\x7f]{2,}")
_PACKAGE_FILE = re.compile(r"(?:local-packages|v2r/libraries)/(?:@[^/]+/)?[^/]+/(?:modules/)?(.+)")
_VERSION = re.compile(r"[~^v]?\d+(\.\d+){1,2}")
_TRANSLATED = re.compile(r"\.(vue|[cm]?[jt]sx?|s?[ac]ss|less|styl|stylus|p(ost)?css)$")


@dataclass(frozen=True)
class EncryptedFile:
    path: str
    """From the app's folder."""
    attributes: Attributes
    content: bytes
    values: frozenset[str]
    """Those that no plain file spells out."""
    lines: frozenset[str]
    """Likewise."""
    terms: frozenset[str]
    """Its names and words that no plain file has, in lower case."""

    def is_source_of(self, path: str) -> bool:
        """Keys.vue gives Keys.jsx and Keys.scoped.css, and each .env file feeds all the others."""
        own, other = self.path.removeprefix(_REACT), path.removeprefix(_REACT)
        if (kept := other.removeprefix("as-built/")) != other:  # What the Vue build made of a file.
            return kept.startswith(f"{posixpath.splitext(own)[0]}.")
        if copied := _PACKAGE_FILE.fullmatch(other):  # The package may be the repository's own.
            stem = re.sub(r"(?<=[^/])\.[^/]*$", "", copied[1])
            return posixpath.splitext(own)[0].endswith(f"/{stem}")
        name = posixpath.basename(own)
        if name.startswith(".env"):
            return other.startswith(".env")
        if name.endswith(".html"):
            return other in (own, name)
        stem = _TRANSLATED.sub(".", own)
        return other == own or (other.startswith(stem) and bool(_TRANSLATED.search(other)))

    def shows_in(self, content: bytes) -> bool:
        """A short value counts only as a whole string: it may be anywhere by chance."""
        return content == self.content or any(each in content for each in self._needles)

    @cached_property
    def _needles(self) -> list[bytes]:
        quoted = (
            [each] if len(each) >= _LONG else [f"{mark}{each}{mark}" for mark in "\"'`"]
            for each in self.values
        )
        return [needle.encode() for needles in quoted for needle in needles]


class Encrypted:
    """Paths are as on the branch, from the app's folder."""

    def __init__(self, files: Iterable[EncryptedFile] = (), plain: Iterable[str] = ()) -> None:
        self.files = list(files)
        self._plain = frozenset(plain)

    def __bool__(self) -> bool:
        return bool(self.files)

    def with_those_of(self, branch: "Encrypted") -> "Encrypted":
        """Not those that are made from these: the rest of their text is no secret."""
        more = [each for each in branch.files if not self.covers(each.path, each.content)]
        return Encrypted([*self.files, *more], self._plain or branch._plain)

    def covers(self, path: str, content: bytes = b"") -> bool:
        """Whether a file is encrypted, is made from one that is, or holds a secret of one."""
        return bool(self.source_of(path, content))

    def source_of(self, path: str, content: bytes = b"") -> EncryptedFile | None:
        inner = path.removeprefix(_REACT)
        # keys.example.js is not made from keys.js.
        has_own_source = inner in self._plain and not path.startswith(f"{_REACT}.env")
        named = (
            each
            for each in self.files
            if each.path == path or (not has_own_source and each.is_source_of(path))
        )
        # npm writes the lockfile, and any version or URL may be in it.
        is_searched = content and inner != "package-lock.json"
        holding = (each for each in self.files if is_searched and each.shows_in(content))
        return next(named, None) or next(holding, None)

    def mask(self, text: str) -> str:
        """Also takes out a piece of a long value, and what is said of a line of such a file."""
        if not self.files:
            return text
        text = self._pattern.sub(_LABEL, self._remarks.sub(rf"\1 {_LABEL}\2", text))
        text = _TOKEN.sub(lambda found: _LABEL if found[0] in self._tokens else found[0], text)
        # A page shows such a file's wording, and a made-up answer has the fields that it reads.
        return _TERM.sub(lambda e: _LABEL if e[0].lower() in self._terms else e[0], text)

    @cached_property
    def _terms(self) -> frozenset[str]:
        return frozenset(term for each in self.files for term in each.terms)

    @cached_property
    def _secrets(self) -> list[str]:
        found = {text for each in self.files for text in each.values | each.lines}
        return sorted(found, key=lambda text: (-len(text), text))

    @cached_property
    def _tokens(self) -> str:
        values = (value for each in self.files for value in each.values)
        return "\n".join(each for value in values for each in _tokens_of(value))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        patterns = (re.escape(e) if len(e) >= _LONG else standing_alone(e) for e in self._secrets)
        return re.compile("|".join(patterns) or "(?!)")

    @cached_property
    def _remarks(self) -> re.Pattern[str]:
        names = (re.escape(posixpath.splitext(each.path)[0]) for each in self.files)
        place = rf"(?:{'|'.join(names)})(?:\.\w+)?(?::\d+)+:?"
        return re.compile(rf"(?m)({place}) .+?( \[[\w-]+\].*)?$")


@lru_cache(maxsize=8)
def encrypted_in(repository: Repository) -> Encrypted:
    """A filter encrypts a file if the checked-out text has words that the stored one lacks."""
    files = []
    for path, (attributes, content) in checked_out(repository).items():
        stored = git_bytes(repository.git_dir, "cat-file", "blob", f"{repository.commit}:{path}")
        if {*_WORD.findall(content)} - {*_WORD.findall(stored)}:
            inside = posixpath.relpath(path, repository.subfolder or ".")
            files.append(_read(inside, attributes, content, public_text(repository)))
    if not files:
        return Encrypted()
    app = f"{repository.commit}:{repository.subfolder}"
    names = git_bytes(repository.git_dir, "ls-tree", "-r", "-z", "--name-only", app)
    return Encrypted(files, {*names.decode(errors="replace").split("\0")} - {e.path for e in files})


def locked_in(repository: Repository) -> dict[str, str]:
    """The encrypted files that this clone cannot decrypt, each with the name of its filter."""
    known = drivers(repository)
    filters = {path: driver_of(each) for path, each in filtered_in(repository).items()}
    return {
        posixpath.relpath(path, repository.subfolder or "."): name
        for path, name in filters.items()
        if "crypt" in name and name not in known
    }


def _read(path: str, attributes: Attributes, content: bytes, public: PublicText) -> EncryptedFile:
    whole = "" if b"\0" in content else content.decode("utf-8-sig", "replace")
    text, known = whole[:_SEARCHED], (public, own_text())
    values = {
        spelling
        for value in {*_values(text)}
        if len(value) >= _SHORTEST and not _VERSION.fullmatch(value)
        if re.search(r"\w", value) and not any(value in each for each in known)
        for spelling in (value, json.dumps(value, ensure_ascii=False)[1:-1], quote(value, safe=""))
    }
    lines = {
        line
        for line in map(str.strip, text.splitlines())
        if len(line) >= _LONG and not any(line in each for each in known)
    }
    terms = {
        term
        for term in {*_TERM.findall(whole.lower())}
        if not any(each.has_words_of(term) for each in known)
    }
    return EncryptedFile(
        path, attributes, content, frozenset(values), frozenset(lines), frozenset(terms)
    )


def _values(text: str) -> Iterator[str]:
    """The files are in any language, so these are strings, settings and what looks like a key."""
    for _, value, is_a_name in _QUOTED.findall(text):
        if not is_a_name:
            yield from (each.strip() for each in (value, *value.split("\\n")))
    yield from _BARE.findall(text)
    yield from _tokens_of(text.replace("\\n", "\n"))


def _tokens_of(text: str) -> list[str]:
    return [each for each in _TOKEN.findall(text) if re.search(r"\d", each)]
