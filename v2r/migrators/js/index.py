"""What some code holds, found in one walk. Comments are no part of it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.js.syntax import field, key_name, key_read, string_value, text, unwrap, walk

_VARIABLES = ("identifier", "shorthand_property_identifier", "type_identifier")
_MEMBERS = ("property_identifier", "shorthand_property_identifier")
_PATTERN = "shorthand_property_identifier_pattern"


class Index:
    def __init__(self, roots: Iterable[Node]) -> None:
        self._by_type: dict[str, list[Node]] = defaultdict(list)
        for root in roots:
            for node in walk(root):
                self._by_type[node.type].append(node)

    def joined(self, other: "Index") -> "Index":
        both = Index([])
        for kind, nodes in (*self._by_type.items(), *other._by_type.items()):
            both._by_type[kind] += nodes
        return both

    def of_type(self, *kinds: str) -> list[Node]:
        """Those of each type are in source order."""
        return [node for kind in kinds for node in self._by_type.get(kind, ())]

    @cached_property
    def variables(self) -> frozenset[str]:
        """Every name that is declared or mentioned, those of types too."""
        return frozenset(map(text, self.of_type(*_VARIABLES, _PATTERN)))

    @cached_property
    def members(self) -> frozenset[str]:
        """Every name that is read from an object, or is a key of one."""
        named = map(text, self.of_type(*_MEMBERS, _PATTERN))
        quoted = [*map(key_read, self.of_type("subscript_expression"))]
        quoted += map(key_name, self.of_type("pair", "method_definition"))
        return frozenset(filter(None, (*named, *quoted)))

    @cached_property
    def strings(self) -> frozenset[str]:
        """The value of each string, and each stretch of text in a template literal."""
        values = map(string_value, self.of_type("string"))
        return frozenset(filter(None, (*values, *map(text, self.of_type("string_fragment")))))

    @cached_property
    def has_jsx(self) -> bool:
        return bool(self.of_type("jsx_element", "jsx_self_closing_element"))

    def accesses(self, member: str) -> list[Node]:
        """Each `x.member` and `x['member']`."""
        return self._accesses.get(member, [])

    def has_path(self, holder: str, member: str) -> bool:
        """Whether `holder.member` is read, of a variable or of another member."""
        holders = (unwrap(field(each, "object") or each) for each in self.accesses(member))
        return any((key_read(each) or text(each)) == holder for each in holders)

    def calls(self, method: str) -> list[Node]:
        """Each `x.method(…)`."""
        around = ((each, each.parent) for each in self.accesses(method))
        return [call for callee, call in around if call and field(call, "function") == callee]

    def values(self, key: str) -> list[Node]:
        """The value of each `key: value`."""
        pairs = (each for each in self.of_type("pair") if key_name(each) == key)
        return [unwrap(field(e, "value") or e) for e in pairs] if key in self.members else []

    @cached_property
    def _accesses(self) -> dict[str | None, list[Node]]:
        found = defaultdict(list)
        for node in self.of_type("member_expression", "subscript_expression"):
            found[key_read(node)].append(node)
        return found
