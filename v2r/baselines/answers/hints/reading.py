"""Gathers hints from a repository's files. A wrong one costs coverage, never a verdict."""

import json
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.hints.openapi import operations_in
from v2r.baselines.answers.hints.typescript import types_in
from v2r.baselines.answers.shapes import Constant, Shape, distinct
from v2r.baselines.logins.guards import login_keys
from v2r.specs.answers import Reply

_CODE = (".vue", ".js", ".jsx", ".ts", ".tsx", ".mjs")
_NO_SOURCE = {
    "node_modules",
    "dist",
    "public",
    "static",
    "vendor",
    "tests",
    "test",
    "mock",
    "mocks",
}
_LARGEST_CODE, _LARGEST_DESCRIPTION = 300_000, 5_000_000
_DESCRIBES_AN_API = re.compile(
    rb"""^\W{0,12}(openapi|swagger)["']?\s*:\s*["']?[23]""", re.MULTILINE
)
_COMPARED = re.compile(r"""\.(\w+)\s*[!=]==?\s*(?:['"]([\w-]{1,30})['"]|(\d{1,4})\b)""")
_LOOP = re.compile(r"""v-for="\(?\s*(\w+)[^"]*?\s(?:in|of)\s[^"]*?\.(\w+)\s*"\s*""")
_LIST_CALL = re.compile(r"\.(\w+)\.(?:map|forEach|filter|reduce|some|every|find|join)\(")
_SPLIT = re.compile(r"""(\w+)\.split\(['"]([,;|])['"]\)""")
_RIGHTS = re.compile(
    r"""(?P<what>\b[\w-]*(?:permi|perms?\b|role|access|authorit|auth\b)[\w-]*|\bcan)"""
    r"""(?:\.(?:includes|indexOf))?\s*[:=(]\s*"?\s*(?P<names>\[[^\]]*\]|'[^'\n]*'|(?<=\()"[^"\n]*")""",
    re.IGNORECASE,
)
_NAME = re.compile(r"""['"]([\w*][\w:.*/-]{1,60})['"]""")
_IMPORT = re.compile(
    r"""(?:\bfrom|\bimport\s*\(|\brequire\s*\(\s*\[?)(?:\s|/\*.*?\*/)*['"]([^'"\n]+)['"]\s*[^\s+]?"""
)
_PARSED = re.compile(r"""JSON\.parse\([\w.]*Storage(?:\.getItem\(|\[|\.)\s*['"]?([\w.-]+)""")


def hints_in(
    app: Path,
    repository: Path,
    replies: Mapping[str, Reply] | None = None,
    forbids: Callable[[str], bool] = lambda _: False,
) -> Hints:
    """`forbids` is asked about each path, from the app and from the top of the repository."""

    def may_read(file: Path) -> bool:
        tops = filter(file.is_relative_to, (app, repository))
        return not any(forbids(file.relative_to(top).as_posix()) for top in tops)

    texts = {
        file.relative_to(app).as_posix(): file.read_text(encoding="utf-8", errors="replace")
        for file in filter(may_read, _files(app, _CODE, _LARGEST_CODE, _NO_SOURCE))
    }
    components = [name for name in texts if name.endswith(".vue")]
    rights = [each for text in texts.values() for each in _RIGHTS.finditer(text)]
    named = [(e["what"].lower(), name) for e in rights for name in _NAME.findall(e["names"])]
    roles = [name for what, name in named if re.search("role|access|authorit", what)]
    data = _files(repository, (".json", ".yaml", ".yml"), _LARGEST_DESCRIPTION, {"node_modules"})
    described = map(operations_in, _descriptions(filter(may_read, data)))
    return Hints(
        replies=dict(replies or {}),
        operations={key: shape for each in described for key, shape in each.items()},
        types=types_in(text for name, text in texts.items() if name.endswith(".ts")),
        by_name=_by_name(texts),
        roles=sorted(set(roles), key=lambda role: ("admin" not in role.lower(), role)),
        permissions=distinct(name for _, name in named if name not in roles),
        components=components,
        imported=sorted(_imported(texts, components)),
        login_keys=login_keys(texts),
        json_keys=sorted({key for text in texts.values() for key in _PARSED.findall(text)}),
        words=_words_in("\n".join(texts.values()).lower()),
    )


def _words_in(text: str) -> str:
    """A prop may be declared with hyphens."""
    both = re.findall(r"[\w$]+", f"{text} {text.replace('-', '')}")
    return " ".join(sorted({*both}))


def _files(
    top: Path, suffixes: tuple[str, ...], largest: int, left_out: set[str]
) -> Iterator[Path]:
    for folder, inner, names in os.walk(top):
        inner[:] = sorted(each for each in inner if each not in left_out and each[0] != ".")
        for file in (Path(folder, name) for name in sorted(names) if name.endswith(suffixes)):
            if not file.is_symlink() and file.stat().st_size <= largest:
                yield file


def _descriptions(files: Iterator[Path]) -> Iterator[dict[str, object]]:
    for file in files:
        if _DESCRIBES_AN_API.search(content := file.read_bytes()):
            with suppress(ValueError, yaml.YAMLError):
                document = (
                    json.loads(content) if file.suffix == ".json" else yaml.safe_load(content)
                )
                yield document if isinstance(document, dict) else {}


def _by_name(texts: dict[str, str]) -> dict[str, Shape]:
    shapes: defaultdict[str, Shape] = defaultdict(Shape)
    for text in texts.values():
        for name, word, number in _COMPARED.findall(text):
            constant: Constant = word or int(number)
            shapes[name] = shapes[name].merged(Shape(equals=[constant]))
        for name in _LIST_CALL.findall(text):
            shapes[name] = shapes[name].merged(Shape(uses=["like-list"]))
        for name, separator in _SPLIT.findall(text):
            shapes[name] = shapes[name].merged(Shape(uses=["text", f"split {separator}"]))
        for alias, name in _LOOP.findall(text):
            fields = {each: Shape() for each in re.findall(rf"\b{alias}\.(\w+)\b(?!\()", text)}
            shapes[name] = shapes[name].merged(Shape(uses=["like-list"], item=Shape(fields=fields)))
    return dict(shapes)


def _imported(texts: dict[str, str], components: list[str]) -> set[str]:
    """An alias, such as `@`, may stand for any folder."""
    ends = set()
    for name, text in texts.items():
        for path in _IMPORT.findall(text):
            whole = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            if "/" in path:
                ends.add(f"/{whole}" if path[0] == "." else path[path.index("/") :])
    endings = tuple(end + rest for end in ends for rest in ("", ".vue", "/index.vue"))
    return {each for each in components if f"/{each}".endswith(endings)}
