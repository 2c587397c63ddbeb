"""Which values of the environment's variables switch on the mock data in the app's own code."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tree_sitter import Node

from v2r.environments.original.sources import scripts_with
from v2r.environments.syntax import descendants, field, text

Variables = Mapping[str, str]
Condition = tuple[Node, bool]
"""An expression, and whether it has to be true."""

_MOCK = re.compile(r"(?i)mock(?!up)|miragejs|pretender|\bmsw\b|fake[-_]?(?:api|backend|server)")
_VARIABLE = re.compile(r"""\benv(?:\??\.|\[['"])(\w+)(?:['"]\])?""")
_ON = ("true", "1", "on", "yes")
_UNKNOWN = object()
_WRAPPERS = ("parenthesized_expression", "as_expression", "non_null_expression")


@dataclass(frozen=True)
class Start:
    """A call that loads or starts mocks, and the conditions under which it runs."""

    conditions: list[Condition]
    constants: dict[str, Node]

    def runs(self, variables: Variables) -> bool | None:
        """None if that depends on more than the variables."""
        values = [(self._value(test, variables), wanted) for test, wanted in self.conditions]
        known = [bool(value) == wanted for value, wanted in values if value is not _UNKNOWN]
        return all(known) and (len(known) == len(values) or None)

    @property
    def is_guarded(self) -> bool:
        outcomes = {self.runs({"NODE_ENV": each}) for each in ("production", "development")}
        return bool(self.conditions) and outcomes != {None}

    def _value(self, node: Node | None, variables: Variables, depth: int = 0) -> object:
        if not node or depth > 30:
            return _UNKNOWN

        def value(part: Node | None) -> object:
            return self._value(part, variables, depth + 1)

        source, operator = text(node), field(node, "operator")
        if node.type in _WRAPPERS:
            return value(node.named_children[0])
        if node.type == "string":
            return source[1:-1]
        if node.type in ("true", "false", "undefined"):
            return {"true": True, "false": False}.get(source)
        if node.type == "identifier":
            return value(self.constants.get(source))
        if node.type in ("member_expression", "subscript_expression"):
            return _variable(source, variables)
        if operator == "!":
            inner = value(node.child_by_field_name("argument"))
            return inner if inner is _UNKNOWN else not inner
        if node.type == "binary_expression":
            left, right = (value(node.child_by_field_name(side)) for side in ("left", "right"))
            return _combine(left, operator, right)
        if re.fullmatch(r"(?s)\[.+\]\.includes", field(node, "function")):
            parts = sorted(descendants(node, "array", "arguments"), key=lambda e: e.start_byte)
            values = [value(each) for part in parts for each in part.named_children]
            return _UNKNOWN if not values or _UNKNOWN in values else values[-1] in values[:-1]
        return _UNKNOWN


@dataclass(frozen=True)
class BundledMocks:
    guarded: list[Start]
    switches: set[str]
    """The variables that the code reads and that are named for mocks."""
    importers: set[str]
    """The names, without endings, of the files that load or start mocks."""

    def count(self, variables: Variables) -> float:
        """How many guarded calls run with these variables. One that may run counts half."""
        started = sum({True: 1, None: 0.5, False: 0}[e.runs(variables)] for e in self.guarded)
        switched = sum(variables.get(name, "").lower() in _ON for name in self.switches)
        return started if self.guarded else switched


def find_bundled_mocks(root: Path) -> BundledMocks:
    starts: list[Start] = []
    switches: set[str] = set()
    importers: set[str] = set()
    for file, tree in scripts_with(_MOCK, root / "src"):
        imports = [
            each
            for each in descendants(tree, "import_statement")
            if _MOCK.search(field(each, "source"))
        ]
        imported = {text(name) for each in imports for name in descendants(each, "identifier")}
        calls = [
            call
            for call in descendants(tree, "call_expression", "new_expression")
            if _starts_mocks(call, imported)
        ]
        constants = {
            field(each, "name"): value
            for each in descendants(tree, "variable_declarator")
            if (value := each.child_by_field_name("value"))
        }
        starts += [Start(list(_conditions(call)), constants) for call in calls]
        read = (text(each) for each in descendants(tree, "member_expression"))
        switches |= {name for each in read for name in _VARIABLE.findall(each) if "MOCK" in name}
        if imports or calls:
            importers.add(file.stem)
    guarded = [start for start in starts if start.is_guarded]
    return BundledMocks(guarded, switches, importers)


def _starts_mocks(call: Node, imported: set[str]) -> bool:
    callee = field(call, "function") or field(call, "constructor")
    if callee in ("require", "import", "require.context"):
        return bool(_MOCK.search(field(call, "arguments")))
    return callee.partition(".")[0] in imported or bool(_MOCK.search(callee.partition("(")[0]))


def _conditions(node: Node) -> Iterator[Condition]:
    while parent := node.parent:
        test = parent.child_by_field_name("condition")
        operator = field(parent, "operator")
        if parent.type in ("if_statement", "ternary_expression") and test and node != test:
            yield test, node == parent.child_by_field_name("consequence")
        elif operator in ("&&", "||") and node == parent.child_by_field_name("right"):
            yield parent.named_children[0], operator == "&&"
        elif parent.type == "statement_block":
            for earlier in parent.named_children[: parent.named_children.index(node)]:
                returns = re.fullmatch(r"\{?\s*return\b[^\n]*\s*\}?", field(earlier, "consequence"))
                if returns and (test := earlier.child_by_field_name("condition")):
                    yield test, False
        node = parent


def _variable(source: str, variables: Variables) -> object:
    found = _VARIABLE.fullmatch(re.sub(r"^(process|import\.meta)\.", "", source))
    if not found:
        return _UNKNOWN
    is_production = variables.get("NODE_ENV") == "production"
    return {"DEV": not is_production, "PROD": is_production, **variables}.get(found[1])


def _combine(left: object, operator: str, right: object) -> object:
    known = [side for side in (left, right) if side is not _UNKNOWN]
    if operator in ("&&", "||"):
        decisive = [side for side in known if bool(side) == (operator == "||")]
        return decisive[0] if decisive else right if len(known) == 2 else _UNKNOWN
    if operator in ("==", "===", "!=", "!==") and len(known) == 2:
        return (left == right) == operator.startswith("=")
    return _UNKNOWN
