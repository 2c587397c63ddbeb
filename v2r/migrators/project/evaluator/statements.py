"""Running statements, binding names and calling functions."""

from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import field, items, text
from v2r.migrators.project.evaluator.expressions import Expressions
from v2r.migrators.project.evaluator.methods import promised
from v2r.migrators.project.evaluator.operators import same
from v2r.migrators.project.evaluator.values import (
    UNDEFINED,
    Closure,
    Native,
    Object,
    Opaque,
    Scope,
    Value,
    to_text,
    truthy,
)

_MAX_CALL_DEPTH = 30
_MAX_TURNS = 5000


@dataclass
class Exit:
    """How a statement ended, if not by reaching its end."""

    keyword: str
    value: Value = UNDEFINED


class Statements(Expressions):
    depth = 0

    def apply(self, function: Closure, args: list[Value]) -> Value:
        if self.depth >= _MAX_CALL_DEPTH:
            return Opaque()
        node, scope = function.node, Scope(function.scope.file, function.scope)
        if node.type != "arrow_function":
            scope.names["arguments"] = [*args]
        single = field(node, "parameter")
        self._bind_each([single] if single else items(field(node, "parameters")), args, scope)
        body = field(node, "body")
        self.depth += 1
        try:
            if body and body.type == "statement_block":
                ended = self.run_all(items(body), scope)
                result = ended.value if ended else UNDEFINED
            else:
                result = self.value(body, scope)
        finally:
            self.depth -= 1
        return promised(result) if node.children[0].type == "async" else result

    def bind(self, pattern: Node, value: Value, scope: Scope) -> None:
        """Declares the names of a parameter or of the left side of a declaration."""
        default = field(pattern, "right") or (
            field(pattern, "value") if pattern.type.endswith("_parameter") else None
        )
        if inner := field(pattern, "left") or field(pattern, "pattern"):
            self.bind(inner, self.value(default, scope) if value is UNDEFINED else value, scope)
        elif pattern.type == "array_pattern":
            values = value if isinstance(value, list) else [Opaque() for _ in items(pattern)]
            self._bind_each(items(pattern), values, scope)
        elif pattern.type == "object_pattern":
            self._bind_members(pattern, value, scope)
        else:
            scope.names[text(pattern)] = value

    def _bind_each(self, patterns: list[Node], values: list[Value], scope: Scope) -> None:
        for index, pattern in enumerate(patterns):
            if text(pattern).startswith("..."):
                rest = field(pattern, "pattern") or pattern
                self.bind(items(rest)[0], values[index:], scope)
            else:
                self.bind(pattern, values[index] if index < len(values) else UNDEFINED, scope)

    def _bind_members(self, pattern: Node, value: Value, scope: Scope) -> None:
        rest = Object(value if isinstance(value, dict) else {})
        for each in items(pattern):
            if each.type == "rest_pattern":
                self.bind(items(each)[0], rest, scope)
                continue
            is_pair = each.type == "pair_pattern"
            name = self.key(each, scope) if is_pair else text(field(each, "left") or each)
            rest.pop(name or "", None)
            self.bind(items(each)[-1] if is_pair else each, self.member(value, name), scope)

    def assign(self, target: Node, value: Value, scope: Scope) -> None:
        target = syntax.unwrap(target)
        if not field(target, "object"):
            self.bind(target, value, scope.owner(text(target)) or scope)
            return
        owner = self.value(field(target, "object"), scope)
        index = field(target, "index")
        key = self.value(index, scope) if index else text(field(target, "property"))
        held = owner.members if isinstance(owner, Opaque | Closure | Native) else owner
        if isinstance(held, dict) and (name := to_text(key)) is not None:
            held[name] = value
        elif isinstance(held, list) and isinstance(key, int):
            held[key : key + 1] = [value]

    def run_all(self, nodes: list[Node], scope: Scope) -> Exit | None:
        for node in nodes:
            declared = field(node, "declaration") or node
            if declared.type == "function_declaration":
                scope.names[text(field(declared, "name"))] = Closure(declared, scope)
        for node in nodes:
            if ended := self.run(node, scope):
                return ended
        return None

    def run(self, node: Node | None, scope: Scope) -> Exit | None:
        self.spend()
        handler = getattr(self, f"_run_{node.type}", None) if node else None
        return handler(node, scope) if handler else None

    def _run_expression_statement(self, node: Node, scope: Scope) -> None:
        self.value(next(iter(items(node)), None), scope)

    def _run_statement_block(self, node: Node, scope: Scope) -> Exit | None:
        return self.run_all(items(node), scope.block())

    _run_else_clause = _run_statement_block

    def _run_lexical_declaration(self, node: Node, scope: Scope) -> None:
        home = scope
        while node.type == "variable_declaration" and home.is_block and home.parent:
            home = home.parent
        for each in items(node):
            self.bind(items(each)[0], self.value(field(each, "value"), scope), home)

    _run_variable_declaration = _run_lexical_declaration

    def _run_class_declaration(self, node: Node, scope: Scope) -> None:
        scope.names[text(field(node, "name"))] = Opaque(file=scope.file, line=syntax.line(node))

    def _run_enum_declaration(self, node: Node, scope: Scope) -> None:
        scope.names[text(field(node, "name"))] = {
            syntax.key_name(each) or text(each): self.value(given, scope) if given else index
            for index, each in enumerate(items(field(node, "body")))
            for given in [field(each, "value")]
        }

    def _run_return_statement(self, node: Node, scope: Scope) -> Exit:
        return Exit("return", self.value(next(iter(items(node)), None), scope))

    def _run_break_statement(self, node: Node, scope: Scope) -> Exit:
        return Exit(node.children[0].type)

    _run_continue_statement = _run_break_statement

    def _run_if_statement(self, node: Node, scope: Scope) -> Exit | None:
        holds = truthy(self.value(field(node, "condition"), scope))
        return self.run(field(node, "consequence" if holds else "alternative"), scope)

    def _run_try_statement(self, node: Node, scope: Scope) -> Exit | None:
        return self.run(field(node, "body"), scope)

    def _run_switch_statement(self, node: Node, scope: Scope) -> Exit | None:
        value, cases = self.value(field(node, "value"), scope), items(field(node, "body"))
        chosen = [case for case in cases if same(value, self.value(field(case, "value"), scope))]
        chosen += [case for case in cases if case.type == "switch_default"]
        reached = cases[cases.index(chosen[0]) :] if chosen else []
        body = [each for case in reached for each in case.children_by_field_name("body")]
        ended = self.run_all(body, scope.block())
        return None if ended and ended.keyword == "break" else ended

    def _run_for_in_statement(self, node: Node, scope: Scope) -> Exit | None:
        source = self.value(field(node, "right"), scope)
        values = [*source] if isinstance(source, list | dict) else []
        if text(field(node, "operator")) == "in" and isinstance(source, list):
            values = [str(index) for index in range(len(source))]
        for value in values:
            inner = scope.block()
            self.bind(field(node, "left") or node, value, inner)
            ended = self.run(field(node, "body"), inner)
            if ended and ended.keyword != "continue":
                return ended if ended.keyword == "return" else None
        return None

    def _run_for_statement(self, node: Node, scope: Scope) -> Exit | None:
        scope = scope.block()
        self.run(field(node, "initializer"), scope)
        for _ in range(_MAX_TURNS):
            holds = self.value(field(node, "condition"), scope)
            if isinstance(holds, Opaque) or not truthy(holds):
                break
            # Each turn gets its own copy of the counter, as closures made in the body expect.
            turn = Scope(scope.file, scope.parent, dict(scope.names), is_block=True)
            ended = self.run(field(node, "body"), turn)
            if ended and ended.keyword != "continue":
                return ended if ended.keyword == "return" else None
            scope.names.update(turn.names)
            self.value(field(node, "increment"), scope)
        return None

    _run_while_statement = _run_for_statement
