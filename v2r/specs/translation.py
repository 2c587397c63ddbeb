"""What the compiler says about a source file."""

from typing import Literal

from pydantic import BaseModel

from v2r.specs.plain import Obstacle, ServiceOutcome

Shape = Literal["function", "hooks", "model"]


class Diagnostic(BaseModel, frozen=True):
    code: str
    severity: Literal["error", "warning"]
    kind: Literal["bad-input", "unsupported", "library", "internal"]
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message} [{self.code}]"


class FileResult(BaseModel):
    source: str
    """Relative to the Vue app."""
    output: str
    """The module that replaces the source, relative to the React app."""
    files: dict[str, str]
    """The text of that module and of its stylesheets, by path."""
    lines: list[int] = []
    """For each line of that module, the line of the source that it comes from; 0 for none."""
    shape: Shape | None = None
    homes: dict[str, str] = {}
    """For each member of a component with no class, where it lives, in words."""
    obstacles: list[Obstacle] = []
    """Why the compiler could not make the component plain."""
    services: list[ServiceOutcome] = []
    """Those of the whole app, in the result of its entry."""
    diagnostics: list[Diagnostic] = []
    libraries: list[str] = []
    """The Vue libraries that this file runs through the bridge."""
    translated: list[str] = []
    """Those that it uses in translation."""
    kit_tags: list[str] = []
    """The tags of kits that it looks up by name while it runs."""

    def source_line(self, path: str, line: int | None) -> int | None:
        """The source's line behind a line of one of its files, where that is known."""
        is_mapped = path == self.output and line and 0 < line <= len(self.lines)
        return (self.lines[line - 1] or None) if line and is_mapped else None

    def output_line(self, line: int) -> int | None:
        """The first line of the module that comes from this line, or the nearest above."""
        nearest = max((each for each in self.lines if each <= line), default=0)
        return self.lines.index(nearest) + 1 if nearest else None

    @property
    def stays_vue(self) -> bool:
        """Whether the `.vue` file itself is among the files."""
        return any(path.endswith(".vue") for path in self.files)

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]
