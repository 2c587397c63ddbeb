"""What happened to a unit and why, read from a run and from the spans of its repairs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from v2r.specs.repairs import Cause, Span
from v2r.specs.run import PageResult

_SHOWN = 100
_GIST = ("effect", "why", "input", "evidence", "file", "command")


@dataclass(frozen=True)
class Repair:
    """One go at one unit. A repair that was resumed has one for each command."""

    spans: list[Span]
    """In the order in which they began. The first is the repair's own."""

    @property
    def unit(self) -> str:
        return self.spans[0].unit

    @property
    def pages(self) -> list[str]:
        return list(self.spans[0].facts["pages"])

    @property
    def merged(self) -> bool:
        return bool(self.spans[0].facts.get("merged"))

    @property
    def cause(self) -> Cause | None:
        """A repair with no end was interrupted."""
        return self.spans[0].cause if self.spans[0].end else "environment"

    @property
    def tokens(self) -> int:
        return sum(span.facts.get("tokens", 0) for span in self.spans)

    @property
    def usd(self) -> float:
        return float(sum(span.facts.get("usd", 0) for span in self.spans))

    @property
    def denials(self) -> list[str]:
        return [each.content["effect"] for each in self._named("policy", "deny")]

    @property
    def versions(self) -> dict[str, Any]:
        facts = self.spans[0].facts.items()
        hashes = {key.removesuffix("_version"): v for key, v in facts if key.endswith("_version")}
        return hashes | {"models": sorted({s.name for s in self.spans if s.kind == "model"})}

    @property
    def skills(self) -> list[str]:
        loaded = (each for each in self._named("tool", "load_skill") if each.end)
        return sorted({each.content["input"]["name"] for each in loaded if not each.failure})

    @property
    def lessons(self) -> list[str]:
        """Those that were offered to the coder, or whose patch was reused."""
        return sorted({name for span in self.spans for name in span.facts.get("lessons", [])})

    def document(self) -> dict[str, Any]:
        keys = ("unit", "pages", "merged", "cause", "tokens", "usd", "denials", "versions")
        spans = [each.model_dump(exclude={"run", "unit"}) for each in self.spans]
        return {key: getattr(self, key) for key in (*keys, "skills", "lessons")} | {"spans": spans}

    def lines(self, *, full: bool) -> Iterator[str]:
        """`full` adds every prompt, reply and output."""
        ending = "merged" if self.merged else f"not merged, cause: {self.cause}"
        yield f"{self.unit}: {ending}; {self.tokens:,} tokens, ${self.usd:.4f}"
        yield f"Versions: {', '.join(f'{name} {each}' for name, each in self.versions.items())}"
        depths: dict[str | None, int] = {None: 0}
        # A failure ends every span around it, and is told where it began.
        passed_up = {(each.parent, each.failure) for each in self.spans}
        for span in self.spans:
            depths[span.id] = depths[span.parent] + 1
            indent = "  " * depths[span.parent]
            yield indent + _headline(span, is_origin=(span.id, span.failure) not in passed_up)
            for name, value in span.content.items() if full else ():
                yield from (f"{indent}  | {line}" for line in f"{name}: {_text(value)}".split("\n"))

    def _named(self, kind: str, name: str) -> list[Span]:
        return [each for each in self.spans if (each.kind, each.name) == (kind, name)]


def repairs_in(spans: Sequence[Span]) -> list[Repair]:
    tops: dict[str | None, str] = {}
    grouped: defaultdict[str, list[Span]] = defaultdict(list)
    for span in spans:
        tops[span.id] = tops.get(span.parent, span.id)
        grouped[tops[span.id]].append(span)
    return [Repair(each) for each in grouped.values()]


def cause_of(page: PageResult, repairs: Sequence[Repair] = ()) -> Cause | None:
    """Why a page is not verified: the cause of its last repair's failure, else of its own."""
    if page.status in ("verified", "skipped"):
        return None
    if causes := [each.cause for each in repairs if page.id in each.pages][-1:]:
        return causes[0] or _own_cause(page)
    return _own_cause(page)


def _own_cause(page: PageResult) -> Cause:
    if page.errors:
        return "environment" if page.errors[0].kind == "bad-input" else "compiler"
    verdict = page.verdict
    if verdict and verdict.status == "unverified" and verdict.unstable:
        return "verifier"
    if verdict and verdict.status == "verified":
        return "verifier"  # A person rejected what the browser passed.
    return "compiler" if verdict and verdict.difference else "spec"


def _headline(span: Span, *, is_origin: bool) -> str:
    parts = [span.name if span.name.startswith(span.kind) else f"{span.kind} {span.name}"]
    if "tokens" in span.facts:
        parts.append(f"{span.facts['tokens']:,} tokens, ${span.facts['usd']:.4f}")
    if span.kind != "repair":
        parts += [_brief(span.content[key]) for key in _GIST if key in span.content]
    if span.facts.get("vetoed"):
        parts.append("vetoed")
    if span.failure and is_origin:
        parts.append(f"failed ({span.cause}): {span.failure.splitlines()[0]}")
    return "; ".join(parts if span.end else [*parts, "interrupted"])


def _brief(value: object) -> str:
    line = " ".join(str(value).split())
    return line if len(line) <= _SHOWN else f"{line[:_SHOWN]}…"


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, dict) and value.get("type") in ("text", "tool_result"):
        return _text(value.get("text") or value["content"])
    return str(value)
