"""What a library's code asks of the app's components that use it.

A bundle is large, so a search finds the few places of interest, and the syntax tree says
which component each belongs to. A match too many only makes the app's code more careful.
"""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import FUNCTIONS, ancestors, key_name, string_value, text
from v2r.migrators.project.blocks import split_blocks
from v2r.migrators.project.installed import Package

_NAME = re.compile(rb"\bname: ?['\"A-Z]")
_CONSTANT = re.compile(rb"""\b([A-Z][A-Z_]+) ?= ?['"]([A-Z][\w-]+)['"]""")
_UPDATED, _MIXINS = re.compile(rb"\bupdated ?[:(]"), re.compile(rb"\bmixins:")
_READ = re.compile(rb"\$parent\.([\w$]+)")
_LIKE_A_LISTENER = re.compile(rb"(?<![\w.-])on(?:[A-Z]|-[a-z])[\w-]*(?=['\":])")
_OF_ITS_OWN = re.compile(r"\$(attrs|children|data|el|emit|listeners|on|once|props|refs|slots)")
_OPTIONS = frozenset({"computed", "data", "extends", "methods", "mixins", "props", "render"})
_TEMPLATE_COMES_FIRST = b"?vue&type=template"  # In a bundle that vue-loader 15 made.
_FEW, _SMALL = 5, 300_000


@dataclass
class Interface:
    """Each table goes by the letters of a component's name, which may be none."""

    size: int = 0
    names: set[str] = field(default_factory=set)
    reads_of_parent: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    props_like_listeners: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """As written, such as `onChange` or `on-change`."""
    told_of_renders: set[str] = field(default_factory=set)
    """Those that have an `updated` hook. It has an empty name where a mixin does."""
    with_mixins: set[str] = field(default_factory=set)

    @property
    def _is_small(self) -> bool:
        """The app may register a component under any name, so in such a library all count."""
        return len(self.names) <= _FEW and self.size <= _SMALL

    def has(self, tag: str) -> bool:
        return bool(_named_like(tag, self.names))

    def read_by(self, tag: str) -> set[str]:
        reads = self.reads_of_parent
        own = reads if self._is_small else _named_like(tag, {*self.names, *reads})
        return {member for name in own for member in reads.get(name, ())}

    def counts_renders(self, tag: str) -> bool:
        told, own = self.told_of_renders, _named_like(tag, self.names)
        return bool(own & told or ("" in told and (self._is_small or own & self.with_mixins)))

    def props_of(self, tag: str) -> set[str]:
        """Those like listeners that a tag's component may have."""
        props, own = self.props_like_listeners, _named_like(tag, self.names)
        return {prop for name in ([*own, ""] if own else props) for prop in props.get(name, ())}


def _named_like(tag: str, names: set[str]) -> set[str]:
    """A library may put a prefix before the names of its components."""
    spelt = _letters(tag)
    return {spelt} & names or {each for each in names if spelt.endswith(each)}


def is_of_each_instance(member: str) -> bool:
    """Whether no component further out could answer in its place."""
    return bool(_OF_ITS_OWN.fullmatch(member))


@cache
def interface_of(package: Package) -> Interface:
    found = Interface()
    for file in _scripts(package):
        code, markup = _parts(file)
        script = _Script(code)
        found.size += len(code)
        found.names.update(script.names.values())
        stem = _letters(file.parent.name if file.stem == "index" else file.stem)
        for name, member in script.reads_of_parent():
            found.reads_of_parent[name or stem].add(member)
        for member in _READ.findall(markup):
            found.reads_of_parent[min(script.names.values(), default=stem)].add(member.decode())
        found.told_of_renders.update(script.having(_UPDATED))
        found.with_mixins.update(script.having(_MIXINS))
        for name, prop in script.props_like_listeners():
            found.props_like_listeners[name].add(prop)
    return found


@dataclass
class _Script:
    code: bytes

    @cached_property
    def _root(self) -> Node:
        return syntax.parse_bytes(self.code)

    def _found(self, pattern: re.Pattern[bytes]) -> Iterator[tuple[Node, re.Match[bytes]]]:
        for match in pattern.finditer(self.code):
            node = self._root.named_descendant_for_byte_range(match.start(), match.start() + 1)
            if node and node.type != "comment":
                yield node, match

    @cached_property
    def names(self) -> dict[Node, str]:
        """Of the definitions that have one, in source order."""
        constants, found = dict(_CONSTANT.findall(self.code)), {}
        for key, _ in self._found(_NAME):
            value, holder = syntax.field(key.parent, "value"), key.parent and key.parent.parent
            name = value and (string_value(value) or constants.get(value.text, b"").decode())
            if name and holder and _is_definition(holder):
                found[holder] = _letters(name)
        return found

    def having(self, option: re.Pattern[bytes]) -> Iterator[str]:
        holders = (key.parent and key.parent.parent for key, _ in self._found(option))
        return (self.names.get(each, "") for each in holders if each and _is_definition(each))

    def reads_of_parent(self) -> Iterator[tuple[str, str]]:
        for node, match in self._found(_READ):
            if not any(map(_is_registered_inline, ancestors(node))):
                yield from ((name, match[1].decode()) for name in self._runners(node))

    def _owner(self, node: Node) -> str:
        return next(filter(None, map(self.names.get, ancestors(node))), "")

    def _runners(self, node: Node) -> set[str]:
        """Code outside a definition is a helper, or a mixin or a template that stands beside it."""
        if owner := self._owner(node):
            return {owner}
        functions = (each for each in ancestors(node) if each.type == "function_declaration")
        helper = re.escape(text(syntax.field(next(functions, None), "name")))
        calls = self._found(re.compile(rf"\b{helper}\)?\(_?this".encode())) if helper else ()
        place = bisect([each.start_byte for each in self.names], node.start_byte)
        first = place if _TEMPLATE_COMES_FIRST in self.code else max(place - 1, 0)
        beside = [*self.names.values()][first : place + 1]
        return {self._owner(each) for each, _ in calls} - {""} or {*beside} or {""}

    def props_like_listeners(self) -> Iterator[tuple[str, str]]:
        """Those that are declared outside a named definition may be any component's."""
        for node, match in self._found(_LIKE_A_LISTENER) if b"props" in self.code else ():
            word = node.parent if node.type == "string_fragment" else node
            if word and _may_declare_a_prop(word):
                yield self._owner(word), match[0].decode()


def _is_definition(node: Node) -> bool:
    return not _OPTIONS.isdisjoint(syntax.members(node))


def _is_registered_inline(node: Node) -> bool:
    """A definition that is written out under another's `components` is that one's alone."""
    return (
        node.type == "pair"
        and key_name(node) == "components"
        and _is_definition(node.parent or node)
    )


def _may_declare_a_prop(word: Node) -> bool:
    around = word.parent
    if around is None or around.type == "array":
        return True
    value = syntax.field(around, "value")
    if around.type != "pair" or value is None or value == word or value.type in FUNCTIONS:
        return False
    options = (key_name(each) for each in ancestors(around) if each.type == "pair")
    is_typed = value.type in ("object", "array") or re.search(r"Function|\.func\b", text(value))
    return next(options, None) == "props" or bool(is_typed)


def _letters(name: str) -> str:
    return name.replace("-", "").lower()


def _parts(file: Path) -> tuple[bytes, bytes]:
    """Its script and its markup."""
    if file.suffix != ".vue":
        return file.read_bytes(), b""
    blocks = {e.tag: e.content.encode() for e in split_blocks(file.read_text("utf-8", "replace"))}
    return blocks.get("script", b""), blocks.get("template", b"")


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
