"""Commands, the dev server and the browser."""

from typing import Annotated, Literal

from pydantic import Field

from v2r.migrators.agent.governance.effects import Effect
from v2r.migrators.agent.tools.tool import Arguments, Output, ToolContext, ToolError
from v2r.migrators.agent.workspace import REACT
from v2r.specs.repairs import Edits

_KEEP_BYTES = "surrogateescape"


class RunCommand(Arguments):
    """Run a shell line in a copy of react/, with no network, such as `npm run lint`.
    What it changes there is kept only if a patch could have changed it too."""

    command: str = Field(min_length=1, pattern=r"^[^\x00]*$")

    def effects(self, context: ToolContext) -> list[Effect]:
        return [Effect("command", self.command)]

    def run(self, context: ToolContext) -> Output:
        ran = context.checks.run(self.command, _files_for_commands(context), context.seconds)
        edits: Edits = {
            REACT + path: None if content is None else content.decode(errors="replace")
            for path, content in ran.changed.items()
        }
        return Output(ran.output or "(no output)", is_error=not ran.ok, edits=edits)


class DevServer(Arguments):
    """Start Vite's dev server on your edits, ask it for some URLs, and stop it.
    It shows what a module or a stylesheet compiles to, or why it does not."""

    urls: list[Annotated[str, Field(pattern=r"^/[^\s\x00]*$")]] = Field(min_length=1, max_length=10)
    """Such as /src/pages/Orders.jsx."""

    def effects(self, context: ToolContext) -> list[Effect]:
        return [Effect("command", "vite")]

    def run(self, context: ToolContext) -> Output:
        ran = context.checks.serve(self.urls, _files_for_commands(context), context.seconds)
        return Output(ran.output, is_error=not ran.ok)


class Screenshot(Arguments):
    """A picture of the task's page in one of the apps. The React app has the edits so far."""

    app: Literal["vue", "react"]
    checkpoint: int = Field(default=0, ge=0)
    """0 is the first load. Each step of the page's scenarios adds one."""
    left: int = Field(default=0, ge=0)
    top: int = Field(default=0, ge=0)
    """Of a large page you get the part that begins here, in pixels."""

    def run(self, context: ToolContext) -> Output:
        evidence = context.checks.examine(context.workspace.react_files())
        shots = evidence.checkpoints[self.checkpoint :]
        if not (shots and (picture := getattr(shots[0], self.app))):
            count = len(evidence.checkpoints)
            raise ToolError(f"There is no such picture among {count}. {evidence.summary}")
        return Output(evidence.text, pictures={self.app: picture}, corner=(self.left, self.top))


class VisualDiff(Arguments):
    """Put the edits so far through every gate and the browser.
    It gives the first difference in words, with pictures of both apps and of what differs."""

    def run(self, context: ToolContext) -> Output:
        evidence = context.checks.examine(context.workspace.react_files())
        return Output(evidence.text, pictures={} if evidence.passed else evidence.pictures)


def _files_for_commands(context: ToolContext) -> dict[str, bytes]:
    """Masked beforehand, because a command can print a secret in any encoding."""
    workspace = context.workspace
    return {
        path: context.mask(content.decode(errors=_KEEP_BYTES)).encode(errors=_KEEP_BYTES)
        for path, content in workspace.react_files().items()
        if not workspace.app.is_secret(REACT + path)
    }
