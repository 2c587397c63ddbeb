"""Tells the explorer whether an action ran new code of the page's own, from V8's block counters.

The running components hand over their functions' text, which finds them in a minified bundle.
That is enough to steer by. It is no measure of coverage: see counting.py.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node, Parser

from v2r.baselines.browser.script_edits import JAVASCRIPT
from v2r.baselines.browser.served_scripts import read_served
from v2r.baselines.browser.visit import Visit

_FUNCTIONS = ("function_expression", "function_declaration", "arrow_function", "method_definition")
# What Vue's template compiler puts under these keys has branches that the author never wrote.
_GENERATED = (b"on", b"nativeOn", b"domProps", b"model")


@dataclass(frozen=True)
class Probe:
    script: str
    offset: int


class Meter:
    """Adds up over all the visits to one page."""

    def __init__(self) -> None:
        self._probes: set[Probe] = set()
        self._ran: set[Probe] = set()

    async def start(self, visit: Visit) -> None:
        """Drop what the process has counted for another page."""
        await visit.process.send("Profiler.takePreciseCoverage")

    async def find_code(self, visit: Visit) -> None:
        if self._probes:
            return
        scripts = {
            url: _one_byte_per_unit(read_served(file, visit.instruments).decode(errors="replace"))
            for url, file in visit.traffic.scripts.items()
        }
        components = defaultdict(list)
        for function in await visit.ask("ownCode"):
            components[function["component"]].append((function["name"], function["code"]))
        for functions in components.values():
            self._probes.update(_probes_of(functions, scripts))

    async def read(self, visit: Visit) -> int:
        """How many probes have run for the first time since the last reading."""
        before = len(self._ran)
        waiting = self._probes - self._ran
        if not waiting:
            return 0
        for script in (await visit.process.send("Profiler.takePreciseCoverage"))["result"]:
            ranges = [each for function in script["functions"] for each in function["ranges"]]
            for probe in (each for each in waiting if each.script == script["url"]):
                around = [r for r in ranges if r["startOffset"] <= probe.offset < r["endOffset"]]
                if around and min(around, key=lambda r: r["endOffset"] - r["startOffset"])["count"]:
                    self._ran.add(probe)
        return len(self._ran) - before


def _one_byte_per_unit(code: str) -> str:
    """V8 counts UTF-16 units and tree-sitter counts bytes. In the result they are the same."""
    return re.sub(r"[^\0-\x7f]", lambda found: "__" if found[0] > "\uffff" else "_", code)


def _probes_of(functions: list[tuple[str, str]], scripts: dict[str, str]) -> Iterator[Probe]:
    home: tuple[str, int] | None = None
    # Short functions have twins elsewhere. The right one is nearest to the component's longest.
    for name, written in sorted(functions, key=lambda each: -len(each[1])):
        code = _one_byte_per_unit(written)
        places = [
            (url, found.start())
            for url, script in scripts.items()
            for found in re.finditer(re.escape(code), script)
        ]
        if not places:
            continue
        near = home = home or places[0]
        url, start = min(places, key=lambda place: (place[0] != near[0], abs(place[1] - near[1])))
        for offset in _points(code, is_template=name == "render"):
            yield Probe(url, start + offset)


def _points(code: str, *, is_template: bool) -> Iterator[int]:
    """The offset of each function body and each arm of a condition."""
    for opening, closing in (("(", ")"), ("({", "})")):
        root = Parser(JAVASCRIPT).parse(f"{opening}{code}{closing}".encode()).root_node
        if not root.has_error:
            break
    pending = [(root, False)]
    while pending:
        node, generated = pending.pop()
        if node.type in _FUNCTIONS:
            parts = [node.child_by_field_name("body")]
        else:
            parts = [] if generated else _arms(node, is_template)
        yield from (part.start_byte - len(opening) for part in parts if part)
        key = node.child_by_field_name("key") if node.type == "pair" else None
        generated = generated or bool(is_template and key and key.text in _GENERATED)
        pending += [(child, generated) for child in reversed(node.named_children)]


def _arms(node: Node, is_template: bool) -> list[Node | None]:
    field = node.child_by_field_name
    if node.type == "ternary_expression":
        return [field("consequence"), field("alternative")]
    if node.type == "if_statement":
        otherwise = field("alternative")
        return [field("consequence"), otherwise and otherwise.named_children[-1]]
    if node.type in ("switch_case", "switch_default", "catch_clause"):
        return [field("body")]
    operator = field("operator") if node.type == "binary_expression" else None
    # Minifiers turn `if` into these.
    return (
        [field("right")] if operator and operator.type in ("&&", "||") and not is_template else []
    )
