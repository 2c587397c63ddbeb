"""The page's own code: what of it has run, by V8's block counters, and which control leads where.

The running components hand over their functions' text, which finds them in a minified bundle.
That is enough to steer by. It is no measure of coverage: see counting.py.
"""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import groupby
from typing import Any

from v2r.baselines.browser.served_scripts import read_served
from v2r.baselines.browser.visit import Visit
from v2r.baselines.explore.probes import Function, Probe, members_in, one_byte_per_unit, probes_of

_HOOK = re.compile(r"render|setup|data|(creat|mount|updat|(de)?activat|destroy)ed|before[A-Z]\w+")
_ON_LEAVING = ("activated", "deactivated", "destroyed", "beforeDestroy", "beforeRouteLeave")
# After a dot, or in a string, as in `dispatch("cart/add")`.
_NAME = re.compile(r"""(?:[./"'`]|^bound )([A-Za-z][\w$]*)""")
_WRITE = re.compile(
    r"\.([\w$]+)\s*(?:[-+*]?=(?![=>])|\+\+|--|\.(?:push|pop|splice|shift|unshift)\()"
    r"""|(?:\+\+|--)[\w$.]+\.([\w$]+)|\$set\([^,]+,\s*["'`]([\w$]+)"""
)
_DEFINITION_LENGTH = 300
_NEAR = 100_000


class Promise(IntEnum):
    """Whether a control leads to code that has not run."""

    NONE = 0
    UNKNOWN = 1
    UNRUN = 2


class OwnCode:
    """Adds up over all the visits to one page."""

    def __init__(self) -> None:
        self.functions: list[Function] = []
        self._scripts: dict[str, str] = {}
        self.just_ran: set[Function] = set()
        """Between the last two readings. A function that has no counters may have."""
        self._probes: dict[str, list[Probe]] = {}
        self._uncounted: set[Function] = set()
        self._begun: set[Function] = set()
        self._unrun: set[Probe] = set()
        self._located = ""
        self._by_name: defaultdict[str, list[Function]] = defaultdict(list)
        self._calls: dict[str, list[Function]] = {}
        self._writes: dict[tuple[str, ...], set[str]] = {}
        self._promises: dict[str, Promise] = {}

    @staticmethod
    async def start(visit: Visit, words: str) -> None:
        """Before a load. It drops what the process has counted for another page."""
        if words:
            given = json.dumps({"value": words})
            await visit.page.add_init_script(f"Object.defineProperty(window,'__v2rWords',{given})")
        if visit.profiler:
            await visit.profiler.send("Profiler.takePreciseCoverage")

    async def find(self, visit: Visit) -> None:
        """After a load."""
        if not self.functions:
            await self._locate(visit)
        await self.read(visit)

    async def _locate(self, visit: Visit) -> None:
        found = await visit.ask("ownCode") + await visit.ask("storeCode")
        self.functions = [Function(e["component"], e["name"], e["code"]) for e in found]
        units = {}
        for url, file in visit.traffic.scripts.items():
            self._scripts[url], units[url] = _texts(read_served(file, visit.instruments))
        for _, functions in groupby(self.functions, lambda each: each.component):
            self._unrun.update(probes_of(list(functions), units))
        in_order = sorted(self._unrun, key=lambda each: (each.script, each.offset))
        self._probes = {url: [*each] for url, each in groupby(in_order, lambda e: e.script)}
        self._uncounted = {*self.functions} - {each.function for each in self._unrun}
        self._located = "\n".join({each.function.code for each in self._unrun})
        for function in self.functions:
            if not _HOOK.fullmatch(function.name):
                self._by_name[function.name.rpartition(".")[2]].append(function)

    async def read(self, visit: Visit) -> bool:
        """Whether anything has run for the first time since the last reading."""
        if not (self._probes and visit.profiler):
            self.just_ran = {*self.functions}
            return False
        counted = (await visit.profiler.send("Profiler.takePreciseCoverage"))["result"]
        ran = {probe for script in counted for probe in self._ran_in(script)}
        self.just_ran = self._uncounted | {each.function for each in ran}
        self._begun |= self.just_ran
        if news := ran & self._unrun:
            self._unrun -= news
            self._promises.clear()
        return bool(news)

    def promise(self, handlers: tuple[str, ...]) -> Promise:
        for handler in handlers:
            if handler not in self._promises:
                self._promises[handler] = self._promise(handler)
        return max((self._promises[each] for each in handlers), default=Promise.NONE)

    def reached_by(self, *handlers: str) -> str:
        """The text of the handlers, and of all that they may call."""
        return "\n".join([*handlers, *(each.code for each in self._called("\n".join(handlers)))])

    def prepares(self, first: tuple[str, ...], second: tuple[str, ...]) -> bool:
        """Whether some handlers write a member that the others read."""
        return not self._written_by(*first).isdisjoint(members_in(self.reached_by(*second)))

    def decides(self, first: tuple[str, ...], second: tuple[str, ...]) -> bool:
        """Whether some handlers write a member that keeps code of the others from running."""
        written, called = self._written_by(*first), self._called("\n".join(second))
        return any(e.function in called and written & e.depends_on for e in self._unrun)

    def has_uncalled(self, handlers: tuple[str, ...]) -> bool:
        """Whether one of the handlers, or the method that it names, has never begun."""
        first = (each for handler in handlers for each in self._called(handler)[:1])
        return any(each not in self._begun and each not in self._uncounted for each in first)

    def waits_for(self, names: set[str]) -> bool:
        """Whether another value of these members may let code run that has not."""
        waiting = {each.function.component for each in self._unrun} - {"store"}
        return any(e.component in waiting and names & members_in(e.code) for e in self.functions)

    def mentions(self, pattern: str, within: str | None = None) -> bool:
        """In any of the components' functions, or in those of one name."""
        own = (e for e in self.functions if e.component != "store" and within in (None, e.name))
        return any(re.search(pattern, each.code) for each in own)

    @property
    def waits_to_be_left(self) -> bool:
        return any(each.function.name in _ON_LEAVING for each in self._unrun)

    def definition(self, name: str, user: str) -> str:
        """How the nearest `name` before the function `user` begins. Minifiers reuse names."""
        pattern = rf"(?<![\w$.])(?:function {re.escape(name)}\(|{re.escape(name)} ?=(?![=>]))"
        for script in self._scripts.values():
            if (at := script.find(user)) >= 0:
                found = re.compile(pattern).finditer(script, max(at - _NEAR, 0), at + len(user))
                starts = [each.start() for each in found]
                return script[starts[-1] : starts[-1] + _DEFINITION_LENGTH] if starts else ""
        return ""

    def _ran_in(self, script: dict[str, Any]) -> Iterator[Probe]:
        if not (probes := self._probes.get(script["url"])):
            return iter(())
        offsets, counts = [each.offset for each in probes], [0] * len(probes)
        ranges = [each for function in script["functions"] for each in function["ranges"]]
        # The innermost range decides.
        for each in sorted(ranges, key=lambda e: e["startOffset"] - e["endOffset"]):
            first, end = (bisect_left(offsets, each[side]) for side in ("startOffset", "endOffset"))
            counts[first:end] = [each["count"]] * (end - first)
        return (probe for probe, count in zip(probes, counts, strict=True) if count)

    def _called(self, code: str) -> list[Function]:
        if code in self._calls:
            return self._calls[code]
        found: dict[Function, None] = {}
        pending = [code]
        while pending:
            for name in _NAME.findall(pending.pop()):
                fresh = [each for each in self._by_name.get(name, []) if each not in found]
                found |= dict.fromkeys(fresh)
                pending += [each.code for each in fresh]
        return self._calls.setdefault(code, list(found))

    def _written_by(self, *handlers: str) -> set[str]:
        if handlers not in self._writes:
            found = _WRITE.findall(self.reached_by(*handlers))
            self._writes[handlers] = {"".join(each) for each in found}
        return self._writes[handlers]

    def _promise(self, handler: str) -> Promise:
        called, units = self._called(handler), one_byte_per_unit(handler)
        written = self._written_by(handler)
        for probe in self._unrun:
            is_within = probe.handler in units
            if is_within or probe.function in called or written & self._read_by(probe):
                return Promise.UNRUN
        name, _, text = handler.partition(" ")
        texts = [each.code for each in called[:1]] if name == "bound" else [text]
        # What `setup` declares has no names to follow.
        is_followed = not any(each.function.name == "setup" for each in self._unrun)
        is_known = is_followed and any(each in self._located for each in texts)
        return Promise.NONE if is_known else Promise.UNKNOWN

    def _read_by(self, probe: Probe) -> set[str]:
        computed = (each for name in probe.depends_on for each in self._by_name.get(name, []))
        return {*probe.depends_on, *(name for each in computed for name in members_in(each.code))}


@lru_cache(maxsize=16)  # Every page loads the same few large scripts.
def _texts(script: bytes) -> tuple[str, str]:
    text = script.decode(errors="replace")
    return text, one_byte_per_unit(text)
