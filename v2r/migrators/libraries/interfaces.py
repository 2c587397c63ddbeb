"""What a library's code asks of the app's components that use it.

The files are searched as text: they are large, and a match too many only makes the app's
code more careful.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from v2r.migrators.project.installed import Package

_NAME_OR_READ = re.compile(rb"""name: ?['"]([A-Za-z][\w-]+)['"]|\$parent\.([\w$]+)""")
_LIKE_A_LISTENER = re.compile(rb"""on[A-Z-][\w-]*(?=['"]?: ?(?:Function|\{|\[|null)|['"][,\]])""")
_OF_ITS_OWN = re.compile(r"\$(attrs|children|data|el|emit|listeners|on|once|props|refs|slots)")
_FEW = 3


@dataclass
class Interface:
    reads_of_parent: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By the letters of the nearest component's name above, which may be none."""
    props_like_listeners: set[str] = field(default_factory=set)
    """As written, such as `onChange` or `on-change`."""

    def read_by(self, tag: str) -> set[str]:
        """The app may register a component under any name, so in a small library all count."""
        reads, spelt = self.reads_of_parent, _letters(tag)
        own = (e for e in reads if len(reads) <= _FEW or (e and spelt.endswith(e)))
        return {member for name in own for member in reads[name]}


def is_of_each_instance(member: str) -> bool:
    """Whether no component further out could answer in its place."""
    return bool(_OF_ITS_OWN.fullmatch(member))


@cache
def interface_of(package: Package) -> Interface:
    found = Interface()
    for code in (each.read_bytes() for each in _scripts(package)):
        name = ""
        for match in _NAME_OR_READ.finditer(code) if b"$parent." in code else ():
            if match[1]:
                name = _letters(match[1].decode())
            else:
                found.reads_of_parent[name].add(match[2].decode())
        if b"props" in code:
            found.props_like_listeners.update(e.decode() for e in _LIKE_A_LISTENER.findall(code))
    return found


def _letters(name: str) -> str:
    return name.replace("-", "").lower()


def _scripts(package: Package) -> Iterator[Path]:
    """Its main file, and those beside and below it that are not minified copies."""
    main = package.folder / str(package.manifest.get("main") or "index.js")
    if not main.resolve().is_relative_to(package.folder):
        return
    for file in sorted(main.parent.rglob("*")):
        is_script = file.suffix in (".js", ".mjs", ".vue") and ".min." not in file.name
        is_own = "node_modules" not in file.relative_to(main.parent).parts
        if (file == main or (is_script and is_own)) and file.is_file():
            yield file
