"""Operators on values that are already known."""

import operator

from v2r.migrators.project.evaluator.values import (
    UNDEFINED,
    Closure,
    Native,
    Opaque,
    Value,
    nullish,
    to_text,
    truthy,
)

_NUMERIC = {
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_LARGEST_NUMBER = 2**53


def binary(symbol: str, left: Value, right: Value) -> Value:
    if symbol in ("===", "==", "!==", "!="):
        return same(left, right, loose=len(symbol) == 2) == symbol.startswith("=")
    if symbol == "in" and isinstance(right, dict):
        return to_text(left) in right
    numbers = all(isinstance(x, int | float) and abs(x) < _LARGEST_NUMBER for x in (left, right))
    if symbol == "+":
        return left + right if numbers else concatenate([left, right])
    if symbol in _NUMERIC and numbers and (right or symbol not in "/%"):
        return _NUMERIC[symbol](left, right)
    return Opaque()


def unary(symbol: str, value: Value) -> Value:
    if symbol == "!":
        return not truthy(value)
    if symbol == "typeof":
        return _type_of(value)
    if symbol == "void":
        return UNDEFINED
    if isinstance(value, int | float):
        return {"-": -value, "+": value, "~": -value - 1}.get(symbol, True)
    return Opaque()


def concatenate(values: list[Value]) -> Value:
    parts = [to_text(each) for each in values]
    return Opaque() if None in parts else "".join(map(str, parts))


def same(left: Value, right: Value, *, loose: bool = False) -> bool:
    if loose and (nullish(left) or nullish(right)):
        return nullish(left) and nullish(right)
    if isinstance(left, str | int | float) and isinstance(right, str | int | float):
        return to_text(left) == to_text(right) and (loose or _type_of(left) == _type_of(right))
    return left is right


def _type_of(value: Value) -> str:
    if value is UNDEFINED:
        return "undefined"
    if isinstance(value, Closure | Native):
        return "function"
    return {bool: "boolean", int: "number", float: "number", str: "string"}.get(
        type(value), "object"
    )
