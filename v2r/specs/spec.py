"""The spec: what to migrate, how to build it, and what counts as the same."""

from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    ConfigDict,
    Field,
    JsonValue,
    ValidationInfo,
    field_validator,
)

from v2r.specs.cluster import SchedulerAddress
from v2r.specs.fields import (
    NOT_YES_OR_NO,
    Duration,
    NodeVersion,
    Request,
    Route,
    Section,
    Text,
    WebAddress,
)
from v2r.specs.fields import Viewport as Viewport
from v2r.specs.fields import ViewportSize as ViewportSize
from v2r.specs.globs import matches_any
from v2r.specs.governance import Governance
from v2r.specs.libraries import Way
from v2r.specs.logins import Backends, Personas
from v2r.specs.roles import Folder, Roles


class Scope(Section):
    routes: list[Route] = ["**"]
    """Globs of the routes to verify. Other pages are skipped, but translated so that links work."""
    allowed_paths: list[Text] = ["**"]
    """Globs of the sources to translate. Others get a placeholder, and their pages are skipped."""
    forbidden_paths: list[Text] = []
    """Globs of the files that are neither translated, copied into the app nor shown to a model."""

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
    """Requests besides GET that are safe to send, such as `POST /api/*/list`."""
    never: list[Request] = []
    """Requests that are answered by a stub, as every write is, such as `GET /api/delete*`."""
    backends: Backends = {}
    """Other servers for requests, by how their URL starts: `{/api: "http://localhost:80/api"}`."""
    made_up: bool = Field(default=True, strict=True)
    """Makes up a login, and the answers that no recording, mock or allowed backend gives."""
    answers: Text | None = None
    """A committed JSON file of your own answers, which come before the made-up ones."""
    build: bool = Field(default=False, strict=True)
    """Gives the Vue app's build the network, to any host."""


class Resources(Section):
    command_timeout: Duration = Field(default_factory=lambda: timedelta(minutes=20))
    """The longest that one install, build or gate command may take. Default: 20m."""
    task_deadline: Duration | None = None
    """No page is started after this long. The rest stay pending until the next run."""
    dask_scheduler: SchedulerAddress | None = None
    """The address of a Dask scheduler. Its workers then capture and compare the pages."""


class Environment(Section):
    ref: Text | None = None
    """The branch, tag or commit to migrate. Default: the repository's HEAD."""
    node: NodeVersion | None = None
    """The Node version that builds the Vue app, such as "14". Default: detected."""
    install: Text | None = None
    """The shell command that installs the Vue app's packages. Default: detected."""
    build: Text | None = None
    """The shell command that builds the Vue app. Default: detected."""
    dev_server: Text | Literal[False] | None = None
    """The shell command of a dev server that answers data requests, or false. Default: detected."""
    node_modules: Folder | None = None
    """A node_modules folder that you installed. v2r then installs nothing for the Vue app."""
    dist: Folder | None = None
    """The Vue app as you built it from the same commit. It needs `node_modules` too."""
    server_values: dict[Text, JsonValue] = {}
    """What the server puts into the built page, by placeholder: `{.BaseURL: /shop}`."""
    network: Network = Network()
    resources: Resources = Resources()

    @field_validator("dist")
    @classmethod
    def _has_its_packages(cls, dist: Path | None, info: ValidationInfo) -> Path | None:
        if dist and not info.data.get("node_modules"):
            raise ValueError("should come with environment.node_modules, which it was built with")
        return dist


class Acceptance(Section):
    viewports: list[ViewportSize] = Field(
        default_factory=lambda: [Viewport(1280, 800)], min_length=1
    )
    """The window sizes at which every page is compared. Default: 1280x800."""
    scenarios: Text | None = None
    """A JSON file of your own steps, by URL. Default: scenarios.json, if present."""
    explore: Annotated[int, Field(ge=0, le=1000), NOT_YES_OR_NO] = 60
    """The most actions that v2r explores by itself on each page. 0 turns exploring off."""
    min_coverage: Annotated[float, Field(ge=0, le=1), NOT_YES_OR_NO] = 0
    """A page is unverified if a smaller share of its handlers and branches ran."""
    urls: dict[Route, Annotated[list[Route], Field(min_length=1)]] = {}
    """URLs to open, by route. Needed where a route has parameters and nothing links to it."""
    personas: Personas = {}
    """Users who are logged in, by name. An anonymous one always exists."""
    commands: list[Text] = []
    """Shell commands that must pass in react/. If one fails, no page is verified."""
    end_to_end: bool = Field(default=True, strict=True)
    """Runs your Playwright or Cypress suite on both apps. What passes on Vue must on React."""
    spot_check: Annotated[float, Field(ge=0, le=1), NOT_YES_OR_NO] = 0.1
    """The share of verified pages that the review queue offers for a look."""


class Runtime(Section):
    coder: Literal["compiler", "claude"] = "compiler"
    """With claude, a model repairs the pages that the compiler's code fails on."""
    max_retries: Annotated[int, Field(ge=0, le=20), NOT_YES_OR_NO] = 3
    """How often a failing page goes back to the coder. Each kind of retry counts once."""
    max_steps_per_page: Annotated[int, Field(ge=1, le=1000), NOT_YES_OR_NO] = 40
    """The most answers of a model that one page's repair may take, in all roles together."""
    guidance: Folder | None = None
    """A folder with your own prompts/, skills/ and lessons/ for the model."""
    roles: Roles = Roles()


class Notify(Section):
    webhook: WebAddress | None = None
    """A URL that is sent JSON when a run ends, with the items that are new in the review queue."""


class Spec(Section):
    """How v2r migrates one Vue app. Every key is optional."""

    model_config = ConfigDict(title="v2r spec")

    goal: str | None = None
    """A line that heads the report."""
    risk: Literal["low", "high"] = "low"
    """With high risk, every page waits for a person, even when it is verified."""
    kits: list[Text] | None = None
    """Built-in kits by name, and folders with your own. [] turns kits off. Default: [element]."""
    libraries: dict[Text, Way] = {}
    """The way that a Vue library goes, by name or glob, such as `{vuetify: bridge}`."""
    scope: Scope = Scope()
    environment: Environment = Environment()
    acceptance: Acceptance = Acceptance()
    runtime: Runtime = Runtime()
    governance: Governance = Governance()
    notify: Notify = Notify()
