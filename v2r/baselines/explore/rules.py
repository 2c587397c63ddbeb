"""What a field asks of its value, by its attributes, its library's rules and the page's code."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf

from tree_sitter import Node

from v2r.baselines.explore.own_code import OwnCode
from v2r.baselines.explore.probes import parsed, text_of
from v2r.baselines.explore.view import Field

_NUMERIC = ("number", "integer", "float", "numeric", "decimal", "between", "min_value", "max_value")
_LOWER = ("min", "minlength", "min_value", "len", "length", "digits")
_UPPER = ("max", "maxlength", "max_value", "len", "length", "digits")
_ORDERING = ("<", "<=", ">", ">=")
_EQUALITY = ("==", "===", "!=", "!==")
# Code does not say on which side of a comparison the error is. A small length is the least.
_LONGEST_MINIMUM = 12
_ANCHORED = re.compile(r"/(\^(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\\n])+)/([a-z]*)")


@dataclass
class Rules:
    is_required: bool = False
    is_numeric: bool = False
    kinds: list[str] = field(default_factory=list)
    """Such as `email`."""
    patterns: list[str] = field(default_factory=list)
    lengths: tuple[float, float] = (0, inf)
    bounds: tuple[float, float] = (-inf, inf)
    marks: list[float] = field(default_factory=list)
    """The numbers that the code compares the value with."""
    words: list[str] = field(default_factory=list)
    """The texts that it compares the value with."""

    @property
    def can_refuse(self) -> bool:
        return bool(self.is_required or self.kinds or self.patterns or self.lengths[0])


@lru_cache(maxsize=256)  # Each step sees the same fields again.
def rules_of(of: Field, code: OwnCode) -> Rules:
    given = [(name.lower(), value) for name, value in of.rules]
    named = {name for name, _ in given} | {value for name, value in given if name == "type"}
    rules = Rules(
        is_required="required" in named,
        is_numeric=of.is_numeric or bool(named & {*_NUMERIC}),
        kinds=[kind for kind in ("email", "url") if kind in named],
        patterns=[value.strip("/") for name, value in given if name in ("pattern", "regex")],
        words=[value for name, value in given if name in ("enum", "oneof", "included")],
    )
    for name, value in given:
        if name == "code":
            _read(value, lambda _: True, rules, code)
        with suppress(ValueError):
            _add_limit(rules, name, value)
    if name := re.split(r"\W+", of.model)[-1]:
        mention = re.compile(rf"\.{re.escape(name)}(?![\w$])")
        for function in code.functions:
            if mention.search(function.code):
                _read(function.code, lambda text: bool(mention.search(text)), rules, code)
    return rules


def _add_limit(rules: Rules, name: str, value: str) -> None:
    if name not in (*_LOWER, *_UPPER, "between"):
        return
    numbers = [float(each) for each in value.split(",")]
    low = numbers[0] if name in (*_LOWER, "between") else -inf
    high = numbers[-1] if name in (*_UPPER, "between") else inf
    if rules.is_numeric and not name.endswith(("length", "digits")):
        rules.bounds = max(rules.bounds[0], low), min(rules.bounds[1], high)
    else:
        rules.lengths = max(rules.lengths[0], low), min(rules.lengths[1], high)


def _read(function: str, is_value: Callable[[str], bool], rules: Rules, code: OwnCode) -> None:
    for node in _checks(function):
        part = node.child_by_field_name
        if node.type == "call_expression":
            callee, arguments = text_of(part("function")), text_of(part("arguments"))
            tester = arguments[1:-1] if callee.endswith(".match") else callee.removesuffix(".test")
            if is_value(callee if callee.endswith(".match") else arguments):
                # A constant of the module, or a function that holds one.
                is_name = re.fullmatch(r"[\w$]+", tester)
                written = code.definition(tester, function) if is_name else tester
                if found := _ANCHORED.search(written):
                    rules.patterns.append("(?i)" * ("i" in found[2]) + found[1])
        elif node.type == "unary_expression":
            rules.is_required |= is_value(text_of(node))
        else:
            sides = [each for each in (part("left"), part("right")) if each]
            for constant, other in (sides, sides[::-1]):
                if is_value(text_of(other)):
                    _add_comparison(rules, text_of(part("operator")), constant, text_of(other))


def _add_comparison(rules: Rules, operator: str, constant: Node, other: str) -> None:
    text = text_of(constant)
    if constant.type in ("string", "template_string") and re.fullmatch(r"[^\\$]{3,40}", text):
        rules.words += [] if other.startswith("typeof") else [text[1:-1]]
    elif constant.type == "number" and re.fullmatch(r"\d+(\.\d+)?(e\d)?", text):
        number, (shortest, longest) = float(text), rules.lengths
        if not other.endswith(".length"):
            rules.marks.append(number)
        elif operator in _EQUALITY and number:
            rules.lengths = number, number
        elif number <= _LONGEST_MINIMUM:
            rules.lengths = max(shortest, number + (operator in ("<=", ">"))), longest
        else:
            rules.lengths = shortest, min(longest, number - 1)


@lru_cache(maxsize=256)
def _checks(function: str) -> list[Node]:
    """Its calls of a pattern or a plain function, its negations and its comparisons."""

    def within(root: Node) -> Iterator[Node]:
        pending = [root]
        while pending:
            yield (node := pending.pop())
            pending += reversed(node.named_children)

    def is_check(node: Node) -> bool:
        part = node.child_by_field_name
        if node.type == "call_expression":
            callee = text_of(part("function"))
            # In a template, a plain call makes an element.
            is_plain = re.fullmatch(r"[\w$]+", callee) and "," not in text_of(part("arguments"))
            return bool(is_plain) or callee.endswith((".test", ".match"))
        operator = text_of(part("operator"))
        if node.type == "unary_expression":
            return operator == "!"
        return node.type == "binary_expression" and operator in (*_ORDERING, *_EQUALITY)

    return list(filter(is_check, within(parsed(function))))
