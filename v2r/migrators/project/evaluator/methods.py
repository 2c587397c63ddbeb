"""The methods of arrays, strings, patterns and promises that configuration code uses."""

import re
from collections.abc import Callable
from functools import cmp_to_key

from v2r.migrators.project.evaluator.operators import concatenate, same
from v2r.migrators.project.evaluator.values import (
    UNDEFINED,
    Closure,
    Native,
    Opaque,
    Pattern,
    Promise,
    Value,
    to_text,
    truthy,
)

Call = Callable[[Value, list[Value]], Value]
Methods = dict[str, Callable[..., Value]]


def method(owner: Value, name: str, call: Call) -> Value:
    table: Methods = {}
    if isinstance(owner, list):
        table = _array_methods(owner, call)
    elif isinstance(owner, str):
        table = _string_methods(owner, call)
    elif isinstance(owner, Pattern):
        table = {
            "test": lambda text: bool(owner.compiled().search(text)),
            "exec": lambda text: _match(text, owner),
        }
    elif isinstance(owner, Promise):
        table = {
            "then": lambda then, *_: promised(call(then, [owner.value])),
            "catch": lambda _: owner,
            "finally": lambda _: owner,
        }
    elif isinstance(owner, Closure | Native):
        table = {
            "call": lambda _, *args: call(owner, [*args]),
            "apply": lambda _, *args: call(owner, [*args[0]] if args else []),
            "bind": lambda _, *bound: Native(lambda *args: call(owner, [*bound, *args])),
        }
    elif isinstance(owner, dict):
        table = {"hasOwnProperty": lambda key: key in owner}
    return Native(table[name]) if name in table else UNDEFINED


def promised(value: Value) -> Promise:
    return value if isinstance(value, Promise) else Promise(value)


def _flatten(values: list[Value]) -> list[Value]:
    return [each for value in values for each in (value if isinstance(value, list) else [value])]


def _array_methods(array: list[Value], call: Call) -> Methods:
    def results(function: Value) -> list[Value]:
        return [call(function, [each, index, array]) for index, each in enumerate([*array])]

    def kept(function: Value) -> list[Value]:
        return [each for each, keep in zip(array, results(function), strict=False) if truthy(keep)]

    def reduce(function: Value, *initial: Value) -> Value:
        total, *rest = [*initial, *array]
        for index, each in enumerate(rest, 1 - len(initial)):
            total = call(function, [total, each, index, array])
        return total

    def splice(start: int, count: int = len(array), *added: Value) -> list[Value]:
        removed = array[start:][:count]
        array[start : (start + count) or (None if start else 0)] = added
        return removed

    def sort(function: Value = None) -> list[Value]:
        order = cmp_to_key(lambda a, b: call(function, [a, b]))
        array[:] = sorted(array, key=order) if function else sorted(array, key=str)
        return array

    def reverse() -> list[Value]:
        array.reverse()
        return array

    def index_where(tests: list[Value]) -> int:
        return next((index for index, test in enumerate(tests) if truthy(test)), -1)

    return {
        "concat": lambda *others: array + _flatten([*others]),
        "every": lambda function: len(kept(function)) == len(array),
        "filter": kept,
        "find": lambda function: next(iter(kept(function)), UNDEFINED),
        "findIndex": lambda function: index_where(results(function)),
        "flat": lambda *_: _flatten(array),
        "flatMap": lambda function: _flatten(results(function)),
        "forEach": results,
        "includes": lambda value: any(same(value, each) for each in array),
        "indexOf": lambda value: index_where([same(value, each) for each in array]),
        "join": lambda glue=",": concatenate([x for each in array for x in (glue, each)][1:]),
        "map": results,
        "pop": lambda: array.pop() if array else UNDEFINED,
        "push": lambda *added: array.extend(added),
        "reduce": reduce,
        "reverse": reverse,
        "shift": lambda: array.pop(0) if array else UNDEFINED,
        "slice": lambda start=0, end=None: array[start:end],
        "some": lambda function: bool(kept(function)),
        "sort": sort,
        "splice": splice,
        "unshift": lambda *added: splice(0, 0, *added),
    }


def _match(text: str, pattern: Pattern) -> Value:
    found = pattern.compiled().search(text)
    return [found[0], *found.groups(UNDEFINED)] if found else None


def _string_methods(text: str, call: Call) -> Methods:
    def replace(old: Value, new: Value, *, everywhere: bool = False) -> Value:
        pattern = old if isinstance(old, Pattern) else Pattern(re.escape(old))

        def substitute(found: re.Match[str]) -> Value:
            groups = [found[0], *found.groups("")]
            if isinstance(new, str):
                return re.sub(r"\$([\d&])", lambda at: groups[int(at[1].replace("&", "0"))], new)
            return to_text(call(new, groups))

        if isinstance(new, Opaque):
            return new
        return pattern.compiled().sub(
            substitute, text, 0 if everywhere or "g" in pattern.flags else 1
        )

    def split(by: Value) -> list[str]:
        if isinstance(by, Pattern):
            return by.compiled().split(text)
        return text.split(by) if by else [*text]

    def match(pattern: Pattern) -> Value:
        if "g" in pattern.flags:
            return [found[0] for found in pattern.compiled().finditer(text)] or None
        return _match(text, pattern)

    return {
        "charAt": lambda index=0: text[index : index + 1],
        "concat": lambda *others: concatenate([text, *others]),
        "endsWith": text.endswith,
        "includes": lambda part: part in text,
        "indexOf": text.find,
        "lastIndexOf": text.rfind,
        "localeCompare": lambda other: (text > other) - (text < other),
        "match": match,
        "replace": replace,
        "replaceAll": lambda old, new: replace(old, new, everywhere=True),
        "slice": lambda start=0, end=None: text[start:end],
        "split": split,
        "startsWith": text.startswith,
        "substr": lambda start=0, length=None: text[start:][:length],
        "substring": lambda start=0, end=None: text[max(start, 0) : end],
        "toLocaleLowerCase": text.lower,
        "toLowerCase": text.lower,
        "toString": lambda: text,
        "toUpperCase": text.upper,
        "trim": text.strip,
    }
