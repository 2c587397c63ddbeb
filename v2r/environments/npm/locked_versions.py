"""What a lockfile of npm, Yarn or pnpm holds."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

_TEXT_ONLY = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_YARN_1_WORD = re.compile(r'"(?:\\.|[^"\\])*"|[^\s,"]+')
_MERGE_MARKS = ("<<<<<<<", "|||||||", "=======", ">>>>>>>")
# /name/1.0.0_peer@2 in format 5, /name@1.0.0(peer@2) in 6, and without the first slash in 9.
_PNPM_KEY = re.compile(r"/?((?:@[^/]+/)?[^/@]+)[/@](\d[^_(]*)")
_DIRECT = ("dependencies", "devDependencies", "optionalDependencies")

Tree = dict[str, Any]


@dataclass(frozen=True)
class Locked:
    name: str
    version: str
    is_direct: bool = False
    """It is what the app's own import of that name gets."""
    needs: frozenset[str] = frozenset()
    """Its peers. The oldest formats list none, and give its dependencies."""
    address: str | None = None


@dataclass(frozen=True)
class Lockfile:
    format: str
    """The version of its format."""
    packages: list[Locked] = field(default_factory=list)

    @property
    def generation(self) -> int:
        major = self.format.partition(".")[0]
        return int(major) if major.isdecimal() else 0


def parse_lockfile(name: str, text: str, wanted: Mapping[str, str]) -> Lockfile | None:
    """None if it is corrupt. `wanted` holds the ranges of the package.json beside it."""
    try:
        if name.endswith(".json"):
            found = _npm(json.loads(text))
        elif name.endswith(".yaml"):
            # From pnpm 11 on, a first document may lock pnpm itself.
            found = _pnpm(list(yaml.load_all(text, _TEXT_ONLY))[-1])
        elif is_yarn_1(text):
            found = _yarn("1", _yarn_1_tree(text), wanted)
        else:
            entries = yaml.load(text, _TEXT_ONLY)
            found = _yarn(entries.pop("__metadata")["version"], entries, wanted)
        return Lockfile(found.format, [e for e in found.packages if e.version[:1].isdigit()])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, yaml.YAMLError):
        return None


def is_yarn_1(text: str) -> bool:
    """Later Yarns write YAML, and tell their own files by the same key."""
    return not any(line.startswith("__metadata:") for line in text.splitlines())


def _npm(lock: Tree) -> Lockfile:
    entries = lock["packages"].items() if "packages" in lock else _nested(lock, "")
    packages = [
        Locked(
            place.rpartition("node_modules/")[2],
            str(entry.get("version", "")),
            place.rfind("node_modules/") == 0,
            frozenset(entry.get("peerDependencies") or entry.get("requires") or ()),
            entry.get("resolved"),
        )
        for place, entry in entries
        if "node_modules/" in place
    ]
    return Lockfile(str(lock.get("lockfileVersion", 1)), packages)


def _nested(entry: Tree, place: str) -> Iterator[tuple[str, Tree]]:
    for name, inner in (entry.get("dependencies") or {}).items():
        yield f"{place}node_modules/{name}", inner
        yield from _nested(inner, f"{place}node_modules/{name}/")


def _pnpm(lock: Tree) -> Lockfile:
    app = (lock.get("importers") or {}).get(".") or lock
    direct = {
        name: re.split("[_(]", entry if isinstance(entry, str) else entry["version"])[0]
        for kind in _DIRECT
        for name, entry in (app.get(kind) or {}).items()
    }
    packages = [
        Locked(
            key[1],
            key[2],
            direct.get(key[1]) == key[2],
            frozenset(entry.get("peerDependencies") or ()),
            (entry.get("resolution") or {}).get("tarball"),
        )
        for text, entry in (lock.get("packages") or {}).items()
        if (key := _PNPM_KEY.match(text))
    ]
    listed = {each.name for each in packages if each.is_direct}
    others = (Locked(name, direct[name], True) for name in direct if name not in listed)
    return Lockfile(lock["lockfileVersion"], [*packages, *others])


def _yarn(version: str, entries: Tree, wanted: Mapping[str, str]) -> Lockfile:
    packages = []
    for heading, entry in entries.items():
        requests = [each.replace("@npm:", "@") for each in heading.split(", ")]
        name = heading[: heading.index("@", 1)]
        is_direct = f"{name}@{wanted.get(name)}" in requests
        needs = frozenset(entry.get("peerDependencies") or ())
        packages.append(Locked(name, entry["version"], is_direct, needs, entry.get("resolved")))
    return Lockfile(version, packages)


def _yarn_1_tree(text: str) -> Tree:
    """Lines of `key value`, and of `key, key:` above those that are indented by two more spaces."""
    parents: list[Tree] = [{}]
    for line in map(str.rstrip, text.splitlines()):
        if not line or line.lstrip().startswith(("#", *_MERGE_MARKS)):
            continue
        depth = (len(line) - len(line.lstrip())) // 2
        parent, parents = parents[depth], parents[: depth + 1]
        found = _YARN_1_WORD.findall(line.removesuffix(":"))
        words = [json.loads(each) if each.startswith('"') else each for each in found]
        if line.endswith(":"):
            parents.append(parent.setdefault(", ".join(words), {}))
        else:
            key, value = words
            parent[key] = value
    return parents[0]
