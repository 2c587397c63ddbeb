"""What is known of a value in an answer, from how the app uses it."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from pydantic import BaseModel

from v2r.baselines.answers.names import COLLECTIONS, is_scalar, kind_of

Constant = bool | int | float | str
Each = TypeVar("Each")


class Shape(BaseModel):
    """page/probes.js fills in the same structure."""

    fields: dict[str, "Shape"] = {}
    item: "Shape | None" = None
    uses: list[str] = []
    """Such as list, object, number, text, date or flag."""
    equals: list[Constant] = []
    """What the code compares it with, or a type allows."""
    matched: list[Constant] = []
    """The values of variables that it was compared with, such as the names of routes."""
    success: list[Constant] = []
    """The code goes on only with one of these."""
    failures: list[Constant] = []
    choices: list[str] = []
    """The keys of a table in which the app looks it up."""

    def merged(self, other: "Shape | None") -> "Shape":
        if other is None:
            return self
        names = self.fields | other.fields
        return Shape(
            fields={e: self.fields.get(e, Shape()).merged(other.fields.get(e)) for e in names},
            item=self.item.merged(other.item) if self.item else other.item,
            uses=sorted({*self.uses, *other.uses}),
            equals=distinct(self.equals, other.equals),
            matched=distinct(self.matched, other.matched),
            success=distinct(other.success, self.success),
            failures=distinct(self.failures, other.failures),
            choices=distinct(self.choices, other.choices),
        )

    def described_by(self, other: "Shape | None") -> "Shape":
        """As `merged`, but a description may be older than the paging that the app reads."""
        if not other:
            return self
        pages = [name for name, each in self.fields.items() if each.item]
        if other.item and pages and not self.item:
            other = Shape(fields={pages[0]: other})
        shared = self.fields.keys() & other.fields.keys()
        inner = {name: self.fields[name].described_by(other.fields[name]) for name in shared}
        both = self.merged(other)
        return both.model_copy(update={"fields": both.fields | inner})

    def has(self, *uses: str) -> bool:
        return any(each in self.uses for each in uses)

    def form(self, name: str) -> str:
        """list, object, map or scalar. A use counts for more than the name."""
        kind = kind_of(name)
        has_rows = self.item is not None and self.item != Shape()
        has_fields = any(each != Shape() for each in self.fields.values())
        # A field counts its text's characters by looping over them.
        is_spelt_out = self.has("shown", "text") and not (self.item and self.item.fields)
        if self.has("list") and is_spelt_out and kind not in ("wrapper", *COLLECTIONS):
            return "scalar"
        # Its name alone may have made it a list, but no list can be split.
        if not has_rows and any(each.startswith("split ") for each in self.uses):
            return "scalar"
        if self.has("list") and (has_rows or not has_fields):
            return "list"
        if self.fields and not (is_scalar(kind) and self.has("shown", "text", "number", "date")):
            return "object"
        is_compared = self.equals or self.success or self.choices
        if is_compared or self.has("text", "number", "date", "flag"):
            return "scalar"
        if self.has("like-list") and not (self.has("shown") and is_scalar(kind)):
            return "list"
        if is_scalar(kind) or (self.has("shown") and not self.has("sized")):
            return "scalar"
        if kind in ("list", "rights") or (kind == "plural" and not self.has("keyed", "object")):
            return "list"
        if kind in ("wrapper", *COLLECTIONS) and self.has("sized"):
            return "list"
        if self.has("object") or kind == "wrapper":
            return "object"
        return "map" if self.has("keyed") else "scalar"

    def walk(self, name: str = "") -> Iterator[tuple[str, "Shape"]]:
        yield name, self
        for key, field in self.fields.items():
            yield from field.walk(key)
        if self.item:
            yield from self.item.walk("item")


def distinct(*groups: Iterable[Each]) -> list[Each]:
    """In their order. Python takes True for 1, and JavaScript does not."""
    return list({(type(each), each): each for group in groups for each in group}.values())
