"""What a tool is. It changes nothing itself: it returns changes, and the gateway applies them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from pydantic import BaseModel, ConfigDict, ValidationError

from v2r.migrators.agent.checks import Checks
from v2r.migrators.agent.context.guidance import Skill
from v2r.migrators.agent.governance.effects import Effect
from v2r.migrators.agent.model.conversation import Conversation, Todo
from v2r.migrators.agent.model.messages import Block
from v2r.migrators.agent.workspace import Workspace
from v2r.specs.repairs import Edits

Tier = Literal["read", "write", "execute"]
ARTIFACT = "artifact:"


class ToolError(Exception):
    """The call was wrong, and the model is told why."""


@dataclass(frozen=True)
class ToolContext:
    """What a call may use."""

    workspace: Workspace
    checks: Checks
    conversation: Conversation
    skills: Mapping[str, Skill]
    artifacts: Path
    mask: Callable[[str], str]
    seconds: float
    delegate: Callable[[str], str]


@dataclass(frozen=True)
class Output:
    text: str
    is_error: bool = False
    is_trusted: bool = False
    pictures: Mapping[str, Path] = field(default_factory=dict)
    corner: tuple[int, int] | None = None
    """Where the part of the pictures that is shown begins. Default: at their difference."""
    edits: Edits = field(default_factory=dict)
    todos: list[Todo] | None = None
    result: dict[str, Any] | None = None
    intervention: str | None = None
    """The name of a prompt that goes with the answer."""


class Call(Protocol):
    def effects(self, context: ToolContext) -> list[Effect]: ...

    def run(self, context: ToolContext) -> Output: ...


class Arguments(BaseModel):
    """A call of a built-in tool. The model reads the docstrings of each subclass.

    Texts have no `max_length`: a server that makes a grammar of the schema cannot take a large one.
    """

    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)

    def effects(self, context: ToolContext) -> list[Effect]:
        return []

    def run(self, context: ToolContext) -> Output:
        raise NotImplementedError


@dataclass(frozen=True)
class Tool:
    name: str
    tier: Tier
    description: str
    schema: dict[str, Any]
    parse: Callable[[dict[str, Any]], Call]
    """Raises `ToolError` for arguments that do not fit the schema."""
    is_costly: bool = False
    """It starts processes, so only a few such calls run at once."""
    is_slow: bool = False
    """It has a limit of its own, so only the budget's time ends the wait for it."""

    @property
    def definition(self) -> Block:
        return {"name": self.name, "description": self.description, "input_schema": self.schema}


def built_in(
    name: str, tier: Tier, model: type[Arguments], *, is_costly: bool = False, is_slow: bool = False
) -> Tool:
    def parse(arguments: dict[str, Any]) -> Call:
        try:
            return model.model_validate(arguments)
        except ValidationError as invalid:
            faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in invalid.errors())
            raise ToolError(f"The arguments are not valid. {'; '.join(faults)}") from invalid

    schema = model.model_json_schema()
    description = " ".join(schema.pop("description").split())
    return Tool(name, tier, description, schema, parse, is_costly, is_slow or is_costly)
