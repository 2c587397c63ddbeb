"""What was seen in the browser, and the folder that keeps it."""

import hashlib
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from v2r.specs.answers import DataSource, MadeUp, Outcome
from v2r.specs.evidence import Scenario
from v2r.specs.spec import ViewportSize

Model = TypeVar("Model", bound=BaseModel)
Box = tuple[int, int, int, int]
Provisions = dict[Outcome, list[str]]
"""The names of the functions that have something in store for each outcome."""


class Pause(BaseModel):
    """The virtual time that followed a step. A replay gives the other app as much."""

    elapsed: float
    restless: bool


class Pane(BaseModel):
    """One scroller's content, in the picture of them all."""

    name: str
    box: Box
    origin: tuple[int, int]
    """Where its top left corner would be on the page."""


class Checkpoint(BaseModel):
    aspects: dict[str, list[str]]
    picture: str
    """The screenshot's name in the store."""
    scrolled: str | None = None
    """The same for the content of all scrollers, if there are any."""
    panes: list[Pane] = []
    pause: Pause
    label: str = ""
    """In a baseline, the visible name of the control that the step acted on. It is not compared."""
    component_numbers: list[int] = []
    """The `_uid` of each of Vue's components, where markup is compared."""
    thrown: list[str] = []
    logged: list[str] = []
    logged_here: list[str] = []
    """Those of `logged` that came before the URL changed."""
    left_page: bool = False
    """An explored action led to another page, which answers for itself."""
    provides_for: Provisions = {}
    """In an explored baseline, what the code that has just run has in store. It is not compared."""


class Element(BaseModel):
    lineage: list[str]
    """Its name, then its ancestors' names."""
    text: str
    state: str
    box: Box
    styles: dict[str, str]


class Recording(BaseModel):
    """One visit: a checkpoint after the load, and one after each step."""

    scenario: Scenario
    viewport: ViewportSize
    checkpoints: list[Checkpoint] = []
    stopped: str | None = None
    """Why the step after the last checkpoint could not be taken."""
    elements: list[Element] = []
    """The page at the end of a replay that was cut short."""
    blocked: list[str] = []
    stubbed: list[str] = []
    unanswered: list[str] = []
    used_backend: bool = False
    from_registry: list[str] = []
    data: list[DataSource] = []
    made_up: MadeUp | None = None

    def up_to(self, last: int) -> "Recording":
        """The visit as far as the checkpoint with this index."""
        scenario = self.scenario.model_copy(update={"steps": self.scenario.steps[:last]})
        checkpoints = self.checkpoints[: last + 1]
        return self.model_copy(update={"scenario": scenario, "checkpoints": checkpoints})


def shared_start(
    scenario: Scenario, viewport: ViewportSize, earlier: Iterable[Recording]
) -> list[Checkpoint]:
    """The most checkpoints that an `earlier` visit to the same build has in common with this."""

    def shared(other: Recording) -> list[Checkpoint]:
        theirs = other.scenario
        mine = scenario.url, scenario.persona, scenario.explored, viewport, None
        if (theirs.url, theirs.persona, theirs.explored, other.viewport, theirs.outcome) != mine:
            return []
        pairs = zip(scenario.steps, theirs.steps, strict=False)
        count = 1 + len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
        return other.checkpoints[: min(count, scenario.outcome_from) if scenario.outcome else count]

    return max(map(shared, earlier), key=len, default=[])


def overlap(one: Box, other: Box) -> bool:
    left, top, right, bottom = one
    return left <= other[2] and right >= other[0] and top <= other[3] and bottom >= other[1]


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:24]


class Store:
    """Files named by content or by key. Each appears whole or not at all."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)

    def path(self, name: str) -> Path:
        return self.folder / name

    def write(self, name: str, content: bytes) -> None:
        with NamedTemporaryFile(dir=self.folder, delete=False) as file:
            file.write(content)
        Path(file.name).chmod(0o644)
        Path(file.name).replace(self.path(name))

    def add_picture(self, png: bytes) -> str:
        name = f"{digest(png)}.png"
        if not self.path(name).exists():
            self.write(name, png)
        return name

    def load(self, key: str, model: type[Model]) -> Model | None:
        try:
            return model.model_validate_json(self.path(f"{key}.json").read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def save(self, key: str, value: Model) -> Model:
        self.write(f"{key}.json", value.model_dump_json().encode())
        return value
