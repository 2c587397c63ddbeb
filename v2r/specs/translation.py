"""What the compiler says about a source file."""

from typing import Literal

from pydantic import BaseModel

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
    shape: Shape | None = None
    diagnostics: list[Diagnostic] = []
    libraries: list[str] = []
    """The Vue libraries that this file runs through the bridge."""

    @property
    def stays_vue(self) -> bool:
        """Whether the `.vue` file itself is among the files."""
        return any(path.endswith(".vue") for path in self.files)

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]
