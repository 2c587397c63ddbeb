"""What installing, linting and building give."""

import shlex
from itertools import takewhile
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

FORCED = "V2R_DEFINE_"
FORCED_MODE = "mock"
EXAMPLE_MODES = ("example", "sample", "template")
"""The mode of a build whose command forces constants."""


class _Result(BaseModel):
    model_config = ConfigDict(frozen=True)


class UsedRemedy(_Result):
    """Something that v2r changed in its own copy to make the original build."""

    name: str
    summary: str
    findings: list[str] = []


class MissingPackage(_Result):
    """A package that could not be installed. Both apps have an empty stand-in for it."""

    name: str
    reason: str
    is_needed_to_build: bool = False
    """The build itself loaded it, so that every page may lack something."""


class ServerPage(_Result):
    """The built page is a template that a server fills in."""

    values: dict[str, str]
    """By expression: what both apps are compared with."""
    for_development: dict[str, str]
    """What each placeholder becomes in the React app's dev server. It has nothing of the spec's."""
    address: tuple[str, str] | None = None
    """What stands before and after a built file's path in the page, if that has a placeholder."""


class Build(_Result):
    """The Vue original, built."""

    format: Literal[1] = 1
    dist: Path
    public_path: str = "/"
    """The URL path under which `dist` expects to be served. It starts and ends with a slash."""
    entry_pages: list[str] = ["index.html"]
    """The HTML files in `dist` that load a built script."""
    node: str
    package_manager: str
    command: str
    """The command that ran. It may name another mode than the app's usual one."""
    mode: str = "production"
    """The mode that chose the `.env` files. The React app must be built in the same one."""
    server_page: ServerPage | None = None
    """With it, the placeholders in `dist` are filled in."""
    dev_command: str | None = None
    """The command of the dev server, if the app has one that answers data requests itself."""
    remedies: list[UsedRemedy] = []
    notes: list[str] = []
    sandboxed: bool
    versions: dict[str, str] = {}
    """The installed version of each package that the app's own code can import."""
    overrides: dict[str, str] = {}
    """npm `overrides` without which the app's packages did not install."""
    local_packages: dict[str, Path] = {}
    """The packages that come from the repository itself, each with its copy in the cache."""
    missing_packages: list[MissingPackage] = []
    """Their stand-ins are among `local_packages`."""
    node_modules: Path | None = None
    """The installed packages, in the cache or the user's own. Only to be read."""
    record: Path | None = None
    """The file, in the cache, with the `BuildRecord`. A handed-over build has none."""
    log: Path

    @property
    def has_mock_mode(self) -> bool:
        """Whether v2r chose `mode`, for mock data or example settings. It is never "production"."""
        return mock_mode_note(self.mode) in self.notes

    @property
    def is_only_for_comparing(self) -> bool:
        """Whether both apps have to be built again before they are shipped."""
        return self.has_mock_mode or self.server_page is not None


def mock_mode_note(mode: str) -> str:
    """Stored runs are told by this very text."""
    if mode in EXAMPLE_MODES:
        return f"Both apps were built with .env.{mode}, because the repository has no .env."
    return f"Both apps were built in the mode {mode}, because the app's mock data needs it."


def forced_constants(command: str) -> dict[str, str]:
    """`V2R_DEFINE_MOCK=true npm run build` makes webpack bundle that as `process.env.MOCK`."""
    words = shlex.split(command) if command.startswith(FORCED) else []
    given = takewhile(lambda word: word.startswith(FORCED), words)
    return dict(word.removeprefix(FORCED).partition("=")[::2] for word in given)


class Problem(_Result):
    """One error of the linter or the bundler. `file` is relative to the React app."""

    message: str
    file: str | None = None
    line: int | None = None
    rule: str | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class Check(_Result):
    """The outcome of one gate on the React app. A failure has at least one problem."""

    problems: list[Problem] = []
    log: Path

    @property
    def ok(self) -> bool:
        return not self.problems


class CaseResult(_Result):
    """A unit test that ran. Without a title it stands for a file that failed as a whole."""

    file: str
    title: str = ""
    failure: str | None = None
