"""The spec: what to migrate, how to build it, and what counts as the same."""

import re
from datetime import timedelta
from typing import Annotated, Literal, NamedTuple

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    WithJsonSchema,
)

from v2r.specs.globs import matches_any

_DURATION = r"^(\d+(?:\.\d+)?) ?([smh])$"
_SECONDS = {"s": 1, "m": 60, "h": 3600}
_VIEWPORT = r"^(\d+) ?[xX×] ?(\d+)$"
_LARGEST_VIEWPORT = 8192


class Viewport(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


def _duration(value: object) -> timedelta:
    if isinstance(value, timedelta):
        return value
    match = re.match(_DURATION, str(value))
    if not match or not 0 < float(match[1]) < 1e7:
        raise ValueError("should be a time with its unit, such as 90s, 10m or 4h")
    return timedelta(seconds=float(match[1]) * _SECONDS[match[2]])


def _viewport(value: object) -> Viewport:
    match = re.match(_VIEWPORT, str(value))
    if not match or not all(100 <= int(side) <= _LARGEST_VIEWPORT for side in match.groups()):
        raise ValueError(
            f"should be WIDTHxHEIGHT, such as 1280x800, each from 100 to {_LARGEST_VIEWPORT}"
        )
    return Viewport(int(match[1]), int(match[2]))


def _node_version(value: object) -> str:
    # YAML reads 14.20 as the number 14.2, which is another version.
    if isinstance(value, float):
        raise ValueError('should be in quotes, such as "14.20"')
    if not re.fullmatch(r"v?\d+(\.\d+){0,2}", str(value)):
        raise ValueError('should be a Node version, such as "14" or "14.21.3"')
    return str(value).removeprefix("v")


def _route(value: str) -> str:
    if not value.startswith(("/", "*")):
        raise ValueError("should start with /, such as /orders/42")
    return value


def _request(value: str) -> str:
    if not re.fullmatch(r"([A-Z]+|\*) \S+", value):
        raise ValueError("should be a method and a path, such as POST /api/*/list")
    return value


def _web_address(value: str) -> str:
    if not re.fullmatch(r"https?://\S+", value):
        raise ValueError("should be a URL that starts with https:// or http://")
    return value


# YAML reads `yes` as true, which pydantic would take for the number 1.
_NOT_YES_OR_NO = BeforeValidator(lambda value: str(value) if isinstance(value, bool) else value)

Duration = Annotated[
    timedelta,
    BeforeValidator(_duration),
    PlainSerializer(
        lambda time: f"{time.total_seconds():f}".rstrip("0").rstrip(".") + "s", when_used="json"
    ),
    WithJsonSchema({"type": "string", "pattern": _DURATION}),
]
ViewportSize = Annotated[
    Viewport,
    BeforeValidator(_viewport),
    PlainSerializer(str, when_used="json"),
    WithJsonSchema({"type": "string", "pattern": _VIEWPORT}),
]
NodeVersion = Annotated[
    str, BeforeValidator(_node_version), WithJsonSchema({"type": ["string", "integer"]})
]
Text = Annotated[str, Field(min_length=1)]
Route = Annotated[str, AfterValidator(_route)]
Request = Annotated[str, AfterValidator(_request)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Scope(Section):
    routes: list[Route] = ["**"]
    """Globs of the routes to migrate. Other pages are skipped."""
    allowed_paths: list[Text] = ["**"]
    """Globs of the Vue sources to migrate. A page that needs another source is skipped."""
    forbidden_paths: list[Text] = []
    """Globs of the files that are neither translated nor copied into the React app."""

    def covers_route(self, route: str) -> bool:
        return matches_any(self.routes, route if route.startswith("/") else f"/{route}")

    def forbids(self, path: str) -> bool:
        return matches_any(self.forbidden_paths, path)

    def covers_source(self, path: str) -> bool:
        return matches_any(self.allowed_paths, path) and not self.forbids(path)


class Network(Section):
    allow: list[Text] = []
    """Outside hosts that pages may reach. All others are blocked."""
    deny: list[Text] = []
    """Hosts that stay blocked even where `allow` matches them."""
    reads: list[Request] = []
    """Requests besides GET that are safe to send, such as POST /api/*/list."""
    never: list[Request] = []
    """Requests that are answered by a stub, as every write is, such as GET /api/delete*."""
    build: bool = Field(default=False, strict=True)
    """Gives the Vue app's build the network, to any host."""


class Resources(Section):
    command_timeout: Duration = Field(default_factory=lambda: timedelta(minutes=20))
    """The longest that one install, build or gate command may take. Default: 20m."""
    task_deadline: Duration | None = None
    """No further page is started after this long. Run again to go on."""


class Environment(Section):
    ref: Text | None = None
    """The branch, tag or commit to migrate. Default: the repository's HEAD."""
    node: NodeVersion | None = None
    """The Node version that builds the Vue app. Default: detected."""
    install: Text | None = None
    """The shell command that installs the Vue app's packages. Default: detected."""
    build: Text | None = None
    """The shell command that builds the Vue app. Default: detected."""
    dev_server: Text | Literal[False] | None = None
    """The shell command of a dev server that answers data requests, or false. Default: detected."""
    network: Network = Network()
    resources: Resources = Resources()


class Acceptance(Section):
    viewports: list[ViewportSize] = Field(
        default_factory=lambda: [Viewport(1280, 800)], min_length=1
    )
    """The window sizes at which every page is compared. Default: 1280x800."""
    scenarios: Text | None = None
    """A JSON file of steps by URL. Default: scenarios.json beside package.json, if present."""
    explore: Annotated[int, Field(ge=0, le=1000), _NOT_YES_OR_NO] = 25
    """The most actions that v2r explores by itself on each page. 0 turns exploring off."""
    min_coverage: Annotated[float, Field(ge=0, le=1), _NOT_YES_OR_NO] = 0
    """A page is unverified if a smaller share of its handlers and branches ran."""
    urls: dict[Route, Annotated[list[Route], Field(min_length=1)]] = {}
    """URLs to open, by route. Needed where a route has parameters and nothing links to it."""
    commands: list[Text] = []
    """The team's own gates: shell commands that must pass in react/."""
    spot_check: Annotated[float, Field(ge=0, le=1), _NOT_YES_OR_NO] = 0.1
    """The share of verified pages that the review queue offers for a look."""


class Runtime(Section):
    coder: Literal["compiler"] = "compiler"
    """What writes the React code."""
    max_retries: Annotated[int, Field(ge=0, le=20), _NOT_YES_OR_NO] = 3
    """How often a failing page goes back to the coder before it needs review."""


class Notify(Section):
    webhook: Annotated[str, AfterValidator(_web_address)] | None = None
    """A URL that is sent JSON when a run ends, with the items that are new in the review queue."""


class Spec(Section):
    """How v2r migrates one Vue app. Every key is optional."""

    model_config = ConfigDict(title="v2r spec")

    goal: str | None = None
    """A line that heads the report."""
    risk: Literal["low", "high"] = "low"
    """With high risk, every page waits for a person, even when it is verified."""
    scope: Scope = Scope()
    environment: Environment = Environment()
    acceptance: Acceptance = Acceptance()
    runtime: Runtime = Runtime()
    notify: Notify = Notify()
