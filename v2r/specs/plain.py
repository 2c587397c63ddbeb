"""How much of an app became plain React, and what keeps the rest from it."""

from typing import Any

from pydantic import BaseModel

_SERVICES = {
    "router": ("Routes", "React Router"),
    "store": ("Store", "Zustand"),
    "i18n": ("Translations", "react-i18next"),
}


class Obstacle(BaseModel, frozen=True):
    """One thing that keeps a component from being plain."""

    code: str
    """Its kind, by which obstacles are counted."""
    line: int
    message: str
    file: str = ""
    """Where the line is, if not in the component's own Vue source."""


class ServiceOutcome(BaseModel, frozen=True):
    """What became of the app's router, store or translations."""

    name: str
    """`router`, `store` or `i18n`."""
    is_used: bool
    """Whether some code uses React Router, Zustand or i18next itself."""
    obstacles: list[Obstacle] = []
    """Each line that needs the runtime's stand-in."""

    @property
    def sentence(self) -> str:
        what, library = _SERVICES[self.name]
        if not self.obstacles:
            return f"{what}: {library}."
        first, more = self.obstacles[0], len(self.obstacles) - 1
        return (
            f"{what}: the runtime's stand-in{f', beside {library}' * self.is_used}. "
            f"{first.file}:{first.line}: {first.message}{f' ({more} more)' * bool(more)}"
        )


class Standing(BaseModel, frozen=True):
    """Of one component."""

    source: str
    output: str
    lines: int
    """Of the Vue source."""
    has_class: bool
    """Also true for one that stays Vue, or was not translated."""
    obstacles: list[Obstacle] = []
    """The one to deal with first comes first."""
    uses: list[str] = []
    """The sources of the components that it imports, itself or through scripts."""

    @property
    def is_plain(self) -> bool:
        return not self.obstacles

    @property
    def reason(self) -> str:
        """The first obstacle, with its place."""
        first = self.obstacles[0]
        return f"{first.file or self.source}:{first.line}: {first.message}"


class PlainShare(BaseModel, frozen=True):
    components: list[Standing]
    services: list[ServiceOutcome] = []

    @property
    def others(self) -> list[Standing]:
        """Those that are not plain, the largest first."""
        found = (each for each in self.components if not each.is_plain)
        return sorted(found, key=lambda each: -each.lines)

    @property
    def plain(self) -> float:
        return self.share_of([each for each in self.components if each.is_plain])

    @property
    def without_class(self) -> float:
        return self.share_of([each for each in self.components if not each.has_class])

    def share_of(self, some: list[Standing]) -> float:
        return sum(each.lines for each in some) / max(sum(e.lines for e in self.components), 1)

    @property
    def sentence(self) -> str:
        count = len(self.components) - len(self.others)
        return (
            f"Plain React: {count} of {len(self.components)} components, with {self.plain:.0%} of "
            f"the Vue lines. No class: {self.without_class:.0%} of the lines."
        )

    def document(self) -> dict[str, Any]:
        listed = [
            each.model_dump(include={"source", "output", "lines", "has_class"})
            | {"plain": each.is_plain}
            | {
                "obstacles": [
                    e.model_dump() | {"file": e.file or each.source} for e in each.obstacles
                ]
            }
            for each in self.components
        ]
        shares = {"share": round(self.plain, 4), "without_class": round(self.without_class, 4)}
        return shares | {"components": listed, "services": [e.model_dump() for e in self.services]}
