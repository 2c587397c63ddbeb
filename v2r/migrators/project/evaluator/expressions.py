"""Evaluating expressions."""

import re
from abc import ABC, abstractmethod

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import field, items, text
from v2r.migrators.project.evaluator import operators
from v2r.migrators.project.evaluator.methods import method
from v2r.migrators.project.evaluator.values import (
    UNDEFINED,
    Closure,
    Native,
    Object,
    Opaque,
    Pattern,
    Promise,
    Scope,
    Value,
    nullish,
    settle,
    to_text,
    truthy,
)

MAX_STEPS = 2_000_000
_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": UNDEFINED}


class ExhaustedError(Exception):
    """The code does more work than any configuration should."""


class Expressions(ABC):
    def __init__(self) -> None:
        self.calls: list[Opaque] = []
        """Each call of something opaque, in order."""
        self.steps = 0

    @abstractmethod
    def apply(self, function: Closure, args: list[Value]) -> Value: ...

    @abstractmethod
    def assign(self, target: Node, value: Value, scope: Scope) -> None: ...

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise ExhaustedError

    def value(self, node: Node | None, scope: Scope) -> Value:
        if node is None:
            return UNDEFINED
        node = syntax.unwrap(node)
        if node.type in _CONSTANTS:
            return _CONSTANTS[node.type]
        if node.type in syntax.FUNCTIONS:
            return Closure(node, scope)
        handler = getattr(self, f"_{node.type}", None)
        result = (
            handler(node, scope) if handler else Opaque(file=scope.file, line=syntax.line(node))
        )
        # Large results cost more, so that a value which keeps doubling ends the evaluation.
        self.spend(1 + (len(result) // 200 if isinstance(result, str | list) else 0))
        return result

    def call(self, function: Value, args: list[Value], file: str = "", line: int = 1) -> Value:
        if isinstance(function, Closure):
            return self.apply(function, args)
        if isinstance(function, Native):
            try:
                return function.call(*args)
            except (TypeError, ValueError, LookupError, AttributeError, re.error):
                return Opaque(file=file, line=line)  # An argument was not what the method takes.
        callee = function if isinstance(function, Opaque) else Opaque()
        self.calls.append(result := Opaque("()", callee, args, file, line))
        return result

    def member(self, owner: Value, key: Value) -> Value:
        name = to_text(key)
        if name is None:
            return Opaque()
        if isinstance(owner, Opaque):
            return owner.members.setdefault(name, Opaque(name, owner, None, owner.file, owner.line))
        held = owner.members if isinstance(owner, Closure | Native) else owner
        if isinstance(held, dict) and name in held:
            return settle(held[name])
        if isinstance(owner, list | str) and name == "length":
            return len(owner)
        if isinstance(owner, list | str) and name.isdecimal():
            return owner[int(name)] if int(name) < len(owner) else UNDEFINED
        return method(owner, name, self.call)

    def key(self, member: Node, scope: Scope) -> str | None:
        computed = field(member, "key") or field(member, "name")
        if computed and computed.type == "computed_property_name":
            return to_text(self.value(items(computed)[0], scope))
        return syntax.key_name(member)

    def _identifier(self, node: Node, scope: Scope) -> Value:
        owner = scope.owner(text(node))
        if owner:
            return settle(owner.names[text(node)])
        return Opaque(text(node), file=scope.file, line=syntax.line(node))

    _shorthand_property_identifier = _import = _meta_property = _identifier

    def _string(self, node: Node, scope: Scope) -> Value:
        return syntax.string_value(node)

    def _template_string(self, node: Node, scope: Scope) -> Value:
        def part(child: Node) -> Value:
            if child.type == "template_substitution":
                return self.value(items(child)[0], scope)
            if child.type == "escape_sequence":
                return syntax.string_value(items(items(syntax.parse(f"`{text(child)}`"))[0])[0])
            return text(child)

        return operators.concatenate([part(child) for child in node.named_children])

    def _number(self, node: Node, scope: Scope) -> Value:
        if not re.fullmatch(r"[\d.]{1,15}", text(node)):
            return Opaque()
        return float(text(node)) if "." in text(node) else int(text(node))

    def _regex(self, node: Node, scope: Scope) -> Value:
        return Pattern(text(field(node, "pattern")), text(field(node, "flags")))

    def _array(self, node: Node | None, scope: Scope) -> list[Value]:
        values: list[Value] = []
        for each in items(node):
            spread = each.type == "spread_element"
            value = self.value(items(each)[0] if spread else each, scope)
            values += value if spread and isinstance(value, list) else [value]
        return values

    def _object(self, node: Node, scope: Scope) -> Value:
        result = Object()
        result.file, result.line = scope.file, syntax.line(node)
        for each in items(node):
            if each.type == "spread_element":
                spread = self.value(items(each)[0], scope)
                result.update(spread if isinstance(spread, dict) else {})
            elif (name := self.key(each, scope)) is not None:
                result[name] = self.value(syntax.member_value(each), scope)
        return result

    def _member_expression(self, node: Node, scope: Scope) -> Value:
        return self.member(self.value(field(node, "object"), scope), text(field(node, "property")))

    def _subscript_expression(self, node: Node, scope: Scope) -> Value:
        owner = self.value(field(node, "object"), scope)
        return self.member(owner, self.value(field(node, "index"), scope))

    def _call_expression(self, node: Node, scope: Scope) -> Value:
        function = self.value(field(node, "function") or field(node, "constructor"), scope)
        args = self._array(field(node, "arguments"), scope)
        at = field(node, "arguments") or node
        return self.call(function, args, scope.file, syntax.line(at))

    _new_expression = _call_expression

    def _await_expression(self, node: Node, scope: Scope) -> Value:
        value = self.value(items(node)[0], scope)
        return value.value if isinstance(value, Promise) else value

    def _type_assertion(self, node: Node, scope: Scope) -> Value:
        return self.value(items(node)[-1], scope)

    def _sequence_expression(self, node: Node, scope: Scope) -> Value:
        return self._array(node, scope)[-1]

    def _ternary_expression(self, node: Node, scope: Scope) -> Value:
        holds = truthy(self.value(field(node, "condition"), scope))
        return self.value(field(node, "consequence" if holds else "alternative"), scope)

    def _unary_expression(self, node: Node, scope: Scope) -> Value:
        argument = self.value(field(node, "argument"), scope)
        return operators.unary(text(field(node, "operator")), argument)

    def _binary_expression(self, node: Node, scope: Scope) -> Value:
        symbol = text(field(node, "operator"))
        if node.type == "augmented_assignment_expression":
            symbol = symbol[:-1]
        left = self.value(field(node, "left"), scope)
        decided = {"&&": not truthy(left), "||": truthy(left), "??": not nullish(left)}
        if symbol in decided:
            return left if decided[symbol] else self.value(field(node, "right"), scope)
        return operators.binary(symbol, left, self.value(field(node, "right"), scope))

    def _assignment_expression(self, node: Node, scope: Scope) -> Value:
        value = self.value(field(node, "right"), scope)
        self.assign(items(node)[0], value, scope)
        return value

    def _augmented_assignment_expression(self, node: Node, scope: Scope) -> Value:
        value = self._binary_expression(node, scope)
        self.assign(items(node)[0], value, scope)
        return value

    def _update_expression(self, node: Node, scope: Scope) -> Value:
        before = self.value(items(node)[0], scope)
        after = operators.binary(text(field(node, "operator"))[0], before, 1)
        self.assign(items(node)[0], after, scope)
        return after if text(node).startswith(("++", "--")) else before
