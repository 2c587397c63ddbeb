"""The shapes of the objects that TypeScript's interfaces and type aliases describe."""

from collections.abc import Iterable
from dataclasses import dataclass

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from v2r.baselines.answers.names import kind_of
from v2r.baselines.answers.shapes import Constant, Shape

_TYPESCRIPT = Language(tree_sitter_typescript.language_typescript())
_DECLARATIONS = ("interface_declaration", "type_alias_declaration", "enum_declaration")
_PLAIN = {"string": "text", "number": "like-number", "boolean": "flag", "Date": "kind date"}
_DEEPEST = 3


def types_in(sources: Iterable[str]) -> list[Shape]:
    declared = {}
    for source in sources:
        for node in Parser(_TYPESCRIPT).parse(source.encode()).root_node.named_children:
            inner = node.child_by_field_name("declaration") or node
            if inner.type in _DECLARATIONS:
                declared[_text(inner.child_by_field_name("name"))] = inner
    reader = _Reader(declared)
    shapes = (reader.named(name, ()) for name in declared)
    return [each for each in shapes if each.fields]


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _constant(node: Node) -> list[Constant]:
    text = _text(node)
    if node.type == "string":
        return [text[1:-1]]
    return [int(text)] if text.isdecimal() else []


@dataclass
class _Reader:
    declared: dict[str, Node]

    def named(self, name: str, above: tuple[str, ...]) -> Shape:
        if name in _PLAIN:
            return Shape(uses=[_PLAIN[name]])
        if not (node := self.declared.get(name)):
            return Shape()
        if name in above or len(above) >= _DEEPEST:
            return Shape(uses=["end"])
        above = (*above, name)
        shape = self._of(
            node.child_by_field_name("body") or node.child_by_field_name("value"), above
        )
        for clause in (each for each in node.named_children if each.type == "extends_type_clause"):
            for parent in clause.named_children:
                shape = shape.merged(self._of(parent, above))
        return shape

    def _of(self, node: Node | None, above: tuple[str, ...]) -> Shape:
        parts = node.named_children if node else []
        match node and node.type:
            case "predefined_type" | "type_identifier":
                return self.named(_text(node), above)
            case "literal_type":
                constants = _constant(parts[0])
                return Shape(equals=constants, uses=["closed"] if constants else [])
            case "enum_body":
                members = [each for each in parts if each.type != "comment"]
                values = [_constant(e.named_children[-1]) for e in members if e.named_children]
                constants = [value for each in values for value in each]
                return Shape(equals=constants or [*range(len(members))], uses=["closed"])
            case "array_type":
                return self._list(parts[0], above)
            case "generic_type" if _text(parts[0]) in ("Array", "ReadonlyArray"):
                return self._list(parts[1].named_children[0], above)
            case "interface_body" | "object_type":
                fields = (each for each in parts if each.type == "property_signature")
                pairs = (
                    (e.child_by_field_name("name"), e.child_by_field_name("type")) for e in fields
                )
                named = {_text(key).strip("'\""): each for key, each in pairs}
                # An answer that has its type's `error` is a failure.
                usual = (name for name in named if kind_of(name) != "absent")
                return Shape(fields={name: self._of(named[name], above) for name in usual})
            case "type_annotation" | "parenthesized_type" | "union_type" | "intersection_type":
                shape = Shape()
                for part in parts:
                    shape = shape.merged(self._of(part, above))
                return shape
        return Shape()

    def _list(self, node: Node, above: tuple[str, ...]) -> Shape:
        item = self._of(node, above)
        return Shape(uses=["end", "list"]) if item.has("end") else Shape(item=item, uses=["list"])
