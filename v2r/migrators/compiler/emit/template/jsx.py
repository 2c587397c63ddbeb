"""Pieces of JSX as text. Prettier lays them out later."""

import re
from dataclasses import dataclass, field
from typing import Literal

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import object_of
from v2r.migrators.js.lines import mark
from v2r.migrators.js.names import quote

_MERGEABLE = re.compile(r"className$|style$|ref$|nativeOn$|listeners$|on[A-Z]")


@dataclass(frozen=True)
class Piece:
    code: str
    kind: Literal["element", "expression", "text", "comment"] = "expression"
    """The code of a `text` is the text itself."""

    @property
    def as_child(self) -> str:
        if self.kind == "text" and self.code == self.code.strip(" ") and _is_plain(self.code):
            return _with_entities(self.code)
        return self.code if self.kind == "element" else f"{{{self.as_value}}}"

    @property
    def as_value(self) -> str:
        if self.kind == "comment":
            return "/*" + self.code.replace("*/", "* /") + "*/"
        return quote(self.code) if self.kind == "text" else self.code


def _is_plain(content: str) -> bool:
    return not re.search(r"[{}<>\n\t\r\f]|  ", content)


def _with_entities(content: str) -> str:
    content = re.sub(r"&(?=#?\w+;)", "&amp;", content).replace("\xa0", "&nbsp;")
    return re.sub(r"[^\S ]|[\u200b\ufeff]", lambda found: f"&#{ord(found[0])};", content)


def as_children(pieces: list[Piece]) -> str:
    """A line break beside text would be a space to Prettier, so only the rest gets one."""
    code = ""
    for before, piece in zip([None, *pieces], pieces, strict=False):
        joins = before is None or "text" in (before.kind, piece.kind)
        code += ("" if joins else "\n") + piece.as_child
    return code


def as_one(pieces: list[Piece]) -> str:
    """An expression."""
    shown = [each for each in pieces if each.kind != "comment"]
    if len(shown) > 1:
        return f"<>{as_children(pieces)}</>"
    comments = "".join(f"{each.as_value}\n" for each in pieces if each.kind == "comment")
    value = shown[0].as_value if shown else "null"
    return f"(\n{comments}{value})" if comments else value


@dataclass
class Tag:
    """One element while its props are gathered. Values are JavaScript."""

    name: str
    props: list[tuple[str, str]] = field(default_factory=list)
    refs: list[str] = field(default_factory=list)
    defaults: list[str] = field(default_factory=list)
    """Objects of props that the element's own props override, or add up with."""
    additions: list[str] = field(default_factory=list)
    """Objects of listeners, which run after the element's own."""
    children: list[Piece] = field(default_factory=list)
    line: int = 0
    """In the source; 0 for a tag that the author did not write."""

    def add(self, name: str, value: str) -> None:
        if name != "...":
            self.props = [each for each in self.props if each[0] != name]
        self.props.append((name, value))

    def write(self, module: Module) -> Piece:
        props = sorted(self.props, key=lambda each: each[0] != "key")
        refs = [each for each in self.refs if each]
        if refs:
            joined = ", ".join(refs)
            ref = f"{module.helper('mergeRefs')}({joined})" if refs[1:] else joined
            props.append(("ref", ref))
        if self.defaults or self.additions:
            own = [each for each in props if _MERGEABLE.match(each[0])]
            parts = [*self.defaults, *([object_of(own)] if own else []), *self.additions]
            joined = ", ".join(parts)
            spread = f"{module.helper('mergeProps')}({joined})" if parts[1:] else joined
            props = [each for each in props if each not in own]
            props.insert(bool(props) and props[0][0] == "key", ("...", spread))
        opening = " ".join([mark(self.line) + self.name, *(_attribute(*each) for each in props)])
        if not self.children:
            return Piece(f"<{opening} />", "element")
        return Piece(f"<{opening}>{as_children(self.children)}</{self.name}>", "element")


def _attribute(name: str, value: str) -> str:
    if name == "...":
        return f"{{...{value}}}"
    if not re.fullmatch(r"[A-Za-z_$][\w$-]*", name):
        return f"{{...{object_of([(name, value)])}}}"
    if value == "true":
        return name
    is_literal = re.fullmatch(r"""'[^'"\\\xa0]*'""", value) and not re.search(r"&#?\w+;", value)
    return f'{name}="{value[1:-1]}"' if is_literal else f"{name}={{{value}}}"
