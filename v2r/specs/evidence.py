"""What the verifier is asked, and what it answers."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, computed_field

from v2r.specs.answers import DataSource, MadeUp, Outcome
from v2r.specs.scenarios import Scenarios, Step
from v2r.specs.sentences import sentence
from v2r.specs.spec import ViewportSize

CHECKS = 3
"""Raised whenever the verifier comes to refuse what it used to pass."""


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Link(_Value):
    url: str
    route: str
    """The pattern of the route that the running router gives this URL."""


class Target(_Value):
    """A page to verify."""

    urls: list[str] = Field(min_length=1)
    """As typed in the browser, such as /#/books/3. All are loaded, and the first is explored."""
    route: str | None = None
    """The router's pattern. If it is given, a redirect away from it leaves the page unverified."""
    scenarios: Scenarios = {}
    """The user's steps for this page."""
    explore_layout: bool = True
    """Also act on what surrounds the page. One page of each layout is enough."""
    is_guess: bool = False
    """The URL's parameters are made up, as nothing links to the page."""
    child: Link | None = None
    """A page within this route, if the route has no files but that page's layouts."""


class Sources(_Value):
    """The files in which to look for an element that differs: shown name -> file, page first."""

    vue: dict[str, Path] = {}
    react: dict[str, Path] = {}


class LiveRoute(_Value):
    path: str
    """The full pattern."""
    name: str | None = None
    redirects: bool = False
    has_component: bool = True
    shares_layout: bool = False
    """With the page from which the survey was made."""


class Survey(_Value):
    """What the running Vue app says about itself."""

    mode: Literal["hash", "history", "abstract"] | None = None
    """None if the app has no router, or did not start."""
    prefix: str = ""
    """What precedes a route's path in a URL, such as /# or /shop."""
    route: str | None = None
    """The pattern of the route at which the app came to rest."""
    routes: list[LiveRoute] = []
    links: list[Link] = []
    views: dict[str, str] = {}
    """The source file of each route that a made-up menu has added."""


class Place(_Value):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Coverage(_Value):
    """The functions and branches of the page's source that ran in the Vue app."""

    ran: int
    total: int
    missed: list[str] = []
    """Each begins with its file and line."""

    @property
    def share(self) -> float:
        return self.ran / self.total if self.total else 1.0


class Shots(_Value):
    """PNG files of one checkpoint."""

    vue: Path
    react: Path | None = None
    diff: Path | None = None


class StackFrame(_Value):
    """A place in a built script. Lines and columns count from 1."""

    url: str
    line: int
    column: int


class Declaration(_Value):
    """The rule that gives an element one of its styles. An inline style has no selector."""

    selector: str
    name: str
    value: str

    def __str__(self) -> str:
        own = f"{self.name}: {self.value}"
        return f"{self.selector} {{ {own} }}" if self.selector else f'style="{own}"'


class Clue(_Value):
    """What the browser can tell of one difference."""

    element: str | None = None
    is_changed: bool = False
    """The element itself differs, and does not merely lie where the pixels do."""
    styles: dict[str, tuple[str, str]] = {}
    """Property -> its computed value in Vue and in React."""
    rules: list[tuple[Declaration | None, Declaration | None]] = []
    """What sets those styles in Vue and in React."""
    stack: list[StackFrame] = []
    """Of React's error or request, the innermost call first."""
    vue_source: Place | None = None
    react_source: Place | None = None
    """Where the difference shows, which need not be its cause."""


def circumstances(persona: str | None, outcome: Outcome | None) -> str:
    """What it takes to repeat a visit, besides its steps. It follows a word, or is empty."""
    return (f" as {persona}" if persona else "") + (
        f" with the outcome {outcome}" if outcome else ""
    )


class Frame(_Value):
    """One checkpoint of both apps."""

    url: str
    viewport: str
    step: Step | None = None
    """None for the load, with which each visit begins."""
    persona: str | None = None
    shots: Shots
    differences: dict[str, str] = {}
    """Signature -> in words. A signature changes when its difference does."""
    outcome: Outcome | None = None
    """How the requests of its visit were made to turn out."""
    label: str = ""
    """What the control of `step` says."""
    regions: dict[str, tuple[int, int, int, int]] = {}
    """By signature: left, top, right and bottom of the pixels that differ."""
    clues: dict[str, Clue] = {}
    """By signature, for those that first show here."""

    @property
    def circumstances(self) -> str:
        return circumstances(self.persona, self.outcome)

    @property
    def action(self) -> str:
        return sentence(self.step, self.label) if self.step else f"Open {self.url}"


class Difference(_Value):
    """The first checkpoint at which the two apps part."""

    url: str
    viewport: str
    steps: list[Step]
    """What was done after loading `url`."""
    persona: str | None = None
    at: str = ""
    """The Vue app's URL by then."""
    aspect: str
    """Such as text, pixels, requests, or step for an action that could not be repeated."""
    detail: str
    also: list[str] = []
    """What else differs at this checkpoint."""
    region: tuple[int, int, int, int] | None = None
    """Left, top, right and bottom of the pixels that differ."""
    element: str | None = None
    styles: dict[str, tuple[str, str]] = {}
    """The element's computed styles that differ: property -> (Vue, React)."""
    vue_source: Place | None = None
    react_source: Place | None = None
    errors: list[str] = []
    """What the React app threw or logged up to here."""


class Moment(_Value):
    """What the Vue app showed after the load or a step, `ms` of virtual time later."""

    ms: float
    at: str
    shows: list[str] = []
    hides: list[str] = []


class Scenario(_Value):
    url: str
    steps: list[Step]
    explored: bool
    persona: str | None = None
    """Who visits. None if the spec has no personas."""
    viewport: ViewportSize | None = None
    moments: list[Moment] = []
    used_backend: bool = False
    cdn_files: list[str] = []
    """The addresses at CDNs that the registry answered for."""
    outcome: Outcome | None = None
    outcome_from: int = 0
    """The number of the step with which the outcome begins. 0 is the load."""
    data: list[DataSource] = []
    made_up: MadeUp | None = Field(default=None, repr=False)


class Gate(_Value):
    """A login page to which the Vue app has sent a visitor."""

    url: str
    missed: list[tuple[str, str]] = []
    """What the app looked for in vain: `storage` or `session_storage`, and the key."""


class Exploration(_Value):
    """How far v2r got by itself, over all of a page's visits."""

    actions: int = 0
    unused: list[str] = []
    """The names of the page's controls that were seen and never used."""
    budget_ran_out: bool = False
    """There was more to try when `acceptance.explore` was spent."""


class Baseline(_Value):
    """What is known of a page from the Vue app alone."""

    problem: str | None = None
    """Why it proves nothing, and the cure."""
    gate: Gate | None = None
    links: list[Link] = []
    coverage: Coverage | None = None
    """Only in stored baselines from before coverage was counted on the source."""
    exploration: Exploration | None = None
    scenarios: list[Scenario] = []
    personas: list[str] = []
    """Those that reach the page, if the spec has any."""
    notes: list[str] = []


class ScriptError(_Value):
    message: str
    stack: list[StackFrame] = []
    """The innermost call first."""


class Startup(_Value):
    """How a build's first load went."""

    started: bool
    """The framework drew at least one element."""
    stopped: str | None = None
    """Why the page did not load."""
    errors: list[ScriptError] = []
    """Those that nothing caught."""
    logged: list[str] = []


class Verdict(_Value):
    status: Literal["verified", "needs_review", "unverified"]
    url: str
    reason: str | None = None
    asks_login: bool = False
    """It is unverified because the Vue app showed its login page instead."""
    difference: Difference | None = None
    shots: Shots | None = None
    """The checkpoint that differs, else the first load."""
    checkpoints: int = 0
    """How many were compared."""
    frames: list[Frame] = []
    """Every checkpoint, those after the first difference too. Only given on request."""
    coverage: Coverage | None = None
    exploration: Exploration | None = None
    """None if the page was not explored."""
    scenarios: list[Scenario] = []
    personas: list[str] = []
    """Those that reach the page, if the spec has any."""
    unstable: list[str] = []
    """What differs between two captures of the Vue app, and so was not compared."""
    blocked: list[str] = []
    """Outside hosts that the page asked for in vain."""
    stubbed: list[str] = []
    """Requests that were answered by a stub and never sent."""
    notes: list[str] = []
    checks: int = 1
    """`CHECKS` when it was given."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def data(self) -> list[DataSource]:
        """Where the page's data came from. Empty if it asked for none."""
        return sorted({source for each in self.scenarios for source in each.data})

    @property
    def is_outdated(self) -> bool:
        """An earlier v2r gave it, by laxer checks than today's."""
        return self.checks < CHECKS

    @property
    def deserves_another_try(self) -> bool:
        """A timeout or a host that was down can be its cause."""
        timed_out = self.difference and self.difference.aspect == "step"
        return self.status == "unverified" or bool(timed_out)
