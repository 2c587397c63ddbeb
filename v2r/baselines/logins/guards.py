"""Finds the code that sends a visitor to the login page, and what that code reads."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.secrets.masking import is_telling
from v2r.specs.evidence import Gate, Place

_GUARD = re.compile(r"\.before(?:Each|Resolve)\s*\(|\bbefore(?:Route)?Enter\s*[(:]")
_NAMED_GUARD = re.compile(r"\s*(\w+)\s*[,)}\n]")
_DEPARTURE = r"(?:\b(?:next|push|replace|assign)\(|\bhref\s*=)[^\n]{0,60}?"
_LOGIN = r"(?i:log[-_]?in|sign[-_]?in)"
_KEY = r"""\s*(?:['"`](?P<literal>[^'"`$\n]+)['"`]|(?:\w+\.)*(?P<constant>\w+))"""
_READS = {
    "cookies": rf"(?i:cookies?\.get\w*|\b(?:get|read)\w*cookie\w*)\({_KEY}",
    "storage": rf"\blocalStorage(?:\.getItem\(|\[){_KEY}",
    "session_storage": rf"\bsessionStorage(?:\.getItem\(|\[){_KEY}",
}
_PROPERTY = re.compile(r"\b(local|session)Storage\.(\w+)\b(?!\s*(?:\(|=[^=]))")
_DEFINITION = re.compile(
    r"\b(?:function|const|let|var)\s+(\w+)|^\s*(?!if\b)(\w+)\s*(?::|\([^)]*\)\s*\{)", re.MULTILINE
)
_IN_WORDS = {
    "cookies": "the cookie",
    "storage": "the localStorage key",
    "session_storage": "the sessionStorage key",
}


@dataclass(frozen=True)
class _Guard:
    place: Place
    code: str


@dataclass(frozen=True)
class _Read:
    section: str
    """The key of a persona that would give it a value."""
    key: str
    place: Place | None = None
    is_near: bool = False
    """The guard reads it itself, or names the function that does."""


def login_advice(gate: Gate, files: dict[str, Path]) -> str:
    texts = {
        name: path.read_text(encoding="utf-8", errors="replace")
        for name, path in files.items()
        if path.is_file()
    }
    guard = _likeliest_guard(texts, gate.url)
    reads = [
        *(read for name in texts for read in _reads_in(name, texts, guard)),
        *(_Read(section, key) for section, key in gate.missed),
    ]
    likely = (each for each in reads if each.is_near or is_telling(each.key))
    read = min(likely, key=lambda e: (not is_telling(e.key), not e.is_near), default=None)
    words = [f"The guard at {guard.place} sends it there."] if guard else []
    if read:
        where = f" at {read.place}" if read.place else ""
        words.append(f"The app reads {_IN_WORDS[read.section]} {read.key}{where}.")
        key = json.dumps(read.key, ensure_ascii=False)
        persona = f'{read.section}: {{{key}: "${{LOGIN_TOKEN}}"}}'
    else:
        persona = f"login: {{url: {json.dumps(gate.url, ensure_ascii=False)}, steps: [STEPS]}}"
    lines = f"acceptance: {{personas: {{user: {{{persona}}}}}}}"
    return " ".join([*words, f"Log in with `v2r record REPO`, or pass a --spec with: {lines}"])


def login_keys(texts: dict[str, str]) -> list[tuple[str, str]]:
    """The cookies and entries of storage that seem to hold a login, the likeliest first."""
    guard = _likeliest_guard(texts, "")
    reads = [read for name in texts for read in _reads_in(name, texts, guard)]
    likely = (each for each in reads if each.is_near or is_telling(each.key))
    ranked = sorted(likely, key=lambda each: (not is_telling(each.key), not each.is_near))
    return list(dict.fromkeys((each.section, each.key) for each in ranked))


def _likeliest_guard(texts: dict[str, str], login_url: str) -> _Guard | None:
    """A router guard that names the login page, else any code that goes there, else any guard."""
    login = "|".join([_LOGIN, *map(re.escape, re.findall(r"/[\w-]+", login_url)[-1:])])
    guards = [
        _guard_at(name, found, texts) for name in texts for found in _GUARD.finditer(texts[name])
    ]
    departures = (
        _Guard(_place(name, text, found.start()), text[max(found.start() - 200, 0) : found.end()])
        for name, text in texts.items()
        for found in re.finditer(f"{_DEPARTURE}(?:{login})", text)
    )
    naming = (each for each in guards if re.search(login, each.code))
    return next(naming, None) or next(departures, None) or next(iter(guards), None)


def _guard_at(name: str, found: re.Match[str], texts: dict[str, str]) -> _Guard:
    start = found.start()
    if named := _NAMED_GUARD.match(texts[name], found.end()):
        definition = re.compile(rf"\b(?:function|const|let|var)\s+{named[1]}\b")
        for other in (name, *texts):
            if defined := definition.search(texts[other]):
                name, start = other, defined.start()
                break
    return _Guard(_place(name, texts[name], start), _block(texts[name], start))


def _block(text: str, start: int) -> str:
    """From `start` to the end of the first line on which all its brackets are closed."""
    lines, depth = [], 0
    for line in text[start:].splitlines():
        lines.append(line)
        depth += sum(map(line.count, "({[")) - sum(map(line.count, ")}]"))
        if depth <= 0:
            break
    return "\n".join(lines)


def _reads_in(name: str, texts: dict[str, str], guard: _Guard | None) -> Iterator[_Read]:
    text = texts[name]
    found = [
        (section, each["literal"] or _constant(each["constant"], [text, *texts.values()]), each)
        for section, pattern in _READS.items()
        for each in re.finditer(pattern, text)
    ]
    found += [
        ("storage" if each[1] == "local" else "session_storage", each[2], each)
        for each in _PROPERTY.finditer(text)
    ]
    code = guard.code if guard else ""
    for section, key, each in found:
        owners = ["".join(names) for names in _DEFINITION.findall(text, 0, each.start())[-1:]]
        is_near = each[0] in code or any(re.search(rf"\b{owner}\b", code) for owner in owners)
        if key:
            yield _Read(section, key, _place(name, text, each.start()), is_near)


def _constant(name: str, texts: list[str]) -> str | None:
    pattern = re.compile(rf"""\b{name}\s*(?::\s*string\s*)?[=:]\s*['"`]([^'"`$\n]+)['"`]""")
    # A function's parameter has no value to find, but a name such as `key` has many.
    is_particular = name not in ("key", "name")
    found = (pattern.search(text) for text in texts if is_particular)
    return next((each[1] for each in found if each), None)


def _place(name: str, text: str, offset: int) -> Place:
    return Place(file=name, line=text.count("\n", 0, offset) + 1)
